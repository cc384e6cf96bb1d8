//! The names of the last-layer cases of the 3×3×3.

use std::{fmt, str::FromStr};

use super::colours::{top_turns, upright};
use super::grammar::{self, CaseName, CaseWords};
use crate::{Cube, Effect, Face, Permutation, PieceKind, Sticker};

/// A digit for each corner of the top layer, clockwise from UBL, and then for each edge from UB.
/// Of the patterns that turns of U make of one another, the tables have the least.
type Pattern = [u8; 8];

/// The digit is the place that the piece must go to.
#[rustfmt::skip]
const PLL: [(&str, &Pattern); 21] = [
    ("Aa", b"01323012"), ("Ab", b"01321230"), ("E", b"03211230"), ("F", b"01320321"),
    ("Ga", b"01321302"), ("Gb", b"01322031"), ("Gc", b"01323201"), ("Gd", b"01322310"),
    ("H", b"01232301"), ("Ja", b"01320213"), ("Jb", b"01320132"), ("Na", b"03210321"),
    ("Nb", b"03212103"), ("Ra", b"01321023"), ("Rb", b"01323120"), ("T", b"01322103"),
    ("Ua", b"01230312"), ("Ub", b"01230231"), ("V", b"03210213"), ("Y", b"03210132"),
    ("Z", b"01231032"),
];

/// From OLL 1 on. The digit says how many stickers clockwise from the top the top colour is.
#[rustfmt::skip]
const OLL: [&Pattern; 57] = [
    b"12121111", b"11221111", b"02221111", b"01111111", b"02220110", b"01110110",
    b"02220011", b"01111100", b"01111001", b"02221001", b"02221100", b"01110011",
    b"02220101", b"01111010", b"02221010", b"01110101", b"01021111", b"00211111",
    b"00121111", b"00001111", b"12120000", b"11220000", b"00210000", b"00120000",
    b"01020000", b"01110000", b"02220000", b"00000011", b"00121100", b"00121001",
    b"00120110", b"00120011", b"00120101", b"00121010", b"01020110", b"01020011",
    b"01021001", b"01021100", b"01020101", b"01021010", b"00211001", b"00211100",
    b"00210110", b"00210011", b"00210101", b"00211010", b"11221100", b"11220110",
    b"11220011", b"11221001", b"11221010", b"11220101", b"12120110", b"12120011",
    b"12120101", b"12121010", b"00000101",
];

/// One of the 21 PLL or 57 OLL cases.
///
/// ```
/// use cubeorder::{Evaluator, verify::LastLayerCase};
///
/// let effect = Evaluator::default().effect(&"y M2 U M2 U2 M2 U M2".parse()?)?;
/// assert_eq!(LastLayerCase::solved_by(&effect), Some("H perm".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "String"))]
pub struct LastLayerCase(Name);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Name {
    Pll(&'static str),
    Oll(usize),
}

/// Text that names no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a case is a PLL, such as `T`, `PLL Ua` or `Gc perm`, or one of `OLL 1` to `OLL 57`")]
#[non_exhaustive]
pub struct CaseNameError;

impl LastLayerCase {
    /// The case that a 3×3×3 sequence solves, if it keeps the first two layers, held as at the
    /// start, and does more than turn U. It is a PLL if the top face stays one colour.
    pub fn solved_by(effect: &Effect) -> Option<Self> {
        (effect.cube() == Cube::STANDARD).then(|| Self::of(&upright(&effect.permutation())))?
    }

    /// Whether it is a PLL, and not an OLL.
    pub fn is_pll(self) -> bool {
        matches!(self.0, Name::Pll(_))
    }

