//! Lists of items in which each new move merges with an earlier one, if it can.

use std::ops::Range;

use foldhash::HashMap;

use crate::notation::builder::Builder;
use crate::notation::moves::Prefix;
use crate::notation::{Amount, Move, Node, NodeId, Sequence, Style};
use crate::{Face, limits};

/// A move with its amount reduced, which takes half the memory. A cancelled one has no quarters.
#[derive(Clone, Copy)]
struct Reduced {
    prefix: Prefix,
    style: Style,
    face: Face,
    quarters: u8,
}

#[derive(Clone, Copy)]
enum Item {
    Move {
        turn: Reduced,
        /// The first item of its stretch of moves on one axis.
        stretch: u32,
        /// The moves of the stretch that are not cancelled. Only the last item's number is current.
        alive: u16,
    },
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
    builder: Builder,
    items: Vec<Item>,
    starts: Vec<usize>,
    /// Where a stretch has its move of these layers.
    positions: HashMap<(u32, Layers), u32>,
}

impl Lists {
    /// With the outermost list open, and room for so many moves.
    pub(super) fn new(moves: usize) -> Self {
        let mut lists =
            Self { items: Vec::with_capacity(moves), starts: vec![0], ..Self::default() };
        lists.builder.sequence.moves.reserve(moves);
        lists
    }

    /// The outermost list, as a rewrite of `original`.
    pub(super) fn finish(mut self, original: &Sequence) -> Sequence {
        if let Some(whole) = self.close() {
            self.builder.push(whole);
        }
        self.builder.finish_rewrite(original)
    }

    pub(super) fn open(&mut self) {
        self.starts.push(self.items.len());
    }

    /// Ends the innermost list. It gives no node if nothing is left of it.
    pub(super) fn close(&mut self) -> Option<NodeId> {
        let start = self.starts.pop().filter(|&start| start < self.items.len())?;
        let list = self.builder.open_list();
        for item in &self.items[start..] {
            match *item {
                Item::Move { turn, .. } if turn.quarters == 0 => {}
                Item::Move { turn, .. } => self.builder.push_move(turn.times(1)),
                Item::Group(node) => self.builder.push(node),
            }
        }
        self.truncate(start);
        Some(self.builder.close_list(list))
    }

    /// Ends the innermost list as the body of a repeat.
    pub(super) fn end_repeat(&mut self, amount: Amount) {
        let start = self.starts.last().copied().unwrap_or(0);
        match self.items.last() {
            // Moves on one axis commute, so each can take the count as its amount.
            Some(&Item::Move { stretch, .. }) if stretch as usize == start => {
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
        self.items.push(Item::Group(self.builder.node(node)));
    }

    pub(super) fn merge(&mut self, single: Move) {
        let turn = Reduced::new(single);
        if turn.quarters == 0 {
            return;
        }
        let end = self.items.len() as u32;
        let (stretch, mut alive) = match self.items[self.starts.last().copied().unwrap_or(0)..] {
            [.., Item::Move { turn: last, stretch, alive }]
                if last.face.axis() == turn.face.axis() =>
            {
                (stretch, alive)
            }
            // Most stretches are one move long, and never enter `positions`.
            _ => return self.items.push(Item::Move { turn, stretch: end, alive: 1 }),
        };
        let position = match self.items[stretch as usize].turn() {
            Some(first) if first.layers() == turn.layers() => stretch,
            _ => *self.positions.entry((stretch, turn.layers())).or_insert(end),
        };
        if let Some(Item::Move { turn: earlier, .. }) = self.items.get_mut(position as usize) {
            alive -= u16::from(earlier.quarters != 0);
            earlier.quarters = (earlier.quarters + turn.quarters) % 4;
            alive += u16::from(earlier.quarters != 0);
        } else {
            alive += 1;
            self.items.push(Item::Move { turn, stretch, alive });
        }
        match self.items.last_mut() {
            Some(Item::Move { alive: count, .. }) if alive != 0 => *count = alive,
            _ => self.truncate(stretch as usize),
        }
    }

    fn truncate(&mut self, length: usize) {
        for (index, item) in (length as u32..).zip(self.items.drain(length..)) {
            if let Item::Move { turn, stretch, .. } = item
                && stretch != index
            {
                self.positions.remove(&(stretch, turn.layers()));
            }
        }
    }
}

impl Item {
    fn turn(&self) -> Option<Reduced> {
        match *self {
            Self::Move { turn, .. } => Some(turn),
            Self::Group(_) => None,
        }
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
