//! The states within some distance of the solved cube.

use super::Metric;
use super::coordinates::{Position, STATES, Turn, Turns};

/// A path of turns. None is longer than 14.
pub(super) type Path = smallvec::SmallVec<[Turn; 16]>;

/// Two bits for each state: 0 outside the ball, else 1 + its distance mod 3. That tells a nearer
/// neighbour from the others, and fits all states in 0.9 MB.
pub(super) struct Ball {
    marks: Vec<u8>,
    metric: Metric,
    turns: &'static Turns,
}

const fn mark_for(distance: usize) -> u8 {
    1 + (distance % 3) as u8
}

impl Ball {
    /// Searches breadth first, and tells `count` how many states lie at each distance from 1 on.
    pub(super) fn new(metric: Metric, radius: usize, mut count: impl FnMut(usize)) -> Self {
        let mut ball = Self { marks: vec![0; STATES.div_ceil(4)], metric, turns: Turns::get() };
        ball.claim(Position::SOLVED, mark_for(0));
        let mut rim = vec![Position::SOLVED];
        for distance in 1..=radius {
            let (mut next, mut found) = (Vec::new(), 0);
            for &position in &rim {
                // Whether a neighbour is new is a coin toss, so each is written, and kept by counting.
                let (mut fresh, mut kept) = ([position; 16], 0);
                for &turn in metric.turns() {
                    fresh[kept % 16] = ball.turns.apply(position, turn);
                    kept += usize::from(ball.claim(fresh[kept % 16], mark_for(distance)));
                }
                found += kept;
                if distance < radius {
                    next.extend_from_slice(&fresh[..kept]);
                }
            }
            count(found);
            rim = next;
        }
        ball
    }

    #[inline]
    fn mark(&self, position: Position) -> u8 {
        self.marks[position.index() / 4] >> (position.index() % 4 * 2) & 3
    }

    /// Marks a state, unless it has a mark. Says whether it was new.
    #[inline]
    fn claim(&mut self, position: Position, mark: u8) -> bool {
        let is_new = self.mark(position) == 0;
        self.marks[position.index() / 4] |= (mark * u8::from(is_new)) << (position.index() % 4 * 2);
        is_new
    }

    /// The first of the shortest solutions in the order of the turns, whatever the radius.
    pub(super) fn solve(&self, start: Position) -> Path {
        let mut path = Path::new();
        let entry = (0..).find_map(|depth| self.enter(start, depth, &mut path));
        let mut position = entry.expect("every position has a solution");
        let mut mark = self.mark(position);
        while position != Position::SOLVED {
            mark = if mark == 1 { 3 } else { mark - 1 };
            let turns = self.metric.turns();
            let is_nearer = |&turn: &Turn| self.mark(self.turns.apply(position, turn)) == mark;
            // All neighbours are looked up at once, rather than one after each mispredicted branch.
            let nearer =
                turns.iter().rfold(0u32, |bits, turn| bits << 1 | u32::from(is_nearer(turn)));
            let turn = turns[nearer.trailing_zeros() as usize];
            path.push(turn);
            position = self.turns.apply(position, turn);
        }
        path
    }

    /// Extends `path` by exactly `depth` turns that end in the ball, if there are any.
    fn enter(&self, position: Position, depth: usize, path: &mut Path) -> Option<Position> {
        if depth == 0 {
            return (self.mark(position) != 0).then_some(position);
        }
        let last = path.last().map(|turn| turn.face_turn());
        for &turn in self.metric.turns() {
            // A face turns twice in a row only to make a half turn of two clockwise quarters.
            let (face, quarters) = turn.face_turn();
            let is_half_turn =
                self.metric == Metric::QuarterTurns && last == Some((face, 1)) && quarters == 1;
            if last.is_some_and(|(last, _)| last == face) && !is_half_turn {
                continue;
            }
            let next = self.turns.apply(position, turn);
            if depth == 1 && self.mark(next) == 0 {
                continue;
            }
            path.push(turn);
            if let Some(entry) = self.enter(next, depth - 1, path) {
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
        let mut counts = vec![1];
        Ball::new(metric, 15, |count| counts.extend((count > 0).then_some(count)));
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
        for metric in [Metric::FaceTurns, Metric::QuarterTurns] {
            let [near, far] = metric.radii().map(|radius| Ball::new(metric, radius, |_| {}));
            let whole = Ball::new(metric, 14, |_| {});
            let mut position = Position::SOLVED;
            for step in 0..300usize {
                position = whole.turns.apply(position, Turn::ALL[(step * step / 7 + step / 3) % 9]);
                assert_eq!(near.solve(position), whole.solve(position));
                assert_eq!(far.solve(position), whole.solve(position));
            }
        }
    }
}
