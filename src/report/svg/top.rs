//! The case that a sequence solves, from above, as sheets of algorithms show it.

use super::shapes::{ink, open, rectangle};
use crate::answer::Explanation;
use crate::report::paint::Paint;
use crate::report::put::Put;
use crate::verify::{case_facelets, case_permutation};
use crate::{Face, Sticker};

const FACE_SIDE: f64 = 144.0;
/// The depth of the stickers on the sides, and their distance from the top face and the border.
const RIM: f64 = 16.0;
const GAP: f64 = 4.0;
const MARGIN: f64 = RIM + 2.0 * GAP;

/// For the stickers that do not matter to an OLL.
const GREY: &str = "#9a9aa2";

pub(super) fn picture(facts: &Explanation<'_>) -> Vec<u8> {
    let (mut out, cube) = (Vec::new(), facts.written.cube());
    let title = facts.case.map_or("The case, from above".into(), |case| case.to_string());
    open(&mut out, [FACE_SIDE + 2.0 * MARGIN; 2], &title);

    let side = FACE_SIDE / cube.size() as f64;
    let is_oll = facts.case.is_some_and(|case| !case.is_pll());
    out.put_fmt(format_args!("<g stroke=\"#14141f\" stroke-width=\"{:.2}\">\n", side / 24.0));
    for (sticker, letter) in cube.stickers().zip(case_facelets(&facts.written).chars()) {
        let Some((middle, extent)) = place(sticker, side) else { continue };
        // The usual colours, turned upside down about the front face.
        let face = "DLFURB".find(letter).unwrap_or(0);
        rectangle(
            &mut out,
            middle,
            extent,
            if is_oll && letter != 'U' { GREY } else { Paint::ALL[face].hex },
        );
    }
    out.put("</g>\n");

    if facts.case.is_some() && !is_oll {
        let permutation = case_permutation(&facts.written);
        for cycle in &permutation.cycles() {
            for &from in cycle.stickers {
                if let (Some(from), Some(to)) =
                    (place(from, side), place(permutation.image(from), side))
                {
                    arrow(&mut out, from.0, to.0, ink(cycle.kind));
                }
            }
        }
    }
    out.put("</svg>\n");
    out
}

/// The middle and the extent of a sticker of the top layer.
fn place(sticker: Sticker, side: f64) -> Option<([f64; 2], [f64; 2])> {
    let [down, along] =
        [sticker.row(), sticker.column()].map(|at| MARGIN + (at as f64 + 0.5) * side);
    let flip = |at: f64| FACE_SIDE + 2.0 * MARGIN - at;
    let rim = GAP + RIM / 2.0;
    match (sticker.face(), sticker.row()) {
        (Face::U, _) => Some(([along, down], [side, side])),
        (Face::F, 0) => Some(([along, flip(rim)], [side, RIM])),
        (Face::B, 0) => Some(([flip(along), rim], [side, RIM])),
        (Face::L, 0) => Some(([rim, along], [RIM, side])),
        (Face::R, 0) => Some(([flip(rim), flip(along)], [RIM, side])),
        _ => None,
    }
}

/// A straight arrow along the x axis, turned into place. The two of a swap make one with two heads.
fn arrow(out: &mut Vec<u8>, [x, y]: [f64; 2], to: [f64; 2], ink: &str) {
    let (length, angle) = ((to[0] - x).hypot(to[1] - y), (to[1] - y).atan2(to[0] - x).to_degrees());
    let (base, tip) = (length - 17.0, length - 3.0);
    out.put_fmt(format_args!(
        "<polygon points=\"8,-1.5 {base:.1},-1.5 {base:.1},-6 {tip:.1},0 {base:.1},6 {base:.1},1.5 8,1.5\" \
         transform=\"translate({x:.1} {y:.1}) rotate({angle:.1})\" fill=\"{ink}\"/>\n"
    ));
}
