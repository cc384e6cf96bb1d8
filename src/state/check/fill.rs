//! Finds the colours of unknown stickers.

use super::corners::every_scheme;
use super::scheme::Scheme;
use super::survey::{Laws, PlacedPiece, Survey};
use crate::cube::Orbit;
use crate::state::error::StateErrorKind as Kind;
use crate::state::symbols::{Colours, UNKNOWN};
use crate::{Cube, PieceKind};

/// The search goes one level deeper for each unknown sticker.
const MOST_UNKNOWN: usize = 200;

/// The colours that are tried in all: a few milliseconds.
const MOST_TRIES: usize = 50_000;

/// The solvable cube that has these known `colours`, in URFDLB order, if there is one.
///
/// # Errors
/// If there are several, or the search is past its limits.
pub(in crate::state) fn fill(cube: Cube, colours: Colours) -> Result<Option<Colours>, Kind> {
    let mut places = Vec::new();
    for orbit in &cube.pieces().orbits {
        let indices = orbit.stickers().map(|sticker| sticker.index());
        places.extend(indices.filter(|&at| colours[at] == UNKNOWN).map(|at| (at, orbit)));
    }
    if places.len() > MOST_UNKNOWN {
        return Err(Kind::TooManyUnknown);
    }
    let of_centres = Scheme::evident(cube, &colours).filter(|_| cube.is_odd());
    let schemes = of_centres.map_or_else(|| every_scheme(cube), |scheme| vec![scheme]);
    let mut search = Search { cube, colours, found: None, tries: 0 };
    for scheme in schemes {
        let survey = Survey::new(cube, &search.colours, scheme);
        if survey.orbits.iter().all(|orbit| survey.may_be_whole(orbit)) {
            search.try_colours(scheme, &places)?;
        }
    }
    Ok(search.found)
}

struct Search {
    cube: Cube,
    colours: Colours,
    found: Option<Colours>,
    tries: usize,
}

impl Search {
    /// Tries each colour at the first of `places`, and goes on with those that its orbit allows.
    fn try_colours(&mut self, scheme: Scheme, places: &[(usize, &Orbit)]) -> Result<(), Kind> {
        let Some((&(at, orbit), rest)) = places.split_first() else {
            let (laws, _) = Survey::new(self.cube, &self.colours, scheme).laws();
            if laws == Laws::default() && self.found.replace(self.colours.clone()).is_some() {
                return Err(Kind::SeveralFit);
            }
            return Ok(());
        };
        for colour in 0..6 {
            (self.colours[at], self.tries) = (colour, self.tries + 1);
            if self.tries > MOST_TRIES {
                return Err(Kind::TooManyUnknown);
            }
            if Survey::new(self.cube, &self.colours, scheme).may_be_whole(orbit) {
                self.try_colours(scheme, rest)?;
            }
        }
        self.colours[at] = UNKNOWN;
        Ok(())
    }
}

impl Survey<'_> {
    /// Whether the pieces of `orbit` that have no unknown sticker are real, and not too many.
    fn may_be_whole(&self, orbit: &Orbit) -> bool {
        let mut times_seen = [0; 32];
        orbit.pieces.iter().all(|place| {
            let shown = self.shown(place);
            let (piece, most) = match orbit.kind {
                _ if shown.contains(&UNKNOWN) => return true,
                PieceKind::Centre => return self.scheme.face(shown[0]) == place[0].face() as u8,
                kind if kind.stickers() == 1 => (shown[0], 4),
                kind => (self.recognise(kind, shown).piece, 1),
            };
            times_seen[usize::from(piece)] += 1;
            piece != PlacedPiece::IMPOSSIBLE.piece && times_seen[usize::from(piece)] <= most
        })
    }
}
