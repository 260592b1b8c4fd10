"""Keeps the bets and cards of one hand, whatever its format. It checks that they add up, not that they are legal."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from itertools import compress
from operator import add, sub
from typing import NamedTuple

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.errors import WildhandError
from wildhand.histories.hand import Contest, Hole, PlayedHand, is_whole, settle
from wildhand.messages.message import Message
from wildhand.rules.game import Game, check_in_deck

ZERO = Decimal(0)
MOST_SEATS = 23
_MOST_AMOUNT = 10**15
_FINEST = Decimal("1e-8")


class BadHand(WildhandError):
    """Why a hand is not read. The reader adds its file and its line."""


class Heading(NamedTuple):
    """The first fields of a `PlayedHand`."""

    site: str
    id: str
    time: datetime | None
    game: Game
    unit: str
    big_blind: Decimal | None


def checked_amount(number: object) -> Decimal:
    """From JSON or TOML. The noise of a sum of floats is rounded away."""
    if type(number) not in (int, Decimal) or number != number or not 0 <= number < _MOST_AMOUNT:  # type: ignore[operator]
        raise BadHand(Message("no_amount_in_history", given=str(number)[:40]))
    amount = Decimal(number)  # type: ignore[arg-type]
    return amount if amount == (rounded := amount.quantize(_FINEST)) else rounded.normalize()


class Bookkeeper:
    """A format calls the methods in the order of its events, and then `close`."""

    def __init__(self, players: Sequence[str]) -> None:
        if not 2 <= len(players) <= MOST_SEATS:
            raise BadHand(Message("wrong_count_of_players", most=MOST_SEATS, count=len(players)))
        self.players, count = tuple(players), len(players)
        self.hero: int | None = None
        self.button: int | None = None
        # What went in:
        self.antes, self.dead, self.bets = [ZERO] * count, [ZERO] * count, [ZERO] * count
        self.earlier_bets = self.bets[:]  # those of the streets before this one
        self.gifts = ZERO
        # What came out. To cash out is a deal with the house, beside the pot.
        self.collected, self.cashed_out = [ZERO] * count, [ZERO] * count
        self.holes: list[Hole] = [None] * count
        self.boards: list[tuple[Card, ...]] = []  # A later one may lack the cards that it shares with the first.
        self.cards_out = 0  # of a board, now
        self.cards_out_at_last_action = 0
        self.dealt_in, self.folded, self.mucked = [False] * count, [False] * count, [False] * count

    def check(self, seat: int) -> None:
        self.dealt_in[seat], self.cards_out_at_last_action = True, self.cards_out

    def fold(self, seat: int) -> None:
        self.dealt_in[seat] = self.folded[seat] = True
        self.cards_out_at_last_action = self.cards_out

    def post_ante(self, seat: int, amount: Decimal) -> None:
        self.antes[seat] += amount
        self.check(seat)

    def post_dead(self, seat: int, amount: Decimal) -> None:
        self.dead[seat] += amount
        self.check(seat)

    def bet(self, seat: int, amount: Decimal) -> None:
        """Any chips that a seat adds to its bet: a blind too."""
        self.bets[seat] += amount
        self.dealt_in[seat], self.cards_out_at_last_action = True, self.cards_out

    def call(self, seat: int, amount: Decimal) -> None:
        """Some rooms let an extra blind count towards a call, and only the size of that call shows it."""
        if self.dead[seat] and self.to_call(seat) == amount + self.dead[seat]:
            amount, self.dead[seat] = amount + self.dead[seat], ZERO
        self.bet(seat, amount)

    def raise_to(self, seat: int, total: Decimal) -> None:
        """`total` is its whole bet on this street."""
        if self.earlier_bets[seat] + total < self.bets[seat]:
            raise BadHand(Message("raise_below_own_bet", total=str(total)))
        self.bets[seat] = self.earlier_bets[seat] + total
        self.check(seat)

    def to_call(self, seat: int) -> Decimal:
        on_this_street: list[Decimal] = [*map(sub, self.bets, self.earlier_bets)]
        return max(on_this_street) - on_this_street[seat]

    def put_in(self, seat: int) -> Decimal:
        return self.antes[seat] + self.dead[seat] + self.bets[seat]

    def paid(self) -> list[Decimal]:
        """What each seat has put in, less what nobody called."""
        bets, dead, _ = self._stakes()
        return [*map(add, bets, dead)]

    def start_street(self, cards_out: int) -> None:
        self.earlier_bets, self.cards_out = self.bets[:], cards_out

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        """To show one card forgets no other."""
        if not set(cards) < set(self.holes[seat] or ()):
            self.holes[seat] = cards or None

    def live_seats(self) -> list[int]:
        return [seat for seat, dealt in enumerate(self.dealt_in) if dealt and not self.folded[seat]]

    def close(
        self, heading: Heading, rake: Decimal | None, content: object = None, withheld: bool = False
    ) -> PlayedHand:
        """Without a `rake` the file has no results, so they are worked out.

        `content` tells hands apart where their ids do not. `withheld` says that the house may have kept a pot, for a
        player who had cashed out.
        """
        game, live = heading.game, self.live_seats()
        bets, dead, uncalled = self._stakes()
        boards = self._whole_boards(game, live)
        known = [seat for seat in live if is_whole(self.holes[seat], boards[0], game)]
        shown = self._shown(live, known)
        is_all_in = 1 < len(live) == len(known) and self.cards_out_at_last_action < game.board_size
        contest = Contest(
            tuple(bets),
            sum(dead, self.gifts),
            tuple([seat in shown for seat in range(len(bets))]),
            self.button,
            self.cards_out_at_last_action if is_all_in else None,
        )
        pot = sum(bets, contest.dead_money)
        if rake is None:
            rake, result = ZERO, settle(game, tuple(self.holes), boards, contest, ZERO, heading.unit)
            self.collected = [*map(Decimal, result.payouts or ())]
        self._check_payouts(pot, rake, uncalled, withheld)
        return PlayedHand(
            *heading,
            self.players,
            self.hero,
            tuple(self.holes),
            tuple([seat not in live for seat in range(len(bets))]),
            boards,
            tuple(map(add, bets, dead)),
            tuple(map(add, self.collected, self.cashed_out)),
            rake,
            contest,
            tuple(self.dealt_in),
            (heading.site.lower(), heading.id, pot, content),
        )

    def _stakes(self) -> tuple[list[Decimal], list[Decimal], tuple[int, Decimal]]:
        """Each seat's bet and its dead money; and the seat with the greatest bet, with what nobody called of it."""
        bets, dead = self.bets[:], self.dead[:]
        if full := max(self.antes):
            # A seat that is all in for less than the ante pays as much as it can, and wins no more from each other.
            seats = zip(self.antes, self.bets, self.folded, self.dealt_in, strict=True)
            alike = all(ante == full or not dealt or (ante and not bet and not out) for ante, bet, out, dealt in seats)
            with_antes = bets if alike else dead
            with_antes[:] = map(add, with_antes, self.antes)
        *_, called, greatest = sorted(bets)
        top = bets.index(greatest)
        bets[top] = called
        return bets, dead, (top, greatest - called)

    def _whole_boards(self, game: Game, live: list[int]) -> tuple[tuple[Card, ...], ...]:
        """It checks the cards that can still play. Those that were folded may come again in a draw."""
        first, *others = self.boards or [()]
        boards = (first, *[first[: max(0, len(first) - len(own))] + own for own in others])
        if not live:
            raise BadHand(Message("no_player_left"))
        if len(live) > 1 and len(first) < game.board_size:
            raise BadHand(Message("board_cut_off"))
        held = [card for seat in live for card in self.holes[seat] or ()]
        if max(map(len, filter(None, self.holes)), default=0) > game.hole_size or len(boards) > 4:
            raise BadHand(Message("more_cards_than_dealt"))
        for board in boards:
            if len(board) > max(1, game.board_size) or len(board) != len(first):
                raise BadHand(Message("more_cards_than_dealt"))
            check_in_deck(named_cards([*held, *board], ""), game)
        return boards

    def _shown(self, live: list[int], known: list[int]) -> list[int]:
        """If no hand is known, the pot went to a seat that did not have to show."""
        staying = [seat for seat in live if not self.mucked[seat]] or live
        return [seat for seat in staying if seat in known] or [max(staying, key=self.collected.__getitem__)]

    def _check_payouts(self, pot: Decimal, rake: Decimal, uncalled: tuple[int, Decimal], withheld: bool) -> None:
        """Some files count a bet that nobody called among its owner's winnings."""
        (top, unmatched), paid_out = uncalled, sum(self.collected, rake)
        if paid_out == pot + unmatched and self.collected[top] >= unmatched:
            self.collected[top] -= unmatched
        elif paid_out > pot or (paid_out < pot and not withheld):
            raise BadHand(Message("pot_does_not_add_up", pot=f"{pot:f}", paid_out=f"{paid_out:f}"))
        if any(compress(self.collected, self.folded)):
            raise BadHand(Message("folded_player_wins"))
