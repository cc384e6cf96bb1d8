//! Takes the cells from `calamine`.

use std::error::Error;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, Sheets};
use cubeorder::cases::{FileError, Sheet};
use cubeorder::limits;
use cubeorder::report::Diagnostic;

use super::budget::{self, Budget};
use crate::cli::failure::Failure;

/// Stands for a formula that no spreadsheet has computed yet, which must not pass for an empty cell.
const NO_VALUE: &str = "#NOT_COMPUTED!";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// For `--tab` on a file of text.
pub(in crate::cli) fn no_tabs() -> Failure {
    Failure::usage("`--tab` is for a workbook, and this is a file of text", "leave the option out")
}

/// All tabs, or the one with this name in any letter case.
pub(in crate::cli) fn read(input: impl Read, tab: Option<&str>) -> Result<Vec<Sheet>, Failure> {
    let mut file = Vec::new();
    input.take(limits::SHEET_BYTES as u64 + 1).read_to_end(&mut file).map_err(FileError::from)?;
    let mut budget = Budget::WHOLE;
    budget.spend(file.len(), 0)?;
    budget::check_archive(&file).map_err(refusal)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(&file[..]))
        .map_err(|error| refusal(error.into()))?;

    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut names: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
    if let Some(tab) = tab {
        let help = format!("the tabs are `{}`", names[..names.len().min(50)].join("`, `"));
        names.retain(|name| name.trim().to_lowercase() == tab.trim().to_lowercase());
        if names.is_empty() {
            return Err(Diagnostic::new(format_args!("no tab is called `{tab}`"))
                .with_help(help)
                .into());
        }
    }
    if names.is_empty() {
        return Err(Diagnostic::new("the workbook has no tab with cells").into());
    }
    let mut budget = Budget::WHOLE;
    names.into_iter().map(|name| sheet(&mut workbook, name, &mut budget).map_err(refusal)).collect()
}

fn refusal(error: Box<dyn Error>) -> Failure {
    match error.downcast::<FileError>() {
        Ok(error) => Failure::Input(*error),
        Err(error) => Diagnostic::new(format_args!(
            "the workbook is damaged, or is no .xlsx or .ods file: {error}"
        ))
        .with_help("open it in a spreadsheet, and save it again")
        .into(),
    }
}

fn sheet(
    workbook: &mut Workbook<'_>,
    name: String,
    budget: &mut Budget,
) -> Result<Sheet, Box<dyn Error>> {
    let mut rows = Vec::<Vec<String>>::new();
    let mut set = |row: usize, column: usize, value: &Data| -> Result<(), FileError> {
        let text = value.to_string();
        if !text.is_empty() {
            let length = rows.get(row).map_or(0, Vec::len);
            budget.spend(
                text.len(),
                (row + 1).saturating_sub(rows.len()) + (column + 1).saturating_sub(length),
            )?;
            rows.resize_with(rows.len().max(row + 1), Vec::new);
            rows[row].resize(length.max(column + 1), String::new());
            rows[row][column] = text;
        }
        Ok(())
    };
    match workbook {
        // Cell by cell, since one far away would make a range of billions.
        Sheets::Xlsx(xlsx) => {
            let mut cells = xlsx.worksheet_cells_reader(&name)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata()? {
                let value = match (cell.value.into(), cell.formula) {
                    (Data::Empty, Some(_)) => Data::String(NO_VALUE.into()),
                    (value, _) => value,
                };
                set(cell.pos.0 as usize, cell.pos.1 as usize, &value)?;
            }
        }
        Sheets::Ods(ods) => {
            let range = ods.worksheet_range(&name)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                set(top as usize + row, left as usize + column, value)?;
            }
        }
        _ => return Err("it is in a binary format".into()),
    }
    Ok(Sheet { tab: Some(name), rows })
}
