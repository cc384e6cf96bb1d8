//! A cube as the colours of its stickers.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::check::corners::likeliest_scheme;
use super::check::scheme::Scheme;
use super::check::survey::{Laws, PlacedPiece, Survey};
use super::error::{StateError, StateErrorKind};
use super::grammar::row::is_one_word;
use super::layout::Layout;
use super::symbols::{Colours, Symbols};
use crate::{Cube, Face, Permutation, Sticker};

/// The stickers of a cube as someone wrote them down: any six symbols or words, in any colour scheme.
///
/// It is read from 6·N² stickers in a row, from any net, from faces with labels, or from JSON.
/// Two states are equal if each place shows the same symbol, however they were written.
///
/// ```
/// use cubeorder::{Cube, FaultKind, State};
///
/// let state: State = "wwww rrrr gggg yyyy oooo bbbb".parse()?;
/// assert!(state.is_solvable());
///
/// let twisted: State = "wwwg wrrr grgg yyyy oooo bbbb".parse()?;
/// assert_eq!(twisted.check().faults()[0].kind(), FaultKind::CornerTwist);
///
/// let turned = State::solved(Cube::STANDARD).after(&"R".parse()?)?;
/// assert!(turned.to_string().starts_with("UUFUUFUUF"));
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Debug)]
pub struct State {
    cube: Cube,
    /// In URFDLB order.
    colours: Colours,
    symbols: Symbols,
    /// `None` unless the cube has each of its pieces once.
    laws: Option<Laws>,
    layout: Layout,
    /// A layout that fits the text as well, and gives the same verdict for another cube.
    pub(super) rival: Option<Layout>,
    /// Whether neither an option nor labels gave the layout.
    pub(super) has_inferred_layout: bool,
}

impl State {
    /// From colours in URFDLB order, which were written in `layout`.
    #[inline]
    pub(super) fn new(cube: Cube, colours: Colours, symbols: Symbols, layout: Layout) -> Self {
        let laws = Survey::laws_if_intact(cube, &colours);
        Self { cube, colours, symbols, laws, layout, rival: None, has_inferred_layout: false }
    }

    /// The same cube and symbols with other colours, in URFDLB order.
    pub(super) fn recoloured(&self, colours: Colours) -> Self {
        Self::new(self.cube, colours, self.symbols.clone(), Layout::Urfdlb)
    }

    /// The solved cube, in face letters.
    pub fn solved(cube: Cube) -> Self {
        let colours = cube.stickers().map(|sticker| sticker.face() as u8).collect();
        Self::new(cube, colours, Symbols::of_letters(*b"URFDLB"), Layout::Urfdlb)
    }

    /// What `permutation` makes of this cube, in the same symbols. For moves, use
    /// [`Self::after`], which evaluates them on the right size.
    ///
    /// # Panics
    /// If `permutation` acts on a cube of another size.
    #[must_use]
    pub fn apply(&self, permutation: &Permutation) -> Self {
        let mut colours = self.colours.clone();
        for (place, &colour) in self.cube.stickers().zip(&self.colours) {
            colours[permutation.image(place).index()] = colour;
        }
        self.recoloured(colours)
    }

    /// The size that its number of stickers gives.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// The layout in which its stickers were read.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The layout, if a NO should name it: the user has not, and may expect URFDLB.
    pub(crate) fn layout_to_mention(&self) -> Option<Layout> {
        Some(self.layout).filter(|&layout| self.has_inferred_layout && layout != Layout::Urfdlb)
    }

    /// Makes sure that the text stood for one cube. A verdict may hold without that, but a
    /// solution or a repair does not.
    ///
    /// # Errors
    /// If two layouts fit the text and give different cubes with the same verdict.
    pub fn require_one_cube(&self) -> Result<(), StateError> {
        let Some(rival) = self.rival else { return Ok(()) };
        Err(StateErrorKind::TwoLayouts(self.layout, rival).into())
    }

