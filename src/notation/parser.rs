//! Chooses the reading of a text, and places its errors in the text as it was typed.

use nom::Finish;

use super::ast::Sequence;
use super::builder::{Builder, Digits, Workspace};
use super::error::{Details, ParseError, ParseErrorKind as Kind};
use super::grammar::Stop;
use super::grammar::contest::{contest, spaced_contest};
use super::grammar::generators::{self, Dividers};
use super::grammar::standard::sequence;
use super::grammar::token::filled;
use super::moves::Lowercase;
use super::{advice, ascii};
use crate::limits;
use crate::text::{self, Span};

/// The ways to read round brackets, and the digits before them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Contest where the text is wholly in that grammar, else standard; an error where in doubt.
    #[default]
    Auto,
    /// Only `U D R L F B` and `N(…)`: in `R2(U)`, the 2 repeats U.
    Contest,
    /// What cubers write: in `R2(U)`, the 2 is R's amount.
    Standard,
    /// Standard, but moves in round brackets are done on the inverse: `R (U F) D` is `R D (U F)'`.
    Niss,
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
    lowercase: Option<Lowercase>,
    ascii: Vec<u8>,
    work: Workspace,
}

impl Parser {
    /// A parser for this notation.
    pub fn new(notation: Notation) -> Self {
        Self { notation, ..Self::default() }
    }

    /// Says what small letters mean. With `None` they are wide turns on up to 3 layers, and on a
    /// larger cube only if the text also writes a slice as `2R`: see [`Sequence::check_fits`].
    #[must_use]
    pub fn with_lowercase(self, lowercase: Option<Lowercase>) -> Self {
        Self { lowercase, ..self }
    }

    /// Makes each sequence keep where its moves and groups are [written](Sequence::written). Moves
    /// are then read one by one, which is several times slower.
    #[must_use]
    pub(crate) fn with_spans(mut self) -> Self {
        self.work.keeps_spans = true;
        self
    }

    /// Reads `text`, which should be UTF-8. The result lasts until the next call.
    ///
    /// # Errors
    ///
    /// If the text is no sequence, has two readings, or is past a limit.
    pub fn parse(&mut self, text: impl AsRef<[u8]>) -> Result<&mut Sequence, ParseError> {
        self.parse_bytes(text.as_ref())?;
        Ok(self.work.sequence())
    }

    fn parse_bytes(&mut self, text: &[u8]) -> Result<(), ParseError> {
        if text.len() > limits::TEXT_BYTES {
            return Err(ParseError::new(Kind::TooLong, 0..0, None));
        }
        // Other characters than ASCII pass only in comments, so most text needs no look for them.
        match self.read(text) {
            Ok(()) => Ok(()),
            Err(stop) if text.is_ascii() => Err(self.explain(stop, text, text)),
            Err(_) => self.parse_respelled(text),
        }
    }

    #[inline(never)]
    fn parse_respelled(&mut self, text: &[u8]) -> Result<(), ParseError> {
        let mut ascii = std::mem::take(&mut self.ascii);
        ascii::respell(text, &mut ascii);
        let outcome = self.read(&ascii).map_err(|stop| self.explain(stop, &ascii, text));
        self.ascii = ascii;
        outcome?;
        let Sequence { size_needs, unclear_small, spans, .. } = self.work.sequence();
        let needs = size_needs.iter_mut().map(|need| &mut need.span);
        let written = spans.iter_mut().flat_map(|spans| &mut spans.written).map(|it| &mut it.span);
        ascii::restore(text, needs.chain(unclear_small).chain(written));
        Ok(())
    }

    /// The rules of "Which reading" in `grammar.md`.
    #[inline]
    fn read(&mut self, text: &[u8]) -> Result<(), Stop> {
        match self.notation {
            Notation::Contest => self.read_spaced_contest(text),
            Notation::Standard | Notation::Niss => self.read_standard(text).map(drop),
            Notation::Auto => {
                if !starts_as_standard(text) && self.read_contest(text).is_ok() {
                    return Ok(());
                }
                let digits = self.read_standard(text)?;
                let Some(doubt) = digits.before_bracket else { return Ok(()) };
                if digits.has_prefix_count || self.read_spaced_contest(text).is_ok() {
                    return Err(Stop(Kind::AmountOrRepeat, doubt));
                }
                self.read_standard(text).map(drop)
            }
        }
    }

    #[inline(always)]
    fn builder<'a>(&'a mut self, text: &'a [u8]) -> Builder<'a> {
        Builder::new(text, &mut self.work, self.lowercase, self.notation == Notation::Niss)
    }

    fn read_contest(&mut self, text: &[u8]) -> Result<(), Stop> {
        let mut builder = self.builder(text);
        contest(text, &mut builder).finish()?;
        builder.finish().map(drop)
    }

    fn read_spaced_contest(&mut self, text: &[u8]) -> Result<(), Stop> {
        let mut builder = self.builder(text);
        spaced_contest(text, &mut builder).finish()?;
        builder.finish().map(drop)
    }

    fn read_standard(&mut self, text: &[u8]) -> Result<Digits, Stop> {
        let lowercase = self.lowercase;
        let mut builder = self.builder(text);
        sequence(text, lowercase, &mut builder).finish()?;
        builder.finish()
    }

