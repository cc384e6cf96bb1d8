//! Finds the one written move to change, drop or add.
//!
//! A written move may be done several times, forwards or backwards: in `[A: [B, C]]` each is done
//! twice. The stretches between are multiplied once, so trying another move in its place takes two
//! shuffles for each time that it is done. That is on the first pair of blocks only, and the few
//! edits that pass are then made in the text and verified in full.

use std::fmt::Write;
use std::ops::Range;

use super::colours::keeps_together;
use super::goal::{Aim, Goal};
use super::outcome::{NearMiss, Reason};
use crate::cube::Turn;
use crate::notation::Move;
use crate::perm::{Pair, Vector, dispatch, level};
use crate::text::Span;
use crate::{Cube, Evaluator, Face, Notation, Parser, limits};

/// Written moves are told apart by putting a different block of layers in the place of each: from
/// one of this many first layers to one of as many last.
const TAG_LAYERS: usize = limits::CUBE_SIZE as usize / 2;

/// The most moves, written or done, in which a slip is looked for.
const MOST_MOVES: usize = TAG_LAYERS * TAG_LAYERS;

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
    /// The moves of the expansion that it replaces, and how often the new one is done there.
    places: smallvec::SmallVec<[(Range<usize>, u8); 4]>,
}

#[derive(Clone, Debug)]
pub(super) struct SlipFinder {
    cube: Cube,
    /// The first has the empty name, and drops a move.
    candidates: Vec<Candidate>,
    tag_parser: Parser,
}

impl SlipFinder {
    /// The candidates are the moves that `parser` reads, the common ones first.
    pub(super) fn new(cube: Cube, notation: Notation, parser: &mut Parser) -> Self {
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
        let tags = if notation == Notation::Niss { notation } else { Notation::Standard };
        Self { cube, candidates, tag_parser: Parser::new(tags) }
    }

    /// The likeliest edit of one move after which `text` meets `goal`.
    pub(super) fn find(
        &mut self,
        text: &str,
        goal: &Goal,
        parser: &mut Parser,
        evaluator: &mut Evaluator,
    ) -> Option<NearMiss> {
        let most = MOST_MOVES.min(MOST_MOVES_PER_BYTE * text.len());
        let done: Vec<_> = parser.parse(text).ok()?.moves().take(most + 1).collect();
        if done.len() > most {
            return None;
        }
        let written = parser.written_moves(text.as_bytes()).ok()?;
        let slots = self.slots(text, &written, done.len())?;
        let mut edits = Vec::new();
        // Only a buffer letter on a very large cube has more aims.
        for aim in goal.aims.iter().take(TAG_LAYERS) {
            edits.extend(self.passing(aim, &done, &slots));
        }
        // A wrong amount is the commonest slip, and a missing move the rarest.
        edits.sort_by_key(|&(span, name)| {
            let old = &text[span.clone()];
            (old.is_empty(), stem(old) != stem(name), !name.is_empty())
        });
        let work = text.len().max(done.len()) * self.cube.geometry().sticker_pairs();
        edits.into_iter().take(1 + MOST_WORK / (64 + work)).find_map(|(span, name)| {
            let corrected = edited(text, span.clone(), name);
            let done = evaluator.permutation(parser.parse(&corrected).ok()?).ok()?;
            let before = written.partition_point(|single| single.end <= span.start);
            goal.is_met_by(&done).then(|| NearMiss {
                reason: Reason::OneMove,
                advice: advice(before, &text[span.clone()], name),
                corrected,
                span: Some(span.clone()),
            })
        })
    }

