//! The table of all orders.

use super::answers::Report;
use super::paint::Colour;
use super::put::Put;
use crate::answer::OrderRow;

const BAR_WIDTH: usize = 20;

/// Writes the rows of [`census`](crate::answer::census) as a table with bars.
pub fn census(out: &mut Vec<u8>, rows: &[OrderRow], colour: Colour) {
    let elements = |row: &OrderRow| row.elements.unwrap_or(0);
    let (total, most) = (rows.iter().map(elements).sum::<u128>(), rows.iter().map(elements).max());
    let mut row = |style: anstyle::Style, [order, states, share, bar, moves]: [&str; 5]| {
        let row = format!("{order:>5}  {states:>20}  {share:>9}  {bar:BAR_WIDTH$}  {moves}");
        out.put_fmt(format_args!("{style}{}{style:#}\n", row.trim_end()));
    };
    let shortest = if rows.iter().any(|row| row.shortest.is_some()) { "shortest" } else { "" };
    row(colour.bold(), ["order", "states", "share", "", shortest]);
    for next in rows {
        let share = match 100.0 * elements(next) as f64 / total as f64 {
            share @ ..0.001 => format!("{share:.1e}%"),
            share => format!("{share:.3}%"),
        };
        let (order, states) = (next.order.to_string(), elements(next).to_string());
        let bar = bar(elements(next), most.unwrap_or(0).max(1));
        row(anstyle::Style::new(), [&order, &states, &share, &bar, &next.to_text()]);
    }
    row(colour.bold(), ["total", &total.to_string(), "100%", "", ""]);
}

/// In eighths of a column.
fn bar(value: u128, most: u128) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((value * 8 * BAR_WIDTH as u128 + most / 2) / most) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
