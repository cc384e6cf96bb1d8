//! Holds the short cuts to the rules.

use fastrand::Rng;
use nom::branch::alt;
use nom::combinator::{eof, not};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{Finish, Parser};

use super::contest::{contest, contest_item};
use super::short_cut::{bare_closing, bare_opening, lone_turn};
use super::standard::{item, no_doubt, sequence};
use super::token::{blank, long_number, short_number};
use super::{ContestItem, Extent, SequenceItem, Stop, Take, TakeRuns, refusal};
use crate::notation::moves::{Move, PlainMove, Style, Styles};

/// Lists the items of a text, with one for each move of a run.
struct Recorder<T> {
    items: Vec<T>,
    item_of: fn(Move) -> T,
    styles: Styles,
    run: Vec<PlainMove>,
}

impl<T> Take<T> for Recorder<T> {
    fn take(&mut self, item: T, _: Extent) -> Result<(), Stop> {
        self.items.push(item);
        Ok(())
    }
}

impl<T> TakeRuns for Recorder<T> {
    fn run_styles(&self) -> Styles {
        self.styles
    }

    fn moves(&mut self) -> &mut Vec<PlainMove> {
        &mut self.run
    }

    fn end_run(&mut self, _: &[u8]) {
        for single in self.run.drain(..).map(PlainMove::unpack) {
            assert!(self.styles.meets(Styles::of(single.style)));
            self.items.push((self.item_of)(single));
        }
    }
}

/// Texts of up to `most` of these parts, in which `_` is a space.
fn texts(parts: &str, most: usize) -> impl Iterator<Item = String> {
    let (parts, mut rng) = (Vec::from_iter(parts.split(' ')), Rng::with_seed(1));
    (0..50_000).map(move |_| {
        let text = (0..rng.usize(1..=most)).map(|_| parts[rng.usize(..parts.len())]);
        text.collect::<String>().replace('_', " ")
    })
}

const ANYTHING: &str = "R U F r f M s x X w W v i ' 2 2 3 0 65 - ( ) [ ] , : / * ^ . \n _ _ _";

#[test]
fn each_short_cut_for_one_item_reads_what_the_rules_read() {
    for short_cut in [bare_opening, bare_closing, lone_turn] {
        let mut read = 0;
        for text in texts(ANYTHING, 5) {
            if let Ok(short) = short_cut(text.as_bytes()) {
                let mut rule = preceded(no_doubt(&[0; 99], None), item);
                assert_eq!(rule.parse(text.as_bytes()).ok(), Some(short), "{text:?}");
                read += 1;
            }
        }
        assert!(read > 300, "only {read} were read");
    }
}

#[test]
fn runs_and_scrambles_read_what_the_rules_read() {
    let moves = |mut items: Vec<_>| {
        items.retain(|&item| item != SequenceItem::Gap);
        items
    };
    let mut read = 0;
    let long = texts("R_ U2_ F'_ D_ L2_ B'_ R_ U2_ F'_ _ Rw_ M2'_ R3_", 120).take(1000);
    for text in texts(ANYTHING, 7).chain(long) {
        let (start, ()) = blank(text.as_bytes()).unwrap_or((text.as_bytes(), ()));
        let no_name = not(alt((refusal::piece_names::<()>, refusal::name)));
        let items = many0(preceded(no_doubt(start, None), item));
        let by_rules = delimited((blank, no_name), items, eof).parse(text.as_bytes()).finish();
        let by_rules = by_rules.map(|(_, items)| moves(items)).map_err(|stop| stop.0);
        for styles in [Styles::ALL, Styles::of(Style::Capital), Styles::default()] {
            let mut taker =
                Recorder { items: vec![], item_of: SequenceItem::Turn, styles, run: vec![] };
            let outcome = sequence(text.as_bytes(), None, &mut taker).finish();
            let outcome = outcome.map(|_| moves(taker.items)).map_err(|stop| stop.0);
            assert_eq!(outcome, by_rules, "{text:?}");
        }
        read += usize::from(by_rules.is_ok());
    }
    assert!(read > 3000, "only {read} were read");
}

#[test]
fn rows_of_faces_read_what_the_rules_read() {
    for text in texts("U D R L F B UDRLFBBFLRDU 12( 3 ) M", 12) {
        let by_rules = (many0(contest_item), eof).parse(text.as_bytes()).ok();
        let item_of = |single: Move| ContestItem::Face(single.face);
        let mut taker = Recorder { items: vec![], item_of, styles: Styles::ALL, run: vec![] };
        let outcome = contest(text.as_bytes(), &mut taker).ok().map(|_| taker.items);
        assert_eq!(outcome, by_rules.map(|(_, (items, _))| items), "{text:?}");
    }
}

#[test]
fn short_numbers_read_what_the_rule_reads() {
    for text in texts("0 1 9 9999 (", 12) {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let expected = long_number(text.as_bytes()).ok().filter(|_| digits < 20);
        assert_eq!(short_number(text.as_bytes()).ok(), expected, "{text:?}");
    }
}
