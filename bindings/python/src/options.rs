//! Keyword arguments. Each is read from its text, by the rule that the command has for it.

use std::fmt::Display;
use std::str::FromStr;

use cubeorder::Cube;
use cubeorder::answer::{Choice, GoalKind, Naming, Reading, Repeating};
use pyo3::prelude::*;

use crate::errors::{advised, refusal};

pub(crate) type Value<'py> = Bound<'py, PyAny>;

/// `size`, `notation` and `lowercase`.
pub(crate) type ReadingOptions<'py> = (Option<Value<'py>>, Value<'py>, Option<Value<'py>>);

/// `until` and `regrip`.
pub(crate) type RepeatingOptions<'py> = (Value<'py>, bool);

/// The names in `buffer`, and `letters`.
pub(crate) type NamingOptions<'py> = (Vec<Value<'py>>, Option<Value<'py>>);

pub(crate) fn parsed<T: FromStr<Err: Display>>(
    keyword: &'static str,
    value: &Value<'_>,
) -> PyResult<T> {
    value.str()?.to_string_lossy().parse().map_err(|error| refusal(keyword, error))
}

pub(crate) fn optional<T: FromStr<Err: Display>>(
    keyword: &'static str,
    value: Option<Value<'_>>,
) -> PyResult<Option<T>> {
    value.map(|value| parsed(keyword, &value)).transpose()
}

pub(crate) fn choice<T: Choice>(keyword: &'static str, value: &Value<'_>) -> PyResult<T> {
    T::from_name(&value.str()?.to_string_lossy()).ok_or_else(|| {
        let names: Vec<_> = T::CHOICES.iter().map(|(name, ..)| format!("{name:?}")).collect();
        refusal(keyword, format_args!("the choices are {}", names.join(", ")))
    })
}

pub(crate) fn reading((size, notation, lowercase): ReadingOptions<'_>) -> PyResult<Reading> {
    Ok(Reading {
        cube: optional("size", size)?.unwrap_or_default(),
        notation: choice("notation", &notation)?,
        lowercase: lowercase.map(|meaning| choice("lowercase", &meaning)).transpose()?,
    })
}

pub(crate) fn repeating((until, regrip): RepeatingOptions<'_>) -> PyResult<Repeating> {
    Ok(Repeating { until: choice("until", &until)?, regrip })
}

pub(crate) fn naming(cube: Cube, (buffers, letters): NamingOptions<'_>) -> PyResult<Naming> {
    let buffers = buffers.iter().map(|name| parsed("buffer", name));
    let buffers = buffers.collect::<PyResult<Vec<String>>>()?;
    Naming::new(cube, &buffers, optional("letters", letters)?)
        .map_err(|it| advised("buffer", &it.into()))
}

/// The one of `solves`, `equals` and `does` that is given, with its keyword.
pub(crate) fn choice_of_goal<'a, 'py>(
    goals: &'a [Option<Value<'py>>; 3],
) -> PyResult<(GoalKind, &'static str, &'a Value<'py>)> {
    match goals {
        [Some(scramble), None, None] => Ok((GoalKind::Solves, "solves", scramble)),
        [None, Some(other), None] => Ok((GoalKind::Equals, "equals", other)),
        [None, None, Some(label)] => Ok((GoalKind::Does, "does", label)),
        _ => Err(refusal("solves", "give exactly one of `solves`, `equals` and `does`")),
    }
}
