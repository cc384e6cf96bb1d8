//! A cube that someone paints, sticker by sticker.

use std::fmt;

use cubeorder::{Cube, Face, State, Sticker};

use crate::palette::{Colour, Palette};

/// The colours of a cube, on which some stickers may still be blank.
///
/// It prints face after face, as `U:ww?w R:r???`: the word of each colour, and `?` for a blank.
/// Once it has no blank, that is the text of a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    pub cube: Cube,
    pub palette: Palette,
    /// The place in the palette of each sticker's colour, in URFDLB order.
    pub colours: Vec<Option<usize>>,
}

impl Painting {
    /// What stands for a sticker that has no colour yet.
    pub const BLANK: &str = "?";

    /// A cube in the usual colours, with only its fixed centres painted, if it has any.
    pub fn blank(cube: Cube) -> Self {
        let centre = |it: Sticker| (it.name().len() == 1).then_some(it.face() as usize);
        Self { cube, palette: Palette::of(&[]), colours: cube.stickers().map(centre).collect() }
    }

    /// Reads the text of a painting that has a blank. Spaces and letter case are free.
    pub fn unfinished(text: &str) -> Option<Self> {
        let mut faces = Vec::new();
        let mut rest = text;
        for face in Face::ALL.into_iter().rev() {
            let (before, stickers) = rest.rsplit_once(':')?;
            let label = |letter: char| letter.eq_ignore_ascii_case(&face.letter());
            rest = before.trim_end().strip_suffix(label)?;
            faces.insert(0, stickers);
        }
        if !rest.trim().is_empty() || !text.contains(Self::BLANK) {
            return None;
        }
        let words = || faces.iter().map(|face| face.split_whitespace());
        let letters = words().map(|face| face.flat_map(|word| word.matches(|_| true)).collect());
        Self::of_faces(words().map(Vec::from_iter).collect())
            .or_else(|| Self::of_faces(letters.collect()))
            .filter(|painting| painting.colours.contains(&None))
    }

    /// From the words on each face, if they make a cube of at most six colours.
    fn of_faces(faces: Vec<Vec<&str>>) -> Option<Self> {
        let cube = Cube::new(faces[0].len().isqrt()).ok()?;
        if faces.iter().any(|face| face.len() != cube.size().pow(2)) {
            return None;
        }
        let mut words = faces.concat();
        let mut known: Vec<&str> = Vec::new();
        for word in words.iter_mut().filter(|word| **word != Self::BLANK) {
            match known.iter().find(|other| other.eq_ignore_ascii_case(word)) {
                Some(first) => *word = first,
                None if known.len() < 6 && !word.contains(Self::BLANK) => known.push(word),
                None => return None,
            }
        }
        let palette = Palette::of(&known);
        Some(Self { cube, colours: words.iter().map(|word| palette.find(word)).collect(), palette })
    }

    /// `state`, which has the words of this painting, in the same colours.
    pub fn showing(&self, state: &State) -> Self {
        let colours = state.stickers().map(|(_, word)| self.palette.find(word)).collect();
        Self { colours, ..self.clone() }
    }

    /// The colour of `sticker`, unless it is blank.
    pub fn colour(&self, sticker: Sticker) -> Option<&Colour> {
        self.colours[sticker.index()].map(|at| &self.palette.0[at])
    }

    /// How many stickers have each colour.
    pub fn counts(&self) -> [usize; 6] {
        std::array::from_fn(|at| self.colours.iter().filter(|&&other| other == Some(at)).count())
    }

    /// What stands before the word of `sticker` in its text.
    pub fn prefix(&self, sticker: Sticker) -> String {
        let (space, line) = if self.palette.has_long_words() { (" ", "\n") } else { ("", " ") };
        match sticker.index() {
            0 => format!("{}:{space}", sticker.face()),
            at if at % self.cube.size().pow(2) == 0 => format!("{line}{}:{space}", sticker.face()),
            _ => space.into(),
        }
    }

    /// The same in the initials of the usual colours.
    pub fn in_usual_colours(self) -> Self {
        Self { palette: Palette::of(&[]), ..self }
    }
}

impl From<&State> for Painting {
    fn from(state: &State) -> Self {
        let mut words = Vec::from_iter(state.stickers().map(|(_, word)| word));
        words.sort_unstable();
        words.dedup();
        Self { cube: state.cube(), palette: Palette::of(&words), colours: Vec::new() }
            .showing(state)
    }
}

impl fmt::Display for Painting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cube.stickers().try_for_each(|sticker| {
            let word = self.colour(sticker).map_or(Self::BLANK, |colour| &colour.word);
            write!(f, "{}{word}", self.prefix(sticker))
        })
    }
}
