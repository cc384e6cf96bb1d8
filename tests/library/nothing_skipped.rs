//! Each part of the input is answered, refused, or a comment: a bad case at any place in good input
//! is reported at that place, and no case after it goes missing in silence.

use std::ops::ControlFlow;

use cubeorder::Error;
use cubeorder::answer::{Check, CheckPocket, Claim, Eval, Naming, Reading, Subgroup, Verify};
use cubeorder::cases::{Case, CaseReader, Framing, PocketFile, Reader};
use cubeorder::report::{Output, Report, Runnable, Runner, Sink, Style};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

/// What a run has said.
#[derive(Debug, Default)]
struct Said {
    output: Output,
    /// A line of each case, and whether it got an error or a NO.
    cases: Vec<(u64, bool)>,
    /// Whether an error about the whole file ended the run.
    is_refused: bool,
}

impl Sink for Said {
    fn output(&mut self) -> &mut Output {
        &mut self.output
    }

    fn take(&mut self, case: Case<'_>, outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        let is_good = outcome.is_ok_and(|answer| !answer.to_text().starts_with("NO"));
        self.cases.push((case.line(), !is_good));
        ControlFlow::Continue(())
    }
}

fn run(question: impl Runnable, reader: impl Reader) -> Said {
    let mut said = Said::default();
    let end = Runner { question, style: Style::default() }.run(reader, &mut said);
    Said { is_refused: end.is_err(), ..said }
}

/// Cases, each after some lines that hold none, of which one is bad.
#[derive(Clone, Debug)]
struct Input {
    cases: Vec<(&'static str, &'static str)>,
    bad: usize,
    line_end: &'static str,
    has_last_line_end: bool,
}

const FILLERS: &[&str] = &["", "", "\n", "# R U\n", "// a: b, c\n", "#\n", "## Sunes\n"];

fn input(good: &'static [&str], bad: &'static [&str]) -> impl Strategy<Value = Input> {
    let cases = prop::collection::vec((select(FILLERS), select(good)), 1..6);
    let ends = (select(&["\n", "\r\n", "\r"][..]), any::<bool>());
    (cases, select(bad), any::<Index>(), ends).prop_map(|(mut cases, case, at, ends)| {
        let bad = at.index(cases.len());
        cases[bad].1 = case;
        Input { cases, bad, line_end: ends.0, has_last_line_end: ends.1 }
    })
}

impl Input {
    /// The text, and the first line of each case.
    fn text(&self, has_count: bool) -> (String, Vec<u64>) {
        let mut text = if has_count { format!("{}\n", self.cases.len()) } else { String::new() };
        let mut lines = Vec::new();
        for (filler, case) in &self.cases {
            text += filler;
            lines.push(1 + text.lines().count() as u64);
            text = text + case + "\n";
        }
        text.truncate(text.len() - usize::from(!self.has_last_line_end));
        (text.replace('\n', self.line_end), lines)
    }

    /// Every case is reported on one of its lines, and only the bad one as bad. A bad first line may
    /// instead show that the file is of another kind.
    #[track_caller]
    fn check(&self, has_count: bool, run: impl Fn(&[u8]) -> Said) {
        let (text, lines) = self.text(has_count);
        let said = run(text.as_bytes());
        if said.is_refused {
            assert!(self.bad == 0 && !has_count && said.cases.is_empty(), "{text:?}");
        } else {
            let case_on = |line| lines.partition_point(|&first| first <= line);
            let found = said.cases.iter().map(|&(line, is_bad)| (case_on(line), is_bad));
            let expected = (0..lines.len()).map(|at| (at + 1, at == self.bad));
            assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{text:?}");
        }
    }
}

const SEQUENCES: &[&str] = &["R U", "2(RU)F", "R U R', D", "R’ U // a: b", "F # a pair", "\tR\tU"];
const BAD_SEQUENCES: &[&str] = &[
    "#REF!",
    "#27: R U",
    "#R U",
    "R U #F",
    "R U # F",
    "RU # F",
    "F\tR U",
    "Ub,R U",
    "Z: R U",
    "U-perm",
    "['R', 'Ui']",
    "R /* U",
    "(R U",
    "R U; F",
    "R U 2",
    "-",
    "\"R U\"",
    "R\x1aU",
    "\0",
    "/ R",
    "end",
];

