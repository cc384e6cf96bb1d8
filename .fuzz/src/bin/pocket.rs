//! A contest file gives the same cases whether it comes at once or in pieces.

#![no_main]

use cubeorder::cases::{PocketCases, PocketFile};
use cubeorder::report::{Diagnostic, Front};
use cubeorder_fuzz::{InPieces, check, findings};

fn describe(cases: &PocketCases) -> String {
    let each = cases.iter().map(|case| match case {
        Ok(case) => {
            assert_eq!(case.state().check().is_solvable(), case.is_solvable());
            format!("{} {} {}", case.number, case.line, case.state())
        }
        Err(error) => check(&Diagnostic::of_pocket(&error, Front::Command)),
    });
    each.collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let whole = findings(PocketFile::new(data), describe);
    assert_eq!(findings(PocketFile::new(InPieces(data)), describe), whole);
});
