//! Two ways to keep a solution for some of the states.

use super::coordinates::{Position, STATES, Turn};
use crate::search::options::Metric;

/// Up to nine turns as the digits of a number. They count from 1, and the first is the lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct ShortPath(u32);

impl ShortPath {
    /// With `turn` before it.
    pub(super) const fn after(self, Turn(turn): Turn) -> Self {
        Self(self.0 * 10 + turn as u32 + 1)
    }

    pub(super) fn turns(mut self) -> impl Iterator<Item = Turn> {
        std::iter::from_fn(move || {
            let first = ((self.0 % 10) as u8).checked_sub(1)?;
            self.0 /= 10;
            Some(Turn(first))
        })
    }
}

pub(super) trait Store {
    /// The radius of the ball that is best kept this way.
    fn radius(metric: Metric) -> usize;

    fn new() -> Self;

    fn get(&self, position: Position) -> Option<ShortPath>;

    /// Says whether this is the first call for `position`. Then it must be given a path.
    fn claim(&mut self, position: Position) -> bool;

    fn set(&mut self, position: Position, path: ShortPath);
}

/// For a few thousand states. To touch the pages of a whole table would take longer than a search.
pub(super) struct SmallStore(foldhash::HashMap<u32, ShortPath>);

impl Store for SmallStore {
    fn radius(metric: Metric) -> usize {
        match metric {
            Metric::FaceTurns => 4,
            Metric::QuarterTurns => 5,
        }
    }

    fn new() -> Self {
        Self(foldhash::HashMap::with_capacity_and_hasher(3000, Default::default()))
    }

    #[inline]
    fn get(&self, position: Position) -> Option<ShortPath> {
        self.0.get(&(position.index() as u32)).copied()
    }

    fn claim(&mut self, position: Position) -> bool {
        self.get(position).is_none()
    }

    fn set(&mut self, position: Position, path: ShortPath) {
        self.0.insert(position.index() as u32, path);
    }
}

/// A place for every state. A search reads the bits, which stay in the cache, and then one path.
pub(super) struct LargeStore {
    claimed: Vec<u8>,
    paths: Vec<ShortPath>,
}

impl Store for LargeStore {
    fn radius(metric: Metric) -> usize {
        match metric {
            Metric::FaceTurns => 8,
            Metric::QuarterTurns => 9,
        }
    }

    fn new() -> Self {
        Self { claimed: vec![0; STATES / 8], paths: vec![ShortPath::default(); STATES] }
    }

    #[inline]
    fn get(&self, position: Position) -> Option<ShortPath> {
        let index = position.index();
        (self.claimed[index / 8] >> (index % 8) & 1 == 1).then(|| self.paths[index])
    }

    #[inline]
    fn claim(&mut self, position: Position) -> bool {
        let (byte, bit) = (&mut self.claimed[position.index() / 8], 1 << (position.index() % 8));
        let is_new = *byte & bit == 0;
        *byte |= bit;
        is_new
    }

    #[inline]
    fn set(&mut self, position: Position, path: ShortPath) {
        self.paths[position.index()] = path;
    }
}
