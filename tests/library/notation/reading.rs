//! Text that has more than one reading, and the short cuts of the parser.

use cubeorder::{
    EvalError, Face, Lowercase, Notation, ParseErrorKind as Kind, Parser, Sequence, Until,
};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{cube, effect, parse, seeded, tree};

fn read(lowercase: Option<Lowercase>, text: &str) -> Sequence {
    Parser::default().with_lowercase(lowercase).parse(text).unwrap().clone()
}

fn refusal(text: &str) -> Option<Kind> {
    text.parse::<Sequence>().err().map(|error| error.kind())
}

#[test]
fn a_small_letter_needs_a_meaning_from_four_layers_up() {
    let fits = |size, text| read(None, text).check_fits(cube(size));
    assert_eq!(fits(4, "U’ r2 u"), Err(EvalError::UnclearLowercase { span: 5..7 }));
    assert_eq!(fits(5, "M m3"), Err(EvalError::UnclearLowercase { span: 2..4 }));
    for (size, text) in [(3, "r m"), (4, "r 2R"), (4, "2R r"), (6, "3r 2-3u"), (4, "Rw M x")] {
        assert_eq!(fits(size, text), Ok(()), "{text}");
    }
}

#[test]
fn each_tradition_has_its_tidy_spelling() {
    for (lowercase, size, tidy) in [
        (Lowercase::Wide, 3, "r2 m M' 3r"),
        (Lowercase::Wide, 4, "Rw2 M M' 3r"),
        (Lowercase::Wide, 5, "Rw2 2-4Lw M' 3r"),
        (Lowercase::Slice, 5, "2R2 M 2-4Lw' 3r"),
        (Lowercase::Single, 5, "2R2 M M' 3r"),
        (Lowercase::Inverse, 5, "R2' M' M' 3r"),
    ] {
        let mut sequence = read(Some(lowercase), "r2 m M' 3r");
        sequence.tidy_for(cube(size)).unwrap();
        assert_eq!(sequence.to_string(), tidy);
    }
    assert_eq!(read(Some(Lowercase::Inverse), "bldU").to_string(), "B' L' D' U");
}

#[test]
fn words_and_names_are_refused_and_their_neighbours_are_not() {
    for (kind, texts) in [
        (Some(Kind::Word), &["F (sexy) F'", "Fire", "R U rur'", "Rwuf"][..]),
        (Some(Kind::OldSlice), &["Rs Us", "F Ds2"]),
        (Some(Kind::PieceNames), &["UF UR", "(ufr, ubl)(UF DB)"]),
        (Some(Kind::Name), &["F2L: R U", "UBL\tR U", "R\nUb : U", "Sune: R"]),
        (
            Some(Kind::Name),
            &["Ub,R U", "BD, R U", "R\nBD,R", "Z: R U", "Y,R U", "X\tR", "#27: R", "T perm: R"],
        ),
        (Some(Kind::CaseName), &["U-perm", "R Ua-Perm U", "T perm", "U perm", "(Jb permutation)"]),
        (Some(Kind::QuotedList), &["['R', 'Ui']", "[ \"R\", \"U\" ]", "('R', 'U')", "[‘R’]"]),
        (Some(Kind::Plus), &["UF + UB", "R + U", "[R, U + F, D]", "(R, U + F, D)"]),
        (Some(Kind::EmptySide), &["R, U +", "+ R, U", "R, U + + F, D", "R, + U"]),
        (
            None,
            &["z: R U", "Z R U", "[Z: R]", "[Ub, R]", "UD, R", "F,R U", "[R, U] + F", "R, U +\nF"],
        ),
        (Some(Kind::RepeatOrRotation), &["RUx6", "F (x3) U", "[R, U] x2", "R U X10 // ten"]),
        (None, &["xy", "RiUi", "R s", "RU", "RU F", "UD RL", "UD: R", "R: U", "RU': D", "RU\t"]),
        (None, &["x3 U", "R x3'", "R x2", "(R U)3 x2", "(R U) x", "(R U) y2"]),
    ] {
        texts.iter().for_each(|text| assert_eq!(refusal(text), kind, "{text}"));
    }
}

