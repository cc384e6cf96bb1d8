//! What a sequence is meant to do.

use std::ops::Range;

use super::case::LastLayerCase;
use super::colours::{keeps_colours, keeps_together, rotation_back, upright};
use super::stage::Stage;
use super::stickers::{same_piece, target_for};
use super::target::Target;
use crate::perm::{Pair, row};
use crate::{Cube, Face, Permutation, Sticker};

/// What a sequence is meant to do. A [`Verifier`](super::Verifier) makes it, and it works for any
/// number of sequences.
#[derive(Clone, Debug)]
pub struct Goal {
    /// Any one will do. There are several only for letters whose buffer is of several kinds.
    pub(super) conditions: Vec<Condition>,
}

/// One way to meet a [`Goal`].
#[derive(Clone, Debug)]
pub(super) struct Condition {
    pub rule: Rule,
    /// A cube that a right sequence solves; for a case, the solved cube.
    pub start: Permutation,
}

/// What a sequence is compared with.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    Sequence(OtherSequence),
    /// The stickers that the label names.
    Cycles(Vec<Sticker>),
    Case(LastLayerCase),
    /// Another rule, of which only a stage counts.
    Part(Box<Rule>, Target),
}

impl Rule {
    /// The rule for the whole cube.
    pub(super) fn whole(&self) -> &Self {
        match self {
            Self::Part(whole, _) => whole,
            _ => self,
        }
    }
}

/// A scramble to solve, or a sequence to equal.
#[derive(Clone, Debug)]
pub(super) struct OtherSequence {
    /// Another reading of the notation changes this sequence too.
    pub text: Vec<u8>,
    pub is_scramble: bool,
}

impl Goal {
    /// The same goal for only the pieces of `stage`, or with `None` for the whole cube.
    ///
    /// The sequence must then solve the stage in a cube that the whole goal would solve: after the
    /// scramble, or after the inverse of what it is to do.
    ///
    /// # Panics
    /// If `stage` was made for another size of cube.
    #[must_use]
    pub fn with_stage(mut self, stage: Option<Stage>) -> Self {
        assert!(stage.is_none_or(|it| it.cube() == self.cube()), "the stage is for another cube");
        for condition in &mut self.conditions {
            if let Rule::Part(whole, _) = &condition.rule {
                condition.rule = Rule::clone(whole);
            }
            if let Some(stage) = stage {
                condition.rule = Rule::Part(condition.rule.clone().into(), condition.target(stage));
            }
        }
        self
    }

    /// The pieces that count, unless all do.
    pub fn stage(&self) -> Option<Stage> {
        match &self.conditions[0].rule {
            Rule::Part(_, target) => Some(target.ending.stage),
            _ => None,
        }
    }

    /// The cube that it is about.
    pub fn cube(&self) -> Cube {
        self.conditions[0].start.cube()
    }

    /// Its form for a search. All conditions are of one kind, so they differ only in their starts.
    pub(crate) fn target(&self) -> Target {
        let targets = self.conditions.iter().map(|condition| match &condition.rule {
            Rule::Part(_, target) => target.clone(),
            _ => condition.target(Stage::whole(self.cube())),
        });
        let all = targets.reduce(|mut all, next| {
            all.starts.extend(next.starts);
            all
        });
        all.expect("a goal has a condition")
    }

    pub(super) fn other_sequence(&self) -> Option<&OtherSequence> {
        match self.conditions[0].rule.whole() {
            Rule::Sequence(other) => Some(other),
            _ => None,
        }
    }

    pub(crate) fn is_met_by(&self, done: &Permutation) -> bool {
        self.conditions.iter().any(|condition| condition.is_met_by(done))
    }
}

/// The centres in the orbit of `named`, if it is one. Each must end in its very place, and not merely
/// on its face: in the middle of a solve they are not yet one colour.
pub(super) fn centres_like(named: Sticker) -> impl Iterator<Item = Sticker> {
    let orbit = &named.cube().pieces().orbits[usize::from(named.place().orbit)];
    orbit.pieces.iter().filter(move |_| named.piece().len() == 1).map(|piece| piece[0])
}

impl Condition {
    /// `done` is what `other` does.
    pub(super) fn of_sequence(other: OtherSequence, done: Permutation) -> Self {
        let start = if other.is_scramble { done } else { done.inverse() };
        Self { rule: Rule::Sequence(other), start }
    }

    /// None unless each cycle has two or more pieces of one orbit, and no piece stands twice.
    pub(super) fn of_cycles(cube: Cube, cycles: &[impl AsRef<[Sticker]>]) -> Option<Self> {
        let (mut named, mut undoing) = (Vec::new(), Vec::with_capacity(9));
        for cycle in cycles {
            let cycle = Some(cycle.as_ref()).filter(|cycle| cycle.len() > 1)?;
            for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                if named.iter().any(|&other| same_piece(other, from)) {
                    return None;
                }
                named.push(from);
                let to = target_for(from, to)?;
                let next = |at: Sticker, step: usize| {
                    at.piece()[(usize::from(at.place().side) + step) % at.piece().len()]
                };
                undoing
                    .extend((0..from.piece().len()).map(|step| (next(to, step), next(from, step))));
            }
        }
        Some(Self { rule: Rule::Cycles(named), start: Permutation::of_images(cube, &undoing) })
    }

    fn target(&self, stage: Stage) -> Target {
        match self.rule.whole() {
            Rule::Cycles(_) => Target::of_cycles(&self.start, stage),
            Rule::Case(case) => Target::of_case(*case, stage),
            _ => Target::of_scramble(&self.start, stage),
        }
    }

    /// The faces whose stickers `start` and then a right sequence keep together: a quick test that
    /// nearly every wrong sequence fails.
    pub(super) fn whole_faces(&self) -> Range<usize> {
        match self.rule {
            Rule::Case(_) => Face::D as usize..Face::D as usize + 1,
            Rule::Part(..) => 0..0,
            _ => 0..Face::ALL.len(),
        }
    }

    /// A second test of the first pair of `start` and a sequence. Many wrong sequences keep the
    /// bottom face together, but for a case or a stage that pair is the whole cube.
    pub(super) fn may_end_with(&self, pair: &Pair) -> bool {
        let done = || row::product(&self.start.row()[0].inverse(), pair);
        !matches!(self.rule, Rule::Case(_) | Rule::Part(..))
            || self.is_met_by(&Permutation::from_row(self.start.cube().geometry(), &[done()]))
    }

    /// What is left over after `done`, with the cube held as at the start. Cycles are done blind,
    /// so there a rotation is left over too.
    pub(super) fn rest(&self, done: &Permutation) -> Permutation {
        let rest = &self.start * done;
        match &self.rule {
            Rule::Cycles(_) => rest,
            // The order matters only for which centres share a colour.
            Rule::Sequence(other) if !other.is_scramble => {
                done * rotation_back(&rest) * &self.start
            }
            _ => upright(&rest),
        }
    }

    pub(super) fn is_met_by(&self, done: &Permutation) -> bool {
        if !keeps_together(&row::product(&self.start.row()[0], &done.row()[0]), self.whole_faces())
        {
            return false;
        }
        match &self.rule {
            Rule::Sequence(_) => keeps_colours(&self.rest(done)),
            Rule::Cycles(named) => {
                let rest = self.rest(done);
                let mut exact = named.iter().flat_map(|&at| centres_like(at));
                keeps_colours(&rest) && exact.all(|at| rest.image(at) == at)
            }
            Rule::Case(case) => LastLayerCase::of(&self.rest(done)) == Some(*case),
            Rule::Part(_, target) => target.is_met_by(done),
        }
    }
}
