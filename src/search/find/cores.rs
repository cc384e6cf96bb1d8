//! The commutators `[A, B]` that are cycles of three pieces by themselves.
//!
//! One side is a single turn. The other has up to three turns, or is one turn under a setup of two.

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::moves::MoveSet;
use crate::perm::{Pair, Simd, Vector, dispatch, level, row};
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::{Permutation, Sticker};

/// The most stickers that a cycle of three pieces moves.
const MOST_MOVED: u32 = 9;

/// The numbers of three stickers, each of which goes to the next.
pub(super) type Triple = [u16; 3];

/// A few turns, which need no memory of their own.
pub(super) type TurnList = SmallVec<[FaceTurn; 16]>;

pub(super) struct Core {
    pub sides: [TurnList; 2],
    /// Written out, after cancelling.
    pub turns: TurnList,
}

pub(super) struct Cores {
    /// Those that do the same, the shortest first.
    lists: Vec<Vec<Core>>,
    /// The list for each cycle, which is there from each of its stickers on.
    by_cycle: HashMap<Triple, usize, FixedState>,
}

/// Makes [`Cores`].
struct Collector<'a> {
    moves: &'a MoveSet,
    permutations: &'a [Permutation],
    cores: Cores,
    /// For each commutator so far, the lists for it and its inverse, if it is a cycle of three.
    known: HashMap<Permutation, Option<[usize; 2]>, FixedState>,
}

impl Cores {
    pub(super) fn new(moves: &MoveSet, permutations: &[Permutation]) -> Self {
        let cores = Self { lists: Vec::new(), by_cycle: HashMap::default() };
        let mut collector = Collector { moves, permutations, cores, known: HashMap::default() };
        let followers: Vec<_> = moves.numbered().map(|turn| moves.followers(turn)).collect();
        for a in moves.turns() {
            collector.add_side(&[a]);
            for b in followers[a.index()] {
                collector.add_side(&[a, b]);
                for c in followers[b.index()] {
                    collector.add_side(&[a, b, c]);
                    if moves.axis(b) != moves.axis(c) {
                        collector.add_side(&[a, b, c, b.inverse(), a.inverse()]);
                    }
                }
            }
        }
        let mut cores = collector.cores;
        for list in &mut cores.lists {
            list.sort_by_key(|core| (core.turns.len(), core.sides[0].len() + core.sides[1].len()));
        }
        cores
    }

    /// The shortest come first.
    pub(super) fn doing(&self, cycle: Triple) -> &[Core] {
        self.by_cycle.get(&cycle).map_or(&[], |&list| &self.lists[list])
    }
}

impl Collector<'_> {
    /// Adds the cycles that `side` makes with a single turn, in both directions.
    fn add_side(&mut self, side: &[FaceTurn]) {
        let Self { moves, permutations, .. } = *self;
        let of = |turn: FaceTurn| &permutations[turn.index()];
        let forth: Permutation = side.iter().map(|&turn| of(turn)).product();
        let mut singles = TurnSet::NONE;
        dispatch!(level(), simd => for single in moves.turns() {
            if moves_few(simd, forth.row(), of(single).row()) {
                singles = singles.with(single);
            }
        });
        for single in singles {
            let back = side.iter().rev().chain([&single]).map(|turn| of(turn.inverse()));
            let done = back.fold(&forth * of(single), |done, turn| done * turn);
            let Some(lists) = self.lists_for(done) else { continue };
            let (side, single) = (TurnList::from_slice(side), TurnList::from_slice(&[single]));
            for (list, [a, b]) in lists.into_iter().zip([[&side, &single], [&single, &side]]) {
                let turns = a.iter().chain(b).copied().chain(undone(a)).chain(undone(b));
                let core = Core { sides: [a.clone(), b.clone()], turns: cancelled(moves, turns) };
                self.cores.lists[list].push(core);
            }
        }
    }

    fn lists_for(&mut self, done: Permutation) -> Option<[usize; 2]> {
        let Cores { lists, by_cycle } = &mut self.cores;
        *self.known.entry(done).or_insert_with_key(|done| {
            three_cycle(done)?;
            Some([done, &done.inverse()].map(|done| {
                let list = three_cycle(done).and_then(|cycle| by_cycle.get(&cycle).copied());
                list.unwrap_or_else(|| {
                    by_cycle.extend(moved(done).map(|first| (triple(done, first), lists.len())));
                    lists.push(Vec::new());
                    lists.len() - 1
                })
            }))
        })
    }
}

/// A quick test of `[a, b]`, which moves as many stickers as `a b` and `b a` differ in.
#[inline(always)]
fn moves_few<S: Simd>(simd: S, a: &[Pair], b: &[Pair]) -> bool {
    let mut moved = 0;
    for (a, b) in a.iter().zip(b) {
        let (a, b) = (Vector::load(simd, a), Vector::load(simd, b));
        moved += a.then(b).differences(b.then(a)).count_ones();
        if moved > MOST_MOVED {
            return false;
        }
    }
    moved > 0 && moved.is_multiple_of(3)
}

fn moved(done: &Permutation) -> impl Iterator<Item = Sticker> {
    done.cube().stickers().filter(|&sticker| done.image(sticker) != sticker)
}

fn triple(done: &Permutation, first: Sticker) -> Triple {
    let second = done.image(first);
    [first, second, done.image(second)].map(|sticker| sticker.index() as u16)
}

/// The cycle of one sticker, if `done` moves three pieces in a cycle and nothing else.
pub(super) fn three_cycle(done: &Permutation) -> Option<Triple> {
    let first = moved(done).next()?;
    let leaves_piece = !first.piece().contains(&done.image(first));
    let is_cycle = leaves_piece && row::order(done.row()).value() == 3;
    (is_cycle && moved(done).count() == 3 * first.piece().len()).then(|| triple(done, first))
}

pub(super) fn undone(turns: &[FaceTurn]) -> impl Iterator<Item = FaceTurn> {
    turns.iter().rev().map(|turn| turn.inverse())
}

/// `turns`, with those of one move merged across parallel ones, and parallel turns in order.
pub(super) fn cancelled(moves: &MoveSet, turns: impl Iterator<Item = FaceTurn>) -> TurnList {
    let mut kept = TurnList::new();
    for turn in turns {
        let is_later = |other: &&FaceTurn| {
            moves.axis(**other) == moves.axis(turn) && other.index() / 3 >= turn.index() / 3
        };
        let at = kept.len() - kept.iter().rev().take_while(is_later).count();
        match kept.get(at).filter(|same| same.index() / 3 == turn.index() / 3) {
            Some(same) => match same.merged(turn) {
                Some(merged) => kept[at] = merged,
                None => _ = kept.remove(at),
            },
            None if at == kept.len() => kept.push(turn),
            None => kept.insert(at, turn),
        }
    }
    kept
}
