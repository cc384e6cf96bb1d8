//! The letters by which blindfold solvers name stickers.

use std::str::FromStr;

use super::stickers::one_of_each_orbit;
use crate::text::visible;
use crate::{Cube, Face, PieceKind, Sticker};

/// The faces in Speffz order.
const FACES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

/// A lettering scheme: four letters for each of the faces U, L, F, R, B and D, clockwise from the
/// top left. Each kind of piece uses the same 24.
///
/// An x-centre has the letter of the corner beside it, and a wing or any other centre that of the
/// nearest edge. So the wing `UFr` is C in Speffz, and for those whose buffer is `DFr`, `UFl` is.
///
/// ```
/// use cubeorder::{Cube, PieceKind, verify::Letters};
///
/// let letters: Letters = "speffz".parse()?;
/// let sticker = letters.sticker(Cube::STANDARD, PieceKind::Corner, 'P').unwrap();
/// assert_eq!((sticker.name(), letters.letter(sticker)), ("RDF", Some('P')));
/// # Ok::<(), cubeorder::verify::LettersError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters([char; 24]);

/// Text that is no lettering scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LettersError {
    /// `ABC`
    #[error("a lettering is `speffz`, or 24 letters in Speffz order, but this has {0}")]
    Count(usize),
    /// `AACD…`
    #[error("the letter `{0}` is used twice")]
    Repeated(char),
    /// `A?CD…`
    #[error("`{}` is not a letter", visible(*.0))]
    NotALetter(char),
}

impl Letters {
    /// The usual scheme, from A to X.
    pub const SPEFFZ: Self = Self([
        'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R',
        'S', 'T', 'U', 'V', 'W', 'X',
    ]);

    /// The letter of `sticker`. Only fixed centres have none.
    pub fn letter(&self, sticker: Sticker) -> Option<char> {
        let face = FACES.iter().position(|&face| face == sticker.face())?;
        // The sticker is as many quarter turns past the top as it lacks of a full round.
        let to_top = sticker.around().into_iter().position(is_at_top)?;
        Some(self.0[4 * face + (4 - to_top) % 4])
    }

    /// The sticker of this kind with this letter, in either case. Where a large cube has several
    /// orbits of the kind, it is in the outermost.
    pub fn sticker(&self, cube: Cube, kind: PieceKind, letter: char) -> Option<Sticker> {
        let other = one_of_each_orbit(cube).find(|other| other.kind() == kind)?;
        self.target_for(other, letter)
    }

    /// The sticker with this letter that `other` can go to.
    pub(super) fn target_for(&self, other: Sticker, letter: char) -> Option<Sticker> {
        let index = self.position(letter)?;
        let found = other.around().into_iter().find(|&at| is_at_top(at))?.around()[index % 4];
        Some(other.cube().sticker_at(FACES[index / 4], found.row(), found.column()))
    }

    /// Where `letter` stands, or else its other case.
    pub(super) fn position(&self, letter: char) -> Option<usize> {
        let exact = self.0.iter().position(|&own| own == letter);
        exact.or_else(|| self.0.iter().position(|own| own.to_lowercase().eq(letter.to_lowercase())))
    }
}

/// Whether it lies between the upper halves of its face's diagonals, or on the left one.
fn is_at_top(sticker: Sticker) -> bool {
    (sticker.row()..sticker.cube().size() - 1 - sticker.row()).contains(&sticker.column())
}

/// Reads `speffz`, or 24 different letters or digits. Spaces and commas may stand between them.
impl FromStr for Letters {
    type Err = LettersError;

    fn from_str(text: &str) -> Result<Self, LettersError> {
        if text.trim().eq_ignore_ascii_case("speffz") {
            return Ok(Self::SPEFFZ);
        }
        let letters: Vec<_> = text.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
        if let Some(&other) = letters.iter().find(|letter| !letter.is_alphanumeric()) {
            return Err(LettersError::NotALetter(other));
        }
        let letters: [char; 24] =
            letters.try_into().map_err(|all: Vec<_>| LettersError::Count(all.len()))?;
        match (0..letters.len()).find(|&at| letters[..at].contains(&letters[at])) {
            Some(at) => Err(LettersError::Repeated(letters[at])),
            None => Ok(Self(letters)),
        }
    }
}