    /// The case that an upright permutation of the 3×3×3 solves.
    pub(super) fn of(done: &Permutation) -> Option<Self> {
        if !keeps_first_two_layers(done) {
            return None;
        }
        let places = [0, 2, 8, 6, 1, 5, 7, 3].map(|at| Sticker::new(Cube::STANDARD, at));
        let twists = places.map(|place| {
            place.piece().iter().take_while(|&&side| done.image(side).face() != Face::U).count()
        });
        let turned = |digits: [usize; 8], before: usize, after: usize| -> Pattern {
            std::array::from_fn(|at| {
                b'0' + ((digits[at / 4 * 4 + (at + before) % 4] + after) % 4) as u8
            })
        };
        if twists != [0; 8] {
            let least = (0..4).map(|before| turned(twists, before, 0)).min()?;
            return OLL.iter().position(|&&own| own == least).map(|at| Self(Name::Oll(at + 1)));
        }
        let goes =
            places.map(|from| places.iter().take_while(|&&to| to != done.image(from)).count());
        let least = (0..16).map(|turns| turned(goes, turns / 4, turns % 4)).min()?;
        PLL.iter().find(|(_, own)| **own == least).map(|&(name, _)| Self(Name::Pll(name)))
    }
}

pub(super) fn keeps_first_two_layers(done: &Permutation) -> bool {
    let mut below = done.cube().stickers().filter(|&at| at.piece()[0].face() != Face::U);
    below.all(|sticker| done.image(sticker) == sticker)
}

impl fmt::Display for LastLayerCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Name::Pll(name) => write!(f, "PLL {name}"),
            Name::Oll(number) => write!(f, "OLL {number}"),
        }
    }
}

impl From<LastLayerCase> for String {
    fn from(case: LastLayerCase) -> Self {
        case.to_string()
    }
}

/// Reads `PLL T`, `T perm`, `A-perm (a)`, `OLL 27`, `27` or `Sune` in any case of letters, perhaps
/// with a note in brackets. Two letters alone must be spelled as usual, `Ab`, since `AB` is a pair.
/// `U perm` is an error, as it names two cases.
impl FromStr for LastLayerCase {
    type Err = CaseNameError;

    fn from_str(text: &str) -> Result<Self, CaseNameError> {
        match named_cases(text)[..] {
            [only] => Ok(only),
            _ => Err(CaseNameError),
        }
    }
}

/// The cases that `label` names: none, one, or several as `U perm` does.
pub(super) fn named_cases(label: &str) -> Vec<LastLayerCase> {
    let Some(CaseName { words, is_marked }) = grammar::whole(grammar::case, label) else {
        return Vec::new();
    };
    let names = match words {
        CaseWords::Oll(number @ 1..) if number <= OLL.len() => vec![Name::Oll(number)],
        CaseWords::Oll(_) => Vec::new(),
        CaseWords::Pll(letter, variant) => {
            let fits = |name: &&str| {
                let own = name.chars().nth(1);
                name.starts_with(letter) && (own == variant || is_marked && variant.is_none())
            };
            PLL.iter().map(|&(name, _)| name).filter(fits).map(Name::Pll).collect()
        }
    };
    names.into_iter().map(LastLayerCase).collect()
}

/// The cube that a sequence solves, held as at its start, as face letters in URFDLB order.
pub fn case_facelets(effect: &Effect) -> String {
    upright(&effect.permutation()).inverse().facelets()
}

/// Where each piece of [`case_facelets`] must go, leaving out the last turn of U that makes the
/// fewest pieces move. Ties go as in the usual pictures: to short cycles, and then to edges.
pub fn case_permutation(effect: &Effect) -> Permutation {
    let done = upright(&effect.permutation());
    let choices = top_turns(effect.cube()).iter().map(|turn| &done * turn);
    let best = choices.min_by_key(|choice| {
        let cycles = choice.cycles();
        let moving = cycles.iter().filter(|cycle| cycle.stickers.len() > 1);
        let lengths = moving.clone().map(|cycle| cycle.stickers.len());
        let corner_cycles = moving.filter(|cycle| cycle.kind == PieceKind::Corner).count();
        (lengths.clone().sum::<usize>(), lengths.max(), corner_cycles)
    });
    best.expect("there are four turns")
}
