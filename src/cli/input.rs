//! Opens a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use cubeorder::cases::{CaseReader, FileError, FileFormat, Framing, Sheet};
use cubeorder::limits;
use encoding_rs_io::DecodeReaderBytes;

use super::console::Console;
use super::failure::Failure;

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

    /// Fails if `--tab` is given for a file of text.
    pub(super) fn with_tabs(self, tabs: &[String]) -> Result<Self, Failure> {
        if matches!(self, Self::Text(_)) && !tabs.is_empty() {
            let message = "`--tab` is for a workbook, and this is a file of text";
            return Err(Failure::usage(message, "leave the option out"));
        }
        Ok(self)
    }

    /// These `tabs` of a workbook or all, or else the readings of a text.
    pub(super) fn sheets(self, tabs: &[String]) -> Result<Vec<Sheet>, FileError> {
        match self {
            Self::Text(text) => Sheet::readings(text),
            Self::Workbook(bytes) => {
                let mut file = Vec::new();
                bytes.take(limits::WORKBOOK_BYTES as u64 + 1).read_to_end(&mut file)?;
                Sheet::of_workbook(&file, tabs)
            }
        }
    }

    pub(super) fn cases(self, framing: Framing) -> Result<CaseReader<'static>, FileError> {
        let spool = tempfile::spooled_tempfile(MOST_WAITING_BYTES);
        Ok(CaseReader::new(self.text()?, framing).with_spool(spool))
    }
}
