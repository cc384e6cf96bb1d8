"""Bad input gets an exception with its place and with advice in Python's words."""

import pickle
import random
import warnings

import pytest

import cubeorder
from cubeorder import apply, check, explain, group_size, order, rewrite, scramble, solve, verify

SOLVED = apply("")


def error_of(function, *arguments, **options):
    with pytest.raises(cubeorder.InputError) as caught:
        function(*arguments, **options)
    assert isinstance(caught.value, ValueError)
    assert "--" not in str(caught.value).replace("-->", "")
    return caught.value


@pytest.mark.parametrize(
    ("function", "text", "options", "argument", "fault"),
    [
        (order, "R U Q", {}, "sequence", "Q"),
        (order, "R’ U’ /* 🙂 */ Q F", {}, "sequence", "Q"),
        (order, "R // \udc80\ud83d\nQ F", {}, "sequence", "Q"),
        (order, "R’ \udc80 F", {}, "sequence", "\udc80"),
        (order, "R \0 F", {}, "sequence", "\0"),
        (check, "é" * 9 + "\ud83d" + SOLVED[10:], {}, "state", "\ud83d"),
        (check, "é" * 9 + "!" + SOLVED[10:], {}, "state", "!"),
        (check, "white: wwww", {}, "state", "white"),
        (solve, SOLVED, {"pattern": SOLVED[1:]}, "pattern", SOLVED[1:]),
        (apply, "R", {"to": SOLVED[1:]}, "to", SOLVED[1:]),
        (verify, "R", {"solves": "U Q"}, "solves", "Q"),
        (verify, "R", {"equals": "U Q"}, "equals", "Q"),
        (verify, "R", {"does": "nothing"}, "does", "nothing"),
        (group_size, "<R’, U Q>", {}, "generators", "Q"),
        (group_size, "R", {"contains": "U Q"}, "contains", "Q"),
    ],
    ids=ascii,
)
def test_the_span_counts_characters(function, text, options, argument, fault):
    error = error_of(function, text, **options)
    assert (error.argument, error.text[slice(*error.span)]) == (argument, fault)


@pytest.mark.parametrize(
    ("function", "text", "options", "advice"),
    [
        (order, "4Rw", {}, "`size=4`"),
        (order, "r", {"size": 4}, '`lowercase="slice"`'),
        (order, SOLVED, {}, "`cubeorder.check`"),
        (check, "R U R'", {}, "`cubeorder.apply`"),
        (explain, "R", {"buffer": "UD"}, '`letters="speffz"`'),
        (verify, "R", {"does": "PL", "letters": "speffz"}, '`buffer="UFR"`'),
        (apply, "R", {"to": SOLVED, "size": 4}, "leave `size` out"),
        (solve, SOLVED, {"size": 2}, "`scramble=True`"),
    ],
)
def test_advice_names_keywords(function, text, options, advice):
    error = error_of(function, text, **options)
    assert advice in error.advice
    assert error.advice in str(error)


@pytest.mark.parametrize(
    ("function", "first", "keyword", "values"),
    [
        (order, "R", "size", [1, 65, -3, 2**70, 2.5, "big"]),
        (order, "R", "notation", ["wca", "\udc80", 1]),
        (order, "R", "lowercase", [True]),
        (order, "R", "until", [None]),
        (explain, "R", "letters", ["abc"]),
        (explain, "R", "view", ["side"]),
        (rewrite, "R", "mirror", ["x"]),
        (check, SOLVED, "layout", ["urf"]),
        (check, SOLVED, "metric", ["stm"]),
        (apply, "R", "layout", ["urfdlb"]),
        (solve, SOLVED, "max_moves", [19, 31, -1]),
        (solve, SOLVED, "without", ["M", 1]),
        (solve, SOLVED, "improve", [-1, float("nan"), float("inf")]),
        (scramble, 1, "seed", [-1, 2**64, "x"]),
        (group_size, "R", "size", [12]),
    ],
)
def test_a_bad_option_is_named(function, first, keyword, values):
    for value in values:
        error = error_of(function, first, **{keyword: value})
        assert (error.argument, error.span) == (keyword, None)
        assert str(error).startswith(f"`{keyword}`: ")


def test_verify_needs_one_goal():
    assert "exactly one" in error_of(verify, "R").message
    assert "exactly one" in error_of(verify, "R", solves="R'", equals="R").message


def test_a_sequence_is_a_string():
    with pytest.raises(TypeError, match="`sequence` must be a str, not list"):
        order(["R", "U"])


def test_an_error_survives_the_trip_from_another_process():
    error = error_of(order, "R U Q")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy), str(copy)) == (type(error), vars(error), str(error))


@pytest.mark.parametrize(
    "call",
    [
        lambda text: order(text),
        lambda text: apply(text),
        lambda text: explain(text),
        lambda text: rewrite(text),
        lambda text: solve(text, scramble=True),
        lambda text: verify(text, equals="R"),
        lambda text: verify("R", equals=text),
        lambda text: group_size(text),
        lambda text: group_size("R", contains=text),
    ],
)
def test_the_contest_reading_is_a_warning_at_the_caller(call):
    with pytest.warns(cubeorder.NotationWarning, match='`notation="standard"`') as caught:
        call("R2(U)")
    assert [warning.filename for warning in caught] == [__file__]


def test_limits_are_errors():
    assert order("(" * 500_000 + "R" + ")" * 500_000) == 4
    assert "limit" in error_of(order, "(" * 2_000_000).message
    assert "limit" in error_of(order, "R" * (65 << 20)).message
    assert "limit" in error_of(rewrite, "(R U)999999999", expand=True).message
    assert "limit" in error_of(scramble, 10**12).message
    assert "4×4×4" in error_of(solve, "R", scramble=True, size=4).message


def test_random_text_gets_an_answer_or_an_input_error():
    dice, signs = random.Random(1), [*"RUFrMx23'’()[],:<> \n/*#\0é🙂", "\udc80", "Rw", SOLVED[1:]]
    functions = [order, apply, explain, rewrite, check, solve, group_size]
    functions += [lambda text: verify(text, does=text), lambda text: verify("R", solves=text)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", cubeorder.NotationWarning)
        for _ in range(1000):
            text = "".join(dice.choices(signs, k=dice.randrange(7)))
            for function in functions:
                try:
                    function(text)
                except cubeorder.InputError as error:
                    (start, end), shown = error.span, str(error)
                    assert 0 <= start <= end <= len(text)
                    assert "--" not in shown.replace("-->", "")
