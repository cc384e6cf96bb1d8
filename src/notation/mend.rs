//! Advice for mending text that did not parse. It works on the ASCII spelling.

use super::{ParseErrorKind as Kind, run};
use crate::text::Span;

/// The most bytes that advice quotes on either side of the fault.
const CONTEXT: usize = 30;

pub(super) fn help(kind: Kind, text: &[u8], span: Span) -> Option<String> {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let fault = quote(&text[span.start..span.end.min(span.start + CONTEXT)]);
    Some(match kind {
        Kind::Unexpected(_) if fault == "-" => "write a prime for the inverse, as in `R'`".into(),
        Kind::Unexpected(_) if fault == "\"" => "write `2` for a half turn, as in `R2`".into(),
        Kind::Unexpected(_) if fault == "w" => {
            "write `w` right after a capital, as in `Rw2`".into()
        }
        Kind::Unexpected(_) => "moves are `U D R L F B`, `Rw` or `r`, `M E S` and `x y z`".into(),
        Kind::NotContest => "standard notation has primes, amounts and the other moves".into(),
        Kind::Unclosed => format!("add a `{}`", if fault == "(" { ')' } else { ']' }),
        Kind::Unopened => "remove it, or open it earlier".into(),
        Kind::Mismatched => format!("write `{}`", if fault == ")" { ']' } else { ')' }),
        Kind::StrayNumber
            if before.trim_ascii_end().ends_with(b"(") && after.contains(&b')')
                || before.trim_ascii().is_empty() && matches!(after, [b'.' | b')' | b':', ..]) =>
        {
            "remove a number that only labels or counts the moves, or put it in a `//` comment"
                .into()
        }
        Kind::StrayNumber if before.trim_ascii_end().ends_with(b"x") => {
            format!("write `(…){fault}` to repeat")
        }
        Kind::StrayNumber => {
            let spaced = before.len() > before.trim_ascii_end().len();
            let item = last_item(before.trim_ascii_end());
            let amount = format!("{fault}{}", if after.starts_with(b"'") { "'" } else { "" });
            match spaced && item.ends_with(|end: char| end.is_alphabetic() || ")]".contains(end)) {
                true => format!("write `{item}{amount}` for an amount, or `{fault}(…)` to repeat"),
                false => format!("write `R{fault}` for an amount, or `{fault}(…)` to repeat"),
            }
        }
        Kind::StrayPrime => "write `R'` for the inverse, or `R2` for a half turn".into(),
        Kind::MissingCount => format!("write it as in `(R U){fault}3`"),
        Kind::BadLayers => "write it as in `2R` or `2-3Rw`".into(),
        Kind::AmountOrRepeat => {
            let near = span.start.saturating_sub(CONTEXT)..text.len().min(span.end + CONTEXT);
            let [amounts, repeats] = both_spellings(&text[near]);
            format!("write `{amounts}` for an amount, or `{repeats}` for a repeat")
        }
        Kind::AmountOrLayers => {
            let (item, letter) = (last_item(before), fault.find(|next: char| !next.is_numeric()));
            let (amount, rest) = fault.split_at(letter.unwrap_or(0));
            match rest.starts_with('-') {
                true => format!("write `{item} {fault}`"),
                false => format!("write `{item}{amount} {rest}` or `{item} {fault}`"),
            }
        }
        Kind::RepeatOrRotation if !matches!(before.last(), Some(b')' | b']' | b' ' | b'\t')) => {
            format!(
                "give the group one amount for a repeat, or put a space before `{fault}` for a rotation"
            )
        }
        Kind::RepeatOrRotation => {
            let (group, count) = (last_item(before.trim_ascii_end()), &fault[1..]);
            let rotation = match count {
                "2" | "2'" => format!("{group} x{count}"),
                "3" => format!("{group} x'"),
                _ => format!("{group}1 x{count}"),
            };
            format!("write `{group}{count}` for a repeat, or `{rotation}` for a rotation")
        }
        Kind::RepeatOfWhat => "put what is repeated in brackets, as in `(R U)6`".into(),
        Kind::Alternatives => "keep one of them".into(),
        Kind::RotationOrWide => {
            let inside = fault.trim_matches(['[', ']', ' ']);
            let wide = inside.bytes().find_map(run::letter)?.unpack();
            let axis = ['x', 'y', 'z'][wide.face.axis() as usize];
            let amount = match (inside.contains('2'), inside.contains('\'') == wide.face.is_head())
            {
                (true, _) => "2",
                (false, true) => "'",
                (false, false) => "",
            };
            format!("write `{axis}{amount}` for the rotation, or `{inside}` for the wide turn")
        }
        Kind::TiltedRotation => "put a space between the moves, or rotate with `x y z`".into(),
        Kind::Name => "remove the name, or put it in a `//` comment after the moves; \
                       for a conjugate, write `[A: B]`"
            .into(),
        Kind::Slash => "put two algorithms on two lines; a comment starts with `//`".into(),
        Kind::Commas => "nest commutators as in `[A, [B, C]]`, or remove the commas".into(),
        Kind::EmptySide => format!("remove the `{fault}`, or give it moves on both sides"),
        _ => return None,
    })
}

/// The words before the first colon, if the unknown byte at `at` is a part of them.
pub(super) fn name_around(text: &[u8], at: usize) -> Option<Span> {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let colon = at + text[at..].iter().take(CONTEXT).position(|&byte| byte == b':')?;
    let is_bare = !text[start..colon].iter().any(|byte| b"[:'\n".contains(byte));
    (is_bare && at - start < CONTEXT && text[at].is_ascii_graphic()).then_some(start..colon)
}

/// Text that is safe to print on one line.
fn quote(text: &[u8]) -> String {
    text.iter().map(|&byte| if byte.is_ascii_graphic() { char::from(byte) } else { ' ' }).collect()
}

/// The move or the group that `text` ends with.
fn last_item(text: &[u8]) -> String {
    let near = &text[text.len().saturating_sub(CONTEXT)..];
    let start = match near.last() {
        Some(b')' | b']') => {
            let mut depth = 0;
            near.iter().rposition(|byte| {
                depth += i32::from(b")]".contains(byte)) - i32::from(b"([".contains(byte));
                depth == 0
            })
        }
        _ => near.iter().rposition(|&byte| run::letter(byte).is_some()),
    };
    match start {
        Some(start) => quote(&near[start..]),
        None => format!("…{}", quote(&near[near.len().saturating_sub(1)..])),
    }
}

/// `text` with a space after, and with a space before, all digits that lie between an item and `(`.
fn both_spellings(text: &[u8]) -> [String; 2] {
    let mut spellings = [String::new(), String::new()];
    for piece in quote(text).trim().split_inclusive('(') {
        let head = piece.strip_suffix('(').unwrap_or(piece);
        let item = head.trim_end_matches(|last: char| last.is_ascii_digit());
        let digits = &head[item.len()..];
        let touches =
            item.ends_with(|last: char| last.is_ascii_alphabetic() || ")'".contains(last));
        if touches && !digits.is_empty() && head.len() < piece.len() {
            spellings[0] += &format!("{item}{digits} (");
            spellings[1] += &format!("{item} {digits}(");
        } else {
            spellings.iter_mut().for_each(|spelling| *spelling += piece);
        }
    }
    spellings
}
