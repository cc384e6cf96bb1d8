//! Tells from the lengths of the lines where a case was meant to end.

use std::sync::Arc;

use super::STICKERS;
use crate::text::{self, Span};

/// The stickers in each row of a net.
const NET: [usize; 8] = [2, 2, 6, 6, 2, 2, 2, 2];

/// A line whose stickers are not all in a case yet.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub number: u64,
    pub text: Arc<[u8]>,
    /// Where the stickers that are left begin, and how many they are.
    pub next: usize,
    pub stickers: usize,
    /// Whether a blank line stands before it.
    after_gap: bool,
}

/// The characters that stand for stickers, rightly or not.
fn symbols(text: &[u8]) -> impl Iterator<Item = (Span, char)> {
    let visible = text::characters(text).filter(|&(_, symbol)| !text::is_blank(symbol));
    visible.take_while(|(span, _)| !text::starts_comment(&text[span.start..]))
}

impl Row {
    pub(super) fn new(number: u64, line: &[u8], after_gap: bool) -> Self {
        Self { number, text: line.into(), next: 0, stickers: symbols(line).count(), after_gap }
    }

    /// Passes over the count at the start of the line.
    pub(super) fn skip(&mut self, bytes: usize) {
        (self.next, self.stickers) = (bytes, symbols(&self.text[bytes..]).count());
    }

    pub(super) fn take_sticker(&mut self) -> (Span, char) {
        let (span, symbol) = symbols(&self.text[self.next..]).next().expect("it was counted");
        let span = self.next + span.start..self.next + span.end;
        (self.next, self.stickers) = (span.end, self.stickers - 1);
        (span, symbol)
    }

    fn is_narrow(&self) -> bool {
        self.stickers <= 3
    }

    fn is_wide(&self) -> bool {
        (4..=7).contains(&self.stickers)
    }
}

/// How a case is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    Net,
    /// A line of its own.
    Line,
    #[default]
    Free,
}

pub(super) struct Extent {
    pub stickers: usize,
    pub shape: Shape,
}

/// What the rows so far say about one shape.
enum Fit {
    /// So many rows have it.
    Rows(usize),
    Undecided,
    No,
}

/// The case at the start of `rows`, once that is clear.
pub(super) fn next_case(rows: &[Row], last: Option<Shape>, at_end: bool) -> Option<Extent> {
    let total = |rows: &[Row]| rows.iter().map(|row| row.stickers).sum::<usize>();
    let (shape, fit) = match rows.first()? {
        first if first.next > 0 => (Shape::Free, Fit::No),
        first if first.stickers.abs_diff(STICKERS) <= 4 => (Shape::Line, fit_line(rows, last)),
        _ => (Shape::Net, fit_net(rows, last, at_end)),
    };
    match fit {
        Fit::Rows(count) => Some(Extent { stickers: total(&rows[..count]), shape }),
        Fit::Undecided if !at_end => None,
        _ if total(rows) < STICKERS && !at_end => None,
        _ => Some(Extent { stickers: total(rows).min(STICKERS), shape: Shape::Free }),
    }
}

/// A line of about 24 stickers is a case if its neighbour is one.
fn fit_line(rows: &[Row], last: Option<Shape>) -> Fit {
    match rows {
        [first, ..] if first.stickers == STICKERS || last == Some(Shape::Line) => Fit::Rows(1),
        [_] => Fit::Undecided,
        [_, second, ..] if second.stickers == STICKERS && last.is_none() => Fit::Rows(1),
        _ => Fit::No,
    }
}

/// A net is narrow rows, a band of wide ones, and up to four narrow ones.
fn fit_net(rows: &[Row], last: Option<Shape>, at_end: bool) -> Fit {
    let top = rows.iter().take_while(|row| row.is_narrow()).count();
    let band = rows[top..].iter().take_while(|row| row.is_wide()).count();
    let below = &rows[top + band..];
    let narrow = below.iter().take_while(|row| row.is_narrow()).count();
    if top > 3 || band > 3 || !below.is_empty() && (band == 0 || top + band < 3 || narrow == 0) {
        return Fit::No;
    }

    // Blank lines may part nets, or the faces within one. Below the band, one that is the first of
    // its kind hints that the net ended early: the last two narrow rows may be the next net's.
    let is_spaced = rows.get(top).is_some_and(|row| row.after_gap);
    let has_gap = !is_spaced && below.iter().take(4).any(|row| row.after_gap);
    let bottom = match below.get(narrow) {
        _ if narrow >= if has_gap { 6 } else { 4 } => 4,
        Some(next) if next.stickers >= 5 && next.is_wide() && narrow >= 2 => narrow - 2,
        Some(_) if narrow >= 4 => 4,
        Some(_) => return Fit::No,
        None if at_end && band > 0 => narrow.min(4),
        None => return Fit::Undecided,
    };

    // Free line breaks can look like a net by chance, so ask for more where no net came before.
    let odd_rows = rows[..top + band + bottom].iter().filter(|row| ![2, 6].contains(&row.stickers));
    let flaws = odd_rows.count() + top.abs_diff(2) + band.abs_diff(2) + (4 - bottom);
    let allowed = match last {
        Some(Shape::Net) => usize::MAX,
        None => 3,
        Some(_) => 0,
    };
    if flaws <= allowed { Fit::Rows(top + band + bottom) } else { Fit::No }
}

/// The row to point at when a case has `stickers`, which are not 24.
pub(super) fn culprit(rows: &[Row], stickers: usize, shape: Shape) -> &Row {
    let mut seen = 0;
    let is_culprit = |&(index, row): &(usize, &Row)| {
        seen += row.stickers;
        seen >= stickers || shape == Shape::Net && NET.get(index) != Some(&row.stickers)
    };
    rows.iter().enumerate().find(is_culprit).map_or(&rows[0], |(_, row)| row)
}
