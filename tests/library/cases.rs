//! Where a read ends never changes what a reader finds.

use std::io::{self, Read};

use cubeorder::answer::{Eval, Question};
use cubeorder::cases::{Batch, Case, CaseReader, Column, Framing, PocketFile, Reader, TableReader};
use cubeorder::report::table_row;
use proptest::prelude::*;

/// Gives each of its pieces in a read of its own.
struct InPieces<'a>(std::vec::IntoIter<&'a [u8]>);

impl Read for InPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.find(|piece| !piece.is_empty()).unwrap_or_default().read(buffer)
    }
}

fn describe(case: Case<'_>) -> String {
    format!("{} {:?} {:?}\n", case.line(), case.label(), case.text().map(String::from_utf8_lossy))
}

fn all<R: Reader>(reader: R, describe: impl Fn(&R::Batch) -> String) -> String {
    reader
        .batches()
        .map(|batch| batch.map_or_else(|error| error.to_string(), |batch| describe(&batch)))
        .collect()
}

/// What every reader finds.
fn findings(pieces: Vec<&[u8]>) -> Vec<String> {
    let input = || InPieces(pieces.clone().into_iter());
    let mut found = Vec::from(
        [Framing::Lines, Framing::Labelled, Framing::States, Framing::Whole].map(|framing| {
            all(CaseReader::new(input(), framing), |cases| cases.iter().map(describe).collect())
        }),
    );
    found.push(all(PocketFile::new(input()), |cases| {
        cases
            .iter()
            .map(|case| format!("{:?}\n", case.map(|case| (case.number, case.line, case.state()))))
            .collect()
    }));
    found.push(
        match TableReader::new(input(), &Column { name: "alg".into(), ..Column::default() }) {
            Err(error) => format!("{error:?}"),
            Ok(table) => all(table, |rows| {
                let (mut out, mut eval) = (Vec::new(), Eval::default());
                for row in rows.iter() {
                    table_row(&mut out, row, row.case().map(|case| eval.answer(case)).as_ref());
                }
                String::from_utf8_lossy(&out).into()
            }),
        },
    );
    found
}

fn check_every_split(text: &str) {
    let (text, whole) = (text.as_bytes(), findings(vec![text.as_bytes()]));
    assert_eq!(findings(text.chunks(1).collect()), whole);
    for at in 1..text.len() {
        assert_eq!(findings(vec![&text[..at], &text[at..]]), whole, "split at {at}");
    }
}

#[test]
fn the_fixtures_read_alike_wherever_they_are_split() {
    for text in [
        include_str!("../../fixtures/contest.txt"),
        include_str!("../../fixtures/labelled.txt"),
        include_str!("../../fixtures/sheet.csv"),
        include_str!("../../fixtures/scan.txt"),
        include_str!("../../fixtures/pocket.txt"),
        include_str!("../../fixtures/bad/pocket.txt"),
    ] {
        check_every_split(text);
        check_every_split(&format!("\u{feff}{}\x1a", text.replace('\n', "\r\n")));
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_text_reads_alike_wherever_it_is_split(
        text in "(\u{feff})?(2\n|3\r\n|alg\n|no,alg\r\n|\"a\nb\";alg\n)(R U|é|,|;|\t|\"|\"|\n|\n|\r|\r\n|#| |:|\x1a){0,20}"
    ) {
        check_every_split(&text);
    }
}

#[test]
fn blank_lines_beyond_the_count_are_no_cases() {
    let text = format!("1\nR{}", "\n".repeat(1_000_000));
    let batches = CaseReader::new(text.as_bytes(), Framing::Lines).batches();
    assert_eq!(batches.map(|batch| batch.unwrap().count()).sum::<usize>(), 1);
}
