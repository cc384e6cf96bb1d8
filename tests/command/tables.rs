//! `--column`

use crate::{answer, run};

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
        orders(&table),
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
        run("eval --column alg", "alg\n#REF!\n# fine\n#N/A\n").out,
        "alg,order\n#REF!,error\n# fine\n#N/A,error\n"
    );
}

#[test]
fn an_error_points_into_the_row() {
    assert!(run("eval --column alg", "name,alg\nSüne,\"R Q\"\n").err.contains("<stdin>:2:9"));
}
