//! Finds the cubes in JSON, and reads their stickers.

use std::cmp::Reverse;

use nom::Offset;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::error::{StateError, StateErrorKind as Kind};
use super::grammar::row::{face_named, items};
use super::read::{Entry, Listing, read_stickers, read_text};
use crate::Cube;
use crate::text::{self, Span};

/// Far more than the stickers of any cube. It bounds the memory for one value.
const MOST_VALUES: usize = 1_000_000;

/// With so many strings, each is meant as a sticker, and not as a face or a row.
const MANY_STRINGS: usize = 20;

/// Reads a state that may be JSON.
#[inline(always)]
pub(super) fn read(text: &[u8]) -> Result<Listing, StateError> {
    if text.first().is_some_and(u8::is_ascii_alphanumeric) {
        return read_text(text);
    }
    read_json(text).unwrap_or_else(|| read_text(text))
}

/// `None` for text that is left to the grammar, in which quotes and square brackets are padding.
fn read_json(text: &[u8]) -> Option<Result<Listing, StateError>> {
    let json = text[text::filled_lines(text).next()?.start..].trim_ascii();
    let (start, is_object) = (text.offset(json), json.starts_with(b"{"));
    if !b"{[\"".contains(json.first()?) || text.len() > crate::limits::TEXT_BYTES {
        return None;
    }
    if memchr::memchr2_iter(b',', b'[', json).count() > MOST_VALUES {
        return Some(Err(StateError::new(Kind::TooManyValues, start..text.len())));
    }
    let mut values = Deserializer::from_slice(json).into_iter::<Value>();
    let (outcome, end) = (values.next()?, start + values.byte_offset());
    match outcome {
        Ok(value) if items(&text[end..]).next().is_none() => {
            Some(read_value(&value).map_err(|error| error.placed_in(text, start..end)))
        }
        Err(error) if is_object || json.contains(&b'{') => {
            let in_json = not_json(json, &error);
            // A dict as Python prints it is no JSON, but has faces with labels between its braces.
            let inside = json.strip_prefix(b"{").and_then(|rest| rest.strip_suffix(b"}"));
            let outcome = match inside.map(read_text) {
                Some(Err(error)) if !json.contains(&b'"') => Err(error.moved(1)),
                Some(Ok(listing)) => Ok(listing),
                _ => Err(in_json),
            };
            Some(outcome.map_err(|error| error.moved(start)))
        }
        Ok(_) if is_object => Some(Err(StateError::new(Kind::AfterJson, end..text.len()))),
        _ => None,
    }
}

fn not_json(json: &[u8], error: &serde_json::Error) -> StateError {
    let line = json.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1));
    let at = line.map_or(0, |line| json.offset(line) + error.column().saturating_sub(1));
    let mut characters = text::characters(json).map(|(span, _)| span);
    let span = characters.find(|span| span.end > at).unwrap_or(json.len()..json.len());
    let message = error.to_string();
    StateError::new(Kind::NotJson, span)
        .with_detail(message.split(" at line ").next().unwrap_or(""))
}

/// Where the items stand, if `text` is a list of cubes, and not one cube.
pub(crate) fn listed_cubes(text: &[u8]) -> Option<impl Iterator<Item = Span>> {
    let mut rest = text.trim_ascii_start().strip_prefix(b"[")?;
    let items = std::iter::from_fn(move || {
        let item = Deserializer::from_slice(rest).into_iter::<&RawValue>().next()?.ok()?;
        let start = text.offset(item.get().as_bytes());
        let span = start..start + item.get().len();
        rest = text[span.end..].trim_ascii_start().get(1..)?;
        Some(span)
    });
    let is_cube = |span: Span| {
        text[span.start] == b'{'
            || span.len() > Cube::POCKET.sticker_count() && read(&text[span]).is_ok()
    };
    // The first may have a mistake.
    let has_cubes = items.clone().take(3).any(is_cube);
    (has_cubes && serde_json::from_slice::<&RawValue>(text).is_ok()).then_some(items)
}

/// The only cube in `value`. Errors have no span, and name the sticker at fault.
pub(super) fn read_value(value: &Value) -> Result<Listing, StateError> {
    let mut search = Search::default();
    search.visit(value);
    if search.values > MOST_VALUES {
        return Err(Kind::TooManyValues.into());
    }
    let Search { mut cubes, misses, .. } = search;
    let mut misses = misses.into_iter();
    match cubes.pop() {
        Some(_) if !cubes.is_empty() => Err(Kind::SeveralCubes.into()),
        // A second cube with a mistake must not pass for a note.
        Some((listing, parts)) => match misses.find(|miss| miss.resembles(&parts)) {
            Some(miss) => Err(miss.error),
            None => Ok(listing),
        },
        None => {
            let nearest = misses.min_by_key(|miss| Reverse(miss.bytes));
            Err(nearest.map_or_else(|| Kind::StickerCount(0).into(), |miss| miss.error))
        }
    }
}

#[derive(Default)]
struct Search<'a> {
    /// Those that were read. A value counts again in each list round it, and a long string as many.
    values: usize,
    /// At most two.
    cubes: Vec<(Listing, Parts)>,
    /// A list comes before its items.
    misses: Vec<Miss<'a>>,
}

/// A value that has only stickers, but is no cube and holds none.
struct Miss<'a> {
    value: &'a Value,
    bytes: usize,
    error: StateError,
}

