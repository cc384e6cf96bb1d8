"""`check`, `solve`, `apply` and `scramble`, and the forms in which scanners hold a cube."""

import copy
import enum
import itertools
import pickle

import numpy as np
import pytest

import cubeorder

FACES = "URFDLB"
SOLVED = "".join(face * 9 for face in FACES)
STATE = cubeorder.apply("R U2 F' L D B2")
NUMBERS = [FACES.index(letter) for letter in STATE]
COLOURS = ["white", "red", "green", "yellow", "orange", "blue"]
WORDS = [COLOURS[number] for number in NUMBERS]
Colour = enum.Enum("Colour", COLOURS)
Shade = enum.Enum("Shade", [f"LIGHT_{colour}" for colour in COLOURS])
CODES = ["#ffffff", "#c41e3a", "#009e60", "#ffd500", "#ff5800", "#0051ba"]
Face = enum.Enum("Face", "UP RIGHT FRONT DOWN LEFT BACK")


def chunks(items, length):
    return [items[start : start + length] for start in range(0, len(items), length)]


FORMS = {
    "string": STATE,
    "letters": list(STATE),
    "words": WORDS,
    "tuple": tuple(WORDS),
    "numbers": NUMBERS,
    "numbers from 1": [number + 1 for number in NUMBERS],
    "hues": [(0, 5, 60, 30, 15, 120)[number] for number in NUMBERS],
    "enums": [Colour[word] for word in WORDS],
    "enums with underscores": [Shade(number + 1) for number in NUMBERS],
    "codes": [CODES[number] for number in NUMBERS],
    "an unknown sticker": [None, *NUMBERS[1:]],
    "a question mark": "?" + STATE[1:],
    "emoji": ["⬜🟥🟩🟨🟧🟦"[number] for number in NUMBERS],
    "faces as strings": chunks(STATE, 9),
    "lines of a file": [face + "\n" for face in chunks(STATE, 9)],
    "faces as grids": chunks(chunks(WORDS, 3), 3),
    "dict of strings": dict(zip(FACES, chunks(STATE, 9), strict=True)),
    "dict in another order": dict(sorted(zip(FACES, chunks(STATE, 9), strict=True))),
    "dict of grids": dict(zip(Face, chunks(chunks(WORDS, 3), 3), strict=True)),
    "dict of arrays": dict(zip("urfdlb", np.reshape(NUMBERS, (6, 3, 3)), strict=True)),
    "values of a dict": dict(enumerate(STATE)).values(),
    "array of bytes": np.array(NUMBERS, dtype=np.uint8).reshape(6, 3, 3),
    "array of floats": np.array(NUMBERS, dtype=np.float32).reshape(6, 9),
    "array of words": np.array(WORDS).reshape(6, 3, 3),
    "array by columns": np.asfortranarray(np.reshape(NUMBERS, (6, 3, 3))),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_cube(form):
    assert cubeorder.check(FORMS[form]).facelets == STATE
    assert cubeorder.solve(FORMS[form]) == "B2 D' L' F U2 R'"
    assert cubeorder.check(cubeorder.apply("B2 D' L' F U2 R'", to=FORMS[form])).facelets == SOLVED


def test_an_iterator_is_a_state():
    assert cubeorder.check(map(str.upper, WORDS)).facelets == STATE


@pytest.mark.parametrize("unknown", [-1, 0.5, float("nan"), np.inf, 10**5000, b"U", {1}], ids=type)
def test_what_is_no_sticker_is_named(unknown):
    faces = chunks(NUMBERS, 9)
    faces[1][4] = unknown
    with pytest.raises(cubeorder.InputError, match=r"`state\[1\]\[4\]` is no sticker"):
        cubeorder.check(faces)


@pytest.mark.parametrize("state", [None, 54, STATE.encode(), set(STATE)], ids=type)
def test_other_types_are_refused(state):
    with pytest.raises(TypeError, match="`state` must be a str, a list or a dict"):
        cubeorder.check(state)


def test_endless_lists_are_refused():
    loop = []
    loop.append(loop)
    image = np.broadcast_to(np.uint8(255), (10**6, 10**6, 3))
    for state in [loop, itertools.repeat("white"), [[[]] * 10**5] * 10**5, image]:
        with pytest.raises(cubeorder.InputError, match=r"levels deep|more than the stickers"):
            cubeorder.check(state)


def test_the_largest_cube_fits_in_a_list():
    words = [COLOURS[FACES.index(letter)] for letter in cubeorder.apply("R 20Uw", size=64)]
    verdict = cubeorder.check(chunks(chunks(words, 64), 64))
    assert (verdict.solvable, verdict.size) == (True, 64)


def test_a_misread_sticker_is_found_and_repaired():
    verdict = cubeorder.check(SOLVED[:7] + "R" + SOLVED[8:])
    assert not verdict
    assert (verdict.solvable, verdict.facelets, verdict.layout) == (False, None, "urfdlb")
    assert [(fault.kind, fault.places) for fault in verdict.faults] == [
        ("colour-count", ("UF",)),
        ("duplicate-piece", ("UF", "FR")),
    ]
    assert verdict.faults[0].stickers == (7,)
    assert verdict.repairs == (cubeorder.Repair("change UF from R to U", SOLVED, (7,), (*SOLVED,)),)
    assert str(verdict).startswith(f"NO: {verdict.faults[0]}; ")
    assert pickle.loads(pickle.dumps(verdict)) == copy.deepcopy(verdict) == verdict


def test_solve_says_why_it_refuses_a_cube():
    with pytest.raises(cubeorder.UnsolvableError, match="edge-flip") as caught:
        cubeorder.solve("UUUUUUUFU RRRRRRRRR FUFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB")
    assert "`cubeorder.check`" in caught.value.advice
    assert [fault.kind for fault in caught.value.verdict.faults] == ["edge-flip"]
    assert pickle.loads(pickle.dumps(caught.value)).verdict == caught.value.verdict


@pytest.mark.parametrize("form", ["numbers", "words", "enums"])
def test_a_repair_comes_in_the_colours_of_the_scan(form):
    scan = list(FORMS[form])
    scan[1] = next(colour for colour in scan if colour != scan[1])
    with pytest.raises(cubeorder.UnsolvableError) as caught:
        cubeorder.solve(scan)
    assert caught.value.verdict == cubeorder.check(scan)
    assert tuple(FORMS[form]) in [repair.colours for repair in caught.value.verdict.repairs]


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ([(255, 40 * number, 0) for number in NUMBERS], "RGB"),
        (["hot pink", *WORDS[1:]], '"hot pink"'),
        (WORDS[1:], "53 stickers"),
        (dict(zip(COLOURS, chunks(STATE, 9), strict=True)), "names no face"),
        ([None] * 27 + NUMBERS[27:], "known"),
    ],
)
def test_an_error_in_a_container_is_about_stickers_and_not_text(state, cause):
    with pytest.raises(cubeorder.InputError, match=cause) as caught:
        cubeorder.check(state)
    assert (caught.value.argument, caught.value.text, caught.value.span) == ("state", None, None)


