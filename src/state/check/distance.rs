//! How far a broken cube is from one with each piece once.

use super::survey::{Sighting, Survey};
use crate::PieceKind;
use crate::cube::{Orbit, Piece};

/// The pieces that are not there. Each needs at least one sticker changed.
pub(in crate::state) fn missing_pieces(survey: &Survey<'_>) -> usize {
    survey.orbits.iter().map(|orbit| missing_in(survey, orbit)).sum()
}

pub(super) fn missing_in(survey: &Survey<'_>, orbit: &Orbit) -> usize {
    match orbit.kind {
        PieceKind::Centre => survey.stray_centres().count(),
        kind if kind.stickers() == 1 => {
            survey.centre_counts(orbit).iter().map(|&count| usize::from(4 - count.min(4))).sum()
        }
        _ => orbit.pieces.len() - survey.tally(orbit).seen.count_ones() as usize,
    }
}

/// The stickers to change. With many faults it may count a few more than the fewest.
pub(in crate::state) fn changes_needed(survey: &Survey<'_>) -> usize {
    let changes = |orbit: &Orbit| match missing_in(survey, orbit) {
        1.. if orbit.kind.stickers() > 1 => changes_to_pieces(survey, orbit),
        missing => missing,
    };
    survey.orbits.iter().map(changes).sum()
}

/// Makes each missing piece from the impossible or doubled one that is most like it.
fn changes_to_pieces(survey: &Survey<'_>, orbit: &Orbit) -> usize {
    let sides = orbit.kind.stickers();
    let difference = |place: &Piece, home: &Piece| {
        let shown = survey.shown(place).map(|colour| survey.scheme.face(colour));
        let wrong_sides = |twist| {
            (0..sides)
                .filter(|side| shown[(side + twist) % sides] != home[*side].face() as u8)
                .count()
        };
        (0..orbit.kind.twists()).map(wrong_sides).min().unwrap_or(sides)
    };
    let mut times_seen = survey.times_seen(orbit);
    // Unlike the last copy of a real piece, the last impossible piece is spare too.
    times_seen[usize::from(Sighting::IMPOSSIBLE.piece)] += 1;
    let mut places: Vec<_> = orbit.pieces.iter().zip(survey.sightings(orbit)).collect();
    let mut changes = 0;
    for (piece, home) in orbit.pieces.iter().enumerate() {
        if times_seen[piece] == 0 {
            let spare =
                (0..places.len()).filter(|&at| times_seen[usize::from(places[at].1.piece)] > 1);
            let nearest = spare.map(|at| (difference(places[at].0, home), at)).min();
            let (cost, at) = nearest.expect("there is a spare piece for each missing one");
            times_seen[usize::from(places.swap_remove(at).1.piece)] -= 1;
            changes += cost;
        }
    }
    changes
}
