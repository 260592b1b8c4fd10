"""`PayTable`: a video poker game, and what it returns."""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from numbers import Real
from types import MappingProxyType
from typing import NamedTuple

from wildhand.cards.card import Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import named_cards
from wildhand.draw.drawing import LINES, PayCounts, line_frequencies
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message, Quoted
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.options import as_integer, one_of, quoted

MOST_PAY = 10**9  # so that sums of whole pays are exact in a double

_USUAL_LINES = (
    "royal_flush",
    "five_of_a_kind",
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "straight",
    "three_of_a_kind",
    "two_pair",
)


def _row(game: Game, *usual: int, **own: int) -> tuple[Game, dict[str, float]]:
    return game, {**dict(zip(_USUAL_LINES, usual, strict=True)), **own}


_PLAIN, _JOKER = Game("draw"), Game("draw", jokers=1, wild="any")
_DEUCES, _BOTH = Game("draw", wild="any", wild_cards="2"), Game("draw", jokers=1, wild="any", wild_cards="2")
_DOUBLE_BONUS = {"jacks_or_better": 1, "four_aces": 160, "four_low": 80}
_KICKERS = {"four_aces_with_kicker": 400, "four_low_with_kicker": 160}

NAMED_TABLES = {
    "jacks-or-better": _row(_PLAIN, 800, 0, 50, 25, 9, 6, 4, 3, 2, jacks_or_better=1),
    "bonus": _row(_PLAIN, 800, 0, 50, 25, 8, 5, 4, 3, 2, jacks_or_better=1, four_aces=80, four_low=40),
    "double-bonus": _row(_PLAIN, 800, 0, 50, 50, 10, 7, 5, 3, 1, **_DOUBLE_BONUS),
    "double-double-bonus": _row(_PLAIN, 800, 0, 50, 50, 9, 6, 4, 3, 1, **_DOUBLE_BONUS, **_KICKERS),
    "deuces-wild": _row(_DEUCES, 800, 15, 9, 5, 3, 2, 2, 1, 0, four_deuces=200, wild_royal=25),
    "not-so-ugly-deuces": _row(_DEUCES, 800, 16, 10, 4, 4, 3, 2, 1, 0, four_deuces=200, wild_royal=25),
    "joker-kings": _row(_JOKER, 800, 200, 50, 20, 7, 5, 3, 2, 1, wild_royal=100, kings_or_better=1),
    "joker-two-pair": _row(_JOKER, 1000, 100, 50, 20, 10, 6, 5, 2, 1, wild_royal=50),
    "deuces-and-joker": _row(_BOTH, 800, 9, 6, 3, 3, 3, 2, 1, 0, five_wilds=2000, four_deuces=25, wild_royal=12),
    "tens-or-better": _row(_PLAIN, 800, 0, 50, 25, 6, 5, 4, 3, 2, tens_or_better=1),
    "double-joker": _row(Game("draw", jokers=2, wild="any"), 800, 50, 25, 8, 5, 4, 3, 2, 1, wild_royal=100),
}


class Analysis(NamedTuple):
    """Of a pay table under perfect play, for one coin."""

    expected_return: float
    variance: float
    frequencies: dict[str, float]  # how often each line is the one that pays


