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
    let text = run("verify --grid", grid_text(",")).out;
    for workbook in [xlsx(&tabs()), ods(&tabs())] {
        let outcome = run("verify --grid", &workbook);
        assert_eq!(outcome.status, 3, "{outcome:?}");
        assert_eq!(
            outcome.out,
            format!("Tab Corners. {text}\nTabs without a grid: Notes, Mine, Others\n")
        );
        let wrong = &objects(&run("verify --grid --json --tab corners", &workbook).out)[2];
        assert_eq!([&wrong["tab"], &wrong["cell"], &wrong["reason"]], ["Corners", "B3", "inverse"]);
        refusal("verify --grid --tab Notes", &workbook, 1, "no grid");
    }
}

#[test]
fn each_tab_with_the_column_comes_out_as_csv() {
    let mine = "name,alg,order\n'=1+1,\"[R, U]\",6\n";
    for workbook in [xlsx(&tabs()), ods(&tabs())] {
        assert_eq!(answer("eval --column alg --tab Mine", &workbook), mine);
        assert_eq!(
            answer("eval --column alg", &workbook),
            format!("Mine\n{mine}\nOthers\nalg,order\nF,4\n")
        );
        assert_eq!(objects(&answer("eval --column alg --json", &workbook))[1]["tab"], "Others");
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
    for workbook in
        [xlsx_of(&[("a", far)]), xlsx_of(&[("a", " ".repeat(65 << 20))]), ods_of(repeated)]
    {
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
