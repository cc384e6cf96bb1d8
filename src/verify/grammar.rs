//! The grammar of labels and headers. Each rule of `grammar.md` is a function of that name, with its
//! EBNF above it. The rules find words; what a word names is up to the cube and the letters.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till1, take_while};
use nom::character::complete::{char, one_of, satisfy, usize};
use nom::combinator::{all_consuming, opt};
use nom::multi::{many0_count, many1, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

type Parsed<'a, T = &'a str> = IResult<&'a str, T, ()>;

/// What `rule` makes of all of `text`.
pub(super) fn whole<'a, T>(rule: fn(&'a str) -> Parsed<'a, T>, text: &'a str) -> Option<T> {
    all_consuming(rule).parse(text).ok().map(|(_, found)| found)
}

/// `cycles = cycle { ";" cycle } ;`
pub(super) fn cycles(input: &str) -> Parsed<'_, Vec<Vec<&str>>> {
    separated_list1(char(';'), cycle).parse(input)
}

/// `cycle = arrows sticker arrows { sticker arrows } ;`
fn cycle(input: &str) -> Parsed<'_, Vec<&str>> {
    let sticker = take_till1(|next| next == ';' || is_arrow(next));
    preceded(arrows, many1(terminated(sticker, arrows))).parse(input)
}

/// `pair = arrows letter arrows letter arrows ;`
pub(super) fn pair(input: &str) -> Parsed<'_, [char; 2]> {
    let letter = || satisfy(|next| !is_arrow(next));
    (arrows, letter(), arrows, letter(), arrows)
        .map(|(_, first, _, second, _)| [first, second])
        .parse(input)
}

/// `arrows = { ? a space ? | "→" | "-" | ">" | "," | "(" | ")" | "[" | "]" } ;`
fn arrows(input: &str) -> Parsed<'_> {
    take_while(is_arrow).parse(input)
}

fn is_arrow(character: char) -> bool {
    character.is_whitespace() || matches!(character, '→' | '-' | '>' | ',' | '(' | ')' | '[' | ']')
}

/// A last-layer case as it is written. There may be no such case.
pub(super) struct CaseName {
    pub words: CaseWords,
    /// Whether it says OLL, PLL, perm or Sune.
    pub is_marked: bool,
}

pub(super) enum CaseWords {
    Oll(usize),
    /// A capital, and perhaps a small letter that picks one of its cases.
    Pll(char, Option<char>),
}

/// `case = joint ( marked | number | bare_pll ) { joint note } joint ;`
pub(super) fn case(input: &str) -> Parsed<'_, CaseName> {
    let marked = marked.map(|words| CaseName { words, is_marked: true });
    let bare =
        usize.map(CaseWords::Oll).or(bare_pll).map(|words| CaseName { words, is_marked: false });
    delimited(joint, marked.or(bare), (many0_count((joint, note)), joint)).parse(input)
}

/// `marked = "OLL" joint ( number | sune ) | sune | "PLL" joint pll [ perm ] | pll perm ;`
fn marked(input: &str) -> Parsed<'_, CaseWords> {
    let with_variant =
        |((letter, first), last): ((_, Option<_>), _)| CaseWords::Pll(letter, first.or(last));
    alt((
        preceded((tag_no_case("OLL"), joint), usize.map(CaseWords::Oll).or(sune)),
        sune,
        preceded((tag_no_case("PLL"), joint), (pll, opt(perm).map(Option::flatten)))
            .map(with_variant),
        (pll, perm).map(with_variant),
    ))
    .parse(input)
}

/// `sune = [ "Anti" joint ] "Sune" ;`
fn sune(input: &str) -> Parsed<'_, CaseWords> {
    let number = |anti: Option<_>| CaseWords::Oll(if anti.is_some() { 26 } else { 27 });
    terminated(opt((tag_no_case("Anti"), joint)), tag_no_case("Sune")).map(number).parse(input)
}

/// `pll = letter [ variant ] ;`
fn pll(input: &str) -> Parsed<'_, (char, Option<char>)> {
    let letter = satisfy(|next| next.is_ascii_alphabetic()).map(|it| it.to_ascii_uppercase());
    (letter, opt(variant)).parse(input)
}

/// `perm = joint ( "permutation" | "perm" ) [ variant ] ;`
fn perm(input: &str) -> Parsed<'_, Option<char>> {
    preceded((joint, tag_no_case("permutation").or(tag_no_case("perm"))), opt(variant)).parse(input)
}

/// `variant = joint ( "a".."d" | "(" "a".."d" ")" | "[" "a".."d" "]" ) ;`
fn variant(input: &str) -> Parsed<'_, char> {
    let letter = || one_of("abcdABCD").map(|it| it.to_ascii_lowercase());
    let within = |open, close| delimited(char(open), letter(), char(close));
    preceded(joint, alt((letter(), within('(', ')'), within('[', ']')))).parse(input)
}

/// `bare_pll = letter | ? a name in its usual spelling, such as Ua ? ;`
fn bare_pll(input: &str) -> Parsed<'_, CaseWords> {
    let usual = (satisfy(|next| next.is_ascii_uppercase()), one_of("abcd"));
    let letter = satisfy(|next| next.is_ascii_alphabetic());
    (usual.map(|(letter, variant)| CaseWords::Pll(letter, Some(variant))))
        .or(letter.map(|letter| CaseWords::Pll(letter.to_ascii_uppercase(), None)))
        .parse(input)
}

/// `note = "(" ? any text ? ")" | "[" ? any text ? "]" ;`
fn note(input: &str) -> Parsed<'_> {
    let within =
        |open, close| delimited(char(open), take_while(move |next| next != close), char(close));
    within('(', ')').or(within('[', ']')).parse(input)
}

/// `joint = { ? a space ? | "-" | "_" | "#" } ;`
fn joint(input: &str) -> Parsed<'_> {
    take_while(|next: char| next.is_whitespace() || matches!(next, '-' | '_' | '#')).parse(input)
}

/// `header = frame { word frame } ;`
pub(super) fn header(input: &str) -> Parsed<'_, Vec<&str>> {
    let word = take_till1(|next: char| !next.is_alphanumeric());
    preceded(frame, nom::multi::many0(terminated(word, frame))).parse(input)
}

/// `frame = { ? neither a letter nor a digit ? } ;`
fn frame(input: &str) -> Parsed<'_> {
    take_while(|next: char| !next.is_alphanumeric()).parse(input)
}
