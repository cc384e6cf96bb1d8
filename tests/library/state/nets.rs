//! Any net, against a cube that is rolled over the picture.

use std::collections::{BTreeMap, BTreeSet};

use cubeorder::cases::{CaseReader, Framing, Reader};
use cubeorder::{Layout, State, StateErrorKind};

use super::puzzle::Puzzle;

const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2";

/// The row and the column of each square.
type Shape = BTreeSet<(usize, usize)>;

/// All 216 ways to lay six squares edge to edge.
fn shapes() -> BTreeSet<Shape> {
    let grow = |shape: Shape| {
        let shape = Shape::from_iter(shape.iter().map(|(row, column)| (row + 1, column + 1)));
        let beside = |&(r, c): &(usize, usize)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
        let free = Vec::from_iter(shape.iter().flat_map(beside).filter(|at| !shape.contains(at)));
        free.into_iter().map(move |square| {
            let all = || shape.iter().copied().chain([square]);
            let (top, left) = (all().map(|at| at.0).min(), all().map(|at| at.1).min());
            all().map(|(row, column)| (row - top.unwrap(), column - left.unwrap())).collect()
        })
    };
    (1..6).fold([Shape::from([(0, 0)])].into(), |shapes: BTreeSet<_>, _| {
        shapes.into_iter().flat_map(grow).collect()
    })
}

/// For each square, the rotations that bring its face to the front, if the faces all differ.
fn roll(shape: &Shape) -> Option<BTreeMap<(usize, usize), String>> {
    let up = *shape.iter().find(|&&(row, column)| row == 0 && shape.contains(&(1, column)))?;
    let (mut rolled, mut next) = (BTreeMap::new(), vec![(up, String::from("x'"))]);
    while let Some(((row, column), moves)) = next.pop() {
        if shape.contains(&(row, column)) && !rolled.contains_key(&(row, column)) {
            let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let beside = [(row + 1, column), (above, column), (row, column + 1), (row, left)];
            let steps = ["x", "x'", "y", "y'"].map(|step| format!("{moves} {step}"));
            next.extend(beside.into_iter().zip(steps));
            rolled.insert((row, column), moves);
        }
    }
    let fronts = rolled.values().map(|moves| Puzzle::after(2, moves).face('f')[0]);
    (BTreeSet::from_iter(fronts).len() == 6).then_some(rolled)
}

/// The cube after `moves`, with `joint` after each sticker, and `blank` in place of a missing one.
fn draw(
    shape: &Shape,
    size: usize,
    moves: &str,
    palette: &str,
    blank: &str,
    joint: &str,
) -> String {
    let faces = BTreeMap::from_iter(roll(shape).unwrap().into_iter().map(|(square, rotations)| {
        (square, Puzzle::after(size, &format!("{moves} {rotations}")).painted(palette))
    }));
    let mut text = String::new();
    for row in 0..size * (shape.last().unwrap().0 + 1) {
        let squares = shape.iter().filter(|square| square.0 == row / size);
        for column in 0..size * (squares.map(|square| square.1).max().unwrap() + 1) {
            match faces.get(&(row / size, column / size)) {
                Some(puzzle) => text.push(puzzle.face('f')[row % size * size + column % size]),
                None => text += blank,
            }
            text += joint;
        }
        text.push('\n');
    }
    text
}

fn nets() -> Vec<Shape> {
    shapes().into_iter().filter(|shape| roll(shape).is_some()).collect()
}

fn states_in(file: &str) -> Vec<Option<State>> {
    let batches = CaseReader::new(file.as_bytes(), Framing::States).batches().flatten();
    let states = |cases: cubeorder::cases::Cases| {
        Vec::from_iter(cases.iter().map(|case| State::parse(case.input()).ok()))
    };
    batches.flat_map(states).collect()
}

#[test]
fn each_of_the_64_nets_is_folded_alone_and_in_a_file() {
    assert_eq!((shapes().len(), nets().len()), (216, 64));
    let styles = [
        ("wrgyob", " ", ""),
        ("wrgyob", ".", " "),
        ("012345", "", "\t"),
        ("wrgyob", "", ","),
        ("⬜🟥🟩🟨🟧🟦", "  ", ""),
    ];
    for size in 2..=5 {
        for (palette, blank, joint) in styles {
            let cube = Puzzle::after(size, SCRAMBLE).painted(palette).state();
            let mut file = String::new();
            for shape in nets() {
                let text = draw(&shape, size, SCRAMBLE, palette, blank, joint);
                assert_eq!(State::parse(&text).as_ref(), Ok(&cube), "\n{text}");
                assert_eq!(states_in(&text.repeat(2)), vec![Some(cube.clone()); 2], "\n{text}");
                file += &text;
            }
            assert_eq!(states_in(&file), vec![Some(cube); 64]);
        }
    }
}

#[test]
fn the_name_of_each_net_reads_it_on_one_line() {
    for shape in nets() {
        let text = draw(&shape, 3, SCRAMBLE, "wrgyob", " ", "");
        let state = State::parse(&text).unwrap();
        let layout: Layout = state.layout().to_string().parse().unwrap();
        assert_eq!(State::parse_in(text.replace('\n', ""), layout), Ok(state));
    }
}

#[test]
fn a_missing_sticker_spoils_only_its_own_net() {
    for shape in nets() {
        let text = draw(&shape, 3, SCRAMBLE, "wrgyob", " ", "");
        for (at, _) in text.match_indices('\n') {
            let file = format!("{}{}{text}", &text[..at - 1], &text[at..]);
            let states = states_in(&file);
            assert!(matches!(states[..], [None, Some(_)]), "\n{file}");
        }
    }
}

#[test]
fn faces_that_do_not_fold_are_refused() {
    let rows =
        ["ww", "ggrrbb", "oo", "yy", "wwoo", "ggrrbbyy"].map(|row| format!("{row}\n{row}\n"));
    for bands in [&[4, 5][..], &[0, 5], &[0, 5, 2, 3], &[4, 1, 3]] {
        let text = String::from_iter(bands.iter().map(|&band| rows[band].as_str()));
        assert_eq!(State::parse(&text).unwrap_err().kind(), StateErrorKind::NoFold, "\n{text}");
    }
}

#[test]
fn a_cross_without_its_indentation_is_read_by_the_rule_for_layouts() {
    let cross = Shape::from([(0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)]);
    let tall = Shape::from([(0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (3, 1)]);
    for (shape, layout) in [(&cross, Layout::Net), (&tall, Layout::Tall)] {
        let text = draw(shape, 3, SCRAMBLE, "wrgyob", "", "");
        for text in [text.replace('\n', ""), text] {
            assert_eq!(State::parse(text).map(|state| state.layout()), Ok(layout));
        }
    }
    // With U and D of one colour each, it is as good a cube with U above the first face.
    let text = draw(&cross, 3, "R U' R U R U R U' R' U' R2", "wrgyob", "", "");
    let other = "u/frbl/d".parse().unwrap();
    let doubt = State::parse(&text).unwrap().require_one_cube().unwrap_err();
    assert_eq!(doubt.kind(), StateErrorKind::TwoLayouts(Layout::Net, other));
    for layout in [Layout::Net, other] {
        let state = State::parse_in(&text, layout).unwrap();
        assert_eq!((state.layout(), state.require_one_cube()), (layout, Ok(())));
    }
}