#[test]
fn a_number_sign_hides_no_text() {
    for (kind, texts) in [
        (Some(Kind::Unexpected('#')), &["#REF!", "R #U", "RU#F", "R\n#ffffff"][..]),
        (Some(Kind::Insertion), &["R # U", "RU # F", "RU # F'", "R ## U", "R # U # F", "R ＃ U’"]),
        (
            Some(Kind::Insertion),
            &["R # U // 2", "R # [U, F]2 (9f)\nD", "R\nU #\tF\r\n", "R (2f) # U"],
        ),
        (None, &["#", "##R", "# R U", " # R", "R\n # U\nF", "R #", "R # ", "R #\nU", "R // U # F"]),
        (
            None,
            &["R # U perm", "R # 3", "R # a pair", "R # red", "RU # 0R", "R #\u{3000}é", "R # /*"],
        ),
    ] {
        texts.iter().for_each(|text| assert_eq!(refusal(text), kind, "{text}"));
    }
    let contest = |text| Parser::new(Notation::Contest).parse(text).err().map(|it| it.kind());
    assert_eq!(["R # U", "# R\nU\n # F"].map(contest), [Some(Kind::Insertion), None]);
}

#[test]
fn a_tab_beside_spaces_is_refused() {
    for (text, tab) in
        [("F\tR U", 1), ("R U \t F", 4), ("R\tU\nF D", 1), ("\t[R, U]\t[F,D]", 7), ("R’\tU F", 4)]
    {
        let error = text.parse::<Sequence>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (Kind::TwoCells, tab..tab + 1), "{text}");
    }
    for text in
        ["R\tU", " R \t U ", "\tR U\t", "R U\t// a\tb", "R\tU // a b", "R U\n\tF", "R U\t(2 HTM)"]
    {
        assert_eq!(refusal(text), None, "{text}");
    }
    assert!(Parser::new(Notation::Contest).parse("F\tR U").is_err());
}

#[test]
fn open_brackets_are_closed_after_the_last_move() {
    let error = "[F: (R’ U /* a */\n// b".parse::<Sequence>().unwrap_err();
    let [fix] = error.fixes() else { panic!("{error:?}") };
    assert_eq!((fix.span.clone(), &fix.replacement[..]), (11..11, ")]"));
}

#[test]
fn an_even_cube_is_held_by_most_of_its_pieces() {
    let parity = "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'";
    for (size, text, rotation, order) in [
        (4, "Rw Lw' x'", "", 1),
        (4, "Rw Lw'", "x", 1),
        (4, "Rw", "", 4),
        (4, parity, "", 2),
        (2, "R L'", "x", 1),
        (6, "3Uw 3Dw' R", "y", 4),
    ] {
        let effect = effect(size, &parse(text));
        assert_eq!(effect.rotation().to_string(), rotation, "{text}");
        assert_eq!(effect.regripped().order(Until::Solved), order, "{text}");
    }
}

#[test]
fn moves_on_the_inverse_stand_alone() {
    for text in ["(R U)2", "2(R U)", "(R (U))", "[(R), U]", "R: (U)"] {
        let error = Parser::new(Notation::Niss).parse(text).map(drop).unwrap_err();
        assert_eq!(error.kind(), Kind::InverseGroup, "{text}");
    }
}

#[test]
fn empty_brackets_are_the_empty_sequence() {
    assert!(parse("()").is_empty() && parse(" ( ) // none").is_empty() && parse("").is_empty());
    assert_eq!(parse("()"), Sequence::default());
    assert!(!parse("R R'").is_empty());
}

#[test]
fn a_quote_is_shown_as_itself() {
    assert_eq!("R\"".parse::<Sequence>().unwrap_err().to_string(), "`\"` is not a move");
}

