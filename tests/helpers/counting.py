"""Runs each of the exact counters on a spot."""

from functools import partial

from wildhand.odds.exact.counters import count_at_once, survey_ranges
from wildhand.odds.exact.plan import run_plan
from wildhand.odds.exact.planner import Survey, plans
from wildhand.odds.model.players import read_question
from wildhand.odds.model.question import open_ledger


def every_count(players, board, dead, game, detail=False, by_hand=False, most_plain_deals=0):
    """The name and ledger of each way in which the spot can be counted."""
    question = read_question(players, board, dead, game)
    for plan in plans(question, Survey(*survey_ranges(question, 400)), detail, by_hand):
        if plan.name != "plain" or plan.deals <= most_plain_deals:
            yield plan.name, run_plan(plan, partial(open_ledger, question, detail, by_hand), 2)
    if not by_hand and (ledger := count_at_once(question, detail)):
        yield "shortcut", ledger
