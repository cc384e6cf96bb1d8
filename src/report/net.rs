//! The unfolded cube, as text. Its letters stay readable without colour.

use cubeorder::{Cube, Layout, Sticker, Verdict};

use super::paint::{PAINTS, Paint};
use super::{Colour, Put};

/// The net of a larger cube is too wide for a screen.
pub(super) const LARGEST: usize = 9;

struct Cell {
    symbol: char,
    paint: Paint,
    is_marked: bool,
}

/// The net of a facelet string.
pub(super) fn of_facelets(out: &mut Vec<u8>, cube: Cube, facelets: &str, colour: Colour) {
    draw(out, cube, colour, false, |sticker| {
        let symbol = char::from(facelets.as_bytes()[sticker.index()]);
        Cell { symbol, paint: Paint::of_face(symbol).unwrap_or(PAINTS[0]), is_marked: false }
    });
}

/// The net of a state that was checked, with brackets round the stickers to look at again.
pub(crate) fn of_verdict(out: &mut Vec<u8>, verdict: &Verdict, colour: Colour) {
    let cube = verdict.state().cube();
    if cube.size() > LARGEST {
        return;
    }
    let mut symbols: Vec<_> = cube.stickers().map(|sticker| verdict.symbol(sticker)).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let by_initial =
        |symbol: char| PAINTS.into_iter().find(|paint| paint.initial.eq_ignore_ascii_case(&symbol));
    let all = |paint: &dyn Fn(char) -> Option<Paint>| {
        symbols.iter().map(|&symbol| paint(symbol)).collect()
    };
    let named: Option<Vec<_>> = all(&by_initial);
    let paints = named.or_else(|| all(&Paint::of_face)).unwrap_or_else(|| PAINTS.into());

    let marked: Vec<_> = verdict.faults().iter().flat_map(|fault| fault.stickers()).collect();
    out.push(b'\n');
    draw(out, cube, colour, !marked.is_empty(), |sticker| {
        let symbol = verdict.symbol(sticker);
        let paint = paints[symbols.binary_search(&symbol).unwrap_or(0)];
        Cell { symbol, paint, is_marked: marked.contains(&&sticker) }
    });
    if !marked.is_empty() {
        out.put_fmt(format_args!(
            "\n  {0}[ ] marks the stickers to look at again{0:#}\n",
            colour.dim()
        ));
    }
}

fn draw(
    out: &mut Vec<u8>,
    cube: Cube,
    colour: Colour,
    has_marks: bool,
    cell: impl Fn(Sticker) -> Cell,
) {
    let size = cube.size();
    let mut stickers: Vec<_> = cube.stickers().collect();
    cube.stickers().for_each(|sticker| stickers[Layout::Net.position(sticker)] = sticker);
    let (top, rest) = stickers.split_at(size * size);
    let (band, bottom) = rest.split_at(4 * size * size);
    let is_roomy = has_marks || size <= 5;
    for row in top.chunks(size).chain(band.chunks(4 * size)).chain(bottom.chunks(size)) {
        let face_width = 1 + size * if is_roomy { 3 } else { 2 };
        let indent = 1 + if row.len() == size { face_width } else { 0 };
        out.resize(out.len() + indent, b' ');
        for (column, &sticker) in row.iter().enumerate() {
            let Cell { symbol, paint, is_marked } = cell(sticker);
            let gap = if column % size == 0 { " " } else { "" };
            let (style, left, right) = match is_marked {
                true => (paint.style().bold().invert(), "[", "]"),
                false => (paint.style(), if is_roomy { " " } else { "" }, " "),
            };
            out.put(gap);
            match colour {
                Colour::On => out.put_fmt(format_args!("{style}{left}{symbol}{right}{style:#}")),
                Colour::Off => [left, symbol.encode_utf8(&mut [0; 4]), right]
                    .iter()
                    .for_each(|part| out.put(part)),
            }
        }
        out.pop_if(|last| *last == b' ');
        out.push(b'\n');
    }
}
