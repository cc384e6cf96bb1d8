//! The names by which users choose between the values of an option.

use crate::{Axis, Lowercase, Metric, Notation, Until};

/// An option with a few named values.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Each name, its value, and what it means.
    const CHOICES: &[(&str, Self, &str)];

    /// The value with this name, in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        let choice = Self::CHOICES.iter().find(|choice| choice.0.eq_ignore_ascii_case(name));
        choice.map(|choice| choice.1)
    }

    /// The name of this value.
    fn name(self) -> &'static str {
        Self::CHOICES.iter().find(|choice| choice.1 == self).map_or("", |choice| choice.0)
    }
}

impl Choice for Notation {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("auto", Self::Auto, "contest if the text is wholly in that grammar, else standard"),
        ("contest", Self::Contest, "in R2(U), the 2 repeats the group after it"),
        ("standard", Self::Standard, "in R2(U), the 2 is the amount of the move before it"),
        ("niss", Self::Niss, "moves in round brackets are done on the inverse"),
    ];
}

impl Choice for Lowercase {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("wide", Self::Wide, "r is Rw"),
        ("slice", Self::Slice, "r is 2R, m is the middle layer, and M is all inner layers"),
        ("single", Self::Single, "r is 2R, and both m and M are the middle layer"),
        ("inverse", Self::Inverse, "r is R'"),
    ];
}

impl Choice for Until {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("restored", Self::Restored, "every sticker is back in its own place"),
        ("solved", Self::Solved, "every face is one colour, held any way"),
        ("supercube", Self::Supercube, "restored, and no fixed centre is turned"),
    ];
}

impl Choice for Metric {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("htm", Self::FaceTurns, "face turns: R2 is one"),
        ("qtm", Self::QuarterTurns, "quarter turns: R2 is two"),
    ];
}

/// The plane of a mirror.
impl Choice for Axis {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("M", Self::X, "left to right"),
        ("E", Self::Y, "top to bottom"),
        ("S", Self::Z, "front to back"),
    ];
}
