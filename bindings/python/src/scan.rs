//! A state as Python holds it: a text, or stickers in lists and dicts.

use cubeorder::answer::Check;
use cubeorder::cases::Case;
use cubeorder::{Error, Layout, State};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde_json::Value as Json;

use crate::errors::about_all;
use crate::options::Value;
use crate::results;
use crate::text::Text;

/// What `_state.py` makes of a state, and the caller's own object for each name of a colour.
pub(crate) type ScanArgument<'py> = (Value<'py>, Bound<'py, PyDict>);

/// The state that was passed as `argument`.
pub(crate) struct Scan<'a, 'py> {
    argument: &'static str,
    source: Source<'a, 'py>,
    pub colours: &'a Bound<'py, PyDict>,
}

enum Source<'a, 'py> {
    Text(Text<'a, 'py>),
    Stickers(Json),
}

/// The same for the library, which works without the interpreter's lock.
pub(crate) enum Given<'a> {
    Text(Case<'a>),
    Stickers(State),
}

impl<'a, 'py> Scan<'a, 'py> {
    pub(crate) fn new(
        argument: &'static str,
        (value, colours): &'a ScanArgument<'py>,
    ) -> PyResult<Self> {
        let source = if value.is_instance_of::<PyString>() {
            Source::Text(Text::new(argument, value)?)
        } else {
            Source::Stickers(to_json(value)?)
        };
        Ok(Self { argument, source, colours })
    }

    pub(crate) fn text(&self) -> Option<&Text<'a, 'py>> {
        match &self.source {
            Source::Text(text) => Some(text),
            Source::Stickers(_) => None,
        }
    }

    pub(crate) fn given(&self, layout: Option<Layout>) -> PyResult<Given<'_>> {
        match &self.source {
            Source::Text(text) => Ok(Given::Text(text.case())),
            Source::Stickers(stickers) => State::from_json(stickers, layout)
                .map(Given::Stickers)
                .map_err(|error| self.error(error.into())),
        }
    }

    /// The exception for an error in it. That for an unsolvable cube gets its verdict.
    pub(crate) fn error(&self, error: Error) -> PyErr {
        let py = self.colours.py();
        let unsolvable = match &error {
            Error::Unsolvable(verdict) => Some(verdict.state().clone()),
            _ => None,
        };
        let exception = match &self.source {
            Source::Text(text) => text.error(error),
            Source::Stickers(_) => about_all(self.argument, &error),
        };
        let check = Check { gives_facelets: true, ..Check::default() };
        let Some(checked) = unsolvable.and_then(|state| check.answer_state(state).ok()) else {
            return exception;
        };
        let verdict = results::verdict(&checked, self.colours);
        let outcome = verdict.and_then(|verdict| exception.value(py).setattr("verdict", verdict));
        outcome.err().unwrap_or(exception)
    }
}

/// `_state.py` has left only these types, and has bounded their depth.
fn to_json(value: &Value<'_>) -> PyResult<Json> {
    if let Ok(word) = value.cast::<PyString>() {
        Ok(word.to_string_lossy().into())
    } else if let Ok(list) = value.cast::<PyList>() {
        list.iter().map(|item| to_json(&item)).collect()
    } else if let Ok(faces) = value.cast::<PyDict>() {
        faces.iter().map(|(face, stickers)| Ok((face.to_string(), to_json(&stickers)?))).collect()
    } else {
        Ok(value.extract::<Option<u32>>()?.into())
    }
}
