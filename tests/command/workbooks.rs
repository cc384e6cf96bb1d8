//! `.xlsx` and `.ods` files, which are made here from their smallest parts.

use std::io::{Cursor, Write};

use crate::verify::{GRID, grid_text};
use crate::{answer, objects, refusal, run};

type Tab<'a> = (&'a str, Vec<&'a [&'a str]>);

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn rows(tab: &Tab, row_tag: &str, cell: fn(&str) -> String) -> String {
    let row = |cells: &&[&str]| {
        format!("<{row_tag}>{}</{row_tag}>", String::from_iter(cells.iter().map(|text| cell(text))))
    };
    tab.1.iter().map(row).collect()
}

fn xlsx_of(tabs: &[(&str, String)]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind: &str, target: &str| {
        format!("<Relationship Id='r{id}' Type='{SCHEMA}/{kind}' Target='{target}'/>")
    };
    let (mut parts, mut sheets, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, rows)) in (1..).zip(tabs) {
        sheets += &format!("<sheet name='{name}' sheetId='{id}' r:id='r{id}'/>");
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let book = format!("<workbook xmlns:r='{SCHEMA}'><sheets>{sheets}</sheets></workbook>");
    parts.push(("xl/workbook.xml".into(), book));
    for (name, links) in [
        ("xl/_rels/workbook.xml.rels", links),
        ("_rels/.rels", link(1, "officeDocument", "xl/workbook.xml")),
    ] {
        parts.push((name.into(), format!("<Relationships>{links}</Relationships>")));
    }
    archive(&parts)
}

fn xlsx(tabs: &[Tab]) -> Vec<u8> {
    let cell = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    xlsx_of(&Vec::from_iter(tabs.iter().map(|tab| (tab.0, rows(tab, "row", cell)))))
}