    /// Each written move, each gap beside a move or a bracket, and the two ends.
    fn slots(&mut self, text: &str, moves: &[Span], length: usize) -> Option<Vec<Slot>> {
        // A gap beside a bracket is followed through the expansion as a move with no text.
        let mut written = [moves, &bracket_gaps(text)].concat();
        written.sort_by_key(|span| (span.start, span.end));
        let (mut tagged, mut end) = (String::with_capacity(6 * text.len()), 0);
        for (index, span) in written.iter().enumerate() {
            // Neighbours differ in their axis, as the sides of a slash must.
            let (first, last) = (1 + index / TAG_LAYERS, 1 + TAG_LAYERS + index % TAG_LAYERS);
            let (between, face) = (text.get(end..span.start)?, Face::ALL[index % 3]);
            write!(tagged, "{between} {first}-{last}{face}w ").ok()?;
            end = span.end;
        }
        tagged += text.get(end..).filter(|_| written.len() <= MOST_MOVES)?;
        let tags =
            self.tag_parser.parse(&tagged).ok()?.moves().take(MOST_MOVES_PER_BYTE * (length + 1));

        let slot = |span| Slot { span, places: Default::default() };
        let three =
            |span: &Span| [span.clone(), span.end..span.end, span.start..span.start].map(slot);
        let mut slots: Vec<_> = written.iter().map(three).collect();
        let mut at = 0;
        for tag in tags {
            let (layers, times) = (tag.layers(limits::CUBE_SIZE), tag.amount.quarters());
            let index =
                usize::from(layers.start) * TAG_LAYERS + usize::from(layers.end - 1) % TAG_LAYERS;
            let [instead, after, before] = slots.get_mut(index)?;
            let next = at + usize::from(!instead.span.is_empty());
            let (start, end) = if tag.amount.is_inverse() { (next, at) } else { (at, next) };
            instead.places.push((at..next, times));
            after.places.push((end..end, times));
            before.places.push((start..start, times));
            at = next;
        }
        if at != length {
            return None;
        }
        let mut all = Vec::with_capacity(3 * written.len() + 2);
        for (index, [instead, after, before]) in slots.into_iter().enumerate() {
            if instead.span.is_empty() {
                all.push(instead);
                continue;
            }
            let gap = index.checked_sub(1).map(|last| &text[written[last].end..before.span.start]);
            all.extend(gap.is_none_or(|gap| !gap.trim_matches(' ').is_empty()).then_some(before));
            all.extend([instead, after]);
        }
        for (place, at) in [(0, 0), (length, text.trim_end().len())] {
            all.push(Slot { span: at..at, places: smallvec::smallvec![(place..place, 1)] });
        }
        Some(all)
    }

    /// The edits that pass the quick test of `aim`.
    fn passing<'a>(
        &'a self,
        aim: &Aim,
        done: &[Move],
        slots: &'a [Slot],
    ) -> Vec<(&'a Span, &'a str)> {
        let (mut passed, faces) = (Vec::new(), aim.whole_faces());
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
                let start = Vector::load(simd, &aim.start.row()[0]).then(products[end].0);
                for candidate in &self.candidates {
                    let mut product = start;
                    for &(times, stretch) in stretches.iter().rev() {
                        product = product.then(Vector::load(simd, &candidate.powers[times])).then(stretch);
                    }
                    let product = product.store();
                    if keeps_together(&product, faces.clone()) && aim.may_end_with(&product) {
                        passed.extend(candidate.names.iter().map(|name| (&slot.span, name.as_str())));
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

/// The empty spans between two brackets or signs, which no written move stands beside.
fn bracket_gaps(text: &str) -> Vec<Span> {
    let gaps = text.match_indices(['(', '[', ')', ']', ',', ':']).filter(|&(at, next)| {
        let before = text[..at].trim_end_matches(' ');
        let is_opening = matches!(next, "(" | "[");
        // In `(R)2(U)`, the number may belong to either group.
        let ends_group = before
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '\'')
            .ends_with([')', ']'])
            && (!is_opening || !text[..at].ends_with(|c: char| c.is_ascii_digit()));
        ends_group || is_opening && before.ends_with(['(', '[', ',', ':'])
    });
    gaps.map(|(at, _)| at..at).collect()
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
