//! The finder, held to a search that tries every sequence and looks at its colours.

use std::collections::{BTreeSet, HashSet};
use std::num::NonZeroUsize;

use cubeorder::answer::{Find, Finding, GoalKind, Naming, Question, Reading};
use cubeorder::verify::{LastLayerCase, Verifier};
use cubeorder::{Error, FindError, FindOptions, Next, Permutation};
use fastrand::Rng;

use crate::model::looks_solved;
use crate::{cube, effect, parse};

const FACES: &str = "U R F D L B";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// An empty `stage` is the whole cube.
fn finder(size: usize, kind: GoalKind, (moves, stage): (&str, &str), options: FindOptions) -> Find {
    let reading = Reading { cube: cube(size), ..Reading::default() };
    let stage = Some(stage).filter(|stage| !stage.is_empty());
    let finding = Finding { moves: Some(moves), stage, commutator: false, options };
    Find::new(reading, Naming::default(), kind, finding).unwrap()
}

fn up_to(count: usize, max_moves: Option<usize>) -> FindOptions {
    FindOptions { count: NonZeroUsize::new(count).unwrap(), max_moves }
}

fn all(find: &mut Find, goal: &str) -> Result<Vec<String>, Error> {
    let finds = find.answer(goal.into())?;
    assert!(finds.iter().is_sorted_by_key(|found| found.length));
    assert!(finds.iter().all(|found| found.length == found.sequence.moves().count()));
    Ok(finds.iter().map(|found| found.sequence.to_string()).collect())
}

fn solve(size: usize, moves: &str, stage: &str, scramble: &str) -> Result<String, Error> {
    let find = &mut finder(size, GoalKind::Solves, (moves, stage), FindOptions::default());
    Ok(all(find, scramble)?.remove(0))
}

fn done(size: usize, text: &str) -> Permutation {
    effect(size, &parse(text)).permutation()
}

fn turns(moves: &str) -> Vec<String> {
    let amounts = |name: &str| if name.ends_with('2') { &[""][..] } else { &["", "2", "'"] };
    let turns = |name| amounts(name).iter().map(move |amount| format!("{name}{amount}"));
    moves.split(' ').flat_map(turns).collect()
}

fn scramble(rng: &mut Rng, moves: &str, length: usize) -> String {
    let turns = turns(moves);
    Vec::from_iter((0..length).map(|_| rng.choice(&turns).unwrap().as_str())).join(" ")
}

/// The same text for all sequences that differ only in the order of parallel turns.
fn tidy(text: &str) -> String {
    let axis = |turn: &str| ["UDE", "RLM", "FBS"].iter().position(|axis| axis.contains(&turn[..1]));
    let mut turns: Vec<_> = text.split_whitespace().filter(|&turn| turn != "()").collect();
    turns.chunk_by_mut(|a, b| axis(a) == axis(b)).for_each(<[_]>::sort_unstable);
    turns.join(" ")
}

/// All shortest sequences that make of `start` a cube that `is_right`.
fn naive(
    start: Permutation,
    moves: &str,
    is_right: impl Fn(&Permutation) -> bool,
) -> BTreeSet<String> {
    let size = start.cube().size();
    let turns: Vec<_> = turns(moves).into_iter().map(|turn| (done(size, &turn), turn)).collect();
    let (mut seen, mut ends) = (HashSet::new(), vec![(start, String::new())]);
    loop {
        let right = ends.iter().filter(|(cube, _)| is_right(cube));
        let right: BTreeSet<_> = right.map(|(_, text)| tidy(text)).collect();
        if !right.is_empty() {
            return right;
        }
        seen.extend(ends.iter().map(|(cube, _)| cube.clone()));
        let mut longer = Vec::new();
        for (cube, text) in &ends {
            let next = turns.iter().map(|(turn, name)| (cube * turn, name));
            let new = next.filter(|(cube, _)| !seen.contains(cube));
            longer.extend(new.map(|(cube, name)| (cube, format!("{text} {name}"))));
        }
        ends = longer;
    }
}

/// Checks that the shortest answers are `expected`, each once, and that there is none shorter.
#[track_caller]
fn check(new: impl Fn(FindOptions) -> Find, goal: &str, expected: &BTreeSet<String>) {
    let length = expected.first().unwrap().split_whitespace().count();
    let found = all(&mut new(up_to(usize::MAX, Some(length))), goal).unwrap();
    assert_eq!(&found.iter().map(|text| tidy(text)).collect::<BTreeSet<_>>(), expected, "{goal}");
    assert_eq!(found.len(), expected.len(), "{goal}");
    if let Some(fewer) = length.checked_sub(1) {
        let outcome = all(&mut new(up_to(1, Some(fewer))), goal);
        assert_eq!(outcome, Err(FindError::NoneSoShort(fewer).into()));
    }
}

