//! A table is written back the same whether it comes at once or in pieces.

#![no_main]

use std::io::Read;

use cubeorder::answer::Eval;
use cubeorder::cases::{Column, TableReader};
use cubeorder_fuzz::{InPieces, findings};

fn written(input: impl Read + Send) -> String {
    let column = Column { name: "alg".into(), ..Column::default() };
    findings(Eval::default(), TableReader::new(input, &column))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| assert_eq!(written(InPieces(data)), written(data)));
