//! A permutation as cycles of pieces.

use std::fmt;

use super::{Geometry, PieceKind, Sticker};
use crate::perm::Pair;

/// Pieces that take each other's places in turn, or one piece that turns in its place.
///
/// It prints as `UF → UR → UB`: the sticker at UF goes to UR, and the one at UB to UF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cycle<'a> {
    /// The kind of its pieces.
    pub kind: PieceKind,
    /// One sticker of each piece. Each goes to the next.
    pub stickers: &'a [Sticker],
    /// How far a piece has turned clockwise when it is back: in thirds for a corner, in halves for
    /// an edge, and in quarters for the fixed centre of a supercube.
    pub twist: u8,
}

impl Cycle<'_> {
    /// The repeats that restore these pieces.
    pub fn order(&self) -> u64 {
        let laps = match (self.kind, self.twist) {
            (_, 0) => 1,
            (PieceKind::Corner, _) => 3,
            (PieceKind::Centre, 1 | 3) => 4,
            _ => 2,
        };
        laps * self.stickers.len() as u64
    }

    /// The twist in words, such as `flipped`, if there is one.
    pub fn twist_name(&self) -> Option<&'static str> {
        match (self.kind, self.twist) {
            (_, 0) => None,
            (PieceKind::Corner, 1) => Some("twisted clockwise"),
            (PieceKind::Corner, _) => Some("twisted anticlockwise"),
            (PieceKind::Centre, 1) => Some("turned clockwise"),
            (PieceKind::Centre, 2) => Some("turned half way"),
            (PieceKind::Centre, _) => Some("turned anticlockwise"),
            _ => Some("flipped"),
        }
    }

    /// Prints it with other names for its stickers.
    pub(crate) fn write_named<N: AsRef<str>>(
        &self,
        f: &mut impl fmt::Write,
        name: impl Fn(Sticker) -> N,
    ) -> fmt::Result {
        for (index, &sticker) in self.stickers.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " → " })?;
            f.write_str(name(sticker).as_ref())?;
        }
        self.twist_name().map_or(Ok(()), |twist| write!(f, " ({twist})"))
    }
}

impl fmt::Display for Cycle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_named(f, Sticker::name)
    }
}

/// All cycles of a permutation, by kind of piece. Pieces that stay put and unturned have none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycles {
    stickers: Vec<Sticker>,
    /// The kind, length and twist of each cycle.
    shapes: Vec<(PieceKind, u8, u8)>,
}

impl Cycles {
    /// Follows the pieces of `row`. Fixed centres get a twist if the row has their marks.
    pub(crate) fn new(geometry: &Geometry, row: &[Pair], buffers: &[Sticker]) -> Self {
        let pieces = geometry.cube.pieces();
        let mut stickers = Vec::with_capacity(geometry.cube.sticker_count());
        let mut shapes = Vec::with_capacity(6 * pieces.orbits.len());
        let place = |sticker: Sticker| pieces.places[sticker.index()];
        let marks = row.get(geometry.sticker_pairs()).map(|pair| &pair.0[0].0);

        for (index, orbit) in (0..).zip(&pieces.orbits) {
            let is_here = |&at: &Sticker| at.cube() == geometry.cube && place(at).orbit == index;
            let mut buffers = buffers.iter().copied().filter(is_here);
            let mut unseen = (1u32 << orbit.pieces.len()) - 1;
            while unseen != 0 {
                let buffer = buffers.find(|&buffer| unseen >> place(buffer).piece & 1 == 1);
                let start = buffer.unwrap_or(orbit.pieces[unseen.trailing_zeros() as usize][0]);
                let (first, home, mut at) = (stickers.len(), place(start), start);
                while unseen >> place(at).piece & 1 == 1 {
                    unseen ^= 1 << place(at).piece;
                    stickers.push(at);
                    at = geometry.image(row, at);
                }
                let length = stickers.len() - first;
                let twist = match (orbit.kind, marks) {
                    (PieceKind::Centre, Some(marks)) => {
                        (0..length).fold(4 * home.piece, |mark, _| marks[usize::from(mark)]) % 4
                    }
                    (PieceKind::Corner, _) => (3 + place(at).side - home.side) % 3,
                    _ => u8::from(at != start),
                };
                if length == 1 && twist == 0 {
                    stickers.pop();
                } else {
                    shapes.push((orbit.kind, length as u8, twist));
                }
            }
        }
        Self { stickers, shapes }
    }

    /// The cycles: corners first, then edges, wings and centres.
    pub fn iter(&self) -> CycleIter<'_> {
        CycleIter { stickers: &self.stickers, shapes: self.shapes.iter() }
    }

    /// Whether no piece moves or turns.
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// Whether the pieces of this kind are rearranged by an odd number of swaps.
    pub fn is_odd(&self, kind: PieceKind) -> bool {
        let of_kind = self.iter().filter(|cycle| cycle.kind == kind);
        of_kind.map(|cycle| cycle.stickers.len() - 1).sum::<usize>() % 2 == 1
    }

    /// Prints them with other names for their stickers.
    pub(crate) fn write_named<N: AsRef<str>>(
        &self,
        f: &mut impl fmt::Write,
        name: impl Fn(Sticker) -> N,
    ) -> fmt::Result {
        for (index, cycle) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "; " })?;
            cycle.write_named(f, &name)?;
        }
        Ok(())
    }
}

/// The iterator of [`Cycles::iter`].
#[derive(Clone, Debug)]
pub struct CycleIter<'a> {
    stickers: &'a [Sticker],
    shapes: std::slice::Iter<'a, (PieceKind, u8, u8)>,
}

impl<'a> Iterator for CycleIter<'a> {
    type Item = Cycle<'a>;

    #[inline]
    fn next(&mut self) -> Option<Cycle<'a>> {
        let &(kind, length, twist) = self.shapes.next()?;
        Some(Cycle { kind, stickers: self.stickers.split_off(..usize::from(length))?, twist })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.shapes.size_hint()
    }
}

impl ExactSizeIterator for CycleIter<'_> {}

impl<'a> IntoIterator for &'a Cycles {
    type Item = Cycle<'a>;
    type IntoIter = CycleIter<'a>;

    fn into_iter(self) -> CycleIter<'a> {
        self.iter()
    }
}

/// The cycles with `; ` between them.
impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_named(f, Sticker::name)
    }
}
