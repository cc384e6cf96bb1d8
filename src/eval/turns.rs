//! What moves do to one pair of blocks.

use crate::cube::{Geometry, Turn};
use crate::notation::{Move, Styles};
use crate::perm::{Pair, Simd, Vector};

/// Pairs beyond this many share tables, which keeps a large cube's within the cache.
const MOST_TABLES: usize = 64;

/// By the byte of a plain move.
pub(super) type PlainTurns = [Pair; 256];

#[derive(Clone, Debug)]
struct Table {
    pair: usize,
    built: Styles,
    turns: Box<PlainTurns>,
}

/// The plain moves of each pair, built for a style of move when that is first used.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnTables(Vec<Table>);

#[inline(always)]
pub(super) fn turn<S: Simd>(simd: S, geometry: &Geometry, pair: usize, single: Move) -> Vector<S> {
    let layers = single.layers(geometry.cube.size() as u8);
    geometry.turn(
        simd,
        pair,
        &Turn { face: single.face, layers, quarters: single.amount.quarters() },
    )
}

impl TurnTables {
    /// Pairs must first be asked for in rising order.
    #[inline(always)]
    pub(super) fn get<S: Simd>(
        &mut self,
        simd: S,
        geometry: &Geometry,
        pair: usize,
        styles: Styles,
    ) -> &PlainTurns {
        if self.0.len() == pair % MOST_TABLES {
            self.add(pair);
        }
        let table = &mut self.0[pair % MOST_TABLES];
        if table.pair != pair {
            (table.pair, table.built) = (pair, Styles::default());
        }
        let missing = Styles(styles.0 & !table.built.0);
        if missing != Styles::default() {
            for plain in missing.moves() {
                table.turns[usize::from(plain.0)] =
                    turn(simd, geometry, pair, plain.unpack()).store();
            }
            table.built.0 |= missing.0;
        }
        &table.turns
    }

    #[cold]
    fn add(&mut self, pair: usize) {
        let turns = vec![Pair::IDENTITY; 256].try_into().expect("one for each byte");
        self.0.push(Table { pair, built: Styles::default(), turns });
    }
}
