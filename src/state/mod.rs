//! Cubes given as stickers, and whether turning can solve them.
//!
//! A malformed state is an error. An unsolvable one is a [`Verdict`] with reasons.

mod diagnose;
mod error;
mod fault;
mod layout;
mod misread;
mod net;
mod pocket;
mod read;
mod scheme;
mod split;
mod survey;
mod symbols;
mod verdict;

use std::fmt;

use smallvec::SmallVec;

pub use error::{StateError, StateErrorKind};
pub use fault::{Fault, FaultKind};
pub use layout::Layout;
pub use pocket::{PocketCase, PocketError, PocketErrorKind, PocketReader};
pub use split::StateSplitter;
pub(crate) use survey::Sighting;
pub use verdict::Verdict;

use crate::Cube;

/// Stands for a colour that no sticker has.
const NO_SYMBOL: char = '?';

/// For each sticker, which of six symbols it shows. A 3×3×3 needs no allocation.
type Colours = SmallVec<[u8; 64]>;

/// The stickers of a cube as someone wrote them down: any six symbols, in any colour scheme.
///
/// It is read from one line of 6·N² symbols, or from an unfolded cross over several lines.
///
/// ```
/// use cubeorder::{FaultKind, State};
///
/// let state: State = "wwww rrrr gggg yyyy oooo bbbb".parse()?;
/// assert!(state.is_solvable());
///
/// let twisted: State = "wwwg wrrr grgg yyyy oooo bbbb".parse()?;
/// assert_eq!(twisted.check().faults()[0].kind(), FaultKind::CornerTwist);
/// # Ok::<(), cubeorder::StateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    cube: Cube,
    /// In the order of `layout`.
    colours: Colours,
    /// The symbol of each colour.
    symbols: [char; 6],
    /// `None` until it is known.
    layout: Option<Layout>,
}

impl State {
    /// The size that its number of stickers gives.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// Fixes the order of the stickers, which is otherwise found by trying each.
    /// A net over several lines keeps its own.
    #[must_use]
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout: self.layout.or(Some(layout)), ..self }
    }

    /// The layout that is known, if one is.
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }
}

/// The symbols on one line, in the order in which they were read.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours.iter().try_for_each(|&colour| self.symbols[usize::from(colour)].fmt(f))
    }
}
