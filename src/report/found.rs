//! The sequences that a search has found.

use super::answers::Report;
use super::put::Put;
use super::style::Style;
use crate::Found;
use crate::answer::Finds;
use crate::cases::Cells;

impl Report for Found {
    const COLUMNS: &[&str] = &["sequence"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_sequence(&self.sequence);
    }
}

/// All on one line, so that a list of goals and its answers stay in step.
impl Report for Finds {
    const COLUMNS: &[&str] = &["sequence", "length"];

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        self.best.write(out, style);
        for other in &self.others {
            out.put(" | ");
            other.write(out, style);
        }
    }

    fn cells(&self, cells: &mut Cells<'_>, style: Style) {
        cells.add(|out| self.write(out, style));
        cells.add(|out| out.put_number(self.best.length as u64));
    }
}
