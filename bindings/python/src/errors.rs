//! The exceptions and the warning of `_errors.py`.

use cubeorder::answer::AnswerError;
use cubeorder::report::{Diagnostic, Front};
use pyo3::prelude::*;

pyo3::import_exception!(cubeorder._errors, InputError);
pyo3::import_exception!(cubeorder._errors, UnsolvableError);
pyo3::import_exception!(cubeorder._errors, NotationWarning);

/// An error in the value of `keyword`, which has no place in a text.
pub(crate) fn in_option(keyword: &'static str, diagnostic: &Diagnostic) -> PyErr {
    let (message, advice) = (diagnostic.message().to_owned(), diagnostic.help().map(String::from));
    InputError::new_err((message, advice, keyword))
}

/// The same for a message with no advice.
pub(crate) fn refusal(keyword: &'static str, message: impl ToString) -> PyErr {
    in_option(keyword, &Diagnostic::new(message))
}

/// The same for an error of the library.
pub(crate) fn advised(keyword: &'static str, error: &AnswerError) -> PyErr {
    in_option(keyword, &Diagnostic::of_option(error, Front::Python))
}
