//! `cubeorder find`

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::{Arc, Once};
use std::time::Instant;

use clap::{ArgGroup, Args};
use cubeorder::answer::{self, Finding, Finds, GoalKind, Question, Reading, SequenceReader};
use cubeorder::cases::{Case, Framing};
use cubeorder::verify::Goal;
use cubeorder::{Error, FindOptions, FindProgress, Found, Next};
use indicatif::ProgressBar;

use super::groups;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::job::Job;
use crate::cli::options::{Files, NamingOptions, ReadingOptions};
use crate::cli::pipeline::Pace;
use crate::cli::{input, progress};

/// The most goals that a worker takes at a time. One may take microseconds, or minutes.
const PORTION: usize = 32;

/// What goes with a goal, and not with an order.
const GOAL_OPTIONS: [&str; 16] = [
    "stage",
    "moves",
    "count",
    "max_moves",
    "commutator",
    "buffer",
    "letters",
    "size",
    "notation",
    "lowercase",
    "file",
    "whole",
    "labelled",
    "column",
    "labels",
    "tab",
];

/// Print the shortest sequences that meet a goal, or that have an order
///
/// The goals are those of `verify`. The value `-` reads one from each line of standard input or
/// `--file`. An exhaustive search proves the answers shortest.
#[derive(Args)]
#[command(
    group = ArgGroup::new("goal").required(true).args(["input", "solves", "equals", "does"]),
    after_help = "\
Examples:
  cubeorder find --does \"OLL 27\" --moves R,U --count 3
  cubeorder find --solves \"F2 D' L U2 B R' D2 F\" --stage cross
  cubeorder find --does \"UFR RDF FDL\" --commutator
  cubeorder find --solves - --stage \"cross FR DFR\" --file scrambles.txt
  cubeorder find 1260"
)]
pub(in crate::cli) struct Find {
    /// One of the 73 orders of the 3×3×3 that `cubeorder orders` lists
    #[arg(id = "input", value_name = "ORDER", conflicts_with_all = GOAL_OPTIONS)]
    order: Option<u64>,

    /// It solves this scramble
    #[arg(long, value_name = "SCRAMBLE")]
    solves: Option<OsString>,

    /// It has the same effect on the colours as this sequence
    #[arg(long, value_name = "SEQUENCE")]
    equals: Option<OsString>,

    /// It does this cycle (`UFR RDF FDL`, or a letter pair with `--buffer`) and nothing else, or
    /// solves this case (`T`, `OLL 27`)
    #[arg(long, value_name = "LABEL")]
    does: Option<OsString>,

    /// Only these pieces count: a list of pieces such as `DFR`, and of `cross`, `f2l`, `eo`, `oll`,
    /// `block` and `cmll`
    #[arg(long, value_name = "LIST")]
    stage: Option<String>,

    /// The faces, slices and wide turns to use, such as `R,U,M`; `R2` allows only half turns
    /// [default: the six faces]
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,

    /// Print so many sequences, in order of length
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,

    /// Look for no longer sequence
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,

    /// Give a cycle of three pieces as `[S: [A, B]]`, by default in faces and slices
    #[arg(long, conflicts_with = "stage")]
    commutator: bool,

    #[command(flatten)]
    naming: NamingOptions,

    #[command(flatten)]
    reading: ReadingOptions,

    #[command(flatten)]
    files: Files,
}

