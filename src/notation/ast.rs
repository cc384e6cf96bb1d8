//! The flat syntax tree.

use std::ops::Range;

use super::amount::Amount;
use super::moves::{Move, PlainMove, Styles};
use super::spans::{self, Done, Spans, Written};
use crate::text::Span;

/// A position in [`Sequence::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A stretch of one of the vectors beside the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slice {
    start: u32,
    end: u32,
}

impl Slice {
    pub(crate) const fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    /// `R U' F2`: plain moves one after another, in [`Sequence::moves`].
    Run(Slice),
    /// `3Rw`, `R5`: a move that is not plain.
    Move(Move),
    /// Nodes one after another, in [`Sequence::children`]. With none, the empty sequence.
    Concat(Slice),
    /// `(A)3`, `3(A)`, `(A)`
    Repeat(NodeId, Amount),
    /// `[A, B]`, which is A B A' B'.
    Commutator(NodeId, NodeId),
    /// `[A: B]`, which is A B A'.
    Conjugate(NodeId, NodeId),
}

/// A move that needs more layers than any before it.
#[derive(Clone, Debug)]
pub(crate) struct SizeNeed {
    pub size: u8,
    pub span: Span,
}

/// A parsed move sequence, with its repeats, commutators and conjugates intact.
///
/// It prints in tidy standard notation, and two sequences are equal if they print alike. To compare
/// what they do, compare their [`Permutation`](crate::Permutation)s.
///
/// ```
/// use cubeorder::Sequence;
///
/// let sequence: Sequence = "F 3(RUR’U’) F’".parse()?;
/// assert_eq!(sequence.to_string(), "F (R U R' U')3 F'");
/// # Ok::<(), cubeorder::ParseError>(())
/// ```
#[derive(Clone, Default)]
pub struct Sequence {
    /// Children stand before their one parent, and the root is last. No nodes, no moves.
    pub(crate) nodes: Vec<Node>,
    pub(crate) children: Vec<NodeId>,
    pub(crate) moves: Vec<PlainMove>,
    /// At least the styles of all its moves.
    pub(crate) styles: Styles,
    /// In the order of the text, and so by size.
    pub(crate) size_needs: Vec<SizeNeed>,
    /// The first small letter, if nothing has said what it means on a large cube.
    pub(crate) unclear_small: Option<Span>,
    pub(super) has_contest_digits: bool,
    pub(super) spans: Option<Box<Spans>>,
}

impl Sequence {
    /// Its moves, groups and gaps, in the order in which they end in the text. There are none unless
    /// it comes straight from a parser [`with_spans`](super::Parser::with_spans).
    pub(crate) fn written(&self) -> &[Written] {
        self.spans.as_ref().map_or(&[], |spans| &spans.written)
    }

    /// Each time that something [`written`](Self::written) is done, in the order in which they end
    /// in the expansion. What stands in a group with the count 0 is never done.
    ///
    /// It is `None` without spans, or past `most_steps`: a step is a move or a node that is entered.
    pub(crate) fn walk(&self, most_steps: usize) -> Option<Vec<Done>> {
        spans::walk(self, most_steps)
    }

    /// Whether it was read in the contest grammar, and a count stood right after a move or a `)`,
    /// where standard notation would have taken it for an amount.
    pub(crate) fn has_contest_digits(&self) -> bool {
        self.has_contest_digits
    }

    /// Whether it prints as nothing, as `()` does. `R R'` is not empty.
    pub fn is_empty(&self) -> bool {
        self.root().is_none_or(|root| self.is_empty_at(root))
    }

    pub(super) fn root(&self) -> Option<NodeId> {
        self.nodes.len().checked_sub(1).map(|last| NodeId(last as u32))
    }

    pub(super) fn node(&self, id: NodeId) -> Node {
        self.nodes[id.index()]
    }

    pub(crate) fn run(&self, slice: Slice) -> &[PlainMove] {
        &self.moves[slice.range()]
    }

    pub(crate) fn list(&self, slice: Slice) -> &[NodeId] {
        &self.children[slice.range()]
    }

    /// The move of a [`Node::Move`].
    #[inline]
    pub(crate) fn move_at(&self, id: NodeId) -> Move {
        let Node::Move(single) = self.nodes[id.index()] else {
            unreachable!("only moves are asked for")
        };
        single
    }

    /// The move that a node consists of, if it is just one.
    pub(super) fn single_move(&self, id: NodeId) -> Option<Move> {
        match self.node(id) {
            Node::Move(single) => Some(single),
            Node::Run(run) if run.range().len() == 1 => Some(self.run(run)[0].unpack()),
            _ => None,
        }
    }

    pub(super) fn is_empty_at(&self, id: NodeId) -> bool {
        matches!(self.node(id), Node::Concat(list) if list.range().is_empty())
    }

    /// The bytes that the tree fills.
    pub(crate) fn memory(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.children[..]) + self.moves.len()
    }
}
