//! Numbers the symbols of a text as six colours, and keeps the symbols for messages.

use std::sync::Arc;

use smallvec::SmallVec;

/// For each sticker, which of six symbols it shows. A 3×3×3 needs no allocation.
pub(super) type Colours = SmallVec<[u8; 64]>;

/// The colour of a sticker that is written `?`, `None` or `null`.
pub(super) const UNKNOWN: u8 = 6;

/// The bytes in the longest word that may name a colour.
const LONGEST_WORD: usize = 40;

/// The symbol of each colour. That of a colour which no sticker has is empty.
#[derive(Clone, Debug)]
pub(super) struct Symbols {
    /// The usual kind, which needs no allocation. All are zero if there are `texts`.
    letters: [u8; 8],
    texts: Option<Arc<[String; 6]>>,
}

impl Symbols {
    pub(super) const fn of_letters([a, b, c, d, e, f]: [u8; 6]) -> Self {
        Self { letters: [a, b, c, d, e, f, 0, 0], texts: None }
    }

    #[inline]
    pub(super) fn get(&self, colour: u8) -> &str {
        match (&self.texts, usize::from(colour)) {
            (Some(texts), colour) => &texts[colour],
            (None, colour) if self.letters[colour] == 0 => "",
            (None, colour) => str::from_utf8(&self.letters[colour..=colour]).unwrap_or(""),
        }
    }

    /// The symbol if all are single ASCII characters, and else NUL.
    #[inline]
    pub(super) fn letter(&self, colour: u8) -> char {
        self.letters[usize::from(colour)].into()
    }

    /// Gives the symbol `?` to a colour that no known sticker has.
    fn name_unseen(&mut self) {
        match &mut self.texts {
            Some(texts) if texts[5].is_empty() => Arc::make_mut(texts)[5] = "?".into(),
            None if self.letters[5] == 0 => self.letters[5] = b'?',
            _ => {}
        }
    }

    /// Whether a symbol has several characters, so that neighbours must be written apart.
    pub(super) fn are_words(&self) -> bool {
        self.texts.iter().flat_map(|texts| &texts[..]).any(|text| text.chars().nth(1).is_some())
    }
}

/// Stickers as 7-bit keys: an ASCII symbol is its own key, and other symbols and words take the
/// places of the control codes.
#[derive(Default)]
pub(super) struct Keys<'a> {
    pub keys: Colours,
    pub has_unknown: bool,
    others: Vec<&'a [u8]>,
}

impl<'a> Keys<'a> {
    /// Adds one sticker, unless its symbol is too long, or one of far too many.
    pub(super) fn push(&mut self, symbol: &'a [u8]) -> Option<()> {
        let key = match (symbol, self.others.iter().position(|&known| known == symbol)) {
            (&[ascii], _) => ascii,
            (b"None" | b"null", _) => b'?',
            (_, Some(key)) => key as u8,
            _ if symbol.len() > LONGEST_WORD || self.others.len() == usize::from(b' ') => {
                return None;
            }
            _ => {
                self.others.push(symbol);
                self.others.len() as u8 - 1
            }
        };
        self.keys.push(key);
        Some(())
    }

    /// One bit for each key that is used.
    #[inline]
    fn used(&self) -> u128 {
        let mut is_used = [0u8; 128];
        self.keys.iter().for_each(|&key| is_used[usize::from(key & 127)] = 1);
        // The product gathers the low bit of each of eight bytes in the top byte.
        let bits = |bytes: &[u8; 8]| {
            (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        u128::from_le_bytes(std::array::from_fn(|index| bits(&is_used.as_chunks().0[index])))
    }

    pub(super) fn are_all_unknown(&self) -> bool {
        self.keys.iter().all(|&key| key == b'?')
    }

    /// How many symbols differ.
    pub(super) fn variety(&self) -> usize {
        self.used().count_ones() as usize
    }

    fn symbol<'s>(&'s self, key: &'s u8) -> &'s [u8] {
        self.others.get(usize::from(*key)).copied().unwrap_or(std::slice::from_ref(key))
    }

    /// Gives one key to symbols that differ only in letter case.
    fn ignore_case(&mut self) {
        let used: Vec<_> = set_bits(self.used()).collect();
        let mut merged = [0; 128];
        for key in &used {
            let is_alike = |other: &&u8| self.symbol(other).eq_ignore_ascii_case(self.symbol(key));
            merged[usize::from(*key)] = *used.iter().rfind(is_alike).unwrap_or(key);
        }
        self.keys.iter_mut().for_each(|key| *key = merged[usize::from(*key)]);
    }

    /// Replaces the keys by colours from 0 to 5 or [`UNKNOWN`], and returns their symbols.
    /// With more than six, returns the index of a sticker that has the rarest.
    #[inline]
    pub(super) fn number_colours(&mut self) -> Result<Symbols, usize> {
        let mut used = self.used();
        if used >> b'?' & 1 == 1 && !self.has_unknown {
            return self.number_known_colours();
        }
        // `b` and `B` are one colour, unless it takes both to make six.
        if used.count_ones() != 6 {
            self.ignore_case();
            used = self.used();
        }
        if used.count_ones() > 6 {
            return Err(self.rarest());
        }
        let keys = set_bits(used).enumerate().map(|(colour, key)| u64::from(key) << (8 * colour));
        let keys = keys.sum::<u64>().to_le_bytes();
        // A colour is the rank of its key. Unlike a table, comparing takes many stickers at once.
        let later = [1, 2, 3, 4, 5].map(|colour| keys[colour].wrapping_sub(1));
        for key in self.keys.as_mut_slice() {
            *key = later.iter().map(|below| u8::from(*key > *below)).sum();
        }
        if self.others.is_empty() {
            return Ok(Symbols { letters: keys, texts: None });
        }
        let mut texts = [const { String::new() }; 6];
        for (text, key) in texts.iter_mut().zip(set_bits(used)) {
            *text = String::from_utf8_lossy(self.symbol(&key)).into();
        }
        Ok(Symbols { letters: [0; 8], texts: Some(texts.into()) })
    }

    /// Unknown stickers pass for the commonest colour while the others get their numbers.
    #[cold]
    fn number_known_colours(&mut self) -> Result<Symbols, usize> {
        let unknown = Vec::from_iter((0..self.keys.len()).filter(|&at| self.keys[at] == b'?'));
        let counts = self.counts();
        let known = set_bits(self.used()).filter(|&key| key != b'?');
        let commonest = known.max_by_key(|&key| counts[usize::from(key)]).unwrap_or(b'?');
        unknown.iter().for_each(|&at| self.keys[at] = commonest);
        self.has_unknown = true;
        let mut symbols = self.number_colours()?;
        unknown.iter().for_each(|&at| self.keys[at] = UNKNOWN);
        symbols.name_unseen();
        Ok(symbols)
    }

    fn counts(&self) -> [usize; 128] {
        let mut counts = [0; 128];
        self.keys.iter().for_each(|&key| counts[usize::from(key)] += 1);
        counts
    }

    fn rarest(&self) -> usize {
        let counts = self.counts();
        (0..self.keys.len()).min_by_key(|&index| counts[usize::from(self.keys[index])]).unwrap_or(0)
    }
}

#[inline]
fn set_bits(mut bits: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}
