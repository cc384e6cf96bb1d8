//! Audits of sheets.

use cubeorder::cases::{FileError, Sheet};
use cubeorder::verify::{AuditOptions, Auditor, CellError, FirstTarget, Letters, Method};
use cubeorder::{Evaluator, Lowercase, Sticker};

use crate::{cube, parse};

pub(super) type Rows = Vec<Vec<String>>;

/// The size, the buffer and a commutator for each kind of piece.
pub(super) const KINDS: [(usize, &str, &str); 4] = [
    (3, "UFR", "[R U R', D]"),
    (3, "UF", "[M', U2]"),
    (4, "DFr", "[R U R', 2D]"),
    (4, "Ubl", "[2R 2U 2R', U]"),
];

/// A grid with the first target in the row, whose cells are `core` after random setups.
pub(super) fn sheet(
    (size, buffer, core): (usize, &str, &str),
    header: fn(Sticker) -> String,
) -> Rows {
    let (buffer, mut evaluator) = (cube(size).sticker(buffer).unwrap(), Evaluator::new(cube(size)));
    let moves = ["U", "R", "F", "D", "L", "B", "Rw", "Uw"];
    let (mut random, mut targets, mut cells) = (fastrand::Rng::with_seed(1260), vec![], vec![]);
    while cells.len() < 600 {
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

pub(super) fn letter(sticker: Sticker) -> String {
    Letters::SPEFFZ.letter(sticker).unwrap().into()
}

/// Rows on lines, with `|` between cells and `⏎` for a line break in one.
fn written(text: &str) -> Rows {
    text.lines().map(|row| row.split('|').map(|cell| cell.replace('⏎', "\n")).collect()).collect()
}

/// For each algorithm: its address, its test, and `YES`, the reason of a NO, `error` or `unchecked`.
pub(super) fn audit_with(
    options: &AuditOptions,
    rows: Rows,
) -> Vec<(String, &'static str, &'static str)> {
    let sheet = Sheet::new(None, rows);
    let cells = Auditor::new(options).unwrap().audit(&sheet).unwrap();
    let found = cells.iter().map(|cell| {
        let verdict = match &cell.result {
            Ok(outcome) => outcome.reason.map_or("YES", |reason| reason.name()),
            Err(CellError::NotChecked) => "unchecked",
            Err(_) => "error",
        };
        (cell.address.to_string(), cell.test.map_or("", |test| test.method.name()), verdict)
    });
    found.collect()
}

/// The same in one line, without the tests.
fn verdicts(text: &str) -> String {
    let found = audit_with(&AuditOptions::default(), written(text));
    Vec::from_iter(found.iter().map(|(cell, _, verdict)| format!("{cell} {verdict}"))).join(", ")
}

fn tests_of(text: &str) -> Vec<&'static str> {
    let found = audit_with(&AuditOptions::default(), written(text));
    let mut tests = Vec::from_iter(found.iter().map(|found| found.1));
    tests.dedup();
    tests
}

#[test]
fn the_size_the_buffer_and_the_first_target_are_found_under_any_headers() {
    let headers: [fn(Sticker) -> String; 5] = [
        |at| at.to_string(),
        |at| format!("{at} (Z)"),
        |at| format!(" {}'\u{a0}({at})", letter(at)),
        |at| format!("{at}: {}", letter(at)),
        letter,
    ];
    let auditor = Auditor::new(&AuditOptions::default()).unwrap();
    for (kind, header) in KINDS.into_iter().flat_map(|kind| headers.map(|header| (kind, header))) {
        let rows = sheet(kind, header);
        let filled = rows[1..].iter().flat_map(|row| &row[1..]).filter(|it| !it.is_empty()).count();
        let columns = (0..rows.len()).map(|at| rows.iter().map(|row| row[at].clone()).collect());
        for (rows, first) in
            [(columns.collect(), FirstTarget::Column), (rows.clone(), FirstTarget::Row)]
        {
            let sheet = Sheet::new(None, rows);
            let cells = auditor.audit(&sheet).unwrap();
            let buffer = cube(kind.0).sticker(kind.1).unwrap();
            assert_eq!(cells.len(), filled);
            for cell in cells {
                assert_eq!(cell.test.unwrap().method, Method::RowAndColumn { buffer, first });
                assert!(cell.result.unwrap().correct);
            }
        }
    }
}

#[test]
fn small_letters_mean_what_makes_most_cells_right() {
    let auditor = Auditor::new(&AuditOptions::default()).unwrap();
    for (kind, size, meaning) in [
        ((4, "DFr", "[R U R', 2D]"), 4, Lowercase::Slice),
        ((5, "Uf", "[2R 3U 2R', U]"), 5, Lowercase::Single),
    ] {
        let mut rows = sheet(kind, |at| at.to_string());
        for cell in rows.iter_mut().flatten() {
            *cell = cell.replace("2D", "d").replace("2R", "r").replace("3U", "E'");
        }
        let sheet = Sheet::new(None, rows);
        for cell in auditor.audit(&sheet).unwrap() {
            let reading = cell.test.unwrap().reading;
            assert_eq!((reading.cube.size(), reading.lowercase), (size, Some(meaning)));
            assert!(cell.result.unwrap().correct);
        }
    }
}

#[test]
fn grids_of_other_buffers_and_sizes_may_share_a_tab() {
    let grids = KINDS.map(|kind| sheet(kind, |at| at.to_string()));
    let beside = (0..25).map(|row| {
        let cells = |grid: &Rows| grid.get(row).cloned().unwrap_or(vec![String::new(); grid.len()]);
        grids.iter().flat_map(cells).collect()
    });
    let filled = grids.iter().flatten().flatten().filter(|cell| cell.starts_with('[')).count();
    for rows in [grids.concat(), beside.collect()] {
        let found = audit_with(&AuditOptions::default(), rows);
        assert_eq!(found.len(), filled);
        assert!(found.iter().all(|it| (it.1, it.2) == ("row-and-column", "YES")), "{found:?}");
    }
}

#[test]
fn each_algorithm_is_mentioned_and_nothing_else() {
    let sheet = "My edges, for 3BLD and F2L
|first:|UB|DF|DB|FU||UB
|UB|-|[U2, M']|[M, U2]⏎[U2, M]⏎slow|R U||notes
|DF|[M', U2]|-|[M2: [U2, M|BLUE
|DB|[U2, M]|R'
|Done: 90%|RED BULL|12|UF UB DF";
    assert_eq!(
        verdicts(sheet),
        "D3 YES, E3 YES, E3 inverse, F3 unchecked, C4 YES, E4 error, C5 YES, D5 wrong"
    );
    for words in ["", "|UB|DF\nUB\nDF", "|A|B\nA||Abbey\nB|Bacon|SLED", "U perm b|R-perm (b)"] {
        assert_eq!(verdicts(words), "");
    }
    for typo in ["[U2, N']", "[U, Q]", "R U Q", "RUR'U'(", "R U R' U' then sledge", "#REF!"] {
        assert_eq!(verdicts(typo), "A1 error", "{typo}");
    }
}

#[test]
fn a_grid_with_no_majority_gets_no_yes_for_its_kind() {
    let both_ways = "|UB|DF|DB
UB||[U2, M']|[M, U2]
DF|[U2, M']||[M': [M', D2]]
DB|[M, U2]|[M': [M', D2]]";
    assert_eq!(verdicts(both_ways).matches("unchecked").count(), 6);
    let other_buffer = AuditOptions { buffers: vec!["UBL".into()], ..AuditOptions::default() };
    let found = audit_with(&other_buffer, sheet(KINDS[0], letter));
    assert!(found.iter().all(|found| found.2 == "unchecked"), "{found:?}");
}

#[test]
fn a_row_that_is_all_wrong_is_not_taken_for_another_grid() {
    let mut rows = sheet(KINDS[0], |at| at.to_string());
    let fullest = (1..rows.len()).max_by_key(|&at| rows[at].concat().len()).unwrap();
    for change in [|cell: &str| format!("({cell})'"), |cell: &str| format!("{cell} [R, U]")] {
        let mut rows = rows.clone();
        let cells = rows[fullest][1..].iter_mut().filter(|cell| !cell.is_empty());
        let changed = cells.map(|cell| *cell = change(cell)).count();
        let found = audit_with(&AuditOptions::default(), rows);
        assert_eq!(found.iter().filter(|found| found.2 != "YES").count(), changed);
    }
    // Nor is a row that was pasted over another.
    let (other, copy) = (1 + fullest % (rows.len() - 1), rows[fullest].clone());
    rows[other][1..].clone_from_slice(&copy[1..]);
    let found = audit_with(&AuditOptions::default(), rows);
    let faults = found.iter().filter(|found| found.2 != "YES").count();
    assert_eq!(faults, copy[1..].iter().filter(|cell| !cell.is_empty()).count());
}

const H: &str = "M2 U M2 U2 M2 U M2";
const SUNE: &str = "R U R' U R U2 R'";

#[test]
fn the_nearest_label_counts() {
    for (sheet, expected) in [
        (format!("name|alg|other\nH|{H}|{SUNE}"), "B2 YES, C2 wrong"),
        (format!("1|H|bars|7|{H}\n2|Z|bars|7|{H}"), "E1 YES, E2 wrong"),
        (format!("H perm|{H}||OLL 27|{SUNE}||Mine|{H}"), "B1 YES, E1 YES, H1 unchecked"),
        (format!("H perm|{H}|quick|{H}"), "B1 YES, D1 YES"),
        // With one meaning it counts although nothing passes.
        (format!("OLL 26|{SUNE}\nT perm|R"), "B1 inverse, B2 wrong"),
        (format!("T|{SUNE}"), "B1 unchecked"),
        ("UFR UF UB|[R U R', D]".into(), "B1 error"),
        // The buffers of letter pairs are found.
        (
            "PL|[R U R', D]\nLP|[R U R', D]\nAU|[U2, M']\nU A|[M', U2]".into(),
            "B1 YES, B2 inverse, B3 YES, B4 YES",
        ),
    ] {
        assert_eq!(verdicts(&sheet), expected, "{sheet}");
    }
}

#[test]
fn other_algorithms_are_held_to_the_kind_around_them() {
    let twist = |setup: &str| format!("[{setup}: [U, R' D R D' R' D R]]");
    let twists = ["U", "U2", "U'", "F", "F2", "B"].map(twist).join("\n");
    let flips =
        ["U", "F", "R2", "D"].map(|setup| format!("[{setup}: [R' E2 R2 E' R', U']]")).join("\n");
    assert!(verdicts(&format!("{twists}\n{} U", twist("D"))).ends_with("A6 YES, A7 wrong"));
    assert_eq!(verdicts(&format!("{twists}\n\n{flips}")).matches("YES").count(), 10);
    assert_eq!(verdicts(&format!("{twists}\n{flips}")).matches("unchecked").count(), 10);

    let last_layer = format!("{H}\n{SUNE}\ny F R U R' U' F'\n{SUNE} U\nR U R' U R U R'");
    assert!(verdicts(&last_layer).ends_with("A3 YES, A4 YES, A5 wrong"));
    let scrambles = ["R U F D L B R2 U F'"; 5].join("\n");
    assert_eq!(verdicts(&scrambles).matches("unchecked").count(), 5);

    let headed = ["UBR", "UFL", "UBL", "UBL", "DFR"].iter().zip(["()", "U'", "U2", "U", "U"]);
    let headed = headed.map(|(header, setup)| format!("{header}|{}\n", twist(setup)));
    assert!(verdicts(&String::from_iter(headed)).ends_with("B4 YES, B5 wrong"));

    let grid = "|UB|DF\nUB||[U2, M']\nDF|[M', U2]\n\n|twists\n|";
    assert_eq!(
        tests_of(&(grid.to_owned() + &twists.replace('\n', "\n|"))),
        ["row-and-column", "kind"]
    );
}

#[test]
fn a_text_is_cut_in_the_way_that_makes_most_of_it() {
    let auditor = Auditor::new(&AuditOptions::default()).unwrap();
    for (text, expected) in [
        ("UFR RDF FDL: R U R', D\n# no\nOLL 27: R U".into(), vec![("B1", true), ("B3", false)]),
        (
            "[R U R', D]\t3\n".repeat(4),
            vec![("A1", true), ("A2", true), ("A3", true), ("A4", true)],
        ),
        (format!("H perm,{H},{SUNE}"), vec![("B1", true), ("C1", false)]),
        (format!("H perm;\"{H}\";slow, but easy"), vec![("B1", true)]),
        (format!("H\t{H}\nPL\tR U R', D"), vec![("B1", true), ("B2", true)]),
        (
            "R U R', D\n".repeat(4) + "R U R', F",
            vec![("A1", true), ("A2", true), ("A3", true), ("A4", true), ("A5", false)],
        ),
    ] {
        let readings = Sheet::readings(text.as_bytes()).unwrap();
        let (_, cells) = auditor.audit_best(&readings).unwrap();
        let found =
            cells.into_iter().map(|cell| (cell.address.to_string(), cell.result.unwrap().correct));
        assert_eq!(
            Vec::from_iter(found),
            Vec::from_iter(expected.iter().map(|&(at, it)| (at.into(), it))),
            "{text}"
        );
    }
}

#[test]
fn a_sheet_has_a_limit_of_algorithms() {
    let huge = Sheet::new(None, written(&"R U⏎".repeat(250_001)));
    let audit = Auditor::new(&AuditOptions::default()).unwrap().audit(&huge);
    assert_eq!(audit, Err(FileError::TooManyAlgorithms(250_000)));
}

#[test]
fn moves_without_spaces_count_after_the_name_of_a_case() {
    let sheet = "OLL 27|R U R' U R U2 R'|RED\nOLL 26|RURURU\nColour|BLUE";
    assert_eq!(verdicts(sheet), "B1 YES, B2 wrong");
}

#[test]
fn a_typo_does_not_make_a_word_of_moves_without_spaces() {
    let sheet = "OLL 27|R U R' U R U2 R'|Bob's\nOLL 45|FRUR'Q'F'\nOLL 26|RURQRU\nOLL 27|SUNE";
    assert_eq!(verdicts(sheet), "B1 YES, B2 error, B3 error");
}
