//! Options that several commands share, so that each means the same everywhere.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use cubeorder::{Cube, Metric, Notation, Until};

/// A parser for one of some values, each with its name and its help.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T, &'static str)],
) -> impl TypedValueParser<Value = T> {
    let values = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).map(|given| {
        let choice = choices.iter().find(|(name, ..)| name.eq_ignore_ascii_case(&given));
        choice.expect("clap has checked the name").1
    })
}

/// Where the cases come from, and in what form the answers go.
#[derive(Args)]
pub(super) struct BatchOptions {
    /// Read this file; `-` is standard input, which is also the default
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    pub file: Option<PathBuf>,

    /// Read all of the file as one case
    #[arg(long, conflicts_with = "column")]
    pub whole: bool,

    /// Read this column of a CSV or TSV table, and write the table with the answers added
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,

    #[command(flatten)]
    pub format: Format,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Format {
    /// Write one JSON object a line
    #[arg(long)]
    pub json: bool,
}

/// How sequences are read.
#[derive(Args)]
pub(super) struct Reading {
    /// The number of layers, from 2 to 64
    #[arg(short, long, value_name = "N", default_value = "3")]
    pub size: Cube,

    /// How to read the digits in `R2(U)`
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = one_of(&[
        ("auto", Notation::Auto, "contest if the text is wholly in that grammar, else standard"),
        ("contest", Notation::Contest, "they repeat the group after them"),
        ("standard", Notation::Standard, "they are the amount of the move before them"),
    ]))]
    pub notation: Notation,
}

/// The input and the options of `eval`, `explain` and `rewrite`.
#[derive(Args)]
pub(super) struct SequenceOptions {
    /// The sequence; several arguments are joined by spaces
    #[arg(value_name = "SEQUENCE")]
    pub input: Vec<OsString>,

    #[command(flatten)]
    pub batch: BatchOptions,

    #[command(flatten)]
    pub reading: Reading,

    /// What counts as being back at the start
    #[arg(long, default_value = "restored", ignore_case = true, value_parser = one_of(&[
        ("restored", Until::Restored, "every sticker is back in its own place"),
        ("solved", Until::Solved, "every face is one colour, held any way"),
        ("supercube", Until::Supercube, "restored, and no fixed centre is turned"),
    ]))]
    pub until: Until,

    /// Undo the leftover rotation at the end of the sequence, as a cuber does before repeating it
    #[arg(long)]
    pub regrip: bool,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Solving {
    /// What a pocket cube's shortest solution counts
    #[arg(long, default_value = "htm", ignore_case = true, value_parser = one_of(&[
        ("htm", Metric::FaceTurns, "face turns: R2 is one"),
        ("qtm", Metric::QuarterTurns, "quarter turns: R2 is two"),
    ]))]
    pub metric: Metric,
}
