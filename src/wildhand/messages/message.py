"""A `Message` is what is wrong, as data. A `Wording` puts it into words, which happens only when somebody reads it."""

from __future__ import annotations

from _collections_abc import Mapping

from wildhand.support.late_imports import LATE_IMPORTS

TYPE_CHECKING = False  # Importing `typing` would take as long as all else that one `evaluate` loads.
if TYPE_CHECKING:
    from typing import ClassVar

    from wildhand.messages.entry import Words

LANGUAGES = ("en", "zh")
_CATALOGUE: dict[str, Words] = {}
_LIST_SEPARATORS = {"en": ", ", "zh": "、"}


class Message:
    """A kind from `messages/words/`, the argument at fault if there is one, and a value for each placeholder.

    A value is text, a number, a `Quoted`, another message, or a tuple of those, so that every message can be pickled.
    `places` are messages that say where the field is, such as in which row of a batch. The outermost comes first.
    """

    __slots__ = ("field", "kind", "places", "values")

    def __init__(self, kind: str, field: str | None = None, /, **values: object) -> None:
        self.kind, self.field, self.values = kind, field or None, values
        self.places: tuple[Message, ...] = ()

    def at(self, field: str | None) -> Message:
        """The same cause, with another argument at fault."""
        return _message(self.kind, field, self.values, self.places)

    def within(self, place: Message | None) -> Message:
        """The same message, in a row or a spot of a larger call."""
        return self if place is None else _message(self.kind, self.field, self.values, (place, *self.places))

    def __str__(self) -> str:
        return Wording().whole(self)

    def __repr__(self) -> str:
        """That of its text, so that an error shows as it would if it had been given that text."""
        return repr(str(self))

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.kind, self.field, self.values, self.places, Wording().cause(self))


class Quoted:
    """A name or a number that each front end writes as its users would type it."""

    __slots__ = ("value",)

    def __init__(self, value: str | float) -> None:
        self.value = value

    def __reduce__(self) -> tuple[object, ...]:
        return Quoted, (self.value,)


class Wording:
    """Words messages for somebody who writes Python. Each front end has a subclass, with its own names for things."""

    # A subclass lists here the kinds that it words in its own way. It may leave a placeholder out.
    own_words: ClassVar[Mapping[str, Words]] = {}

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def _words_for(self, kind: str) -> Words:
        return self.own_words[kind] if kind in self.own_words else catalogue()[kind]

    def name_of(self, field: str) -> str:
        return field

    def quote(self, value: str | float) -> str:
        return repr(value)

    def cause(self, message: Message) -> str:
        """What is wrong, without where."""
        values = {name: self._written(value) for name, value in message.values.items()}
        if self.language == "zh" and message.kind != "advice_variant":  # That one gives the name to type.
            with LATE_IMPORTS:
                from wildhand.messages.game_names import IN_CHINESE

            for name in values.keys() & {"title", "variant"}:
                values[name] = IN_CHINESE.get(str(values[name]), values[name])
        return self._words_for(message.kind).template(self.language).format_map(values)

    def whole(self, message: Message) -> str:
        """The places, the field and the cause."""
        text = self.cause(message)
        if message.field:
            text = self._words_for(message.kind).lead.value.format(field=self.name_of(message.field), cause=text)
        return "".join(map(self.cause, message.places)) + text

    def _written(self, value: object) -> object:
        if isinstance(value, Message):
            return self.whole(value)
        if isinstance(value, Quoted):
            return self.quote(value.value)
        if isinstance(value, tuple):
            return _LIST_SEPARATORS[self.language].join(str(self._written(item)) for item in value)
        return value


def catalogue() -> Mapping[str, Words]:
    """The words of every kind. They load on first use, so that importing the package does not wait for them."""
    if _CATALOGUE:
        return _CATALOGUE
    with LATE_IMPORTS:
        from wildhand.messages.words import (
            arguments,
            arrays,
            bets,
            cards,
            files,
            games,
            histories,
            odds,
            ranges,
            requests,
            sheets,
            tables,
        )

    topics = arguments, arrays, bets, cards, files, games, histories, odds, ranges, requests, sheets, tables
    _CATALOGUE.update({kind: words for topic in topics for kind, words in topic.WORDS.items()})
    return _CATALOGUE


def _message(kind: str, field: str | None, values: dict[str, object], places: tuple[Message, ...]) -> Message:
    message = Message(kind, field, **values)
    message.places = places
    return message


def _restored(
    kind: str, field: str | None, values: dict[str, object], places: tuple[Message, ...], english: str
) -> Message:
    """A later release may lack the kind, or word it with other values. The stored English then stands in."""
    if kind in catalogue() and catalogue()[kind].placeholders() <= values.keys():
        return _message(kind, field, values, places)
    return _message("verbatim", field, {"text": english}, places)
