"""The types of answers. `src/results.rs` fills their fields in the order in which they stand."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

FaultKind: TypeAlias = Literal[
    "colour-count", "impossible-piece", "duplicate-piece", "corner-twist", "edge-flip", "parity"
]
PieceKind: TypeAlias = Literal[
    "corner", "edge", "wing", "x-centre", "t-centre", "oblique-centre", "centre"
]
Reason: TypeAlias = Literal[
    "inverse", "niss", "lowercase", "one-group", "auf", "one-move", "mirror", "wrong"
]


class Solution(str):
    """The answer of `solve`: the moves, as a string like any other."""

    shortest: bool
    """Whether the search has proved that no solution is shorter."""


@dataclass(frozen=True, slots=True)
class Fault:
    """One reason why a cube cannot be solved."""

    kind: FaultKind
    message: str
    places: tuple[str, ...]
    """The name of one sticker for each place that the message names."""
    stickers: tuple[int, ...]
    """All stickers to look at again, as indices from 0 in URFDLB order."""

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


@dataclass(frozen=True, slots=True)
class Repair:
    """A solvable cube that one slip of the scanner explains. After several, it is another cube."""

    message: str
    facelets: str
    """The repaired cube, as face letters in URFDLB order."""
    stickers: tuple[int, ...]
    """The stickers that change, as indices from 0 in URFDLB order."""
    colours: tuple[Any, ...] = field(repr=False)
    """The repaired cube in URFDLB order, in the letters, words, numbers or enums of the scan."""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Verdict:
    """The answer of `check`. It is true if the cube can be solved."""

    solvable: bool
    size: int
    layout: str
    """The order in which the stickers were read."""
    facelets: str | None
    """A solvable cube as face letters in URFDLB order."""
    solution: str | None
    """A shortest solution of a solvable 2×2×2."""
    faults: tuple[Fault, ...]
    repairs: tuple[Repair, ...]
    """Every solvable cube that one slip explains. Several repairs are alternatives."""
    _text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.solvable

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True, slots=True)
class MoveCounts:
    """A length in half, quarter, slice and execution turns. None is too large for 128 bits."""

    htm: int | None
    qtm: int | None
    stm: int | None
    etm: int | None


@dataclass(frozen=True, slots=True)
class Cycle:
    """Pieces that take each other's places."""

    kind: PieceKind
    stickers: tuple[str, ...]
    """One sticker of each piece. Each goes to the next."""
    twist: int
    """How far a piece has turned clockwise when it is back: a corner in thirds, an edge in halves,
    and a fixed centre in quarters."""
    order: int
    """The repeats that restore these pieces."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """The answer of `explain`. It prints as a report, and a notebook draws it."""

    sequence: str
    """How the text was read."""
    order: int
    case: str | None
    """The case of the last layer that it solves, if it keeps the first two layers."""
    moves: MoveCounts
    cycles: tuple[Cycle, ...]
    rotation: str
    """The rotation of the whole cube that it leaves over."""
    facelets: str
    """What becomes of a solved cube, as face letters in URFDLB order."""
    svg: str = field(repr=False)
    """The picture, as the text of an SVG file."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, slots=True)
class Outcome:
    """The answer of `verify`. It is true if the sequence does what it is meant to."""

    correct: bool
    moves: int | None
    """For a solution, its length in half turns after cancelling."""
    reason: Reason | None
    """For a wrong sequence, the kind of near miss."""
    message: str | None
    """For a wrong sequence, what it does instead, and the likely slip."""
    corrected: str | None
    """For nearly every near miss, a sequence that is right."""
    span: tuple[int, int] | None
    """Where the one wrong or missing move is in the sequence."""
    _text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self._text
