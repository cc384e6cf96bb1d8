//! The states within some distance of the solved cube, and the search that leads to them.

use super::coordinates::{Position, STATES, TurnTable, turns_in};
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::search::options::Metric;

/// The turns of a solution. None is longer than 14.
pub(super) type Solution = smallvec::SmallVec<[FaceTurn; 16]>;

/// For each state within a radius, the first of its shortest solutions in the order of the turns.
pub(super) struct Ball<S> {
    store: S,
    metric: Metric,
}

impl<S: Store> Ball<S> {
    /// Searches breadth first.
    pub(super) fn new(turns: &TurnTable, metric: Metric) -> Self {
        let (mut store, mut rim) = (S::new(), vec![(Position::SOLVED, ShortPath::default())]);
        store.claim(Position::SOLVED);
        store.set(Position::SOLVED, ShortPath::default());
        for left in (0..S::radius(metric)).rev() {
            let mut next = Vec::new();
            // One turn for the whole rim before the next, so that the first turn claims a state.
            for turn in turns_in(metric) {
                for batch in rim.chunks(64) {
                    // To avoid a branch, each state is written, and only a new one is counted.
                    let (mut fresh, mut kept) = ([batch[0]; 64], 0);
                    for &(position, path) in batch {
                        let farther = turns.apply(position, turn.inverse());
                        fresh[kept % 64] = (farther, path.after(turn));
                        kept += usize::from(store.claim(farther));
                    }
                    fresh[..kept].iter().for_each(|&(position, path)| store.set(position, path));
                    if left > 0 {
                        next.extend_from_slice(&fresh[..kept]);
                    }
                }
            }
            rim = next;
        }
        Self { store, metric }
    }

    /// The first of the shortest solutions in the order of the turns, whatever the radius.
    pub(super) fn solve(&self, turns: &TurnTable, start: Position) -> Solution {
        let mut path = Solution::new();
        let search = || (1..).find_map(|depth| self.enter(turns, start, depth, &mut path));
        let rest = self.store.get(start).or_else(search).expect("every state has a solution");
        path.extend(rest.turns());
        path
    }

    /// About how many positions are tried on the way to a solution of this `length`.
    pub(super) fn work_for(&self, length: usize) -> usize {
        let followers: usize = match self.metric {
            Metric::FaceTurns => 6,
            Metric::QuarterTurns => 5,
        };
        followers.pow(length.saturating_sub(S::radius(self.metric)) as u32)
    }

    /// Extends `path` by exactly `depth` turns that end in the ball, and gives the way from there.
    fn enter(
        &self,
        turns: &TurnTable,
        position: Position,
        depth: usize,
        path: &mut Solution,
    ) -> Option<ShortPath> {
        let allowed = match path.last() {
            None => TurnSet::ALL,
            // A face turns twice in a row only to make a half turn of two clockwise quarters.
            Some(&last) if self.metric == Metric::QuarterTurns && last.quarters() == 1 => {
                last.other_faces().with(last)
            }
            Some(last) => last.other_faces(),
        };
        for turn in allowed.and(turns_in(self.metric)) {
            let next = turns.apply(position, turn);
            if depth > 1 {
                path.push(turn);
                match self.enter(turns, next, depth - 1, path) {
                    None => path.pop(),
                    rest => return rest,
                };
            } else if let Some(rest) = self.store.get(next) {
                path.push(turn);
                return Some(rest);
            }
        }
        None
    }
}

/// Up to nine turns as the digits of a number. They count from 1, and the first is the lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct ShortPath(u32);

impl ShortPath {
    /// With `turn` before it.
    pub(super) const fn after(self, FaceTurn(turn): FaceTurn) -> Self {
        Self(self.0 * 10 + turn as u32 + 1)
    }

    pub(super) fn turns(mut self) -> impl Iterator<Item = FaceTurn> {
        std::iter::from_fn(move || {
            let first = ((self.0 % 10) as u8).checked_sub(1)?;
            self.0 /= 10;
            Some(FaceTurn(first))
        })
    }
}

/// A way to keep a solution for some of the states.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Solves every state, and counts the solutions of each length.
    fn states_by_distance(metric: Metric) -> Vec<usize> {
        let (turns, mut counts) = (TurnTable::new(), Vec::new());
        let small = Ball::<SmallStore>::new(&turns, metric);
        let large = Ball::<LargeStore>::new(&turns, metric);
        for position in Position::all() {
            let path = large.solve(&turns, position);
            let end = path.iter().fold(position, |position, &turn| turns.apply(position, turn));
            assert_eq!(end, Position::SOLVED);
            if position.index() % 10_007 == 0 {
                assert_eq!(small.solve(&turns, position), path);
            }
            counts.resize(counts.len().max(path.len() + 1), 0);
            counts[path.len()] += 1;
        }
        counts
    }

    #[test]
    fn face_turn_distances_are_those_of_oeis_a079761() {
        let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
        assert_eq!(states_by_distance(Metric::FaceTurns), published);
    }

    #[test]
    fn quarter_turn_distances_are_those_of_oeis_a079762() {
        let published = [
            1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280,
            276,
        ];
        assert_eq!(states_by_distance(Metric::QuarterTurns), published);
    }
}
