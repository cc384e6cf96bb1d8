//! The cells of an `.ods` file.
//!
//! The file says how often a row, a cell or a space repeats. `calamine` writes all of those out
//! before anything can count them, and takes the text of a picture for that of its cell.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{NO_VALUE, damaged};
use crate::cases::case::Address;
use crate::cases::error::FileError;
use crate::cases::table::{Room, Sheet};

/// The part `content.xml`, as far as it has been read.
struct Content<'a> {
    xml: Reader<&'a [u8]>,
    room: Room,
}

pub(super) fn sheets(
    content: &[u8],
    is_wanted: &mut dyn FnMut(&str) -> bool,
) -> Result<Vec<Sheet>, FileError> {
    let mut content = Content { xml: Reader::from_reader(content), room: Room::WHOLE };
    content.xml.config_mut().expand_empty_elements = true;
    let mut sheets = Vec::new();
    loop {
        match content.xml.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                let name = attribute(&tag, "table:name")?.unwrap_or_default();
                if is_wanted(&name) {
                    sheets.push(content.sheet(name)?);
                } else {
                    content.skip(&tag)?;
                }
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, FileError> {
    let found = tag.try_get_attribute(name).map_err(damaged)?;
    found.map(|found| unescape(&found.value).map(String::from).map_err(damaged)).transpose()
}

/// An attribute that counts something, and is 1 if it is missing.
fn count(tag: &BytesStart<'_>, name: &str) -> Result<usize, FileError> {
    let count = attribute(tag, name)?.map_or(Ok(1), |count| count.parse()).map_err(damaged)?;
    Ok(count.max(1))
}

/// What floats above the cells, or is pinned to one.
fn is_no_content(name: &str) -> bool {
    name.starts_with("draw:") || name == "office:annotation"
}

impl<'a> Content<'a> {
    fn next(&mut self) -> Result<Event<'a>, FileError> {
        match self.xml.read_event().map_err(damaged)? {
            Event::Eof => Err(damaged("it ends within a tab")),
            event => Ok(event),
        }
    }

    fn skip(&mut self, tag: &BytesStart<'_>) -> Result<(), FileError> {
        self.xml.read_to_end(tag.name()).map(drop).map_err(damaged)
    }

    fn sheet(&mut self, name: String) -> Result<Sheet, FileError> {
        self.room.take(name.len(), 1)?;
        let (mut sheet, mut rows, mut columns) = (Sheet::new(Some(name), Vec::new()), 0..0, 0..0);
        let following = |end: usize, count: usize| end..end.saturating_add(count);
        loop {
            let tag = match self.next()? {
                Event::Start(tag) => tag,
                Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok(sheet),
                _ => continue,
            };
            match tag.name().as_ref() {
                "table:table-row" => {
                    rows = following(rows.end, count(&tag, "table:number-rows-repeated")?);
                    columns = 0..0;
                }
                name @ ("table:table-cell" | "table:covered-table-cell") => {
                    columns = following(columns.end, count(&tag, "table:number-columns-repeated")?);
                    let text = self.cell(&tag)?;
                    if text.is_empty() || name != "table:table-cell" {
                        continue;
                    } else if rows.is_empty() || columns.is_empty() {
                        return Err(FileError::SheetTooLarge);
                    }
                    let height = count(&tag, "table:number-rows-spanned")?;
                    let width = count(&tag, "table:number-columns-spanned")?;
                    for (row, column) in
                        rows.clone().flat_map(|row| columns.clone().map(move |at| (row, at)))
                    {
                        let first = Address { row, column };
                        sheet.set(first, &text, &mut self.room)?;
                        if (height, width) != (1, 1) {
                            let (row, column) =
                                (following(row, height).end - 1, following(column, width).end - 1);
                            sheet.merge([first, Address { row, column }], &mut self.room)?;
                        }
                    }
                }
                name if is_no_content(name) => self.skip(&tag)?,
                _ => {}
            }
        }
    }

    /// The number that a cell holds, or else its paragraphs as lines.
    fn cell(&mut self, cell: &BytesStart<'_>) -> Result<String, FileError> {
        let mut lines = None::<String>;
        loop {
            match self.next()? {
                Event::Start(tag) if matches!(tag.name().as_ref(), "text:p" | "text:h") => {
                    lines.iter_mut().for_each(|lines| lines.push('\n'));
                    self.paragraph(lines.get_or_insert_default())?;
                }
                Event::Start(tag) if is_no_content(tag.name().as_ref()) => self.skip(&tag)?,
                Event::End(tag) if tag.name() == cell.name() => break,
                _ => {}
            }
        }
        let text =
            attribute(cell, "office:value")?.or(lines).or(attribute(cell, "office:string-value")?);
        let has_formula = attribute(cell, "table:formula")?.is_some();
        Ok(text.unwrap_or_else(|| if has_formula { NO_VALUE.into() } else { String::new() }))
    }

    fn paragraph(&mut self, text: &mut String) -> Result<(), FileError> {
        let mut open_tags = 1;
        while open_tags > 0 {
            match self.next()? {
                Event::Text(part) => text.push_str(&part),
                Event::CData(part) => text.push_str(&part),
                Event::GeneralRef(name) => {
                    text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?);
                }
                Event::Start(tag) if is_no_content(tag.name().as_ref()) => self.skip(&tag)?,
                Event::Start(tag) => {
                    open_tags += 1;
                    match tag.name().as_ref() {
                        "text:s" => {
                            let spaces = count(&tag, "text:c")?;
                            self.room.take(spaces, 0)?;
                            text.push_str(&" ".repeat(spaces));
                        }
                        "text:tab" => text.push('\t'),
                        "text:line-break" => text.push('\n'),
                        _ => {}
                    }
                }
                Event::End(_) => open_tags -= 1,
                _ => {}
            }
        }
        Ok(())
    }
}
