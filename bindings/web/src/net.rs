//! What the page needs to draw a net.

use cubeorder::report::{Paint, paints};
use cubeorder::{Cube, State, Sticker};
use serde_json::{Value, json};

use crate::painting::Painting;

/// Drawing a larger cube would stall the typing.
const LARGEST: usize = 13;

/// `show` gives the colour and the symbol of a sticker.
pub fn of(cube: Cube, show: impl Fn(Sticker) -> (Option<Paint>, String)) -> Value {
    let sticker = |sticker: Sticker| {
        let ((row, column), (paint, symbol)) = (sticker.net_position(), show(sticker));
        json!({
            "name": sticker.name(),
            "row": row,
            "column": column,
            "offset": Painting::offset(sticker),
            "symbol": symbol,
            "colour": paint.map(|paint| paint.name),
            "hex": paint.map(|paint| paint.hex),
        })
    };
    let stickers = cube.stickers().filter(|_| cube.size() <= LARGEST).map(sticker);
    json!({ "size": cube.size(), "stickers": Value::from_iter(stickers) })
}

/// The state in its own symbols, coloured as they are on `start`.
pub fn of_state(state: &State, start: &State) -> Value {
    let mut colours = Vec::new();
    for colour in start.stickers().map(|(_, symbol)| symbol).zip(paints(start)) {
        if !colours.contains(&colour) {
colours.push(colour);
}
    }
    of(state.cube(), |sticker| {
        let symbol = state.symbol(sticker);
        let colour = colours.iter().find(|colour| colour.0 == symbol);
        (colour.map(|colour| colour.1), symbol.chars().take(1).collect())
    })
}

pub fn indices(stickers: &[Sticker]) -> Vec<usize> {
    stickers.iter().map(|sticker| sticker.index()).collect()
}
