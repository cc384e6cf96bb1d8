"""The public functions: their keywords and defaults. `_native` does the work."""

import operator
import os
from collections.abc import Iterable
from typing import Literal, TypeAlias, overload

from . import _native
from ._errors import InputError
from ._results import Explanation, Outcome, Solution, Verdict
from ._state import State, as_scan

Notation: TypeAlias = Literal["auto", "contest", "standard", "niss"]
Lowercase: TypeAlias = Literal["wide", "slice", "single", "inverse"]
Until: TypeAlias = Literal["restored", "solved", "supercube"]
Metric: TypeAlias = Literal["htm", "qtm"]
Face: TypeAlias = Literal["U", "R", "F", "D", "L", "B"]

# The whole list is held in memory.
_MOST_SCRAMBLES = 1_000_000


def check(state: State, *, layout: str | None = None, metric: Metric = "htm") -> Verdict:
    """Whether a cube of any size can be solved, and if not, why and how to repair it.

    Args:
        state: 6·N² stickers in any six symbols: a string, a list, or a dict of faces. None
            or "?" is an unknown sticker.
        layout: The order of the faces, such as "urfdlb", or "net" or "tall". Without it, the
            stickers must show their order.
        metric: What the shortest solution of a 2×2×2 counts: face turns or quarter turns.
    """
    return _native.check(as_scan(state, "state"), layout, metric)


