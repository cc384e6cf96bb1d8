//! The many cubes from which phase one can start, all of which lead to a solution of one.
//!
//! A *view* is the cube or its inverse, held with one of three axes upright. An *ending* is the
//! last few turns of a solution, chosen in advance: if S then E solves X, then S solves E then X.
//! The more starts there are, the more short paths orient one of them.

use super::phase_one::Orientation;
use super::stickers::{Shape, Stickers};
use crate::Face;
use crate::perm::Halves;
use crate::search::face_turns::{FaceTurn, Path, TurnSet};
use crate::search::walk::Node;

#[derive(Clone, Copy)]
pub(super) struct View {
    cube: Stickers,
    /// The real face for each face of the view.
    faces: [Face; 6],
    is_inverse: bool,
    /// The turns of the faces that may be turned.
    allowed: TurnSet,
    /// Of the turns that its own symmetries make alike, only one need start a solution.
    first_turns: TurnSet,
}

impl View {
    /// The six views of `cube`, without those that are symmetric to an earlier one.
    /// A symmetry counts only if it keeps the face that is `unturned`.
    pub(super) fn all(shape: &Shape, cube: &Stickers, unturned: Option<Face>) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::with_capacity(6);
        for (cube, is_inverse) in [(*cube, false), (cube.inverse(), true)] {
            for axis in &shape.axes {
                let cube = axis.see(&cube);
                let unturned = unturned.map(|face| axis.see_face(face));
                let allowed = TurnSet::all_but(unturned);
                let is_known = |twin: &Stickers, allowed: TurnSet| {
                    views.iter().any(|view| view.cube == *twin && view.allowed == allowed)
                };
                let (mut first_turns, mut is_new) = (allowed, !is_known(&cube, allowed));
                for symmetry in &shape.symmetries[1..] {
                    let twin = symmetry.see(&cube);
                    let allowed_twin =
                        TurnSet::all_but(unturned.map(|face| symmetry.see_face(face)));
                    is_new &= !is_known(&twin, allowed_twin);
                    if twin == cube && allowed_twin == allowed {
                        first_turns = first_turns.and(shape.turns_not_seen_earlier(symmetry));
                    }
                }
                if is_new {
                    views.push(Self { cube, faces: axis.faces, is_inverse, allowed, first_turns });
                }
            }
        }
        views
    }

    /// The solution of the real cube, from one of this view, last turn first. Turns of one face
    /// that meet where the phases join are merged.
    pub(super) fn solution(&self, backwards: impl Iterator<Item = FaceTurn>) -> Vec<FaceTurn> {
        let mut turns: Vec<FaceTurn> = Vec::with_capacity(24);
        for turn in backwards {
            let face = self.faces[turn.face() as usize];
            let quarters = if self.is_inverse { turn.inverse() } else { turn }.quarters();
            let on_axis = turns.iter().rev().take_while(|met| met.face().axis() == face.axis());
            match (turns.len() - on_axis.count()..turns.len()).find(|&at| turns[at].face() == face)
            {
                Some(at) => {
                    let merged = FaceTurn::new(face, turns[at].quarters() + quarters);
                    turns.splice(at..=at, merged);
                }
                None => turns.extend(FaceTurn::new(face, quarters)),
            }
        }
        if !self.is_inverse {
            turns.reverse();
        }
        turns
    }
}

/// A view with an ending before it.
pub(super) struct Start {
    pub view: usize,
    /// From the last turn of the solution backwards.
    pub ending: Path,
    pub arrangement: Halves,
}

/// The starts whose endings have one length, and whose views allow the same turns.
pub(super) struct Starts {
    pub allowed: TurnSet,
    pub starts: Vec<Start>,
    /// For each start, its node in phase one.
    pub nodes: Vec<Node<Orientation>>,
}

impl Starts {
    pub(super) fn all(shape: &Shape, views: &[View], ending_length: usize) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (index, view) in views.iter().enumerate() {
            let alike = all.iter().position(|starts| starts.allowed == view.allowed);
            let alike = alike.unwrap_or_else(|| {
                all.push(Self { allowed: view.allowed, starts: Vec::new(), nodes: Vec::new() });
                all.len() - 1
            });
            all[alike].add(
                shape,
                (index, view.first_turns),
                &view.cube,
                Path::default(),
                ending_length,
            );
        }
        all
    }

    /// Adds the starts that have `left` more turns before `cube`.
    ///
    /// An ending begins with a quarter turn of a side, or its first turn could be left to phase two.
    /// Phase one cannot tell R from R' there, so only the clockwise turn makes a start.
    fn add(
        &mut self,
        shape: &Shape,
        view: (usize, TurnSet),
        cube: &Stickers,
        ending: Path,
        left: usize,
    ) {
        if left > 0 {
            let allowed = if left == 1 { TurnSet::SIDES_CLOCKWISE } else { TurnSet::ALL };
            let allowed = allowed.and(self.allowed);
            for turn in ending.last().map_or(allowed, |last| last.followers().and(allowed)) {
                let cube = shape.turns[turn.index()].then(cube);
                self.add(shape, view, &cube, ending.then(turn), left - 1);
            }
        } else if !ending.hides_half_turn() {
            self.nodes.push(Node::new(Orientation::of(cube), view.1, self.starts.len()));
            self.starts.push(Start { view: view.0, ending, arrangement: cube.arrangement() });
        }
    }
}
