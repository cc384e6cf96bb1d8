//! Finds the one written move to change, drop or add.
//!
//! A written move may be done several times, forwards or backwards: in `[A: [B, C]]` each is done
//! twice. The stretches between are multiplied once, so trying another move in its place takes two
//! shuffles for each time that it is done. That is on the first pair of blocks only, and the few
//! edits that pass are then made in the text and verified in full.

mod wording;

use std::ops::Range;

pub(super) use self::wording::MovePlace;
use self::wording::{advice, edited};
use super::colours::keeps_together;
use super::goal::{Condition, Goal};
use super::options::Reading;
use super::outcome::{NearMiss, Reason};
use crate::cube::Turn;
use crate::notation::{Editor, Move, Written, WrittenKind};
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

/// A move that may be written.
#[derive(Clone, Debug)]
struct NewMove {
    name: String,
    is_rotation: bool,
}

/// Moves that do the same to the first pair, which it has by 0 to 3 times over.
#[derive(Clone, Debug)]
struct Candidate {
    moves: Vec<NewMove>,
    powers: [Pair; 4],
}

/// A place in the text for another move.
struct Slot {
    /// The move that it replaces, or an empty span.
    span: Span,
    /// Whether that move turns the whole cube.
    is_rotation: bool,
    /// The moves of the expansion that it replaces, and how often the new one is done there.
    places: smallvec::SmallVec<[(Range<usize>, u8); 4]>,
}

#[derive(Clone, Debug)]
pub(super) struct SlipFinder {
    cube: Cube,
    /// The first has the empty name, and drops a move.
    candidates: Vec<Candidate>,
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
        let nothing = NewMove { name: String::new(), is_rotation: false };
        let mut candidates = vec![Candidate { moves: vec![nothing], powers: [Pair::IDENTITY; 4] }];
        for name in stems.iter().flat_map(|stem| ["", "'", "2"].map(|end| format!("{stem}{end}"))) {
            let sequence = parser.parse(&name).ok().filter(|it| it.check_fits(cube).is_ok());
            let Some(single) = sequence.and_then(|it| it.moves().next()) else { continue };
            let powers = [0, 1, 2, 3]
                .map(|times| cube.geometry().turn_of_pair(0, &turn(cube, single, times)));
            let new = NewMove { name, is_rotation: is_rotation(cube, single) };
            match candidates.iter_mut().find(|other| other.powers[1] == powers[1]) {
                Some(same) => same.moves.push(new),
                None => candidates.push(Candidate { moves: vec![new], powers }),
            }
        }
        Self { cube, candidates }
    }

    /// The likeliest edit of one move after which `sequence`, which has spans, meets `goal`.
    pub(super) fn find(
        &self,
        sequence: &Sequence,
        editor: &Editor<'_>,
        goal: &Goal,
        parser: &mut Parser,
        evaluator: &mut Evaluator,
    ) -> Option<NearMiss> {
        let text = editor.text();
        let most = MOST_MOVES.min(MOST_MOVES_PER_BYTE * text.len());
        let done: Vec<_> = sequence.moves().take(most + 1).collect();
        if done.len() > most {
            return None;
        }
        let slots = slots(sequence, done.len(), self.cube)?;
        let mut edits = Vec::new();
        for condition in goal.conditions.iter().take(MOST_AIMS) {
            edits.extend(self.passing(condition, &done, &slots));
        }
        // Nobody writes a rotation for a turn, or a turn for a rotation.
        edits.retain(|(slot, new)| {
            slot.span.is_empty() || new.name.is_empty() || slot.is_rotation == new.is_rotation
        });
        // A wrong amount is the commonest slip, and a missing move the rarest. Of `Rw` and `r`, the
        // one comes first that is spelled as the text is.
        let has_small = editor.moves().any(|(_, single)| single.is_bare_small());
        edits.sort_by_key(|&(slot, NewMove { name, .. })| {
            let old = &text[slot.span.clone()];
            let is_foreign = has_small && name.contains('w');
            (old.is_empty(), stem(old) != stem(name), !name.is_empty(), is_foreign)
        });
        let work = text.len().max(done.len()) * self.cube.geometry().sticker_pairs();
        edits.into_iter().take(1 + MOST_WORK / (64 + work)).find_map(|(slot, new)| {
            let name = editor.with_own_primes(&new.name);
            let mut texts = edited(editor, slot.span.clone(), &name).into_iter();
            let corrected = texts.find(|text| is_right(text, goal, parser, evaluator))?;
            Some(NearMiss {
                reason: Reason::OneMove,
                advice: advice(editor, slot.span.clone(), &name),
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
    ) -> Vec<(&'a Slot, &'a NewMove)> {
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
                        passed.extend(candidate.moves.iter().map(|new| (slot, new)));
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

fn is_rotation(cube: Cube, single: Move) -> bool {
    single.turn_on(cube).layers.len() == cube.size()
}

/// Each written move and each gap of a `sequence` with spans, which does `length` moves.
fn slots(sequence: &Sequence, length: usize, cube: Cube) -> Option<Vec<Slot>> {
    let written = sequence.written();
    if written.len() > MOST_WRITTEN {
        return None;
    }
    let slot = |item: &Written| Slot {
        span: item.span.clone(),
        is_rotation: matches!(item.kind, WrittenKind::Move(single) if is_rotation(cube, single)),
        places: Default::default(),
    };
    let mut slots = Vec::from_iter(written.iter().map(slot));
    for done in sequence.walk(MOST_MOVES_PER_BYTE * (length + 1) + written.len())? {
        if written[done.written].kind != WrittenKind::Group {
            slots[done.written].places.push((done.moves, done.times.quarters()));
        }
    }
    // A group is no slot, and to change what is never done changes nothing.
    slots.retain(|slot| !slot.places.is_empty());
    // The start comes last, as a missing move more likely belongs within the first bracket. It is
    // also the one gap of an empty text.
    let first = written.first().map_or(0, |first| first.span.start);
    let start =
        Slot { span: first..first, is_rotation: false, places: smallvec::smallvec![(0..0, 1)] };
    if let [before, next, ..] = written
        && !matches!(next.kind, WrittenKind::Move(_))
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
