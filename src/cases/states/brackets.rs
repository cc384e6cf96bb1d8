//! Follows the brackets of a JSON value, to find its last line. Reading it is left to `serde_json`.

use super::part::Part;
use crate::text::{self, LineKind};

/// The brackets that are open after some lines.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Brackets {
    depth: usize,
    /// Whether the last line has ended where a value must follow.
    wants_more: bool,
}

impl Brackets {
    /// Counts `line` as the next one, unless it starts afresh: then the value was cut short.
    pub(super) fn add(&mut self, line: &[u8]) -> Part {
        if LineKind::of(line) != LineKind::Text {
            return Part::Inside;
        }
        let starts_afresh = !line[0].is_ascii_whitespace() && !b"]},".contains(&line[0]);
        if self.depth > 0 && starts_afresh && !self.wants_more {
            return Part::Outside;
        }
        let (mut is_quoted, mut is_escaped) = (false, false);
        for (at, &byte) in line.iter().enumerate() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = true,
                b'"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                _ if text::starts_comment(&line[at..]) => break,
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                self.wants_more = !is_quoted && b"{[,:".contains(&byte);
            }
        }
        if self.depth == 0 { Part::Last } else { Part::Inside }
    }
}
