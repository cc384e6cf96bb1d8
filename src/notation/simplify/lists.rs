//! Lists of items in which each new move merges with an earlier one, if it can.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::face::Face;
use crate::limits;
use crate::notation::amount::Amount;
use crate::notation::ast::{Node, NodeId, Sequence};
use crate::notation::moves::{Move, Prefix, Style};
use crate::notation::tree::Tree;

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
enum Item {
    /// A move, and how many items stand before it in its stretch of moves on one axis.
    Move(Reduced, u16),
    Group(NodeId),
}

/// Moves merge if they take the same layers on every size of cube.
#[derive(PartialEq, Eq, Hash)]
enum Layers {
    Numbered(Face, Range<u8>),
    Named(Style),
}

/// The open lists, innermost last.
#[derive(Default)]
pub(super) struct Lists {
    tree: Tree,
    items: Vec<Item>,
    starts: Vec<usize>,
    /// The positions of the moves past the [`NEAR`] ones, found by their stretch and their layers.
    far: HashTable<u32>,
    hasher: RandomState,
}

impl Lists {
    /// With the outermost list open, and room for the items of `original`.
    pub(super) fn new(original: &Sequence) -> Self {
        let items = Vec::with_capacity(original.moves.len() + original.nodes.len());
        let mut lists = Self { items, starts: vec![0], ..Self::default() };
        lists.tree.sequence.moves.reserve(original.moves.len());
        lists
    }

    /// The outermost list, as a rewrite of `original`.
    pub(super) fn finish(mut self, original: &Sequence) -> Sequence {
        if let Some(whole) = self.close() {
            self.tree.push(whole);
        }
        self.tree.finish_rewrite(original)
    }

    pub(super) fn open(&mut self) {
        self.starts.push(self.items.len());
    }

    /// Ends the innermost list. It gives no node if nothing is left of it.
    pub(super) fn close(&mut self) -> Option<NodeId> {
        let start = self.starts.pop().filter(|&start| start < self.items.len())?;
        let list = self.tree.open_list();
        for item in &self.items[start..] {
            match *item {
                Item::Move(turn, _) if turn.quarters == 0 => {}
                Item::Move(turn, _) => _ = self.tree.push_move(turn.times(1)),
                Item::Group(node) => self.tree.push(node),
            }
        }
        self.truncate(start);
        Some(self.tree.close_list(list))
    }

    /// Ends the innermost list as the body of a repeat.
    pub(super) fn end_repeat(&mut self, amount: Amount) {
        let start = self.starts.last().copied().unwrap_or(0);
        match self.items.last() {
            // Moves on one axis commute, so each can take the count as its amount.
            Some(&Item::Move(_, before)) if start + usize::from(before) + 1 == self.items.len() => {
                let turns: Vec<_> = self.items[start..].iter().filter_map(Item::turn).collect();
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

    pub(super) fn group(&mut self, node: Node) {
        self.items.push(Item::Group(self.tree.node(node)));
    }

    pub(super) fn merge(&mut self, single: Move) {
        let turn = Reduced::new(single);
        if turn.quarters == 0 {
            return;
        }
        let (start, end) = (self.starts.last().copied().unwrap_or(0), self.items.len());
        let before = match self.items[start..] {
            [.., Item::Move(last, before)] if last.face.axis() == turn.face.axis() => before + 1,
            _ => return self.items.push(Item::Move(turn, 0)),
        };
        let Self { items, far, hasher, .. } = self;
        items.push(Item::Move(turn, before));
        let (stretch, wanted) = (end - usize::from(before), key(items, end));
        let is_same = |at: usize| key(items, at) == wanted;
        let mut same = (stretch..=end).take(NEAR).find(|&at| is_same(at));
        if same.is_none() {
            let hash = |&at: &u32| hasher.hash_one(key(items, at as usize));
            let entry = far.entry(hasher.hash_one(&wanted), |&at| is_same(at as usize), hash);
            same = Some(*entry.or_insert(end as u32).get() as usize);
        }
        if let Some(Item::Move(earlier, _)) = same.and_then(|at| items[..end].get_mut(at)) {
            earlier.quarters = (earlier.quarters + turn.quarters) % 4;
            items.pop();
            let is_left = |item: &Item| item.turn().is_some_and(|turn| turn.quarters != 0);
            let left = items[stretch..].iter().rposition(is_left).map_or(0, |last| last + 1);
            self.truncate(stretch + left);
        }
    }

    fn truncate(&mut self, length: usize) {
        for at in length..self.items.len() {
            if matches!(self.items[at], Item::Move(_, before) if usize::from(before) >= NEAR) {
                let hash = self.hasher.hash_one(key(&self.items, at));
                self.far
                    .find_entry(hash, |&far| far as usize == at)
                    .map(|entry| entry.remove())
                    .ok();
            }
        }
        self.items.truncate(length);
    }
}

/// The start of the stretch of the move at this position, and its layers.
fn key(items: &[Item], at: usize) -> Option<(usize, Layers)> {
    let Item::Move(turn, before) = items[at] else { return None };
    Some((at - usize::from(before), turn.layers()))
}

impl Item {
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
