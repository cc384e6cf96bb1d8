//! Reads what a label says that a sequence does.

use super::case::{LastLayerCase, named_cases};
use super::goal::{Condition, Rule};
use super::grammar;
use super::letters::Letters;
use super::stickers::{named, same_piece, target_for};
use crate::{Cube, Permutation, Sticker};

/// Why there is no goal to verify against.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GoalError {
    /// `Niklas`
    #[error(
        "a label is a cycle such as `UFR RDF FDL`, a letter pair such as `PL`, \
         or a case such as `T perm` or `OLL 27`"
    )]
    UnknownLabel,
    /// `AB`, where no buffer is set.
    #[error("a letter pair needs a buffer")]
    NoBuffer,
    /// `UFR UF UB`, or `AA`.
    #[error("this label is not a cycle: its stickers must be on different pieces of one kind")]
    NoCycle,
    /// `Ua`, where a buffer is set.
    #[error("this may be {0} or a letter pair: write `{0}`, or the letters with a space between")]
    CaseOrPair(LastLayerCase),
    /// `T perm` on the 4×4×4.
    #[error("{0} is a case of the 3×3×3")]
    CaseOnOtherCube(LastLayerCase),
}

/// The conditions of `label`, of which any one will do.
pub(super) fn read(
    label: &str,
    cube: Cube,
    letters: &Letters,
    buffers: &[Sticker],
) -> Result<Vec<Condition>, GoalError> {
    let pair = letter_pair(label, letters);
    if let cases @ &[case, ..] = &named_cases(label)[..] {
        let condition =
            |&case| Condition { rule: Rule::Case(case), start: Permutation::identity(cube) };
        return match pair {
            Some(_) if !buffers.is_empty() => Err(GoalError::CaseOrPair(case)),
            _ if cube != Cube::STANDARD => Err(GoalError::CaseOnOtherCube(case)),
            _ => Ok(cases.iter().map(condition).collect()),
        };
    }
    let conditions: Vec<_> = match pair {
        Some(_) if buffers.is_empty() => return Err(GoalError::NoBuffer),
        Some(pair) => {
            let condition = |&buffer: &Sticker| {
                let [first, second] = pair.map(|letter| letters.target_for(buffer, letter));
                Condition::of_cycles(cube, &[[buffer, first?, second?]])
            };
            buffers.iter().filter_map(condition).collect()
        }
        None => {
            let cycles = cycles(label, cube, buffers).ok_or(GoalError::UnknownLabel)?;
            Condition::of_cycles(cube, &cycles).into_iter().collect()
        }
    };
    if conditions.is_empty() { Err(GoalError::NoCycle) } else { Ok(conditions) }
}

/// Whether `label` says OLL, PLL, perm or Sune, or lists three or more stickers of `cube`.
pub(super) fn has_one_meaning(label: &str, cube: Cube) -> bool {
    grammar::whole(grammar::case, label).is_some_and(|case| case.is_marked)
        || cycles(label, cube, &[]).is_some_and(|cycles| cycles.concat().len() >= 3)
}

fn letter_pair(label: &str, letters: &Letters) -> Option<[char; 2]> {
    let pair = grammar::whole(grammar::pair, label)?;
    pair.iter().all(|&letter| letters.position(letter).is_some()).then_some(pair)
}

/// Cycles of sticker names, with `;` between them. Two targets alone go with their buffer.
fn cycles(label: &str, cube: Cube, buffers: &[Sticker]) -> Option<Vec<Vec<Sticker>>> {
    let stickers = |names: Vec<_>| names.into_iter().map(|name| named(cube, name)).collect();
    let cycles = grammar::whole(grammar::cycles, label)?.into_iter().map(stickers);
    let mut cycles: Vec<Vec<_>> = cycles.collect::<Option<_>>()?;
    if let [cycle] = &mut cycles[..]
        && let [first, second] = cycle[..]
        && let Some(&buffer) = buffers.iter().find(|&&buffer| target_for(buffer, first).is_some())
        && !same_piece(buffer, first)
        && !same_piece(buffer, second)
    {
        cycle.insert(0, buffer);
    }
    Some(cycles)
}
