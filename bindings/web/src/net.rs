//! What the page needs to draw a cube.

use cubeorder::Sticker;
use serde_json::{Value, json};

use crate::painting::Painting;

/// Drawing a larger cube would stall the typing.
const LARGEST: usize = 13;

/// The stickers that are drawn: all, or none.
pub fn stickers(painting: &Painting) -> impl Iterator<Item = Sticker> {
    painting.cube.stickers().filter(|sticker| sticker.cube().size() <= LARGEST)
}

pub fn of(painting: &Painting) -> Value {
    json!({
        "size": painting.cube.size(),
        "places": Vec::from_iter(stickers(painting).map(Sticker::net_position)),
        "palette": painting.palette.0,
        "colours": colours(painting),
    })
}

pub fn colours(painting: &Painting) -> &[Option<usize>] {
    &painting.colours[..stickers(painting).count()]
}

pub fn indices(stickers: &[Sticker]) -> Vec<usize> {
    stickers.iter().map(|sticker| sticker.index()).collect()
}
