//! What all searches of one finder share: tables, memory and threads.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard};

use super::moves::MoveSet;
use super::tables::Tables;
use super::turns::Turns;
use crate::limits;
use crate::perm::Halves;
use crate::search::threads::Threads;
use crate::search::walk::{Node, Puzzle};
use crate::search::work::{Announced, Watcher};
use crate::verify::Ending;

/// The endings whose tables are kept. A list of labels can have three.
const MOST_ENDINGS: usize = 3;

/// The lists of nodes of one walker.
type Lists = Vec<Vec<Node<Halves>>>;

pub(super) struct Store {
    pub turns: Arc<Turns>,
    pub announced: Announced,
    /// The one that was made last comes last.
    tables: Mutex<Vec<Arc<Tables>>>,
    /// Held while a ball grows, so that two do not count on the same memory.
    growing: Mutex<()>,
    threads: Mutex<Threads>,
    walkers: Mutex<Walkers>,
}

#[derive(Default)]
struct Walkers {
    running: usize,
    /// An easy goal takes less time than to get memory for its lists.
    spare: Vec<Lists>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics while it is locked")
}

impl Store {
    pub(super) fn new(moves: &MoveSet) -> Self {
        Self {
            turns: Arc::new(Turns::new(moves)),
            announced: Announced::new(),
            tables: Mutex::default(),
            growing: Mutex::default(),
            threads: Mutex::default(),
            walkers: Mutex::default(),
        }
    }

    pub(super) fn tables(&self, ending: Ending) -> Arc<Tables> {
        let mut all = lock(&self.tables);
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

    /// Counts a search as running, and lends it lists.
    pub(super) fn begin(&self) -> Lists {
        let mut walkers = lock(&self.walkers);
        walkers.running += 1;
        walkers.spare.pop().unwrap_or_default()
    }

    pub(super) fn end(&self, lists: Lists) {
        let mut walkers = lock(&self.walkers);
        walkers.running -= 1;
        walkers.spare.push(lists);
    }

    /// The threads, for a search that runs alone. Beside others, the caller has the cores busy.
    pub(super) fn threads(&self) -> Option<MutexGuard<'_, Threads>> {
        let is_alone = lock(&self.walkers).running == 1;
        if is_alone { self.threads.try_lock().ok() } else { None }
    }

    /// Grows the ball for as long as that pays for the `work` of the next round and for `later`
    /// searches. While one search does so, the others go on with the ball that there is.
    pub(super) fn grow(
        &self,
        tables: &Tables,
        work: impl Fn() -> u64,
        later: u64,
        watcher: &Watcher<'_>,
    ) -> ControlFlow<()> {
        while work() > 0 && tables.is_worth_growing(work(), later) {
            let Ok(_growing) = self.growing.try_lock() else { break };
            if !tables.grow(self.room(tables), watcher)? {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    /// The bits that are left for a new filter of `tables`.
    fn room(&self, tables: &Tables) -> u64 {
        let all = lock(&self.tables);
        let others = all.iter().filter(|other| other.ending != tables.ending);
        let used = tables.ball().bits() + others.map(|other| other.ball().bits()).sum::<u64>();
        (8 * limits::FIND_BYTES as u64).saturating_sub(used)
    }
}
