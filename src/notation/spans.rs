//! Where the moves and groups of a tree stand in its text, and where each is done.
//!
//! Only a parser [`with_spans`](super::Parser::with_spans) keeps them.

use std::ops::Range;

use super::amount::Amount;
use super::ast::{Node, NodeId, Sequence};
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
    /// `3Rw2'`: a move with its layers and its amount.
    Move,
    /// `2(R U)`, `[R, U]3`: brackets with their counts. The round brackets of NISS are no group, and
    /// nor is a commutator without brackets of its own.
    Group,
    /// An empty span where a move could be added: after each move and group, and before the first
    /// of a bracket, of a side or of a line.
    Gap,
}

/// One time that something written is done. In `[A: [B, C]]`, each move is done twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Done {
    /// Its index in [`Sequence::written`].
    pub written: usize,
    /// What it comes to among [`Sequence::moves`]: one move, all those of a group, or none.
    pub moves: Range<usize>,
    /// Whether it is done as written or inverted. The count is 1, but 2 for the A2 of `A/B`.
    pub times: Amount,
}

/// What a move or a group of the tree was written as. The gap after it is the next that is written.
#[derive(Clone, Copy, Debug)]
struct Source {
    written: usize,
    gap_before: Option<usize>,
    /// Whether it is the A2 of `A/B`.
    is_doubled: bool,
}

