"""`PlayedHand`: one hand of a history."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from wildhand.cards.card import CARDS, Card
from wildhand.odds.single import equity
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import showdown
from wildhand.rules.game import Game

Hole = tuple[Card, ...] | None
Amounts = tuple[Decimal, ...]


class Heading(NamedTuple):
    """What a `PlayedHand` has from before the cards."""

    site: str
    id: str
    time: datetime | None
    game: Game
    unit: str
    big_blind: Decimal | None  # as the stakes give it
    tournament: str | None = None
    moment: object = None  # the time by the site's own clock, if `time` is by the player's


class Action(NamedTuple):
    """One of a `PlayedHand`'s `.actions`."""

    seat: int
    street: int  # from 0
    kind: str  # "post", "fold", "check", "call", "bet" or "raise"
    amount: Decimal  # what it adds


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
    unit, big_blind: a currency's code, "play" for play money, or "chips"; and an amount or None.
    players, hero: the names of all who are seated; and the index of the file's owner, or None.
    holes, folded: for each of `players`, its last known cards or None; and whether it folded or was not dealt in.
    boards: the cards of one board, or of several.
    paid, won: for each of `players`, what it put in, with antes but no bet that nobody called; and what it got.
    rake: all that the house took from the pots.
    stacks: what each seat had before the hand, or None where the file does not say.
    button, tournament: that seat's index, or None; and its id as text, or None.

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
    unit: str  # a currency's code, "play" or "chips"
    big_blind: Decimal | None
    players: tuple[str, ...]
    hero: int | None  # the seat of the file's owner
    holes: tuple[Hole, ...]  # the last known cards
    folded: tuple[bool, ...]  # also of a seat that was not dealt in
    boards: tuple[tuple[Card, ...], ...]
    paid: Amounts  # antes too, but no bet that nobody called
    won: Amounts  # from the pots, and by cashing out
    rake: Decimal
    _contest: Contest = field(repr=False, compare=False)
    _dealt_in: tuple[bool, ...] = field(repr=False)
    _identity: tuple[object, ...] = field(repr=False, compare=False)  # the same wherever the hand is written
    # A hand that 1.2.0 pickled has these defaults.
    stacks: tuple[Decimal | None, ...] | None = field(default=None, repr=False, compare=False)
    button: int | None = field(default=None, repr=False, compare=False)
    tournament: str | None = field(default=None, repr=False, compare=False)
    _bonuses: Amounts = field(default=(), repr=False, compare=False)  # got beside the pots, whatever the cards
    _actions: tuple[tuple[int, int, str, Decimal], ...] | None = field(default=None, repr=False, compare=False)

    @cached_property
    def actions(self) -> tuple[Action, ...] | None:
        """Named tuples `(seat, street, kind, amount)`, in order. `street` counts from 0, and `amount` is what it adds.

        `kind` is "post", "fold", "check", "call", "bet" or "raise".
        """
        return None if self._actions is None else tuple(map(Action._make, self._actions))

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
        return tuple(share * kept + float(bonus) for share, bonus in zip_longest(chips, self._bonuses, fillvalue=0))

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
