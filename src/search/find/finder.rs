//! Shortest sequences for a goal: one length after another, with tables that all searches share.

use std::cell::RefCell;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use super::error::FindError;
use super::labels;
use super::moves::MoveSet;
use super::options::{FindOptions, FindProgress, Found};
use super::round::Round;
use super::tables::Tables;
use super::turns::Turns;
use crate::search::face_turns::TurnSet;
use crate::search::threads::Threads;
use crate::search::walk::{Node, Puzzle, Walker};
use crate::search::work::{Announced, Next, SolveProgress, Watcher};
use crate::verify::{Ending, Goal, Stage, Target, pieces};
use crate::{Cube, limits};

/// The endings whose tables are kept. A list of labels can have three.
const MOST_ENDINGS: usize = 3;

/// A round of fewer positions takes less time than asking whether the goal can be reached.
const ASK_REACH_FROM: u64 = 1_000_000;

/// A round of fewer positions is not worth waking other threads.
const SHARE_FROM: u64 = 300_000;

/// A 3×3×3 with so many unsolved pieces looks fully scrambled.
const SCRAMBLED_PIECES: usize = 16;

/// With fewer turns, a scrambled cube may well be within reach.
const TURNS_OF_FIVE_FACES: usize = 15;

/// Finds the shortest sequences of some moves that meet a [`Goal`], on a 2×2×2 or a 3×3×3.
///
/// It owns its tables, which grow as its searches need, up to [`limits::FIND_BYTES`]. Keep one
/// finder for all goals, and share it between threads. A goal gets the same answers whatever came
/// before it.
///
/// ```
/// use cubeorder::verify::{Naming, Reading, Verifier};
/// use cubeorder::{FindOptions, Finder, MoveSet};
///
/// let sune = Verifier::new(Reading::default(), Naming::default()).does("OLL 27")?;
/// let finder = Finder::new(&MoveSet::new(Reading::default(), "R,U")?)?;
/// let found = finder.find(&sune, FindOptions::default())?;
/// assert_eq!(found[0].length, 7);
/// # Ok::<(), cubeorder::Error>(())
/// ```
pub struct Finder {
    turns: Arc<Turns>,
    /// The one that was made last comes last.
    tables: Mutex<Vec<Arc<Tables>>>,
    /// Held while a ball grows, so that two do not count on the same memory.
    growing: Mutex<()>,
    /// One search at a time has them. Others are on threads of their caller's.
    threads: Mutex<Threads>,
    announced: Announced,
}

impl Finder {
    /// A finder with no tables yet.
    ///
    /// # Errors
    /// If the moves are those of a larger cube.
    pub fn new(moves: &MoveSet) -> Result<Self, FindError> {
        if moves.cube() > Cube::STANDARD {
            return Err(FindError::TooLarge(moves.cube()));
        }
        Ok(Self {
            turns: Arc::new(Turns::new(moves)),
            tables: Mutex::default(),
            growing: Mutex::default(),
            threads: Mutex::default(),
            announced: Announced::new(),
        })
    }

    /// Says that about so many more `goals` are to come, which may pay for larger tables.
    pub fn expect(&self, goals: usize) {
        self.announced.add(goals);
    }

    /// At least one answer, and the shortest first.
    ///
    /// Answers differ by more than the order of parallel turns. None ends with turns that the goal
    /// does not need, and none for a case starts with a turn of U.
    ///
    /// # Errors
    /// If the moves cannot reach the goal, or not in so few moves as `options` allow.
    pub fn find(&self, goal: &Goal, options: FindOptions) -> Result<Vec<Found>, FindError> {
        self.find_watched(goal, options, &mut |_| Next::Continue)
    }

