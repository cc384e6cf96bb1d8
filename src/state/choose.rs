//! Settles the layout of stickers that do not state it.

use std::cmp::Reverse;
use std::str::FromStr;

use smallvec::SmallVec;

use super::check::fill::fill;
use super::check::repair::RepairList;
use super::check::survey::{Survey, colour_counts};
use super::error::{StateError, StateErrorKind as Kind};
use super::json::{read, read_value};
use super::landmarks::Landmarks;
use super::layout::Layout;
use super::read::{Entry, Form, Listing, read_stickers};
use super::stickers::State;
use crate::Face;

impl State {
    /// Reads `text`, which should be UTF-8, and finds its layout.
    ///
    /// That is the one of [`Layout::ALL`] in which the cube has each of its pieces once, or else one
    /// in which a slip explains it, or else the one that needs the fewest stickers changed. Face
    /// letters on their own centres settle it. Unknown stickers, written `?`, get the colours of the
    /// only solvable cube that fits.
    ///
    /// # Errors
    /// If the text is not the stickers of a cube, if two layouts fit and give different verdicts,
    /// if only another order of the faces fits, or if not exactly one cube fits the known stickers.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        let text = text.as_ref();
        read(text)?.choose().map_err(|error| error.at(0..text.len()))
    }

    /// Reads `text` in a stated layout. Faces with labels keep their own, and so does a net over
    /// several lines, unless it may be read in this one.
    ///
    /// # Errors
    /// If the text is not the stickers of one cube.
    pub fn parse_in(text: impl AsRef<[u8]>, layout: Layout) -> Result<Self, StateError> {
        let text = text.as_ref();
        read(text)?.in_layout(layout).map_err(|error| error.at(0..text.len()))
    }

    /// The cube with these stickers: numbers, words, or whatever else prints. `?` is unknown.
    ///
    /// ```
    /// use cubeorder::{Layout, State};
    ///
    /// let faces = [0, 1, 2, 3, 4, 5].map(|colour| [colour; 9]);
    /// assert!(State::from_stickers(faces.as_flattened(), Layout::Urfdlb)?.is_solvable());
    /// # Ok::<(), cubeorder::StateError>(())
    /// ```
    ///
    /// # Errors
    /// If they are not the stickers of one cube.
    pub fn from_stickers(
        stickers: impl IntoIterator<Item: ToString>,
        layout: Layout,
    ) -> Result<Self, StateError> {
        let entries = stickers.into_iter().map(|sticker| Entry::Sticker(sticker.to_string()));
        read_stickers(&Vec::from_iter(entries))?.in_layout(layout)
    }

    /// The only cube in a JSON value. Without a `layout`, it is found as by [`Self::parse`].
    ///
    /// # Errors
    /// As for [`Self::parse`], but they have no span.
    pub fn from_json(
        value: &serde_json::Value,
        layout: Option<Layout>,
    ) -> Result<Self, StateError> {
        let listing = read_value(value)?;
        layout.map_or_else(|| listing.choose(), |layout| listing.in_layout(layout))
    }
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::parse(text)
    }
}

impl Listing {
    #[inline]
    fn in_layout(&self, stated: Layout) -> Result<State, StateError> {
        let layout = match self.form {
            Form::Labelled(own) => own,
            Form::Picture(readings) if !readings.contains(&stated) => return self.choose(),
            _ => stated,
        };
        if self.has_unknown {
            return self.filled(&[Landmarks::new(layout, self.cube)]);
        }
        Ok(self.state(layout))
    }

    #[inline(always)]
    fn choose(&self) -> Result<State, StateError> {
        let drawn: Vec<_>;
        let layouts = match self.form {
            Form::List => Landmarks::usual(self.cube),
            Form::Labelled(own) => return self.in_layout(own),
            Form::Picture(readings) => {
                let distinct = readings.chunk_by(Layout::eq);
                drawn = distinct.map(|same| Landmarks::new(same[0], self.cube)).collect();
                &drawn
            }
        };
        let mut outcome =
            if self.has_unknown { self.filled(layouts) } else { self.fitting(layouts) };
        if let Ok(state) = &mut outcome {
            state.has_inferred_layout = true;
        }
        outcome
    }

