//! Phase one *orients* the cube: no corner twisted, no edge flipped, and the edges of the E slice
//! in that slice. It sees nothing else, so it has 2187 · 2048 · 495 positions.

use std::array;

use super::phase::{Phase, best_symmetries};
use super::stickers::{FIRST_SLICE_EDGE, SYMMETRIES, Shape, Stickers};
use crate::perm::Simd;
use crate::search::face_turns::{FaceTurn, TURNS, TurnSet};
use crate::search::ranks::{rank_twists, twists};
use crate::state::PlacedPiece;

const TWISTS: usize = 2187;

/// A set of edge places is a number with 11 bits. The twelfth follows, as the sets are even.
const EDGE_SETS: usize = 1 << 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orientation {
    twist: u16,
    flipped: u16,
    slice: u16,
}

impl Orientation {
    #[inline]
    pub(super) fn of(cube: &Stickers) -> Self {
        Self { twist: twist_of(cube), flipped: flipped_of(cube), slice: slice_of(cube) }
    }

    /// The part of a key that the edges make.
    fn edge_key(cube: &Stickers) -> u32 {
        u32::from(flipped_of(cube)) | u32::from(slice_of(cube)) << 16
    }
}

#[inline]
fn twist_of(cube: &Stickers) -> u16 {
    rank_twists(cube.untwists())
}

#[inline]
fn flipped_of(cube: &Stickers) -> u16 {
    cube.flipped_edges() % EDGE_SETS as u16
}

#[inline]
fn slice_of(cube: &Stickers) -> u16 {
    cube.slice_edges() % EDGE_SETS as u16
}

fn cube_with_twist(twist: usize) -> Stickers {
    let untwists = twists::<8>(twist);
    let corner =
        |place: usize| PlacedPiece { piece: place as u8, twist: (3 - untwists[place]) % 3 };
    Stickers::new(&array::from_fn::<_, 8, _>(corner), &[])
}

/// For each of the 12 places, 1 if it is in `set`.
fn members(set: usize) -> [u8; 12] {
    let set = set + set.count_ones() as usize % 2 * EDGE_SETS;
    array::from_fn(|place| (set >> place & 1) as u8)
}

fn cube_with_flipped(set: usize) -> Stickers {
    let flips = members(set);
    let edge = |place: usize| PlacedPiece { piece: place as u8, twist: flips[place] };
    Stickers::new(&[], &array::from_fn::<_, 12, _>(edge))
}

/// `None` unless the set has four places.
fn cube_with_slice(set: usize) -> Option<Stickers> {
    let mut unused = [0, FIRST_SLICE_EDGE];
    let edges = members(set).map(|is_slice_edge| {
        unused[usize::from(is_slice_edge)] += 1;
        PlacedPiece { piece: unused[usize::from(is_slice_edge)] - 1, twist: 0 }
    });
    (unused[0] == FIRST_SLICE_EDGE).then(|| Stickers::new(&[], &edges))
}

/// What turns and symmetries do to each part of an [`Orientation`].
pub(super) struct PhaseOne {
    turned_twist: Table<u16, TWISTS, TURNS>,
    turned_flipped: Table<u16, EDGE_SETS, TURNS>,
    turned_slice: Table<u16, EDGE_SETS, TURNS>,
    /// For each twist, its best symmetries and the twist that they show.
    twist_classes: Box<[(u16, u16); TWISTS]>,
    /// A symmetry that swaps the R and F axes changes what counts as flipped, by a set that depends
    /// on where the slice edges are. So the key of the edges is the exclusive or of two parts.
    seen_flipped: Table<u16, EDGE_SETS, SYMMETRIES>,
    seen_slice: Table<u32, EDGE_SETS, SYMMETRIES>,
}

/// Its size is in its type, which spares the hottest loop of the search most checks of bounds.
type Table<T, const ROWS: usize, const COLUMNS: usize> = Box<[[T; COLUMNS]; ROWS]>;

fn boxed<T, const N: usize>(item: impl Fn(usize) -> T) -> Box<[T; N]> {
    Vec::from_iter((0..N).map(item)).try_into().ok().expect("there are N items")
}

/// A row for each number, with what `entry` says of its `cube` for each column.
fn table<T: Copy + Default, const ROWS: usize, const COLUMNS: usize>(
    cube: impl Fn(usize) -> Option<Stickers>,
    entry: impl Fn(&Stickers, usize) -> T,
) -> Table<T, ROWS, COLUMNS> {
    let row = |cube| array::from_fn(|column| entry(&cube, column));
    boxed(|number| cube(number).map_or([T::default(); COLUMNS], row))
}

impl PhaseOne {
    pub(super) fn new(Shape { turns, symmetries, .. }: &Shape) -> Self {
        let twisted = |twist| Some(cube_with_twist(twist));
        let (flipped, sliced) = (|set| Some(cube_with_flipped(set)), cube_with_slice);
        let best = best_symmetries(TWISTS, |twist| {
            let cube = cube_with_twist(twist);
            symmetries.each_ref().map(|symmetry| twist_of(&symmetry.see_backwards(&cube)).into())
        });
        let class = |twist: usize| {
            let symmetry = &symmetries[best[twist].trailing_zeros() as usize];
            (best[twist], twist_of(&symmetry.see(&cube_with_twist(twist))))
        };
        Self {
            turned_twist: table(twisted, |cube, turn| twist_of(&cube.then(&turns[turn]))),
            turned_flipped: table(flipped, |cube, turn| flipped_of(&cube.then(&turns[turn]))),
            turned_slice: table(sliced, |cube, turn| slice_of(&cube.then(&turns[turn]))),
            twist_classes: boxed(class),
            seen_flipped: table(flipped, |cube, by| flipped_of(&symmetries[by].see(cube))),
            seen_slice: table(sliced, |cube, by| Orientation::edge_key(&symmetries[by].see(cube))),
        }
    }
}

impl Phase for PhaseOne {
    type Position = Orientation;

    const TURNS: TurnSet = TurnSet::ALL;
    /// After any other last turn, the cube was oriented a turn sooner.
    const LAST_TURNS: TurnSet = TurnSet::SIDE_QUARTERS;
    const RADII: [usize; 3] = [6, 7, 8];

    fn goal(&self) -> Orientation {
        Orientation::of(&Stickers::SOLVED)
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, _: S, position: &Orientation, turn: FaceTurn) -> Orientation {
        Orientation {
            twist: self.turned_twist[usize::from(position.twist)][turn.index()],
            flipped: self.turned_flipped[usize::from(position.flipped)][turn.index()],
            slice: self.turned_slice[usize::from(position.slice)][turn.index()],
        }
    }

    #[inline(always)]
    fn best_symmetries(&self, position: &Orientation) -> u16 {
        self.twist_classes[usize::from(position.twist)].0
    }

    #[inline(always)]
    fn key_through<S: Simd>(&self, _: S, position: &Orientation, symmetry: usize) -> u64 {
        let twist = self.twist_classes[usize::from(position.twist)].1;
        let edges = self.seen_slice[usize::from(position.slice)][symmetry]
            ^ u32::from(self.seen_flipped[usize::from(position.flipped)][symmetry]);
        u64::from(twist) << 32 | u64::from(edges)
    }

    #[inline(always)]
    fn unpack(&self, key: u64) -> Orientation {
        Orientation { twist: (key >> 32) as u16, slice: (key >> 16) as u16, flipped: key as u16 }
    }
}
