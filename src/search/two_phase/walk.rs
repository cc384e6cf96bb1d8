//! Lists the paths of a given length to the goal of a phase, in dictionary order.
//!
//! Outside the ball every turn is tried; inside it, only those that may still arrive in time. So
//! the ball decides how long a walk takes, and never what it finds or in which order.

use std::ops::ControlFlow;

use super::ball::{Ball, Tables};
use super::filter::{BATCH, Slots};
use super::phase::Phase;
use crate::perm::{Simd, dispatch, level};
use crate::search::face_turns::{FaceTurn, Path, TurnSet};
use crate::search::work::Watcher;

/// The end of a path.
#[derive(Clone, Copy)]
pub(super) struct Node<Position> {
    pub position: Position,
    pub path: Path,
    /// The turns that may come next.
    pub turns: TurnSet,
    /// The caller's number for the start of the path.
    pub start: u32,
}

type Nodes<P> = Vec<Node<<P as Phase>::Position>>;

impl<Position> Node<Position> {
    #[inline(always)]
    fn child<S: Simd, P: Phase<Position = Position>>(
        &self,
        simd: S,
        phase: &P,
        turn: FaceTurn,
    ) -> Self {
        let position = phase.turned(simd, &self.position, turn);
        Self { position, path: self.path.then(turn), turns: turn.followers(), start: self.start }
    }
}

/// Walks in one phase, for one search.
pub(super) struct Walker<'a, 'w, P: Phase> {
    tables: &'a Tables<P>,
    ball: &'a Ball,
    watcher: &'a Watcher<'w>,
    /// The turns that paths may have. A ball of more turns is still a lower bound for them.
    pub allowed: TurnSet,
    /// Lists to use again.
    spare: Vec<Nodes<P>>,
    keys: [u64; BATCH],
    /// For each key of a child, the index of its parent and the turn.
    origins: [(u8, FaceTurn); BATCH],
    slots: Slots,
}

impl<'a, 'w, P: Phase> Walker<'a, 'w, P> {
    pub(super) fn new(tables: &'a Tables<P>, watcher: &'a Watcher<'w>) -> Self {
        let (keys, origins, slots) = ([0; BATCH], [Default::default(); BATCH], Slots::new());
        let (ball, spare) = (tables.ball(), Vec::new());
        Self { tables, ball, watcher, allowed: TurnSet::ALL, spare, keys, origins, slots }
    }

    /// Those of `nodes` that may be within `distance` of the goal.
    pub(super) fn near(&mut self, nodes: &[Node<P::Position>], distance: usize) -> Nodes<P> {
        let Some(filter) = self.ball.within(distance) else { return nodes.to_vec() };
        let mut near = Vec::new();
        dispatch!(level(), simd => for batch in nodes.chunks(BATCH) {
            for (key, node) in self.keys.iter_mut().zip(batch) {
                *key = self.tables.phase.key(simd, &node.position);
            }
            let found = filter.find(&self.keys[..batch.len()], &mut self.slots);
            near.extend(found.iter().map(|&index| batch[index as usize]));
        });
        near
    }

    /// Calls `arrive` for each way to the goal in exactly `left` more turns from one of `nodes`,
    /// until it or the watcher breaks off.
    pub(super) fn walk(
        &mut self,
        nodes: &[Node<P::Position>],
        left: usize,
        arrive: &mut impl FnMut(&Node<P::Position>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if left == 0 {
            let goal = self.tables.phase.goal();
            return nodes.iter().filter(|node| node.position == goal).try_for_each(arrive);
        }
        let mut children = self.spare.pop().unwrap_or_default();
        for batch in nodes.chunks(BATCH / P::TURNS.len()) {
            let positions = self.expand(batch, left - 1, &mut children);
            self.watcher.count(positions)?;
            if left > self.ball.radius() {
                self.tables.count_outside(positions);
                self.ball = self.tables.ball();
            }
            self.walk(&children, left - 1, arrive)?;
        }
        self.spare.push(children);
        ControlFlow::Continue(())
    }

    /// Sets `children` to those of `batch` that may be within `left` turns of the goal, and returns
    /// how many were looked at.
    fn expand(
        &mut self,
        batch: &[Node<P::Position>],
        left: usize,
        children: &mut Nodes<P>,
    ) -> usize {
        let Self { tables: Tables { phase, .. }, keys, origins, slots, .. } = self;
        let allowed = self.allowed.and(if left == 0 { P::LAST_TURNS } else { P::TURNS });
        children.clear();
        let Some(filter) = self.ball.within(left) else {
            dispatch!(level(), simd => for node in batch {
                for turn in node.turns.and(allowed) {
                    children.push(node.child(simd, phase, turn));
                }
            });
            return children.len();
        };
        dispatch!(level(), simd => {
            let count = child_keys(simd, phase, batch, allowed, keys, origins);
            let found = filter.find(&keys[..count], slots);
            children.reserve(found.len());
            for &index in found {
                let (parent, turn) = origins[index as usize];
                children.push(batch[usize::from(parent)].child(simd, phase, turn));
            }
            count
        })
    }
}

/// Writes the key and the origin of each child of `batch`, and returns how many there are.
#[inline(always)]
fn child_keys<S: Simd, P: Phase>(
    simd: S,
    phase: &P,
    batch: &[Node<P::Position>],
    allowed: TurnSet,
    keys: &mut [u64; BATCH],
    origins: &mut [(u8, FaceTurn); BATCH],
) -> usize {
    let mut count = 0;
    for (parent, &Node { position, turns, .. }) in (0..).zip(batch) {
        for turn in turns.and(allowed) {
            keys[count % BATCH] = phase.key(simd, &phase.turned(simd, &position, turn));
            origins[count % BATCH] = (parent, turn);
            count += 1;
        }
    }
    count
}
