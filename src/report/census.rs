//! The table of all orders.

use cubeorder::{OrderCount, Sequence};

use super::{Colour, Put, json};

const BAR_WIDTH: usize = 20;

/// `shortest` has a sequence for each count, or none at all.
pub(crate) fn table(
    out: &mut Vec<u8>,
    counts: &[OrderCount],
    shortest: &[Sequence],
    colour: Colour,
) {
    let total: u128 = counts.iter().map(|count| count.elements).sum();
    let most = counts.iter().map(|count| count.elements).max().unwrap_or(1);
    let mut row = |style: anstyle::Style, [order, states, share, bar, moves]: [&str; 5]| {
        let row = format!("{order:>5}  {states:>20}  {share:>9}  {bar:BAR_WIDTH$}  {moves}");
        out.put_fmt(format_args!("{style}{}{style:#}\n", row.trim_end()));
    };
    row(
        colour.bold(),
        ["order", "states", "share", "", if shortest.is_empty() { "" } else { "shortest" }],
    );
    for (index, count) in counts.iter().enumerate() {
        let share = match 100.0 * count.elements as f64 / total as f64 {
            share @ ..0.001 => format!("{share:.1e}%"),
            share => format!("{share:.3}%"),
        };
        let moves = shortest.get(index).map(Sequence::to_string).unwrap_or_default();
        let [order, states] =
            [count.order.into(), count.elements].map(|number: u128| number.to_string());
        row(anstyle::Style::new(), [&order, &states, &share, &bar(count.elements, most), &moves]);
    }
    row(colour.bold(), ["total", &total.to_string(), "100%", "", ""]);
}

pub(crate) fn json(out: &mut Vec<u8>, counts: &[OrderCount], shortest: &[Sequence]) {
    for (index, count) in counts.iter().enumerate() {
        json::line(out, |object| {
            object.key("order").number(count.order);
            object.key("elements").plain(|out| out.put_number(count.elements));
            if let Some(sequence) = shortest.get(index) {
                object.key("shortest").plain(|out| sequence.write_to(out));
            }
        });
    }
}

/// In eighths of a column.
fn bar(value: u128, most: u128) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((value * 8 * BAR_WIDTH as u128 + most / 2) / most) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
