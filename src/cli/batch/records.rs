//! Cases that may span several lines, and so several chunks.

/// The texts of some cases, each with the number of its first line.
#[derive(Default)]
pub(super) struct Records {
    text: Vec<u8>,
    /// The line, and where in `text` the record ends.
    ends: Vec<(u64, usize)>,
}

impl Records {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, text: &[u8]) {
        self.text.extend_from_slice(text);
        self.ends.push((line, self.text.len()));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&(line, end)| (line, &self.text[std::mem::replace(&mut start, end)..end]))
    }
}
