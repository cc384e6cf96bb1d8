//! `cubeorder group`

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::text::LineKind;
use cubeorder::{Error, Evaluator, Permutation};

use super::sequences::Reader;
use crate::cli::batch::{self, Case};
use crate::cli::console::{Messages, Note};
use crate::cli::input::{Chunk, Input};
use crate::cli::options::{Format, Reading};
use crate::cli::{Console, Failure};
use crate::report::diagnostic::Diagnostic;
use crate::report::{Put, json};

/// Print the exact size of the group that some sequences generate
///
/// Every sticker counts as distinct. The cube may have up to 11 layers.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder group U R
  cubeorder group --size 2 U R F
  cubeorder group \"R2\" \"U2\" --contains \"(R2 U2)3\"")]
pub(in crate::cli) struct Group {
    /// The generators, one in each argument
    #[arg(value_name = "SEQUENCE")]
    input: Vec<OsString>,

    /// Read a generator from each line of this file; `-` is standard input, which is also the default
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    file: Option<PathBuf>,

    /// Print YES or NO instead: can the generators produce the effect of this sequence?
    #[arg(long, value_name = "SEQUENCE")]
    contains: Option<OsString>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    format: Format,
}

const ONE_BY_ONE: &str = "give each generator as its own argument or line, as in `group R U`";

impl Group {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut group = cubeorder::Group::new(self.reading.size, &[]).map_err(Diagnostic::new)?;
        let mut tools = (Reader::new(&self.reading), Evaluator::new(self.reading.size));
        let element = self.contains.as_ref().and_then(|text| {
            let name = std::mem::replace(&mut console.input_name, "<--contains>".into());
            let element =
                read(&mut tools, Case::new(1, text.as_encoded_bytes(), false), false, console);
            console.input_name = name;
            element
        });
        let mut has_generator = false;
        self.each_generator(console, |case, console| {
            has_generator = true;
            let generator = read(&mut tools, case, looks_like_list(case.text), console);
            generator
                .map_or(Ok(()), |generator| group.insert(&generator))
                .map_err(|error| Diagnostic::new(error).into())
        })?;
        // Without one of its generators it would be another group.
        if console.has_errors() {
            return Ok(());
        }

        if !has_generator {
            let error = Diagnostic::new("the input has no generator");
            return Err(error.with_help(ONE_BY_ONE).into());
        }
        let (mut out, contains) = (Vec::new(), element.map(|element| group.contains(&element)));
        match contains {
            _ if self.format.json => json::line(&mut out, |object| {
                object.key("elements").word(&group.size().to_string());
                contains.into_iter().for_each(|contains| object.key("contains").boolean(contains));
            }),
            Some(contains) => out.put(if contains { "YES\n" } else { "NO\n" }),
            None => out.put_fmt(format_args!("{}\n", group.size())),
        }
        console.write(&out)
    }

    fn each_generator(
        &self,
        console: &mut Console,
        mut take: impl FnMut(Case<'_>, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if !batch::is_elsewhere(&self.input) {
            let mut arguments = (1..).zip(&self.input);
            return arguments.try_for_each(|(line, text)| {
                take(Case::new(line, text.as_encoded_bytes(), false), console)
            });
        }
        let (mut input, mut chunk) =
            (Input::open(self.file.as_deref(), console)?, Chunk::default());
        while !chunk.is_last {
            input.fill(&mut chunk)?;
            let mut lines = chunk.lines().filter(|(_, line)| LineKind::of(line) == LineKind::Text);
            lines.try_for_each(|(line, text)| take(Case::new(line, text, true), console))?;
        }
        Ok(())
    }
}

/// Whether it may be meant as several generators, as in `<R, U>`.
fn looks_like_list(text: &[u8]) -> bool {
    text.contains(&b',') && !text.contains(&b'[') && !text.contains(&b':')
}

/// What a sequence does. Errors and notes go to the console.
fn read(
    (reader, evaluator): &mut (Reader, Evaluator),
    case: Case<'_>,
    may_be_list: bool,
    console: &mut Console,
) -> Option<Permutation> {
    let mut messages = Messages::default();
    let sequence = reader.read(case, &mut messages);
    let outcome =
        sequence.and_then(|sequence| evaluator.permutation(sequence).map_err(Error::from));
    match &outcome {
        Ok(_) if may_be_list => messages.note(Note::OneGenerator, || {
            format!(
                "{} as one generator, commas and all; for several, {ONE_BY_ONE}",
                case.was_read()
            )
        }),
        Ok(_) => {}
        Err(error) => messages.error(|| {
            let diagnostic = Diagnostic::of(error, case.source);
            if may_be_list { diagnostic.with_help(ONE_BY_ONE) } else { diagnostic }
        }),
    }
    console.report(&mut messages);
    outcome.ok()
}
