"""Measures the installed package. `docs/python.md` has the method and the results."""

import argparse
import multiprocessing
import random
import subprocess
import time
from functools import partial
from pathlib import Path

import cubeorder

DICE = random.Random(1)
CUBES = 1000


def random_moves(count):
    return " ".join(DICE.choice("URFDLB") + DICE.choice(["", "2", "'"]) for _ in range(count))


def seconds_each(function, inputs, rounds):
    """The processor time of one call in a plain loop, over all threads, in the best round."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        for each in inputs:
            function(each)
        times.append(time.process_time() - start)
    return min(times) / len(inputs)


def in_new_process(function, *arguments):
    """Only a new process has no tables."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def solve(options):
    import kociemba

    states = [cubeorder.apply(scramble) for scramble in cubeorder.scramble(CUBES, seed=1)]
    ours = partial(cubeorder.solve, max_moves=21)
    cold = sorted(in_new_process(seconds_each, ours, states, 1) for _ in range(5))[2]
    warm = seconds_each(ours, states, 3)
    theirs = seconds_each(partial(kociemba.solve, max_depth=21), states[: options.peer_cubes], 1)
    print(f"kociemba: {1 / theirs:.1f} a second")
    for name, each in [("building its tables", cold), ("with its tables", warm)]:
        print(f"cubeorder, {name}: {1 / each:.0f} a second, {theirs / each:.0f}×")


def order(_options):
    sequences = [random_moves(25) for _ in range(1000)]
    command = ["cargo", "bench", "--quiet", "--bench", "order"]
    crate, lines = Path(__file__).parents[1], "\n".join(sequences)
    rust = float(subprocess.check_output(command, cwd=crate, input=lines, text=True))
    python = seconds_each(cubeorder.order, sequences, 200) * 1e9
    print(f"order: {python:.0f} ns in Python, {rust:.0f} ns in Rust, {python - rust:.0f} ns more")


def sizes(_options):
    def moves(scale):
        return random_moves(25 * scale)

    def cube(scale):
        return cubeorder.apply(moves(1), size=round(3 * scale**0.5))

    def misread(scale):
        state = cube(scale)
        return ("R" if state[0] == "U" else "U") + state[1:]

    def wrong(sequence):
        return cubeorder.verify(sequence, equals=sequence + " R")

    def solve_all(states):
        return [cubeorder.solve(state) for state in states]

    jobs = {
        "order, 25 moves": (cubeorder.order, moves),
        "apply, 25 moves": (cubeorder.apply, moves),
        "rewrite, 25 moves": (partial(cubeorder.rewrite, simplify=True), moves),
        "explain, 25 moves": (cubeorder.explain, moves),
        "verify, 25 moves with a slip": (wrong, moves),
        "check, a string of 54": (cubeorder.check, cube),
        "check, a list of 54": (cubeorder.check, lambda scale: list(cube(scale))),
        "check, 54 with a slip": (cubeorder.check, misread),
        "group_size, 2 generators": (
            cubeorder.group_size,
            lambda n: [moves(1) for _ in range(2 * n)],
        ),
        "scramble, 10": (partial(cubeorder.scramble, seed=1), lambda scale: 10 * scale),
        "solve, 10": (solve_all, lambda scale: [cube(1) for _ in range(10 * scale)]),
    }
    for name, (function, make) in jobs.items():
        usual, tenfold = (seconds_each(function, [make(n) for _ in range(5)], 5) for n in (1, 10))
        print(f"{name}: {usual * 1e6:,.1f} µs, and {tenfold * 1e6:,.1f} µs at ten times the size")


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (solve, order, sizes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--peer-cubes", type=int, default=CUBES, help="cubes for kociemba")
    options = parser.parse_args()
    benchmarks[options.benchmark](options)
