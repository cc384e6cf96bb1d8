//! Writes out repeats, commutators and conjugates, one move at a time.

use std::iter::FusedIterator;

use super::ast::{Node, NodeId, Sequence, Slice};
use super::moves::{Move, PlainMove};
use super::tree::Tree;
use crate::limits;

/// An expansion past [`limits::EXPANDED_MOVES`], such as that of `(R U)1000000000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the expansion is longer than the limit of {} moves", limits::EXPANDED_MOVES)]
#[non_exhaustive]
pub struct ExpandError;

/// A node that has moves, and whether it is done backwards.
#[derive(Clone, Copy, Debug)]
struct Part(NodeId, bool);

/// A group that is under way.
#[derive(Clone, Debug)]
struct Visit {
    parts: Slice,
    inverse: bool,
    /// The parts that are done in this round.
    done: usize,
    /// The rounds that are left, this one included.
    rounds: u64,
}

/// The moves of a [`Sequence`], in the order in which they are done: see [`Sequence::moves`].
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    sequence: &'a Sequence,
    /// For each node, its `parts`. Empty groups and needless brackets are in no such list, so every
    /// visit gives a move or splits in two, and the time follows the moves that are taken.
    lists: Vec<Slice>,
    parts: Vec<Part>,
    visits: Vec<Visit>,
    /// What is left of the current run, and whether it is done backwards.
    run: (&'a [PlainMove], bool),
}

impl Sequence {
    /// Each move that is done, with repeats, commutators and conjugates written out as they come.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "[R, U2]1000000000000".parse()?;
    /// let first: Vec<_> = sequence.moves().take(5).map(|turn| turn.to_string()).collect();
    /// assert_eq!(first, ["R", "U2", "R'", "U2'", "R"]);
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    pub fn moves(&self) -> Moves<'_> {
        let (mut lists, mut parts) = (Vec::with_capacity(self.nodes.len()), Vec::new());
        // What each node comes to, if it has any moves.
        let mut plain: Vec<Option<Part>> = Vec::with_capacity(self.nodes.len());
        for (id, &node) in (0..).map(NodeId).zip(&self.nodes) {
            let start = parts.len();
            let mut add = |child: NodeId, inverse: bool| {
                parts.extend(plain[child.index()].map(|Part(id, back)| Part(id, back != inverse)));
            };
            match node {
                Node::Concat(list) => self.list(list).iter().for_each(|&item| add(item, false)),
                Node::Repeat(body, amount) if amount.count() > 0 => add(body, amount.is_inverse()),
                Node::Commutator(a, b) => {
                    [a, b, a, b].into_iter().enumerate().for_each(|(at, id)| add(id, at > 1));
                }
                Node::Conjugate(a, b) => {
                    [a, b, a].into_iter().enumerate().for_each(|(at, id)| add(id, at > 1));
                }
                _ => {}
            }
            lists.push(Slice::new(start..parts.len()));
            plain.push(match (node, &parts[start..]) {
                (Node::Run(_) | Node::Move(_), _) => Some(Part(id, false)),
                (_, []) => None,
                (_, &[only]) if rounds(node) == 1 => Some(only),
                _ => Some(Part(id, false)),
            });
        }
        let start = parts.len();
        parts.extend(plain.pop().flatten());
        let whole =
            Visit { parts: Slice::new(start..parts.len()), inverse: false, done: 0, rounds: 1 };
        Moves { sequence: self, lists, parts, visits: vec![whole], run: (&[], false) }
    }

    /// The same moves with no brackets.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "[F: (R U)2']".parse()?;
    /// assert_eq!(sequence.expanded()?.to_string(), "F U' R' U' R' F'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the result is longer than [`limits::EXPANDED_MOVES`].
    pub fn expanded(&self) -> Result<Self, ExpandError> {
        // The execution turn metric is the same on every size.
        let length = self.count_moves(limits::CUBE_SIZE).etm;
        if length.is_none_or(|length| length > limits::EXPANDED_MOVES as u128) {
            return Err(ExpandError);
        }
        let mut tree = Tree::default();
        for single in self.moves() {
            tree.push_move(single);
        }
        Ok(tree.finish_rewrite(self))
    }

    /// The moves of a run, or of its inverse.
    pub(super) fn moves_in(&self, run: Slice, inverse: bool) -> impl Iterator<Item = Move> {
        let mut rest = self.run(run);
        std::iter::from_fn(move || next_move(&mut rest, inverse))
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(next) = next_move(&mut self.run.0, self.run.1) {
                return Some(next);
            }
            let visit = self.visits.last_mut()?;
            let parts = &self.parts[visit.parts.range()];
            let index = if visit.inverse { parts.len() - 1 - visit.done } else { visit.done };
            let Part(id, backwards) = *parts.get(index)?;
            let inverse = backwards != visit.inverse;
            visit.done += 1;
            if visit.done == parts.len() {
                (visit.done, visit.rounds) = (0, visit.rounds - 1);
            }
            if visit.rounds == 0 {
                self.visits.pop();
            }
            match self.sequence.node(id) {
                Node::Run(run) => self.run = (self.sequence.run(run), inverse),
                Node::Move(single) => return Some(single.inverted_if(inverse)),
                group => {
                    let parts = self.lists[id.index()];
                    self.visits.push(Visit { parts, inverse, done: 0, rounds: rounds(group) });
                }
            }
        }
    }
}

impl FusedIterator for Moves<'_> {}

fn rounds(node: Node) -> u64 {
    if let Node::Repeat(_, amount) = node { amount.count() } else { 1 }
}

/// Takes the move that is done first off `run`.
#[inline]
fn next_move(run: &mut &[PlainMove], inverse: bool) -> Option<Move> {
    let plain;
    (plain, *run) = next_in(run, inverse)?;
    Some(plain.unpack().inverted_if(inverse))
}

/// The item that is done first, and the others.
pub(super) fn next_in<T>(items: &[T], inverse: bool) -> Option<(&T, &[T])> {
    if inverse { items.split_last() } else { items.split_first() }
}
