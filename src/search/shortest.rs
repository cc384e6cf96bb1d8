//! Shortest sequences of given orders, by trying every word of one length after another.

use std::collections::BTreeMap;

use super::census::{ImpossibleOrder, order_counts};
use super::face_turns::{permutations_of, sequence_of};
use super::syllable::{PairRanks, Syllable};
use super::threads::Threads;
use crate::perm::{Pair, PrimePowers, Vector, dispatch, level, row};
use crate::{Cube, Sequence};

/// Shorter words are tried in less time than threads take to start.
const PARALLEL_FROM: usize = 7;

/// Branches between two looks at what has been found. Fixed, so that results never depend on threads.
const BRANCHES_AT_ONCE: usize = 8;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The length being tried; all shorter ones are exhausted.
    pub length: usize,
    /// The branches of this length that are done.
    pub done: usize,
    /// All branches of this length.
    pub total: usize,
}

type Word = Vec<Syllable>;

/// The syllables that may follow each syllable, for words with one opening.
struct Followers {
    opening: [Syllable; 2],
    /// By the syllable before and the length.
    inner: Vec<[Word; 2]>,
    /// Those of them that may also come before the first.
    closing: Vec<[Word; 2]>,
}

impl Followers {
    fn new(ranks: &PairRanks, opening: [Syllable; 2]) -> Self {
        let lists = |is_last: bool| {
            let after = move |before| {
                let fits = move |&next: &Syllable| {
                    ranks.allows(opening, before, next)
                        && (!is_last || ranks.allows(opening, next, opening[0]))
                };
                [1, 2].map(|length| {
                    Syllable::all().filter(fits).filter(|s| s.length() == length).collect()
                })
            };
            Syllable::all().map(after).collect()
        };
        Self { opening, inner: lists(false), closing: lists(true) }
    }
}

/// The search below one start of a word.
struct Branch<'a> {
    syllables: &'a [Pair],
    followers: &'a Followers,
    word: Word,
    wanted: Vec<u64>,
    /// A multiple of every wanted order. Few words pass it, and it is cheaper than an order.
    sieve: u64,
    found: Vec<(u64, Word)>,
}

impl Branch<'_> {
    /// Tries the words that go on from `self.word`, which does `product`, for `left` more turns.
    fn descend(&mut self, product: &Pair, left: usize) {
        let before = self.word.last().map_or(0, |last| last.index());
        let (followers, syllables) = (self.followers, self.syllables);
        dispatch!(level(), simd => for length in 1..=left.min(2) {
            let lists = if length == left { &followers.closing } else { &followers.inner };
            for &next in &lists[before][length - 1] {
                let product = Vector::load(simd, product).then(Vector::load(simd, &syllables[next.index()]));
                if length == left && product.pow(self.sieve).moved() != 0 {
                    continue;
                }
                self.word.push(next);
                self.visit(&product.store(), left - length);
                self.word.pop();
            }
        });
    }

    #[inline(never)]
    fn visit(&mut self, product: &Pair, left: usize) {
        if left == 0 {
            let order = row::order(std::slice::from_ref(product)).value();
            if let Some(index) = self.wanted.iter().position(|&wanted| wanted == order) {
                self.found.push((self.wanted.swap_remove(index), self.word.clone()));
            }
        } else if !self.wanted.is_empty() {
            self.descend(product, left);
        }
    }
}

/// For each of `orders`, a shortest sequence of face turns with that order on the 3×3×3.
///
/// One exhaustive search finds them all. It uses every core, and calls `report` now and then.
///
/// ```
/// let found = cubeorder::shortest_of_orders(&[105], |_| {})?;
/// assert_eq!(found[0].to_string(), "R U");
/// assert!(cubeorder::shortest_of_orders(&[13], |_| {}).is_err());
/// # Ok::<(), cubeorder::ImpossibleOrder>(())
/// ```
///
/// # Errors
/// If no state has one of the orders.
pub fn shortest_of_orders(
    orders: &[u64],
    mut report: impl FnMut(Progress),
) -> Result<Vec<Sequence>, ImpossibleOrder> {
    let counts = order_counts();
    orders.iter().try_for_each(|&order| ImpossibleOrder::check(order, &counts))?;

    let turns = Syllable::all().map(Syllable::turns);
    let syllables: Vec<_> =
        permutations_of(Cube::STANDARD, turns).map(|done| done.row()[0]).collect();
    let (ranks, threads) = (PairRanks::new(), Threads::default());
    let by_opening: Vec<_> =
        ranks.openings().map(|opening| Followers::new(&ranks, opening)).collect();
    let mut found = BTreeMap::from([(1, Word::new())]);
    let still_wanted = |found: &BTreeMap<u64, Word>| -> Vec<u64> {
        orders.iter().copied().filter(|order| !found.contains_key(order)).collect()
    };

    for length in 1.. {
        if still_wanted(&found).is_empty() {
            break;
        }
        let starts = starts(&by_opening, length);
        for (index, starts_now) in starts.chunks(BRANCHES_AT_ONCE).enumerate() {
            let wanted = still_wanted(&found);
            if wanted.is_empty() {
                break;
            }
            report(Progress { length, done: index * BRANCHES_AT_ONCE, total: starts.len() });
            let sieve = wanted
                .iter()
                .fold(PrimePowers::default(), |all, &o| all | PrimePowers::of(o))
                .value();
            let search = |(followers, word): &(&Followers, Word)| {
                let product = word.iter().fold(Pair::IDENTITY, |product, next| {
                    row::product(&product, &syllables[next.index()])
                });
                let (syllables, wanted) = (&syllables[..], wanted.clone());
                let mut branch = Branch {
                    syllables,
                    followers,
                    word: word.clone(),
                    wanted,
                    sieve,
                    found: Vec::new(),
                };
                branch.visit(&product, length - length_of(word));
                branch.found
            };
            let finds: Vec<_> = match length {
                PARALLEL_FROM.. => threads.map(starts_now, search),
                _ => starts_now.iter().map(search).collect(),
            };
            finds
                .into_iter()
                .flatten()
                .for_each(|(order, word)| _ = found.entry(order).or_insert(word));
        }
    }
    Ok(orders
        .iter()
        .map(|order| sequence_of(found[order].iter().flat_map(|s| s.turns())))
        .collect())
}

fn length_of(word: &[Syllable]) -> usize {
    word.iter().map(|syllable| syllable.length()).sum()
}

/// The words of `length` turns with up to two syllables, and the first three of all others.
fn starts(by_opening: &[Followers], length: usize) -> Vec<(&Followers, Word)> {
    let singles = Syllable::all().filter(|single| single.length() == length);
    let mut starts: Vec<_> = singles.map(|single| (&by_opening[0], vec![single])).collect();
    for followers in by_opening {
        let [first, second] = followers.opening;
        if length_of(&followers.opening) == length {
            starts.push((followers, vec![first, second]));
        }
        let words = followers.inner[second.index()]
            .iter()
            .flatten()
            .map(|&third| vec![first, second, third]);
        starts.extend(words.filter(|word| length_of(word) <= length).map(|word| (followers, word)));
    }
    starts
}
