//! The page's options, as the library's types.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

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
        let unknown = |text| Problem::of_field(name, format!("there is no choice `{text}`"));
        self.text(name).map(|text| T::from_name(text).ok_or_else(|| unknown(text))).transpose()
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
        Ok(Repeating { until, regrip: self.text("regrip").is_some() })
    }

    pub fn naming(&self) -> Result<Naming, Problem> {
        let buffers = self.text("buffer").unwrap_or_default().split([',', ' ']);
        let buffers: Vec<_> = buffers.filter(|name| !name.is_empty()).collect();
        Naming::new(self.reading()?.cube, &buffers, self.parsed("letters")?)
            .map_err(|error| Problem::in_general(error))
    }
}
