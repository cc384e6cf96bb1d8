//! Whether some moves can solve a stage at all, which a search alone would never find out.
//!
//! A stabiliser chain brings the pieces that must be solved to their places. What is left to do is
//! to orient the others without moving those, and the ways to do so are few enough to list.

use std::sync::OnceLock;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::labels;
use super::turns::Turns;
use crate::perm::{Halves, Pair, StabiliserChain, dispatch, level, row};
use crate::verify::{Stage, pieces};

/// More ways to orient are not listed, and are all taken to be possible.
const MOST_ORIENTATIONS: usize = 20_000;

pub(super) struct Reach {
    stage: Stage,
    /// What may be left over, each with the test that is made when it is first needed.
    ends: Vec<(Pair, OnceLock<EndTest>)>,
}

struct EndTest {
    /// Its first points are the places of the solved pieces.
    chain: StabiliserChain,
    goal: Halves,
    /// What the moves can make of the goal while those places are kept.
    orientations: Option<HashSet<Halves, FixedState>>,
}

impl Reach {
    pub(super) fn new(stage: Stage, ends: Vec<Pair>) -> Self {
        Self { stage, ends: ends.into_iter().map(|end| (end, OnceLock::new())).collect() }
    }

    /// Whether asking is now quick.
    pub(super) fn is_ready(&self) -> bool {
        self.ends[0].1.get().is_some()
    }

    /// Whether `turns` may be able to solve the stage from one of the `starts`.
    pub(super) fn is_possible(&self, turns: &Turns, starts: &[Pair]) -> bool {
        self.ends.iter().any(|(end, test)| {
            let test = test.get_or_init(|| EndTest::new(turns, self.stage, end));
            starts.iter().any(|start| test.can_undo(&row::product(&end.inverse(), start)))
        })
    }
}

impl EndTest {
    fn new(turns: &Turns, stage: Stage, end: &Pair) -> Self {
        let solved = pieces(stage.cube()).filter(|&piece| stage.solves(piece));
        let places = solved.map(|piece| 1 << row::image(&[*end], labels::point(piece))).sum();
        let generators = turns.moves.turns().map(|turn| &turns.permutations[turn.index()]);
        let chain = StabiliserChain::with_first_points(places, generators.map(labels::pair_of));
        let goal = labels::after(&labels::solved(stage), end);
        Self { orientations: orbit(goal, &chain), chain, goal }
    }

    fn can_undo(&self, scramble: &Pair) -> bool {
        self.chain.restore_first_points(scramble).is_some_and(|rest| {
            let position = labels::after(&self.goal, &rest);
            self.orientations.as_ref().is_none_or(|possible| possible.contains(&position))
        })
    }
}

fn orbit(goal: Halves, chain: &StabiliserChain) -> Option<HashSet<Halves, FixedState>> {
    let generators: Vec<_> = chain.keeping_first_points().map(labels::twisting).collect();
    let (mut orbit, mut untried) = (HashSet::from_iter([goal]), vec![goal]);
    while let Some(position) = untried.pop() {
        for generator in &generators {
            let next = dispatch!(level(), simd => generator.apply(simd, &position));
            if orbit.insert(next) {
                untried.push(next);
            }
        }
        if orbit.len() > MOST_ORIENTATIONS {
            return None;
        }
    }
    Some(orbit)
}
