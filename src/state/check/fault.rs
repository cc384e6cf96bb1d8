//! Reasons why a cube cannot be solved.

use std::borrow::Cow;
use std::fmt;

use super::survey::Laws;
use crate::{Cube, Sticker};

/// A kind of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FaultKind {
    /// The colours are not equally many, on the whole cube or in one orbit of centres.
    ColourCount,
    /// A piece has colours that no piece has, or has them in mirrored order.
    ImpossiblePiece,
    /// A piece stands in two places, and another is missing.
    DuplicatePiece,
    /// The twists of the corners do not cancel.
    CornerTwist,
    /// An odd number of edges is flipped.
    EdgeFlip,
    /// Corners and edges together are an odd number of swaps from home.
    Parity,
}

impl FaultKind {
    /// The word for it, such as `corner-twist`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ColourCount => "colour-count",
            Self::ImpossiblePiece => "impossible-piece",
            Self::DuplicatePiece => "duplicate-piece",
            Self::CornerTwist => "corner-twist",
            Self::EdgeFlip => "edge-flip",
            Self::Parity => "parity",
        }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One reason why a cube cannot be solved. It prints as its kind and its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) message: Cow<'static, str>,
    #[cfg_attr(feature = "serde", serde(serialize_with = "sticker_names"))]
    pub(super) places: Vec<Sticker>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) stickers: Vec<Sticker>,
}

#[cfg(feature = "serde")]
fn sticker_names<S: serde::Serializer>(places: &[Sticker], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(places.iter().map(|place| place.name()))
}

impl Fault {
    /// Its kind.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// What is wrong, and where a repair is known, what to do.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// One sticker for each place that the message names. A twist, a flip or a swap has no place:
    /// nothing tells which piece was tampered with.
    pub fn places(&self) -> &[Sticker] {
        &self.places
    }

    /// All stickers to look at again.
    pub fn stickers(&self) -> &[Sticker] {
        &self.stickers
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.message)
    }
}

impl Laws {
    /// Each broken law, with its repair.
    pub(super) fn faults(self, cube: Cube) -> impl Iterator<Item = Fault> {
        let twist = match self.twist {
            1 => "twist any one corner anticlockwise",
            _ => "twist any one corner clockwise",
        };
        let flip = if cube.size() == 3 { "flip any one edge" } else { "flip any one middle edge" };
        let swap = "swap any two corners of the top layer, keeping their top stickers on top";
        let laws = [
            (self.twist != 0, FaultKind::CornerTwist, twist),
            (self.is_flipped, FaultKind::EdgeFlip, flip),
            (self.has_odd_swap, FaultKind::Parity, swap),
        ];
        laws.into_iter().filter(|&(is_broken, ..)| is_broken).map(|(_, kind, repair)| Fault {
            kind,
            message: repair.into(),
            places: Vec::new(),
            stickers: Vec::new(),
        })
    }
}

/// Prints faults with `; ` between them.
pub(crate) struct FaultList<'a>(pub &'a [Fault]);

impl fmt::Display for FaultList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "; " })?;
            fault.fmt(f)?;
        }
        Ok(())
    }
}
