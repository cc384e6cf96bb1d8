//! The order in which solutions of one cube are tried.
//!
//! A solution is a path of phase one, a path of phase two, and an ending. Round `n` tries those
//! that spend `n` turns outside phase two. After it, every solution of up to `n` turns has been
//! tried, so a search that goes on long enough finds a shortest one, and knows it.

use std::ops::{ControlFlow, RangeInclusive};

use super::phase_one::{Orientation, PhaseOne};
use super::phase_two::PhaseTwo;
use super::starts::{Start, Starts, View};
use super::stickers::Shape;
use super::tables::Tables;
use crate::perm::Halves;
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::search::walk::{Node, Walker};
use crate::search::work::{SolveProgress, Watcher};

/// No solution is given before this round is over, so cubes this near get a shortest one.
const SHORTEST_UP_TO: usize = 8;

/// Longer paths of phase two cost more than they give, so each waits for the round of its length.
const USUAL_PHASE_TWO: usize = 12;

/// For each length of ending, the first round that tries it. Before that, making the starts takes
/// longer than walking from them.
const FIRST_ROUNDS: [usize; 4] = [0, 9, 10, 11];

/// Paths of phase one that phase two takes together, so that their look-ups overlap.
const PATHS_AT_ONCE: usize = 16;

/// A solution above the aim is given once the rounds have come so near to its length. Each further
/// round takes ten times as long.
const GIVE_UP_WITHIN: usize = 10;

/// How long a solution may be.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    /// A longer one is given only if the search for such a one takes too long.
    pub aim: usize,
    pub most: usize,
}

/// Phase one and its starts.
pub(super) struct Search<'a, 'w> {
    shape: &'a Shape,
    walker: Walker<'a, 'w, Tables<PhaseOne>>,
    /// By the length of their endings.
    starts: Vec<Vec<Starts>>,
    finisher: Finisher<'a, 'w>,
}

/// Phase two, and the best solution so far.
struct Finisher<'a, 'w> {
    phase: &'a PhaseTwo,
    walker: Walker<'a, 'w, Tables<PhaseTwo>>,
    watcher: &'a Watcher<'w>,
    views: Vec<View>,
    best: Option<Vec<FaceTurn>>,
    /// Only shorter solutions are of use.
    too_long: usize,
    aim: usize,
}

impl<'a, 'w> Search<'a, 'w> {
    pub(super) fn new(
        shape: &'a Shape,
        (one, two): (&'a Tables<PhaseOne>, &'a Tables<PhaseTwo>),
        views: Vec<View>,
        Lengths { aim, most }: Lengths,
        watcher: &'a Watcher<'w>,
    ) -> Self {
        let (phase, walker) = (&two.phase, Walker::new(two, watcher));
        let finisher =
            Finisher { phase, walker, watcher, views, best: None, too_long: most + 1, aim };
        Self { shape, walker: Walker::new(one, watcher), starts: Vec::new(), finisher }
    }

    /// The last solution that the watcher was told of.
    pub(super) fn run(mut self) -> Option<Vec<FaceTurn>> {
        let _ = self.rounds();
        self.finisher.watcher.progress.get().best.and(self.finisher.best)
    }

    fn rounds(&mut self) -> ControlFlow<()> {
        let watcher = self.finisher.watcher;
        for round in 0.. {
            self.try_all(round, 0..=round.max(USUAL_PHASE_TWO))?;
            if round > USUAL_PHASE_TWO {
                (0..round).try_for_each(|outside| self.try_all(outside, round..=round))?;
            }
            let at_least = self.finisher.too_long.min(round + 1);
            watcher.progress.set(SolveProgress { at_least, ..watcher.progress.get() });
            if at_least == self.finisher.too_long {
                break;
            }
            self.finisher.report()?;
        }
        self.finisher.report()
    }

