"""The exceptions that wildhand raises."""

from __future__ import annotations

from wildhand.messages.message import LANGUAGES, Message, Quoted, Wording

TYPE_CHECKING = False  # Importing `typing` would take as long as all else that one `evaluate` loads.
if TYPE_CHECKING:
    from typing import Any, TypeVar

    _Error = TypeVar("_Error", bound=Exception)

# An exception's arguments as it was given them, before `WildhandError.args` puts them into words.
_GIVEN_ARGUMENTS: Any = vars(BaseException)["args"]


class WildhandError(Exception):
    """The base of every wildhand error. `str(error)` is English, and may start with the `field` at fault."""

    # The library passes a `Message` as the one argument, and other programs pass text.

    @property
    def field(self) -> str | None:
        """The argument at fault, such as "board" or "players[1]"; or None."""
        given: str | None = vars(self).get("field", message_of(self).field)
        return given

    @field.setter
    def field(self, name: str | None) -> None:
        vars(self)["field"] = name

    def describe(self, language: str = "en") -> str:
        """The cause alone, in "en" or "zh". An error that has no Chinese words gives its English ones."""
        if language not in LANGUAGES:
            choices = tuple(map(Quoted, LANGUAGES))
            raise GameError(Message("not_a_choice", "language", choices=choices, given=f"{language!r:.60}"))
        return Wording(language).cause(message_of(self))

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(str(given) if isinstance(given, Message) else given for given in _GIVEN_ARGUMENTS.__get__(self))

    @args.setter
    def args(self, arguments: tuple[Any, ...]) -> None:
        _GIVEN_ARGUMENTS.__set__(self, arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        """Dask's tblib would store `args`, which is only text, if the class had no such method of its own."""
        return type(self), _GIVEN_ARGUMENTS.__get__(self), vars(self) or None


class CardError(WildhandError, ValueError):
    """An unknown or repeated card, the wrong number of cards, or a card that the deck lacks."""


class RangeError(WildhandError, ValueError):
    """A range that cannot be read, is empty, or cannot be dealt."""


class RangeCardError(RangeError, CardError):
    """A fault in the cards of a range, or in text that could have been meant as cards or as a range."""


class NoDealError(RangeError):
    """Ranges that cannot all be dealt beside the known cards."""


class GameError(WildhandError, ValueError):
    """An unknown or impossible game, option or seat count."""


class TableFileError(WildhandError):
    """A table that is missing, cut short, damaged or of another format."""


class HistoryError(WildhandError, ValueError):
    """A hand that cannot be read, is cut off, does not add up or is of a game that we lack; or a file of no hands."""

    path: str = ""
    line: int | None = None  # where the hand starts, from 1


def message_of(error: BaseException) -> Message:
    """What an error says, as data. Plain text becomes a message that reads the same in every language."""
    given = _GIVEN_ARGUMENTS.__get__(error)
    return given[0] if len(given) == 1 and isinstance(given[0], Message) else Message("verbatim", text=str(error))


def placed_error(error: _Error, place: Message | None, field: str | None = None) -> _Error:
    """The same error in a row or a spot of a larger call, and with `field` at fault if that is given."""
    message = message_of(error)
    message = message.at(field or message.field).within(place)
    return type(error)(message if isinstance(error, WildhandError) else str(message))


def __getattr__(name: str) -> object:
    """Pickles from before 2.0 may hold its two warnings. Those load as what they derived from."""
    if name in ("CardWarning", "RangeWarning"):
        return UserWarning
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
