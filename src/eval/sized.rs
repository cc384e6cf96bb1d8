//! Whether moves and sequences fit a cube, and their methods that need its size.

use std::ops::RangeInclusive;

use crate::cube::{Cube, Turn};
use crate::limits;
use crate::notation::{self, Ast, Move, MoveCounts, Sequence};
use crate::text::Span;

/// From so many layers up, cubers disagree about small letters.
const LARGE: usize = 4;

/// A sequence that does not fit the cube, or the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EvalError {
    /// `4L` on the 3×3×3, or `M` on the 2×2×2.
    #[error("this move turns a layer that the {cube} cube lacks")]
    MissingLayer {
        /// The cube that was to be turned.
        cube: Cube,
        /// The fewest layers that the whole sequence needs.
        needed: usize,
        /// The first such move, in the text that was parsed.
        span: Span,
    },
    /// `r` or `m` from 4 layers up, if neither the text nor a [`Lowercase`](crate::Lowercase) says
    /// what small letters mean.
    #[error("on a large cube, a small letter may be a wide turn or an inner slice")]
    UnclearLowercase {
        /// The first such letter, in the text that was parsed.
        span: Span,
    },
    /// Many millions of different groups: see [`limits::MEMORY_BYTES`].
    #[error("the sequence needs more than the limit of {} GiB of memory", limits::MEMORY_BYTES >> 30)]
    TooMuchMemory,
    /// Many millions of moves on a very large cube: see [`limits::SHUFFLES`].
    #[error("on this cube the sequence needs more than the limit of {} shuffles", limits::SHUFFLES)]
    TooMuchWork,
}

impl Move {
    /// What it turns on `cube`, which must be large enough.
    #[inline(always)]
    pub(crate) fn turn_on(self, cube: Cube) -> Turn {
        let layers = self.layers(cube.size() as u8);
        Turn { face: self.face, layers, quarters: self.amount.quarters() }
    }

    /// The layers that it turns, counted from 1 at its [face](Self::face), if `cube` has them.
    pub fn layers_on(self, cube: Cube) -> Option<RangeInclusive<usize>> {
        let size = cube.size() as u8;
        let layers = (self.least_size() <= size).then(|| self.layers(size))?;
        Some(usize::from(layers.start) + 1..=layers.end.into())
    }
}

impl Sequence {
    /// Checks that the sequence has one meaning on `cube`.
    ///
    /// # Errors
    ///
    /// [`EvalError::MissingLayer`] or [`EvalError::UnclearLowercase`].
    #[inline]
    pub fn check_fits(&self, cube: Cube) -> Result<(), EvalError> {
        if let Some(first) =
            self.size_needs.iter().find(|need| usize::from(need.size) > cube.size())
        {
            let needed = self.size_needs.last().unwrap_or(first).size.into();
            return Err(EvalError::MissingLayer { cube, needed, span: first.span.clone() });
        }
        match &self.unclear_small {
            Some(span) if cube.size() >= LARGE => {
                Err(EvalError::UnclearLowercase { span: span.clone() })
            }
            _ => Ok(()),
        }
    }

    /// Respells it so that what it prints reads back on `cube` with no [`Lowercase`](crate::Lowercase).
    ///
    /// ```
    /// use cubeorder::{Cube, Lowercase, Parser};
    ///
    /// let mut parser = Parser::default().with_lowercase(Some(Lowercase::Wide));
    /// let sequence = parser.parse("r U m")?;
    /// sequence.tidy_for(Cube::new(5)?)?;
    /// assert_eq!(sequence.to_string(), "Rw U 2-4Lw");
    /// # Ok::<(), cubeorder::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::check_fits`], and [`EvalError::TooMuchMemory`] for many millions of `m`.
    #[inline]
    pub fn tidy_for(&mut self, cube: Cube) -> Result<(), EvalError> {
        self.check_fits(cube)?;
        if cube.size() >= LARGE {
            notation::remove_small_letters(self, cube.size() as u8)
                .ok_or(EvalError::TooMuchMemory)?;
        }
        Ok(())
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
    ///
    /// # Errors
    ///
    /// Those of [`Self::check_fits`].
    pub fn move_counts(&self, cube: Cube) -> Result<MoveCounts, EvalError> {
        self.check_fits(cube)?;
        Ok(notation::count_moves(Ast::of(self), cube.size() as u8))
    }

    /// The same sequence in the spelling that stricter programs accept for `cube`: `3Rw` on a
    /// 3×3×3 becomes `x`, and `M` on a 4×4×4 becomes `m`.
    ///
    /// # Errors
    ///
    /// Those of [`Self::check_fits`].
    pub fn respelled(&self, cube: Cube) -> Result<Self, EvalError> {
        self.check_fits(cube)?;
        let mut respelled = self.clone();
        notation::respell(&mut respelled, cube.size() as u8);
        Ok(respelled)
    }
}
