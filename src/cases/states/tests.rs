use super::StateSplitter;
use crate::{Face, State, StateErrorKind as Kind, text};

/// A pocket cube after `R`, in each form that a file may have.
const LINE: &str = "wgwgrrrrgygyybyboooowbwb\n";
const NET: &str = "  wg\n  wg\noogyrrwb\noogyrrwb\n  yb\n  yb\n";
const FACES: &str = "F: gygy\nU: wgwg\nR: rrrr\nD: ybyb\nL: oooo\nB: wbwb\n";
const OBJECT: &str = r#"{
  "up": ["w", "g", "w", "g"], "right": "rrrr",
  "front": "gygy",
  "down": [
    "y", "b",
    "y", "b"
  ],
  "left": "oooo",
  "back": "wbwb"
}
"#;

fn forms() -> Vec<String> {
    let in_words = |text: &str, words: [&str; 6]| -> String {
        let word = |symbol| "wrgyob".find(symbol).map(|colour| format!("{} ", words[colour]));
        text.chars().map(|symbol| word(symbol).unwrap_or(symbol.into())).collect()
    };
    let names = ["white", "red", "green", "yellow", "orange", "blue"];
    let rows = "F:\ngy\ngy\nU:\nwg\nwg\nR:\nrr\nrr\nD:\nyb\nyb\nL:\noo\noo\nB:\nwb\nwb\n";
    let mut forms = Vec::from([LINE, NET, FACES, OBJECT, rows].map(String::from));
    forms.extend([
        NET.replace(' ', ""),
        NET.replace(' ', ".").replace('\n', "\n\n"),
        NET.replace('\n', "|\r\n+--+\r\n"),
        OBJECT.replace('\n', "") + "\n",
        OBJECT.replace('"', "'"),
        in_words(LINE, names),
        in_words(NET, names),
        in_words(FACES, names),
        in_words(NET, ["Wh", "Re", "Gr", "Ye", "Or", "Bl"]),
    ]);
    forms
}

/// The first line of each state of a file, and whether it is solvable or else malformed.
fn split(file: &str) -> Vec<(u64, Result<bool, Kind>)> {
    let (mut splitter, mut states) = (StateSplitter::default(), Vec::new());
    let mut found = |line, text: &[u8]| {
        let state = State::parse(text).map_err(|error| error.kind());
        states.push((line, state.map(|state| state.is_solvable())));
    };
    for (number, line) in (1..).zip(text::lines(file.as_bytes())) {
        splitter.push(number, file[line].as_bytes(), &mut found);
    }
    splitter.finish(&mut found);
    states
}

fn answers(file: &str) -> Vec<Result<bool, Kind>> {
    split(file).into_iter().map(|(_, answer)| answer).collect()
}

#[test]
fn any_form_may_follow_any_other() {
    for first in forms() {
        for second in forms() {
            for gap in ["", "\n", "# next\n"] {
                let file = format!("# scans\n{first}{gap}{second}");
                let line = 2 + (first.lines().count() + gap.lines().count()) as u64;
                assert_eq!(split(&file), [(2, Ok(true)), (line, Ok(true))], "{file}");
            }
        }
    }
}

#[test]
fn a_state_is_passed_on_with_its_last_line() {
    for form in forms() {
        let (mut splitter, mut found) = (StateSplitter::default(), 0);
        form.lines().for_each(|line| splitter.push(1, line.as_bytes(), |_, _| found += 1));
        assert_eq!(found, 1, "{form}");
    }
}

#[test]
fn a_large_net_is_one_state() {
    let (letters, names) = (
        ["y", "o", "g", "r", "b", "w"],
        ["yellow ", "red ", "green ", "orange ", "blue ", "white "],
    );
    for (size, indent, symbols) in
        [(23, 0, letters), (24, 24, letters), (64, 64, letters), (4, 0, names), (7, 2, names)]
    {
        let [up, left, front, right, back, down] = symbols.map(|symbol| symbol.repeat(size));
        let indent = " ".repeat(indent);
        let rows = [indent.clone() + &up, [left, front, right, back].concat(), indent + &down];
        let net = rows.map(|row| (row + "\n").repeat(size)).concat();
        assert_eq!(answers(&net.repeat(2)), [Ok(true); 2], "{size}");
    }
}

#[test]
fn a_json_list_may_hold_objects() {
    for joint in [",\n", ", "] {
        let file = format!("[\n{}\n]", [OBJECT.trim(); 3].join(joint));
        assert_eq!(answers(&file), [Ok(true); 3], "{file}");
    }
}

#[test]
fn a_short_line_does_not_spoil_the_net_below_it() {
    let title = (1, Err(Kind::StickerCount(5)));
    assert_eq!(split(&format!("Cube 1\n{NET}")), [title, (2, Ok(true))]);
    assert_eq!(split(NET.trim()), [(1, Ok(true))]);
}

#[test]
fn faces_without_labels_come_one_by_one() {
    assert_eq!(answers(&"wwwwwwwww\n".repeat(6)), [Err(Kind::OneFace(9)); 6]);
    assert_eq!(answers(&format!("{}\n", "w".repeat(25)).repeat(6)), [Err(Kind::OneFace(25)); 6]);
}

#[test]
fn a_missing_sticker_spoils_only_its_own_state() {
    for whole in [NET, FACES] {
        for gap in ["", "\n"] {
            for (at, _) in whole.match_indices(char::is_lowercase) {
                let file =
                    [whole, &format!("{}{}", &whole[..at], &whole[at + 1..]), whole].join(gap);
                let [Ok(true), Err(kind), Ok(true)] = answers(&file)[..] else { panic!("{file}") };
                assert!(matches!(kind, Kind::NetRow { .. } | Kind::FaceSize { .. }), "{file}");
            }
        }
    }
}

#[test]
fn a_missing_row_or_face_spoils_only_its_own_state() {
    let height = Err(Kind::NetHeight { size: 2, found: 5 });
    for row in ["  wg\n", "oogyrrwb\n", "  yb\n"] {
        let file = [NET, &NET.replacen(row, "", 1), NET].join("\n");
        assert_eq!(answers(&file), [Ok(true), height, Ok(true)], "{file}");
    }
    let lacking = FACES.replace("D: ybyb\n", "");
    for next in [FACES, LINE, NET] {
        let file = format!("{lacking}{next}");
        assert_eq!(answers(&file), [Err(Kind::MissingFace(Face::D)), Ok(true)], "{file}");
    }
}

#[test]
fn no_line_with_a_sticker_is_lost_or_given_twice() {
    let forms = forms();
    let lines: Vec<_> = forms.iter().flat_map(|form| form.lines()).collect();
    let mut random = fastrand::Rng::with_seed(1260);
    for _ in 0..2000 {
        let (mut splitter, mut given, mut passed) =
            (StateSplitter::default(), Vec::new(), Vec::new());
        let mut at = 0;
        for number in 1..30 {
            at = if random.u8(..5) == 0 {
                random.usize(..lines.len())
            } else {
                (at + 1) % lines.len()
            };
            given.extend(lines[at].bytes());
            splitter.push(number, lines[at].as_bytes(), |_, text| passed.extend_from_slice(text));
        }
        splitter.finish(|_, text| passed.extend_from_slice(text));
        given.retain(u8::is_ascii_alphabetic);
        passed.retain(u8::is_ascii_alphabetic);
        assert_eq!(String::from_utf8(passed), String::from_utf8(given));
    }
}
