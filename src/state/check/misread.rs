//! Finds the stickers that a scanner or a typist probably got wrong.

use super::diagnose::Diagnosis;
use super::fault::{Fault, FaultKind};
use super::survey::{Laws, Sighting, Survey, colour_counts};
use crate::cube::Orbit;
use crate::{PieceKind, Sticker};

/// The most suspects that a message lists.
const MOST_LISTED: usize = 8;

/// A sticker, and the colour that would make its piece right, if one would.
type Suspect = (Sticker, Option<u8>);

/// How far each colour is above its share.
type Excess = [isize; 6];

impl Diagnosis<'_> {
    /// The fault of a cube whose colours are not equally many.
    pub(super) fn colour_count(&self) -> Option<Fault> {
        let counts = colour_counts(self.survey.colours);
        let share = self.survey.colours.len() / 6;
        if counts == [share; 6] {
            return None;
        }
        let listed = self.list_counts(counts);
        let mut message =
            format!("the stickers count {listed}, where each of six colours needs {share}");

        let suspects = self.suspects(counts.map(|count| count as isize - share as isize));
        for (index, &(sticker, wanted)) in suspects.iter().take(MOST_LISTED).enumerate() {
            message += if index == 0 { ", and probably misread: " } else { ", " };
            message += sticker.name();
            if let Some(wanted) = wanted.filter(|&wanted| !self.symbols.get(wanted).is_empty()) {
                let shown = self.symbol(self.survey.colours[sticker.index()]);
                message += &format!(" ({shown} for {})", self.symbol(wanted));
            }
        }
        if suspects.len() > MOST_LISTED {
            message += &format!(" and {} more", suspects.len() - MOST_LISTED);
        }
        let places: Vec<_> = suspects.into_iter().map(|(sticker, _)| sticker).collect();
        let stickers = places.clone();
        Some(Fault { kind: FaultKind::ColourCount, message: message.into(), places, stickers })
    }

    /// Stickers of a surplus colour on faulty pieces, narrowed as far as the evidence goes.
    fn suspects(&self, excess: Excess) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for orbit in self.survey.orbits {
            match orbit.kind {
                PieceKind::Centre => suspects.extend(
                    self.survey
                        .stray_centres()
                        .map(|centre| (centre, Some(self.survey.scheme.colour(centre.face())))),
                ),
                kind if kind.stickers() == 1 => self.suspect_centres(orbit, &mut suspects),
                _ => self.suspect_pieces(orbit, excess, &mut suspects),
            }
        }
        suspects
            .retain(|(sticker, _)| excess[usize::from(self.survey.colours[sticker.index()])] > 0);
        narrow(&mut suspects, |&(_, wanted)| wanted.is_some());
        let is_single_slip = excess.iter().map(|excess| excess.abs()).sum::<isize>() == 2;
        if is_single_slip && (2..=MOST_LISTED).contains(&suspects.len()) {
            narrow(&mut suspects, |&(sticker, wanted)| {
                let mut colours = self.survey.colours.to_vec();
                colours[sticker.index()] = wanted.unwrap_or(colours[sticker.index()]);
                Survey::laws_if_intact(self.survey.cube, &colours) == Some(Laws::default())
            });
        }
        suspects
    }

    fn suspect_centres(&self, orbit: &Orbit, suspects: &mut Vec<Suspect>) {
        let counts = self.survey.centre_counts(orbit);
        let wanted = (0..6).find(|&colour| counts[usize::from(colour)] < 4);
        suspects.extend(self.survey.surplus_centres(orbit).map(|place| (place[0], wanted)));
    }

    fn suspect_pieces(&self, orbit: &Orbit, excess: Excess, suspects: &mut Vec<Suspect>) {
        let times_seen = self.survey.times_seen(orbit);
        let times = |seen: Sighting| {
            (seen != Sighting::IMPOSSIBLE).then(|| times_seen[usize::from(seen.piece)])
        };
        for (place, sighting) in orbit.pieces.iter().zip(self.survey.sightings(orbit)) {
            if times(sighting) == Some(1) {
                continue;
            }
            for &sticker in &place[..orbit.kind.stickers()] {
                let gives_missing_piece = |&colour: &u8| {
                    let changed = place.map(|side| {
                        if side == sticker { colour } else { self.survey.colours[side.index()] }
                    });
                    times(self.survey.recognise(orbit.kind, changed)) == Some(0)
                };
                let mut lacking = (0..6).filter(|&colour| excess[usize::from(colour)] < 0);
                suspects.push((sticker, lacking.find(gives_missing_piece)));
            }
        }
    }
}

/// Keeps the suspects that pass the test, unless none does.
fn narrow(suspects: &mut Vec<Suspect>, test: impl Fn(&Suspect) -> bool) {
    if suspects.iter().any(&test) {
        suspects.retain(test);
    }
}
