//! Answers and errors as JSON, one object a line.

use std::borrow::Cow;

use serde::Serialize;

use super::put::{Put, is_control};
use crate::cases::{Case, Origin};
use crate::{Error, limits};

/// Writes `value` and ends the line. It also escapes the control characters that JSON would allow.
#[inline]
pub(super) fn line(out: &mut Vec<u8>, value: &impl Serialize) {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).expect("the value has a form in JSON");
    if out[start..].iter().fold(0, |most, &byte| byte.max(most)) >= 0x7f {
        for character in String::from_utf8_lossy(&out.split_off(start)).chars() {
            if is_control(character) {
                out.put_fmt(format_args!("\\u{:04x}", character as u32));
            } else {
                out.put(character.encode_utf8(&mut [0; 4]));
            }
        }
    }
    out.push(b'\n');
}

/// Where a case stands and what it says, as far as its origin has that, and then its outcome.
#[derive(Serialize)]
struct CaseLine<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Cow<'a, str>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

/// Writes the place and the text of `case`, with its answer or its error.
#[inline]
pub(super) fn answer<T: Serialize>(out: &mut Vec<u8>, case: Case<'_>, outcome: Result<&T, &Error>) {
    // A line past the limit was never read whole.
    let input =
        if case.input().len() > limits::TEXT_BYTES { &case.input()[..100] } else { case.input() };
    let input = str::from_utf8(input).map_or_else(|_| String::from_utf8_lossy(input), Cow::from);
    let (cell, number, first_line, input) = match case.origin() {
        Origin::Number => (None, None, None, None),
        Origin::Net(number, _) => (None, Some(number), Some(case.line()), None),
        Origin::Cell(_, address) => (Some(address.to_string()), None, None, Some(input)),
        _ => (None, None, Some(case.line()), Some(input)),
    };
    let error = outcome.err().map(|error| {
        let place = input.as_ref().map(|_| case.locate(error.span().map_or(0, |span| span.start)));
        let error_line = place.map(|(line, _)| line).filter(|&line| line != case.line());
        Failure { error: error.to_string(), error_line, column: place.map(|(_, column)| column) }
    });
    let (tab, label) = (case.tab(), case.label().map(String::from_utf8_lossy));
    let answer = outcome.ok();
    line(out, &CaseLine { tab, cell, case: number, line: first_line, label, input, answer, error });
}
