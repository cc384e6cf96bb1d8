//! `cubeorder explain`

use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::{Cube, Error, Evaluator, Sticker, Until};

use super::sequences::{self, Reader};
use crate::cli::batch::{self, Case, Framing, Job, Only, Redirect, Reply};
use crate::cli::console::Messages;
use crate::cli::options::SequenceOptions;
use crate::cli::{Console, Failure};
use crate::report::diagnostic::Diagnostic;
use crate::report::explanation::{Explanation, put_count};
use crate::report::{Colour, Put, screen, svg};

/// Show what a sequence does: its order, cycles, move counts and the resulting cube
///
/// `UF → UR → UB` means that the sticker at UF goes to UR.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder explain \"R U\"
  cubeorder explain --buffer UFR \"[R U R', D]\" --svg commutator.svg
  cubeorder explain --buffer UF,UFR --file sheet.tsv --column alg")]
pub(in crate::cli) struct Explain {
    #[command(flatten)]
    options: SequenceOptions,

    /// Start the cycle through this piece at this sticker; give several with commas
    #[arg(long, value_name = "STICKER", value_delimiter = ',')]
    buffer: Vec<String>,

    /// Also write the net of one sequence as a picture, with arrows for its cycles
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,
}

impl Explain {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let SequenceOptions { input, batch, reading, until, regrip } = self.options;
        let buffers = self.buffer.iter().map(|name| buffer(reading.size, name.trim()));
        let picture = Only::new();
        let job = Explainer {
            reader: Reader::new(&reading),
            evaluator: Evaluator::new(reading.size),
            until,
            regrip,
            buffers: buffers.collect::<Result<_, _>>()?,
            colour: console.colour(),
            picture: self.svg.is_some().then_some(&picture),
        };
        batch::run(job, &input, &batch, console)?;

        let Some(path) = self.svg.filter(|_| !console.has_errors()) else { return Ok(()) };
        let picture = picture.take().map_err(|cases| {
            Diagnostic::new(format_args!("`--svg` draws one sequence, and the input has {cases}"))
                .with_help("`--whole` reads a file as one sequence")
        })?;
        std::fs::write(&path, picture)
            .map_err(|error| Failure::file("write", &path.display().to_string(), &error))
    }
}

fn buffer(cube: Cube, name: &str) -> Result<Sticker, Failure> {
    cube.sticker(name).ok_or_else(|| {
        let misuse =
            Diagnostic::new(format_args!("the {cube} cube has no sticker `{name}` for `--buffer`"));
        Failure::Usage(
            misuse.with_help("write `UFR` for a corner, `UF` for an edge, `UFr` for a wing"),
        )
    })
}

#[derive(Clone)]
struct Explainer<'a> {
    reader: Reader,
    evaluator: Evaluator,
    until: Until,
    regrip: bool,
    buffers: Vec<Sticker>,
    colour: Colour,
    picture: Option<&'a Only<Vec<u8>>>,
}

impl Job for Explainer<'_> {
    const FRAMING: Framing = Framing::Lines;
    const COLUMNS: &'static [&'static str] = &["order", "cycles", "htm", "qtm", "stm", "etm"];
    const REDIRECT: Redirect = sequences::redirect;

    fn answer(
        &mut self,
        case: Case<'_>,
        reply: Reply<'_, '_>,
        messages: &mut Messages,
    ) -> Result<(), Error> {
        let sequence = &*self.reader.read(case, messages)?;
        let written = self.evaluator.effect(sequence)?;
        let regripped = self.regrip.then(|| written.regripped());
        let shown = regripped.as_ref().unwrap_or(&written);
        let facts = Explanation {
            sequence,
            written: &written,
            shown,
            is_regripped: self.regrip,
            until: self.until,
            cycles: &shown.cycles(self.until, &self.buffers),
            counts: sequence.move_counts(written.cube())?,
        };
        if let Some(picture) = self.picture {
            picture.offer(|| svg::picture(&facts));
        }
        match reply {
            Reply::Text(out) => {
                screen::write(out, &facts, self.colour);
                out.put(if case.is_in_batch { "\n" } else { "" });
            }
            Reply::Json(object) => facts.json(object),
            Reply::Cells(cells) => {
                cells.add(|out| out.put_number(facts.order()));
                cells.add(|out| out.put_fmt(format_args!("{}", facts.cycles)));
                facts.counts().into_iter().for_each(|count| cells.add(|out| put_count(out, count)));
            }
        }
        Ok(())
    }
}
