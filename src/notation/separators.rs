//! The standard grammar: what `:`, `,` and `/` make of the sides between them.

use super::builder::ListStart;
use super::error::Stop;
use super::parser::{Outcome, Stack};
use super::{Amount, Node, NodeId, ParseErrorKind as Kind, Sequence};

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
        let is_first = self.frames.is_empty() && self.sides.is_empty();
        if is_first && input[0] == b':' && reads_as_word(text[..at].trim_ascii()) {
            return Stop::until(Kind::Name, text.trim_ascii_start(), input).fail();
        }
        let list = self.frames.last().map_or(ListStart::default(), |frame| frame.list);
        self.sides.push(Side { node: self.builder.close_list(list), at: at as u32 });
        Ok(())
    }

    /// Ends the last side of a bracket or of the text, and joins it with the sides from `first` on.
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

/// Whether a setup is spelled like a name, such as `Ub`, though each letter is a move.
fn reads_as_word(setup: &[u8]) -> bool {
    matches!(setup, [b'A'..=b'Z', rest @ ..]
        if rest.iter().all(u8::is_ascii_lowercase) && rest.iter().any(|byte| !b"wvi".contains(byte)))
}
