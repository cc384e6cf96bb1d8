//! `--column`

use crate::{answer, objects, refusal, run};

fn orders(table: &str) -> String {
    answer("eval --column alg", table)
}

#[test]
fn the_header_gives_the_delimiter() {
    assert_eq!(orders("no;Alg\n1;R U R', D\n"), "no;Alg;order\n1;R U R', D;3\n");
    assert_eq!(orders("ALG\tnote\n[R, U]\ta; b\n"), "ALG\tnote\torder\n[R, U]\ta; b\t6\n");
    assert_eq!(orders("\"no\", \"alg\"\n1, R U\n"), "\"no\", \"alg\",order\n1, R U,105\n");
}

#[test]
fn a_single_column_keeps_its_commas() {
    assert_eq!(orders("alg\n[R, U]\nR\n"), "alg,order\n\"[R, U]\",6\nR,4\n");
}

#[test]
fn titles_gaps_and_short_rows_pass_through() {
    assert_eq!(
        orders("My algs\n\nno,alg,note\n1,R\n\n2,,none\n3\n"),
        "My algs\n\nno,alg,note,order\n1,R,,4\n\n2,,none,\n3,,,\n"
    );
}

#[test]
fn a_quoted_cell_may_span_lines_and_reads() {
    let row = "\"a \"\"b\"\",\nc\",\"R // first\nU\"";
    let table = format!("note,alg\n{}", format!("{row}\n").repeat(20_000));
    assert_eq!(
        answer("eval --whole --column alg", &table),
        format!("note,alg,order\n{}", format!("{row},105\n").repeat(20_000))
    );
}

#[test]
fn an_open_quote_is_an_error_in_its_row() {
    let outcome = run("eval --column alg", "no,alg\n1,R\n2,\"U\n3,F\n");
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.starts_with("no,alg,order\n1,R,4\n"));
    assert!(outcome.err.contains("never closed\n --> <stdin>:3:1"), "{}", outcome.err);
}

#[test]
fn a_failed_formula_is_no_comment() {
    assert_eq!(
        run("eval --column alg", "alg\n#REF!\n# fine\n#N/A\n#NV\n#¡REF!\n#ЗНАЧ!\n").out,
        "alg,order\n#REF!,error\n# fine\n#N/A,error\n#NV,error\n#¡REF!,error\n#ЗНАЧ!,error\n"
    );
}

#[test]
fn an_error_points_into_the_row() {
    assert!(run("eval --column alg", "name,alg\nSüne,\"R Q\"\n").err.contains("<stdin>:2:9"));
}

#[test]
fn a_line_break_in_the_header_moves_no_column() {
    assert_eq!(
        orders("no;\"long\nname\";alg\n1;F;R U\n"),
        "no;\"long\nname\";alg;order\n1;F;R U;105\n"
    );
}

#[test]
fn the_mark_and_the_line_ends_are_kept() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            orders(&format!("\u{feff}no,alg{end}é,R{end}")),
            format!("\u{feff}no,alg,order{end}é,R,4{end}")
        );
    }
    let utf16: Vec<_> =
        "\u{feff}no\talg\r\né\tR".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answer("eval --column alg", utf16), "\u{feff}no\talg\torder\r\né\tR\t4\r\n");
}

#[test]
fn an_added_column_gets_a_free_name() {
    assert_eq!(orders("Order,alg,order_2\n1,R,2\n"), "Order,alg,order_2,order_3\n1,R,2,4\n");
}

#[test]
fn rows_with_their_own_delimiter_are_read() {
    let backup = "Puzzle,Time,alg\n\"333\";\"9120\";\"R U\"\n\"333\";\"8770\";\"F\"\n";
    assert_eq!(
        orders(backup),
        "Puzzle,Time,alg,order\n\"333\";\"9120\";\"R U\";105\n\"333\";\"8770\";\"F\";4\n"
    );
    refusal("eval --column alg", "no,alg\n1;R U\n", 1, "another delimiter");
}

