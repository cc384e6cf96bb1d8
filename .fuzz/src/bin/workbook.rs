//! Any workbook is audited or refused. The input is its parts, each a line with the name and then
//! the content, with a zero byte between them: a changed archive would only fail its checksum.

#![no_main]

use std::io::{Cursor, Write};

use cubeorder::cases::Sheet;
use cubeorder_fuzz::check_audit;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn archive(data: &[u8]) -> Option<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for part in data.split(|&byte| byte == 0) {
        let (name, content) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        archive.start_file(String::from_utf8_lossy(name), stored).ok()?;
        archive.write_all(&content[1..]).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check_audit(Sheet::of_workbook(archive(data).as_deref().unwrap_or(data), &[]));
});