def test_a_pattern_is_reached_by_five_faces():
    pattern = cubeorder.apply("R2 L2 U2 D2 F2 B2")
    assert cubeorder.apply(cubeorder.solve(STATE, pattern), to=STATE) == pattern
    solution = cubeorder.solve(WORDS, list(pattern), without="U")
    assert "U" not in solution
    assert cubeorder.apply(solution, to=STATE) == pattern


def test_a_layout_gives_the_order_of_faces():
    faces = dict(zip(FACES, chunks(STATE, 9), strict=True))
    state = [faces[face] for face in "FRBLUD"]
    assert cubeorder.check(state, layout="frblud").facelets == STATE
    assert cubeorder.solve(state, layout="frblud") == cubeorder.solve(STATE)
    assert cubeorder.apply("", to=state, layout="frblud") == STATE


@pytest.mark.parametrize("max_moves", [20, 21, 30])
def test_solutions_solve_within_the_limit(max_moves):
    for scramble in cubeorder.scramble(3, seed=max_moves):
        state = cubeorder.apply(scramble)
        solution = cubeorder.solve(state, max_moves=max_moves)
        assert len(solution.split()) <= max_moves
        assert cubeorder.apply(solution, to=state) == SOLVED


def test_a_solved_cube_needs_no_moves():
    assert cubeorder.solve(SOLVED) == ""


def test_improve_ends_with_a_shortest_solution():
    scramble = "R U2 F' L D B2 R' F U' L2 D B R'"
    first = cubeorder.solve(scramble, scramble=True, max_moves=30)
    best = cubeorder.solve(scramble, scramble=True, max_moves=30, improve=1e6)
    assert len(best.split()) <= 13 < len(first.split())
    assert (first.shortest, best.shortest) == (False, True)
    assert cubeorder.verify(best, solves=scramble)


def test_the_metric_decides_which_pocket_solution_is_shortest():
    state = cubeorder.apply("R2 U2 F2 R U2 F2 R2 U F2", size=2)
    half, quarter = (cubeorder.solve(state, metric=metric) for metric in ["htm", "qtm"])
    assert cubeorder.explain(quarter).moves.qtm < cubeorder.explain(half).moves.qtm
    assert cubeorder.check(state, metric="qtm").solution == quarter
    assert cubeorder.solve("R U", scramble=True, size=2) == "U' R'"


def test_a_seed_fixes_the_scrambles():
    scrambles = cubeorder.scramble(3, size=4, seed=7)
    assert len(set(scrambles)) == 3
    assert len(scrambles[0].split()) == 40
    assert cubeorder.scramble(size=np.int64(4), seed=np.int64(7)) == scrambles[0]
    assert cubeorder.scramble(size=4) != cubeorder.scramble(size=4)
    assert cubeorder.scramble(0) == []
