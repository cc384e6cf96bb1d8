//! The last test: an algorithm does the same kind of thing as nearly all around it.

use std::collections::BTreeMap;

use super::headers::Header;
use super::results::{Kind, Method};
use super::trial::{Algorithm, Check, Demand, Trial, commonest};
use crate::cases::Address;
use crate::verify::case::keeps_first_two_layers;
use crate::verify::colours::upright;
use crate::verify::outcome::{Outcome, Reason};
use crate::{Permutation, PieceKind, Sticker};

/// Fewer algorithms may be of one kind by chance.
const FEWEST: usize = 4;

/// Nine in ten, or all but one.
fn are_nearly_all(count: usize, all: usize) -> bool {
    count >= FEWEST && all - count <= (all / 10).max(1)
}

/// The pieces that are moved or turned. Centres count if they leave their face.
fn pieces_of(done: &Permutation) -> Kind {
    let (held, mut counts) = (upright(done), [0; PieceKind::Centre as usize]);
    for cycle in &held.cycles() {
        let is_seen = |at: &&Sticker| at.piece().len() > 1 || held.image(**at).face() != at.face();
        counts[cycle.kind as usize] += cycle.stickers.iter().filter(is_seen).count() as u16;
    }
    Kind::Moves { counts, is_rotated: held != *done }
}

fn is_of(kind: Kind, done: &Permutation) -> bool {
    match kind {
        Kind::KeepsFirstTwoLayers => {
            keeps_first_two_layers(&upright(done)) && !upright(done).is_identity()
        }
        Kind::Moves { .. } => pieces_of(done) == kind,
    }
}

/// The kind of nearly all of them. Any scramble moves most pieces, so that is no kind.
fn clear_kind(all: &[&Permutation]) -> Option<Kind> {
    let (counted, _) = commonest(all.iter().map(|done| pieces_of(done)))?;
    let Kind::Moves { counts, .. } = counted else { return None };
    let orbits = all[0].cube().pieces().orbits.iter().filter(|it| it.kind != PieceKind::Centre);
    let pieces: usize = orbits.map(|orbit| orbit.pieces.len()).sum();
    let is_special = (1..=pieces / 2).contains(&counts.iter().map(|&it| usize::from(it)).sum());
    let is_clear =
        |&kind: &Kind| are_nearly_all(all.iter().filter(|it| is_of(kind, it)).count(), all.len());
    is_special.then_some(counted).into_iter().chain([Kind::KeepsFirstTwoLayers]).find(is_clear)
}

fn named_piece(algorithm: &Algorithm<'_>, way: usize) -> Option<Sticker> {
    match algorithm.lines[way].header()? {
        Header::Name(sticker) => Some(sticker),
        Header::Letter(_) => None,
    }
}

fn moves(done: &Permutation, piece: Sticker) -> bool {
    upright(done).image(piece) != piece
}

/// The answer for an algorithm that is to be of `kind`, and to move the `named` pieces.
pub(super) fn judge(done: &Permutation, kind: Kind, named: &[Sticker]) -> Outcome {
    let message = match (kind, named.iter().find(|&&piece| !moves(done, piece))) {
        (Kind::KeepsFirstTwoLayers, _) if !keeps_first_two_layers(&upright(done)) => {
            "it breaks the first two layers, which the algorithms around it keep".into()
        }
        _ if !is_of(kind, done) => {
            format!("it {}, and each algorithm around it {kind}", pieces_of(done))
        }
        (_, Some(piece)) => format!("it does not move {piece}, which its header names"),
        (_, None) => return Outcome { correct: true, ..Outcome::default() },
    };
    Outcome { reason: Some(Reason::Wrong), message: Some(message), ..Outcome::default() }
}

/// Cuts `indices` at each row or column, by `place`, that has none of them.
fn cut(mut indices: Vec<usize>, place: impl Fn(usize) -> usize) -> Vec<Vec<usize>> {
    indices.sort_by_key(|&index| place(index));
    indices.chunk_by(|&a, &b| place(b) - place(a) <= 1).map(Vec::from).collect()
}

/// Holds each block of algorithms to its own kind. A block that is too small to have one, or
/// whose faults hide it, is held to the kind of the whole sheet.
pub(super) fn check(trial: &mut Trial<'_>) {
    let address = |index: usize| -> Address { trial.algorithms[index].written.address };
    let bands = cut((0..trial.algorithms.len()).collect(), |index| address(index).row);
    let blocks = bands.into_iter().flat_map(|band| cut(band, |index| address(index).column));
    let blocks = Vec::from_iter(blocks.map(|block| unexplained(trial, block)));
    let done = |block: &[usize]| {
        Vec::from_iter(block.iter().filter_map(|&at| trial.algorithms[at].done()))
    };
    let of_sheet = clear_kind(&done(&blocks.concat()));

    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for block in blocks {
        let all = done(&block);
        let fits = |&kind: &Kind| {
            all.len() < FEWEST || 2 * all.iter().filter(|it| is_of(kind, it)).count() >= all.len()
        };
        if let Some(kind) = clear_kind(&all).or(of_sheet.filter(fits)) {
            by_kind.entry(kind).or_default().extend(block);
        }
    }
    by_kind.into_iter().for_each(|(kind, indices)| hold_to_kind(trial, kind, &indices));
}

/// The algorithms of a block that their kind may vouch for. It cannot for those at the edge of a
/// grid, nor for a 3-cycle with two headers: that may go the wrong way.
fn unexplained(trial: &Trial<'_>, mut block: Vec<usize>) -> Vec<usize> {
    let is_in_grid = |check: &Check| {
        check.is_right && matches!(trial.tests[check.test], Method::RowAndColumn { .. })
    };
    let has_grid =
        block.iter().any(|&at| trial.algorithms[at].check.as_ref().is_some_and(is_in_grid));
    block.retain(|&index| {
        let algorithm = &trial.algorithms[index];
        let is_cycle = algorithm.three_cycle.is_some();
        match &algorithm.check {
            Some(check) => !check.is_sure && !has_grid && !is_cycle,
            None => !is_cycle || algorithm.lines.iter().any(|line| line.header().is_none()),
        }
    });
    block
}

fn hold_to_kind(trial: &mut Trial<'_>, kind: Kind, indices: &[usize]) {
    // The nearest header may be that of another table, so it counts only if it nearly always fits.
    let headers_count = [0, 1].map(|way| {
        let algorithms = indices.iter().map(|&index| &trial.algorithms[index]);
        let fitting = algorithms.filter_map(|it| Some(moves(it.done()?, named_piece(it, way)?)));
        are_nearly_all(fitting.clone().filter(|&fits| fits).count(), fitting.count())
    });
    let test = trial.test(Method::Kind(kind));
    for &index in indices {
        let algorithm = &mut trial.algorithms[index];
        let ways = [0, 1].into_iter().filter(|&way| headers_count[way]);
        let named = Vec::from_iter(ways.filter_map(|way| named_piece(algorithm, way)));
        let is_right = algorithm.done().is_some_and(|done| judge(done, kind, &named).correct);
        let label = named.iter().map(|piece| piece.name().to_owned()).reduce(|a, b| a + " " + &b);
        algorithm.check =
            Some(Check { test, demand: Demand::Kind(kind, named), label, is_right, is_sure: true });
    }
}
