//! Finds where one state of a file ends and the next begins.

use crate::state::grammar::net::{MOST_ROWS, face_width, is_wide};
use crate::state::grammar::row::{Row, Unit, indent, starts_with_colour_name};
use crate::text::{self, LineKind};
use crate::{Cube, limits};

#[cfg(test)]
mod tests;

/// A line with fewer symbols is no state.
const FEWEST_STICKERS: usize = Cube::POCKET.sticker_count();

/// One bit for each face.
const ALL_FACES: u8 = 0b11_1111;

/// Groups the lines of a file into states.
///
/// A state is one line, unless that line begins a net or faces with labels: those end with their
/// last row, or with the first line that cannot belong to them. So a state is passed on as soon as
/// it is whole, and one with a mistake still comes as one state, whose error touches no other.
#[derive(Clone, Debug, Default)]
pub(crate) struct StateSplitter {
    /// The lines of the state under way.
    text: Vec<u8>,
    first_line: u64,
    open: Option<Open>,
}

#[derive(Clone, Copy, Debug)]
enum Open {
    /// Short rows, which are the top of a net only if a wide one follows.
    Top { last: Row, rows: usize },
    /// A net, from its first wide row on.
    Net { unit: Unit, size: usize, band: usize, bottom: usize },
    /// Faces with labels, with the rows of the first face and of the latest.
    Faces { faces: u8, first_rows: usize, rows: usize },
    /// The same between braces, where the closing one is the end.
    Object { faces: u8, has_label: bool },
}

/// What a line is to the state under way.
enum Part {
    Inside,
    Last,
    Outside,
}

type Found<'a> = &'a mut dyn FnMut(u64, &[u8]);

impl StateSplitter {
    /// Takes the next line, and calls `found` with the first line's number and the text of each
    /// state that it completes.
    #[inline]
    pub(crate) fn push(&mut self, number: u64, line: &[u8], mut found: impl FnMut(u64, &[u8])) {
        if self.open.is_none() && is_plain_state(line) {
            return found(number, line);
        }
        self.push_row(number, line, &mut found);
    }

    /// Passes on what is left at the end of the file.
    pub(crate) fn finish(&mut self, mut found: impl FnMut(u64, &[u8])) {
        match self.open.take() {
            // With no band, these were lines of their own after all.
            Some(Open::Top { .. }) => self.release_lines(|_| true, &mut found),
            Some(Open::Object { has_label: false, .. }) | None => {}
            Some(_) => found(self.first_line, self.text.trim_ascii_end()),
        }
    }

    fn push_row(&mut self, number: u64, line: &[u8], found: Found<'_>) {
        let row = Row::of(line);
        let has_room = self.text.len() + line.len() < limits::TEXT_BYTES;
        let part = if has_room { self.part(line, row, found) } else { Part::Outside };
        if !matches!(part, Part::Outside) {
            self.text.push(b'\n');
            self.text.extend_from_slice(line);
        }
        match part {
            Part::Inside => return,
            // As in `}, {`, the last line of an object may open the next.
            Part::Last if !row.is_empty() => return self.finish(found),
            _ => self.finish(&mut *found),
        }

        let is_in_braces = last_brace(line) == Some(b'{') && (row.has_label || row.is_empty());
        let is_closed = line.trim_ascii_start().starts_with(b"{") && !is_in_braces;
        self.open = match row {
            Row { faces, has_label, .. } if is_in_braces => Some(Open::Object { faces, has_label }),
            Row { faces: faces @ 1..ALL_FACES, words, .. } if !is_closed => {
                Some(Open::Faces { faces, first_rows: 0, rows: words.min(1) })
            }
            Row { faces: 0, words: 1.., .. } if is_short(line, row) => {
                Some(Open::Top { last: row, rows: 1 })
            }
            _ => None,
        };
        self.text.clear();
        if self.open.is_some() {
            self.text.extend_from_slice(line);
            self.first_line = number;
        } else if !row.is_empty() {
            found(number, line);
        }
    }