const LABELLED: &[&str] = &[
    "#27: R U R' U R U2 R'",
    "Sune,\"R U R' U R U2 R'\"",
    "H perm\tM2 U M2 U2 M2 U M2",
    "UFR RDF FDL: R U R', D",
    "UFR RDF FDL,[R U R', D] // a, b",
];
const BAD_LABELLED: &[&str] = &[
    "#28: R U R' U R U2 R'",
    "#REF!",
    "27: #REF!",
    "27:",
    "27: # R U R' U R U2 R'",
    "27: R U R' U R U2 R' # F",
    "27,\"R U R' U R U2 R'",
    "27,\"R U R' U R U2 R'\",\"R\"",
    "27,\"R U R' U R U2 R'\" F",
    "UFR RDF FDL,R U R',D",
    "27\tR U R' U\tR U2 R'",
    "R U R' U R U2 R'",
    "Corners: R",
];

const GENERATORS: &[&str] = &["R2", "R2, U2", "<U2, [R2, U2]>", "U2 // R, F", "R2,U2 # a pair"];
const BAD_GENERATORS: &[&str] = &[
    "#REF!",
    "R2, #U2",
    "R2 # U2, F2",
    "R2, Q, U2",
    "<R2, U2> F2",
    "<R2, U2",
    "R2, U2 /* , F2",
    "R2, U2\tF2 D2",
    "R2; U2",
];

const STATES: &[&str] = &[
    "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
    "UUUURRRRFFFFDDDDLLLLBBBB // solved",
    "    w w\n    w w\no o g g r r b b\no o g g r r b b\n    y y\n    y y",
    "U: wwww\nR: rrrr\nF: gggg\nD: yyyy\nL: oooo\nB: bbbb",
];
const BAD_STATES: &[&str] = &[
    "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
    "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBB",
    "UUUURRRRFFFFDDDDLLLLBBBBB",
    "    w w\n    w w\no o g g r r b b\no o g g r r b b\n    y y\n    y w",
    "U: wwww\nR: rrrr\nF: gggg\nD: yyyy\nL: oooo\nB: bbb",
];

const NETS: &[&str] =
    &["ww\nww\nooggrr\nooggrr\nyy\nyy\nbb\nbb", "g w o r r w b y b o o g w g y r r o y b b w y g"];
const BAD_NETS: &[&str] = &[
    "ww\nwg\noogrwr\nooggrr\nyy\nyy\nbb\nbb",
    "ww\nww\nooggrr\nooggrx\nyy\nyy\nbb\nbb",
    "wwwwwwwwwwwwwwwwwwwwwwww",
];
/// After these, the cases are out of step.
const BROKEN_NETS: &[&str] =
    &["ww\nww\nooggrr\nooggrr\nyy\nyy\nbb\nb", "wwwwooggrrooggrryyyybbbbb", "end"];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_lines(input in input(SEQUENCES, BAD_SEQUENCES), has_count: bool) {
        input.check(has_count, |text| run(Eval::default(), CaseReader::new(text, Framing::Lines)));
    }

    #[test]
    fn in_labelled_lines(input in input(LABELLED, BAD_LABELLED)) {
        let verify = Verify::new(Reading::default(), Naming::default(), Claim::Label).unwrap();
        input.check(false, |text| run(verify.clone(), CaseReader::new(text, Framing::Labelled)));
    }

    #[test]
    fn in_generators(input in input(GENERATORS, BAD_GENERATORS)) {
        let group = Subgroup::new(Reading::default()).unwrap();
        input.check(false, |text| run(group.clone(), CaseReader::new(text, Framing::Lines)));
    }

    #[test]
    fn in_one_sequence_of_many_lines(input in input(SEQUENCES, BAD_SEQUENCES)) {
        // A tab is no fault in a good line, but it is beside the spaces of another.
        let text = input.text(false).0.replace("\tR\tU", "R");
        let said = run(Eval::default(), CaseReader::new(text.as_bytes(), Framing::Whole));
        prop_assert_eq!(said.cases, [(1, true)], "{:?}", text);
    }

    #[test]
    fn in_states(input in input(STATES, BAD_STATES)) {
        input.check(false, |text| run(Check::default(), CaseReader::new(text, Framing::States)));
    }

    #[test]
    fn in_pocket_files(input in input(NETS, BAD_NETS), has_count: bool) {
        input.check(has_count, |text| run(CheckPocket::default(), PocketFile::new(text)));
    }

    #[test]
    fn in_pocket_files_that_fall_out_of_step(input in input(NETS, BROKEN_NETS), has_count: bool) {
        let (text, lines) = input.text(has_count);
        let said = run(CheckPocket::default(), PocketFile::new(text.as_bytes()));
        let first_bad = said.cases.iter().position(|&(_, is_bad)| is_bad);
        // One colour too many leaves a right net, and shows in the case after it.
        prop_assert!(first_bad.is_some_and(|at| at == input.bad || at == input.bad + 1), "{:?}", text);
        prop_assert_eq!(said.cases[input.bad].0, lines[input.bad]);
    }
}
