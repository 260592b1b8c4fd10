"""Runs each of the exact counters on a spot."""

from wildhand.odds.exact.counters import every_plan
from wildhand.odds.exact.run import run_plan
from wildhand.odds.model.players import read_spot, read_staked_spot
from wildhand.odds.model.stakes import Stakes


def parsed_spot(players, board, dead, game, bets=None):
    if bets is None:
        return read_spot(players, board, dead, game)
    return read_staked_spot(Stakes(players, bets), board, dead, game)


def every_count(players, board, dead, game, detail=False, by_hand=False, most_plain_deals=0, bets=None):
    """The name and the sums of each counter that can count the spot."""
    for name, plan in every_plan(parsed_spot(players, board, dead, game, bets), detail, by_hand).items():
        if name != "plain" or plan.deals <= most_plain_deals:
            yield name, run_plan(plan, 2)
