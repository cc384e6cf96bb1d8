"""Writes a list or a dict of stickers as text. The library alone decides what cube that is."""

from collections.abc import Iterable, Iterator, Mapping, Set
from enum import Enum
from numbers import Real
from typing import Any, TypeAlias

from ._errors import InputError

State: TypeAlias = str | Iterable[Any] | Mapping[Any, Any]
"""A text, stickers in lists or arrays of any shape, or a dict from the name of a face to those."""

# All are far past any cube. They end the walk of a list that is endless or holds itself.
_MOST_ITEMS = 100_000
_MOST_CHARACTERS = 2_000_000
_MOST_LEVELS = 8

# A set has no order, and bytes may be either letters or numbers.
_NO_LISTS = (Set, bytes, bytearray)


def as_text(state: State, argument: str) -> str:
    """The text of a state that was passed as `argument`."""
    if isinstance(state, str):
        return state
    if isinstance(state, _NO_LISTS) or not isinstance(state, Iterable):
        raise TypeError(f"`{argument}` must be a str, a list or a dict, not {type(state).__name__}")
    words, length = [], 0
    for word in _words(state, argument, ()):
        words.append(word)
        length += len(word)
        if len(words) > _MOST_ITEMS or length > _MOST_CHARACTERS:
            raise InputError("this holds more than the stickers of any cube", None, argument)
    return " ".join(filter(None, words))


def _words(value: Any, argument: str, path: tuple[object, ...]) -> Iterator[str]:
    """The labels and stickers in `value`, and an empty word for each list, so that it counts."""
    if getattr(value, "ndim", None) == 0:  # one element of an array
        value = value.item()
    if isinstance(value, Enum):
        yield value.name
    elif isinstance(value, str):
        yield value
    # Scanners mark an unknown sticker with -1, and in a text a minus or a point is only padding.
    elif isinstance(value, int | Real) and 0 <= value < 1000 and value % 1 == 0:  # type: ignore[operator]
        yield str(int(value))  # type: ignore[arg-type]
    elif isinstance(value, _NO_LISTS) or not isinstance(value, Iterable):
        place = argument + "".join(f"[{step!r}]" for step in path)
        advice = "a sticker is a letter, a word, or a whole number from 0 to 999"
        raise InputError(f"`{place}` is no sticker", advice, argument)
    elif len(path) == _MOST_LEVELS:
        raise InputError(f"the lists are more than {_MOST_LEVELS} levels deep", None, argument)
    elif isinstance(value, Mapping):
        for face, stickers in value.items():
            yield f"{face.name if isinstance(face, Enum) else face}:"
            yield from _words(stickers, argument, (*path, face))
    else:
        yield ""
        for index, item in enumerate(value):
            yield from _words(item, argument, (*path, index))
