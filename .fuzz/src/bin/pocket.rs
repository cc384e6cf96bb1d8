//! A contest file gives the same cases whether it comes at once or line by line.

#![no_main]

use cubeorder::PocketReader;
use cubeorder_fuzz::check_pocket_error;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let read = |pieces: Vec<&[u8]>| {
        let (mut reader, mut cases) = (PocketReader::default(), Vec::new());
        pieces.into_iter().for_each(|piece| reader.read(piece, &mut cases));
        (reader.finish(&mut cases), cases)
    };
    let whole = read(vec![data]);
    assert_eq!(whole, read(data.split_inclusive(|&byte| byte == b'\n').collect()));
    let (count, cases) = whole;
    count.unwrap_or_else(|error| check_pocket_error(&error));
    for case in cases {
        match case.state {
            Ok(state) => assert_eq!(state.check().is_solvable(), state.is_solvable()),
            Err(error) => check_pocket_error(&error),
        }
    }
});
