//! The part of a cube that a step of a method solves.

use crate::{Cube, Face, Permutation, PieceKind, Sticker};

/// A name, the names and pieces that it solves, and the pieces that it only orients.
///
/// Two centres settle the other four. Roux's blocks leave those of the M slice free.
const STAGES: [(&str, &str, &str); 6] = [
    ("cross", "D F DF DR DB DL", ""),
    ("f2l", "cross FR DFR FL DFL BR DBR BL DBL", ""),
    ("eo", "D F", "UF UR UB UL DF DR DB DL FR FL BR BL"),
    ("oll", "f2l", "UF UR UB UL UFR UBR UBL UFL"),
    ("block", "L DL FL BL DFL DBL", ""),
    ("cmll", "block DR FR BR DFR DBR UFR UBR UBL UFL", ""),
];

/// The pieces of a 2×2×2 or a 3×3×3 that a [`Goal`](super::Goal) is about. The others may go
/// anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    cube: Cube,
    solved: PieceSet,
    /// These may change places with each other, if they are not twisted or flipped there.
    oriented: PieceSet,
}

/// One bit for the first sticker of each piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct PieceSet(u64);

impl PieceSet {
    fn add(&mut self, piece: Sticker) {
        self.0 |= 1 << piece.piece()[0].index();
    }

    fn remove(&mut self, first: Sticker) {
        self.0 &= !(1 << first.index());
    }

    fn has(self, first: Sticker) -> bool {
        self.0 >> first.index() & 1 == 1
    }
}

/// Why a text is no [`Stage`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StageError {
    /// `pll`, or `UD`.
    #[error(
        "`{1}` is neither a piece of the {0} cube, such as `DFR`, nor one of the stages {names}",
        names = STAGES.map(|(name, ..)| name).join(", ")
    )]
    Unknown(Cube, String),
    /// No text, or `cross` on the 2×2×2.
    #[error("this stage has no corner and no edge of the {0} cube")]
    Empty(Cube),
    /// Any stage of the 4×4×4.
    #[error("stages are for the 2×2×2 and the 3×3×3, and this cube is a {0}")]
    TooLarge(Cube),
}

impl Stage {
    /// Reads a list of pieces and names, which add up, such as `cross FR DFR`. The names are
    /// `cross`, `f2l`, `eo`, `oll`, `block` and `cmll`; on the 2×2×2 they mean their corners.
    ///
    /// # Errors
    /// If a word is neither, if the list has no piece that moves, or if the cube is too large.
    pub fn new(cube: Cube, text: &str) -> Result<Self, StageError> {
        if cube > Cube::STANDARD {
            return Err(StageError::TooLarge(cube));
        }
        let mut stage = Self { cube, solved: PieceSet::default(), oriented: PieceSet::default() };
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '+');
        for word in words.filter(|word| !word.is_empty()) {
            if !stage.add(word) {
                return Err(StageError::Unknown(cube, word.chars().take(40).collect()));
            }
        }
        if pieces(cube).all(|piece| piece.kind() == PieceKind::Centre || !stage.has(piece)) {
            return Err(StageError::Empty(cube));
        }
        // Pieces alone are solved when they match their centres.
        if stage.centres().next().is_none() {
            stage.add("D");
            stage.add("F");
        }
        Ok(stage)
    }

    /// Adds a name or a piece, and says whether the cube has it.
    fn add(&mut self, word: &str) -> bool {
        let Some((_, solved, oriented)) =
            STAGES.iter().find(|(name, ..)| name.eq_ignore_ascii_case(word))
        else {
            return self.cube.sticker(word).map(|piece| self.solved.add(piece)).is_some();
        };
        for word in solved.split(' ') {
            self.add(word);
        }
        for piece in oriented.split(' ').filter_map(|name| self.cube.sticker(name)) {
            self.oriented.add(piece);
        }
        true
    }

    /// All pieces.
    pub(crate) fn whole(cube: Cube) -> Self {
        Self { cube, solved: PieceSet(u64::MAX), oriented: PieceSet::default() }
    }

    /// The same for an OLL, which does not say where the pieces of the last layer are: if it has
    /// any of one kind, all of that kind are to be oriented.
    pub(super) fn without_last_places(mut self) -> Self {
        let last_layer = || pieces(self.cube).filter(|piece| piece.face() == Face::U);
        let (mut solved, mut oriented) = (self.solved, self.oriented);
        for piece in last_layer().filter(|piece| piece.kind() != PieceKind::Centre) {
            if last_layer().any(|other| other.kind() == piece.kind() && self.solves(other)) {
                solved.remove(piece);
                oriented.add(piece);
            }
        }
        (self.solved, self.oriented) = (solved, oriented);
        self
    }

    /// The cube that it is a part of.
    pub fn cube(self) -> Cube {
        self.cube
    }

    /// Whether the piece with this `first` sticker must be in its place.
    pub(crate) fn solves(self, first: Sticker) -> bool {
        self.solved.has(first)
    }

    /// Whether it must be solved or oriented.
    pub(crate) fn has(self, first: Sticker) -> bool {
        self.solved.has(first) || self.oriented.has(first)
    }

    pub(crate) fn centres(self) -> impl Iterator<Item = Sticker> {
        let centres = self.cube.pieces().orbits.get(2).into_iter().flat_map(|orbit| &orbit.pieces);
        centres.map(|centre| centre[0]).filter(move |&centre| self.solves(centre))
    }

    pub(super) fn keeps_centres(self, done: &Permutation) -> bool {
        self.centres().all(|centre| done.image(centre) == centre)
    }

    /// Its pieces that are not as they should be after `done`.
    pub(super) fn unsolved(self, done: &Permutation) -> impl Iterator<Item = Sticker> {
        pieces(self.cube).filter(move |&piece| {
            if self.solves(piece) {
                done.image(piece) != piece
            } else {
                self.oriented.has(piece) && !self.oriented.has(done.image(piece))
            }
        })
    }
}

/// The first sticker of each piece: corners, then edges, then centres.
pub(crate) fn pieces(cube: Cube) -> impl Iterator<Item = Sticker> {
    cube.pieces().orbits.iter().flat_map(|orbit| &orbit.pieces).map(|piece| piece[0])
}
