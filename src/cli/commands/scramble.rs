//! `cubeorder scramble`

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use clap::Args;
use cubeorder::Cube;
use cubeorder::answer::{self, Solving};
use cubeorder::cases::{Batch, Case, FileError, Reader};
use cubeorder::report::{Colour, answer_line, json};

use super::solve::PORTION;
use crate::cli::pipeline::{self, Outlet, Pace};
use crate::cli::{console::Console, failure::Failure, options::Format, progress};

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
    format: Format,
}

impl Scramble {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        // The standard library seeds its hashes from the operating system.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let solving = Solving::default();
        solving.expect(self.count.try_into().unwrap_or(usize::MAX));
        let question = answer::Scramble::new(self.size, seed, &solving);
        progress::watch(console, "{spinner} {elapsed}  {pos} scrambles", |console, bar| {
            let answer = |indices: &Indices, range: Range<usize>, outlet: &mut Outlet<'_, '_>| {
                for index in range.clone() {
                    let (out, scramble) =
                        (&mut outlet.output.text, question.answer(indices.0.start + index as u64));
                    match self.format.json {
                        true => json::line(out, &scramble),
                        false => answer_line(out, Case::from(""), Some(&scramble), Colour::Off),
                    }
                }
                bar.iter().for_each(|bar| bar.inc(range.len() as u64));
                Ok(())
            };
            pipeline::run(
                Indices(0..self.count),
                Pace::Slow(PORTION),
                |_| Ok(()),
                || &answer,
                console,
            )
        })
    }
}

/// Places in the list of scrambles, which stand in for the input of other commands.
#[derive(Default)]
struct Indices(Range<u64>);

impl Batch for Indices {
    fn count(&self) -> usize {
        (self.0.end - self.0.start) as usize
    }

    fn bytes(&self) -> usize {
        0
    }
}

impl Reader for Indices {
    type Batch = Self;

    fn next_batch(&mut self, batch: &mut Self) -> Result<bool, FileError> {
        batch.0 = self.0.start..self.0.end.min(self.0.start.saturating_add(u16::MAX.into()));
        self.0.start = batch.0.end;
        Ok(!batch.0.is_empty())
    }
}
