//! The standard grammar: the loop over its items.
//!
//! ```text
//! sequence = side { ( ":" | "," | "/" ) side }
//! side     = { move | "." | [ count ] bracket amount }
//! bracket  = "(" sequence ")" | "[" sequence "]"
//! ```

use nom::Parser as _;
use nom::combinator::opt;

use super::builder::ListStart;
use super::error::Stop;
use super::parser::{Outcome, Stack};
use super::token::{self, Suffix};
use super::{Amount, Node, ParseErrorKind as Kind, Style, Styles, run};
use crate::text::starts_comment;

/// The digits that the contest grammar would read another way.
#[derive(Default)]
pub(super) struct Digits<'a> {
    /// The first amount that touches a `(`, as the error that it may turn out to be.
    pub before_bracket: Option<Stop<'a>>,
    pub has_prefix_count: bool,
}

impl<'a> Digits<'a> {
    /// Looks at an amount that `rest` follows.
    fn weigh(&mut self, suffix: Suffix<'a>, rest: &'a [u8], counts_as_doubt: bool) -> Outcome<'a> {
        match (suffix.loose_digits, rest.first()) {
            (Some(digits), Some(b'(')) if counts_as_doubt => {
                self.before_bracket.get_or_insert(Stop::until(Kind::AmountOrRepeat, digits, rest));
            }
            (Some(digits), Some(b'-' | b'A'..)) => (_, ()) = token::not_layers(digits)?,
            _ => {}
        }
        Ok(())
    }
}

impl Stack {
    #[inline]
    pub(super) fn standard<'a>(&mut self, text: &'a [u8]) -> Outcome<'a, Digits<'a>> {
        self.clear();
        let (mut input, mut digits) = (text, Digits::default());
        while let Some(&next) = input.first() {
            input = match next {
                b'\n' | b'\r' if self.frames.is_empty() => {
                    self.break_line(text).map(|()| &input[1..])?
                }
                b' ' | b'\t' | b'\n' | b'\r' | b'\x0c' | b'.' => &input[1..],
                b'#' | b'/' if starts_comment(input) => token::comment(input)?.0,
                b'(' | b'[' => self.open(text, input, None).map(|()| &input[1..])?,
                b')' | b']' => self.close(text, input, &mut digits)?,
                b':' | b',' | b'/' => self.separate(text, input).map(|()| &input[1..])?,
                b'\'' | b'`' => return Stop::new(Kind::StrayPrime, input).fail(),
                b'*' => return Stop::new(Kind::RepeatOfWhat, input).fail(),
                b'0'..=b'9' => match opt(token::prefix_count).parse(input)? {
                    (bracket, count @ Some(_)) => {
                        digits.has_prefix_count = true;
                        self.open(text, bracket, count).map(|()| &bracket[1..])?
                    }
                    (_, None) => self.single_move(text, input, &mut digits)?,
                },
                _ => match self.plain_moves(text, input)? {
                    rest if rest.len() < input.len() => rest,
                    _ => self.single_move(text, input, &mut digits)?,
                },
            };
            self.check_memory(input)?;
        }
        self.check_all_closed(text)?;
        self.end_line(text)?;
        self.builder.close_list(ListStart::default());
        Ok(digits)
    }

    #[inline]
    fn plain_moves<'a>(&mut self, text: &[u8], input: &'a [u8]) -> Outcome<'a, &'a [u8]> {
        let (rest, styles) = run::standard(input, &mut self.builder.sequence)?;
        if styles.0 & (Styles::of(Style::Slice).0 | Styles::of(Style::Inner).0) != 0 {
            self.builder.reach(3, || {
                let slice = input.iter().position(|byte| b"MESmes".contains(byte)).unwrap_or(0);
                let at = text.len() - input.len() + slice;
                at..at + 1
            });
        }
        Ok(rest)
    }

    fn single_move<'a>(
        &mut self,
        text: &'a [u8],
        input: &'a [u8],
        digits: &mut Digits<'a>,
    ) -> Outcome<'a, &'a [u8]> {
        let (rest, (single, suffix)) = token::any_move(input)?;
        let span = text.len() - input.len()..text.len() - rest.len();
        if single.style == Style::FaceRotation
            && text[..span.start].last().is_some_and(|before| b"URFDLB".contains(before))
        {
            return Stop::until(Kind::TiltedRotation, &text[span.start - 1..], rest).fail();
        }
        digits.weigh(suffix, rest, true)?;
        self.builder.reach(single.least_size(), || span);
        self.builder.push_move(single);
        Ok(rest)
    }

    /// Closes the bracket at the start of `input`, and takes its amount.
    fn close<'a>(
        &mut self,
        text: &'a [u8],
        input: &'a [u8],
        digits: &mut Digits<'a>,
    ) -> Outcome<'a, &'a [u8]> {
        let Some(frame) = self.frames.pop() else { return Stop::new(Kind::Unopened, input).fail() };
        let (opening, after) = (&text[frame.at as usize..], &input[1..]);
        let is_square = opening[0] == b'[';
        if is_square != (input[0] == b']') {
            return Stop { partner: Some(frame.at), ..Stop::new(Kind::Mismatched, input) }.fail();
        }
        let has_sides = self.sides.len() > frame.outer_sides as usize;
        let mut group = self.join_sides(text, frame.list, frame.outer_sides as usize, is_square)?;
        if is_square
            && self.builder.sequence.single_move(group).is_some_and(|m| m.style == Style::Small)
        {
            return Stop::until(Kind::RotationOrWide, opening, after).fail();
        }

        let (rest, suffix) = token::group_amount(after, frame.prefix_count.is_some())?;
        digits.weigh(suffix, rest, !is_square)?;
        if let Some(count) = frame.prefix_count {
            group = self.builder.node(Node::Repeat(group, Amount::new(count, false)));
        }
        let is_enclosed = is_square && has_sides || frame.prefix_count.is_some();
        if suffix.amount != Amount::ONCE || !is_enclosed {
            group = self.builder.node(Node::Repeat(group, suffix.amount));
        }
        self.builder.push(group);
        Ok(rest)
    }
}
