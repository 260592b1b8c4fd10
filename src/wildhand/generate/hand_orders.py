"""The order behind `15%`: the classes of hold'em hands, by exact equity against a random hand."""

from functools import partial

from wildhand.odds.exact.plan import run_plan
from wildhand.odds.exact.planner import Survey, plans
from wildhand.odds.model.parsed_spot import empty_sums, spot_on_ranks
from wildhand.ranges.hand_classes import JOKER_RANK, class_number, class_of, classes_in
from wildhand.rules.game import Game


def order_payload(deck: str, wild: str, jokers: int, ranks: bytes, threads: int) -> bytes:
    """`ranks` is the payload of that game's rank table."""
    game = Game("holdem", deck, jokers, wild)
    parsed = spot_on_ranks(game, [ranks])
    sweep = next(plan for plan in plans(parsed, Survey(1, 0, True), False, by_hand=True) if plan.name == "sweep")
    found = run_plan(sweep, partial(empty_sums, parsed, by_hand=True), threads).hand_equities()
    equities = {class_of(*ids): equity for ids, (equity, _) in found.items()}
    naturals = [each for each in classes_in(game) if each[0] != JOKER_RANK]
    places = bytearray(169)
    for place, each in enumerate(sorted(naturals, key=equities.__getitem__, reverse=True)):
        places[class_number(each)] = place
    return bytes(places)
