//! Recognises pieces by their colours, and adds up what the laws of the cube need, and how far a
//! broken cube is from a whole one.

use super::scheme::Scheme;
use crate::cube::{Orbit, PerSize, Piece};
use crate::{Cube, PieceKind};

/// Which piece of its orbit stands in a place, and how far it is twisted clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub piece: u8,
    pub twist: u8,
}

impl PlacedPiece {
    /// Colours that no piece has.
    pub(in crate::state) const IMPOSSIBLE: Self = Self { piece: 31, twist: 0 };
}

/// How many stickers show each colour.
pub(in crate::state) fn colour_counts(colours: &[u8]) -> [usize; 6] {
    let mut counts = [0; 6];
    colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    counts
}

/// For corners, edges and wings, the placed piece that each triple of faces means.
struct Catalogue([[PlacedPiece; 512]; 3]);

#[inline]
pub(super) fn key([a, b, c]: [u8; 3]) -> usize {
    (usize::from(a) | usize::from(b) << 3 | usize::from(c) << 6) % 512
}

impl Catalogue {
    fn new(cube: Cube) -> Self {
        let mut catalogue = Self([[PlacedPiece::IMPOSSIBLE; 512]; 3]);
        for Orbit { kind, pieces } in cube.pieces().orbits.iter().take(3) {
            let Some(placed_pieces) = catalogue.0.get_mut(*kind as usize) else { break };
            let sides = kind.stickers();
            for (piece, home) in (0..).zip(pieces) {
                for twist in 0..kind.twists() {
                    let shown =
                        [0, 1, 2].map(|side| home[(side + sides - twist) % sides].face() as u8);
                    placed_pieces[key(shown)] = PlacedPiece { piece, twist: twist as u8 };
                }
            }
        }
        catalogue
    }
}

/// The three sums that no turn changes. All are zero on a solvable cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::state) struct Laws {
    /// Clockwise thirds.
    pub twist: u8,
    pub is_flipped: bool,
    pub has_odd_swap: bool,
}

/// What one orbit of corners, edges or wings adds up to.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// One bit for each piece that was seen.
    pub seen: u32,
    pub is_complete: bool,
    twist: u8,
    is_odd: bool,
}

/// Stickers in URFDLB order, seen through one scheme.
#[derive(Clone, Copy)]
pub(in crate::state) struct Survey<'a> {
    pub colours: &'a [u8],
    pub scheme: Scheme,
    pub cube: Cube,
    pub orbits: &'static [Orbit],
    catalogue: &'static Catalogue,
}

impl<'a> Survey<'a> {
    #[inline]
    pub(in crate::state) fn new(cube: Cube, colours: &'a [u8], scheme: Scheme) -> Self {
        static CATALOGUES: PerSize<Catalogue> = PerSize::new();
        let (orbits, catalogue) = (&cube.pieces().orbits[..], CATALOGUES.get(cube, Catalogue::new));
        Self { colours, scheme, cube, orbits, catalogue }
    }

    #[inline]
    pub(super) fn shown(&self, place: &Piece) -> [u8; 3] {
        place.map(|sticker| self.colours[sticker.index()])
    }

    /// The corner, edge or wing that has these colours.
    #[inline]
    pub(super) fn recognise(&self, kind: PieceKind, shown: [u8; 3]) -> PlacedPiece {
        self.catalogue.0[kind as usize][key(shown.map(|colour| self.scheme.face(colour)))]
    }

    #[inline]
    pub(in crate::state) fn placed_pieces(
        &self,
        orbit: &Orbit,
    ) -> impl Iterator<Item = PlacedPiece> {
        let Self { colours, scheme, catalogue, .. } = *self;
        let (placed_pieces, is_corner) =
            (&catalogue.0[orbit.kind as usize], orbit.kind == PieceKind::Corner);
        orbit.pieces.iter().map(move |place| {
            let face = |side: usize| scheme.face(colours[place[side].index()]);
            let first = face(0);
            placed_pieces[key([first, face(1), if is_corner { face(2) } else { first }])]
        })
    }

    #[inline(always)]
    pub(super) fn tally(&self, orbit: &Orbit) -> Tally {
        let (mut seen, mut twist, mut inversions) = (0u32, 0, 0);
        for placed in self.placed_pieces(orbit) {
            // Only the parity of the inversions matters, and exclusive or keeps it.
            inversions ^= seen >> placed.piece;
            seen |= 1 << placed.piece;
            twist += placed.twist;
        }
        let all = (1 << orbit.pieces.len()) - 1;
        let is_odd = inversions.count_ones() % 2 == 1;
        Tally { seen: seen & all, is_complete: seen == all, twist, is_odd }
    }

    /// How often each piece of an orbit is seen. The last number counts impossible pieces.
    pub(super) fn times_seen(&self, orbit: &Orbit) -> [u8; 32] {
        let mut times = [0; 32];
        self.placed_pieces(orbit).for_each(|seen| times[usize::from(seen.piece)] += 1);
        times
    }

    /// How often each colour shows in an orbit of centres.
    pub(super) fn centre_counts(&self, orbit: &Orbit) -> [u8; 6] {
        let one = |place: &Piece| 1u64 << (8 * self.colours[place[0].index()]);
        let counts = orbit.pieces.iter().map(one).sum::<u64>().to_le_bytes();
        std::array::from_fn(|colour| counts[colour])
    }

