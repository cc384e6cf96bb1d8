//! States as programs write them.

use cubeorder::cases::{CaseReader, Framing, Reader};
use cubeorder::{Face, Layout, State, StateErrorKind as Kind};
use serde_json::{Value, json};

use super::puzzle::Puzzle;

fn puzzle(size: usize) -> Puzzle {
    Puzzle::after(size, "R U2 F' L D B2 R' U")
}

fn spelt(size: usize, names: &Value) -> Vec<Value> {
    let name = |&letter: &char| names["URFDLB".find(letter).unwrap()].clone();
    puzzle(size).stickers.iter().map(name).collect()
}

/// The line and the facelets of each state of a file.
fn read(file: &str) -> Vec<(u64, Result<String, Kind>)> {
    let mut states = Vec::new();
    for cases in CaseReader::new(file.as_bytes(), Framing::States).batches().flatten() {
        states.extend(cases.iter().map(|case| {
            let state = State::parse(case.input()).map_err(|error| error.kind());
            (case.line(), state.map(|state| state.facelets().unwrap()))
        }));
    }
    states
}

fn refusal(text: &str) -> (Kind, &str) {
    let error = State::parse(text).unwrap_err();
    (error.kind(), &text[error.span()])
}

#[test]
fn any_word_in_any_shape_under_any_key_is_read() {
    let palettes = json!([
        ["w", "r", "g", "y", "o", "b"],
        [0, 1, 2, 3, 4, 5],
        [1000, 1001, 1010, 1011, -1, 0.5],
        ["#ffffff", "#c41e3a", "#009e60", "#ffd500", "#ff5800", "#0051ba"],
        ["#fff", "#f00", "#0f0", "#ff0", "#f80", "#00f"],
        ["COLOUR_A", "COLOUR_B", "light green", "a:b", "{[\"", "синий"],
    ]);
    for (names, size) in palettes.as_array().unwrap().iter().flat_map(|it| [(it, 2), (it, 4)]) {
        let stickers = spelt(size, names);
        let rows = Vec::from_iter(stickers.chunks(size));
        let grids = Vec::from_iter(rows.chunks(size));
        let faces =
            Value::from_iter(Face::ALL.iter().zip(&grids).map(|(a, b)| (a.to_string(), json!(b))));
        let beside = json!({"ok": true, "box": {"top": 1, "left": 2}, "scan": [{"cube": grids}]});
        let state = State::from_json(&faces, None).unwrap();
        assert_eq!(State::parse(state.to_string()), Ok(state));
        let expected = puzzle(size).state().facelets().unwrap();
        for value in [json!(stickers), json!(rows), json!(grids), faces, beside] {
            for text in [format!("{value}\n"), format!("{value:#}\n").replace('й', "\\u0439")] {
                let lines = [1, 1 + text.lines().count() as u64];
                assert_eq!(
                    read(&text.repeat(2)),
                    lines.map(|line| (line, Ok(expected.clone()))),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_list_of_cubes_gives_each_with_its_line() {
    let cube = puzzle(3).written("urfdlb");
    let short = Err(Kind::StickerCount(53));
    // Four of them have as many stickers as a 6×6×6.
    let file = format!("{:#}", json!([cube, cube, cube, cube]));
    assert_eq!(read(&file), [2, 3, 4, 5].map(|line| (line, Ok(cube.clone()))));
    let file = json!([cube[1..], {"state": cube}, puzzle(3).stickers]).to_string();
    assert_eq!(read(&file), [(1, short), (1, Ok(cube.clone())), (1, Ok(cube))]);
}

#[test]
fn an_object_that_is_cut_short_spoils_no_other() {
    let cube = puzzle(3).written("urfdlb");
    let whole = json!({ "state": cube }).to_string();
    let file = format!("{}\n{whole}\n", &whole[..30]);
    assert_eq!(read(&file), [(1, Err(Kind::NotJson)), (2, Ok(cube))]);
}

#[test]
fn what_is_not_one_cube_is_named() {
    let cube = puzzle(3).written("urfdlb");
    let kind = |value: Value| refusal(&value.to_string()).0;
    assert_eq!(kind(json!({"before": cube, "after": cube})), Kind::SeveralCubes);
    assert_eq!(kind(json!({"id": "a", "state": cube[1..]})), Kind::StickerCount(53));
    assert_eq!(kind(json!({"before": cube, "after": cube[1..]})), Kind::StickerCount(53));
    assert_eq!(kind(json!({"scans": [cube, cube[2..]]})), Kind::StickerCount(52));
    let moves = "R U2 F' L D2 B R' U F2 D' L2 B' U' R2 F D B2 L' U R";
    let noted =
        json!({"scramble": moves, "note": "taken by the left camera, in daylight", "s": cube});
    assert_eq!(State::parse(noted.to_string()), State::parse(&cube));
    assert_eq!(kind(json!({"U": "wwww", "up": "wwww"})), Kind::RepeatedFace(Face::U));
    assert_eq!(kind(json!({"U": "wwww"})), Kind::MissingFace(Face::R));
    assert_eq!(kind(json!(vec!["\u{1b}"; 54])), Kind::NotASticker('\u{1b}'));
    for colour in [json!([255, 0, 0]), json!([255, 0, 0, 255])] {
        assert_eq!(kind(json!(vec![colour; 54])), Kind::Rgb);
    }
    let mut stickers = spelt(3, &json!(["w_1", "r_1", "g_1", "y_1", "o_1", "b_1"]));
    stickers[20] = json!("hot pink");
    assert_eq!(refusal(&json!(stickers).to_string()), (Kind::ExtraWord, "\"hot pink\""));
    assert_eq!(refusal(r#"{"U": "wwww" "R": 1"#), (Kind::NotJson, "\""));
    assert_eq!(refusal(&format!("{} w", json!({"state": cube}))), (Kind::AfterJson, " w"));
    assert_eq!(refusal(&"{\"a\":".repeat(100_000)).0, Kind::NotJson);
}

#[test]
fn numbers_and_words_are_a_state_without_any_text() {
    let numbers = puzzle(3).stickers.into_iter().map(|face| 10 * "URFDLB".find(face).unwrap());
    let state = State::from_stickers(numbers, Layout::Urfdlb).unwrap();
    assert_eq!(state.facelets(), puzzle(3).state().facelets());
    let error = State::from_stickers(0..54, Layout::Urfdlb).unwrap_err();
    assert_eq!(error.to_string(), "this word is not one of the six colours of the cube: \"42\"");
}
