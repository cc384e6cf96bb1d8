//! Finds the small change that makes a wrong sequence right.

use super::colours::top_turns;
use super::goal::{Condition, Goal};
use super::options::Reading;
use super::outcome::{NearMiss, Reason};
use super::slip::{SlipFinder, is_right};
use crate::{Axis, Evaluator, Lowercase, Notation, Parser, Permutation, Sequence};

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

impl NearMissFinder<'_> {
    /// Tries the near misses of `sequence`, which does `done`, in the order of [`Reason`].
    pub(super) fn find(
        &mut self,
        sequence: &Sequence,
        text: &[u8],
        done: &Permutation,
    ) -> Option<NearMiss> {
        if text.len() > MOST_BYTES {
            return None;
        }
        // A leftover rotation may be meant or not, and it changes what each near miss does.
        let regripped = self.regripped(sequence);
        let forms = [Some((sequence, done)), regripped.as_ref().map(|(it, done)| (it, done))];
        let forms = || forms.into_iter().flatten();

        let inverse = forms().find_map(|(form, done)| self.inverse(form, done));
        if let Some(miss) = inverse.or_else(|| self.other_reading(text)) {
            return Some(miss);
        }
        let slips = self.slips.get_or_insert_with(|| SlipFinder::new(self.reading));
        let slip = slips.find(sequence, text, self.goal, self.parser, self.evaluator);
        // A wrong turn of U at either end is changed, and not undone by another.
        if slip.as_ref().and_then(|slip| slip.span.as_ref()).is_some_and(|span| !span.is_empty()) {
            return slip;
        }
        let turned = forms().find_map(|(form, done)| self.missing_top_turns(form, done));
        turned.or(slip).or_else(|| self.mirror(sequence))
    }

    /// `sequence` with its leftover rotation undone, and what that does, if it leaves one.
    fn regripped(&mut self, sequence: &Sequence) -> Option<(Sequence, Permutation)> {
        if !self.evaluator.effect(sequence).ok()?.is_rotated() {
            return None;
        }
        let mut regripped = sequence.clone();
        self.evaluator.regrip(&mut regripped).ok()?;
        let done = self.evaluator.permutation(&regripped).ok()?;
        Some((regripped, done))
    }

    fn inverse(&mut self, sequence: &Sequence, done: &Permutation) -> Option<NearMiss> {
        if !self.goal.is_met_by(&done.inverse()) {
            return None;
        }
        let mut inverse = sequence.clone();
        inverse.invert();
        Some(self.rewritten(Reason::Inverse, "its inverse is right".into(), self.tidy(inverse)?))
    }

    fn other_reading(&mut self, text: &[u8]) -> Option<NearMiss> {
        let (own, other) = (self.reading, self.goal.other_sequence());
        let other_text = other.map_or(&[][..], |other| &other.text);
        if other_text.len() > MOST_BYTES {
            return None;
        }
        // Only from 4 layers up does the reading of small letters change a capital, `M`.
        let may_differ = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'(' || !byte.is_ascii();
        if own.cube.size() <= 3 && !text.iter().chain(other_text).any(may_differ) {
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
                }
                None => self.goal,
            };
            let sequence = parser.parse(text).ok()?;
            if !goal.is_met_by(&self.evaluator.permutation(sequence).ok()?) {
                return None;
            }
            let corrected = self.tidy(std::mem::take(sequence))?;
            Some(self.rewritten(reason, format!("it is right {condition}"), corrected))
        })
    }

    fn missing_top_turns(&mut self, sequence: &Sequence, done: &Permutation) -> Option<NearMiss> {
        let turns = top_turns(done.cube());
        let (before, after) = (0..4).find_map(|before| {
            let turned = &turns[before] * done;
            Some((before, turns.iter().position(|turn| self.goal.is_met_by(&(&turned * turn)))?))
        })?;
        let [before, after] = [before, after].map(|quarters| ["", "U", "U2", "U'"][quarters]);
        let advice = match (before, after) {
            ("", _) => format!("it is right with {after} after it"),
            (_, "") => format!("it is right with {before} before it"),
            _ => format!("it is right with {before} before it and {after} after it"),
        };
        let corrected = format!("{before} {} {after}", self.tidy(sequence.clone())?);
        Some(self.rewritten(Reason::Auf, advice, corrected.trim().into()))
    }

    fn mirror(&mut self, sequence: &Sequence) -> Option<NearMiss> {
        let mut image = sequence.clone();
        for (axis, name) in
            [(Axis::X, "left-right"), (Axis::Z, "front-back"), (Axis::Y, "top-bottom")]
        {
            image.mirror(axis);
            if self.goal.is_met_by(&self.evaluator.permutation(&image).ok()?) {
                let advice = format!("its {name} mirror image is right");
                return Some(self.rewritten(Reason::Mirror, advice, self.tidy(image)?));
            }
            image.mirror(axis);
        }
        None
    }

    fn tidy(&self, mut sequence: Sequence) -> Option<String> {
        sequence.tidy_for(self.reading.cube).ok()?;
        Some(sequence.to_string())
    }

    /// Offers the `corrected` text only if it is right under the user's own reading.
    fn rewritten(&mut self, reason: Reason, advice: String, corrected: String) -> NearMiss {
        let is_right = is_right(&corrected, self.goal, self.parser, self.evaluator);
        NearMiss { reason, advice, corrected: is_right.then_some(corrected), span: None }
    }
}
