//! Times whole processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) const CUBEORDER: &str = env!("CARGO_BIN_EXE_cubeorder");

/// A file in the scratch folder that Cargo gives benchmarks.
pub(crate) fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(name.replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
}

/// The arguments of the benchmark, without the one that Cargo adds.
pub(crate) fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// A program with its input, and the times that it has taken.
pub(crate) struct Timed {
    command: Command,
    input: PathBuf,
    output: PathBuf,
    times: Vec<Duration>,
}

impl Timed {
    pub(crate) fn new(program: &str, arguments: &[&str], input: &Path, output: &str) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).stderr(Stdio::null());
        Self { command, input: input.into(), output: scratch(output), times: Vec::new() }
    }

    /// Runs it once, from a file into a file.
    pub(crate) fn run(&mut self) {
        // Truncating the old output instead would make some file systems flush the new one on closing.
        _ = fs::remove_file(&self.output);
        self.command.stdin(File::open(&self.input).expect("the input was written"));
        self.command.stdout(File::create(&self.output).expect("the scratch folder is writable"));
        let start = Instant::now();
        self.command
            .status()
            .unwrap_or_else(|error| panic!("cannot run {:?}: {error}", self.command));
        self.times.push(start.elapsed());
    }

    /// Whether it has run 200 times, or 5 times and for two seconds in all, or for half a minute.
    pub(crate) fn has_enough_runs(&self) -> bool {
        let seconds = self.times.iter().sum::<Duration>().as_secs();
        self.times.len() >= 200 || self.times.len() >= 5 && seconds >= 2 || seconds >= 30
    }

    pub(crate) fn median_ms(&mut self) -> f64 {
        self.times.sort_unstable();
        self.times[self.times.len() / 2].as_secs_f64() * 1e3
    }

    pub(crate) fn output(&self) -> String {
        fs::read_to_string(&self.output).expect("the output is text")
    }
}
