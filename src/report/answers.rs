//! The answers that take one line.

use super::front::{Front, Setting};
use super::paint::Colour;
use super::put::Put;
use super::text::{Cells, Report};
use crate::answer::{Applied, Checked, GroupSize, Order, OrderRow, PocketVerdict};
use crate::answer::{Rewritten, Scrambled, Solution, Verified};
use crate::state::FaultList;
use crate::verify::Outcome;
use crate::{Fault, PocketError, Repair, Sequence};

/// More repairs than this are only counted.
const MOST_REPAIRS: usize = 4;

impl Report for Order {
    const COLUMNS: &[&str] = &["order"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put_number(self.order);
    }
}

impl Report for Rewritten<'_> {
    const COLUMNS: &'static [&'static str] = &["rewritten"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put_sequence(self.rewritten);
    }
}

impl Report for Applied {
    const COLUMNS: &[&str] = &["state"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put_fmt(format_args!("{}", self.state));
    }
}

impl Report for Scrambled {
    const COLUMNS: &[&str] = &["scramble"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put_sequence(&self.scramble);
    }
}

impl Report for Solution {
    const COLUMNS: &[&str] = &["solution", "length"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put_sequence(&self.solution);
    }

    fn cells(&self, cells: &mut Cells<'_>) {
        cells.add(|out| out.put_sequence(&self.solution));
        cells.add(|out| out.put_number(self.length));
    }
}

impl Report for OrderRow {
    const COLUMNS: &[&str] = &["shortest"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        self.shortest.iter().for_each(|shortest| out.put_sequence(shortest));
    }
}

impl Report for GroupSize {
    const COLUMNS: &[&str] = &["group"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put(
            self.contains.map_or(&self.elements, |contains| if contains { "YES" } else { "NO" }),
        );
    }
}

impl Report for PocketVerdict {
    const COLUMNS: &[&str] = &["verdict"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        out.put("Case #");
        out.put_number(self.case);
        out.put(": ");
        verdict(
            out,
            self.solvable,
            self.faults.as_deref().unwrap_or_default(),
            self.solution.as_ref(),
        );
    }
}

/// Writes the line for a case of a pocket file. An error that is about no case gets none.
#[inline]
pub fn pocket_line(out: &mut Vec<u8>, outcome: &Result<PocketVerdict, PocketError>) {
    match outcome.as_ref().map_err(PocketError::case) {
        Ok(verdict) => verdict.write(out, Colour::Off),
        Err(Some(case)) => out.put_fmt(format_args!("Case #{case}: error")),
        Err(None) => return,
    }
    out.push(b'\n');
}

impl Report for Checked {
    const COLUMNS: &[&str] = &["verdict"];

    #[inline]
    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        verdict(out, self.verdict.is_solvable(), self.verdict.faults(), self.solution.as_ref());
        match self.repairs.as_deref().unwrap_or_default() {
            [] => {}
            [only] => out.put_fmt(format_args!("; repair: {only}")),
            // "Flip any one edge" has said it.
            _ if self.verdict.state().has_each_piece_once() => {}
            several => alternatives(out, several),
        }
    }
}

/// `YES`, `YES: R U2 F'` or `NO: …`.
#[inline]
fn verdict(out: &mut Vec<u8>, is_solvable: bool, faults: &[Fault], solution: Option<&Sequence>) {
    match is_solvable {
        true => out.put("YES"),
        false => out.put("NO"),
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

fn alternatives(out: &mut Vec<u8>, repairs: &[Repair]) {
    out.put_fmt(format_args!("; {} repairs, which are alternatives: ", repairs.len()));
    let shown: Vec<_> = repairs.iter().take(MOST_REPAIRS).map(Repair::message).collect();
    out.put(&shown.join(", or "));
    out.put(if repairs.len() > MOST_REPAIRS { ", or others" } else { "" });
}

impl Report for Verified {
    const COLUMNS: &[&str] = &["verdict"];

    fn write(&self, out: &mut Vec<u8>, _: Colour) {
        if self.alternatives.is_empty() || self.outcome.correct {
            return outcome(out, &self.outcome, Front::Command);
        }
        let wrong = (1..).zip(&self.alternatives).filter(|(_, it)| !it.correct);
        for (index, (number, it)) in wrong.enumerate() {
            out.put(if index == 0 { "" } else { "; " });
            outcome(out, it, Front::Command);
            out.put_fmt(format_args!(" (alternative {number})"));
        }
    }
}

/// Writes `YES`, or `NO` with the reason, the option that would make it right, and the corrected text.
pub fn outcome(out: &mut Vec<u8>, outcome: &Outcome, front: Front) {
    out.put_escaped(&outcome.to_string());
    if let Some(setting) = outcome.reason.and_then(Setting::for_reason) {
        out.put_fmt(format_args!(" ({})", front.setting(&setting)));
    }
    if let Some(corrected) = &outcome.corrected {
        out.put("; corrected: ");
        out.put_escaped(corrected);
    }
}
