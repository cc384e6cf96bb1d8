//! Finds the nearest header to the left of each algorithm, and above it.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::cells::Written;
use crate::cases::{Address, Sheet};
use crate::verify::grammar;
use crate::verify::stickers::{named, same_piece};
use crate::{Cube, Sticker};

/// A longer text is a note, whatever it names.
const MOST_WORDS: usize = 4;

/// What a header says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Header {
    Name(Sticker),
    /// Which kind of piece it means is up to the buffer, and it may be of any scheme.
    Letter(char),
}

impl Header {
    /// Reads `A`, or a few words that name one piece, such as `UBL`, `K' (LDB)` or `UBL CW`.
    fn read(cell: &str, cube: Cube) -> Option<Self> {
        let words = grammar::whole(grammar::header, cell).filter(|it| it.len() <= MOST_WORDS)?;
        let mut stickers = words.iter().filter_map(|word| named(cube, word));
        match (stickers.next(), &words[..]) {
            (Some(first), _) => {
                stickers.all(|it| same_piece(it, first)).then_some(Self::Name(first))
            }
            (None, [only]) => only.parse().ok().map(Self::Letter),
            _ => None,
        }
    }
}

/// A row or a column, from its header on. Grids side by side share no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Line {
    /// 0 for a row, and 1 for a column.
    way: u8,
    index: usize,
    /// With its place along the line.
    header: Option<(usize, Header)>,
}

impl Line {
    pub(super) fn header(self) -> Option<Header> {
        self.header.map(|(_, header)| header)
    }
}

/// The row and the column of each of the `algorithms`.
pub(super) fn lines(sheet: &Sheet, algorithms: &[Written<'_>], cube: Cube) -> Vec<[Line; 2]> {
    let taken: HashSet<_> = algorithms.iter().map(|written| written.address).collect();
    // For each row and each column, by how many its headers outnumber its other words.
    let (mut headers, mut surplus) = (Vec::new(), [HashMap::new(), HashMap::new()]);
    for (row, cells) in sheet.rows.iter().enumerate() {
        for address in (0..cells.len()).map(|column| Address { row, column }) {
            let text = sheet.text(address);
            if !text.chars().any(char::is_alphabetic) || taken.contains(&address) {
                continue;
            }
            let header = Header::read(text, cube);
            let weight = if header.is_some() { 1 } else { -1 };
            *surplus[0].entry(row).or_insert(0) += weight;
            *surplus[1].entry(address.column).or_insert(0) += weight;
            headers.extend(header.map(|header| ([row, address.column], header)));
        }
    }

    // The headers of rows stand in a column of headers. A memo word like `FUR` stands among words.
    let by_place = [0, 1].map(|way: usize| {
        let headers = headers.iter().filter(|(at, _)| surplus[1 - way][&at[1 - way]] >= 0);
        BTreeMap::from_iter(headers.map(|&(at, header)| ((at[way], at[1 - way]), header)))
    });
    let lines = |Address { row, column }| {
        [(0, row, column), (1, column, row)].map(|(way, index, along)| {
            let nearest = by_place[usize::from(way)].range((index, 0)..(index, along)).next_back();
            Line { way, index, header: nearest.map(|(&(_, along), &header)| (along, header)) }
        })
    };
    algorithms.iter().map(|written| lines(written.address)).collect()
}
