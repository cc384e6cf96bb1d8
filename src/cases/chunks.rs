//! Cuts input into chunks of whole lines.

use std::io::{self, Cursor, Read};

use crate::limits;
use crate::text::Span;

/// Bytes asked for at a time: enough to outweigh handing a chunk over, and within a core's cache.
const READ_BYTES: usize = 128 << 10;

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Ctrl-Z, with which old programs end a file.
const END_OF_FILE: &[u8] = b"\x1a";

/// So much of a line shows it to be past the limit, whatever is then trimmed from it.
const MOST_KEPT: usize = limits::TEXT_BYTES + 8;

/// Whole lines. One that is past the limit comes shortened, and still past the limit.
#[derive(Clone, Debug, Default)]
pub(super) struct Chunk {
    /// Initialised beyond `text`, so that it can be read into again.
    buffer: Vec<u8>,
    text: Span,
}

impl Chunk {
    #[inline]
    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[self.text.clone()]
    }

    pub(super) fn clear(&mut self) {
        if self.buffer.len() > 16 * READ_BYTES {
            self.buffer = Vec::new();
        }
        self.text = 0..0;
    }

    /// Appends `text`, and says where it stands.
    #[inline]
    pub(super) fn push(&mut self, text: &[u8]) -> Span {
        self.buffer.truncate(self.text.end);
        self.buffer.extend_from_slice(text);
        self.text.end = self.buffer.len();
        self.text.len() - text.len()..self.text.len()
    }
}

pub(super) struct Chunks<'r> {
    reader: Box<dyn Read + Send + 'r>,
    /// The start of a line that the last chunk did not finish.
    carry: Vec<u8>,
    /// Whether the input starts with a byte-order mark, once that is known.
    pub has_mark: Option<bool>,
    pub has_ended: bool,
}

impl<'r> Chunks<'r> {
    pub(super) fn new(reader: impl Read + Send + 'r) -> Self {
        Self { reader: Box::new(reader), carry: Vec::new(), has_mark: None, has_ended: false }
    }

    /// Reads until there is a whole line, and no longer.
    pub(super) fn fill(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        chunk.clear();
        let (mut filled, buffer) = (chunk.push(&self.carry).len(), &mut chunk.buffer);
        let end = loop {
            buffer.resize(buffer.len().max(filled + READ_BYTES), 0);
            let count = match self.reader.read(&mut buffer[filled..filled + READ_BYTES]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                outcome => outcome?,
            };
            if count == 0 {
                self.has_ended = true;
                filled -= usize::from(buffer[..filled].ends_with(END_OF_FILE));
                break filled;
            }
            let unsearched = filled.saturating_sub(1);
            filled += count;
            // A CR at the very end may be half of a CRLF.
            let fresh = &buffer[unsearched..filled];
            let fresh = fresh.strip_suffix(b"\r").unwrap_or(fresh);
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', fresh) {
                break unsearched + end + 1;
            }
            if filled > MOST_KEPT {
                (buffer[MOST_KEPT - 1], filled) = (buffer[filled - 1], MOST_KEPT);
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&buffer[end..filled]);
        let is_marked = self.has_mark.is_none() && buffer[..end].starts_with(BYTE_ORDER_MARK);
        self.has_mark.get_or_insert(is_marked);
        chunk.text = if is_marked { BYTE_ORDER_MARK.len()..end } else { 0..end };
        Ok(())
    }

    /// Makes `lines`, which were the last to be read, come again.
    pub(super) fn put_back(&mut self, lines: impl Read + Send + 'r) {
        let again = lines.chain(Cursor::new(std::mem::take(&mut self.carry)));
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        // A terminal would go on after its end.
        self.reader = if self.has_ended { Box::new(again) } else { Box::new(again.chain(rest)) };
        self.has_ended = false;
    }

    /// All of the input, or as much as shows it to be longer than `limit`.
    pub(super) fn fill_whole(&mut self, whole: &mut Chunk, limit: usize) -> io::Result<()> {
        let mut chunk = Chunk::default();
        self.fill(whole)?;
        while !self.has_ended && whole.text().len() <= limit {
            self.fill(&mut chunk)?;
            whole.push(chunk.text());
        }
        self.has_ended = true;
        Ok(())
    }
}