#[test]
fn a_stray_quote_swallows_no_row_in_silence() {
    for later in ["\"fast\" solve", "5\" cube", "pop\""] {
        let export =
            format!("No.;Comment;alg;Date\n1;\"lucky;R U;today\n2;;F;today\n3;{later};U;today\n");
        refusal("eval --column alg", export, 1, "takes in the rows below");
    }
}

#[test]
fn a_cell_that_may_be_something_else_is_refused() {
    refusal("eval --column alg", "no,alg,note\n1,F U F', D\n", 1, "one commutator");
    refusal("eval --column alg", "no,alg\n1,\"R\nU\"\n", 1, "--whole");
    assert_eq!(orders("no, alg, setup\n1, R U, D\n"), "no, alg, setup,order\n1, R U, D,105\n");
    assert_eq!(orders("no,alg,note\n1,R U, my own\n"), "no,alg,note,order\n1,R U, my own,105\n");
}

#[test]
fn other_formats_are_named() {
    for (text, name) in
        [("[{\"alg\": \"R\"}]", "JSON"), ("| no | moves |\n|--|--|\n| 1 | R |\n", "Markdown")]
    {
        assert_eq!(refusal("eval --column alg", text, 1, name), "");
        assert_eq!(refusal("eval", text, 1, name), "");
    }
}

#[test]
fn a_delimiter_in_an_earlier_cell_moves_no_column_in_silence() {
    refusal(
        "eval --column alg",
        "note;alg;time\nslow; F2L;R U;9.1\n",
        1,
        "more cells than the header",
    );
    assert_eq!(orders("alg\tnote\nR U\ta\tb\n"), "alg\tnote\torder\nR U\ta\t105\tb\n");
}

#[test]
fn two_columns_of_one_name_are_told_apart_or_refused() {
    assert_eq!(orders("Alg,alg\nR U,R\n"), "Alg,alg,order\nR U,R,4\n");
    assert_eq!(refusal("eval --column alg", "alg,alg\nR U,R\n", 1, "several columns"), "");
}

#[test]
fn a_wrong_or_unreadable_row_is_reported_wherever_it_stands() {
    let good = "OLL 27|R U R' U R U2 R'|easy";
    let others = ["", "# a comment", "||", "OLL 26||to do", "name||note"];
    let faults =
        ["OLL 27|R U|", "OLL 27|R Q|", "OLL 27|#REF!|", "#27|R U|", "OLL 27|\"R U|", "Mine|R U F|"];
    let mut random = fastrand::Rng::with_seed(20);
    for (fault, delimiter) in faults.into_iter().flat_map(|it| [",", ";", "\t"].map(|to| (it, to)))
    {
        let mut rows = [&[good; 3][..], &others].concat();
        random.shuffle(&mut rows);
        let place = random.usize(..=rows.len());
        rows.insert(place, fault);
        let table = format!("name|alg|note\n{}\n", rows.join("\n")).replace('|', delimiter);
        for (arguments, key, expected) in [
            ("verify --json --column alg --labels name", "line", (place + 2).to_string()),
            ("verify --json", "cell", format!("\"B{}\"", place + 2)),
        ] {
            let outcome = run(arguments, &table);
            let faults = objects(&outcome.out).into_iter().filter(|it| it["correct"] != true);
            let first = faults.map(|fault| fault[key].to_string()).next();
            assert!(outcome.status != 0 && first == Some(expected), "{table}{outcome:?}");
        }
    }
}

#[test]
fn a_new_cell_never_starts_a_formula() {
    for start in ["=", "+", "-", "@", "\t", "\n", "\r", "＝", "＋", "－", "＠"] {
        let mut row = Vec::new();
        cubeorder::cases::Cells::write_row(&mut row, &[format!("{start}SUM(A1)")]);
        assert!(row.strip_prefix(b"\"").unwrap_or(&row).starts_with(b"'"), "{start:?}");
    }
}
