//! The contest grammar.
//!
//! ```text
//! sequence = { "U" | "D" | "R" | "L" | "F" | "B" | number "(" sequence ")" }
//! ```

use super::builder::ListStart;
use super::error::Stop;
use super::parser::{Outcome, Stack};
use super::{Amount, Node, ParseErrorKind as Kind, run, token};

/// Where spaces and comments may stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    AtEnds,
    Anywhere,
}

impl Stack {
    #[inline]
    pub(super) fn contest<'a>(&mut self, text: &'a [u8], spaces: Spaces) -> Outcome<'a> {
        self.clear();
        let (mut input, ()) = token::gap(text)?;
        loop {
            match input.first() {
                None => break,
                Some(b'U' | b'D' | b'R' | b'L' | b'F' | b'B') => {
                    (input, ()) = run::contest(input, &mut self.builder.sequence)?;
                }
                Some(b'0'..=b'9') => {
                    let before = text[..text.len() - input.len()].last();
                    self.builder.sequence.has_contest_digits |=
                        before.is_some_and(|&byte| byte == b')' || byte.is_ascii_uppercase());
                    let (mut bracket, count) = token::number(input)?;
                    if spaces == Spaces::Anywhere {
                        (bracket, ()) = token::gap(bracket)?;
                    }
                    let [b'(', rest @ ..] = bracket else {
                        return Stop::until(Kind::NotContest, input, bracket).fail();
                    };
                    self.open(text, bracket, Some(count))?;
                    input = rest;
                }
                Some(b')') => {
                    let Some(frame) = self.frames.pop() else {
                        return Stop::new(Kind::Unopened, input).fail();
                    };
                    let amount = Amount::new(frame.prefix_count.unwrap_or(1), false);
                    let body = self.builder.close_list(frame.list);
                    let group = self.builder.node(Node::Repeat(body, amount));
                    self.builder.push(group);
                    self.check_memory(input)?;
                    input = &input[1..];
                }
                Some(_) => {
                    let (rest, ()) = token::gap(input)?;
                    if rest.len() == input.len() || spaces == Spaces::AtEnds && !rest.is_empty() {
                        return Stop::new(Kind::NotContest, input).fail();
                    }
                    input = rest;
                }
            }
        }
        self.check_all_closed(text)?;
        self.builder.close_list(ListStart::default());
        Ok(())
    }
}