#[test]
fn a_whole_cube_gets_all_its_shortest_solutions() {
    let mut rng = Rng::with_seed(1);
    for (size, moves, length) in [
        (3, FACES, 4),
        (3, "R U", 9),
        (3, "U M", 9),
        (3, "R2 U", 14),
        (3, "R2 U2 F2", 10),
        (3, "R Rw L M U", 4),
        (3, "M E S", 5),
        (2, FACES, 3),
        (2, "R U F", 5),
    ] {
        for _ in 0..4 {
            let scramble = scramble(&mut rng, moves, length);
            let is_solved =
                |cube: &Permutation| looks_solved(&Vec::from_iter(cube.facelets().chars()));
            let expected = naive(done(size, &scramble), moves, is_solved);
            check(
                |options| finder(size, GoalKind::Solves, (moves, ""), options),
                &scramble,
                &expected,
            );
        }
    }
}

#[test]
fn a_stage_gets_all_its_shortest_solutions() {
    const F2L: &str = "DF DR DB DL FR FL BR BL DFR DFL DBR DBL";
    const EDGES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL";
    let mut rng = Rng::with_seed(2);
    for (stage, moves, length, solved, oriented) in [
        ("cross", FACES, 4, "DF DR DB DL", ""),
        ("cross FR DFR", FACES, 4, "DF DR DB DL FR DFR", ""),
        ("f2l", "R U", 8, F2L, ""),
        ("eo", "R U F", 7, "", EDGES),
        ("EO, DF+DB", FACES, 4, "DF DB", EDGES),
        ("oll", "R U F", 5, F2L, "UF UR UB UL UFR UBR UBL UFL"),
        ("block", "U F M Rw B", 4, "DL FL BL DFL DBL", ""),
        ("cmll", "R U M", 5, "DL FL BL DFL DBL DR FR BR DFR DBR UFR UBR UBL UFL", ""),
    ] {
        let stickers = |names: &str| -> Vec<_> {
            names.split_whitespace().map(|name| cube(3).sticker(name).unwrap()).collect()
        };
        let (solved, oriented) = (stickers(solved), stickers(oriented));
        let is_right = |cube: &Permutation| {
            solved.iter().all(|&at| cube.image(at) == at)
                && oriented.iter().all(|&at| oriented.contains(&cube.image(at)))
        };
        for _ in 0..4 {
            let scramble = scramble(&mut rng, moves, length);
            let expected = naive(done(3, &scramble), moves, is_right);
            check(
                |options| finder(3, GoalKind::Solves, (moves, stage), options),
                &scramble,
                &expected,
            );
        }
    }
}

#[test]
fn a_case_is_solved_from_any_side_with_no_turn_of_u_at_either_end() {
    for (label, moves) in
        [("OLL 27", "R U"), ("OLL 45", "R U F"), ("H perm", "M2 U"), ("Ua", "M U")]
    {
        let case = label.parse::<LastLayerCase>().unwrap();
        let mut find = finder(3, GoalKind::Does, (moves, ""), up_to(12, None));
        let found = all(&mut find, label).unwrap();
        assert_eq!(found.iter().map(|text| tidy(text)).collect::<HashSet<_>>().len(), 12);
        for text in &found {
            assert_eq!(LastLayerCase::solved_by(&effect(3, &parse(text))), Some(case), "{text}");
            assert!(!text.starts_with('U'), "{text}");
            let (shorter, _) = text.rsplit_once(' ').unwrap();
            assert_ne!(LastLayerCase::solved_by(&effect(3, &parse(shorter))), Some(case), "{text}");
        }
    }
    let mut sune = finder(3, GoalKind::Does, ("R U", ""), up_to(9, Some(7)));
    assert_eq!(all(&mut sune, "OLL 27").unwrap(), ["R' U2 R U R' U R", "R U R' U R U2 R'"]);
}

#[test]
fn every_answer_passes_verify() {
    let mut verifier = Verifier::new(Reading::default(), Naming::default());
    for (kind, goal, moves, stage) in [
        (GoalKind::Equals, "x R U R' U'", FACES, ""),
        (GoalKind::Equals, "M2 U M2 U2 M2 U M2", "R U", ""),
        (GoalKind::Equals, T_PERM, "R U L", "cmll"),
        (GoalKind::Does, "UFR RDF FDL", "R U D", ""),
        (GoalKind::Does, "UF UB DF", "M U Rw", ""),
        (GoalKind::Does, "OLL 7", "R U F", "cmll"),
        (GoalKind::Does, "T perm", "R U L", "f2l UFR UBR UBL UFL"),
        (GoalKind::Solves, "R U F D2 L' z2", "U Rw Uw F", "cross"),
        (GoalKind::Solves, "R U F D2 L' M", "U M Uw F L", "block"),
    ] {
        let mut find = finder(3, kind, (moves, stage), up_to(3, None));
        let made = find.goal(goal.into()).unwrap();
        for text in all(&mut find, goal).unwrap() {
            assert!(
                verifier.verify(&parse(&text), text.as_bytes(), &made).unwrap().correct,
                "{text}"
            );
        }
    }
}