impl Find {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (kind, option, text) = match (&self.solves, &self.equals, &self.does) {
            (Some(text), ..) => (GoalKind::Solves, "--solves", text),
            (_, Some(text), _) => (GoalKind::Equals, "--equals", text),
            (.., Some(text)) => (GoalKind::Does, "--does", text),
            _ => {
                let order = self.order.expect("clap asks for a goal or an order");
                let found = groups::watch(console, |report| answer::find(order, report));
                return console.answer(&found?, self.files.format.style(console));
            }
        };
        let reading = Reading::from(self.reading);
        let finding = Finding {
            moves: self.moves.as_deref(),
            stage: self.stage.as_deref(),
            commutator: self.commutator,
            options: FindOptions { count: self.count, max_moves: self.max_moves },
        };
        let find = answer::Find::new(reading, self.naming.on(reading.cube)?, kind, finding);
        let find = find.map_err(Failure::option)?;
        let run = |console: &mut Console| {
            let watched =
                Watched { find, bar: console.progress.clone(), advice: Arc::new(Once::new()) };
            if text == "-" {
                let framing = if self.does.is_some() { Framing::Names } else { Framing::Lines };
                let pace = Pace::Slow(PORTION);
                let job = Job { framing, pace, ..Job::new(&self.files, console) };
                job.run(watched, &[], console)
            } else {
                self.run_one(watched, (option, text), console)
            }
        };
        // A bar would stand in the way of someone who is typing.
        if text == "-"
            && input::named(self.files.file.as_deref()).is_none()
            && io::stdin().is_terminal()
        {
            return run(console);
        }
        progress::watch(console, "{spinner} {elapsed}  {msg}", run)
    }

    /// Prints the answers for one goal as they are found, each on its own line.
    fn run_one(
        &self,
        mut watched: Watched,
        (option, text): (&str, &OsStr),
        console: &mut Console,
    ) -> Result<(), Failure> {
        let Files { file, whole, labelled, column, tab, format, .. } = &self.files;
        if file.is_some() || *whole || *labelled || column.is_some() || !tab.is_empty() {
            let message = format!("`{option}` gives the goal, so no file is read");
            return Err(Failure::usage(
                message,
                format!("use `{option} -` for a goal on each line"),
            ));
        }
        let find = &mut watched.find;
        let goal = console.read_option(option, text, |case| Ok((find.goal(case)?, find.note())))?;
        let mut written = Ok(());
        let outcome = watched.search(&goal, |found| {
            written = console.answer(found, format.style(console));
            if written.is_ok() { Next::Continue } else { Next::Stop }
        });
        outcome?;
        written
    }
}

/// The library's question, with a clock and a place to show how far it is.
#[derive(Clone)]
struct Watched {
    find: answer::Find,
    bar: Option<ProgressBar>,
    /// A run points to `solve` only once.
    advice: Arc<Once>,
}

impl Watched {
    fn search(&self, goal: &Goal, mut take: impl FnMut(&Found) -> Next) -> Result<Finds, Error> {
        let (mut start, mut shown, mut state) = (None, None, "ruled out");
        self.find.search(goal, &mut |FindProgress { at_least, found, is_for_solver, .. }| {
            if let Some(found) = found {
                state = "done";
                return take(found);
            }
            if let Some(bar) =
                self.bar.as_ref().filter(|_| shown.replace(at_least) != Some(at_least))
            {
                bar.set_message(format!("lengths below {at_least} are {state}"));
            }
            if is_for_solver
                && start.get_or_insert_with(Instant::now).elapsed() > progress::PATIENCE
            {
                self.advice.call_once(|| self.point_to_solve(at_least));
            }
            Next::Continue
        })
    }

    /// Also without a terminal, where a script would wait for days in silence.
    fn point_to_solve(&self, at_least: usize) {
        let say = || {
            _ = writeln!(
                io::stderr(),
                "note: lengths below {at_least} are ruled out, and a fully scrambled cube may take \
                 days; `cubeorder solve --scramble` finds at most 20 moves at once"
            );
        };
        self.bar.as_ref().map_or_else(say, |bar| bar.suspend(say));
    }
}

impl Question for Watched {
    type Answer<'a> = Finds;

    fn answer(&mut self, case: Case<'_>) -> Result<Finds, Error> {
        let goal = self.find.goal(case)?;
        self.search(&goal, |_| Next::Continue)
    }

    fn expect(&self, cases: usize) {
        self.find.expect(cases);
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        self.find.sequences()
    }
}
