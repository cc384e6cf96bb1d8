//! Faces and axes: the words that notation and geometry share.

use std::fmt;

/// A line through two opposite faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// From L to R. The M slice lies across it.
    X,
    /// From D to U. The E slice lies across it.
    Y,
    /// From B to F. The S slice lies across it.
    Z,
}

impl Axis {
    pub(crate) const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The face that the axis points to, which its rotation follows.
    pub(crate) const fn head(self) -> Face {
        match self {
            Self::X => Face::R,
            Self::Y => Face::U,
            Self::Z => Face::F,
        }
    }
}

/// A side of the cube as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// The faces in the order of a facelet string.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// The capital letter that names the face.
    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// The face that a capital or small letter names.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter.to_ascii_uppercase())
    }

    /// The face on the other side.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The axis that passes through the face.
    pub const fn axis(self) -> Axis {
        match self {
            Self::R | Self::L => Axis::X,
            Self::U | Self::D => Axis::Y,
            Self::F | Self::B => Axis::Z,
        }
    }

    /// Whether the face is the [`Axis::head`] of its axis.
    pub(crate) const fn is_head(self) -> bool {
        matches!(self, Self::U | Self::R | Self::F)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
