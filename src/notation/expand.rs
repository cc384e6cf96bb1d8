//! What repeats, commutators and conjugates come to: their moves one at a time, and the counts of
//! those.

use std::iter::FusedIterator;

use super::ast::{Ast, Node, NodeId, Slice};
use super::moves::{Move, PlainMove};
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

/// The moves of a [`Sequence`](super::Sequence), in the order in which they are done: see
/// [`Sequence::moves`](super::Sequence::moves).
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    ast: Ast<'a>,
    /// For each node, its `parts`. Empty groups and needless brackets are in no such list, so every
    /// visit gives a move or splits in two, and the time follows the moves that are taken.
    lists: Vec<Slice>,
    parts: Vec<Part>,
    visits: Vec<Visit>,
    /// What is left of the current run, and whether it is done backwards.
    run: (&'a [PlainMove], bool),
}

impl<'a> Moves<'a> {
    pub(super) fn new(ast: Ast<'a>) -> Self {
        let (mut lists, mut parts) = (Vec::with_capacity(ast.nodes.len()), Vec::new());
        // What each node comes to, if it has any moves.
        let mut plain: Vec<Option<Part>> = Vec::with_capacity(ast.nodes.len());
        for (id, &node) in (0..).map(NodeId).zip(ast.nodes) {
            let start = parts.len();
            let mut add = |child: NodeId, inverse: bool| {
                parts.extend(plain[child.index()].map(|Part(id, back)| Part(id, back != inverse)));
            };
            match node {
                Node::Concat(list) => ast.list(list).iter().for_each(|&item| add(item, false)),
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
        Self { ast, lists, parts, visits: vec![whole], run: (&[], false) }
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
            match self.ast.node(id) {
                Node::Run(run) => self.run = (self.ast.run(run), inverse),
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
pub(super) fn next_move(run: &mut &[PlainMove], inverse: bool) -> Option<Move> {
    let plain;
    (plain, *run) = next_in(run, inverse)?;
    Some(plain.unpack().inverted_if(inverse))
}

/// The item that is done first, and the others.
pub(super) fn next_in<T>(items: &[T], inverse: bool) -> Option<(&T, &[T])> {
    if inverse { items.split_last() } else { items.split_first() }
}

/// The length of a sequence in four metrics. `None` is a count too large for 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveCounts {
    /// Half turn metric: a block of outer layers is 1, of inner layers 2, and a rotation is 0.
    pub htm: Option<u128>,
    /// Quarter turn metric: as `htm`, times the amount, so `R2` is 2 and `M2` is 4.
    pub qtm: Option<u128>,
    /// Slice turn metric: any block of layers is 1, and a rotation is 0.
    pub stm: Option<u128>,
    /// Execution turn metric: every move is 1, rotations too.
    pub etm: Option<u128>,
}

impl MoveCounts {
    /// Each count beside the name of its field.
    pub(crate) const fn by_metric(&self) -> [(&'static str, Option<u128>); 4] {
        [("htm", self.htm), ("qtm", self.qtm), ("stm", self.stm), ("etm", self.etm)]
    }

    /// A count as reports show it.
    pub(crate) fn spell(count: Option<u128>, digits: &mut itoa::Buffer) -> &str {
        count.map_or("too large for 128 bits", |count| digits.format(count))
    }
}

/// HTM, QTM, STM and ETM.
type Costs = [u128; 4];

#[inline]
fn costs(single: Move, size: u8) -> Costs {
    let (layers, count) = (single.layers(size), u128::from(single.amount.count()));
    // The cuts between turning and resting layers.
    let cuts = u128::from(layers.start > 0) + u128::from(layers.end < size);
    [cuts * count.min(1), cuts * count, cuts.min(count).min(1), 1]
}

/// Counts the moves on a cube of `size` layers, where `3Rw` may be a turn or a rotation. Nothing is
/// written out for that.
pub(crate) fn count_moves(ast: Ast<'_>, size: u8) -> MoveCounts {
    let mut totals = [Some(0u128); 4];
    let mut add = |costs: Costs, times: Option<u128>| {
        for (total, cost) in totals.iter_mut().zip(costs).filter(|&(_, cost)| cost != 0) {
            *total = (|| total.as_ref()?.checked_add(times?.checked_mul(cost)?))();
        }
    };
    // Nodes that are still to count, and how often each is done.
    let mut pending: Vec<(&[NodeId], Option<u128>)> = Vec::new();
    let root = ast.root();
    let mut next = Some((root.as_slice(), Some(1)));
    while let Some((ids, times)) = next.take().or_else(|| pending.pop()) {
        let Some((id, rest)) = ids.split_first() else { continue };
        if !rest.is_empty() {
            pending.push((rest, times));
        }
        let by = |factor: u64| times.and_then(|times| times.checked_mul(factor.into()));
        let one = std::slice::from_ref;
        match &ast.nodes[id.index()] {
            Node::Run(run) => {
                let mut sum = [0u64; 4];
                for plain in ast.run(*run) {
                    let costs = costs(plain.unpack(), size);
                    sum = std::array::from_fn(|metric| sum[metric] + costs[metric] as u64);
                }
                add(sum.map(u128::from), times);
            }
            Node::Move(single) => add(costs(*single, size), times),
            Node::Concat(list) => next = Some((ast.list(*list), times)),
            Node::Repeat(_, amount) if amount.count() == 0 => {}
            Node::Repeat(body, amount) => next = Some((one(body), by(amount.count()))),
            Node::Commutator(a, b) => pending.extend([(one(a), by(2)), (one(b), by(2))]),
            Node::Conjugate(a, b) => pending.extend([(one(a), by(2)), (one(b), times)]),
        }
    }
    let [htm, qtm, stm, etm] = totals;
    MoveCounts { htm, qtm, stm, etm }
}
