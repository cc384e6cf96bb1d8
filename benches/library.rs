//! Times the library's calls, on one thread: `cargo bench --bench library`.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "support/inputs.rs"]
mod inputs;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use cubeorder::answer::CheckPocket;
use cubeorder::cases::PocketFile;
use cubeorder::report::{Output, Runner, Style};
use cubeorder::verify::{Naming, Reading, Verifier};
use cubeorder::{Cube, Evaluator, Group, Parser, Scrambler, SolveOptions, Solver, State, Until};
use inputs::Inputs;

/// Times `call` on each line of a usual input and of ten times that. Many different lines keep the
/// branch predictor from learning them.
fn each_line<T>(
    criterion: &mut Criterion,
    name: &str,
    mut make: impl FnMut(&mut Inputs, usize) -> String,
    mut call: impl FnMut(&str) -> T,
) {
    let mut group = criterion.benchmark_group(name);
    for scale in [1, 10] {
        let input = make(&mut Inputs::new(3), scale);
        let lines: Vec<_> = input.lines().collect();
        group.throughput(Throughput::ElementsAndBytes {
            elements: lines.len() as u64,
            bytes: input.len() as u64,
        });
        group.bench_function(format!("{scale}x"), |bencher| {
            bencher.iter(|| lines.iter().for_each(|line| drop(black_box(call(line)))));
        });
    }
}

fn sequences(criterion: &mut Criterion) {
    let scrambles = |make: &mut Inputs, scale| {
        make.lines(2000, |make| make.face_turns(15 * scale..=30 * scale))
    };
    let commutators =
        |make: &mut Inputs, scale: usize| make.lines(2000 * scale, Inputs::commutator);
    let (mut parser, mut evaluator) = (Parser::default(), Evaluator::default());
    let mut order =
        |line: &str| evaluator.order(parser.parse(line).unwrap(), Until::Restored).unwrap();
    each_line(criterion, "order/scrambles", scrambles, &mut order);
    each_line(criterion, "order/commutators", commutators, &mut order);
    each_line(
        criterion,
        "order/letters",
        |make, scale| make.letters(100_000 * scale..=100_000 * scale),
        &mut order,
    );
    each_line(criterion, "order/groups", |make, scale| make.groups(100_000 * scale), &mut order);
    each_line(criterion, "order/one call", scrambles, |line| cubeorder::order(line).unwrap());

    let mut large = Evaluator::new(Cube::new(7).unwrap());
    let wide = |make: &mut Inputs, scale| make.lines(200, |make| make.wide_turns(7, 100 * scale));
    each_line(criterion, "order/7x7x7", wide, |line| {
        large.order(parser.parse(line).unwrap(), Until::Restored)
    });
    each_line(criterion, "cycles", scrambles, |line| {
        evaluator.permutation(parser.parse(line).unwrap()).unwrap().cycles()
    });
    each_line(criterion, "print", scrambles, |line| parser.parse(line).unwrap().to_string());
    each_line(criterion, "simplify", scrambles, |line| parser.parse(line).unwrap().simplified());
    each_line(criterion, "expand", commutators, |line| parser.parse(line).unwrap().expanded());

    let mut verifier = Verifier::new(Reading::default(), Naming::default());
    let goal = verifier.does("UFR RDF FDL").unwrap();
    each_line(criterion, "verify/wrong", commutators, |line| {
        verifier.verify(parser.parse(line).unwrap(), line.as_bytes(), &goal)
    });
}

fn states(criterion: &mut Criterion) {
    let of_size = |size| {
        let mut evaluator = Evaluator::new(Cube::new(size).unwrap());
        move |make: &mut Inputs, scale: usize| {
            make.lines(1000 * scale, |make| make.facelets(&mut evaluator))
        }
    };
    each_line(criterion, "check/3x3x3", of_size(3), cubeorder::check);
    each_line(criterion, "check/7x7x7", of_size(7), cubeorder::check);
    let solver = Solver::new();
    for size in [2, 3] {
        let cube = Cube::new(size).unwrap();
        solver.expect(usize::MAX);
        let solve =
            |line: &str| solver.solve(&State::parse(line).unwrap(), SolveOptions::default());
        let mut evaluator = Evaluator::new(cube);
        let states = |make: &mut Inputs, scale: usize| {
            make.lines(100 * scale, |make| make.facelets(&mut evaluator))
        };
        each_line(criterion, &format!("solve/{size}"), states, solve);
        let (scrambler, mut indices) = (Scrambler::new(cube, 3), 0..);
        criterion.bench_function(&format!("scramble/{size}"), |bencher| {
            bencher.iter(|| indices.next().map(|index| scrambler.scramble(index, &solver)));
        });
    }
    let mut evaluator = Evaluator::default();
    let misread = |make: &mut Inputs, scale: usize| {
        make.lines(100 * scale, |make| make.misread(&mut evaluator))
    };
    each_line(criterion, "repairs", misread, |line| {
        State::parse(line).map(|state| state.repairs())
    });

    let nets = Inputs::new(3).pocket_nets(10_000, 50);
    criterion.bench_function("check/10,000 pocket nets", |bencher| {
        bencher.iter(|| {
            let mut runner = Runner { question: CheckPocket::default(), style: Style::default() };
            runner.run(PocketFile::new(nets.as_bytes()), &mut Output::default())
        });
    });
}

fn searches(criterion: &mut Criterion) {
    criterion.bench_function("orders", |bencher| bencher.iter(cubeorder::order_counts));
    criterion.bench_function("find/110", |bencher| {
        bencher.iter(|| cubeorder::shortest_of_orders(&[110], |_| {}))
    });
    for cube in [3, 5, 7].map(|size| Cube::new(size).unwrap()) {
        let turns = (1..=cube.size() / 2)
            .flat_map(|layer| "UDRLFB".chars().map(move |face| format!("{layer}{face}")));
        let generators: Vec<_> = turns
            .map(|turn| Evaluator::new(cube).permutation(&turn.parse().unwrap()).unwrap())
            .collect();
        criterion.bench_function(&format!("group/{}", cube.size()), |bencher| {
            bencher.iter(|| Group::new(cube, &generators))
        });
    }
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.sample_size(10).configure_from_args();
    sequences(&mut criterion);
    states(&mut criterion);
    searches(&mut criterion);
    criterion.final_summary();
}
