//! Merges and cancels moves.

mod lists;

use lists::Lists;

use super::amount::Amount;
use super::ast::{Node, NodeId, Sequence};
use super::expand::next_in;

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
        let (root, mut lists) = (self.root(), Lists::new(self));
        let mut tasks = vec![Task::Add(root.as_slice(), false)];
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
        lists.finish(self)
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
