//! The questions that use the solver.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use cubeorder::answer::{Check, Question, Scramble, Solve, Solving, Start};
use cubeorder::cases::Case;
use cubeorder::{Next, SolveOptions, SolveProgress};
use pyo3::prelude::*;

use crate::errors::{advised, refusal};
use crate::options::{self, ReadingOptions, Value, choice, optional, parsed};
use crate::results;
use crate::scan::{Given, Scan, ScanArgument};
use crate::unlocked::{self, Signals};

/// The one solver of the process, whose tables last between calls.
fn solving(options: SolveOptions) -> Solving {
    static SOLVING: OnceLock<Solving> = OnceLock::new();
    SOLVING.get_or_init(Solving::default).with_options(options)
}

#[pyfunction]
pub(crate) fn check<'py>(
    py: Python<'py>,
    state: ScanArgument<'py>,
    layout: Option<Value<'py>>,
    metric: Value<'py>,
) -> PyResult<Value<'py>> {
    let (scan, layout) = (Scan::new("state", &state)?, optional("layout", layout)?);
    let solving =
        solving(SolveOptions { metric: choice("metric", &metric)?, ..Default::default() });
    let (mut check, given) = (Check { layout, solving, gives_facelets: true }, scan.given(layout)?);
    let checked = unlocked::run(py, || match given {
        Given::Text(case) => check.answer(case),
        Given::Stickers(state) => check.answer_state(state),
    });
    results::verdict(&checked.map_err(|error| scan.error(error))?, scan.colours)
}

/// `max_moves`, `metric` and `without`.
type SolvingOptions<'py> = (Value<'py>, Value<'py>, Option<Value<'py>>);

/// The solution, and whether it is proved shortest. With `scramble`, the state is a sequence that is
/// read with those options.
#[pyfunction]
pub(crate) fn solve(
    state: ScanArgument<'_>,
    pattern: Option<ScanArgument<'_>>,
    scramble: Option<ReadingOptions<'_>>,
    layout: Option<Value<'_>>,
    options: SolvingOptions<'_>,
    improve: Value<'_>,
) -> PyResult<(String, bool)> {
    let (scan, layout) = (Scan::new("state", &state)?, optional("layout", layout)?);
    let start = match scramble {
        Some(reading) => Start::Scramble(options::reading(reading)?),
        None => Start::Stickers(layout),
    };
    let improve =
        parsed("improve", &improve).ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    let improve =
        improve.ok_or_else(|| refusal("improve", "give a number of seconds, such as 0.5"))?;
    let mut solve = Solve::new(start, solving(solve_options(options)?));
    if let Some(pattern) = &pattern {
        let pattern = Scan::new("pattern", pattern)?;
        let to = match pattern.given(layout)? {
            Given::Text(case) => solve.to(case),
            Given::Stickers(state) => solve.to_state(state),
        };
        solve = to.map_err(|error| pattern.error(error))?;
    }

    let (given, started, mut signals) = (scan.given(layout)?, Instant::now(), Signals::new());
    let mut watch = |progress: SolveProgress| {
        let is_done = progress.best.is_some() && started.elapsed() >= improve;
        if is_done { Next::Stop } else { signals.poll() }
    };
    let answer = unlocked::run(state.0.py(), || match given {
        Given::Text(case) => solve.answer_watched(case, &mut watch),
        Given::Stickers(state) => solve.answer_state(&state, &mut watch),
    });
    signals.finish()?;
    let answer = answer.map_err(|error| scan.error(error))?;
    if let Some(text) = scan.text() {
        text.warn(solve.note())?;
    }
    Ok((answer.solution.to_string(), answer.shortest == Some(true)))
}

fn solve_options((max_moves, metric, without): SolvingOptions<'_>) -> PyResult<SolveOptions> {
    Ok(SolveOptions {
        max_moves: parsed("max_moves", &max_moves)?,
        metric: choice("metric", &metric)?,
        without: without.map(|face| choice("without", &face)).transpose()?,
    })
}

/// The scramble at `index` in the list of `seed`.
#[pyfunction]
pub(crate) fn scramble(size: Value<'_>, seed: Value<'_>, index: u64) -> PyResult<String> {
    let (cube, solving) = (parsed("size", &size)?, solving(SolveOptions::default()));
    let seed = parsed("seed", &seed)
        .map_err(|_| refusal("seed", "a seed is a whole number from 0 to 2**64 - 1"))?;
    let mut question = Scramble::new(cube, seed, &solving);
    let answer = unlocked::run(size.py(), || question.answer(Case::new(index, b"")));
    Ok(answer.map_err(|error| advised("size", &error))?.scramble.to_string())
}
