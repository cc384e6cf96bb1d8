//! The second test: an algorithm does what the nearest label to its left says.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::results::Method;
use super::trial::{Check, Demand, Trial};
use crate::Sticker;
use crate::cases::{Address, Sheet};
use crate::verify::label::GoalError;

/// A number or a letter may stand between a label and its algorithm, and read as a label too.
const MOST_LABELS: usize = 3;

/// A cell that may be the label of an algorithm.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    column: usize,
    text: &'a str,
    /// Whether other words have followed an algorithm since. They may start another table.
    is_far: bool,
    has_one_meaning: bool,
}

/// The labels to the left of each algorithm, the nearest first. `is_algorithm` knows all cells
/// of the sheet, of which a trial may have only some.
pub(super) fn find<'a>(
    trial: &Trial<'_>,
    sheet: &'a Sheet,
    is_algorithm: impl Fn(Address) -> bool,
) -> Vec<Vec<Label<'a>>> {
    let mut all = Vec::with_capacity(trial.algorithms.len());
    for in_row in trial.algorithms.chunk_by(|a, b| a.written.address.row == b.written.address.row) {
        let (mut labels, mut next, mut follows_algorithm) = (Vec::<Label<'_>>::new(), 0, false);
        for Address { row, column: end } in in_row.iter().map(|it| it.written.address) {
            for column in std::mem::replace(&mut next, end)..end {
                let text = sheet.rows[row][column].trim();
                if is_algorithm(Address { row, column }) {
                    follows_algorithm = true;
                } else if !text.is_empty()
                    && !matches!(trial.verifier.does(text), Err(GoalError::UnknownLabel))
                {
                    labels.truncate(if std::mem::take(&mut follows_algorithm) {
                        0
                    } else {
                        MOST_LABELS - 1
                    });
                    let has_one_meaning = trial.verifier.is_sure_label(text);
                    labels.insert(0, Label { column, text, is_far: false, has_one_meaning });
                } else if follows_algorithm && text.chars().any(char::is_alphabetic) {
                    labels.iter_mut().for_each(|label| label.is_far = true);
                }
            }
            all.push(labels.clone());
        }
    }
    all
}

/// A label with only one meaning always counts.
pub(super) fn check_sure(trial: &mut Trial<'_>, labels: &[Vec<Label<'_>>]) {
    for (index, labels) in labels.iter().enumerate() {
        if let Some(label) = labels.iter().find(|label| label.has_one_meaning && !label.is_far) {
            hold_to_label(trial, index, label.text);
        }
    }
}

/// Any other label counts if at least half of those in its column describe their algorithms.
pub(super) fn check_others(trial: &mut Trial<'_>, labels: &[Vec<Label<'_>>]) {
    let mut columns = BTreeMap::<_, Vec<_>>::new();
    for index in trial.open() {
        for label in &labels[index] {
            // Far labels must prove themselves on each column of algorithms.
            let reach = label.is_far.then_some(trial.algorithms[index].written.address.column);
            columns.entry((Reverse(label.column), reach)).or_default().push((index, label.text));
        }
    }
    let given = trial.verifier.naming.buffers.clone();
    for mut labelled in columns.into_values() {
        labelled.retain(|&(index, _)| trial.algorithms[index].is_open());
        let buffers = buffers_for(trial, &labelled);
        let right = right_under(trial, &buffers, &labelled);
        if right > 0 && 2 * right >= labelled.len() {
            labelled.into_iter().for_each(|(index, label)| hold_to_label(trial, index, label));
        }
        trial.verifier.naming.buffers.clone_from(&given);
    }
}

/// For each orbit, the buffer under which most letter pairs are right, if any helps.
fn buffers_for(trial: &mut Trial<'_>, labelled: &[(usize, &str)]) -> Vec<Sticker> {
    let likely = trial.likely_buffers(&Vec::from_iter(labelled.iter().map(|&(index, _)| index)));
    let (mut chosen, mut right) = (Vec::new(), right_under(trial, &[], labelled));
    for orbit in likely.chunk_by(|a, b| a.place().orbit == b.place().orbit) {
        let others = chosen.clone();
        for &buffer in orbit {
            let buffers = [&others[..], &[buffer]].concat();
            let count = right_under(trial, &buffers, labelled);
            if count > right {
                (chosen, right) = (buffers, count);
            }
        }
    }
    chosen
}

/// Leaves the verifier with these buffers.
fn right_under(trial: &mut Trial<'_>, buffers: &[Sticker], labelled: &[(usize, &str)]) -> usize {
    trial.verifier.naming.buffers = buffers.into();
    let is_right = |&&(index, label): &&(usize, &str)| {
        trial.verifier.does(label).is_ok_and(|goal| trial.algorithms[index].meets(&goal))
    };
    labelled.iter().filter(is_right).count()
}

fn hold_to_label(trial: &mut Trial<'_>, index: usize, label: &str) {
    let (test, goal) = (trial.test(Method::Label), trial.verifier.does(label));
    let algorithm = &mut trial.algorithms[index];
    let is_right = goal.as_ref().is_ok_and(|goal| algorithm.meets(goal));
    let (demand, label) = (Demand::Goal(goal), Some(label.into()));
    algorithm.check = Some(Check { test, demand, label, is_right, is_sure: true });
}
