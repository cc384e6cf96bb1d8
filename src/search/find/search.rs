//! The search for one goal: a round for each length, until there are enough answers.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::error::FindError;
use super::labels;
use super::options::{FindOptions, Found};
use super::round::{Round, Take};
use super::store::Store;
use super::tables::Tables;
use crate::perm::{Halves, Pair};
use crate::search::walk::{Node, Walker};
use crate::search::work::{Next, SolveProgress, Watcher};
use crate::verify::{Goal, Target};

/// A round of fewer positions takes less time than asking whether the goal can be reached.
const ASK_REACH_FROM: u64 = 1_000_000;

/// A round of fewer positions is not worth waking other threads.
const SHARE_FROM: u64 = 200_000;

/// Tells the caller the length that the search has come to, and an answer if there is a new one.
type Tell<'a> = &'a dyn Fn(usize, Option<&Found>) -> Next;

pub(super) struct Search<'a> {
    store: &'a Store,
    tables: Arc<Tables>,
    goal: &'a Goal,
    options: FindOptions,
    /// The cubes to solve, and the node of each.
    scrambles: Vec<Pair>,
    starts: Vec<Node<Halves>>,
    /// The searches that have been announced after this one.
    later: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        store: &'a Store,
        goal: &'a Goal,
        target: &Target,
        options: FindOptions,
    ) -> Self {
        let (tables, moves) = (store.tables(target.ending), &store.turns.moves);
        tables.count_search();
        let mut first_turns = moves.turns();
        if target.ending.is_case {
            first_turns = first_turns.filter(|&turn| !moves.turns_top(turn)).collect();
        }
        let scrambles: Vec<_> = target.starts.iter().map(labels::pair_of).collect();
        let start = |(at, pair)| Node::new(labels::after(&tables.solved, pair), first_turns, at);
        let starts = scrambles.iter().enumerate().map(start).collect();
        let later = store.announced.take_one().saturating_sub(1) as u64;
        Self { store, tables, goal, options, scrambles, starts, later }
    }

    pub(super) fn run(&self, tell: Tell<'_>) -> Result<Vec<Found>, FindError> {
        let tell_progress = &mut |progress: SolveProgress| tell(progress.at_least, None);
        let watcher = Watcher::new(tell_progress);
        let mut walker = Walker::new(&*self.tables, &watcher);
        walker.spare = self.store.begin();
        let outcome = self.rounds(&mut walker, &watcher, tell);
        self.store.end(walker.spare);
        outcome
    }

    fn rounds(
        &self,
        walker: &mut Walker<'_, '_, Tables>,
        watcher: &Watcher<'_>,
        tell: Tell<'_>,
    ) -> Result<Vec<Found>, FindError> {
        let Self { tables, goal, starts, options, .. } = self;
        let longest = tables.turns.longest().min(options.max_moves.unwrap_or(usize::MAX));
        let (mut answers, mut is_reachable) = (Vec::new(), false);
        for length in 0..=longest {
            if !is_reachable && (self.work(length) >= ASK_REACH_FROM || tables.reach.is_ready()) {
                self.check_reach()?;
                is_reachable = true;
            }
            let (wanted, has_shorter) = (options.count.get() - answers.len(), !answers.is_empty());
            let round = Round { tables, goal, starts, length, wanted, has_shorter };
            let flow = self.round(&round, walker, watcher, &mut |turns| {
                answers.push(Found { sequence: tables.turns.moves.sequence(turns), length });
                let is_stopped = tell(length, answers.last()) == Next::Stop;
                if is_stopped || answers.len() == options.count.get() {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
            if flow.is_break() {
                return if answers.is_empty() { Err(FindError::Stopped) } else { Ok(answers) };
            }
            if !answers.is_empty() && tables.is_untouched() {
                break;
            }
        }
        if answers.is_empty() {
            self.check_reach()?;
            return Err(FindError::NoneSoShort(longest));
        }
        Ok(answers)
    }

    fn round(
        &self,
        round: &Round<'_>,
        walker: &mut Walker<'_, '_, Tables>,
        watcher: &Watcher<'_>,
        take: Take<'_>,
    ) -> ControlFlow<()> {
        let length = round.length;
        watcher.progress.set(SolveProgress { best: None, at_least: length });
        self.store.grow(&self.tables, || self.work(length), self.later, watcher)?;
        if self.work(length) >= SHARE_FROM
            && let Some(threads) = self.store.threads()
        {
            return round.share((&threads, watcher), (&self.starts, length), take);
        }
        let near = walker.near(&self.starts, length);
        round.walk(walker, (&near, length), take)
    }

    /// The positions outside the ball that the round of this `length` looks at.
    fn work(&self, length: usize) -> u64 {
        self.tables.work(length).saturating_mul(self.starts.len() as u64)
    }

    fn check_reach(&self) -> Result<(), FindError> {
        let is_possible = self.tables.reach.is_possible(&self.tables.turns, &self.scrambles);
        if is_possible { Ok(()) } else { Err(FindError::Unreachable) }
    }
}
