//! How each front spells an option or a tool, so that advice is written once for all.

use crate::answer::Choice;
use crate::verify::Reason;

/// Where a message is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Front {
    /// Options are flags.
    Command,
    /// Options are keyword arguments.
    Python,
    /// Options are fields, and tools are views.
    Page,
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

impl Front {
    pub(super) fn setting(self, Setting { option, value }: &Setting) -> String {
        match self {
            Self::Command => format!("`--{option} {value}`"),
            Self::Python if value.parse::<u64>().is_ok() => format!("`{option}={value}`"),
            Self::Python => format!("`{option}=\"{value}\"`"),
            Self::Page if *option == "lowercase" => format!("`small letters: {value}`"),
            Self::Page => format!("`{option}: {value}`"),
        }
    }

    /// What takes the stickers of a cube.
    pub(super) fn for_stickers(self) -> &'static str {
        match self {
            Self::Command => "`cubeorder check`",
            Self::Python => "`cubeorder.check`",
            Self::Page => "the Cube view",
        }
    }

    /// What takes moves.
    pub(super) fn for_moves(self) -> &'static str {
        match self {
            Self::Command => "`cubeorder eval` or `cubeorder solve --scramble`",
            Self::Python => "`cubeorder.order` or `cubeorder.apply`",
            Self::Page => "the Sequence view",
        }
    }

    /// Advice that only the command can follow.
    pub(super) fn on_command(self, advice: &str) -> Option<String> {
        (self == Self::Command).then(|| advice.into())
    }
}
