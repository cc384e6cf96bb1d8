//! A cube as seen from the pattern that it is to reach.

use super::stickers::State;
use crate::{Face, Sticker};

impl State {
    /// This cube with each sticker named by the face on which `pattern` has it. Moves that bring
    /// each letter to its own face turn this cube into the pattern.
    ///
    /// Both are a 2×2×2 or both a 3×3×3, with each piece once. Colours are matched by their symbols
    /// if the two have the same six, and else by their faces. `None` if the pieces differ.
    pub(crate) fn seen_from(&self, pattern: &Self) -> Option<Self> {
        let named_alike = |colour: u8| {
            let symbol = self.symbols().get(colour);
            let is_same = |other: &u8| pattern.symbols().get(*other) == symbol;
            let is_alike = |other: &u8| pattern.symbols().get(*other).eq_ignore_ascii_case(symbol);
            (0..6).find(is_same).or_else(|| (0..6).find(is_alike))
        };
        let (own, other) = (self.scheme()?, pattern.scheme()?);
        let by_face = |colour| other.colour(Face::ALL[usize::from(own.face(colour))]);
        let by_name: Option<Vec<_>> = (0..6).map(named_alike).collect();
        let in_pattern = by_name.unwrap_or_else(|| (0..6).map(by_face).collect());

        let own_colour = |place: Sticker| in_pattern[usize::from(self.colours()[place.index()])];
        let pattern_colour = |place: Sticker| pattern.colours()[place.index()];
        // A sticker is known by its colour and those of its piece.
        let identity = |place: Sticker, colour: &dyn Fn(Sticker) -> u8| {
            (colour(place), place.piece().iter().fold(0u8, |set, &side| set | 1 << colour(side)))
        };
        let cube = self.cube();
        let targets = Vec::from_iter(cube.stickers().map(|it| identity(it, &pattern_colour)));
        let face_of_target = |place| {
            let wanted = identity(place, &own_colour);
            Some(Sticker::new(cube, targets.iter().position(|&it| it == wanted)?).face() as u8)
        };
        let colours = cube.stickers().map(face_of_target).collect::<Option<_>>()?;
        Some(Self::solved(cube).recoloured(colours))
    }

    /// For a cube in the colours of [`Self::solved`]: the face whose letter ends up on each face,
    /// when it is solved by turns that leave its centres, or the corner at DBL, in place.
    pub(crate) fn home_faces(&self) -> Option<[Face; 6]> {
        let scheme = self.scheme()?;
        Some(Face::ALL.map(|face| Face::ALL[usize::from(scheme.colour(face))]))
    }
}