    /// Tries the solutions with `outside` turns outside phase two, and one of `lengths` in it.
    fn try_all(&mut self, outside: usize, lengths: RangeInclusive<usize>) -> ControlFlow<()> {
        let endings = FIRST_ROUNDS.iter().filter(|&&first| first <= outside).count();
        for ending_length in 0..endings {
            if outside + lengths.start() >= self.finisher.too_long {
                break;
            }
            if self.starts.len() == ending_length {
                self.starts.push(Starts::all(self.shape, &self.finisher.views, ending_length));
            }
            let left = outside - ending_length;
            for Starts { allowed, starts, nodes } in &self.starts[ending_length] {
                (self.walker.allowed, self.finisher.walker.allowed) = (*allowed, *allowed);
                let (near, mut ends) = (self.walker.near(nodes, left), Vec::new());
                self.walker.walk(&near, left, &mut |end| {
                    if !end.path.hides_half_turn() {
                        ends.push(*end);
                    }
                    if ends.len() == PATHS_AT_ONCE {
                        self.finisher.finish(starts, &ends, outside, &lengths)?;
                        ends.clear();
                    }
                    ControlFlow::Continue(())
                })?;
                self.finisher.finish(starts, &ends, outside, &lengths)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl Finisher<'_, '_> {
    /// Looks for a better solution that goes through one of these `ends` of phase one.
    fn finish(
        &mut self,
        starts: &[Start],
        ends: &[Node<Orientation>],
        outside: usize,
        lengths: &RangeInclusive<usize>,
    ) -> ControlFlow<()> {
        let Some(room) = self.too_long.checked_sub(outside + 1) else {
            return ControlFlow::Continue(());
        };
        let (mut nodes, mut origins) =
            (Vec::with_capacity(2 * ends.len()), Vec::with_capacity(2 * ends.len()));
        for end in ends {
            let start = &starts[usize::from(end.start)];
            let turns = end.path.last().map_or(TurnSet::ALL, FaceTurn::other_faces);
            // A half turn more makes the first turn of the ending anticlockwise.
            let half_turn = start.ending.last().map(FaceTurn::half);
            for extra in [None].into_iter().chain(half_turn.map(Some)) {
                let position = self.phase.arrangement(extra, &start.arrangement, end.path);
                nodes.push(Node::new(position, turns, nodes.len()));
                origins.push((start, end.path, extra));
            }
        }
        if let Some(second) = self.shortest(&nodes, *lengths.start(), room.min(*lengths.end()))? {
            let (start, first, extra) = origins[usize::from(second.start)];
            let ending: Vec<_> = start.ending.backwards().collect();
            let backwards = ending.into_iter().rev().chain(extra);
            let backwards = backwards.chain(second.path.backwards()).chain(first.backwards());
            let solution = self.views[start.view].solution(backwards);
            self.too_long = solution.len();
            self.best = Some(solution);
            self.report()?;
        }
        ControlFlow::Continue(())
    }

    /// The first of the shortest paths of phase two from `nodes`, with `least` to `most` turns.
    fn shortest(
        &mut self,
        nodes: &[Node<Halves>],
        least: usize,
        most: usize,
    ) -> ControlFlow<(), Option<Node<Halves>>> {
        let near = self.walker.near(nodes, most);
        if near.is_empty() || least > most {
            return ControlFlow::Continue(None);
        }
        let mut found = if least < most { self.shortest(&near, least, most - 1)? } else { None };
        if found.is_none() {
            let flow = self.walker.walk(&near, most, &mut |end| {
                found = Some(*end);
                ControlFlow::Break(())
            });
            if found.is_none() {
                flow?;
            }
        }
        ControlFlow::Continue(found)
    }

    /// Tells the watcher of the best solution, if that is new and may be given.
    fn report(&self) -> ControlFlow<()> {
        let (progress, best) = (self.watcher.progress.get(), self.best.as_ref().map(Vec::len));
        let is_early = progress.at_least < self.too_long.min(SHORTEST_UP_TO + 1);
        let is_long = self.too_long > self.aim.max(progress.at_least + GIVE_UP_WITHIN);
        if best == progress.best || is_early || is_long {
            return ControlFlow::Continue(());
        }
        self.watcher.progress.set(SolveProgress { best, ..progress });
        self.watcher.report()
    }
}
