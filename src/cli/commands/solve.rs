//! `cubeorder solve`

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use clap::Args;
use cubeorder::answer::{self, AnswerError, Note, Question, Solution, Start};
use cubeorder::cases::{Case, Framing};
use cubeorder::{MaxMoves, Next, SolveProgress};
use indicatif::ProgressBar;

use crate::cli::options::{Files, LayoutOption, MetricOption, ReadingOptions};
use crate::cli::{console::Console, failure::Failure, input, job::Job, pipeline::Pace, progress};

/// Cubes that a worker takes at a time: a few milliseconds of search.
pub(super) const PORTION: usize = 32;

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
  cubeorder solve --max-moves 21 --file scans.txt --json"
)]
pub(in crate::cli) struct Solve {
    /// The stickers, or with `--scramble` the moves
    #[arg(value_name = "STATE")]
    input: Vec<OsString>,

    /// The input is sequences, which scramble a solved cube
    #[arg(long, conflicts_with = "layout")]
    scramble: bool,

    /// The most moves for a 3×3×3, from 20 to 30; more are found sooner
    #[arg(long, value_name = "N", default_value_t)]
    max_moves: MaxMoves,

    /// Look for a shorter solution until each cube has had so much time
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
        let (start, framing) = match self.scramble {
            true => (Start::Scramble(self.reading.into()), Framing::Lines),
            false => (Start::Stickers(self.layout.layout), Framing::States),
        };
        let solve = answer::Solve::new(start, self.metric.solving(self.max_moves));
        let run = |console: &mut Console, bar: Option<ProgressBar>| {
            let question = Timed { solve, improve: self.improve.unwrap_or_default(), bar };
            let mut job = Job::new(question, &self.files);
            job.framing = framing;
            job.paced(Pace::Slow(self.improve.map_or(PORTION, |_| 1))).run(&self.input, console)
        };
        // A bar would stand in the way of someone who is typing.
        let is_typed = input::is_elsewhere(&self.input)
            && input::named(self.files.file.as_deref()).is_none()
            && io::stdin().is_terminal();
        match is_typed {
            true => run(console, None),
            false => progress::watch(console, "{spinner} {elapsed}  {pos} solved{msg}", run),
        }
    }
}

/// The library's question, with the clock that the library lacks.
#[derive(Clone)]
struct Timed {
    solve: answer::Solve,
    improve: Duration,
    bar: Option<ProgressBar>,
}

impl Question for Timed {
    type Answer<'a> = Solution;

    fn answer(&mut self, case: Case<'_>) -> Result<Solution, AnswerError> {
        let start = Instant::now();
        let solution =
            self.solve.answer_watched(case, &mut |SolveProgress { best, at_least, .. }| {
                if let (Some(bar), Some(best)) =
                    (&self.bar, best.filter(|_| !self.improve.is_zero()))
                {
                    bar.set_message(format!(
                        "; found {best} moves, and there are no fewer than {at_least}"
                    ));
                }
                if best.is_some() && start.elapsed() >= self.improve {
                    Next::Stop
                } else {
                    Next::Continue
                }
            });
        self.bar.iter().for_each(|bar| bar.inc(1));
        solution
    }

    fn expect(&self, cases: usize) {
        self.solve.expect(cases);
    }

    fn note(&self) -> Option<Note> {
        self.solve.note()
    }

    fn check_first_line(&self, case: Case<'_>) -> Result<(), AnswerError> {
        self.solve.check_first_line(case)
    }
}