    /// The centres of an orbit that show a colour which it has too often.
    pub(super) fn surplus_centres(&self, orbit: &'a Orbit) -> impl Iterator<Item = &'a Piece> {
        let (counts, colours) = (self.centre_counts(orbit), self.colours);
        orbit.pieces.iter().filter(move |place| counts[usize::from(colours[place[0].index()])] > 4)
    }

    /// The laws as far as they can be found, and whether corners and edges are all there.
    ///
    /// Wings and centres add no law: a slice turn swaps wings freely, and hides what it does to the
    /// centres among those of one colour. An even cube has no edges, and so no parity either.
    #[inline]
    pub(super) fn laws(&self) -> (Laws, bool) {
        let corners = self.tally(&self.orbits[0]);
        let mut laws = Laws::default();
        if corners.is_complete {
            laws.twist = corners.twist % 3;
        }
        if !self.cube.is_odd() {
            return (laws, corners.is_complete);
        }
        let edges = self.tally(&self.orbits[1]);
        let is_complete = corners.is_complete && edges.is_complete;
        laws.is_flipped = edges.is_complete && edges.twist % 2 == 1;
        laws.has_odd_swap = is_complete && corners.is_odd != edges.is_odd;
        (laws, is_complete)
    }

    /// The laws, if the cube has each of its pieces once.
    #[inline]
    pub(in crate::state) fn laws_if_intact(cube: Cube, colours: &'a [u8]) -> Option<Laws> {
        let survey = Self::new(cube, colours, Scheme::evident(cube, colours)?);
        let (laws, is_complete) = survey.laws();
        let is_whole = |orbit: &Orbit| match orbit.kind {
            PieceKind::Corner | PieceKind::Edge | PieceKind::Centre => true,
            PieceKind::Wing => survey.tally(orbit).is_complete,
            _ => survey.centre_counts(orbit) == [4; 6],
        };
        (is_complete && survey.orbits.iter().all(is_whole)).then_some(laws)
    }

    /// The orbit of the fixed centres, on an odd cube.
    pub(super) fn fixed_centres(&self) -> Option<&'static Orbit> {
        self.orbits.last().filter(|orbit| orbit.kind == PieceKind::Centre)
    }

    /// The fixed centres that disagree with the scheme.
    pub(super) fn stray_centres(&self) -> impl Iterator<Item = crate::Sticker> {
        let centres =
            self.fixed_centres().into_iter().flat_map(|orbit| &orbit.pieces).map(|place| place[0]);
        centres
            .filter(|centre| self.scheme.face(self.colours[centre.index()]) != centre.face() as u8)
    }

    /// The pieces that are not there. Each needs at least one sticker changed.
    pub(in crate::state) fn missing_pieces(&self) -> usize {
        self.orbits.iter().map(|orbit| self.missing_in(orbit)).sum()
    }

    pub(super) fn missing_in(&self, orbit: &Orbit) -> usize {
        match orbit.kind {
            PieceKind::Centre => self.stray_centres().count(),
            kind if kind.stickers() == 1 => {
                self.centre_counts(orbit).iter().map(|&count| usize::from(4 - count.min(4))).sum()
            }
            _ => orbit.pieces.len() - self.tally(orbit).seen.count_ones() as usize,
        }
    }

    /// The stickers to change. With many faults it may count a few more than the fewest.
    pub(in crate::state) fn changes_needed(&self) -> usize {
        let changes = |orbit: &Orbit| match self.missing_in(orbit) {
            1.. if orbit.kind.stickers() > 1 => self.changes_to_pieces(orbit),
            missing => missing,
        };
        self.orbits.iter().map(changes).sum()
    }

    /// Makes each missing piece from the impossible or doubled one that is most like it.
    fn changes_to_pieces(&self, orbit: &Orbit) -> usize {
        let sides = orbit.kind.stickers();
        let difference = |place: &Piece, home: &Piece| {
            let shown = self.shown(place).map(|colour| self.scheme.face(colour));
            let wrong_sides = |twist| {
                (0..sides)
                    .filter(|side| shown[(side + twist) % sides] != home[*side].face() as u8)
                    .count()
            };
            (0..orbit.kind.twists()).map(wrong_sides).min().unwrap_or(sides)
        };
        let mut times_seen = self.times_seen(orbit);
        // Unlike the last copy of a real piece, the last impossible piece is spare too.
        times_seen[usize::from(PlacedPiece::IMPOSSIBLE.piece)] += 1;
        let mut places: Vec<_> = orbit.pieces.iter().zip(self.placed_pieces(orbit)).collect();
        let mut changes = 0;
        for (piece, home) in orbit.pieces.iter().enumerate() {
            if times_seen[piece] == 0 {
                let spare =
                    (0..places.len()).filter(|&at| times_seen[usize::from(places[at].1.piece)] > 1);
                let nearest = spare.map(|at| (difference(places[at].0, home), at)).min();
                let (cost, at) = nearest.expect("there is a spare piece for each missing one");
                times_seen[usize::from(places.swap_remove(at).1.piece)] -= 1;
                changes += cost;
            }
        }
        changes
    }
}

impl Orbit {
    /// Its stickers, piece by piece.
    pub(super) fn stickers(&self) -> impl Iterator<Item = crate::Sticker> {
        self.pieces.iter().flat_map(|piece| &piece[..self.kind.stickers()]).copied()
    }
}
