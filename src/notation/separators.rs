//! The standard grammar: what `:`, `,` and `/` make of the sides between them.

use super::builder::ListStart;
use super::error::Stop;
use super::parser::{Outcome, Stack};
use super::{Amount, Node, NodeId, ParseErrorKind as Kind, Sequence};
use crate::text::{Span, line_around, starts_comment};

/// Moves that a separator has ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    node: NodeId,
    /// Where that separator stands.
    at: u32,
}

impl Side {
    fn stop(self, kind: Kind, text: &[u8]) -> Stop<'_> {
        Stop::new(kind, &text[self.at as usize..])
    }
}

impl Stack {
    /// Ends a side at the separator that starts `input`.
    pub(super) fn separate<'a>(&mut self, text: &'a [u8], input: &'a [u8]) -> Outcome<'a> {
        let at = text.len() - input.len();
        if self.frames.is_empty() && self.sides.is_empty() && input[0] == b':' {
            let Span { start, end } = line_around(text, at);
            if is_name(text[start..at].trim_ascii(), &text[at + 1..end]) {
                return Stop::until(Kind::Name, text[start..].trim_ascii_start(), input).fail();
            }
        }
        let list = self.frames.last().map_or(self.line, |frame| frame.list);
        self.sides.push(Side { node: self.builder.close_list(list), at: at as u32 });
        Ok(())
    }

    /// At a line end outside brackets. A line that ends in a separator goes on in the next.
    pub(super) fn break_line<'a>(&mut self, text: &'a [u8]) -> Outcome<'a> {
        if !self.builder.is_empty_since(self.line) {
            self.end_line(text)?;
            self.line = self.builder.open_list();
        }
        Ok(())
    }

    /// Makes one item of a line that has separators outside brackets.
    #[inline]
    pub(super) fn end_line<'a>(&mut self, text: &'a [u8]) -> Outcome<'a> {
        if !self.sides.is_empty() {
            let whole = self.join_sides(text, self.line, 0, false)?;
            self.builder.push(whole);
        }
        Ok(())
    }

    /// Ends the last side of a bracket or of a line, and joins it with the sides from `first` on.
    #[inline]
    pub(super) fn join_sides<'a>(
        &mut self,
        text: &'a [u8],
        list: ListStart,
        first: usize,
        is_square: bool,
    ) -> Outcome<'a, NodeId> {
        let last = self.builder.close_list(list);
        if self.sides.len() == first {
            Ok(last)
        } else {
            self.join_all(text, last, first, is_square)
        }
    }

    /// `:` binds loosest and to the right, so the parts between colons are joined from the last.
    fn join_all<'a>(
        &mut self,
        text: &'a [u8],
        mut last: NodeId,
        first: usize,
        is_square: bool,
    ) -> Outcome<'a, NodeId> {
        let sequence = &self.builder.sequence;
        let followers = self.sides[first + 1..].iter().map(|side| side.node).chain([last]);
        for (side, follower) in self.sides[first..].iter().zip(followers) {
            let may_be_empty = is_square && text[side.at as usize] != b'/';
            if !may_be_empty && (sequence.is_empty_at(side.node) || sequence.is_empty_at(follower))
            {
                return side.stop(Kind::EmptySide, text).fail();
            }
        }

        let mut conjugated = None;
        loop {
            let colon = self.sides[first..].iter().rposition(|side| text[side.at as usize] == b':');
            let start = colon.map_or(first, |colon| first + colon + 1);
            let mut part = self.join_part(text, start, last, is_square)?;
            if let Some(inner) = conjugated {
                part = self.builder.node(Node::Conjugate(part, inner));
            }
            self.sides.truncate(start);
            match colon.and_then(|_| self.sides.pop()) {
                Some(setup) => (last, conjugated) = (setup.node, Some(part)),
                None => return Ok(part),
            }
        }
    }

    /// Joins `last` with the sides from `start` on, which end in commas or slashes.
    fn join_part<'a>(
        &mut self,
        text: &'a [u8],
        start: usize,
        last: NodeId,
        is_square: bool,
    ) -> Outcome<'a, NodeId> {
        let (sides, builder) = (&self.sides[start..], &mut self.builder);
        let slash = sides.iter().find(|side| text[side.at as usize] == b'/');
        match (sides, slash) {
            ([], _) => Ok(last),
            ([side], None) => Ok(builder.node(Node::Commutator(side.node, last))),
            (_, Some(slash)) => {
                let turn = builder.sequence.single_move(slash.node);
                let Some(turn) = turn.filter(|turn| sides.len() == 1 && turn.amount.count() == 1)
                else {
                    return slash.stop(Kind::Slash, text).fail();
                };
                if builder
                    .sequence
                    .single_move(last)
                    .is_some_and(|b| b.face.axis() == turn.face.axis())
                {
                    return slash.stop(Kind::Alternatives, text).fail();
                }
                // A/B is A [B: A2] A.
                let whole = builder.open_list();
                builder.push(slash.node);
                let middle = builder.open_list();
                builder.push_move(turn.with_amount(Amount::new(2, false)));
                let half_turn = builder.close_list(middle);
                let conjugate = builder.node(Node::Conjugate(last, half_turn));
                builder.push(conjugate);
                builder.push_move(turn);
                Ok(builder.close_list(whole))
            }
            (_, None) => {
                let items = sides.iter().map(|side| side.node).chain([last]);
                if is_square || !are_single_moves(&builder.sequence, items.clone()) {
                    return sides[1].stop(Kind::Commas, text).fail();
                }
                let list = builder.open_list();
                items.for_each(|item| builder.push(item));
                Ok(builder.close_list(list))
            }
        }
    }
}

fn are_single_moves(sequence: &Sequence, mut nodes: impl Iterator<Item = NodeId>) -> bool {
    nodes.all(|node| sequence.single_move(node).is_some())
}

/// Whether a setup is rather a name, though each of its letters is a move.
fn is_name(setup: &[u8], after_colon: &[u8]) -> bool {
    let is_word = matches!(setup, [b'A'..=b'Z', rest @ ..]
        if rest.iter().all(u8::is_ascii_lowercase) && rest.iter().any(|byte| !b"wvi".contains(byte)));
    // `Z`, `UFR` or `F2L`, from someone who spaces moves, before no commutator. `UD` is a common setup.
    let capitals = setup.iter().filter(|byte| b"URFDLBMESXYZ".contains(byte)).count();
    let is_label = matches!(setup, b"X" | b"Y" | b"Z")
        || capitals > 1
            && setup.iter().all(u8::is_ascii_alphanumeric)
            && !matches!(setup, b"UD" | b"DU");
    let has_plain_moves = || {
        let end = (0..after_colon.len()).find(|&at| starts_comment(&after_colon[at..]));
        let moves = after_colon[..end.unwrap_or(after_colon.len())].trim_ascii();
        moves.contains(&b' ') && !moves.iter().any(|byte| b",/[".contains(byte))
    };
    is_word || is_label && has_plain_moves()
}
