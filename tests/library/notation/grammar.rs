//! The tables of `grammar.md`, and the spellings that it says are alike.

use cubeorder::{Fix, Notation, Parser, Until};
use proptest::prelude::*;

use crate::{effect, parse, seeded, tree};

/// The cells of the tables whose headers start so.
fn rows(header: &str) -> Vec<Vec<&'static str>> {
    let tables =
        include_str!("../../../grammar.md").split("\n\n").filter(|table| table.starts_with(header));
    let cells = |row: &'static str| row.split('|').skip(1).map(str::trim).collect();
    let rows: Vec<_> = tables.flat_map(|table| table.lines().skip(2)).map(cells).collect();
    assert!(!rows.is_empty(), "no table starts with {header}");
    rows
}

/// The stretches of a cell that stand in backticks.
fn quoted(cell: &str) -> Vec<&str> {
    let quoted: Vec<_> = cell.split('`').skip(1).step_by(2).collect();
    assert!(!quoted.is_empty(), "nothing is quoted in {cell}");
    quoted
}

#[test]
fn each_example_reads_as_stated() {
    for row in rows("| Text | Reads as |") {
        for text in quoted(row[0]) {
            assert_eq!(parse(text).to_string(), quoted(row[1])[0], "{text}");
        }
    }
}

#[test]
fn each_niss_example_reads_as_stated() {
    for row in rows("| NISS | Reads as |") {
        let mut parser = Parser::new(Notation::Niss);
        assert_eq!(parser.parse(quoted(row[0])[0]).unwrap().to_string(), quoted(row[1])[0]);
    }
}

#[test]
fn each_example_has_its_order() {
    for row in rows("| Text | Reads as | Order |") {
        assert_eq!(cubeorder::order(quoted(row[0])[0]).unwrap().to_string(), row[2], "{row:?}");
    }
}

#[test]
fn each_move_turns_its_layers() {
    for row in rows("| Move | Layers | On a 5×5×5 |") {
        let expected = effect(5, &parse(quoted(row[2])[0])).permutation();
        for text in quoted(row[0]) {
            assert_eq!(effect(5, &parse(text)).permutation(), expected, "{text}");
        }
    }
}

/// `text` after each fix that its error offers.
fn fixed(text: &str) -> Vec<String> {
    let error = Parser::default().parse(text).map(drop).unwrap_err();
    assert!(error.help().is_some(), "{text}");
    let apply = |fix: &Fix| {
        let mut text = text.to_owned();
        text.replace_range(fix.span.clone(), &fix.replacement);
        text.trim().into()
    };
    error.fixes().iter().map(apply).collect()
}

#[test]
fn each_refusal_offers_its_fixes_and_they_are_read() {
    for row in rows("| Refused | Why | Fixes |") {
        let expected: Vec<_> = row[2].split('`').skip(1).step_by(2).collect();
        assert_eq!(fixed(quoted(row[0])[0]), expected);
        expected.into_iter().for_each(|text| drop(parse(text)));
    }
}

#[test]
fn a_notation_can_be_forced() {
    let order = |notation, text| {
        Parser::new(notation)
            .parse(text)
            .map(|sequence| effect(3, sequence).order(Until::Restored))
            .ok()
    };
    assert_eq!(order(Notation::Contest, "D2(L3(U B))2(F)"), Some(12));
    assert_eq!(order(Notation::Standard, "D2(L3(UB))2(F)"), Some(36));
    assert_eq!(order(Notation::Contest, "R U'"), None);
}

#[test]
fn a_form_without_brackets_ends_with_its_line() {
    for (text, tidy) in [
        ("F\nU: R, D // first\r\nD, R\nM'/U\nB", "F [U: [R, D]] [D, R] M' [U: M2] M' B"),
        ("U:\n\nR U R',\nD\n", "[U: [R U R', D]]"),
        ("R, U,\nR', U'\n[F\n: R\nU]", "R U R' U' [F: R U]"),
    ] {
        assert_eq!(parse(text).to_string(), tidy);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn typography_changes_nothing(
        tree in tree::standard(5, 99),
        prime in "[’‘′ʼ´`i]",
        space in "[\t\u{a0}\u{2009}\u{3000}]\u{200b}?",
    ) {
        let full_width = |sign: char| match sign {
            '(' | ')' | '[' | ']' | ',' | ':' => char::from_u32(sign as u32 + 0xfee0).unwrap(),
            other => other,
        };
        let typed: String = tree.to_string().replace('\'', &prime).replace(' ', &space).chars().map(full_width).collect();
        prop_assert_eq!(parse(&format!("\u{feff}{typed} // a comment’s text")), parse(&tree.to_string()));
    }

    #[test]
    fn an_error_points_at_whole_characters(text in "[RUxrw0-3()\\[\\],:/'^* ’²（\u{200b}é-]{0,12}") {
        if let Err(error) = Parser::default().parse(&text) {
            prop_assert!(text.get(error.span()).is_some(), "{error:?}");
            prop_assert!(error.fixes().iter().all(|fix| text.get(fix.span.clone()).is_some()));
        }
    }
}