    #[inline(always)]
    fn fitting(&self, layouts: &[Landmarks]) -> Result<State, StateError> {
        // Face letters on their own centres settle it. If many pieces are missing, they may stand
        // there by chance.
        for marks in
            layouts.iter().filter(|marks| marks.has_own_centres(&self.colours, &self.symbols))
        {
            let state = self.state(marks.layout);
            if state.has_each_piece_once()
                || state.survey().missing_pieces() <= self.cube.size() + 1
            {
                return Ok(state);
            }
        }
        let mut likely = SmallVec::<[Layout; 4]>::new();
        for marks in layouts.iter().filter(|marks| marks.may_be_whole(&self.colours)) {
            likely.push(marks.layout);
        }
        // Most cubes leave only one, and need no list of states.
        if let [only] = likely[..] {
            let state = self.state(only);
            return if state.has_each_piece_once() { Ok(state) } else { self.broken(layouts) };
        }
        let whole = Vec::from_iter(self.whole_states(likely));
        if whole.is_empty() { self.broken(layouts) } else { Ok(choose_among(whole)?) }
    }

    /// The only solvable cube that the known stickers fit, in any of the layouts.
    #[cold]
    fn filled(&self, layouts: &[Landmarks]) -> Result<State, StateError> {
        let named =
            layouts.iter().find(|marks| marks.has_own_centres(&self.colours, &self.symbols));
        let mut states = Vec::new();
        for &Landmarks { layout, .. } in named.map_or(layouts, std::slice::from_ref) {
            if let Some(colours) = fill(self.cube, layout.standardise(self.cube, &self.colours))? {
                states.push(State::new(self.cube, colours, self.symbols.clone(), layout));
            }
        }
        if states.is_empty() {
            return Err(Kind::NoneFits.into());
        }
        let state = choose_among(states)?;
        state.require_one_cube()?;
        Ok(state)
    }

    /// For stickers that are a whole cube in none of the layouts.
    #[cold]
    fn broken(&self, layouts: &[Landmarks]) -> Result<State, StateError> {
        let all = layouts.iter().map(|marks| (self.state(marks.layout), marks));
        let (explained, others): (Vec<_>, Vec<_>) = all.partition(|(state, _)| state.has_repair());
        let has_slip = !explained.is_empty();
        let state = self.least_broken(if has_slip { explained } else { others });
        match self.other_order() {
            None => Ok(state),
            Some(order) if has_slip => {
                let kind = Kind::OtherOrderOrSlip { order, layout: state.layout() };
                Err(StateError::from(kind).with_detail(&RepairList(&state.repairs()).to_string()))
            }
            Some(order) => Err(Kind::OtherOrder(order).into()),
        }
    }

    /// The one that needs the fewest stickers changed.
    fn least_broken(&self, mut states: Vec<(State, &Landmarks)>) -> State {
        if states.len() == 1 {
            return states.remove(0).0;
        }
        // Each missing piece needs a change, which rules out most layouts at little cost.
        let surveys = Vec::from_iter(states.iter().map(|(state, _)| state.survey()));
        let missing = Vec::from_iter(surveys.iter().map(Survey::missing_pieces));
        let likeliest = (0..states.len()).min_by_key(|&index| missing[index]).unwrap_or(0);
        let enough = surveys[likeliest].changes_needed();
        let best =
            (0..states.len()).filter(|&index| missing[index] <= enough).min_by_key(|&index| {
                let changes =
                    if index == likeliest { enough } else { surveys[index].changes_needed() };
                (changes, Reverse(states[index].1.own_centres(&self.colours, &self.symbols)))
            });
        states.swap_remove(best.unwrap_or(likeliest)).0
    }

    /// An order of the faces in which a list is a whole cube, and if it can be, a solvable one.
    fn other_order(&self) -> Option<Layout> {
        let is_even = colour_counts(&self.colours) == [self.colours.len() / 6; 6];
        if !is_even || !matches!(self.form, Form::List) {
            return None;
        }
        let corners = Layout::Urfdlb.corners(self.cube, &self.colours);
        let likely = Landmarks::face_orders().iter().filter(|marks| marks.may_be_whole(&corners));
        let whole = self.whole_states(likely.map(|marks| marks.layout));
        Some(whole.min_by_key(|state| !state.is_solvable())?.layout())
    }

    #[inline]
    fn state(&self, layout: Layout) -> State {
        let colours = layout.standardise(self.cube, &self.colours);
        State::new(self.cube, colours, self.symbols.clone(), layout)
    }

    /// The cube in each of these layouts in which it has each piece once.
    fn whole_states(&self, all: impl IntoIterator<Item = Layout>) -> impl Iterator<Item = State> {
        all.into_iter().map(|layout| self.state(layout)).filter(State::has_each_piece_once)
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
