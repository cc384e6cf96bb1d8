//! Verdicts on cubes that the model has scrambled and tampered with.

use cubeorder::{FaultKind, Layout, State, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::model::{self, FACES, Model};
use crate::{seeded, tree};

/// Stickers in URFDLB order.
#[derive(Clone, Debug)]
struct Puzzle {
    size: usize,
    stickers: Vec<char>,
}

impl Puzzle {
    fn solved(size: usize) -> Self {
        Self { size, stickers: Model::identity(size).facelets() }
    }

    fn check(&self) -> Verdict {
        let state =
            State::parse(String::from_iter(&self.stickers)).unwrap().with_layout(Layout::Urfdlb);
        assert_eq!(state.is_solvable(), state.check().is_solvable());
        state.check()
    }

    fn kinds(&self) -> Vec<FaultKind> {
        self.check().faults().iter().map(|fault| fault.kind()).collect()
    }

    /// Moves the colour at each of `places` to the next.
    fn cycle(&mut self, places: &[usize]) {
        places.iter().for_each(|&place| self.stickers.swap(places[0], place));
    }

    /// Turns the piece with this sticker clockwise in its place.
    fn twist(&mut self, sticker: usize) {
        self.cycle(&model::piece(self.size, sticker));
    }

    /// Exchanges two pieces so that these two stickers change places.
    fn swap(&mut self, stickers: [usize; 2]) {
        let [first, second] = stickers.map(|sticker| model::piece(self.size, sticker));
        first.into_iter().zip(second).for_each(|(a, b)| self.stickers.swap(a, b));
    }

    /// The first four are on U.
    fn corner(&self, index: usize) -> usize {
        let (area, last) = (self.size * self.size, self.size - 1);
        index / 4 % 6 * area + [0, last, area - 1 - last, area - 1][index % 4]
    }

    /// Of an odd cube.
    fn middle_edge(&self, index: usize) -> usize {
        index % 6 * self.size * self.size + self.size / 2
    }
}

/// Scrambled, held any way, and in any colour scheme.
fn scrambled(sizes: impl Strategy<Value = usize>) -> impl Strategy<Value = Puzzle> {
    let palettes =
        prop::sample::select(&["URFDLB", "wrgyob", "WYROGB", "012345", "🟥🟧🟨🟩🟦⬜"][..]);
    let palette =
        palettes.prop_flat_map(|palette| Just(Vec::from_iter(palette.chars())).prop_shuffle());
    let scramble = sizes.prop_flat_map(|size| (Just(size), tree::scramble(size, 0..40)));
    (scramble, palette).prop_map(|((size, scramble), palette)| {
        let paint = |letter| palette[FACES.iter().position(|&face| face == letter).unwrap()];
        Puzzle { size, stickers: scramble.model(size).facelets().into_iter().map(paint).collect() }
    })
}

#[test]
fn a_mirrored_corner_is_named_with_its_colours() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.cycle(&model::piece(3, 8)[1..]);
    assert_eq!(
        puzzle.check().to_string(),
        "NO: impossible-piece: the corner at UFR shows UFR, the mirror image of a real corner"
    );
}

#[test]
fn a_duplicate_names_both_places_and_the_missing_piece() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.stickers[19] = 'B';
    assert_eq!(puzzle.kinds(), [FaultKind::ColourCount, FaultKind::DuplicatePiece]);
    let duplicate = puzzle.check().faults()[1].clone();
    assert_eq!(duplicate.message(), "the edge UB is at both UB and UF, and the edge UF is missing");
    assert_eq!(format!("{:?}", duplicate.places()), "[UB, UF]");
}

#[test]
fn a_cube_of_one_colour_is_not_solved() {
    for size in 2..=5 {
        let puzzle = Puzzle { size, stickers: vec!['w'; 6 * size * size] };
        assert_eq!(puzzle.kinds()[0], FaultKind::ColourCount);
    }
}

#[test]
fn swapped_centres_are_unsolvable() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.cycle(&[4, 31]);
    assert_eq!(puzzle.kinds(), [FaultKind::ImpossiblePiece; 2]);
}

#[test]
fn the_4x4x4_has_laws_of_its_own() {
    let mut puzzle = Puzzle::solved(4);
    puzzle.swap([0, 3]);
    assert_eq!(puzzle.kinds(), [], "two corners swapped");
    puzzle.twist(1);
    assert_eq!(puzzle.kinds(), [FaultKind::DuplicatePiece], "one wing flipped");
    puzzle.twist(2);
    assert_eq!(puzzle.kinds(), [], "a pair of wings flipped");
}

