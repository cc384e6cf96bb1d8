//! Finds the equal subtrees of a sequence, so that each is evaluated once.
//!
//! Nodes come children first. Each is rewritten to name the *steps* of its children, and then two
//! subtrees are equal exactly if their steps are: a hash only finds the candidates to compare.
//!
//! A step that directly follows its newest child is found there, and never enters the table. On a
//! line that does not repeat itself, that leaves only the leaves to be hashed.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::sized::EvalError;
use crate::notation::{Ast, Node, NodeId, PlainMove, Slice};
use crate::perm::Pair;
use crate::{Sequence, limits};

/// A step, its value, and its share of the table with room to grow.
const STEP_BYTES: usize = size_of::<Step>() + size_of::<Pair>() + 3 * size_of::<Known>();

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

/// A position in [`Memo::steps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct StepId(u32);

impl StepId {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A [`Node`] whose children are steps. Its fields are whole words, which are quick to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Run(Slice),
    /// The node that holds the move.
    Move(NodeId),
    /// In [`Memo::operands`].
    Concat(Slice),
    /// The body, the count, and whether it is done backwards.
    Repeat(StepId, u64, bool),
    Commutator(StepId, StepId),
    Conjugate(StepId, StepId),
}

#[derive(Clone, Copy, Debug)]
struct Known {
    step: StepId,
    hash: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Memo {
    /// The distinct subtrees, children first and the root last.
    pub steps: Vec<Step>,
    pub operands: Vec<StepId>,
    /// For each node of the sequence, its step.
    step_of: Vec<StepId>,
    table: HashTable<Known>,
    hasher: RandomState,
}

impl Memo {
    #[inline]
    pub(super) fn reduce(&mut self, sequence: &Sequence) -> Result<(), EvalError> {
        self.steps.clear();
        self.operands.clear();
        self.step_of.clear();
        let nodes = &sequence.nodes;
        if nodes.len() > 1 {
            self.clear_table(nodes.len());
        }
        let fixed = Ast::of(sequence).memory() + 2 * size_of::<StepId>() * nodes.len();
        let most_steps = limits::MEMORY_BYTES.saturating_sub(fixed) / STEP_BYTES;
        for (id, node) in (0..).map(NodeId).zip(nodes) {
            let of = |child: &NodeId| self.step_of[child.index()];
            // Each arm has its own call, so that each is compiled for its one kind of step.
            let step = match node {
                Node::Run(run) => self.intern(Step::Run(*run), sequence),
                Node::Move(_) => self.intern(Step::Move(id), sequence),
                Node::Concat(list) => {
                    let start = self.operands.len();
                    Ast::of(sequence)
                        .list(*list)
                        .iter()
                        .for_each(|child| self.operands.push(of(child)));
                    self.intern(Step::Concat(Slice::new(start..self.operands.len())), sequence)
                }
                Node::Repeat(body, amount) => self
                    .intern(Step::Repeat(of(body), amount.count(), amount.is_inverse()), sequence),
                Node::Commutator(a, b) => self.intern(Step::Commutator(of(a), of(b)), sequence),
                Node::Conjugate(a, b) => self.intern(Step::Conjugate(of(a), of(b)), sequence),
            };
            self.step_of.push(step);
            if self.steps.len() > most_steps {
                return Err(EvalError::TooMuchMemory);
            }
        }
        Ok(())
    }

    pub(super) fn counters(&self) -> MemoCounters {
        let evaluated = self.steps.len();
        MemoCounters { evaluated, reused: self.step_of.len() - evaluated }
    }

    fn clear_table(&mut self, nodes: usize) {
        // Clearing costs the table's capacity, which one long line must not leave to all the rest.
        if self.table.capacity() > 64 * nodes.max(16) {
            self.table = HashTable::new();
        }
        self.table.clear();
        // A sparse table is probed once. A huge one might stay empty, as long lines repeat themselves.
        self.table.reserve(nodes.min(1 << 15), |known| spread(known.hash));
    }

    /// The step that equals `step`, which is added if there is none.
    #[inline(always)]
    fn intern(&mut self, step: Step, sequence: &Sequence) -> StepId {
        let id = StepId(self.steps.len() as u32);
        match self.find_or_enter(step, id, sequence) {
            Some(known) => {
                if let Step::Concat(list) = step {
                    self.operands.truncate(list.range().start);
                }
                known
            }
            None => {
                self.steps.push(step);
                id
            }
        }
    }

