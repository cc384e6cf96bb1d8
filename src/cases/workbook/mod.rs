//! Reads the tabs of an `.xlsx`, `.xlsm` or `.ods` file as sheets of text.

mod ods;

use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::case::Address;
use super::error::{FileError, FileFormat};
use super::table::{Room, Sheet};
use crate::limits;

/// Stands for a formula that no spreadsheet has computed yet, which must not pass for an empty cell.
const NO_VALUE: &str = "#NOT_COMPUTED!";

impl Sheet {
    /// The tabs of a workbook: all, or those with the `wanted` names in any letter case.
    ///
    /// # Errors
    /// If the file is damaged or past the limits, or lacks one of those tabs.
    pub fn of_workbook(file: &[u8], wanted: &[String]) -> Result<Vec<Self>, FileError> {
        if file.len() > limits::WORKBOOK_BYTES {
            return Err(FileError::WorkbookTooLarge);
        } else if let Some(format @ FileFormat::OldWorkbook) = FileFormat::of(file) {
            return Err(FileError::OtherFormat(format));
        }
        let are_alike = |a: &str, b: &str| a.trim().to_lowercase() == b.trim().to_lowercase();
        let mut found = Vec::new();
        let mut is_wanted = |name: &str| {
            found.push(name.to_owned());
            wanted.is_empty() || wanted.iter().any(|wanted| are_alike(wanted, name))
        };
        let parts = xml_parts(file)?;
        let sheets = match parts.iter().find(|(name, _)| name == "content.xml") {
            Some((_, content)) => ods::sheets(content, &mut is_wanted)?,
            None => xlsx_sheets(parts, &mut is_wanted)?,
        };
        match wanted.iter().find(|name| !found.iter().any(|tab| are_alike(name, tab))) {
            Some(name) => Err(FileError::NoTab { name: name.clone(), found }),
            None if sheets.is_empty() => Err(damaged("it has no tab with cells")),
            None => Ok(sheets),
        }
    }
}

fn damaged(cause: impl Display) -> FileError {
    FileError::Damaged(cause.to_string())
}

/// The name and the content of each part that may hold cells. They are counted as they are
/// unpacked, since a few kilobytes can unpack to gigabytes, whatever size the archive states.
fn xml_parts(file: &[u8]) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let (mut parts, mut room) = (Vec::new(), Room::WHOLE);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if [".xml", ".rels"].iter().any(|end| name.to_ascii_lowercase().ends_with(end)) {
            let mut content = Vec::new();
            part.take(room.bytes as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
            room.take(content.len(), 0)?;
            parts.push((name, content));
        }
    }
    Ok(parts)
}

/// `calamine` gets an archive of just these parts, so it can unpack nothing that was not counted.
fn xlsx_sheets(
    parts: Vec<(String, Vec<u8>)>,
    is_wanted: &mut dyn FnMut(&str) -> bool,
) -> Result<Vec<Sheet>, FileError> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in parts {
        archive.start_file(name, unpacked).map_err(damaged)?;
        archive.write_all(&content)?;
    }
    let archive = archive.finish().map_err(damaged)?;
    // Merged cells take a second pass through each tab.
    let has_merged_cells = memchr::memmem::find(archive.get_ref(), b"mergeCell").is_some();
    let mut workbook = Xlsx::new(archive).map_err(damaged)?;
    let tabs = workbook.sheets_metadata().iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    let names = Vec::from_iter(tabs.map(|tab| tab.name.clone()).filter(|name| is_wanted(name)));

    let address =
        |(row, column): (u32, u32)| Address { row: row as usize, column: column as usize };
    let (mut sheets, mut room) = (Vec::new(), Room::WHOLE);
    for name in names {
        let mut sheet = Sheet::new(Some(name.clone()), Vec::new());
        // Cell by cell, since one far away would make a range of billions.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let text = match (cell.value.into(), cell.formula) {
                (Data::Empty, Some(_)) => NO_VALUE.into(),
                (Data::String(text), _) => text,
                (value, _) => value.to_string(),
            };
            sheet.set(address(cell.pos), &text, &mut room)?;
        }
        drop(cells);
        if has_merged_cells {
            for range in workbook.merge_cells_by_sheet_name(&name).map_err(damaged)? {
                sheet.merge([range.start, range.end].map(address), &mut room)?;
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}
