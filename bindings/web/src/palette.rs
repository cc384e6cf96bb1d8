//! The six colours of a cube, in the user's own words.

use cubeorder::Face;
use cubeorder::report::Paint;
use serde::Serialize;

/// What some cubes have in place of a usual colour.
const OTHER_COLOURS: [(&str, &str); 12] = [
    ("black", "#2b2b33"),
    ("pink", "#ff9ecb"),
    ("purple", "#b184f0"),
    ("violet", "#b184f0"),
    ("magenta", "#ee6fe0"),
    ("grey", "#a5a7b0"),
    ("gray", "#a5a7b0"),
    ("silver", "#c4c7cf"),
    ("gold", "#dcb53c"),
    ("brown", "#b98553"),
    ("cyan", "#5fdde6"),
    ("lime", "#b4ec51"),
];

/// One colour of a cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Colour {
    /// What stands for it in the text of a state.
    pub word: String,
    /// What a sentence calls it.
    pub name: String,
    /// As CSS has it.
    pub hex: String,
    /// What its stickers show, and the key that paints it.
    pub letter: char,
}

/// Six colours. Each usual one has its place in [`Paint::ALL`], and others take the free places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub [Colour; 6]);

impl Palette {
    /// For at most six different words. Those that name a colour look like it, whatever the others
    /// are. Colours that are missing are spelt as the rest.
    pub fn of(words: &[&str]) -> Self {
        let by_face = |word: &str| Paint::of_face(word.parse().ok()?);
        let are_faces = words.iter().all(|word| by_face(word).is_some())
            && words.iter().any(|word| Paint::named(word).is_none());
        let usual = |word: &str| if are_faces { by_face(word) } else { Paint::named(word) };
        let are_long = words.iter().any(|word| is_long(word));

        // Sorted, so that painting a sticker changes no other's look.
        let mut others = words.to_vec();
        others.sort_unstable();
        let placed = Paint::ALL.map(|paint| {
            let at = others.iter().position(|word| usual(word) == Some(paint));
            at.map(|at| others.remove(at))
        });
        let mut colours = Face::ALL.map(|face| {
            let paint = Paint::ALL[face as usize];
            let word = match placed[face as usize] {
                Some(word) => word.into(),
                None if !others.is_empty() => return unusual(others.remove(0), paint),
                None if are_faces => face.to_string(),
                None if are_long => paint.name.into(),
                None => paint.name[..1].into(),
            };
            Colour { word, name: paint.name.into(), hex: paint.hex.into(), letter: ' ' }
        });
        give_letters(&mut colours);
        Self(colours)
    }

    /// The place of the colour with this word.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.0.iter().position(|colour| colour.word == word)
    }

    /// Whether stickers need spaces between them.
    pub fn has_long_words(&self) -> bool {
        self.0.iter().any(|colour| is_long(&colour.word))
    }
}

fn is_long(word: &str) -> bool {
    word.chars().count() > 1
}

/// A word that names no colour keeps its spelling, and gets the look of `spare`.
fn unusual(word: &str, spare: Paint) -> Colour {
    let known = OTHER_COLOURS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    let is_hex = word.strip_prefix('#').is_some_and(|digits| {
        digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    let (name, hex) = match known {
        Some(&(name, hex)) => (name.into(), hex),
        None => (format!("“{word}”"), if is_hex { word } else { spare.hex }),
    };
    Colour { word: word.into(), name, hex: hex.into(), letter: ' ' }
}

/// Each gets the first free letter of its word. Usual colours choose first, so `b` stays blue.
fn give_letters(colours: &mut [Colour; 6]) {
    let mut order = Vec::from_iter(colours);
    order.sort_by_key(|colour| Paint::named(&colour.name).is_none());
    let mut taken = Vec::new();
    for colour in order {
        let mut letters = colour.word.trim_start_matches('#').chars().chain('1'..='6');
        let free = letters.find(|letter| !taken.contains(&letter.to_ascii_lowercase()));
        colour.letter = free.expect("six digits are enough for six colours");
        taken.push(colour.letter.to_ascii_lowercase());
    }
}
