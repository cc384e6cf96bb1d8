//! Changes to the text of a sequence that keep its spelling, its lines and its comments.
//!
//! They go by the spans of the tree, and cannot see how new neighbours will read: `2(RU)F` inverts
//! to `F'2(U'R')`. So the caller must read the result again before it trusts it.

use smallvec::SmallVec;

use super::ascii::is_prime;
use super::ast::{Ast, Node, NodeId, Sequence};
use super::moves::{Lowercase, Move, Prefix, Style};
use super::spans::{Address, Spans, Written, WrittenKind};
use crate::face::Axis;
use crate::text::Span;

/// A text, and the sequence that a parser [`with_spans`](super::Parser::with_spans) made of it.
pub(crate) struct Editor<'a> {
    text: &'a str,
    ast: Ast<'a>,
    spans: &'a Spans,
    /// For each node, the text from the first thing that is written in it to the last.
    node_spans: Vec<Option<Span>>,
    /// The prime that the text uses.
    prime: char,
}

/// What is left to write of an inverse, last first.
enum Task {
    Copy(Span),
    Invert(Address),
}

impl<'a> Editor<'a> {
    pub(crate) fn new(text: &'a str, sequence: &'a Sequence) -> Option<Self> {
        let (ast, spans) = (Ast::of(sequence), sequence.spans.as_deref()?);
        let mut editor =
            Self { text, ast, spans, node_spans: Vec::with_capacity(ast.nodes.len()), prime: '\'' };
        for address in (0..ast.nodes.len()).map(Address::Node) {
            let parts = editor.parts(address).into_iter().filter_map(|part| editor.span(part));
            let hull = |a: Span, b: Span| a.start.min(b.start)..a.end.max(b.end);
            let span = editor.written(address).map(|it| it.span.clone()).or(parts.reduce(hull));
            editor.node_spans.push(span);
        }
        let prime =
            editor.moves().find_map(|(span, _)| text[span].chars().find(|&it| is_prime(it)));
        Some(Self { prime: prime.unwrap_or('\''), ..editor })
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    /// Each move as it is written, in the order of the text.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Span, Move)> {
        self.spans.written.iter().filter_map(|written| match written.kind {
            WrittenKind::Move(single) => Some((written.span.clone(), single)),
            _ => None,
        })
    }

    /// `moves`, with the prime that the text uses.
    pub(crate) fn with_own_primes(&self, moves: &str) -> String {
        moves.replace('\'', self.prime.encode_utf8(&mut [0; 4]))
    }

    /// The text of the inverse.
    pub(crate) fn inverse(&self) -> Option<String> {
        self.inverse_of(self.ast.root()?)
    }

    /// The brackets, commutators and conjugates that can be inverted by themselves, with their
    /// spans. Left out are single moves, and those that come to the same as a larger one.
    pub(crate) fn groups(&self) -> Vec<(NodeId, Span)> {
        let mut groups = vec![None; self.ast.nodes.len()];
        for (index, &node) in self.ast.nodes.iter().enumerate() {
            let inner = match node {
                Node::Repeat(inner, _) | Node::Conjugate(_, inner) => Some(inner),
                Node::Commutator(..) => None,
                _ => continue,
            };
            if let Some(inner) = inner {
                groups[inner.index()] = None;
            }
            if inner.is_none_or(|inner| self.ast.single_move(inner).is_none()) {
                groups[index] = self.node_spans[index].clone().map(|it| (NodeId(index as u32), it));
            }
        }
        // The root.
        groups.pop();
        groups.into_iter().flatten().collect()
    }

