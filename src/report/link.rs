//! Links that play a sequence in Twizzle.

use crate::answer::Explanation;

/// What every browser and chat program passes on whole.
const LONGEST_URL: usize = 2000;

/// Larger cubes have no name in the editor, and are described to the explorer by their cuts.
const LARGEST_NAMED: usize = 7;

/// A link that plays the sequence in Twizzle, unless it would be too long, or have a count that
/// Twizzle refuses.
pub fn twizzle(facts: &Explanation<'_>) -> Option<String> {
    let cube = facts.written.cube();
    if facts.sequence.moves.len().max(facts.sequence.nodes.len()) > LONGEST_URL {
        return None;
    }
    let mut alg = facts.sequence.respelled(cube).ok()?.to_string();
    if facts.repeating.regrip && facts.written.is_rotated() {
        let mut back = facts.written.rotation();
        back.invert();
        alg += &format!(" {back}");
    }
    let mut counts = alg.split(|character: char| !character.is_ascii_digit());
    if counts.any(|count| !count.is_empty() && count.parse::<i32>().is_err()) {
        return None;
    }
    let (size, alg) = (cube.size(), encoded(&alg));
    let url = match size {
        3 => format!("https://alpha.twizzle.net/edit/?alg={alg}"),
        ..=LARGEST_NAMED => {
            format!("https://alpha.twizzle.net/edit/?puzzle={size}x{size}x{size}&alg={alg}")
        }
        _ => {
            let cut = |layer: usize| format!("+f+{:.4}", (size - 2 * layer) as f64 / size as f64);
            let cuts: String = (1..=size / 2).map(cut).collect();
            format!("https://alpha.twizzle.net/explore/?puzzle-description=c{cuts}&alg={alg}")
        }
    };
    (url.len() <= LONGEST_URL).then_some(url)
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
