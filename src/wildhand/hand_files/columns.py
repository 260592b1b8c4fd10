"""Which columns hold which cards, and how their cells are read."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildhand.cards.names import ASCII_NAMES
from wildhand.cards.reader import count_cards, parse_cards
from wildhand.cards.text import spells_cards
from wildhand.errors import CardError
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.reading import bare_name, key_of, keys_of
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

# The first of these that a header has holds the hand. A file may well number its hands in a column named hand.
_OWN = (
    "cards|hole",
    "(?:hole|holecards?|cards?)[0-9]{1,2}",
    "holding(?:cards)?",
    "hand(?:cards)?",
    "(?:hand|holding)[0-9]{1,2}(?:cards)?",
)
_SEAT = ("player", "hand", "hole", "holding")
_STREET = re.compile(
    "(?:board|community)?(?:(flop)(?:cards?)?([1-3])?|(turn|river)(?:cards?)?)|(?:board|community)(?:cards?)?([1-5])"
    "|community(?:cards)?"
)
_NOT_DEALT = {"", "0", "-", "--", "na", "n/a", "nan", "none", "null", "[]"}
_NUMBERS = re.compile(r"[\s,;|/()\[\]'\"]*+(?:-?[0-9]{1,9}(?:\.0)?(?![0-9.])[\s,;|/()\[\]'\"]*+)++")
_HINTS = {"board": {"board", "flop", "river", "community"}, "turn": {"turn"}, "dead": {"dead", "muck", "mucked"}}

_FOLDED = {"-", "'-", "fold", "folded", "muck", "mucked"}  # The second is how CSV output guards the first.
_LONE_PLAYER = "cards|hole|(?:hand|holding|range|class|player1?)(?:cards)?"

IGNORED = "\0"  # in place of a name. No pattern matches it.

Cells = list[str]


class Choices(NamedTuple):
    """The options that say how to read a file."""

    cards: Sequence[str] = ()
    board: Sequence[str] = ()
    ids: bool = False
    bets: Sequence[str] = ()
    runs: int = 1
    dead: Sequence[str] = ()
    ignored: Sequence[str] = ()

    def heeded(self, header: Sequence[str]) -> list[str]:
        """The header, in which each ignored column is `IGNORED`."""
        ignored = {place for name in self.ignored for place in _places_of(header, name)}
        return [IGNORED if place in ignored else name for place, name in enumerate(header)]

    def cards_in(self, cell: str) -> int:
        return len(re.findall("[0-9]+", cell)) if self.ids and is_numbers(cell) else count_cards(cell)

    def as_text(self, cell: str, unknown: str = "") -> str:
        """With `ids`, a cell of numbers as the names of those cards, in which -1 is `unknown`."""
        if not self.ids or not is_numbers(cell):
            return cell
        numbers = numbers_in(cell)
        for number in numbers:
            if not -1 <= number < len(ASCII_NAMES):
                raise CardError(Message("cell_is_no_id", number=number))
        return " ".join(unknown if number < 0 else ASCII_NAMES[number] for number in numbers)

    def cards_text(self, cell: str, unknown: str = "") -> str:
        """As `as_text`, and empty where the cell says that nothing was dealt."""
        text = self.as_text(cell, unknown)
        return "" if is_blank(text) else text

    def seat_text(self, cell: str, unknown: str = "") -> str:
        """Empty for a seat that has folded, or was not dealt in."""
        return "" if has_folded(cell) else self.cards_text(cell, unknown).strip()

    def hint(self, cells: Sequence[str]) -> Message | None:
        """To add to an error in these cells."""
        numbers = not self.ids and any(map(is_numbers, cells))
        return Message("advice_ids") if numbers else None


def is_blank(cell: str) -> bool:
    """Whether it is one of the ways in which people and programs write that nothing was dealt."""
    return cell.strip().lower() in _NOT_DEALT


def has_folded(cell: str) -> bool:
    return cell.strip().lower() in _FOLDED


def is_numbers(cell: str) -> bool:
    return _NUMBERS.fullmatch(cell) is not None


def numbers_in(cell: str) -> list[int]:
    """Of a cell that `is_numbers`. The zero of 12.0 is no number of its own."""
    return [int(number) for number in re.findall(r"(?<![0-9.])-?[0-9]+", cell)]


def matching(header: Sequence[str], pattern: str) -> list[int]:
    found = {place: key for place, key in enumerate(keys_of(header)) if re.fullmatch(pattern, key)}
    keys = list(found.values())
    for place, key in found.items():
        if keys.count(key) > 1:
            raise SheetError(Message("repeated_column", count=keys.count(key), column=header[place]))
    return list(found)


def named(header: Sequence[str], names: Sequence[str]) -> list[int]:
    places = []
    for name in names:
        first, *others = _places_of(header, name)
        if any(key_of(header[place]) == key_of(header[first]) for place in others):
            raise SheetError(Message("repeated_column", count=1 + len(others), column=header[first]))
        places.append(first)
    return places


def _places_of(header: Sequence[str], name: str) -> list[int]:
    """The columns that an option's name means. The closest spelling counts."""
    places = range(len(header))
    found = (
        [place for place in places if bare_name(header[place]) == bare_name(name)]
        or [place for place in places if key_of(header[place]) == key_of(name)]
        or [place for place in places if re.fullmatch(_pattern_of(name), key_of(header[place]))]
    )
    if not found:
        listed = ", ".join(column for column in header if column != IGNORED)
        raise SheetError(Message("no_such_column", column=shown(name), header=shown(listed)))
    return found


