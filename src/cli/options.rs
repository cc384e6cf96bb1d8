//! Options that several commands share, so that each means the same everywhere.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use cubeorder::answer::{Choice, Naming, Reading, Repeating, Solving};
use cubeorder::report::{Format, Style};
use cubeorder::verify::Letters;
use cubeorder::{Cube, Layout, Lowercase, Metric, Notation, SolveOptions, Until};

use super::console::Console;
use super::failure::{Failure, Flags};

/// A parser for the named values of `T`.
pub(super) fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    let values = T::CHOICES.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values)
        .map(|name| T::from_name(&name).expect("clap has checked the name"))
}

/// Where the cases come from, and in what form the answers go.
#[derive(Args)]
#[command(next_help_heading = "Input and output")]
pub(super) struct Files {
    /// Read this file; `-` is standard input, which is also the default
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    pub file: Option<PathBuf>,

    /// Read all of the file as one case; with `--column`, all lines of a cell
    #[arg(long)]
    pub whole: bool,

    /// Each line starts with a label, which ends at the first colon, comma or tab
    #[arg(long, alias = "labeled", conflicts_with_all = ["whole", "column"])]
    pub labelled: bool,

    /// Read this column of a CSV, TSV, .xlsx or .ods table, and write it with the answers added
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,

    /// The column of the table that holds the labels
    #[arg(long, value_name = "NAME", requires = "column")]
    pub labels: Option<String>,

    /// Read only this tab of a workbook; give the option again for more
    #[arg(long, value_name = "NAME")]
    pub tab: Vec<String>,

    #[command(flatten)]
    pub format: FormatOption,
}

#[derive(Args, Clone, Copy)]
pub(super) struct FormatOption {
    /// Write one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl FormatOption {
    pub(super) fn style(self, console: &Console) -> Style {
        let format = if self.json { Format::Json } else { Format::Text };
        Style { format, colour: console.colour(), ..Style::new(&Flags) }
    }
}

/// How sequences are read.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Notation")]
pub(super) struct ReadingOptions {
    /// The number of layers, from 2 to 64 [default: 3]
    #[arg(short, long, value_name = "N")]
    pub size: Option<Cube>,

    /// What digits and round brackets mean
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = choice::<Notation>())]
    pub notation: Notation,

    /// What small letters mean [default: wide, up to 3 layers]
    #[arg(long, value_name = "MEANING", ignore_case = true, value_parser = choice::<Lowercase>())]
    pub lowercase: Option<Lowercase>,
}

impl From<ReadingOptions> for Reading {
    fn from(ReadingOptions { size, notation, lowercase }: ReadingOptions) -> Self {
        Self { cube: size.unwrap_or_default(), notation, lowercase }
    }
}

/// The input and the options of `eval`, and of the commands like it.
#[derive(Args)]
pub(super) struct SequenceOptions {
    /// The sequence; several arguments are joined by spaces
    #[arg(value_name = "SEQUENCE")]
    pub input: Vec<OsString>,

    #[command(flatten)]
    pub reading: ReadingOptions,

    #[command(flatten)]
    pub files: Files,
}

#[derive(Args)]
pub(super) struct RepeatingOptions {
    /// What counts as being back at the start
    #[arg(long, default_value = "restored", ignore_case = true, value_parser = choice::<Until>())]
    until: Until,

    /// Undo the leftover rotation at the end of the sequence, as a cuber does before repeating it
    #[arg(long)]
    regrip: bool,
}

impl From<RepeatingOptions> for Repeating {
    fn from(RepeatingOptions { until, regrip }: RepeatingOptions) -> Self {
        Self { until, regrip }
    }
}

#[derive(Args)]
pub(super) struct NamingOptions {
    /// Start the cycle through this piece at this sticker; give several with commas
    #[arg(long, value_name = "STICKER", value_delimiter = ',')]
    pub buffer: Vec<String>,

    /// Name stickers by letter: `speffz`, or 24 letters of your own in Speffz order
    #[arg(long, value_name = "SCHEME")]
    pub letters: Option<Letters>,
}

impl NamingOptions {
    pub(super) fn on(&self, cube: Cube) -> Result<Naming, Failure> {
        Naming::new(cube, &self.buffer, self.letters).map_err(|error| Failure::option(error.into()))
    }
}

#[derive(Args, Clone, Copy)]
pub(super) struct LayoutOption {
    /// The order of the stickers: six face letters such as `urfdlb`, or a whole net row by row:
    /// `net`, `tall` or rows such as `u/frbl/d` [default: urfdlb, ulfrbd, net or tall, as the stickers show]
    #[arg(long, value_name = "ORDER")]
    pub layout: Option<Layout>,
}

#[derive(Args, Clone, Copy)]
pub(super) struct MetricOption {
    /// What the shortest solution of a 2×2×2 counts
    #[arg(long, default_value = "htm", ignore_case = true, value_parser = choice::<Metric>())]
    metric: Metric,
}

impl MetricOption {
    pub(super) fn solving(self, options: SolveOptions) -> Solving {
        Solving::default().with_options(SolveOptions { metric: self.metric, ..options })
    }
}
