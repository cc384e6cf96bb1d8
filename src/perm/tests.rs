//! Runs the shuffles with each instruction set that this CPU has, the scalar fallback included.

use std::cell::Cell;

use fastrand::Rng;
use fearless_simd::Level;

use super::{Block, Pair, row};
use crate::answer::{Find, Finding, GoalKind, Question};
use crate::{
    Cube, Evaluator, Group, MaxMoves, Permutation, SolveOptions, Solver, State, Until,
    shortest_of_orders,
};

thread_local! {
    pub(super) static FORCED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
}

fn at_every_level(test: impl Fn()) {
    let best = Level::new();
    let levels = [
        Some(best),
        Some(Level::baseline()),
        Some(Level::fallback()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
    ];
    for level in levels.into_iter().flatten() {
        println!("{level:?}");
        FORCED_LEVEL.set(Some(level));
        test();
    }
}

fn random_pair(rng: &mut Rng) -> Pair {
    Pair([Block::IDENTITY; 2].map(|mut block| {
        let (stickers, spare) = block.0.split_at_mut(24);
        rng.shuffle(stickers);
        rng.shuffle(spare);
        block
    }))
}

fn naive_product(first: Pair, next: Pair) -> Pair {
    Pair([0, 1].map(|block| Block(first.0[block].0.map(|lane| next.0[block].0[usize::from(lane)]))))
}

#[test]
fn shuffles_do_what_lookups_do() {
    at_every_level(|| {
        let mut rng = Rng::with_seed(1);
        for _ in 0..200 {
            let (pair, next) = (random_pair(&mut rng), random_pair(&mut rng));
            let mut product = [pair];
            row::compose(&mut product, &[next]);
            assert_eq!(product, [naive_product(pair, next)]);

            let mut powers = vec![Pair::IDENTITY, pair];
            while powers[powers.len() - 1] != Pair::IDENTITY {
                powers.push(naive_product(powers[powers.len() - 1], pair));
            }
            let (order, exponent) = (powers.len() as u64 - 1, rng.u64(..));
            assert_eq!(row::order(&[pair]).value(), order);
            assert_eq!(row::power(&pair, exponent), powers[(exponent % order) as usize]);
        }
    });
}

#[test]
fn every_level_turns_cubes_alike() {
    let sequence = "R U F' D2 [3Rw: [M, (2-3u Bw x)1000003']] L".parse().unwrap();
    let effects = || {
        [3, 4, 9].map(|size| {
            let mut evaluator = Evaluator::new(Cube::new(size).unwrap()).with_regrip(true);
            let effect = evaluator.effect(&sequence).unwrap();
            (effect.permutation(), effect.order(Until::Solved), effect.order(Until::Supercube))
        })
    };
    let expected = effects();
    at_every_level(|| assert_eq!(effects(), expected));
}

#[test]
fn every_level_searches_alike() {
    at_every_level(|| {
        let generators = ["U", "R"].map(|turn| turn.parse().unwrap());
        assert_eq!(Group::new(Cube::STANDARD, &generators).unwrap().size(), 73_483_200u32.into());
        let found = shortest_of_orders(&[1260], |_| {}).unwrap()[0].to_string();
        assert_eq!((crate::order(&found), found.split(' ').count()), (Ok(1260), 5));
    });
}

#[test]
fn every_level_reads_and_solves_a_scramble_alike() {
    let scramble = "D' F R F' B D' L2 F R D2 B2 L U2 F2 R2 L U2 R2 U R2 ".repeat(9);
    // A pause after each move leaves it to the plain rules.
    let expected: Permutation = scramble.replace(' ', ".").parse().unwrap();
    let letters = "DFRFBDLLFRDDBBLUUFRRLUURURBLDF".repeat(3);
    let one_by_one: Permutation = letters.replace("", ".").parse().unwrap();
    at_every_level(|| {
        assert_eq!(scramble.parse(), Ok(expected.clone()));
        assert_eq!(letters.parse(), Ok(one_by_one.clone()));
        let options = SolveOptions { max_moves: MaxMoves::MAX, ..SolveOptions::default() };
        let solution = Solver::new().solve(&State::from(&expected), options).unwrap();
        assert_eq!(solution.to_string().parse(), Ok(expected.inverse()));
    });
}

#[test]
fn every_level_finds_alike() {
    at_every_level(|| {
        let finding = Finding { moves: Some("R U F"), ..Finding::default() };
        let new = Find::new(Default::default(), Default::default(), GoalKind::Does, finding);
        let found = new.unwrap().answer("OLL 45".into()).unwrap();
        assert_eq!(found.best.sequence.to_string(), "F R U R' U' F'");
    });
}
