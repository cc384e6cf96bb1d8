//! Rewrites that keep the shape of the tree.

use super::ast::{Ast, Node, NodeId, Sequence, SizeNeed};
use super::moves::{Amount, Move, PlainMove, Prefix, Style, Styles};
use super::tree::{MOST_NODES, Tree};

pub(super) fn invert(sequence: &mut Sequence) {
    let (mut next, mut pending) = (Ast::of(sequence).root(), Vec::new());
    while let Some(id) = next.take().or_else(|| pending.pop()) {
        match &mut sequence.nodes[id.index()] {
            Node::Run(run) => {
                let run = &mut sequence.moves[run.range()];
                run.reverse();
                run.iter_mut().for_each(|plain| *plain = plain.inverse());
            }
            Node::Move(Move { amount, .. }) | Node::Repeat(_, amount) => *amount = -*amount,
            Node::Concat(list) => {
                sequence.children[list.range()].reverse();
                pending.extend_from_slice(&sequence.children[list.range()]);
            }
            Node::Commutator(a, b) => std::mem::swap(a, b),
            Node::Conjugate(_, inner) => next = Some(*inner),
        }
    }
}

/// Spells each move in the one way that other programs read alike on `size` layers.
pub(crate) fn respell(sequence: &mut Sequence, size: u8) {
    map_moves(sequence, |single| canonical(single, size));
}

/// Writes `Rw` for `r`, and `M` or `2-4Lw` for `m`, as they are meant on `size` layers, if that is
/// within the limits.
pub(crate) fn remove_small_letters(sequence: &mut Sequence, size: u8) -> Option<()> {
    if sequence.styles.meets(Styles::SMALL) {
        map_moves(sequence, |single| match (single.prefix, single.style) {
            (Prefix::None, Style::Small) => single.with_style(Style::Wide),
            (_, Style::Inner) if size.is_multiple_of(2) => single.with_style(Style::Slice),
            _ => single,
        });
    }
    if sequence.styles.meets(Styles::of(Style::Inner)) {
        let last = size - 1;
        let numbered = rebuilt(Ast::of(sequence), |single| match single.style {
            Style::Inner => Move { prefix: Prefix::Range(2, last), style: Style::Wide, ..single },
            _ => single,
        })?;
        let mut size_needs = std::mem::take(&mut sequence.size_needs);
        if size_needs.last().is_none_or(|need| need.size < last) {
            size_needs.push(SizeNeed { size: last, span: 0..0 });
        }
        *sequence = Sequence { size_needs, ..numbered };
    }
    Some(())
}

/// `map` must keep plain moves plain.
pub(super) fn map_moves(sequence: &mut Sequence, map: impl Fn(Move) -> Move) {
    sequence.styles = Styles::default();
    for plain in &mut sequence.moves {
        let image = map(plain.unpack());
        sequence.styles.0 |= Styles::of(image.style).0;
        *plain = PlainMove::new(image).expect("plain moves stay plain");
    }
    for node in &mut sequence.nodes {
        if let Node::Move(single) = node {
            *single = map(*single);
            sequence.styles.0 |= Styles::of(single.style).0;
        }
    }
}

/// The same for any `map`, which may split runs, unless the tree grows past its limit.
fn rebuilt(ast: Ast<'_>, map: impl Fn(Move) -> Move) -> Option<Sequence> {
    // Makes one node of these. A group has been made already, and moves are made where they stand.
    let join = |ids: &[NodeId], tree: &mut Tree, groups: &[Option<NodeId>]| {
        let list = tree.open_list();
        let add = |tree: &mut Tree, single| {
            tree.push_move(map(single));
            (tree.sequence.nodes.len() <= MOST_NODES).then_some(())
        };
        for &id in ids {
            match ast.node(id) {
                Node::Run(run) => {
                    ast.run(run).iter().try_for_each(|plain| add(tree, plain.unpack()))?
                }
                Node::Move(single) => add(tree, single)?,
                _ => tree.push(groups[id.index()]?),
            }
        }
        Some(tree.close_list(list))
    };
    let (mut tree, mut groups) = (Tree::default(), Vec::with_capacity(ast.nodes.len()));
    for &node in ast.nodes {
        let mut side = |id| join(&[id], &mut tree, &groups);
        let group = match node {
            Node::Run(_) | Node::Move(_) => {
                groups.push(None);
                continue;
            }
            Node::Concat(list) => {
                groups.push(Some(join(ast.list(list), &mut tree, &groups)?));
                continue;
            }
            Node::Repeat(body, amount) => Node::Repeat(side(body)?, amount),
            Node::Commutator(a, b) => Node::Commutator(side(a)?, side(b)?),
            Node::Conjugate(a, b) => Node::Conjugate(side(a)?, side(b)?),
        };
        groups.push(Some(tree.node(group)));
    }
    let whole = join(ast.root().as_slice(), &mut tree, &groups)?;
    tree.push(whole);
    Some(tree.finish())
}

fn canonical(single: Move, size: u8) -> Move {
    let layers = single.layers(size);
    let (depth, turned_round) = (layers.end - layers.start, -single.amount);
    let outer = |face, amount: Amount| match depth {
        1 => Move::new(Style::Capital, face, amount),
        2 => Move::new(Style::Wide, face, amount),
        _ => Move { prefix: Prefix::Layer(depth), ..Move::new(Style::Wide, face, amount) },
    };
    match (layers.start == 0, layers.end == size, single.style) {
        (true, true, _) => {
            let amount = if single.face.is_head() { single.amount } else { turned_round };
            Move::new(Style::Rotation, single.face.axis().head(), amount)
        }
        (true, false, _) => outer(single.face, single.amount),
        (false, true, _) => outer(single.face.opposite(), turned_round),
        (_, _, Style::Slice | Style::Inner) => {
            Move { style: if depth == 1 { Style::Slice } else { Style::Inner }, ..single }
        }
        _ if depth == 1 => {
            Move { prefix: Prefix::Layer(layers.end), style: Style::Capital, ..single }
        }
        _ => single,
    }
}
