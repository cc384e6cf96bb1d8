//! Which stickers share a piece.

use std::fmt;

use super::{Cube, PerSize, Sticker, sticker::Point};
use crate::{Axis, Face};

/// A kind of piece. Pieces only ever change places with their own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// Three stickers.
    Corner,
    /// The two stickers in the middle of an edge of an odd cube.
    Edge,
    /// Any other two stickers on an edge. A wing cannot be flipped in its place.
    Wing,
    /// A centre on a diagonal of its face.
    XCentre,
    /// A centre in the middle row or column of its face.
    TCentre,
    /// A centre on neither of those lines.
    ObliqueCentre,
    /// The fixed centre of a face of an odd cube.
    Centre,
}

impl PieceKind {
    /// The word for it, such as `corner` or `x-centre`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::Wing => "wing",
            Self::XCentre => "x-centre",
            Self::TCentre => "t-centre",
            Self::ObliqueCentre => "oblique-centre",
            Self::Centre => "centre",
        }
    }

    pub(crate) const fn stickers(self) -> usize {
        match self {
            Self::Corner => 3,
            Self::Edge | Self::Wing => 2,
            _ => 1,
        }
    }

    /// The ways in which a piece can stand in one place. A wing that seems flipped is its twin.
    pub(crate) const fn twists(self) -> usize {
        if matches!(self, Self::Wing) { 1 } else { self.stickers() }
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The stickers of a piece; only the first [`PieceKind::stickers`] count.
///
/// Corners and edges start at their U or D sticker, or else at F or B, and corners go clockwise.
/// The first stickers of wings all lie in one orbit, so their two faces tell the twins apart.
pub(crate) type Piece = [Sticker; 3];

/// Pieces that can take each other's places.
#[derive(Debug)]
pub(crate) struct Orbit {
    pub kind: PieceKind,
    pub pieces: Vec<Piece>,
}

/// Where a sticker stands in [`Pieces::orbits`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StickerPlace {
    pub orbit: u16,
    pub piece: u8,
    pub side: u8,
}

/// The pieces of one size of cube.
#[derive(Debug)]
pub(crate) struct Pieces {
    /// In the order of their kinds.
    pub orbits: Vec<Orbit>,
    /// By sticker.
    pub places: Vec<StickerPlace>,
}

impl Cube {
    #[inline]
    pub(crate) fn pieces(self) -> &'static Pieces {
        static PIECES: PerSize<Pieces> = PerSize::new();
        PIECES.get(self, Pieces::new)
    }
}

impl Sticker {
    pub(crate) fn place(self) -> StickerPlace {
        self.cube().pieces().places[self.index()]
    }

    /// The kind of its piece.
    pub(crate) fn kind(self) -> PieceKind {
        self.orbit().kind
    }

    /// The stickers of its piece, in the order of a [`Piece`].
    pub(crate) fn piece(self) -> &'static [Sticker] {
        let Orbit { kind, pieces } = self.orbit();
        &pieces[usize::from(self.place().piece)][..kind.stickers()]
    }

    fn orbit(self) -> &'static Orbit {
        &self.cube().pieces().orbits[usize::from(self.place().orbit)]
    }
}

impl Pieces {
    fn new(cube: Cube) -> Self {
        let geometry = cube.geometry();
        let mut orbits: Vec<_> = geometry.orbits.iter().filter_map(|o| Orbit::new(o)).collect();
        if cube.is_odd() {
            let pieces = Face::ALL.map(|face| [geometry.centre(face); 3]).into();
            orbits.push(Orbit { kind: PieceKind::Centre, pieces });
        }
        orbits.sort_by_key(|orbit| orbit.kind);

        let mut places = vec![StickerPlace::default(); cube.sticker_count()];
        for (orbit, Orbit { kind, pieces }) in (0..).zip(&orbits) {
            for (piece, stickers) in (0..).zip(pieces) {
                for (side, sticker) in (0..).zip(&stickers[..kind.stickers()]) {
                    places[sticker.index()] = StickerPlace { orbit, piece, side };
                }
            }
        }
        Self { orbits, places }
    }
}

impl Orbit {
    /// The pieces under an orbit of stickers; none for the second stickers of wings.
    fn new(stickers: &[Sticker]) -> Option<Self> {
        let first = stickers[0];
        let is_middle = 2 * first.column() + 1 == first.cube().size();
        let kind = match (first.row(), first.column()) {
            (0, 0) => PieceKind::Corner,
            (0, _) if is_middle => PieceKind::Edge,
            (0, _) => PieceKind::Wing,
            (_, 0) => return None,
            (row, column) if row == column => PieceKind::XCentre,
            _ if is_middle => PieceKind::TCentre,
            _ => PieceKind::ObliqueCentre,
        };
        let pieces = stickers.iter().filter_map(|&sticker| {
            let (point, cube) = (Point::of(sticker), sticker.cube());
            let clockwise = if kind == PieceKind::Corner && point.0.iter().product::<i32>() > 0 {
                [Axis::Y, Axis::X, Axis::Z]
            } else {
                [Axis::Y, Axis::Z, Axis::X]
            };
            let sides = clockwise.into_iter().filter_map(|axis| point.round_to(axis, cube));
            let mut sides: Vec<_> = sides.map(|side| side.sticker(cube)).collect();
            if kind == PieceKind::Wing && sides[0] != sticker {
                sides.reverse();
            }
            (sides[0] == sticker).then(|| std::array::from_fn(|side| sides[side % sides.len()]))
        });
        Some(Self { kind, pieces: pieces.collect() })
    }
}
