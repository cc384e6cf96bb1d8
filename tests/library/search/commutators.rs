//! Commutators for cycles of three pieces.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use cubeorder::verify::{Naming, Reading, Verifier};
use cubeorder::{CommutatorFinder, FindError, FindOptions, Found, MoveSet};

use crate::cube;

/// Finds commutators, and checks that they do their cycles in so many moves as they say.
struct Checker(CommutatorFinder, Verifier);

impl Checker {
    fn new(moves: &MoveSet) -> Self {
        let reading = Reading { cube: moves.cube(), ..Reading::default() };
        Self(CommutatorFinder::new(moves).unwrap(), Verifier::new(reading, Naming::default()))
    }

    fn find(&mut self, label: &str, options: FindOptions) -> Result<Vec<Found>, FindError> {
        let goal = self.1.does(label).unwrap();
        let all = self.0.find(&goal, options)?;
        for Found { sequence, length, .. } in &all {
            let text = sequence.to_string();
            assert!(
                self.1.verify(sequence, text.as_bytes(), &goal).unwrap().correct,
                "{label}: {text}"
            );
            assert_eq!(
                sequence.expanded().unwrap().simplified().moves().count(),
                *length,
                "{text}"
            );
        }
        Ok(all)
    }
}

#[test]
fn every_cycle_from_the_usual_buffers_is_short() {
    let mut checker = Checker::new(&MoveSet::faces_and_slices(cube(3)));
    for (buffer, count, mean) in [("UFR", 378, 8.9), ("UF", 440, 7.9)] {
        let names = cube(3).stickers().map(|sticker| sticker.name());
        let targets: Vec<_> = names.filter(|name| name.len() == buffer.len()).collect();
        let mut lengths = Vec::new();
        for (a, b) in targets.iter().flat_map(|a| targets.iter().map(move |b| (a, b))) {
            let label = format!("{buffer} {a} {b}");
            if checker.1.does(&label).is_ok() {
                lengths.push(checker.find(&label, FindOptions::default()).unwrap()[0].length);
            }
        }
        assert_eq!(lengths.len(), count);
        assert!(lengths.iter().sum::<usize>() as f64 <= mean * count as f64, "{buffer}");
    }
}

#[test]
fn other_sizes_have_commutators_too() {
    for (size, labels) in [
        (2, &["UFR RDF FDL"][..]),
        (4, &["UFr UBl DFr", "Ubl Ful Ufr", "Ubl Dfr Rub", "UFR UBR UBL"]),
        (5, &["UFr LFu BDl", "Ubl Ful Rdb", "Uf Fr Db", "UF UB DF"]),
    ] {
        let mut checker = Checker::new(&MoveSet::faces_and_slices(cube(size)));
        for label in labels {
            assert!(
                checker.find(label, FindOptions::default()).unwrap()[0].length <= 12,
                "{label}"
            );
        }
    }
}

#[test]
fn several_differ_after_cancelling_and_keep_to_their_moves() {
    let mut checker = Checker::new(&MoveSet::new(Reading::default(), "R U D").unwrap());
    let options = FindOptions { count: NonZeroUsize::new(6).unwrap(), max_moves: None };
    let all = checker.find("UFR RDF FDL", options).unwrap();
    let flat = all.iter().map(|found| found.sequence.expanded().unwrap().simplified().to_string());
    let flat: HashSet<_> = flat.collect();
    assert!(flat.len() == 6 && all.is_sorted_by_key(|found| found.length));
    assert!(flat.iter().all(|text| text.chars().all(|letter| "RUD2' ".contains(letter))));

    let short = FindOptions { max_moves: Some(7), ..options };
    assert_eq!(checker.find("UFR RDF FDL", short), Err(FindError::NoCommutatorSoShort(7)));
    assert_eq!(checker.find("UF FL BL", options), Err(FindError::NoCommutator));
    for label in ["T perm", "UF UB; UR UL", "UFR UBR UBL; UF UR UB"] {
        assert_eq!(checker.find(label, options), Err(FindError::NoThreeCycle));
    }
}
