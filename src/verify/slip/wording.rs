//! A change of one move: how it is made in the text, and how it is told.

use std::fmt;

use crate::notation::Editor;
use crate::text::{self, Span};

/// Ways to write `name` in the place of `span`, the likeliest first.
pub(super) fn edited(editor: &Editor<'_>, span: Span, name: &str) -> Vec<String> {
    let (before, after) = (&editor.text()[..span.start], &editor.text()[span.end..]);
    let plain = with_spaces(before, name, after, span.is_empty());
    // In `R*U*D` and `R, U, D`, a move that is dropped or added takes a sign with it.
    let signed = joining_sign(editor).and_then(|sign| match (span.is_empty(), name) {
        (false, "") => match after.strip_prefix(sign) {
            Some(after) => Some([before, after].concat()),
            None => Some([before.strip_suffix(sign)?, after].concat()),
        },
        (true, _)
            if before.ends_with(|last: char| last.is_whitespace() || "([".contains(last))
                || before.is_empty() =>
        {
            Some([before, name, sign, after].concat())
        }
        (true, _) => Some([before, sign, name, after].concat()),
        (false, _) => None,
    });
    signed.into_iter().chain([plain]).collect()
}

/// The sign that joins moves, with its spaces: any `*` between two, or a comma between all.
fn joining_sign<'a>(editor: &Editor<'a>) -> Option<&'a str> {
    let pairs = editor.moves().zip(editor.moves().skip(1));
    let between = Vec::from_iter(pairs.map(|(a, b)| &editor.text()[a.0.end..b.0.start]));
    let is_list =
        between.len() > 1 && between.iter().all(|it| matches!(it.trim(), "," | "，" | "、"));
    between.into_iter().find(|it| is_list || matches!(it.trim(), "*" | "×" | "·" | "⋅" | "∗"))
}

/// `name` between two texts, with no more spaces than that needs.
fn with_spaces(before: &str, name: &str, after: &str, is_added: bool) -> String {
    let opens =
        before.is_empty() || before.ends_with(|c: char| c.is_whitespace() || "([".contains(c));
    let closes =
        after.is_empty() || after.starts_with(|c: char| c.is_whitespace() || ")],:".contains(c));
    if name.is_empty() {
        return match (opens, closes) {
            (true, _) if after.starts_with(' ') => [before, &after[1..]].concat(),
            (_, true) => [before.trim_end_matches(' '), after].concat(),
            _ => [before, after].concat(),
        };
    }
    // A layer number must not be taken for the amount of the move before.
    let stands_apart = is_added || name.starts_with(|c: char| c.is_ascii_digit());
    let space = |has_one: bool| if stands_apart && !has_one { " " } else { "" };
    [before, space(opens), name, space(closes), after].concat()
}

/// Where a written move stands. It prints as `move 4`, or in a text of several lines as `move 2 of
/// line 3`.
#[derive(Clone, Copy)]
pub(crate) struct MovePlace {
    /// From 1, within its line.
    number: usize,
    line: Option<u64>,
}

impl MovePlace {
    /// The place of the first move from the byte `at` on.
    pub(crate) fn at(editor: &Editor<'_>, at: usize) -> Self {
        let text = editor.text().as_bytes();
        let line = text::line_start(text, at)..at;
        let number = 1 + editor.moves().filter(|(span, _)| line.contains(&span.start)).count();
        let has_lines = text::lines(text).nth(1).is_some();
        Self { number, line: has_lines.then(|| 1 + text::line_ends(&text[..at])) }
    }
}

impl fmt::Display for MovePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}", self.number)?;
        self.line.map_or(Ok(()), |line| write!(f, " of line {line}"))
    }
}

/// Says that `new` belongs in the place of `span`.
pub(super) fn advice(editor: &Editor<'_>, span: Span, new: &str) -> String {
    let place = MovePlace::at(editor, span.start);
    match (&editor.text()[span], new) {
        ("", _) if place.number == 1 => format!("it is right if you add {new} before {place}"),
        ("", _) => {
            let before = MovePlace { number: place.number - 1, ..place };
            format!("it is right if you add {new} after {before}")
        }
        (old, "") => format!("it is right if you drop {place} ({old})"),
        (old, _) => format!("it is right if you change {place} from {old} to {new}"),
    }
}
