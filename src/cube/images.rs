//! A permutation from where its stickers go.

use super::{Cube, Permutation, Sticker};
use crate::perm::Pair;

impl Permutation {
    /// Takes the first sticker of each pair to the second, and leaves the others. The pairs must
    /// make whole cycles, each within one orbit of stickers, and hold no fixed centre.
    pub(crate) fn of_images(cube: Cube, images: &[(Sticker, Sticker)]) -> Self {
        let geometry = cube.geometry();
        let mut row = vec![Pair::IDENTITY; geometry.sticker_pairs()];
        for &(from, to) in images {
            let found = geometry.orbits.iter().enumerate().find_map(|(block, orbit)| {
                let lane = |sticker| orbit.iter().position(|&other| other == sticker);
                Some((block, lane(from)?, lane(to)?))
            });
            let (block, from, to) = found.expect("a sticker stays in its orbit");
            row[block / 2].0[block % 2].0[from] = to as u8;
        }
        Self::from_row(geometry, &row)
    }
}
