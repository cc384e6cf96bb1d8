//! Respells typographic text in ASCII, so that the grammar knows one spelling of each sign.

use crate::text::{self, Span};

/// Stands for a character that has no meaning in a sequence.
const FOREIGN: u8 = 0x7f;

/// From a full-width form down to its ASCII character.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

fn look_alike(character: char) -> u8 {
    match character {
        '’' | '‘' | '‛' | '′' | '‵' | 'ʼ' | 'ʻ' | 'ʹ' | '´' | 'ˊ' | '᾽' | '׳' | 'ꞌ' => {
            b'\''
        }
        '×' | '✕' | '✖' | '⨯' | '∗' | '·' | '⋅' | '∙' => b'*',
        '−' | '‐' | '‑' | '‒' | '–' => b'-',
        '【' => b'[',
        '】' => b']',
        '⟨' | '〈' => b'<',
        '⟩' | '〉' => b'>',
        '、' => b',',
        '∶' => b':',
        '。' => b'.',
        '！'..='～' => (character as u32 - FULL_WIDTH_OFFSET) as u8,
        _ if text::is_space(character) => b' ',
        _ => FOREIGN,
    }
}

pub(super) fn is_prime(character: char) -> bool {
    matches!(character, '\'' | '`' | 'i') || look_alike(character) == b'\''
}

fn superscript(character: char) -> Option<u8> {
    match character {
        '¹' => Some(b'1'),
        '²' => Some(b'2'),
        '³' => Some(b'3'),
        '⁰' | '⁴'..='⁹' => Some(b'0' + (character as u32 - '⁰' as u32) as u8),
        '⁻' => Some(b'-'),
        _ => None,
    }
}

/// Calls `emit` with each byte of the ASCII spelling, and the span of `text` that it stands for.
#[inline]
fn spell(text: &[u8], mut emit: impl FnMut(u8, &Span)) {
    let mut characters = text::characters(text);
    while let Some((mut span, character)) = characters.next() {
        if character.is_ascii() {
            emit(character as u8, &span);
        } else if let Some(first) = superscript(character) {
            // The braces keep a plain digit that follows out of the exponent.
            [b'^', b'{', first].into_iter().for_each(|byte| emit(byte, &span));
            while let Some(byte) = characters.clone().next().and_then(|(_, next)| superscript(next))
            {
                span = characters.next().map_or(span, |(span, _)| span);
                emit(byte, &span);
            }
            emit(b'}', &span);
        } else if !text::is_invisible(character) {
            emit(look_alike(character), &span);
        }
    }
}

pub(super) fn respell(text: &[u8], ascii: &mut Vec<u8>) {
    ascii.clear();
    spell(text, |byte, _| ascii.push(byte));
}

/// Turns spans of the ASCII spelling into spans of `text`. An empty one stays with the byte before.
pub(super) fn restore<'a>(text: &[u8], spans: impl IntoIterator<Item = &'a mut Span>) {
    // Each end of a span: the byte that it belongs to, and whether it stands after that byte.
    let mut ends = Vec::new();
    for Span { start, end } in spans {
        let first = if start == end && *start > 0 { (*start - 1, true) } else { (*start, false) };
        let last = if *end > 0 { (*end - 1, true) } else { (0, false) };
        ends.extend([(first, start), (last, end)]);
    }
    if ends.is_empty() {
        return;
    }
    ends.sort_by_key(|&(byte, _)| byte);
    let (mut ends, mut at) = (ends.into_iter().peekable(), 0);
    spell(text, |_, origin| {
        while let Some(((_, is_after), end)) = ends.next_if(|&((byte, _), _)| byte == at) {
            *end = if is_after { origin.end } else { origin.start };
        }
        at += 1;
    });
    ends.for_each(|(_, end)| *end = text.len());
}
