//! Stepping, painting, and the kind of a sheet.

use cubeorder::answer::Reading;
use cubeorder::verify::{AuditOptions, Auditor};
use cubeorder::{Cube, Evaluator, Lowercase, Parser, Sequence, State};

use crate::painting::Painting;
use crate::palette::Palette;
use crate::playback::Playback;
use crate::raw;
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
        let mut parser = Parser::default().with_lowercase(lowercase);
        let playback = Playback::new(cube(size), parser.parse(text).unwrap(), false).unwrap();
        let moves: Vec<_> = written.split(' ').collect();
        assert_eq!(playback.moves().len(), moves.len(), "{text}");
        for (repeats, done) in (0..3).flat_map(|it| (0..=moves.len()).map(move |done| (it, done))) {
            let so_far = format!("({written}){repeats} ({})", moves[..done].join(" "));
            assert_eq!(playback.permutation(repeats, done).unwrap(), after(&so_far));
            assert_eq!(after(&playback.text(repeats, done)), after(&so_far));
        }
    }
}

#[test]
fn a_regrip_is_a_step_and_a_long_sequence_ends_in_one() {
    let playback = |text, regrip| Playback::new(Cube::STANDARD, &parse(text), regrip).unwrap();
    assert_eq!(playback("x R", true).moves(), ["x", "R", "x'"]);

    let long = playback("(R U)1000000000000 F", false);
    assert_eq!(long.moves()[Playback::MOST_MOVES..], [Playback::REST]);
    let after = |text: &str| text.parse().unwrap();
    assert_eq!(long.permutation(0, Playback::MOST_MOVES).unwrap(), after("(R U)250"));
    assert_eq!(long.permutation(0, usize::MAX).unwrap(), after("(R U)1000000000000 F"));
}

#[test]
fn a_painting_is_read_back_at_each_stroke_and_then_is_a_state() {
    let words = ["black", "pink", "green", "yellow", "orange", "blue"];
    for (cube, is_in_words) in
        [(cube(2), true), (cube(3), false), (cube(3), true), (cube(4), false)]
    {
        let facelets = Evaluator::new(cube).effect(&parse("R U F2")).unwrap().facelets();
        let word = |letter| format!("{} ", words["URFDLB".find(letter).unwrap()]);
        let text = if is_in_words { facelets.chars().map(word).collect() } else { facelets };
        let state: State = text.parse().unwrap();
        let goal = Painting::from(&state);
        for painted in 0..cube.sticker_count() {
            let mut painting = goal.clone();
            painting.colours[painted..].fill(None);
            let read = Painting::unfinished(&painting.to_string()).unwrap();
            assert_eq!(
                read.to_string().split_whitespace().collect::<String>(),
                painting.to_string().split_whitespace().collect::<String>()
            );
        }
        assert_eq!(Painting::unfinished(&goal.to_string()), None);
        assert_eq!(goal.to_string().parse::<State>().unwrap(), state);
    }
}

#[test]
fn only_faces_of_six_colours_and_blanks_are_unfinished() {
    let net = "U:wwww R:wW?? F:???? D:???? L:???? B:????";
    let painting = Painting::unfinished(&net.replace(' ', "\n ")).unwrap();
    assert_eq!(painting.counts(), [6, 0, 0, 0, 0, 0]);
    let seven = net.replace("F:???? D:????", "F:1234 D:56??");
    let others = [net.replace("R:", "X:"), seven, net[..net.len() - 1].into()];
    for text in others.iter().map(String::as_str).chain(["", "?", &format!("{net}?")]) {
        assert_eq!(Painting::unfinished(text), None, "{text}");
    }
}

#[test]
fn an_unusual_colour_changes_no_other() {
    let names =
        |words: &[&str]| Palette::of(words).0.map(|it| format!("{} {}", it.letter, it.name));
    assert_eq!(
        names(&["blue", "black", "pink", "green", "yellow", "orange"]),
        ["l black", "p pink", "g green", "y yellow", "o orange", "b blue"]
    );
    assert_eq!(names(&["b", "k", "r"])[..3], ["k “k”", "r red", "g green"]);
    assert_eq!(names(&["B", "F", "R"])[..3], ["U white", "R red", "F green"]);
}

#[test]
fn a_sheet_fits_each_kind_that_can_read_it() {
    use SheetKind::{Audit, List, Orders, Pocket};
    let cases = [
        ("R U\nR U R', D\n// note\nR Q", vec![List]),
        ("R Q", vec![List]),
        ("oops\nR U\nR F", vec![List]),
        ("2\n2(RU)F\nRU", vec![List]),
        ("T perm: R U\nUFR RDF FDL\t[R U R', D]\nPL, R U", vec![Audit]),
        ("Mine: R U R' U R U2 R'\nSexy: [R, U]", vec![Orders]),
        ("Sune: R U R' U R U2 R'\nSexy: [R, U]", vec![Audit]),
        (",RDF,FDL\nRDF,,\"[R U R', D]\"\nFDL,\"[D, R U R']\",", vec![Audit]),
        ("#,case,alg\n1,OLL 27,R U\n2,T perm,R U2", vec![Audit]),
        ("No.;Time;Scramble\n1;14.02;R2 D\n2;9.80;U' F2", vec![Orders]),
        ("1\n  g w\n  o r\nr w b y b o\no g w g y r\n  y b\n  w g\n  o y\n  r b", vec![Pocket]),
        ("wwww ooggrr ooggrr yyyy bbbb", vec![Pocket]),
        ("Name;Alg (OH)\nSexy;R U\nOops;R Q", vec![Orders]),
        ("Mine,R U R' U R U2 R'\nNext,todo,soon\nSexy,[R, U]", vec![Orders]),
        ("Dear Sir, hello", vec![List]),
        // Four 3×3×3 cubes have the stickers of nine pocket cubes.
        (&"wwwwwwwwwrrrrrrrrrgggggggggyyyyyyyyyooooooooobbbbbbbbb\n".repeat(4), vec![List]),
        // A list would join the cells of a table.
        ("R U\tF2 D\nR F\tU2 L", vec![Orders]),
        ("setup,alg\nR2 U,U2 F\nF2 R,D2 B", vec![Orders]),
        // Two readings.
        ("F: R U\nR: U F\nMine: R U R' U R U2 R'", vec![List, Orders]),
    ];
    let auditor = Auditor::new(&AuditOptions::default()).unwrap();
    let fitting = |text: &str| SheetKind::fitting(text.as_bytes(), Reading::default(), &auditor);
    for (text, kinds) in cases {
        assert_eq!(fitting(text).unwrap(), kinds, "{text}");
    }
    assert!(fitting("| name | alg |").is_err());
}

#[test]
fn any_bytes_come_back_from_their_text() {
    for pair in 0..=u16::MAX {
        let bytes = [&pair.to_be_bytes()[..], "’".as_bytes()].concat();
        assert_eq!(raw::bytes(&raw::text(&bytes)), bytes);
    }
}

#[test]
fn a_first_step_is_the_move_that_it_is_in_the_whole() {
    for (text, first) in [("2f R", "Fw"), ("x3 R", "x'")] {
        let playback = Playback::new(Cube::STANDARD, &parse(text), false).unwrap();
        assert_eq!(playback.permutation(0, 1).unwrap(), first.parse().unwrap());
    }
}
