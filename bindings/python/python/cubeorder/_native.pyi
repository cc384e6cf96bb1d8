from collections.abc import Iterable
from typing import Final, TypeAlias

from ._results import Explanation, Outcome, Verdict

__all__ = [
    "VERSION",
    "after_fork_in_child",
    "after_fork_in_parent",
    "apply",
    "before_fork",
    "check",
    "explain",
    "group",
    "order",
    "rewrite",
    "scramble",
    "solve",
    "verify",
]

_Reading: TypeAlias = tuple[int | None, str, str | None]
_Repeating: TypeAlias = tuple[str, bool]
_Naming: TypeAlias = tuple[list[str], str | None]

VERSION: Final[str]

def check(state: str, layout: str | None, metric: str) -> Verdict: ...
def solve(
    state: str,
    scramble: _Reading | None,
    layout: str | None,
    max_moves: int,
    metric: str,
    improve: float,
) -> str: ...
def scramble(size: int, seed: int, index: int) -> str: ...
def order(sequence: str, reading: _Reading, repeating: _Repeating) -> int: ...
def apply(
    sequence: str, reading: _Reading, regrip: bool, to: str | None, layout: str | None
) -> str: ...
def explain(
    sequence: str, reading: _Reading, repeating: _Repeating, naming: _Naming, view: str
) -> Explanation: ...
def rewrite(
    sequence: str,
    reading: _Reading,
    regrip: bool,
    invert: bool,
    mirror: str | None,
    expand: bool,
    simplify: bool,
) -> str: ...
def verify(
    sequence: str,
    reading: _Reading,
    naming: _Naming,
    solves: str | None,
    equals: str | None,
    does: str | None,
) -> Outcome: ...
def group(
    generators: Iterable[str], reading: _Reading, contains: str | None
) -> tuple[str, bool | None]: ...
def before_fork() -> None: ...
def after_fork_in_parent() -> None: ...
def after_fork_in_child() -> None: ...
