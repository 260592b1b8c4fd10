"""`Arrangement`, and `arrange`, which finds the best ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import islice, pairwise

from wildhand.arranging.settings import RowJudge, chances_of
from wildhand.arranging.usual_opponents import opponent_for
from wildhand.cards.card import Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import format_cards, named_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.rules.game import Game, check_in_deck, checked_game
from wildhand.rules.hand_type import HandType
from wildhand.rules.words import describe
from wildhand.support.notebook import html_table
from wildhand.support.options import has_labels, one_of, shown

Rows = tuple[tuple[Card, ...], ...]

WHEELS = ("low", "second")
ROW_NAMES = {2: ("Front", "Back"), 3: ("Front", "Middle", "Back")}  # by the number of rows
_ROW_SIZES = ((2, 5), (3, 5, 5))


class Arrangement:
    """Cards set in rows, front first: 3, 5 and 5 as in Chinese poker, or 2 and 5 as in pai gow poker.

    `rows` lists the cards of each row. `game` gives the deck and the wild cards, and each of those takes its best value
    in its row. With `wheel="second"`, A-2-3-4-5 is second only to the ace-high straight. An arrangement is frozen,
    hashable and picklable.

    >>> Arrangement(["Kh Kd", "As Qs 9c 5d 2h"]).fouled
    True
    """

    __slots__ = ("_game", "_ranked", "_row_keys", "_rows", "_wheel")

    _game: Game
    _ranked: tuple[tuple[int, HandType, tuple[int, ...]], ...]  # made when first needed
    _row_keys: tuple[int, ...] | None  # `arrange` has them at hand, and none of its settings is fouled.
    _rows: Rows
    _wheel: str

    def __new__(cls, rows: Iterable[Cards], *, game: Game | None = None, wheel: str = "low") -> Arrangement:
        game = _game_for_rows(game)
        return _of(_read_rows(rows, game), game, one_of("wheel", wheel, WHEELS))

    @property
    def rows(self) -> Rows:
        """The cards of each row, with the front row first."""
        return self._rows

    @property
    def fouled(self) -> bool:
        """Whether a row beats one behind it."""
        return any(ahead > behind for ahead, behind in pairwise(self._keys()))

    @property
    def chances(self) -> tuple[float, ...]:
        """For each row, the chance that it beats an opponent's, where a tie counts half. It is 0 if this is fouled.

        The opponent has a random hand from the whole deck, and sets it for the greatest `value` too. These are
        estimates, within 0.03, and the same on every run.
        """
        keys = self._row_keys
        if keys is None and self.fouled:
            return (0.0,) * len(self._rows)
        return chances_of(keys or self._keys(), opponent_for(self._game, self._wheel, len(self._rows)))

    @property
    def value(self) -> float:
        """The rows that it expects to win, less those that it expects to lose, by its `chances`."""
        return 2 * sum(self.chances) - len(self._rows)

    def descriptions(self, language: str = "en") -> tuple[str, ...]:
        """Return each row's hand in words, in English ("en") or Chinese ("zh")."""
        return tuple(describe(kind, ranks, self._game.deck, language, 0) for _, kind, ranks in self._ranked_rows())

    def compare(self, other: Arrangement) -> tuple[int, ...]:
        """Return a number for each row: 1 if this setting wins it, -1 if `other` does, and 0 for a tie.

        A fouled setting loses every row, or ties another that is fouled.
        """
        if not isinstance(other, Arrangement):
            raise TypeError(f"other must be an Arrangement, not {shown(other)}")
        if (len(self._rows), self._game.deck, self._wheel) != (len(other._rows), other._game.deck, other._wheel):
            raise GameError(Message("arrangements_differ", "other"))
        if self.fouled or other.fouled:
            return (other.fouled - self.fouled,) * len(self._rows)
        return tuple((own > rival) - (own < rival) for own, rival in zip(self._keys(), other._keys(), strict=True))

    def _ranked_rows(self) -> tuple[tuple[int, HandType, tuple[int, ...]], ...]:
        if not hasattr(self, "_ranked"):
            self._ranked = tuple(map(RowJudge(self._game, self._wheel == "second").rank, self._rows))
        return self._ranked

    def _keys(self) -> tuple[int, ...]:
        return self._row_keys or tuple(key for key, _, _ in self._ranked_rows())

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Arrangement, game=self._game, wheel=self._wheel), (self._rows,)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Arrangement):
            return NotImplemented
        return self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def _fields(self) -> tuple[object, ...]:
        """The order of the cards within a row does not count."""
        return *(tuple(sorted(row)) for row in self._rows), self._game, self._wheel

    def __str__(self) -> str:
        return " / ".join(map(format_cards, self._rows))

    def __repr__(self) -> str:
        return f"<Arrangement {self}{', fouled' if self.fouled else ''}>"

    def _repr_html_(self) -> str:
        cells = zip(ROW_NAMES[len(self._rows)], map(format_cards, self._rows), self.descriptions(), strict=True)
        return html_table([("Row", "Cards", "Hand"), *cells], "Fouled" if self.fouled else "")


def arrange(cards: Cards, *, game: Game | None = None, wheel: str = "low") -> tuple[Arrangement, ...]:
    """Return every legal setting of 13 or 7 cards that no other beats in one row without losing in another.

    There is one `Arrangement` for each set of strengths: the best back row first, and then by the middle. The options
    are those of `Arrangement`. Pai gow poker's usual ones are `game=Game(jokers=1, wild="bug"), wheel="second"`.

    >>> arrange("As Ad Kh Kc 9s 5d 2h")[-1]
    <Arrangement Kh Kc / As Ad 9s 5d 2h>
    """
    game, wheel = _game_for_rows(game), one_of("wheel", wheel, WHEELS)
    held = named_cards(cards, "cards")
    if len(held) not in map(sum, _ROW_SIZES):
        raise CardError(Message("cards_to_arrange", "cards", count=len(held)))
    check_in_deck(held, game, "cards")
    settings = RowJudge(game, wheel == "second").best_settings(tuple(sorted(held, reverse=True)))
    return tuple([_of(rows, game, wheel, keys) for rows, keys in settings])


def _game_for_rows(given: Game | None) -> Game:
    game = checked_game(given)
    if game.own_wild:
        raise GameError(Message("own_wild_in_rows", "game"))
    return game


def _of(rows: Rows, game: Game, wheel: str, keys: tuple[int, ...] | None = None) -> Arrangement:
    made = object.__new__(Arrangement)
    made._rows, made._game, made._wheel, made._row_keys = rows, game, wheel, keys
    return made


def _read_rows(given: object, game: Game) -> Rows:
    if isinstance(given, str) or not isinstance(given, Iterable) or has_labels(given):
        raise TypeError(f"rows must be a list with the cards of each row, not {shown(given)}")
    rows: Rows = ()
    for number, cards in enumerate(islice(given, 4)):
        rows += (named_cards(cards, f"rows[{number}]", sum(rows, ())),)
        check_in_deck(sum(rows, ()), game, f"rows[{number}]")
    if (sizes := tuple(map(len, rows))) not in _ROW_SIZES:
        raise CardError(Message("row_sizes", "rows", sizes=str(list(sizes))))
    return rows


def ranks_stood_for(setting: Arrangement) -> list[list[int]]:
    """For each row, the ranks that its wild cards stand for."""
    wild = {JOKER, *setting._game.wild_cards}
    held = (Counter(card // 4 for card in row if card not in wild) for row in setting.rows)
    return [
        [*(Counter(ranks) - own).elements()] for (_, _, ranks), own in zip(setting._ranked_rows(), held, strict=True)
    ]