/// Where the tree holds a move or a group.
#[derive(Clone, Copy, Debug)]
pub(super) enum Address {
    /// An index in [`Sequence::moves`].
    Plain(usize),
    Node(NodeId),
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
    pub(super) fn add_move(&mut self, address: Address, span: Span) {
        let gap_before = self.gap_before(span.start);
        self.add(WrittenKind::Move, address, span, gap_before);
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

    pub(super) fn close_group(&mut self, group: NodeId, span: Span) {
        let gap_before = self.open_gaps.pop().flatten();
        self.add(WrittenKind::Group, Address::Node(group), span, gap_before);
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

    fn source(&self, address: Address) -> Option<Source> {
        match address {
            Address::Plain(index) => *self.of_plain_moves.get(index)?,
            Address::Node(id) => *self.of_nodes.get(id.index())?,
        }
    }

    fn set_source(&mut self, address: Address, source: Option<Source>) {
        let (sources, index) = match address {
            Address::Plain(index) => (&mut self.of_plain_moves, index),
            Address::Node(id) => (&mut self.of_nodes, id.index()),
        };
        sources.resize(sources.len().max(index + 1), None);
        sources[index] = source;
    }
}

/// What is left of a walk, last first. The flag says whether it is done inverted.
enum Task {
    Enter(Address, bool),
    /// Ends a move or a group that began after so many moves.
    Leave(Source, bool, usize),
    /// So many more rounds of the body of a repeat.
    Repeat(NodeId, bool, u64),
}

/// See [`Sequence::walk`].
pub(super) fn walk(sequence: &Sequence, most_steps: usize) -> Option<Vec<Done>> {
    let spans = sequence.spans.as_ref()?;
    let enter = |id, inverse| Task::Enter(Address::Node(id), inverse);
    let mut tasks = Vec::from_iter(sequence.root().map(|root| enter(root, false)));
    let (mut done, mut at) = (Vec::new(), 0);
    // The gap that is passed on the way into a move or a group, or on the way out.
    let gap = |source: Source, inverse, is_way_in: bool, at| {
        let gap = if is_way_in == inverse { source.written + 1 } else { source.gap_before? };
        Some(Done { written: gap, moves: at..at, times: source.times(inverse) })
    };
    let mut steps = 0;
    while let Some(task) = tasks.pop() {
        match task {
            Task::Repeat(_, _, 0) => {}
            Task::Repeat(body, inverse, rounds) => {
                tasks.extend([Task::Repeat(body, inverse, rounds - 1), enter(body, inverse)]);
            }
            Task::Leave(source, inverse, start) => {
                let times = source.times(inverse);
                done.push(Done { written: source.written, moves: start..at, times });
                done.extend(gap(source, inverse, false, at));
            }
            Task::Enter(address, inverse) => {
                steps += 1;
                if steps > most_steps {
                    return None;
                }
                if let Some(source) = spans.source(address) {
                    done.extend(gap(source, inverse, true, at));
                    tasks.push(Task::Leave(source, inverse, at));
                }
                let Address::Node(id) = address else {
                    at += 1;
                    continue;
                };
                let first = tasks.len();
                match sequence.node(id) {
                    Node::Move(_) => at += 1,
                    Node::Run(run) => {
                        tasks
                            .extend(run.range().map(|at| Task::Enter(Address::Plain(at), inverse)));
                    }
                    Node::Concat(list) => {
                        tasks.extend(sequence.list(list).iter().map(|&id| enter(id, inverse)));
                    }
                    Node::Repeat(body, by) => {
                        tasks.push(Task::Repeat(body, inverse != by.is_inverse(), by.count()));
                    }
                    Node::Commutator(a, b) => {
                        tasks.extend([a, b].map(|id| enter(id, inverse)));
                        tasks.extend([a, b].map(|id| enter(id, !inverse)));
                    }
                    Node::Conjugate(a, b) => {
                        tasks.extend([enter(a, inverse), enter(b, inverse), enter(a, !inverse)]);
                    }
                }
                if !inverse {
                    tasks[first..].reverse();
                }
            }
        }
    }
    Some(done)
}

impl Source {
    fn times(self, inverse: bool) -> Amount {
        Amount::new(1 + u64::from(self.is_doubled), inverse)
    }
}

#[cfg(test)]
mod tests {
    use super::WrittenKind;
    use crate::{Notation, Parser};

    #[test]
    fn moves_and_groups_have_their_amounts() {
        for (text, expected) in [
            ("R2(UF)", &["R", "U", "F", "2(UF)"][..]),
            ("[Rw2’ U², 2-3r'2]3 x@40 // R", &["Rw2’", "U²", "2-3r'2", "[Rw2’ U², 2-3r'2]3", "x"]),
            ("U/M'R2 (3f)", &["U", "M'", "R2"]),
        ] {
            let mut parser = Parser::default().with_spans();
            let written = parser.parse(text).unwrap().written().iter();
            let written = written.filter(|it| it.kind != WrittenKind::Gap);
            assert_eq!(Vec::from_iter(written.map(|it| &text[it.span.clone()])), expected);
        }
    }

    /// A `B` in the text, in any gap or for any move or group, is done just where the walk says.
    #[test]
    fn the_walk_tells_where_an_edit_is_done() {
        for (notation, text) in [
            (Notation::Auto, "R [[U’ 2F, D]2': (L)0 ()] 2(R (U F)')\nR: U, [F D]"),
            (Notation::Auto, "[L: [U'/M]']"),
            (Notation::Auto, "[2R/U, D]"),
            (Notation::Niss, "(U [R, F]) R (F2) [D L]2"),
        ] {
            let mut parser = Parser::new(notation).with_spans();
            let sequence = parser.parse(text).unwrap().clone();
            let (walk, mut edits) = (sequence.walk(1000).unwrap(), 0);
            let name = |single: crate::notation::Move| (single.face(), single.quarter_turns());
            for (index, written) in sequence.written().iter().enumerate() {
                let edited =
                    format!("{} B {}", &text[..written.span.start], &text[written.span.end..]);
                // The A of `A/B` must stay one move.
                let Ok(edited) = parser.parse(&edited) else { continue };
                let mut expected = Vec::from_iter(sequence.moves().map(name));
                for done in walk.iter().rev().filter(|done| done.written == index) {
                    expected.splice(done.moves.clone(), [(crate::Face::B, done.times.quarters())]);
                }
                assert_eq!(
                    Vec::from_iter(edited.moves().map(name)),
                    expected,
                    "{text} {written:?}"
                );
                edits += 1;
            }
            assert!(edits + 2 >= sequence.written().len() && edits > 5);
        }
    }

    #[test]
    fn a_long_walk_is_given_up() {
        let mut parser = Parser::default().with_spans();
        assert_eq!(parser.parse("(())99999999999").unwrap().walk(1000), None);
    }
}
