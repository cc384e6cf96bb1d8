//! Computes the memo's steps, from tables of what moves do to one pair of blocks.

use super::memo::{Memo, Step, StepId};
use super::sized::EvalError;
use crate::cube::Geometry;
use crate::limits;
use crate::notation::{Amount, Ast, Move, PlainMove, Sequence, Style, Styles};
use crate::perm::{ANY_PERIOD, Pair, Simd, Vector, dispatch, level};

/// The memory that one sequence after another is computed in.
#[derive(Clone, Debug)]
pub(super) struct Folder {
    pub geometry: &'static Geometry,
    pub memo: Memo,
    turns: TurnTables,
    /// The value of each distinct subtree, for the pair at hand.
    values: Vec<Pair>,
    /// The result.
    pub row: Vec<Pair>,
}

impl Folder {
    pub(super) fn new(geometry: &'static Geometry) -> Self {
        let (memo, turns, values, row) = Default::default();
        Self { geometry, memo, turns, values, row }
    }

    /// Fills the first `pairs` of the row with what `sequence` does.
    #[inline]
    pub(super) fn fold(&mut self, sequence: &Sequence, pairs: usize) -> Result<(), EvalError> {
        self.memo.reduce(sequence)?;
        // Within the other limits, only large cubes can come near this one.
        if pairs > 2
            && self.shuffles_per_block().saturating_mul(2 * pairs as u64) > limits::SHUFFLES
        {
            return Err(EvalError::TooMuchWork);
        }
        self.row.clear();
        dispatch!(level(), simd => for pair in 0..pairs {
            let value = self.fold_pair(simd, sequence, pair);
            self.row.push(value.store());
        });
        Ok(())
    }

    #[inline(always)]
    fn fold_pair<S: Simd>(&mut self, simd: S, sequence: &Sequence, pair: usize) -> Vector<S> {
        let Self { geometry, memo, turns, values, .. } = self;
        let (table, period) = (turns.get(simd, geometry, pair, sequence), geometry.period(pair));
        let (turns, products) = (&*table.turns, table.products[..].try_into().ok());
        values.clear();
        if values.capacity() < memo.steps.len() {
            // Fresh memory is slow to touch, so there is no copy, and room for a slightly longer line.
            *values = Vec::with_capacity(memo.steps.len() + memo.steps.len() / 8);
        }
        let mut last = Vector::identity(simd);
        for step in &memo.steps {
            last = match *step {
                Step::Run(run) => fold_run(simd, Ast::of(sequence).run(run), turns, products),
                Step::Move(id) => turn(simd, geometry, pair, Ast::of(sequence).move_at(id)),
                Step::Concat(list) => {
                    let mut product = Vector::identity(simd);
                    for &operand in &memo.operands[list.range()] {
                        product = product.then(value(simd, values, operand));
                    }
                    product
                }
                Step::Repeat(body, count, inverse) => {
                    value(simd, values, body).pow(Amount::new(count, inverse).modulo(period))
                }
                // A shuffle cannot invert, but the power before the period does.
                Step::Commutator(a, b) => {
                    let (a, b) = (value(simd, values, a), value(simd, values, b));
                    a.then(b).then(b.then(a).pow(period - 1))
                }
                Step::Conjugate(a, b) => {
                    let (a, b) = (value(simd, values, a), value(simd, values, b));
                    a.then(b).then(a.pow(period - 1))
                }
            };
            values.push(last.store());
        }
        last
    }

    fn shuffles_per_block(&self) -> u64 {
        // Going from step to step takes as long as a few shuffles.
        const OVERHEAD: u64 = 6;
        let power = |exponent: u64| 2 * u64::from(u64::BITS - exponent.leading_zeros());
        let cost = |step: &Step| match *step {
            Step::Run(slice) | Step::Concat(slice) => slice.range().len() as u64,
            Step::Move(_) => 1,
            Step::Repeat(_, count, inverse) => {
                power(Amount::new(count, inverse).modulo(ANY_PERIOD))
            }
            Step::Commutator(..) | Step::Conjugate(..) => power(ANY_PERIOD) + 3,
        };
        self.memo.steps.iter().map(|step| OVERHEAD + cost(step)).sum()
    }
}

