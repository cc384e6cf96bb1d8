//! The puzzle of one ending, and when its ball grows.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::labels;
use super::reach::Reach;
use super::turns::Turns;
use crate::perm::{Halves, Simd, dispatch, level};
use crate::search::face_turns::{FaceTurn, Path, TurnSet};
use crate::search::walk::{Ball, Filter, Node, Puzzle, Slots, Walker};
use crate::search::work::Watcher;
use crate::verify::Ending;
use crate::{Permutation, Sticker};

/// With so many bits for each position, a filter is wrong about once in 60 times.
const BITS_FOR_POSITION: u64 = 12;

/// Where memory is short, a filter with so few still saves most of a walk.
const FEWEST_BITS_FOR_POSITION: u64 = 6;

/// The most positions that are kept exactly, in about 20 MiB.
const MOST_EXACT: u64 = 200_000;

/// To keep a position exactly takes about as long as to put so many in a filter, and some more.
const COST_OF_EXACT: u64 = 40;

/// A filter of more positions is no longer in the caches, and takes longer to fill than to ask.
const CACHED_POSITIONS: u64 = 1_000_000;
const COST_OUTSIDE_CACHES: u64 = 3;

pub(super) struct Tables {
    pub turns: Arc<Turns>,
    pub ending: Ending,
    pub reach: Reach,
    /// The stage, solved and held as at the start.
    pub solved: Halves,
    goals: Vec<Halves>,
    ball: Ball,
    core: Mutex<Core>,
    /// The work that the next filter takes, in positions of a walk.
    next_cost: AtomicU64,
    /// The work that it would have saved since the ball last grew, and in how many searches.
    lost: AtomicU64,
    searches: AtomicU64,
}

/// The inner part of the ball, found breadth first and without repeats. Shared labels make many
/// paths end alike, which a walk from the goal would not notice.
struct Core {
    positions: HashSet<Halves, FixedState>,
    radius: usize,
    /// Those that are so far from the goal.
    edge: Vec<Node<Halves>>,
}

impl Tables {
    pub(super) fn new(turns: Arc<Turns>, ending: Ending) -> Self {
        let solved = labels::solved(ending.stage);
        let leftovers = possible_leftovers(&turns, ending);
        let mut core = Core { positions: HashSet::default(), radius: 0, edge: Vec::new() };
        let mut ends = Vec::new();
        for leftover in leftovers.iter().map(labels::pair_of) {
            let goal = labels::after(&solved, &leftover);
            if core.positions.insert(goal) {
                core.edge.push(Node::new(goal, turns.moves.turns(), 0));
                ends.push(leftover);
            }
        }
        Self {
            reach: Reach::new(ending.stage, ends),
            goals: core.edge.iter().map(|node| node.position).collect(),
            ball: Ball::new(core.filter(64 * core.edge.len() as u64), turns.longest()),
            core: Mutex::new(core),
            next_cost: AtomicU64::new(0),
            lost: AtomicU64::new(0),
            searches: AtomicU64::new(0),
            turns,
            ending,
            solved,
        }
    }

    /// Whether every turn keeps the goal, so that no answer is of use but the empty one.
    pub(super) fn is_untouched(&self) -> bool {
        dispatch!(level(), simd => self.goals.iter().all(|goal| {
            self.turns().all(|turn| self.is_goal(&self.turned(simd, goal, turn)))
        }))
    }

    /// Whether the goal can be held in only one way.
    pub(super) fn has_one_goal(&self) -> bool {
        self.goals.len() == 1
    }

    pub(super) fn count_search(&self) {
        self.searches.fetch_add(1, Relaxed);
    }

    /// The positions that a walk of `length` turns from one start looks at outside the ball.
    pub(super) fn work(&self, length: usize) -> u64 {
        length.checked_sub(self.ball.radius() + 1).map_or(0, |more| self.turns.paths(more + 1))
    }

    /// Counts `work` that is about to be lost, and says whether a larger ball would now pay, for
    /// this search and the `later` ones.
    pub(super) fn is_worth_growing(&self, work: u64, later: u64) -> bool {
        let work = work.min(u32::MAX.into());
        let lost = self.lost.fetch_add(work, Relaxed) + work;
        // The first searches may not be typical, so they count for less.
        let foreseen = lost.saturating_mul(later) / (self.searches.load(Relaxed) + 4);
        lost.saturating_add(foreseen) > self.next_cost.load(Relaxed)
    }

