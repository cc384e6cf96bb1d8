//! Folds a syntax tree into a permutation.
//!
//! [`memo`] first reduces the tree to its distinct subtrees. [`fold`] then computes them for one
//! pair of blocks after another, so a subtree costs 64 bytes whatever the size of the cube.

mod effect;
mod fold;
mod memo;
mod sized;

pub use effect::Effect;
pub use memo::MemoCounters;
pub use sized::EvalError;

use crate::{Cube, Permutation, Sequence, Until};

/// Evaluates sequences on one size of cube. It keeps its tables and memory between them.
///
/// ```
/// use cubeorder::{Cube, Evaluator, Until};
///
/// let mut evaluator = Evaluator::new(Cube::new(4)?);
/// let sequence = "R U".parse()?;
/// assert_eq!(evaluator.order(&sequence, Until::Restored)?, 420);
/// assert_eq!(evaluator.order(&sequence, Until::Solved)?, 105);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Evaluator {
    folder: fold::Folder,
    regrip: bool,
}

impl Evaluator {
    /// An evaluator for `cube`.
    pub fn new(cube: Cube) -> Self {
        Self { folder: fold::Folder::new(cube.geometry()), regrip: false }
    }

    /// Whether to end each sequence by undoing its leftover rotation, as a cuber does before
    /// repeating it. That is how the core has turned, or on an even cube how more than half of the
    /// corners and wings have, if they agree.
    #[must_use]
    pub fn with_regrip(self, regrip: bool) -> Self {
        Self { regrip, ..self }
    }

    /// The cube that it turns.
    pub fn cube(&self) -> Cube {
        self.folder.geometry.cube
    }

    /// How often `sequence` must be repeated. It allocates nothing once it has seen the like.
    ///
    /// # Errors
    ///
    /// If the sequence does not fit the cube, or is past a limit.
    pub fn order(&mut self, sequence: &Sequence, until: Until) -> Result<u64, EvalError> {
        self.fill_row(sequence, self.folder.geometry.pairs_for(until))?;
        self.folder.geometry.forget_hidden_core(&mut self.folder.row);
        Ok(self.folder.geometry.order(&self.folder.row, until))
    }

    /// What `sequence` does to the stickers.
    ///
    /// # Errors
    ///
    /// If the sequence does not fit the cube, or is past a limit.
    pub fn permutation(&mut self, sequence: &Sequence) -> Result<Permutation, EvalError> {
        self.fill_row(sequence, self.folder.geometry.sticker_pairs())?;
        Ok(Permutation::from_row(self.folder.geometry, &self.folder.row))
    }

    /// All that `sequence` does, also to the core and to the turn of the fixed centres.
    ///
    /// # Errors
    ///
    /// If the sequence does not fit the cube, or is past a limit.
    pub fn effect(&mut self, sequence: &Sequence) -> Result<Effect, EvalError> {
        self.fill_row(sequence, self.folder.geometry.all_pairs())?;
        Ok(Effect::new(self.folder.geometry, self.folder.row.clone()))
    }

    /// Appends the rotation that undoes the one that `sequence` leaves over, if there is any.
    ///
    /// # Errors
    ///
    /// If the sequence does not fit the cube, or is past a limit.
    pub fn regrip(&mut self, sequence: &mut Sequence) -> Result<(), EvalError> {
        let mut back = self.effect(sequence)?.rotation();
        back.invert();
        sequence.append(&back.moves);
        Ok(())
    }

    /// How much work the memo saved on the last sequence.
    pub fn counters(&self) -> MemoCounters {
        self.folder.memo.counters()
    }

    #[inline]
    fn fill_row(&mut self, sequence: &Sequence, pairs: usize) -> Result<(), EvalError> {
        sequence.check_fits(self.folder.geometry.cube)?;
        self.folder.fold(sequence, pairs)?;
        if self.regrip {
            let fold::Folder { geometry, row, .. } = &mut self.folder;
            geometry.undo(geometry.leftover_rotation(row), row);
        }
        Ok(())
    }
}

impl Default for Evaluator {
    fn default() -> Self {
        Self::new(Cube::default())
    }
}
