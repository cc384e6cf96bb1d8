//! Merges and cancels moves.

use std::ops::Range;

use foldhash::HashMap;

use super::builder::Builder;
use super::expand::next_in;
use super::{Amount, Move, Node, NodeId, Sequence, Style};
use crate::{Axis, Face};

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

enum Item {
    /// A move, the first item of its stretch of moves on one axis, and how many moves of the
    /// stretch are alive. Only the last item's number is current. A cancelled move has amount 0.
    Move(Move, u32, u32),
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
struct Lists {
    builder: Builder,
    items: Vec<Item>,
    starts: Vec<usize>,
    /// Where a stretch has its move of these layers.
    positions: HashMap<(u32, Layers), u32>,
}

impl Sequence {
    /// An equivalent sequence in which moves are merged and cancelled, also across other moves on
    /// their axis, and amounts are reduced. Groups that are done once lose their brackets; other
    /// groups are simplified inside.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "U R L (R' L') U (F F2 D)3".parse()?;
    /// assert_eq!(sequence.simplified().to_string(), "U2 (F' D)3");
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    #[must_use]
    pub fn simplified(&self) -> Self {
        let (root, mut lists) = (self.root(), Lists::default());
        let mut tasks = vec![Task::Add(root.as_slice(), false)];
        lists.items.reserve(self.moves.len().min(1024));
        lists.builder.sequence.moves.reserve(self.moves.len().min(1024));
        lists.open();
        while let Some(task) = tasks.pop() {
            match task {
                Task::Add(ids, inverse) => self.add_first(ids, inverse, &mut lists, &mut tasks),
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
                    (Join::Commutator, Some(second)) => {
                        lists.group(Node::Commutator(first, second))
                    }
                    (Join::Conjugate, Some(second)) => lists.group(Node::Conjugate(first, second)),
                    (_, None) => {}
                },
            }
        }
        if let Some(whole) = lists.close() {
            lists.builder.push(whole);
        }
        lists.builder.finish_rewrite(self)
    }

    fn add_first<'a>(
        &'a self,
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
        let (first, end) = match &self.nodes[id.index()] {
            Node::Run(run) => return self.moves_in(*run, inverse).for_each(|m| lists.merge(m)),
            Node::Move(single) => return lists.merge(single.inverted_if(inverse)),
            Node::Concat(list) => return tasks.push(Task::Add(self.list(*list), inverse)),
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
}

impl Lists {
    fn open(&mut self) {
        self.starts.push(self.items.len());
    }

    /// Ends the innermost list. It gives no node if nothing is left of it.
    fn close(&mut self) -> Option<NodeId> {
        let start = self.starts.pop().filter(|&start| start < self.items.len())?;
        let list = self.builder.open_list();
        for item in &self.items[start..] {
            match *item {
                Item::Move(single, ..) if single.amount.count() == 0 => {}
                Item::Move(single, ..) => self.builder.push_move(single),
                Item::Group(node) => self.builder.push(node),
            }
        }
        self.truncate(start);
        Some(self.builder.close_list(list))
    }

    fn end_repeat(&mut self, amount: Amount) {
        let start = self.starts.last().copied().unwrap_or(0);
        match self.items.last() {
            // Moves on one axis commute, so each can take the count as its amount.
            Some(&Item::Move(_, stretch, _)) if stretch as usize == start => {
                let moves: Vec<_> = self.items[start..].iter().filter_map(Item::as_move).collect();
                self.truncate(start);
                self.starts.pop();
                for single in moves {
                    let quarters = single.amount.quarters() * amount.quarters();
                    self.merge(single.with_amount(Amount::of_quarters(quarters)));
                }
            }
            _ => {
                if let Some(body) = self.close() {
                    self.group(Node::Repeat(body, amount));
                }
            }
        }
    }

    fn group(&mut self, node: Node) {
        self.items.push(Item::Group(self.builder.node(node)));
    }

    fn merge(&mut self, single: Move) {
        let single = single.normalised();
        if single.amount.count() == 0 {
            return;
        }
        let end = self.items.len() as u32;
        let (stretch, mut alive) = match self.items[self.starts.last().copied().unwrap_or(0)..] {
            [.., Item::Move(last, stretch, alive)] if last.axis() == single.axis() => {
                (stretch, alive)
            }
            _ => {
                // Most stretches are one move long, and never enter `positions`.
                return self.items.push(Item::Move(single, end, 1));
            }
        };
        let position = match self.items[stretch as usize].as_move() {
            Some(first) if first.key() == single.key() => stretch,
            _ => *self.positions.entry((stretch, single.key())).or_insert(end),
        };
        if let Some(Item::Move(earlier, ..)) = self.items.get_mut(position as usize) {
            alive -= u32::from(earlier.amount.count() != 0);
            earlier.amount =
                Amount::of_quarters(earlier.amount.quarters() + single.amount.quarters());
            alive += u32::from(earlier.amount.count() != 0);
        } else {
            alive += 1;
            self.items.push(Item::Move(single, stretch, alive));
        }
        match self.items.last_mut() {
            Some(Item::Move(_, _, count)) if alive != 0 => *count = alive,
            _ => self.truncate(stretch as usize),
        }
    }

    fn truncate(&mut self, length: usize) {
        for (index, item) in (length as u32..).zip(self.items.drain(length..)) {
            if let Item::Move(single, stretch, _) = item
                && stretch != index
            {
                self.positions.remove(&(stretch, single.key()));
            }
        }
    }
}

impl Item {
    fn as_move(&self) -> Option<Move> {
        match *self {
            Self::Move(single, ..) => Some(single),
            Self::Group(_) => None,
        }
    }
}

impl Move {
    fn axis(self) -> Axis {
        self.face.axis()
    }

    /// With its amount reduced, and `Lv` as `x'`.
    fn normalised(mut self) -> Self {
        if self.style == Style::FaceRotation {
            let amount = self.amount.inverted_if(!self.face.is_head());
            self = Self::new(Style::Rotation, self.axis().head(), amount);
        }
        self.with_amount(Amount::of_quarters(self.amount.quarters()))
    }

    fn key(self) -> Layers {
        match self.style {
            Style::Capital | Style::Wide | Style::Small => {
                Layers::Numbered(self.face, self.layers(crate::limits::CUBE_SIZE))
            }
            style => Layers::Named(style),
        }
    }
}
