//! Stepping, painting, and the kind of a sheet.

use cubeorder::answer::{Naming, Reading};
use cubeorder::cases::Column;
use cubeorder::{Cube, Evaluator, Lowercase, Parser, Sequence, State};

use crate::painting::Painting;
use crate::playback::Playback;
use crate::sheet_kind::SheetKind;

fn cube(size: usize) -> Cube {
    Cube::new(size).unwrap()
}

fn parse(text: &str) -> Sequence {
    Parser::default().with_lowercase(Some(Lowercase::Wide)).parse(text).unwrap().clone()
}

#[test]
fn each_step_is_the_cube_after_the_moves_so_far() {
    // Each text, and its moves as one would write them out, with `r` as a wide turn.
    let cases = [
        (3, None, "[r: [U2, M']] x", "Rw U2 M' U2 M Rw' x"),
        (3, Some(Lowercase::Inverse), "(R u)2", "R U' R U'"),
        (4, Some(Lowercase::Slice), "r U2 l'", "2R U2 2L'"),
        (5, None, "r 2R U 3f", "Rw 2R U 3Fw"),
    ];
    for (size, lowercase, text, written) in cases {
        let after = |text: &str| Evaluator::new(cube(size)).permutation(&parse(text)).unwrap();
        let start = State::from(&after("F D2 L"));
        let mut parser = Parser::default().with_lowercase(lowercase);
        let playback = Playback::new(start.clone(), parser.parse(text).unwrap(), false).unwrap();
        let moves: Vec<_> = written.split(' ').collect();
        assert_eq!(playback.moves().len(), moves.len(), "{text}");
        for (repeats, done) in (0..3).flat_map(|it| (0..=moves.len()).map(move |done| (it, done))) {
            let so_far = format!("({written}){repeats} ({})", moves[..done].join(" "));
            assert_eq!(playback.state(repeats, done).unwrap(), start.apply(&after(&so_far)));
        }
    }
}

#[test]
fn a_regrip_is_a_step_and_a_long_sequence_ends_in_one() {
    let solved = State::solved(Cube::STANDARD);
    let playback = |text, regrip| Playback::new(solved.clone(), &parse(text), regrip).unwrap();
    assert_eq!(playback("x R", true).moves(), ["x", "R", "x'"]);

    let long = playback("(R U)1000000000000 F", false);
    assert_eq!(long.moves()[Playback::MOST_MOVES..], [Playback::REST]);
    let state = |text: &str| solved.apply(&text.parse().unwrap());
    assert_eq!(long.state(0, Playback::MOST_MOVES).unwrap(), state("(R U)250"));
    assert_eq!(long.state(0, usize::MAX).unwrap(), state("(R U)1000000000000 F"));
}

#[test]
fn a_net_counts_down_as_it_is_painted_and_then_is_a_state() {
    for cube in [2, 3, 4].map(cube) {
        let state = State::from(&Evaluator::new(cube).permutation(&parse("R U F2")).unwrap());
        let (goal, mut text) = (Painting::from(&state), Painting::blank(cube).to_string());
        for sticker in cube.stickers() {
            let left = Painting::unfinished(&text).unwrap().colours_left();
            for (paint, left) in left {
                let symbol = Painting::symbol(Some(paint));
                assert_eq!(left as usize + text.matches(symbol).count(), cube.size().pow(2));
            }
            let (at, symbol) = (Painting::offset(sticker), Painting::symbol(goal.paint(sticker)));
            text.replace_range(at..=at, &symbol.to_string());
        }
        assert_eq!((Painting::unfinished(&text), &text), (None, &goal.to_string()));
        assert_eq!(text.parse::<State>().unwrap().facelets(), state.facelets());
    }
}

