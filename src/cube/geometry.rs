//! How stickers map to the lanes of a row, and what a turn does to them.
//!
//! Each orbit of 24 stickers fills one block. Lane `4·face + k` is the orbit's sticker on that
//! face, `k` quarter turns clockwise from its first. Numbered so, a rotation of the whole cube is
//! the same block for every orbit, and a turn is that rotation on the lanes within its layers.
//!
//! The row holds two more things:
//! - The *core* takes six spare lanes of the first block, one for each face. On an odd cube they
//!   are the fixed centres; on an even one they only record how the cube is held.
//! - An odd cube has one more pair after its stickers, for *marks* on the four sides of each fixed
//!   centre. Only a supercube needs it.

use std::{array, ops::Range, sync::LazyLock};

use super::{Cube, PerSize, Sticker, sticker::Point};
use crate::perm::{ANY_PERIOD, Block, LANES, Pair, Simd, Vector, dispatch, level, row};
use crate::{Axis, Face};

/// The stickers in an orbit.
pub(crate) const ORBIT: usize = 24;

/// The lanes of the core, in the first block.
pub(super) const CORE: Range<usize> = ORBIT..ORBIT + 6;

/// Corners and middle edges move as 8 pieces of 3 stickers and 12 of 2, so their orders divide this.
const CORNER_AND_EDGE_PERIOD: u64 = 55_440;

/// The fixed centres are back after 12 repeats of any rotation, and unturned after four times that.
const MARK_PERIOD: u64 = 48;

/// Neighbouring layers that turn together.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub face: Face,
    /// Counted from `face`, from 0.
    pub layers: Range<u8>,
    /// Clockwise as seen from `face`, below 4.
    pub quarters: u8,
}

/// What counts as being back at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Until {
    /// Every sticker is back in its own place.
    #[default]
    Restored,
    /// Every face is one colour, however the cube is held.
    Solved,
    /// Restored, and no fixed centre is turned.
    Supercube,
}

/// The lanes of one size of cube.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub cube: Cube,
    /// The stickers of each block: the corners, on an odd cube the middle edges, then the rest.
    pub(super) orbits: Vec<[Sticker; ORBIT]>,
    /// For each sticker, its point in the row.
    pub(super) points: Vec<u16>,
    /// For each pair and axis, how many half layers each lane lies below the axis's head.
    /// Unused lanes have 0, which is inside no turn.
    depths: Vec<[Pair; 3]>,
    spins: &'static Spins,
}

impl Cube {
    #[inline]
    pub(crate) fn geometry(self) -> &'static Geometry {
        static GEOMETRIES: PerSize<Geometry> = PerSize::new();
        GEOMETRIES.get(self, Geometry::new)
    }
}

/// The stickers in the orbit of the one at `row` and `column` of any face, by lane.
fn orbit(cube: Cube, row: usize, column: usize) -> [Sticker; ORBIT] {
    let faces = Face::ALL.map(|face| cube.sticker_at(face, row, column).around());
    array::from_fn(|lane| faces[lane / 4][lane % 4])
}

/// What 0 to 3 quarter turns about each axis do to the lanes of any block.
type Spins = [[Block; 4]; 3];

pub(super) fn spins() -> &'static Spins {
    static SPINS: LazyLock<Spins> = LazyLock::new(|| {
        // Any orbit gives the same answer, so the smallest cube is enough.
        let corners = orbit(Cube::POCKET, 0, 0).map(Point::of);
        Axis::ALL.map(|axis| {
            let mut spins = [Block::IDENTITY; 4];
            for (lane, mut point) in corners.into_iter().enumerate() {
                for spin in &mut spins[1..] {
                    point = point.turned(axis);
                    let image = corners.iter().position(|&corner| corner == point);
                    let image = image.expect("corners turn into corners");
                    spin.0[lane] = image as u8;
                    spin.0[CORE.start + lane / 4] = (CORE.start + image / 4) as u8;
                }
            }
            spins
        })
    });
    &SPINS
}

impl Geometry {
    fn new(cube: Cube) -> Self {
        let (size, half) = (cube.size(), cube.size() / 2);
        let mut firsts = vec![(0, 0)];
        if cube.is_odd() {
            firsts.push((0, half));
        }
        let quadrant = (0..half).flat_map(|row| (0..size - half).map(move |column| (row, column)));
        firsts.extend(quadrant.filter(|&first| first != (0, 0) && first != (0, half)));
        let orbits: Vec<_> = firsts.iter().map(|&(row, column)| orbit(cube, row, column)).collect();

        let pairs = orbits.len().div_ceil(2);
        let mut depths = vec![[Pair([Block::ZERO; 2]); 3]; pairs + usize::from(cube.is_odd())];
        let mut points = vec![0; cube.sticker_count()];
        let marks = cube.is_odd().then(|| (2 * pairs, orbit(cube, half, half)));
        for (block, stickers) in orbits.iter().copied().enumerate().chain(marks) {
            for (lane, sticker) in stickers.into_iter().enumerate() {
                let is_mark = block >= orbits.len();
                let point = if is_mark { CORE.start + lane / 4 } else { block * LANES + lane };
                points[sticker.index()] = point as u16;
                for (depths, height) in depths[block / 2].iter_mut().zip(Point::of(sticker).0) {
                    let depth = (size as i32 - height).clamp(1, 2 * size as i32 - 1);
                    depths.0[block % 2].0[lane] = depth as u8;
                }
            }
        }
        // The core is a point in the very middle: inside the middle layer, or between two.
        for depths in &mut depths[0] {
            depths.0[0].0[CORE].fill(size as u8);
        }
        Self { cube, orbits, points, depths, spins: spins() }
    }

