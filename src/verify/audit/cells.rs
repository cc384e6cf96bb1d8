//! Tells the cells that hold algorithms from words, names and numbers.

use std::collections::HashSet;

use crate::cases::{Address, Sheet};
use crate::text::{filled_lines, is_formula_error};
use crate::verify::label::GoalError;
use crate::verify::verifier::Verifier;

const MOVE_LETTERS: &str = "UDRLFBudrlfbMESmesxyzXYZwWiv";

/// No word is spelled with so many letters that are all moves.
const LONGEST_WORD: usize = 12;

/// A line of a cell that is meant as moves, whether or not it can be read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written<'a> {
    pub address: Address,
    pub text: &'a str,
}

/// What a line looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Words,
    /// `RURU` or `RED`: words that are spelled in moves, in capitals.
    Capitals,
    /// `R'` may also be a header in someone's own letters, or the turn of U before an algorithm.
    OneMove,
    Moves,
}

/// Whether each letter is a move, but for one typo among four capitals that are.
fn is_spelled_in_moves(text: &str) -> bool {
    let (mut capitals, mut others) = (0, 0);
    for letter in text.chars().filter(|it| it.is_uppercase() || it.is_lowercase()) {
        if MOVE_LETTERS.contains(letter) || ('Ａ'..='ｚ').contains(&letter) {
            capitals += usize::from(letter.is_uppercase());
        } else {
            others += 1;
        }
    }
    others <= usize::from(capitals >= 4)
}

/// The moves in a stretch of text without spaces or signs. Letters alone, such as `BLUE`, are a
/// word. One letter with an amount counts even if it is a typo.
fn moves_in(word: &str) -> usize {
    let word = word.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let (mut letters, mut has_digit, mut has_sign) = (0, false, false);
    for character in word.trim_start_matches(char::is_numeric).chars() {
        if character.is_uppercase() || character.is_lowercase() {
            letters += usize::from(letters == 0 || !"wWiv".contains(character));
        } else {
            has_digit |= character.is_numeric();
            has_sign |= !character.is_numeric() && !".!?\"".contains(character);
        }
    }
    let are_moves = is_spelled_in_moves(word);
    let is_moves = match letters {
        1 => are_moves || has_digit || has_sign,
        // `F2L` is a word, and `M2U2M2` is none.
        _ => are_moves && (has_sign || has_digit && letters > 2 || letters > LONGEST_WORD),
    };
    if is_moves { letters } else { 0 }
}

fn look(line: &str) -> Look {
    let code = ["//", "/*", "# "]
        .iter()
        .fold(line, |code, start| code.split(start).next().unwrap_or(code));
    let words = code.split(|next: char| next.is_whitespace() || ",:;/+-=>→*，：、".contains(next));
    let (mut moves, mut move_words, mut other_words) = (0, 0, 0);
    for word in words.filter(|word| word.chars().any(char::is_alphabetic)) {
        match moves_in(word) {
            // A lone letter is as likely a mistyped move as a word.
            0 => other_words += usize::from(word.chars().nth(1).is_some()),
            count => (moves, move_words) = (moves + count, move_words + 1),
        }
    }
    let is_commutator = code.trim_start().starts_with('[') && code.contains([',', ':']);
    let is_in_capitals = || code.chars().all(|it| it.is_whitespace() || it.is_ascii_uppercase());
    match moves {
        1.. if is_commutator => Look::Moves,
        0 if other_words > 0 && is_in_capitals() && is_spelled_in_moves(code) => Look::Capitals,
        _ if move_words <= other_words => Look::Words,
        1 => Look::OneMove,
        _ => Look::Moves,
    }
}

/// The algorithms of a sheet, row by row. A cell with several lines has one on each.
pub(super) fn algorithms<'a>(sheet: &'a Sheet, verifier: &Verifier) -> Vec<Written<'a>> {
    let follows_case = |Address { row, column }| {
        column > 0 && verifier.is_sure_label(sheet.text(Address { row, column: column - 1 }))
    };
    let mut found = Vec::new();
    for (row, cells) in sheet.rows.iter().enumerate() {
        let start = found.len();
        let mut filled = cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).peekable();
        let first = filled.peek().map(|&(column, _)| column);
        for (column, cell) in filled {
            for text in filled_lines(cell.as_bytes()).map(|line| &cell[line]) {
                let look = if is_formula_error(text.as_bytes()) { Look::Moves } else { look(text) };
                let is_case = || !text.contains('\'') && verifier.is_sure_label(text);
                let address = Address { row, column };
                let is_word =
                    look == Look::Words || look == Look::Capitals && !follows_case(address);
                if !is_word && !is_case() {
                    found.push((Written { address, text }, look));
                }
            }
        }
        // The pair `B D` is moves too, but not at the start of a row and before an algorithm.
        if let [(pair, _), .., (last, Look::Moves)] = found[start..]
            && Some(pair.address.column) == first
            && last.address != pair.address
            && !matches!(verifier.does(pair.text), Err(GoalError::UnknownLabel))
        {
            found.remove(start);
        }
    }

    // One move, or capitals alone, are an algorithm only where one is expected.
    let sure = found.iter().filter(|(_, look)| *look == Look::Moves).map(|(it, _)| it.address);
    let (rows, columns): (HashSet<_>, HashSet<_>) = sure.map(|at| (at.row, at.column)).unzip();
    found.retain(|&(Written { address, .. }, look)| match look {
        Look::Moves => true,
        _ if rows.contains(&address.row) => columns.contains(&address.column),
        _ => follows_case(address),
    });
    found.into_iter().map(|(written, _)| written).collect()
}
