//! Answers and errors as JSON, one object a line.

use std::borrow::Cow;

use serde::Serialize;

use super::put::{Put, is_control};
use crate::answer::{AnswerError, PocketVerdict};
use crate::cases::{Case, Sheet};
use crate::verify::{FirstTarget, Grid, Outcome};
use crate::{PocketError, Sticker, limits};

/// Writes `value` and ends the line. It also escapes the control characters that JSON would allow.
///
/// # Panics
/// If `value` has no form in JSON, as every answer has.
#[inline]
pub fn line(out: &mut Vec<u8>, value: &impl Serialize) {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).expect("the value has a form in JSON");
    if out[start..].iter().fold(0, |most, &byte| byte.max(most)) >= 0x7f {
        for character in String::from_utf8_lossy(&out.split_off(start)).chars() {
            match is_control(character) {
                true => out.put_fmt(format_args!("\\u{:04x}", character as u32)),
                false => out.put(character.encode_utf8(&mut [0; 4])),
            }
        }
    }
    out.push(b'\n');
}

#[derive(Serialize)]
struct CaseLine<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<&'a str>,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Cow<'a, str>>,
    input: Cow<'a, str>,
    #[serde(flatten)]
    answer: Option<&'a T>,
    #[serde(flatten)]
    error: Option<Failure>,
}

#[derive(Serialize)]
struct Failure {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error_line: Option<u64>,
    column: usize,
}

impl Failure {
    fn of(error: &AnswerError, case: Case<'_>) -> Self {
        let (line, column) = case.locate(error.span().map_or(0, |span| span.start));
        Self { error: error.to_string(), error_line: (line != case.line()).then_some(line), column }
    }
}

/// Writes the place and the text of `case`, with its answer or its error. `tab` is for a workbook.
#[inline]
pub fn answer<T: Serialize>(
    out: &mut Vec<u8>,
    tab: Option<&str>,
    case: Case<'_>,
    outcome: &Result<T, AnswerError>,
) {
    // A line past the limit was never read whole.
    let input =
        if case.input().len() > limits::TEXT_BYTES { &case.input()[..100] } else { case.input() };
    let whole = CaseLine {
        tab,
        line: case.line(),
        label: case.label().map(String::from_utf8_lossy),
        input: str::from_utf8(input).map_or_else(|_| String::from_utf8_lossy(input), Cow::from),
        answer: outcome.as_ref().ok(),
        error: outcome.as_ref().err().map(|error| Failure::of(error, case)),
    };
    line(out, &whole);
}

/// Writes the verdict on a case of a pocket file, or its error. An error that is about no case
/// gets no line.
#[inline]
pub fn pocket(out: &mut Vec<u8>, outcome: &Result<PocketVerdict, PocketError>) {
    #[derive(Serialize)]
    struct Line {
        case: u64,
        line: u64,
        error: String,
    }
    match outcome {
        Ok(verdict) => line(out, verdict),
        Err(error) => {
            if let Some(case) = error.case() {
                line(out, &Line { case, line: error.line(), error: error.to_string() });
            }
        }
    }
}

/// Writes a line for each cell of `grid`, which `sheet` holds.
pub fn grid(out: &mut Vec<u8>, sheet: &Sheet, grid: &Grid) {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        tab: Option<&'a str>,
        cell: &'a str,
        buffer: Sticker,
        first: FirstTarget,
        label: &'a str,
        input: &'a str,
        #[serde(flatten)]
        outcome: Option<&'a Outcome>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    }
    for cell in &grid.cells {
        let whole = Line {
            tab: sheet.tab.as_deref(),
            cell: &cell.address,
            buffer: grid.buffer,
            first: grid.first,
            label: &cell.label,
            input: &cell.text,
            outcome: cell.result.as_ref().ok(),
            error: cell.result.as_ref().err().map(ToString::to_string),
        };
        line(out, &whole);
    }
}
