//! Finds the one written move to change, drop or add.
//!
//! A written move may be done several times, forwards or backwards: in `[A: [B, C]]` each is done
//! twice. The stretches between are multiplied once, so trying another move in its place takes two
//! shuffles for each time that it is done. That is on the first pair of blocks only, and the few
//! edits that pass are then made in the text and verified in full.

use std::ops::Range;

use super::colours::keeps_together;
use super::goal::{Condition, Goal};
use super::options::Reading;
use super::outcome::{NearMiss, Reason};
use crate::cube::Turn;
use crate::notation::{Move, WrittenKind};
use crate::perm::{Pair, Vector, dispatch, level};
use crate::text::Span;
use crate::{Cube, Evaluator, Face, Parser, Sequence};

/// The most moves done in which a slip is looked for.
const MOST_MOVES: usize = 1024;

/// The most moves, groups and gaps that may be written for them.
const MOST_WRITTEN: usize = 4 * MOST_MOVES;

/// The most ways to meet a goal that are tried. Only a buffer letter on a very large cube has more.
const MOST_AIMS: usize = 32;

/// The most moves done for each byte of text, so that a short text is never slow.
const MOST_MOVES_PER_BYTE: usize = 8;

/// Bytes of edited text, times pairs of blocks, that may be verified in full for one sequence.
const MOST_WORK: usize = 1 << 19;

/// Moves that do the same to the first pair, which it has by 0 to 3 times over.
#[derive(Clone, Debug)]
struct Candidate {
    names: Vec<String>,
    powers: [Pair; 4],
}

/// A place in the text for another move.
struct Slot {
    /// The move that it replaces, or an empty span.
    span: Span,
    /// The written moves that stand before it.
    moves_before: usize,
    /// The moves of the expansion that it replaces, and how often the new one is done there.
    places: smallvec::SmallVec<[(Range<usize>, u8); 4]>,
}

#[derive(Clone, Debug)]
pub(super) struct SlipFinder {
    cube: Cube,
    /// The first has the empty name, and drops a move.
    candidates: Vec<Candidate>,
    /// To keep spans takes longer than to verify a right sequence, so only a wrong one is read so.
    span_parser: Parser,
}

impl SlipFinder {
    /// The candidates are the moves that can be written, the common ones first.
    pub(super) fn new(reading: Reading) -> Self {
        let (cube, mut parser) = (reading.cube, reading.parser());
        let of_faces = |before: &str, after: &str| Face::ALL.map(|f| format!("{before}{f}{after}"));
        let mut stems = [of_faces("", ""), of_faces("", "w")].concat();
        stems.extend("MESurfdlbmesxyz".chars().map(String::from));
        for depth in (2..=cube.size().div_ceil(2)).filter(|_| cube.size() > 3) {
            stems.extend(["", "w"].into_iter().flat_map(|w| of_faces(&depth.to_string(), w)));
        }
        let nothing = Candidate { names: vec![String::new()], powers: [Pair::IDENTITY; 4] };
        let mut candidates = vec![nothing];
        for name in stems.iter().flat_map(|stem| ["", "'", "2"].map(|end| format!("{stem}{end}"))) {
            let sequence = parser.parse(&name).ok().filter(|it| it.check_fits(cube).is_ok());
            let Some(single) = sequence.and_then(|it| it.moves().next()) else { continue };
            let powers = [0, 1, 2, 3]
                .map(|times| cube.geometry().turn_of_pair(0, &turn(cube, single, times)));
            match candidates.iter_mut().find(|other| other.powers[1] == powers[1]) {
                Some(same) => same.names.push(name),
                None => candidates.push(Candidate { names: vec![name], powers }),
            }
        }
        Self { cube, candidates, span_parser: reading.parser().with_spans() }
    }

    /// The likeliest edit of one move after which `text`, which is `sequence`, meets `goal`.
    pub(super) fn find(
        &mut self,
        sequence: &Sequence,
        text: &[u8],
        goal: &Goal,
        parser: &mut Parser,
        evaluator: &mut Evaluator,
    ) -> Option<NearMiss> {
        let text = str::from_utf8(text).ok()?;
        let most = MOST_MOVES.min(MOST_MOVES_PER_BYTE * text.len());
        let done: Vec<_> = sequence.moves().take(most + 1).collect();
        if done.len() > most {
            return None;
        }
        let slots = slots(self.span_parser.parse(text).ok()?, done.len())?;
        let mut edits = Vec::new();
        for condition in goal.conditions.iter().take(MOST_AIMS) {
            edits.extend(self.passing(condition, &done, &slots));
        }
        // A wrong amount is the commonest slip, and a missing move the rarest.
        edits.sort_by_key(|&(slot, name)| {
            let old = &text[slot.span.clone()];
            (old.is_empty(), stem(old) != stem(name), !name.is_empty())
        });
        let work = text.len().max(done.len()) * self.cube.geometry().sticker_pairs();
        edits.into_iter().take(1 + MOST_WORK / (64 + work)).find_map(|(slot, name)| {
            let corrected = edited(text, slot.span.clone(), name);
            is_right(&corrected, goal, parser, evaluator).then(|| NearMiss {
                reason: Reason::OneMove,
                advice: advice(slot.moves_before, &text[slot.span.clone()], name),
                corrected: Some(corrected),
                span: Some(slot.span.clone()),
            })
        })
    }

