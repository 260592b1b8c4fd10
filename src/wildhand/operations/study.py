"""What lies behind an equity: outs, each next card, and each hand of a range."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wildhand.cards.card import Card, Cards
from wildhand.odds.model.result import Equity, HandEquities
from wildhand.odds.single import equity_by_hand
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.effort import Allowance, Effort
from wildhand.operations.json_forms import by_card_document, by_hand_document, graph_document, outs_document
from wildhand.operations.odds import Situation, equity_until
from wildhand.pots.amounts import AnyAmount, read_amount
from wildhand.ranges.hand_classes import HandClass, class_of
from wildhand.ranges.range import Range
from wildhand.rules.game import Game, deck_ids
from wildhand.study.next_cards import each_next_card
from wildhand.study.outs import PotOuts, outs_of, pot_outs
from wildhand.support.options import positive_number


def find_outs(
    players: Sequence[Cards | None],
    board: Cards,
    dead: Cards | None,
    game: Game,
    bets: Sequence[AnyAmount] | None,
    dead_money: AnyAmount = 0,
) -> Answer[list[PotOuts]]:
    main, *sides = pot_outs(players, board, bets, dead, game, "players")
    extra = read_amount("dead_money", dead_money)
    pots = [main if main.amount is None else main._replace(amount=main.amount + extra), *sides]
    return Answer(pots, partial(outs_document, outs_of(main), pots))


def find_equity_by_card(situation: Situation, effort: Effort, allowance: Allowance) -> Answer[dict[Card, Equity]]:
    """The cards share the effort's `seconds`, and its other limits apply to each card."""
    seconds = allowance.seconds
    if effort.seconds is not None:
        seconds = min(seconds, positive_number("seconds", effort.seconds))
    each = seconds / len(deck_ids(situation.game))

    def equity_of(players: Sequence[Cards | Range | None], board: Cards, dead: Cards) -> Equity:
        after = replace(situation, players=players, board=board, dead=dead)
        return equity_until(time.monotonic() + each, after, effort._replace(seconds=None), allowance.threads)

    found = each_next_card(situation.players, situation.board, situation.dead, situation.game, equity_of)
    return Answer(found, partial(by_card_document, found))


def find_equity_grid(
    hero: Cards, villain: Cards, board: Cards | None, dead: Cards | None, game: Game
) -> Answer[dict[HandClass, float]]:
    """The result has the hero's exact equity with each class of hands."""
    equities = equity_by_hand(hero, villain, board, dead=dead, game=game)
    means = _class_means(equities)
    return Answer(means, partial(by_hand_document, equities, means))


def find_equity_graph(
    first: Cards, second: Cards, board: Cards | None, dead: Cards | None, game: Game
) -> Answer[list[HandEquities]]:
    """The result has, for each of the two seats, the exact equity of each of its hands."""
    seats = [equity_by_hand(*pair, board, dead=dead, game=game) for pair in ((first, second), (second, first))]
    return Answer(seats, partial(graph_document, seats))


def _class_means(equities: HandEquities) -> dict[HandClass, float]:
    """Each class's mean over the deals in which the hero holds it."""
    sums: dict[HandClass, float] = defaultdict(float)
    totals: dict[HandClass, float] = defaultdict(float)
    for hand, equity in equities.items():
        weight = max(equities.weights[hand], 1e-300)  # The weight may have underflowed.
        sums[class_of(*hand)] += weight * equity
        totals[class_of(*hand)] += weight
    return {each: sums[each] / totals[each] for each in sums}
