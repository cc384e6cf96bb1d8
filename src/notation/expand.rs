//! Writes out repeats, commutators and conjugates.

use super::builder::Builder;
use super::{Move, Node, NodeId, Sequence};
use crate::limits;

/// An expansion past [`limits::EXPANDED_MOVES`], such as that of `(R U)1000000000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the expansion is longer than the limit of {} moves", limits::EXPANDED_MOVES)]
#[non_exhaustive]
pub struct ExpandError;

/// What is left to do, last first. Each node is visited once, and its further appearances are
/// copied from the output, so the time is that of the tree plus that of the output.
enum Task<'a> {
    /// Writes these nodes, or their inverse.
    Write(&'a [NodeId], bool),
    /// Remembers where the output stands.
    Mark,
    /// Makes the output since the last mark stand this many times.
    Repeat(u64),
    /// Appends the inverse of the output between the last two marks.
    Undo,
    /// The same, for A and then B, which lie between the last two marks and after them.
    UndoBoth,
}

impl Sequence {
    /// The same moves with no brackets.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "[F: (R U)2']".parse()?;
    /// assert_eq!(sequence.expanded()?.to_string(), "F U' R' U' R' F'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expanded(&self) -> Result<Self, ExpandError> {
        // The execution turn metric is the same on every size.
        let length = self.count_moves(limits::CUBE_SIZE).etm;
        let length = length.filter(|&length| length <= limits::EXPANDED_MOVES as u128);
        let mut out: Vec<Move> = Vec::with_capacity(length.ok_or(ExpandError)? as usize);

        let root = self.root();
        let (mut tasks, mut marks) = (vec![Task::Write(root.as_slice(), false)], Vec::new());
        while let Some(task) = tasks.pop() {
            match task {
                Task::Write(ids, inverse) => self.expand_first(ids, inverse, &mut out, &mut tasks),
                Task::Mark => marks.push(out.len()),
                Task::Repeat(count) => {
                    let body = marks.pop().expect("marked before the body")..out.len();
                    if !body.is_empty() {
                        (1..count).for_each(|_| out.extend_from_within(body.clone()));
                    }
                }
                Task::Undo | Task::UndoBoth => {
                    let (middle, start) = marks.pop().zip(marks.pop()).expect("marked around A");
                    let end = if matches!(task, Task::UndoBoth) { out.len() } else { middle };
                    for index in (start..middle).rev().chain((middle..end).rev()) {
                        out.push(out[index].inverted_if(true));
                    }
                }
            }
        }

        let mut builder = Builder::default();
        out.into_iter().for_each(|single| builder.push_move(single));
        Ok(builder.finish_rewrite(self))
    }

    fn expand_first<'a>(
        &'a self,
        ids: &'a [NodeId],
        inverse: bool,
        out: &mut Vec<Move>,
        tasks: &mut Vec<Task<'a>>,
    ) {
        let Some((id, rest)) = next_in(ids, inverse) else { return };
        if !rest.is_empty() {
            tasks.push(Task::Write(rest, inverse));
        }
        let write = |id, inverse| Task::Write(std::slice::from_ref(id), inverse);
        match &self.nodes[id.index()] {
            Node::Run(run) => out.extend(self.moves_in(*run, inverse)),
            Node::Move(single) => out.push(single.inverted_if(inverse)),
            Node::Concat(list) => tasks.push(Task::Write(self.list(*list), inverse)),
            Node::Repeat(_, amount) if amount.count() == 0 => {}
            Node::Repeat(body, amount) => {
                let body = write(body, inverse != amount.is_inverse());
                tasks.extend([Task::Repeat(amount.count()), body, Task::Mark]);
            }
            Node::Commutator(a, b) => {
                let (a, b) = if inverse { (b, a) } else { (a, b) };
                let (a, b) = (write(a, false), write(b, false));
                tasks.extend([Task::UndoBoth, b, Task::Mark, a, Task::Mark]);
            }
            Node::Conjugate(a, b) => {
                let (a, b) = (write(a, false), write(b, inverse));
                tasks.extend([Task::Undo, b, Task::Mark, a, Task::Mark]);
            }
        }
    }

    /// The moves of a run, or of its inverse.
    pub(super) fn moves_in(&self, run: super::Slice, inverse: bool) -> impl Iterator<Item = Move> {
        let mut rest = self.run(run);
        std::iter::from_fn(move || {
            let plain;
            (plain, rest) = next_in(rest, inverse)?;
            Some(plain.unpack().inverted_if(inverse))
        })
    }
}

/// The item that is done first, and the others.
pub(super) fn next_in<T>(items: &[T], inverse: bool) -> Option<(&T, &[T])> {
    if inverse { items.split_last() } else { items.split_first() }
}