    /// The edits that pass the quick test of `condition`.
    fn passing<'a>(
        &'a self,
        condition: &Condition,
        done: &[Move],
        slots: &'a [Slot],
    ) -> Vec<(&'a Slot, &'a str)> {
        let (mut passed, faces) = (Vec::new(), condition.whole_faces());
        dispatch!(level(), simd => {
            // The product of the moves before each place, and its inverse.
            let mut products = Vec::with_capacity(done.len() + 1);
            products.push((Vector::identity(simd), Vector::identity(simd)));
            for (at, &single) in done.iter().enumerate() {
                let forwards = self.cube.geometry().turn(simd, 0, &turn(self.cube, single, 1));
                let back = self.cube.geometry().turn(simd, 0, &turn(self.cube, single, 3));
                products.push((products[at].0.then(forwards), back.then(products[at].1)));
            }
            let mut stretches = Vec::new();
            for slot in slots {
                let mut end = done.len();
                stretches.clear();
                for (place, times) in slot.places.iter().rev() {
                    stretches.push((usize::from(*times), products[place.end].1.then(products[end].0)));
                    end = place.start;
                }
                let start = Vector::load(simd, &condition.start.row()[0]).then(products[end].0);
                for candidate in &self.candidates {
                    let mut product = start;
                    for &(times, stretch) in stretches.iter().rev() {
                        product = product.then(Vector::load(simd, &candidate.powers[times])).then(stretch);
                    }
                    let product = product.store();
                    if keeps_together(&product, faces.clone()) && condition.may_end_with(&product) {
                        passed.extend(candidate.names.iter().map(|name| (slot, name.as_str())));
                    }
                }
            }
        });
        passed
    }
}

#[inline(always)]
fn turn(cube: Cube, single: Move, times: u8) -> Turn {
    let once = single.turn_on(cube);
    Turn { quarters: once.quarters * times % 4, ..once }
}

/// Each written move and each gap of a `sequence` with spans, which does `length` moves.
fn slots(sequence: &Sequence, length: usize) -> Option<Vec<Slot>> {
    let written = sequence.written();
    if written.len() > MOST_WRITTEN {
        return None;
    }
    let (mut slots, mut moves_before) = (Vec::with_capacity(written.len()), 0);
    for item in written {
        slots.push(Slot { span: item.span.clone(), moves_before, places: Default::default() });
        moves_before += usize::from(item.kind == WrittenKind::Move);
    }
    for done in sequence.walk(MOST_MOVES_PER_BYTE * (length + 1) + written.len())? {
        if written[done.written].kind != WrittenKind::Group {
            slots[done.written].places.push((done.moves, done.times.quarters()));
        }
    }
    // A group is no slot, and to change what is never done changes nothing.
    slots.retain(|slot| !slot.places.is_empty());
    // The start comes last, as a missing move more likely belongs within the first bracket. It is
    // also the one gap of an empty text.
    let start = Slot { span: 0..0, moves_before: 0, places: smallvec::smallvec![(0..0, 1)] };
    if let [before, next, ..] = written
        && next.kind != WrittenKind::Move
    {
        slots.retain(|slot| slot.span != before.span);
    }
    slots.push(start);
    Some(slots)
}

/// Whether a `corrected` text meets `goal`.
pub(super) fn is_right(
    corrected: &str,
    goal: &Goal,
    parser: &mut Parser,
    evaluator: &mut Evaluator,
) -> bool {
    let Ok(sequence) = parser.parse(corrected) else { return false };
    evaluator.permutation(sequence).is_ok_and(|done| goal.is_met_by(&done))
}

/// A move without its amount.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| !c.is_ascii_alphabetic())
}

/// `text` with `name` in the place of `span`, and no more spaces than that needs.
fn edited(text: &str, span: Span, name: &str) -> String {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let opens =
        before.is_empty() || before.ends_with(|c: char| c.is_whitespace() || "([".contains(c));
    let closes =
        after.is_empty() || after.starts_with(|c: char| c.is_whitespace() || ")],:".contains(c));
    if name.is_empty() {
        return match (opens, closes) {
            (true, _) if after.starts_with(' ') => [before, &after[1..]].concat(),
            (_, true) => [before.trim_end_matches(' '), after].concat(),
            _ => [before, after].concat(),
        };
    }
    // A layer number must not be taken for the amount of the move before.
    let stands_apart = span.is_empty() || name.starts_with(|c: char| c.is_ascii_digit());
    let space = |has_one: bool| if stands_apart && !has_one { " " } else { "" };
    [before, space(opens), name, space(closes), after].concat()
}

/// `before` is the number of written moves that stand before the edit.
fn advice(before: usize, old: &str, new: &str) -> String {
    match (old, new) {
        ("", _) if before == 0 => format!("it is right if you add {new} before move 1"),
        ("", _) => format!("it is right if you add {new} after move {before}"),
        (_, "") => format!("it is right if you drop move {} ({old})", before + 1),
        _ => format!("it is right if you change move {} from {old} to {new}", before + 1),
    }
}