def _pattern_of(name: str) -> str:
    """In a header, `Hole cards` has become `hole`."""
    return "|".join(map(re.escape, {key_of(name), key_of(name).removesuffix("cards") or "cards"}))


def has_any(header: Sequence[str], patterns: Sequence[str]) -> bool:
    return any(key and re.fullmatch("|".join(patterns), key) for key in set(map(key_of, header)))


def is_hand_header(choices: Choices, header: Sequence[str]) -> bool:
    return has_any(header, [*map(_pattern_of, choices.cards), *(_OWN if len(header) > 1 or not choices.cards else ())])


def is_spot_header(choices: Choices, header: Sequence[str]) -> bool:
    return has_any(header, [*map(_pattern_of, choices.cards), *(f"{word}1(?:cards)?" for word in _SEAT)])


def is_odds_header(choices: Choices, header: Sequence[str]) -> bool:
    """Or one column with a player on each line, which an earlier run's results may follow."""
    is_alone = list(header[1:2]) in ([], ["win1"])
    return is_spot_header(choices, header) or (is_alone and has_any(header[:1], [_LONE_PLAYER]))


def is_showdown_header(choices: Choices, header: Sequence[str]) -> bool:
    """Or a first column of `cards`, as the results of a file without a header have."""
    return is_spot_header(choices, header) or list(header[:1]) == ["cards"]


def hand_columns(header: Sequence[str], choices: Choices) -> list[int]:
    if choices.cards:
        return named(header, choices.cards)
    places = next((found for pattern in _OWN if (found := matching(header, pattern))), [])
    if not places:
        raise SheetError(Message("no_column_of_hands"))
    if {"card", "hole"} <= {key_of(header[place])[:4] for place in places}:
        raise SheetError(Message("cards_and_hole_columns"))
    return places


def seat_columns(header: Sequence[str], choices: Choices) -> list[int]:
    if choices.cards:
        seats = named(header, choices.cards)
    else:
        word = next((word for word in _SEAT if matching(header, f"{word}1(?:cards)?")), "player")
        count = len(matching(header, f"{word}[0-9]{{1,2}}(?:cards)?"))
        seats = [place for number in range(count) for place in matching(header, f"{word}{number + 1}(?:cards)?")]
        seats *= len(seats) == count
    if len(seats) < 2:
        raise SheetError(Message("no_seat_columns"))
    return seats


class Board:
    """A board column, and columns for streets. A street that the other columns already hold is only a copy."""

    def __init__(self, header: Sequence[str], choices: Choices, taken: Sequence[int], game: Game) -> None:
        self.header, self.choices, self.hole_size = header, choices, game.hole_size
        self.whole = named(header, choices.board) or [
            place for place in matching(header, "board") if place not in taken
        ]
        others = [] if choices.board else [place for place in range(len(header)) if place not in taken]
        keys = keys_of(header)
        self.streets = sorted((_last_card(header[at]), at) for at in others if _STREET.fullmatch(keys[at]))
        self.places = self.whole + [place for _, place in self.streets]

    def reader(self) -> Callable[[Cells], str] | None:
        """A quicker way than `read`, where there is at most one plain column."""
        if self.streets or self.choices.ids or len(self.whole) > 1:
            return None
        if not self.whole:
            return lambda _: ""
        place = self.whole[0]
        return lambda cells: "" if is_blank(cells[place]) else cells[place]

    def read(self, cells: Cells, own: str) -> str:
        """Beside the player's own cards, which may be a whole hand."""
        parts = [self.choices.cards_text(cells[place]) for place in self.whole]
        held = sum(map(count_cards, parts))
        hand = set(parse_cards(own)) if count_cards(own) > max(4, self.hole_size) else set()
        needed = not (self.whole or hand) and any(end <= 3 for end, _ in self.streets)
        for end, place in self.streets:
            cell = "" if end <= held else self.choices.as_text(cells[place]).strip()
            if is_blank(cell) or (count_cards(cell) and hand.issuperset(parse_cards(cell))):
                continue
            if needed or spells_cards(cell):
                parts.append(cell)
            elif not hand and (end <= 3 or any(parts)):  # It may be a mistyped street, or say whose turn it is.
                raise CardError(Message("street_without_cards", column=shown(self.header[place]), cell=shown(cell)))
        return " ".join(parts)


def _last_card(name: str) -> int:
    """Of the five of a board, that a street's column holds."""
    street = _STREET.fullmatch(key_of(name))
    assert street is not None
    return int(street[2] or street[4] or {"flop": 3, "turn": 4}.get(street[1] or street[3], 5))


def dead_columns(header: Sequence[str]) -> list[int]:
    """Those named like dead cards, which change no hand that is known."""
    return [place for place, meant in near_misses(header, []) if meant == "dead"]


def near_misses(header: Sequence[str], read: Sequence[int]) -> list[tuple[int, str]]:
    """The columns that are only copied, though their names speak of a board or of dead cards; and of which."""
    return [
        (place, meant)
        for place, name in enumerate(header)
        for meant, hints in _HINTS.items()
        if hints.intersection(re.findall("[a-z]+", name.lower())) and place not in read
    ]
