//! The questions that use the solver.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use cubeorder::answer::{Check, Question, Scramble, Solve, Solving, Start};
use cubeorder::cases::Case;
use cubeorder::{Next, SolveOptions, SolveProgress};
use pyo3::prelude::*;

use crate::errors::{advised, refusal};
use crate::options::{self, ReadingOptions, Value, choice, optional, parsed};
use crate::text::Text;
use crate::{results, unlocked};

/// Taking the lock from a busy thread costs 5 ms, so a search does it only this often.
const TIME_BETWEEN_PAUSES: Duration = Duration::from_millis(50);

/// The one solver of the process, whose tables last between calls.
fn solving(options: SolveOptions) -> Solving {
    static SOLVING: OnceLock<Solving> = OnceLock::new();
    SOLVING.get_or_init(Solving::default).with_options(options)
}

#[pyfunction]
pub(crate) fn check<'py>(
    state: Value<'py>,
    layout: Option<Value<'py>>,
    metric: Value<'py>,
) -> PyResult<Value<'py>> {
    let (py, text) = (state.py(), Text::new("state", &state)?);
    let solving =
        solving(SolveOptions { metric: choice("metric", &metric)?, ..Default::default() });
    let mut check = Check { layout: optional("layout", layout)?, solving, gives_facelets: true };
    let case = text.case();
    let checked = unlocked::run(py, || check.answer(case)).map_err(|error| text.error(error))?;
    results::verdict(py, &checked)
}

/// With `scramble`, the state is a sequence that is read with those options.
#[pyfunction]
pub(crate) fn solve(
    state: Value<'_>,
    scramble: Option<ReadingOptions<'_>>,
    layout: Option<Value<'_>>,
    max_moves: Value<'_>,
    metric: Value<'_>,
    improve: Value<'_>,
) -> PyResult<String> {
    let text = Text::new("state", &state)?;
    let start = match scramble {
        Some(reading) => Start::Scramble(options::reading(reading)?),
        None => Start::Stickers(optional("layout", layout)?),
    };
    let (max_moves, metric) = (parsed("max_moves", &max_moves)?, choice("metric", &metric)?);
    let improve =
        parsed("improve", &improve).ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    let improve =
        improve.ok_or_else(|| refusal("improve", "give a number of seconds, such as 0.5"))?;
    let (solving, case) = (solving(SolveOptions { max_moves, metric }), text.case());

    let (started, mut last_pause, mut signals) = (Instant::now(), Instant::now(), Ok(()));
    let mut watch = |progress: SolveProgress| {
        if signals.is_ok() && last_pause.elapsed() >= TIME_BETWEEN_PAUSES {
            (signals, last_pause) = (unlocked::pause(), Instant::now());
        }
        let is_done = progress.best.is_some() && started.elapsed() >= improve;
        if is_done || signals.is_err() { Next::Stop } else { Next::Continue }
    };
    let (answer, note) = unlocked::run(state.py(), || {
        let mut solve = Solve::new(start, solving);
        (solve.answer_watched(case, &mut watch), solve.note())
    });
    signals?;
    let answer = answer.map_err(|error| text.error(error))?;
    text.warn(note)?;
    Ok(answer.solution.to_string())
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
