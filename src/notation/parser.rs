//! Chooses the reading of a text, and holds what both grammars share.

use std::str::FromStr;

use super::builder::{Builder, ListStart};
use super::contest::Spaces;
use super::error::{Details, Stop};
use super::separators::Side;
use super::{Node, ParseError, ParseErrorKind as Kind, Sequence, ascii, mend};
use crate::{limits, text};

/// The two ways to read digits before a round bracket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Contest where the text is wholly in that grammar, else standard; an error where in doubt.
    #[default]
    Auto,
    /// Only `U D R L F B` and `N(…)`: in `R2(U)`, the 2 repeats U.
    Contest,
    /// What cubers write: in `R2(U)`, the 2 is R's amount.
    Standard,
}

/// Reads one sequence after another into the same memory.
///
/// ```
/// use cubeorder::{Notation, Parser};
///
/// assert_eq!(Parser::default().parse("R2(U)")?.to_string(), "R (U)2");
/// assert_eq!(Parser::new(Notation::Standard).parse("R2(U)")?.to_string(), "R2 (U)");
/// # Ok::<(), cubeorder::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Parser {
    notation: Notation,
    ascii: Vec<u8>,
    stack: Stack,
}

/// A bracket that is open. They wait on a vector, so nesting needs no recursion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    /// Where the bracket stands.
    pub at: u32,
    pub prefix_count: Option<u64>,
    pub list: ListStart,
    /// How many of [`Stack::sides`] belong to the brackets around it.
    pub outer_sides: u32,
}

/// Everything that is under way.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    pub builder: Builder,
    pub frames: Vec<Frame>,
    pub sides: Vec<Side>,
    /// Where the items of this line start. Outside brackets, a separator reaches no further.
    pub line: ListStart,
}

pub(super) type Outcome<'a, T = ()> = Result<T, nom::Err<Stop<'a>>>;

impl Parser {
    /// A parser for this notation.
    pub fn new(notation: Notation) -> Self {
        Self { notation, ..Self::default() }
    }

    /// Reads `text`, which should be UTF-8. The result lasts until the next call.
    pub fn parse(&mut self, text: impl AsRef<[u8]>) -> Result<&mut Sequence, ParseError> {
        self.parse_bytes(text.as_ref())?;
        Ok(&mut self.stack.builder.sequence)
    }

    fn parse_bytes(&mut self, text: &[u8]) -> Result<(), ParseError> {
        if text.len() > limits::TEXT_BYTES {
            let details = Details { kind: Kind::TooLong, span: 0..0, partner: None, help: None };
            return Err(ParseError(Box::new(details)));
        }
        // Other characters than ASCII pass only in comments, so most text needs no look for them.
        match self.stack.read(text, self.notation) {
            Ok(()) => Ok(()),
            Err(stop) if text.is_ascii() => Err(explain(stop, text, text)),
            Err(_) => self.parse_respelled(text),
        }
    }

    #[inline(never)]
    fn parse_respelled(&mut self, text: &[u8]) -> Result<(), ParseError> {
        ascii::respell(text, &mut self.ascii);
        self.stack
            .read(&self.ascii, self.notation)
            .map_err(|stop| explain(stop, &self.ascii, text))?;
        let reaches = &mut self.stack.builder.sequence.reaches;
        ascii::restore(text, reaches.iter_mut().map(|reach| &mut reach.span));
        Ok(())
    }
}

impl Stack {
    /// The rules of "Which reading" in `grammar.md`.
    #[inline]
    fn read<'a>(&mut self, text: &'a [u8], notation: Notation) -> Outcome<'a> {
        match notation {
            Notation::Contest => self.contest(text, Spaces::Anywhere),
            Notation::Standard => self.standard(text).map(drop),
            Notation::Auto => {
                if self.contest(text, Spaces::AtEnds).is_ok() {
                    return Ok(());
                }
                let digits = self.standard(text)?;
                let Some(doubt) = digits.before_bracket else { return Ok(()) };
                if digits.has_prefix_count || self.contest(text, Spaces::Anywhere).is_ok() {
                    return doubt.fail();
                }
                self.standard(text).map(drop)
            }
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.builder.clear();
        self.frames.clear();
        self.sides.clear();
        self.line = ListStart::default();
    }

    /// Opens the bracket at the start of `input`, which is the tail of `text`.
    #[inline(always)]
    pub(super) fn open<'a>(
        &mut self,
        text: &[u8],
        input: &'a [u8],
        count: Option<u64>,
    ) -> Outcome<'a> {
        if self.frames.len() == limits::NESTING {
            return Stop::new(Kind::TooDeep, input).fail();
        }
        self.frames.push(Frame {
            at: (text.len() - input.len()) as u32,
            prefix_count: count,
            list: self.builder.open_list(),
            outer_sides: self.sides.len() as u32,
        });
        Ok(())
    }

    /// Leaves half of the memory for what is done with the tree.
    #[inline]
    pub(super) fn check_memory<'a>(&self, input: &'a [u8]) -> Outcome<'a> {
        const MOST_NODES: usize = limits::MEMORY_BYTES / 2 / size_of::<Node>();
        if self.builder.sequence.nodes.len() + self.sides.len() > MOST_NODES {
            return Stop::new(Kind::TooMuchMemory, input).fail();
        }
        Ok(())
    }

    #[inline]
    pub(super) fn check_all_closed<'a>(&self, text: &'a [u8]) -> Outcome<'a> {
        match self.frames.last() {
            Some(frame) => Stop::new(Kind::Unclosed, &text[frame.at as usize..]).fail(),
            None => Ok(()),
        }
    }
}

/// Turns a stop in the ASCII spelling into an error about the text as it was typed.
#[cold]
fn explain(stop: nom::Err<Stop<'_>>, ascii: &[u8], text: &[u8]) -> ParseError {
    let (nom::Err::Error(stop) | nom::Err::Failure(stop)) = stop else {
        unreachable!("only complete parsers are used")
    };
    let start = ascii.len() - stop.at.len();
    let (mut kind, mut span) = (stop.kind, start..ascii.len().min(start + stop.length));
    if matches!(kind, Kind::Unexpected(_))
        && let Some(name) = mend::name_around(ascii, start)
    {
        (kind, span) = (Kind::Name, name);
    }
    let mut help = mend::help(kind, ascii, span.clone());
    let mut partner = stop.partner.map(|at| at as usize..at as usize + 1);
    if !text.is_ascii() {
        ascii::restore(text, partner.iter_mut().chain([&mut span]));
    }
    if let Kind::Unexpected(character) = &mut kind {
        *character = text::characters(&text[span.start..]).next().map_or(' ', |(_, first)| first);
        if matches!(*character, '\0' | char::REPLACEMENT_CHARACTER) {
            (kind, help) = (Kind::NotUtf8, Some("save the file as UTF-8".into()));
        }
    }
    ParseError(Box::new(Details { kind, span, partner, help }))
}

impl FromStr for Sequence {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::default().parse(text).map(std::mem::take)
    }
}