#[test]
fn each_orbit_of_centres_holds_four_of_each_colour() {
    let mut puzzle = Puzzle::solved(5);
    puzzle.cycle(&[6, 25 + 6]);
    assert_eq!(puzzle.kinds(), [], "two x-centres swapped");
    puzzle.cycle(&[8, 50 + 7]);
    assert_eq!(puzzle.kinds(), [FaultKind::ColourCount; 2], "an x-centre and a t-centre swapped");
}

#[test]
fn the_largest_cube_is_checked() {
    let mut puzzle = Puzzle { size: 64, stickers: Model::turn(64, 1, &(3..40)).facelets() };
    assert_eq!(puzzle.kinds(), []);
    puzzle.twist(0);
    assert_eq!(puzzle.kinds(), [FaultKind::CornerTwist]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_scrambled_cube_is_solvable_in_each_layout(puzzle in scrambled(2..=7usize)) {
        prop_assert_eq!(puzzle.check().to_string(), "YES");
        let faces: Vec<_> = puzzle.stickers.chunks(puzzle.size * puzzle.size).collect();
        let band = (0..puzzle.size).flat_map(|row| [4, 2, 1, 5].map(|face| &faces[face][row * puzzle.size..][..puzzle.size]));
        let net: String = [faces[0]].into_iter().chain(band).chain([faces[3]]).flatten().collect();
        let ulfrbd: String = [0, 4, 2, 1, 5, 3].into_iter().flat_map(|face| faces[face]).collect();
        for (layout, text) in [(Layout::Ulfrbd, ulfrbd), (Layout::Net, net)] {
            let state = State::parse(&text).unwrap();
            prop_assert!(state.is_solvable());
            prop_assert_eq!(state.with_layout(layout).check().state().to_string(), String::from_iter(&puzzle.stickers));
        }
    }

    #[test]
    fn the_advised_repair_makes_a_broken_cube_solvable(
        mut puzzle in scrambled(2..=7usize),
        (twists, is_flipped, is_swapped) in (0..3, any::<bool>(), any::<bool>()),
        places: [u8; 6],
    ) {
        let (places, is_odd) = (places.map(usize::from), puzzle.size % 2 == 1);
        (0..twists).for_each(|_| puzzle.twist(puzzle.corner(places[0])));
        if is_flipped && is_odd {
            puzzle.twist(puzzle.middle_edge(places[1]));
        }
        if is_swapped {
            puzzle.swap([puzzle.corner(12 + places[2] % 4), puzzle.corner(places[3] % 4)]);
        }
        let laws = [
            (twists > 0, FaultKind::CornerTwist),
            (is_flipped && is_odd, FaultKind::EdgeFlip),
            (is_swapped && is_odd, FaultKind::Parity),
        ];
        prop_assert_eq!(puzzle.kinds(), Vec::from_iter(laws.iter().filter(|law| law.0).map(|law| law.1)));

        let (corner, top) = (puzzle.corner(places[4]), [0, 1 + places[5] % 3].map(|step| puzzle.corner((places[4] + step) % 4)));
        for fault in puzzle.check().faults() {
            prop_assert!(fault.places().is_empty());
            match fault.message() {
                "twist any one corner clockwise" => puzzle.twist(corner),
                "twist any one corner anticlockwise" => (0..2).for_each(|_| puzzle.twist(corner)),
                "flip any one edge" | "flip any one middle edge" => puzzle.twist(puzzle.middle_edge(places[5])),
                "swap any two corners of the top layer, keeping their top stickers on top" => puzzle.swap(top),
                other => panic!("no such repair: {other}"),
            }
        }
        prop_assert_eq!(puzzle.check().to_string(), "YES");
    }

    #[test]
    fn a_misread_sticker_is_among_the_suspects(mut puzzle in scrambled(2..=5usize), place: Index, other: Index) {
        let place = place.index(puzzle.stickers.len());
        let others: Vec<_> = puzzle.stickers.iter().copied().filter(|&colour| colour != puzzle.stickers[place]).collect();
        puzzle.stickers[place] = *other.get(&others);
        let verdict = puzzle.check();
        prop_assert_eq!(verdict.faults()[0].kind(), FaultKind::ColourCount);
        prop_assert!(verdict.faults()[0].places().iter().any(|suspect| suspect.index() == place), "{verdict}");
    }
}
