//! An error as the page shows it.

use std::fmt::Display;

use cubeorder::answer::AnswerError;
use cubeorder::cases::FileError;
use cubeorder::report::{Diagnostic, Front, Setting};
use cubeorder::{Error, Span};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Problem {
    message: String,
    help: Option<String>,
    /// The text before the fault, and the fault. The page then needs no byte offsets.
    place: Option<Box<[String; 2]>>,
    fixes: Box<[Fixed]>,
    settings: Box<[Setting]>,
}

/// The whole text after a fix.
#[derive(Serialize)]
struct Fixed {
    text: String,
    meaning: &'static str,
}

impl Problem {
    /// For an error in all of the page's `text`.
    pub fn of(error: impl Into<AnswerError>, text: &str) -> Self {
        let error = error.into();
        let part = |span: Span| String::from_utf8_lossy(&text.as_bytes()[span]).into_owned();
        let fixes = match &error {
            AnswerError::Input(Error::Parse(error)) => error.fixes(),
            _ => &[],
        };
        let fixes = fixes.iter().map(|fix| {
            let (before, after) = (part(0..fix.span.start), part(fix.span.end..text.len()));
            Fixed { text: before + &fix.replacement + &after, meaning: fix.meaning }
        });
        let span = error.span();
        Self {
            place: span.map(|span| [part(0..span.start), part(span)].into()),
            fixes: fixes.collect(),
            ..Diagnostic::of(&error, text.into(), Front::Page).into()
        }
    }

    /// For a bad value in a field, with the offer to clear it.
    pub fn of_field(option: &'static str, error: impl Display) -> Self {
        let settings = [Setting { option, value: String::new() }].into();
        Self { settings, ..format!("`{option}`: {error}").into() }
    }
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            help: diagnostic.help().map(String::from),
            settings: diagnostic.settings().into(),
            ..diagnostic.message().to_owned().into()
        }
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        Diagnostic::of_file(&error, Front::Page).into()
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        error.to_string().into()
    }
}
