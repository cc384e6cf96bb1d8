//! The exceptions and the warning of `_errors.py`.

use cubeorder::Error;
use cubeorder::report::{Diagnostic, Front, Setting, Tool};
use pyo3::prelude::*;

pyo3::import_exception!(cubeorder._errors, InputError);
pyo3::import_exception!(cubeorder._errors, UnsolvableError);
pyo3::import_exception!(cubeorder._errors, NotationWarning);

/// The package as a front: its options are keyword arguments.
pub(crate) struct Keywords;

impl Front for Keywords {
    fn setting(&self, Setting { option, value }: &Setting) -> String {
        if value.parse::<u64>().is_ok() {
            format!("`{option}={value}`")
        } else {
            format!("`{option}=\"{value}\"`")
        }
    }

    fn tool(&self, tool: Tool) -> Option<&'static str> {
        match tool {
            Tool::Stickers | Tool::Repairs => Some("`cubeorder.check`"),
            Tool::Moves => Some("`cubeorder.order` or `cubeorder.apply`"),
            Tool::Regrip => Some("`regrip=True`"),
            Tool::AllCycles => Some("`cycles`"),
            _ => None,
        }
    }
}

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
pub(crate) fn advised(keyword: &'static str, error: &Error) -> PyErr {
    in_option(keyword, &Diagnostic::of(error, None, &Keywords))
}

/// An error about all of a container that was passed as `argument`.
pub(crate) fn about_all(argument: &'static str, error: &Error) -> PyErr {
    let Error::Unsolvable(_) = error else { return advised(argument, error) };
    let advice = Diagnostic::of(error, None, &Keywords).help().map(String::from);
    UnsolvableError::new_err((error.to_string(), advice, argument))
}
