//! The rules for what stands on one line.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{consumed, eof, opt, value, verify};
use nom::multi::{fold_many0, many_till};
use nom::sequence::{delimited, preceded, terminated};

use super::token::{
    Parsed, colon, colour_name, comment, face_name, line_end, padding, quote, stray, word,
};
use crate::Face;
use crate::text::characters;

/// What a row holds besides padding, with its text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item<'a> {
    /// One sticker, or one for each character.
    Word(&'a [u8]),
    /// A word before a colon, and the face that it names.
    Label(&'a [u8], Option<Face>),
    /// A single quote, or else the prime of a move.
    Quote(&'a [u8]),
    /// A character that has no place in a state.
    Stray(&'a [u8]),
}

/// What counts as one sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Symbol,
    Word,
}

/// The measures of one line.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Row {
    pub symbols: usize,
    pub words: usize,
    pub has_label: bool,
    /// One bit for each face that a label names.
    pub faces: u8,
}

impl Row {
    /// The measures of the first line of `text`.
    pub(crate) fn of(text: &[u8]) -> Self {
        row(text).map_or_else(|_| Self::default(), |(_, row)| row)
    }

    pub(crate) fn width(self, unit: Unit) -> usize {
        if unit == Unit::Word { self.words } else { self.symbols }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.words == 0 && !self.has_label
    }

    fn with(mut self, item: Item<'_>) -> Self {
        match item {
            Item::Word(text) | Item::Stray(text) => {
                self.symbols += if text.is_ascii() { text.len() } else { characters(text).count() };
                self.words += 1;
            }
            Item::Label(_, face) => {
                self.has_label = true;
                self.faces |= face.map_or(0, |face| 1 << face as u8);
            }
            Item::Quote(_) => {}
        }
        self
    }
}

/// `item = word [ colon ] | quote ;`
///
/// A word with a colon is a label.
#[inline(always)]
fn item(input: &[u8]) -> Parsed<'_, Item<'_>> {
    let word_or_label = (word, opt(colon)).map(|(word, colon)| match colon {
        Some(_) => Item::Label(word, face_named(word)),
        None => Item::Word(word),
    });
    alt((word_or_label, quote.map(Item::Quote), stray.map(Item::Stray))).parse(input)
}

/// `row_end = [ comment ] ( line_end | ? the end of the text ? ) ;`
#[inline]
fn row_end(input: &[u8]) -> Parsed<'_> {
    preceded(opt(comment), alt((line_end, eof))).parse(input)
}

/// `row = padding { item padding } row_end ;`
fn row(input: &[u8]) -> Parsed<'_, Row> {
    let items = fold_many0(terminated(item, padding), Row::default, Row::with);
    delimited(padding, items, row_end).parse(input)
}

/// `filled_row = { row } row ;`
///
/// Only the last has a word, and it comes with its text.
pub(super) fn filled_row(input: &[u8]) -> Parsed<'_, (&[u8], Row)> {
    let filled = consumed(verify(row, |row| !row.is_empty()));
    many_till(value((), row), filled).map(|(_, filled)| filled).parse(input)
}

/// The items of any rows, one by one. Every text matches: what is wrong is an item too.
#[inline(always)]
pub(crate) fn items(mut input: &[u8]) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while !input.is_empty() {
                let found;
                (input, _) = padding(input).ok()?;
                (input, found) = alt((item.map(Some), value(None, row_end))).parse(input).ok()?;
                if found.is_some() {
                    return found;
                }
            }
            None
        },
    )
}

/// The stickers of any rows, one by one.
pub(crate) fn stickers(input: &[u8], unit: Unit) -> impl Iterator<Item = &[u8]> {
    let words = items(input).filter_map(|item| match item {
        Item::Word(word) => Some(word),
        _ => None,
    });
    words.flat_map(move |word| stickers_of(word, unit))
}

/// The same for one word.
pub(crate) fn stickers_of(word: &[u8], unit: Unit) -> impl Iterator<Item = &[u8]> {
    let (whole, parts) = if unit == Unit::Word { (Some(word), &word[..0]) } else { (None, word) };
    whole.into_iter().chain(characters(parts).map(|(span, _)| &word[span]))
}

/// Whether `text` holds nothing but symbols.
pub(crate) fn is_one_word(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_alphanumeric) || word(text).is_ok_and(|(rest, _)| rest.is_empty())
}

/// The face that a label names.
pub(crate) fn face_named(word: &[u8]) -> Option<Face> {
    face_name(word).ok().map(|(_, face)| face)
}

/// Whether `word` is the English name of a colour, or its code.
#[inline]
pub(crate) fn is_colour_name(word: &[u8]) -> bool {
    word.len() <= "#rrggbbaa".len() && colour_name(word).is_ok()
}

/// Whether the first item of `line` is such a name.
#[inline]
pub(crate) fn starts_with_colour_name(line: &[u8]) -> bool {
    preceded(padding, word).parse(line).is_ok_and(|(_, word)| is_colour_name(word))
}

/// The characters of padding before the first item of `line`.
pub(crate) fn indent(line: &[u8]) -> usize {
    padding(line).map_or(0, |(_, padding)| characters(padding).count())
}
