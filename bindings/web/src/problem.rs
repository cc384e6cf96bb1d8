//! An error as the page shows it.

use std::fmt::Display;

use cubeorder::cases::FileError;
use cubeorder::report::{Diagnostic, Front, Setting, Tool};
use cubeorder::{Error, ParseErrorKind, Span};
use serde::Serialize;

/// The page as a front: its options are fields, and its tools are views.
pub struct Page;

impl Front for Page {
    fn setting(&self, Setting { option, value }: &Setting) -> String {
        let field = if *option == "lowercase" { "small letters" } else { option };
        format!("`{field}: {value}`")
    }

    fn tool(&self, tool: Tool) -> Option<&'static str> {
        match tool {
            Tool::Stickers => Some("the Cube view"),
            Tool::Moves => Some("the Sequence view"),
            _ => None,
        }
    }
}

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
    /// What it takes out, and what it puts in.
    edit: [String; 2],
    meaning: &'static str,
}

impl Problem {
    /// For an error in all of the page's `text`.
    pub fn of(error: impl Into<Error>, text: &str) -> Self {
        let error = error.into();
        let part = |span: Span| String::from_utf8_lossy(&text.as_bytes()[span]).into_owned();
        let fixes = match &error {
            Error::Parse(error) => error.fixes(),
            _ => &[],
        };
        let fixes = fixes.iter().map(|fix| {
            let (before, after) = (part(0..fix.span.start), part(fix.span.end..text.len()));
            let edit = [part(fix.span.clone()), fix.replacement.clone()];
            Fixed { text: before + &fix.replacement + &after, edit, meaning: fix.meaning }
        });
        let span = error.span();
        let mut problem = Self {
            place: span.map(|span| [part(0..span.start), part(span)].into()),
            fixes: fixes.collect(),
            ..Diagnostic::of(&error, Some(text.into()), &Page).into()
        };
        // The library would part them by lines, but here all lines are one sequence.
        if matches!(&error, Error::Parse(error) if error.kind() == ParseErrorKind::Slash) {
            let help = "keep one algorithm, or take them to the Sheet view, one on each line; \
                        a comment starts with `//`";
            problem.help = Some(help.into());
        }
        problem
    }

    /// For an error that has no place in the text.
    pub fn in_general(error: impl Into<Error>) -> Self {
        Diagnostic::of(&error.into(), None, &Page).into()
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
        Self::in_general(error)
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        error.to_string().into()
    }
}
