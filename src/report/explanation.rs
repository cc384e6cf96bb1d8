//! What `explain` knows of a sequence, and its forms for programs.

use cubeorder::{Cycles, Effect, MoveCounts, Sequence, Until};

use super::Put;
use super::json::Object;

/// The facts about one sequence.
pub(crate) struct Explanation<'a> {
    pub sequence: &'a Sequence,
    /// As the sequence was written.
    pub written: &'a Effect,
    /// The same, or with the leftover rotation undone, as the options ask.
    pub shown: &'a Effect,
    pub is_regripped: bool,
    pub until: Until,
    pub cycles: &'a Cycles,
    pub counts: MoveCounts,
}

/// Writes a move count, which may have been too large to hold.
pub(crate) fn put_count(out: &mut Vec<u8>, count: Option<u128>) {
    match count {
        // Dividing 128 bits is slow, and nearly every count fits 64.
        Some(small) if small <= u64::MAX.into() => out.put_number(small as u64),
        Some(large) => out.put_number(large),
        None => out.put("too large for 128 bits"),
    }
}

impl Explanation<'_> {
    pub(crate) fn order(&self) -> u64 {
        self.shown.order(self.until)
    }

    /// In the order HTM, QTM, STM, ETM.
    pub(crate) fn counts(&self) -> [Option<u128>; 4] {
        [self.counts.htm, self.counts.qtm, self.counts.stm, self.counts.etm]
    }

    pub(crate) fn json(&self, object: &mut Object<'_>) {
        object.key("sequence").plain(|out| self.sequence.write_to(out));
        object.key("order").number(self.order());
        object.key("rotation").plain(|out| {
            if self.written.is_rotated() {
                self.written.rotation().write_to(out);
            }
        });
        object.key("facelets").word(&self.shown.facelets());
        object.key("moves").object(|moves| {
            moves.key("htm").plain(|out| put_count(out, self.counts.htm));
            moves.key("qtm").plain(|out| put_count(out, self.counts.qtm));
            moves.key("stm").plain(|out| put_count(out, self.counts.stm));
            moves.key("etm").plain(|out| put_count(out, self.counts.etm));
        });
        object.key("cycles").array(self.cycles.iter(), |value, cycle| {
            value.object(|entry| {
                entry.key("kind").word(cycle.kind.name());
                entry
                    .key("stickers")
                    .array(cycle.stickers, |value, sticker| value.word(sticker.name()));
                entry.key("twist").number(cycle.twist);
            });
        });
    }
}
