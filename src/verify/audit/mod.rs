//! Checks every algorithm of a sheet, however it is laid out.
//!
//! `cells` finds the algorithms. A `trial` reads them in one way, and holds each to the first test
//! that most around it pass: `grid`, `labels` or `kinds`. Each algorithm keeps the check of the
//! trial in which its test did best.

mod cells;
mod grid;
mod headers;
mod kinds;
mod labels;
mod results;
mod trial;

use self::cells::Written;
pub use self::results::{AuditedCell, CellError, FirstTarget, Kind, Method, Test};
use self::trial::{Algorithm, Check, Demand, Trial};
use super::letters::Letters;
use super::options::{BufferError, Naming, Reading};
use super::verifier::Verifier;
use crate::cases::{Address, FileError, Sheet};
use crate::{Cube, Lowercase, Notation, Sticker};

/// The most algorithms of a sheet, times the stickers of the cube. A full grid fits at any size.
const MOST_WORK: usize = 15_000_000;

/// The sizes that sheets are kept for, unless one is given.
const SIZES: [usize; 5] = [3, 4, 5, 6, 7];

/// A further reading is tried on so many algorithms first. It gets a whole trial only if it proves
/// one of them right, or makes a new 3-cycle of it.
const SAMPLE: usize = 64;

/// What the user says of a sheet. The audit finds out the rest.
#[derive(Clone, Debug, Default)]
pub struct AuditOptions {
    /// The cube that all algorithms turn.
    pub cube: Option<Cube>,
    /// What digits and round brackets mean.
    pub notation: Notation,
    /// What small letters mean.
    pub lowercase: Option<Lowercase>,
    /// The buffers, as for [`Naming::new`].
    pub buffers: Vec<String>,
    /// The lettering scheme.
    pub letters: Option<Letters>,
}

/// Audits one sheet after another.
///
/// ```
/// use cubeorder::cases::Sheet;
/// use cubeorder::verify::{AuditOptions, Auditor};
///
/// let readings = Sheet::readings("T perm: R U\nOLL 45: F R U R' U' F'".as_bytes())?;
/// let (_, cells) = Auditor::new(&AuditOptions::default())?.audit_best(&readings)?;
/// let verdicts = cells.iter().map(|cell| cell.result.as_ref().unwrap().correct);
/// assert_eq!(Vec::from_iter(verdicts), [false, true]);
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Auditor {
    /// The readings to try, the likeliest first.
    readings: Vec<(Reading, Naming)>,
}

/// How well a test has done in its trial. Any other test says more than a kind does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_exact: bool,
    right: usize,
}

/// The best that the trials so far have made of an algorithm.
struct Finding<'a> {
    algorithm: Algorithm<'a>,
    test: Option<Test>,
    rank: Option<Rank>,
    /// Whether so many of its test are right that no other reading can do much better.
    is_settled: bool,
}

impl<'a> Finding<'a> {
    fn all_of(trial: Trial<'a>) -> Vec<Self> {
        let reading = trial.verifier.reading;
        // For each test, the algorithms that are right, and those that another reading could help.
        let mut counts = vec![(0, 0); trial.tests.len()];
        for algorithm in &trial.algorithms {
            match (&algorithm.check, &algorithm.read) {
                (Some(Check { test, is_right: true, .. }), _) => counts[*test].0 += 1,
                (_, Err(CellError::Parse(_) | CellError::Formula)) | (None, _) => {}
                (Some(Check { test, .. }), _) => counts[*test].1 += 1,
            }
        }
        let finding = |algorithm: Algorithm<'a>| {
            let found =
                algorithm.check.as_ref().map(|check| (trial.tests[check.test], counts[check.test]));
            let is_exact = |method| !matches!(method, Method::Kind(_));
            Finding {
                test: found.map(|(method, _)| Test { method, reading }),
                rank: found.map(|(method, (right, _))| Rank { is_exact: is_exact(method), right }),
                is_settled: found.is_some_and(|(method, (right, others))| {
                    is_exact(method) && right >= 20 * others
                }),
                algorithm,
            }
        };
        trial.algorithms.into_iter().map(finding).collect()
    }

    /// Whether it is right by its headers or its label.
    fn is_proved(&self) -> bool {
        self.is_right() && self.rank.is_some_and(|rank| rank.is_exact)
    }

    fn is_right(&self) -> bool {
        self.algorithm.check.as_ref().is_some_and(|check| check.is_right)
    }
}

