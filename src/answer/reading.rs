//! Reads the sequences of all questions, and tells moves from what only looks like them.

use super::error::AnswerError;
use super::question::Note;
use crate::cases::{Case, FileFormat};
pub use crate::verify::Reading;
use crate::{Notation, Parser, Sequence, State};

/// A longer first line is no header and no label.
const LONGEST_HEADER: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct SequenceReader {
    pub reading: Reading,
    parser: Parser,
    /// About the last case.
    pub note: Option<Note>,
}

impl SequenceReader {
    pub(super) fn new(reading: Reading) -> Self {
        Self { reading, parser: reading.parser(), note: None }
    }

    #[inline]
    pub(super) fn read(&mut self, case: Case<'_>) -> Result<&mut Sequence, AnswerError> {
        self.note = None;
        let text = case.text()?;
        let sequence = self.parser.parse(text)?;
        if self.reading.notation == Notation::Auto && !case.is_counted {
            if has_even_letters(sequence) && is_stickers(text) {
                return Err(AnswerError::Stickers);
            }
            self.note = sequence.has_contest_digits().then_some(Note::ContestReading);
        }
        Ok(sequence)
    }

    /// Below `name,alg` or `Aa,R U`, a row like `F,R U` would be answered as a commutator.
    pub(super) fn check_first_line(&self, case: Case<'_>) -> Result<(), AnswerError> {
        let start = &case.text[..case.text.len().min(LONGEST_HEADER)];
        let are_moves = |text: &[u8]| Self::new(self.reading).parser.parse(text).is_ok();
        if let Some(format) = FileFormat::of(start).filter(|_| !are_moves(start)) {
            return Err(AnswerError::OtherFormat(format));
        }
        // A typo in `R U R', D` leaves moves before the sign, or a prime or a bracket among them.
        let is_label = |cell: &[u8]| {
            !cell.iter().any(|byte| b"'[".contains(byte))
                && (!cell.trim_ascii().contains(&b' ') || !are_moves(cell))
        };
        match start.iter().position(|byte| b",;:\t".contains(byte)) {
            Some(end) if !case.is_counted && is_label(&start[..end]) => Self::new(self.reading)
                .parser
                .parse(case.text)
                .map(drop)
                .map_err(AnswerError::NotPlainList),
            _ => Ok(()),
        }
    }
}

/// A quick test that stickers pass: 6·N² moves, of which a sixth are the same as the first.
#[inline]
fn has_even_letters(sequence: &Sequence) -> bool {
    let (moves, area) = (&sequence.moves, sequence.moves.len() / 6);
    area >= 4
        && moves.len() == 6 * area
        && area.isqrt().pow(2) == area
        && moves.iter().filter(|&&next| next == moves[0]).count() == area
}

/// Whether the text is a cube that has each of its pieces once, in some order of the faces.
fn is_stickers(text: &[u8]) -> bool {
    match State::parse(text) {
        Ok(state) => state.has_each_piece_once(),
        Err(error) => error.is_about_layout(),
    }
}

/// Whether a text that is no state is rather a sequence. Face letters alone are both, so it must
/// have amounts or brackets, or be too short for a cube.
pub(crate) fn looks_like_moves(text: &[u8]) -> bool {
    let has_amounts = !text.is_ascii() || text.iter().any(|byte| b"2'([".contains(byte));
    let is_short = text.iter().any(u8::is_ascii_uppercase)
        && text.iter().filter(|byte| byte.is_ascii_alphabetic()).count() < 16;
    let is_one_line = !text.trim_ascii().is_empty() && !text.trim_ascii().contains(&b'\n');
    is_one_line && (has_amounts || is_short) && Parser::default().parse(text).is_ok()
}

/// The methods of a [`Question`](super::Question) that reads its cases with its field `reader`.
macro_rules! reads_sequences {
    () => {
        fn note(&self) -> Option<super::question::Note> {
            self.reader.note
        }

        fn check_first_line(&self, case: Case<'_>) -> Result<(), AnswerError> {
            self.reader.check_first_line(case)
        }
    };
}
pub(super) use reads_sequences;
