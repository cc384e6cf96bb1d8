//! Turns results into text, JSON and SVG, in a buffer that it is given. It does no I/O.

mod advice;
pub(crate) mod census;
pub(crate) mod diagnostic;
pub(crate) mod explanation;
pub(crate) mod json;
mod link;
pub(crate) mod net;
mod paint;
pub(crate) mod screen;
pub(crate) mod svg;
pub(crate) mod verdict;

use std::fmt;
use std::io::Write;

pub(crate) use paint::Colour;

/// Appending to a buffer, which cannot fail.
pub(crate) trait Put {
    fn put(&mut self, text: &str);
    fn put_number(&mut self, number: impl itoa::Integer);
    fn put_fmt(&mut self, text: fmt::Arguments<'_>);
}

impl Put for Vec<u8> {
    #[inline]
    fn put(&mut self, text: &str) {
        self.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn put_number(&mut self, number: impl itoa::Integer) {
        self.put(itoa::Buffer::new().format(number));
    }

    fn put_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.write_fmt(text).expect("writing to memory succeeds");
    }
}

/// Whether a terminal could act on the character instead of showing it.
pub(crate) fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with its control characters made visible, but for those in `keep`.
pub(crate) fn defused(text: &str, keep: &[char]) -> String {
    let visible = |character: char| match character {
        _ if !is_unsafe(character) || keep.contains(&character) => character,
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32('␀' as u32 + character as u32).unwrap_or('?'),
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(visible).collect()
}