impl Auditor {
    /// An auditor with these options.
    ///
    /// # Errors
    /// If a buffer is a sticker of no cube that it would try.
    pub fn new(options: &AuditOptions) -> Result<Self, BufferError> {
        use Lowercase::{Inverse, Single, Slice, Wide};
        let AuditOptions { notation, letters, .. } = *options;
        let all = SIZES.into_iter().filter_map(|size| Cube::new(size).ok());
        let cubes = options.cube.map_or_else(|| all.collect(), |cube| vec![cube]);
        for buffer in &options.buffers {
            let namings = cubes.iter().map(|&cube| Naming::new(cube, &[buffer], letters));
            namings.reduce(Result::or).transpose()?;
        }
        let mut readings = Vec::new();
        for cube in cubes {
            let mut buffers = options.buffers.clone();
            buffers.retain(|buffer| Naming::new(cube, &[buffer], letters).is_ok());
            let naming = Naming::new(cube, &buffers, letters)?;
            let meanings = match (options.lowercase, cube.size()) {
                (Some(given), _) => vec![given],
                (None, ..=3) => vec![Wide, Inverse],
                (None, size) if size % 2 == 0 => vec![Slice, Wide],
                (None, _) => vec![Slice, Single, Wide],
            };
            let reading = |meaning| Reading { cube, notation, lowercase: Some(meaning) };
            readings.extend(meanings.into_iter().map(|meaning| (reading(meaning), naming.clone())));
        }
        Ok(Self { readings })
    }

    /// Whether any cell of `sheet` holds an algorithm.
    pub fn has_algorithms(sheet: &Sheet) -> bool {
        !cells::algorithms(sheet, &Verifier::new(Reading::default(), Naming::default())).is_empty()
    }

