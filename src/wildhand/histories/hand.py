"""`PlayedHand`: one hand of a history."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from wildhand.cards.card import CARDS, Card
from wildhand.odds.single import equity
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown
from wildhand.rules.game import Game

Hole = tuple[Card, ...] | None
Amounts = tuple[Decimal, ...]


class Contest(NamedTuple):
    """What decided the pots."""

    bets: Amounts  # without what nobody called
    dead_money: Decimal
    shown: tuple[bool, ...]  # whether the seat stayed to the end, and did not muck
    button: int | None
    all_in_board: int | None  # in an all-in, how many board cards were out at the last action


@dataclass(frozen=True)
class PlayedHand:
    """One hand, as `read_hands` gives it. Each tuple has an item for each of `players`, and amounts are `Decimal`s."""

    site: str
    id: str
    time: datetime | None  # as the file writes it, without a zone
    game: Game
    unit: str  # a currency's code, or "chips"
    big_blind: Decimal | None
    players: tuple[str, ...]
    hero: int | None  # the seat of the file's owner
    holes: tuple[Hole, ...]  # the last known cards
    folded: tuple[bool, ...]  # also of a seat that was not dealt in
    boards: tuple[tuple[Card, ...], ...]
    paid: Amounts  # antes too, but no bet that nobody called
    won: Amounts  # from the pots, and by cashing out
    rake: Decimal
    _contest: Contest = field(repr=False)
    _dealt_in: tuple[bool, ...] = field(repr=False)
    _identity: tuple[object, ...] = field(repr=False, compare=False)  # the same wherever the hand is written

    @cached_property
    def expected(self) -> tuple[float, ...]:
        """`won`, with the luck of an all-in taken out: each seat's exact share of the pots, less its share of rake."""
        bets, dead_money, _, _, cards_out = self._contest
        if cards_out is None:
            return tuple(map(float, self.won))
        players = [None if folded else hole for hole, folded in zip(self.holes, self.folded, strict=True)]
        boards = dict.fromkeys(board[:cards_out] for board in self.boards)  # To run it again changes no equity.
        result = equity(
            players, boards=list(boards), game=self.game, bets=bets, dead_money=dead_money, method="exact", threads=1
        )
        chips = [player.chips or 0.0 for player in result.players]
        kept = 1 - float(self.rake) / sum(chips) if self.rake else 1
        return tuple(share * kept for share in chips)

    def showdown(self) -> Showdown:
        """Our own `Showdown` of the cards and the bets. A seat that did not show has folded."""
        return settle(self.game, self.holes, self.boards, self._contest, self.rake, self.unit)


def is_whole(hole: Hole, board: tuple[Card, ...], game: Game) -> bool:
    """In stud, a common card stands in for everybody's last."""
    return hole is not None and len(hole) + (0 if game.board_size else len(board)) == game.hole_size


def settle(
    game: Game,
    holes: tuple[Hole, ...],
    boards: tuple[tuple[Card, ...], ...],
    contest: Contest,
    rake: Decimal,
    unit: str,
) -> Showdown:
    """A lone seat wins even if its cards are unknown. It is then given a spare card, which the result forgets."""
    bets, dead_money, shown, button, _ = contest
    hands = [hole if stayed else None for hole, stayed in zip(holes, shown, strict=True)]
    is_unseen = not any(is_whole(hand, boards[0], game) for hand in hands)
    if is_unseen:
        hands, boards = [CARDS[51:52] if stayed else None for stayed in shown], ((),)
    places = max(-int(amount.normalize().as_tuple().exponent) for amount in (*bets, dead_money, rake))
    chip = Decimal(1).scaleb(-max(places, 2) if places > 0 or unit != "chips" else 0)
    money = {"bets": bets, "dead_money": dead_money, "rake": rake, "chip": chip, "button": button}
    odd_chips = "suit" if game.hole_size == 7 else "seat"
    result = showdown(hands, boards=boards, game=game, odd_chips=odd_chips, **money)  # type: ignore[arg-type]
    if not is_unseen:
        return result
    nothing = (None,) * len(hands)
    return Showdown(nothing, result.lows and nothing, shown.index(True), result._paid)
