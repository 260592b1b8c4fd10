"""Checks of the arguments that are not cards."""

import operator
from collections.abc import Collection, Iterable, Iterator, Mapping
from numbers import Real

from wildhand.errors import GameError

MOST_ITEMS = 1000  # of an iterable of cards or players, so that an endless one is refused


def shown(value: object) -> str:
    """A value as an error message quotes it: never long."""
    if isinstance(value, int) and value.bit_length() > 100:
        return f"a number of {value.bit_length()} bits"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def typed(value: object) -> str:
    """A value with its type, which has its package unless it is built in."""
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    return f"{'' if package == 'builtins' else package + '.'}{kind.__name__} ({shown(value)})"


def has_labels(value: object) -> bool:
    """Whether it is a mapping or a data frame. To iterate over one gives its labels or its columns, not its rows."""
    return isinstance(value, Mapping) or hasattr(type(value), "columns")


def refuse_labels(name: str, value: object) -> None:
    if has_labels(value):
        advice = "its values" if isinstance(value, Mapping) else "its rows, as from .to_numpy()"
        raise TypeError(f"{name}: a {type(value).__name__} has labels as well as cards; pass {advice}")


def as_integer(value: object) -> int | None:
    """The value of an integer of any type; None for anything else, booleans included."""
    if isinstance(value, bool) or getattr(getattr(value, "dtype", None), "kind", "i") not in "iu":
        return None
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    number = value if type(value) is int else as_integer(value)
    if number is None or number < least or (most is not None and number > most):
        span = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise GameError(f"{name} must be a whole number {span}, not {shown(value)}")
    return number


def positive_number(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not value < 1e300 or not float(value) > 0:
        raise GameError(f"{name} must be a positive, finite number, not {shown(value)}")
    return float(value)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise GameError(f"{name} must be one of {', '.join(map(repr, choices))}, not {shown(value)}")
    return value if type(value) is str else next(choice for choice in choices if choice == value)


def iterate(name: str, seats: object, most: int) -> Iterator[object]:
    """The items of an argument that has one for each player. An endless iterable is refused."""
    if isinstance(seats, str) or not isinstance(seats, Iterable):
        raise TypeError(f"{name} must be a list with an item for each player, not {shown(seats)}")
    if type(seats) is not list:
        refuse_labels(name, seats)
    for count, seat in enumerate(seats, 1):
        if count > most:
            raise GameError(f"{name}: more than {most:,} players")
        yield seat
