//! Lists the paths of a given length to the goal of a puzzle, in dictionary order.
//!
//! Outside the ball every turn is tried; inside it, only those that may still arrive in time. So
//! the ball decides how long a walk takes, and never what it finds or in which order.

use std::ops::ControlFlow;

use super::ball::Ball;
use super::filter::{BATCH, Filter, Slots};
use super::puzzle::{Node, Puzzle};
use crate::perm::{Simd, dispatch, level};
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::search::work::Watcher;

type Nodes<P> = Vec<Node<<P as Puzzle>::Position>>;

/// Walks in one puzzle, for one search.
pub(in crate::search) struct Walker<'a, 'w, P: Puzzle> {
    puzzle: &'a P,
    ball: &'a Ball,
    watcher: &'a Watcher<'w>,
    /// The turns that paths may have. A ball of more turns is still a lower bound for them.
    pub allowed: TurnSet,
    /// Lists to use again, which may go on to the next walker.
    pub spare: Vec<Nodes<P>>,
    keys: [u64; BATCH],
    /// For each key of a child, the index of its parent and the turn.
    origins: [(u8, FaceTurn); BATCH],
    slots: Slots,
}

impl<'a, 'w, P: Puzzle> Walker<'a, 'w, P> {
    pub(in crate::search) fn new(puzzle: &'a P, watcher: &'a Watcher<'w>) -> Self {
        let (keys, origins, slots) = ([0; BATCH], [Default::default(); BATCH], Slots::new());
        let (ball, spare) = (puzzle.ball(), Vec::new());
        Self { puzzle, ball, watcher, allowed: puzzle.turns(), spare, keys, origins, slots }
    }

    /// Those of `nodes` that may be within `distance` of the goal.
    pub(in crate::search) fn near(
        &mut self,
        nodes: &[Node<P::Position>],
        distance: usize,
    ) -> Nodes<P> {
        let Some(filter) = self.ball.within(distance) else { return nodes.to_vec() };
        let mut near = Vec::new();
        dispatch!(level(), simd => for batch in nodes.chunks(BATCH) {
            for (key, node) in self.keys.iter_mut().zip(batch) {
                *key = self.puzzle.key(simd, &node.position);
            }
            let found = filter.find(&self.keys[..batch.len()], &mut self.slots);
            near.extend(found.iter().map(|&index| batch[index as usize]));
        });
        near
    }

    /// Calls `arrive` for each way to the goal in exactly `left` more turns from one of `nodes`,
    /// until it or the watcher breaks off.
    pub(in crate::search) fn walk(
        &mut self,
        nodes: &[Node<P::Position>],
        left: usize,
        arrive: &mut impl FnMut(&Node<P::Position>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if left == 0 {
            return nodes
                .iter()
                .filter(|node| self.puzzle.is_goal(&node.position))
                .try_for_each(arrive);
        }
        let mut children = self.spare.pop().unwrap_or_default();
        let flow = nodes.chunks(BATCH / self.puzzle.turns().len()).try_for_each(|batch| {
            let positions = self.expand(batch, left - 1, &mut children);
            self.watcher.count(positions)?;
            if self.ball.within(left).is_none() {
                self.puzzle.count_outside(positions);
                self.ball = self.puzzle.ball();
            }
            if children.is_empty() {
                return ControlFlow::Continue(());
            }
            self.walk(&children, left - 1, arrive)
        });
        self.spare.push(children);
        flow
    }

    /// Adds to `filter` every position that is from 1 to `left` turns from one of `nodes`.
    pub(in crate::search) fn fill(
        &mut self,
        nodes: &[Node<P::Position>],
        left: usize,
        filter: &mut Filter,
    ) -> ControlFlow<()> {
        let mut children = self.spare.pop().unwrap_or_default();
        for batch in nodes.chunks(BATCH / self.puzzle.turns().len()) {
            let Self { puzzle, allowed, keys, origins, slots, .. } = self;
            let positions = dispatch!(level(), simd => {
                let count = child_keys(simd, *puzzle, batch, *allowed, keys, origins);
                filter.insert(&keys[..count], slots);
                count
            });
            self.watcher.count(positions)?;
            if left > 1 {
                self.all_children(batch, &mut children);
                self.fill(&children, left - 1, filter)?;
            }
        }
        self.spare.push(children);
        ControlFlow::Continue(())
    }

    /// Sets `children` to those of `nodes`, however far from the goal they are.
    pub(in crate::search) fn all_children(
        &self,
        nodes: &[Node<P::Position>],
        children: &mut Nodes<P>,
    ) {
        children.clear();
        add_children(self.puzzle, nodes, self.allowed, children);
    }

    /// Sets `children` to those of `batch` that may be within `left` turns of the goal, and returns
    /// how many were looked at.
    fn expand(
        &mut self,
        batch: &[Node<P::Position>],
        left: usize,
        children: &mut Nodes<P>,
    ) -> usize {
        let Self { puzzle, keys, origins, slots, .. } = self;
        let puzzle = *puzzle;
        let allowed =
            self.allowed.and(if left == 0 { puzzle.last_turns() } else { puzzle.turns() });
        children.clear();
        let Some(filter) = self.ball.within(left) else {
            add_children(puzzle, batch, allowed, children);
            return children.len();
        };
        dispatch!(level(), simd => {
            let count = child_keys(simd, puzzle, batch, allowed, keys, origins);
            let found = filter.find(&keys[..count], slots);
            children.reserve(found.len());
            for &index in found {
                let (parent, turn) = origins[index as usize];
                children.push(batch[usize::from(parent)].child(simd, puzzle, turn));
            }
            count
        })
    }
}

fn add_children<P: Puzzle>(
    puzzle: &P,
    nodes: &[Node<P::Position>],
    allowed: TurnSet,
    children: &mut Nodes<P>,
) {
    dispatch!(level(), simd => for node in nodes {
        for turn in node.turns.and(allowed) {
            children.push(node.child(simd, puzzle, turn));
        }
    });
}

/// Writes the key and the origin of each child of `batch`, and returns how many there are.
#[inline(always)]
fn child_keys<S: Simd, P: Puzzle>(
    simd: S,
    puzzle: &P,
    batch: &[Node<P::Position>],
    allowed: TurnSet,
    keys: &mut [u64; BATCH],
    origins: &mut [(u8, FaceTurn); BATCH],
) -> usize {
    let mut count = 0;
    for (parent, &Node { position, turns, .. }) in (0..).zip(batch) {
        for turn in turns.and(allowed) {
            keys[count % BATCH] = puzzle.key(simd, &puzzle.turned(simd, &position, turn));
            origins[count % BATCH] = (parent, turn);
            count += 1;
        }
    }
    count
}
