//! Lists of sequences, as the generators of a group are written.

use super::ascii;
use super::grammar::token::{blank, comment};
use crate::text::Span;

/// The parts of `R, U` or `<R, U>`, which commas outside brackets and comments divide. Text that is
/// no list is one part.
pub(crate) fn generators(text: &[u8]) -> Vec<Span> {
    let mut ascii = Vec::new();
    ascii::respell(text, &mut ascii);
    let after_blank =
        |at: usize| blank(&ascii[at..]).map_or(at, |(rest, ())| ascii.len() - rest.len());

    // The angle brackets and the commas, each one byte long.
    let (first, mut marks) = (after_blank(0), Vec::new());
    let (mut at, mut depth, mut is_enclosed) = (first, 0usize, false);
    while let Some(&byte) = ascii.get(at) {
        match (byte, comment(&ascii[at..])) {
            (_, Ok((rest, ()))) => at = ascii.len() - rest.len() - 1,
            (_, Err(nom::Err::Failure(_))) => break,
            (b'(' | b'[', _) => depth += 1,
            (b')' | b']', _) => depth = depth.saturating_sub(1),
            (b',', _) if depth == 0 => marks.push(at..at + 1),
            (b'>', _) if ascii[first] == b'<' && after_blank(at + 1) == ascii.len() => {
                marks.insert(0, first..first + 1);
                marks.push(at..at + 1);
                is_enclosed = true;
            }
            _ => {}
        }
        at += 1;
    }
    ascii::restore(text, &mut marks);
    if !is_enclosed {
        marks.insert(0, 0..0);
        marks.push(text.len()..text.len());
    }
    marks.windows(2).map(|pair| pair[0].end..pair[1].start).collect()
}

#[cfg(test)]
mod tests {
    use super::generators;

    #[test]
    fn only_commas_outside_brackets_and_comments_divide() {
        for (text, parts) in [
            ("R,U", &["R", "U"][..]),
            (" <R, [U, F]> // a, b", &["R", " [U, F]"]),
            ("⟨R’，U⟩", &["R’", "U"]),
            ("(R, U) /* , */ F", &["(R, U) /* , */ F"]),
            ("<R, U", &["<R", " U"]),
            ("", &[""]),
        ] {
            let found: Vec<_> =
                generators(text.as_bytes()).into_iter().map(|at| &text[at]).collect();
            assert_eq!(found, parts);
        }
    }
}
