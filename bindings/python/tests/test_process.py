"""Threads, forks and Ctrl-C. Each program runs in a new interpreter, which has no tables yet."""

import os
import subprocess
import sys
import textwrap

import pytest

PRELUDE = """
import itertools, os, signal, threading, time
import cubeorder
SUPERFLIP = cubeorder.apply("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2")
def search_for_ever():
    cubeorder.solve(SUPERFLIP, max_moves=24, improve=1e6)
"""

# Only to end a test that hangs.
PATIENCE_SECONDS = 120


def output_of(program):
    command = [sys.executable, "-W", "ignore", "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize(
    "call",
    [
        "search_for_ever()",
        "cubeorder.find(solves=cubeorder.scramble(seed=1))",
        "cubeorder.scramble(1_000_000)",
        "cubeorder.group_size(itertools.cycle('RU'))",
    ],
)
def test_ctrl_c_stops_a_search(call):
    # The timer's thread can only send the signal if the search has released the lock.
    program = f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
            {call}
        except KeyboardInterrupt:
            print(cubeorder.solve("R U", scramble=True))
    """
    assert output_of(program) == "U' R'"


def test_threads_get_the_answers_of_one_thread():
    program = """
        from concurrent.futures import ThreadPoolExecutor
        def work(seed):
            size = 2 + seed % 2
            scramble = cubeorder.scramble(size=size, seed=seed)
            state = cubeorder.apply(scramble, size=size)
            return cubeorder.solve(state, max_moves=22), cubeorder.order(scramble, size=size)
        print(list(ThreadPoolExecutor(8).map(work, range(24))) == list(map(work, range(24))))
    """
    assert output_of(program) == "True"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")
def test_a_child_can_solve_while_a_thread_of_its_parent_builds_tables():
    program = f"""
        threading.Thread(target=search_for_ever, daemon=True).start()
        for _ in range(5):
            time.sleep(0.002)
            if (child := os.fork()) == 0:
                signal.alarm({PATIENCE_SECONDS})
                os._exit(cubeorder.solve("R U", scramble=True) != "U' R'")
            print(os.waitpid(child, 0)[1], end="")
    """
    assert output_of(program) == "00000"


def test_the_interpreter_ends_quietly_during_a_search():
    program = """
        threading.Thread(target=search_for_ever, daemon=True).start()
        time.sleep(0.3)
        print("end")
    """
    assert output_of(program) == "end"
