//! Random scrambles.

use std::array;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::options::SolveOptions;
use super::solver::{Solver, until_first_solution};
use crate::state::PlacedPiece;
use crate::{Cube, Face, Sequence};

/// An endless list of scrambles, which its seed fixes on every machine.
///
/// A 2×2×2 or 3×3×3 is brought to a state that is chosen uniformly from those at least 4 or 2 moves
/// from solved. A larger cube of N layers gets 20·(N − 2) random moves. Competitions must use the
/// official program of the World Cube Association.
///
/// ```
/// use cubeorder::{Cube, Scrambler, Solver};
///
/// let (scrambler, solver) = (Scrambler::new(Cube::POCKET, 7), Solver::new());
/// assert_eq!(scrambler.scramble(0, &solver), scrambler.scramble(0, &solver));
/// assert_ne!(scrambler.scramble(0, &solver), scrambler.scramble(1, &solver));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scrambler {
    cube: Cube,
    seed: u64,
}

impl Scrambler {
    /// The list that `seed` gives for `cube`.
    pub const fn new(cube: Cube, seed: u64) -> Self {
        Self { cube, seed }
    }

    /// The scramble at `index` of the list. It does not depend on those before it.
    pub fn scramble(&self, index: u64, solver: &Solver) -> Sequence {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(self.seed));
        dice.0.set_stream(index);
        let fewest_moves = match self.cube {
            Cube::POCKET => 4,
            Cube::STANDARD => 2,
            _ => return random_moves(self.cube, &mut dice),
        };
        loop {
            let pieces = random_state(self.cube, &mut dice);
            // A state and its inverse are equally likely, so a solution is as good as a scramble.
            let mut length = None;
            let solution =
                solver.solve_pieces(pieces, None, SolveOptions::default(), &mut |progress| {
                    length = progress.best;
                    until_first_solution(progress)
                });
            if let Some(solution) = solution.filter(|_| length >= Some(fewest_moves)) {
                return solution;
            }
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    /// A number below `sides`. The bias of the remainder is less than one part in 10¹⁷.
    fn roll(&mut self, sides: usize) -> usize {
        (self.0.next_u64() % sides as u64) as usize
    }

    /// Shuffles the first `moving` pieces, and twists them so that the twists add up to nothing.
    /// Also says whether the shuffle is odd.
    fn pieces<const N: usize>(&mut self, moving: usize, sides: u8) -> ([PlacedPiece; N], bool) {
        let mut pieces = array::from_fn(|piece| PlacedPiece { piece: piece as u8, twist: 0 });
        let (mut is_odd, mut total) = (false, 0);
        for place in (1..moving).rev() {
            let other = self.roll(place + 1);
            pieces.swap(place, other);
            is_odd ^= place != other;
            pieces[place].twist = self.roll(sides.into()) as u8;
            total += pieces[place].twist;
        }
        pieces[0].twist = (sides - total % sides) % sides;
        (pieces, is_odd)
    }
}

/// The corners and edges of a solvable cube. The last corner of a 2×2×2 stays at home.
fn random_state(cube: Cube, dice: &mut Dice) -> ([PlacedPiece; 8], Option<[PlacedPiece; 12]>) {
    if cube == Cube::POCKET {
        return (dice.pieces(7, 3).0, None);
    }
    let (corners, has_odd_corners) = dice.pieces(8, 3);
    let (mut edges, has_odd_edges) = dice.pieces(12, 2);
    if has_odd_corners != has_odd_edges {
        edges.swap(0, 1);
    }
    (corners, Some(edges))
}

/// Turns of outer blocks, of which none cancels or merges with another.
fn random_moves(cube: Cube, dice: &mut Dice) -> Sequence {
    let size = cube.size();
    let mut moves = Vec::new();
    // The cuts that have turned since the axis last changed, each counted from the axis's head.
    let mut turned: Vec<(Face, usize)> = Vec::new();
    while moves.len() < 20 * (size - 2) {
        let (head, cut) = (Face::ALL[dice.roll(3)], 1 + dice.roll(size - 1));
        turned.retain(|&(earlier, _)| earlier == head);
        if turned.contains(&(head, cut)) {
            continue;
        }
        turned.push((head, cut));
        let (face, layers) =
            if 2 * cut <= size { (head, cut) } else { (head.opposite(), size - cut) };
        let amount = ["", "2", "'"][dice.roll(3)];
        moves.push(match layers {
            1 => format!("{face}{amount}"),
            2 => format!("{face}w{amount}"),
            _ => format!("{layers}{face}w{amount}"),
        });
    }
    moves.join(" ").parse().expect("these moves are standard notation")
}
