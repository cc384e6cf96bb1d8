//! Tidy standard notation, spelled as cubing.js spells it.

use std::fmt;
use std::sync::LazyLock;

use super::moves::Prefix;
use super::{Amount, Move, Node, NodeId, Sequence, Style, Styles};

/// What is left to write, last first.
enum Task<'a> {
    Node(NodeId),
    Siblings(&'a [NodeId]),
    Text(&'static str),
    Amount(Amount),
}

/// A plain move and a space, padded to one store; the last byte is their length.
type Spelling = [u8; 8];

static SPELLINGS: LazyLock<[Spelling; 256]> = LazyLock::new(|| {
    let (mut spellings, mut text) = ([[0; 8]; 256], Vec::new());
    for plain in Styles::ALL.moves() {
        text.clear();
        write_move(plain.unpack(), &mut text);
        text.push(b' ');
        let spelling = &mut spellings[usize::from(plain.0)];
        spelling[..text.len()].copy_from_slice(&text);
        spelling[7] = text.len() as u8;
    }
    spellings
});

impl Sequence {
    /// Appends what `Display` prints to `out`. It is ASCII, and needs no escapes in JSON.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        let start = out.len();
        let mut tasks = Vec::new();
        let mut next = self.root().map(Task::Node);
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
                Task::Node(id) => next = self.begin(id, out, start, &mut tasks),
            }
        }
    }

    /// Writes the start of a node, and returns what comes next within it.
    fn begin<'a>(
        &'a self,
        id: NodeId,
        out: &mut Vec<u8>,
        start: usize,
        tasks: &mut Vec<Task<'a>>,
    ) -> Option<Task<'a>> {
        match self.node(id) {
            Node::Run(run) => {
                let (run, spellings) = (self.run(run), &*SPELLINGS);
                let mut end = out.len();
                out.resize(end + 5 * run.len() + size_of::<Spelling>(), 0);
                for plain in run {
                    let spelling = &spellings[usize::from(plain.0)];
                    out[end..end + spelling.len()].copy_from_slice(spelling);
                    end += usize::from(spelling[7]);
                }
                out.truncate(end - 1);
                None
            }
            Node::Move(single) => {
                // In `(R U) x3` the rotation would pass for a repeat: write `(R U)1 x3`.
                let is_x = single.style == Style::Rotation && single.face == crate::Face::R;
                if is_x && matches!(out[start..], [.., b')' | b']', b' ']) {
                    out.insert(out.len() - 1, b'1');
                }
                write_move(single, out);
                None
            }
            Node::Concat(list) => Some(Task::Siblings(self.list(list))),
            Node::Repeat(body, amount) => {
                tasks.push(Task::Amount(amount));
                if !matches!(self.node(body), Node::Commutator(..) | Node::Conjugate(..)) {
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

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_to(&mut text);
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sequence({self})")
    }
}
