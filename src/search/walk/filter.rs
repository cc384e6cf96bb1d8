//! A set of keys that may wrongly say yes, but never wrongly says no: a Bloom filter.
//!
//! One load from memory takes as long as thirty that overlap. So keys come in batches, and the loop
//! that loads their words does nothing else.

/// The most keys in a batch.
pub(super) const BATCH: usize = 256;

/// Each key sets three bits, all in one word, so that a look-up is one load.
pub(in crate::search) struct Filter(Vec<u64>);

/// For each key of a batch, the index of its word and its bits there.
pub(in crate::search) struct Slots {
    words: [u32; BATCH],
    bits: [u64; BATCH],
}

impl Slots {
    pub(in crate::search) const fn new() -> Self {
        Self { words: [0; BATCH], bits: [0; BATCH] }
    }

    #[inline(always)]
    fn of(&mut self, batch: &[u64], words: u32) -> (&mut [u32], &mut [u64]) {
        for ((key, word), bits) in batch.iter().zip(&mut self.words).zip(&mut self.bits) {
            let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            *word = (((hash >> 32) * u64::from(words)) >> 32) as u32;
            *bits = 1 << (hash >> 20 & 63) | 1 << (hash >> 26 & 63) | 1 << (hash >> 32 & 63);
        }
        (&mut self.words[..batch.len()], &mut self.bits[..batch.len()])
    }
}

impl Filter {
    /// An empty set of about so many `bits`.
    pub(in crate::search) fn new(bits: u64) -> Self {
        Self(vec![0; (bits / 64) as usize + 1])
    }

    pub(super) fn bits(&self) -> u64 {
        64 * self.0.len() as u64
    }

    #[inline(always)]
    pub(in crate::search) fn insert(&mut self, keys: &[u64], slots: &mut Slots) {
        let filter = &mut self.0[..];
        for batch in keys.chunks(BATCH) {
            let (words, bits) = slots.of(batch, filter.len() as u32);
            for (word, bits) in words.iter().zip(bits) {
                filter[*word as usize] |= *bits;
            }
        }
    }

    /// The indices of those keys of `batch` that may be in the set.
    #[inline(always)]
    pub(super) fn find<'s>(&self, batch: &[u64], slots: &'s mut Slots) -> &'s [u32] {
        let filter = &self.0[..];
        let (indices, missing) = slots.of(batch, filter.len() as u32);
        for (word, missing) in indices.iter().zip(missing.iter_mut()) {
            *missing &= !filter[*word as usize];
        }
        // A branch would often be guessed wrong, so each index is written, and kept by counting.
        let mut count = 0;
        for (index, &missing) in (0..).zip(&*missing) {
            indices[count] = index;
            count += usize::from(missing == 0);
        }
        &indices[..count]
    }
}
