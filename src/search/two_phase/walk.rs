//! Lists the paths of a given length to the goal of a phase, in dictionary order.
//!
//! Outside the ball every turn is tried; inside it, only those that may still arrive in time. So
//! the ball decides how long a walk takes, and never what it finds or in which order.

use std::ops::ControlFlow;

use super::ball::{Ball, Size, Tables};
use super::phase::Phase;
use super::turn::{Path, TURNS, Turn, TurnSet};
use crate::perm::{dispatch, level};
use crate::search::watch::Watcher;

/// Nodes whose children are looked up together, so that the loads from memory overlap.
const BATCH: usize = 14;

/// Positions outside the small and the middle ball that take about as long as building the next.
const BUILD_MIDDLE_AFTER: u64 = 3_000_000;
const BUILD_LARGE_AFTER: u64 = 100_000_000;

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

/// Walks in one phase, for one search.
pub(super) struct Walker<'a, 'w, P: Phase> {
    tables: &'a Tables<P>,
    size: Size,
    ball: &'a Ball,
    /// The positions that a larger ball would have saved.
    outside: u64,
    watcher: &'a Watcher<'w>,
    /// Lists to use again.
    spare: Vec<Nodes<P>>,
    /// The children of a batch: the key, the parent's index in the batch, and the turn.
    probes: [(u64, u8, Turn); BATCH * TURNS],
}

impl<'a, 'w, P: Phase> Walker<'a, 'w, P> {
    pub(super) fn new(tables: &'a Tables<P>, watcher: &'a Watcher<'w>) -> Self {
        let (size, probes) = (tables.best_size(), [Default::default(); BATCH * TURNS]);
        let ball = tables.ball(size);
        Self { tables, size, ball, outside: 0, watcher, spare: Vec::new(), probes }
    }

    /// A distance that `position` has at least. Above `limit`, it does not matter how far above.
    #[inline]
    pub(super) fn least_distance(&self, position: &P::Position, limit: usize) -> usize {
        let key = dispatch!(level(), simd => self.tables.phase.key(simd, position));
        let is_beyond = |&distance: &usize| {
            self.ball.within(distance).is_some_and(|filter| !filter.may_contain(key))
        };
        (0..=limit.min(self.ball.radius())).rfind(is_beyond).map_or(0, |distance| distance + 1)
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
        for batch in nodes.chunks(BATCH) {
            let positions = self.expand(batch, left - 1, &mut children);
            self.watcher.count(positions)?;
            if left > self.ball.radius() {
                self.grow_if_due(positions);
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
        let (phase, probes) = (&self.tables.phase, &mut self.probes);
        let allowed = if left == 0 { P::LAST_TURNS } else { P::TURNS };
        // At the goal itself, comparing is as quick as asking a filter.
        let filter = self.ball.within(left).filter(|_| left > 0);
        dispatch!(level(), simd => {
            let mut count = 0;
            for (parent, node) in (0..).zip(batch) {
                let position = node.position;
                for turn in node.turns.and(allowed) {
                    let key = match filter {
                        Some(_) => phase.key(simd, &phase.turned(simd, &position, turn)),
                        None => 0,
                    };
                    probes[count] = (key, parent, turn);
                    count += 1;
                }
            }
            let mut kept = count;
            if let Some(filter) = filter {
                // No branch waits for a load: each probe is written, and kept by counting.
                kept = 0;
                for index in 0..count {
                    let probe = probes[index];
                    probes[kept] = probe;
                    kept += usize::from(filter.may_contain(probe.0));
                }
            }
            children.clear();
            for &(_, parent, turn) in &probes[..kept] {
                let Node { position, path, start, .. } = &batch[usize::from(parent)];
                let position = phase.turned(simd, position, turn);
                children.push(Node { position, path: path.then(turn), turns: turn.followers(), start: *start });
            }
            count
        })
    }

    /// Moves on to a larger ball once this search has lost as much time as that takes to build.
    fn grow_if_due(&mut self, positions: usize) {
        self.outside += positions as u64;
        self.size = match self.size {
            Size::Small if self.outside > BUILD_MIDDLE_AFTER => Size::Middle,
            Size::Middle if self.outside > BUILD_LARGE_AFTER => Size::Large,
            _ => return,
        };
        self.ball = self.tables.ball(self.size);
    }
}