impl Miss<'_> {
    /// Whether it is over half as long as `cube`, and nine in ten of its characters occur there.
    fn resembles(&self, cube: &Parts) -> bool {
        if 2 * self.bytes <= cube.bytes {
            return false;
        }
        let (mut parts, mut occurs) = (Parts::default(), [false; 256]);
        parts.add_cube(self.value);
        cube.characters().for_each(|byte| occurs[usize::from(byte)] = true);
        let foreign = parts.characters().filter(|&byte| !occurs[usize::from(byte)]).count();
        10 * foreign < parts.characters().count()
    }
}

impl<'a> Search<'a> {
    fn visit(&mut self, value: &'a Value) {
        let (mut parts, cubes, misses) = (Parts::default(), self.cubes.len(), self.misses.len());
        if cubes > 1 || self.values > MOST_VALUES {
            return;
        }
        let is_flat = parts.add_cube(value);
        self.values += parts.entries.len() + parts.bytes / 256;
        let is_tried = is_flat && !parts.entries.is_empty();
        if is_tried {
            match parts.read() {
                Ok(listing) => return self.cubes.push((listing, parts)),
                Err(error) => self.misses.push(Miss { value, bytes: parts.bytes, error }),
            }
        }
        // A list that holds only stickers has been tried as a whole.
        let may_be_cube = |item: &&Value| !is_flat || item.is_array() || item.is_string();
        match value {
            Value::Object(object) => object.values().for_each(|inner| self.visit(inner)),
            Value::Array(list) if !is_flat || list.len() < MANY_STRINGS => {
                list.iter().filter(may_be_cube).for_each(|item| self.visit(item));
            }
            _ => {}
        }
        if is_tried && self.cubes.len() > cubes {
            self.misses.remove(misses);
        }
    }
}

/// The labels and the stickers of a value, from first to last.
#[derive(Default)]
struct Parts {
    entries: Vec<Entry>,
    bytes: usize,
    has_numbers: bool,
    /// The lists of three numbers, and those of four.
    tuples: [usize; 2],
}

impl Parts {
    /// Adds the faces of an object, or else the stickers of `value`, and says whether they are all
    /// stickers.
    fn add_cube(&mut self, value: &Value) -> bool {
        let Value::Object(object) = value else { return self.add(value) };
        let is_face = |value: &Value| value.is_string() || value.is_array();
        let faces = object.iter().filter(|(_, stickers)| is_face(stickers));
        let mut faces = Vec::from_iter(
            faces.filter_map(|(key, stickers)| Some((face_named(key.as_bytes())?, stickers))),
        );
        faces.sort_by_key(|&(face, _)| face);
        // Six faces under other names, such as their colours, show no places.
        if faces.is_empty() && object.len() == 6 && object.values().all(is_face) {
            self.entries.push(Entry::Label(None));
            return object.values().all(|stickers| self.add(stickers));
        }
        faces.into_iter().all(|(face, stickers)| {
            self.entries.push(Entry::Label(Some(face)));
            self.add(stickers)
        })
    }

    fn add(&mut self, value: &Value) -> bool {
        let word = match value {
            Value::Null => "?".into(),
            Value::String(word) => word.clone(),
            Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            Value::Array(list) => {
                if (3..=4).contains(&list.len()) && list.iter().all(Value::is_number) {
                    self.tuples[list.len() - 3] += 1;
                }
                return list.iter().all(|item| self.add(item));
            }
            Value::Bool(_) | Value::Object(_) => return false,
        };
        self.has_numbers |= value.is_number();
        self.bytes += word.len();
        self.entries.push(Entry::Sticker(word));
        true
    }

    /// Each string is one sticker, unless they are too few, or hold a larger cube as text.
    fn read(&self) -> Result<Listing, StateError> {
        // Rows of numbers would be 18 lists of three, or 24 of four.
        if self.tuples[0] > 20 || self.tuples[1] > 26 {
            return Err(Kind::Rgb.into());
        }
        let words = self.entries.iter().filter(|entry| matches!(entry, Entry::Sticker(_))).count();
        if self.has_numbers || self.entries.first() == Some(&Entry::Label(None)) {
            return read_stickers(&self.entries);
        }
        let text = self.as_text();
        match read_text(text.as_bytes()) {
            Ok(listing) if listing.colours.len() > words => Ok(listing),
            Err(error) if words < MANY_STRINGS => Err(error.quoting(text.as_bytes())),
            _ => read_stickers(&self.entries),
        }
    }

    /// The bytes of its stickers, without spaces.
    fn characters(&self) -> impl Iterator<Item = u8> {
        let words = self.entries.iter().filter_map(|entry| match entry {
            Entry::Sticker(word) => Some(word),
            Entry::Label(_) => None,
        });
        words.flat_map(|word| word.bytes()).filter(|byte| !byte.is_ascii_whitespace())
    }

    fn as_text(&self) -> String {
        let mut text = String::new();
        for entry in &self.entries {
            match entry {
                Entry::Label(face) => text.extend(face.iter().flat_map(|it| [it.letter(), ':'])),
                Entry::Sticker(words) => text += words,
            }
            // The lines of a net keep their indentation.
            text += if text.ends_with('\n') { "" } else { " " };
        }
        text
    }
}
