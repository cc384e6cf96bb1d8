//! The positions of a phase that lie within some distance of its goal, and when more of them are
//! stored.

use std::sync::OnceLock;

use super::phase::Phase;
use crate::perm::{Simd, dispatch, level};
use crate::search::face_turns::{FaceTurn, Path, TurnSet};
use crate::search::walk::{Ball, Filter, Puzzle, Slots};
use crate::search::work::LostWork;

/// The size of a filter, for each turn from a position of the filter before it. That is about 20
/// bits for each position, with which it is wrong once in 200 times.
const BITS_FOR_TURN: usize = 12;

/// The outermost filter is most of the memory, so it may be wrong more often.
const OUTERMOST_BITS_FOR_TURN: usize = 7;

/// Positions whose neighbours are stored together.
const AT_ONCE: usize = 64;

/// Searches breadth first, with one position for each class of symmetric ones.
fn ball<P: Phase>(phase: &P, radius: usize) -> Ball {
    let mut classes = vec![dispatch!(level(), simd => phase.key(simd, &phase.goal()))];
    let (mut keys, mut neighbours, mut slots) = (Vec::new(), Vec::new(), Slots::new());
    let mut goal = Filter::new(0);
    goal.insert(&classes, &mut slots);
    let ball = Ball::new(goal, radius);
    for distance in 1..=radius {
        let bits = if distance < radius { BITS_FOR_TURN } else { OUTERMOST_BITS_FOR_TURN };
        let mut filter = Filter::new((bits * classes.len() * P::TURNS.len()) as u64);
        // Each class is the neighbour of another, except the goal while it is alone.
        if distance == 1 {
            filter.insert(&classes, &mut slots);
        }
        for batch in classes.chunks(AT_ONCE) {
            keys.clear();
            dispatch!(level(), simd => {
                add_neighbours(simd, phase, batch, &mut keys, &mut neighbours);
                filter.insert(&keys, &mut slots);
            });
            if distance == radius {
                neighbours.clear();
            }
        }
        ball.grow(filter);
        if distance < radius {
            // Sorting is quicker than a hash set, which would wait for memory at each key.
            neighbours.append(&mut classes);
            neighbours.sort_unstable();
            neighbours.dedup();
            std::mem::swap(&mut classes, &mut neighbours);
        }
    }
    ball
}

/// For each neighbour of a position of `batch`, adds to `keys` all under which a search may look
/// for it, and the least of them to `classes`.
#[inline(always)]
fn add_neighbours<S: Simd, P: Phase>(
    simd: S,
    phase: &P,
    batch: &[u64],
    keys: &mut Vec<u64>,
    classes: &mut Vec<u64>,
) {
    for &key in batch {
        let position = phase.unpack(key);
        for turn in P::TURNS {
            let neighbour = phase.turned(simd, &position, turn);
            let (mut symmetries, mut least) = (phase.best_symmetries(&neighbour), u64::MAX);
            while symmetries != 0 {
                let key = phase.key_through(simd, &neighbour, symmetries.trailing_zeros() as usize);
                keys.push(key);
                least = least.min(key);
                symmetries &= symmetries - 1;
            }
            classes.push(least);
        }
    }
}

/// Positions outside the small and the middle ball that take about as long as building the next.
const BUILD_AFTER: [usize; 2] = [6_000_000, 60_000_000];

/// A phase, and those of its balls that have been built.
pub(super) struct Tables<P: Phase> {
    pub phase: P,
    goal: P::Position,
    /// One for each of [`Phase::RADII`].
    balls: [OnceLock<Ball>; 3],
    lost: LostWork,
}

impl<P: Phase> Tables<P> {
    pub(super) fn new(phase: P) -> Self {
        Self { goal: phase.goal(), phase, balls: Default::default(), lost: LostWork::default() }
    }

    fn build(&self, size: usize) -> &Ball {
        self.balls[size].get_or_init(|| ball(&self.phase, P::RADII[size]))
    }

    pub(super) fn build_large(&self) {
        self.build(2);
    }

    fn has_large(&self) -> bool {
        self.balls[2].get().is_some()
    }

    /// Whether `cubes` that lose so many positions `each` would have the large ball built.
    pub(super) fn will_need_large(&self, cubes: usize, each: usize) -> bool {
        !self.has_large() && self.lost.foresee(cubes, each).contains(&BUILD_AFTER[1])
    }
}

impl<P: Phase> Puzzle for Tables<P> {
    type Position = P::Position;

    #[inline(always)]
    fn turns(&self) -> TurnSet {
        P::TURNS
    }

    #[inline(always)]
    fn last_turns(&self) -> TurnSet {
        P::LAST_TURNS
    }

    #[inline(always)]
    fn extended(&self, path: Path, turn: FaceTurn) -> (Path, TurnSet) {
        (path.then(turn), turn.followers())
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, simd: S, position: &P::Position, turn: FaceTurn) -> P::Position {
        self.phase.turned(simd, position, turn)
    }

    #[inline]
    fn is_goal(&self, position: &P::Position) -> bool {
        *position == self.goal
    }

    #[inline(always)]
    fn key<S: Simd>(&self, simd: S, position: &P::Position) -> u64 {
        self.phase.key(simd, position)
    }

    /// The smallest is built if none is ready.
    fn ball(&self) -> &Ball {
        self.balls.iter().rev().find_map(OnceLock::get).unwrap_or_else(|| self.build(0))
    }

    /// Counts `positions` that a larger ball would have saved, and builds it once as much time has
    /// been lost as that takes. Other threads go on with the ball that they have.
    fn count_outside(&self, positions: usize) {
        if !self.has_large() {
            let counted = self.lost.add(positions);
            if let Some(smaller) = BUILD_AFTER.iter().position(|limit| counted.contains(limit)) {
                self.build(smaller + 1);
            }
        }
    }
}
