//! The Cube view.

use cubeorder::answer::{Check, Question, Scramble, Solve, Solving, Start};
use cubeorder::cases::Case;
use cubeorder::{Cube, Next, Sequence, SolveOptions, SolveProgress, State};
use serde_json::{Value, json};

use crate::{form::Form, net, painting::Painting, playback::Playback, problem::Problem, wording};

/// The verdict on `text`, and the cube after the form's `move` of its `solution`.
pub fn check(text: &str, form: &Form, solving: &Solving) -> Result<Value, Problem> {
    let blank = text.trim().is_empty().then(|| Painting::blank(Cube::STANDARD));
    if let Some(painting) = blank.or_else(|| Painting::unfinished(text)) {
        return Ok(paintable(&painting));
    }
    let (layout, problem) = (form.parsed("layout")?, |error| Problem::of(error, text));
    let mut question = Check { layout, solving: solving.clone(), gives_facelets: true };
    let checked = question.answer(text.into()).map_err(problem)?;
    let state = checked.verdict.state();
    // The net shows one cube, even where two layouts share the verdict.
    state.require_one_cube().map_err(|error| problem(error.into()))?;
    let painting = Painting::from(state);
    let faults = checked.verdict.faults().iter().map(|fault| {
        let stickers = net::indices(fault.stickers());
        json!({ "message": wording::fault(fault, &painting), "stickers": stickers })
    });
    let repairs = checked.repairs.iter().flatten().map(|repair| {
        let (repaired, stickers) = (painting.showing(repair.state()), repair.stickers());
        json!({
            "message": wording::repair(stickers, &painting, &repaired),
            "stickers": net::indices(stickers),
            "colours": net::colours(&repaired),
            "text": writable(repaired, repair.state()).to_string(),
        })
    });
    let scrambles = |moves: &Sequence| {
        let scrambled = State::solved(state.cube()).after(moves);
        scrambled.is_ok_and(|scrambled| scrambled.facelets() == checked.facelets)
    };
    let solves = |moves: &Sequence| {
        can_be_drawn(moves) && state.after(moves).is_ok_and(|end| is_solved(&end))
    };
    let scramble = moves_in(form, "scramble", scrambles)?;
    let solution = moves_in(form, "solution", solves)?.unwrap_or_default();
    let playback = Playback::new(state.cube(), &solution, false).map_err(problem)?;
    let done = form.parsed("move")?.unwrap_or(0).min(playback.moves().len());
    let turned = state.apply(&playback.permutation(0, done).map_err(problem)?);
    let verdict = json!({
        "faults": Value::from_iter(faults),
        "repairs": Value::from_iter(repairs),
        "facelets": checked.facelets,
        "scramble": scramble,
        "isSolved": state.is_solvable() && is_solved(state),
        "hasSolver": state.cube() <= Cube::STANDARD,
        "moves": playback.moves(),
        "move": done,
        "turned": net::colours(&painting.showing(&turned)),
    });
    let mut answer = paintable(&writable(painting, state));
    answer["verdict"] = verdict;
    Ok(answer)
}

/// The painting of `state` in its own words, unless they would be misread in a painting's text.
fn writable(painting: Painting, state: &State) -> Painting {
    let is_read_back = painting.to_string().parse().is_ok_and(|read: State| read == *state);
    let mut writable = painting;
    if !is_read_back {
        for colour in &mut writable.palette.0 {
            colour.word = colour.letter.into();
        }
    }
    writable
}

fn paintable(painting: &Painting) -> Value {
    json!({
        "net": net::of(painting),
        "prefixes": Value::from_iter(net::stickers(painting).map(|it| painting.prefix(it))),
        "names": Value::from_iter(net::stickers(painting).map(wording::place)),
    })
}

fn is_solved(state: &State) -> bool {
    let words = Vec::from_iter(state.stickers().map(|(_, word)| word));
    words.chunks(words.len() / 6).all(|face| face.iter().all(|&word| word == face[0]))
}

/// The page draws and words only plain turns of the faces.
fn can_be_drawn(moves: &Sequence) -> bool {
    let is_turn = |word: &str| {
        matches!(word.strip_prefix(['U', 'R', 'F', 'D', 'L', 'B']), Some("" | "'" | "2"))
    };
    let text = moves.to_string();
    text.split(' ').all(is_turn) && text.split(' ').count() <= Playback::MOST_MOVES
}

/// The moves in a field, which a link may have given for another cube.
fn moves_in(
    form: &Form,
    name: &'static str,
    fit: impl Fn(&Sequence) -> bool,
) -> Result<Option<Sequence>, Problem> {
    let Some(text) = form.text(name) else { return Ok(None) };
    match text.parse() {
        Ok(moves) if fit(&moves) => Ok(Some(moves)),
        _ => Err(Problem::of_field(name, format!("`{text}` is no {name} of this cube"))),
    }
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
    let turned = State::solved(cube).after(&scramble).map_err(Problem::in_general)?;
    let painting = match kind {
        "blank" => Painting::blank(cube),
        _ => Painting::from(&turned).in_usual_colours(),
    };
    Ok(json!({ "text": painting.to_string(), "scramble": scramble }))
}
