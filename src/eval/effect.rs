//! Everything that a sequence does.

use crate::cube::{Geometry, Rotation};
use crate::notation::{Amount, Move, Style};
use crate::perm::Pair;
use crate::{Cube, Cycles, Permutation, Sequence, Sticker, Until};

/// A [`Permutation`] together with what no sticker shows: how the cube is held afterwards, and how
/// its fixed centres have turned.
///
/// ```
/// use cubeorder::{Evaluator, Until};
///
/// let effect = Evaluator::default().effect(&"x R' U R' D2 R U' R' D2 R2".parse()?)?;
/// assert_eq!(effect.order(Until::Restored), 84);
/// assert_eq!(effect.rotation().to_string(), "x");
/// assert_eq!(effect.regripped().order(Until::Restored), 3);
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Effect {
    geometry: &'static Geometry,
    /// Stickers and marks. A hidden core is forgotten here, and kept in `rotation`.
    row: Vec<Pair>,
    rotation: Rotation,
}

impl Effect {
    pub(super) fn new(geometry: &'static Geometry, mut row: Vec<Pair>) -> Self {
        let rotation = geometry.leftover_rotation(&row);
        geometry.forget_hidden_core(&mut row);
        Self { geometry, row, rotation }
    }

    /// The cube that was turned.
    pub fn cube(&self) -> Cube {
        self.geometry.cube
    }

    /// How often the sequence must be repeated.
    pub fn order(&self, until: Until) -> u64 {
        self.geometry.order(&self.row, until)
    }

    /// Whether the cube ends up held another way.
    pub fn is_rotated(&self) -> bool {
        self.rotation.steps().next().is_some()
    }

    /// The leftover rotation, in the fewest of `x`, `y` and `z`.
    pub fn rotation(&self) -> Sequence {
        Sequence::from_iter(self.rotation.steps().map(|(axis, quarters)| {
            Move::new(Style::Rotation, axis.head(), Amount::of_quarters(quarters))
        }))
    }

    /// The effect once the leftover rotation is undone.
    #[must_use]
    pub fn regripped(&self) -> Self {
        let mut row = self.row.clone();
        self.geometry.undo(self.rotation, &mut row);
        self.geometry.forget_hidden_core(&mut row);
        Self::new(self.geometry, row)
    }

    /// The cycles of pieces. One that passes through a piece of `buffers` starts at that sticker.
    /// Fixed centres that turn in their places count only for [`Until::Supercube`].
    pub fn cycles(&self, until: Until, buffers: &[Sticker]) -> Cycles {
        Cycles::new(self.geometry, &self.row[..self.geometry.pairs_for(until)], buffers)
    }

    /// What becomes of a solved cube, as face letters in URFDLB order.
    pub fn facelets(&self) -> String {
        self.geometry.facelets(&self.row)
    }

    /// What it does to the stickers.
    pub fn permutation(&self) -> Permutation {
        Permutation::from_row(self.geometry, &self.row)
    }
}
