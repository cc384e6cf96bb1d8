//! Says in a line what a wrong sequence does.

use super::case::{LastLayerCase, keeps_first_two_layers};
use super::colours::{rotation_back, upright};
use super::goal::{Goal, Rule, centres_like};
use super::options::Naming;
use crate::text::plural;
use crate::{Cycle, Cycles, Permutation, PieceKind, Sticker};

/// More pieces than this are only counted.
const MOST_LISTED: usize = 8;

/// The pieces that a permutation visibly moves.
struct Moved {
    /// Such as `3 corners and 1 edge`.
    counts: String,
    /// Their cycles, if they are few.
    cycles: Option<String>,
}

pub(super) fn describe(goal: &Goal, done: &Permutation, naming: &Naming) -> String {
    let condition = &goal.conditions[0];
    match &condition.rule {
        // As in a blindfold solver's memo, the arrows say where each sticker must still go.
        Rule::Sequence(other) if other.is_scramble => {
            match moved(&condition.rest(done).inverse(), naming, &[]) {
                Moved { counts, cycles: Some(cycles) } => {
                    format!("it leaves {counts} unsolved: {cycles}")
                }
                Moved { counts, .. } => format!("it leaves {counts} unsolved"),
            }
        }
        Rule::Sequence(_) => {
            format!("the two differ in {}", moved(&condition.rest(done), naming, &[]).counts)
        }
        Rule::Part(..) => {
            let unsolved = goal.target().unsolved(done);
            let (count, names) = (unsolved.len(), unsolved.iter().map(|piece| piece.name()));
            let message = format!("it leaves {count} piece{} of the stage unsolved", plural(count));
            if count > MOST_LISTED {
                return message;
            }
            format!("{message}: {}", names.collect::<Vec<_>>().join(" "))
        }
        Rule::Case(_) => {
            let done = upright(done);
            match LastLayerCase::of(&done) {
                Some(case) => format!("it solves {case}"),
                None if keeps_first_two_layers(&done) => {
                    "it leaves the last layer as it is, or only turns it".into()
                }
                None => "it breaks the first two layers".into(),
            }
        }
        Rule::Cycles(_) => {
            let named = goal.conditions.iter().flat_map(|condition| match &condition.rule {
                Rule::Cycles(named) => &named[..],
                _ => &[],
            });
            let named: Vec<_> = named.copied().collect();
            let effect = match moved(&upright(done), naming, &named) {
                Moved { counts, .. } if counts.is_empty() => "it changes nothing".into(),
                Moved { cycles: Some(cycles), .. } => format!("it does {cycles}"),
                Moved { counts, .. } => format!("it moves {counts}"),
            };
            if rotation_back(done).is_identity() {
                effect
            } else {
                format!("{effect}, and the cube does not end as it was held")
            }
        }
    }
}

/// Cycles start at the `named` stickers, or without any at the buffers. Centres that stay on their
/// face count only if one of their kind is named.
fn moved(done: &Permutation, naming: &Naming, named: &[Sticker]) -> Moved {
    let exact: Vec<_> = named.iter().flat_map(|&at| centres_like(at)).collect();
    let is_seen = |cycle: &Cycle, at: &Sticker| {
        cycle.kind <= PieceKind::Wing || done.image(*at).face() != at.face() || exact.contains(at)
    };
    let seen = |cycle: &Cycle| cycle.stickers.iter().filter(|at| is_seen(cycle, at)).count();
    let starts = if named.is_empty() { &naming.buffers } else { named };
    let cycles = Cycles::new(done.cube().geometry(), done.row(), starts);
    let cycles: Vec<_> = cycles.iter().filter(|cycle| seen(cycle) > 0).collect();

    let count = |alike: &[Cycle]| {
        let pieces: usize = alike.iter().map(seen).sum();
        format!("{pieces} {}{}", alike[0].kind, plural(pieces))
    };
    let counts: Vec<_> = cycles.chunk_by(|a, b| a.kind == b.kind).map(count).collect();
    let counts = match &counts[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => counts.concat(),
    };
    let are_few = cycles.iter().map(|cycle| cycle.stickers.len()).sum::<usize>() <= MOST_LISTED;
    let spelled = || cycles.iter().map(|cycle| spell(cycle, naming)).collect::<Vec<_>>().join(", ");
    Moved { counts, cycles: are_few.then(spelled) }
}

/// Letters do not show the kind of a piece, so it stands before them.
fn spell(cycle: &Cycle, naming: &Naming) -> String {
    let mut text = String::new();
    if naming.letters.is_some() {
        text = format!("{}{} ", cycle.kind, plural(cycle.stickers.len()));
    }
    cycle.write_named(&mut text, |at| naming.name(at)).expect("a string takes any text");
    text
}
