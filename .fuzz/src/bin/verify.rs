//! A labelled list or a sheet gets errors or verdicts, and every correction is right.

#![no_main]

use cubeorder::answer::{Claim, Naming, Question, Verify};
use cubeorder::cases::{Case, Framing, Sheet};
use cubeorder::report::{self, Output, Style};
use cubeorder::verify::{AuditOptions, Auditor, Letters};
use cubeorder_fuzz::{InPieces, check_cases, check_error, reading};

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
    let sheets = Sheet::readings(InPieces(text)).or_else(|_| Sheet::of_workbook(text, &[]));
    let (auditor, mut output) = (Auditor::new(&AuditOptions::default()).unwrap(), Output::default());
    _ = report::run_audit(&sheets.unwrap_or_default(), &auditor, Style::default(), &mut output);
});
