//! Shortest sequences of an order, the census and groups.

use std::collections::{BTreeMap, HashSet};

use cubeorder::{Group, GroupError, Permutation, Until, order_counts, shortest_of_orders};
use proptest::prelude::*;

use super::face_turns::{face_turns, model_of};
use crate::model::Model;
use crate::tree::{self, Tree, face_turn};
use crate::{cube, effect, parse, seeded};

fn group(size: usize, generators: &str) -> Group {
    let permutation = |text| effect(size, &parse(text)).permutation();
    Group::new(cube(size), &generators.split(' ').map(permutation).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_search_for_orders_misses_nothing_that_a_plain_one_finds() {
    let turns: Vec<_> =
        (0..18).map(|turn| face_turn(turn / 3, turn as i32 % 3 + 1).model(3)).collect();
    let (mut lengths, mut words) = (BTreeMap::from([(1, 0)]), vec![Model::identity(3)]);
    for length in 1..=4 {
        // Any first face is like any other.
        let next = if length == 1 { &turns[..3] } else { &turns[..] };
        words = words.iter().flat_map(|word| next.iter().map(|turn| word.then(turn))).collect();
        words
            .iter()
            .for_each(|word| _ = lengths.entry(word.order(Until::Restored)).or_insert(length));
    }
    let orders: Vec<_> =
        order_counts().iter().map(|count| count.order).filter(|&order| order != 11).collect();
    for (order, found) in orders.iter().zip(shortest_of_orders(&orders, |_| {}).unwrap()) {
        let turns = face_turns(&found.to_string());
        assert_eq!(model_of(3, &turns).order(Until::Restored), *order);
        assert_eq!(
            lengths.get(order),
            Some(&turns.len()).filter(|&&length| length <= 4),
            "order {order}"
        );
    }
}

#[test]
fn the_hardest_orders_take_their_known_lengths() {
    let mut deepest = 0;
    let found = shortest_of_orders(&[1260, 110, 11], |progress| deepest = progress.length).unwrap();
    let turns: Vec<_> = found.iter().map(|found| face_turns(&found.to_string())).collect();
    assert_eq!(turns.iter().map(Vec::len).collect::<Vec<_>>(), [5, 7, 10]);
    assert_eq!((model_of(3, &turns[2]).order(Until::Restored), deepest), (11, 10));
}

#[test]
fn an_impossible_order_comes_with_its_neighbours() {
    let neighbours = |order| {
        shortest_of_orders(&[order], |_| {}).map(drop).map_err(|error| (error.below, error.above))
    };
    assert_eq!(neighbours(13), Err((Some(12), Some(14))));
    assert_eq!(neighbours(0), Err((None, Some(1))));
    assert_eq!(neighbours(u64::MAX), Err((Some(1260), None)));
}

#[test]
fn the_census_keeps_the_laws_of_a_group() {
    let (counts, size) = (order_counts(), 43_252_003_274_489_856_000);
    assert_eq!(group(3, "U D R L F B").size(), cubeorder::BigUint::from(size));
    // Frobenius: the elements whose order divides n are a multiple of gcd(n, size) in number.
    for n in (1..=55_440u64).filter(|&n| 55_440u64.is_multiple_of(n)) {
        let dividing = counts.iter().filter(|count| n.is_multiple_of(count.order));
        let elements: u128 = dividing.map(|count| count.elements).sum();
        assert!(elements.is_multiple_of(n.into()) && (n < 55_440 || elements == size), "{n}");
    }
    // One cycle of 11 edges with no flip in all, and the twelfth edge at home.
    let elevens = 12 * (1..=10).product::<u128>() * (1 << 10);
    assert_eq!(counts.iter().find(|count| count.order == 11).unwrap().elements, elevens);
}

#[test]
fn known_groups_have_their_sizes() {
    assert_eq!(group(3, "U R").size().to_string(), "73483200");
    assert_eq!(group(3, "U2 D2 R2 L2 F2 B2").size().to_string(), "663552");
    assert_eq!(group(2, "U R F").size().to_string(), "3674160");
    assert_eq!(group(7, "x y").size().to_string(), "24");
    assert!(group(3, "U R L F B").contains(&"D".parse().unwrap()));
}

#[test]
fn a_group_takes_one_cube_within_the_limit() {
    assert_eq!(Group::new(cube(12), &[]).unwrap_err(), GroupError::TooLarge(cube(12)));
    let other = Permutation::identity(cube(4));
    assert_eq!(group(3, "R").insert(&other), Err(GroupError::OtherCube(cube(4))));
    assert!(!group(3, "R").contains(&other));
}

/// All that `generators` can do, unless that is too much to list.
fn closure(generators: &[Model], size: usize) -> Option<HashSet<Vec<usize>>> {
    let mut pending = vec![Model::identity(size)];
    let mut elements = HashSet::new();
    while let Some(element) = pending.pop() {
        if elements.insert(element.sticker_images()) {
            pending.extend(generators.iter().map(|generator| element.then(generator)));
        }
        if elements.len() > 2000 {
            return None;
        }
    }
    Some(elements)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_small_group_is_the_closure_of_its_generators(
        (size, trees) in (2..=5usize).prop_flat_map(|size| (Just(size), prop::collection::vec(tree::scramble(size, 1..2), 4)))
    ) {
        // Half turns keep most groups small enough to list.
        let trees: Vec<_> = trees.into_iter().map(|tree| Tree::Repeat(Box::new(tree), 2, false)).collect();
        let models: Vec<_> = trees.iter().map(|tree| tree.model(size)).collect();
        let elements = closure(&models[1..], size);
        prop_assume!(elements.is_some());
        let elements = elements.unwrap();
        let permutations: Vec<_> = trees.iter().map(|tree| effect(size, &parse(&tree.to_string())).permutation()).collect();
        let group = Group::new(cube(size), &permutations[1..]).unwrap();
        prop_assert_eq!(group.size(), elements.len().into());
        prop_assert_eq!(group.contains(&permutations[0]), elements.contains(&models[0].sticker_images()));
    }
}
