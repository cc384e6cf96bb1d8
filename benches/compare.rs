//! Runs the command beside other programs, compares the outputs and prints the ratios.
//!
//! `cargo bench --bench compare -- [seed=N] [only=TEXT] [cubeorder=PATH] [before=PATH] PEER=PATH...`
//!
//! `docs/performance.md` lists the peers. Jobs whose peer is not given are left out. `before` is
//! another build of the command, whose times are added.

mod support;

use std::collections::HashMap;
use std::process::ExitCode;

use cubeorder::Evaluator;
use cubeorder::answer::{Find, Finding, GoalKind, Question};
use support::inputs::{CONTEST_LINE, Inputs};
use support::process::{self, CUBEORDER, Timed};

struct Job {
    name: &'static str,
    input: fn(&mut Inputs) -> String,
    /// Split at spaces.
    arguments: &'static str,
    /// Its name, and its arguments. `cubeorder` is the command itself.
    peer: &'static str,
    /// Whether each round has another input, because one case is not typical.
    is_varied: bool,
    /// What of each line the two must agree on.
    answer: fn(&str) -> &str,
}

const fn job(
    name: &'static str,
    arguments: &'static str,
    peer: &'static str,
    input: fn(&mut Inputs) -> String,
) -> Job {
    Job { name, input, arguments, peer, is_varied: false, answer: |line| line }
}

fn verdict(line: &str) -> &str {
    line.find("YES").or(line.find("NO")).map_or(line, |at| &line[..at + 2])
}

fn order(line: &str) -> &str {
    line.split_once("\"order\":").and_then(|(_, rest)| rest.split(',').next()).unwrap_or(line)
}

/// Solutions differ, so only their lengths are held to the limit.
fn within<const MOVES: usize>(line: &str) -> &str {
    if (1..=MOVES).contains(&line.split_whitespace().count()) { "solved" } else { line }
}

/// Shortest solutions differ, so only their lengths must agree.
fn length(line: &str) -> &str {
    const TALLY: &str = "1111111111111111111111111111111111111111";
    &TALLY[..line.split_whitespace().filter(|&word| word != "()").count()]
}

const fn search(
    name: &'static str,
    arguments: &'static str,
    peer: &'static str,
    input: fn(&mut Inputs) -> String,
) -> Job {
    Job { answer: length, ..job(name, arguments, peer, input) }
}

/// A scramble for each case: the inverse of its shortest algorithm.
fn oll_cases(_: &mut Inputs) -> String {
    let (reading, naming) = Default::default();
    let mut find =
        Find::new(reading, naming, GoalKind::Does, Finding::default()).expect("it is valid");
    let scramble = |number| {
        let found = find.answer(format!("OLL {number}").as_str().into());
        let mut scramble = found.expect("faces solve every case").best.sequence;
        scramble.invert();
        format!("{scramble}\n")
    };
    (1..=57).map(scramble).collect()
}

fn states(make: &mut Inputs, count: usize) -> String {
    let mut evaluator = Evaluator::default();
    make.lines(count, |make| make.facelets(&mut evaluator))
}

