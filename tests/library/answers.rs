//! Answers and advice, as the fronts get them.

use cubeorder::Cube;
use cubeorder::answer::{Check, Eval, Explain, Naming, Question, Reading, Repeating};
use cubeorder::report::{Diagnostic, Front, Report, Setting};
use cubeorder::verify::Letters;

#[test]
fn advice_is_spelled_for_each_front() {
    let error = Eval::default().answer("4R".into()).unwrap_err();
    let diagnostics = [Front::Command, Front::Python, Front::Page]
        .map(|front| Diagnostic::of(&error, "4R".into(), front));
    assert_eq!(
        diagnostics.each_ref().map(|diagnostic| diagnostic.help().unwrap()),
        ["use `--size 4` or more", "use `size=4` or more", "use `size: 4` or more"]
    );
    assert_eq!(diagnostics[2].settings(), [Setting { option: "size", value: "4".into() }]);
}

#[test]
fn only_the_command_hears_of_flags() {
    for text in [
        "r",
        "Sune: R U",
        "UUUURRRRFFFFDDDDLLLLBBBB",
        "wwwwwwwww",
        "R U'",
        "ww\nww\nooggrr\nooggrr\nyy\nyy\nbb\nbb",
    ] {
        let mut eval =
            Eval::new(Reading { cube: crate::cube(4), ..Reading::default() }, Repeating::default());
        let errors = [eval.answer(text.into()).err(), Check::default().answer(text.into()).err()];
        for error in errors.iter().flatten() {
            for front in [Front::Python, Front::Page] {
                let shown = Diagnostic::of(error, text.into(), front).to_string();
                assert!(!shown.contains("--") && !shown.contains("`cubeorder "), "{shown}");
            }
        }
    }
}

#[test]
fn letters_name_the_stickers_of_cycles() {
    let naming = Naming::new(Cube::STANDARD, &["C"], Some(Letters::SPEFFZ)).unwrap();
    let mut explain = Explain::new(Reading::default(), Repeating::default(), naming);
    let explanation = explain.answer("[R U R', D]".into()).unwrap();
    assert_eq!(explanation.cycles.to_string(), "C → P → L");
    assert!(explanation.to_text().contains("3  C → P → L  3-cycle"));
    #[cfg(feature = "serde")]
    assert_eq!(
        serde_json::to_value(&explanation).unwrap()["cycles"][0]["stickers"],
        serde_json::json!(["C", "P", "L"])
    );
}

#[test]
fn a_first_step_is_the_move_that_it_is_in_the_whole() {
    let solved = cubeorder::State::solved(Cube::STANDARD);
    for (text, first) in [("2f R", "Fw"), ("x3 R", "x'")] {
        let playback =
            cubeorder::answer::Playback::new(solved.clone(), &crate::parse(text), false).unwrap();
        assert_eq!(playback.state(0, 1).unwrap(), solved.apply(&first.parse().unwrap()));
    }
}
