//! How to mend bad input, in terms of the command and its options.

use cubeorder::text::Span;
use cubeorder::{Error, EvalError, ParseErrorKind, PocketErrorKind, StateErrorKind};

const ESCAPE: char = '\x1b';
const SAVE_WITHOUT_COLOUR: &str =
    "this starts a terminal's colour code; save the text without colour";
const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// For an error in `text`.
pub(super) fn on(error: &Error, text: &[u8]) -> Option<String> {
    match error {
        Error::Parse(error) if error.kind() == ParseErrorKind::Unexpected(ESCAPE) => {
            Some(SAVE_WITHOUT_COLOUR.into())
        }
        Error::Parse(error) => error.help().map(String::from),
        Error::Eval(EvalError::MissingLayer { span, .. }) if is_move_count(text, span.clone()) => {
            Some("if this counts the moves, remove it; else pass a larger `--size`".into())
        }
        Error::Eval(EvalError::MissingLayer { needed, .. }) => {
            Some(format!("pass `--size {needed}` or more"))
        }
        Error::State(error) => on_state(error.kind(), text).map(String::from),
        _ => None,
    }
}

/// As in `(12f)`, after an algorithm.
fn is_move_count(text: &[u8], span: Span) -> bool {
    text[..span.start].ends_with(b"(")
        && text[..span.end].ends_with(b"f")
        && text[span.end..].starts_with(b")")
}

fn on_state(kind: StateErrorKind, text: &[u8]) -> Option<&'static str> {
    Some(match kind {
        StateErrorKind::NotASticker(ESCAPE) => SAVE_WITHOUT_COLOUR,
        StateErrorKind::NotUtf8 => SAVE_AS_UTF8,
        StateErrorKind::StickerCount(_) if text.contains(&b':') => {
            "labels count as stickers; remove them"
        }
        StateErrorKind::StickerCount(count @ 2..)
            if count <= 12 || count.isqrt().pow(2) == count =>
        {
            "`--whole` reads one state from all lines of a file"
        }
        StateErrorKind::NetRow { expected: 8, found: 6 } => {
            "`cubeorder check-pocket` takes the net U / L F R / D / B"
        }
        _ => return None,
    })
}

pub(super) fn on_pocket(kind: PocketErrorKind) -> Option<&'static str> {
    Some(match kind {
        PocketErrorKind::Letter { symbol: '\0' | char::REPLACEMENT_CHARACTER, .. } => SAVE_AS_UTF8,
        PocketErrorKind::Letter { .. } => "`cubeorder check` takes any six symbols",
        PocketErrorKind::Cross { .. } => "`cubeorder check` takes such nets",
        PocketErrorKind::Count { .. } => "correct the count, or leave it out",
        _ => return None,
    })
}
