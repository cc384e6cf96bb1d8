//! Folds a picture of six faces into a cube.

use crate::Face;

/// Faces that stand side by side in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Band {
    /// Where the first one stands, in faces from the left.
    pub column: usize,
    pub faces: usize,
}

/// Where a face stands in a picture, and how far it is turned clockwise from how the cross has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drawn {
    pub band: usize,
    pub column: usize,
    pub quarters: u8,
}

/// A face, and its neighbours on the cube that the picture has to its right and below it.
#[derive(Clone, Copy)]
struct Bearing {
    face: Face,
    right: Face,
    below: Face,
}

impl Bearing {
    /// That of the face so many steps to the right. Four steps go round the cube.
    fn across(self, steps: isize) -> Self {
        let step = |from: Self, _| Self { face: from.right, right: from.face.opposite(), ..from };
        (0..steps.rem_euclid(4)).fold(self, step)
    }

    fn down(self) -> Self {
        Self { face: self.below, below: self.face.opposite(), ..self }
    }

    fn quarters(self) -> u8 {
        let below_in_cross = match self.face {
            Face::U => Face::F,
            Face::D => Face::B,
            _ => Face::D,
        };
        let clockwise = [self.below, self.right.opposite(), self.below.opposite(), self.right];
        clockwise.iter().position(|&side| side == below_in_cross).expect("it is a neighbour") as u8
    }
}

/// Each face in URFDLB order, if the bands fold into a cube. U is the face of the first band that
/// has one below it, and that one is F.
pub(super) fn fold(bands: &[Band]) -> Option<[Drawn; 6]> {
    // The one column in which a band meets the next. Four faces in a square would not fold.
    let hinge = |band: usize| {
        let [upper, lower] = [bands.get(band)?, bands.get(band + 1)?];
        let start = upper.column.max(lower.column);
        let end = (upper.column + upper.faces).min(lower.column + lower.faces);
        (end == start + 1).then_some(start)
    };
    let mut drawn = [None; 6];
    let (mut start, mut bearing) =
        (hinge(0)?, Bearing { face: Face::U, right: Face::R, below: Face::F });
    for (band, &Band { column, faces }) in bands.iter().enumerate() {
        let at = |column: usize| bearing.across(column as isize - start as isize);
        for column in column..column + faces {
            let place = Drawn { band, column, quarters: at(column).quarters() };
            if drawn[at(column).face as usize].replace(place).is_some() {
                return None;
            }
        }
        if band + 1 < bands.len() {
            (start, bearing) = (hinge(band)?, at(hinge(band)?).down());
        }
    }
    drawn.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}
