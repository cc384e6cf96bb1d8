//! Times every command and option on a usual input and on ten times that, to show what grows.
//!
//! `cargo bench --bench sweep -- [TEXT]` runs the rows whose input or command has that text.

mod support;

use cubeorder::{Cube, Evaluator};
use support::inputs::Inputs;
use support::process::{self, CUBEORDER, Timed};

/// An input's name, its usual number of items, how to make so many, and the commands that read it.
type Row = (&'static str, usize, fn(&mut Inputs, usize) -> Vec<u8>, &'static [&'static str]);

fn scrambles(make: &mut Inputs, count: usize) -> String {
    make.lines(count, |make| make.face_turns(15..=30))
}

fn states(
    make: &mut Inputs,
    count: usize,
    size: usize,
    state: fn(&mut Inputs, &mut Evaluator) -> String,
) -> Vec<u8> {
    let mut evaluator = Evaluator::new(Cube::new(size).expect("it is a size"));
    make.lines(count, |make| state(make, &mut evaluator)).into()
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    ("scrambles", 50_000, |make, n| scrambles(make, n).into(), &[
        "eval", "eval --json", "eval --until solved", "eval --until supercube", "eval --regrip", "eval --whole",
        "eval --size 2", "eval --size 4", "explain --json", "explain", "rewrite", "rewrite --mirror",
        "rewrite --simplify", "group", "apply", "apply --json", "eval --lowercase slice --size 5", "eval --notation niss",
        "explain --letters speffz --json", "verify --does T", "verify --solves R", "verify --solves R --whole",
    ]),
    ("commutators", 50_000, |make, n| make.lines(n, Inputs::commutator).into(), &[
        "eval", "eval --whole", "explain --json", "rewrite --invert", "rewrite --expand --simplify",
    ]),
    ("labelled commutators", 50_000, |make, n| make.lines(n, |make| format!("AB: {}", make.commutator())).into(), &[
        "eval --labelled", "verify --labelled --letters speffz --buffer C",
    ]),
    ("curly primes", 50_000, |make, n| scrambles(make, n).replace('\'', "’").into(), &["eval", "eval --json"]),
    ("UTF-16", 50_000, |make, n| {
        format!("\u{feff}{}", scrambles(make, n)).encode_utf16().flat_map(u16::to_le_bytes).collect()
    }, &["eval"]),
    ("a count and blank lines", 50_000, |make, n| format!("{n}\n{}", scrambles(make, n).replace('\n', "\n\n")).into(), &["eval"]),
    ("CSV", 50_000, |make, n| {
        format!("no,alg,note\n{}", make.lines(n, |make| format!("7,\"{}\",fast", make.commutator()))).into()
    }, &["eval --column alg", "explain --column alg", "rewrite --column alg"]),
    ("bad lines", 50_000, |make, n| scrambles(make, n).replace("F2", "Q").into(), &["eval", "eval --json", "check"]),
    ("nested groups", 400_000, |make, n| make.nested_groups(n).into(), &["eval", "explain --json", "rewrite --simplify"]),
    ("7×7×7 scrambles", 5_000, |make, n| make.lines(n, |make| make.wide_turns(7, 100)).into(), &[
        "eval --size 7", "eval --size 7 --until solved", "explain --size 7 --json",
    ]),
    ("64×64×64 scrambles", 20, |make, n| make.lines(n, |make| make.wide_turns(64, 1000)).into(), &[
        "eval --size 64", "explain --size 64 --json",
    ]),
    ("pocket nets", 50_000, |make, n| make.pocket_nets(n, 50).into(), &[
        "check-pocket", "check-pocket --json", "check-pocket --explain", "check-pocket --explain --metric qtm",
    ]),
    ("pocket nets on one line", 50_000, |make, n| make.pocket_nets(n, 50).replace('\n', " ").into(), &["check-pocket"]),
    ("3×3×3 states", 50_000, |make, n| states(make, n, 3, Inputs::facelets), &["check", "check --json"]),
    ("misread 3×3×3 states", 50_000, |make, n| states(make, n, 3, Inputs::misread), &["check", "check --json", "solve"]),
    ("3×3×3 states to solve", 1_000, |make, n| states(make, n, 3, Inputs::facelets), &[
        "solve", "solve --max-moves 21", "solve --max-moves 30 --json",
    ]),
    ("2×2×2 states", 50_000, |make, n| states(make, n, 2, Inputs::facelets), &["solve", "solve --metric qtm"]),
    ("misread 7×7×7 states", 1_000, |make, n| states(make, n, 7, Inputs::misread), &["check"]),
    ("7×7×7 states", 5_000, |make, n| states(make, n, 7, Inputs::facelets), &["check"]),
];

fn main() {
    let filter = process::arguments().pop().unwrap_or_default();
    println!(
        "| Input | Items | Command | Time | Ten times the input | Growth |\n|---|--:|---|--:|--:|--:|"
    );
    for &(name, count, make, commands) in ROWS {
        let commands: Vec<_> =
            commands.iter().filter(|c| name.contains(&filter) || c.contains(&filter)).collect();
        if commands.is_empty() {
            continue;
        }
        let inputs = [count, 10 * count].map(|count| {
            let path = process::scratch(&format!("{name} {count}"));
            std::fs::write(&path, make(&mut Inputs::new(2), count))
                .expect("the scratch folder is writable");
            path
        });
        for command in commands {
            let [usual, large] = inputs.each_ref().map(|input| {
                let mut timed =
                    Timed::new(CUBEORDER, &command.split(' ').collect::<Vec<_>>(), input, "ours");
                (0..3).for_each(|_| timed.run());
                timed.median_ms()
            });
            println!(
                "| {name} | {count} | `{command}` | {usual:.1} ms | {large:.1} ms | {:.1}× |",
                large / usual
            );
        }
    }
}
