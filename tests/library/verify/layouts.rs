//! One grid gets the same findings in any layout.

use cubeorder::cases::Sheet;
use cubeorder::verify::{AuditOptions, Auditor};
use proptest::prelude::*;

use super::audit::{KINDS, Rows, letter, sheet};
use crate::cube;

fn transposed(rows: Rows) -> Rows {
    let width = rows.iter().map(Vec::len).max().unwrap();
    let cell = |row: &Vec<String>, at: usize| row.get(at).cloned().unwrap_or_default();
    (0..width).map(|at| rows.iter().map(|row| cell(row, at)).collect()).collect()
}

/// Puts a row after every so many.
fn interleaved(rows: Rows, every: usize, row: &[String]) -> Rows {
    rows.chunks(every).flat_map(|some| [some, &[row.to_vec()]].concat()).collect()
}

fn with_headers(mut rows: Rows, header: impl Fn(&str) -> String) -> Rows {
    rows[0][1..].iter_mut().for_each(|cell| *cell = header(cell));
    rows[1..].iter_mut().for_each(|row| row[0] = header(&row[0]));
    rows
}

fn letter_of(name: &str) -> String {
    letter(cube(3).sticker(name).unwrap())
}

const LAYOUTS: &[(&str, fn(Rows) -> Rows)] = &[
    ("transposed", transposed),
    ("a blank row", |rows| interleaved(rows, 9, &[])),
    ("blank rows and columns", |rows| interleaved(transposed(interleaved(rows, 1, &[])), 1, &[])),
    ("rows of words", |rows| {
        let words = ["", "BLUE", "FUR", "Bed", "-", "sled", "12"].iter().cycle().take(rows.len());
        interleaved(rows, 1, &Vec::from_iter(words.map(|&word| word.into())))
    }),
    ("repeated headers", |rows| {
        let rows = transposed(interleaved(rows.clone(), 4, &rows[0]));
        interleaved(rows.clone(), 7, &rows[0])
    }),
    ("titles and notes", |rows| {
        let title = vec![vec!["My 3BLD sheet".into()], vec![], vec!["".into(), "by buffer".into()]];
        let noted =
            |row: Vec<String>| [vec!["note".into(), "".into()], row, vec!["1.25".into()]].concat();
        title.into_iter().chain(rows.into_iter().map(noted)).collect()
    }),
    ("primes in headers", |rows| {
        with_headers(rows, |name| format!("{}' ({name})", letter_of(name)))
    }),
    ("letters", |rows| with_headers(rows, letter_of)),
    ("own letters", |rows| {
        with_headers(rows, |name| char::from(b'Z' + b'A' - letter_of(name).as_bytes()[0]).into())
    }),
    ("mistyped headers", |mut rows| {
        (rows[0][3], rows[5][0]) = ("UQ".into(), rows[5][0].repeat(2));
        rows
    }),
    ("no headers", |rows| with_headers(rows, |_| String::new())),
];

/// The text of each algorithm, in order, with its reason or its error.
fn findings(rows: Rows) -> Vec<(String, String)> {
    let sheet = Sheet::new(None, rows);
    let cells = Auditor::new(&AuditOptions::default()).unwrap().audit(&sheet).unwrap();
    let found = cells.into_iter().map(|cell| {
        let verdict = cell.result.map(|outcome| (outcome.reason, outcome.corrected));
        (cell.text.to_owned(), format!("{verdict:?}"))
    });
    let mut found = Vec::from_iter(found);
    found.sort();
    found
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_slip_in_any_cell_is_found_in_every_layout(
        kind in 0..2usize,
        place in any::<prop::sample::Index>(),
        slip in prop::sample::select(&["({})'", "{} U", "F {}", "{}]", "[F D: {}] Q"][..]),
    ) {
        let mut rows = sheet(KINDS[kind], |at| at.to_string());
        let mut cells = Vec::from_iter(rows.iter_mut().flatten().filter(|cell| cell.starts_with('[')));
        let (count, cell) = (cells.len(), place.get_mut(&mut cells));
        **cell = slip.replace("{}", cell);
        let planted = cell.clone();

        let expected = findings(rows.clone());
        let faults = expected.iter().filter(|(_, verdict)| verdict != "Ok((None, None))");
        prop_assert_eq!(Vec::from_iter(faults.map(|(text, _)| text)), [&planted]);
        prop_assert_eq!(expected.len(), count);
        for (name, layout) in LAYOUTS {
            let found = findings(layout(rows.clone()));
            let differing = Vec::from_iter(found.iter().filter(|it| !expected.contains(it)));
            prop_assert!(found.len() == count && differing.is_empty(), "{}: {:?}", name, differing);
        }
    }
}
