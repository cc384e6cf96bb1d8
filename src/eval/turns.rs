//! What moves do to one pair of blocks.

use crate::Sequence;
use crate::cube::Geometry;
use crate::notation::{Move, Style, Styles};
use crate::perm::{Pair, Simd, Vector};

/// Pairs beyond this many share tables, which keeps a large cube's within the cache.
const MOST_TABLES: usize = 64;

/// By the byte of a plain move.
pub(super) type PlainTurns = [Pair; 256];

/// The plain moves below this byte are the face turns.
pub(super) const FACE_TURNS: usize = 24;

/// Face turn `a` and then `b`, at `a * FACE_TURNS + b`.
pub(super) type Products = [Pair; FACE_TURNS * FACE_TURNS];

/// A sequence of so many face turns pays for a table of their products.
const LONG: usize = 16_384;

#[derive(Clone, Debug)]
pub(super) struct Table {
    pair: usize,
    built: Styles,
    pub turns: Box<PlainTurns>,
    /// The [`Products`], if the sequence is long and has only face turns.
    pub products: Vec<Pair>,
}

/// The plain moves of each pair, built for a style of move when that is first used.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnTables(Vec<Table>);

#[inline(always)]
pub(super) fn turn<S: Simd>(simd: S, geometry: &Geometry, pair: usize, single: Move) -> Vector<S> {
    geometry.turn(simd, pair, &single.turn_on(geometry.cube))
}

impl TurnTables {
    /// Pairs must first be asked for in rising order.
    #[inline(always)]
    pub(super) fn get<S: Simd>(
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
