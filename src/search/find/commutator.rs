//! Cycles of three pieces as `[S: [A, B]]`: each setup, with each core that then does the cycle.

use std::collections::BTreeMap;
use std::fmt;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::cores::{Core, Cores, Triple, TurnList, cancelled, three_cycle, undone};
use super::error::FindError;
use super::moves::MoveSet;
use super::options::{FindOptions, Found};
use crate::limits;
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::verify::{Goal, Stage};

/// Setups up to this length are always tried.
const USUAL_SETUP: usize = 2;

/// Longer ones are tried while they may give a better answer, and are no more than this.
const MOST_SETUPS: usize = 200_000;
const LONGEST_SETUP: usize = 8;

/// The turns that a longer setup is hoped to cancel.
const HOPED_CANCELLING: usize = 1;

/// Finds commutators of some moves for cycles of three pieces, on up to 5 layers.
///
/// ```
/// use cubeorder::verify::{Naming, Reading, Verifier};
/// use cubeorder::{CommutatorFinder, Cube, FindOptions, MoveSet};
///
/// let cycle = Verifier::new(Reading::default(), Naming::default()).does("UFR RDF FDL")?;
/// let finder = CommutatorFinder::new(&MoveSet::faces_and_slices(Cube::STANDARD))?;
/// assert_eq!(finder.find(&cycle, FindOptions::default())?[0].length, 8);
/// # Ok::<(), cubeorder::Error>(())
/// ```
pub struct CommutatorFinder {
    moves: MoveSet,
    cores: Cores,
    /// For each turn, where it takes each sticker, and the turns that may follow it.
    turns: Vec<(Vec<u16>, TurnSet)>,
}

/// The best answers so far.
struct Best<'a> {
    finder: &'a CommutatorFinder,
    count: usize,
    /// By their length, and then in the order in which they were found.
    answers: BTreeMap<(usize, usize), (Vec<FaceTurn>, &'a Core)>,
    /// What each answer so far comes to after cancelling.
    seen: HashSet<TurnList, FixedState>,
    shortest_core: usize,
    setups: usize,
}

impl CommutatorFinder {
    /// Lists the commutators that need no setup, which takes some milliseconds on a 3×3×3.
    ///
    /// # Errors
    /// If the cube is past [`limits::COMMUTATOR_CUBE_SIZE`].
    pub fn new(moves: &MoveSet) -> Result<Self, FindError> {
        let cube = moves.cube();
        if cube.size() > limits::COMMUTATOR_CUBE_SIZE.into() {
            return Err(FindError::TooLargeForCommutators(cube));
        }
        let permutations = moves.permutations();
        let turns = moves.numbered().zip(&permutations).map(|(turn, done)| {
            let images = cube.stickers().map(|sticker| done.image(sticker).index() as u16);
            (images.collect(), moves.followers(turn))
        });
        let (turns, cores) = (turns.collect(), Cores::new(moves, &permutations));
        Ok(Self { moves: moves.clone(), cores, turns })
    }

    /// At least one commutator, and the shortest after cancelling first. They differ after
    /// cancelling too.
    ///
    /// # Errors
    /// If the goal is no cycle of three pieces, or if no commutator of the moves is short enough.
    pub fn find(&self, goal: &Goal, options: FindOptions) -> Result<Vec<Found>, FindError> {
        if goal.cube() != self.moves.cube() {
            return Err(FindError::OtherCube(goal.cube()));
        }
        let target = goal.target();
        let cycles = target.starts.iter().filter_map(|start| three_cycle(&start.inverse()));
        let cycles: Vec<_> = cycles.collect();
        if cycles.is_empty() || target.ending.stage != Stage::whole(goal.cube()) {
            return Err(FindError::NoThreeCycle);
        }
        let mut best = Best {
            finder: self,
            count: options.count.get(),
            answers: BTreeMap::new(),
            seen: HashSet::default(),
            shortest_core: usize::MAX,
            setups: 0,
        };
        for length in 0..=LONGEST_SETUP {
            let hoped =
                (2 * length - length.min(HOPED_CANCELLING)).saturating_add(best.shortest_core);
            let is_hopeless = best.too_long().is_some_and(|too_long| hoped >= too_long);
            if length > USUAL_SETUP && (is_hopeless || best.setups > MOST_SETUPS) {
                break;
            }
            for &cycle in &cycles {
                best.try_setups(cycle, &mut Vec::new(), self.moves.turns(), length);
            }
        }
        let most = options.max_moves.unwrap_or(usize::MAX);
        match best.answers.first_key_value() {
            None => Err(FindError::NoCommutator),
            Some(((length, _), _)) if *length > most => Err(FindError::NoCommutatorSoShort(most)),
            Some(_) => {
                let short = best.answers.iter().take_while(|((length, _), _)| *length <= most);
                Ok(short.map(|(key, (setup, core))| self.written(setup, core, key.0)).collect())
            }
        }
    }

    fn written(&self, setup: &[FaceTurn], core: &Core, length: usize) -> Found {
        let [a, b] = core.sides.each_ref().map(|side| self.moves.sequence(side));
        let text = match setup {
            [] => format!("[{a}, {b}]"),
            _ => format!("[{}: [{a}, {b}]]", self.moves.sequence(setup)),
        };
        Found { sequence: text.parse().expect("it is tidy notation"), length }
    }
}

impl<'a> Best<'a> {
    /// The length from which an answer is of no use, once there are enough.
    fn too_long(&self) -> Option<usize> {
        let (&(longest, _), _) = self.answers.last_key_value()?;
        (self.answers.len() == self.count).then_some(longest)
    }

    /// Tries each way to go on from `setup`, which has moved the pieces to `cycle`, for `left` turns.
    fn try_setups(&mut self, cycle: Triple, setup: &mut Vec<FaceTurn>, next: TurnSet, left: usize) {
        let finder = self.finder;
        if left == 0 {
            self.setups += 1;
            for core in finder.cores.doing(cycle) {
                self.shortest_core = self.shortest_core.min(core.turns.len());
                // A setup that makes a core shorter only makes another core of it.
                let too_long = self.too_long().unwrap_or(usize::MAX);
                if core.turns.len() >= too_long {
                    break;
                }
                self.try_core(setup, core, too_long);
            }
            return;
        }
        for turn in next {
            let (images, followers) = &finder.turns[turn.index()];
            setup.push(turn);
            self.try_setups(cycle.map(|at| images[usize::from(at)]), setup, *followers, left - 1);
            setup.pop();
        }
    }

    fn try_core(&mut self, setup: &[FaceTurn], core: &'a Core, too_long: usize) {
        let moves = &self.finder.moves;
        let ends = [core.turns[0], core.turns[core.turns.len() - 1]].map(|end| moves.axis(end));
        let may_cancel = setup.last().is_some_and(|&last| ends.contains(&moves.axis(last)));
        if !may_cancel && 2 * setup.len() + core.turns.len() >= too_long {
            return;
        }
        let turns = cancelled(moves, setup.iter().chain(&core.turns).copied().chain(undone(setup)));
        let key = (turns.len(), self.seen.len());
        if turns.len() < too_long && self.seen.insert(turns) {
            self.answers.insert(key, (setup.to_vec(), core));
            if self.answers.len() > self.count {
                self.answers.pop_last();
            }
        }
    }
}

impl fmt::Debug for CommutatorFinder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CommutatorFinder").field("moves", &self.moves).finish_non_exhaustive()
    }
}
