//! The search for sequences.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use cubeorder::answer::{self, Find, Finding, GoalKind, Question};
use cubeorder::{Error, FindError, FindOptions};
use pyo3::prelude::*;

use crate::errors::{advised, refusal};
use crate::options::{
    self, NamingOptions, ReadingOptions, Value, choice_of_goal, optional, parsed,
};
use crate::text::Text;
use crate::unlocked::{self, Signals};

/// `stage`, `moves`, `count`, `max_moves` and `commutator`.
type FindingOptions<'py> = (Option<String>, Option<String>, Value<'py>, Option<Value<'py>>, bool);

/// The last question, which holds its tables, and its options in print. It is locked only under the
/// interpreter's lock, so never during a fork.
static LAST_FIND: Mutex<Option<(String, Find)>> = Mutex::new(None);

/// `goals` are `solves`, `equals` and `does`.
#[pyfunction]
pub(crate) fn find<'py>(
    py: Python<'py>,
    goals: [Option<Value<'py>>; 3],
    reading: ReadingOptions<'py>,
    naming: NamingOptions<'py>,
    finding: FindingOptions<'py>,
) -> PyResult<Vec<String>> {
    let (kind, keyword, goal) = choice_of_goal(&goals)?;
    let text = Text::new(keyword, goal)?;
    let mut find = question(py, kind, reading, naming, finding)?;
    let (case, mut signals) = (text.case(), Signals::new());
    let answer = unlocked::run(py, || {
        let goal = find.goal(case)?;
        find.search(&goal, &mut |_| signals.poll())
    });
    signals.finish()?;
    let found = answer.map_err(|error| text.error(error))?;
    text.warn(find.note())?;
    Ok(found.iter().map(|found| found.sequence.to_string()).collect())
}

fn question(
    py: Python<'_>,
    kind: GoalKind,
    reading: ReadingOptions<'_>,
    naming: NamingOptions<'_>,
    (stage, moves, count, max_moves, commutator): FindingOptions<'_>,
) -> PyResult<Find> {
    let reading = options::reading(reading)?;
    let naming = options::naming(reading.cube, naming)?;
    let count = parsed::<NonZeroUsize>("count", &count)
        .map_err(|_| refusal("count", "a count is a whole number from 1"))?;
    let max_moves = optional("max_moves", max_moves)
        .map_err(|_| refusal("max_moves", "a limit on moves is a whole number from 0"))?;
    let options = FindOptions { count, max_moves };
    let finding = Finding { moves: moves.as_deref(), stage: stage.as_deref(), commutator, options };

    let key = format!("{:?}", (reading, &naming, kind, finding));
    let last = || LAST_FIND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, find)) = last().as_ref().filter(|(known, _)| *known == key) {
        return Ok(find.clone());
    }
    let find = unlocked::run(py, || Find::new(reading, naming, kind, finding));
    let find = find.map_err(|error| match error {
        Error::Stage(_) => advised("stage", &error),
        Error::Find(FindError::TooLarge(_) | FindError::TooLargeForCommutators(_)) => {
            advised("size", &error)
        }
        _ => advised("moves", &error),
    })?;
    *last() = Some((key, find.clone()));
    Ok(find)
}

/// A shortest sequence with this order.
#[pyfunction]
pub(crate) fn find_order(order: Value<'_>) -> PyResult<String> {
    let number =
        parsed("order", &order).map_err(|_| refusal("order", "an order is a whole number"))?;
    let row = unlocked::run(order.py(), || answer::find(number, |_| {}));
    let row = row.map_err(|error| advised("order", &error))?;
    Ok(row.shortest.unwrap_or_default().to_string())
}
