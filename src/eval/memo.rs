//! Finds the equal subtrees of a sequence, so that each is evaluated once.
//!
//! Nodes come children first. Each is rewritten to name the *steps* of its children, and then two
//! subtrees are equal exactly if their steps are: a hash only finds the candidates to compare.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;
use hashbrown::{HashTable, hash_table::Entry};

use crate::notation::{Node, NodeId, Slice};
use crate::perm::Pair;
use crate::{EvalError, Sequence, limits};

/// A step, its value, and its share of the table with room to grow.
const STEP_BYTES: usize = size_of::<Node>() + size_of::<Pair>() + 3 * size_of::<Known>();

/// What the memo did with one sequence.
///
/// ```
/// use cubeorder::{Evaluator, Until};
///
/// let mut evaluator = Evaluator::default();
/// evaluator.order(&"2(RU)F2(RU)".parse()?, Until::Restored)?;
/// // `RU`, `2(RU)`, `F` and the whole were evaluated; `RU` and `2(RU)` came again.
/// assert_eq!((evaluator.counters().evaluated, evaluator.counters().reused), (4, 2));
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoCounters {
    /// Subtrees whose permutation was computed.
    pub evaluated: usize,
    /// Subtrees that took the permutation of an equal one.
    pub reused: usize,
}

#[derive(Clone, Copy, Debug)]
struct Known {
    step: NodeId,
    hash: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Memo {
    /// The distinct subtrees, children first and the root last. Their ids refer to each other.
    pub steps: Vec<Node>,
    /// The children of the steps that are concatenations.
    pub operands: Vec<NodeId>,
    /// For each node of the sequence, its step.
    step_of: Vec<NodeId>,
    table: HashTable<Known>,
    hasher: RandomState,
}

impl Memo {
    #[inline]
    pub(super) fn reduce(&mut self, sequence: &Sequence) -> Result<(), EvalError> {
        self.steps.clear();
        self.operands.clear();
        self.step_of.clear();
        let Some((&root, subtrees)) = sequence.nodes.split_last() else { return Ok(()) };
        if !subtrees.is_empty() {
            self.reduce_subtrees(subtrees, sequence)?;
        }
        // Nothing can equal the root, so a line of plain moves is never hashed.
        let step = self.step(root, sequence);
        self.push(step);
        Ok(())
    }

    pub(super) fn counters(&self) -> MemoCounters {
        let evaluated = self.steps.len();
        MemoCounters { evaluated, reused: self.step_of.len() - evaluated }
    }

    fn reduce_subtrees(&mut self, subtrees: &[Node], sequence: &Sequence) -> Result<(), EvalError> {
        // Clearing costs the table's capacity, which one long line must not leave to all the rest.
        if self.table.capacity() > 64 * subtrees.len().max(16) {
            self.table = HashTable::new();
        }
        self.table.clear();
        let fixed = sequence.memory() + 2 * size_of::<NodeId>() * subtrees.len();
        let most_steps = limits::MEMORY_BYTES.saturating_sub(fixed) / STEP_BYTES;

        for &node in subtrees {
            let step = self.step(node, sequence);
            let hash = self.hash(&step, sequence);
            let (steps, operands) = (&self.steps, &self.operands);
            let is_same = |known: &Known| {
                known.hash == hash
                    && are_equal(&steps[known.step.index()], &step, operands, sequence)
            };
            match self.table.entry(spread(hash), is_same, |known| spread(known.hash)) {
                Entry::Occupied(known) => {
                    self.step_of.push(known.get().step);
                    if let Node::Concat(list) = step {
                        self.operands.truncate(list.range().start);
                    }
                }
                Entry::Vacant(_) if steps.len() >= most_steps => {
                    return Err(EvalError::TooMuchMemory);
                }
                Entry::Vacant(place) => {
                    place.insert(Known { step: NodeId(steps.len() as u32), hash });
                    self.push(step);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, step: Node) {
        self.step_of.push(NodeId(self.steps.len() as u32));
        self.steps.push(step);
    }

    /// `node` with steps for its children.
    #[inline]
    fn step(&mut self, node: Node, sequence: &Sequence) -> Node {
        let step = |id: NodeId| self.step_of[id.index()];
        match node {
            Node::Run(_) | Node::Move(_) => node,
            Node::Concat(list) => {
                let start = self.operands.len();
                self.operands.extend(sequence.list(list).iter().map(|&id| step(id)));
                Node::Concat(Slice::new(start..self.operands.len()))
            }
            Node::Repeat(body, amount) => Node::Repeat(step(body), amount),
            Node::Commutator(a, b) => Node::Commutator(step(a), step(b)),
            Node::Conjugate(a, b) => Node::Conjugate(step(a), step(b)),
        }
    }

    #[inline]
    fn hash(&self, step: &Node, sequence: &Sequence) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        match *step {
            Node::Run(run) => sequence.run(run).hash(&mut hasher),
            Node::Move(single) => single.hash(&mut hasher),
            Node::Concat(list) => self.operands[list.range()].hash(&mut hasher),
            Node::Repeat(body, amount) => (body, amount).hash(&mut hasher),
            Node::Commutator(a, b) | Node::Conjugate(a, b) => (a, b).hash(&mut hasher),
        }
        // In unit tests nearly everything collides, which only true equality survives.
        hasher.finish() as u32 & if cfg!(test) { 1 } else { u32::MAX }
    }
}

/// The table reads both ends of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[inline]
fn are_equal(a: &Node, b: &Node, operands: &[NodeId], sequence: &Sequence) -> bool {
    match (*a, *b) {
        (Node::Run(a), Node::Run(b)) => sequence.run(a) == sequence.run(b),
        (Node::Concat(a), Node::Concat(b)) => operands[a.range()] == operands[b.range()],
        _ => a == b,
    }
}