    /// Makes the radius one more, if that fits in so many bits of `room`, and says whether it did.
    pub(super) fn grow(&self, room: u64, watcher: &Watcher<'_>) -> ControlFlow<(), bool> {
        let radius = self.ball.radius() + 1;
        let mut core = self.core.lock().expect("no search panics");
        let is_worth_deepening = |core: &Core| {
            let most = MOST_EXACT.min(core.size(&self.turns, radius) / COST_OF_EXACT);
            core.size(&self.turns, core.radius + 1) <= most
        };
        while is_worth_deepening(&core) {
            core.deepen(self);
        }
        let size = core.size(&self.turns, radius);
        if radius > self.turns.longest() || size > room / FEWEST_BITS_FOR_POSITION {
            self.next_cost.store(u64::MAX, Relaxed);
            return ControlFlow::Continue(false);
        }
        let mut filter = core.filter(room.min(size * BITS_FOR_POSITION));
        Walker::new(self, watcher).fill(&core.edge, radius - core.radius, &mut filter)?;
        self.ball.grow(filter);

        let next = core.size(&self.turns, radius + 1);
        let each = if next > CACHED_POSITIONS { COST_OUTSIDE_CACHES } else { 1 };
        self.next_cost.store(next.saturating_mul(each), Relaxed);
        self.lost.store(0, Relaxed);
        self.searches.store(0, Relaxed);
        ControlFlow::Continue(true)
    }
}

/// The leftovers of `ending`, but for those whose centres the turns cannot bring about.
fn possible_leftovers(turns: &Turns, ending: Ending) -> Vec<Permutation> {
    let after = |centres: &[Sticker], done: &Permutation| {
        centres.iter().map(|&centre| done.image(centre)).collect::<Vec<_>>()
    };
    let (mut reached, mut done) = (vec![ending.stage.centres().collect::<Vec<_>>()], 0);
    while let Some(centres) = reached.get(done).cloned() {
        for turn in turns.moves.turns() {
            let next = after(&centres, &turns.permutations[turn.index()]);
            if !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    ending.leftovers().filter(|leftover| reached.contains(&after(&reached[0], leftover))).collect()
}

impl Core {
    /// About how many positions it has together with the paths from its edge to `radius`.
    fn size(&self, turns: &Turns, radius: usize) -> u64 {
        let each = (1..=radius - self.radius).map(|length| turns.continuations(length));
        let outer = each.fold(0, u64::saturating_add).saturating_mul(self.edge.len() as u64);
        outer.saturating_add(self.positions.len() as u64)
    }

    fn deepen(&mut self, tables: &Tables) {
        let most = self.edge.iter().map(|node| node.turns.len()).sum();
        let mut edge = Vec::with_capacity(most);
        self.positions.reserve(most);
        dispatch!(level(), simd => for node in &self.edge {
            for turn in node.turns {
                let child = node.child(simd, tables, turn);
                if self.positions.insert(child.position) {
                    edge.push(child);
                }
            }
        });
        (self.edge, self.radius) = (edge, self.radius + 1);
    }

    /// A filter of so many `bits` that has its positions.
    fn filter(&self, bits: u64) -> Filter {
        let mut filter = Filter::new(bits);
        let mut keys = Vec::with_capacity(self.positions.len());
        dispatch!(level(), simd => {
            for position in &self.positions {
                keys.push(position.fingerprint(simd));
            }
            filter.insert(&keys, &mut Slots::new());
        });
        filter
    }
}

impl Puzzle for Tables {
    type Position = Halves;

    #[inline(always)]
    fn turns(&self) -> TurnSet {
        self.turns.moves.turns()
    }

    #[inline(always)]
    fn extended(&self, path: Path, turn: FaceTurn) -> (Path, TurnSet) {
        self.turns.extended(path, turn)
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, simd: S, position: &Halves, turn: FaceTurn) -> Halves {
        self.turns.twisting(turn).apply(simd, position)
    }

    fn is_goal(&self, position: &Halves) -> bool {
        self.goals.contains(position)
    }

    #[inline(always)]
    fn key<S: Simd>(&self, simd: S, position: &Halves) -> u64 {
        position.fingerprint(simd)
    }

    fn ball(&self) -> &Ball {
        &self.ball
    }
}
