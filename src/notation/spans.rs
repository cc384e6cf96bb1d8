//! Where the moves and groups of a tree stand in its text.
//!
//! Only a parser [`with_spans`](super::Parser::with_spans) keeps them.

use super::moves::Move;
use crate::text::Span;

/// Something that stands in the text of a sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub kind: WrittenKind,
    /// Its bytes in the text as it was typed.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenKind {
    /// `3Rw2'`: a move with its layers and its amount, whatever a small letter means.
    Move(Move),
    /// `2(R U)`, `[R, U]3`: brackets with their counts. The round brackets of NISS are no group, and
    /// nor is a commutator without brackets of its own.
    Group,
    /// An empty span where a move could be added: after each move and group, and before the first
    /// of a bracket, of a side or of a line.
    Gap,
}

/// What a move or a group of the tree was written as. The gap after it is the next that is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub written: usize,
    pub gap_before: Option<usize>,
    /// Whether it is the A2 of `A/B`.
    pub is_doubled: bool,
}

/// Where the tree holds a move or a group.
#[derive(Clone, Copy, Debug)]
pub(super) enum Address {
    /// An index in its plain moves.
    Plain(usize),
    /// An index in its nodes.
    Node(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spans {
    pub written: Vec<Written>,
    of_plain_moves: Vec<Option<Source>>,
    of_nodes: Vec<Option<Source>>,
    /// The gap before each group that is still open.
    open_gaps: Vec<Option<usize>>,
    /// Whether a gap has been noted since the last bracket, sign or line end.
    has_gap: bool,
}

impl Spans {
    pub(super) fn add_move(&mut self, address: Address, written: Move, span: Span) {
        let gap_before = self.gap_before(span.start);
        self.add(WrittenKind::Move(written), address, span, gap_before);
    }

    /// Notes that the move at `copy` is the one at `original`, done again.
    pub(super) fn add_copy(&mut self, original: Address, copy: Address, is_doubled: bool) {
        let source = self.source(original).map(|source| Source { is_doubled, ..source });
        self.set_source(copy, source);
    }

    pub(super) fn open_group(&mut self, start: usize) {
        let gap = self.gap_before(start);
        self.open_gaps.push(gap);
        self.start_list();
    }

    pub(super) fn close_group(&mut self, group: Address, span: Span) {
        let gap_before = self.open_gaps.pop().flatten();
        self.add(WrittenKind::Group, group, span, gap_before);
    }

    /// Notes that what comes next does not simply follow what came last.
    pub(super) fn start_list(&mut self) {
        self.has_gap = false;
    }

    fn gap_before(&mut self, at: usize) -> Option<usize> {
        if self.has_gap {
            return None;
        }
        self.written.push(Written { kind: WrittenKind::Gap, span: at..at });
        Some(self.written.len() - 1)
    }

    fn add(&mut self, kind: WrittenKind, address: Address, span: Span, gap_before: Option<usize>) {
        let source = Source { written: self.written.len(), gap_before, is_doubled: false };
        self.set_source(address, Some(source));
        let gap_after = Written { kind: WrittenKind::Gap, span: span.end..span.end };
        self.written.extend([Written { kind, span }, gap_after]);
        self.has_gap = true;
    }

    pub(super) fn source(&self, address: Address) -> Option<Source> {
        match address {
            Address::Plain(index) => *self.of_plain_moves.get(index)?,
            Address::Node(index) => *self.of_nodes.get(index)?,
        }
    }

    fn set_source(&mut self, address: Address, source: Option<Source>) {
        let (sources, index) = match address {
            Address::Plain(index) => (&mut self.of_plain_moves, index),
            Address::Node(index) => (&mut self.of_nodes, index),
        };
        sources.resize(sources.len().max(index + 1), None);
        sources[index] = source;
    }
}
