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
    """One hand, as `read_hands` gives it. Amounts are `Decimal`s.

    site, id, game: where it was played, its id there, and its `Game`.
    time: a `datetime` as the file writes it, without a zone; or None.
    unit, big_blind: a currency's code or "chips"; and an amount or None.
    players, hero: the names of all who are seated; and the index of the file's owner, or None.
    holes, folded: for each of `players`, its last known cards or None; and whether it folded or was not dealt in.
    boards: the cards of one board, or of several.
    paid, won: for each of `players`, what it put in, with antes but no bet that nobody called; and what it got.
    rake: all that the house took from the pots.

    >>> import pathlib, tempfile
    >>> text = '''
    ... variant = "NT"
    ... blinds_or_straddles = [1, 2]
    ... starting_stacks = [100, 100]
    ... actions = ["d dh p1 AsAh", "d dh p2 KsKh", "p2 cbr 100", "p1 cc", "d db 2c7d9h", "d db 3s", "d db Kd"]
    ... '''
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "hand.phh").write_text(text)
    ...     (hand,) = read_hands(folder)
    >>> hand.won, [round(chips, 2) for chips in hand.expected]
    ((Decimal('0'), Decimal('200')), [165.27, 34.73])
    """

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
        """What each seat would have `won` with the luck of an all-in taken out, as floats.

        That is its exact share of the pots, less its share of the rake. Without an all-in it is just what it won.
        """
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
        """Return the `Showdown` that wildhand finds for the cards and the bets. A seat that did not show has folded."""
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
