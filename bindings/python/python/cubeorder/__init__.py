"""Check, repair and solve a Rubik's cube, and find what a move sequence does.

>>> import cubeorder
>>> cubeorder.order("2(RU)F")
120
>>> state = cubeorder.apply("R U2 F'")
>>> cubeorder.check(state).solvable
True
>>> cubeorder.solve(state)
"F U2 R'"
"""

import os

from . import _native
from ._errors import InputError, NotationWarning, UnsolvableError
from ._functions import (
    apply,
    check,
    explain,
    find,
    group_size,
    order,
    rewrite,
    scramble,
    solve,
    verify,
)
from ._results import (
    Cycle,
    Explanation,
    Fault,
    FaultKind,
    MoveCounts,
    Outcome,
    PieceKind,
    Reason,
    Repair,
    Solution,
    Verdict,
)
from ._state import State

__all__ = [
    "Cycle",
    "Explanation",
    "Fault",
    "FaultKind",
    "InputError",
    "MoveCounts",
    "NotationWarning",
    "Outcome",
    "PieceKind",
    "Reason",
    "Repair",
    "Solution",
    "State",
    "UnsolvableError",
    "Verdict",
    "apply",
    "check",
    "explain",
    "find",
    "group_size",
    "order",
    "rewrite",
    "scramble",
    "solve",
    "verify",
]
__version__: str = _native.VERSION

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_native.before_fork,
        after_in_parent=_native.after_fork_in_parent,
        after_in_child=_native.after_fork_in_child,
    )
