//! Lists of sequences, as the generators of a group are written.
//!
//! Every text is a list. What is wrong in it is found when its sequences are read.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take};
use nom::character::complete::{char, one_of};
use nom::combinator::{eof, not, rest, value};
use nom::multi::fold_many0;
use nom::sequence::{preceded, terminated};

use super::token::{blank, comment};
use super::{Extent, Parsed, soft};

/// What divides a list.
pub(crate) struct Dividers {
    pub angles: Option<[Extent; 2]>,
    /// Those outside brackets and comments.
    pub commas: Vec<Extent>,
}

#[derive(Clone, Copy)]
enum Mark {
    Opening,
    Closing,
    Comma(Extent),
    Other,
}

/// `generators = blank "<" list ">" blank | list ;`
pub(crate) fn generators(input: &[u8]) -> Parsed<'_, Dividers> {
    let enclosed = (preceded(soft(blank), extent_of('<')), list, last_angle);
    alt((
        enclosed.map(|(first, commas, last)| Dividers { angles: Some([first, last]), commas }),
        list.map(|commas| Dividers { angles: None, commas }),
    ))
    .parse(input)
}

fn last_angle(input: &[u8]) -> Parsed<'_, Extent> {
    terminated(extent_of('>'), (soft(blank), eof)).parse(input)
}

/// `list = { comment | "(" | "[" | ")" | "]" | "," | ? any other character ? } ;`
fn list(input: &[u8]) -> Parsed<'_, Vec<Extent>> {
    let unclosed_comment = value((), (tag("/*"), rest));
    let mark = alt((
        value(Mark::Other, soft(comment).or(unclosed_comment)),
        value(Mark::Opening, one_of("([")),
        value(Mark::Closing, one_of(")]")),
        extent_of(',').map(Mark::Comma),
        value(Mark::Other, take(1u8)),
    ));
    let add = |(mut depth, mut commas): (usize, Vec<_>), mark| {
        match mark {
            Mark::Opening => depth += 1,
            Mark::Closing => depth = depth.saturating_sub(1),
            Mark::Comma(extent) if depth == 0 => commas.push(extent),
            _ => {}
        }
        (depth, commas)
    };
    let marks = fold_many0(preceded(not(last_angle), mark), Default::default, add);
    marks.map(|(_, commas)| commas).parse(input)
}

fn extent_of<'a>(sign: char) -> impl FnMut(&'a [u8]) -> Parsed<'a, Extent> {
    move |input| char(sign).parse(input).map(|(rest, _)| (rest, Extent::between(input, rest)))
}
