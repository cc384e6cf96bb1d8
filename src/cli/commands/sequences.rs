//! What the commands that read sequences say about how they read them.

use cubeorder::{Error, Notation, Parser, Sequence, State};

use crate::cli::batch::Case;
use crate::cli::console::{Messages, Note};
use crate::cli::options::Reading;

const IS_A_STATE: &str = "this looks like the stickers of a cube, which `cubeorder check` takes";

/// The longest tidy spelling that a note quotes.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone)]
pub(super) struct Reader {
    parser: Parser,
    notation: Notation,
}

impl Reader {
    pub(super) fn new(reading: &Reading) -> Self {
        Self { parser: Parser::new(reading.notation), notation: reading.notation }
    }

    #[inline]
    pub(super) fn read(
        &mut self,
        case: Case<'_>,
        messages: &mut Messages,
    ) -> Result<&mut Sequence, Error> {
        let sequence = self.parser.parse(case.text)?;
        if sequence.has_contest_digits() && self.notation == Notation::Auto {
            messages.note(Note::ContestReading, || contest_note(case, sequence));
        }
        if ends_like_repeat(case.text) {
            messages.note(Note::FinalRotation, || {
                format!(
                    "{} with its last `x` as a rotation; a repeat is written `(R U)3`",
                    case.was_read()
                )
            });
        }
        // A facelet string is also a sequence of face turns. Being one word, its length tells.
        let has_state_length = matches!(case.text.len(), 24 | 54 | 96 | 150 | 216 | 294);
        if has_state_length
            && !case.text.contains(&b' ')
            && messages.wants(Note::OtherCommand)
            && is_solvable(case.text)
        {
            messages.note(Note::OtherCommand, || IS_A_STATE.into());
        }
        Ok(sequence)
    }
}

/// Whether it ends as `R U x6` or `(R U) (x3)` do: in a rotation that some write for "times".
#[inline]
fn ends_like_repeat(text: &[u8]) -> bool {
    let text = text.strip_suffix(b")").unwrap_or(text);
    let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let (before, count) = text.split_at(text.len() - digits);
    matches!(before, [.., _, b' ' | b'(' | b'\'', b'x' | b'X'])
        && !matches!(count, [] | [b'0'..=b'2'])
}

fn is_solvable(text: &[u8]) -> bool {
    State::parse(text).is_ok_and(|state| state.is_solvable())
}

fn contest_note(case: Case<'_>, sequence: &Sequence) -> String {
    let reading =
        if case.text.len() <= LONGEST_QUOTE { format!(", as `{sequence}`") } else { String::new() };
    format!(
        "{} in the contest grammar{reading}: digits repeat the group after them; \
         `--notation standard` reads them as amounts",
        case.was_read()
    )
}

/// Advice for text that is no sequence, but is a cube with few faults.
pub(super) fn redirect(text: &[u8]) -> Option<&'static str> {
    State::parse(text).ok().filter(|state| state.check().faults().len() <= 4).map(|_| IS_A_STATE)
}