#[rustfmt::skip]
const JOBS: &[Job] = &[
    job("300 lines of 100,000 letters", "eval", "bnuoj-51277",
        |make| make.cases(300, |make| make.letters(CONTEST_LINE..=CONTEST_LINE))),
    job("50 such lines of groups", "eval", "bnuoj-51277",
        |make| make.cases(50, |make| make.groups(CONTEST_LINE))),
    job("The groups nested 6,000 deep", "eval", "bnuoj-51277",
        |make| make.cases(50, |make| make.nested_groups(CONTEST_LINE))),
    job("Lines that reuse 20 subtrees", "eval", "bnuoj-51277",
        |make| make.cases(50, |make| make.reused_subtrees(CONTEST_LINE))),
    job("1,000,000 lines of 10 to 40 letters", "eval", "bnuoj-51277",
        |make| make.cases(1_000_000, |make| make.letters(10..=40))),
    job("1,000,000 pocket nets", "check-pocket", "hdu-5292",
        |make| make.pocket_nets(1_000_000, 50)),
    Job { answer: |_| "", ..job("One short sequence", "eval 2(RU)F", "empty", |_| String::new()) },
    job("500,000 lines of 10 to 40 moves", "eval", "kewb-order",
        |make| make.lines(500_000, |make| make.face_turns(10..=40))),
    job("One line of 5,000,000 moves", "eval", "kewb-order",
        |make| make.lines(1, |make| make.face_turns(5_000_000..=5_000_000))),
    job("200,000 commutators", "eval --until supercube", "cubing-rs order",
        |make| make.lines(200_000, Inputs::commutator)),
    job("100,000 commutators", "eval --until supercube", "cubing-js 3",
        |make| make.lines(100_000, Inputs::commutator)),
    job("10,000 5×5×5 scrambles of 60 moves", "eval --size 5", "cubing-js 5",
        |make| make.lines(10_000, |make| make.wide_turns(5, 60))),
    job("1,000 17×17×17 scrambles of 300 moves", "eval --size 17", "cubing-js 17",
        |make| make.lines(1_000, |make| make.wide_turns(17, 300))),
    Job { answer: order, ..job("100,000 lines of 25 moves, explained", "explain --json", "cubeorder eval",
        |make| make.lines(100_000, |make| make.face_turns(25..=25))) },
    job("100,000 lines of 25 moves, inverted", "rewrite --invert", "cubing-rs invert",
        |make| make.lines(100_000, |make| make.face_turns(25..=25))),
    Job { answer: verdict, ..job("1,000,000 solvable nets, solved", "check-pocket --explain", "hdu-5292",
        |make| make.pocket_nets(1_000_000, 0)) },
    Job { answer: verdict, ..job("One net, solved", "check-pocket --explain", "hdu-5292",
        |make| make.pocket_nets(1, 0)) },
    job("1,000,000 3×3×3 states", "check", "kewb-check", |make| states(make, 1_000_000)),
    Job { answer: within::<20>, is_varied: true, ..job("One state, 20 moves", "solve", "min2phase-solve 20",
        |make| states(make, 1)) },
    Job { answer: within::<20>, ..job("10,000 states, 20 moves", "solve", "min2phase-solve 20",
        |make| states(make, 10_000)) },
    Job { answer: within::<21>, ..job("100,000 states, 21 moves", "solve --max-moves 21", "min2phase-solve 21",
        |make| states(make, 100_000)) },
    search("2,000 crosses", "find --solves - --stage cross", "twips-search cross URFDLB",
        |make| make.lines(2_000, |make| make.scramble("URFDLB", 30))),
    search("500 crosses with one pair", "find --solves - --stage cross,FR,DFR", "twips-search xcross URFDLB",
        |make| make.lines(500, |make| make.scramble("URFDLB", 30))),
    search("500 random states of R and U", "find --solves - --moves R,U", "twips-search solved RU",
        |make| make.lines(500, |make| make.scramble("RU", 60))),
    search("20 scrambles of 16 moves in R, U and F", "find --solves - --moves R,U,F", "twips-search solved RUF",
        |make| make.lines(20, |make| make.scramble("RUF", 16))),
    search("The 57 OLL cases", "find --solves - --stage oll", "twips-search oll URFDLB", oll_cases),
    search("The T perm, in any faces", "find --solves -", "twips-search solved URFDLB",
        |_| "R U R' U' R' F R2 U' R' U' R U R' F'\n".into()),
];

fn main() -> ExitCode {
    let arguments = process::arguments();
    let mut settings: HashMap<_, _> =
        arguments.iter().filter_map(|pair| pair.split_once('=')).collect();
    let command = *settings.entry("cubeorder").or_insert(CUBEORDER);
    let seed = settings.get("seed").map_or(1, |seed| seed.parse().expect("the seed is a number"));
    let mut status = ExitCode::SUCCESS;
    println!("| Input | Command | Time | Peer | Its time | Ratio |\n|---|---|--:|---|--:|--:|");
    for job in JOBS.iter().filter(|job| job.name.contains(settings.get("only").unwrap_or(&""))) {
        let peer: Vec<_> = job.peer.split(' ').collect();
        let Some(program) = settings.get(peer[0]) else { continue };
        let (input, mut inputs) = (process::scratch(job.name), Inputs::new(seed));
        let mut write_input = || {
            std::fs::write(&input, (job.input)(&mut inputs))
                .expect("the scratch folder is writable")
        };
        write_input();

        let arguments: Vec<_> = job.arguments.split(' ').collect();
        let mut ours = Timed::new(command, &arguments, &input, "ours");
        let mut before =
            settings.get("before").map(|path| Timed::new(path, &arguments, &input, "before"));
        let mut theirs = Timed::new(program, &peer[1..], &input, "theirs");
        while !theirs.has_enough_runs() {
            if job.is_varied {
                write_input();
            }
            theirs.run();
            for _ in 0..3 {
                ours.run();
                before.iter_mut().for_each(Timed::run);
            }
        }
        let (our_output, their_output) = (ours.output(), theirs.output());
        let [our_answers, their_answers] = [&our_output, &their_output]
            .map(|output| output.lines().map(job.answer).filter(|answer| !answer.is_empty()));
        if !our_answers.eq(their_answers) {
            eprintln!("the outputs differ: {}", job.name);
            status = ExitCode::FAILURE;
        }
        let (ours, theirs, Job { name, arguments, peer, .. }) =
            (ours.median_ms(), theirs.median_ms(), job);
        let before = before
            .map(|mut before| format!(" {:.1} ms before |", before.median_ms()))
            .unwrap_or_default();
        println!(
            "| {name} | `{arguments}` | {ours:.1} ms | `{peer}` | {theirs:.1} ms | {:.2}× |{before}",
            theirs / ours
        );
    }
    status
}
