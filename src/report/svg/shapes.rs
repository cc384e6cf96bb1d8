//! What both pictures are drawn with.

use crate::PieceKind;
use crate::report::put::Put;

/// The colour of the arrows of corners, and of all other pieces.
pub(super) const INKS: [&str; 2] = ["#14141f", "#7a1fa2"];

pub(super) fn ink(kind: PieceKind) -> &'static str {
    INKS[usize::from(kind != PieceKind::Corner)]
}

/// Starts a picture. The title has no character that XML must escape.
pub(super) fn open(out: &mut Vec<u8>, [width, height]: [f64; 2], title: &str) {
    out.put_fmt(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n<title>{title}</title>\n"
    ));
}

pub(super) fn rectangle(
    out: &mut Vec<u8>,
    middle: [f64; 2],
    [width, height]: [f64; 2],
    fill: &str,
) {
    let (x, y) = (middle[0] - width / 2.0, middle[1] - height / 2.0);
    out.put_fmt(format_args!(
        "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" fill=\"{fill}\"/>\n"
    ));
}

/// A dot, a curve and a head. The curve bends to its left, so the two arrows of a swap lie apart.
pub(super) fn arrow(out: &mut Vec<u8>, from: [f64; 2], to: [f64; 2], sticker_side: f64, ink: &str) {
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
