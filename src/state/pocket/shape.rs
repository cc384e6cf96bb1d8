//! Tells from the lengths of the lines where a case was meant to end.

use std::sync::Arc;

use super::{STICKERS, evidence};
use crate::text::{self, Span};

/// The stickers in each row of a net.
const NET: [usize; 8] = [2, 2, 6, 6, 2, 2, 2, 2];

/// The same for the cross that `check` reads.
const CROSS: [usize; 6] = [2, 2, 8, 8, 2, 2];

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

    /// The stickers that are left.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        symbols(&self.text[self.next..]).map(|(_, symbol)| symbol)
    }

    pub(super) fn take_sticker(&mut self) -> (Span, char) {
        let (span, symbol) = symbols(&self.text[self.next..]).next().expect("it was counted");
        let span = self.next + span.start..self.next + span.end;
        (self.next, self.stickers) = (span.end, self.stickers - 1);
        (span, symbol)
    }

    /// Whether it has about the stickers of a case.
    fn is_line(&self) -> bool {
        self.stickers.abs_diff(STICKERS) <= 4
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

fn lengths(rows: &[Row]) -> impl Iterator<Item = usize> {
    rows.iter().map(|row| row.stickers)
}

fn total(rows: &[Row]) -> usize {
    lengths(rows).sum()
}

fn starts_with(rows: &[Row], pattern: &[usize]) -> bool {
    lengths(rows).take(pattern.len()).eq(pattern.iter().copied())
}

pub(super) fn is_cross(rows: &[Row]) -> bool {
    starts_with(rows, &CROSS)
}

/// The case at the start of `rows`, once that is clear.
pub(super) fn next_case(rows: &[Row], last: Option<Shape>, at_end: bool) -> Option<Extent> {
    let (shape, fit) = match rows.first()? {
        first if first.next > 0 => (Shape::Free, Fit::No),
        first if first.is_line() => (Shape::Line, fit_line(rows, last, at_end)),
        _ => match fit_rewrapped_net(rows) {
            Fit::Undecided if !at_end => return None,
            // A third wide row is three narrow ones joined, or one written twice.
            Fit::Rows(_)
                if starts_with(rows, &[2, 2, 6, 6, 6]) && !evidence::starts_with_cube(rows) =>
            {
                (Shape::Net, fit_net(rows, last, at_end))
            }
            fit @ Fit::Rows(7..=9) => (Shape::Net, fit),
            fit @ Fit::Rows(_) => (Shape::Free, fit),
            _ => (Shape::Net, fit_net(rows, last, at_end)),
        },
    };
    let free = || Extent { stickers: total(rows).min(STICKERS), shape: Shape::Free };
    let (count, shape) = match fit {
        Fit::Rows(count) => (count, shape),
        Fit::Undecided if !at_end => return None,
        _ if total(rows) < STICKERS && !at_end => return None,
        _ => match cut_short(rows, last) {
            Some(short) => short,
            None => return Some(free()),
        },
    };
    // One line is weak evidence of a wrong length, so the colours and the next line have a say.
    let stickers = total(&rows[..count]);
    let is_doubtful = shape == Shape::Line && stickers != STICKERS;
    match rows.get(count) {
        None if is_doubtful && !at_end => None,
        Some(_) if is_doubtful && total(rows) < STICKERS && !at_end => None,
        Some(_) if is_doubtful && evidence::is_wrapped(rows, count) => Some(free()),
        _ => Some(Extent { stickers, shape }),
    }
}

/// The rows of a case that ends early, where the next one plainly starts.
fn cut_short(rows: &[Row], last: Option<Shape>) -> Option<(usize, Shape)> {
    let mut counts =
        (1..rows.len()).take_while(|&count| total(&rows[..count]) < STICKERS && rows[0].next == 0);
    counts.find_map(|count| match (last, &rows[count..]) {
        (None | Some(Shape::Line), next) if next[0].stickers == STICKERS => {
            Some((count, Shape::Line))
        }
        (None | Some(Shape::Net), next)
            if next[0].after_gap
                && starts_with(next, &NET[..3])
                && !evidence::starts_with_cube(rows) =>
        {
            Some((count, Shape::Net))
        }
        _ => None,
    })
}

/// A line of about 24 stickers is a case, unless the text is only wrapped at that width.
fn fit_line(rows: &[Row], last: Option<Shape>, at_end: bool) -> Fit {
    /// So many lines show a width.
    const SAMPLE: usize = 4;
    let alike = &rows[..rows.iter().take_while(|row| row.is_line()).count()];
    match last {
        _ if rows[0].stickers == STICKERS => Fit::Rows(1),
        Some(Shape::Line) => Fit::Rows(1),
        Some(_) => Fit::No,
        None if lengths(alike).any(|length| length == STICKERS)
            && !total(alike).is_multiple_of(STICKERS) =>
        {
            Fit::Rows(1)
        }
        None if alike.len() < rows.len() || alike.len() >= SAMPLE => Fit::No,
        None if !at_end => Fit::Undecided,
        None if total(rows).is_multiple_of(STICKERS) => Fit::No,
        None => Fit::Rows(1),
    }
}

/// A whole net in which rows were only joined, or only broken.
fn fit_rewrapped_net(rows: &[Row]) -> Fit {
    // A bit for each number of stickers after which a row ends.
    let net_ends = NET.iter().rfold(0u32, |later, length| (later | 1) << length);
    let (mut stickers, mut ends) = (0, 0u32);
    for (index, row) in rows.iter().enumerate() {
        stickers += row.stickers;
        if stickers > STICKERS || index > 0 && row.after_gap {
            return Fit::No;
        }
        ends |= 1 << stickers;
        let expected = net_ends & ((2 << stickers) - 1);
        match ends & expected {
            common if common != ends && common != expected => return Fit::No,
            _ if stickers < STICKERS => {}
            _ => return if ends == expected { Fit::No } else { Fit::Rows(index + 1) },
        }
    }
    Fit::Undecided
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
    let count = top + band + bottom;
    let odd_rows = lengths(&rows[..count]).filter(|length| ![2, 6].contains(length)).count();
    let lost_rows = top.abs_diff(2) + band.abs_diff(2) + (4 - bottom);
    let is_net = matches!(
        (last, odd_rows, lost_rows),
        (Some(Shape::Net), ..) | (_, 0, 0) | (None, ..=2, 0) | (None, 0, ..=3)
    );
    if is_net { Fit::Rows(count) } else { Fit::No }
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
