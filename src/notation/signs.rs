//! What `:`, `,`, `/` and `+` make of the sides between them.

use super::ast::{Ast, Node, NodeId};
use super::error::ParseErrorKind as Kind;
use super::grammar::{Extent, Shape, Sign, Stop};
use super::moves::Amount;
use super::spans::Address;
use super::tree::Tree;

/// Moves, and the sign that ends them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub node: NodeId,
    pub sign: Sign,
    pub extent: Extent,
}

/// Makes one node of `sides` and the `last` side, which stand in brackets of this `shape`. A line
/// outside all brackets counts as round.
#[inline]
pub(super) fn join(
    tree: &mut Tree,
    sides: &[Side],
    last: NodeId,
    shape: Shape,
) -> Result<NodeId, Stop> {
    // A short cut for `[A, B]`, `[A: B]` and plain brackets, which need no checks.
    match (shape, sides) {
        (Shape::Square, &[Side { node, sign: Sign::Comma, .. }]) => {
            return Ok(tree.node(Node::Commutator(node, last)));
        }
        (Shape::Square, &[Side { node, sign: Sign::Colon, .. }]) => {
            return Ok(tree.node(Node::Conjugate(node, last)));
        }
        (_, []) => return Ok(last),
        _ => {}
    }
    let is_empty = |node| Ast::of(&tree.sequence).is_empty_at(node);
    for (index, side) in sides.iter().enumerate() {
        let next = sides.get(index + 1).map_or(last, |next| next.node);
        let may_be_empty = shape == Shape::Square && side.sign != Sign::Slash;
        if !may_be_empty && (is_empty(side.node) || is_empty(next)) {
            return Err(Stop(Kind::EmptySide, side.extent));
        }
    }

    match sides.iter().find(|side| side.sign == Sign::Plus) {
        Some(plus) => join_sum(tree, sides, last, plus.extent),
        None => join_term(tree, sides, last, shape),
    }
}

/// `A, B + C: D, E`, where `+` binds loosest. Names like `UF + UB` must not pass for that.
#[cold]
fn join_sum(tree: &mut Tree, sides: &[Side], last: NodeId, plus: Extent) -> Result<NodeId, Stop> {
    let ends = sides.iter().filter(|side| side.sign == Sign::Plus).map(|side| side.node);
    let (sum, mut has_group) = (tree.open_list(), false);
    for (sides, last) in sides.split(|side| side.sign == Sign::Plus).zip(ends.chain([last])) {
        let term = join_term(tree, sides, last, Shape::Round)?;
        has_group |= !sides.is_empty()
            || matches!(
                Ast::of(&tree.sequence).node(term),
                Node::Commutator(..) | Node::Conjugate(..)
            );
        tree.push(term);
    }
    if has_group { Ok(tree.close_list(sum)) } else { Err(Stop(Kind::Plus, plus)) }
}

/// Joins sides that end in any sign but `+`.
#[inline(always)]
fn join_term(tree: &mut Tree, sides: &[Side], last: NodeId, shape: Shape) -> Result<NodeId, Stop> {
    // `:` binds loosest and to the right, so the parts between colons are joined from the last.
    let (mut sides, mut last, mut conjugated) = (sides, last, None);
    loop {
        let colon = sides.iter().rposition(|side| side.sign == Sign::Colon);
        let mut part = join_part(tree, &sides[colon.map_or(0, |colon| colon + 1)..], last, shape)?;
        if let Some(inner) = conjugated {
            part = tree.node(Node::Conjugate(part, inner));
        }
        let Some(colon) = colon else { return Ok(part) };
        (sides, last, conjugated) = (&sides[..colon], sides[colon].node, Some(part));
    }
}

/// Joins sides that end in commas or slashes.
#[inline]
fn join_part(tree: &mut Tree, sides: &[Side], last: NodeId, shape: Shape) -> Result<NodeId, Stop> {
    match sides {
        [] => Ok(last),
        [side] if side.sign == Sign::Comma => Ok(tree.node(Node::Commutator(side.node, last))),
        [side] => join_slash(tree, *side, last),
        _ => join_list(tree, sides, last, shape),
    }
}

/// `A/B`, which is `A [B: A2] A`.
fn join_slash(tree: &mut Tree, a: Side, b: NodeId) -> Result<NodeId, Stop> {
    let turn = Ast::of(&tree.sequence).single_move(a.node).filter(|turn| turn.count() == 1);
    let turn = turn.ok_or(Stop(Kind::Slash, a.extent))?;
    if Ast::of(&tree.sequence).single_move(b).is_some_and(|b| b.face.axis() == turn.face.axis()) {
        return Err(Stop(Kind::Alternatives, a.extent));
    }
    let whole = tree.open_list();
    tree.push(a.node);
    let middle = tree.open_list();
    let doubled = tree.push_move(turn.with_amount(Amount::new(2, false)));
    let half_turn = tree.close_list(middle);
    let conjugate = tree.node(Node::Conjugate(b, half_turn));
    tree.push(conjugate);
    let again = tree.push_move(turn);
    let original = match Ast::of(&tree.sequence).node(a.node) {
        Node::Run(run) => Address::Plain(run.range().start),
        _ => Address::Node(a.node.index()),
    };
    if let Some(spans) = &mut tree.sequence.spans {
        spans.add_copy(original, doubled, true);
        spans.add_copy(original, again, false);
    }
    Ok(tree.close_list(whole))
}

/// `R, U, R'`: three or more single moves.
fn join_list(tree: &mut Tree, sides: &[Side], last: NodeId, shape: Shape) -> Result<NodeId, Stop> {
    if let Some(slash) = sides.iter().find(|side| side.sign == Sign::Slash) {
        return Err(Stop(Kind::Slash, slash.extent));
    }
    let items = sides.iter().map(|side| side.node).chain([last]);
    let is_single = |item| Ast::of(&tree.sequence).single_move(item).is_some();
    if shape == Shape::Square || !items.clone().all(is_single) {
        return Err(Stop(Kind::Commas, sides[1].extent));
    }
    let list = tree.open_list();
    items.for_each(|item| tree.push(item));
    Ok(tree.close_list(list))
}
