//! The names of stickers.

use std::collections::HashMap;
use std::fmt;

use foldhash::fast::FixedState;

use super::{Cube, PerSize, Sticker, point::Point};
use crate::Axis;

impl Cube {
    /// The sticker with this name. The layers after the first letter may come in any order, and a
    /// name that fits no sticker as typed is tried in capitals.
    ///
    /// ```
    /// let sticker = cubeorder::Cube::STANDARD.sticker("URF").unwrap();
    /// assert_eq!((sticker.name(), sticker.index()), ("UFR", 8));
    /// ```
    pub fn sticker(self, name: &str) -> Option<Sticker> {
        // A table, as every cell of a sheet may be looked up.
        static STICKERS: PerSize<HashMap<String, Sticker, FixedState>> = PerSize::new();
        let stickers = STICKERS.get(self, |cube| {
            // At most two layers follow the first letter, so they have two orders.
            let spellings = cube.stickers().flat_map(|sticker| {
                let mut layers: Vec<_> =
                    sticker.name().split_inclusive(char::is_alphabetic).collect();
                layers[1..].reverse();
                [(sticker.name().into(), sticker), (layers.concat(), sticker)]
            });
            spellings.collect()
        });
        stickers.get(name).or_else(|| stickers.get(&name.to_ascii_uppercase())).copied()
    }
}

impl Sticker {
    /// Its name, as blindfold solvers write it.
    #[inline]
    pub fn name(self) -> &'static str {
        static NAMES: PerSize<Vec<String>> = PerSize::new();
        &NAMES.get(self.cube(), |cube| cube.stickers().map(Self::spell).collect())[self.index()]
    }

    fn spell(self) -> String {
        let (point, size) = (Point::of(self), self.cube().size() as i32);
        let (mut name, mut inner) = (self.face().to_string(), String::new());
        for axis in [Axis::Y, Axis::Z, Axis::X] {
            let distance = point.towards(axis.head());
            if axis == self.face().axis() || distance == 0 {
                continue;
            }
            let side = if distance > 0 { axis.head() } else { axis.head().opposite() };
            match (size + 1 - distance.abs()) / 2 {
                1 => name.push(side.letter()),
                layer => {
                    if layer > 2 {
                        inner.push_str(itoa::Buffer::new().format(layer));
                    }
                    inner.push(side.letter().to_ascii_lowercase());
                }
            }
        }
        name + &inner
    }
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
