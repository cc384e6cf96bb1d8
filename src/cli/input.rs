//! Reads a file or standard input in chunks of whole lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use cubeorder::{limits, text};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Console, Failure};

/// Bytes asked for at a time: enough to outweigh handing a chunk over, and within a core's cache.
const READ_BYTES: usize = 128 << 10;

/// Whole lines. One that is past the limit comes cut off, and still past the limit.
#[derive(Default)]
pub(super) struct Chunk {
    /// Initialised beyond `length`, so that it can be read into again.
    buffer: Vec<u8>,
    length: usize,
    pub first_line: u64,
    pub is_last: bool,
}

impl Chunk {
    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// The lines and their numbers.
    #[inline]
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        (self.first_line..).zip(text::lines(self.text()).map(|line| &self.buffer[line]))
    }
}

pub(super) struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
    /// The start of a line that the last chunk did not finish.
    carry: Vec<u8>,
    next_line: u64,
    /// Whether the rest of a line past the limit is being passed over.
    is_skipping: bool,
    pub bytes_read: usize,
}

impl Input {
    /// Opens `path`; none or `-` is standard input. Errors from now on name it.
    pub(super) fn open(path: Option<&Path>, console: &mut Console) -> Result<Self, Failure> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or("<stdin>".into(), |path| path.display().to_string());
        let reader = match path {
            Some(path) => File::open(path).and_then(decoded),
            None => decoded(io::stdin()),
        };
        let reader = reader.map_err(|error| Failure::file("read", &name, &error))?;
        console.input_name.clone_from(&name);
        Ok(Self {
            name,
            reader,
            carry: Vec::new(),
            next_line: 1,
            is_skipping: false,
            bytes_read: 0,
        })
    }

    /// All of the input, or as much as shows it to be past the limit.
    pub(super) fn whole(self) -> Result<Vec<u8>, Failure> {
        let (mut text, mut reader) = (Vec::new(), self.reader.take(limits::TEXT_BYTES as u64 + 1));
        reader.read_to_end(&mut text).map_err(|error| Failure::file("read", &self.name, &error))?;
        Ok(text)
    }

    /// Reads until there is a whole line, and no longer: someone may be waiting for its answer.
    pub(super) fn fill(&mut self, chunk: &mut Chunk) -> Result<(), Failure> {
        let mut filled = self.carry.len();
        chunk.buffer.resize(chunk.buffer.len().max(filled), 0);
        chunk.buffer[..filled].copy_from_slice(&self.carry);
        chunk.length = loop {
            chunk.buffer.resize(chunk.buffer.len().max(filled + READ_BYTES), 0);
            let mut count = match self.reader.read(&mut chunk.buffer[filled..filled + READ_BYTES]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                outcome => outcome.map_err(|error| Failure::file("read", &self.name, &error))?,
            };
            self.bytes_read = self.bytes_read.saturating_add(count);
            chunk.is_last = count == 0;
            if chunk.is_last {
                break filled;
            }
            if self.is_skipping {
                let Some(end) = memchr::memchr2(b'\n', b'\r', &chunk.buffer[..count]) else {
                    continue;
                };
                chunk.buffer.copy_within(end..count, 0);
                (count, self.is_skipping) = (count - end, false);
            }
            let unsearched = filled.saturating_sub(1);
            filled += count;
            // A CR at the very end may be half of a CRLF.
            let fresh = &chunk.buffer[unsearched..filled];
            if let Some(end) =
                memchr::memrchr2(b'\n', b'\r', fresh.strip_suffix(b"\r").unwrap_or(fresh))
            {
                break unsearched + end + 1;
            }
            if filled > limits::TEXT_BYTES + 1 {
                self.is_skipping = true;
                break filled;
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&chunk.buffer[chunk.length..filled]);
        chunk.first_line = self.next_line;
        self.next_line += text::line_ends(chunk.text());
        Ok(())
    }
}

/// As UTF-8, if a byte-order mark names its encoding.
fn decoded(source: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, which would leave a typed `R` unanswered.
    if let [b'\n'] | [_, b'\n'] = source.fill_buf()? {
        return Ok(Box::new(source));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(
        decoder
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(source, vec![0; READ_BYTES])?,
    ))
}
