"""`PokerTable`: one hand in play."""

import os
from threading import Lock
from typing import Any

from wildhand.cards.card import CARDS, Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import format_cards, named_cards
from wildhand.errors import CardError, GameError
from wildhand.late_imports import LATE_IMPORTS
from wildhand.odds.result import Equity
from wildhand.odds.single import equity
from wildhand.options import whole_number
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, most_seats, strict_game
from wildhand.rules.variants import VARIANTS

_BOARD = -1


class PokerTable:
    """One hand in play, with seats numbered from 0. A refused call changes nothing.

    Without a `seed`, cards come from the operating system's secure generator.
    """

    def __init__(self, players: int, *, game: Game = PLAIN_GAME, seed: int | None = None) -> None:
        self._game = strict_game(game)
        players = whole_number("players", players, 2, most_seats(self._game))
        self._seed = None if seed is None else whole_number("seed", seed, 0)
        # Each seat's cards, then the board's. It is only ever replaced whole, under the lock.
        self._places: tuple[tuple[Card, ...], ...] = ((),) * (players + 1)
        self._locks: dict[int, Lock] = {}

    @property
    def _lock(self) -> Lock:
        """One for each process: a child of `fork` may inherit its parent's while that is held."""
        return self._locks.setdefault(os.getpid(), Lock())

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return self._places[:_BOARD]

    @property
    def board(self) -> tuple[Card, ...]:
        return self._places[_BOARD]

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards not yet dealt, by id. Each is drawn only when it is dealt, so this gives nothing away."""
        dealt = sum(self._places, ())
        naturals = [CARDS[card] for card in deck_ids(self._game) if card < JOKER and card not in dealt]
        return (*naturals, *[CARDS[JOKER]] * (self._game.jokers - dealt.count(CARDS[JOKER])))

    def add_to_hand(self, seat: int, cards: Cards) -> None:
        seat = whole_number("seat", seat, 0, len(self.hands) - 1)
        self._add(seat, cards, f"seat {seat}", self._game.hole_size)

    def add_to_board(self, cards: Cards) -> None:
        self._add(_BOARD, cards, "board", self._game.board_size)

    def next_round(self) -> None:
        """Deal the missing hole cards if there are any, and otherwise the flop, the turn or the river.

        Stud is dealt three cards, and then one at a time.
        """
        with LATE_IMPORTS:
            import random

        with self._lock:
            for street in VARIANTS[self._game.variant].streets:
                sizes = [street.hole] * len(self.hands) + [street.board]
                wanted = [max(0, size - len(cards)) for size, cards in zip(sizes, self._places, strict=True)]
                if any(wanted):
                    break
            else:
                raise GameError(
                    "the river is dealt, so there is no next round" if self.board else "every card is dealt"
                )
            deck = list(self.deck)
            source = random.SystemRandom() if self._seed is None else random.Random(f"{self._seed:x}:{len(deck)}")
            source.shuffle(deck)
            self._places = tuple(
                (*cards, *(deck.pop() for _ in range(count))) for cards, count in zip(self._places, wanted, strict=True)
            )

    def best_hands(self) -> tuple[Hand, ...]:
        """Each seat's best five so far. It needs all hole cards and the flop."""
        return self.showdown().hands

    def showdown(self) -> Showdown:
        """Who wins with the cards so far. It needs all hole cards and the flop."""
        *hands, board = self._places
        for seat, hand in enumerate(hands):
            if len(hand) < (self._game.hole_size if self._game.board_size else min(self._game.hole_size, 5)):
                raise CardError(f"seat {seat} has {len(hand)} of its {self._game.hole_size} hole cards")
        if len(board) < VARIANTS[self._game.variant].least_board:
            raise CardError(f"the board has {len(board)} cards, and a hand needs the flop")
        return showdown(hands, board, game=self._game)

    def simulate(self, **options: Any) -> Equity:
        """The `equity` of the seats, with its options. Hole cards that are not dealt yet are unknown."""
        *hands, board = self._places
        players = [format_cards(hand) + "*" * (self._game.hole_size - len(hand)) for hand in hands]
        return equity(players, board, game=self._game, **options)

    def __str__(self) -> str:
        *hands, board = self._places
        seats = [f"Seat {seat}: {format_cards(hand) or '-'}" for seat, hand in enumerate(hands)]
        return "\n".join([f"Board: {format_cards(board) or '-'}", *seats])

    def __repr__(self) -> str:
        return f"<PokerTable {'; '.join(str(self).splitlines())}>"

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_locks": {}}

    def _add(self, place: int, cards: Cards, where: str, most: int) -> None:
        added = named_cards(cards, where)  # before the lock, since it may run the caller's code
        with self._lock:
            places = list(self._places)
            dealt = sum(places, ())
            check_in_deck(dealt + named_cards(added, where, dealt), self._game)
            places[place] += added
            if len(places[place]) > most:
                raise CardError(f"{where}: that makes {len(places[place])} cards, and it holds {most}")
            self._places = tuple(places)
