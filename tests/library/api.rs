//! The traits that Rust programmers expect.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use cubeorder::{
    Cube, Effect, Error, Evaluator, Group, ParseErrorKind, Parser, Permutation, Sequence, State,
    Verdict,
};

/// Reads two spellings of one value and another value, and returns how the first prints.
fn value<T>(texts: [&str; 3]) -> String
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>
        + Display
        + Debug
        + Clone
        + Eq
        + Hash
        + Send
        + Sync,
{
    let [first, same, other] = texts.map(|text| text.parse::<T>().unwrap());
    assert_eq!(first, same);
    assert_eq!(HashSet::from([first.clone(), same, other]).len(), 2);
    first.to_string()
}

#[test]
fn values_parse_print_compare_and_hash() {
    assert_eq!(value::<Cube>(["4", "4x4x4", "5"]), "4×4×4");
    assert_eq!(value::<Sequence>(["RU’", "R U'", "R U3"]), "R U'");
    assert_eq!(value::<Permutation>(["R R'", "(R U)105", "R"]), "identity");
    let solved = "UUUURRRRFFFFDDDDLLLLBBBB";
    assert_eq!(value::<State>([solved, "UUUU RRRR FFFF DDDD LLLL BBBB", &"U".repeat(24)]), solved);
}

#[test]
fn workers_can_be_shared_between_threads() {
    let tools: (Parser, Evaluator, Effect, Group, Verdict) = (
        Parser::default(),
        Evaluator::default(),
        Evaluator::default().effect(&Sequence::default()).unwrap(),
        Group::new(Cube::STANDARD, &[]).unwrap(),
        cubeorder::check(&"U".repeat(24)).unwrap(),
    );
    let order = std::thread::scope(|scope| {
        let work = scope.spawn(|| {
            let (mut parser, mut evaluator, ..) = tools.clone();
            evaluator.permutation(parser.parse("R U").unwrap()).unwrap().order()
        });
        work.join().unwrap()
    });
    assert_eq!(order, 105);
}

#[test]
fn an_error_can_be_matched_on() {
    let Err(Error::Parse(error)) = cubeorder::order("（R U］") else {
        panic!("it is no sequence")
    };
    assert_eq!(
        (error.kind(), error.span(), error.partner()),
        (ParseErrorKind::Mismatched, 6..9, Some(0..3))
    );
    assert_eq!(error.help(), Some("write `)`"));
}

#[test]
fn permutations_multiply_in_place_and_take_negative_powers() {
    let [r, u] = ["R", "U"].map(|text| text.parse::<Permutation>().unwrap());
    let mut product = r.clone();
    product *= &u;
    assert_eq!(product, "R U".parse().unwrap());
    assert_eq!([&r, &u].into_iter().product::<Permutation>(), product);
    assert!(std::iter::empty::<Permutation>().product::<Permutation>().is_identity());
    assert_eq!(product.pow(-2), "(R U)2'".parse().unwrap());
    assert_eq!(product.pow(u64::MAX), product.pow(u64::MAX % 105));
    assert_eq!(product.pow(i64::MIN), product.inverse().pow(1u64 << 63));
}
