//! The net of a sequence as a picture, with arrows for its cycles.

use super::shapes::{INKS, ink, open, rectangle};
use crate::answer::Explanation;
use crate::report::paint::Paint;
use crate::report::put::Put;
use crate::{Cube, Effect, Sticker};

const FACE_SIDE: f64 = 144.0;
const FACE_GAP: f64 = 8.0;
const MARGIN: f64 = 20.0;
/// The band above the net that holds the captions, where no arrow crosses them.
const HEADER: f64 = 44.0;

/// With more arrows, or on smaller stickers, the picture would be a tangle.
const MOST_ARROWS: usize = 16;
const LARGEST_WITH_ARROWS: usize = 7;

const LONGEST_TITLE: usize = 44;

pub(super) fn picture(facts: &Explanation<'_>) -> Vec<u8> {
    let (mut out, cube) = (Vec::new(), facts.effect().cube());
    let extent = |faces: f64| 2.0 * MARGIN + faces * (FACE_SIDE + FACE_GAP) - FACE_GAP;
    let (width, height, title) = (extent(4.0), HEADER + extent(3.0), title(facts));
    open(&mut out, [width, height], &title);
    out.put_fmt(format_args!(
        "<rect width=\"{width}\" height=\"{height}\" rx=\"12\" fill=\"#fff\"/>\n"
    ));

    stickers(&mut out, facts.effect());
    let moving: usize = facts.cycles.cycles.iter().map(|cycle| cycle.stickers.len()).sum();
    let has_arrows = (1..=MOST_ARROWS).contains(&moving) && cube.size() <= LARGEST_WITH_ARROWS;
    if has_arrows {
        arrows(&mut out, facts);
    }
    let legend = if has_arrows { "; each arrow shows where a sticker goes" } else { "" };
    text(&mut out, [MARGIN, MARGIN + 10.0], 19, &title);
    text(
        &mut out,
        [MARGIN, MARGIN + 31.0],
        14,
        &format!("order {} on the {cube}{legend}", facts.order),
    );
    out.put("</svg>\n");
    out
}

fn stickers(out: &mut Vec<u8>, effect: &Effect) {
    let cube = effect.cube();
    let side = sticker_side(cube);
    out.put_fmt(format_args!("<g stroke=\"#555\" stroke-width=\"{:.2}\">\n", side / 40.0));
    for (sticker, letter) in cube.stickers().zip(effect.facelets().chars()) {
        let fill = Paint::of_face(letter).unwrap_or(Paint::ALL[0]).hex;
        rectangle(out, middle(sticker), [side, side], fill);
    }
    out.put("</g>\n");
    // Only the 3×3×3 has fixed centres with room for the names of their faces.
    for centre in
        cube.stickers().filter(|sticker| cube == Cube::STANDARD && sticker.name().len() == 1)
    {
        let [x, y] = middle(centre);
        text(out, [x - side * 0.4, y - side * 0.18], 12, centre.name());
    }
}

/// One arrow for each piece, from the sticker that its cycle names.
fn arrows(out: &mut Vec<u8>, facts: &Explanation<'_>) {
    let permutation = facts.effect().permutation();
    for cycle in facts.cycles.cycles.iter() {
        let ink = ink(cycle.kind);
        for &from in cycle.stickers {
            let to = permutation.image(from);
            if to != from {
                arrow(out, middle(from), middle(to), sticker_side(from.cube()), ink);
            }
        }
    }
}

fn text(out: &mut Vec<u8>, [x, y]: [f64; 2], size: u8, text: &str) {
    out.put_fmt(format_args!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" fill=\"{}\">{text}</text>\n",
        INKS[0]
    ));
}

/// Tidy notation has no character that XML text must escape.
fn title(facts: &Explanation<'_>) -> String {
    let mut title = facts.sequence.to_string();
    if title.len() > LONGEST_TITLE {
        title.replace_range(LONGEST_TITLE.., "…");
    }
    title
}

fn sticker_side(cube: Cube) -> f64 {
    FACE_SIDE / cube.size() as f64
}

fn middle(sticker: Sticker) -> [f64; 2] {
    let (cube, (row, column)) = (sticker.cube(), sticker.net_position());
    let [x, y] = [column, row].map(|at| {
        MARGIN + (at as f64 + 0.5) * sticker_side(cube) + (at / cube.size()) as f64 * FACE_GAP
    });
    [x, HEADER + y]
}

/// A dot, a curve and a head. The curve bends to its left, so the two arrows of a swap lie apart.
fn arrow(out: &mut Vec<u8>, from: [f64; 2], to: [f64; 2], sticker_side: f64, ink: &str) {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let bend = [(from[0] + to[0]) / 2.0 + dy * 0.16, (from[1] + to[1]) / 2.0 - dx * 0.16];
    let (angle, unit) =
        ((to[1] - bend[1]).atan2(to[0] - bend[0]), sticker_side.clamp(30.0, 48.0) / 48.0);
    // A point so far behind the target, and so far to the side.
    let near = |back: f64, aside: f64| {
        let (x, y) =
            (back * angle.cos() + aside * angle.sin(), back * angle.sin() - aside * angle.cos());
        format!("{:.1},{:.1}", to[0] - unit * x, to[1] - unit * y)
    };
    let curve = format!(
        "M{:.1},{:.1} Q{:.1},{:.1} {}",
        from[0],
        from[1],
        bend[0],
        bend[1],
        near(16.0, 0.0)
    );
    for (stroke, width) in [("#fff", 4.6 * unit), (ink, 2.4 * unit)] {
        out.put_fmt(format_args!(
            "<path d=\"{curve}\" fill=\"none\" stroke=\"{stroke}\" stroke-width=\"{width:.1}\"/>\n"
        ));
    }
    let head = [near(6.0, 0.0), near(19.0, 5.5), near(19.0, -5.5)].join(" ");
    out.put_fmt(format_args!(
        "<polygon points=\"{head}\" fill=\"{ink}\"/>\n<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"{:.1}\" fill=\"{ink}\"/>\n",
        from[0], from[1], 3.6 * unit
    ));
}
