//! Finds the small change that makes a wrong sequence right.

use std::iter::once_with;

use super::colours::top_turns;
use super::goal::{Condition, Goal};
use super::options::Reading;
use super::outcome::{NearMiss, Reason};
use super::slip::{MovePlace, SlipFinder, is_right};
use crate::notation::{self, Editor, WrittenKind};
use crate::text::Span;
use crate::{Axis, Cube, Evaluator, Lowercase, Notation, Parser, Permutation, Sequence};

/// Bytes of edited text, times pairs of blocks, in which inverted groups are tried for one sequence.
const MOST_WORK: usize = 1 << 21;

/// Near misses are looked for in texts of up to this many bytes.
const MOST_BYTES: usize = 1 << 16;

/// The parts of a verifier, lent for one wrong sequence.
pub(super) struct NearMissFinder<'a> {
    pub reading: Reading,
    pub evaluator: &'a mut Evaluator,
    pub parser: &'a mut Parser,
    pub slips: &'a mut Option<SlipFinder>,
    pub goal: &'a Goal,
}

/// What a wrong sequence does, perhaps with a rotation after it.
struct Ending {
    rotation: Sequence,
    done: Permutation,
}

impl NearMissFinder<'_> {
    /// Tries the near misses of `sequence`, which does `done`, in the order of [`Reason`].
    pub(super) fn find(
        &mut self,
        sequence: &Sequence,
        text: &str,
        done: &Permutation,
        span_parser: &mut Parser,
    ) -> Option<NearMiss> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let spanned = &*span_parser.parse(text).ok()?;
        let editor = &Editor::new(text, spanned)?;
        // A leftover rotation may be meant or not, and it changes what each near miss does.
        let as_written = Ending { rotation: Sequence::default(), done: done.clone() };
        let endings = [Some(as_written), self.regripped(sequence)];
        let endings = || endings.iter().flatten();

        let miss = endings().find_map(|ending| self.inverse(editor, sequence, ending));
        let miss = miss.or_else(|| self.other_reading(editor));
        if let Some(miss) = miss.or_else(|| self.inverted_group(editor)) {
            return Some(miss);
        }
        let slips = self.slips.get_or_insert_with(|| SlipFinder::new(self.reading));
        let slip = slips.find(spanned, editor, self.goal, self.parser, self.evaluator);
        // A wrong turn of U at either end is changed, and not undone by another.
        if slip.as_ref().and_then(|slip| slip.span.as_ref()).is_some_and(|span| !span.is_empty()) {
            return slip;
        }
        let turned = endings().find_map(|ending| self.missing_top_turns(editor, ending));
        turned.or(slip).or_else(|| self.mirror(editor, sequence))
    }

    /// The ending that undoes the leftover rotation of `sequence`, if it leaves one.
    fn regripped(&mut self, sequence: &Sequence) -> Option<Ending> {
        let effect = self.evaluator.effect(sequence).ok().filter(|it| it.is_rotated())?;
        let mut rotation = effect.rotation();
        rotation.invert();
        Some(Ending { rotation: rotation.simplified(), done: effect.regripped().permutation() })
    }

    fn inverse(
        &mut self,
        editor: &Editor<'_>,
        sequence: &Sequence,
        ending: &Ending,
    ) -> Option<NearMiss> {
        if !self.goal.is_met_by(&ending.done.inverse()) {
            return None;
        }
        let mut rotation = ending.rotation.clone();
        rotation.invert();
        let before = editor.with_own_primes(&rotation.simplified().to_string());
        let cube = self.reading.cube;
        let in_tidy_notation = once_with(|| {
            let mut inverse = sequence.clone();
            inverse.invert();
            tidy(inverse, cube)
        });
        let texts = editor.inverse().into_iter().chain(in_tidy_notation.flatten());
        let texts = texts.flat_map(|text| between(&before, text, ""));
        Some(self.offer(Reason::Inverse, "its inverse is right".into(), texts))
    }

    fn other_reading(&mut self, editor: &Editor<'_>) -> Option<NearMiss> {
        let (own, other) = (self.reading, self.goal.other_sequence());
        let other_text = other.map_or(&[][..], |other| &other.text);
        let texts = [editor.text().as_bytes(), other_text];
        let may_differ = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'(' || !byte.is_ascii();
        if other_text.len() > MOST_BYTES || !texts.into_iter().flatten().any(may_differ) {
            return None;
        }
        let readings = [
            (Reason::Niss, "if the moves in round brackets are done on the inverse"),
            (Reason::Lowercase(Lowercase::Wide), "if small letters are wide turns"),
            (Reason::Lowercase(Lowercase::Slice), "if small letters are inner slices"),
            (Reason::Lowercase(Lowercase::Single), "if small letters and M are single slices"),
            (Reason::Lowercase(Lowercase::Inverse), "if small letters are anticlockwise turns"),
        ];
        readings.into_iter().find_map(|(reason, condition)| {
            let reading = match reason {
                Reason::Lowercase(small) => Reading { lowercase: Some(small), ..own },
                _ => Reading { notation: Notation::Niss, ..own },
            };
            if reading == own {
                return None;
            }
            let mut parser = reading.parser();
            let goal = match other {
                Some(other) => {
                    let done = self.evaluator.permutation(parser.parse(other_text).ok()?).ok()?;
                    &Goal { conditions: vec![Condition::of_sequence(other.clone(), done)] }
                        .with_stage(self.goal.stage())
                }
                None => self.goal,
            };
            let sequence = parser.parse(editor.text()).ok()?;
            if !goal.is_met_by(&self.evaluator.permutation(sequence).ok()?) {
                return None;
            }
            let corrected = match reason {
                // On a large cube the meaning of `M` changes too, but that alone shows nothing.
                Reason::Lowercase(_) if !texts.iter().any(|text| has_small_letter(own, text)) => {
                    return None;
                }
                Reason::Lowercase(small) => {
                    let usual = own.lowercase.unwrap_or(Lowercase::Wide);
                    Some(editor.with_lowercase(usual, small, own.cube.size() as u8))
                }
                _ => editor.without_niss(),
            };
            let texts = corrected.into_iter().chain(tidy(std::mem::take(sequence), own.cube));
            Some(self.offer(reason, format!("it is right {condition}"), texts))
        })
    }

    fn inverted_group(&mut self, editor: &Editor<'_>) -> Option<NearMiss> {
        let work = editor.text().len() * self.reading.cube.geometry().sticker_pairs();
        editor.groups().into_iter().take(MOST_WORK / (64 + work)).find_map(|(group, span)| {
            let corrected = editor.inverse_of(group)?;
            is_right(&corrected, self.goal, self.parser, self.evaluator).then(|| {
                let place = MovePlace::at(editor, span.start);
                let advice = format!("it is right if you invert the group that starts at {place}");
                NearMiss {
                    reason: Reason::OneGroup,
                    advice,
                    corrected: Some(corrected),
                    span: Some(span),
                }
            })
        })
    }

    fn missing_top_turns(&mut self, editor: &Editor<'_>, ending: &Ending) -> Option<NearMiss> {
        let turns = top_turns(ending.done.cube());
        let (before, after) = (0..4).find_map(|before| {
            let turned = &turns[before] * &ending.done;
            Some((before, turns.iter().position(|turn| self.goal.is_met_by(&(&turned * turn)))?))
        })?;
        if (before, after) == (0, 0) {
            // Only the rotation is missing.
            return None;
        }
        let [before, after] = [before, after].map(|quarters| ["", "U", "U2", "U'"][quarters]);
        let rotation = &ending.rotation;
        let after = format!("{rotation} {after}");
        let advice = match (before, after.trim()) {
            ("", after) => format!("it is right with {after} after it"),
            (_, "") => format!("it is right with {before} before it"),
            (_, after) => format!("it is right with {before} before it and {after} after it"),
        };
        let [before, after] = [before, after.trim()].map(|moves| editor.with_own_primes(moves));
        Some(self.offer(Reason::Auf, advice, between(&before, editor.text().into(), &after)))
    }

    fn mirror(&mut self, editor: &Editor<'_>, sequence: &Sequence) -> Option<NearMiss> {
        let mut image = sequence.clone();
        for (axis, name) in
            [(Axis::X, "left-right"), (Axis::Z, "front-back"), (Axis::Y, "top-bottom")]
        {
            image.mirror(axis);
            if self.goal.is_met_by(&self.evaluator.permutation(&image).ok()?) {
                let advice = format!("its {name} mirror image is right");
                let texts =
                    [editor.mirrored(axis)].into_iter().chain(tidy(image, self.reading.cube));
                return Some(self.offer(Reason::Mirror, advice, texts));
            }
            image.mirror(axis);
        }
        None
    }

    /// Offers the first of the corrected `texts` that is right under the user's own reading.
    fn offer(
        &mut self,
        reason: Reason,
        advice: String,
        texts: impl IntoIterator<Item = String>,
    ) -> NearMiss {
        let corrected =
            texts.into_iter().find(|text| is_right(text, self.goal, self.parser, self.evaluator));
        NearMiss { reason, advice, corrected, span: None }
    }
}

