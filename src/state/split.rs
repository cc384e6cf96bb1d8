//! Finds where one state of a file ends and the next begins.

use super::symbols::{is_padding, stickers};
use crate::limits;
use crate::text::{self, LineKind};

/// The widest first row that starts a net without being indented.
const WIDEST_UNPADDED: usize = 11;

/// Groups the lines of a file into states: one line each, or the rows of a net together.
///
/// A state is passed on as soon as it is whole. A net with a short row still comes as one state,
/// so its error touches no other.
#[derive(Clone, Debug, Default)]
pub struct StateSplitter {
    /// The lines of the net under way.
    net: Vec<u8>,
    first_line: u64,
    /// Its rows above, within and below the band of L F R B.
    rows: [usize; 3],
    /// The stickers in its widest row.
    width: usize,
    /// Whether a blank line has stood between its rows, and so cannot mark its end.
    is_spaced: bool,
}

impl StateSplitter {
    /// Takes the next line, and calls `found` with the first line's number and the text of each
    /// state that it completes.
    #[inline]
    pub fn push(&mut self, number: u64, line: &[u8], mut found: impl FnMut(u64, &[u8])) {
        if self.net.is_empty()
            && line.len() > 2 * WIDEST_UNPADDED
            && line[0].is_ascii_alphanumeric()
        {
            return found(number, line);
        }
        self.push_row(number, line, &mut found);
    }

    fn push_row(&mut self, number: u64, line: &[u8], found: &mut dyn FnMut(u64, &[u8])) {
        let count = stickers(line).count();
        if !self.net.is_empty() {
            if self.net.len() + line.len() < limits::TEXT_BYTES && self.continues(line, count) {
                self.net.push(b'\n');
                self.net.extend_from_slice(line);
                if self.rows[1] > 0 && self.rows[2] == self.size() {
                    self.finish(found);
                }
                return;
            }
            self.finish(&mut *found);
        }

        match count {
            0 => {}
            _ if count > indent(line).clamp(WIDEST_UNPADDED, limits::CUBE_SIZE.into()) => {
                found(number, line)
            }
            _ => {
                *self = Self {
                    net: line.into(),
                    first_line: number,
                    rows: [1, 0, 0],
                    width: count,
                    is_spaced: false,
                }
            }
        }
    }

    /// Passes on what is left at the end of the file.
    pub fn finish(&mut self, mut found: impl FnMut(u64, &[u8])) {
        let net = std::mem::take(&mut self.net);
        if self.rows[1] > 0 && !net.is_empty() {
            return found(self.first_line, &net);
        }
        // With no band, these were lines of their own after all.
        for (number, line) in (self.first_line..).zip(text::lines(&net).map(|line| &net[line])) {
            if stickers(line).next().is_some() {
                found(number, line);
            }
        }
    }

    /// The width of a face, once the band has begun.
    fn size(&self) -> usize {
        (self.width + 2) / 4
    }

    /// Counts the line as a part of the net, if it can be one.
    fn continues(&mut self, line: &[u8], count: usize) -> bool {
        let [top, band, bottom] = self.rows;
        let part = match count {
            0 if LineKind::of(line) != LineKind::Blank => return true,
            0 if bottom > 0 => return self.is_spaced,
            0 => {
                self.is_spaced |= top == 1 && band == 0;
                return true;
            }
            // A title or a bad line stands at the margin, and is not as wide as the net below it.
            _ if self.rows == [1, 0, 0]
                && indent(&self.net) == 0
                && indent(line) > 0
                && count != self.width =>
            {
                return false;
            }
            _ if band == 0 && count <= 2 * self.width.max(2) && top <= self.width + 1 => 0,
            _ if band == 0 && (2 * self.width + 1..=4 * self.width + 5).contains(&count) => 1,
            _ if band > 0 && count <= 2 * self.size() => 2,
            _ if band > 0 && bottom == 0 && band <= top + 1 && count <= self.width + 2 => 1,
            _ => return false,
        };
        self.rows[part] += 1;
        self.width = self.width.max(count);
        true
    }
}

fn indent(line: &[u8]) -> usize {
    text::characters(line).take_while(|&(_, next)| is_padding(next)).count()
}
