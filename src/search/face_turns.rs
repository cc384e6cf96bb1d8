//! Face turns, as the searches hand them to the notation and to the cube model.

use crate::notation::{Amount, Move, Style};
use crate::{Cube, Evaluator, Face, Permutation, Sequence};

/// So many clockwise quarter turns of one face.
pub(super) type FaceTurn = (Face, u8);

/// The sequence of these turns, without those that turn by nothing.
pub(super) fn sequence_of(turns: impl IntoIterator<Item = FaceTurn>) -> Sequence {
    let turns = turns.into_iter().filter(|&(_, quarters)| quarters != 0);
    Sequence::of_moves(
        turns.map(|(face, n)| Move::new(Style::Capital, face, Amount::of_quarters(n))),
    )
}

/// What each of these lists of turns does to `cube`.
pub(super) fn permutations_of<T: IntoIterator<Item = FaceTurn>>(
    cube: Cube,
    lists: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Permutation> {
    let mut evaluator = Evaluator::new(cube);
    let evaluate =
        move |turns| evaluator.permutation(&sequence_of(turns)).expect("every cube has faces");
    lists.into_iter().map(evaluate)
}
