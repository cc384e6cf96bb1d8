//! The orders in which people list stickers.

use std::fmt;
use std::str::FromStr;

use super::fold::{Band, Drawn, fold};
use super::symbols::Colours;
use crate::{Cube, Face, Sticker};

/// An order of stickers: face after face, each row by row as it lies in the unfolded cross, or a
/// whole net row by row.
///
/// A net is named by its rows of faces, with a `.` for a gap.
///
/// ```
/// use cubeorder::Layout;
///
/// assert_eq!("URFDLB".parse(), Ok(Layout::Urfdlb));
/// assert_eq!("UDLRBF".parse::<Layout>()?.to_string(), "udlrbf");
/// assert_eq!(".u/lfrb/.d".parse(), Ok(Layout::Net));
/// # Ok::<(), cubeorder::LayoutError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    /// In URFDLB order. Face after face is a picture of one column.
    cells: [Cell; 6],
}

/// Where a face stands in a picture. It is one byte, as every case has room for a layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Cell(u8);

impl Cell {
    const fn new(faces_above: usize, column: usize, quarters: u8) -> Self {
        Self((faces_above << 5 | column << 2) as u8 | quarters)
    }

    /// The faces in all the bands above its own.
    const fn faces_above(self) -> usize {
        self.0 as usize >> 5
    }

    const fn column(self) -> usize {
        self.0 as usize >> 2 & 7
    }

    /// How far it is turned clockwise from how the cross has it.
    const fn quarters(self) -> u8 {
        self.0 & 3
    }
}

/// Where the stickers of one face are listed.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    start: usize,
    row_step: usize,
    last: usize,
    quarters: u8,
}

impl Frame {
    /// The position of a sticker, by its row and column in the cross.
    #[inline(always)]
    pub(super) const fn position(self, row: usize, column: usize) -> usize {
        let (row, column) = match self.quarters {
            0 => (row, column),
            1 => (column, self.last - row),
            2 => (self.last - row, self.last - column),
            _ => (self.last - column, row),
        };
        self.start + row * self.row_step + column
    }
}

/// Text that names no [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a layout is `net`, `tall`, the six faces in any order such as `urfdlb`, \
     or the rows of a net such as `u/frbl/d`"
)]
#[non_exhaustive]
pub struct LayoutError;

#[expect(non_upper_case_globals, reason = "they are used like the variants of an enum")]
impl Layout {
    /// Face after face: up, right, front, down, left, back. Kociemba's order.
    pub const Urfdlb: Self = Self::in_order([0, 1, 2, 3, 4, 5]);
    /// Face after face: up, left, front, right, back, down.
    pub const Ulfrbd: Self = Self::in_order([0, 3, 2, 5, 1, 4]);
    /// The whole cross row by row: U, then rows that run across L F R B, then D.
    pub const Net: Self = Self::cross(Cell::new(5, 1, 0), Cell::new(1, 3, 0));
    /// The tall cross row by row: U, rows that run across L F R, then D, and B upside down.
    pub const Tall: Self = Self::cross(Cell::new(4, 1, 0), Cell::new(5, 1, 2));

    /// The usual layouts, which are tried when none is stated.
    pub const ALL: [Self; 4] = [Self::Urfdlb, Self::Ulfrbd, Self::Net, Self::Tall];

    /// `places` has for each face in URFDLB order how many are listed before it.
    const fn in_order(places: [usize; 6]) -> Self {
        let (mut cells, mut face) = ([Cell(0); 6], 0);
        while face < 6 {
            cells[face] = Cell::new(places[face], 0, 0);
            face += 1;
        }
        Self { cells }
    }

    /// U above L F R, and the other two faces.
    const fn cross(down: Cell, back: Cell) -> Self {
        let [left, front, right] = [Cell::new(1, 0, 0), Cell::new(1, 1, 0), Cell::new(1, 2, 0)];
        Self { cells: [Cell::new(0, 1, 0), right, front, down, left, back] }
    }

    /// Face after face, if `faces` has each once.
    pub(super) fn of_faces(faces: &[Face]) -> Option<Self> {
        let mut places = [0; 6];
        for (place, face) in places.iter_mut().zip(Face::ALL) {
            *place = faces.iter().position(|&listed| listed == face)?;
        }
        (faces.len() == 6).then_some(Self::in_order(places))
    }

    /// The net of these bands, if they fold into a cube.
    pub(super) fn of_bands(bands: &[Band]) -> Option<Self> {
        let left = bands.iter().map(|band| band.column).min()?;
        let cell = |Drawn { band, column, quarters }| {
            Cell::new(bands[..band].iter().map(|above| above.faces).sum(), column - left, quarters)
        };
        Some(Self { cells: fold(bands)?.map(cell) })
    }