fn ods_of(tables: &str) -> Vec<u8> {
    archive(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

fn ods(tabs: &[Tab]) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let table = |tab: &Tab| {
        format!(
            "<table:table table:name='{}'>{}</table:table>",
            tab.0,
            rows(tab, "table:table-row", cell)
        )
    };
    ods_of(&String::from_iter(tabs.iter().map(table)))
}

/// A tab of one column, whose cells have no type.
fn ods_table(contents: &[&str]) -> String {
    let row = |content| {
        format!("<table:table-row><table:table-cell>{content}</table:table-cell></table:table-row>")
    };
    format!(
        "<table:table table:name='a'>{}</table:table>",
        String::from_iter(contents.iter().map(row))
    )
}

fn tabs() -> [Tab<'static>; 4] {
    [
        ("Notes", vec![&["remember to drill"]]),
        ("Corners", GRID.iter().map(|row| &row[..]).collect()),
        ("Mine", vec![&["name", "alg"], &["=1+1", "[R, U]"]]),
        ("Others", vec![&["alg"], &["F"]]),
    ]
}

#[test]
fn a_grid_in_a_workbook_reads_as_its_text_does() {
    let text = run("verify", grid_text(",")).out;
    for workbook in [xlsx(&tabs()), ods(&tabs())] {
        let outcome = run("verify --tab Notes --tab Corners", &workbook);
        assert_eq!(outcome.status, 3, "{outcome:?}");
        assert_eq!(outcome.out, format!("Tab Corners: {text}\nTabs without algorithms: Notes\n"));
        let all = refusal("verify", &workbook, 1, "1 cell cannot be checked");
        assert!(all.ends_with("In all: 5 right, 1 wrong, 0 unreadable, 1 not checked\n"), "{all}");
        let wrong = &objects(&run("verify --grid --json --tab corners", &workbook).out)[2];
        assert_eq!([&wrong["tab"], &wrong["cell"], &wrong["reason"]], ["Corners", "B3", "inverse"]);
        refusal("verify --grid --tab Notes", &workbook, 1, "no cell holds an algorithm");
    }
}

#[test]
fn each_tab_with_the_column_comes_out_as_csv() {
    let mine = "name,alg,order\n'=1+1,\"[R, U]\",6\n";
    for workbook in [xlsx(&tabs()), ods(&tabs())] {
        assert_eq!(answer("eval --column alg --tab Mine", &workbook), mine);
        assert_eq!(
            refusal("eval --column alg", &workbook, 1, "tab `Corners`: no row has a cell `alg`"),
            format!("Mine\n{mine}\nOthers\nalg,order\nF,4\n")
        );
        let json =
            answer("eval --column alg --json --tab Notes --tab Mine --tab Others", &workbook);
        assert_eq!(objects(&json)[1]["tab"], "Others");
        refusal("eval --column alg --tab Yours", &workbook, 1, "the tabs are `Notes`, `Corners`");
        refusal("eval --column moves", &workbook, 1, "no row has a cell `moves`");
        refusal(
            "verify --column alg --labels name",
            &workbook,
            1,
            "tab `Others`: no row has a cell `name`",
        );
        refusal("eval", &workbook, 1, "this is a workbook");
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    let whole = xlsx(&tabs());
    for damaged in [whole[..whole.len() / 2].to_vec(), archive(&[("a.txt".into(), "R U".into())])] {
        assert_eq!(refusal("verify --grid", damaged, 1, "damaged"), "");
    }
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_sheet_is_refused() {
    let far = String::from_iter(
        (1..200).map(|row| format!("<row r='{row}'><c r='XFD{row}'><v>1</v></c></row>")),
    );
    let repeated = "<table:table table:name='a'><table:table-row table:number-rows-repeated='1000000'>\
        <table:table-cell table:number-columns-repeated='90' office:value-type='float' office:value='1'/>\
        </table:table-row></table:table>";
    let others = [
        repeated.replace("'1000000'", "'&#49;000000'"),
        repeated.replace("office:value-type='float' office:value='1'", "table:formula='of:=1'"),
        repeated.replace("number-columns-repeated='90'", "number-rows-spanned='999999999999'"),
        ods_table(&["<text:p><text:s text:c='999999999999'/></text:p>"]),
    ];
    let merged = "<row><c><v>1</v></c></row></sheetData><mergeCells><mergeCell ref='A1:XFD999999'/></mergeCells><sheetData>";
    let xlsx = [far, " ".repeat(65 << 20), merged.into()].map(|rows| xlsx_of(&[("a", rows)]));
    for workbook in xlsx.into_iter().chain(others.map(|it| ods_of(&it))).chain([ods_of(repeated)]) {
        refusal("verify --grid", workbook, 1, "past the limit of 64 MiB or 2000000 cells");
    }
}

#[test]
fn a_formula_with_no_stored_value_is_no_empty_cell() {
    let rows = "<row><c t='inlineStr'><is><t>alg</t></is></c></row>\
        <row><c t='str'><f>B2</f><v></v></c></row><row><c><f>B3</f><v/></c></row>";
    let out =
        refusal("eval --column alg --json", xlsx_of(&[("a", rows.into())]), 1, "#NOT_COMPUTED!");
    assert_eq!(Vec::from_iter(objects(&out).iter().map(|object| object["line"].clone())), [3]);
}

#[test]
fn a_cell_of_an_ods_file_is_its_own_paragraphs() {
    let table = ods_table(&[
        "<text:p>alg</text:p>",
        "<draw:frame><text:p>F</text:p></draw:frame><text:p>R<text:s/><text:span>U&apos;</text:span></text:p>",
        "<office:annotation><text:p>slow</text:p></office:annotation><text:p>R</text:p>",
    ]);
    let empty_tail = "<table:table-row table:number-rows-repeated='1048570'>\
        <table:table-cell table:number-columns-repeated='1024'></table:table-cell></table:table-row>";
    let ending =
        |rows: &str| ods_of(&table.replace("</table:table>", &format!("{rows}</table:table>")));
    assert_eq!(answer("eval --column alg", ending(empty_tail)), "alg,order\nR U',63\nR,4\n");
    let formula =
        "<table:table-row><table:table-cell table:formula='of:=[.A2]'/></table:table-row>";
    refusal("eval --column alg", ending(formula), 1, "#NOT_COMPUTED!");
}

#[test]
fn a_merged_cell_stands_for_all_that_it_covers() {
    let right = "M2 U M2 U2 M2 U M2";
    let cell = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let tab: Tab =
        ("a", vec![&["Alg"], &["name", "alg"], &["H perm", "M2 U M2 U2 M2 U M2"], &["Z perm"]]);
    let merging = |range: &str| {
        let merged =
            format!("</sheetData><mergeCells><mergeCell ref='{range}'/></mergeCells><sheetData>");
        xlsx_of(&[("a", rows(&tab, "row", cell) + &merged)])
    };
    let spanned = ods_table(&["<text:p>alg</text:p>", "<text:p>R U</text:p>"]);
    let spanned = spanned.replace("cell><text:p>R", "cell table:number-rows-spanned='2'><text:p>R");
    assert_eq!(answer("eval --column alg", ods_of(&spanned)), "alg,order\nR U,105\nR U,105\n");

    let outcome = run("verify --column alg --labels name", merging("B3:B4"));
    assert!(
        outcome.status == 3 && outcome.out.contains(&format!("Z perm,{right},NO")),
        "{outcome:?}"
    );
    refusal("verify --column alg --labels name", merging("B2:C2"), 1, "several columns");
}

#[test]
fn a_picture_counts_towards_no_limit() {
    let table = ods_table(&["<text:p>alg</text:p>", "<text:p>R</text:p>"]);
    let parts = [("content.xml".into(), table), ("Pictures/a.bmp".into(), " ".repeat(65 << 20))];
    assert_eq!(answer("eval --column alg", archive(&parts)), "alg,order\nR,4\n");
}