    /// The pairs that hold stickers.
    #[inline]
    pub(crate) fn sticker_pairs(&self) -> usize {
        self.orbits.len().div_ceil(2)
    }

    /// The pairs that hold stickers or marks.
    #[inline]
    pub(crate) fn all_pairs(&self) -> usize {
        self.depths.len()
    }

    /// A number of repeats that restores this pair after any sequence.
    #[inline]
    pub(crate) fn period(&self, pair: usize) -> u64 {
        match pair {
            // On a larger even cube the corners share their pair with wings, whose cycles have any length.
            0 if self.cube.is_odd() || self.cube == Cube::POCKET => CORNER_AND_EDGE_PERIOD,
            _ if pair == self.sticker_pairs() => MARK_PERIOD,
            _ => ANY_PERIOD,
        }
    }

    /// What `turn` does to one pair.
    #[inline(always)]
    pub(crate) fn turn<S: Simd>(&self, simd: S, pair: usize, turn: &Turn) -> Vector<S> {
        let (size, axis) = (self.cube.size() as u8, turn.face.axis() as usize);
        let Range { start, end } = turn.layers;
        let (top, bottom, quarters) = if turn.face.is_head() {
            (start, end, turn.quarters)
        } else {
            (size - end, size - start, 4 - turn.quarters)
        };
        let spin = &self.spins[axis][usize::from(quarters % 4)];
        Vector::restricted(simd, spin, &self.depths[pair][axis], 2 * top, 2 * bottom)
    }

    /// The same, for a caller that is in no SIMD loop.
    pub(crate) fn turn_of_pair(&self, pair: usize, turn: &Turn) -> Pair {
        dispatch!(level(), simd => self.turn(simd, pair, turn).store())
    }

    /// The turn of all layers.
    pub(super) fn whole_turn(&self, axis: Axis, quarters: u8) -> Turn {
        Turn { face: axis.head(), layers: 0..self.cube.size() as u8, quarters }
    }

    /// Resets the core of an even cube, which no sticker shows.
    #[inline]
    pub(crate) fn forget_hidden_core(&self, row: &mut [Pair]) {
        if !self.cube.is_odd() {
            row[0].0[0].0[CORE].copy_from_slice(&Block::IDENTITY.0[CORE]);
        }
    }

    /// Where `row` takes `sticker`.
    #[inline]
    pub(crate) fn image(&self, row: &[Pair], sticker: Sticker) -> Sticker {
        let point = row::image(row, usize::from(self.points[sticker.index()]));
        match self.orbits[point / LANES].get(point % LANES) {
            Some(&image) => image,
            None => self.centre(Face::ALL[point - CORE.start]),
        }
    }

    /// The fixed centre of an odd cube.
    pub(crate) fn centre(&self, face: Face) -> Sticker {
        self.cube.sticker_at(face, self.cube.size() / 2, self.cube.size() / 2)
    }

    /// What `row` makes of a solved cube, as face letters.
    pub(crate) fn facelets(&self, row: &[Pair]) -> String {
        let mut letters = vec![0; self.cube.sticker_count()];
        for (stickers, block) in self.orbits.iter().zip(row.iter().flat_map(|pair| &pair.0)) {
            for (face, lanes) in Face::ALL.into_iter().zip(block.0.chunks_exact(4)) {
                for &lane in lanes {
                    letters[stickers[usize::from(lane)].index()] = face.letter() as u8;
                }
            }
        }
        if self.cube.is_odd() {
            for (face, &lane) in Face::ALL.into_iter().zip(&row[0].0[0].0[CORE]) {
                let centre = self.centre(Face::ALL[usize::from(lane) - CORE.start]);
                letters[centre.index()] = face.letter() as u8;
            }
        }
        String::from_utf8(letters).expect("face letters are ASCII")
    }

    /// The pairs that [`Self::order`] reads.
    #[inline]
    pub(crate) fn pairs_for(&self, until: Until) -> usize {
        match until {
            Until::Restored | Until::Solved => self.sticker_pairs(),
            Until::Supercube => self.all_pairs(),
        }
    }

    /// The order of a row whose hidden core has been forgotten.
    #[inline]
    pub(crate) fn order(&self, row: &[Pair], until: Until) -> u64 {
        let row = &row[..self.pairs_for(until)];
        let restored = row::order(row);
        if until != Until::Solved {
            return restored.value();
        }
        // The permutations that look solved form a group, so the exponents that give one are the
        // multiples of the least: strip prime factors for as long as the power looks solved.
        let (mut order, mut needed) = (restored.value(), 0);
        for prime in restored.primes() {
            if prime != needed && self.power_looks_solved(row, order / prime) {
                order /= prime;
            } else {
                needed = prime;
            }
        }
        order
    }

    fn power_looks_solved(&self, row: &[Pair], exponent: u64) -> bool {
        let mut blocks = row.iter().flat_map(|pair| row::power(pair, exponent).0);
        let corners = blocks.next().expect("every cube has corners").0;
        let faces: [u8; ORBIT] = std::array::from_fn(|lane| corners[lane / 4 * 4] / 4);
        let follows = |lanes: &[u8]| lanes.iter().zip(faces).all(|(lane, face)| lane / 4 == face);
        let centres_follow = || {
            let mut centres = corners[CORE].iter().zip(faces.iter().step_by(4));
            centres.all(|(lane, &face)| lane - CORE.start as u8 == face)
        };
        follows(&corners)
            && (!self.cube.is_odd() || centres_follow())
            && blocks.take(self.orbits.len() - 1).all(|block| follows(&block.0))
    }
}
