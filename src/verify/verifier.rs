//! Verifies sequences, and names their near misses.

use super::colours::top_turns;
use super::describe::describe;
use super::goal::{Aim, Goal, Rule};
use super::label::{self, GoalError};
use super::letters::Letters;
use super::outcome::{NearMiss, Outcome, Reason};
use super::slip::SlipFinder;
use crate::text::{self, LineKind, Span};
use crate::{Axis, Cube, Error, Evaluator, Lowercase, Notation, Parser, Permutation};
use crate::{Sequence, Sticker};

/// Near misses are looked for in texts of up to this many bytes.
const MOST_BYTES: usize = 1 << 16;

/// How to read sequences and labels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The cube that is turned.
    pub cube: Cube,
    /// The notation of all sequences, the scramble too.
    pub notation: Notation,
    /// What small letters mean.
    pub lowercase: Option<Lowercase>,
    /// The letters of labels, headers and messages. Without them, labels and headers are read as
    /// Speffz, and messages name stickers in full.
    pub letters: Option<Letters>,
    /// Where letter pairs and cycles start. Stickers of another size of cube are passed over.
    pub buffers: Vec<Sticker>,
}

/// Verifies one sequence after another. It keeps its tables between them, so use one for each thread.
#[derive(Clone, Debug)]
pub struct Verifier {
    settings: Settings,
    parser: Parser,
    evaluator: Evaluator,
    /// Built at the first NO that needs it.
    slips: Option<SlipFinder>,
}

impl Verifier {
    /// A verifier with these settings.
    pub fn new(mut settings: Settings) -> Self {
        settings.buffers.retain(|buffer| buffer.cube() == settings.cube);
        let parser = Parser::new(settings.notation).with_lowercase(settings.lowercase);
        Self { parser, evaluator: Evaluator::new(settings.cube), slips: None, settings }
    }

    /// Its settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The goal that `scramble` and then the sequence leave each face one colour.
    ///
    /// # Errors
    /// [`GoalError::Sequence`], if `scramble` is no sequence for this cube.
    pub fn solves(&mut self, scramble: &[u8]) -> Result<Goal, GoalError> {
        self.goal_of(Rule::Solves, scramble)
    }

    /// The goal of having the same effect on the colours as `other`, however the cube is then held.
    ///
    /// # Errors
    /// [`GoalError::Sequence`], if `other` is no sequence for this cube.
    pub fn equals(&mut self, other: &[u8]) -> Result<Goal, GoalError> {
        self.goal_of(Rule::Equals, other)
    }

    /// The goal of doing a cycle and nothing else, or of solving a last-layer case.
    ///
    /// # Errors
    /// If `label` is no cycle (`UFR RDF FDL`), no letter pair with a buffer, and no case (`T perm`).
    pub fn does(&self, label: &str) -> Result<Goal, GoalError> {
        label::read(label, self.settings.cube, self.letters(), &self.settings.buffers)
            .map(Goal::from)
    }

    /// Whether the sequence `text` meets `goal`.
    ///
    /// # Errors
    /// If `text` is no sequence for this cube.
    ///
    /// # Panics
    /// If `goal` was made for another size of cube.
    pub fn verify(&mut self, text: &[u8], goal: &Goal) -> Result<Outcome, Error> {
        let sequence = self.parser.parse(text)?;
        let done = self.evaluator.permutation(sequence)?;
        assert_eq!(done.cube(), goal.aims[0].start.cube(), "the goal is for another size of cube");
        let is_solution = matches!(goal.aims[0].rule, Rule::Solves);
        let moves = is_solution.then(|| length(sequence, done.cube(), text.len())).flatten();
        Ok(Outcome { moves, ..self.judge(text, &done, goal) })
    }

    /// Verifies each line of a cell as an alternative of its own, but for blank lines and comments.
    /// Each result comes with the span of its line, and its own spans count from there.
    pub fn verify_lines(
        &mut self,
        cell: &[u8],
        goal: &Goal,
    ) -> Vec<(Span, Result<Outcome, Error>)> {
        alternatives(cell).map(|line| (line.clone(), self.verify(&cell[line], goal))).collect()
    }

    pub(super) fn letters(&self) -> &Letters {
        self.settings.letters.as_ref().unwrap_or(&Letters::SPEFFZ)
    }

    pub(super) fn permutation(&mut self, text: &[u8]) -> Result<Permutation, Error> {
        Ok(self.evaluator.permutation(self.parser.parse(text)?)?)
    }

    /// The outcome for `text`, which does `done`.
    pub(super) fn judge(&mut self, text: &[u8], done: &Permutation, goal: &Goal) -> Outcome {
        if goal.is_met_by(done) {
            return Outcome { correct: true, ..Outcome::default() };
        }
        let message = describe(goal, done, self.settings.letters.as_ref(), &self.settings.buffers);
        let miss = (text.len() <= MOST_BYTES).then(|| self.near_miss(text, done, goal)).flatten();
        let Some(NearMiss { reason, advice, corrected, span }) = miss else {
            return Outcome {
                reason: Some(Reason::Wrong),
                message: Some(message),
                ..Outcome::default()
            };
        };
        // Another reading may change the scramble too, and then no text alone is right.
        let is_right = self.permutation(corrected.as_bytes()).is_ok_and(|it| goal.is_met_by(&it));
        Outcome {
            reason: Some(reason),
            message: Some(format!("{message}; {advice}")),
            corrected: is_right.then_some(corrected),
            span,
            ..Outcome::default()
        }
    }

    fn goal_of(&mut self, rule: Rule, source: &[u8]) -> Result<Goal, GoalError> {
        let aim = Aim::of_sequence(rule, self.permutation(source)?);
        Ok(Goal { aims: vec![aim], source: Some(source.into()) })
    }

    /// Tries the near misses in the order of [`Reason`].
    fn near_miss(&mut self, text: &[u8], done: &Permutation, goal: &Goal) -> Option<NearMiss> {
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
                added => forms.iter().find_map(|(it, done)| top_turned(it, done, goal)).or(added),
            })
            .or_else(|| self.mirror(&forms[0].0, goal))
    }

    fn slip(&mut self, text: &[u8], goal: &Goal) -> Option<NearMiss> {
        let Self { settings, parser, evaluator, slips } = self;
        let new = || SlipFinder::new(settings.cube, settings.notation, parser);
        slips.get_or_insert_with(new).find(str::from_utf8(text).ok()?, goal, parser, evaluator)
    }

    fn other_reading(&mut self, text: &[u8], goal: &Goal) -> Option<NearMiss> {
        let Settings { cube, notation, lowercase, .. } = self.settings;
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

/// The lines of a cell that hold a sequence.
pub(super) fn alternatives(cell: &[u8]) -> impl Iterator<Item = Span> {
    text::lines(cell).filter(|line| LineKind::of(&cell[line.clone()]) == LineKind::Text)
}

/// The length after cancelling, unless the expansion is out of all proportion to the text.
fn length(sequence: &Sequence, cube: Cube, bytes: usize) -> Option<u64> {
    sequence.move_counts(cube).ok()?.etm.filter(|&moves| moves <= 1000 + 10 * bytes as u128)?;
    let flat = sequence.expanded().ok()?.respelled(cube).ok()?;
    flat.simplified().move_counts(cube).ok()?.htm?.try_into().ok()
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

fn top_turned(sequence: &Sequence, done: &Permutation, goal: &Goal) -> Option<NearMiss> {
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