    /// The symbol or word that shows at `place`.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    pub fn symbol(&self, place: Sticker) -> &str {
        assert_eq!(self.cube, place.cube(), "the sticker is on another size of cube");
        self.symbols.get(self.colours[place.index()])
    }

    /// Each place with its symbol, in URFDLB order.
    pub fn stickers(&self) -> impl ExactSizeIterator<Item = (Sticker, &str)> {
        self.cube.stickers().map(|place| (place, self.symbol(place)))
    }

    /// Whether it has each piece of a cube once, so that it could be taken apart and put right.
    pub fn has_each_piece_once(&self) -> bool {
        self.laws.is_some()
    }

    /// Whether turning can make each face one colour.
    #[inline]
    pub fn is_solvable(&self) -> bool {
        self.laws == Some(Laws::default())
    }

    /// Face letters in URFDLB order, as other solvers want them, if it has each piece once.
    ///
    /// A colour gets the letter of the face that has its centre. An even cube has no fixed centres,
    /// so the corner at DBL is taken to be at home.
    pub fn facelets(&self) -> Option<String> {
        let scheme = self.scheme()?;
        let letter = |&colour: &u8| Face::ALL[usize::from(scheme.face(colour))].letter() as u8;
        String::from_utf8(self.colours.iter().map(letter).collect()).ok()
    }

    /// The corners of a solvable cube, and its middle edges if it has any. On an even cube, the
    /// corner at DBL is taken to be at home.
    pub(crate) fn solvable_pieces(&self) -> Option<([PlacedPiece; 8], Option<[PlacedPiece; 12]>)> {
        fn seen<const N: usize>(survey: &Survey<'_>, orbit: usize) -> [PlacedPiece; N] {
            let mut placed_pieces = survey.placed_pieces(&survey.orbits[orbit]);
            std::array::from_fn(|_| placed_pieces.next().unwrap_or(PlacedPiece::IMPOSSIBLE))
        }
        let scheme = self.scheme().filter(|_| self.is_solvable())?;
        let survey = Survey::new(self.cube, &self.colours, scheme);
        Some((seen(&survey, 0), self.cube.is_odd().then(|| seen(&survey, 1))))
    }

    /// The scheme of a cube that has each piece once.
    pub(super) fn scheme(&self) -> Option<Scheme> {
        self.laws.and_then(|_| Scheme::evident(self.cube, &self.colours))
    }

    /// The pieces, seen through the scheme that makes the most sense of them.
    pub(super) fn survey(&self) -> Survey<'_> {
        let scheme = self.scheme().unwrap_or_else(|| likeliest_scheme(self.cube, &self.colours));
        Survey::new(self.cube, &self.colours, scheme)
    }

    pub(super) fn colours(&self) -> &Colours {
        &self.colours
    }

    pub(super) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub(super) fn laws(&self) -> Option<Laws> {
        self.laws
    }
}

/// What the permutation makes of a solved cube, in face letters.
impl From<&Permutation> for State {
    fn from(permutation: &Permutation) -> Self {
        Self::solved(permutation.cube()).apply(permutation)
    }
}

impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        // A derived clone would copy the colours one by one.
        Self { colours: Colours::from_slice(&self.colours), symbols: self.symbols.clone(), ..*self }
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.stickers().eq(other.stickers())
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.stickers().for_each(|sticker| sticker.hash(hasher));
    }
}

/// Its own symbols on one line, in URFDLB order. Words have spaces between them, and those that
/// would not be read back so, such as `light_blue`, come as a JSON list.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = [0, 1, 2, 3, 4, 5].map(|colour| self.symbols.get(colour));
        let shown: Vec<_> = self.colours.iter().map(|&shown| symbols[usize::from(shown)]).collect();
        if !symbols.into_iter().all(|symbol| is_one_word(symbol.as_bytes())) {
            return serde_json::Value::from(shown).fmt(f);
        }
        f.write_str(&shown.join(if self.symbols.are_words() { " " } else { "" }))
    }
}
