//! Lines, blanks and characters, as every reader and every message of this crate sees them.

use std::ops::Range;

/// A range of bytes in the text that was read.
pub type Span = Range<usize>;

/// A space of any width, or the end of a line.
pub(crate) const fn is_space(character: char) -> bool {
    character.is_ascii_whitespace()
        || matches!(character, '\u{85}' | '\u{2028}' | '\u{2029}')
        || matches!(
            character,
            '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
        )
}

/// A character without width, which its writer cannot have seen.
pub(crate) const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

pub(crate) const fn is_blank(character: char) -> bool {
    is_space(character) || is_invisible(character)
}

/// The characters of `text` and their spans. Bytes that are not UTF-8 come as U+FFFD.
#[inline]
pub(crate) fn characters(text: &[u8]) -> impl Iterator<Item = (Span, char)> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (length, character) = match *text.get(at)? {
            byte @ ..0x80 => (1, char::from(byte)),
            _ => {
                let (character, length) = bstr::decode_utf8(&text[at..]);
                (length, character.unwrap_or(char::REPLACEMENT_CHARACTER))
            }
        };
        at += length;
        Some((at - length..at, character))
    })
}

pub(crate) fn first_character(text: &[u8]) -> Option<char> {
    characters(text).next().map(|(_, first)| first)
}

/// Whether the character shows that its text is not UTF-8. UTF-16 is full of NULs.
pub(crate) const fn shows_other_encoding(character: char) -> bool {
    matches!(character, '\0' | char::REPLACEMENT_CHARACTER)
}

/// The character for a message: itself, or an escape if it cannot be seen.
pub(crate) fn visible(character: char) -> String {
    if character.is_ascii_graphic() { character.into() } else { character.escape_debug().collect() }
}

/// What follows a regular noun after this number.
pub(crate) const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `text` without the blanks at its start.
fn trim_start(text: &[u8]) -> &[u8] {
    let first = characters(text).find(|&(_, character)| !is_blank(character));
    &text[first.map_or(text.len(), |(span, _)| span.start)..]
}

/// Whether a comment starts here: `//`, or `#` before a space, another `#` or the end of the line.
/// It runs to the end of its line. `#27` and `#REF!` are text.
#[inline]
pub(crate) fn starts_comment(text: &[u8]) -> bool {
    match text {
        [b'#', rest @ ..] => is_after_comment_sign(rest),
        _ => text.starts_with(b"//"),
    }
}

fn is_after_comment_sign(rest: &[u8]) -> bool {
    let next = characters(rest).map(|(_, next)| next).find(|&next| !is_invisible(next));
    next.is_none_or(|next| is_space(next) || matches!(next, '#' | '＃'))
}

/// The same in full-width signs.
fn starts_wide_comment(text: &[u8]) -> bool {
    text.starts_with("／／".as_bytes())
        || text.strip_prefix("＃".as_bytes()).is_some_and(is_after_comment_sign)
}

/// The spans of the lines of `text`, without their ends, which are LF, CRLF or CR.
#[inline]
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = start..start + length;
        start = line.end + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(line)
    })
}

/// The spans of those [`lines`] that are neither blank nor a comment.
pub(crate) fn filled_lines(text: &[u8]) -> impl Iterator<Item = Span> {
    lines(text).filter(|line| LineKind::of(&text[line.clone()]) == LineKind::Text)
}

/// Where the line of `text` starts in which the byte `at` stands.
pub(crate) fn line_start(text: &[u8], at: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text[..at]).map_or(0, |end| end + 1)
}

/// The span of that line, without its end.
pub(crate) fn line_around(text: &[u8], at: usize) -> Span {
    line_start(text, at)..at + lines(&text[at..]).next().map_or(0, |rest| rest.end)
}

/// The number of line ends in `text`.
pub(crate) fn line_ends(text: &[u8]) -> u64 {
    let lone_returns =
        memchr::memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
    (memchr::memchr_iter(b'\n', text).count() + lone_returns.count()) as u64
}

/// What a line holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LineKind {
    /// Nothing that can be seen.
    Blank,
    /// Only a comment.
    Comment,
    /// Something to read.
    Text,
}

impl LineKind {
    /// The kind of `line`.
    #[inline]
    pub(crate) fn of(line: &[u8]) -> Self {
        if line.first().is_some_and(|&first| first > b'/' && first.is_ascii()) {
            return Self::Text;
        }
        match trim_start(line) {
            [] => Self::Blank,
            rest if starts_comment(rest) || starts_wide_comment(rest) => Self::Comment,
            _ => Self::Text,
        }
    }
}

/// `#REF!`, `#NV` or `#¡REF!`: in every language a `#`, and right after it a text with capitals and
/// no small letter.
pub(crate) fn is_formula_error(cell: &[u8]) -> bool {
    matches!(cell.trim_ascii(), [b'#', first, ..] if !first.is_ascii_whitespace())
        && characters(cell).any(|(_, character)| character.is_alphabetic())
        && !characters(cell).any(|(_, character)| character.is_lowercase())
}

/// The count of cases at the start of `line`, if there is one, and the rest of the line.
pub(crate) fn leading_count(line: &[u8]) -> Option<(u64, &[u8])> {
    nom::character::complete::u64::<_, ()>(trim_start(line)).ok().map(|(rest, count)| (count, rest))
}
