//! Builds a tree from left to right.

use super::ast::Reach;
use super::{Move, Node, NodeId, PlainMove, Sequence, Slice, Styles};
use crate::text::Span;

/// The start of a list of items that is still open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ListStart(u32);

/// A sequence under construction. Plain moves that follow each other always join in one run, so
/// equal text gives equal structure however it was spelled.
#[derive(Clone, Debug, Default)]
pub(super) struct Builder {
    /// Plain moves may be appended to its `moves` directly.
    pub sequence: Sequence,
    /// The items of all open lists.
    items: Vec<NodeId>,
    /// The plain moves from here on are in no node yet.
    run_start: usize,
}

impl Builder {
    /// Goes on with the nodes of `sequence`, and no items.
    pub(super) fn resume(sequence: Sequence) -> Self {
        Self { run_start: sequence.moves.len(), sequence, items: Vec::new() }
    }

    /// Starts anew, and keeps the memory.
    #[inline]
    pub(super) fn clear(&mut self) {
        let sequence = &mut self.sequence;
        sequence.nodes.clear();
        sequence.children.clear();
        sequence.moves.clear();
        sequence.reaches.clear();
        sequence.styles = Styles::default();
        sequence.has_contest_digits = false;
        self.items.clear();
        self.run_start = 0;
    }

    /// Adds a node that is no item of any list.
    #[inline]
    pub(super) fn node(&mut self, node: Node) -> NodeId {
        self.sequence.nodes.push(node);
        NodeId(self.sequence.nodes.len() as u32 - 1)
    }

    /// Appends a node to the innermost open list.
    #[inline]
    pub(super) fn push(&mut self, item: NodeId) {
        self.end_run();
        self.items.push(item);
    }

    #[inline(always)]
    pub(super) fn push_move(&mut self, item: Move) {
        if let Some(plain) = PlainMove::new(item) {
            self.sequence.styles.0 |= Styles::of(item.style).0;
            self.sequence.moves.push(plain);
        } else {
            self.end_run();
            let id = self.node(Node::Move(item));
            self.items.push(id);
        }
    }

    /// Records that the move at `span` needs a cube of `size` layers.
    #[inline]
    pub(super) fn reach(&mut self, size: u8, span: impl FnOnce() -> Span) {
        if size > self.sequence.reaches.last().map_or(2, |reach| reach.size) {
            self.sequence.reaches.push(Reach { size, span: span() });
        }
    }

    #[inline]
    pub(super) fn open_list(&mut self) -> ListStart {
        self.end_run();
        ListStart(self.items.len() as u32)
    }

    /// Whether nothing has been added since `start`.
    pub(super) fn is_empty_since(&self, ListStart(start): ListStart) -> bool {
        self.items.len() == start as usize && self.run_start == self.sequence.moves.len()
    }

    /// Makes one node of the items since `start`. A single item stands for itself.
    #[inline(always)]
    pub(super) fn close_list(&mut self, ListStart(start): ListStart) -> NodeId {
        self.end_run();
        let start = start as usize;
        let id = match self.items[start..] {
            [single] => single,
            ref items => {
                let first = self.sequence.children.len();
                // Most lists are too short to pay for a call that copies memory.
                items.iter().for_each(|&item| self.sequence.children.push(item));
                self.node(Node::Concat(Slice::new(first..first + items.len())))
            }
        };
        self.items.truncate(start);
        id
    }

    /// The outermost list, as a rewrite of `original`, whose need for layers it keeps.
    pub(super) fn finish_rewrite(mut self, original: &Sequence) -> Sequence {
        let root = self.close_list(ListStart::default());
        self.sequence.nodes.truncate(root.index() + 1);
        self.sequence.reaches.clone_from(&original.reaches);
        self.sequence
    }

    #[inline(always)]
    fn end_run(&mut self) {
        let run = self.run_start..self.sequence.moves.len();
        if !run.is_empty() {
            self.run_start = run.end;
            let id = self.node(Node::Run(Slice::new(run)));
            self.items.push(id);
        }
    }
}