#[test]
fn only_a_net_of_colours_and_blanks_is_unfinished() {
    let net = "U:wwww R:ww?? F:???? D:???? L:???? B:????";
    let painting = Painting::unfinished(&net.to_uppercase().replace(' ', "\n ")).unwrap();
    assert_eq!(painting.colours_left().map(|(_, left)| left), [-2, 4, 4, 4, 4, 4]);
    let others = [net.replace("R:", "X:"), net.replace("ww?", "wx?"), net[..net.len() - 1].into()];
    for text in others.iter().map(String::as_str).chain(["", "?", &format!("{net}?")]) {
        assert_eq!(Painting::unfinished(text), None, "{text}");
    }
}

#[test]
fn a_sheet_fits_each_kind_that_can_read_it() {
    use SheetKind::{Grid, Labelled, List, Named, Pocket, Table};
    let table = |name: &str, labels: Option<&str>| {
        let (labels, allows_several_lines) = (labels.map(String::from), labels.is_some());
        Table(Column { name: name.into(), labels, allows_several_lines })
    };
    let cases = [
        ("R U\nR U R', D\n// note\nR Q", vec![List]),
        ("R Q", vec![List]),
        ("2\n2(RU)F\nRU", vec![List]),
        ("T perm: R U\nUFR RDF FDL\t[R U R', D]\nPL, R U", vec![Labelled]),
        ("Sune: R U R' U R U2 R'\nSexy: [R, U]", vec![Named]),
        (",RDF,FDL\nRDF,,\"[R U R', D]\"\nFDL,\"[D, R U R']\",", vec![Grid]),
        ("name,alg\nF,R U\nT,R U2\nH,M2", vec![table("alg", Some("name"))]),
        ("No.;Time;Scramble\n1;14.02;R2 D\n2;9.80;U' F2", vec![table("Scramble", None)]),
        ("1\n  g w\n  o r\nr w b y b o\no g w g y r\n  y b\n  w g\n  o y\n  r b", vec![Pocket]),
        ("wwww ooggrr ooggrr yyyy bbbb", vec![Pocket]),
        ("Name;Alg (OH)\nSexy;R U\nOops;R Q", vec![table("Alg (OH)", None)]),
        ("My algs,,\n# new\n\nalg\nR U", vec![table("alg", None)]),
        ("Sune,R U R' U R U2 R'\nNext,todo,soon\nSexy,[R, U]", vec![Named]),
        // Four 3×3×3 cubes have the stickers of nine pocket cubes.
        (&"wwwwwwwwwrrrrrrrrrgggggggggyyyyyyyyyooooooooobbbbbbbbb\n".repeat(4), vec![List]),
        // Two readings.
        ("F: R U\nE: R", vec![List, Labelled]),
        ("F: R U\nR: U\nSune: R U R' U R U2 R'", vec![List, Named]),
        ("name,alg\nF,R U2\nE,U2", vec![table("name", None), table("alg", Some("name"))]),
        ("setup,alg\nR2,U2\nF2,D2", vec![table("setup", None), table("alg", None)]),
        // None: a typo does not make a name of the moves before a comma.
        ("R U Q', D", vec![]),
        ("Dear Sir, hello", vec![]),
        // Nor does a list join the cells of a table.
        ("name,alg,note\nOne,R U R', D\nTwo,R U R', D'", vec![]),
    ];
    for (text, kinds) in cases {
        let fitting = SheetKind::fitting(text.as_bytes(), Reading::default(), &Naming::default());
        assert_eq!(fitting.unwrap(), kinds, "{text}");
    }
    assert!(SheetKind::fitting(b"PK\x03\x04", Reading::default(), &Naming::default()).is_err());
}

#[test]
fn a_first_step_is_the_move_that_it_is_in_the_whole() {
    let solved = State::solved(Cube::STANDARD);
    for (text, first) in [("2f R", "Fw"), ("x3 R", "x'")] {
        let playback =
            Playback::new(solved.clone(), &parse(text), false).unwrap();
        assert_eq!(playback.state(0, 1).unwrap(), solved.apply(&first.parse().unwrap()));
    }
}
