"""What lies behind an equity: outs, each next card, and each hand of a range."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from typing_extensions import TypedDict

from wildhand.cards.card import Card
from wildhand.odds.model.result import Equity, HandEquities
from wildhand.odds.single import equity_by_hand
from wildhand.odds.solve import solve
from wildhand.operations.forms.answer import Answer, Document, card_names
from wildhand.operations.forms.fields import About, Amount, Cards, Player
from wildhand.operations.forms.request import UNLIMITED, Allowance
from wildhand.operations.odds import EquityAnswer, OddsRequest, SpotRequest, equity_document
from wildhand.pots.amounts import read_amount
from wildhand.pots.chips import refuse_without_bets
from wildhand.ranges.hand_classes import HandClass, class_name, class_of
from wildhand.rules.game import deck_ids
from wildhand.study.next_cards import each_next_card
from wildhand.study.outs import PotOuts, outs_of, pot_outs
from wildhand.support.options import positive_number

_CardsBySeat = list[list[str]]


class PotOutsAnswer(TypedDict):
    amount: Annotated[Amount | None, About("It is null without bets.")]
    seats: list[int]
    shares: Annotated[list[float], About("Each seat's, if no more cards came.")]
    unseen: Annotated[int, About("How many cards can come.")]
    wins: Annotated[_CardsBySeat, About("For each seat, the cards that newly give it the whole pot.")]
    gains: Annotated[_CardsBySeat, About("For each seat, the cards that give it more than now, but not all.")]


class OutsAnswer(TypedDict):
    outs: _CardsBySeat
    pots: Annotated[list[PotOutsAnswer], About("The main pot first.")]


class ByCardAnswer(TypedDict):
    by_card: dict[str, EquityAnswer]


def find_outs(request: SpotRequest, allowance: Allowance = UNLIMITED) -> Answer[list[PotOuts], OutsAnswer]:
    """For exact hands on a flop or a turn: the outs of each seat that is behind, and what wins or splits each pot."""
    if request.bets is None:
        refuse_without_bets("dead_money", request.dead_money)
    main, *sides = pot_outs(request.players, request.board or "", request.bets, request.dead, request.game, "players")
    extra = read_amount("dead_money", request.dead_money)
    pots = [main if main.amount is None else main._replace(amount=main.amount + extra), *sides]
    return Answer(pots, lambda: {"outs": [*map(card_names, outs_of(main))], "pots": [*map(_pot_document, pots)]})


def _pot_document(pot: PotOuts) -> PotOutsAnswer:
    wins, gains = [*map(card_names, pot.wins)], [*map(card_names, pot.gains)]
    return PotOutsAnswer(
        amount=pot.amount, seats=[*pot.seats], shares=[*pot.shares], unseen=pot.unseen, wins=wins, gains=gains
    )


def find_equity_by_card(
    request: OddsRequest, allowance: Allowance = UNLIMITED
) -> Answer[dict[Card, Equity], ByCardAnswer]:
    """The equity after each possible next card. The cards share `seconds`, and the other limits apply to each.

    What cannot be counted in that time is sampled.
    """
    seconds = allowance.seconds
    if request.seconds is not None:
        seconds = min(seconds, positive_number("seconds", request.seconds))
    each = seconds / len(deck_ids(request.game))

    def equity_of(players: Sequence[Player | None], board: Cards, dead: Cards) -> Equity:
        limits = {"seconds": None, "threads": allowance.threads, "deadline": time.monotonic() + each}
        return solve(request.question(players=players, board=board, dead=dead, **limits))

    found = each_next_card(request.players, request.board, request.dead, request.game, equity_of)
    return Answer(found, partial(by_card_document, found))


def by_card_document(found: Mapping[Card, Equity]) -> ByCardAnswer:
    return {"by_card": {str(card): equity_document(result) for card, result in found.items()}}


def find_equity_grid(request: SpotRequest) -> Answer[dict[HandClass, float], Document]:
    """The result has the first of two players' exact equity with each class of hands."""
    equities = _equities_of_seat(request, 0)
    means = _class_means(equities)
    hands = [{"cards": card_names(hand), "equity": equity} for hand, equity in equities.items()]
    grid = {class_name(each): mean for each, mean in means.items()}
    return Answer(means, lambda: {"grid": grid, "hands": hands, "exact": True})


def find_equity_graph(request: SpotRequest) -> Answer[list[HandEquities], Document]:
    """The result has, for each of two seats, the exact equity of each of its hands."""
    seats = [_equities_of_seat(request, seat) for seat in (0, 1)]

    def best_first(equities: HandEquities) -> list[Document]:
        return [
            {"cards": card_names(hand), "equity": equities[hand], "weight": equities.weights[hand]}
            for hand in sorted(equities, key=equities.__getitem__, reverse=True)
        ]

    return Answer(seats, lambda: {"graph": [*map(best_first, seats)]})


def _equities_of_seat(request: SpotRequest, seat: int) -> HandEquities:
    hero, villain = request.players[seat] or "", request.players[1 - seat] or ""
    return equity_by_hand(hero, villain, request.board, dead=request.dead, game=request.game)


def _class_means(equities: HandEquities) -> dict[HandClass, float]:
    """Each class's mean over the deals in which the hero holds it."""
    sums: dict[HandClass, float] = defaultdict(float)
    totals: dict[HandClass, float] = defaultdict(float)
    for hand, equity in equities.items():
        weight = max(equities.weights[hand], 1e-300)  # The weight may have underflowed.
        sums[class_of(*hand)] += weight * equity
        totals[class_of(*hand)] += weight
    return {each: sums[each] / totals[each] for each in sums}
