//! The rules for what stands on one line.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{consumed, eof, not, opt, verify};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::{preceded, terminated};

use super::token::{
    Parsed, colon, colour_name, comment, face_name, line_end, padding, quote, stray, word,
};
use crate::Face;

/// What a row holds besides padding, with its text.
#[derive(Clone, Copy, Debug)]
pub(in crate::state) enum Item<'a> {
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
pub(in crate::state) enum Unit {
    Symbol,
    Word,
}

/// The measures of one line.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::state) struct Row {
    pub symbols: usize,
    pub words: usize,
    pub has_label: bool,
    /// One bit for each face that a label names.
    pub faces: u8,
}

impl Row {
    /// The measures of the first line of `text`.
    pub(in crate::state) fn of(text: &[u8]) -> Self {
        row(text).map_or_else(|_| Self::default(), |(_, row)| row)
    }

    pub(in crate::state) fn width(self, unit: Unit) -> usize {
        if unit == Unit::Word { self.words } else { self.symbols }
    }

    pub(in crate::state) fn is_empty(self) -> bool {
        self.words == 0 && !self.has_label
    }

    fn with(mut self, item: Item<'_>) -> Self {
        match item {
            Item::Word(text) | Item::Stray(text) => {
                self.symbols += crate::text::characters(text).count();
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

/// `item = padding , ( word , [ colon ] | quote ) ;` A word with a colon is a label.
#[inline]
fn item(input: &[u8]) -> Parsed<'_, Item<'_>> {
    let word_or_label = (word, opt(colon)).map(|(word, colon)| match colon {
        Some(_) => Item::Label(word, face_name(word).ok().map(|(_, face)| face)),
        None => Item::Word(word),
    });
    preceded(padding, alt((word_or_label, quote.map(Item::Quote), stray.map(Item::Stray))))
        .parse(input)
}

/// `row end = padding , [ comment ] , ( line end | end of text ) ;`
fn row_end(input: &[u8]) -> Parsed<'_> {
    preceded((padding, opt(comment)), alt((line_end, eof))).parse(input)
}

/// `row = { item } , row end ;`
fn row(input: &[u8]) -> Parsed<'_, Row> {
    terminated(fold_many0(item, Row::default, Row::with), row_end).parse(input)
}

/// `empty rows = { padding , [ comment ] , line end } ;`
#[inline]
fn empty_rows(input: &[u8]) -> Parsed<'_, usize> {
    many0_count((padding, opt(comment), line_end)).parse(input)
}

/// `filled row = { row without stickers } , row with stickers ;` The last comes with its text.
pub(super) fn filled_row(input: &[u8]) -> Parsed<'_, (&[u8], Row)> {
    let empty = many0_count(verify(row, |row| row.is_empty()).and(not(eof)));
    preceded(empty, consumed(verify(row, |row| !row.is_empty()))).parse(input)
}

/// `state = { row } ;` as its items, one by one. Every text matches: what is wrong is an item too.
#[inline]
pub(in crate::state) fn items(mut input: &[u8]) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(move || {
        let found;
        (input, found) = alt((item, preceded(empty_rows, item))).parse(input).ok()?;
        Some(found)
    })
}

/// Whether `word` is the English name of a colour.
#[inline]
pub(in crate::state) fn is_colour_name(word: &[u8]) -> bool {
    word.len() <= "yellow".len() && colour_name(word).is_ok()
}

/// The characters of padding before the first item of `line`.
pub(in crate::state) fn indent(line: &[u8]) -> usize {
    padding(line).map_or(0, |(_, padding)| crate::text::characters(padding).count())
}
