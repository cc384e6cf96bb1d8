//! How a front wants its answers: their form, and its own words for options and tools.

use super::paint::Colour;
use crate::answer::Choice;
use crate::verify::Reason;

/// How answers are written.
#[derive(Clone, Copy)]
pub struct Style {
    /// Who shows them.
    pub front: &'static dyn Front,
    /// Whether text may hold a terminal's colour codes.
    pub colour: Colour,
    /// Their form.
    pub format: Format,
    /// Which of them also give a picture.
    pub pictures: Pictures,
    /// What the picture of a sequence shows.
    pub view: View,
}

impl Style {
    /// Text without colour or pictures.
    pub const fn new(front: &'static dyn Front) -> Self {
        let (format, pictures) = (Format::Text, Pictures::None);
        Self { front, colour: Colour::Off, format, pictures, view: View::Net }
    }
}

/// For no front in particular.
impl Default for Style {
    fn default() -> Self {
        struct Plain;
        impl Front for Plain {}
        Self::new(&Plain)
    }
}

/// The form of answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line for each case of a list, and a table with new columns for a table.
    Text,
    /// One object a line.
    #[cfg(feature = "serde")]
    Json,
    /// Answers are only counted.
    Silent,
}

/// The answers that are drawn, if they have a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pictures {
    /// None of them.
    None,
    /// The first of each runner, which is enough for a run of one case.
    First,
    /// All of them.
    Each,
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// The unfolded cube after the sequence, with arrows if few pieces move.
    #[default]
    Net,
    /// The case that the sequence solves, from above and with yellow on top.
    Top,
}

impl Choice for View {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("net", Self::Net, "the unfolded cube after the sequence, with arrows for its cycles"),
        ("top", Self::Top, "the case that the sequence solves, from above"),
    ];
}

/// A program that shows answers. Advice is written once for all, and gets its words from here.
pub trait Front: Sync {
    /// How a user gives this value to an option.
    fn setting(&self, Setting { option, value }: &Setting) -> String {
        format!("`{option}: {value}`")
    }

    /// What it calls `tool`. Without a name, there is no advice to use it.
    fn tool(&self, _tool: Tool) -> Option<&'static str> {
        None
    }
}

/// Something of a front that advice may point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// What takes the stickers of a cube.
    Stickers,
    /// What takes moves.
    Moves,
    /// What looks for the repairs of a cube.
    Repairs,
    /// What reads a column of a table.
    Column,
    /// What reads a label on each line.
    Labelled,
    /// What reads all lines as one case.
    Whole,
    /// What reads workbooks.
    Workbooks,
    /// What undoes the leftover rotation.
    Regrip,
    /// What lists all cycles.
    AllCycles,
}

/// A value for an option, which some advice offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Setting {
    /// Its name, such as `lowercase`.
    pub option: &'static str,
    /// The value, such as `slice`.
    pub value: String,
}

impl Setting {
    /// The option under which a wrong sequence is right, if that is its near miss.
    pub fn for_reason(reason: Reason) -> Option<Self> {
        let (option, value) = match reason {
            Reason::Niss => ("notation", "niss"),
            Reason::Lowercase(meaning) => ("lowercase", meaning.name()),
            _ => return None,
        };
        Some(Self { option, value: value.into() })
    }
}
