//! The states within some distance of the solved cube.

use super::coordinates::{Position, STATES, Turn, Turns};
use crate::search::options::Metric;

/// A path of turns. None is longer than 14.
pub(super) type Path = smallvec::SmallVec<[Turn; 16]>;

/// Four bits for each state: 0 outside the ball, else 1 + the first turn that leads nearer.
pub(super) struct Ball {
    marks: Vec<u8>,
    metric: Metric,
}

impl Ball {
    /// Of the small ball and of the large one.
    pub(super) const fn radii(metric: Metric) -> [usize; 2] {
        match metric {
            Metric::FaceTurns => [5, 9],
            Metric::QuarterTurns => [7, 11],
        }
    }

    /// Searches breadth first, and tells `count` how many states lie at each distance from 1 on.
    pub(super) fn new(
        turns: &Turns,
        metric: Metric,
        radius: usize,
        mut count: impl FnMut(usize),
    ) -> Self {
        let mut ball = Self { marks: vec![0; STATES.div_ceil(2)], metric };
        ball.claim(Position::SOLVED, Turn::ALL[0]);
        let mut rim = vec![Position::SOLVED];
        for distance in 1..=radius {
            let (mut next, mut found) = (Vec::new(), 0);
            // One turn for the whole rim before the next, so that the first turn claims a state.
            for &turn in Turn::all_in(metric) {
                for positions in rim.chunks(64) {
                    // Whether a state is new is a coin toss, so each is written, and kept by counting.
                    let (mut fresh, mut kept) = ([Position::SOLVED; 64], 0);
                    for &position in positions {
                        let farther = turns.apply(position, turn.inverse());
                        fresh[kept % 64] = farther;
                        kept += usize::from(ball.claim(farther, turn));
                    }
                    found += kept;
                    if distance < radius {
                        next.extend_from_slice(&fresh[..kept]);
                    }
                }
            }
            count(found);
            rim = next;
        }
        ball
    }

    #[inline]
    fn mark(&self, position: Position) -> u8 {
        self.marks[position.index() / 2] >> (position.index() % 2 * 4) & 15
    }

    /// Marks a state with `turn`, unless it has a mark. Says whether it was new.
    #[inline]
    fn claim(&mut self, position: Position, Turn(turn): Turn) -> bool {
        let is_new = self.mark(position) == 0;
        let mark = (turn + 1) * u8::from(is_new);
        self.marks[position.index() / 2] |= mark << (position.index() % 2 * 4);
        is_new
    }

    /// The first of the shortest solutions in the order of the turns, whatever the radius.
    pub(super) fn solve(&self, turns: &Turns, start: Position) -> Path {
        let mut path = Path::new();
        let entry = (0..).find_map(|depth| self.enter(turns, start, depth, &mut path));
        let mut position = entry.expect("every position has a solution");
        while position != Position::SOLVED {
            let turn = Turn(self.mark(position) - 1);
            path.push(turn);
            position = turns.apply(position, turn);
        }
        path
    }

    /// Extends `path` by exactly `depth` turns that end in the ball, if there are any.
    fn enter(
        &self,
        turns: &Turns,
        position: Position,
        depth: usize,
        path: &mut Path,
    ) -> Option<Position> {
        if depth == 0 {
            return (self.mark(position) != 0).then_some(position);
        }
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
            if depth == 1 && self.mark(next) == 0 {
                continue;
            }
            path.push(turn);
            if let Some(entry) = self.enter(turns, next, depth - 1, path) {
                return Some(entry);
            }
            path.pop();
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn states_by_distance(metric: Metric) -> Vec<usize> {
        let (turns, mut counts) = (Turns::new(), vec![1]);
        Ball::new(&turns, metric, 15, |count| counts.extend((count > 0).then_some(count)));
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

    #[test]
    fn the_radius_does_not_change_the_solution() {
        let turns = Turns::new();
        for metric in [Metric::FaceTurns, Metric::QuarterTurns] {
            let [near, far] =
                Ball::radii(metric).map(|radius| Ball::new(&turns, metric, radius, |_| {}));
            let whole = Ball::new(&turns, metric, 14, |_| {});
            let mut position = Position::SOLVED;
            for step in 0..300usize {
                position = turns.apply(position, Turn::ALL[(step * step / 7 + step / 3) % 9]);
                assert_eq!(near.solve(&turns, position), whole.solve(&turns, position));
                assert_eq!(far.solve(&turns, position), whole.solve(&turns, position));
            }
        }
    }
}
