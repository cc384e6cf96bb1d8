//! Opens a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use cubeorder::cases::{CaseReader, FileError, FileFormat, Framing};
use encoding_rs_io::DecodeReaderBytes;

use super::console::Console;

/// Lines that wait behind a blank one go to a temporary file from this size on.
const MOST_WAITING_BYTES: usize = 1 << 20;

pub(super) type Bytes = Box<dyn Read + Send>;

pub(super) enum Input {
    /// In UTF-8.
    Text(Bytes),
    Workbook(Bytes),
}

/// Whether the arguments leave the input to a file or to standard input.
pub(super) fn is_elsewhere(arguments: &[OsString]) -> bool {
    arguments.is_empty() || arguments == ["-"]
}

/// The path of the input, unless that is standard input.
pub(super) fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

impl Input {
    /// Opens `path`; none or `-` is standard input. Errors from now on name it.
    pub(super) fn open(path: Option<&Path>, console: &mut Console) -> Result<Self, FileError> {
        console.input_name =
            named(path).map_or("<stdin>".into(), |path| path.display().to_string());
        let mut source = BufReader::new(match named(path) {
            Some(path) => Box::new(File::open(path)?) as Bytes,
            None => Box::new(io::stdin()),
        });
        // No further than a line end, or a typed `R` would wait for its answer.
        let mut start = Vec::new();
        source.by_ref().take(4).read_until(b'\n', &mut start)?;
        let source = Cursor::new(start.clone()).chain(source);
        match (FileFormat::of(&start), &start[..]) {
            (Some(FileFormat::Workbook), _) => Ok(Self::Workbook(Box::new(source))),
            (Some(format @ FileFormat::OldWorkbook), _) => Err(FileError::OtherFormat(format)),
            // The decoder drops the byte-order mark, which a table is to keep.
            (_, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => Ok(Self::Text(Box::new(
                "\u{feff}".as_bytes().chain(DecodeReaderBytes::new(source)),
            ))),
            _ => Ok(Self::Text(Box::new(source))),
        }
    }

    pub(super) fn text(self) -> Result<Bytes, FileError> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Workbook(_) => Err(FileError::OtherFormat(FileFormat::Workbook)),
        }
    }

    pub(super) fn cases(self, framing: Framing) -> Result<CaseReader<'static>, FileError> {
        let spool = tempfile::spooled_tempfile(MOST_WAITING_BYTES);
        Ok(CaseReader::new(self.text()?, framing).with_spool(spool))
    }
}
