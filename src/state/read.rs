//! Reads the stickers of one state.

use std::str::FromStr;

use super::net::{Row, is_net};
use super::symbols::{Keys, stickers};
use super::{Layout, State, StateError, StateErrorKind as Kind};
use crate::text::{self, Span};
use crate::{Cube, limits};

impl State {
    /// Reads `text`, which should be UTF-8.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        read(text.as_ref())
    }
}

fn read(text: &[u8]) -> Result<State, StateError> {
    const MOST_ROWS: usize = 4 * limits::CUBE_SIZE as usize;
    if text.len() > limits::TEXT_BYTES {
        return Err(StateError { kind: Kind::TooLong, span: 0..0 });
    }
    let (mut keys, mut rows) = (Keys::default(), smallvec::SmallVec::<[Row; 2]>::new());
    for line in text::lines(text) {
        let before = keys.keys.len();
        keys.read_line(text, line.clone())?;
        if keys.keys.len() > before && rows.len() < MOST_ROWS {
            rows.push(Row { stickers: keys.keys.len() - before, line });
        }
    }
    let layout = is_net(&rows)?.then_some(Layout::Net);
    let count = keys.keys.len();
    let cube = Cube::new((count / 6).isqrt()).ok().filter(|cube| cube.sticker_count() == count);
    let Some(cube) = cube else {
        let span = rows.first().map_or(0..0, |row| row.line.clone());
        return Err(StateError { kind: Kind::StickerCount(count), span });
    };
    match keys.number_colours() {
        Ok(symbols) => Ok(State { cube, colours: keys.keys, symbols, layout }),
        Err(index) => {
            let mut all = text::lines(text).flat_map(|line| {
                let shift = move |at: Span| line.start + at.start..line.start + at.end;
                stickers(&text[line.start..line.end]).map(move |(at, symbol)| (shift(at), symbol))
            });
            let (span, symbol) = all.nth(index).unwrap_or((0..0, '?'));
            Err(StateError { kind: Kind::ExtraSymbol(symbol), span })
        }
    }
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::parse(text)
    }
}
