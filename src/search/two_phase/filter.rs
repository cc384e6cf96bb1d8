//! A set of keys that may wrongly say yes, but never wrongly says no: a Bloom filter.

/// Each key sets three bits, all in one word, so that a look-up is one load from memory.
pub(super) struct Filter(Vec<u64>);

impl Filter {
    /// An empty set of about so many `bits`.
    pub(super) fn new(bits: usize) -> Self {
        Self(vec![0; bits / 64 + 1])
    }

    /// The index of the word for `key`, and its bits there.
    #[inline(always)]
    pub(super) fn slot(&self, key: u64) -> (usize, u64) {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = ((hash >> 32) * self.0.len() as u64) >> 32;
        (index as usize, 1 << (hash >> 20 & 63) | 1 << (hash >> 26 & 63) | 1 << (hash >> 32 & 63))
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, keys: &[u64]) {
        for &key in keys {
            let (index, bits) = self.slot(key);
            self.0[index] |= bits;
        }
    }

    #[inline(always)]
    pub(super) fn may_contain(&self, key: u64) -> bool {
        let (index, bits) = self.slot(key);
        self.0[index] & bits == bits
    }
}
