"""The bets of a row, and its dead money and rake."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from wildhand import GameError
from wildhand.hand_files.columns import IGNORED, Cells, Choices, is_blank, matching, named
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.reading import bare_name, key_of
from wildhand.messages.message import Message
from wildhand.operations.amounts import shows_cents, typed_amount, typed_amounts
from wildhand.pots.amounts import Amount
from wildhand.support.options import shown

# The amounts beside the bets, each with what the names of its columns look like.
EXTRAS = {"dead_money": re.compile(r"(?i)dead[\s_-]*money"), "rake": re.compile("(?i)(?<![a-z])rake(?![a-z])")}
_NAME_OF_AN_AMOUNT = re.compile(r"[a-z]+(?:[(\[（](?:[$€£¥￥元]|chips|usd|eur|gbp|cny|rmb|cad|aud)[)\]）])?")
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z])")


class MoneyColumns:
    """One column has all the bets, or each seat has its own. Those of `extras` are read only with them.

    An extra that is `given` for every row stands in place of its column.
    """

    def __init__(
        self, header: Sequence[str], choices: Choices, seats: int, extras: Sequence[str], given: Collection[str]
    ) -> None:
        self.labels = [f"column {name}" for name in header]
        self.bets = named(header, choices.bets)
        if len(self.bets) not in (0, 1, seats):
            raise SheetError(Message("wrong_count_of_bet_columns", seats=seats, count=len(self.bets)))
        self.extras: dict[str, int] = {}
        for name in EXTRAS if self.bets else ():
            if name not in given:
                self._find_extra(header, name, is_read=name in extras)
        self.places = [*self.bets, *self.extras.values()]

    def _find_extra(self, header: Sequence[str], name: str, is_read: bool) -> None:
        """A column that only looks like it, such as "Total rake" or "Rake (%)", would leave the payouts wrong."""
        amounts = [column if _NAME_OF_AN_AMOUNT.fullmatch(bare_name(column)) else IGNORED for column in header]
        found = matching(amounts, key_of(name))
        in_words = (_INNER_CAPITAL.sub(" ", column) for column in header)
        alike = found or [place for place, column in enumerate(in_words) if EXTRAS[name].search(column)]
        if found and is_read:
            self.extras[name] = found[0]
        elif alike and alike[0] not in self.bets:
            column = shown(header[alike[0]])
            if not is_read:
                raise SheetError(Message("rake_in_odds", column=column))
            raise SheetError(Message("money_not_read", column=column, meant=name))

    def has_cents(self, cells: Cells) -> bool:
        return any(shows_cents(cells[place]) for place in self.places)

    def read(self, cells: Cells, hands: Sequence[object]) -> dict[str, Any]:
        """Arguments for the library, or none if the row has no bets. A seat without a hand needs no bet."""
        if not any(_is_filled(cells[place]) for place in self.bets):
            return {}
        given = {name: place for name, place in self.extras.items() if _is_filled(cells[place])}
        amounts = {name: typed_amount(cells[place], self.labels[place]) for name, place in given.items()}
        return {"bets": self._listed(cells, hands) if len(self.bets) == 1 else self._by_seat(cells, hands), **amounts}

    def _listed(self, cells: Cells, hands: Sequence[object]) -> list[Amount]:
        name = self.labels[self.bets[0]]
        bets = typed_amounts(cells[self.bets[0]], name)
        if len(bets) > len(hands) or any(hands[len(bets) :]):
            raise GameError(Message("wrong_count_in_bet_column", column=name, seats=len(hands), count=len(bets)))
        return [*bets, *[0] * (len(hands) - len(bets))]

    def _by_seat(self, cells: Cells, hands: Sequence[object]) -> list[Amount]:
        return [
            typed_amount(cells[place], self.labels[place]) if hand or _is_filled(cells[place]) else 0
            for place, hand in zip(self.bets, hands, strict=True)
        ]


def _is_filled(cell: str) -> bool:
    return cell.strip() == "0" or not is_blank(cell)
