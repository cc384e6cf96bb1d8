//! A contest file gives the same cases whether it comes at once or in pieces.

#![no_main]

use cubeorder::answer::CheckPocket;
use cubeorder::cases::PocketFile;
use cubeorder_fuzz::{InPieces, findings};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let whole = findings(CheckPocket::default(), Ok(PocketFile::new(data)));
    assert_eq!(findings(CheckPocket::default(), Ok(PocketFile::new(InPieces(data)))), whole);
});
