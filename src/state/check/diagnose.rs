//! Names what is wrong with a cube whose pieces are not all there.

use super::fault::{Fault, FaultKind};
use super::survey::{Sighting, Survey};
use crate::cube::{Orbit, Piece};
use crate::state::symbols::Symbols;
use crate::{PieceKind, Sticker};

/// A survey, and the symbols that name its colours in messages.
pub(super) struct Diagnosis<'a> {
    pub survey: Survey<'a>,
    pub symbols: &'a Symbols,
}

impl Diagnosis<'_> {
    /// The faults of pieces, of orbits and of the laws.
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for orbit in self.survey.orbits {
            match orbit.kind {
                PieceKind::Centre => {
                    faults.extend(self.survey.stray_centres().map(|c| self.stray(c)))
                }
                kind if kind.stickers() == 1 => faults.extend(self.uneven_centres(orbit)),
                _ => self.check_pieces(orbit, &mut faults),
            }
        }
        let (mut laws, _) = self.survey.laws();
        // Parity is measured against the centres.
        laws.has_odd_swap &= self.survey.stray_centres().next().is_none();
        faults.extend(laws.faults(self.survey.cube));
        faults
    }

    /// A colour that no sticker has is a `?`.
    pub(super) fn symbol(&self, colour: u8) -> &str {
        Some(self.symbols.get(colour)).filter(|symbol| !symbol.is_empty()).unwrap_or("?")
    }

    /// Such as `b 9, g 10, …`.
    pub(super) fn list_counts(&self, counts: [usize; 6]) -> String {
        let mut list = String::with_capacity(40);
        for (symbol, count) in (0..6).map(|colour| self.symbols.get(colour)).zip(counts) {
            if !symbol.is_empty() {
                list += if list.is_empty() { "" } else { ", " };
                list.extend([symbol, " "]);
                list += itoa::Buffer::new().format(count);
            }
        }
        list
    }

    fn spell(&self, kind: PieceKind, colours: [u8; 3]) -> String {
        let joint = if self.symbols.are_words() { "-" } else { "" };
        colours.map(|colour| self.symbol(colour))[..kind.stickers()].join(joint)
    }

    /// The colours of the piece whose home is `place`.
    fn home_colours(&self, place: &Piece) -> [u8; 3] {
        place.map(|sticker| self.survey.scheme.colour(sticker.face()))
    }

    fn check_pieces(&self, orbit: &Orbit, faults: &mut Vec<Fault>) {
        let (kind, tally) = (orbit.kind, self.survey.tally(orbit));
        if tally.is_complete {
            return;
        }
        let homes =
            orbit.pieces.iter().enumerate().filter(|(piece, _)| tally.seen >> piece & 1 == 0);
        let mut missing: Vec<_> = homes.map(|(_, home)| self.home_colours(home)).collect();
        let mut first_places = [None; 32];
        for (place, sighting) in orbit.pieces.iter().zip(self.survey.sightings(orbit)) {
            if sighting == Sighting::IMPOSSIBLE {
                faults.push(self.impossible(kind, place));
                continue;
            }
            let first = *first_places[usize::from(sighting.piece)].get_or_insert(place);
            if first != place {
                // Of the missing pieces, blame the one that looks most alike.
                let double = self.home_colours(&orbit.pieces[usize::from(sighting.piece)]);
                let shared = |&index: &usize| {
                    missing[index][..kind.stickers()].iter().filter(|c| double.contains(c)).count()
                };
                let likeliest = (0..missing.len()).max_by_key(shared).expect("one for each double");
                faults.push(self.duplicate(
                    kind,
                    [first, place],
                    double,
                    missing.remove(likeliest),
                ));
            }
        }
    }

    fn impossible(&self, kind: PieceKind, place: &Piece) -> Fault {
        let shown @ [a, b, c] = self.survey.shown(place);
        let is_mirrored = kind == PieceKind::Corner
            && self.survey.recognise(kind, [a, c, b]) != Sighting::IMPOSSIBLE;
        let why = match kind {
            _ if is_mirrored => "the mirror image of a real corner",
            PieceKind::Corner => "which no corner has",
            _ => "which no edge has",
        };
        let message =
            format!("the {kind} at {} shows {}, {why}", place[0], self.spell(kind, shown));
        at_pieces(FaultKind::ImpossiblePiece, message, kind, &[place])
    }

    fn duplicate(
        &self,
        kind: PieceKind,
        places: [&Piece; 2],
        double: [u8; 3],
        lost: [u8; 3],
    ) -> Fault {
        let is_twin = kind == PieceKind::Wing && double[..2] == [lost[1], lost[0]];
        let hint = if is_twin { ", as when one of the two is flipped" } else { "" };
        let (double, lost) = (self.spell(kind, double), self.spell(kind, lost));
        let [first, second] = places.map(|place| place[0]);
        let message = format!(
            "the {kind} {double} is at both {first} and {second}, and the {kind} {lost} is missing{hint}"
        );
        at_pieces(FaultKind::DuplicatePiece, message, kind, &places)
    }

    fn stray(&self, centre: Sticker) -> Fault {
        let shown = self.symbol(self.survey.colours[centre.index()]);
        let wanted = self.symbol(self.survey.scheme.colour(centre.face()));
        let message =
            format!("the centre at {centre} shows {shown}, where the corners call for {wanted}");
        at_pieces(FaultKind::ImpossiblePiece, message, PieceKind::Centre, &[&[centre; 3]])
    }

    fn uneven_centres(&self, orbit: &Orbit) -> Option<Fault> {
        let counts = self.survey.centre_counts(orbit);
        let surplus: Vec<_> = self.survey.surplus_centres(orbit).collect();
        surplus.first()?;
        let (kind, name) = (orbit.kind, orbit.pieces[0][0]);
        let counts = self.list_counts(counts.map(usize::from));
        let message =
            format!("the {kind}s in the orbit of {name} count {counts}, where each colour needs 4");
        Some(at_pieces(FaultKind::ColourCount, message, kind, &surplus))
    }
}

fn at_pieces(fault: FaultKind, message: String, kind: PieceKind, places: &[&Piece]) -> Fault {
    Fault {
        kind: fault,
        message: message.into(),
        places: places.iter().map(|place| place[0]).collect(),
        stickers: places.iter().flat_map(|place| &place[..kind.stickers()]).copied().collect(),
    }
}