    /// Counts the line as a part of the state under way, if it can be one.
    fn part(&mut self, line: &[u8], row: Row, found: Found<'_>) -> Part {
        let Some(open) = &mut self.open else { return Part::Outside };
        let last_if = |is_last| if is_last { Part::Last } else { Part::Inside };
        match open {
            Open::Object { faces, has_label } => {
                if *faces & row.faces != 0 || !(*has_label || row.has_label || row.is_empty()) {
                    return Part::Outside;
                }
                (*faces, *has_label) = (*faces | row.faces, *has_label || row.has_label);
                last_if(last_brace(line).is_some() && line.contains(&b'}'))
            }
            // A blank line ends a net that lacks its last row, unless it has one after each row.
            Open::Net { bottom: 1.., .. } if LineKind::of(line) == LineKind::Blank => {
                let second = text::lines(&self.text).nth(1).unwrap_or_default();
                let is_spaced = LineKind::of(&self.text[second]) == LineKind::Blank;
                if is_spaced { Part::Inside } else { Part::Outside }
            }
            _ if row.is_empty() && last_brace(line) != Some(b'{') => Part::Inside,
            Open::Faces { faces, first_rows, rows }
                if *faces & row.faces == 0 && !row.is_empty() =>
            {
                if row.has_label {
                    *first_rows = if *first_rows == 0 { (*rows).max(1) } else { *first_rows };
                    (*faces, *rows) = (*faces | row.faces, 0);
                }
                *rows += row.words.min(1);
                if *rows > if *first_rows == 0 { MOST_ROWS } else { *first_rows } {
                    return Part::Outside;
                }
                last_if(*faces == ALL_FACES && rows == first_rows)
            }
            _ if row.has_label || row.is_empty() => Part::Outside,
            Open::Top { last, rows } => {
                let (last, top) = (std::mem::replace(last, row), *rows);
                *rows += 1;
                match band_under(last, top, row) {
                    Some((unit, size)) => self.begin_band(unit, size, top, found),
                    None if is_short(line, row) && top < MOST_ROWS => Part::Inside,
                    None => Part::Outside,
                }
            }
            Open::Net { unit, size, band, bottom } => {
                let width = row.width(*unit);
                if !is_wide(width, *size) {
                    *bottom += 1;
                } else if *bottom == 0 && *band <= *size + 1 && face_width(width) <= *size + 1 {
                    *band += 1;
                } else {
                    return Part::Outside;
                }
                last_if(bottom == size)
            }
            Open::Faces { .. } => Part::Outside,
        }
    }

    /// Lines above the top of a net, such as a title, are passed on by themselves.
    fn begin_band(&mut self, unit: Unit, size: usize, mut top: usize, found: Found<'_>) -> Part {
        let is_title = |row: Row| {
            top -= 1;
            top >= size && (row.has_label || row.width(unit) != size)
        };
        self.release_lines(is_title, found);
        self.open = Some(Open::Net { unit, size, band: 1, bottom: 0 });
        Part::Inside
    }

    /// Passes on the first lines one by one, for as long as their rows pass the test.
    fn release_lines(&mut self, mut test: impl FnMut(Row) -> bool, found: Found<'_>) {
        let mut kept = self.text.len();
        for line in text::lines(&self.text) {
            let row = Row::of(&self.text[line.clone()]);
            if !row.is_empty() {
                if !test(row) {
                    kept = line.start;
                    break;
                }
                found(self.first_line, &self.text[line]);
            }
            self.first_line += 1;
        }
        self.text.drain(..kept);
    }
}

/// If `row` is about four times as wide as the `top` rows that end with `last`: what a sticker is,
/// and the size of the cube.
fn band_under(last: Row, top: usize, row: Row) -> Option<(Unit, usize)> {
    let fits = |unit: &Unit| {
        let (short, wide) = (last.width(*unit), row.width(*unit));
        is_wide(wide, short) && face_width(wide) <= short + 1 && face_width(wide) <= 2 * top
    };
    let units = [Unit::Symbol, Unit::Word].into_iter().filter(fits);
    let sizes = units.map(|unit| (unit, face_width(row.width(unit))));
    sizes.min_by_key(|(_, size)| size.abs_diff(top))
}

fn last_brace(line: &[u8]) -> Option<u8> {
    let brace = memchr::memrchr2(b'{', b'}', line).filter(|_| LineKind::of(line) == LineKind::Text);
    brace.map(|at| line[at])
}

/// Whether the line has too few stickers for a state, or is indented like the top of a net.
fn is_short(line: &[u8], row: Row) -> bool {
    let stickers = if starts_with_colour_name(line) { row.words } else { row.symbols };
    stickers < FEWEST_STICKERS || stickers <= indent(line)
}

/// Whether the line is surely a state of its own, as most are. This saves measuring its row.
#[inline]
fn is_plain_state(line: &[u8]) -> bool {
    let start = &line[..line.len().min(128)];
    let (letters, comments) = start.iter().fold((0u8, 0u8), |(letters, comments), &byte| {
        let is_comment = (byte == b'#') | (byte == b'/');
        (letters + u8::from(byte.is_ascii_alphanumeric()), comments | u8::from(is_comment))
    });
    usize::from(letters) >= FEWEST_STICKERS
        && comments == 0
        && memchr::memchr2(b':', b'{', line).is_none()
        && line[..8].iter().any(u8::is_ascii_alphanumeric)
        && !starts_with_colour_name(&line[..16])
}
