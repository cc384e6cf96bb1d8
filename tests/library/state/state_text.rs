//! States as people write them.

use cubeorder::{Face, Layout, State, StateErrorKind};
use proptest::prelude::*;

use super::puzzle::Puzzle;
use crate::{seeded, tree};

/// A pocket cube after `R`.
const LINE: &str = "wgwgrrrrgygyybybooOOwbwb";
const NET: [&str; 6] = ["wg", "wg", "oogyrrwb", "oogyrrwb", "yb", "yb"];

fn net(padding: &str) -> String {
    NET.map(|row| if row.len() == 2 { format!("{padding}{row}\n") } else { format!("{row}\n") })
        .concat()
}

fn in_urfdlb(text: &str) -> String {
    State::parse(text).unwrap().check().state().to_string().to_lowercase()
}

#[test]
fn padding_separators_comments_and_case_change_nothing() {
    let boxed = net("|  |").replace("oogyrrwb", "|oo|gy|rr|wb").replace('\n', "|\r\n+--+\r\n");
    let listed = "[\"wgwg\", \"rrrr\", \"gygy\", \"ybyb\", \"oooo\", \"wbwb\"] // after R";
    let python = listed.replace('"', "'");
    let by_face = "wgwg\nrrrr\ngygy\nybyb\noooo\nwbwb";
    for text in
        [&net(""), &net("  "), &net(".."), &net("--"), &net("**"), &boxed, listed, &python, by_face]
    {
        assert_eq!(in_urfdlb(text), LINE.to_lowercase(), "{text}");
    }
    assert_eq!(State::parse(net("  ")).unwrap().layout(), Layout::Net);
}

#[test]
fn a_capital_and_its_small_letter_may_be_two_of_the_six() {
    assert!(State::parse("wwwwrrrrggggyyyyBBBBbbbb").unwrap().is_solvable());
}

#[test]
fn a_malformed_state_names_its_cause_and_place() {
    let error =
        |text: &[u8]| State::parse(text).map(drop).map_err(|error| (error.kind(), error.span()));
    assert_eq!(
        error(b"wwww rrrr gggg yyyy oooo bbb"),
        Err((StateErrorKind::StickerCount(23), 0..28))
    );
    assert_eq!(
        error(b"wwww rrrr gqgg yyyy oooo bbbb"),
        Err((StateErrorKind::ExtraSymbol('q'), 11..12))
    );
    assert_eq!(error(b"R U'"), Err((StateErrorKind::NotASticker('\''), 3..4)));
    assert_eq!(error(b"ww\xe9"), Err((StateErrorKind::NotUtf8, 2..3)));
    assert_eq!(
        State::parse("U".repeat(55)).unwrap_err().to_string(),
        "no cube has 55 stickers: the 3×3×3 has 54 and the 4×4×4 has 96"
    );
}

fn refusal(text: &str) -> (StateErrorKind, &str) {
    let error = State::parse(text).unwrap_err();
    (error.kind(), &text[error.span()])
}

#[test]
fn a_flawed_net_names_its_row() {
    let short = net("  ").replacen("oogy", "ooy", 1);
    assert_eq!(refusal(&short), (StateErrorKind::NetRow { expected: 8, found: 7 }, "ooyrrwb"));
    let low = net("  ").replacen("  yb\n", "", 1);
    assert_eq!(refusal(&low), (StateErrorKind::NetHeight { size: 2, found: 5 }, "  wg"));
}

#[test]
fn one_face_is_named_as_such() {
    for face in ["wwrwgwwyw", "w w r w g w w y w", "white white red white blue red red red red"] {
        assert_eq!(refusal(face).0, StateErrorKind::OneFace(9));
    }
}

#[test]
fn flawed_labels_are_named() {
    let faces = "U: wgwg\nR: rrrr\nF: gygy\nD: ybyb\nL: oooo\nB: wbwb";
    let refused = |from, to, expected| assert_eq!(refusal(&faces.replace(from, to)), expected);
    refused("R:", "red:", (StateErrorKind::UnknownLabel, "red"));
    refused("U:", "", (StateErrorKind::NoLabel, "wgwg"));
    refused("L:", "front:", (StateErrorKind::RepeatedFace(Face::F), "front"));
    refused("D: ybyb", "", (StateErrorKind::MissingFace(Face::D), "U"));
    refused(
        "gygy",
        "gyg",
        (StateErrorKind::FaceSize { face: Face::F, expected: 4, found: 3 }, "F"),
    );
}

