//! Merges and cancels moves.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::ast::{Ast, Node, NodeId, Sequence};
use super::expand::{next_in, next_move};
use super::moves::{Amount, Move, Prefix, Style};
use super::tree::Tree;
use crate::face::Face;
use crate::limits;

/// What is left to do, last first.
enum Task<'a> {
    /// Adds these nodes, or their inverse, to the innermost list.
    Add(&'a [NodeId], bool),
    /// Ends the body of a repeat.
    EndRepeat(Amount),
    /// Ends the A of `[A, B]` or `[A: B]`, and goes on with B or its inverse.
    EndFirst(Join, &'a NodeId, bool),
    /// Ends the B.
    EndSecond(Join, NodeId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Join {
    Commutator,
    Conjugate,
}

pub(super) fn simplified(ast: Ast<'_>) -> Sequence {
    let (root, mut lists) = (ast.root(), Lists::new(ast));
    let mut tasks = vec![Task::Add(root.as_slice(), false)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Add(ids, inverse) => add_first(ast, ids, inverse, &mut lists, &mut tasks),
            Task::EndRepeat(amount) => lists.end_repeat(amount),
            Task::EndFirst(join, second, inverse) => {
                let second = Task::Add(std::slice::from_ref(second), inverse);
                match lists.close() {
                    Some(first) => {
                        lists.open();
                        tasks.extend([Task::EndSecond(join, first), second]);
                    }
                    None if join == Join::Conjugate => tasks.push(second),
                    None => {}
                }
            }
            Task::EndSecond(join, first) => match (join, lists.close()) {
                (Join::Commutator, Some(second)) => lists.group(Node::Commutator(first, second)),
                (Join::Conjugate, Some(second)) => lists.group(Node::Conjugate(first, second)),
                (_, None) => {}
            },
        }
    }
    lists.finish()
}

fn add_first<'a>(
    ast: Ast<'a>,
    ids: &'a [NodeId],
    inverse: bool,
    lists: &mut Lists,
    tasks: &mut Vec<Task<'a>>,
) {
    let Some((id, rest)) = next_in(ids, inverse) else { return };
    if !rest.is_empty() {
        tasks.push(Task::Add(rest, inverse));
    }
    let add = |id, inverse| Task::Add(std::slice::from_ref(id), inverse);
    let (first, end) = match &ast.nodes[id.index()] {
        Node::Run(run) => {
            let mut rest = ast.run(*run);
            while let Some(single) = next_move(&mut rest, inverse) {
                lists.merge(single);
            }
            return;
        }
        Node::Move(single) => return lists.merge(single.inverted_if(inverse)),
        Node::Concat(list) => return tasks.push(Task::Add(ast.list(*list), inverse)),
        Node::Repeat(body, amount) => match amount.count() {
            0 => return,
            1 => return tasks.push(add(body, inverse != amount.is_inverse())),
            _ => (body, Task::EndRepeat(amount.inverted_if(inverse))),
        },
        Node::Commutator(a, b) if inverse => (b, Task::EndFirst(Join::Commutator, a, false)),
        Node::Commutator(a, b) => (a, Task::EndFirst(Join::Commutator, b, false)),
        Node::Conjugate(a, b) => (a, Task::EndFirst(Join::Conjugate, b, inverse)),
    };
    lists.open();
    tasks.extend([end, add(first, false)]);
}

/// So many moves of a stretch are searched one by one. No axis has more kinds of plain moves.
const NEAR: usize = 7;

/// A move with its amount reduced, which takes half the memory. A cancelled one has no quarters.
#[derive(Clone, Copy)]
struct Reduced {
    prefix: Prefix,
    style: Style,
    face: Face,
    quarters: u8,
}

/// Eight bytes, as there may be one for each byte of the text.
#[derive(Clone, Copy)]
enum Entry {
    /// A move, and how many entries stand before it in its stretch of moves on one axis.
    Move(Reduced, u16),
    Group(NodeId),
}

/// Moves merge if they take the same layers on every size of cube.
#[derive(PartialEq, Eq, Hash)]
enum Layers {
    Numbered(Face, Range<u8>),
    Named(Style),
}

/// The open lists, innermost last. Each new move merges with an earlier one, if it can.
#[derive(Default)]
struct Lists {
    tree: Tree,
    entries: Vec<Entry>,
    starts: Vec<usize>,
    /// The positions of the moves past the [`NEAR`] ones, found by their stretch and their layers.
    far: HashTable<u32>,
    hasher: RandomState,
}

impl Lists {
    /// With the outermost list open, and room for the entries of `original`.
    fn new(original: Ast<'_>) -> Self {
        let entries = Vec::with_capacity(original.moves.len() + original.nodes.len());
        let mut lists = Self { entries, starts: vec![0], ..Self::default() };
        lists.tree.sequence.moves.reserve(original.moves.len());
        lists
    }

    /// The outermost list.
    fn finish(mut self) -> Sequence {
        if let Some(whole) = self.close() {
            self.tree.push(whole);
        }
        self.tree.finish()
    }

    fn open(&mut self) {
        self.starts.push(self.entries.len());
    }

    /// Ends the innermost list. It gives no node if nothing is left of it.
    fn close(&mut self) -> Option<NodeId> {
        let start = self.starts.pop().filter(|&start| start < self.entries.len())?;
        let list = self.tree.open_list();
        for entry in &self.entries[start..] {
            match *entry {
                Entry::Move(turn, _) if turn.quarters == 0 => {}
                Entry::Move(turn, _) => _ = self.tree.push_move(turn.times(1)),
                Entry::Group(node) => self.tree.push(node),
            }
        }
        self.truncate(start);
        Some(self.tree.close_list(list))
    }

    /// Ends the innermost list as the body of a repeat.
    fn end_repeat(&mut self, amount: Amount) {
        let start = self.starts.last().copied().unwrap_or(0);
        match self.entries.last() {
            // Moves on one axis commute, so each can take the count as its amount.
            Some(&Entry::Move(_, before))
                if start + usize::from(before) + 1 == self.entries.len() =>
            {
                let turns: Vec<_> = self.entries[start..].iter().filter_map(Entry::turn).collect();
                self.truncate(start);
                self.starts.pop();
                turns.into_iter().for_each(|turn| self.merge(turn.times(amount.quarters())));
            }
            _ => {
                if let Some(body) = self.close() {
                    self.group(Node::Repeat(body, amount));
                }
            }
        }
    }

    fn group(&mut self, node: Node) {
        self.entries.push(Entry::Group(self.tree.node(node)));
    }

    fn merge(&mut self, single: Move) {
        let turn = Reduced::new(single);
        if turn.quarters == 0 {
            return;
        }
        let (start, end) = (self.starts.last().copied().unwrap_or(0), self.entries.len());
        let before = match self.entries[start..] {
            [.., Entry::Move(last, before)] if last.face.axis() == turn.face.axis() => before + 1,
            _ => return self.entries.push(Entry::Move(turn, 0)),
        };
        let Self { entries, far, hasher, .. } = self;
        entries.push(Entry::Move(turn, before));
        let (stretch, wanted) = (end - usize::from(before), key(entries, end));
        let is_same = |at: usize| key(entries, at) == wanted;
        let mut same = (stretch..=end).take(NEAR).find(|&at| is_same(at));
        if same.is_none() {
            let hash = |&at: &u32| hasher.hash_one(key(entries, at as usize));
            let entry = far.entry(hasher.hash_one(&wanted), |&at| is_same(at as usize), hash);
            same = Some(*entry.or_insert(end as u32).get() as usize);
        }
        if let Some(Entry::Move(earlier, _)) = same.and_then(|at| entries[..end].get_mut(at)) {
            earlier.quarters = (earlier.quarters + turn.quarters) % 4;
            entries.pop();
            let is_left = |entry: &Entry| entry.turn().is_some_and(|turn| turn.quarters != 0);
            let left = entries[stretch..].iter().rposition(is_left).map_or(0, |last| last + 1);
            self.truncate(stretch + left);
        }
    }

    fn truncate(&mut self, length: usize) {
        for at in length..self.entries.len() {
            if matches!(self.entries[at], Entry::Move(_, before) if usize::from(before) >= NEAR) {
                let hash = self.hasher.hash_one(key(&self.entries, at));
                self.far
                    .find_entry(hash, |&far| far as usize == at)
                    .map(|entry| entry.remove())
                    .ok();
            }
        }
        self.entries.truncate(length);
    }
}

/// The start of the stretch of the move at this position, and its layers.
fn key(entries: &[Entry], at: usize) -> Option<(usize, Layers)> {
    let Entry::Move(turn, before) = entries[at] else { return None };
    Some((at - usize::from(before), turn.layers()))
}

impl Entry {
    fn turn(&self) -> Option<Reduced> {
        if let Self::Move(turn, _) = *self { Some(turn) } else { None }
    }
}

impl Reduced {
    /// `Lv` becomes `x'`, so that the two merge.
    fn new(Move { prefix, style, face, amount }: Move) -> Self {
        if style == Style::FaceRotation {
            let quarters = amount.inverted_if(!face.is_head()).quarters();
            return Self { prefix, style: Style::Rotation, face: face.axis().head(), quarters };
        }
        Self { prefix, style, face, quarters: amount.quarters() }
    }

    /// The move that does it `count` times, which is below 4.
    fn times(self, count: u8) -> Move {
        let Self { prefix, style, face, quarters } = self;
        Move { prefix, style, face, amount: Amount::of_quarters(quarters * count) }
    }

    fn layers(self) -> Layers {
        match self.style {
            Style::Capital | Style::Wide | Style::Small => {
                Layers::Numbered(self.face, self.times(1).layers(limits::CUBE_SIZE))
            }
            style => Layers::Named(style),
        }
    }
}
