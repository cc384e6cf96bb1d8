//! The 18 face turns, sets and paths of them, and their way to the notation and the cube model.

use crate::notation::{Amount, Move, Style};
use crate::{Cube, Evaluator, Face, Permutation, Sequence};

pub(super) const TURNS: usize = 18;

/// U, U2, U', R, R2, R' and so on, in the order of [`Face::ALL`].
///
/// A [`MoveSet`](super::MoveSet) numbers its own moves in the same way, three turns for each, and
/// then knows their faces and followers itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct FaceTurn(pub u8);

impl FaceTurn {
    /// So many clockwise `quarters` of `face`, unless they come to nothing.
    pub(super) fn new(face: Face, quarters: u8) -> Option<Self> {
        Some(Self(3 * face as u8 + (quarters % 4).checked_sub(1)?))
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    /// Clockwise, from 1 to 3.
    pub(super) const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    pub(super) const fn inverse(self) -> Self {
        Self(self.0 + 2 - self.0 % 3 * 2)
    }

    /// This turn and another of the `same` face as one, unless they come to nothing.
    pub(super) fn merged(self, same: Self) -> Option<Self> {
        Some(Self(self.0 / 3 * 3 + ((self.quarters() + same.quarters()) % 4).checked_sub(1)?))
    }

    /// The half turn of the same face.
    pub(super) const fn half(self) -> Self {
        Self(self.0 / 3 * 3 + 1)
    }

    /// The turns of all other faces.
    #[inline]
    pub(super) const fn other_faces(self) -> TurnSet {
        TurnSet(TurnSet::ALL.0 & !(7 << (self.0 / 3 * 3)))
    }

    /// The turns that are worth trying next. Opposite faces commute, so U may not follow D.
    #[inline]
    pub(super) const fn followers(self) -> TurnSet {
        TurnSet(self.other_faces().0 & !(7 << (self.0 / 3 * 3) >> 9))
    }
}

/// One bit for each turn, so one octal digit for each face. It iterates in the order of the turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TurnSet(u64);

impl TurnSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0o777_777);
    /// Any turn of U and D, and half turns of the sides: those that keep a cube oriented.
    pub(super) const ORIENTED: Self = Self(0o227_227);
    /// The others: quarter turns of R, F, L and B.
    pub(super) const SIDE_QUARTERS: Self = Self(0o550_550);
    /// R, F, L and B.
    pub(super) const SIDES_CLOCKWISE: Self = Self(0o110_110);
    /// Any turn of U, R and F.
    pub(super) const URF: Self = Self(0o000_777);
    /// Their quarter turns.
    pub(super) const URF_QUARTERS: Self = Self(0o000_555);

    /// The turns of all faces but one that is `unturned`.
    pub(super) fn all_but(unturned: Option<Face>) -> Self {
        unturned.map_or(Self::ALL, |face| FaceTurn(3 * face as u8).other_faces())
    }

    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) const fn with(self, turn: FaceTurn) -> Self {
        Self(self.0 | 1 << turn.0)
    }

    pub(super) const fn without(self, turn: FaceTurn) -> Self {
        Self(self.0 & !(1 << turn.0))
    }

    #[inline(always)]
    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<FaceTurn> for TurnSet {
    fn from_iter<I: IntoIterator<Item = FaceTurn>>(turns: I) -> Self {
        turns.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Iterator for TurnSet {
    type Item = FaceTurn;

    #[inline(always)]
    fn next(&mut self) -> Option<FaceTurn> {
        let first = (self.0 != 0).then(|| FaceTurn(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Up to 25 turns. Each takes five bits and counts from 1; the last is in the lowest bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path(u128);

impl Path {
    #[inline(always)]
    pub(super) const fn then(self, turn: FaceTurn) -> Self {
        self.then_digit(turn.0 + 1, 5)
    }

    /// For a search that has its own digits for turns, each of so many `bits`.
    #[inline(always)]
    pub(super) const fn then_digit(self, digit: u8, bits: u32) -> Self {
        Self(self.0 << (bits % 8) | digit as u128)
    }

    /// The digit that has so many `later` ones after it.
    pub(super) const fn digit(self, later: usize, bits: u32) -> usize {
        (self.0 >> (later as u32 * bits)) as usize % (1 << bits)
    }

    /// The most digits of so many `bits`.
    pub(super) const fn capacity(bits: u32) -> usize {
        (u128::BITS / bits) as usize
    }

    /// Its turns from the last to the first.
    #[inline(always)]
    pub(super) fn backwards(mut self) -> impl Iterator<Item = FaceTurn> {
        std::iter::from_fn(move || {
            let last = (self.0 as u8 & 31).checked_sub(1)?;
            self.0 >>= 5;
            Some(FaceTurn(last))
        })
    }

    #[inline]
    pub(super) fn last(self) -> Option<FaceTurn> {
        self.backwards().next()
    }

    /// Whether it ends like `R2 L`. That is `L R2`, whose half turn belongs to phase two.
    #[inline]
    pub(super) fn hides_half_turn(self) -> bool {
        let mut turns = self.backwards();
        let ends = turns.next().zip(turns.next());
        ends.is_some_and(|(last, before)| {
            before.face() == last.face().opposite() && before.quarters() == 2
        })
    }
}

pub(super) fn sequence_of(turns: impl IntoIterator<Item = FaceTurn>) -> Sequence {
    let written = |turn: FaceTurn| {
        Move::new(Style::Capital, turn.face(), Amount::of_quarters(turn.quarters()))
    };
    Sequence::from_iter(turns.into_iter().map(written))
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
