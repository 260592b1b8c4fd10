"""The route of each operation, with an example of its request."""

from wildhand.operations.arranging import find_arrangements
from wildhand.operations.draw import find_holds
from wildhand.operations.forms.wording import PageWording
from wildhand.operations.games import list_games
from wildhand.operations.odds import find_equity
from wildhand.operations.probability import find_probability
from wildhand.operations.ranges import describe_range
from wildhand.operations.ranking import rank_hand
from wildhand.operations.routing.route import Route
from wildhand.operations.showdown import rank_table
from wildhand.operations.study import find_equity_by_card, find_outs
from wildhand.operations.tournament import value_stacks
from wildhand.operations.typed_spots import read_typed_spot

_PAI_GOW = {"wheel": "second", "game": {"jokers": 1, "wild": "bug"}}

SINGLE_ROUTES = {
    "/rank-hand": Route(rank_hand, {"cards": "As Kd", "board": "Ah 7d 7c 2d 9s"}, is_long=False),
    "/rank-table": Route(rank_table, {"river": "Ah 7d 7c 2d 9s", "holes": ["As Kd", "9h 9c"]}, is_long=False),
    "/arrange": Route(find_arrangements, {"cards": "As Ad Kh Kc 9s 5d W", **_PAI_GOW}),
    "/probability": Route(find_probability, {"hole": "Ad 3d", "board": "2s 4s 5s Ks", "exact": True}),
    "/equity": Route(find_equity, {"players": ["AhKh", "QQ+,AKs"], "board": "2h 7h 9c"}),
    "/hold": Route(find_holds, {"hand": "As Ks Qs 7h 7d", "pays": "jacks-or-better"}),
    "/outs": Route(find_outs, {"players": ["AhKh", "QsQc"], "board": "2h 7h 9c"}),
    "/equity-by-card": Route(find_equity_by_card, {"players": ["AhKh", "QQ+"], "board": "2h 7h 9c Td"}),
    "/range": Route(describe_range, {"range": "QQ+", "paint": {"AKs": 0.5}, "board": "Ks 7h 2h"}),
    "/read": Route(read_typed_spot, {"players": ["黑A", "QQ+", "K9z"], "board": "2h 7h"}, wording=PageWording),
    "/icm": Route(value_stacks, {"stacks": [5000, 3000, 2000], "prizes": [50, 30, 20]}),
    "/games": Route(list_games, {}, is_long=False),
}
