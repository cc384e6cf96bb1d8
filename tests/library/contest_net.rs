//! Writes the nets of HDU 5292, for the tests and for the benchmarks.

/// For each row of the contest's net, the stickers in it, by their place in URFDLB order.
const ROWS: [&[usize]; 8] = [
    &[0, 1],
    &[2, 3],
    &[16, 17, 8, 9, 4, 5],
    &[18, 19, 10, 11, 6, 7],
    &[12, 13],
    &[14, 15],
    &[23, 22],
    &[21, 20],
];

/// The net of a pocket cube that is given as face letters in URFDLB order.
pub(crate) fn net(stickers: &[char]) -> String {
    let colour = |&place: &usize| {
        ["w", "r", "g", "y", "o", "b"]["URFDLB".find(stickers[place]).expect("it is a face")]
    };
    ROWS.map(|row| {
        let indent = if row.len() == 2 { "    " } else { "" };
        format!("{indent}{}\n", row.iter().map(colour).collect::<Vec<_>>().join(" "))
    })
    .concat()
}
