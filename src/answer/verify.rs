//! Does this sequence do what it is meant to?

use super::question::{Question, SequenceReader};
use crate::Error;
use crate::cases::{Case, CaseError};
use crate::limits;
use crate::text;
use crate::verify::{Goal, Naming, Outcome, Reading, Stage, Verifier};

/// What sequences are meant to do.
#[derive(Clone, Copy, Debug)]
pub enum Claim<'a> {
    /// After this scramble, each leaves every face one colour.
    Solves(Case<'a>),
    /// Each has the same effect on the colours as this sequence.
    Equals(Case<'a>),
    /// Each does this cycle, or solves this case.
    Does(&'a str),
    /// Each does what its own label says.
    Label,
}

/// Asks whether a sequence does what it is meant to, and if not, what the likely slip is.
#[derive(Clone, Debug)]
pub struct Verify {
    reader: SequenceReader,
    verifier: Verifier,
    /// None if each case has its own.
    goal: Option<Goal>,
    stage: Option<Stage>,
    has_alternatives: bool,
}

/// The answer of [`Verify`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Verified {
    /// YES or NO. Among alternatives it is the first NO, if there is one.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub outcome: Outcome,
    /// The outcome of each line, in a cell that has several.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub alternatives: Vec<Outcome>,
}

impl Verify {
    /// The question with these options.
    ///
    /// # Errors
    /// If the claim's sequence or label cannot be read.
    pub fn new(reading: Reading, naming: Naming, claim: Claim<'_>) -> Result<Self, Error> {
        let (mut reader, mut verifier) =
            (SequenceReader::new(reading), Verifier::new(reading, naming));
        let goal = match claim {
            Claim::Solves(scramble) => {
                Some(verifier.solves(reader.read(scramble)?, scramble.input())?)
            }
            Claim::Equals(other) => Some(verifier.equals(reader.read(other)?, other.input())?),
            Claim::Does(label) => Some(verifier.does(label)?),
            Claim::Label => None,
        };
        Ok(Self { reader, verifier, goal, stage: None, has_alternatives: false })
    }

    /// Asks for only this part of the cube.
    #[must_use]
    pub fn with_stage(self, stage: Option<Stage>) -> Self {
        Self { goal: self.goal.map(|goal| goal.with_stage(stage)), stage, ..self }
    }

    /// Whether the lines of a case are alternatives, as in a cell, and not one sequence.
    #[must_use]
    pub fn with_alternatives(self, has_alternatives: bool) -> Self {
        Self { has_alternatives, ..self }
    }
}

impl Question for Verify {
    type Answer<'a> = Verified;

    fn answer(&mut self, case: Case<'_>) -> Result<Verified, Error> {
        let text = case.text()?;
        let goal = match (&self.goal, case.label()) {
            (Some(goal), _) => goal,
            (None, Some(label)) => {
                &self.verifier.does(&String::from_utf8_lossy(label))?.with_stage(self.stage)
            }
            (None, None) => return Err(CaseError::NoLabel.into()),
        };
        let mut verify = |case: Case<'_>| -> Result<Outcome, Error> {
            Ok(self.verifier.verify(self.reader.read(case)?, case.input(), goal)?)
        };
        let mut lines = text::filled_lines(text);
        if !self.has_alternatives || lines.nth(1).is_none() {
            return Ok(Verified { outcome: verify(case)?, alternatives: Vec::new() });
        }
        if lines.count() + 2 > limits::ALTERNATIVES {
            return Err(CaseError::TooManyLines.into());
        }
        let alternatives = text::filled_lines(text)
            .map(|line| verify(case.part(line.clone())).map_err(|error| error.in_part(line)));
        let alternatives = alternatives.collect::<Result<Vec<_>, _>>()?;
        let outcome =
            alternatives.iter().find(|it| !it.correct).unwrap_or(&alternatives[0]).clone();
        Ok(Verified { outcome, alternatives })
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        Some(&self.reader)
    }
}
