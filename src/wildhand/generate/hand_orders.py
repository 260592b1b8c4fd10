"""The order behind `15%`: the classes of hold'em hands, by exact equity against a random hand."""

from wildhand.odds.exact.counters import every_plan
from wildhand.odds.exact.run import run_plan
from wildhand.odds.model.parsed_spot import spot_on_ranks
from wildhand.ranges.hand_classes import JOKER_RANK, class_number, class_of, classes_in
from wildhand.rules.game import Game


def order_payload(deck: str, wild: str, jokers: int, ranks: bytes, threads: int) -> bytes:
    """`ranks` is the payload of that game's rank table."""
    game = Game("holdem", deck, jokers, wild)
    sweep = every_plan(spot_on_ranks(game, [ranks]), detail=False, by_hand=True)["sweep"]
    found, _ = run_plan(sweep, threads).hand_equities()
    equities = {class_of(*ids): equity for ids, equity in found.items()}
    naturals = [each for each in classes_in(game) if each[0] != JOKER_RANK]
    places = bytearray(169)
    for place, each in enumerate(sorted(naturals, key=equities.__getitem__, reverse=True)):
        places[class_number(each)] = place
    return bytes(places)
