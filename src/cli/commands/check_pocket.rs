//! `cubeorder check-pocket`

use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::{PocketCase, PocketReader, State, solve_pocket};

use crate::cli::input::{Chunk, Input};
use crate::cli::options::{Format, Solving};
use crate::cli::pipeline::{self, Outlet, Output, Stages};
use crate::cli::{Console, Failure};
use crate::report::diagnostic::Diagnostic;
use crate::report::{Put, json, verdict};

/// Tell which 2×2×2 cubes of a contest file (HDU 5292) can be solved
///
/// The file holds a count, which may be left out, and then 24 of the colours `w y o r g b` for each
/// case. White space and letter case are free.
#[derive(Args)]
#[command(after_help = "\
A case is the net U / L F R / D / B, with B upside down:
        U U
        U U
    L L F F R R
    L L F F R R
        D D
        D D
        B B
        B B

Examples:
  cubeorder check-pocket nets.txt
  cubeorder check-pocket --explain --metric qtm < nets.txt")]
pub(in crate::cli) struct CheckPocket {
    /// The file; `-` is standard input, which is also the default
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,

    /// The same as FILE
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "path")]
    file: Option<PathBuf>,

    /// Add a shortest solution to each YES, and the reasons to each NO
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    solving: Solving,

    #[command(flatten)]
    format: Format,
}

impl CheckPocket {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let input = Input::open(self.path.as_deref().or(self.file.as_deref()), console)?;
        let (mut reader, mut count_fits) = (PocketReader::default(), Ok(()));
        let stages = Stages {
            frame: &mut |chunk, cases: &mut Vec<PocketCase>| {
                cases.clear();
                reader.read(chunk.text(), cases);
                if chunk.is_last {
                    count_fits = reader.finish(cases);
                }
                Ok(())
            },
            worker: &|| {
                |_: &Chunk, cases: &mut Vec<PocketCase>, outlet: &mut Outlet<'_, '_>| {
                    cases.iter().try_for_each(|case| {
                        self.answer(case, &mut outlet.output);
                        outlet.relieve()
                    })
                }
            },
            write: &mut |output| console.deliver(output),
        };
        pipeline::run(input, stages)?;
        count_fits.map_err(|error| Diagnostic::of_pocket(&error).into())
    }

    #[inline]
    fn answer(&self, case: &PocketCase, Output { text: out, messages, .. }: &mut Output) {
        if let Err(error) = &case.state {
            messages.error(|| Diagnostic::of_pocket(error));
        }
        if self.format.json {
            return json::line(out, |object| self.answer_in_json(case, object));
        }
        out.put("Case #");
        out.put_number(case.number);
        out.put(": ");
        match &case.state {
            Ok(state) if self.explain => self.explain(state, out),
            Ok(state) => out.put(if state.is_solvable() { "YES" } else { "NO" }),
            Err(_) => out.put("error"),
        }
        out.push(b'\n');
    }

    fn explain(&self, state: &State, out: &mut Vec<u8>) {
        match solve_pocket(state, self.solving.metric) {
            Some(solution) => verdict::solved_by(out, &solution),
            None => verdict::text(out, &state.check(), None),
        }
    }

    fn answer_in_json(&self, case: &PocketCase, object: &mut json::Object<'_>) {
        object.key("case").number(case.number);
        object.key("line").number(case.line);
        match &case.state {
            Ok(state) if self.explain => {
                verdict::json(
                    object,
                    &state.check(),
                    solve_pocket(state, self.solving.metric).as_ref(),
                );
            }
            Ok(state) => object.key("solvable").boolean(state.is_solvable()),
            Err(error) => object.key("error").text(error.to_string()),
        }
    }
}
