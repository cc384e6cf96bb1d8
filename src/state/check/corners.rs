//! Eight corners whose scheme is unknown: a quick test of them, and the scheme that they suggest.

use std::sync::LazyLock;

use super::scheme::Scheme;
use super::survey::{PlacedPiece, Survey, key};
use crate::cube::Rotation;
use crate::{Cube, Face, PieceKind};

struct Tables {
    /// The stickers of each corner of a pocket cube, clockwise.
    places: [[u8; 3]; 8],
    /// For three colours, one bit for each scheme that has such a corner.
    fitting: [u32; 512],
    /// Each scheme, with the corner that three colours are in it.
    schemes: Vec<(Scheme, [PlacedPiece; 512])>,
    /// For each way to hold a cube, where each face goes.
    ways: Vec<[u8; 6]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let corners = &Cube::POCKET.pieces().orbits[0].pieces;
    let places = std::array::from_fn(|corner| corners[corner].map(|side| side.index() as u8));
    let (mut fitting, mut schemes) = ([0; 512], Vec::with_capacity(30));
    for (index, scheme) in Scheme::all().enumerate() {
        let survey = Survey::new(Cube::POCKET, &[], scheme);
        let mut placed_pieces = [PlacedPiece::IMPOSSIBLE; 512];
        for corner in corners {
            let [a, b, c] = corner.map(|side| scheme.colour(side.face()));
            for shown in [[a, b, c], [b, c, a], [c, a, b]] {
                fitting[key(shown)] |= 1 << index;
                placed_pieces[key(shown)] = survey.recognise(PieceKind::Corner, shown);
            }
        }
        schemes.push((scheme, placed_pieces));
    }
    let ways = Rotation::all().map(|way| Face::ALL.map(|face| way.image(face) as u8)).collect();
    Tables { places, fitting, schemes, ways }
});

/// One bit for each real corner among eight, and the sum of their twists.
#[inline]
fn tally(keys: &[usize; 8], placed_pieces: &[PlacedPiece; 512]) -> (u8, u8) {
    let (seen, twist) = keys.iter().fold((0u32, 0), |(seen, twist), &key| {
        (seen | 1 << placed_pieces[key].piece, twist + placed_pieces[key].twist)
    });
    (seen as u8, twist)
}

/// The sum of the twists of a pocket cube, from 0 to 2, if it has the eight corners of one scheme.
/// The colours are in URFDLB order; a 6 or a 7 is on no corner.
#[inline(always)]
pub(in crate::state) fn twist_if_real(colours: &[u8; 24]) -> Option<u8> {
    let Tables { places, fitting, schemes, .. } = &*TABLES;
    let mut keys = [0; 8];
    for (shown, &[a, b, c]) in keys.iter_mut().zip(places) {
        *shown = key([colours[usize::from(a)], colours[usize::from(b)], colours[usize::from(c)]]);
    }
    let shared = keys.iter().fold(u32::MAX, |shared, &key| shared & fitting[key]);
    let (seen, twist) = tally(&keys, &schemes.get(shared.trailing_zeros() as usize)?.1);
    (seen == u8::MAX).then_some(twist % 3)
}

/// Whether one scheme has all these corners. It stops at the first that speaks against that.
#[inline]
pub(in crate::state) fn are_of_one_scheme(mut corners: impl Iterator<Item = [u8; 3]>) -> bool {
    let (fitting, mut shared) = (&TABLES.fitting, u32::MAX);
    corners.all(|shown| {
        shared &= fitting[key(shown)];
        shared != 0
    })
}

/// The schemes that give different cubes. On an odd cube, those that are held differently do.
pub(super) fn every_scheme(cube: Cube) -> Vec<Scheme> {
    if !cube.is_odd() {
        return Scheme::all().collect();
    }
    Scheme::all().flat_map(|scheme| TABLES.ways.iter().map(move |&way| scheme.held(way))).collect()
}

/// The clockwise quarter turns of each face that leave only corners of one scheme on a pocket cube.
/// A face is turned by fewer than its `period`.
pub(super) fn turns_to_real_corners(colours: &[u8; 24], periods: [u8; 6]) -> Vec<[u8; 6]> {
    // Where the sticker at each corner of a face has come from, after each turn.
    const SOURCES: [[u8; 4]; 4] = [[0, 1, 2, 3], [2, 0, 3, 1], [3, 2, 1, 0], [1, 3, 0, 2]];
    let Tables { places, fitting, .. } = &*TABLES;
    let mut ways = vec![([0; 6], u32::MAX)];
    for face in 0..6 {
        // Each corner is tested as soon as its three faces are settled, which ends most ways early.
        let is_settled = |corner: &&[u8; 3]| corner.iter().max().is_some_and(|at| at / 4 == face);
        let corners = Vec::from_iter(places.iter().filter(is_settled));
        let extend = |(mut turns, schemes): ([u8; 6], u32), quarters| {
            turns[usize::from(face)] = quarters;
            let colour = |at: u8| {
                let sources = SOURCES[usize::from(turns[usize::from(at / 4)])];
                colours[usize::from(at / 4 * 4 + sources[usize::from(at % 4)])]
            };
            let left = corners.iter().fold(schemes, |left, it| left & fitting[key(it.map(colour))]);
            (left != 0).then_some((turns, left))
        };
        let turned = |way| (0..periods[usize::from(face)]).filter_map(move |by| extend(way, by));
        ways = ways.into_iter().flat_map(turned).collect();
    }
    ways.into_iter().map(|(turns, _)| turns).collect()
}

/// The scheme that makes the most sense of a cube that may be damaged.
pub(in crate::state) fn likeliest_scheme(cube: Cube, colours: &[u8]) -> Scheme {
    let corners = &cube.pieces().orbits[0].pieces;
    let keys = std::array::from_fn(|corner| key(corners[corner].map(|side| colours[side.index()])));
    // The centres decide, unless all eight corners agree against them.
    if cube.is_odd()
        && keys.iter().fold(u32::MAX, |shared, &key| shared & TABLES.fitting[key]) == 0
        && let Some(centres) = Scheme::evident(cube, colours)
    {
        return centres;
    }
    let missing_corners =
        |(_, placed_pieces): &&(Scheme, _)| tally(&keys, placed_pieces).0.count_zeros();
    let (best, _) = *TABLES.schemes.iter().min_by_key(missing_corners).expect("there are 30");
    if !cube.is_odd() {
        return best;
    }
    let centres = Face::ALL.map(|face| best.face(colours[cube.geometry().centre(face).index()]));
    let agreeing = |way: &&[u8; 6]| {
        (0..).zip(centres).filter(|&(face, centre)| way[usize::from(centre)] == face).count()
    };
    best.held(*TABLES.ways.iter().max_by_key(agreeing).expect("there are 24"))
}
