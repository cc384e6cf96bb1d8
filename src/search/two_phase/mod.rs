//! Solutions of the 3×3×3, by Herbert Kociemba's two phases. `docs/solver.md` gives the outline.

mod ball;
mod filter;
mod phase;
mod phase_one;
mod phase_two;
mod search;
mod starts;
mod stickers;
mod tables;
mod turn;
mod walk;

use phase_one::PhaseOne;
use phase_two::PhaseTwo;
use search::Search;
use starts::View;
use stickers::Shape;
use tables::Tables;

use super::face_turns::FaceTurn;
use super::options::MaxMoves;
use super::threads::Threads;
use super::watch::{Next, SolveProgress, Watcher};
use crate::state::Sighting;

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

    /// Builds the large balls, side by side.
    pub(super) fn prepare_for_many(&self) {
        if !(self.one.has_large() && self.two.has_large()) {
            let builds: [&(dyn Fn() + Sync); 2] =
                [&|| self.one.build_large(), &|| self.two.build_large()];
            Threads::default().map(&builds, |build| build());
        }
    }

    /// The best solution when `watch` stops the search, or a shortest one if it never does.
    pub(super) fn solve(
        &self,
        corners: [Sighting; 8],
        edges: [Sighting; 12],
        max_moves: MaxMoves,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Vec<FaceTurn>> {
        let views = View::all(&self.shape, &self.shape.stickers(corners, edges));
        let (tables, watcher) = ((&self.one, &self.two), Watcher::new(watch));
        Search::new(&self.shape, tables, views, max_moves.get().into(), &watcher).run()
    }
}
