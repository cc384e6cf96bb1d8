//! The page's options, as the library's types.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use cubeorder::Cube;
use cubeorder::answer::{Choice, Naming, Reading, Repeating};
use cubeorder::verify::{AuditOptions, Auditor};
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

    pub fn choice<T: Choice>(&self, name: &'static str) -> Result<Option<T>, Problem> {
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

    /// It finds the size and the small letters, unless they are set.
    pub fn auditor(&self) -> Result<Auditor, Problem> {
        let Reading { notation, lowercase, .. } = self.reading()?;
        let (cube, letters) = (self.parsed("size")?, self.parsed("letters")?);
        let buffers = self.buffers_for(cube)?.into_iter().map(String::from).collect();
        Auditor::new(&AuditOptions { cube, notation, lowercase, buffers, letters })
            .map_err(|error| Problem::of_field("buffer", error))
    }

    pub fn naming(&self) -> Result<Naming, Problem> {
        let cube = self.reading()?.cube;
        Naming::new(cube, &self.buffers_for(Some(cube))?, self.parsed("letters")?)
            .map_err(|error| Problem::of_field("buffer", error))
    }

    /// Buffers belong to a solver and not to a sequence, so those of other sizes are passed over.
    fn buffers_for(&self, cube: Option<Cube>) -> Result<Vec<&str>, Problem> {
        let letters = self.parsed("letters")?;
        let has = |cube, name: &str| Naming::new(cube, &[name], letters).is_ok();
        // Seven layers have every kind of piece.
        let is_elsewhere = |name: &str| {
            cube.is_some_and(|cube| !has(cube, name)) && Cube::new(7).is_ok_and(|it| has(it, name))
        };
        let names = self.text("buffer").unwrap_or_default().split([',', ' ']);
        Ok(names.filter(|name| !name.is_empty() && !is_elsewhere(name)).collect())
    }
}

fn no_choice(name: &'static str, text: &str) -> Problem {
    Problem::of_field(name, format!("there is no choice `{text}`"))
}
