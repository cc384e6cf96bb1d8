//! The grammar of labels and headers. Each rule of `grammar.md` is a function of that name, with its
//! EBNF above it. The rules find words; what a word names is up to the cube and the letters.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till1, take_while};
use nom::character::complete::{alpha1, char, one_of, satisfy, usize};
use nom::combinator::{all_consuming, opt};
use nom::multi::{many1, separated_list1};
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
pub(super) enum CaseName {
    Oll(usize),
    /// With a capital first, and then a small letter if it has two.
    Pll(String),
}

/// `case = joint ( "OLL" joint number | "PLL" joint pll | pll joint "perm" ) joint | bare_pll ;`
pub(super) fn case(input: &str) -> Parsed<'_, CaseName> {
    let marked = alt((
        preceded((tag_no_case("OLL"), joint), usize).map(CaseName::Oll),
        preceded((tag_no_case("PLL"), joint), pll),
        terminated(pll, (joint, tag_no_case("perm"))),
    ));
    alt((delimited(joint, marked, joint), bare_pll)).parse(input)
}

/// `pll = letter [ joint ( "a" | "b" | "c" | "d" ) ] ;`
fn pll(input: &str) -> Parsed<'_, CaseName> {
    let letter = satisfy(|next| next.is_ascii_alphabetic()).map(|it| it.to_ascii_uppercase());
    let variant = one_of("abcdABCD").map(|it| it.to_ascii_lowercase());
    (letter, opt(preceded(joint, variant)))
        .map(|(letter, variant)| CaseName::Pll([letter].into_iter().chain(variant).collect()))
        .parse(input)
}

/// `bare_pll = ? a name in its usual spelling, such as T or Ua ? ;`
fn bare_pll(input: &str) -> Parsed<'_, CaseName> {
    let spaces = || take_while(char::is_whitespace);
    delimited(spaces(), alpha1, spaces()).map(|name: &str| CaseName::Pll(name.into())).parse(input)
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
