//! Lists the answers of one length, in an order that does not depend on the ball or on threads.

use std::ops::ControlFlow;

use super::tables::Tables;
use crate::Permutation;
use crate::perm::{Halves, dispatch, level};
use crate::search::face_turns::FaceTurn;
use crate::search::threads::Threads;
use crate::search::walk::{Node, Puzzle, Walker};
use crate::search::work::{Next, Watcher};
use crate::verify::Goal;

/// About the most positions that a thread takes at a time.
const SHARE: u64 = 30_000;

/// The positions that all threads do between two looks at their answers.
const AT_ONCE: u64 = 32 * SHARE;

/// Nodes whose children are shared out together.
const PARENTS_AT_ONCE: usize = 64;

/// What takes each answer, and may end the search.
pub(super) type Take<'a> = &'a mut dyn FnMut(&[FaceTurn]) -> ControlFlow<()>;

pub(super) struct Round<'a> {
    pub tables: &'a Tables,
    pub goal: &'a Goal,
    pub starts: &'a [Node<Halves>],
    pub length: usize,
    /// The most answers that are still wanted.
    pub wanted: usize,
    /// Whether there were shorter ones.
    pub has_shorter: bool,
}

impl Round<'_> {
    /// Takes the answers that go on from `nodes` for `left` turns.
    pub(super) fn walk(
        &self,
        walker: &mut Walker<'_, '_, Tables>,
        (nodes, left): (&[Node<Halves>], usize),
        take: Take<'_>,
    ) -> ControlFlow<()> {
        walker.walk(nodes, left, &mut |end| match self.answer(end) {
            Some(turns) => take(&turns),
            None => ControlFlow::Continue(()),
        })
    }

    /// The same on several `threads`.
    pub(super) fn share(
        &self,
        (threads, watcher): (&Threads, &Watcher<'_>),
        (nodes, left): (&[Node<Halves>], usize),
        take: Take<'_>,
    ) -> ControlFlow<()> {
        let outside = left.saturating_sub(self.tables.ball().radius());
        let each = self.tables.turns.continuations(outside).max(1);
        if each > SHARE {
            let (walker, mut children) = (Walker::new(self.tables, watcher), Vec::new());
            return nodes.chunks(PARENTS_AT_ONCE).try_for_each(|parents| {
                walker.all_children(parents, &mut children);
                self.share((threads, watcher), (&children, left - 1), take)
            });
        }
        for nodes in nodes.chunks((AT_ONCE / each) as usize) {
            let shares: Vec<_> = nodes.chunks((SHARE / each) as usize).collect();
            let answers = threads.map(&shares, |share| self.collect(share, left));
            answers.iter().flatten().try_for_each(|turns| take(turns))?;
            watcher.report()?;
        }
        ControlFlow::Continue(())
    }

    fn collect(&self, nodes: &[Node<Halves>], left: usize) -> Vec<Vec<FaceTurn>> {
        let (mut answers, go_on) = (Vec::new(), &mut |_| Next::Continue);
        let watcher = Watcher::new(go_on);
        _ = self.walk(&mut Walker::new(self.tables, &watcher), (nodes, left), &mut |turns| {
            answers.push(turns.to_vec());
            if answers.len() < self.wanted {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        answers
    }

    /// The turns that lead to `end`, if they are an answer, and a new one.
    fn answer(&self, end: &Node<Halves>) -> Option<Vec<FaceTurn>> {
        let turns = self.tables.turns.of_path(end.path, self.length);
        let earlier = &self.starts[..end.start.into()];
        let is_new = !earlier.iter().any(|start| self.solves(start, &turns));
        // Labels cannot say that centres count only in a cube that is held in another way.
        let is_right = self.tables.has_one_goal() || self.meets_goal(&turns);
        let is_needless = self.has_shorter && self.ends_needlessly(&turns);
        (is_new && is_right && !is_needless).then_some(turns)
    }

    fn solves(&self, start: &Node<Halves>, turns: &[FaceTurn]) -> bool {
        let mut position = start.position;
        dispatch!(level(), simd => for &turn in turns {
            position = self.tables.turned(simd, &position, turn);
        });
        self.tables.is_goal(&position)
    }

    fn meets_goal(&self, turns: &[FaceTurn]) -> bool {
        let mut done = Permutation::identity(self.tables.turns.moves.cube());
        for turn in turns {
            done *= &self.tables.turns.permutations[turn.index()];
        }
        self.goal.is_met_by(&done)
    }

    /// Whether the goal is met without the parallel turns at the end, or without one of them.
    fn ends_needlessly(&self, turns: &[FaceTurn]) -> bool {
        let is_parallel = |a: &FaceTurn, b: &FaceTurn| {
            self.tables.turns.moves.axis(*a) == self.tables.turns.moves.axis(*b)
        };
        let Some(last) = turns.chunk_by(is_parallel).next_back() else { return false };
        let before = turns.len() - last.len();
        let without = |at: usize| [&turns[..at], &turns[at + 1..]].concat();
        self.meets_goal(&turns[..before])
            || last.len() > 1 && (before..turns.len()).any(|at| self.meets_goal(&without(at)))
    }
}
