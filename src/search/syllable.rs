//! Sequences of face turns as words of *syllables*, and the symmetries that keep their order.
//!
//! A syllable is all that happens on one axis before another turns: one face, or both. Order is
//! kept by the cube's 48 symmetries, by inversion, and by moving the first syllable to the end (a
//! conjugate). So every word has a twin, no longer and of the same order, that changes axis from
//! its end round to its start, and that starts with the least of its cyclic neighbours in their
//! least form. Only such words are searched, which is some hundreds of times fewer.

use super::face_turns::FaceTurn;
use crate::Axis;

/// Quarter turns of the head of an axis and of the face opposite it, not both zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Syllable(u8);

const ON_AXIS: u8 = 15;

const SYLLABLES: usize = 3 * ON_AXIS as usize;

impl Syllable {
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SYLLABLES as u8).map(Self)
    }

    fn new(axis: u8, head: u8, tail: u8) -> Self {
        Self(axis * ON_AXIS + tail % 4 * 4 + head % 4 - 1)
    }

    /// The axis, and the quarter turns of its head and of its tail.
    fn parts(self) -> (u8, u8, u8) {
        let quarters = self.0 % ON_AXIS + 1;
        (self.0 / ON_AXIS, quarters % 4, quarters / 4)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn turns(self) -> impl Iterator<Item = FaceTurn> {
        let (axis, head, tail) = self.parts();
        let face = Axis::ALL[usize::from(axis)].head();
        FaceTurn::new(face, head).into_iter().chain(FaceTurn::new(face.opposite(), tail))
    }

    /// In face turns: 1 or 2.
    pub(super) fn length(self) -> usize {
        self.turns().count()
    }

    fn inverse(self) -> Self {
        let (axis, head, tail) = self.parts();
        Self::new(axis, 4 - head, 4 - tail)
    }

    /// After the symmetry that takes axis `a` to `(step · a + shift) mod 3`, and reverses the axes
    /// in the set `reversed`. A reflection makes clockwise anticlockwise.
    fn transformed(self, step: u8, shift: u8, reversed: u8) -> Self {
        let (axis, head, tail) = self.parts();
        let (head, tail) = if reversed >> axis & 1 == 1 { (tail, head) } else { (head, tail) };
        let image = Self::new((step * axis + shift) % 3, head, tail);
        let is_reflection = (step == 2) != (reversed.count_ones() % 2 == 1);
        if is_reflection { image.inverse() } else { image }
    }
}

/// For two syllables that may be neighbours, the least pair that symmetry and inversion give.
pub(super) struct PairRanks(Vec<Option<usize>>);

fn code(first: Syllable, second: Syllable) -> usize {
    first.index() * SYLLABLES + second.index()
}

impl PairRanks {
    pub(super) fn new() -> Self {
        let mut ranks = vec![None; SYLLABLES * SYLLABLES];
        for (a, b) in Self::pairs() {
            if ranks[code(a, b)].is_some() {
                continue;
            }
            for symmetry in 0..48 {
                let image = |of: Syllable| {
                    of.transformed(1 + symmetry / 24, symmetry / 8 % 3, symmetry % 8)
                };
                ranks[code(image(a), image(b))] = Some(code(a, b));
                ranks[code(image(b).inverse(), image(a).inverse())] = Some(code(a, b));
            }
        }
        Self(ranks)
    }

    fn pairs() -> impl Iterator<Item = (Syllable, Syllable)> {
        let all = Syllable::all().flat_map(|a| Syllable::all().map(move |b| (a, b)));
        all.filter(|(a, b)| a.parts().0 != b.parts().0)
    }

    /// The pairs that words start with.
    pub(super) fn openings(&self) -> impl Iterator<Item = [Syllable; 2]> {
        Self::pairs().filter(|&(a, b)| self.0[code(a, b)] == Some(code(a, b))).map(|(a, b)| [a, b])
    }

    /// Whether `second` may follow `first` in a word with this opening.
    pub(super) fn allows(&self, opening: [Syllable; 2], first: Syllable, second: Syllable) -> bool {
        self.0[code(first, second)] >= Some(code(opening[0], opening[1]))
    }
}