    /// Turns a stop in the ASCII spelling into an error about the text as it was typed.
    #[cold]
    fn explain(&self, Stop(mut kind, extent): Stop, ascii: &[u8], text: &[u8]) -> ParseError {
        let mut span = extent.span(ascii);
        if matches!(kind, Kind::Unexpected(_) | Kind::Word | Kind::CaseName | Kind::OldSlice)
            && let Some(name) = advice::name_around(ascii, span.start)
        {
            (kind, span) = (Kind::Name, name);
        }
        let (mut help, mut fixes) = match kind {
            Kind::Unclosed => advice::on_unclosed(ascii, self.work.closings()),
            _ => advice::advise(kind, ascii, span.clone()),
        };
        let partner = self.work.open_bracket().filter(|_| kind == Kind::Mismatched);
        let mut partner = partner.map(|extent| extent.span(ascii));
        if !text.is_ascii() {
            ascii::restore(text, partner.iter_mut().chain([&mut span]));
            fixes.iter_mut().for_each(|fix| ascii::restore(text, [&mut fix.span]));
        }
        if let Kind::Unexpected(character) = &mut kind {
            *character = text::first_character(&text[span.start..]).unwrap_or(' ');
            if text::shows_other_encoding(*character) {
                (kind, help) = (Kind::NotUtf8, Some("save the file as UTF-8".into()));
            }
        }
        ParseError(Box::new(Details { kind, span, partner, help, fixes }))
    }
}

/// Spares most standard text a try of the contest grammar. Contest text that starts with one or two
/// letters and a space ends there, and has one reading.
#[inline]
fn starts_as_standard(text: &[u8]) -> bool {
    match *text {
        [b'A'..=b'Z', second, third, ..] => (second == b' ') | (second == b'w') | (third == b' '),
        _ => text.starts_with(b"["),
    }
}

/// The parts of `R, U` or `<R, U>`, which commas outside brackets and comments divide. Text that is
/// no list is one part.
pub(crate) fn generators(text: &[u8]) -> Vec<Span> {
    let mut ascii = Vec::new();
    ascii::respell(text, &mut ascii);
    let (_, Dividers { angles, commas }) =
        generators::generators(&ascii).expect("every text is a list");
    let mut commas: Vec<_> = commas.iter().map(|comma| comma.span(&ascii)).collect();
    let mut angles = angles.map(|angles| angles.map(|angle| angle.span(&ascii)));
    ascii::restore(text, commas.iter_mut().chain(angles.iter_mut().flatten()));
    let [first, last] = angles.unwrap_or([0..0, text.len()..text.len()]);
    let dividers = [vec![first], commas, vec![last]].concat();
    dividers.windows(2).map(|pair| pair[0].end..pair[1].start).collect()
}

/// `text` without the spaces and comments at its ends.
pub(crate) fn filled_span(text: &[u8]) -> Span {
    let mut ascii = Vec::new();
    ascii::respell(text, &mut ascii);
    let mut span = filled(&ascii).span(&ascii);
    ascii::restore(text, [&mut span]);
    span
}

/// Checks that `text`, which stands in a row of CSV without quotes, is a single cell.
#[inline(never)]
pub(crate) fn check_one_cell(text: &[u8]) -> Result<(), ParseError> {
    if text.len() > limits::TEXT_BYTES || !text.contains(&b',') {
        return Ok(());
    }
    let Some(part) = generators(text).into_iter().find(|part| text.get(part.end) == Some(&b','))
    else {
        return Ok(());
    };
    let help = "put a commutator in square brackets, or in quotes";
    Err(ParseError::new(Kind::TwoCells, part.end..part.end + 1, Some(help.into())))
}

#[cfg(test)]
mod tests {
    use super::{Parser, generators};

    #[test]
    fn only_commas_outside_brackets_and_comments_divide() {
        for (text, parts) in [
            ("R,U", &["R", "U"][..]),
            (" <R, [U, F]> // a, b", &["R", " [U, F]"]),
            ("⟨R’，U⟩", &["R’", "U"]),
            ("(R, U) /* , */ F", &["(R, U) /* , */ F"]),
            ("<R, U", &["<R", " U"]),
            ("<R, U> /* , ", &["<R", " U> /* , "]),
            ("", &[""]),
        ] {
            let found: Vec<_> =
                generators(text.as_bytes()).into_iter().map(|at| &text[at]).collect();
            assert_eq!(found, parts);
        }
    }

    #[test]
    fn the_first_small_letter_is_the_unclear_one() {
        for (text, first) in [("r m", 0..1), ("R m2 r", 2..4), ("M U r' m", 4..6)] {
            assert_eq!(Parser::default().parse(text).unwrap().unclear_small, Some(first));
        }
    }

    #[test]
    fn only_digits_that_could_be_amounts_are_flagged() {
        let is_flagged = |text| Parser::default().parse(text).unwrap().has_contest_digits();
        assert_eq!(
            ["2(RU)F", "R2(U)", "2(R)2(U)", "R2 (U)"].map(is_flagged),
            [false, true, true, false]
        );
    }
}
