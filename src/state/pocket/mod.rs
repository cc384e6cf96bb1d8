//! Reads the pocket-cube files of HDU 5292: perhaps a count, then 24 colours for each case.
//!
//! White space is free, so a case is simply the next 24 stickers. But then one missing sticker
//! would shift all later cases, so [`shape`] looks at the lines for where a case was meant to end.

mod error;
mod evidence;
mod shape;
mod stencil;

use std::collections::VecDeque;

pub use error::{PocketError, PocketErrorKind};
use shape::{Extent, Row, Shape};
use stencil::Stencil;

use super::{Colours, Layout, State};
use crate::text::{self, Span};
use crate::{Cube, limits};

const STICKERS: usize = 24;

const SYMBOLS: [char; 6] = ['w', 'y', 'o', 'r', 'g', 'b'];

/// Stands for a symbol that is no colour. No set of colours has its bit.
const UNKNOWN: u8 = 0x80;

const COLOUR_OF: [u8; 256] = {
    let (mut colours, mut colour) = ([UNKNOWN; 256], 0);
    while colour < SYMBOLS.len() {
        colours[SYMBOLS[colour] as usize] = colour as u8;
        colours[SYMBOLS[colour].to_ascii_uppercase() as usize] = colour as u8;
        colour += 1;
    }
    colours
};

/// Where the net U / L F R / D / B lists each sticker of URFDLB order. Its B is upside down.
const POSITIONS: [usize; STICKERS] =
    [0, 1, 2, 3, 8, 9, 14, 15, 6, 7, 12, 13, 16, 17, 18, 19, 4, 5, 10, 11, 23, 22, 21, 20];

/// One case of a contest file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PocketCase {
    /// Its number, from 1.
    pub number: u64,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its cube, or why it has none.
    pub state: Result<State, Box<PocketError>>,
}

/// Reads a contest file of pocket cubes, as its lines come.
///
/// ```
/// let (mut reader, mut cases) = (cubeorder::PocketReader::default(), Vec::new());
/// reader.read(b"1\ngygy oowgrr oowgrr bwbw ybyb\n", &mut cases);
/// reader.finish(&mut cases)?;
/// assert!(cases[0].state.as_ref().is_ok_and(|state| state.is_solvable()));
/// # Ok::<(), Box<cubeorder::PocketError>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct PocketReader {
    lines: u64,
    cases: u64,
    /// The count, and the line that has it.
    count: Option<(u64, Row)>,
    /// The line of the last case within the count, or of the first beyond it.
    border_line: u64,
    has_text: bool,
    /// The lines whose stickers are in no case yet.
    rows: VecDeque<Row>,
    after_gap: bool,
    last_shape: Option<Shape>,
    stencil: Stencil,
}

impl PocketReader {
    /// Takes whole lines, and appends the cases that they complete.
    ///
    /// A net that lacks a row, or has one too many, may show that only in the next net. If it is
    /// then still the last of `cases`, it is turned into the error.
    pub fn read(&mut self, mut input: &[u8], cases: &mut Vec<PocketCase>) {
        // The input from the end of the last case on, if that is within these lines.
        let mut since_case = None;
        while !input.is_empty() {
            if self.rows.is_empty()
                && !self.after_gap
                && self.last_shape == Some(self.stencil.shape)
                && let Ok((rest, colours)) = self.stencil.parse(input)
            {
                let line = self.lines + self.stencil.first_line;
                (self.lines, input, since_case) =
                    (self.lines + self.stencil.lines, rest, Some(rest));

                self.emit(line, Ok(state(colours)), cases);
                continue;
            }
            let mut lines = text::lines(input);
            let (line, next) = (lines.next().unwrap_or_default(), lines.next());
            let (before, shape_before) = (self.cases, self.last_shape);
            self.read_line(&input[line], cases);
            input = &input[next.map_or(input.len(), |next| next.start)..];
            if self.cases > before {
                // How rows are read depends on the shape before them, so a stencil keeps to one.
                let is_model = cases.last().is_some_and(|case| case.state.is_ok())
                    && (self.cases, self.last_shape) == (before + 1, shape_before);
                if is_model
                    && self.rows.is_empty()
                    && let (Some(since), Some(shape)) = (since_case, shape_before)
                {
                    self.stencil.cut(&since[..since.len() - input.len()], shape);
                }
                since_case = self.rows.is_empty().then_some(input);
            }
        }
    }

