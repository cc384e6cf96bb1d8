//! How the values within answers are serialised. A number that can pass 2^53 is a string.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::explain::NamedCycles;
use crate::verify::Naming;
use crate::{Cycle, Layout, MoveCounts, Sequence, State, Sticker, Verdict};

macro_rules! as_printed {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
as_printed!(Layout, Sequence, State, Sticker);

pub(super) fn count<S: Serializer>(count: &Option<u128>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(MoveCounts::spell(*count, &mut itoa::Buffer::new()))
}

impl Serialize for MoveCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut counts = serializer.serialize_struct("MoveCounts", 4)?;
        for (metric, count) in self.by_metric() {
            counts.serialize_field(metric, Self::spell(count, &mut itoa::Buffer::new()))?;
        }
        counts.end()
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut verdict = serializer.serialize_struct("Verdict", 2)?;
        verdict.serialize_field("solvable", &self.is_solvable())?;
        verdict.serialize_field("faults", self.faults())?;
        verdict.end()
    }
}

impl Serialize for NamedCycles<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Entry<'a> {
            kind: &'static str,
            stickers: Names<'a>,
            twist: u8,
        }
        serializer.collect_seq(self.cycles.iter().map(|Cycle { kind, stickers, twist }| Entry {
            kind: kind.name(),
            stickers: Names(stickers, self.naming),
            twist,
        }))
    }
}

struct Names<'a>(&'a [Sticker], &'a Naming);

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.1.letters {
            None => serializer.collect_seq(self.0.iter().map(|sticker| sticker.name())),
            Some(_) => serializer.collect_seq(self.0.iter().map(|&sticker| self.1.name(sticker))),
        }
    }
}
