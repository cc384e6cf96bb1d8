//! Answers and advice, as the fronts get them.

use cubeorder::Cube;
use cubeorder::answer::{
    Check, Claim, Eval, Explain, Naming, Question, Reading, Repeating, Verify,
};
use cubeorder::cases::{CaseReader, Framing};
use cubeorder::report::{
    Diagnostic, Front, Output, Report, Runnable, Runner, Setting, Style, Tool,
};
use cubeorder::verify::Letters;

struct Shouting;

impl Front for Shouting {
    fn setting(&self, setting: &Setting) -> String {
        format!("{}={}", setting.option, setting.value).to_uppercase()
    }

    fn tool(&self, tool: Tool) -> Option<&'static str> {
        (tool == Tool::Regrip).then_some("REGRIP")
    }
}

#[test]
fn advice_is_spelled_by_the_front() {
    let error = Eval::default().answer("4R".into()).unwrap_err();
    let diagnostics = [&Shouting, Style::default().front]
        .map(|front| Diagnostic::of(&error, Some("4R".into()), front));
    assert_eq!(
        diagnostics.each_ref().map(|diagnostic| diagnostic.help().unwrap()),
        ["use SIZE=4 or more", "use `size: 4` or more"]
    );
    assert_eq!(diagnostics[1].settings(), [Setting { option: "size", value: "4".into() }]);
    let explained =
        Explain::default().answer("x U".into()).unwrap().to_text_in(Style::new(&Shouting));
    assert!(explained.contains("with REGRIP the order is 4"), "{explained}");
}

/// All that the answers, the errors and the notes of `question` say to another front.
fn all_said(question: impl Runnable, texts: &[&str]) -> String {
    let said = texts.iter().flat_map(|text| {
        [Framing::Lines, Framing::Whole].map(|framing| {
            let mut runner = Runner { question: question.clone(), style: Style::new(&Shouting) };
            let mut output = Output::default();
            let refusal = runner.run(CaseReader::new(text.as_bytes(), framing), &mut output).err();
            let errors = output.errors.iter().chain(&refusal).map(|error| format!("{error}\n"));
            let text = String::from_utf8(output.text).unwrap();
            text + &String::from_iter(errors.chain(output.note))
        })
    });
    said.collect()
}

#[test]
fn only_the_command_hears_of_flags() {
    let texts = [
        "r",
        "Sune: R U",
        "name,alg",
        "UUUURRRRFFFFDDDDLLLLBBBB",
        "wwwwwwwww",
        "R U'",
        "ww\nww\nooggrr\nooggrr\nyy\nyy\nbb\nbb",
        "x U",
        "R2(U)",
        "R (U)",
        "2-9Rw2 U2 2-9Rw2 U2",
    ];
    let reading = Reading { cube: crate::cube(20), ..Reading::default() };
    let verify = Verify::new(reading, Naming::default(), Claim::Equals("R U'".into())).unwrap();
    let said = all_said(Explain::new(reading, Repeating::default(), Naming::default()), &texts)
        + &all_said(Check::default(), &texts)
        + &all_said(verify, &texts);
    for advice in ["REGRIP", "more cycles", "LOWERCASE=WIDE", "NOTATION=STANDARD", "NOTATION=NISS"]
    {
        assert!(said.contains(advice), "{advice}");
    }
    assert!(!said.contains("--") && !said.contains("`cubeorder "), "{said}");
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