/// Whether `text` has a move like `r` or `m`.
fn has_small_letter(reading: Reading, text: &[u8]) -> bool {
    reading.parser().with_spans().parse(text).is_ok_and(|sequence| {
        let mut written = sequence.written().iter();
        written.any(|it| matches!(it.kind, WrittenKind::Move(single) if single.is_bare_small()))
    })
}

/// For where the user's spelling cannot be kept, as in the contest grammar, which has no primes.
fn tidy(mut sequence: Sequence, cube: Cube) -> Option<String> {
    sequence.tidy_for(cube).ok()?;
    Some(sequence.to_string())
}

/// Ways to write `text` with moves before and after it, the plainest first. A commutator without
/// brackets needs some, or lines of its own.
fn between(before: &str, text: String, after: &str) -> Vec<String> {
    if before.is_empty() && after.is_empty() {
        return vec![text];
    }
    let Span { start, end } = notation::filled_span(text.as_bytes());
    let ways = [(" ", "", ""), (" ", "[", "]"), ("\n", "", "")].map(|(gap, opening, closing)| {
        let moves = [opening, &text[start..end], closing].concat();
        let parts = Vec::from_iter([before, &moves, after].into_iter().filter(|it| !it.is_empty()));
        [&text[..start], &parts.join(gap), &text[end..]].concat()
    });
    ways.into()
}
