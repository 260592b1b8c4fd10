"""`Range`: hold'em hands with weights."""

from __future__ import annotations

from collections.abc import Iterator
from math import comb

from wildhand.cards.card import CARDS, Card
from wildhand.cards.reader import parse_cards
from wildhand.errors import GameError, RangeError
from wildhand.odds.ranges.hand_classes import hand_mask
from wildhand.odds.ranges.parser import read_weights
from wildhand.odds.ranges.writer import write_weights
from wildhand.options import shown
from wildhand.rules.game import PLAIN_GAME, Game, deck_ids, strict_game


class Range:
    """An immutable set of hold'em hands with weights, from text such as "QQ+, AKs:0.5, A5s-A2s, AhKh, 15%".

    Iterating gives ((higher card, lower card), weight). A hand with a joker is listed once, and dealt once for each
    joker. `str` gives short text that reads back as the same range.
    """

    __slots__ = ("_game", "_weights")

    _game: Game
    _weights: dict[int, float]  # by mask of ids, in which a lone joker is 52

    def __new__(cls, text: str, game: Game = PLAIN_GAME) -> Range:
        if not isinstance(text, str):
            raise TypeError(f"a range is text, not {type(text).__name__} ({shown(text)})")
        game = strict_game(game)
        if game.hole_size != 2:
            raise GameError(f"ranges are for hold'em, not {game.variant!r}")
        self = super().__new__(cls)
        self._game, self._weights = game, read_weights(text, game)
        return self

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[tuple[Card, Card], float]]:
        for hand in sorted(self._weights, reverse=True):
            yield (CARDS[hand.bit_length() - 1], CARDS[(hand & -hand).bit_length() - 1]), self._weights[hand]

    def __contains__(self, cards: object) -> bool:
        hand = parse_cards(cards)  # type: ignore[arg-type]
        return len(hand) == 2 and hand_mask(*hand) in self._weights

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return self._weights == other._weights and _deck_of(self._game) == _deck_of(other._game)

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        return write_weights(self._weights, self._game)

    def __repr__(self) -> str:
        return f"Range({str(self)!r}{'' if self._game == PLAIN_GAME else f', {self._game!r}'})"

    def __reduce__(self) -> tuple[type[Range], tuple[str, Game]]:
        return Range, (str(self), self._game)


def _deck_of(game: Game) -> str:
    return f"the {game.deck.removesuffix('-trips')} deck with {game.jokers} joker{'s' * (game.jokers != 1)}"


def range_weights(hands: Range, game: Game, where: str) -> dict[int, float] | tuple[()]:
    """A range as a seat of a `Spot`. Every hand at one weight is no known card, which is quicker to count."""
    if game.hole_size != 2:
        raise RangeError(f"{where}: ranges are for hold'em only")
    if hands._game != game and _deck_of(hands._game) != _deck_of(game):
        raise RangeError(
            f"{where}: the range was made for {_deck_of(hands._game)}, and this game has {_deck_of(game)};"
            " pass the same game to Range"
        )
    naturals = len(deck_ids(game)) - game.jokers
    every_hand = comb(naturals, 2) + (naturals if game.jokers else 0) + (game.jokers == 2)
    return () if len(hands) == every_hand and len(set(hands._weights.values())) == 1 else hands._weights
