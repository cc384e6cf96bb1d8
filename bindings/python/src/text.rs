//! A Python string as a case, and errors that point into it.

use std::borrow::Cow;
use std::ffi::CString;

use cubeorder::answer::Note;
use cubeorder::cases::Case;
use cubeorder::report::{self, Colour, Diagnostic};
use cubeorder::{Error, Span};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{InputError, Keywords, NotationWarning, UnsolvableError};

/// Warnings skip the package's own function, and name the line that called it.
const CALLER: i32 = 2;

/// The sequence or state that was passed as `argument`.
pub(crate) struct Text<'a, 'py> {
    argument: &'static str,
    string: &'a Bound<'py, PyString>,
    bytes: Cow<'a, [u8]>,
}

impl<'a, 'py> Text<'a, 'py> {
    pub(crate) fn new(argument: &'static str, value: &'a Bound<'py, PyAny>) -> PyResult<Self> {
        let Ok(string) = value.cast::<PyString>() else {
            let kind = value.get_type().name()?;
            return Err(PyTypeError::new_err(format!("`{argument}` must be a str, not {kind}")));
        };
        let bytes = match string.to_str() {
            Ok(text) => text.as_bytes().into(),
            // A lone surrogate keeps its place, so that the library can point at it.
            Err(_) => {
                Cow::Owned(string.call_method1("encode", ("utf-8", "surrogatepass"))?.extract()?)
            }
        };
        Ok(Self { argument, string, bytes })
    }

    pub(crate) fn case(&self) -> Case<'_> {
        Case::new(1, &self.bytes)
    }

    /// The indices in the string of a span of bytes.
    pub(crate) fn characters(&self, Span { start, end }: Span) -> (usize, usize) {
        let starts_character = |byte: &&u8| **byte & 0xc0 != 0x80;
        let index = |at| self.bytes.iter().take(at).filter(starts_character).count();
        (index(start), index(end))
    }

    pub(crate) fn error(&self, error: Error) -> PyErr {
        let (diagnostic, span) =
            (Diagnostic::of(&error, Some(self.case()), &Keywords), error.span());
        let report = span.is_some().then(|| diagnostic.render(self.argument, Colour::Off));
        let arguments = (
            diagnostic.message().to_owned(),
            diagnostic.help().map(String::from),
            self.argument,
            self.string.clone().unbind(),
            self.characters(span.unwrap_or(0..self.bytes.len())),
            report,
        );
        match error {
            Error::Unsolvable(_) => UnsolvableError::new_err(arguments),
            _ => InputError::new_err(arguments),
        }
    }

    /// Passes on the library's note, if it has one.
    pub(crate) fn warn(&self, note: Option<Note>) -> PyResult<()> {
        let Some(note) = note else { return Ok(()) };
        let (py, message) = (self.string.py(), report::note(&note, self.case(), &Keywords));
        PyErr::warn(py, &py.get_type::<NotationWarning>(), &CString::new(message)?, CALLER)
    }
}
