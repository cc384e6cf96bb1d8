//! Where a layout lists the corners and the centres. They rule out most layouts at little cost.

use std::sync::LazyLock;

use super::check::corners::are_of_one_scheme;
use super::layout::Layout;
use super::symbols::Symbols;
use crate::cube::PerSize;
use crate::{Cube, Face};

/// A layout on one size of cube.
pub(super) struct Landmarks {
    pub layout: Layout,
    /// The stickers of each corner, clockwise.
    corners: [[u16; 3]; 8],
    /// In URFDLB order, on an odd cube.
    centres: Option<[u16; 6]>,
}

impl Landmarks {
    pub(super) fn new(layout: Layout, cube: Cube) -> Self {
        let (pieces, at) = (&cube.pieces().orbits[0].pieces, |it| layout.position(it) as u16);
        let centres = cube.is_odd().then(|| Face::ALL.map(|face| at(cube.geometry().centre(face))));
        Self { layout, corners: std::array::from_fn(|corner| pieces[corner].map(at)), centres }
    }

    /// Those of [`Layout::ALL`].
    #[inline]
    pub(super) fn usual(cube: Cube) -> &'static [Self] {
        static USUAL: PerSize<[Landmarks; 4]> = PerSize::new();
        USUAL.get(cube, |cube| Layout::ALL.map(|layout| Self::new(layout, cube)))
    }

    /// Those of each order of the faces, on the pocket cube.
    pub(super) fn face_orders() -> &'static [Self] {
        static ORDERS: LazyLock<Vec<Landmarks>> = LazyLock::new(|| {
            Layout::face_orders().map(|layout| Landmarks::new(layout, Cube::POCKET)).collect()
        });
        &ORDERS
    }

    /// A quick test of the `listed` colours, which few wrong layouts pass.
    #[inline]
    pub(super) fn may_be_whole(&self, listed: &[u8]) -> bool {
        let colour = |at: u16| listed[usize::from(at)];
        are_of_one_scheme(self.corners.iter().map(|&[a, b, c]| [colour(a), colour(b), colour(c)]))
    }

    /// Whether each fixed centre shows the letter of its own face. An even cube has none that could.
    #[inline]
    pub(super) fn has_own_centres(&self, listed: &[u8], symbols: &Symbols) -> bool {
        self.centres.is_some_and(|at| (0..6).all(|face| is_own(face, at[face], listed, symbols)))
    }

    /// How many do.
    pub(super) fn own_centres(&self, listed: &[u8], symbols: &Symbols) -> usize {
        let count =
            |at: [u16; 6]| (0..6).filter(|&face| is_own(face, at[face], listed, symbols)).count();
        self.centres.map_or(0, count)
    }
}

#[inline(always)]
fn is_own(face: usize, at: u16, listed: &[u8], symbols: &Symbols) -> bool {
    let shown = symbols.letter(listed[usize::from(at)]) as u8;
    shown.to_ascii_uppercase() == Face::ALL[face].letter() as u8
}
