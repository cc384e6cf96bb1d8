//! Tidy standard notation, spelled as cubing.js spells it.

use std::fmt;
use std::sync::LazyLock;

use super::ast::{Ast, Node, NodeId};
use super::grammar::token::length;
use super::moves::{Amount, Move, PlainMove, Prefix, Style, Styles};
use crate::face::Face;

/// What is left to write, last first.
enum Task<'a> {
    Node(NodeId),
    Siblings(&'a [NodeId]),
    Text(&'static str),
    Amount(Amount),
}

/// A space and a plain move, padded to one store; the last byte is their length.
type Spelling = [u8; 8];

static SPELLINGS: LazyLock<[Spelling; 256]> = LazyLock::new(|| {
    let (mut spellings, mut text) = ([[0; 8]; 256], Vec::new());
    for plain in Styles::ALL.moves() {
        text.clear();
        text.push(b' ');
        write_move(plain.unpack(), &mut text);
        let spelling = &mut spellings[usize::from(plain.0)];
        spelling[..text.len()].copy_from_slice(&text);
        spelling[7] = text.len() as u8;
    }
    spellings
});

/// Appends the tidy notation of `ast` to `out`.
pub(super) fn write(ast: Ast<'_>, out: &mut Vec<u8>) {
    let start = out.len();
    let mut tasks = Vec::new();
    let mut next = ast.root().map(Task::Node);
    while let Some(task) = next.take().or_else(|| tasks.pop()) {
        match task {
            Task::Text(text) => out.extend_from_slice(text.as_bytes()),
            Task::Amount(amount) => write_amount(amount, out),
            Task::Siblings([]) => {}
            Task::Siblings([only]) => next = Some(Task::Node(*only)),
            Task::Siblings([first, rest @ ..]) => {
                tasks.extend([Task::Siblings(rest), Task::Text(" ")]);
                next = Some(Task::Node(*first));
            }
            Task::Node(id) => next = begin(ast, id, out, start, &mut tasks),
        }
    }
    // A last group like `(3f)` would pass for a solver's count of the moves.
    if out[start..].ends_with(b"f)")
        && let Some(bracket) = memchr::memrchr(b'(', out)
        && length(&out[bracket..]).is_ok()
    {
        out.push(b'1');
    }
}

/// Writes the start of a node, and returns what comes next within it.
fn begin<'a>(
    ast: Ast<'a>,
    id: NodeId,
    out: &mut Vec<u8>,
    start: usize,
    tasks: &mut Vec<Task<'a>>,
) -> Option<Task<'a>> {
    match ast.node(id) {
        Node::Run(run) => {
            let (first, rest) = ast.run(run).split_first()?;
            write_move(primed_if_like_times(first.unpack(), &out[start..]), out);
            write_plain(rest, out);
            None
        }
        Node::Move(single) => {
            write_move(primed_if_like_times(single, &out[start..]), out);
            None
        }
        Node::Concat(list) => Some(Task::Siblings(ast.list(list))),
        Node::Repeat(body, amount) => {
            tasks.push(Task::Amount(amount));
            if !matches!(ast.node(body), Node::Commutator(..) | Node::Conjugate(..)) {
                out.push(b'(');
                tasks.push(Task::Text(")"));
            }
            Some(Task::Node(body))
        }
        node @ (Node::Commutator(a, b) | Node::Conjugate(a, b)) => {
            let separator = if matches!(node, Node::Commutator(..)) { ", " } else { ": " };
            out.push(b'[');
            tasks.extend([Task::Text("]"), Task::Node(b), Task::Text(separator)]);
            Some(Task::Node(a))
        }
    }
}

/// Writes plain moves, each after a space.
fn write_plain(run: &[PlainMove], out: &mut Vec<u8>) {
    let spellings = &*SPELLINGS;
    for stretch in run.chunks(4096) {
        let mut end = out.len();
        out.resize(end + 5 * stretch.len() + size_of::<Spelling>(), 0);
        for plain in stretch {
            let spelling = &spellings[usize::from(plain.0)];
            out[end..end + spelling.len()].copy_from_slice(spelling);
            end += usize::from(spelling[7]);
        }
        out.truncate(end);
    }
}

/// The same turn, with a prime if it is an `x` that would pass for "times" after `before`.
#[inline]
fn primed_if_like_times(single: Move, before: &[u8]) -> Move {
    let is_x = single.style == Style::Rotation && single.face == Face::R;
    let is_in_doubt = || match single.count() {
        1 => false,
        0 | 2 => matches!(before, [.., b')' | b']', b' '] | [.., b')' | b']', b'\'', b' ']),
        _ => !before.is_empty(),
    };
    if is_x && !single.is_inverse() && is_in_doubt() {
        single.with_amount(single.amount.primed())
    } else {
        single
    }
}

fn write_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn write_amount(amount: Amount, out: &mut Vec<u8>) {
    if amount.count() != 1 {
        write_number(amount.count(), out);
    }
    if amount.is_inverse() {
        out.push(b'\'');
    }
}

fn write_move(single: Move, out: &mut Vec<u8>) {
    match single.prefix {
        Prefix::None => {}
        Prefix::Layer(layer) => write_number(layer, out),
        Prefix::Range(first, last) => {
            write_number(first, out);
            out.push(b'-');
            write_number(last, out);
        }
    }
    out.extend(single.style.letter(single.face));
    match single.style {
        Style::Wide => out.push(b'w'),
        Style::FaceRotation => out.push(b'v'),
        _ => {}
    }
    write_amount(single.amount, out);
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        write_move(*self, &mut text);
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}
