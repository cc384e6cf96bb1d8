//! What kind of sheet is this text?

use std::ops::ControlFlow;

use cubeorder::Error;
use cubeorder::answer::{Naming, Reading, SequenceReader, verify_grids};
use cubeorder::cases::{Batch, Case, CaseReader, Column, Entry, FileError, FileFormat, Framing};
use cubeorder::cases::{Origin, PocketFile, Reader, Sheet, TableReader};
use cubeorder::verify::{GoalError, Verifier};

/// The cases, and the columns, that are looked at.
const SAMPLE: usize = 40;

/// A way to read a pasted text or a file, for a front that has no options to say so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetKind {
    /// A grid of commutators.
    Grid,
    /// A sequence on each line, perhaps after a count.
    List,
    /// On each line a cycle or a case, and a sequence that is meant to do it.
    Labelled,
    /// On each line any name, and a sequence.
    Named,
    /// A table with a header. The column has labels if another one holds cycles or cases.
    Table(Column),
    /// A contest file of pocket cubes.
    Pocket,
}

impl SheetKind {
    /// The kinds that can read at least half of the first cases of `text`. Unless that is exactly one, the
    /// user has to choose.
    ///
    /// # Errors
    /// If the text is past the limits of a sheet, or in another format.
    pub fn fitting(text: &[u8], reading: Reading, naming: &Naming) -> Result<Vec<Self>, FileError> {
        let mut kinds = Vec::new();
        let has_delimiter = b",;:\t".iter().any(|&sign| text.contains(&sign));
        if let Some(format) = FileFormat::of(start(text)) {
            return Err(FileError::OtherFormat(format));
        }
        if has_delimiter {
            for found in verify_grids(reading, naming.clone(), &Sheet::readings(text)?) {
                if found.grid.is_ok() {
                    return Ok(vec![Self::Grid]);
                }
                kinds = vec![Self::Grid];
            }
        }
        // A table's rows are labelled lines too, but a list would join cells that the header parts.
        let (judge, sample) = (Judge::new(reading), start(text));
        let names = judge.column_names(sample);
        let tables = judge.tables(sample, &names);
        kinds.extend(if tables.is_empty() && names.len() < 2 {
            judge.lists(sample)
        } else {
            tables
        });
        if has_pocket_cubes(text) {
            kinds.push(Self::Pocket);
        }
        // Its errors will say what is wrong, and none of its lines can be read in another way.
        if kinds.is_empty() && !has_delimiter {
            kinds.push(Self::List);
        }
        Ok(kinds)
    }
}

/// Whether at least half of the first votes are for it.
fn half(votes: impl Iterator<Item = bool>) -> bool {
    let votes = Vec::from_iter(votes.take(SAMPLE));
    !votes.is_empty() && 2 * votes.iter().filter(|&&vote| vote).count() >= votes.len()
}