    /// The text with one node inverted. None if its parts stand in another order, as in NISS.
    pub(crate) fn inverse_of(&self, node: NodeId) -> Option<String> {
        let (address, mut out) = (Address::Node(node.index()), String::new());
        let Span { start, end } = self.span(address)?;
        let mut tasks =
            vec![Task::Copy(end..self.text.len()), Task::Invert(address), Task::Copy(0..start)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Copy(span) => out += self.text.get(span)?,
                Task::Invert(address) => match self.written(address) {
                    Some(Written { kind: WrittenKind::Move(single), span }) => {
                        out += &self.respell(span, *single, single.inverted_if(true));
                    }
                    _ => tasks.extend(self.steps_of_inverse(address)?.into_iter().rev()),
                },
            }
        }
        Some(out)
    }

    /// How to write the inverse of a node that is no single move.
    fn steps_of_inverse(&self, address: Address) -> Option<Vec<Task>> {
        let Address::Node(index) = address else { return None };
        let with_span = |part| Some((part, self.span(part)?));
        let mut parts: SmallVec<[_; 8]> =
            self.parts(address).into_iter().filter_map(with_span).collect();
        let whole = self.span(address)?;
        match (self.ast.nodes[index], &parts[..]) {
            (Node::Commutator(..), [(_, a), (_, b)]) => {
                let spans =
                    [whole.start..a.start, b.clone(), a.end..b.start, a.clone(), b.end..whole.end];
                return Some(spans.map(Task::Copy).into());
            }
            (Node::Conjugate(..), [_, _]) => drop(parts.remove(0)),
            // `A/B` starts and ends with its one written A, and is inverted with that.
            (Node::Concat(_), [(_, first), _, (_, last)]) if first == last => parts.truncate(1),
            _ => {}
        }
        let (Some((_, first)), Some((_, last))) = (parts.first(), parts.last()) else {
            return Some(vec![Task::Copy(whole)]);
        };
        let mut steps = vec![Task::Copy(whole.start..first.start)];
        for (at, (part, span)) in parts.iter().enumerate().rev() {
            steps.push(Task::Invert(*part));
            let before = at.checked_sub(1).map(|before| parts[before].1.end..span.start);
            steps.push(Task::Copy(before.unwrap_or(last.end..whole.end)));
        }
        Some(steps)
    }

    /// The text of the mirror image.
    pub(crate) fn mirrored(&self, axis: Axis) -> String {
        self.with_moves(|single| single.mirrored(axis))
    }

    /// A text that does under the `own` meaning of small letters what this one does under `other`.
    pub(crate) fn with_lowercase(&self, own: Lowercase, other: Lowercase, size: u8) -> String {
        self.with_moves(|written| {
            let meant = other.meaning(written);
            let layers = meant.layers(size);
            let prefix = Prefix::Range(layers.start + 1, layers.end);
            let numbered = Move { prefix, style: Style::Wide, ..meant };
            let styles = match meant.style {
                Style::Slice | Style::Inner => [Style::Slice, Style::Inner],
                _ => [Style::Capital, Style::Wide],
            };
            let mut spellings = [written].into_iter().chain(styles.map(|it| meant.with_style(it)));
            let turn = |single: Move| (single.layers(size), single.amount);
            spellings.find(|&it| turn(own.meaning(it)) == turn(meant)).unwrap_or(numbered)
        })
    }

    /// A text that does in standard notation what this one does in NISS.
    pub(crate) fn without_niss(&self) -> Option<String> {
        let (mut out, mut at, mut undone) = (String::new(), 0, String::new());
        for Written { kind, span } in &self.spans.written {
            if *kind == WrittenKind::Group && self.text[span.clone()].starts_with(['(', '（']) {
                out += self.text.get(at..span.start)?.trim_end_matches(' ');
                undone = format!(" {}{}{undone}", &self.text[span.clone()], self.prime);
                at = span.end;
            }
        }
        let (last, comments) = self.text[at..].split_at(self.node_spans.last()?.as_ref()?.end - at);
        Some([&out, last, &undone, comments].concat().trim_start_matches(' ').into())
    }

    fn with_moves(&self, change: impl Fn(Move) -> Move) -> String {
        let (mut out, mut at) = (String::new(), 0);
        for (span, single) in self.moves() {
            out += &self.text[at..span.start];
            out += &self.respell(&span, single, change(single));
            at = span.end;
        }
        out + &self.text[at..]
    }

    /// `new` for the move `old` at `span`. A half turn gains and loses no prime.
    fn respell(&self, span: &Span, old: Move, new: Move) -> String {
        let new = if old.count().is_multiple_of(2) { new.with_amount(old.amount) } else { new };
        if new == old {
            self.text[span.clone()].into()
        } else {
            self.with_own_primes(&new.to_string())
        }
    }

    fn written(&self, address: Address) -> Option<&'a Written> {
        Some(&self.spans.written[self.spans.source(address)?.written])
    }

    fn span(&self, address: Address) -> Option<Span> {
        match address {
            Address::Node(index) => self.node_spans[index].clone(),
            Address::Plain(_) => Some(self.written(address)?.span.clone()),
        }
    }

    /// The children of a node, or the moves of a run.
    fn parts(&self, address: Address) -> SmallVec<[Address; 8]> {
        let Address::Node(index) = address else { return SmallVec::new() };
        let nodes = |ids: &[NodeId]| ids.iter().map(|id| Address::Node(id.index())).collect();
        match self.ast.nodes[index] {
            Node::Move(_) => SmallVec::new(),
            Node::Run(run) => run.range().map(Address::Plain).collect(),
            Node::Concat(list) => nodes(self.ast.list(list)),
            Node::Repeat(body, _) => nodes(&[body]),
            Node::Commutator(a, b) | Node::Conjugate(a, b) => nodes(&[a, b]),
        }
    }
}
