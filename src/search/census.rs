//! How many states of the 3×3×3 have each order, counted from cycle types.

use std::collections::BTreeMap;

use crate::perm::PrimePowers;

/// An order of the 3×3×3, and the number of states that have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OrderCount {
    /// The order.
    pub order: u64,
    /// How many states, with the centres held still.
    pub elements: u128,
}

/// What the laws of the cube and the order need to know of an arrangement of pieces.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Class {
    order: PrimePowers,
    is_odd: bool,
    twist: u64,
}

/// The arrangements of `pieces` with `sides` orientations each whose twists cancel, by class.
fn arrangements(pieces: usize, sides: u64) -> Vec<(Class, u128)> {
    // Among n pieces, choose the cycle of the first; the others are a smaller arrangement.
    let mut by_pieces = vec![foldhash::HashMap::from_iter([(Class::default(), 1)])];
    for all in 1..=pieces {
        let (mut classes, mut cycles) = (foldhash::HashMap::default(), 1);
        for length in 1..=all {
            for twist in 0..sides {
                let order = PrimePowers::of(length as u64 * if twist == 0 { 1 } else { sides });
                for (rest, count) in &by_pieces[all - length] {
                    let class = Class {
                        order: rest.order | order,
                        is_odd: rest.is_odd != (length % 2 == 0),
                        twist: (rest.twist + twist) % sides,
                    };
                    *classes.entry(class).or_insert(0) += cycles * count;
                }
            }
            // The next piece of the cycle is any that is left, in any orientation.
            cycles *= (all - length) as u128 * u128::from(sides);
        }
        by_pieces.push(classes);
    }
    by_pieces.swap_remove(pieces).into_iter().filter(|(class, _)| class.twist == 0).collect()
}

/// Every order that face turns can have on the 3×3×3, rising, with its exact number of states.
///
/// ```
/// let counts = cubeorder::order_counts();
/// assert_eq!(counts.len(), 73);
/// assert_eq!(counts.iter().map(|count| count.elements).sum::<u128>(), 43_252_003_274_489_856_000);
/// ```
pub fn order_counts() -> Vec<OrderCount> {
    let (corners, edges) = (arrangements(8, 3), arrangements(12, 2));
    let mut counts = BTreeMap::new();
    for (corners, ways) in &corners {
        for (edges, other_ways) in edges.iter().filter(|(edges, _)| edges.is_odd == corners.is_odd)
        {
            *counts.entry((corners.order | edges.order).value()).or_default() += ways * other_ways;
        }
    }
    counts.into_iter().map(|(order, elements)| OrderCount { order, elements }).collect()
}

/// An order that no sequence of face turns has on the 3×3×3, such as 13.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no sequence of face turns has order {order}: {reason}")]
#[non_exhaustive]
pub struct ImpossibleOrder {
    /// The order that was asked for.
    pub order: u64,
    /// Why it cannot occur.
    pub reason: String,
    /// The nearest order below it that can.
    pub below: Option<u64>,
    /// The nearest order above it that can.
    pub above: Option<u64>,
}

impl ImpossibleOrder {
    pub(super) fn check(order: u64, counts: &[OrderCount]) -> Result<(), Self> {
        let Err(index) = counts.binary_search_by_key(&order, |count| count.order) else {
            return Ok(());
        };
        let is_foreign = |&factor: &u64| counts.iter().all(|count| count.order % factor != 0);
        let largest = counts.last().map_or(1, |count| count.order);
        let factor = (2..=largest).filter(|&factor| order.is_multiple_of(factor)).find(is_foreign);
        let reason = match factor {
            _ if order == 0 => "an order is at least 1".into(),
            Some(factor) if is_prime_power(factor) => format!(
                "it needs a cycle of stickers whose length is a multiple of {factor}, \
                 and 8 corners or 12 edges make none"
            ),
            _ if order > largest => format!("the largest is {largest}"),
            _ => "the cycles for its factors do not fit on 8 corners and 12 edges together, \
                  under the laws of twist, flip and parity"
                .into(),
        };
        let at = |index: Option<usize>| Some(counts.get(index?)?.order);
        Err(Self { order, reason, below: at(index.checked_sub(1)), above: at(Some(index)) })
    }
}

fn is_prime_power(number: u64) -> bool {
    let prime = (2..number).find(|&factor| number.is_multiple_of(factor)).unwrap_or(number);
    prime.pow(number.ilog(prime)) == number
}