    /// Ends the input: appends a last case that is cut short, and checks the count.
    pub fn finish(&mut self, cases: &mut Vec<PocketCase>) -> Result<(), Box<PocketError>> {
        self.settle(true, cases);
        match self.count.take() {
            Some((count, row)) if count != self.cases => {
                let kind =
                    PocketErrorKind::Count { count, found: self.cases, line: self.border_line };
                Err(PocketError::new(kind, &row, 0..row.text.len()))
            }
            _ => Ok(()),
        }
    }

    fn read_line(&mut self, line: &[u8], cases: &mut Vec<PocketCase>) {
        self.lines += 1;
        let mut row = Row::new(self.lines, line, self.after_gap);
        if line.len() > limits::TEXT_BYTES {
            self.settle(true, cases);
            let error = PocketError::new(PocketErrorKind::TooLong, &row, 0..0);
            return self.emit(self.lines, Err(error), cases);
        }
        if !self.has_text
            && let Some((count, rest)) = text::leading_count(line)
        {
            let length = line.len() - rest.len();
            self.count = Some((count, Row::new(self.lines, &line[..length], false)));
            self.has_text = true;
            row.skip(length);
        }
        if row.stickers == 0 {
            self.after_gap |= text::LineKind::of(line) == text::LineKind::Blank;
            return;
        }
        (self.has_text, self.after_gap) = (true, false);
        self.rows.push_back(row);
        self.settle(false, cases);
    }

    /// Makes cases of the waiting rows for as long as their extent is clear.
    fn settle(&mut self, at_end: bool, cases: &mut Vec<PocketCase>) {
        while let Some(Extent { stickers, shape }) =
            shape::next_case(self.rows.make_contiguous(), self.last_shape, at_end)
        {
            let line = self.rows[0].number;
            let outcome = self.take(stickers, shape, cases.last_mut());
            self.last_shape = Some(shape);
            self.emit(line, outcome, cases);
        }
    }

    /// Makes a case of so many stickers.
    fn take(
        &mut self,
        stickers: usize,
        shape: Shape,
        before: Option<&mut PocketCase>,
    ) -> Result<State, Box<PocketError>> {
        let (case, rows) = (self.cases + 1, &*self.rows.make_contiguous());
        let at = |kind, row: &Row| PocketError::new(kind, row, row.next..row.text.len());
        let first_row = (shape == Shape::Net && stickers != STICKERS).then(|| rows[0].clone());
        let mut error = if stickers != STICKERS {
            Some(at(
                PocketErrorKind::StickerCount { case, found: stickers },
                shape::culprit(rows, stickers, shape),
            ))
        } else {
            shape::is_cross(rows).then(|| at(PocketErrorKind::Cross { case }, &rows[2]))
        };
        let mut listed = Colours::new();
        for _ in 0..stickers {
            let row = &mut self.rows[0];
            let (span, symbol): (Span, char) = row.take_sticker();
            listed.push(colour_of(symbol));
            if listed.last() == Some(&UNKNOWN) && error.is_none() {
                error = Some(PocketError::new(PocketErrorKind::Letter { case, symbol }, row, span));
            }
            if row.stickers == 0 {
                self.rows.pop_front();
            }
        }
        if let (Some(row), Some(before)) = (first_row, before)
            && let Some(mended) = evidence::mend_slip(before, &listed)
        {
            before.state = Err(at(
                PocketErrorKind::StickerCount { case: before.number, found: stickers },
                &row,
            ));
            (listed, error) = (mended, None);
        }
        error.map_or_else(|| Ok(state_of_net(&listed)), Err)
    }

    #[inline]
    fn emit(
        &mut self,
        line: u64,
        state: Result<State, Box<PocketError>>,
        cases: &mut Vec<PocketCase>,
    ) {
        if self.count.as_ref().is_some_and(|&(count, _)| self.cases <= count) {
            self.border_line = line;
        }
        self.cases += 1;
        cases.push(PocketCase { number: self.cases, line, state });
    }
}

fn colour_of(symbol: char) -> u8 {
    COLOUR_OF.get(symbol as usize).copied().unwrap_or(UNKNOWN)
}

/// From 24 colours in the order of the net.
fn state_of_net(listed: &[u8]) -> State {
    state(POSITIONS.map(|position| listed[position]))
}

#[inline]
fn state(colours: [u8; STICKERS]) -> State {
    let mut padded = [0; 64];
    padded[..STICKERS].copy_from_slice(&colours);
    let colours = Colours::from_buf_and_len(padded, STICKERS);
    State { cube: Cube::POCKET, colours, symbols: SYMBOLS, layout: Some(Layout::Urfdlb) }
}