    /// The step that equals `step`. If there is none, later ones will find it as `id`.
    #[inline(always)]
    fn find_or_enter(&mut self, step: Step, id: StepId, sequence: &Sequence) -> Option<StepId> {
        // Nothing can equal the root, so a line of plain moves is never hashed.
        if self.step_of.len() + 1 == sequence.nodes.len() {
            return None;
        }
        if let Some(StepId(child)) = self.newest_child(step)
            && self.are_equal(step, self.steps.get(child as usize + 1)?, sequence)
        {
            return Some(StepId(child + 1));
        }
        let hash = self.hash(step, sequence);
        for known in self.table.iter_hash(spread(hash)) {
            if known.hash == hash && self.are_equal(step, &self.steps[known.step.index()], sequence)
            {
                return Some(known.step);
            }
        }
        self.table
            .insert_unique(spread(hash), Known { step: id, hash }, |known| spread(known.hash));
        None
    }

    #[inline(always)]
    fn newest_child(&self, step: Step) -> Option<StepId> {
        match step {
            Step::Run(_) | Step::Move(_) => None,
            Step::Concat(list) => self.operands[list.range()].iter().copied().max(),
            Step::Repeat(body, ..) => Some(body),
            Step::Commutator(a, b) | Step::Conjugate(a, b) => Some(a.max(b)),
        }
    }

    #[inline(always)]
    fn hash(&self, step: Step, sequence: &Sequence) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        match step {
            Step::Run(run) => hash_run(&sequence.moves, run, &mut hasher),
            Step::Move(id) => Ast::of(sequence).move_at(id).hash(&mut hasher),
            Step::Concat(list) => {
                self.operands[list.range()].iter().for_each(|id| id.hash(&mut hasher))
            }
            Step::Repeat(body, count, _) => (count, body).hash(&mut hasher),
            Step::Commutator(a, b) | Step::Conjugate(a, b) => (a, b).hash(&mut hasher),
        }
        // In unit tests nearly everything collides, which only true equality survives.
        hasher.finish() as u32 & if cfg!(test) { 1 } else { u32::MAX }
    }

    #[inline(always)]
    fn are_equal(&self, a: Step, b: &Step, sequence: &Sequence) -> bool {
        match (a, *b) {
            (Step::Run(a), Step::Run(b)) => Ast::of(sequence).run(a) == Ast::of(sequence).run(b),
            (Step::Move(a), Step::Move(b)) => {
                Ast::of(sequence).move_at(a) == Ast::of(sequence).move_at(b)
            }
            (Step::Concat(a), Step::Concat(b)) => {
                self.operands[a.range()] == self.operands[b.range()]
            }
            _ => a == *b,
        }
    }
}

/// Eight moves at a time. A short run is one masked load, with no branch on its length.
#[inline(always)]
fn hash_run(moves: &[PlainMove], run: Slice, hasher: &mut impl Hasher) {
    let Range { start, end } = run.range();
    hasher.write_usize(end - start);
    let word = |at: usize| match moves[at..].first_chunk() {
        Some(eight) => u64::from_le_bytes(eight.map(|plain: PlainMove| plain.0)),
        None => moves[at..].iter().rfold(0, |word, plain| word << 8 | u64::from(plain.0)),
    };
    let mut at = start;
    while end - at > 8 {
        hasher.write_u64(word(at));
        at += 8;
    }
    hasher.write_u64(word(at) << (8 * (8 - (end - at))));
}

/// The table reads both ends of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use crate::Permutation;

    /// The hash has one bit here, so each subtree is compared with half of the others.
    #[test]
    fn equal_hashes_do_not_make_equal_subtrees() {
        let groups = [
            "(R U)2", "(U R)2", "(R U)3", "(R U)3'", "[R, U]", "[U, R]", "[R: U]", "(R3 U)2",
            "(U R3)2", "(2R)2", "(3R)2", "(R U)2",
        ];
        let one_by_one = groups.map(|group| group.parse::<Permutation>().unwrap());
        assert_eq!(groups.join(" ").parse().ok(), one_by_one.into_iter().reduce(|a, b| a * b));
    }
}
