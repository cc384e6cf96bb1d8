//! What the colours of a cube show, however it is held.
//!
//! Lanes `4·face` to `4·face + 3` of any block are stickers of that face, and the first pair of a
//! row has the corners and the edges or wings. No two of those pieces look alike.

use std::ops::Range;

use crate::cube::{ORBIT, PerSize, Rotation, Turn};
use crate::perm::Pair;
use crate::{Cube, Face, Permutation};

/// The 24 rotations of the whole cube, the identity first.
pub(super) fn rotations(cube: Cube) -> &'static [Permutation] {
    static ROTATIONS: PerSize<Vec<Permutation>> = PerSize::new();
    ROTATIONS.get(cube, |cube| -> Vec<_> {
        let permutation = |rotation| {
            let mut row = Permutation::identity(cube).row().to_vec();
            cube.geometry().undo(rotation, &mut row);
            Permutation::from_row(cube.geometry(), &row)
        };
        let mut rotations: Vec<_> = Rotation::all().map(permutation).collect();
        rotations.sort_by_key(|rotation| !rotation.is_identity());
        rotations
    })
}

/// The rotation after which the cube is held as at the start: by its fixed centres, or on an even
/// cube so that the most corners and wings are home.
pub(super) fn rotation_back(done: &Permutation) -> &'static Permutation {
    let (cube, rotations) = (done.cube(), rotations(done.cube()));
    let found = if cube.is_odd() {
        let centres = [Face::U, Face::F].map(|face| cube.geometry().centre(face));
        let moved = centres.map(|centre| done.image(centre));
        rotations.iter().find(|rotation| moved.map(|centre| rotation.image(centre)) == centres)
    } else {
        rotations.iter().min_by_key(|rotation| {
            let blocks = done.row()[0].0.iter().zip(&rotation.row()[0].0);
            // The second block of a 2×2×2 is unused, and the same after any rotation.
            let away = blocks.map(|(done, back)| {
                (0..ORBIT).filter(|&lane| usize::from(back.0[usize::from(done.0[lane])]) != lane)
            });
            away.map(Iterator::count).sum::<usize>()
        })
    };
    found.expect("every rotation has an inverse")
}

/// `done`, with the cube then held as at the start.
pub(super) fn upright(done: &Permutation) -> Permutation {
    done * rotation_back(done)
}

/// Whether every sticker stays on its face.
pub(super) fn keeps_colours(done: &Permutation) -> bool {
    let mut blocks = done.row().iter().flat_map(|pair| &pair.0);
    blocks.all(|block| (0..ORBIT).all(|lane| usize::from(block.0[lane]) / 4 == lane / 4))
}

/// Whether the four stickers that each block has on each of `faces` stay together on some face.
#[inline(always)]
pub(super) fn keeps_together(pair: &Pair, faces: Range<usize>) -> bool {
    pair.0.iter().all(|block| {
        // All four lanes at once, without their two low bits: the search for a slip is mostly this.
        let faces =
            block.0.as_chunks().0[faces.clone()].iter().map(|&four| u32::from_le_bytes(four));
        faces.fold(0, |apart, four| apart | (four ^ four.rotate_left(8))) & 0xfcfc_fcfc == 0
    })
}

/// The turns of the U face by 0 to 3 quarters.
pub(super) fn top_turns(cube: Cube) -> &'static [Permutation; 4] {
    static TURNS: PerSize<[Permutation; 4]> = PerSize::new();
    TURNS.get(cube, |cube| {
        [0, 1, 2, 3].map(|quarters| {
            let (geometry, turn) =
                (cube.geometry(), Turn { face: Face::U, layers: 0..1, quarters });
            let pair = |pair| geometry.turn_of_pair(pair, &turn);
            let row: Vec<_> = (0..geometry.sticker_pairs()).map(pair).collect();
            Permutation::from_row(geometry, &row)
        })
    })
}
