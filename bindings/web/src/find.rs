//! The search of the Sequence view.

use std::num::NonZeroUsize;

use cubeorder::answer::{Find, Finding, GoalKind};
use cubeorder::{FindOptions, FindProgress, Next};
use serde_json::{Value, json};

use crate::{form::Form, problem::Problem};

const ANSWERS: NonZeroUsize = NonZeroUsize::new(10).unwrap();

/// Sequences in the form's `moves` that solve `stage` after `text`, or without a stage, that do what
/// `text` does. `tell` gets each as it is found, and each length that has been ruled out.
pub fn find(text: &str, stage: &str, form: &Form, tell: impl Fn(&str)) -> Result<Value, Problem> {
    let stage = Some(stage).filter(|stage| !stage.is_empty());
    let kind = if stage.is_some() { GoalKind::Solves } else { GoalKind::Equals };
    let options = FindOptions { count: ANSWERS, max_moves: None };
    let finding = Finding { moves: form.text("moves"), stage, commutator: false, options };
    let mut find =
        Find::new(form.reading()?, form.naming()?, kind, finding).map_err(Problem::in_general)?;
    let goal = find.goal(text.into()).map_err(|error| Problem::of(error, text))?;
    let mut told = None;
    let mut watch = |FindProgress { at_least, found, is_for_solver, .. }: FindProgress<'_>| {
        if told.replace(at_least) != Some(at_least) || found.is_some() {
            let news = json!({ "atLeast": at_least, "found": found, "isForSolver": is_for_solver });
            tell(&news.to_string());
        }
        Next::Continue
    };
    Ok(find.search(&goal, &mut watch).map_err(Problem::in_general)?.iter().count().into())
}
