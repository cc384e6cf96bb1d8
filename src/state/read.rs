//! Reads the stickers of one state, in the order in which they are written.

use nom::Offset;

use super::error::{StateError, StateErrorKind as Kind};
use super::grammar::net::is_net;
use super::grammar::row::{Item, Unit, is_colour_name, items};
use super::layout::Layout;
use super::symbols::{Colours, Keys, Symbols};
use crate::{Cube, Face, limits, text};

/// The stickers of a cube, whose layout may still be unknown.
pub(super) struct Listing {
    pub cube: Cube,
    pub colours: Colours,
    pub symbols: Symbols,
    /// That of a net, or of faces with labels.
    pub layout: Option<Layout>,
}

/// A sticker is one character. Where that gives no cube, or a colour's name comes first, it is a word.
#[inline(always)]
pub(super) fn read(text: &[u8]) -> Result<Listing, StateError> {
    if text.len() > limits::TEXT_BYTES {
        return Err(StateError { kind: Kind::TooLong, span: 0..0 });
    }
    let mut symbols = Reader::new(text, Unit::Symbol);
    let by_symbols = symbols.read();
    let has_names = symbols.first_word.is_some_and(is_colour_name);
    if by_symbols.is_ok() && !has_names {
        return by_symbols;
    }
    let mut words = Reader::new(text, Unit::Word);
    let by_words = words.read();
    if by_words.is_ok() || has_names {
        return by_words;
    }
    // Both fail. Words were meant if they repeat, and have more different characters than there
    // are words, or than six colours and a slip explain.
    let (characters, vocabulary) = (symbols.keys.variety(), words.keys.variety());
    let repeats = words.keys.keys.len() > vocabulary;
    if repeats && characters > vocabulary.max(7) { by_words } else { by_symbols }
}

/// A face's label, and the number of stickers before it.
struct Label<'a> {
    text: &'a [u8],
    face: Face,
    start: usize,
}

struct Reader<'a> {
    text: &'a [u8],
    unit: Unit,
    keys: Keys<'a>,
    labels: Vec<Label<'a>>,
    first_word: Option<&'a [u8]>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a [u8], unit: Unit) -> Self {
        Self { text, unit, keys: Keys::default(), labels: Vec::new(), first_word: None }
    }

    #[inline(always)]
    fn read(&mut self) -> Result<Listing, StateError> {
        self.read_items()?;
        let first_word = self.first_word.unwrap_or(&self.text[..0]);
        let is_one_line = first_word.len() == self.text.len()
            || memchr::memchr2(b'\n', b'\r', self.text).is_none();
        let layout = match self.labels[..] {
            [] if is_one_line => None,
            [] => is_net(self.text, self.unit)?.then_some(Layout::Net),
            _ => Some(self.layout_of_labels()?),
        };
        let count = self.keys.keys.len();
        let cube = Cube::new((count / 6).isqrt()).ok().filter(|cube| cube.sticker_count() == count);
        let Some(cube) = cube else {
            let is_face = Cube::new(count.isqrt()).is_ok_and(|cube| cube.size().pow(2) == count)
                && is_one_line
                && self.keys.variety() <= 6;
            let kind = if is_face { Kind::OneFace(count) } else { Kind::StickerCount(count) };
            return Err(StateError::on_line(kind, self.text, first_word));
        };
        let symbols = self.keys.number_colours().map_err(|index| self.extra_sticker(index))?;
        Ok(Listing { cube, colours: std::mem::take(&mut self.keys.keys), symbols, layout })
    }

    #[inline]
    fn read_items(&mut self) -> Result<(), StateError> {
        // After a quote that comes before the first sticker, later ones are no primes.
        let mut is_quoted = false;
        for item in items(self.text) {
            match item {
                Item::Word(word) => self.add_word(word)?,
                Item::Label(text, face) => self.add_label(text, face)?,
                Item::Quote(_) if is_quoted || self.first_word.is_none() => is_quoted = true,
                Item::Quote(text) | Item::Stray(text) => {
                    let kind = match first_character(text) {
                        character if text::shows_other_encoding(character) => Kind::NotUtf8,
                        character => Kind::NotASticker(character),
                    };
                    return Err(self.error(kind, text));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add_word(&mut self, word: &'a [u8]) -> Result<(), StateError> {
        self.first_word.get_or_insert(word);
        if self.unit == Unit::Symbol && word.is_ascii() {
            self.keys.keys.extend_from_slice(word);
            return Ok(());
        }
        stickers_of(word, self.unit)
            .try_for_each(|sticker| self.keys.push(sticker).ok_or_else(|| self.extra(sticker)))
    }

    fn add_label(&mut self, text: &'a [u8], face: Option<Face>) -> Result<(), StateError> {
        let face = face.ok_or_else(|| self.error(Kind::UnknownLabel, text))?;
        if let (Some(word), []) = (self.first_word, &self.labels[..]) {
            return Err(self.error(Kind::NoLabel, word));
        }
        if self.labels.iter().any(|label| label.face == face) {
            return Err(self.error(Kind::RepeatedFace(face), text));
        }
        self.labels.push(Label { text, face, start: self.keys.keys.len() });
        Ok(())
    }

    /// The order of the labels, if all six faces are there and equally large.
    fn layout_of_labels(&self) -> Result<Layout, StateError> {
        let faces: Vec<_> = self.labels.iter().map(|label| label.face).collect();
        let Some(layout) = Layout::of_faces(&faces) else {
            let missing = Face::ALL.into_iter().find(|face| !faces.contains(face));
            let kind = Kind::MissingFace(missing.expect("no label is repeated"));
            return Err(self.error(kind, self.labels[0].text));
        };
        let start =
            |index| self.labels.get(index).map_or(self.keys.keys.len(), |l: &Label| l.start);
        let sizes: [_; 6] = std::array::from_fn(|index| start(index + 1) - start(index));
        let mut sorted = sizes;
        sorted.sort_unstable();
        let expected = sorted[3];
        match self.labels.iter().zip(sizes).find(|&(_, found)| found != expected) {
            Some((&Label { text, face, .. }, found)) => {
                Err(self.error(Kind::FaceSize { face, expected, found }, text))
            }
            None => Ok(layout),
        }
    }

    /// The error for the sticker at `index`, which has a seventh colour.
    fn extra_sticker(&self, index: usize) -> StateError {
        let words = items(self.text).filter_map(|item| match item {
            Item::Word(word) => Some(word),
            _ => None,
        });
        let sticker = words.flat_map(|word| stickers_of(word, self.unit)).nth(index);
        self.extra(sticker.expect("it was read from these words"))
    }

    fn extra(&self, sticker: &[u8]) -> StateError {
        match self.unit {
            Unit::Symbol => self.error(Kind::ExtraSymbol(first_character(sticker)), sticker),
            Unit::Word => self.error(Kind::ExtraWord, sticker),
        }
    }

    fn error(&self, kind: Kind, part: &[u8]) -> StateError {
        let start = self.text.offset(part);
        StateError { kind, span: start..start + part.len() }
    }
}

fn stickers_of(word: &[u8], unit: Unit) -> impl Iterator<Item = &[u8]> {
    let (whole, parts) = if unit == Unit::Word { (Some(word), &word[..0]) } else { (None, word) };
    whole.into_iter().chain(text::characters(parts).map(|(span, _)| &word[span]))
}

fn first_character(text: &[u8]) -> char {
    text::first_character(text).unwrap_or(char::REPLACEMENT_CHARACTER)
}
