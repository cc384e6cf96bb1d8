//! Tests of the `cubeorder` binary.

mod examples;
mod files;
mod finding;
mod hostile;
mod pictures;
mod refusals;
mod solving;
mod streams;
mod tables;
#[cfg(unix)]
mod terminal;
mod verify;
mod workbooks;

use std::io::Write;
use std::process::{Command, Stdio};

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

/// The command with these arguments, which are split at spaces outside double quotes, and pipes on all three streams.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cubeorder"));
    for (index, part) in arguments.split('"').enumerate() {
        match index % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    command.env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may refuse its input before it has read all of it.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Outcome {
        status: output.status.code().expect("no signal ends it"),
        out: String::from_utf8_lossy(&output.stdout).into(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(arguments), input.as_ref())
}

/// The output of a run that has nothing to complain of.
#[track_caller]
fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Outcome { status, out, err } = run(arguments, input);
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

/// Checks that a run fails with this status, and that its message has these words.
#[track_caller]
fn refusal(arguments: &str, input: impl AsRef<[u8]>, status: i32, words: &str) -> String {
    let outcome = run(arguments, input);
    assert!(outcome.status == status && outcome.err.contains(words), "{arguments}: {outcome:?}");
    outcome.out
}

/// The objects of `--json`.
fn objects(lines: &str) -> Vec<serde_json::Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
