//! The forms that every answer has, and the answers that take one line.

use super::net::marked_net;
use super::put::{Put, escape_controls};
use super::style::{Setting, Style};
use crate::answer::{Applied, Checked, GroupSize, Order, OrderRow, PocketVerdict};
use crate::answer::{Rewritten, Scrambled, Solution, Verified};
use crate::cases::Cells;
use crate::state::{FaultList, RepairList};
use crate::verify::Outcome;
use crate::{Fault, Sequence};

/// An answer that can be shown to a person.
pub trait Report {
    /// The names of the columns that it adds to a table.
    const COLUMNS: &[&str];

    /// Whether its text has several lines, so that a blank one parts it from the next.
    const IS_PARAGRAPH: bool = false;

    /// Writes its text, without a final line end.
    fn write(&self, out: &mut Vec<u8>, style: Style);

    /// Adds a cell for each of [`Self::COLUMNS`].
    fn cells(&self, cells: &mut Cells<'_>, style: Style) {
        cells.add(|out| self.write(out, style));
    }

    /// How it counts in the totals.
    fn status(&self) -> Status {
        self.outcome().map_or(Status::Answered, |outcome| Status::of_verdict(outcome.correct))
    }

    /// What a test of its sequence has found, if there was one.
    fn outcome(&self) -> Option<&Outcome> {
        None
    }

    /// Its picture, if it has one: SVG for a sequence, and text for a state.
    fn picture(&self, _style: Style) -> Option<String> {
        None
    }

    /// Its text in the default style.
    fn to_text(&self) -> String {
        self.to_text_in(Style::default())
    }

    /// Its text in this style.
    fn to_text_in(&self, style: Style) -> String {
        let mut out = Vec::new();
        self.write(&mut out, style);
        String::from_utf8_lossy(&out).into()
    }
}

/// What has become of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Status {
    /// It has an answer that is no verdict.
    Answered,
    /// YES.
    Right,
    /// NO.
    Wrong,
    /// It has an error.
    Unreadable,
    /// It is an algorithm of a sheet, and nothing says what it is meant to do.
    Unchecked,
}

impl Status {
    fn of_verdict(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

/// For a question that only collects its cases.
impl Report for () {
    const COLUMNS: &[&str] = &[];

    fn write(&self, _: &mut Vec<u8>, _: Style) {}
}

impl Report for Order {
    const COLUMNS: &[&str] = &["order"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_number(self.order);
    }
}

impl Report for Rewritten<'_> {
    const COLUMNS: &'static [&'static str] = &["rewritten"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_sequence(self.rewritten);
    }
}

impl Report for Applied {
    const COLUMNS: &[&str] = &["state"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_fmt(format_args!("{}", self.state));
    }
}

impl Report for Scrambled {
    const COLUMNS: &[&str] = &["scramble"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_sequence(&self.scramble);
    }
}

impl Report for Solution {
    const COLUMNS: &[&str] = &["solution", "length"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put_sequence(&self.solution);
        // As a comment, so that the line is still a sequence.
        match self.shortest {
            Some(true) => out.put(" // proved shortest"),
            Some(false) => out.put(" // not proved shortest"),
            None => {}
        }
    }

    fn cells(&self, cells: &mut Cells<'_>, style: Style) {
        cells.add(|out| self.write(out, style));
        cells.add(|out| out.put_number(self.length));
    }
}

impl Report for OrderRow {
    const COLUMNS: &[&str] = &["shortest"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        self.shortest.iter().for_each(|shortest| out.put_sequence(shortest));
    }
}

impl Report for GroupSize {
    const COLUMNS: &[&str] = &["group"];

    fn write(&self, out: &mut Vec<u8>, _: Style) {
        out.put(
            self.contains.map_or(&self.elements, |contains| if contains { "YES" } else { "NO" }),
        );
    }
}

impl Report for PocketVerdict {
    const COLUMNS: &[&str] = &["verdict"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Style) {
        let faults = self.faults.as_deref().unwrap_or_default();
        verdict(out, self.solvable, faults, self.solution.as_ref());
    }

    #[inline]
    fn status(&self) -> Status {
        Status::of_verdict(self.solvable)
    }
}

impl Report for Checked {
    const COLUMNS: &[&str] = &["verdict"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Style) {
        if self.verdict.is_solvable() {
            return verdict(out, true, &[], self.solution.as_ref());
        }
        out.put_fmt(format_args!("{}", self.verdict));
        match self.repairs.as_deref().unwrap_or_default() {
            [] => {}
            [only] => out.put_fmt(format_args!("; repair: {only}, if that was the only slip")),
            // "Flip any one edge" has said it.
            _ if self.verdict.state().has_each_piece_once() => {}
            several => out.put_fmt(format_args!(
                "; {} repairs, which are alternatives, if there was only one slip: {}",
                several.len(),
                RepairList(several)
            )),
        }
    }

    fn picture(&self, style: Style) -> Option<String> {
        marked_net(&self.verdict, style.colour)
    }
}

/// `YES`, `YES: R U2 F'` or `NO: …`.
#[inline]
fn verdict(out: &mut Vec<u8>, is_solvable: bool, faults: &[Fault], solution: Option<&Sequence>) {
    // Two copies of a known length are quicker than one of either.
    if is_solvable {
        out.put("YES");
    } else {
        out.put("NO");
    }
    if !faults.is_empty() {
        out.put_fmt(format_args!(": {}", FaultList(faults)));
    }
    match solution {
        Some(solution) if solution.is_empty() => out.put(": already solved"),
        Some(solution) => {
            out.put(": ");
            solution.write_to(out);
        }
        None => {}
    }
}

impl Report for Verified {
    const COLUMNS: &[&str] = &["verdict"];

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        if self.alternatives.is_empty() || self.outcome.correct {
            return self.outcome.write(out, style);
        }
        let wrong = (1..).zip(&self.alternatives).filter(|(_, outcome)| !outcome.correct);
        for (index, (number, outcome)) in wrong.enumerate() {
            out.put(if index == 0 { "" } else { "; " });
            outcome.write(out, style);
            out.put_fmt(format_args!(" (alternative {number})"));
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        Some(&self.outcome)
    }
}

/// `YES`, or `NO` with the reason, the option that would make it right, and the corrected text.
impl Report for Outcome {
    const COLUMNS: &[&str] = &["verdict"];

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        out.put_escaped(&self.to_string());
        if let Some(setting) = self.reason.and_then(Setting::for_reason) {
            out.put_fmt(format_args!(" ({})", style.front.setting(&setting)));
        }
        if let Some(corrected) = &self.corrected {
            // Only a case of several lines has a correction of several.
            let text = corrected.trim_end().replace("\r\n", "\n").replace('\r', "\n");
            out.put(if text.contains('\n') { "; corrected:\n" } else { "; corrected: " });
            out.put(&escape_controls(&text, &['\n']));
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        Some(self)
    }
}
