from collections.abc import Iterable
from typing import Final, TypeAlias

from ._results import Explanation, Outcome, Verdict
from ._state import Scan

__all__ = [
    "VERSION",
    "after_fork_in_child",
    "after_fork_in_parent",
    "apply",
    "before_fork",
    "check",
    "explain",
    "find",
    "find_order",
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
_Goals: TypeAlias = tuple[str | None, str | None, str | None]
_Finding: TypeAlias = tuple[str | None, str | None, int, int | None, bool]

VERSION: Final[str]

def check(state: Scan, layout: str | None, metric: str) -> Verdict: ...
def solve(
    state: Scan,
    pattern: Scan | None,
    scramble: _Reading | None,
    layout: str | None,
    options: tuple[int, str, str | None],
    improve: float,
) -> tuple[str, bool]: ...
def scramble(size: int, seed: int, index: int) -> str: ...
def order(sequence: str, reading: _Reading, repeating: _Repeating) -> int: ...
def apply(
    sequence: str, reading: _Reading, regrip: bool, to: Scan | None, layout: str | None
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
    sequence: str, reading: _Reading, naming: _Naming, goals: _Goals, stage: str | None
) -> Outcome: ...
def find(goals: _Goals, reading: _Reading, naming: _Naming, finding: _Finding) -> list[str]: ...
def find_order(order: int) -> str: ...
def group(
    generators: Iterable[str], reading: _Reading, contains: str | None
) -> tuple[str, bool | None]: ...
def before_fork() -> None: ...
def after_fork_in_parent() -> None: ...
def after_fork_in_child() -> None: ...
