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