/// What `test` says of the first cases that `reader` finds, where it says anything.
fn votes(reader: impl Reader, mut test: impl FnMut(Case<'_>) -> Option<bool>) -> Vec<bool> {
    let mut votes = Vec::new();
    _ = reader.batches().map_while(Result::ok).try_for_each(|batch| {
        batch.visit(0..batch.count(), |entry| {
            if let Entry::Case(case) = entry {
                votes.extend(test(case));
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
        Some(case.text().is_ok())
    });
    is_shown && half(readable.into_iter())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|byte| b"\n\r".contains(byte))
}

/// Whether the line is neither blank nor a comment.
fn has_text(line: &[u8]) -> bool {
    let mut batches = CaseReader::new(line, Framing::Labelled).batches();
    batches.any(|cases| cases.is_ok_and(|cases| cases.count() > 0))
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

/// Tells moves, labels and names apart. Whether they fit the options is left to the answer, whose
/// errors say which to change.
struct Judge {
    reading: Reading,
    verifier: Verifier,
}

impl Judge {
    fn new(reading: Reading) -> Self {
        Self { reading, verifier: Verifier::new(reading, Naming::default()) }
    }

    fn has_moves(&self, case: Case<'_>) -> bool {
        SequenceReader::new(self.reading).read(case).is_ok()
    }

    fn has_goal(&self, case: Case<'_>) -> bool {
        let goal = |label| self.verifier.does(&String::from_utf8_lossy(label));
        case.label().is_some_and(|label| !matches!(goal(label), Err(GoalError::UnknownLabel)))
    }

    /// Whether the line starts with a label, and not with moves that have a typo.
    fn has_name(&self, case: Case<'_>) -> bool {
        let outcome = SequenceReader::new(self.reading).check_first_line(case);
        matches!(outcome, Err(Error::NotPlainList(_)))
    }

    fn lists(&self, text: &[u8]) -> Vec<SheetKind> {
        let batches = CaseReader::new(text, Framing::Lines).batches().map_while(Result::ok);
        let batches: Vec<_> = batches.collect();
        let lines = || batches.iter().flat_map(|batch| batch.iter());
        let is_plain = half(lines().map(|line| self.has_moves(line)));
        let labelled_by = |fits: &dyn Fn(Case<'_>) -> bool| {
            half(lines().map(|line| fits(line) && self.has_moves(line.labelled())))
        };
        let labelled = if labelled_by(&|line| self.has_goal(line.labelled())) {
            Some(SheetKind::Labelled)
        } else {
            // One name is enough to doubt a plain list: `F: R U` may then have a name too.
            let has_a_name = lines().take(SAMPLE).any(|line| self.has_name(line));
            (has_a_name && labelled_by(&|_| true)).then_some(SheetKind::Named)
        };
        is_plain.then_some(SheetKind::List).into_iter().chain(labelled).collect()
    }

    /// One for each column of sequences, and each column of labels beside it.
    fn tables(&self, text: &[u8], names: &[String]) -> Vec<SheetKind> {
        let column = |name: &String, labels: Option<&String>| Column {
            name: name.clone(),
            labels: labels.cloned(),
            allows_several_lines: true,
        };
        let half_of = |column: &Column, fits: fn(&Self, Case<'_>) -> bool| {
            let fits = |case: Case<'_>| case.text().is_ok().then(|| fits(self, case));
            TableReader::new(text, column).is_ok_and(|table| half(votes(table, fits).into_iter()))
        };
        let mut columns = Vec::new();
        for name in names.iter().filter(|name| half_of(&column(name, None), Self::has_moves)) {
            let labelled =
                names.iter().filter(|&other| other != name).map(|it| column(name, Some(it)));
            let start = columns.len();
            columns.extend(labelled.filter(|column| half_of(column, Self::has_goal)));
            if columns.len() == start {
                columns.push(Column { allows_several_lines: false, ..column(name, None) });
            }
        }
        columns.into_iter().map(SheetKind::Table).collect()
    }

    /// Titles are the first lines that have no moves and no second cell. The header is the line
    /// after them if that has two names, and else the last of them.
    fn column_names(&self, text: &[u8]) -> Vec<String> {
        let mut title = Vec::new();
        for line in String::from_utf8_lossy(text).split(['\n', '\r']) {
            let cells = line.split([',', ';', '\t']);
            let cells = cells.map(|cell| {
                cell.trim_matches(|it: char| it.is_whitespace() || "\"\u{feff}".contains(it))
            });
            let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()).take(SAMPLE));
            let names = cells.iter().filter(|cell| self.is_column_name(cell));
            let names = Vec::from_iter(names.map(|&name| name.to_owned()));
            match cells[..] {
                _ if !has_text(line.as_bytes()) => {}
                [] => {}
                [only] if !self.has_moves(only.into()) => title = names,
                _ => return if names.len() > 1 { names } else { title },
            }
        }
        Vec::new()
    }

    /// Words, of which none is a move or has a prime or a square bracket.
    fn is_column_name(&self, name: &str) -> bool {
        !name.contains(['\'', '’', '['])
            && name.chars().filter(|sign| sign.is_alphabetic()).count() > 1
            && !name.split_whitespace().any(|word| self.has_moves(word.into()))
    }
}
