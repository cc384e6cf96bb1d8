//! Where a read ends never changes what a reader finds.

use cubeorder::answer::Eval;
use cubeorder::cases::{
    Batch, Case, CaseReader, Column, Framing, Origin, PocketFile, Reader, TableReader,
};
use cubeorder::report::{Output, Runner, Style};
use proptest::prelude::*;

use crate::{InPieces, describe_cases};

fn describe(case: Case<'_>) -> String {
    let text = case.text().map(String::from_utf8_lossy);
    let net =
        if let Origin::Net(number, cube) = case.origin() { Some((number, cube)) } else { None };
    format!("{} {:?} {text:?} {net:?}\n", case.line(), case.label())
}

/// What every reader finds.
fn findings(pieces: Vec<&[u8]>) -> Vec<String> {
    let input = || InPieces(pieces.clone().into_iter());
    let framings = [Framing::Lines, Framing::Labelled, Framing::States, Framing::Whole];
    let lists = framings.map(|framing| describe_cases(CaseReader::new(input(), framing), describe));
    let mut found = Vec::from(lists.map(|cases| format!("{cases:?}")));
    found.push(format!("{:?}", describe_cases(PocketFile::new(input()), describe)));
    let table = TableReader::new(input(), &Column { name: "alg".into(), ..Column::default() });
    let written = table.map(|table| {
        let mut output = Output::default();
        let end =
            Runner { question: Eval::default(), style: Style::default() }.run(table, &mut output);
        (output.text, end)
    });
    found.push(format!("{written:?}"));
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
