//! What is to be asked of a sheet?

use std::ops::ControlFlow;

use cubeorder::Error;
use cubeorder::answer::{Choice, Reading, SequenceReader};
use cubeorder::cases::{Batch, Case, CaseReader, Entry, FileError, FileFormat, Framing};
use cubeorder::cases::{Origin, PocketFile, Reader, Sheet};
use cubeorder::verify::{Auditor, Method};

/// The cases that are looked at.
const SAMPLE: usize = 40;

/// A way to read a pasted text or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Audit,
    Orders,
    List,
    Pocket,
}

impl Choice for SheetKind {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("audit", Self::Audit, "a verdict for each cell with an algorithm"),
        ("orders", Self::Orders, "an order for each cell with an algorithm"),
        ("list", Self::List, "a sequence on each line, perhaps after a count"),
        ("pocket", Self::Pocket, "a contest file of pocket cubes"),
    ];
}

impl SheetKind {
    /// The kinds that fit the start of `input`. If there are two, the user has to choose.
    ///
    /// # Errors
    /// If it is in another format.
    pub fn fitting(
        input: &[u8],
        reading: Reading,
        auditor: &Auditor,
    ) -> Result<Vec<Self>, FileError> {
        if FileFormat::of(input) == Some(FileFormat::Workbook) {
            return Ok(vec![Self::Audit]);
        }
        let sample = start(input);
        let readings = Sheet::readings(sample)?;
        if has_pocket_cubes(input) {
            return Ok(vec![Self::Pocket]);
        }
        let (_, cells) = auditor.audit_best(&readings)?;
        let methods = Vec::from_iter(cells.iter().filter_map(|cell| Some(cell.test?.method)));
        let by_cells = if methods.is_empty() { Self::Orders } else { Self::Audit };
        // With one column, a first line that is no sequence is an error, and not a header.
        let has_columns = readings.iter().flat_map(|sheet| &sheet.rows).any(|row| row.len() > 1);
        let has_tabs = lines(sample).any(|line| line.trim_ascii().contains(&b'\t'));
        let is_grid = methods.iter().any(|method| matches!(method, Method::RowAndColumn { .. }));

        let mut reader = SequenceReader::new(reading);
        let mut of_lines = |test: fn(&mut SequenceReader, Case<'_>) -> bool| {
            votes(CaseReader::new(sample, Framing::Lines), |line| test(&mut reader, line))
        };
        let moves = of_lines(|reader, line| reader.read(line).is_ok());
        let names = of_lines(|reader, line| {
            matches!(reader.check_first_line(line), Err(Error::NotPlainList(_)))
        });
        Ok(if !has_columns || cells.is_empty() {
            vec![Self::List]
        } else if is_grid || has_tabs || !half(&moves) || names.first() == Some(&true) {
            vec![by_cells]
        } else if methods.contains(&Method::Label) || names.contains(&true) {
            // `F: R U` is a conjugate, or an algorithm with a name.
            vec![Self::List, by_cells]
        } else {
            vec![Self::List]
        })
    }
}

/// Whether at least half of the votes are for it.
fn half(votes: &[bool]) -> bool {
    !votes.is_empty() && 2 * votes.iter().filter(|&&vote| vote).count() >= votes.len()
}

/// What `test` says of the first cases that `reader` finds.
fn votes(reader: impl Reader, mut test: impl FnMut(Case<'_>) -> bool) -> Vec<bool> {
    let mut votes = Vec::new();
    _ = reader.batches().map_while(Result::ok).try_for_each(|batch| {
        batch.visit(0..batch.count(), |entry| {
            if let Entry::Case(case) = entry {
                votes.push(test(case));
            }
            if votes.len() < SAMPLE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    votes
}

/// Any colours can be cut into cases of 24, so it takes a count or a solvable cube too.
fn has_pocket_cubes(text: &[u8]) -> bool {
    // No move has these colours, which spares a list of sequences the search.
    if !start(text).iter().any(|byte| b"goGO".contains(byte)) {
        return false;
    }
    let starts_with_count = |line: &[u8]| line.trim_ascii().first().is_some_and(u8::is_ascii_digit);
    let mut is_shown = lines(text).take(SAMPLE).any(starts_with_count);
    let readable = votes(PocketFile::new(text), |case| {
        is_shown |= matches!(case.origin(), Origin::Net(_, cube) if cube.is_solvable());
        case.text().is_ok()
    });
    is_shown && half(&readable)
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|byte| b"\n\r".contains(byte))
}

/// The start of `text`, with enough lines for a sample and a header.
fn start(text: &[u8]) -> &[u8] {
    let mut filled = 0;
    let sample = lines(text).take_while(|line| {
        filled += usize::from(!line.trim_ascii().is_empty());
        filled <= 2 * SAMPLE
    });
    &text[..sample.map(<[u8]>::len).sum()]
}
