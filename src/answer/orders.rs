//! Which orders exist, and which sequences have them?

use super::error::AnswerError;
use crate::{Progress, Sequence, order_counts, shortest_of_orders};

/// One order of the 3×3×3, with what was asked about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OrderRow {
    /// The order.
    pub order: u64,
    /// The number of states that have it.
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Option::is_none", serialize_with = "super::serialize::count")
    )]
    pub elements: Option<u128>,
    /// A shortest sequence of face turns that has it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub shortest: Option<Sequence>,
}

/// A shortest sequence with this order. The search calls `report` now and then.
///
/// # Errors
/// If no sequence of face turns has it.
pub fn find(order: u64, report: impl FnMut(Progress)) -> Result<OrderRow, AnswerError> {
    Ok(OrderRow { order, elements: None, shortest: shortest_of_orders(&[order], report)?.pop() })
}

/// All 73 orders with their numbers of states, and if asked, a shortest sequence for each.
pub fn census(with_shortest: bool, report: impl FnMut(Progress)) -> Vec<OrderRow> {
    let counts = order_counts();
    let orders: Vec<_> = counts.iter().map(|count| count.order).collect();
    let shortest = with_shortest.then(|| shortest_of_orders(&orders, report).ok()).flatten();
    let mut shortest = shortest.into_iter().flatten();
    let rows = counts.iter().map(|count| OrderRow {
        order: count.order,
        elements: Some(count.elements),
        shortest: shortest.next(),
    });
    rows.collect()
}
