//! What all questions have in common, and how they read a sequence or a state.

use std::ops::ControlFlow;

use crate::cases::{Batch, Case, Entry, FileFormat, Origin, PocketFile, Reader};
use crate::notation;
use crate::verify::Reading;
use crate::{Cube, Error, Layout, Notation, Parser, Sequence, Span, State};

/// A question that is asked of one case after another. It keeps its tables and memory between
/// them, so each thread should have a clone.
pub trait Question: Clone + Send + Sync {
    /// The result, which may last only until the next case.
    type Answer<'a>
    where
        Self: 'a;

    /// Answers `case`. The answer never depends on the cases before it.
    ///
    /// # Errors
    /// If the case cannot be read, can be read in two ways, or has no answer.
    fn answer(&mut self, case: Case<'_>) -> Result<Self::Answer<'_>, Error>;

    /// Says that so many more cases are about to come, which may pay for larger tables.
    fn expect(&self, _cases: usize) {}

    /// Its reader, if each case is one sequence.
    fn sequences(&self) -> Option<&SequenceReader> {
        None
    }

    /// What the user should know of how the last case was read.
    #[inline]
    fn note(&self) -> Option<Note> {
        self.sequences()?.note.clone()
    }
}

/// Something to tell the user beside an answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// `R2(U)` was read in the contest grammar, and no option or count line had asked for that. It
    /// stands at these bytes of the lines of its case.
    ContestReading(Span),
}

/// A longer first line is no header and no label.
const LONGEST_HEADER: usize = 4096;

/// What a [`Question`] reads its sequences with.
#[derive(Clone, Debug, Default)]
pub struct SequenceReader {
    reading: Reading,
    parser: Parser,
    /// About the last case.
    pub(super) note: Option<Note>,
}

impl SequenceReader {
    /// A reader with these options.
    pub fn new(reading: Reading) -> Self {
        Self { reading, parser: reading.parser(), note: None }
    }

    /// The sequence of `case`, which lasts until the next call.
    ///
    /// # Errors
    /// If it is no sequence, or may be the stickers of a cube.
    #[inline(always)]
    pub fn read(&mut self, case: Case<'_>) -> Result<&mut Sequence, Error> {
        self.note = None;
        let text = case.text()?;
        if case.may_have_cells() {
            notation::check_one_cell(text)?;
        }
        let sequence = self.parser.parse(text)?;
        if self.reading.notation == Notation::Auto && !matches!(case.origin(), Origin::CountedLine)
        {
            if may_be_stickers(sequence) && is_stickers(text) {
                return Err(Error::Stickers);
            }
            self.note = sequence
                .has_contest_digits()
                .then_some(Note::ContestReading(case.offset..case.offset + text.len()));
        }
        Ok(sequence)
    }

    /// Looks at the first case of a plain list, before any is answered: below `name,alg` or
    /// `Aa,R U`, a row like `F,R U` would be answered as a commutator.
    ///
    /// # Errors
    /// If it shows that the file is no plain list.
    pub fn check_first_line(&self, case: Case<'_>) -> Result<(), Error> {
        let start = &case.text[..case.text.len().min(LONGEST_HEADER)];
        let are_moves = |text: &[u8]| Self::new(self.reading).parser.parse(text).is_ok();
        if let Some(format) = FileFormat::of(start).filter(|_| !are_moves(start)) {
            return Err(Error::OtherFormat(format));
        }
        // A typo in `R U R', D` leaves moves before the sign, or a prime or a bracket among them.
        let is_label = |cell: &[u8]| {
            !cell.iter().any(|byte| b"'[".contains(byte))
                && (!cell.trim_ascii().contains(&b' ') || !are_moves(cell))
        };
        match start.iter().position(|byte| b",;:\t".contains(byte)) {
            Some(end)
                if !matches!(case.origin(), Origin::CountedLine) && is_label(&start[..end]) =>
            {
                Self::new(self.reading)
                    .parser
                    .parse(case.text)
                    .map(drop)
                    .map_err(Error::NotPlainList)
            }
            _ => Ok(()),
        }
    }
}

/// A quick test that stickers pass: 6·N² moves, of which a sixth are the same as the first.
#[inline]
fn may_be_stickers(sequence: &Sequence) -> bool {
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

/// Reads a state in a layout that is given, or else in the one that it shows.
#[inline]
pub(super) fn read_state(case: Case<'_>, layout: Option<Layout>) -> Result<State, Error> {
    let text = case.text()?;
    let state =
        layout.map_or_else(|| State::parse(text), |layout| State::parse_in(text, layout))?;
    if state.has_each_piece_once() {
        Ok(state)
    } else if text.contains(&b'2') && looks_like_moves(text) {
        Err(Error::Moves)
    } else if layout.is_none() && state.cube() == Cube::POCKET && is_contest_net(text) {
        Err(Error::ContestNet)
    } else {
        Ok(state)
    }
}

/// Whether the text is a real cube as a case of HDU 5292.
fn is_contest_net(text: &[u8]) -> bool {
    let stop_at_real = |entry: Entry<'_>| match entry {
        Entry::Case(Case { origin: Origin::Net(_, cube), .. }) if cube.has_real_corners() => {
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    };
    let mut batches = PocketFile::new(text).batches().flatten();
    batches.any(|nets| nets.visit(0..nets.count(), stop_at_real).is_break())
}
