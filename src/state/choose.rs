//! Settles the layout of stickers that do not state it.

use std::cmp::Reverse;
use std::str::FromStr;

use super::check::corners::twist_if_real;
use super::check::fill::fill;
use super::check::repair::RepairList;
use super::check::survey::{Survey, colour_counts};
use super::error::{StateError, StateErrorKind as Kind};
use super::json::{read, read_value};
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
        if self.has_unknown { self.filled(&[layout]) } else { Ok(self.state(layout)) }
    }

    #[inline(always)]
    fn choose(&self) -> Result<State, StateError> {
        let layouts = match &self.form {
            Form::Labelled(own) => return self.in_layout(*own),
            Form::Picture([first, second]) if first == second => std::slice::from_ref(first),
            Form::Picture(readings) => readings,
            Form::List if self.has_unknown => &Layout::ALL,
            Form::List => match self.in_usual_layout() {
                Some(state) => return Ok(state),
                None => &Layout::ALL,
            },
        };
        let mut state = self.choose_from(layouts)?;
        state.has_inferred_layout = true;
        Ok(state)
    }

    /// A short cut for most lists: a whole cube in URFDLB order that has no rival.
    #[inline(always)]
    fn in_usual_layout(&self) -> Option<State> {
        let is_sure = self.has_own_centres(Layout::Urfdlb)
            || !(self.may_be_whole(Layout::Ulfrbd)
                || self.may_be_whole(Layout::Net)
                || self.may_be_whole(Layout::Tall));
        is_sure.then(|| self.state(Layout::Urfdlb)).filter(State::has_each_piece_once)
    }

    fn choose_from(&self, layouts: &[Layout]) -> Result<State, StateError> {
        if self.has_unknown {
            return self.filled(layouts);
        }
        if let [only] = layouts {
            return Ok(self.state(*only));
        }
        if let Some(named) = self.named_by_centres(layouts) {
            return Ok(named);
        }
        let whole: Vec<_> = self.whole_states(layouts.iter().copied()).collect();
        if whole.is_empty() { self.choose_for_broken(layouts) } else { Ok(choose_among(whole)?) }
    }

    /// The only solvable cube that the known stickers fit, in any of the layouts.
    #[cold]
    fn filled(&self, layouts: &[Layout]) -> Result<State, StateError> {
        let named = layouts.iter().find(|&&layout| self.has_own_centres(layout));
        let mut states = Vec::new();
        for &layout in named.map_or(layouts, std::slice::from_ref) {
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
    fn choose_for_broken(&self, layouts: &[Layout]) -> Result<State, StateError> {
        let states = Vec::from_iter(layouts.iter().map(|&layout| self.state(layout)));
        let surveys = Vec::from_iter(states.iter().map(State::survey));
        let missing = Vec::from_iter(surveys.iter().map(Survey::missing_pieces));
        let mut likeliest_first = Vec::from_iter(0..layouts.len());
        likeliest_first.sort_by_key(|&index| missing[index]);
        let explained = likeliest_first.iter().copied().find(|&index| states[index].has_repair());
        if let Some(order) = self.other_order() {
            let Some(state) = explained.map(|index| &states[index]) else {
                return Err(Kind::OtherOrder(order).into());
            };
            let error = StateError::from(Kind::OtherOrderOrSlip { order, layout: state.layout() });
            return Err(error.with_detail(&RepairList(&state.repairs()).to_string()));
        }
        // Each missing piece needs a change, which rules out most layouts at little cost. So does a
        // slip that explains the scan, for the layouts that have none.
        let likeliest = explained.unwrap_or(likeliest_first[0]);
        let enough = std::cell::LazyCell::new(|| surveys[likeliest].changes_needed());
        let is_rival = |index: usize| match explained {
            _ if index == likeliest => true,
            Some(_) if missing[index] > missing[likeliest] + 1 => false,
            Some(_) => missing[index] <= *enough && states[index].has_repair(),
            None => missing[index] <= *enough,
        };
        let best = match Vec::from_iter((0..layouts.len()).filter(|&index| is_rival(index)))[..] {
            [only] => Some(only),
            ref rivals => rivals.iter().copied().min_by_key(|&index| {
                (surveys[index].changes_needed(), Reverse(self.own_centres(layouts[index])))
            }),
        };
        Ok(states[best.unwrap_or(likeliest)].clone())
    }

    /// An order of the faces in which a list is a whole cube, and if it can be, a solvable one.
    fn other_order(&self) -> Option<Layout> {
        let is_even = colour_counts(&self.colours) == [self.colours.len() / 6; 6];
        if !is_even || !matches!(self.form, Form::List) {
            return None;
        }
        let whole = self.whole_states(Layout::face_orders());
        Some(whole.min_by_key(|state| !state.is_solvable())?.layout())
    }

    /// The cube in a layout that has each face letter on its own centre. If many pieces are
    /// missing in it, the letters may stand there by chance, and settle nothing.
    fn named_by_centres(&self, layouts: &[Layout]) -> Option<State> {
        let named = layouts.iter().filter(|&&layout| self.has_own_centres(layout));
        named.map(|&layout| self.state(layout)).find(|state| {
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
        let likely = all.into_iter().filter(|&layout| self.may_be_whole(layout));
        likely.map(|layout| self.state(layout)).filter(State::has_each_piece_once)
    }

    /// A quick test that few wrong layouts pass: six different centres, and real corners.
    #[inline(always)]
    fn may_be_whole(&self, layout: Layout) -> bool {
        let centres = || layout.centres(self.cube, &self.colours).into_iter();
        (!self.cube.is_odd() || centres().fold(0u32, |set, colour| set | 1 << colour) == 0b11_1111)
            && twist_if_real(&layout.corners(self.cube, &self.colours)).is_some()
    }

    /// For each face, whether it has a fixed centre that shows its own letter in `layout`.
    #[inline(always)]
    fn shows_own_letter(&self, layout: Layout) -> impl Iterator<Item = bool> {
        Face::ALL.into_iter().map(move |face| {
            let middle = self.cube.size() / 2;
            let colour = self.colours[layout.frame(self.cube, face).position(middle, middle)];
            self.cube.is_odd() && self.symbols.letter(colour).eq_ignore_ascii_case(&face.letter())
        })
    }

    #[inline(always)]
    fn has_own_centres(&self, layout: Layout) -> bool {
        self.shows_own_letter(layout).all(|is_own| is_own)
    }

    fn own_centres(&self, layout: Layout) -> usize {
        self.shows_own_letter(layout).filter(|&is_own| is_own).count()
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
