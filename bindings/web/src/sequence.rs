//! The Sequence view.

use std::iter::successors;

use cubeorder::answer::{
    Choice, Explain, Explanation, Question, Reading, Repeating, Rewrite, Steps,
};
use cubeorder::report::{self, View};
use cubeorder::{Axis, Cycle, Notation, Permutation, State, Until};
use serde_json::{Value, json};

use crate::problem::{Page, Problem};
use crate::{form::Form, net, painting::Painting, playback::Playback};

/// Only cubes from 6 layers up can have more.
const MOST_CYCLES: usize = 60;

fn question(form: &Form) -> Result<Explain, Problem> {
    Ok(Explain::new(form.reading()?, form.repeating()?, form.naming()?))
}

/// The steps of a sequence, and the repeat and the move that the form is at.
fn step(facts: &Explanation<'_>, form: &Form) -> Result<(Playback, u64, usize), Problem> {
    let playback = Playback::new(facts.written.cube(), facts.sequence, facts.repeating.regrip);
    let playback = playback.map_err(Problem::in_general)?;
    let repeat = form.parsed("repeat")?.unwrap_or(1).clamp(1, facts.order);
    let done = form.parsed("move")?.unwrap_or(usize::MAX).min(playback.moves().len());
    Ok((playback, repeat, done))
}

/// All about `text`, and the cube at the `repeat` and the `move` of the form.
pub fn explain(text: &str, form: &Form) -> Result<Value, Problem> {
    let (mut question, problem) = (question(form)?, |error| Problem::of(error, text));
    let facts = question.answer(text.into()).map_err(problem)?;
    let (playback, repeat, done) = step(&facts, form)?;
    let so_far = playback.permutation(repeat - 1, done).map_err(problem)?;
    let solved = Painting::from(&State::solved(so_far.cube()));
    let carried = net::stickers(&solved).map(|sticker| so_far.image(sticker).index());
    let orders = Until::CHOICES.iter().map(|&(name, until, _)| (name, facts.effect().order(until)));
    let (cycles, permutation) = (facts.cycles.cycles.iter(), facts.effect().permutation());
    let mut answer = json!({
        "sequence": facts.sequence,
        "until": facts.repeating.until.name(),
        "orders": Value::from_iter(orders),
        "cycleOrders": facts.cycle_orders(),
        "moreCycles": cycles.len().saturating_sub(MOST_CYCLES),
        "cycles": Value::from_iter(cycles.take(MOST_CYCLES).map(|it| cycle(&facts, &permutation, it))),
        "counts": facts.moves,
        "rotation": facts.rotation,
        "case": facts.case,
        "casePicture": facts.case.map(|_| report::picture(&facts, View::Top)),
        "link": report::twizzle(&facts),
        "moves": playback.moves(),
        "move": done,
        "repeat": repeat,
        "net": net::of(&solved.showing(&State::from(&so_far))),
        "carried": Value::from_iter(carried),
    });
    let note = question.note().map(|note| report::note(&note, text.into(), &Page));
    answer["note"] = note.into();
    Ok(answer)
}

fn cycle(facts: &Explanation<'_>, permutation: &Permutation, cycle: Cycle<'_>) -> Value {
    let first = cycle.stickers[0];
    let next = |&sticker: &_| Some(permutation.image(sticker)).filter(|&next| next != first);
    json!({
        "kind": cycle.kind.name(),
        "order": cycle.order(),
        "names": Value::from_iter(cycle.stickers.iter().map(|&it| facts.cycles.naming.name(it))),
        "twist": cycle.twist_name(),
        "path": net::indices(&Vec::from_iter(successors(Some(first), next))),
    })
}

/// `step` is the name of a button.
pub fn rewrite(text: &str, step: &str, form: &Form) -> Result<Value, Problem> {
    let steps = Steps {
        regrip: false,
        invert: step == "invert",
        mirror: (step == "mirror").then_some(Axis::X),
        expand: step == "expand",
        simplify: step == "simplify",
    };
    let mut question = Rewrite::new(form.reading()?, steps);
    let answer = question.answer(text.into()).map_err(|error| Problem::of(error, text))?;
    Ok(json!(answer.rewritten))
}

/// `view` is `top` for the case, or `net` for the cube at the step that the form is at.
pub fn picture(text: &str, view: &str, form: &Form) -> Result<Value, Problem> {
    let (mut question, view) = (question(form)?, View::from_name(view).unwrap_or_default());
    let facts = question.answer(text.into()).map_err(|error| Problem::of(error, text))?;
    let (playback, repeat, done) = step(&facts, form)?;
    if view == View::Top || (repeat, done) == (1, playback.moves().len()) {
        return Ok(report::picture(&facts, view).into());
    }
    let reading = Reading { notation: Notation::Standard, lowercase: None, ..form.reading()? };
    let repeating = Repeating { regrip: false, ..facts.repeating };
    let mut question = Explain::new(reading, repeating, form.naming()?);
    let so_far = playback.text(repeat - 1, done);
    let facts = question.answer(so_far[..].into()).map_err(Problem::in_general)?;
    Ok(report::picture(&facts, view).into())
}