class PayTable:
    """What each hand of a video poker game pays for a coin. It is frozen, hashable and picklable.

    `name` is that of a built-in table, such as "jacks-or-better" or "deuces-wild"; the command `wildhand pays` lists
    them. Keywords change a line of that table, add one, or with 0 take it out.

    >>> table = PayTable("jacks-or-better", full_house=8, flush=5)
    >>> table.pay("Ks Kh Kd 2c 2d"), table.lines["royal_flush"]
    (8, 800)
    """

    __slots__ = ("_counts", "_lines", "_name")

    def __init__(self, /, name: str, **lines: float) -> None:
        self._name = one_of("name", name, NAMED_TABLES)
        pays = NAMED_TABLES[self._name][1] | {known_line(line): _read_pay(line, pay) for line, pay in lines.items()}
        best_first = sorted(filter(pays.get, LINES), key=pays.__getitem__, reverse=True)
        self._lines = {line: pays[line] for line in best_first}
        self._counts: PayCounts | None = None

    @property
    def name(self) -> str:
        """The name of the built-in table that this one was made from."""
        return self._name

    @property
    def game(self) -> Game:
        """The `Game` that the table is for, with its jokers and wild cards."""
        return NAMED_TABLES[self._name][0]

    @property
    def lines(self) -> Mapping[str, float]:
        """A read-only mapping from each line's name to its pay for a coin, the greatest first."""
        return MappingProxyType(self._lines)

    def pay(self, hand: Cards) -> float:
        """Return the most that any line pays for a hand of five cards, under any substitution, or 0 if none does."""
        line = counts_of(self).pay(full_hand(table_cards(self, hand, "hand"), self.game))
        return self._lines[LINES[line]] if line < len(LINES) else 0

    def analyze(self) -> Analysis:
        """Play every deal perfectly, and return the `.expected_return` and `.variance` for a coin.

        The result's `.frequencies` say how often each line is the one that pays. Between holds of equal value it takes
        the lower variance.
        """
        found = dict(zip(LINES, line_frequencies(PayCounts(self.game, self._pays())), strict=True))
        mean, square = (fsum(found[line] * pay**power for line, pay in self._lines.items()) for power in (1, 2))
        return Analysis(mean, square - mean * mean, {line: found[line] for line in self._lines})

    def _pays(self) -> tuple[float, ...]:
        return tuple(self._lines.get(line, 0) for line in LINES)

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self._name, self._lines)

    def __eq__(self, other: object) -> bool:
        return self.__reduce__() == other.__reduce__() if isinstance(other, PayTable) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._name, self._pays()))

    def __repr__(self) -> str:
        usual = NAMED_TABLES[self._name][1]
        changed = [f"{line}={pay}" for line, pay in zip(LINES, self._pays(), strict=True) if pay != usual.get(line, 0)]
        return f"PayTable({', '.join([repr(self._name), *changed])})"


def table_cards(table: PayTable, cards: object, where: str) -> tuple[Card, ...]:
    """The usual error for a joker would advise another game, which a table cannot take."""
    found = named_cards(cards, where)
    if found.count(JOKER) > table.game.jokers:
        if table.game.jokers:
            raise CardError(Message("pay_table_has_one_joker", where, name=table.name))
        raise CardError(Message("pay_table_has_no_joker", where, name=table.name))
    return found


def _restored(name: str, lines: dict[str, float]) -> PayTable:
    return PayTable(name, **dict.fromkeys(LINES, 0) | lines)


def known_line(line: str) -> str:
    if line not in LINES:
        raise GameError(Message("unknown_line", "lines", choices=tuple(map(Quoted, LINES)), given=quoted(line)))
    return line


def _read_pay(line: str, pay: object) -> float:
    if isinstance(pay, bool) or not isinstance(pay, Real) or not (pay <= MOST_PAY and not pay < 0):
        raise GameError(Message("wrong_pay", line, given=quoted(pay)))
    return float(pay) if (whole := as_integer(pay)) is None else whole


_shared_counts = lru_cache(16)(PayCounts)  # 2.5 MB each


def counts_of(table: PayTable) -> PayCounts:
    if table._counts is None:
        table._counts = _shared_counts(table.game, table._pays())
    return table._counts


def full_hand(hand: object, game: Game) -> tuple[Card, ...]:
    cards = named_cards(hand, "hand")
    if len(cards) != game.hole_size:
        raise CardError(Message("wrong_card_count", "hand", expected=game.hole_size, count=len(cards)))
    check_in_deck(cards, game, "hand")
    return cards
