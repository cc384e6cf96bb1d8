//! The evaluator against the model.

use cubeorder::{EvalError, Evaluator, Lowercase, Parser, Until};
use proptest::prelude::*;

use crate::tree::{self, Tree};
use crate::{cube, effect, parse, seeded};

const MEANINGS: [Until; 3] = [Until::Restored, Until::Solved, Until::Supercube];

fn orders(size: usize, text: &str) -> [u64; 3] {
    MEANINGS.map(|until| Evaluator::new(cube(size)).order(&parse(text), until).unwrap())
}

#[test]
fn the_contest_examples_have_their_orders() {
    let texts = ["2(RU)F", "RU", "D2(L3(UB))2(F)", "", "0(RU)", "3()"];
    assert_eq!(texts.map(|text| cubeorder::order(text).unwrap()), [120, 105, 12, 1, 1, 1]);
}

#[test]
fn order_has_three_meanings() {
    assert_eq!(orders(3, "R U"), [105, 105, 420]);
    assert_eq!(orders(4, "R U"), [420, 105, 420]);
    assert_eq!(orders(3, "x"), [4, 1, 4]);
    assert_eq!(orders(2, "R L'"), [4, 1, 4]);
}

#[test]
fn a_cycle_of_wings_is_undone_on_an_even_cube() {
    assert_eq!(orders(4, "(Dw E' B' L) (Dw E' B' L)'"), [1; 3]);
}

#[test]
fn a_missing_layer_names_the_first_move_and_the_size_for_all() {
    let error = Evaluator::default().order(&parse("R’ 4Rw 6U"), Until::Restored).unwrap_err();
    assert_eq!(error, EvalError::MissingLayer { cube: cube(3), needed: 6, span: 5..8 });
    assert!(parse("R M").check_fits(cube(2)).is_err());
}

fn agrees_with_model(size: usize, tree: &Tree) {
    let (sequence, model) = (parse(&tree.to_string()), tree.model(size));
    let mut evaluator = Evaluator::new(cube(size));
    assert!(model.matches(&evaluator.permutation(&sequence).unwrap()));
    assert_eq!(effect(size, &sequence).facelets(), String::from_iter(model.facelets()));
    for until in [Until::Restored, Until::Supercube] {
        assert_eq!(evaluator.order(&sequence, until), Ok(model.order(until)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn contest_text_does_what_the_model_does(tree in tree::contest()) {
        prop_assert!(tree.model(3).matches(&tree.contest_text().parse().unwrap()));
    }

    #[test]
    fn standard_text_does_what_the_model_does((size, tree) in tree::sized(u64::MAX)) {
        agrees_with_model(size, &tree);
    }

    /// Long scrambles have long cycles, which only the right period undoes.
    #[test]
    fn scrambles_are_inverted_and_repeated_as_in_the_model(
        (size, scramble) in (2..=8usize).prop_flat_map(|size| (Just(size), tree::scramble(size, 10..20))),
        count: u64,
        backwards: bool,
    ) {
        let (body, turn) = (Box::new(scramble), Box::new(tree::face_turn(0, 1)));
        agrees_with_model(size, &Tree::List(vec![
            Tree::Repeat(body.clone(), count, backwards),
            Tree::Commutator(body.clone(), turn.clone()),
            Tree::Conjugate(body, turn),
        ]));
    }

    #[test]
    fn looking_solved_takes_as_long_as_in_the_model((size, tree) in tree::sized(9)) {
        let order = effect(size, &parse(&tree.to_string())).order(Until::Solved);
        prop_assert_eq!(order, tree.model(size).order(Until::Solved));
    }

    #[test]
    fn a_regrip_brings_the_core_home((size, tree) in tree::sized(9)) {
        let (mut sequence, model) = (parse(&tree.to_string()), tree.model(size).regripped());
        let mut regripping = Evaluator::new(cube(size)).with_regrip(true);
        prop_assert!(model.matches(&regripping.permutation(&sequence).unwrap()));
        prop_assert_eq!(regripping.order(&sequence, Until::Supercube), Ok(model.order(Until::Supercube)));
        prop_assert!(model.matches(&effect(size, &sequence).regripped().permutation()));

        Evaluator::new(cube(size)).regrip(&mut sequence).unwrap();
        let appended = effect(size, &parse(&sequence.to_string()));
        prop_assert!(model.matches(&appended.permutation()) && !appended.is_rotated());
    }

    #[test]
    fn permutations_compose_invert_and_repeat(a in tree::standard(4, 9), b in tree::standard(4, 9), count: u64) {
        let [x, y] = [&a, &b].map(|tree| effect(4, &parse(&tree.to_string())).permutation());
        prop_assert!(a.model(4).then(&b.model(4)).matches(&(&x * &y)));
        prop_assert!(a.model(4).inverse().matches(&x.inverse()));
        prop_assert!(a.model(4).pow(count).matches(&x.pow(count)));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Runs of plain moves are read in stretches, whose borders these cross.
    #[test]
    fn long_runs_do_what_the_model_does(turns in prop::collection::vec((0..6usize, -2..=2), 100..500)) {
        let turns = turns.into_iter().filter(|&(_, amount)| amount != 0);
        let tree = Tree::List(turns.map(|(face, amount)| tree::face_turn(face, amount)).collect());
        agrees_with_model(3, &tree);
        prop_assert_eq!(parse(&tree.to_string().replace(' ', "")), parse(&tree.to_string()));
    }

    #[test]
    fn a_parser_and_an_evaluator_keep_nothing_of_the_last_sequence(
        trees in prop::collection::vec(tree::standard(5, 99), 10)
    ) {
        let (mut parser, mut evaluator) = (Parser::default().with_lowercase(Some(Lowercase::Wide)), Evaluator::new(cube(5)));
        for tree in trees {
            let unclosed = format!("[{tree}: (9R");
            prop_assert!(parser.parse(unclosed).is_err());
            let sequence = parser.parse(tree.to_string()).unwrap();
            prop_assert!(tree.model(5).matches(&evaluator.permutation(sequence).unwrap()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn the_largest_cubes_do_what_the_model_does(odd in tree::scramble(63, 5..6), even in tree::scramble(64, 5..6)) {
        agrees_with_model(63, &odd);
        agrees_with_model(64, &Tree::Repeat(Box::new(even), 1_000_003, true));
    }
}
