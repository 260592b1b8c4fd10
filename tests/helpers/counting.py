"""Runs each of the exact counters on a spot."""

from functools import partial

from wildhand.odds.exact.counters import count_at_once, survey_ranges
from wildhand.odds.exact.plan import run_plan
from wildhand.odds.exact.planner import Survey, plans
from wildhand.odds.model.parsed_spot import empty_sums
from wildhand.odds.model.players import read_spot


def every_count(players, board, dead, game, detail=False, by_hand=False, most_plain_deals=0):
    """The name and sums of each way in which the spot can be counted."""
    parsed = read_spot(players, board, dead, game)
    for plan in plans(parsed, Survey(*survey_ranges(parsed, 400)), detail, by_hand):
        if plan.name != "plain" or plan.deals <= most_plain_deals:
            yield plan.name, run_plan(plan, partial(empty_sums, parsed, detail, by_hand), 2)
    if not by_hand and (sums := count_at_once(parsed, detail)):
        yield "shortcut", sums
