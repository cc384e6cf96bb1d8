//! Pictures of what a sequence does.

mod net;
mod shapes;
mod top;

use super::style::View;
use crate::answer::Explanation;

/// The picture of a sequence, as SVG.
pub fn picture(facts: &Explanation<'_>, view: View) -> String {
    let picture = match view {
        View::Net => net::picture(facts),
        View::Top => top::picture(facts),
    };
    String::from_utf8_lossy(&picture).into()
}
