//! The unfolded cube, as text. Its letters stay readable without colour.

use super::paint::{Colour, Paint};
use super::put::Put;
use crate::{Cube, Layout, State, Sticker, Verdict};

/// The net of a larger cube is too wide for a screen.
pub(super) const LARGEST: usize = 9;

/// Up to this size, there is room for a space on both sides of each letter.
pub(super) const LARGEST_ROOMY: usize = 5;

struct Cell {
    symbol: char,
    paint: Paint,
    is_marked: bool,
}

/// The net of a facelet string.
pub(super) fn of_facelets(
    out: &mut Vec<u8>,
    cube: Cube,
    facelets: &str,
    is_roomy: bool,
    colour: Colour,
) {
    draw(out, cube, colour, is_roomy, |sticker| {
        let symbol = char::from(facelets.as_bytes()[sticker.index()]);
        Cell { symbol, paint: Paint::of_face(symbol).unwrap_or(Paint::ALL[0]), is_marked: false }
    });
}

/// The colour of each sticker in URFDLB order: by the names of the colours, by face letters, or for
/// other symbols in the order in which they first stand.
pub fn paints(state: &State) -> Vec<Paint> {
    let mut symbols = Vec::new();
    for (_, symbol) in state.stickers() {
        if !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
    }
    let all = |paint: fn(&str) -> Option<Paint>| {
        let paints: Vec<_> = symbols.iter().map(|symbol| paint(symbol)).collect::<Option<_>>()?;
        (1..paints.len()).all(|at| !paints[..at].contains(&paints[at])).then_some(paints)
    };
    let by_face = || all(|symbol| Paint::of_face(symbol.parse().ok()?));
    let paints = all(Paint::named).or_else(by_face).unwrap_or_else(|| Paint::ALL.into());
    let index = |symbol: &str| symbols.iter().position(|&known| known == symbol).unwrap_or(0);
    state.stickers().map(|(_, symbol)| paints[index(symbol)]).collect()
}

/// The net of a state that was checked, with brackets round the stickers to look at again, unless it
/// is too wide for a screen.
pub(super) fn marked_net(verdict: &Verdict, colour: Colour) -> Option<String> {
    let (state, cube) = (verdict.state(), verdict.state().cube());
    if cube.size() > LARGEST {
        return None;
    }
    let paints = paints(state);
    let marked: Vec<_> = verdict.faults().iter().flat_map(|fault| fault.stickers()).collect();
    let mut out = Vec::from("\n");
    draw(&mut out, cube, colour, !marked.is_empty() || cube.size() <= LARGEST_ROOMY, |sticker| {
        Cell {
            symbol: state.symbol(sticker).chars().next().unwrap_or('?'),
            paint: paints[sticker.index()],
            is_marked: marked.contains(&&sticker),
        }
    });
    if !marked.is_empty() {
        out.put_fmt(format_args!(
            "\n  {0}[ ] marks the stickers to look at again{0:#}\n",
            colour.dim()
        ));
    }
    String::from_utf8(out).ok()
}

fn draw(
    out: &mut Vec<u8>,
    cube: Cube,
    colour: Colour,
    is_roomy: bool,
    cell: impl Fn(Sticker) -> Cell,
) {
    let size = cube.size();
    let mut stickers: Vec<_> = cube.stickers().collect();
    cube.stickers().for_each(|sticker| stickers[Layout::Net.position(sticker)] = sticker);
    let (top, rest) = stickers.split_at(size * size);
    let (band, bottom) = rest.split_at(4 * size * size);
    for row in top.chunks(size).chain(band.chunks(4 * size)).chain(bottom.chunks(size)) {
        let face_width = 1 + size * if is_roomy { 3 } else { 2 };
        let indent = 1 + if row.len() == size { face_width } else { 0 };
        out.resize(out.len() + indent, b' ');
        for (column, &sticker) in row.iter().enumerate() {
            let Cell { symbol, paint, is_marked } = cell(sticker);
            let gap = if column % size == 0 { " " } else { "" };
            let (style, left, right) = if is_marked {
                (paint.style().bold().invert(), "[", "]")
            } else {
                (paint.style(), if is_roomy { " " } else { "" }, " ")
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
