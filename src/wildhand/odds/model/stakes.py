"""Folded seats and side pots in an equity question, whose kernels see only the live seats."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity, PlayerEquity, Shares
from wildhand.pots.chips import layer_pots, read_bets

ONLY_FOLDS = object()  # as `bets`: players may have folded, and there are no chips


class Stakes:
    """A player that is None has folded."""

    def __init__(self, players: Sequence[object], bets: object) -> None:
        self.seats = len(players)
        self.live = [seat for seat, player in enumerate(players) if player is not None]
        if self.seats < 2:
            raise GameError(Message("too_few_players", "players", count=self.seats))
        if not self.live:
            raise GameError(Message("all_folded", "players"))
        self.certain: list[int] | None = None  # the chips that no card can change
        self.contested: list[tuple[int, list[int]]] = []
        if bets is not ONLY_FOLDS:
            self.contested, self.certain = layer_pots(read_bets(bets, self.seats), self.live)
            if len(self.contested[-1][1]) == 1:
                amount, (seat,) = self.contested.pop()
                self.certain[seat] += amount

    def kernel_pots(self) -> list[tuple[list[int], int]]:
        """A single pot needs none, which leaves the fast paths open."""
        pots = [([self.live.index(seat) for seat in seats], amount) for amount, seats in self.contested]
        return pots if len(pots) > 1 else []

    def for_all_seats(self, result: Equity, chips: Sequence[float]) -> Equity:
        """From the live seats' result, and their chips from `kernel_pots`."""
        first = result.players[0]
        nothing = 0.0, 0.0, 0.0, None if first.stderr is None else 0.0
        players = [
            PlayerEquity(*nothing, None if first.hand_types is None else Shares(), *[0.0] * len(first._sides or ()))
            for _ in range(self.seats)
        ]
        labels, won = ["folded"] * self.seats, [0.0] * self.seats
        one_pot = fsum(amount for amount, _ in self.contested)
        for seat, player, label, paid in zip(self.live, result.players, result._seats, chips, strict=True):
            players[seat], labels[seat] = player, label
            won[seat] = paid if len(self.contested) > 1 else one_pot * player.equity
        for seat, certain in enumerate(self.certain or ()):
            players[seat]._chips = won[seat] + certain
        outcomes = None
        if result.outcomes is not None:
            outcomes = Shares({tuple(self.live[at] for at in seats): share for seats, share in result.outcomes.items()})
            outcomes._seats = self.seats
        return Equity(tuple(players), result.exact, result.deals, result.done, result.seed, outcomes, tuple(labels))

    def uncontested(self, label: str, split: bool, detail: bool) -> Equity:
        """Where all others have folded, no card is dealt."""
        winner = PlayerEquity(1.0, 0.0, 1.0, 0.0, Shares() if detail else None, *(1.0, 0.0, 0.0, 0.0) * split)
        return self.for_all_seats(Equity((winner,), True, 1, 1.0, None, {(0,): 1.0} if detail else None, (label,)), [0])
