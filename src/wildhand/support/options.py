"""Checks of the arguments that are not cards."""

from __future__ import annotations

import sys
from _collections_abc import Collection, Iterable, Iterator, Mapping
from _operator import index

from wildhand.errors import GameError
from wildhand.messages.message import Message, Quoted

TYPE_CHECKING = False  # Importing `typing` would take as long as all else that one `evaluate` loads.
if TYPE_CHECKING:
    from typing import Any

MOST_ITEMS = 1000  # of an iterable of cards or players, so that an endless one is refused


def shown(value: object) -> str:
    """A value as an error message quotes it: never long."""
    if isinstance(value, int) and value.bit_length() > 100:
        return f"a number of {value.bit_length()} bits"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def quoted(value: object) -> Quoted | str:
    """As `shown`, but a float or a short text stays a value, for each front end to write in its own notation."""
    text = shown(value)
    if (type(value) is float or type(value) is str) and text == repr(value):
        return Quoted(value)
    return text


def typed(value: object) -> str:
    """A value with its type, which has its package unless it is built in."""
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    return f"{'' if package == 'builtins' else package + '.'}{kind.__name__} ({shown(value)})"


def _is_real(value: object) -> bool:
    """Any other kind of real number has imported `numbers`, in order to register there."""
    return isinstance(value, (int, float, getattr(sys.modules.get("numbers"), "Real", float)))


def is_missing(value: object) -> bool:
    """None, NaN or pandas' NA, which all mean the same."""
    if value is None or type(value) in (str, int, list, tuple):
        return value is None
    return value != value if _is_real(value) else value is getattr(sys.modules.get("pandas"), "NA", None)


def has_labels(value: object) -> bool:
    """Whether it is a mapping or a data frame. To iterate over one gives its labels or its columns, not its rows."""
    return isinstance(value, Mapping) or hasattr(type(value), "columns")


def refuse_labels(name: str, value: object) -> None:
    if has_labels(value):
        advice = "its values" if isinstance(value, Mapping) else "its rows, as from .to_numpy()"
        raise TypeError(f"{name}: a {type(value).__name__} has labels as well as values; pass {advice}")


def as_integer(value: object) -> int | None:
    """The value of an integer of any type; None for anything else, booleans included."""
    if isinstance(value, bool) or getattr(getattr(value, "dtype", None), "kind", "i") not in "iu":
        return None
    try:
        return index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    number = value if type(value) is int else as_integer(value)
    if number is None or number < least or (most is not None and number > most):
        if most is None:
            raise GameError(Message("not_whole_from", name, least=least, given=quoted(value)))
        raise GameError(Message("not_whole_between", name, least=least, most=most, given=quoted(value)))
    return number


def positive_number(name: str, value: Any) -> float:
    if isinstance(value, bool) or not _is_real(value) or not value < 1e300 or not float(value) > 0:
        raise GameError(Message("not_positive", name, given=quoted(value)))
    return float(value)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise GameError(Message("not_a_choice", name, choices=tuple(map(Quoted, choices)), given=quoted(value)))
    return value if type(value) is str else next(choice for choice in choices if choice == value)


def iterate(name: str, seats: object, most: int) -> Iterator[object]:
    """The items of an argument that has one for each player. An endless iterable is refused."""
    if isinstance(seats, str) or not isinstance(seats, Iterable):
        raise TypeError(f"{name} must be a list with an item for each player, not {shown(seats)}")
    if type(seats) is not list:
        refuse_labels(name, seats)
    for count, seat in enumerate(seats, 1):
        if count > most:
            raise GameError(Message("too_many_players", name, most=most))
        yield seat
