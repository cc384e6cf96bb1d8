//! Tells stickers from padding, and numbers their symbols as colours.

use nom::bytes::complete::take_while;

use super::{Colours, NO_SYMBOL, StateError, StateErrorKind as Kind};
use crate::text::{self, Span};

/// What pads a net, draws its borders or separates stickers.
pub(super) const fn is_padding(character: char) -> bool {
    text::is_blank(character)
        || is_prime(character)
        || matches!(character, '{' | '}' | '“' | '”')
        || matches!(character, '.' | '-' | '*' | '_' | '+' | '|' | ',' | ';' | '/' | '"')
        || matches!(character, '(' | ')' | '[' | ']' | '·' | '…' | '–' | '—' | '，' | '─'..='╿')
}

/// A single quote, or else the prime of a move.
const fn is_prime(character: char) -> bool {
    matches!(character, '\'' | '‘' | '’' | '′')
}

/// The stickers on a line, up to any comment.
pub(super) fn stickers(line: &[u8]) -> impl Iterator<Item = (Span, char)> {
    let visible =
        text::characters(line).take_while(|(at, _)| !text::starts_comment(&line[at.start..]));
    visible.filter(|&(_, character)| !is_padding(character))
}

/// Stickers as 7-bit keys: ASCII as it is, and other symbols in the places of the control codes.
#[derive(Default)]
pub(super) struct Keys {
    pub keys: Colours,
    foreign: Vec<char>,
    /// Whether a single quote came before the first sticker, so that later ones are no primes.
    is_quoted: bool,
}

impl Keys {
    pub(super) fn read_line(&mut self, text: &[u8], line: Span) -> Result<(), StateError> {
        let mut input = &text[line.clone()];
        while !input.is_empty() && !text::starts_comment(input) {
            let (rest, word) = word(input).unwrap_or((input, &[]));
            self.keys.extend_from_slice(word);
            let Some((Span { end, .. }, next)) = text::characters(rest).next() else { break };
            if text::starts_comment(rest) {
                break;
            }
            self.is_quoted |= is_prime(next) && self.keys.is_empty();
            if !is_padding(next) || is_prime(next) && !self.is_quoted {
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
            _ if symbol.is_control() || is_prime(symbol) => Err(Kind::NotASticker(symbol)),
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
    pub(super) fn number_colours(&mut self) -> Result<[char; 6], usize> {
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
        let (mut symbols, mut colour_of) = ([NO_SYMBOL; 6], [0; 128]);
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
