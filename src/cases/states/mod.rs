//! Finds where one state of a file ends and the next begins.

mod brackets;
mod net;
mod part;

use brackets::Brackets;
use net::{Net, ShortRow};
use part::Part;

use crate::state::grammar::net::MOST_ROWS;
use crate::state::grammar::row::{Row, indent, starts_with_colour_name};
use crate::state::listed_cubes;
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
/// A state is one line, unless that line begins a net, faces with labels or JSON: those end with
/// their last row, or with the first line that cannot belong to them. So a state is passed on as soon as
/// it is whole, and one with a mistake still comes as one state, whose error touches no other.
#[derive(Clone, Debug, Default)]
pub(crate) struct StateSplitter {
    /// The lines of the state under way.
    text: Vec<u8>,
    first_line: u64,
    open: Option<Open>,
    /// The rows of [`Open::Top`].
    top: Vec<ShortRow>,
}

#[derive(Clone, Copy, Debug)]
enum Open {
    /// Short rows, which are the top of a net only if another band follows.
    Top,
    Net(Net),
    /// Faces with labels, with the rows of the first face and of the latest.
    Faces {
        faces: u8,
        first_rows: usize,
        rows: usize,
    },
    Json(Brackets),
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
            Some(Open::Top) => self.release_lines(self.top.len(), &mut found),
            Some(Open::Json(_)) => pass_on(self.first_line, self.text.trim_ascii_end(), &mut found),
            Some(_) => found(self.first_line, self.text.trim_ascii_end()),
            None => {}
        }
    }

    fn push_row(&mut self, number: u64, line: &[u8], found: Found<'_>) {
        let has_room = self.text.len() + line.len() < limits::TEXT_BYTES;
        let part = if has_room { self.part(line, found) } else { Part::Outside };
        if part != Part::Outside {
            self.text.push(b'\n');
            self.text.extend_from_slice(line);
        }
        if part != Part::Inside {
            self.finish(&mut *found);
        }
        if part == Part::Outside {
            self.begin(number, line, found);
        }
    }

    /// Passes on a line that belongs to no earlier state, unless more may follow it.
    fn begin(&mut self, number: u64, line: &[u8], found: Found<'_>) {
        let mut brackets = Brackets::default();
        let first = line.trim_ascii_start().first();
        let row = Row::of(line);
        self.open = Some(match row {
            _ if matches!(first, Some(b'{' | b'[')) && brackets.add(line) == Part::Inside => {
                Open::Json(brackets)
            }
            _ if matches!(first, Some(b'{' | b'[')) && line.contains(&b'{') => {
                return pass_on(number, line, found);
            }
            _ if row.is_empty() => return,
            Row { faces: faces @ 1..ALL_FACES, words, .. } => {
                Open::Faces { faces, first_rows: 0, rows: words.min(1) }
            }
            Row { faces: 0, words: 1.., .. } if is_short(line, row) => {
                self.top = vec![ShortRow { row, indent: indent(line) }];
                Open::Top
            }
            _ => return pass_on(number, line, found),
        });
        self.text.clear();
        self.text.extend_from_slice(line);
        self.first_line = number;
    }

    /// Counts the line as a part of the state under way, if it can be one.
    fn part(&mut self, line: &[u8], found: Found<'_>) -> Part {
        let open = match &mut self.open {
            None => return Part::Outside,
            Some(Open::Json(brackets)) => return brackets.add(line),
            Some(open) => open,
        };
        let (row, trimmed) = (Row::of(line), line.trim_ascii());
        match open {
            // A blank line ends a net that lacks its last row, unless it has one after each row.
            Open::Net(net) if net.has_all_faces() && LineKind::of(line) == LineKind::Blank => {
                let second = text::lines(&self.text).nth(1).unwrap_or_default();
                let is_spaced = LineKind::of(&self.text[second]) == LineKind::Blank;
                if is_spaced { Part::Inside } else { Part::Outside }
            }
            _ if trimmed.starts_with(b"{") => Part::Outside,
            Open::Top if trimmed == b"[" => Part::Outside,
            _ if row.is_empty() => Part::Inside,
            Open::Faces { faces, first_rows, rows } if *faces & row.faces == 0 => {
                if row.has_label {
                    *first_rows = if *first_rows == 0 { (*rows).max(1) } else { *first_rows };
                    (*faces, *rows) = (*faces | row.faces, 0);
                }
                *rows += row.words.min(1);
                if *rows > if *first_rows == 0 { MOST_ROWS } else { *first_rows } {
                    return Part::Outside;
                }
                if *faces == ALL_FACES && rows == first_rows { Part::Last } else { Part::Inside }
            }
            _ if row.has_label => Part::Outside,
            Open::Top => self.below_top(line, row, found),
            Open::Net(net) => net.add(row),
            _ => Part::Outside,
        }
    }

    /// Lines above the top of a net, such as a title, are passed on by themselves.
    fn below_top(&mut self, line: &[u8], row: Row, found: Found<'_>) -> Part {
        let next = ShortRow { row, indent: indent(line) };
        if let Some((net, titles)) = Net::under(&self.top, next) {
            self.release_lines(titles, found);
            self.open = Some(Open::Net(net));
        } else if is_short(line, row) && self.top.len() < MOST_ROWS {
            self.top.push(next);
        } else {
            return Part::Outside;
        }
        Part::Inside
    }

    /// Passes on so many of the first rows, one by one.
    fn release_lines(&mut self, mut rows: usize, found: Found<'_>) {
        let mut kept = self.text.len();
        for line in text::lines(&self.text) {
            if !Row::of(&self.text[line.clone()]).is_empty() {
                if rows == 0 {
                    kept = line.start;
                    break;
                }
                found(self.first_line, &self.text[line]);
                rows -= 1;
            }
            self.first_line += 1;
        }
        self.text.drain(..kept);
    }
}

/// Passes on `text`, or each of its items if it is a JSON list of cubes.
fn pass_on(mut line: u64, text: &[u8], found: Found<'_>) {
    let Some(cubes) = listed_cubes(text) else { return found(line, text) };
    let mut counted = 0;
    for cube in cubes {
        line += text::line_ends(&text[counted..cube.start]);
        counted = cube.start;
        found(line, &text[cube]);
    }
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
        && memchr::memchr3(b':', b'{', b'[', line).is_none()
        && line[..8].iter().any(u8::is_ascii_alphanumeric)
        && !starts_with_colour_name(&line[..16])
}
