//! Prints the `order` (as a supercube) or the `invert`ed form of each line, by the `cubing` crate.

use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};

use cubing::alg::Alg;
use cubing::kpuzzle::KTransformation;
use cubing::puzzles::cube3x3x3_kpuzzle;

fn lcm(a: u64, b: u64) -> u64 {
    (1..=b).map(|times| a * times).find(|multiple| multiple % b == 0).unwrap_or(a)
}

fn order(done: &KTransformation) -> u64 {
    let mut order = 1;
    for orbit in done.kpuzzle().orbit_info_iter() {
        let (sides, mut seen) = (u64::from(orbit.num_orientations), 0u32);
        for mut piece in 0..orbit.num_pieces {
            let (mut length, mut twist) = (0, 0);
            while seen & 1 << piece == 0 {
                seen |= 1 << piece;
                length += 1;
                twist += u64::from(done.get_orientation_delta(orbit, piece));
                piece = done.get_permutation_idx(orbit, piece);
            }
            let laps = (1..sides).find(|laps| laps * twist % sides == 0).unwrap_or(sides);
            order = lcm(order, (length * laps).max(1));
        }
    }
    order
}

fn main() -> Result<(), Box<dyn Error>> {
    let inverts = std::env::args().any(|argument| argument == "invert");
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let alg: Alg = line?.parse()?;
        match inverts {
            true => writeln!(out, "{}", alg.invert())?,
            false => writeln!(out, "{}", order(&cube3x3x3_kpuzzle().transformation_from_alg(&alg)?))?,
        }
    }
    Ok(out.flush()?)
}
