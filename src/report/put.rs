//! Writing into a buffer, and keeping a user's text harmless.

use std::fmt;
use std::io::Write;

use crate::Sequence;

/// Appending to a buffer, which cannot fail.
pub(super) trait Put {
    fn put(&mut self, text: &str);
    fn put_number(&mut self, number: impl itoa::Integer);
    fn put_fmt(&mut self, text: fmt::Arguments<'_>);

    /// With no moves it is `()`, which keeps its place as a line in a pipe.
    fn put_sequence(&mut self, sequence: &Sequence);

    /// Text that may hold some of the user's.
    fn put_escaped(&mut self, text: &str) {
        self.put(&escape_controls(text, &[]));
    }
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

    #[inline]
    fn put_sequence(&mut self, sequence: &Sequence) {
        let start = self.len();
        sequence.write_to(self);
        if self.len() == start {
            self.put("()");
        }
    }
}

/// Whether a terminal could act on the character instead of showing it.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with its control characters made visible, but for those in `keep`.
pub fn escape_controls(text: &str, keep: &[char]) -> String {
    let visible = |character: char| match character {
        _ if !is_control(character) || keep.contains(&character) => character,
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32('␀' as u32 + character as u32).unwrap_or('?'),
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(visible).collect()
}