    /// All 720 orders of the faces.
    pub(super) fn face_orders() -> impl Iterator<Item = Self> {
        (0..720).map(|mut number| {
            let mut places = [0, 1, 2, 3, 4, 5];
            for face in 0..5 {
                places.swap(face, face + number % (6 - face));
                number /= 6 - face;
            }
            Self::in_order(places)
        })
    }

    /// Where this layout lists `sticker`, from 0.
    pub fn position(self, sticker: Sticker) -> usize {
        self.frame(sticker.cube(), sticker.face()).position(sticker.row(), sticker.column())
    }

    #[inline(always)]
    pub(super) const fn frame(self, cube: Cube, face: Face) -> Frame {
        let (size, cell) = (cube.size(), self.cells[face as usize]);
        let (mut left, mut across, mut other) = (0, 1, 0);
        while !self.is_face_after_face() && other < 6 {
            if other != face as usize && self.cells[other].faces_above() == cell.faces_above() {
                across += 1;
                left += (self.cells[other].column() < cell.column()) as usize;
            }
            other += 1;
        }
        let start = (cell.faces_above() * size + left) * size;
        Frame { start, row_step: across * size, last: size - 1, quarters: cell.quarters() }
    }

    /// Whether all faces stand in the first column.
    #[inline(always)]
    const fn is_face_after_face(self) -> bool {
        let [u, r, f, d, l, b] = self.cells;
        Cell(u.0 | r.0 | f.0 | d.0 | l.0 | b.0).column() == 0
    }

    /// The colours that are `listed` in this layout, in URFDLB order.
    #[inline]
    pub(super) fn standardise(self, cube: Cube, listed: &[u8]) -> Colours {
        let mut colours = Colours::from_slice(listed);
        if self != Self::Urfdlb {
            let size = cube.size();
            for (face, rows) in Face::ALL.into_iter().zip(colours.chunks_mut(size * size)) {
                let frame = self.frame(cube, face);
                for (row, colours) in rows.chunks_mut(size).enumerate() {
                    if frame.quarters == 0 {
                        colours.copy_from_slice(&listed[frame.position(row, 0)..][..size]);
                    } else {
                        (0..size).for_each(|at| colours[at] = listed[frame.position(row, at)]);
                    }
                }
            }
        }
        colours
    }

    /// The same for the corners alone, which make a pocket cube.
    pub(super) fn corners(self, cube: Cube, listed: &[u8]) -> [u8; 24] {
        let (mut corners, last) = ([0; 24], cube.size() - 1);
        for (face, four) in Face::ALL.into_iter().zip(corners.as_chunks_mut().0) {
            let frame = self.frame(cube, face);
            let places = [(0, 0), (0, last), (last, 0), (last, last)];
            *four = places.map(|(row, column)| listed[frame.position(row, column)]);
        }
        corners
    }

    /// Its faces in small letters, and for a net with its rows and gaps.
    fn spelling(self) -> String {
        let mut faces = Face::ALL.map(|face| (self.cells[face as usize], face));
        faces.sort();
        let mut text = String::new();
        for (before, (cell, face)) in faces.into_iter().enumerate() {
            if cell.faces_above() == before && !self.is_face_after_face() {
                text += if before == 0 { "" } else { "/" };
                text += &".".repeat(cell.column());
            }
            text.push(face.letter().to_ascii_lowercase());
        }
        text
    }

    fn of_rows(text: &str) -> Option<Self> {
        let band = |row: &str| {
            let faces = row.trim_start_matches('.').len();
            Band { column: row.len() - faces, faces }
        };
        let layout = Self::of_bands(&Vec::from_iter(text.split('/').map(band)))?;
        layout.spelling().eq_ignore_ascii_case(text).then_some(layout)
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::Urfdlb
    }
}

const NAMES: [(&str, Layout); 2] = [("net", Layout::Net), ("tall", Layout::Tall)];

/// Reads `net`, `tall`, the six face letters in any order, or the rows of a net, in any letter case.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        if let Some(&(_, named)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(named);
        }
        let faces: Option<Vec<_>> = text.chars().map(Face::of_letter).collect();
        faces.map_or_else(|| Self::of_rows(text), |faces| Self::of_faces(&faces)).ok_or(LayoutError)
    }
}

/// Its name in small letters.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|(_, named)| named == self) {
            Some((name, _)) => f.write_str(name),
            None if *self == Self::Urfdlb => f.write_str("urfdlb"),
            None => f.write_str(&self.spelling()),
        }
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
