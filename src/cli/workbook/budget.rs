//! Holds a workbook to the limits before it is in memory: a few kilobytes can unpack to gigabytes.

use std::error::Error;
use std::io::{self, Cursor, Read};

use cubeorder::cases::FileError;
use cubeorder::limits;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// What is left of the limits.
pub(super) struct Budget {
    bytes: usize,
    cells: usize,
}

impl Budget {
    pub(super) const WHOLE: Self = Self { bytes: limits::SHEET_BYTES, cells: limits::SHEET_CELLS };

    pub(super) fn spend(&mut self, bytes: usize, cells: usize) -> Result<(), FileError> {
        let rest = self.bytes.checked_sub(bytes).zip(self.cells.checked_sub(cells));
        (self.bytes, self.cells) = rest.ok_or(FileError::SheetTooLarge)?;
        Ok(())
    }
}

/// Unpacks each part to count its bytes, as the sizes that the archive states may be untrue.
pub(super) fn check_archive(file: &[u8]) -> Result<(), Box<dyn Error>> {
    let (mut archive, mut budget) = (ZipArchive::new(Cursor::new(file))?, Budget::WHOLE);
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let (is_ods, mut content) = (part.name_raw() == b"content.xml", Vec::new());
        io::copy(&mut part.take(budget.bytes as u64 + 1), &mut content)?;
        budget.spend(content.len(), 0)?;
        if is_ods {
            check_repeats(&content)?;
        }
    }
    Ok(())
}

/// An `.ods` file says how often a row or a cell repeats, and its reader writes all of them out, as
/// a rectangle for each tab.
fn check_repeats(content: &[u8]) -> Result<(), Box<dyn Error>> {
    let repeats = |tag: &BytesStart<'_>, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|it| it.value.parse::<usize>().ok()).unwrap_or(1)
    };
    let (mut xml, mut budget) = (quick_xml::Reader::from_reader(content), Budget::WHOLE);
    let (mut row, mut column, mut row_repeats, mut width, mut area) = (0usize, 0usize, 1, 0, 0);
    loop {
        let (start, event) = (xml.buffer_position(), xml.read_event()?);
        let (Event::Start(tag) | Event::Empty(tag)) = &event else {
            if event == Event::Eof { return Ok(()) } else { continue }
        };
        match tag.name().as_ref() {
            "table:table" => (row, width, area) = (0, 0, 0),
            "table:table-row" => {
                row_repeats = repeats(tag, "table:number-rows-repeated");
                (row, column) = (row.saturating_add(row_repeats), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let cells = repeats(tag, "table:number-columns-repeated");
                column = column.saturating_add(cells);
                if let Event::Start(_) = event {
                    xml.read_to_end(tag.name())?;
                } else if tag
                    .attributes()
                    .flatten()
                    .all(|it| !it.key.as_ref().starts_with("office:"))
                {
                    continue;
                }
                width = column.max(width);
                let (bytes, grown) =
                    ((xml.buffer_position() - start) as usize, row.saturating_mul(width));
                budget
                    .spend(bytes.saturating_mul(cells).saturating_mul(row_repeats), grown - area)?;
                area = grown;
            }
            _ => {}
        }
    }
}
