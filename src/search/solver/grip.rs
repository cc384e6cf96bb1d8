//! Turns a pocket cube by other faces. It has no centres, so `L` does what `R` does, and only leaves
//! the cube held another way.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::cube::Rotation;
use crate::search::face_turns::FaceTurn;
use crate::search::options::{Metric, SolveOptions};
use crate::{Axis, Face};

/// For each face of the cube that the solver turns, where it is on the real one.
pub(super) type Grip = [Face; 6];

/// The fewest turns that do what `solution` does, keep to `options`, and end in the grip `end`.
/// They are as many, unless it takes turns of two opposite faces to reach that grip.
pub(super) fn by_other_faces(
    solution: &[FaceTurn],
    options: SolveOptions,
    end: Option<Grip>,
) -> Vec<FaceTurn> {
    // Three rotations about the axes that can still be turned from both sides reach any grip.
    let spare_steps = [Face::U, Face::R, Face::F].repeat(3).into_iter().map(|face| (face, 0));
    let steps = solution.iter().map(|turn| (turn.face(), turn.quarters())).chain(spare_steps);
    let cost = |turns: &[FaceTurn]| {
        (length(turns, options.metric), turns.iter().filter(|turn| !turn.face().is_head()).count())
    };
    let mut best = BTreeMap::from([(Face::ALL, Vec::new())]);
    for (face, quarters) in steps {
        for (grip, turns) in std::mem::take(&mut best) {
            let near = grip[face as usize];
            for far_quarters in 0..4 {
                let shares = [(near, quarters + 4 - far_quarters), (near.opposite(), far_quarters)];
                let added = shares.into_iter().filter_map(|(face, by)| FaceTurn::new(face, by));
                if added.clone().any(|turn| Some(turn.face()) == options.without) {
                    continue;
                }
                let longer = Vec::from_iter(turns.iter().copied().chain(added));
                let next = grip.map(|face| rotated(face, near.opposite(), far_quarters));
                if best.get(&next).is_none_or(|known| cost(&longer) < cost(known)) {
                    best.insert(next, longer);
                }
            }
        }
    }
    let ways = best.into_iter().filter(|(grip, _)| end.is_none_or(|end| end == *grip));
    ways.map(|(_, turns)| turns).min_by_key(|turns| cost(turns)).expect("every grip is reached")
}

pub(super) fn length(turns: &[FaceTurn], metric: Metric) -> usize {
    let counts_twice = |turn: &&FaceTurn| metric == Metric::QuarterTurns && turn.quarters() == 2;
    turns.len() + turns.iter().filter(counts_twice).count()
}

/// Whether a cube can be held so, which a mirror image cannot.
pub(super) fn is_possible(grip: Grip) -> bool {
    Rotation::all().any(|rotation| Face::ALL.map(|face| rotation.image(face)) == grip)
}

/// Where `face` goes when the whole cube turns clockwise as seen from `pole`.
fn rotated(face: Face, pole: Face, quarters: u8) -> Face {
    static QUARTER_TURNS: LazyLock<[Grip; 3]> = LazyLock::new(|| {
        Axis::ALL.map(|axis| {
            let rotation = Rotation::all().find(|rotation| rotation.steps().eq([(axis, 1)]));
            Face::ALL.map(|face| rotation.expect("it is one of the 24").image(face))
        })
    });
    let steps = if pole.is_head() { quarters } else { 4 - quarters };
    (0..steps).fold(face, |face, _| QUARTER_TURNS[pole.axis() as usize][face as usize])
}
