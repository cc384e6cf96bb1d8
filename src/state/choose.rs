//! Settles the layout of stickers that do not state it.

use std::str::FromStr;

use super::check::corners::twist_if_real;
use super::check::survey::{Survey, colour_counts};
use super::error::{StateError, StateErrorKind as Kind};
use super::layout::Layout;
use super::read::{Listing, read};
use super::stickers::State;
use crate::Face;

impl State {
    /// Reads `text`, which should be UTF-8, and finds its layout.
    ///
    /// That is the one of [`Layout::ALL`] in which the cube has each of its pieces once, or else
    /// the one that needs the fewest stickers changed. Face letters on their own centres settle it.
    ///
    /// # Errors
    /// If the text is not the stickers of a cube, if two layouts fit and give different verdicts,
    /// or if only another order of the faces fits.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        let text = text.as_ref();
        read(text)?.choose().map_err(|kind| StateError { kind, span: 0..text.len() })
    }

    /// Reads `text` in a stated layout. A net over several lines, and faces with labels, keep
    /// their own.
    ///
    /// # Errors
    /// If the text is not the stickers of a cube.
    pub fn parse_in(text: impl AsRef<[u8]>, layout: Layout) -> Result<Self, StateError> {
        let listing = read(text.as_ref())?;
        Ok(listing.state(listing.layout.unwrap_or(layout)))
    }
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::parse(text)
    }
}

impl Listing {
    #[inline(always)]
    fn choose(&self) -> Result<State, Kind> {
        if let Some(layout) = self.layout {
            return Ok(self.state(layout));
        }
        if let Some(named) = self.named_by_centres() {
            return Ok(named);
        }
        let usual = self.state(Layout::Urfdlb);
        let may_have_rival =
            self.has_real_corners(Layout::Ulfrbd) || self.has_real_corners(Layout::Net);
        if usual.has_each_piece_once() && !may_have_rival {
            return Ok(usual);
        }
        let whole: Vec<_> = self.whole_states(Layout::ALL).collect();
        if whole.is_empty() { self.choose_for_broken() } else { choose_among(whole) }
    }

    /// For stickers that are a whole cube in none of the usual layouts.
    #[cold]
    fn choose_for_broken(&self) -> Result<State, Kind> {
        if colour_counts(&self.colours) == [self.colours.len() / 6; 6] {
            let whole = self.whole_states(Layout::face_orders());
            if let Some(state) = whole.min_by_key(|state| !state.is_solvable()) {
                return Err(Kind::OtherOrder(state.layout()));
            }
        }
        // Each missing piece needs a change, which rules out most layouts at little cost.
        let states = Layout::ALL.map(|layout| self.state(layout));
        let surveys = states.each_ref().map(State::survey);
        let missing = surveys.each_ref().map(Survey::missing_pieces);
        let likeliest = (0..3).min_by_key(|&index| missing[index]).unwrap_or(0);
        let enough = surveys[likeliest].changes_needed();
        let best = (0..3).filter(|&index| missing[index] <= enough).min_by_key(|&index| {
            let changes = if index == likeliest { enough } else { surveys[index].changes_needed() };
            let is_foreign = |face: &Face| !self.has_own_centre(Layout::ALL[index], *face);
            (changes, Face::ALL.into_iter().filter(is_foreign).count())
        });
        Ok(states[best.unwrap_or(likeliest)].clone())
    }

    /// The cube in a layout that has each face letter on its own centre. If many pieces are
    /// missing in it, the letters may stand there by chance, and settle nothing.
    #[inline]
    fn named_by_centres(&self) -> Option<State> {
        let named = Layout::ALL
            .into_iter()
            .filter(|&layout| Face::ALL.into_iter().all(|face| self.has_own_centre(layout, face)));
        named.map(|layout| self.state(layout)).find(|state| {
            state.has_each_piece_once() || state.survey().missing_pieces() <= self.cube.size() + 1
        })
    }

    #[inline]
    fn state(&self, layout: Layout) -> State {
        let colours = layout.standardise(self.cube, &self.colours);
        State::new(self.cube, colours, self.symbols.clone(), layout)
    }

    /// The cube in each of these layouts in which it has each piece once.
    fn whole_states(&self, all: impl IntoIterator<Item = Layout>) -> impl Iterator<Item = State> {
        let likely = all.into_iter().filter(|&layout| self.has_real_corners(layout));
        likely.map(|layout| self.state(layout)).filter(State::has_each_piece_once)
    }

    /// A quick test that few wrong layouts pass.
    #[inline(always)]
    fn has_real_corners(&self, layout: Layout) -> bool {
        twist_if_real(&layout.corners(self.cube, &self.colours)).is_some()
    }

    /// Whether the face has a fixed centre that shows its own letter in `layout`.
    #[inline]
    fn has_own_centre(&self, layout: Layout, face: Face) -> bool {
        let (start, row_step) = layout.place_of(self.cube, face);
        let colour = self.colours[start + self.cube.size() / 2 * (row_step + 1)];
        self.cube.is_odd() && self.symbols.letter(colour).eq_ignore_ascii_case(&face.letter())
    }
}

/// One of the layouts in which the cube has each piece once.
fn choose_among(mut states: Vec<State>) -> Result<State, Kind> {
    if states.len() == 1 {
        return Ok(states.remove(0));
    }
    if states.iter().any(has_opposite_letters) {
        states.retain(has_opposite_letters);
    }
    let mut first = states.remove(0);
    if let Some(other) = states.iter().find(|other| other.laws() != first.laws()) {
        return Err(Kind::TwoLayouts(first.layout(), other.layout()));
    }
    let facelets = first.facelets();
    first.rival = states.iter().find(|other| other.facelets() != facelets).map(State::layout);
    Ok(first)
}

/// Whether the symbols are face letters, with U opposite D and so on. This stands in for the
/// centres on an even cube, and on one that is held another way.
fn has_opposite_letters(state: &State) -> bool {
    let named = |face| Face::of_letter(state.symbols().letter(state.scheme()?.colour(face)));
    let is_opposite = |face: Face| Some(named(face)?.opposite() == named(face.opposite())?);
    Face::ALL.into_iter().all(|face| is_opposite(face) == Some(true))
}
