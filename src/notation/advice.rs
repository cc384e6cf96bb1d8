//! How to fix text that did not parse. It works on the ASCII spelling.

use super::error::{Fix, ParseErrorKind as Kind};
use super::grammar::run::named_move;
use super::grammar::token::filled;
use super::moves::{Amount, Move, Style};
use crate::face::Face;
use crate::text::{Span, line_start};

/// The most bytes that advice quotes on either side of the fault.
const CONTEXT: usize = 30;

/// The help and the fixes for a fault at `span`. Where there are fixes, the help spells them out.
pub(super) fn advise(kind: Kind, text: &[u8], span: Span) -> (Option<String>, Vec<Fix>) {
    let fixes = if span.len() <= CONTEXT { fixes(kind, text, &span) } else { Vec::new() };
    let offer = |fix: &Fix| {
        let is_suffix = matches!(
            kind,
            Kind::AmountOrRepeat
                | Kind::AmountOrLayers
                | Kind::RepeatOrRotation
                | Kind::StrayNumber
        );
        let item = if is_suffix { last_item(&text[..fix.span.start]) } else { String::new() };
        match &fix.replacement[..] {
            "" => format!("remove `{}`", quote(&text[fix.span.clone()]).trim()),
            " " => "write a space".into(),
            new => format!("write `{item}{new}`"),
        }
    };
    let offers = match &fixes[..] {
        [only] if !matches!(kind, Kind::RepeatOrRotation | Kind::TwoCells) => vec![offer(only)],
        _ => fixes.iter().map(|fix| format!("{} for {}", offer(fix), fix.meaning)).collect(),
    };
    let ways: Vec<_> = offers.into_iter().chain(hint(kind, text, &span)).collect();
    ((!ways.is_empty()).then(|| ways.join(", or ").replace(", or write `", ", or `")), fixes)
}

/// The help and the fix for brackets that the `closings` would close after the last move.
pub(super) fn on_unclosed(
    text: &[u8],
    closings: impl Iterator<Item = char>,
) -> (Option<String>, Vec<Fix>) {
    let (replacement, end) = (String::from_iter(closings), filled(text).span(text).end);
    let help = format!("add a `{}`", &replacement[..1]);
    (
        Some(help),
        vec![Fix { span: end..end, replacement, meaning: "a bracket that closes at the end" }],
    )
}

/// The edits that are sure to give one of the readings.
fn fixes(kind: Kind, text: &[u8], span: &Span) -> Vec<Fix> {
    let (fault, after) = (quote(&text[span.clone()]), &text[span.end..]);
    let before = &text[..span.start];
    let item_end =
        before.iter().rposition(|byte| !b" \t".contains(byte)).map_or(0, |last| last + 1);
    let edit = |span: Span, replacement: String, meaning| Fix { span, replacement, meaning };
    let fix = |replacement, meaning| edit(span.clone(), replacement, meaning);
    let first_move = fault.bytes().find_map(named_move);
    match (kind, first_move) {
        (Kind::Mismatched, _) => {
            vec![fix(if fault == ")" { "]" } else { ")" }.into(), "a matching bracket")]
        }
        (Kind::StrayNumber, _) if item_end < span.start && !fault.contains('-') => {
            let last = before[..item_end].last().copied().unwrap_or(b'x');
            let takes_amount =
                last != b'x' && (last.is_ascii_alphabetic() || b")]".contains(&last));
            Vec::from_iter(takes_amount.then(|| edit(item_end..span.end, fault, "an amount")))
        }
        (Kind::AmountOrRepeat, _) => vec![
            edit(span.start..span.end + 1, format!("{fault} ("), "an amount"),
            edit(span.start..span.end + 1, format!(" {fault}("), "a repeat"),
        ],
        (Kind::AmountOrLayers, _) => {
            let (amount, rest) = fault.split_at(fault.find(|c: char| !c.is_numeric()).unwrap_or(0));
            let amount =
                (!rest.starts_with('-')).then(|| fix(format!("{amount} {rest}"), "an amount"));
            let is_factor = before[..item_end].ends_with(b"*");
            let layers = if is_factor { format!("[{fault}]") } else { format!(" {fault}") };
            amount.into_iter().chain([fix(layers, "layers")]).collect()
        }
        (Kind::RepeatOrRotation, _) => {
            let written = fault.trim_start_matches([' ', 'x', 'X']);
            let whole = item_end..span.end;
            let Ok(count) = written.trim_end_matches(['\'', '`', 'i']).parse() else {
                return vec![fix(String::new(), "a repeat"), fix(" x".into(), "a rotation")];
            };
            let amount = Amount::new(count, !written.ends_with(|last: char| last.is_numeric()));
            let rotation = Move::new(Style::Rotation, Face::R, amount.primed());
            let space =
                if matches!(before[..item_end].last(), Some(b'(' | b'[')) { "" } else { " " };
            let repeat = matches!(before[..item_end], [.., b')' | b']'] | [.., b')' | b']', b'\''])
                .then(|| edit(whole.clone(), written.into(), "a repeat"));
            repeat
                .into_iter()
                .chain([edit(whole, format!("{space}{rotation}"), "a rotation")])
                .collect()
        }
        (Kind::RotationOrWide, Some(Move { face, .. })) => {
            let inside = fault.trim_matches(['[', ']', ' ']);
            let count = inside.trim_matches(|c: char| !c.is_numeric()).parse().unwrap_or(1);
            let amount = Amount::new(count, inside.contains(['\'', '`', 'i']) == face.is_head());
            let amount = Amount::of_quarters(amount.quarters());
            let rotation = Move::new(Style::Rotation, face.axis().head(), amount);
            vec![fix(rotation.to_string(), "the rotation"), fix(inside.into(), "the wide turn")]
        }
        (Kind::OldSlice, Some(Move { face, .. })) => vec![
            fix(format!("({face} {}')", face.opposite()), "the slice move"),
            fix(format!("{face} s"), "two moves"),
        ],
        (Kind::TiltedRotation, _) => {
            vec![fix(format!("{} {}", &fault[..1], &fault[1..]), "two moves")]
        }
        (Kind::Word, _) if fault.bytes().all(|byte| named_move(byte).is_some()) => {
            vec![fix(
                Vec::from_iter(fault.chars().map(String::from)).join(" "),
                "a move for each letter",
            )]
        }
        (Kind::Name, _) => {
            let spaces = after.len() - after.trim_ascii_start().len();
            let sign = if matches!(after[spaces..], [b':' | b',', ..]) { spaces + 1 } else { 0 };
            vec![edit(span.start..span.end + sign, String::new(), "the moves without the name")]
        }
        (Kind::EmptySide, _) => vec![fix(String::new(), "the moves without the sign")],
        (Kind::Insertion, _) => {
            vec![fix("//".into(), "a comment"), fix(String::new(), "moves that are done")]
        }
        (Kind::TwoCells, _) => vec![fix(" ".into(), "one sequence")],
        _ => Vec::new(),
    }
}

