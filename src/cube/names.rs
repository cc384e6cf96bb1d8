//! The names of stickers.

use std::fmt;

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
        fn layers(name: &str) -> Vec<&str> {
            let mut layers: Vec<_> = name.split_inclusive(char::is_alphabetic).collect();
            layers.get_mut(1..).unwrap_or_default().sort_unstable();
            layers
        }
        let find = |name: &str| {
            let wanted = layers(name);
            self.stickers().find(|sticker| layers(sticker.name()) == wanted)
        };
        find(name).or_else(|| find(&name.to_ascii_uppercase()))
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
