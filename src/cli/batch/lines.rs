//! A file with a case on each line, perhaps after a count.

use cubeorder::text::{self, LineKind};

use super::count::{Count, Tally};
use super::job::{Answerer, Case, Job};
use crate::cli::console::Note;
use crate::cli::input::{Chunk, Input};
use crate::cli::pipeline::{self, Closed, Outlet, Stages};
use crate::cli::{Console, Failure};

pub(super) fn run<J: Job>(
    answerer: &Answerer<J>,
    input: Input,
    console: &mut Console,
) -> Result<(), Failure> {
    // The outer option is whether the first line with text has been seen.
    let mut count: Option<Option<Count>> = None;
    let mut tally = Tally::default();
    let stages = Stages {
        frame: &mut |chunk, batch: &mut Option<Count>| {
            if count.is_none() {
                let first = chunk.lines().find(|(_, line)| LineKind::of(line) == LineKind::Text);
                count = first.map(|(number, line)| bare_count(number, line));
            }
            *batch = count.flatten();
            Ok(())
        },
        worker: &|| {
            let (mut answerer, mut lines_seen) = (answerer.clone(), 0);
            move |chunk: &Chunk, count: &mut Option<Count>, outlet: &mut Outlet<'_, '_>| {
                answer_lines(&mut answerer, chunk, *count, &mut lines_seen, outlet)
            }
        },
        write: &mut |output| tally.write(output, console),
    };
    pipeline::run(input, stages)?;
    tally.finish(count.flatten(), console)
}

fn bare_count(line: u64, text: &[u8]) -> Option<Count> {
    let (cases, rest) = text::leading_count(text)?;
    (LineKind::of(rest) != LineKind::Text).then_some(Count { cases, line })
}

/// `lines_seen` counts the lines that this thread has taken for cases.
fn answer_lines<J: Job>(
    answerer: &mut Answerer<J>,
    chunk: &Chunk,
    count: Option<Count>,
    lines_seen: &mut u64,
    outlet: &mut Outlet<'_, '_>,
) -> Result<(), Closed> {
    if count.is_some() {
        // A count shows that this is contest input.
        outlet.output.messages.suppress(Note::ContestReading);
        outlet.output.messages.suppress(Note::OtherCommand);
    }
    outlet.output.ledger.count = count;
    let count_line = count.map_or(0, |count| count.line);
    for (number, line) in chunk.lines().skip_while(|&(number, _)| number <= count_line) {
        let output = &mut outlet.output;
        match LineKind::of(line) {
            LineKind::Text => {
                answerer.answer(Case::new(number, line, true), output);
                output.ledger.add_case();
                *lines_seen += 1;
            }
            // Beyond the count, a blank line is a case in neither reading.
            LineKind::Blank if count.is_some_and(|count| *lines_seen < count.cases) => {
                *lines_seen += 1;
                let start = output.text.len();
                answerer.answer(Case::new(number, b"", true), output);
                output.ledger.add_blank(start..output.text.len());
            }
            LineKind::Blank | LineKind::Comment => {}
        }
        outlet.relieve()?;
    }
    Ok(())
}
