//! A verdict with its reasons or its solution.

use cubeorder::{Sequence, Verdict};

use super::Put;
use super::json::Object;

/// `YES`, `YES: R U2 F'` or `NO: …`.
pub(crate) fn text(out: &mut Vec<u8>, verdict: &Verdict, solution: Option<&Sequence>) {
    match solution {
        Some(solution) => solved_by(out, solution),
        None if verdict.is_solvable() => out.put("YES"),
        None => out.put_fmt(format_args!("{verdict}")),
    }
}

pub(crate) fn solved_by(out: &mut Vec<u8>, solution: &Sequence) {
    out.put("YES: ");
    let start = out.len();
    solution.write_to(out);
    if out.len() == start {
        out.put("already solved");
    }
}

pub(crate) fn json(object: &mut Object<'_>, verdict: &Verdict, solution: Option<&Sequence>) {
    object.key("solvable").boolean(verdict.is_solvable());
    object.key("faults").array(verdict.faults(), |value, fault| {
        value.object(|entry| {
            entry.key("kind").word(fault.kind().name());
            entry.key("message").text(fault.message());
            entry.key("places").array(fault.places(), |value, place| value.word(place.name()));
        });
    });
    if let Some(solution) = solution {
        object.key("solution").plain(|out| solution.write_to(out));
    }
}
