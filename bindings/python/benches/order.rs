//! Prints the nanoseconds that Rust takes for the order of a line of standard input, for `speed.py`.

use std::hint::black_box;
use std::io;
use std::time::Instant;

use cubeorder::answer::{Eval, Question};

const ROUNDS: usize = 200;

fn main() -> io::Result<()> {
    let sequences = io::stdin().lines().collect::<io::Result<Vec<_>>>()?;
    // One question for all lines is the fastest way in Rust.
    let mut eval = Eval::default();
    let rounds = (0..ROUNDS).map(|_| {
        let start = Instant::now();
        for sequence in &sequences {
            black_box(eval.answer(sequence.as_str().into()).expect("a sequence"));
        }
        start.elapsed()
    });
    let best = rounds.min().unwrap_or_default();
    println!("{}", best.as_secs_f64() * 1e9 / sequences.len() as f64);
    Ok(())
}
