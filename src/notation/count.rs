//! Move counts, computed on the tree without expanding it.

use super::ast::{Node, NodeId, Sequence};
use super::moves::Move;

/// The length of a sequence in four metrics. `None` is a count too large for 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveCounts {
    /// Half turn metric: a block of outer layers is 1, of inner layers 2, and a rotation is 0.
    pub htm: Option<u128>,
    /// Quarter turn metric: as `htm`, times the amount, so `R2` is 2 and `M2` is 4.
    pub qtm: Option<u128>,
    /// Slice turn metric: any block of layers is 1, and a rotation is 0.
    pub stm: Option<u128>,
    /// Execution turn metric: every move is 1, rotations too.
    pub etm: Option<u128>,
}

impl MoveCounts {
    /// Each count beside the name of its field.
    pub(crate) const fn by_metric(&self) -> [(&'static str, Option<u128>); 4] {
        [("htm", self.htm), ("qtm", self.qtm), ("stm", self.stm), ("etm", self.etm)]
    }

    /// A count as reports show it.
    pub(crate) fn spell(count: Option<u128>, digits: &mut itoa::Buffer) -> &str {
        count.map_or("too large for 128 bits", |count| digits.format(count))
    }
}

/// HTM, QTM, STM and ETM.
type Costs = [u128; 4];

#[inline]
fn costs(single: Move, size: u8) -> Costs {
    let (layers, count) = (single.layers(size), u128::from(single.amount.count()));
    // The cuts between turning and resting layers.
    let cuts = u128::from(layers.start > 0) + u128::from(layers.end < size);
    [cuts * count.min(1), cuts * count, cuts.min(count).min(1), 1]
}

impl Sequence {
    /// Counts the moves on a cube of `size` layers, where `3Rw` may be a turn or a rotation.
    pub(crate) fn count_moves(&self, size: u8) -> MoveCounts {
        let mut totals = [Some(0u128); 4];
        let mut add = |costs: Costs, times: Option<u128>| {
            for (total, cost) in totals.iter_mut().zip(costs).filter(|&(_, cost)| cost != 0) {
                *total = (|| total.as_ref()?.checked_add(times?.checked_mul(cost)?))();
            }
        };
        // Nodes that are still to count, and how often each is done.
        let mut pending: Vec<(&[NodeId], Option<u128>)> = Vec::new();
        let root = self.root();
        let mut next = Some((root.as_slice(), Some(1)));
        while let Some((ids, times)) = next.take().or_else(|| pending.pop()) {
            let Some((id, rest)) = ids.split_first() else { continue };
            if !rest.is_empty() {
                pending.push((rest, times));
            }
            let by = |factor: u64| times.and_then(|times| times.checked_mul(factor.into()));
            let one = std::slice::from_ref;
            match &self.nodes[id.index()] {
                Node::Run(run) => {
                    let mut sum = [0u64; 4];
                    for plain in self.run(*run) {
                        let costs = costs(plain.unpack(), size);
                        sum = std::array::from_fn(|metric| sum[metric] + costs[metric] as u64);
                    }
                    add(sum.map(u128::from), times);
                }
                Node::Move(single) => add(costs(*single, size), times),
                Node::Concat(list) => next = Some((self.list(*list), times)),
                Node::Repeat(_, amount) if amount.count() == 0 => {}
                Node::Repeat(body, amount) => next = Some((one(body), by(amount.count()))),
                Node::Commutator(a, b) => pending.extend([(one(a), by(2)), (one(b), by(2))]),
                Node::Conjugate(a, b) => pending.extend([(one(a), by(2)), (one(b), times)]),
            }
        }
        let [htm, qtm, stm, etm] = totals;
        MoveCounts { htm, qtm, stm, etm }
    }
}
