//! How much can these sequences do together?

use super::error::AnswerError;
use super::question::Note;
use super::reading::{Reading, SequenceReader};
use crate::cases::Case;
use crate::{Evaluator, Group, Permutation, notation};

/// Collects generators, and asks for the size of their group.
#[derive(Clone, Debug)]
pub struct Subgroup {
    reader: SequenceReader,
    evaluator: Evaluator,
    group: Group,
}

/// The answer of [`Subgroup`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct GroupSize {
    /// The exact number of its elements, in digits.
    pub elements: String,
    /// Whether it holds the element that was asked about.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub contains: Option<bool>,
}

impl Subgroup {
    /// The group with no generator yet.
    ///
    /// # Errors
    /// If the cube is past the limit for groups.
    pub fn new(reading: Reading) -> Result<Self, AnswerError> {
        let (group, evaluator) = (Group::new(reading.cube, &[])?, Evaluator::new(reading.cube));
        Ok(Self { reader: SequenceReader::new(reading), evaluator, group })
    }

    /// The generators that `R, U` or `<R, U>` lists: commas outside brackets part them.
    pub fn generators(list: Case<'_>) -> impl Iterator<Item = Case<'_>> {
        notation::generators(list.text).into_iter().map(move |span| list.part(span))
    }

    /// What a sequence does, as a generator or as an element to ask about.
    ///
    /// # Errors
    /// If it is no sequence for this cube.
    pub fn element(&mut self, case: Case<'_>) -> Result<Permutation, AnswerError> {
        Ok(self.evaluator.permutation(self.reader.read(case)?)?)
    }

    /// Adds one generator.
    ///
    /// # Errors
    /// If it is no sequence for this cube.
    pub fn add(&mut self, generator: Case<'_>) -> Result<(), AnswerError> {
        let generator = self.element(generator)?;
        Ok(self.group.insert(&generator)?)
    }

    /// What the user should know of how the last sequence was read.
    pub fn note(&self) -> Option<Note> {
        self.reader.note
    }

    /// The size of the group, and whether it holds `element`.
    pub fn answer(&self, element: Option<&Permutation>) -> GroupSize {
        let contains = element.map(|element| self.group.contains(element));
        GroupSize { elements: self.group.size().to_string(), contains }
    }
}
