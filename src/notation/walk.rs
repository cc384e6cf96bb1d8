//! Goes through the expansion of a sequence, and tells where each thing that is written is done.

use std::ops::Range;

use super::ast::{Ast, Node, NodeId};
use super::moves::Amount;
use super::spans::{Address, Source, Spans};

/// One time that something written is done. In `[A: [B, C]]`, each move is done twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Done {
    /// Its index in [`Sequence::written`](super::Sequence::written).
    pub written: usize,
    /// What it comes to among [`Sequence::moves`](super::Sequence::moves): one move, all those of a group, or none.
    pub moves: Range<usize>,
    /// Whether it is done as written or inverted. The count is 1, but 2 for the A2 of `A/B`.
    pub times: Amount,
}

/// What is left of a walk, last first. The flag says whether it is done inverted.
enum Task {
    Enter(Address, bool),
    /// Ends a move or a group that began after so many moves.
    Leave(Source, bool, usize),
    /// So many more rounds of the body of a repeat.
    Repeat(NodeId, bool, u64),
}

/// See [`Sequence::walk`](super::Sequence::walk).
pub(super) fn walk(ast: Ast<'_>, spans: &Spans, most_steps: usize) -> Option<Vec<Done>> {
    let enter = |id: NodeId, inverse| Task::Enter(Address::Node(id.index()), inverse);
    let mut tasks = Vec::from_iter(ast.root().map(|root| enter(root, false)));
    let (mut done, mut at) = (Vec::new(), 0);
    // The gap that is passed on the way into a move or a group, or on the way out.
    let gap = |source: Source, inverse, is_way_in: bool, at| {
        let gap = if is_way_in == inverse { source.written + 1 } else { source.gap_before? };
        Some(Done { written: gap, moves: at..at, times: times(source, inverse) })
    };
    let mut steps = 0;
    while let Some(task) = tasks.pop() {
        match task {
            Task::Repeat(_, _, 0) => {}
            Task::Repeat(body, inverse, rounds) => {
                tasks.extend([Task::Repeat(body, inverse, rounds - 1), enter(body, inverse)]);
            }
            Task::Leave(source, inverse, start) => {
                let times = times(source, inverse);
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
                let Address::Node(index) = address else {
                    at += 1;
                    continue;
                };
                let first = tasks.len();
                match ast.nodes[index] {
                    Node::Move(_) => at += 1,
                    Node::Run(run) => {
                        tasks
                            .extend(run.range().map(|at| Task::Enter(Address::Plain(at), inverse)));
                    }
                    Node::Concat(list) => {
                        tasks.extend(ast.list(list).iter().map(|&id| enter(id, inverse)));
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

fn times(source: Source, inverse: bool) -> Amount {
    Amount::new(1 + u64::from(source.is_doubled), inverse)
}

#[cfg(test)]
mod tests {
    use crate::notation::WrittenKind;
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
            (Notation::Auto, "[[2R/U], D]"),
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
