//! Reads the stickers of one state.

use std::str::FromStr;

use nom::bytes::complete::take_while;

use super::{Colours, Layout, State, StateError, StateErrorKind as Kind};
use crate::text::{self, Span};
use crate::{Cube, limits};

/// What pads a net, draws its borders or separates stickers.
pub(super) const fn is_padding(character: char) -> bool {
    text::is_blank(character)
        || matches!(character, '.' | '-' | '*' | '_' | '+' | '|' | ',' | ';' | '/' | '"')
        || matches!(character, '(' | ')' | '[' | ']' | '·' | '…' | '–' | '—' | '，' | '─'..='╿')
}

/// The stickers on a line, up to any comment.
pub(super) fn stickers(line: &[u8]) -> impl Iterator<Item = (Span, char)> {
    let visible =
        text::characters(line).take_while(|(at, _)| !text::starts_comment(&line[at.start..]));
    visible.filter(|&(_, character)| !is_padding(character))
}

/// Stickers as 7-bit keys: ASCII as it is, and other symbols in the places of the control codes.
#[derive(Default)]
struct Keys {
    keys: Colours,
    foreign: Vec<char>,
}

impl Keys {
    fn read_line(&mut self, text: &[u8], line: Span) -> Result<(), StateError> {
        let mut input = &text[line.clone()];
        while !input.is_empty() && !text::starts_comment(input) {
            let (rest, word) = word(input).unwrap_or((input, &[]));
            self.keys.extend_from_slice(word);
            let Some((Span { end, .. }, next)) = text::characters(rest).next() else { break };
            if text::starts_comment(rest) {
                break;
            }
            if !is_padding(next) {
                let start = line.end - rest.len();
                let key =
                    self.key(next).map_err(|kind| StateError { kind, span: start..start + end })?;
                self.keys.push(key);
            }
            input = &rest[end..];
        }
        Ok(())
    }

    fn key(&mut self, symbol: char) -> Result<u8, Kind> {
        match symbol {
            '\0' | char::REPLACEMENT_CHARACTER => Err(Kind::NotUtf8),
            '\'' | '’' | '′' | '\u{2028}' | '\u{2029}' => Err(Kind::NotASticker(symbol)),
            _ if symbol.is_control() => Err(Kind::NotASticker(symbol)),
            _ if symbol.is_ascii() => Ok(symbol as u8),
            _ => match self.foreign.iter().position(|&known| known == symbol) {
                Some(key) => Ok(key as u8),
                None if self.foreign.len() == usize::from(b' ') => Err(Kind::ExtraSymbol(symbol)),
                None => {
                    self.foreign.push(symbol);
                    Ok(self.foreign.len() as u8 - 1)
                }
            },
        }
    }

    /// Replaces the keys by colours from 0 to 5, and returns their symbols.
    /// With more than six, returns the index of a sticker that has the rarest.
    fn number_colours(&mut self) -> Result<[char; 6], usize> {
        const CAPITALS: u128 = ((1 << 26) - 1) << b'A';
        const TO_SMALL: u8 = b'a' - b'A';
        let mut is_used = [0u8; 128];
        self.keys.iter().for_each(|&key| is_used[usize::from(key & 127)] = 1);
        // The product gathers the low bit of each of eight bytes in the top byte.
        let bits = |bytes: &[u8; 8]| {
            (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let used = u128::from_le_bytes(std::array::from_fn(|i| bits(&is_used.as_chunks().0[i])));

        // `b` and `B` are one colour, unless it takes both to make six.
        let twins = if used.count_ones() == 6 { 0 } else { used & CAPITALS & used >> TO_SMALL };
        let mut distinct = used & !twins;
        if distinct.count_ones() > 6 {
            return Err(self.rarest());
        }
        let (mut symbols, mut colour_of) = (['?'; 6], [0; 128]);
        for (colour, symbol) in (0..distinct.count_ones() as u8).zip(&mut symbols) {
            let key = distinct.trailing_zeros() as u8;
            distinct &= distinct - 1;
            *symbol = self.foreign.get(usize::from(key)).copied().unwrap_or(char::from(key));
            colour_of[usize::from(key)] = colour;
            if twins >> key.to_ascii_uppercase() & 1 == 1 {
                colour_of[usize::from(key.to_ascii_uppercase())] = colour;
            }
        }
        self.keys.iter_mut().for_each(|key| *key = colour_of[usize::from(*key & 127)]);
        Ok(symbols)
    }

    fn rarest(&self) -> usize {
        let slot = |index: usize| usize::from(self.keys[index].to_ascii_lowercase());
        let mut counts = [0usize; 128];
        (0..self.keys.len()).for_each(|index| counts[slot(index)] += 1);
        (0..self.keys.len()).min_by_key(|&index| counts[slot(index)]).unwrap_or(0)
    }
}

/// Letters and digits, each of which is a sticker.
#[inline]
fn word(input: &[u8]) -> nom::IResult<&[u8], &[u8], ()> {
    // Most lines are one word, and a test without an early exit takes many bytes at once.
    if input.len() <= 256 && input.iter().fold(true, |all, byte| all & byte.is_ascii_alphanumeric())
    {
        return Ok((&[], input));
    }
    take_while(|byte: u8| byte.is_ascii_alphanumeric())(input)
}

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

/// A line with stickers.
struct Row {
    stickers: usize,
    line: Span,
}

/// Whether the rows are an unfolded cross. Rows that are only roughly one are an error.
fn is_net(rows: &[Row]) -> Result<bool, StateError> {
    let Some(first) = rows.first().filter(|_| rows.len() > 2) else { return Ok(false) };
    let mut wide: Vec<_> = rows.iter().map(|row| row.stickers).collect();
    wide.retain(|&stickers| stickers > 2 * first.stickers.max(2));
    wide.sort_unstable();
    let Some(median) = wide.get(wide.len() / 2) else { return Ok(false) };
    let size = (median + 2) / 4;
    if rows.len() != 3 * size {
        let kind = Kind::NetHeight { size, found: rows.len() };
        return Err(StateError { kind, span: first.line.clone() });
    }
    for (index, row) in rows.iter().enumerate() {
        let expected = if index / size == 1 { 4 * size } else { size };
        if row.stickers != expected {
            let kind = Kind::NetRow { expected, found: row.stickers };
            return Err(StateError { kind, span: row.line.clone() });
        }
    }
    Ok(true)
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::parse(text)
    }
}