#[test]
fn a_flaw_among_words_is_counted_in_words() {
    for names in &NAMES[1..] {
        let mut words = spelt(&Puzzle::after(3, "R U F").stickers, names);
        assert_eq!(refusal(&words[1..].join(" ")).0, StateErrorKind::StickerCount(53));
        words[20] = "pink";
        assert_eq!(refusal(&words.join(" ")), (StateErrorKind::ExtraWord, "pink"));
    }
}

#[test]
fn faults_speak_in_the_words_of_the_scan() {
    let mut puzzle = Puzzle::solved(2);
    puzzle.stickers.swap(4, 9);
    assert_eq!(
        cubeorder::check(&spelt(&puzzle.stickers, &NAMES[1]).join(" ")).unwrap().to_string(),
        "NO: impossible-piece: the corner at UFR shows white-green-red, the mirror image of a real corner"
    );
}

const NAMES: [[&str; 6]; 4] = [
    ["w", "r", "g", "y", "o", "b"],
    ["white", "red", "green", "yellow", "orange", "blue"],
    ["Wh", "Re", "Gr", "Ye", "Or", "Bl"],
    ["weiß", "rot", "grün", "gelb", "orange", "blau"],
];

fn spelt<'a>(stickers: &[char], names: &[&'a str; 6]) -> Vec<&'a str> {
    stickers.iter().map(|&letter| names["URFDLB".find(letter).unwrap()]).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nets_and_labelled_faces_may_have_symbols_or_words(
        (size, scramble) in (2..=5usize).prop_flat_map(|size| (Just(size), tree::scramble(size, 0..30))),
        names in prop::sample::select(&NAMES[..]),
        faces in Just(vec!["up", "right", "Front", "DOWN", "left", "back"]).prop_shuffle(),
        has_letters: bool,
    ) {
        let puzzle = Puzzle { size, stickers: scramble.model(size).facelets() };
        let labelled = |write: &dyn Fn(&str, Vec<&str>) -> String, joint| {
            let face = |name: &&str| {
                let stickers = puzzle.face(name.to_lowercase().chars().next().unwrap());
                write(if has_letters { &name[..1] } else { name }, spelt(stickers, &names))
            };
            faces.iter().map(face).collect::<Vec<_>>().join(joint)
        };
        let lists = format!("{{{}}}", labelled(&|label, words| format!("{label:?}: {words:?}"), ", "));
        let texts = [
            puzzle.rows().iter().map(|row| spelt(row, &names).join(" ") + "\n").collect(),
            labelled(&|label, words| format!("{label}: {}", words.join(" ")), "\n"),
            format!("{{{}}}", labelled(&|label, words| format!("{label:?}:{:?}", words.join(" ")), ",")),
            format!("{{\n{}\n}}", labelled(&|label, words| format!("{label:?}: {words:#?}"), ",\n")),
            lists.replace('"', "'"),
            lists,
        ];
        let expected = spelt(&puzzle.stickers, &names);
        for text in texts {
            let state = State::parse(&text).unwrap();
            prop_assert_eq!(&Vec::from_iter(state.stickers().map(|(_, word)| word)), &expected);
            prop_assert_eq!(&State::parse_in(state.to_string(), Layout::Urfdlb).unwrap(), &state);
            prop_assert_eq!(State::parse_in(&text, Layout::Ulfrbd).unwrap(), state);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gets_a_verdict_or_an_error_within_it(
        text in "([wrgyob]{1,9}|[wrgyob]{4} |red |[URFDLB]:|[ \n\r#/:'\"{}é\\x00\u{a0}]){0,24}",
    ) {
        match State::parse(&text) {
            Ok(state) => prop_assert_eq!(state.check().is_solvable(), state.is_solvable()),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
