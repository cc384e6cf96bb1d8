//! Reads the stickers of one state, in the order in which they are written.

use nom::Offset;

use super::error::{StateError, StateErrorKind as Kind};
use super::grammar::row::{Item, Unit, is_colour_name, items, stickers, stickers_of};
use super::layout::Layout;
use super::picture;
use super::symbols::{Colours, Keys, Symbols};
use crate::{Cube, Face, limits, text};

/// The stickers of a cube, whose layout may still be unknown.
pub(super) struct Listing {
    pub cube: Cube,
    pub colours: Colours,
    pub symbols: Symbols,
    pub has_unknown: bool,
    pub form: Form,
}

/// What the way of writing says about the layout.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// Nothing.
    List,
    /// The order of the labels.
    Labelled(Layout),
    /// The two readings of a net, which are the same unless it may have lost its indentation.
    Picture([Layout; 2]),
}

/// A part of a state that comes as values, and not as text.
#[derive(PartialEq)]
pub(super) enum Entry {
    /// The face that it names, if any.
    Label(Option<Face>),
    Sticker(String),
}

/// Each sticker may be any word. Errors have no span, and quote the word at fault.
pub(super) fn read_stickers(entries: &[Entry]) -> Result<Listing, StateError> {
    // The reader points into one text, so the words stand in one, as a person sees them.
    let (mut joined, mut spans) = (String::new(), Vec::with_capacity(entries.len()));
    for entry in entries {
        let start = joined.len();
        if let Entry::Sticker(word) = entry {
            let seen = word.trim().chars().filter(|&it| !text::is_invisible(it));
            joined.extend(seen.map(|it| if text::is_space(it) { ' ' } else { it }));
        }
        spans.push(start..joined.len());
    }
    if let Some(control) = joined.chars().find(|character| character.is_control()) {
        return Err(Kind::NotASticker(control).into());
    }
    let text = joined.as_bytes();
    let mut reader = Reader::new(text, Unit::Word);
    let mut words = Vec::with_capacity(entries.len());
    let mut read = || {
        for (entry, span) in entries.iter().zip(&spans) {
            let word = &text[span.clone()];
            match entry {
                Entry::Label(face) => reader.add_label(word, *face)?,
                Entry::Sticker(_) if word.is_empty() => return Err(reader.extra(word)),
                Entry::Sticker(_) => {
                    reader.add_word(word)?;
                    words.push(word);
                }
            }
        }
        reader.finish(true, |index| words[index])
    };
    read().map_err(|error| error.quoting(text))
}

/// A sticker is one character. Where that gives no cube, or a colour's name comes first, it is a word.
#[inline(always)]
pub(super) fn read_text(text: &[u8]) -> Result<Listing, StateError> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Kind::TooLong.into());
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
        let (text, unit) = (self.text, self.unit);
        let is_one_line = self.first_word.is_some_and(|word| word.len() == text.len())
            || memchr::memchr2(b'\n', b'\r', text).is_none();
        self.finish(is_one_line, |index| {
            stickers(text, unit).nth(index).expect("it was read from this text")
        })
    }

    /// `sticker` finds the text of a sticker again, by its index.
    #[inline(always)]
    fn finish(
        &mut self,
        is_one_line: bool,
        sticker: impl FnOnce(usize) -> &'a [u8],
    ) -> Result<Listing, StateError> {
        let form = match self.labels[..] {
            [] if is_one_line => Form::List,
            [] => match picture::layouts(self.text, self.unit)?[..] {
                [] => Form::List,
                [only] => Form::Picture([only; 2]),
                [cross, drawn, ..] => Form::Picture([cross, drawn]),
            },
            _ => Form::Labelled(self.layout_of_labels()?),
        };
        let count = self.keys.keys.len();
        let cube = Cube::new((count / 6).isqrt()).ok().filter(|cube| cube.sticker_count() == count);
        let Some(cube) = cube else {
            let is_face = Cube::new(count.isqrt()).is_ok_and(|cube| cube.size().pow(2) == count)
                && is_one_line
                && self.keys.variety() <= 6;
            let kind = if is_face { Kind::OneFace(count) } else { Kind::StickerCount(count) };
            let first_word = self.first_word.unwrap_or(&self.text[..0]);
            return Err(StateError::on_line(kind, self.text, first_word));
        };
        let symbols = self.keys.number_colours().map_err(|index| self.extra(sticker(index)))?;
        let (colours, has_unknown) = (std::mem::take(&mut self.keys.keys), self.keys.has_unknown);
        Ok(Listing { cube, colours, symbols, has_unknown, form })
    }

    #[inline]
    fn read_items(&mut self) -> Result<(), StateError> {
        // After a quote that comes before the first known sticker, later ones are no primes.
        let mut is_quoted = false;
        for item in items(self.text) {
            match item {
                Item::Word(word) => self.add_word(word)?,
                Item::Label(text, face) => self.add_label(text, face)?,
                Item::Quote(_) if is_quoted || self.keys.are_all_unknown() => is_quoted = true,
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

    #[inline(always)]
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

    fn extra(&self, sticker: &[u8]) -> StateError {
        match self.unit {
            Unit::Symbol => self.error(Kind::ExtraSymbol(first_character(sticker)), sticker),
            Unit::Word => self.error(Kind::ExtraWord, sticker),
        }
    }

    fn error(&self, kind: Kind, part: &[u8]) -> StateError {
        let start = self.text.offset(part);
        StateError::new(kind, start..start + part.len())
    }
}

fn first_character(text: &[u8]) -> char {
    text::first_character(text).unwrap_or(char::REPLACEMENT_CHARACTER)
}