    /// Every algorithm of `sheet`, row by row.
    ///
    /// # Errors
    /// If it has too many.
    pub fn audit<'a>(&self, sheet: &'a Sheet) -> Result<Vec<AuditedCell<'a>>, FileError> {
        Ok(self.conclude(self.findings(sheet)?))
    }

    /// The audit of the one among the [readings](Sheet::readings) of a text in which most has
    /// headers or a label, or failing that, can be read.
    ///
    /// # Errors
    /// If it has too many algorithms.
    ///
    /// # Panics
    /// If there are no `readings`.
    pub fn audit_best<'a>(
        &self,
        readings: &'a [Sheet],
    ) -> Result<(&'a Sheet, Vec<AuditedCell<'a>>), FileError> {
        let mut best = None::<([usize; 4], _, _)>;
        for sheet in readings {
            let findings = self.findings(sheet)?;
            // By their letters, as half of a commutator may be as good as the whole.
            let weight = |counts: fn(&Finding<'_>) -> bool| -> usize {
                let texts =
                    findings.iter().filter(|it| counts(it)).map(|it| it.algorithm.written.text);
                texts.flat_map(str::chars).filter(|letter| letter.is_alphabetic()).count()
            };
            let exact =
                weight(|it| it.rank.is_some_and(|rank| rank.is_exact) && it.algorithm.read.is_ok());
            let score = [
                exact,
                weight(|it| it.algorithm.read.is_ok()),
                weight(|it| it.is_right()),
                weight(|_| true),
            ];
            if best.as_ref().is_none_or(|(best, ..)| score > *best) {
                best = Some((score, sheet, findings));
            }
        }
        let (_, sheet, findings) = best.expect("a text has a reading");
        Ok((sheet, self.conclude(findings)))
    }

    fn findings<'a>(&self, sheet: &'a Sheet) -> Result<Vec<Finding<'a>>, FileError> {
        let (first, naming) = &self.readings[0];
        let all = cells::algorithms(sheet, &Verifier::new(*first, naming.clone()));
        let limit = |reading: &Reading| MOST_WORK / reading.cube.sticker_count().max(60);
        if all.len() > limit(first) {
            return Err(FileError::TooManyAlgorithms(limit(first)));
        }
        let mut trial = exact_trial(sheet, &all, &Vec::from_iter(0..all.len()), *first, naming);
        // A kind is too weak to tell readings apart: on some cube nearly any list has one.
        kinds::check(&mut trial);
        let mut findings = Finding::all_of(trial);

        for (reading, naming) in &self.readings[1..] {
            let open = Vec::from_iter((0..all.len()).filter(|&index| !findings[index].is_settled));
            let tried =
                |indices| Finding::all_of(exact_trial(sheet, &all, indices, *reading, naming));
            let doubts =
                Vec::from_iter(open.iter().copied().filter(|&it| !findings[it].is_proved()));
            let sample =
                Vec::from_iter(doubts.chunks(doubts.len() / SAMPLE + 1).map(|some| some[0]));
            let helps = |(new, &index): (&Finding<'_>, &usize)| {
                let names =
                    |it: &Finding<'_>| it.algorithm.three_cycle.map(|it| it.map(Sticker::name));
                new.is_right() || names(new).is_some() && names(new) != names(&findings[index])
            };
            let is_possible = !sample.is_empty() && open.len() <= limit(reading);
            if is_possible && tried(&sample).iter().zip(&sample).any(helps) {
                for (finding, &index) in tried(&open).into_iter().zip(&open) {
                    if finding.rank > findings[index].rank {
                        findings[index] = finding;
                    }
                }
            }
        }
        Ok(findings)
    }

    /// Only now are the wrong algorithms searched for their slips.
    fn conclude<'a>(&self, findings: Vec<Finding<'a>>) -> Vec<AuditedCell<'a>> {
        let mut verifiers = vec![None; self.readings.len()];
        let conclude = |Finding { algorithm, test, .. }: Finding<'a>| {
            let Algorithm { written: Written { address, text }, read, check, .. } = algorithm;
            let (demand, label) = check.map(|Check { demand, label, .. }| (demand, label)).unzip();
            let result = read.and_then(|(sequence, done)| match demand.zip(test) {
                None => Err(CellError::NotChecked),
                Some((Demand::Kind(kind, named), _)) => Ok(kinds::judge(&done, kind, &named)),
                Some((Demand::Goal(goal), test)) => {
                    let index =
                        self.readings.iter().position(|it| it.0 == test.reading).unwrap_or(0);
                    let new = || Verifier::new(test.reading, self.readings[index].1.clone());
                    let verifier = verifiers[index].get_or_insert_with(new);
                    Ok(verifier.judge(
                        &sequence,
                        text.as_bytes(),
                        &done,
                        &goal.map_err(CellError::Label)?,
                    ))
                }
            });
            AuditedCell { address, text, test, label: label.flatten(), result }
        };
        findings.into_iter().map(conclude).collect()
    }
}

/// Holds the algorithms with these `indices` among `all` to their headers and labels.
fn exact_trial<'a>(
    sheet: &'a Sheet,
    all: &[Written<'a>],
    indices: &[usize],
    reading: Reading,
    naming: &Naming,
) -> Trial<'a> {
    let mut trial = Trial::new(sheet, all, indices, reading, naming);
    let is_algorithm =
        |address: Address| all.binary_search_by_key(&address, |it| it.address).is_ok();
    let labels = labels::find(&trial, sheet, is_algorithm);
    labels::check_sure(&mut trial, &labels);
    grid::check(&mut trial);
    labels::check_others(&mut trial, &labels);
    trial
}
