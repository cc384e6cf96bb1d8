//! Answers as the classes of `_results.py`. Each call gives the fields in their order there.

use cubeorder::answer::{Checked, Explanation};
use cubeorder::report::{Report, Style};
use cubeorder::verify::Outcome;
use cubeorder::{MoveCounts, Sticker};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::errors::Keywords;
use crate::options::Value;

fn new<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> PyResult<Value<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("cubeorder._results").map(Bound::unbind))?;
    module.bind(py).getattr(class)?.call1(fields)
}

fn tuple<'py>(
    py: Python<'py>,
    items: impl Iterator<Item = PyResult<Value<'py>>>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)
}

fn indices<'py>(py: Python<'py>, stickers: &[Sticker]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, stickers.iter().map(|sticker| sticker.index()))
}

/// `colours` has the caller's own object for each symbol that is not just that string.
pub(crate) fn verdict<'py>(
    checked: &Checked,
    colours: &Bound<'py, PyDict>,
) -> PyResult<Value<'py>> {
    let py = colours.py();
    let own = |(_, symbol): (_, &str)| {
        Ok(colours.get_item(symbol)?.unwrap_or_else(|| PyString::new(py, symbol).into_any()))
    };
    let faults = checked.verdict.faults().iter().map(|fault| {
        let places = PyTuple::new(py, fault.places().iter().map(|place| place.name()))?;
        let stickers = indices(py, fault.stickers())?;
        new(py, "Fault", (fault.kind().name(), fault.message(), places, stickers))
    });
    let repairs = checked.repairs.iter().flatten().map(|repair| {
        let (stickers, state) = (indices(py, repair.stickers())?, repair.state().stickers());
        new(
            py,
            "Repair",
            (repair.message(), repair.facelets(), stickers, tuple(py, state.map(own))?),
        )
    });
    let fields = (
        checked.verdict.is_solvable(),
        checked.size,
        checked.layout.to_string(),
        checked.facelets.as_deref(),
        checked.solution.as_ref().map(ToString::to_string),
        tuple(py, faults)?,
        tuple(py, repairs)?,
        checked.to_text(),
    );
    new(py, "Verdict", fields)
}

pub(crate) fn explanation<'py>(
    py: Python<'py>,
    facts: &Explanation<'_>,
    (text, svg): (String, String),
) -> PyResult<Value<'py>> {
    let cycles = facts.cycles.cycles.iter().map(|cycle| {
        let names = cycle.stickers.iter().map(|&sticker| facts.cycles.naming.name(sticker));
        new(py, "Cycle", (cycle.kind.name(), PyTuple::new(py, names)?, cycle.twist, cycle.order()))
    });
    let MoveCounts { htm, qtm, stm, etm } = facts.moves;
    let fields = (
        facts.sequence.to_string(),
        facts.order,
        facts.case.map(|case| case.to_string()),
        new(py, "MoveCounts", (htm, qtm, stm, etm))?,
        tuple(py, cycles)?,
        facts.rotation.to_string(),
        &facts.facelets,
        svg,
        text,
    );
    new(py, "Explanation", fields)
}

pub(crate) fn outcome<'py>(
    py: Python<'py>,
    outcome: &Outcome,
    span: Option<(usize, usize)>,
) -> PyResult<Value<'py>> {
    let Outcome { correct, moves, reason, message, corrected, .. } = outcome;
    let reason = reason.map(|reason| reason.name());
    let text = outcome.to_text_in(Style::new(&Keywords));
    new(py, "Outcome", (correct, moves, reason, message, corrected, span, text))
}
