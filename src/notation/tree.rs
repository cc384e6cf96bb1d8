//! Writes a syntax tree from left to right.

use super::ast::{Node, NodeId, Sequence, Slice};
use super::moves::{Move, PlainMove, Styles};
use super::spans::Address;

/// The start of a list of items that is still open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ListStart(u32);

/// A sequence under construction. Plain moves that follow each other always join in one run, so
/// equal text gives equal structure however it was spelled.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub sequence: Sequence,
    /// The items of all open lists.
    items: Vec<NodeId>,
    /// The plain moves from here on are in no node yet.
    run_start: usize,
}

impl Tree {
    /// Goes on with the nodes of `sequence`, and no items.
    pub(super) fn resume(mut sequence: Sequence) -> Self {
        sequence.spans = None;
        Self { run_start: sequence.moves.len(), sequence, items: Vec::new() }
    }

    /// Starts anew, and keeps the memory.
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        let sequence = &mut self.sequence;
        sequence.nodes.clear();
        sequence.children.clear();
        sequence.moves.clear();
        sequence.size_needs.clear();
        sequence.unclear_small = None;
        sequence.styles = Styles::default();
        sequence.has_contest_digits = false;
        self.items.clear();
        self.run_start = 0;
    }

    /// Adds a node that is no item of any list.
    #[inline(always)]
    pub(super) fn node(&mut self, node: Node) -> NodeId {
        self.sequence.nodes.push(node);
        NodeId(self.sequence.nodes.len() as u32 - 1)
    }

    /// Appends a node to the innermost open list.
    #[inline(always)]
    pub(super) fn push(&mut self, item: NodeId) {
        self.end_run();
        self.items.push(item);
    }

    #[inline(always)]
    pub(super) fn push_move(&mut self, item: Move) -> Address {
        self.sequence.styles.0 |= Styles::of(item.style).0;
        if let Some(plain) = PlainMove::new(item) {
            self.sequence.moves.push(plain);
            Address::Plain(self.sequence.moves.len() - 1)
        } else {
            self.end_run();
            let id = self.node(Node::Move(item));
            self.items.push(id);
            Address::Node(id)
        }
    }

    #[inline(always)]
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
        let start = start as usize;
        if self.items.len() == start
            && let Some(run) = self.take_run()
        {
            return run;
        }
        self.end_run();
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

    /// The outermost list, as a rewrite of `original`, and with its needs for a size of cube.
    pub(super) fn finish_rewrite(mut self, original: &Sequence) -> Sequence {
        let root = self.close_list(ListStart::default());
        self.sequence.nodes.truncate(root.index() + 1);
        self.sequence.size_needs.clone_from(&original.size_needs);
        self.sequence.unclear_small.clone_from(&original.unclear_small);
        self.sequence
    }

    #[inline(always)]
    fn end_run(&mut self) {
        if let Some(run) = self.take_run() {
            self.items.push(run);
        }
    }

    /// Makes a node of the plain moves that are in none yet.
    #[inline(always)]
    fn take_run(&mut self) -> Option<NodeId> {
        let run = self.run_start..self.sequence.moves.len();
        self.run_start = run.end;
        if run.is_empty() { None } else { Some(self.node(Node::Run(Slice::new(run)))) }
    }
}
