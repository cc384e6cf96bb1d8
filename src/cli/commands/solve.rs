//! `cubeorder solve` and `scramble`

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use clap::Args;
use cubeorder::answer::{self, Question, SequenceReader, Solution, Solving, Start};
use cubeorder::cases::{Case, Framing};
use cubeorder::report::Runner;
use cubeorder::{Cube, Error, Face, MaxMoves, Next, SolveOptions, SolveProgress};
use indicatif::ProgressBar;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::job::Job;
use crate::cli::options::{Files, FormatOption, LayoutOption, MetricOption};
use crate::cli::options::{ReadingOptions, choice};
use crate::cli::pipeline::{self, Pace};
use crate::cli::{input, progress};

/// Cubes that a worker takes at a time: a few milliseconds of search.
const PORTION: usize = 32;

/// Print face turns that solve a 2×2×2 or a 3×3×3
///
/// It takes states as `check` does, and solves the cube as it is held. A 2×2×2, and a 3×3×3 within
/// 8 moves of solved, get a shortest solution.
#[derive(Args)]
#[command(
    mut_arg("size", |size| size.requires("scramble")),
    mut_arg("notation", |notation| notation.requires("scramble")),
    mut_arg("lowercase", |lowercase| lowercase.requires("scramble")),
    after_help = "\
Examples:
  cubeorder solve UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB
  cubeorder solve --scramble --improve 5 \"R U2 F' L2 D B R' F U' L D2\"
  cubeorder solve --without U --scramble \"R U F\"
  cubeorder solve --max-moves 21 --file scans.txt --json"
)]
pub(in crate::cli) struct Solve {
    /// The stickers, or with `--scramble` the moves
    #[arg(value_name = "STATE")]
    input: Vec<OsString>,

    /// The input is sequences, which scramble a solved cube
    #[arg(long, conflicts_with = "layout")]
    scramble: bool,

    /// Give the turns that lead to this pattern [default: the solved cube]
    #[arg(long, value_name = "STATE")]
    to: Option<OsString>,

    /// Never turn this face; a 3×3×3 then gets about 22 moves, and a hard one a few more
    #[arg(long, value_name = "FACE", ignore_case = true, value_parser = choice::<Face>())]
    without: Option<Face>,

    /// The most moves for a 3×3×3, from 20 to 30; more are found sooner
    #[arg(long, value_name = "N", default_value_t)]
    max_moves: MaxMoves,

    /// Look for a shorter solution until each cube has had so much time, and say whether the
    /// best is proved shortest
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    improve: Option<Duration>,

    #[command(flatten)]
    layout: LayoutOption,

    #[command(flatten)]
    metric: MetricOption,

    #[command(flatten)]
    reading: ReadingOptions,

    #[command(flatten)]
    files: Files,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 0.5")
}

impl Solve {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (start, framing) = if self.scramble {
            (Start::Scramble(self.reading.into()), Framing::Lines)
        } else {
            (Start::Stickers(self.layout.layout), Framing::States)
        };
        let (max_moves, without) = (self.max_moves, self.without);
        let options = SolveOptions { max_moves, without, ..SolveOptions::default() };
        let mut solve = answer::Solve::new(start, self.metric.solving(options));
        if let Some(to) = &self.to {
            solve = console.read_option("--to", to, |pattern| Ok((solve.to(pattern)?, None)))?;
        }
        let pace = Pace::Slow(self.improve.map_or(PORTION, |_| 1));
        let run = |console: &mut Console| {
            let (improve, bar) = (self.improve, console.progress.clone());
            let job = Job { framing, pace, ..Job::new(&self.files, console) };
            job.run(Timed { solve, improve, bar }, &self.input, console)
        };
        // A bar would stand in the way of someone who is typing.
        let is_typed = input::is_elsewhere(&self.input)
            && input::named(self.files.file.as_deref()).is_none()
            && io::stdin().is_terminal();
        if is_typed {
            return run(console);
        }
        progress::watch(console, "{spinner} {elapsed}  {pos} solved{msg}", run)
    }
}

/// The library's question, with the clock that the library lacks.
#[derive(Clone)]
struct Timed {
    solve: answer::Solve,
    improve: Option<Duration>,
    bar: Option<ProgressBar>,
}

impl Question for Timed {
    type Answer<'a> = Solution;

    fn answer(&mut self, case: Case<'_>) -> Result<Solution, Error> {
        let Some(improve) = self.improve else { return self.solve.answer(case) };
        let (start, bar) = (Instant::now(), &self.bar);
        self.solve.answer_watched(case, &mut |SolveProgress { best, at_least, .. }| {
            let Some(best) = best else { return Next::Continue };
            if let Some(bar) = bar {
                bar.set_message(format!(
                    "; found {best} moves, and there are no fewer than {at_least}"
                ));
            }
            if start.elapsed() >= improve { Next::Stop } else { Next::Continue }
        })
    }

    fn expect(&self, cases: usize) {
        self.solve.expect(cases);
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        self.solve.sequences()
    }
}

/// Print random scrambles
///
/// The 2×2×2 and the 3×3×3 get uniformly random states, and larger cubes get random moves. These
/// are for practice: competitions must use the WCA's official program.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder scramble
  cubeorder scramble --size 4 --count 5 --seed 2027")]
pub(in crate::cli) struct Scramble {
    /// How many to print
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// A number that gives the same scrambles on any machine [default: a random one]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The number of layers, from 2 to 64
    #[arg(short, long, value_name = "N", default_value = "3")]
    size: Cube,

    #[command(flatten)]
    format: FormatOption,
}

impl Scramble {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        // The standard library seeds its hashes from the operating system.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let question = answer::Scramble::new(self.size, seed, &Solving::default());
        let mut runner = Runner { question, style: self.format.style(console) };
        progress::watch(console, "{spinner} {elapsed}  {pos} scrambles", |console| {
            pipeline::run(0..self.count, &mut runner, Pace::Slow(PORTION), console)
        })
    }
}
