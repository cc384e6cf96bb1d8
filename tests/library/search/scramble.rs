//! Scrambles: how fair they are, and that a seed fixes them.

use std::collections::HashMap;
use std::hash::Hash;

use cubeorder::{Scrambler, Sequence, Solver};

use super::face_turns::{face_turns, model_of};
use crate::model::{self, Model};
use crate::{cube, effect};

static SOLVER: Solver = Solver::new();

fn scrambles(size: usize, seed: u64, count: u64) -> impl Iterator<Item = Sequence> {
    (0..count).map(move |index| Scrambler::new(cube(size), seed).scramble(index, &SOLVER))
}

/// Pearson's test that `kinds` outcomes are equally likely. A fair draw fails once in 10,000 times.
#[track_caller]
fn assert_uniform<T: Hash + Eq>(kinds: usize, outcomes: impl Iterator<Item = T>) {
    let mut counts = HashMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let (expected, freedom) = (counts.values().sum::<f64>() / kinds as f64, kinds as f64 - 1.0);
    let statistic: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    // Wilson and Hilferty: the cube root of the statistic is close to normal.
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((statistic / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    assert!(deviations < 3.72, "chi-squared is {statistic} for {kinds} outcomes");
}

/// The stickers of corners (with 3 `sides`) or of edges (with 2).
fn stickers_of(size: usize, sides: usize) -> Vec<usize> {
    (0..6 * size * size).filter(|&sticker| model::piece(size, sticker).len() == sides).collect()
}

fn sticker_images(size: usize, count: u64) -> Vec<Vec<usize>> {
    let model = |scramble: Sequence| model_of(size, &face_turns(&scramble.to_string()));
    scrambles(size, 1, count).map(model).map(|done| Model::sticker_images(&done)).collect()
}

#[test]
fn every_sticker_of_a_3x3x3_lands_everywhere_equally_often() {
    let cubes = sticker_images(3, 1000);
    for sticker in [stickers_of(3, 3), stickers_of(3, 2)].concat() {
        assert_uniform(24, cubes.iter().map(|images| images[sticker]));
    }
    // Half of all states have their corners in an odd arrangement.
    let corners: Vec<_> = (0..54).map(|sticker| model::stickers(3)[sticker].0).collect();
    let is_odd = |images: &Vec<usize>| {
        let places = [0, 2, 6, 8, 27, 29, 33, 35].map(|sticker| corners[images[sticker]]);
        let inversions = (0..8).flat_map(|a| (0..a).filter(move |&b| places[b] > places[a]));
        inversions.count() % 2 == 1
    };
    assert_uniform(2, cubes.iter().map(is_odd));
}

#[test]
fn any_two_corners_of_a_2x2x2_land_everywhere_equally_often() {
    let cubes = sticker_images(2, 8000);
    // The U or D sticker of each corner but the one at DBL, which no scramble moves.
    let corners = [0, 1, 2, 3, 12, 13, 15];
    for (index, &first) in corners.iter().enumerate() {
        for &second in &corners[..index] {
            assert_uniform(21 * 18, cubes.iter().map(|images| (images[first], images[second])));
        }
    }
}

#[test]
fn a_2x2x2_is_at_least_4_moves_from_solved() {
    // A scramble is a shortest way to its state. Of this many states, about 10 would be nearer.
    let lengths = scrambles(2, 2, 100_000).map(|moves| face_turns(&moves.to_string()).len());
    assert_eq!(lengths.min(), Some(4));
}

#[test]
fn a_large_cube_gets_moves_of_the_usual_number_that_do_not_cancel() {
    for (size, length) in [(4, 40), (5, 60), (6, 80), (7, 100), (64, 1240)] {
        for scramble in scrambles(size, 3, 20) {
            let text = scramble.to_string();
            let layers: Vec<_> =
                text.split(' ').map(|it| it.trim_end_matches(['2', '\''])).collect();
            assert_eq!(layers.len(), length);
            let axis =
                |turn: &str| ["UD", "RL", "FB"].map(|faces| turn.contains(|it| faces.contains(it)));
            for run in layers.chunk_by(|first, next| axis(first) == axis(next)) {
                assert!((0..run.len()).all(|index| !run[..index].contains(&run[index])), "{text}");
            }
            assert!(effect(size, &scramble).permutation().order() > 1);
        }
    }
}

#[test]
fn a_seed_fixes_the_list() {
    let second =
        |size, seed| Scrambler::new(cube(size), seed).scramble(1, &Solver::new()).to_string();
    assert_eq!(second(2, 7), "U2 R2 U R F2 R F R2 F2");
    assert_eq!(second(3, 7), "U F2 U L2 D R2 U2 L2 U F2 R2 L B' D' L D2 U L' R2 U2");
    assert!(second(4, 7).starts_with("L2 U' D' Fw U B L2 R Rw2 Uw' Fw U2 "));
    for size in 2..=4 {
        assert_eq!(scrambles(size, 7, 2).last().unwrap().to_string(), second(size, 7));
        assert_ne!(second(size, 7), second(size, 8));
    }
}
