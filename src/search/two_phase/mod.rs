//! Solutions of the 3×3×3, by Herbert Kociemba's two phases. `docs/solver.md` gives the outline.

mod phase;
mod phase_one;
mod phase_two;
mod search;
mod starts;
mod stickers;
mod tables;

use phase_one::PhaseOne;
use phase_two::PhaseTwo;
use search::{Lengths, Search};
use starts::View;
use stickers::Shape;
use tables::Tables;

use super::face_turns::FaceTurn;
use super::options::MaxMoves;
use super::threads::Threads;
use super::work::{Announced, Next, SolveProgress, Watcher};
use crate::Face;
use crate::state::PlacedPiece;

/// The positions that a usual cube loses without the large balls, within the lowest limit on moves
/// and within any other.
const LOST_BY_A_CUBE: [usize; 2] = [40_000, 15_000];

/// With five faces, a solution of this length is about as quick to find as one of 20 with six.
const AIM_OF_FIVE_FACES: usize = 22;

pub(super) struct TwoPhaseSolver {
    shape: Shape,
    one: Tables<PhaseOne>,
    two: Tables<PhaseTwo>,
}

impl TwoPhaseSolver {
    pub(super) fn new() -> Self {
        let shape = Shape::new();
        let (one, two) = (Tables::new(PhaseOne::new(&shape)), Tables::new(PhaseTwo::new(&shape)));
        Self { shape, one, two }
    }

    /// Builds the large balls side by side, if the cubes to come would lose more than that takes.
    pub(super) fn look_ahead(&self, announced: &Announced, max_moves: MaxMoves) {
        let cubes = announced.take_one();
        let each = LOST_BY_A_CUBE[usize::from(max_moves > MaxMoves::MIN)];
        if self.one.will_need_large(cubes, each) || self.two.will_need_large(cubes, each) {
            let builds: [&(dyn Fn() + Sync); 2] =
                [&|| self.one.build_large(), &|| self.two.build_large()];
            Threads::default().map(&builds, |build| build());
        }
    }

    /// The best solution when `watch` stops the search, or a shortest one if it never does.
    pub(super) fn solve(
        &self,
        corners: [PlacedPiece; 8],
        edges: [PlacedPiece; 12],
        max_moves: MaxMoves,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Vec<FaceTurn>> {
        let (cube, most) = (self.shape.stickers(corners, edges), max_moves.get().into());
        self.search(View::all(&self.shape, &cube, None), Lengths { aim: most, most }, watch)
    }

    /// As [`Self::solve`], but it never turns the face that is `unturned`. Five faces need more
    /// moves, so `max_moves` is at least 22, and a hard cube may get a few more.
    pub(super) fn solve_without(
        &self,
        corners: [PlacedPiece; 8],
        edges: [PlacedPiece; 12],
        unturned: Face,
        max_moves: MaxMoves,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Vec<FaceTurn>> {
        let views = View::all(&self.shape, &self.shape.stickers(corners, edges), Some(unturned));
        let aim = AIM_OF_FIVE_FACES.max(max_moves.get().into());
        self.search(views, Lengths { aim, most: MaxMoves::MAX.get().into() }, watch)
    }

    fn search(
        &self,
        views: Vec<View>,
        lengths: Lengths,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Vec<FaceTurn>> {
        let (tables, watcher) = ((&self.one, &self.two), Watcher::new(watch));
        Search::new(&self.shape, tables, views, lengths, &watcher).run()
    }
}
