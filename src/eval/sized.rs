//! What a sequence can say of itself once the size of the cube is known.

use crate::{Cube, EvalError, MoveCounts, Sequence};

impl Sequence {
    /// Checks that `cube` has every layer that the sequence turns.
    #[inline]
    pub fn check_fits(&self, cube: Cube) -> Result<(), EvalError> {
        match self.reaches.iter().find(|reach| usize::from(reach.size) > cube.size()) {
            None => Ok(()),
            Some(first) => Err(EvalError::MissingLayer {
                cube,
                needed: self.reaches.last().unwrap_or(first).size.into(),
                span: first.span.clone(),
            }),
        }
    }

    /// Its length in four metrics. The cube matters: `3Rw` only rotates a 3×3×3.
    ///
    /// ```
    /// use cubeorder::{Cube, Sequence};
    ///
    /// let counts = "(U M2 x)3".parse::<Sequence>()?.move_counts(Cube::STANDARD)?;
    /// assert_eq!([counts.htm, counts.qtm, counts.stm, counts.etm], [9, 15, 6, 9].map(Some));
    /// # Ok::<(), cubeorder::Error>(())
    /// ```
    pub fn move_counts(&self, cube: Cube) -> Result<MoveCounts, EvalError> {
        self.check_fits(cube)?;
        Ok(self.count_moves(cube.size() as u8))
    }

    /// The same sequence in the spelling that stricter programs accept for `cube`: `3Rw` on a
    /// 3×3×3 becomes `x`, and `M` on a 4×4×4 becomes `m`.
    pub fn respelled(&self, cube: Cube) -> Result<Self, EvalError> {
        self.check_fits(cube)?;
        let mut respelled = self.clone();
        respelled.respell_for(cube.size() as u8);
        Ok(respelled)
    }
}