#[test]
fn a_move_tells_its_parts() {
    let turn = parse("(2-3Lw5)'").moves().next().unwrap();
    assert_eq!((turn.face(), turn.count(), turn.is_inverse()), (Face::L, 5, true));
    assert_eq!((turn.quarter_turns(), turn.layers_on(cube(4))), (3, Some(2..=3)));
    assert_eq!(turn.layers_on(cube(2)), None);
}

/// A pause after a move makes the short cuts leave it to the rule `turn`.
#[test]
fn the_short_cuts_read_what_the_rules_read() {
    let mut rng = Rng::with_seed(4);
    let faces = ["R", "U", "F'", "D2", "L", "B'", "R2"];
    let others = ["Rw", "r2'", "M", "U2'", "R3", "y", "Fv", "3Uw", "Li", "D'2", "RL", ""];
    for _ in 0..3000 {
        let rarity = rng.usize(1..200);
        let pick = |_| match rng.usize(..rarity) {
            0 => others[rng.usize(..others.len())],
            _ => faces[rng.usize(..faces.len())],
        };
        let moves: Vec<_> = (0..rarity % 90 + 3).map(pick).collect();
        assert_eq!(parse(&moves.join(" ")), parse(&format!(".{}.", moves.join("."))));
    }
}

#[test]
fn a_long_run_does_what_its_pieces_do() {
    let mut rng = Rng::with_seed(5);
    let pick = |_| {
        format!(
            "{}{} ",
            rng.choice(['U', 'R', 'F', 'D', 'L', 'B']).unwrap(),
            ["", "'", "2", "2'"][rng.usize(..4)]
        )
    };
    let moves: Vec<_> = (0..20_003).map(pick).collect();
    for size in [3, 6] {
        let pieces =
            moves.chunks(1000).map(|piece| effect(size, &parse(&piece.concat())).permutation());
        assert_eq!(
            Some(effect(size, &parse(&moves.concat())).permutation()),
            pieces.reduce(|a, b| a * b)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tidy_text_needs_no_option((size, tree) in tree::sized(9)) {
        let mut sequence = parse(&tree.to_string());
        sequence.tidy_for(cube(size)).unwrap();
        let again = effect(size, &read(None, &sequence.to_string()));
        prop_assert!(tree.model(size).matches(&again.permutation()));
        prop_assert_eq!(again.order(Until::Supercube), effect(size, &sequence).order(Until::Supercube));
    }

    /// Each part is a list of moves, which may be empty, on either side.
    #[test]
    fn niss_does_the_bracketed_moves_last_and_inverted(
        parts in prop::collection::vec((tree::scramble(3, 0..3), any::<bool>(), "[ \n]"), 0..5),
    ) {
        let written = parts.iter().map(|(moves, is_on_inverse, gap)| {
            let moves = moves.to_string().replace('x', "Rv");
            if *is_on_inverse { format!("({moves} .){gap}") } else { moves + gap }
        });
        let side = |side| {
            let moves = parts.iter().filter(|part| part.1 == side).map(|part| part.0.clone());
            tree::Tree::List(moves.collect()).model(3)
        };
        let (text, model) = (String::from_iter(written), side(false).then(&side(true).inverse()));
        let sequence = Parser::new(Notation::Niss).parse(&text).unwrap().clone();
        prop_assert!(model.matches(&effect(3, &sequence).permutation()), "{}", text);
        prop_assert!(model.matches(&effect(3, &parse(&sequence.to_string())).permutation()));
    }

    #[test]
    fn iterating_gives_each_move_that_is_done((size, tree) in tree::sized(5)) {
        let moves: Vec<_> = parse(&tree.to_string()).moves().map(|turn| format!("[{turn}.]")).collect();
        prop_assert_eq!(moves.len() as u128, tree.total(&|_| 1));
        let text = moves.concat().replace("[x", "[Rv");
        prop_assert!(tree.model(size).matches(&effect(size, &parse(&text)).permutation()));
    }
}
