//! The net of a sequence as a picture, with arrows for its cycles.

use cubeorder::{Face, PieceKind, Sticker};

use super::Put;
use super::explanation::Explanation;
use super::paint::{PAINTS, Paint};

const FACE_SIDE: f64 = 144.0;
const FACE_GAP: f64 = 8.0;
const MARGIN: f64 = 20.0;

/// With more arrows, or on smaller stickers, the picture would be a tangle.
const MOST_ARROWS: usize = 16;
const LARGEST_WITH_ARROWS: usize = 7;

const LONGEST_TITLE: usize = 44;

/// The colour of the arrows of corners, and of all other pieces.
const INKS: [&str; 2] = ["#14141f", "#7a1fa2"];

pub(crate) fn picture(facts: &Explanation<'_>) -> Vec<u8> {
    let (mut out, cube) = (Vec::new(), facts.shown.cube());
    let extent = |faces: f64| 2.0 * MARGIN + faces * (FACE_SIDE + FACE_GAP) - FACE_GAP;
    let (width, height, title) = (extent(4.0), extent(3.0), title(facts));
    out.put_fmt(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"12\" fill=\"#fff\"/>\n"
    ));

    let side = FACE_SIDE / cube.size() as f64;
    out.put_fmt(format_args!("<g stroke=\"#555\" stroke-width=\"{:.2}\">\n", side / 40.0));
    for (sticker, letter) in cube.stickers().zip(facts.shown.facelets().chars()) {
        let ([x, y], fill) = (middle(sticker), Paint::of_face(letter).unwrap_or(PAINTS[0]).hex);
        let (x, y) = (x - side / 2.0, y - side / 2.0);
        out.put_fmt(format_args!(
            "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{side:.2}\" height=\"{side:.2}\" fill=\"{fill}\"/>\n"
        ));
    }
    out.put("</g>\n");

    let moving: usize = facts.cycles.iter().map(|cycle| cycle.stickers.len()).sum();
    let has_arrows = moving <= MOST_ARROWS && cube.size() <= LARGEST_WITH_ARROWS;
    let permutation = facts.shown.permutation();
    for cycle in facts.cycles.iter().filter(|_| has_arrows) {
        for &sticker in
            cycle.stickers.iter().filter(|&&sticker| permutation.image(sticker) != sticker)
        {
            let ink = INKS[usize::from(cycle.kind != PieceKind::Corner)];
            arrow(&mut out, middle(sticker), middle(permutation.image(sticker)), side, ink);
        }
    }

    // The captions stand in the empty corner to the right of U.
    let left = MARGIN + 2.0 * (FACE_SIDE + FACE_GAP) + 12.0;
    let title_size = (440.0 / title.len() as f64).clamp(11.0, 24.0);
    let mut caption = |line: f64, size: f64, ink: &str, text: &str| {
        let y = MARGIN + 26.0 * line;
        out.put_fmt(format_args!(
            "<text x=\"{left}\" y=\"{y}\" font-size=\"{size:.0}\" fill=\"{ink}\">{text}</text>\n"
        ));
    };
    caption(1.0, title_size, INKS[0], &title);
    caption(2.1, 17.0, INKS[0], &format!("order {} on the {cube}", facts.order()));
    if has_arrows && moving > 0 {
        caption(3.4, 13.0, INKS[0], "→ where a corner's sticker goes");
        caption(4.2, 13.0, INKS[1], "→ where another piece's sticker goes");
    }
    for face in Face::ALL.into_iter().filter(|_| cube.size() == 3) {
        let centre = cube.sticker(&face.to_string()).map_or([0.0; 2], middle);
        let (x, y) = (centre[0] - side * 0.4, centre[1] - side * 0.18);
        out.put_fmt(format_args!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"12\" fill=\"#333\">{face}</text>\n"
        ));
    }
    out.put("</svg>\n");
    out
}

/// Tidy notation has no character that XML text must escape.
fn title(facts: &Explanation<'_>) -> String {
    let mut title = facts.sequence.to_string();
    if title.len() > LONGEST_TITLE {
        title.replace_range(LONGEST_TITLE.., "…");
    }
    title
}

fn middle(sticker: Sticker) -> [f64; 2] {
    let (size, (row, column)) = (sticker.cube().size(), sticker.net_position());
    [column, row].map(|at| {
        MARGIN + (at as f64 + 0.5) * FACE_SIDE / size as f64 + (at / size) as f64 * FACE_GAP
    })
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