#[inline(always)]
fn value<S: Simd>(simd: S, values: &[Pair], step: StepId) -> Vector<S> {
    Vector::load(simd, &values[step.index()])
}

#[inline(always)]
fn plain<S: Simd>(simd: S, turns: &PlainTurns, plain: PlainMove) -> Vector<S> {
    Vector::load(simd, &turns[usize::from(plain.0)])
}

#[inline(always)]
fn two<S: Simd>(simd: S, table: &Products, first: PlainMove, next: PlainMove) -> Vector<S> {
    Vector::load(simd, &table[usize::from(first.0) * FACE_TURNS + usize::from(next.0)])
}

/// Multiplies several moves at a time apart from the product, so that few shuffles wait for another.
#[inline(always)]
fn fold_run<S: Simd>(
    simd: S,
    mut run: &[PlainMove],
    turns: &PlainTurns,
    products: Option<&Products>,
) -> Vector<S> {
    let mut product = Vector::identity(simd);
    if run.len() >= 64
        && let Some(table) = products
    {
        let eights;
        (eights, run) = run.as_chunks();
        for &[a, b, c, d, e, f, g, h] in eights {
            let first = two(simd, table, a, b).then(two(simd, table, c, d));
            let second = two(simd, table, e, f).then(two(simd, table, g, h));
            product = product.then(first.then(second));
        }
    }
    let (fours, rest) = run.as_chunks();
    for &[a, b, c, d] in fours {
        let first = plain(simd, turns, a).then(plain(simd, turns, b));
        let second = plain(simd, turns, c).then(plain(simd, turns, d));
        product = product.then(first.then(second));
    }
    for &single in rest {
        product = product.then(plain(simd, turns, single));
    }
    product
}

/// Pairs beyond this many share tables, which keeps a large cube's within the cache.
const MOST_TABLES: usize = 64;

/// By the byte of a plain move.
type PlainTurns = [Pair; 256];

/// The plain moves below this byte are the face turns.
const FACE_TURNS: usize = 24;

/// Face turn `a` and then `b`, at `a * FACE_TURNS + b`.
type Products = [Pair; FACE_TURNS * FACE_TURNS];

/// A sequence of so many face turns pays for a table of their products.
const LONG: usize = 16_384;

#[derive(Clone, Debug)]
struct Table {
    pair: usize,
    built: Styles,
    turns: Box<PlainTurns>,
    /// The [`Products`], if the sequence is long and has only face turns.
    products: Vec<Pair>,
}

/// The plain moves of each pair, built for a style of move when that is first used.
#[derive(Clone, Debug, Default)]
struct TurnTables(Vec<Table>);

#[inline(always)]
fn turn<S: Simd>(simd: S, geometry: &Geometry, pair: usize, single: Move) -> Vector<S> {
    geometry.turn(simd, pair, &single.turn_on(geometry.cube))
}

impl TurnTables {
    /// Pairs must first be asked for in rising order.
    #[inline(always)]
    fn get<S: Simd>(
        &mut self,
        simd: S,
        geometry: &Geometry,
        pair: usize,
        sequence: &Sequence,
    ) -> &Table {
        if self.0.len() == pair % MOST_TABLES {
            self.add(pair);
        }
        let table = &mut self.0[pair % MOST_TABLES];
        if table.pair != pair {
            (table.pair, table.built) = (pair, Styles::default());
        }
        let missing = Styles(sequence.styles.0 & !table.built.0);
        if missing != Styles::default() {
            for plain in missing.moves() {
                table.turns[usize::from(plain.0)] =
                    turn(simd, geometry, pair, plain.unpack()).store();
            }
            table.built.0 |= missing.0;
        }
        table.products.clear();
        if sequence.moves.len() >= LONG && sequence.styles == Styles::of(Style::Capital) {
            for first in &table.turns[..FACE_TURNS] {
                for next in &table.turns[..FACE_TURNS] {
                    table
                        .products
                        .push(Vector::load(simd, first).then(Vector::load(simd, next)).store());
                }
            }
        }
        table
    }

    #[cold]
    fn add(&mut self, pair: usize) {
        let turns = vec![Pair::IDENTITY; 256].try_into().expect("one for each byte");
        self.0.push(Table { pair, built: Styles::default(), turns, products: Vec::new() });
    }
}
