//! Places, faults and repairs in words for someone who knows no notation.

use cubeorder::{Face, Fault, FaultKind, Sticker};

use crate::painting::Painting;

fn side(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face as usize]
}

/// The outer layers that hold the piece of `sticker`, in the order in which one says them.
fn sides(sticker: Sticker) -> Vec<&'static str> {
    let faces = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L].into_iter();
    faces.filter(|face| sticker.name().contains(face.letter())).map(side).collect()
}

fn kind(sticker: Sticker) -> &'static str {
    ["centre", "edge", "corner"][sides(sticker).len() - 1]
}

/// Such as `top front edge`. A large cube has several of those, which the picture tells apart.
fn piece(sticker: Sticker) -> String {
    format!("{} {}", sides(sticker).join(" "), kind(sticker))
}

/// Such as `front sticker of the top front edge`.
pub fn place(sticker: Sticker) -> String {
    if sides(sticker).len() == 1 {
        piece(sticker)
    } else {
        format!("{} sticker of the {}", side(sticker.face()), piece(sticker))
    }
}

/// Such as `a, b and c`.
fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn colour(painting: &Painting, sticker: Sticker) -> &str {
    painting.colour(sticker).map_or("blank", |colour| &colour.name)
}

/// What is wrong with the cube of `painting`.
pub fn fault(fault: &Fault, painting: &Painting) -> String {
    let colours = |stickers: &[Sticker]| list(stickers.iter().map(|&it| colour(painting, it)));
    let (stickers, message) = (fault.stickers(), fault.message());
    let if_real = "If your cube is really like this, take it apart and";
    match (fault.kind(), fault.places()) {
        (FaultKind::ColourCount, _) => colour_count(painting),
        (FaultKind::ImpossiblePiece, &[at]) => {
            let why = match stickers.len() {
                1 => "That does not fit the corners",
                2 => "No edge has those colours",
                _ => "No corner has those colours in that order",
            };
            format!("The {} is {}. {why}.", piece(at), colours(stickers))
        }
        (FaultKind::DuplicatePiece, &[first, second]) => format!(
            "The {} {} is there twice: at the {}, and at the {}.",
            colours(&stickers[..stickers.len() / 2]),
            kind(first),
            sides(first).join(" "),
            sides(second).join(" "),
        ),
        (FaultKind::CornerTwist, _) => format!("A corner is twisted. {if_real} {message}."),
        (FaultKind::EdgeFlip, _) => format!("An edge is flipped. {if_real} {message}."),
        (FaultKind::Parity, _) => format!("Two pieces are swapped. {if_real} {message}."),
        _ => message.into(),
    }
}

fn colour_count(painting: &Painting) -> String {
    let share = painting.cube.size().pow(2);
    let counts = painting.counts().into_iter().zip(&painting.palette.0);
    let uneven = counts.filter(|&(count, _)| count != share);
    match &list(uneven.map(|(count, colour)| format!("{count} {}", colour.name)))[..] {
        "" => "Among centres that can trade places, one colour is too common.".into(),
        uneven => format!("There are {uneven} stickers. Each colour needs {share}."),
    }
}

/// How to get from one painting to another, which differs in `stickers`.
pub fn repair(stickers: &[Sticker], from: &Painting, to: &Painting) -> String {
    match *stickers {
        [at] => format!("Make the {} {}, not {}", place(at), colour(to, at), colour(from, at)),
        [first, second] if piece(first) == piece(second) && first.face() != second.face() => {
            let colours = list([colour(from, first), colour(from, second)]);
            format!("Swap {colours} on the {}", piece(first))
        }
        [first, second] => format!(
            "Swap {} on the {} with {} on the {}",
            colour(from, first),
            piece(first),
            colour(from, second),
            piece(second),
        ),
        _ => {
            let is_changed = |face: &Face| stickers.iter().any(|it| it.face() == *face);
            let faces = Vec::from_iter(Face::ALL.into_iter().filter(is_changed).map(side));
            let faces = if faces.len() == 6 { "six sides".into() } else { list(faces) };
            format!("Rearrange the {faces}, which may have been read the wrong way round")
        }
    }
}
