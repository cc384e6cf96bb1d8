//! The states within some distance of the solved cube, and the search that leads to them.

use super::coordinates::{Position, Turn, Turns};
use super::store::{ShortPath, Store};
use crate::search::options::Metric;

/// A path of turns. None is longer than 14.
pub(super) type Path = smallvec::SmallVec<[Turn; 16]>;

/// For each state within a radius, the first of its shortest solutions in the order of the turns.
pub(super) struct Ball<S> {
    store: S,
    metric: Metric,
}

impl<S: Store> Ball<S> {
    /// Searches breadth first.
    pub(super) fn new(turns: &Turns, metric: Metric) -> Self {
        let (mut store, mut rim) = (S::new(), vec![(Position::SOLVED, ShortPath::default())]);
        store.claim(Position::SOLVED);
        store.set(Position::SOLVED, ShortPath::default());
        for left in (0..S::radius(metric)).rev() {
            let mut next = Vec::new();
            // One turn for the whole rim before the next, so that the first turn claims a state.
            for &turn in Turn::all_in(metric) {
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
    pub(super) fn solve(&self, turns: &Turns, start: Position) -> Path {
        let mut path = Path::new();
        let search = || (1..).find_map(|depth| self.enter(turns, start, depth, &mut path));
        let rest = self.store.get(start).or_else(search).expect("every state has a solution");
        path.extend(rest.turns());
        path
    }

    /// Extends `path` by exactly `depth` turns that end in the ball, and gives the way from there.
    fn enter(
        &self,
        turns: &Turns,
        position: Position,
        depth: usize,
        path: &mut Path,
    ) -> Option<ShortPath> {
        let last = path.last().map(|turn| turn.face_turn());
        for &turn in Turn::all_in(self.metric) {
            // A face turns twice in a row only to make a half turn of two clockwise quarters.
            let (face, quarters) = turn.face_turn();
            let is_half_turn =
                self.metric == Metric::QuarterTurns && last == Some((face, 1)) && quarters == 1;
            if last.is_some_and(|(last, _)| last == face) && !is_half_turn {
                continue;
            }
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

#[cfg(test)]
mod tests {
    use super::super::store::{LargeStore, SmallStore};
    use super::*;

    /// Solves every state, and counts the solutions of each length.
    fn states_by_distance(metric: Metric) -> Vec<usize> {
        let (turns, mut counts) = (Turns::new(), Vec::new());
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
