"""Refuses a file in which a column would only be copied, though it may be a player, a board or dead cards."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from wildhand.cards.card import Cards
from wildhand.cards.names import JOKER, with_stars
from wildhand.cards.reader import count_cards, parse_cards
from wildhand.cards.text import spells_cards
from wildhand.errors import CardError, RangeError
from wildhand.hand_files.columns import IGNORED, Choices, is_blank, is_numbers, near_misses, numbers_in
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.reading import Row, key_of
from wildhand.messages.message import Message
from wildhand.ranges.range import Range
from wildhand.rules.game import Game, structure_of, takes_ranks_alone
from wildhand.rules.notation.ranks_alone import is_ranks_alone
from wildhand.support.options import shown

_SEAT_NAME = re.compile(
    "(?:villain|opponent|opp)[0-9]*(?:s?(?:range|hand|cards))?[0-9]*|(?:hero|range)[0-9]*"
    "|(?:p|seat|player|hand|holding|hole)[0-9]+"
)
_CARDS_NAME = re.compile("card|dead|muck|seen|draw|hand")
_REMARK = re.compile(r"(?<=\S)\s?\([^()]{1,40}\)$")  # as in 9c9d (shown)
_STREET_NAME = re.compile("street|board|flop|turn|river|run")


def refuse_near_misses(header: Sequence[str], seats: int, read: list[int], has: Mapping[str, object]) -> None:
    """By their names alone. `has` says which kinds of column were found, and `seats` is 0 if those were named."""
    missed = [(place, meant) for place, meant in near_misses(header, read) if not has[meant]]
    for place, name in enumerate(header if seats else ()):
        seat = re.match(r"player[\s_#-]*([0-9]{1,2})(?![0-9])", name.lower())
        missed += [(place, f"player{int(seat[1])}")] if seat and int(seat[1]) > seats else []
    for place, meant in missed:
        option = f"--{meant}-column" if meant in ("board", "dead") else "--cards-column"
        raise SheetError(Message("column_not_read", column=shown(header[place]), meant=meant, option=option))


class UnreadCards:
    """`settled` are the columns whose cards always count, or never do. `options` would read another column."""

    def __init__(
        self,
        header: Sequence[str],
        settled: Collection[int],
        choices: Choices,
        game: Game,
        options: str,
        takes_ranges: bool = False,
    ) -> None:
        self.header, self.choices, self.game, self.options = header, choices, game, options
        self.places = [place for place, name in enumerate(header) if place not in settled and name != IGNORED]
        self.takes_ranges = takes_ranges and structure_of(game).has_ranges
        self.seat_like = {place for place in self.places if _SEAT_NAME.fullmatch(key_of(header[place]))}
        self.has_other_text: set[int] = set()

    def check(self, row: Row, own: Iterable[Cards | None]) -> None:
        """`own` are the row's hands, boards and dead cards, as they were read."""
        line, cells, _ = row
        for place in self.places:
            cell = cells[place].strip()
            if is_blank(cell):
                continue
            if cards := self._cards_in(cell, place):
                is_foreign = not set(cards) <= {card for part in own for card in _known_cards(part)}
            else:
                is_foreign = (
                    _repeats_a_card(cell) or self._is_hand_without_suits(cell, place) or self._is_range(cell, place)
                )
                self.has_other_text.add(place)
            if is_foreign:
                column = shown(self.header[place])
                fault = Message("cards_not_read", column=column, cell=shown(cell), options=self.options)
                raise SheetError(fault.within(Message("in_line", line=line)))

    def _cards_in(self, cell: str, place: int) -> Sequence[int]:
        """A lone W is a win, and a lone number no id, unless the column is named like a street."""
        if self.choices.ids and is_numbers(cell):
            numbers = [number for number in numbers_in(cell) if number != -1]
            are_ids = place not in self.has_other_text and all(0 <= number <= JOKER + 1 for number in numbers)
            cards: Sequence[int] = [min(number, JOKER) for number in numbers] if are_ids else []
            is_doubtful = len(cards) == 1
        else:
            cards = _known_cards(cell) or (_known_cards(_REMARK.sub("", cell)) if cell.endswith(")") else ())
            is_doubtful = cards == (JOKER,) and (cell.upper() == "W" or not self.game.jokers)
        return [] if is_doubtful and not _STREET_NAME.search(self.header[place].lower()) else cards

    def _is_hand_without_suits(self, cell: str, place: int) -> bool:
        """Ranks look like other numbers, so it takes several, in a column that has had nothing else."""
        if place in self.has_other_text or len(cell) < 2 or not takes_ranks_alone(self.game):
            return False
        is_named_for_cards = place in self.seat_like or _CARDS_NAME.search(self.header[place].lower()) is not None
        is_short_number = cell.isdigit() and len(cell) < 5
        return is_ranks_alone(cell) and (is_named_for_cards or not is_short_number)

    def _is_range(self, cell: str, place: int) -> bool:
        """Much else reads as a range, such as 22, so it takes the name of a seat, or a rank beside a range's sign."""
        if not self.takes_ranges or not (place in self.seat_like or re.search(r"[AKQJT][so]?[+,]|[2-9][so]?\+", cell)):
            return False
        return _reads_as_range(cell, self.game)


def _repeats_a_card(cell: str) -> bool:
    """A run of W is a run of wins."""
    return not count_cards(cell) and spells_cards(cell) and re.search("[^W ,]", cell.upper()) is not None


def _known_cards(part: Cards | None) -> Sequence[int]:
    if not isinstance(part, str):
        return parse_cards(part or ())
    text = part if count_cards(part) else with_stars(part).replace("*", " ")
    return parse_cards(text) if count_cards(text) else ()


@lru_cache(1024)
def _reads_as_range(text: str, game: Game) -> bool:
    try:
        return bool(Range(text, game))
    except (RangeError, CardError):
        return False
