//! The positions that lie within some distance of a goal.

use std::sync::OnceLock;

use super::filter::Filter;

/// For each distance up to a radius, a filter of the positions that are no farther from the goal.
/// It can grow while it is in use.
pub(in crate::search) struct Ball(Box<[OnceLock<Filter>]>);

impl Ball {
    /// The ball of radius 0, with room to grow to `most_radius`.
    pub(in crate::search) fn new(goals: Filter, most_radius: usize) -> Self {
        let outer = (0..most_radius).map(|_| OnceLock::new());
        Self([OnceLock::from(goals)].into_iter().chain(outer).collect())
    }

    pub(in crate::search) fn radius(&self) -> usize {
        self.0.partition_point(|filter| filter.get().is_some()) - 1
    }

    /// Makes the radius one more. Only one thread at a time may do so.
    pub(in crate::search) fn grow(&self, outermost: Filter) {
        self.0[self.radius() + 1].get_or_init(|| outermost);
    }

    /// The positions at most `distance` from the goal; `None` beyond the radius.
    #[inline(always)]
    pub(super) fn within(&self, distance: usize) -> Option<&Filter> {
        self.0.get(distance)?.get()
    }

    pub(in crate::search) fn bits(&self) -> u64 {
        self.0.iter().filter_map(OnceLock::get).map(Filter::bits).sum()
    }
}
