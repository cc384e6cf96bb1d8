//! The commutators `[A, B]` that are cycles of three pieces by themselves.
//!
//! One side is a single turn. The other has up to three turns, or is one turn under a setup of two.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::moves::MoveSet;
use crate::perm::{Pair, Simd, Vector, dispatch, level, row};
use crate::search::face_turns::FaceTurn;
use crate::{Permutation, Sticker};

/// The most stickers that a cycle of three pieces moves.
const MOST_MOVED: u32 = 9;

/// The numbers of three stickers, each of which goes to the next.
pub(super) type Triple = [u16; 3];

pub(super) struct Core {
    pub sides: [Vec<FaceTurn>; 2],
    /// Written out, after cancelling.
    pub turns: Vec<FaceTurn>,
}

pub(super) struct Cores {
    all: Vec<Core>,
    /// The indices of those that do each cycle, which is there from each of its stickers on.
    by_cycle: HashMap<Triple, Vec<u32>, FixedState>,
}

impl Cores {
    pub(super) fn new(moves: &MoveSet, permutations: &[Permutation]) -> Self {
        let mut cores = Self { all: Vec::new(), by_cycle: HashMap::default() };
        let followers: Vec<_> = moves.numbered().map(|turn| moves.followers(turn)).collect();
        let mut sides: Vec<_> = moves.turns().map(|turn| vec![turn]).collect();
        let mut conjugates = Vec::new();
        for length in 1..=3 {
            sides.iter().for_each(|side| cores.add_side(moves, permutations, side));
            if length == 3 {
                conjugates = sides.iter().map(|side| then_undone(side, &side[..2])).collect();
                break;
            }
            let longer = sides.iter().flat_map(|side| {
                followers[side[length - 1].index()].map(move |next| [&side[..], &[next]].concat())
            });
            sides = longer.collect();
        }
        for side in conjugates.iter().filter(|side| cancelled(moves, side).len() == side.len()) {
            cores.add_side(moves, permutations, side);
        }
        cores
    }

    /// Adds the cycles that `side` makes with a single turn, in both directions.
    fn add_side(&mut self, moves: &MoveSet, permutations: &[Permutation], side: &[FaceTurn]) {
        let of = |turn: FaceTurn| &permutations[turn.index()];
        let product =
            |turns: &[FaceTurn]| turns.iter().map(|&turn| of(turn)).product::<Permutation>();
        let forth = product(side);
        let mut singles = Vec::new();
        dispatch!(level(), simd => for single in moves.turns() {
            if moves_few(simd, forth.row(), of(single).row()) {
                singles.push(single);
            }
        });
        for single in singles {
            for sides in [[side.to_vec(), vec![single]], [vec![single], side.to_vec()]] {
                let turns = then_undone(&sides.concat(), &[&sides[1][..], &sides[0]].concat());
                let done = product(&turns);
                if three_cycle(&done).is_none() {
                    break;
                }
                for sticker in moved(&done) {
                    let indices = self.by_cycle.entry(triple(&done, sticker)).or_default();
                    indices.push(self.all.len() as u32);
                }
                self.all.push(Core { sides, turns: cancelled(moves, &turns) });
            }
        }
    }

    pub(super) fn doing(&self, cycle: Triple) -> impl Iterator<Item = &Core> {
        self.by_cycle.get(&cycle).into_iter().flatten().map(|&index| &self.all[index as usize])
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

/// `turns`, and then the inverse of `undone`.
pub(super) fn then_undone(turns: &[FaceTurn], undone: &[FaceTurn]) -> Vec<FaceTurn> {
    turns.iter().copied().chain(undone.iter().rev().map(|turn| turn.inverse())).collect()
}

/// `turns`, with those of one move merged across parallel ones, and parallel turns in order.
pub(super) fn cancelled(moves: &MoveSet, turns: &[FaceTurn]) -> Vec<FaceTurn> {
    let mut kept: Vec<FaceTurn> = Vec::with_capacity(turns.len());
    for &turn in turns {
        let is_later = |other: &&FaceTurn| {
            moves.axis(**other) == moves.axis(turn) && other.index() / 3 >= turn.index() / 3
        };
        let at = kept.len() - kept.iter().rev().take_while(is_later).count();
        match kept.get(at).filter(|same| same.index() / 3 == turn.index() / 3) {
            Some(same) => match same.merged(turn) {
                Some(merged) => kept[at] = merged,
                None => _ = kept.remove(at),
            },
            None => kept.insert(at, turn),
        }
    }
    kept
}
