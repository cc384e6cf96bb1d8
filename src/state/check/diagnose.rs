//! Names what is wrong with a cube whose pieces are not all there, and which stickers a scanner or
//! a typist probably got wrong.

use super::fault::{Fault, FaultKind};
use super::survey::{Laws, PlacedPiece, Survey, colour_counts};
use crate::cube::{Orbit, Piece};
use crate::state::symbols::Symbols;
use crate::{PieceKind, Sticker};

/// The most suspects that a message lists.
const MOST_LISTED: usize = 8;

/// A sticker, and the colour that would make its piece right, if one would.
type Suspect = (Sticker, Option<u8>);

/// How far each colour is above its share.
type Excess = [isize; 6];

/// A survey, and the symbols that name its colours in messages.
pub(super) struct Diagnosis<'a> {
    pub survey: Survey<'a>,
    pub symbols: &'a Symbols,
}

impl Diagnosis<'_> {
    /// The faults of colours, of pieces, of orbits and of the laws, by kind.
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::from_iter(self.colour_count());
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
        faults.sort_by_key(Fault::kind);
        faults
    }

    /// A colour that no sticker has is a `?`.
    fn symbol(&self, colour: u8) -> &str {
        Some(self.symbols.get(colour)).filter(|symbol| !symbol.is_empty()).unwrap_or("?")
    }

    /// Such as `b 9, g 10, …`.
    fn list_counts(&self, counts: [usize; 6]) -> String {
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
        for (place, placed) in orbit.pieces.iter().zip(self.survey.placed_pieces(orbit)) {
            if placed == PlacedPiece::IMPOSSIBLE {
                faults.push(self.impossible(kind, place));
                continue;
            }
            let first = *first_places[usize::from(placed.piece)].get_or_insert(place);
            if first != place {
                // Of the missing pieces, blame the one that looks most alike.
                let double = self.home_colours(&orbit.pieces[usize::from(placed.piece)]);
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
            && self.survey.recognise(kind, [a, c, b]) != PlacedPiece::IMPOSSIBLE;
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

    /// The fault of a cube whose colours are not equally many.
    fn colour_count(&self) -> Option<Fault> {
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
        let times = |seen: PlacedPiece| {
            (seen != PlacedPiece::IMPOSSIBLE).then(|| times_seen[usize::from(seen.piece)])
        };
        for (place, placed) in orbit.pieces.iter().zip(self.survey.placed_pieces(orbit)) {
            if times(placed) == Some(1) {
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

fn at_pieces(fault: FaultKind, message: String, kind: PieceKind, places: &[&Piece]) -> Fault {
    Fault {
        kind: fault,
        message: message.into(),
        places: places.iter().map(|place| place[0]).collect(),
        stickers: places.iter().flat_map(|place| &place[..kind.stickers()]).copied().collect(),
    }
}

/// Keeps the suspects that pass the test, unless none does.
fn narrow(suspects: &mut Vec<Suspect>, test: impl Fn(&Suspect) -> bool) {
    if suspects.iter().any(&test) {
        suspects.retain(test);
    }
}
