//! A net that someone paints, sticker by sticker.

use std::fmt;

use cubeorder::report::{Paint, paints};
use cubeorder::{Cube, Face, State, Sticker};

/// The colours of a net, in which some stickers may still be blank.
///
/// It prints face after face, as `U:ww?w R:r???`: the initial of each colour, and `?` for a
/// blank. Once it has no blank, that is the text of a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    cube: Cube,
    paints: Vec<Option<Paint>>,
}

impl Painting {
    /// What stands for a sticker that has no colour yet.
    pub const BLANK: char = '?';

    /// A net with only its fixed centres painted, if it has any.
    pub fn blank(cube: Cube) -> Self {
        let centre = |sticker: Sticker| Paint::of_face(sticker.name().parse().ok()?);
        Self { cube, paints: cube.stickers().map(centre).collect() }
    }

    /// Reads the text of a net that has a blank. Spaces and letter case are free.
    pub fn unfinished(text: &str) -> Option<Self> {
        let symbols: Vec<_> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        let cube = Cube::new((symbols.len().checked_sub(12)? / 6).isqrt()).ok()?;
        let faces = symbols.chunks(2 + cube.size().pow(2));
        let paint = |symbol: &char| Paint::named(&symbol.to_string());
        let stickers = faces.flat_map(|face| face.iter().skip(2));
        let painting = Self { cube, paints: stickers.map(paint).collect() };
        let is_whole = painting.paints.len() == cube.sticker_count();
        let plain = |text: &str| String::from_iter(text.split_whitespace()).to_ascii_lowercase();
        (is_whole && text.contains(Self::BLANK) && plain(&painting.to_string()) == plain(text))
            .then_some(painting)
    }

    /// The size of the net.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// The colour of `sticker`, unless it is blank.
    pub fn paint(&self, sticker: Sticker) -> Option<Paint> {
        self.paints[sticker.index()]
    }

    /// The byte of its text that stands for `sticker`.
    pub fn offset(sticker: Sticker) -> usize {
        "U:".len() + sticker.face() as usize * " R:".len() + sticker.index()
    }

    /// What stands for this colour in its text.
    pub fn symbol(paint: Option<Paint>) -> char {
        paint.and_then(|paint| paint.name.chars().next()).unwrap_or(Self::BLANK)
    }

    /// How many more stickers each colour needs. Below zero, it has too many.
    pub fn colours_left(&self) -> [(Paint, isize); 6] {
        let used = |paint| self.paints.iter().filter(|&&other| other == Some(paint)).count();
        Paint::ALL.map(|paint| (paint, self.cube.size().pow(2) as isize - used(paint) as isize))
    }
}

/// In the colours of [`paints`].
impl From<&State> for Painting {
    fn from(state: &State) -> Self {
        Self { cube: state.cube(), paints: paints(state).into_iter().map(Some).collect() }
    }
}

impl fmt::Display for Painting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (face, paints) in Face::ALL.into_iter().zip(self.paints.chunks(self.cube.size().pow(2)))
        {
            let symbols: String = paints.iter().copied().map(Self::symbol).collect();
            write!(f, "{}{face}:{symbols}", if face == Face::U { "" } else { " " })?;
        }
        Ok(())
    }
}