def solve(
    state: State,
    pattern: State | None = None,
    *,
    without: Face | None = None,
    max_moves: int = 20,
    improve: float = 0,
    layout: str | None = None,
    metric: Metric = "htm",
    scramble: bool = False,
    size: int | None = None,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> Solution:
    """Face turns that solve a 2×2×2 or a 3×3×3 as it is held. A solved cube gets "".

    Args:
        state, layout, metric: As for `check`.
        pattern: The cube to reach, in place of the solved one.
        without: A face that is never turned. A 3×3×3 then gets about 22 moves, whatever lower
            `max_moves` is given, and a hard one a few more.
        max_moves: The most moves for a 3×3×3, from 20 to 30. More are found sooner.
        improve: Look for a shorter solution for about so many seconds. It is no hard limit: the
            search goes on until it has a solution, and while it builds a table.
        scramble: `state` is the sequence that scrambled a solved cube.
        size, notation, lowercase: With `scramble`, as for `order`.

    Raises:
        UnsolvableError: No turns solve the cube.
    """
    reading = (size, notation, lowercase)
    if scramble and layout is not None:
        raise InputError("a scramble has no layout", "leave `layout` out", "layout")
    if not scramble and reading != (None, "auto", None):
        message = "`size`, `notation` and `lowercase` are for a scramble"
        raise InputError(message, "leave them out, or use `scramble=True`", "scramble")
    if scramble and not isinstance(state, str):
        raise TypeError(f"a scramble must be a str, not {type(state).__name__}")
    moves, shortest = _native.solve(
        as_scan(state, "state"),
        None if pattern is None else as_scan(pattern, "pattern"),
        reading if scramble else None,
        layout,
        (max_moves, metric, without),
        improve,
    )
    solution = Solution(moves)
    solution.shortest = shortest
    return solution


def order(
    sequence: str,
    *,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
    until: Until = "restored",
    regrip: bool = False,
) -> int:
    """How often a sequence must be repeated to bring the cube back.

    Args:
        size: The number of layers, from 2 to 64.
        notation: What digits and round brackets mean.
        lowercase: Whether `r` is `Rw`, `2R` or `R'`. Up to 3 layers the default is "wide". "single"
            is as "slice", but `M` is only the middle layer.
        until: What counts as being back at the start.
        regrip: Undo the leftover rotation at the end of the sequence, as a cuber does.
    """
    return _native.order(sequence, (size, notation, lowercase), (until, regrip))


def apply(
    sequence: str,
    *,
    to: State | None = None,
    layout: str | None = None,
    size: int | None = None,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
    regrip: bool = False,
) -> str:
    """The stickers of a cube after a sequence, in URFDLB order.

    Args:
        to: Start from this cube, and keep its size and symbols. Without it, start from a solved
            cube in face letters.
        layout: The layout of `to`, as for `check`.
        size, notation, lowercase, regrip: As for `order`.
    """
    if to is None and layout is not None:
        raise InputError("this is the layout of `to`", "give `to`, or leave `layout` out", "layout")
    start = None if to is None else as_scan(to, "to")
    return _native.apply(sequence, (size, notation, lowercase), regrip, start, layout)


def explain(
    sequence: str,
    *,
    buffer: str | Iterable[str] = (),
    letters: str | None = None,
    view: Literal["net", "top"] = "net",
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
    until: Until = "restored",
    regrip: bool = False,
) -> Explanation:
    """What a sequence does: its order, case, cycles, move counts and picture.

    Args:
        buffer: Start the cycle through this piece at this sticker. It may be several.
        letters: Name stickers by letter: "speffz", or 24 letters of your own in Speffz order.
        view: Draw the unfolded cube after the sequence, or the case that it solves from above.
        size, notation, lowercase, until, regrip: As for `order`.
    """
    reading = (size, notation, lowercase)
    return _native.explain(sequence, reading, (until, regrip), (_names(buffer), letters), view)


def rewrite(
    sequence: str,
    *,
    regrip: bool = False,
    invert: bool = False,
    mirror: bool | Literal["M", "E", "S"] = False,
    expand: bool = False,
    simplify: bool = False,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> str:
    """A sequence in tidy standard notation, after these steps in this order.

    Args:
        regrip: Append the rotation that undoes the leftover one.
        invert: Give the sequence that undoes it.
        mirror: Reflect it in the plane of this slice. True is "M": left to right.
        expand: Write out repeats, commutators and conjugates.
        simplify: Merge and cancel moves.
        size, notation, lowercase: As for `order`.
    """
    reading, plane = (size, notation, lowercase), "M" if mirror is True else mirror or None
    return _native.rewrite(sequence, reading, regrip, invert, plane, expand, simplify)


def verify(
    sequence: str,
    *,
    solves: str | None = None,
    equals: str | None = None,
    does: str | None = None,
    stage: str | None = None,
    buffer: str | Iterable[str] = (),
    letters: str | None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> Outcome:
    """Whether a sequence does what one of three keywords says, and if not, the likely slip.

    Args:
        solves: This scramble and then the sequence leave each face one colour.
        equals: It has the same effect on the colours as this sequence.
        does: It does this cycle ("UFR RDF FDL", or a letter pair with `buffer`) and nothing else,
            or solves this case ("T", "OLL 27").
        stage: Only these pieces count, such as "cross" or "cross FR DFR".
        buffer, letters: As for `explain`.
        size, notation, lowercase: As for `order`.
    """
    reading, naming = (size, notation, lowercase), (_names(buffer), letters)
    return _native.verify(sequence, reading, naming, (solves, equals, does), stage)


@overload
def find(order: int) -> str: ...
@overload
def find(
    order: None = None,
    *,
    solves: str | None = None,
    equals: str | None = None,
    does: str | None = None,
    stage: str | None = None,
    moves: str | Iterable[str] | None = None,
    count: None = None,
    max_moves: int | None = None,
    commutator: bool = False,
    buffer: str | Iterable[str] = (),
    letters: str | None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> str: ...
@overload
def find(
    order: None = None,
    *,
    solves: str | None = None,
    equals: str | None = None,
    does: str | None = None,
    stage: str | None = None,
    moves: str | Iterable[str] | None = None,
    count: int,
    max_moves: int | None = None,
    commutator: bool = False,
    buffer: str | Iterable[str] = (),
    letters: str | None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> list[str]: ...
def find(
    order: int | None = None,
    *,
    solves: str | None = None,
    equals: str | None = None,
    does: str | None = None,
    stage: str | None = None,
    moves: str | Iterable[str] | None = None,
    count: int | None = None,
    max_moves: int | None = None,
    commutator: bool = False,
    buffer: str | Iterable[str] = (),
    letters: str | None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> str | list[str]:
    """A shortest sequence that meets a goal or has an order, or a list of up to `count` of them.

    Args:
        order: One of the 73 orders of the 3×3×3. It takes no keywords.
        solves, equals, does, stage, buffer, letters: As for `verify`.
        moves: The faces, slices and wide turns to use, such as "R,U,M". The default is the faces.
        max_moves: Look for no longer sequence.
        commutator: Give a cycle of three pieces as a commutator, by default in faces and slices.
        size, notation, lowercase: As for `order`.
    """
    goals, reading = (solves, equals, does), (size, notation, lowercase)
    naming, turns = (_names(buffer), letters), None if moves is None else ",".join(_names(moves))
    if order is not None:
        others = (*goals, stage, moves, count, max_moves, letters)
        is_alone = not (commutator or buffer) and all(other is None for other in others)
        if not is_alone or reading != (3, "auto", None):
            raise InputError("an order takes no keywords", "leave them out", "order")
        return _native.find_order(order)
    finding = (stage, turns, 1 if count is None else count, max_moves, commutator)
    found = _native.find(goals, reading, naming, finding)
    return found[0] if count is None else found


@overload
def scramble(count: None = None, *, size: int = 3, seed: int | None = None) -> str: ...
@overload
def scramble(count: int, *, size: int = 3, seed: int | None = None) -> list[str]: ...
def scramble(
    count: int | None = None, *, size: int = 3, seed: int | None = None
) -> str | list[str]:
    """A random scramble for practice, or a list of `count` of them.

    The 2×2×2 and the 3×3×3 get uniformly random states, and larger cubes get random moves.

    Args:
        size: The number of layers, from 2 to 64.
        seed: A number that gives the same scrambles on any machine, and in the command.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "big")
    if count is None:
        return _native.scramble(size, seed, 0)
    if not 0 <= operator.index(count) <= _MOST_SCRAMBLES:
        raise InputError(f"a count is from 0 to the limit of {_MOST_SCRAMBLES:,}", None, "count")
    return [_native.scramble(size, seed, index) for index in range(count)]


@overload
def group_size(
    *generators: str | Iterable[str],
    contains: None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> int: ...
@overload
def group_size(
    *generators: str | Iterable[str],
    contains: str,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> bool: ...
def group_size(
    *generators: str | Iterable[str],
    contains: str | None = None,
    size: int = 3,
    notation: Notation = "auto",
    lowercase: Lowercase | None = None,
) -> int | bool:
    """The exact size of the group that some sequences generate. Every sticker counts as distinct.

    Args:
        generators: Sequences: as arguments, in a list, or in one string such as "<R, U>".
        contains: Tell instead whether the generators can produce the effect of this sequence.
        size, notation, lowercase: As for `order`, with up to 11 layers.
    """
    texts = (text for each in generators for text in ([each] if isinstance(each, str) else each))
    elements, is_member = _native.group(texts, (size, notation, lowercase), contains)
    return int(elements) if is_member is None else is_member


def _names(buffer: str | Iterable[str] | None) -> list[str]:
    return buffer.split(",") if isinstance(buffer, str) else list(buffer or ())
