//! Which sequences do this?

use std::sync::Arc;

use super::question::{Question, SequenceReader};
use crate::cases::Case;
use crate::verify::{Goal, Naming, Reading, Stage, Verifier};
use crate::{CommutatorFinder, Error, FindOptions, FindProgress, Finder, Found, MoveSet, Next};

/// What the text of each case is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// A scramble to solve.
    Solves,
    /// A sequence whose effect is wanted.
    Equals,
    /// The label of a cycle or of a last-layer case.
    Does,
}

/// How to search, with lists as users write them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding<'a> {
    /// Such as `R,U,F`. The default is the faces, and for commutators the slices too.
    pub moves: Option<&'a str>,
    /// Such as `cross FR DFR`. The default is the whole cube.
    pub stage: Option<&'a str>,
    /// Whether the answers are commutators.
    pub commutator: bool,
    /// How many answers, and how long.
    pub options: FindOptions,
}

/// Asks for the shortest sequences that meet a goal. Its clones share their tables.
///
/// ```
/// use cubeorder::answer::{Find, Finding, GoalKind, Naming, Question, Reading};
///
/// let finding = Finding { stage: Some("cross"), ..Finding::default() };
/// let mut find = Find::new(Reading::default(), Naming::default(), GoalKind::Solves, finding)?;
/// assert_eq!(find.answer("U R U F2".into())?.best.sequence.to_string(), "F2 R'");
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Find {
    reader: SequenceReader,
    verifier: Verifier,
    kind: GoalKind,
    stage: Option<Stage>,
    method: Arc<Method>,
    options: FindOptions,
}

#[derive(Debug)]
enum Method {
    Shortest(Finder),
    Commutator(CommutatorFinder),
}

/// The answer of [`Find`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Finds {
    /// A shortest sequence.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub best: Found,
    /// The next ones in order of length, if more than one was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub others: Vec<Found>,
}

impl Finds {
    /// All sequences, in order of length.
    pub fn iter(&self) -> impl Iterator<Item = &Found> {
        [&self.best].into_iter().chain(&self.others)
    }
}

impl Find {
    /// The question with these options.
    ///
    /// # Errors
    /// If the moves or the stage cannot be read, or if the cube is too large.
    pub fn new(
        reading: Reading,
        naming: Naming,
        kind: GoalKind,
        Finding { moves, stage, commutator, options }: Finding<'_>,
    ) -> Result<Self, Error> {
        let moves = match moves {
            Some(list) => MoveSet::new(reading, list)?,
            None if commutator => MoveSet::faces_and_slices(reading.cube),
            None => MoveSet::faces(reading.cube),
        };
        let method = Arc::new(if commutator {
            Method::Commutator(CommutatorFinder::new(&moves)?)
        } else {
            Method::Shortest(Finder::new(&moves)?)
        });
        let stage = stage.map(|text| Stage::new(reading.cube, text)).transpose()?;
        let (reader, verifier) = (SequenceReader::new(reading), Verifier::new(reading, naming));
        Ok(Self { reader, verifier, kind, stage, method, options })
    }

    /// The goal that `case` gives.
    ///
    /// # Errors
    /// If it is no sequence for this cube, or no label.
    pub fn goal(&mut self, case: Case<'_>) -> Result<Goal, Error> {
        let goal = match self.kind {
            GoalKind::Solves => self.verifier.solves(self.reader.read(case)?, case.input())?,
            GoalKind::Equals => self.verifier.equals(self.reader.read(case)?, case.input())?,
            GoalKind::Does => self.verifier.does(String::from_utf8_lossy(case.text()?).trim())?,
        };
        Ok(goal.with_stage(self.stage))
    }

    /// Searches for `goal`. `watch` gets each answer as it is found, and a call every few
    /// milliseconds. If it says to stop, the answers so far are the result.
    ///
    /// # Errors
    /// If there is no answer, or `watch` says to stop before the first.
    pub fn search(
        &self,
        goal: &Goal,
        watch: &mut dyn FnMut(FindProgress<'_>) -> Next,
    ) -> Result<Finds, Error> {
        let mut others = match &*self.method {
            Method::Shortest(finder) => finder.find_watched(goal, self.options, watch)?,
            Method::Commutator(finder) => {
                let mut all = finder.find(goal, self.options)?;
                let stops = |found: &Found| {
                    let (at_least, found) = (found.length, Some(found));
                    watch(FindProgress { at_least, found, is_for_solver: false }) == Next::Stop
                };
                all.truncate(all.iter().position(stops).map_or(all.len(), |last| last + 1));
                all
            }
        };
        Ok(Finds { best: others.remove(0), others })
    }
}

impl Question for Find {
    type Answer<'a> = Finds;

    fn answer(&mut self, case: Case<'_>) -> Result<Finds, Error> {
        let goal = self.goal(case)?;
        self.search(&goal, &mut |_| Next::Continue)
    }

    fn expect(&self, cases: usize) {
        if let Method::Shortest(finder) = &*self.method {
            finder.expect(cases);
        }
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        (self.kind != GoalKind::Does).then_some(&self.reader)
    }
}
