//! Random sequences, each with its text and its meaning in the [`Model`].

use std::fmt;
use std::ops::Range;

use proptest::prelude::*;

use crate::model::{FACES, Model};

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    /// Without its amount.
    name: String,
    pub face: usize,
    pub layers: Range<usize>,
    pub amount: i32,
}

#[derive(Clone)]
pub(crate) enum Tree {
    Turn(Turn),
    List(Vec<Tree>),
    /// The body, the count, and whether it is done backwards.
    Repeat(Box<Tree>, u64, bool),
    Commutator(Box<Tree>, Box<Tree>),
    Conjugate(Box<Tree>, Box<Tree>),
}

impl Tree {
    pub(crate) fn model(&self, size: usize) -> Model {
        let power = |model: Model, count, backwards| match backwards {
            true => model.inverse().pow(count),
            false => model.pow(count),
        };
        match self {
            Self::Turn(Turn { face, layers, amount, .. }) => {
                power(Model::turn(size, *face, layers), amount.unsigned_abs().into(), *amount < 0)
            }
            Self::List(items) => {
                items.iter().fold(Model::identity(size), |done, item| done.then(&item.model(size)))
            }
            Self::Repeat(body, count, backwards) => power(body.model(size), *count, *backwards),
            Self::Commutator(a, b) => {
                let (a, b) = (a.model(size), b.model(size));
                a.then(&b).then(&a.inverse()).then(&b.inverse())
            }
            Self::Conjugate(a, b) => {
                let a = a.model(size);
                a.then(&b.model(size)).then(&a.inverse())
            }
        }
    }

    /// The sum of `cost` over the moves that are made.
    pub(crate) fn total(&self, cost: &dyn Fn(&Turn) -> u128) -> u128 {
        match self {
            Self::Turn(turn) => cost(turn),
            Self::List(items) => items.iter().map(|item| item.total(cost)).sum(),
            Self::Repeat(body, count, _) => u128::from(*count) * body.total(cost),
            Self::Commutator(a, b) => 2 * a.total(cost) + 2 * b.total(cost),
            Self::Conjugate(a, b) => 2 * a.total(cost) + b.total(cost),
        }
    }

    /// In the contest grammar, which must be able to say it.
    pub(crate) fn contest_text(&self) -> String {
        match self {
            Self::List(items) => items.iter().map(Self::contest_text).collect(),
            Self::Repeat(body, count, _) => format!("{count}({})", body.contest_text()),
            turn => turn.to_string(),
        }
    }
}

/// In standard notation.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = |count: u64, backwards: bool| {
            let count = if count == 1 { String::new() } else { count.to_string() };
            count + if backwards { "'" } else { "" }
        };
        match self {
            Self::Turn(turn) => {
                write!(
                    f,
                    "{}{}",
                    turn.name,
                    amount(turn.amount.unsigned_abs().into(), turn.amount < 0)
                )
            }
            Self::List(items) => items.iter().try_for_each(|item| write!(f, " {item}")),
            Self::Repeat(body, count, backwards) => {
                write!(f, "({body}){}", amount(*count, *backwards))
            }
            Self::Commutator(a, b) => write!(f, "[{a}, {b}]"),
            Self::Conjugate(a, b) => write!(f, "[{a}: {b}]"),
        }
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Any move that a cube of `size` layers has.
fn turn(size: usize) -> impl Strategy<Value = Tree> {
    let amounts = prop_oneof![4 => Just(1), 3 => Just(-1), 3 => -2..=2, 1 => -9..=9];
    (0..16, 0..6usize, 1..=size, 1..=size, amounts).prop_map(move |(form, face, a, b, amount)| {
        let (capital, small) = (FACES[face], FACES[face].to_ascii_lowercase());
        let (first, last, axis) = (a.min(b), a.max(b), face % 3);
        // E, M and S turn as D, L and F do.
        let (slice, slice_face) = (['E', 'M', 'S'][axis], [3, 4, 2][axis]);
        let middle = if size % 2 == 1 { size / 2..size / 2 + 1 } else { 1..size - 1 };
        let (name, face, layers) = match form {
            0 => (format!("{capital}w"), face, 0..2),
            1 => (format!("{small}"), face, 0..2),
            2 => (format!("{a}{capital}"), face, a - 1..a),
            3 => (format!("{a}{capital}w"), face, 0..a),
            4 => (format!("{a}{small}"), face, 0..a),
            5 => (format!("{first}-{last}{capital}w"), face, first - 1..last),
            6 => (format!("{first}-{last}{small}"), face, first - 1..last),
            7 if size > 2 => (format!("{slice}"), slice_face, middle),
            8 if size > 2 => (format!("{}", slice.to_ascii_lowercase()), slice_face, 1..size - 1),
            // `x2` and `x3` may be refused as possible repeats.
            9 if axis == 1 && matches!(amount, 0 | 2..) => ("x^".into(), axis, 0..size),
            9 => (["y", "x", "z"][axis].into(), axis, 0..size),
            10 => (format!("{capital}v"), face, 0..size),
            _ => (format!("{capital}"), face, 0..1),
        };
        Tree::Turn(Turn { name, face, layers, amount })
    })
}

/// Nested groups of any moves, with counts up to `most`.
pub(crate) fn standard(size: usize, most: u64) -> impl Strategy<Value = Tree> {
    prop_oneof![3 => turn(size), 1 => scramble(size, 2..7)].prop_recursive(4, 16, 6, move |inner| {
        let boxed = inner.clone().prop_map(Box::new);
        prop_oneof![
            4 => prop::collection::vec(inner, 0..7).prop_map(Tree::List),
            2 => (boxed.clone(), prop_oneof![0..4u64, 0..=most], any::<bool>())
                .prop_map(|(body, count, backwards)| Tree::Repeat(body, count, backwards)),
            1 => (boxed.clone(), boxed.clone()).prop_map(|(a, b)| Tree::Commutator(a, b)),
            1 => (boxed.clone(), boxed).prop_map(|(a, b)| Tree::Conjugate(a, b)),
        ]
    })
}

/// A size from 2 to 7, and a sequence for it.
pub(crate) fn sized(most: u64) -> impl Strategy<Value = (usize, Tree)> {
    (2..=7usize).prop_flat_map(move |size| (Just(size), standard(size, most)))
}

/// Moves without brackets.
pub(crate) fn scramble(size: usize, length: Range<usize>) -> impl Strategy<Value = Tree> {
    prop::collection::vec(turn(size), length).prop_map(Tree::List)
}

pub(crate) fn face_turn(face: usize, amount: i32) -> Tree {
    Tree::Turn(Turn { name: FACES[face].into(), face, layers: 0..1, amount })
}

/// What the contest grammar can say.
pub(crate) fn contest() -> impl Strategy<Value = Tree> {
    let letters = prop::collection::vec((0..6usize).prop_map(|face| face_turn(face, 1)), 0..40);
    letters.prop_map(Tree::List).prop_recursive(5, 16, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Tree::List),
            (inner, prop_oneof![0..4u64, any::<u64>()]).prop_map(|(body, count)| Tree::Repeat(
                Box::new(body),
                count,
                false
            )),
        ]
    })
}
