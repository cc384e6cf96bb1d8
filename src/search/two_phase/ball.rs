//! The positions of a phase that lie within some distance of its goal.

use std::sync::OnceLock;

use hashbrown::HashSet;

use super::filter::Filter;
use super::phase::Phase;
use crate::perm::{Simd, dispatch, level};

/// Filters are wrong about once in 400 times with this many bits for each key.
const BITS_FOR_KEY: usize = 24;

/// The outermost filter is most of the memory, and its keys are not counted before it is made. It
/// gets this many bits for each turn from the rim, which is about 12 for each key.
const BITS_FOR_TURN: usize = 8;

/// For each distance up to a radius, a filter of the positions that are no farther from the goal.
pub(super) struct Ball(Vec<Filter>);

impl Ball {
    /// Searches breadth first, with one position for each class of symmetric ones.
    fn new<P: Phase>(phase: &P, radius: usize) -> Self {
        dispatch!(level(), simd => {
            let goal = phase.key(simd, &phase.goal());
            let mut classes = HashSet::with_hasher(foldhash::fast::FixedState::default());
            classes.insert(goal);
            let (mut rim, mut keys, mut filters) = (vec![goal], vec![goal], Vec::new());
            loop {
                let mut filter = Filter::new(BITS_FOR_KEY * keys.len());
                filter.insert(&keys);
                filters.push(filter);
                if filters.len() == radius {
                    break;
                }
                classes.reserve(rim.len() * P::TURNS.count() * 2 / 3);
                for key in std::mem::take(&mut rim) {
                    let position = phase.unpack(key);
                    for turn in P::TURNS {
                        let known = keys.len();
                        let least = push_keys(simd, phase, &phase.turned(simd, &position, turn), &mut keys);
                        if classes.insert(least) { rim.push(least) } else { keys.truncate(known) }
                    }
                }
            }
            drop(classes);

            // Nothing is searched from the last distance, so its positions may come twice.
            let mut outermost = Filter::new(BITS_FOR_TURN * rim.len() * P::TURNS.count());
            outermost.insert(&keys);
            for batch in rim.chunks(64) {
                keys.clear();
                for &key in batch {
                    let position = phase.unpack(key);
                    for turn in P::TURNS {
                        push_keys(simd, phase, &phase.turned(simd, &position, turn), &mut keys);
                    }
                }
                outermost.insert(&keys);
            }
            filters.push(outermost);
            Self(filters)
        })
    }

    pub(super) fn radius(&self) -> usize {
        self.0.len() - 1
    }

    /// The positions at most `distance` from the goal; `None` beyond the radius.
    #[inline(always)]
    pub(super) fn within(&self, distance: usize) -> Option<&Filter> {
        self.0.get(distance)
    }
}

/// Adds every key under which a search may look for the class of `position`, and returns the least.
#[inline(always)]
fn push_keys<S: Simd, P: Phase>(
    simd: S,
    phase: &P,
    position: &P::Position,
    keys: &mut Vec<u64>,
) -> u64 {
    let (mut symmetries, mut least) = (phase.best_symmetries(position), u64::MAX);
    while symmetries != 0 {
        let key = phase.key_through(simd, position, symmetries.trailing_zeros() as usize);
        keys.push(key);
        least = least.min(key);
        symmetries &= symmetries - 1;
    }
    least
}

/// Which of [`Phase::RADII`] a ball has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Middle,
    Large,
}

/// A phase, and those of its balls that have been built.
pub(super) struct Tables<P> {
    pub phase: P,
    balls: [OnceLock<Ball>; 3],
}

impl<P: Phase> Tables<P> {
    pub(super) fn new(phase: P) -> Self {
        Self { phase, balls: Default::default() }
    }

    /// The ball of this size, which is built if need be.
    pub(super) fn ball(&self, size: Size) -> &Ball {
        self.balls[size as usize].get_or_init(|| Ball::new(&self.phase, P::RADII[size as usize]))
    }

    /// The largest size that is ready, or else the smallest.
    pub(super) fn best_size(&self) -> Size {
        let is_ready = |&size: &Size| self.balls[size as usize].get().is_some();
        [Size::Large, Size::Middle].into_iter().find(is_ready).unwrap_or(Size::Small)
    }
}
