//! JSON objects, written straight into the output.

use std::io::{self, Write};

use serde_json::ser::{CompactFormatter, Formatter};

use super::{Put, is_unsafe};

/// The inside of an object that is being written.
pub(crate) struct Object<'a>(&'a mut Vec<u8>);

/// The place for one value.
pub(crate) struct Value<'a>(&'a mut Vec<u8>);

/// Writes an object that `fill` gives its members.
#[inline]
pub(crate) fn object<T>(out: &mut Vec<u8>, fill: impl FnOnce(&mut Object<'_>) -> T) -> T {
    out.push(b'{');
    let outcome = fill(&mut Object(out));
    out.push(b'}');
    outcome
}

/// Writes an object and ends the line.
pub(crate) fn line(out: &mut Vec<u8>, fill: impl FnOnce(&mut Object<'_>)) {
    object(out, fill);
    out.push(b'\n');
}

impl Object<'_> {
    /// Starts a member. The key needs no escapes.
    #[inline(always)]
    pub(crate) fn key(&mut self, key: &'static str) -> Value<'_> {
        if self.0.last() != Some(&b'{') {
            self.0.push(b',');
        }
        self.0.push(b'"');
        self.0.put(key);
        self.0.put("\":");
        Value(self.0)
    }
}

impl Value<'_> {
    /// For numbers that stay below 2^53.
    #[inline]
    pub(crate) fn number(self, number: impl itoa::Integer) {
        self.0.put_number(number);
    }

    pub(crate) fn boolean(self, value: bool) {
        self.0.put(if value { "true" } else { "false" });
    }

    /// A string that the program makes, and that needs no escapes.
    #[inline(always)]
    pub(crate) fn plain(self, write: impl FnOnce(&mut Vec<u8>)) {
        self.0.push(b'"');
        write(self.0);
        self.0.push(b'"');
    }

    #[inline(always)]
    pub(crate) fn word(self, word: &str) {
        self.plain(|out| out.put(word));
    }

    /// Any text. Bytes that are not UTF-8 become U+FFFD.
    pub(crate) fn text(self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) & (byte != b'"') & (byte != b'\\');
        if text.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            return self.plain(|out| out.extend_from_slice(text));
        }
        let mut serializer = serde_json::Serializer::with_formatter(self.0, TerminalSafe);
        serde_core::Serializer::serialize_str(&mut serializer, &String::from_utf8_lossy(text))
            .expect("writing to memory succeeds");
    }

    #[inline]
    pub(crate) fn object(self, fill: impl FnOnce(&mut Object<'_>)) {
        object(self.0, fill);
    }

    #[inline]
    pub(crate) fn array<T>(self, items: impl IntoIterator<Item = T>, write: impl Fn(Value<'_>, T)) {
        self.0.push(b'[');
        for item in items {
            write(Value(self.0), item);
            self.0.push(b',');
        }
        self.0.pop_if(|last| *last == b',');
        self.0.push(b']');
    }
}

/// Also escapes the control characters that JSON allows as they are.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for piece in text.split_inclusive(is_unsafe) {
            let safe = piece.trim_end_matches(is_unsafe);
            CompactFormatter.write_string_fragment(out, safe)?;
            piece[safe.len()..]
                .chars()
                .try_for_each(|control| write!(out, "\\u{:04x}", control as u32))?;
        }
        Ok(())
    }
}
