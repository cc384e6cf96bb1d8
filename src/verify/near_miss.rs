//! Finds the small change that makes a wrong sequence right.

use super::colours::top_turns;
use super::goal::{Aim, Goal};
use super::outcome::{NearMiss, Reason};
use super::settings::Settings;
use super::slip::SlipFinder;
use crate::{Axis, Cube, Evaluator, Lowercase, Notation, Parser, Permutation, Sequence};

/// Near misses are looked for in texts of up to this many bytes.
const MOST_BYTES: usize = 1 << 16;

/// The parts of a verifier, lent for one wrong sequence.
pub(super) struct NearMissFinder<'a> {
    pub settings: &'a Settings,
    pub parser: &'a mut Parser,
    pub evaluator: &'a mut Evaluator,
    pub slips: &'a mut Option<SlipFinder>,
}

impl NearMissFinder<'_> {
    /// Tries the near misses in the order of [`Reason`].
    pub(super) fn find(
        &mut self,
        text: &[u8],
        done: &Permutation,
        goal: &Goal,
    ) -> Option<NearMiss> {
        if text.len() > MOST_BYTES {
            return None;
        }
        // A leftover rotation may be meant or not, and it changes what each near miss does.
        let mut forms = vec![(self.parser.parse(text).ok()?.clone(), done.clone())];
        if self.evaluator.effect(&forms[0].0).ok()?.is_rotated() {
            let mut regripped = forms[0].0.clone();
            self.evaluator.regrip(&mut regripped).ok()?;
            let done = self.evaluator.permutation(&regripped).ok()?;
            forms.push((regripped, done));
        }
        (forms.iter().find_map(|(sequence, done)| inverse(sequence, done, goal)))
            .or_else(|| self.other_reading(text, goal))
            .or_else(|| match self.slip(text, goal) {
                // A wrong turn of U at either end is changed, and not undone by another.
                Some(slip) if slip.span.as_ref().is_some_and(|span| !span.is_empty()) => Some(slip),
                added => {
                    forms.iter().find_map(|(it, done)| missing_top_turns(it, done, goal)).or(added)
                }
            })
            .or_else(|| self.mirror(&forms[0].0, goal))
    }

    fn slip(&mut self, text: &[u8], goal: &Goal) -> Option<NearMiss> {
        let Self { settings, parser, evaluator, slips } = self;
        let new = || SlipFinder::new(settings.cube, settings.notation, parser);
        slips.get_or_insert_with(new).find(str::from_utf8(text).ok()?, goal, parser, evaluator)
    }

    fn other_reading(&mut self, text: &[u8], goal: &Goal) -> Option<NearMiss> {
        let Settings { cube, notation, lowercase, .. } = *self.settings;
        let source = goal.source.as_deref().unwrap_or_default();
        if source.len() > MOST_BYTES {
            return None;
        }
        // Only from 4 layers up does the reading of small letters change a capital, `M`.
        let may_differ = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'(' || !byte.is_ascii();
        if cube.size() <= 3 && !text.iter().chain(source).any(may_differ) {
            return None;
        }
        let readings = [
            (None, "if the moves in round brackets are done on the inverse"),
            (Some(Lowercase::Wide), "if small letters are wide turns"),
            (Some(Lowercase::Slice), "if small letters are inner slices"),
            (Some(Lowercase::Inverse), "if small letters are anticlockwise turns"),
        ];
        readings.into_iter().find_map(|(other, condition)| {
            let notation = if other.is_none() { Notation::Niss } else { notation };
            let mut parser = Parser::new(notation).with_lowercase(other.or(lowercase));
            let reread = match &goal.source {
                Some(source) => {
                    let other = self.evaluator.permutation(parser.parse(source).ok()?).ok()?;
                    &Goal::from(vec![Aim::of_sequence(goal.aims[0].rule.clone(), other)])
                }
                None => goal,
            };
            let sequence = parser.parse(text).ok()?;
            let done = self.evaluator.permutation(sequence).ok()?;
            let reason = other.map_or(Reason::Niss, Reason::Lowercase);
            let miss = || rewritten(reason, format!("it is right {condition}"), sequence, cube);
            reread.is_met_by(&done).then(miss)?
        })
    }

    fn mirror(&mut self, sequence: &Sequence, goal: &Goal) -> Option<NearMiss> {
        let mirrors = [(Axis::X, "left-right"), (Axis::Z, "front-back"), (Axis::Y, "top-bottom")];
        let mut image = sequence.clone();
        mirrors.into_iter().find_map(|(axis, name)| {
            image.mirror(axis);
            if goal.is_met_by(&self.evaluator.permutation(&image).ok()?) {
                let advice = format!("its {name} mirror image is right");
                return rewritten(Reason::Mirror, advice, &image, self.settings.cube);
            }
            image.mirror(axis);
            None
        })
    }
}

fn rewritten(reason: Reason, advice: String, sequence: &Sequence, cube: Cube) -> Option<NearMiss> {
    Some(NearMiss { reason, advice, corrected: tidy(sequence, cube)?, span: None })
}

fn tidy(sequence: &Sequence, cube: Cube) -> Option<String> {
    let mut sequence = sequence.clone();
    sequence.tidy_for(cube).ok()?;
    Some(sequence.to_string())
}

fn inverse(sequence: &Sequence, done: &Permutation, goal: &Goal) -> Option<NearMiss> {
    goal.is_met_by(&done.inverse()).then(|| {
        let mut inverse = sequence.clone();
        inverse.invert();
        rewritten(Reason::Inverse, "its inverse is right".into(), &inverse, done.cube())
    })?
}

fn missing_top_turns(sequence: &Sequence, done: &Permutation, goal: &Goal) -> Option<NearMiss> {
    let turns = top_turns(done.cube());
    let (before, after) = (0..4).find_map(|before| {
        let turned = &turns[before] * done;
        Some((before, turns.iter().position(|turn| goal.is_met_by(&(&turned * turn)))?))
    })?;
    let [before, after] = [before, after].map(|quarters| ["", "U", "U2", "U'"][quarters]);
    let advice = match (before, after) {
        ("", _) => format!("it is right with {after} after it"),
        (_, "") => format!("it is right with {before} before it"),
        _ => format!("it is right with {before} before it and {after} after it"),
    };
    let corrected = format!("{before} {} {after}", tidy(sequence, done.cube())?).trim().into();
    Some(NearMiss { reason: Reason::Auf, advice, corrected, span: None })
}
