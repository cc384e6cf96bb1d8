//! The questions about sequences.

use std::cell::RefCell;

use cubeorder::answer::{Apply, Claim, Eval, Explain, GoalKind, Question, Reading, Repeating};
use cubeorder::answer::{Rewrite, Steps, Subgroup, Verify};
use cubeorder::report::{Diagnostic, Report, Style, picture};
use cubeorder::verify::Stage;
use pyo3::prelude::*;

use crate::errors::{Keywords, advised, in_option};
use crate::options::{self, NamingOptions, ReadingOptions, RepeatingOptions, Value};
use crate::options::{choice, choice_of_goal, optional};
use crate::scan::{Given, Scan, ScanArgument};
use crate::text::Text;
use crate::{results, unlocked};

/// The order of so many bytes takes too little time to release the lock, and little memory.
const SHORT_TEXT: usize = 1024;

thread_local! {
    /// The last question of `order`, with its options. A new one costs more than a short answer.
    static LAST_EVAL: RefCell<((Reading, Repeating), Eval)> = RefCell::default();
}

#[pyfunction]
pub(crate) fn order(
    sequence: Value<'_>,
    reading: ReadingOptions<'_>,
    repeating: RepeatingOptions<'_>,
) -> PyResult<u64> {
    let text = Text::new("sequence", &sequence)?;
    let (reading, repeating) = (options::reading(reading)?, options::repeating(repeating)?);
    let case = text.case();
    let ask = |eval: &mut Eval| (eval.answer(case), eval.note());
    let (answer, note) = if case.input().len() <= SHORT_TEXT {
        LAST_EVAL.with_borrow_mut(|(options, eval)| {
            if *options != (reading, repeating) {
                (*options, *eval) = ((reading, repeating), Eval::new(reading, repeating));
            }
            ask(eval)
        })
    } else {
        unlocked::run(sequence.py(), || ask(&mut Eval::new(reading, repeating)))
    };
    let answer = answer.map_err(|error| text.error(error))?;
    text.warn(note)?;
    Ok(answer.order)
}

#[pyfunction]
pub(crate) fn apply(
    sequence: Value<'_>,
    reading: ReadingOptions<'_>,
    regrip: bool,
    to: Option<ScanArgument<'_>>,
    layout: Option<Value<'_>>,
) -> PyResult<String> {
    let (text, has_size) = (Text::new("sequence", &sequence)?, reading.0.is_some());
    let (reading, layout) = (options::reading(reading)?, optional("layout", layout)?);
    let mut apply = match to.as_ref().map(|to| Scan::new("to", to)).transpose()? {
        Some(to) => match to.given(layout)? {
            Given::Text(case) => Apply::to(case, layout, reading, regrip),
            Given::Stickers(state) => Apply::to_state(state, reading, regrip),
        }
        .map_err(|error| to.error(error))?,
        None => Apply::new(reading, regrip),
    };
    if has_size && reading.cube != apply.cube() {
        let message =
            format!("this gives the {} cube, and `to` the {}", reading.cube, apply.cube());
        return Err(in_option("size", &Diagnostic::new(message).with_help("leave `size` out")));
    }
    let case = text.case();
    let applied = unlocked::run(sequence.py(), || apply.answer(case));
    let applied = applied.map_err(|error| text.error(error))?;
    text.warn(apply.note())?;
    Ok(applied.state.to_string())
}

#[pyfunction]
pub(crate) fn explain<'py>(
    sequence: Value<'py>,
    reading: ReadingOptions<'py>,
    repeating: RepeatingOptions<'py>,
    naming: NamingOptions<'py>,
    view: Value<'py>,
) -> PyResult<Value<'py>> {
    let (py, text) = (sequence.py(), Text::new("sequence", &sequence)?);
    let (reading, view) = (options::reading(reading)?, choice("view", &view)?);
    let naming = options::naming(reading.cube, naming)?;
    let mut explain = Explain::new(reading, options::repeating(repeating)?, naming);
    let (case, question) = (text.case(), &mut explain);
    let answer = unlocked::run(py, move || {
        let shown =
            |facts: &_| (Report::to_text_in(facts, Style::new(&Keywords)), picture(facts, view));
        question.answer(case).map(|facts| (shown(&facts), facts))
    });
    let (shown, facts) = answer.map_err(|error| text.error(error))?;
    let explanation = results::explanation(py, &facts, shown)?;
    text.warn(explain.note())?;
    Ok(explanation)
}

