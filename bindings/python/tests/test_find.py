"""`find`, with `verify` and `order` as its judges."""

import pytest

import cubeorder
from cubeorder import find, verify


@pytest.mark.parametrize(
    ("goal", "length"),
    [({"solves": "R U R U' U"}, 3), ({"equals": "(R U R' U')5"}, 4), ({"does": "OLL 45"}, 6)],
)
def test_each_goal_gets_a_shortest_sequence(goal, length):
    found = find(**goal)
    assert verify(found, **goal)
    assert len(found.split()) == length


def test_a_count_gives_a_list_in_the_moves_that_are_allowed():
    found = find(does="OLL 27", moves=["R", "U"], count=3)
    assert len(set(found)) == 3
    assert all(verify(each, does="OLL 27") and set(each) <= set("RU2' ") for each in found)
    assert find(does="OLL 27", moves="R,U") == found[0]


def test_a_stage_leaves_the_other_pieces_free():
    assert find(solves="U R U F2", stage="cross") == "F2 R'"
    assert verify("F2 R'", solves="U R U F2", stage="cross")
    assert not verify("F2 R'", solves="U R U F2")


def test_a_commutator_does_its_cycle():
    found = find(does="UFR RDF FDL", commutator=True)
    assert "," in found
    assert verify(found, does="UFR RDF FDL")


def test_an_order_gets_a_sequence():
    assert cubeorder.order(find(105)) == 105


@pytest.mark.parametrize(
    ("options", "argument"),
    [
        ({}, "solves"),
        ({"order": 13}, "order"),
        ({"order": 6, "count": 2}, "order"),
        ({"solves": "R Q"}, "solves"),
        ({"solves": "R U", "max_moves": 1}, "solves"),
        ({"solves": "R", "max_moves": -1}, "max_moves"),
        ({"solves": "R", "count": 0}, "count"),
        ({"solves": "R", "stage": "roof"}, "stage"),
        ({"solves": "R", "moves": "x"}, "moves"),
        ({"solves": "R", "size": 4}, "size"),
    ],
)
def test_a_bad_argument_is_named(options, argument):
    with pytest.raises(cubeorder.InputError) as caught:
        find(**options)
    assert caught.value.argument == argument