#[test]
fn long_searches_give_the_same_answers_alone_and_in_a_list() {
    let (mut rng, new) =
        (Rng::with_seed(3), || finder(3, GoalKind::Solves, ("R U F", ""), up_to(2, None)));
    let mut shared = new();
    shared.expect(40);
    for _ in 0..3 {
        let scramble = scramble(&mut rng, "R U F", 15);
        assert_eq!(all(&mut shared, &scramble), all(&mut new(), &scramble));
    }
    assert_eq!(solve(3, FACES, "", T_PERM).unwrap().split(' ').count(), 11);
}

#[test]
fn a_goal_out_of_reach_is_an_error() {
    for (size, moves, stage, scramble) in [
        (3, "R U", "", "F"),
        (3, "R U", "", T_PERM),
        (3, "R U D L", "eo", "F"),
        (3, "U D R2 L2 F2 B2", "f2l", "R U R' U'"),
        (3, "U D R2 L2 F2 B2", "oll", "R U R' U R U2 R'"),
        (3, "R U D L", "oll", "F R U R' U' F'"),
        (3, "R U M", "", "F"),
        (3, "R L", "", "U"),
        (2, "R U", "", T_PERM),
    ] {
        let outcome = solve(size, moves, stage, scramble);
        assert_eq!(outcome, Err(FindError::Unreachable.into()), "{moves}: {scramble}");
    }
    // Once the test of reach has been made, it is made for every goal.
    let mut rng = Rng::with_seed(4);
    for (moves, stage) in [("R U", "oll"), ("R U M", "cmll"), ("U M", ""), ("R U Uw", "cross")] {
        let mut find = finder(3, GoalKind::Solves, (moves, stage), up_to(1, Some(0)));
        for _ in 0..20 {
            let scramble = format!("({})'", scramble(&mut rng, &moves.replace(" Uw", ""), 30));
            assert_ne!(all(&mut find, &scramble), Err(FindError::Unreachable.into()), "{scramble}");
        }
    }
}

#[test]
fn a_search_ends_where_no_more_answers_are_of_use() {
    let mut find = finder(3, GoalKind::Solves, ("R U", "DL"), up_to(5, None));
    assert_eq!(all(&mut find, "R").unwrap(), ["()"]);
    let mut find = finder(3, GoalKind::Solves, ("U D", ""), up_to(5, None));
    assert_eq!(all(&mut find, "D U2").unwrap(), ["U2 D'"]);
}

#[test]
fn a_watcher_gets_each_answer_and_can_stop_the_search() {
    let mut find = finder(3, GoalKind::Solves, (FACES, ""), up_to(3, None));
    let (near, mut heard) = (find.goal("R2 U2 R2 U2 R2 U2".into()).unwrap(), Vec::new());
    let finds = find.search(&near, &mut |progress| {
        assert!(!progress.is_for_solver);
        heard.extend(progress.found.cloned());
        if heard.len() == 2 { Next::Stop } else { Next::Continue }
    });
    assert!(finds.unwrap().iter().eq(&heard) && heard.len() == 2);

    let far = find.goal("D' F R F' B D' L2 F R D2 B2 L U2 F2 R2 L U2 R2 U R2".into()).unwrap();
    let outcome = find.search(&far, &mut |progress| {
        assert!(progress.is_for_solver);
        if progress.at_least < 10 { Next::Continue } else { Next::Stop }
    });
    assert_eq!(outcome, Err(FindError::Stopped.into()));
}

#[test]
fn a_list_of_moves_is_a_set() {
    let scramble = "R2 L2 U2 D2 F2 B2";
    assert_eq!(solve(3, "<B, L, D, F, R2, R', U, U>", "", scramble), solve(3, FACES, "", scramble));
    for (size, list) in [(3, "R x"), (3, "RU"), (3, "R4"), (3, "4R"), (2, "M"), (2, "Rw"), (3, ",")]
    {
        let reading = Reading { cube: cube(size), ..Reading::default() };
        assert!(cubeorder::MoveSet::new(reading, list).is_err(), "{list}");
    }
}
