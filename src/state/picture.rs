//! Finds the faces in a picture of the unfolded cube, from its rows and their indentation.

use nom::Offset;
use unicode_width::UnicodeWidthStr;

use super::error::{StateError, StateErrorKind as Kind};
use super::fold::Band;
use super::grammar::net::{MOST_ROWS, faces_across, net};
use super::grammar::row::{Row, Unit, stickers};
use super::layout::Layout;

/// What parts the cells of a table, and so counts in place of the width of the text.
const DELIMITERS: &[u8] = b"\t,;";

type Rows<'a> = [(&'a [u8], Row)];

/// The layouts that the picture may show. There is none if the text is only a list on several
/// lines, and there are two if it may be a cross that has lost its indentation.
pub(super) fn layouts(text: &[u8], unit: Unit) -> Result<Vec<Layout>, StateError> {
    let rows = net(text).map_or(Vec::new(), |(_, rows)| rows);
    let widths = Vec::from_iter(rows.iter().map(|(_, row)| row.width(unit)));
    if rows.is_empty() || rows.len() == MOST_ROWS {
        return Ok(Vec::new());
    }
    let size = ((widths.iter().sum::<usize>() as f64 / 6.0).sqrt().round() as usize).max(2);
    let across = Vec::from_iter(widths.iter().map(|&width| faces_across(width, size)));
    // Some nets have as many faces in each row. Only their indentation tells them from a list.
    let is_even = across[1..rows.len() - 1].iter().all(|&faces| faces == across[0]);
    match fold_rows(text, &rows, size, unit) {
        Err(_) if is_even || across.iter().any(|&faces| faces > 5) => Ok(Vec::new()),
        outcome => outcome,
    }
}

fn fold_rows(
    text: &[u8],
    rows: &Rows<'_>,
    size: usize,
    unit: Unit,
) -> Result<Vec<Layout>, StateError> {
    let in_net = |kind| StateError::on_line(kind, text, rows[0].0);
    if !rows.len().is_multiple_of(size) {
        return Err(in_net(Kind::NetHeight { size, found: rows.len() }));
    }
    let mut faces = Vec::new();
    for band in rows.chunks(size) {
        let mut widths = band.iter().map(|(_, row)| row.width(unit));
        let whole = widths.find(|width| width.is_multiple_of(size));
        let expected = size * faces_across(whole.unwrap_or(band[0].1.width(unit)), size);
        if let Some((line, row)) = band.iter().find(|(_, row)| row.width(unit) != expected) {
            let kind = Kind::NetRow { expected, found: row.width(unit) };
            return Err(StateError::on_line(kind, text, line));
        }
        faces.push(expected / size);
    }
    if faces.iter().sum::<usize>() != 6 || faces.iter().all(|&across| across == 1) {
        return Err(in_net(Kind::NoFold));
    }
    let (bands, is_clear) = place_bands(rows, &faces, size, unit);
    let drawn = Layout::of_bands(&bands);
    let cross = match faces[..] {
        _ if is_clear && drawn.is_some() => None,
        [1, 4, 1] => Some(Layout::Net),
        [1, 3, 1, 1] => Some(Layout::Tall),
        _ => None,
    };
    let mut layouts = Vec::from_iter(cross.into_iter().chain(drawn));
    layouts.dedup();
    if layouts.is_empty() { Err(in_net(Kind::NoFold)) } else { Ok(layouts) }
}

/// Puts each band in the column that is nearest to its indentation. Also says whether that is
/// clear: some band is indented, and each starts within a third of a face of its column.
fn place_bands(rows: &Rows<'_>, faces: &[usize], size: usize, unit: Unit) -> (Vec<Band>, bool) {
    // The first row may have been trimmed, so each band is measured on its last.
    let lines = Vec::from_iter(rows.chunks(size).map(|band| band[size - 1].0));
    let has_cells = lines.iter().any(|line| before(line, 0, unit).iter().any(is_delimiter));
    let start = |band: usize, face: usize| {
        let before = before(lines[band], face * size, unit);
        if has_cells {
            before.iter().filter(|byte| is_delimiter(byte)).count() as f64
        } else {
            String::from_utf8_lossy(before).width() as f64
        }
    };
    let widest = (0..faces.len()).max_by_key(|&band| faces[band]).unwrap_or(0);
    let (origin, steps) = (start(widest, 0), faces[widest] - 1);
    let face_width = ((start(widest, steps) - origin) / steps as f64).max(1.0);
    // Columns count from well left of the widest band, as others may start before it.
    let column = |band| (6.0 + (start(band, 0) - origin) / face_width).clamp(0.0, 12.0);
    let columns = Vec::from_iter((0..faces.len()).map(column));
    let is_clear = start(widest, steps) > origin
        && columns.iter().all(|column| (column - column.round()).abs() < 0.3)
        && columns.iter().any(|column| column.round() != columns[0].round());
    let band = |(column, &faces): (&f64, _)| Band { column: column.round() as usize, faces };
    (columns.iter().zip(faces).map(band).collect(), is_clear)
}

fn is_delimiter(byte: &u8) -> bool {
    DELIMITERS.contains(byte)
}

/// What stands on `line` before its sticker at `index`.
fn before(line: &[u8], index: usize, unit: Unit) -> &[u8] {
    stickers(line, unit).nth(index).map_or(line, |sticker| &line[..line.offset(sticker)])
}
