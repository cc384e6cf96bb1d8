//! The Sequence view.

use std::iter::successors;

use cubeorder::answer::{Choice, Explain, Explanation, Question, Rewrite, Steps};
use cubeorder::report::{self, View};
use cubeorder::{Axis, Cycle, Permutation, State, Until};
use serde_json::{Value, json};

use crate::problem::{Page, Problem};
use crate::{form::Form, net, playback::Playback};

/// Only cubes from 6 layers up can have more.
const MOST_CYCLES: usize = 60;

fn question(form: &Form) -> Result<Explain, Problem> {
    Ok(Explain::new(form.reading()?, form.repeating()?, form.naming()?))
}

/// All about `text`, and the cube at the `repeat` and the `move` of the form.
pub fn explain(text: &str, form: &Form) -> Result<Value, Problem> {
    let (mut question, problem) = (question(form)?, |error| Problem::of(error, text));
    let facts = question.answer(text.into()).map_err(problem)?;
    let solved = State::solved(facts.written.cube());
    let playback =
        Playback::new(solved.clone(), facts.sequence, facts.repeating.regrip).map_err(problem)?;
    let repeat = form.parsed("repeat")?.unwrap_or(1).clamp(1, facts.order);
    let done = form.parsed("move")?.unwrap_or(usize::MAX).min(playback.moves().len());
    let state = playback.state(repeat - 1, done).map_err(problem)?;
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
        "net": net::of_state(&state, &solved),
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

/// `view` is `net` or `top`.
pub fn picture(text: &str, view: &str, form: &Form) -> Result<Value, Problem> {
    let mut question = question(form)?;
    let facts = question.answer(text.into()).map_err(|error| Problem::of(error, text))?;
    Ok(report::picture(&facts, View::from_name(view).unwrap_or_default()).into())
}
