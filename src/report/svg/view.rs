//! The choice between the pictures.

use super::{net, top};
use crate::answer::{Choice, Explanation};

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

/// The picture of a sequence, as SVG.
pub fn picture(facts: &Explanation<'_>, view: View) -> String {
    let picture = match view {
        View::Net => net::picture(facts),
        View::Top => top::picture(facts),
    };
    String::from_utf8_lossy(&picture).into()
}
