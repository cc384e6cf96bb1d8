//! Sheets of commutators.

use cubeorder::verify::{FirstTarget, Grid, GridError, Letters, Reason, Totals, verify_grid};
use cubeorder::{Evaluator, Sticker};

use super::support::{on_cube, with_buffer};
use crate::{cube, parse};

type Sheet = Vec<Vec<String>>;

/// The size, the buffer and a commutator for each kind of piece.
const KINDS: [(usize, &str, &str); 4] = [
    (3, "UFR", "[R U R', D]"),
    (3, "UF", "[M', U2]"),
    (4, "DFr", "[R U R', 2D]"),
    (4, "Ubl", "[2R 2U 2R', U]"),
];

/// A grid with the first target in the row, whose cells are `core` after random setups.
fn sheet((size, buffer, core): (usize, &str, &str), header: fn(Sticker) -> String) -> Sheet {
    let (buffer, mut evaluator) = (cube(size).sticker(buffer).unwrap(), Evaluator::new(cube(size)));
    let moves = ["U", "R", "F", "D", "L", "B", "Rw", "Uw"];
    let (mut random, mut targets, mut cells) = (fastrand::Rng::with_seed(1260), vec![], vec![]);
    while cells.len() < 150 {
        let setup: Vec<_> = (0..8).map(|_| moves[random.usize(..8)]).collect();
        let text = format!("[{}: {core}]", setup.join(" "));
        let done = evaluator.permutation(&parse(&text)).unwrap();
        let pair = [done.image(buffer), done.pow(2).image(buffer)];
        if pair[0] != buffer {
            targets.extend(pair);
            cells.push((pair, text));
        }
    }
    targets.sort();
    targets.dedup();
    let row = |first: Option<Sticker>| {
        let cell = |&second: &Sticker| match first {
            None => header(second),
            Some(first) => {
                cells.iter().find(|it| it.0 == [first, second]).map_or("", |it| &it.1).into()
            }
        };
        [first.map(header).unwrap_or_default()]
            .into_iter()
            .chain(targets.iter().map(cell))
            .collect()
    };
    [None].into_iter().chain(targets.iter().copied().map(Some)).map(row).collect()
}

fn letter(sticker: Sticker) -> String {
    Letters::SPEFFZ.letter(sticker).unwrap().into()
}

/// Rows on lines, with `|` between cells and `⏎` for a line break in one.
fn written(text: &str) -> Sheet {
    text.lines().map(|row| row.split('|').map(|cell| cell.replace('⏎', "\n")).collect()).collect()
}

fn faults(grid: &Grid) -> Vec<(&str, &str, Option<Reason>)> {
    let cells = grid.cells.iter().filter(|cell| !cell.result.as_ref().is_ok_and(|it| it.correct));
    cells
        .map(|it| (&*it.address, &*it.label, it.result.as_ref().ok().and_then(|it| it.reason)))
        .collect()
}

#[test]
fn the_buffer_and_the_first_target_are_found_under_any_headers() {
    let headers: [fn(Sticker) -> String; 4] = [
        |at| at.to_string(),
        |at| format!("{at} (Z)"),
        |at| format!(" {}\u{a0}({at})", letter(at)),
        letter,
    ];
    for (kind, header) in KINDS.into_iter().flat_map(|kind| headers.map(|header| (kind, header))) {
        let rows = sheet(kind, header);
        let filled = rows[1..].iter().flat_map(|row| &row[1..]).filter(|it| !it.is_empty()).count();
        let columns = (0..rows.len()).map(|at| rows.iter().map(|row| row[at].clone()).collect());
        for (rows, first) in
            [(columns.collect(), FirstTarget::Column), (rows.clone(), FirstTarget::Row)]
        {
            let grid = verify_grid(&mut on_cube(kind.0).verifier, &rows).unwrap();
            assert_eq!((grid.buffer.name(), grid.first), (kind.1, first));
            assert_eq!(grid.totals(), Totals { correct: filled, wrong: 0, unreadable: 0 });
        }
    }
}

#[test]
fn each_fault_has_its_address_and_label() {
    let rows = written(
        "My edges
|first:|UB|DF|DB|FU||UB
|UB|-|[U2, M']|[M, U2]⏎[U2, M]|R||notes
|DF|[M', U2]|-|[M2: [U2, M|R
|DB|[U2, M]
|Done: 90%|R|R",
    );
    let grid = verify_grid(&mut on_cube(3).verifier, &rows).unwrap();
    assert_eq!((grid.buffer.name(), grid.first), ("UF", FirstTarget::Row));
    assert_eq!(
        faults(&grid),
        [("E3", "UF UB DB", Some(Reason::Inverse)), ("E4", "UF DF DB", None)]
    );
    assert_eq!(grid.totals(), Totals { correct: 4, wrong: 1, unreadable: 1 });
}

#[test]
fn tables_beyond_the_grid_are_left_alone() {
    let mut rows = written("|UB|DF\nUB||[U2, M']\nDF|[M', U2]\n \n");
    rows.extend(sheet(KINDS[0], letter));
    for row in &mut rows {
        row.splice(0..0, vec![String::new(); 25]);
    }
    let grid = verify_grid(&mut with_buffer("UF").verifier, &rows);
    let addresses: Vec<_> = grid.unwrap().cells.into_iter().map(|cell| cell.address).collect();
    assert_eq!(addresses, ["AB2", "AA3"]);
}

#[test]
fn what_is_no_grid_or_has_no_majority_is_refused() {
    for (text, error) in [
        ("", GridError::NotAGrid),
        ("case|alg\nT|R U R'", GridError::NotAGrid),
        ("|UB|DF\nUB\nDF", GridError::NotAGrid),
        ("|A|B\nA||Abbey\nB|Bacon", GridError::NotAGrid),
        ("|UB|DF\nUB||[U2, M']\nDF|[U2, M']", GridError::NoMajority),
        ("|UB|DF\nUB||R\nDF|F", GridError::NoMajority),
    ] {
        assert_eq!(verify_grid(&mut on_cube(3).verifier, &written(text)), Err(error), "{text}");
    }
    let unclear = written("|UBl|UFr\nUBl||[r, U2]\nUFr|[U2, r]");
    let error = verify_grid(&mut on_cube(4).verifier, &unclear).unwrap_err();
    assert!(matches!(error, GridError::Unreadable { address, .. } if address == "C2"));

    let huge = written(&format!("|UB|DF\nUB||{}\nDF", "R⏎".repeat(250_001)));
    assert_eq!(verify_grid(&mut on_cube(3).verifier, &huge), Err(GridError::TooLarge(250_000)));
}
