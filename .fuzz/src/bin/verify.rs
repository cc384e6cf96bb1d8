//! A labelled list gets errors or verdicts, and every correction is right.

#![no_main]

use cubeorder::answer::{Claim, Naming, Question, Verify};
use cubeorder::cases::{Case, Framing};
use cubeorder::verify::Letters;
use cubeorder_fuzz::{check_cases, check_error, reading};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let reading = reading(choice);
    let naming = Naming::new(reading.cube, &["C"], Some(Letters::SPEFFZ)).unwrap();
    check_cases(text, Framing::Labelled, |case| {
        let label = case.label().unwrap_or_default();
        let name = String::from_utf8_lossy(label);
        for claim in [
            Claim::Does(&name),
            Claim::Solves(Case::new(1, label)),
            Claim::Equals(Case::new(1, label)),
        ] {
            let Ok(mut verify) = Verify::new(reading, naming.clone(), claim) else { continue };
            match verify.answer(case).map(|verified| verified.outcome.corrected) {
                Ok(Some(corrected)) => {
                    assert!(verify.answer(corrected.as_str().into()).unwrap().outcome.correct)
                }
                Ok(None) => {}
                Err(error) => check_error(error, case),
            }
        }
    });
});
