"""`PokerTable`: one hand in play."""

import os
from collections import Counter
from collections.abc import Collection, Iterable
from threading import Lock
from typing import Any

from wildhand.cards.boards import read_boards
from wildhand.cards.card import CARDS, Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import format_cards, named_cards, optional_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity
from wildhand.odds.model.stakes import ONLY_FOLDS
from wildhand.odds.single import equity
from wildhand.pots.amounts import AnyAmount
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown
from wildhand.rules.draws import read_draw_count
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, most_seats, strict_game, structure_of
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.options import whole_number

_BOARD = -1


class PokerTable:
    """One hand in play among so many `players`, with seats numbered from 0. A refused call changes nothing.

    Without a `seed`, cards come from the operating system's secure generator. In a draw game, each seat has so
    many `draws`. Pickling saves a table.

    >>> table = PokerTable(2, seed=1)
    >>> table.add_to_hand(0, "As Ah")
    >>> table.add_to_hand(1, "Kd Kc")
    >>> table.add_to_board("Ks 7d 2c")
    >>> table.showdown().winners
    (1,)
    >>> table.next_round()
    >>> len(table.board)
    4
    """

    # Defaults, for tables that were pickled without them.
    _folded: frozenset[int] = frozenset()
    _draws = 1
    _have_drawn: Collection[int] = ()  # A seat is there once for each of its draws.
    _discards: tuple[Card, ...] = ()

    def __init__(self, players: int, *, game: Game = PLAIN_GAME, seed: int | None = None, draws: int = 1) -> None:
        self._game = strict_game(game)
        self._draws = read_draw_count(draws, self._game)
        players = whole_number("players", players, 2, most_seats(self._game))
        self._seed = None if seed is None else whole_number("seed", seed, 0)
        # Each seat's cards, then the board's. It and the above are only ever replaced whole, under the lock.
        self._places: tuple[tuple[Card, ...], ...] = ((),) * (players + 1)
        self._locks: dict[int, Lock] = {}

    @property
    def _lock(self) -> Lock:
        """One for each process: a child of `fork` may inherit its parent's while that is held."""
        return self._locks.setdefault(os.getpid(), Lock())

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds. A folded seat's stay here."""
        return self._places[:_BOARD]

    @property
    def board(self) -> tuple[Card, ...]:
        """The shared cards that have been dealt so far."""
        return self._places[_BOARD]

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards not yet dealt, by id. Each is drawn only when it is dealt, so this gives nothing away."""
        with self._lock:
            return self._undealt()

    def add_to_hand(self, seat: int, cards: Cards) -> None:
        """Give known cards to a seat, and so take them out of the deck."""
        seat = self._seat(seat)
        self._add(seat, cards, f"seat {seat}", self._game.hole_size)

    def add_to_board(self, cards: Cards) -> None:
        """Put known cards on the board, and so take them out of the deck."""
        self._add(_BOARD, cards, "board", self._game.board_size)

    def next_round(self) -> None:
        """Deal the missing hole cards if there are any, and otherwise the flop, the turn or the river.

        Stud is dealt three cards, and then one at a time.
        """
        with self._lock:
            for street in structure_of(self._game).streets:
                hole, board = street
                sizes = [*(0 if seat in self._folded else hole for seat in range(len(self.hands))), board]
                wanted = [max(0, size - len(cards)) for size, cards in zip(sizes, self._places, strict=True)]
                if any(wanted):
                    break
            else:
                raise GameError(Message("river_is_dealt") if self.board else Message("all_is_dealt"))
            deck = self._shuffled(self._undealt())
            self._places = tuple(
                (*cards, *(deck.pop() for _ in range(count))) for cards, count in zip(self._places, wanted, strict=True)
            )

    def fold(self, seat: int) -> None:
        """Fold a seat, so that it gets no more cards and wins nothing. Those that it holds stay out of the deck."""
        seat = self._seat(seat)
        with self._lock:
            self._refuse_folded(seat)
            if len(self._folded) + 1 == len(self.hands):
                raise GameError(Message("last_seat_folds", "seat", seat=seat))
            self._folded |= {seat}

    def draw(self, seat: int, discards: Cards) -> tuple[Card, ...]:
        """In a draw game, replace a seat's `discards` and return the new cards. Each seat has the table's draws.

        When the deck runs out, the earlier discards are shuffled to go on with.
        """
        seat, thrown = self._seat(seat), named_cards(discards, "discards")
        if not structure_of(self._game).has_draw:
            raise GameError(Message("game_has_no_draw", title=structure_of(self._game).title))
        with self._lock:
            self._refuse_folded(seat)
            if Counter(self._have_drawn)[seat] == self._draws:
                raise GameError(Message("seat_has_drawn", "seat", seat=seat))
            for each, hand in enumerate(self.hands):
                if each not in self._folded:
                    self._refuse_short(each, hand, self._game.hole_size)
            if lacking := Counter(thrown) - Counter(self.hands[seat]):
                raise CardError(
                    Message("seat_lacks_discards", "discards", seat=seat, cards=format_cards(lacking.elements()))
                )
            deck = self._shuffled(self._discards) + self._shuffled(self._undealt())
            if len(deck) < len(thrown):
                raise GameError(Message("deck_runs_out", "discards", count=len(thrown), left=len(deck)))
            fresh = tuple(deck.pop() for _ in thrown)
            places = list(self._places)
            places[seat] = (*(Counter(places[seat]) - Counter(thrown)).elements(), *fresh)
            out = (*(Counter(self._discards) - Counter(fresh[len(self._undealt()) :])).elements(), *thrown)
            self._places, self._discards, self._have_drawn = tuple(places), out, (*self._have_drawn, seat)
        return fresh

    def best_hands(self) -> tuple[Hand | None, ...]:
        """Return each seat's best five so far as a `Hand`, or None if it has folded.

        It needs all hole cards and the flop.
        """
        return self.showdown().hands

    def showdown(
        self,
        bets: Iterable[AnyAmount] | None = None,
        button: int | None = None,
        *,
        boards: Iterable[Cards] | None = None,
        dead_money: AnyAmount = 0,
        rake: AnyAmount = 0,
        chip: AnyAmount | None = None,
        odd_chips: str = "seat",
    ) -> Showdown:
        """Return a `Showdown` of who wins with the cards so far, and with `bets` who is paid what.

        The options are those of `showdown`. It needs all hole cards and the flop, unless all seats but one have folded.
        `boards` stand in place of the table's own board, with whose cards the first must begin.
        """
        hands, board, out = self._in_play()
        live = {seat: hand for seat, hand in enumerate(hands) if hand is not None}
        for seat, hand in live.items():
            whole = self._game.hole_size if self._game.board_size else structure_of(self._game).hand_sizes[0]
            self._refuse_short(seat, hand, whole if len(live) > 1 else 1)
        each = None if boards is None else _boards_from(board, boards, sum(live.values(), out), self._game)
        shortest = min(map(len, each or [board]))
        if len(live) > 1 and shortest < structure_of(self._game).least_board:
            raise CardError(Message("flop_not_dealt", "boards" if each else None, count=shortest))
        return showdown(
            hands, None if each else board, game=self._game, bets=bets, button=button, boards=each,
            dead_money=dead_money, rake=rake, chip=chip, odd_chips=odd_chips,
        )  # fmt: skip

    def simulate(self, **options: Any) -> Equity:
        """Return the `Equity` of the seats, with the options of `equity`.

        Cards not dealt yet are unknown, and folded or discarded ones are dead. A short hand has all the table's draws.
        """
        hands, board, out = self._in_play()
        size = self._game.hole_size
        players = [None if hand is None else format_cards(hand) + "*" * (size - len(hand)) for hand in hands]
        out += optional_cards(options.pop("dead", None), "dead", out)
        options.setdefault("draws", self._draws)
        if None in players and options.get("bets") is None:
            options["bets"] = ONLY_FOLDS
        if options.get("boards") is not None:
            options["boards"] = _boards_from(board, options["boards"], out, self._game)
            return equity(players, dead=out, game=self._game, **options)
        return equity(players, board, dead=out, game=self._game, **options)

    def __str__(self) -> str:
        *hands, board = self._places
        seats = [
            f"Seat {seat}: {format_cards(hand) or '-'}{' (folded)' if seat in self._folded else ''}"
            for seat, hand in enumerate(hands)
        ]
        return "\n".join([f"Board: {format_cards(board) or '-'}", *seats])

    def __repr__(self) -> str:
        return f"<PokerTable {'; '.join(str(self).splitlines())}>"

    def __getstate__(self) -> dict[str, object]:
        with self._lock:
            return {**vars(self), "_locks": {}}

    def _seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, len(self.hands) - 1)

    def _refuse_folded(self, seat: int) -> None:
        if seat in self._folded:
            raise GameError(Message("seat_has_folded", "seat", seat=seat))

    def _refuse_short(self, seat: int, hand: tuple[Card, ...], least: int) -> None:
        if len(hand) < least:
            raise CardError(Message("seat_is_short", seat=seat, count=len(hand), expected=self._game.hole_size))

    def _undealt(self) -> tuple[Card, ...]:
        dealt = sum(self._places, self._discards)
        naturals = [CARDS[card] for card in deck_ids(self._game) if card < JOKER and card not in dealt]
        return (*naturals, *[CARDS[JOKER]] * (self._game.jokers - dealt.count(CARDS[JOKER])))

    def _shuffled(self, cards: tuple[Card, ...]) -> list[Card]:
        with LATE_IMPORTS:
            import random

        source = random.SystemRandom() if self._seed is None else random.Random(f"{self._seed:x}:{len(cards)}")
        deck = list(cards)
        source.shuffle(deck)
        return deck

    def _in_play(self) -> tuple[list[tuple[Card, ...] | None], tuple[Card, ...], tuple[Card, ...]]:
        """The hands, with None for a folded one; the board; and the cards that are folded or discarded."""
        with self._lock:
            hands = [None if seat in self._folded else hand for seat, hand in enumerate(self.hands)]
            return hands, self.board, sum((self.hands[seat] for seat in self._folded), self._discards)

    def _add(self, place: int, cards: Cards, where: str, most: int) -> None:
        added = named_cards(cards, where)  # before the lock, since it may run the caller's code
        with self._lock:
            self._refuse_folded(place)
            places = list(self._places)
            dealt = sum(places, self._discards)
            check_in_deck(dealt + named_cards(added, where, dealt), self._game, where)
            places[place] += added
            if len(places[place]) > most:
                raise CardError(Message("place_is_full", where, count=len(places[place]), most=most))
            self._places = tuple(places)


def _boards_from(
    board: tuple[Card, ...], boards: object, out: tuple[Card, ...], game: Game
) -> tuple[tuple[Card, ...], ...]:
    """They must agree with a table that has this board, and at which the cards in `out` are not free."""
    each, _, dealt = read_boards(None, boards, structure_of(game).street_ends)
    if each[0][: len(board)] != board:
        raise CardError(Message("boards_leave_the_table", "boards[0]", cards=format_cards(board)))
    check_in_deck(out + named_cards(dealt, "boards", out), game, "boards")
    return each
