//! Any text is audited or refused, and what is said about it is safe to show.

#![no_main]

use cubeorder::cases::Sheet;
use cubeorder_fuzz::{InPieces, check_audit};

libfuzzer_sys::fuzz_target!(|data: &[u8]| check_audit(Sheet::readings(InPieces(data))));