#[pyfunction]
pub(crate) fn rewrite(
    sequence: Value<'_>,
    reading: ReadingOptions<'_>,
    regrip: bool,
    invert: bool,
    mirror: Option<Value<'_>>,
    expand: bool,
    simplify: bool,
) -> PyResult<String> {
    let text = Text::new("sequence", &sequence)?;
    let mirror = mirror.map(|plane| choice("mirror", &plane)).transpose()?;
    let steps = Steps { regrip, invert, mirror, expand, simplify };
    let (mut rewrite, case) = (Rewrite::new(options::reading(reading)?, steps), text.case());
    let answer =
        unlocked::run(sequence.py(), || rewrite.answer(case).map(|it| it.rewritten.to_string()));
    let rewritten = answer.map_err(|error| text.error(error))?;
    text.warn(rewrite.note())?;
    Ok(rewritten)
}

#[pyfunction]
pub(crate) fn verify<'py>(
    sequence: Value<'py>,
    reading: ReadingOptions<'py>,
    naming: NamingOptions<'py>,
    goals: [Option<Value<'py>>; 3],
    stage: Option<String>,
) -> PyResult<Value<'py>> {
    let (py, text) = (sequence.py(), Text::new("sequence", &sequence)?);
    let reading = options::reading(reading)?;
    let naming = options::naming(reading.cube, naming)?;
    let (kind, keyword, goal) = choice_of_goal(&goals)?;
    let goal = Text::new(keyword, goal)?;
    let label = String::from_utf8_lossy(goal.case().input());
    let claim = match kind {
        GoalKind::Solves => Claim::Solves(goal.case()),
        GoalKind::Equals => Claim::Equals(goal.case()),
        GoalKind::Does => Claim::Does(&label),
    };
    let stage = stage.map(|stage| Stage::new(reading.cube, &stage)).transpose();
    let stage = stage.map_err(|error| advised("stage", &error.into()))?;
    let verify = unlocked::run(py, || Ok(Verify::new(reading, naming, claim)?.with_stage(stage)));
    let (mut verify, case) = (verify.map_err(|error| goal.error(error))?, text.case());
    goal.warn(verify.note())?;
    let verified = unlocked::run(py, || verify.answer(case)).map_err(|error| text.error(error))?;
    text.warn(verify.note())?;
    let span = verified.outcome.span.clone().map(|span| text.characters(span));
    results::outcome(py, &verified.outcome, span)
}

/// The size of the group in digits, and whether it holds `contains`.
#[pyfunction]
pub(crate) fn group(
    py: Python<'_>,
    generators: Value<'_>,
    reading: ReadingOptions<'_>,
    contains: Option<Value<'_>>,
) -> PyResult<(String, Option<bool>)> {
    let in_size = |error| advised("size", &error);
    let (mut group, mut element) =
        (Subgroup::new(options::reading(reading)?).map_err(in_size)?, None);
    if let Some(contains) = &contains {
        let text = Text::new("contains", contains)?;
        let case = text.case();
        element = Some(unlocked::run(py, || group.element(case)).map_err(|it| text.error(it))?);
        text.warn(group.note())?;
    }
    for list in generators.try_iter()? {
        let list = list?;
        let text = Text::new("generators", &list)?;
        let case = text.case();
        let added = unlocked::run(py, || group.answer(case));
        py.check_signals()?;
        added.map_err(|error| text.error(error))?;
        text.warn(group.note())?;
    }
    let answer = group.size(element.as_ref());
    Ok((answer.elements, answer.contains))
}
