//! Rewrites that keep the shape of the tree.

use super::amount::Amount;
use super::ast::{Node, Sequence, SizeNeed};
use super::moves::{Move, PlainMove, Prefix, Style, Styles};
use super::parser::{Notation, Parser};
use super::tree::{ListStart, Tree};
use crate::face::Axis;

impl Sequence {
    /// A sequence of these moves.
    pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut tree = Tree::default();
        for single in moves {
            tree.push_move(single);
        }
        tree.finish_rewrite(&Self::default())
    }

    /// Adds plain moves at the end.
    pub(crate) fn append(&mut self, moves: &[PlainMove]) {
        if moves.is_empty() {
            return;
        }
        let before = self.root().filter(|&root| !self.is_empty_at(root));
        let mut tree = Tree::resume(std::mem::take(self));
        before.into_iter().for_each(|before| tree.push(before));
        for plain in moves {
            tree.push_move(plain.unpack());
        }
        tree.close_list(ListStart::default());
        *self = tree.sequence;
    }

    /// Turns it into the sequence that undoes it.
    ///
    /// ```
    /// let mut sequence: cubeorder::Sequence = "F [R, U] (L D)3".parse()?;
    /// sequence.invert();
    /// assert_eq!(sequence.to_string(), "(L D)3' [U, R] F'");
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    pub fn invert(&mut self) {
        self.spans = None;
        let (mut next, mut pending) = (self.root(), Vec::new());
        while let Some(id) = next.take().or_else(|| pending.pop()) {
            match &mut self.nodes[id.index()] {
                Node::Run(run) => {
                    let run = &mut self.moves[run.range()];
                    run.reverse();
                    run.iter_mut().for_each(|plain| *plain = plain.inverse());
                }
                Node::Move(Move { amount, .. }) | Node::Repeat(_, amount) => *amount = -*amount,
                Node::Concat(list) => {
                    self.children[list.range()].reverse();
                    pending.extend_from_slice(&self.children[list.range()]);
                }
                Node::Commutator(a, b) => std::mem::swap(a, b),
                Node::Conjugate(_, inner) => next = Some(*inner),
            }
        }
    }

    /// Reflects it in a mirror that lies across `axis`: [`Axis::X`] swaps left and right.
    pub fn mirror(&mut self, axis: Axis) {
        self.map_moves(|single| single.mirrored(axis));
    }

    /// Spells each move in the one way that other programs read alike on `size` layers.
    pub(crate) fn respell_for(&mut self, size: u8) {
        self.map_moves(|single| single.canonical(size));
    }

    /// The same on `size` layers, with `Rw` for `r`, and `M` or `2-4Lw` for `m`, if that is within
    /// the limits.
    pub(crate) fn remove_small_letters(&mut self, size: u8) -> Option<()> {
        if self.styles.meets(Styles::SMALL) {
            self.map_moves(|single| match (single.prefix, single.style) {
                (Prefix::None, Style::Small) => single.with_style(Style::Wide),
                (_, Style::Inner) if size.is_multiple_of(2) => single.with_style(Style::Slice),
                _ => single,
            });
        }
        if self.styles.meets(Styles::of(Style::Inner)) {
            // Layer numbers split a run, so the tree is read anew. These letters stand for nothing else.
            let (mut text, size) = (self.to_string(), size - 1);
            for (small, face) in [('m', 'L'), ('e', 'D'), ('s', 'F')] {
                text = text.replace(small, &format!("2-{size}{face}w"));
            }
            let tidy = std::mem::take(Parser::new(Notation::Standard).parse(text).ok()?);
            let mut size_needs = std::mem::replace(self, tidy).size_needs;
            if size_needs.last().is_none_or(|need| need.size < size) {
                size_needs.push(SizeNeed { size, span: 0..0 });
            }
            self.size_needs = size_needs;
        }
        Some(())
    }

    /// `map` must keep plain moves plain.
    fn map_moves(&mut self, map: impl Fn(Move) -> Move) {
        self.styles = Styles::default();
        for plain in &mut self.moves {
            let image = map(plain.unpack());
            self.styles.0 |= Styles::of(image.style).0;
            *plain = PlainMove::new(image).expect("plain moves stay plain");
        }
        for node in &mut self.nodes {
            if let Node::Move(single) = node {
                *single = map(*single);
                self.styles.0 |= Styles::of(single.style).0;
            }
        }
    }
}

impl Move {
    fn canonical(self, size: u8) -> Self {
        let layers = self.layers(size);
        let (depth, turned_round) = (layers.end - layers.start, -self.amount);
        let outer = |face, amount: Amount| match depth {
            1 => Self::new(Style::Capital, face, amount),
            2 => Self::new(Style::Wide, face, amount),
            _ => Self { prefix: Prefix::Layer(depth), ..Self::new(Style::Wide, face, amount) },
        };
        match (layers.start == 0, layers.end == size, self.style) {
            (true, true, _) => {
                let amount = if self.face.is_head() { self.amount } else { turned_round };
                Self::new(Style::Rotation, self.face.axis().head(), amount)
            }
            (true, false, _) => outer(self.face, self.amount),
            (false, true, _) => outer(self.face.opposite(), turned_round),
            (_, _, Style::Slice | Style::Inner) => {
                Self { style: if depth == 1 { Style::Slice } else { Style::Inner }, ..self }
            }
            _ if depth == 1 => {
                Self { prefix: Prefix::Layer(layers.end), style: Style::Capital, ..self }
            }
            _ => self,
        }
    }
}
