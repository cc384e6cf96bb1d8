//! The one checker, for every size and every reader.

use std::borrow::Cow;
use std::fmt;

use super::diagnose::Diagnosis;
use super::scheme::Scheme;
use super::survey::{Laws, Sighting, Survey};
use super::{Colours, Fault, Layout, State};
use crate::Sticker;

/// Whether a [`State`] can be solved, and if not, why. It prints as `YES`, or `NO: ` and the faults.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    /// In URFDLB order.
    state: State,
    layout: Layout,
    faults: Vec<Fault>,
}

impl State {
    /// Whether turning can make each face one colour. Faster than [`State::check`] on a broken cube.
    #[inline]
    pub fn is_solvable(&self) -> bool {
        self.first_intact().is_some_and(|(.., laws)| laws == Laws::default())
    }

    /// Whether it can be solved, with every reason against that can be told.
    ///
    /// Unless a layout is fixed, the first is taken in which the cube has each of its pieces once,
    /// or else the closest.
    pub fn check(&self) -> Verdict {
        let (layout, colours, faults) = match self.first_intact() {
            Some((layout, colours, laws)) if laws == Laws::default() => {
                (layout, colours, Vec::new())
            }
            Some((layout, colours, laws)) => (layout, colours, laws.faults(self.cube).collect()),
            None => {
                let schemed = self.readings().map(|(layout, colours)| {
                    (Scheme::likeliest(self.cube, &colours), layout, colours)
                });
                let (scheme, layout, colours) = schemed
                    .min_by_key(|(scheme, _, colours)| {
                        Survey::new(self.cube, colours, *scheme).damage()
                    })
                    .expect("there is always a layout to try");
                let survey = Survey::new(self.cube, &colours, scheme);
                let faults = Diagnosis { survey, symbols: self.symbols }.faults();
                (layout, colours, faults)
            }
        };
        let colours = Colours::from_slice(&colours);
        Verdict { state: State { colours, layout: Some(Layout::Urfdlb), ..*self }, layout, faults }
    }

    /// Whether the cube has each of its pieces once if its stickers are read in `layout`. On a
    /// nearly solved cube, that can be so for several.
    #[inline]
    pub fn fits(&self, layout: Layout) -> bool {
        layout.has_plausible_corners(self.cube, &self.colours)
            && Survey::laws_if_intact(self.cube, &layout.standardise(self.cube, &self.colours))
                .is_some()
    }

    /// The corners of a solvable cube, and its middle edges if it has any. On an even cube, the
    /// corner at DBL is taken to be at home.
    pub(crate) fn solvable_pieces(&self) -> Option<([Sighting; 8], Option<[Sighting; 12]>)> {
        fn seen<const N: usize>(survey: &Survey<'_>, orbit: usize) -> [Sighting; N] {
            let mut sightings = survey.sightings(&survey.orbits[orbit]);
            std::array::from_fn(|_| sightings.next().unwrap_or(Sighting::IMPOSSIBLE))
        }
        let (_, colours, _) = self.first_intact().filter(|(.., laws)| *laws == Laws::default())?;
        let survey = Survey::new(self.cube, &colours, Scheme::evident(self.cube, &colours)?);
        Some((seen(&survey, 0), self.cube.is_odd().then(|| seen(&survey, 1))))
    }

    /// The stickers in URFDLB order, for each layout that they may be in.
    #[inline]
    fn readings(&self) -> impl Iterator<Item = (Layout, Cow<'_, Colours>)> {
        let layouts = self.layout.as_ref().map_or(&Layout::ALL[..], std::slice::from_ref);
        layouts.iter().map(|&layout| (layout, layout.standardise(self.cube, &self.colours)))
    }

    #[inline]
    fn first_intact(&self) -> Option<(Layout, Cow<'_, Colours>, Laws)> {
        for (layout, colours) in self.readings() {
            if let Some(laws) = Survey::laws_if_intact(self.cube, &colours) {
                return Some((layout, colours, laws));
            }
        }
        None
    }
}

impl Verdict {
    /// Whether there is no fault.
    pub fn is_solvable(&self) -> bool {
        self.faults.is_empty()
    }

    /// The reasons why it cannot be solved, by kind.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The layout in which the stickers were read.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The state that was checked, rearranged in URFDLB order.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The symbol that shows at `place`.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    pub fn symbol(&self, place: Sticker) -> char {
        assert_eq!(self.state.cube, place.cube(), "the sticker is on another size of cube");
        self.state.symbols[usize::from(self.state.colours[place.index()])]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_solvable() { "YES" } else { "NO" })?;
        for (index, fault) in self.faults.iter().enumerate() {
            let separator = if index == 0 { ": " } else { "; " };
            [separator, fault.kind.name(), ": ", fault.message()]
                .iter()
                .try_for_each(|part| f.write_str(part))?;
        }
        Ok(())
    }
}
