//! The questions about groups: how much can these sequences do together, and which orders exist?

use super::question::{Note, Question, SequenceReader};
use crate::cases::Case;
use crate::verify::Reading;
use crate::{Error, Evaluator, Group, Permutation, Progress, Sequence};
use crate::{notation, order_counts, shortest_of_orders};

/// Collects generators, and gives the size of their group. A clone has a group of its own.
#[derive(Clone, Debug)]
pub struct Subgroup {
    reader: SequenceReader,
    evaluator: Evaluator,
    group: Group,
}

/// The answer of [`Subgroup::size`].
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
    pub fn new(reading: Reading) -> Result<Self, Error> {
        let (group, evaluator) = (Group::new(reading.cube, &[])?, Evaluator::new(reading.cube));
        Ok(Self { reader: SequenceReader::new(reading), evaluator, group })
    }

    /// What a sequence does, as a generator or as an element to ask about.
    ///
    /// # Errors
    /// If it is no sequence for this cube.
    pub fn element(&mut self, case: Case<'_>) -> Result<Permutation, Error> {
        Ok(self.evaluator.permutation(self.reader.read(case)?)?)
    }

    /// The size of the group, and whether it holds `element`.
    pub fn size(&self, element: Option<&Permutation>) -> GroupSize {
        let contains = element.map(|element| self.group.contains(element));
        GroupSize { elements: self.group.size().to_string(), contains }
    }
}

impl Question for Subgroup {
    type Answer<'a> = ();

    /// Adds the generators that `R, U` or `<R, U>` lists: commas outside brackets part them.
    fn answer(&mut self, list: Case<'_>) -> Result<(), Error> {
        let mut note = None;
        for span in notation::generators(list.text()?) {
            let generator = self.element(list.part(span.clone()));
            self.group.insert(&generator.map_err(|error| error.in_part(span))?)?;
            note = note.or(self.note());
        }
        self.reader.note = note;
        Ok(())
    }

    fn note(&self) -> Option<Note> {
        self.reader.note.clone()
    }
}

/// One order of the 3×3×3, with what was asked about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OrderRow {
    /// The order.
    pub order: u64,
    /// The number of states that have it.
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Option::is_none", serialize_with = "super::serialize::count")
    )]
    pub elements: Option<u128>,
    /// A shortest sequence of face turns that has it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub shortest: Option<Sequence>,
}

/// A shortest sequence with this order. The search calls `report` now and then.
///
/// # Errors
/// If no sequence of face turns has it.
pub fn find(order: u64, report: impl FnMut(Progress)) -> Result<OrderRow, Error> {
    Ok(OrderRow { order, elements: None, shortest: shortest_of_orders(&[order], report)?.pop() })
}

/// All 73 orders with their numbers of states, and if asked, a shortest sequence for each.
pub fn census(with_shortest: bool, report: impl FnMut(Progress)) -> Vec<OrderRow> {
    let counts = order_counts();
    let orders: Vec<_> = counts.iter().map(|count| count.order).collect();
    let shortest = with_shortest.then(|| shortest_of_orders(&orders, report).ok()).flatten();
    let mut shortest = shortest.into_iter().flatten();
    let rows = counts.iter().map(|count| OrderRow {
        order: count.order,
        elements: Some(count.elements),
        shortest: shortest.next(),
    });
    rows.collect()
}