    /// The same, but `watch` gets each answer as it is found, and a call every few milliseconds.
    /// If it says to stop, the answers so far are the result.
    ///
    /// # Errors
    /// As for [`Self::find`], and if `watch` says to stop before there is an answer.
    pub fn find_watched(
        &self,
        goal: &Goal,
        options: FindOptions,
        watch: &mut dyn FnMut(FindProgress<'_>) -> Next,
    ) -> Result<Vec<Found>, FindError> {
        if goal.cube() != self.turns.moves.cube() {
            return Err(FindError::OtherCube(goal.cube()));
        }
        let target = goal.target();
        let (tables, is_for_solver) = (self.tables(target.ending), self.is_for_solver(&target));
        let later = self.announced.take_one().saturating_sub(1) as u64;
        tables.count_search();
        let pairs: Vec<_> = target.starts.iter().map(labels::pair_of).collect();
        let first_turns = self.first_turns(target.ending);
        let start = |(at, pair)| Node::new(labels::after(&tables.solved, pair), first_turns, at);
        let starts: Vec<_> = pairs.iter().enumerate().map(start).collect();

        let watch = RefCell::new(watch);
        let tell = |at_least, found: Option<&Found>| {
            watch.borrow_mut()(FindProgress { at_least, found, is_for_solver })
        };
        let tell_progress = &mut |progress: SolveProgress| tell(progress.at_least, None);
        let watcher = Watcher::new(tell_progress);
        let mut walker = Walker::new(&*tables, &watcher);
        let is_unreachable = || !tables.reach.is_possible(&self.turns, &pairs);
        let longest = self.turns.longest().min(options.max_moves.unwrap_or(usize::MAX));
        let (mut answers, mut has_asked) = (Vec::new(), false);
        for length in 0..=longest {
            watcher.progress.set(SolveProgress { best: None, at_least: length });
            let work = || tables.work(length).saturating_mul(starts.len() as u64);
            let is_due = work() >= ASK_REACH_FROM || tables.reach.is_ready();
            if is_due && !std::mem::replace(&mut has_asked, true) && is_unreachable() {
                return Err(FindError::Unreachable);
            }
            let wanted = options.count.get() - answers.len();
            let round = Round { tables: &tables, goal, starts: &starts, length, wanted };
            let take = &mut |turns: &[_]| {
                answers.push(Found { sequence: self.turns.moves.sequence(turns), length });
                if tell(length, answers.last()) == Next::Stop
                    || answers.len() == options.count.get()
                {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            };
            let mut run = || {
                self.grow(&tables, work, later, &watcher)?;
                match (work() >= SHARE_FROM).then(|| self.threads.try_lock()) {
                    Some(Ok(threads)) => round.share((&threads, &watcher), (&starts, length), take),
                    _ => {
                        let near = walker.near(&starts, length);
                        round.walk(&mut walker, (&near, length), take)
                    }
                }
            };
            if run().is_break() {
                return if answers.is_empty() { Err(FindError::Stopped) } else { Ok(answers) };
            }
            if !answers.is_empty() && tables.is_untouched() {
                break;
            }
        }
        if !answers.is_empty() {
            Ok(answers)
        } else if is_unreachable() {
            Err(FindError::Unreachable)
        } else {
            Err(FindError::NoneSoShort(longest))
        }
    }

    fn first_turns(&self, ending: Ending) -> TurnSet {
        let moves = &self.turns.moves;
        if ending.is_case {
            moves.turns().filter(|&turn| !moves.turns_top(turn)).collect()
        } else {
            moves.turns()
        }
    }

    fn is_for_solver(&self, Target { starts, ending }: &Target) -> bool {
        let unsolved = pieces(Cube::STANDARD).filter(|&piece| starts[0].image(piece) != piece);
        ending.stage == Stage::whole(Cube::STANDARD)
            && self.turns.moves.turns().len() >= TURNS_OF_FIVE_FACES
            && unsolved.count() >= SCRAMBLED_PIECES
    }

    fn tables(&self, ending: Ending) -> Arc<Tables> {
        let mut all = self.tables.lock().expect("no search panics");
        if let Some(tables) = all.iter().find(|tables| tables.ending == ending) {
            return Arc::clone(tables);
        }
        if all.len() == MOST_ENDINGS {
            all.remove(0);
        }
        let tables = Arc::new(Tables::new(Arc::clone(&self.turns), ending));
        all.push(Arc::clone(&tables));
        tables
    }

    /// Grows the ball for as long as that pays for the `work` of the next round. While one search
    /// does so, the others go on with the ball that there is.
    fn grow(
        &self,
        tables: &Tables,
        work: impl Fn() -> u64,
        later: u64,
        watcher: &Watcher<'_>,
    ) -> ControlFlow<()> {
        while work() > 0 && tables.is_worth_growing(work(), later) {
            let Ok(_growing) = self.growing.try_lock() else { break };
            let all = self.tables.lock().expect("no search panics");
            let used: u64 = all.iter().map(|tables| tables.ball().bits()).sum();
            let is_kept = all.iter().any(|kept| kept.ending == tables.ending);
            drop(all);
            let used = if is_kept { used } else { used + tables.ball().bits() };
            if !tables.grow((8 * limits::FIND_BYTES as u64).saturating_sub(used), watcher)? {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("moves", &self.turns.moves).finish_non_exhaustive()
    }
}