/// The ways out that are no certain edit.
fn hint(kind: Kind, text: &[u8], span: &Span) -> Option<String> {
    let (before, after) = (text[..span.start].trim_ascii_end(), &text[span.end..]);
    let fault = quote(&text[span.clone()]);
    let hint = match kind {
        Kind::Unexpected(_) => match &fault[..] {
            "-" => "write a prime for the inverse, as in `R'`",
            "\"" => "write `2` for a half turn, as in `R2`",
            "#" => "a comment starts with `//`, or with `#` and a space",
            "w" => "write `w` right after a capital, as in `Rw2`",
            _ => "moves are `U D R L F B`, `Rw` or `r`, `M E S` and `x y z`",
        },
        Kind::NotContest => "standard notation has primes, amounts and the other moves",
        Kind::UnclosedComment => "add a `*/`",
        Kind::Unopened => "remove it, or open it earlier",
        Kind::StrayNumber
            if before.ends_with(b"(") && after.contains(&b')')
                || before.is_empty() && matches!(after, [b'.' | b')' | b':', ..]) =>
        {
            "remove a number that only labels or counts the moves, or put it in a `//` comment"
        }
        Kind::StrayNumber => return Some(format!("write `(…){fault}` to repeat")),
        Kind::StrayPrime => "write `R'` for the inverse, or `R2` for a half turn",
        Kind::MissingCount => "write it as in `(R U)^3`",
        Kind::BadLayers => "write it as in `2R` or `2-3Rw`",
        Kind::RepeatOrRotation
            if fault.len() == 1
                || matches!(before, [.., b')' | b']'] | [.., b')' | b']', b'\'']) =>
        {
            return None;
        }
        Kind::RepeatOfWhat | Kind::RepeatOrRotation => {
            "put what is repeated in brackets, as in `(R U)6`"
        }
        Kind::Alternatives => "keep one of them",
        Kind::TiltedRotation => "rotate with `x y z`",
        Kind::Word => "write the moves that the word stands for",
        Kind::CaseName => "write the moves that solve the case",
        Kind::QuotedList => "write the moves without brackets, quotes and commas, as in `R U'`",
        Kind::Plus => "write moves that follow each other with a space between them",
        Kind::PieceNames => "if they are moves, put a space between their letters",
        Kind::InverseGroup => "use square brackets for a group, as in `[R U]2`",
        Kind::Name if after.trim_ascii_start().starts_with(b",") => {
            "for a commutator, write `[A, B]`"
        }
        Kind::Name => "for a conjugate, write `[A: B]`",
        Kind::Slash => "put two algorithms on two lines; a comment starts with `//`",
        Kind::Commas => "nest commutators as in `[A, [B, C]]`, or remove the commas",
        Kind::EmptySide => "give it moves on both sides",
        _ => return None,
    };
    Some(hint.into())
}

/// The words before the first colon of a line, if the bytes at `at`, which are no moves, are in them.
pub(super) fn name_around(text: &[u8], at: usize) -> Option<Span> {
    let start = line_start(text, at);
    let colon = at + text[at..].iter().take(CONTEXT).position(|&byte| byte == b':')?;
    let is_bare = !text[start..colon].iter().any(|byte| b"[:'\n\r".contains(byte));
    (is_bare && at - start < CONTEXT && text[at].is_ascii_graphic()).then_some(start..colon)
}

/// The start of `text`, safe to print on one line.
fn quote(text: &[u8]) -> String {
    let shown = |&byte: &u8| if byte.is_ascii_graphic() { char::from(byte) } else { ' ' };
    text.iter().take(CONTEXT + 1).map(shown).collect()
}

/// The move or the group that `text` ends with, and its amount.
fn last_item(text: &[u8]) -> String {
    let near = &text[text.len().saturating_sub(CONTEXT)..];
    let mut depth = 0;
    let start = near.iter().rposition(|&byte| {
        depth += i32::from(b")]".contains(&byte)) - i32::from(b"([".contains(&byte));
        depth <= 0 && (b"([".contains(&byte) || named_move(byte).is_some())
    });
    match start {
        Some(start) => quote(&near[start..]).trim_end_matches(['(', '[']).into(),
        None => format!("…{}", quote(&near[near.len().saturating_sub(1)..])),
    }
}
