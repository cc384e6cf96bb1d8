//! Says in a line what a wrong sequence does.

use super::case::{LastLayerCase, keeps_first_two_layers};
use super::colours::upright;
use super::goal::{Goal, Rule};
use super::letters::Letters;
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

pub(super) fn describe(
    goal: &Goal,
    done: &Permutation,
    letters: Option<&Letters>,
    buffers: &[Sticker],
) -> String {
    let aim = &goal.aims[0];
    match aim.rule {
        // As in a blindfold solver's memo, the arrows say where each sticker must still go.
        Rule::Solves => match moved(&aim.rest(done).inverse(), letters, buffers, &[]) {
            Moved { counts, cycles: Some(cycles) } => {
                format!("it leaves {counts} unsolved: {cycles}")
            }
            Moved { counts, .. } => format!("it leaves {counts} unsolved"),
        },
        Rule::Equals => {
            format!("the two differ in {}", moved(&aim.rest(done), letters, buffers, &[]).counts)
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
            let named = goal.aims.iter().flat_map(|aim| match &aim.rule {
                Rule::Cycles(named) => &named[..],
                _ => &[],
            });
            let named: Vec<_> = named.copied().collect();
            match moved(&upright(done), letters, &named, &named) {
                Moved { counts, .. } if counts.is_empty() => "it changes nothing".into(),
                Moved { cycles: Some(cycles), .. } => format!("it does {cycles}"),
                Moved { counts, .. } => format!("it moves {counts}"),
            }
        }
    }
}

/// Centres that stay on their face count only if they are `named`.
fn moved(
    done: &Permutation,
    letters: Option<&Letters>,
    buffers: &[Sticker],
    named: &[Sticker],
) -> Moved {
    let is_seen = |cycle: &Cycle, at: &Sticker| {
        cycle.kind <= PieceKind::Wing || done.image(*at).face() != at.face() || named.contains(at)
    };
    let seen = |cycle: &Cycle| cycle.stickers.iter().filter(|at| is_seen(cycle, at)).count();
    let cycles = Cycles::new(done.cube().geometry(), done.row(), buffers);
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
    let spelled =
        || cycles.iter().map(|cycle| spell(cycle, letters)).collect::<Vec<_>>().join(", ");
    Moved { counts, cycles: are_few.then(spelled) }
}

fn spell(cycle: &Cycle, letters: Option<&Letters>) -> String {
    let Some(letters) = letters else { return cycle.to_string() };
    let lettered = cycle.stickers.iter().filter_map(|&sticker| letters.letter(sticker));
    let lettered: Vec<_> = lettered.map(String::from).collect();
    let plural = plural(lettered.len());
    let twist = cycle.twist_name().map(|twist| format!(" ({twist})")).unwrap_or_default();
    format!("{}{plural} {}{twist}", cycle.kind, lettered.join(" → "))
}
