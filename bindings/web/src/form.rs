//! The page's options, as the library's types.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use cubeorder::Cube;
use cubeorder::answer::{Choice, Naming, Reading, Repeating};
use serde::Deserialize;

use crate::problem::Problem;

/// The text of each field. They may come from a link, so none is trusted.
#[derive(Deserialize)]
pub struct Form(BTreeMap<String, String>);

impl Form {
    /// An empty field is not set.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn parsed<T: FromStr<Err: Display>>(
        &self,
        name: &'static str,
    ) -> Result<Option<T>, Problem> {
        let value = self.text(name).map(str::parse).transpose();
        value.map_err(|error| Problem::of_field(name, error))
    }

    fn choice<T: Choice>(&self, name: &'static str) -> Result<Option<T>, Problem> {
        let choose = |text| T::from_name(text).ok_or_else(|| no_choice(name, text));
        self.text(name).map(choose).transpose()
    }

    pub fn reading(&self) -> Result<Reading, Problem> {
        Ok(Reading {
            cube: self.parsed("size")?.unwrap_or_default(),
            notation: self.choice("notation")?.unwrap_or_default(),
            lowercase: self.choice("lowercase")?,
        })
    }

    pub fn repeating(&self) -> Result<Repeating, Problem> {
        let until = self.choice("until")?.unwrap_or_default();
        let regrip = match self.text("regrip") {
            None | Some("no") => false,
            Some("yes") => true,
            Some(other) => return Err(no_choice("regrip", other)),
        };
        Ok(Repeating { until, regrip })
    }

    /// Buffers belong to a solver and not to a sequence, so those of other sizes are passed over.
    pub fn naming(&self) -> Result<Naming, Problem> {
        let (cube, letters) = (self.reading()?.cube, self.parsed("letters")?);
        let has = |cube, name: &str| Naming::new(cube, &[name], letters).is_ok();
        // Seven layers have every kind of piece.
        let is_elsewhere =
            |name: &str| !has(cube, name) && Cube::new(7).is_ok_and(|large| has(large, name));
        let buffers = self.text("buffer").unwrap_or_default().split([',', ' ']);
        let buffers = Vec::from_iter(buffers.filter(|it| !it.is_empty() && !is_elsewhere(it)));
        Naming::new(cube, &buffers, letters).map_err(|error| Problem::of_field("buffer", error))
    }
}

fn no_choice(name: &'static str, text: &str) -> Problem {
    Problem::of_field(name, format!("there is no choice `{text}`"))
}
