"""Every keyword of the functions on sequences reaches the library."""

import pickle
from xml.etree import ElementTree

import pytest

import cubeorder
from cubeorder import apply, explain, group_size, order, rewrite, verify

SUNE = "R U R' U R U2 R'"


@pytest.mark.parametrize(
    ("function", "sequence", "options", "expected"),
    [
        (order, "R U", {}, 105),
        (order, "R U " * 1001, {}, 15),
        (order, "R U", {"size": 4}, 420),
        (order, "R U", {"size": 4, "until": "solved"}, 105),
        (order, "R U", {"until": "supercube"}, 420),
        (order, "R y", {}, 1260),
        (order, "R y", {"regrip": True}, 4),
        (order, "R r", {"lowercase": "inverse"}, 1),
        (order, "R2(U)", {"notation": "standard"}, 30),
        (apply, "U", {"size": 2}, "UUUUBBRRRRFFDDDDFFLLLLBB"),
        (apply, "y", {"size": 2, "regrip": True}, "UUUURRRRFFFFDDDDLLLLBBBB"),
        (apply, "U", {"to": "wwww rrrr gggg yyyy oooo bbbb"}, "wwwwbbrrrrggyyyyggoooobb"),
        (rewrite, "RUR’U’", {}, "R U R' U'"),
        (rewrite, "R U", {"invert": True}, "U' R'"),
        (rewrite, "R U", {"mirror": True}, "L' U'"),
        (rewrite, "R U", {"mirror": "E"}, "R' D'"),
        (rewrite, "R y", {"regrip": True}, "R y y'"),
        (rewrite, "[R, U]", {"expand": True}, "R U R' U'"),
        (rewrite, "R L R", {"simplify": True}, "R2 L"),
        (rewrite, "R R'", {"simplify": True}, ""),
        (rewrite, "r", {"size": 4, "lowercase": "slice"}, "2R"),
        (group_size, "<R, U>", {}, 73_483_200),
        (group_size, list("URFDLB"), {}, 43_252_003_274_489_856_000),
        (group_size, "R, U, F", {"size": 2}, 3_674_160),
        (group_size, "R, U", {"contains": "[R, U]"}, True),
        (group_size, "R, U", {"contains": "F"}, False),
    ],
    ids=lambda value: str(value)[:24],
)
def test_answers(function, sequence, options, expected):
    answer = function(sequence, **options)
    assert (answer, type(answer)) == (expected, type(expected))


def test_an_explanation_has_the_facts():
    facts = explain("RUR'URU2R'")
    assert (facts.sequence, facts.order, facts.case, facts.rotation) == (SUNE, 6, "OLL 27", "")
    assert facts.facelets == apply(SUNE)
    assert facts.cycles[0] == cubeorder.Cycle("corner", ("UBL", "RUF"), twist=2, order=6)
    assert explain("M2 x R").moves == cubeorder.MoveCounts(htm=3, qtm=5, stm=2, etm=3)
    assert explain("R y", regrip=True).rotation == "y"
    assert explain("R U", size=4, until="solved").order == 105
    assert "OLL 27" in str(facts)
    assert "svg" not in repr(facts)
    assert pickle.loads(pickle.dumps(facts)) == facts


def test_a_notebook_gets_the_net():
    net = explain(SUNE)._repr_svg_()
    assert ElementTree.fromstring(net).tag == "{http://www.w3.org/2000/svg}svg"
    assert net == explain(SUNE, view="net").svg != explain(SUNE, view="top").svg


@pytest.mark.parametrize("buffer", ["UFR", "UF, UFR", ["UF", "UFR"], "C"])
def test_cycles_start_at_the_buffer(buffer):
    (cycle,) = explain("[R U R', D]", buffer=buffer, letters="speffz").cycles
    assert cycle.stickers == ("C", "P", "L")


def test_verify_takes_each_kind_of_goal():
    assert verify("U' R'", solves="R U").moves == 2
    assert verify("Rw", equals="L")
    assert verify(SUNE, does="OLL 27")
    assert verify("[R U R', D]", does="PL", buffer="C", letters="speffz")


def test_verify_points_at_the_slip():
    outcome = verify("[R’ D R, U2]", equals="[R' D R, U]")
    assert not outcome
    assert (outcome.reason, outcome.span) == ("one-move", (9, 11))
    assert verify(outcome.corrected, equals="[R' D R, U]")
    assert str(outcome) == f"NO: {outcome.message}; corrected: {outcome.corrected}"


def test_verify_names_no_flag():
    small = verify("r U r' F r2 D", equals="2R U 2R' F 2R2 D", size=4, lowercase="wide")
    assert small.reason == "lowercase"
    assert '`lowercase="slice"`' in str(small)
    assert "--" not in f"{small} {small!r}"


def test_single_makes_a_capital_slice_one_layer():
    assert cubeorder.apply("M r", size=5, lowercase="single") == cubeorder.apply("3L 2R", size=5)
