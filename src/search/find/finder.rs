//! Shortest sequences for a goal, as users of the library ask for them.

use std::cell::RefCell;
use std::fmt;

use super::error::FindError;
use super::moves::MoveSet;
use super::options::{FindOptions, FindProgress, Found};
use super::search::Search;
use super::store::Store;
use crate::Cube;
use crate::search::work::Next;
use crate::verify::{Goal, Stage, Target, pieces};

/// A 3×3×3 with so many unsolved pieces looks fully scrambled.
const SCRAMBLED_PIECES: usize = 16;

/// With fewer turns, a scrambled cube may well be within reach.
const TURNS_OF_FIVE_FACES: usize = 15;

/// Finds the shortest sequences of some moves that meet a [`Goal`], on a 2×2×2 or a 3×3×3.
///
/// It owns its tables, which grow as its searches need, up to a [limit](crate::limits::FIND_BYTES). Keep one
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
    store: Store,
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
        Ok(Self { store: Store::new(moves) })
    }

    /// Says that about so many more `goals` are to come, which may pay for larger tables.
    pub fn expect(&self, goals: usize) {
        self.store.announced.add(goals);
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
        if goal.cube() != self.store.turns.moves.cube() {
            return Err(FindError::OtherCube(goal.cube()));
        }
        let target = goal.target();
        let (is_for_solver, watch) = (self.is_for_solver(&target), RefCell::new(watch));
        Search::new(&self.store, goal, &target, options).run(&|at_least, found| {
            watch.borrow_mut()(FindProgress { at_least, found, is_for_solver })
        })
    }

    fn is_for_solver(&self, Target { starts, ending }: &Target) -> bool {
        let unsolved = pieces(Cube::STANDARD).filter(|&piece| starts[0].image(piece) != piece);
        ending.stage == Stage::whole(Cube::STANDARD)
            && self.store.turns.moves.turns().len() >= TURNS_OF_FIVE_FACES
            && unsolved.count() >= SCRAMBLED_PIECES
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("moves", &self.store.turns.moves).finish_non_exhaustive()
    }
}
