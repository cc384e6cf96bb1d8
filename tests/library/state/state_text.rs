//! States as people write them, alone and in files.

use cubeorder::{Layout, State, StateErrorKind, StateSplitter, text};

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

/// The first line of each state of a file, and whether it is solvable or else malformed.
fn split(file: &str) -> Vec<(u64, Result<bool, StateErrorKind>)> {
    let (mut splitter, mut states) = (StateSplitter::default(), Vec::new());
    let mut found = |line, text: &[u8]| {
        states.push((
            line,
            State::parse(text).map(|state| state.is_solvable()).map_err(|error| error.kind()),
        ));
    };
    for (number, line) in (1..).zip(text::lines(file.as_bytes())) {
        splitter.push(number, file[line].as_bytes(), &mut found);
    }
    splitter.finish(&mut found);
    states
}

#[test]
fn padding_separators_comments_and_case_change_nothing() {
    let boxed = net("|  |").replace('\n', "|\r\n+--+\r\n");
    let listed = "[\"wgwg\", \"rrrr\", \"gygy\", \"ybyb\", \"oooo\", \"wbwb\"] // after R";
    let python = listed.replace('"', "'");
    let by_face = "wgwg\nrrrr\ngygy\nybyb\noooo\nwbwb";
    for text in
        [&net(""), &net("  "), &net(".."), &net("--"), &net("**"), &boxed, listed, &python, by_face]
    {
        assert_eq!(in_urfdlb(text), LINE.to_lowercase(), "{text}");
    }
    assert_eq!(State::parse(net("  ")).unwrap().layout(), Some(Layout::Net));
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

#[test]
fn a_file_may_mix_lines_and_nets() {
    let file =
        format!("# scans\n{LINE}\n{0}{0}\n{LINE}\n{1}", net("  "), net("..").replace('\n', "\n\n"));
    assert_eq!(split(&file), [2, 3, 9, 16, 17].map(|line| (line, Ok(true))));
}

#[test]
fn a_short_line_does_not_spoil_the_net_below_it() {
    let title = (1, Err(StateErrorKind::StickerCount(5)));
    assert_eq!(split(&format!("Cube 1\n{}", net("  "))), [title, (2, Ok(true))]);
    assert_eq!(split(net("  ").trim()), [(1, Ok(true))]);
}

#[test]
fn a_missing_sticker_spoils_only_its_own_net() {
    let whole = net("  ");
    for gap in ["", "\n"] {
        for (at, _) in whole.match_indices(char::is_alphabetic) {
            let file =
                [&whole[..], &format!("{}{}", &whole[..at], &whole[at + 1..]), &whole].join(gap);
            let states: Vec<_> = split(&file).into_iter().map(|(_, state)| state).collect();
            assert!(
                matches!(states[..], [Ok(true), Err(StateErrorKind::NetRow { .. }), Ok(true)]),
                "{file}{states:?}"
            );
        }
    }
}
