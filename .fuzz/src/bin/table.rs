//! A table is written back the same whether it comes at once or in pieces.

#![no_main]

use std::io::Read;

use cubeorder::answer::{Eval, Question};
use cubeorder::cases::{Column, TableReader};
use cubeorder::report::{Diagnostic, Front, table_row};
use cubeorder_fuzz::{InPieces, check, check_error, findings};

fn written(input: impl Read + Send) -> String {
    let mut eval = Eval::default();
    match TableReader::new(input, &Column { name: "alg".into(), ..Column::default() }) {
        Err(error) => check(&Diagnostic::of_file(&error, Front::Command)),
        Ok(table) => findings(table, |rows| {
            let mut out = Vec::new();
            for row in rows.iter() {
                let outcome = row
                    .case()
                    .map(|case| eval.answer(case).map_err(|error| check_error(error, case)));
                table_row(&mut out, row, outcome.as_ref());
            }
            String::from_utf8_lossy(&out).into()
        }),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| assert_eq!(written(InPieces(data)), written(data)));
