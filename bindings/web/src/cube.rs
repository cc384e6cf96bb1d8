//! The Cube view.

use cubeorder::answer::{Check, Question, Scramble, Solve, Solving, Start};
use cubeorder::cases::Case;
use cubeorder::{Cube, Evaluator, Next, SolveOptions, SolveProgress, State};
use serde_json::{Value, json};

use crate::{form::Form, net, painting::Painting, playback::Playback, problem::Problem};

/// The verdict on `text`, and the cube after the form's `move` of `solution`.
pub fn check(text: &str, solution: &str, form: &Form, solving: &Solving) -> Result<Value, Problem> {
    let blank = text.trim().is_empty().then(|| Painting::blank(Cube::STANDARD));
    if let Some(painting) = blank.or_else(|| Painting::unfinished(text)) {
        let show = |at| (painting.paint(at), Painting::symbol(painting.paint(at)).into());
        let net = net::of(painting.cube(), show);
        return Ok(json!({ "painting": painted(&painting), "net": net }));
    }
    let (layout, problem) = (form.parsed("layout")?, |error| Problem::of(error, text));
    let mut question = Check { layout, solving: solving.clone(), gives_facelets: true };
    let checked = question.answer(text.into()).map_err(problem)?;
    let state = checked.verdict.state();
    // The net shows one cube, even where two layouts share the verdict.
    state.require_one_cube().map_err(|error| problem(error.into()))?;
    let faults = checked.verdict.faults().iter().map(|fault| {
        let stickers = net::indices(fault.stickers());
        json!({ "kind": fault.kind(), "message": fault.message(), "stickers": stickers })
    });
    let repairs = checked.repairs.iter().flatten().map(|repair| {
        let (text, stickers) = (Painting::from(repair.state()), net::indices(repair.stickers()));
        json!({ "message": repair.message(), "text": text.to_string(), "stickers": stickers })
    });
    let solution = solution.parse().unwrap_or_default();
    let playback = Playback::new(state.clone(), &solution, false).map_err(problem)?;
    let done = form.parsed("move")?.unwrap_or(0).min(playback.moves().len());
    Ok(json!({
        "painting": painted(&Painting::from(state)),
        "net": net::of_state(&playback.state(0, done).map_err(problem)?, state),
        "verdict": {
            "faults": Value::from_iter(faults),
            "repairs": Value::from_iter(repairs),
            "facelets": checked.facelets,
            "hasSolver": state.cube() <= Cube::STANDARD,
            "moves": playback.moves(),
            "move": done,
        },
    }))
}

fn painted(painting: &Painting) -> Value {
    let colours = painting.colours_left().map(|(paint, left)| {
        let symbol = Painting::symbol(Some(paint));
        json!({ "name": paint.name, "hex": paint.hex, "symbol": symbol, "left": left })
    });
    json!({ "text": painting.to_string(), "colours": colours })
}

/// The first solution, or with a number in `to_beat`, the first that is shorter, if there is one.
pub fn solve(text: &str, to_beat: &str, form: &Form, solving: &Solving) -> Result<Value, Problem> {
    let max_moves = form.parsed("max-moves")?.unwrap_or_default();
    let solving = solving.with_options(SolveOptions { max_moves, ..SolveOptions::default() });
    let mut question = Solve::new(Start::Stickers(form.parsed("layout")?), solving);
    let (to_beat, mut at_least) = (to_beat.parse().unwrap_or(usize::MAX), 0);
    let mut watch = |progress: SolveProgress| {
        at_least = progress.at_least;
        if progress.best.is_some_and(|best| best < to_beat) { Next::Stop } else { Next::Continue }
    };
    let found = question.answer_watched(text.into(), &mut watch);
    let found = found.map_err(|error| Problem::of(error, text))?;
    let is_shortest = found.length <= at_least || found.length >= to_beat;
    Ok(json!({ "solution": found.solution, "length": found.length, "isShortest": is_shortest }))
}

/// A new cube: `blank`, `solved`, or for a number the scramble with that seed.
pub fn start(kind: &str, size: &str, solving: &Solving) -> Result<Value, Problem> {
    let cube = size.parse().map_err(|error| Problem::of_field("size", error))?;
    let first = |seed| Scramble::new(cube, seed, solving).answer(Case::new(0, b"")).ok();
    let scramble = kind.parse().ok().and_then(first).map(|it| it.scramble).unwrap_or_default();
    let turned = Evaluator::new(cube).permutation(&scramble).map_err(|it| it.to_string())?;
    let painting =
        if kind == "blank" { Painting::blank(cube) } else { Painting::from(&State::from(&turned)) };
    Ok(json!({ "text": painting.to_string(), "scramble": scramble }))
}
