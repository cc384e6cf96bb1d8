//! Lines of a contest file, in a form in which stickers are quick to find.

use nom::Offset;

use crate::state::grammar::row::{Item, items};
use crate::text;

/// Whether a byte of [`Source::plain`] is a sticker.
#[inline]
pub(super) fn is_sticker(byte: u8) -> bool {
    byte > b' '
}

/// Whole lines of a file.
#[derive(Clone, Debug, Default)]
pub(super) struct Source {
    pub text: Vec<u8>,
    /// A copy with one byte for each sticker, and spaces for padding and comments.
    /// It is empty while the text is like that itself.
    cleaned: Vec<u8>,
    /// Where the first case begins. What stands before it is kept to show its line whole.
    pub start: usize,
    /// The line ends of the file before `start`.
    pub lines_before: u64,
}

/// What a text holds.
#[derive(Clone, Copy, Default)]
pub(super) struct TextCounts {
    pub stickers: usize,
    pub line_ends: u64,
    /// Whether it has anything but letters and white space.
    has_signs: bool,
}

impl TextCounts {
    /// One pass without branches, since every byte of a file goes through it on one thread.
    pub(super) fn of(text: &[u8]) -> Self {
        let mut counts = Self::default();
        let mut add = |bytes: &[u8], following: &[u8]| {
            let (mut letters, mut line_ends, mut spaces) = (0u8, 0u8, 0u8);
            for (&byte, &next) in bytes.iter().zip(following) {
                letters += u8::from(byte.is_ascii_alphabetic());
                line_ends += u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
                spaces +=
                    u8::from((byte == b' ') | (byte == b'\t') | (byte == b'\n') | (byte == b'\r'));
            }
            counts.stickers += usize::from(letters);
            counts.line_ends += u64::from(line_ends);
            counts.has_signs |= usize::from(letters + spaces) != bytes.len();
        };
        if let Some((&last, body)) = text.split_last() {
            // A byte can count so many.
            body.chunks(224).zip(text[1..].chunks(224)).for_each(|(bytes, next)| add(bytes, next));
            add(&[last], b" ");
        }
        counts
    }
}

impl Source {
    /// As long as `text`, with its line ends, and a byte above the space for each sticker.
    #[inline]
    pub(super) fn plain(&self) -> &[u8] {
        if self.cleaned.is_empty() { &self.text } else { &self.cleaned }
    }

    pub(super) fn clear(&mut self, lines_before: u64) {
        self.text.clear();
        self.cleaned.clear();
        (self.start, self.lines_before) = (0, lines_before);
    }

    pub(super) fn append(&mut self, lines: &[u8]) -> TextCounts {
        let (mut counts, end) = (TextCounts::of(lines), self.text.len());
        self.text.extend_from_slice(lines);
        if counts.has_signs || !self.cleaned.is_empty() {
            self.cleaned.extend_from_slice(&self.text[self.cleaned.len()..]);
        }
        if counts.has_signs {
            clean(lines, &mut self.cleaned[end..]);
            counts.stickers = TextCounts::of(&self.cleaned[end..]).stickers;
        }
        counts
    }

    /// Becomes the part of `other` from `start` on.
    pub(super) fn copy_from(&mut self, other: &Self, start: usize, lines_before: u64) {
        let line = text::line_start(&other.text, start);
        other.text[line..].clone_into(&mut self.text);
        let is_plain = other.cleaned.is_empty() || other.cleaned[start..] == other.text[start..];
        other.cleaned[if is_plain { 0..0 } else { line..other.text.len() }]
            .clone_into(&mut self.cleaned);
        (self.start, self.lines_before) = (start - line, lines_before);
    }

    /// Where the sticker stands that is so many before `end`, counted from 1.
    pub(super) fn back(&self, end: usize, mut stickers: usize) -> usize {
        let (plain, mut at) = (self.plain(), end);
        while stickers > 0 {
            at -= 1;
            stickers -= usize::from(is_sticker(plain[at]));
        }
        at
    }
}

/// Overwrites `copy`, which is a copy of `lines`. A symbol that is no letter becomes an `x`.
fn clean(lines: &[u8], copy: &mut [u8]) {
    copy.iter_mut().for_each(|byte| *byte = if b"\n\r".contains(byte) { *byte } else { b' ' });
    for item in items(lines) {
        let (Item::Word(word) | Item::Label(word, _) | Item::Stray(word)) = item else { continue };
        for (span, symbol) in text::characters(word) {
            let letter = if symbol.is_ascii_alphabetic() { symbol as u8 } else { b'x' };
            copy[lines.offset(word) + span.start] = letter;
        }
    }
}
