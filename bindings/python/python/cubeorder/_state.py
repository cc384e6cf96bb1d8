"""Turns a container of stickers into plain values. The library alone decides what cube that is."""

from collections.abc import Iterable, Mapping, Set
from enum import Enum
from numbers import Real
from typing import Any, TypeAlias

from ._errors import InputError

State: TypeAlias = str | Iterable[Any] | Mapping[Any, Any]
"""A text, stickers in lists or arrays of any shape, or a dict from the name of a face to those."""

Scan: TypeAlias = tuple[object, dict[str, Any]]
"""A text or plain lists and dicts, and the caller's own object for each name of a colour."""

# All are far past any cube. They end the walk of a list that is endless or holds itself.
_MOST_ITEMS = 100_000
_MOST_CHARACTERS = 2_000_000
_MOST_LEVELS = 8

# A set has no order, and bytes may be either letters or numbers.
_NO_LISTS = (Set, bytes, bytearray)


def as_scan(state: State, argument: str) -> Scan:
    """The state that was passed as `argument`, for `_native`."""
    if isinstance(state, str):
        return state, {}
    if isinstance(state, _NO_LISTS) or not isinstance(state, Iterable):
        raise TypeError(f"`{argument}` must be a str, a list or a dict, not {type(state).__name__}")
    walk = _Walk(argument)
    return walk.plain(state, ()), walk.colours


class _Walk:
    """One pass through a container, which counts what it meets."""

    def __init__(self, argument: str) -> None:
        self.argument = argument
        self.colours: dict[str, Any] = {}
        self.items = 0
        self.characters = 0

    def plain(self, value: Any, path: tuple[object, ...]) -> object:
        """`value` as lists, dicts, strings, whole numbers and None."""
        self.items += 1
        if self.items > _MOST_ITEMS or self.characters > _MOST_CHARACTERS:
            raise InputError("this holds more than the stickers of any cube", None, self.argument)
        if getattr(value, "ndim", None) == 0:  # one element of an array
            value = value.item()
        if isinstance(value, Enum):
            self.colours[value.name] = value
            return value.name
        if isinstance(value, str):
            self.characters += len(value)
            return value
        if value is None:
            return None
        # Some scanners mark an unknown sticker with -1, which must not pass for a colour.
        if isinstance(value, int | Real) and 0 <= value < 2**32 and value % 1 == 0:  # type: ignore[operator]
            number = int(value)  # type: ignore[arg-type]
            self.colours[str(number)] = value
            return number
        if isinstance(value, _NO_LISTS) or not isinstance(value, Iterable):
            place = self.argument + "".join(f"[{step!r}]" for step in path)
            advice = (
                "a sticker is a letter, a word, a whole number from 0, or None if it is unknown"
            )
            raise InputError(f"`{place}` is no sticker", advice, self.argument)
        if len(path) == _MOST_LEVELS:
            message = f"the lists are more than {_MOST_LEVELS} levels deep"
            raise InputError(message, None, self.argument)
        if isinstance(value, Mapping):
            return {_label(face): self.plain(each, (*path, face)) for face, each in value.items()}
        return [self.plain(item, (*path, index)) for index, item in enumerate(value)]


def _label(face: object) -> str:
    return face.name if isinstance(face, Enum) else str(face)
