//! The rules for characters and words.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take, take_till, take_while_m_n};
use nom::combinator::{all_consuming, opt, recognize, value};
use nom::{IResult, Parser};

use crate::{Face, text};

pub(crate) type Parsed<'a, T = &'a [u8]> = IResult<&'a [u8], T, ()>;

/// What a character is to the grammar.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Symbol,
    Padding,
    Quote,
    /// The end of a line, or the start of a comment.
    Stop,
    /// A symbol, unless it starts a comment.
    Hash,
    Stray,
}

const fn classify(character: char) -> Class {
    match character {
        '\n' | '\r' => Class::Stop,
        '#' => Class::Hash,
        '\'' | '‘' | '’' | '′' => Class::Quote,
        '.' | '-' | '*' | '_' | '+' | '|' | ',' | ';' | '/' | '，' => Class::Padding,
        '(' | ')' | '[' | ']' | '"' | '“' | '”' => Class::Padding,
        '·' | '…' | '–' | '—' | '─'..='╿' => Class::Padding,
        _ if text::is_blank(character) => Class::Padding,
        ':' | '{' | '}' => Class::Stray,
        '\0'..' ' | '\u{7f}'..='\u{9f}' | char::REPLACEMENT_CHARACTER => Class::Stray,
        _ => Class::Symbol,
    }
}

const ASCII_CLASSES: [Class; 128] = {
    let (mut classes, mut byte) = ([Class::Stray; 128], 0u8);
    while byte < 128 {
        classes[byte as usize] = classify(byte as char);
        byte += 1;
    }
    classes
};

/// The class and the length of the first character.
#[inline(always)]
fn first_character(input: &[u8]) -> Option<(Class, usize)> {
    match ASCII_CLASSES.get(usize::from(*input.first()?)) {
        Some(Class::Padding | Class::Hash) if text::starts_comment(input) => Some((Class::Stop, 1)),
        Some(Class::Hash) => Some((Class::Symbol, 1)),
        Some(&class) => Some((class, 1)),
        None => text::characters(input).next().map(|(span, first)| (classify(first), span.end)),
    }
}

/// One character of a class.
#[inline(always)]
fn one(class: Class, input: &[u8]) -> Parsed<'_> {
    match first_character(input) {
        Some((found, length)) if found == class => take(length).parse(input),
        _ => Err(nom::Err::Error(())),
    }
}

/// Any number of characters of a class, of which `length` bytes are known to be there.
#[inline(always)]
fn run(class: Class, input: &[u8], mut length: usize) -> Parsed<'_> {
    while let Some((_, more)) = first_character(&input[length..]).filter(|next| next.0 == class) {
        length += more;
    }
    Ok((&input[length..], &input[..length]))
}

/// `word = symbol { symbol } ;`
#[inline(always)]
pub(super) fn word(input: &[u8]) -> Parsed<'_> {
    // Most states are one word, and a test without an early exit takes many bytes at once.
    let is_plain =
        |bytes: &[u8; 16]| bytes.iter().fold(true, |all, byte| all & byte.is_ascii_alphanumeric());
    let (_, first) = one(Class::Symbol, input)?;
    let known = 16 * input.as_chunks().0.iter().take_while(|chunk| is_plain(chunk)).count();
    run(Class::Symbol, input, known.max(first.len()))
}

/// `padding = { ? a space, a bracket, a border or a separator ? } ;`
#[inline(always)]
pub(super) fn padding(input: &[u8]) -> Parsed<'_> {
    run(Class::Padding, input, 0)
}

/// `quote = "'" | "‘" | "’" | "′" ;`
#[inline]
pub(super) fn quote(input: &[u8]) -> Parsed<'_> {
    one(Class::Quote, input)
}

/// A control character, a brace, a colon that ends no label, or bytes that are not UTF-8.
pub(super) fn stray(input: &[u8]) -> Parsed<'_> {
    one(Class::Stray, input)
}

/// `colon = [ quote | '"' | "”" ] { " " } ":" ;`
#[inline(always)]
pub(super) fn colon(input: &[u8]) -> Parsed<'_> {
    let closing = opt(alt((tag("\""), tag("”"), quote)));
    recognize((closing, take_till(|byte| byte != b' '), tag(":"))).parse(input)
}

/// `comment = ( "#" | "//" ) ? the rest of the line ? ;`
///
/// Where a `#` starts no comment, it has already been taken as a symbol.
pub(super) fn comment(input: &[u8]) -> Parsed<'_> {
    recognize((alt((tag("#"), tag("//"))), take_till(|byte| b"\n\r".contains(&byte)))).parse(input)
}

/// `line_end = "\r\n" | "\n" | "\r" ;`
pub(super) fn line_end(input: &[u8]) -> Parsed<'_> {
    alt((tag("\r\n"), tag("\n"), tag("\r"))).parse(input)
}

/// A whole word that names a face, in any letter case.
pub(super) fn face_name(word: &[u8]) -> Parsed<'_, Face> {
    let name = tag_no_case;
    all_consuming(alt((
        value(Face::U, alt((name("up"), name("top"), name("U")))),
        value(Face::R, alt((name("right"), name("R")))),
        value(Face::F, alt((name("front"), name("F")))),
        value(Face::D, alt((name("down"), name("bottom"), name("D")))),
        value(Face::L, alt((name("left"), name("L")))),
        value(Face::B, alt((name("back"), name("B")))),
    )))
    .parse(word)
}

/// A whole word that names a colour in English, in any letter case, or as `#c41e3a`.
pub(super) fn colour_name(word: &[u8]) -> Parsed<'_> {
    let names = ["white", "yellow", "orange", "red", "green", "blue"];
    let code = recognize((tag("#"), take_while_m_n(3, 8, |byte: u8| byte.is_ascii_hexdigit())));
    all_consuming(alt((alt(names.map(tag_no_case)), code))).parse(word)
}
