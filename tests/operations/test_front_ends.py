"""The command and the route take the same fields, and answer them alike."""

import json

import pytest

from helpers import run_python
from wildhand.cli.main import wildhand_group
from wildhand.operations.forms.request import Defaults
from wildhand.operations.routing.exchange import ROUTES, answer_json

TURN = {"players": ["AhKh", "QsQc"], "board": "2h7h9cTd"}
ON_THE_TURN = "odds AhKh QsQc --board 2h7h9cTd"
MONEY = {"dead": "3h", "bets": [1.5, 4], "dead_money": 2}
WITH_MONEY = f"{ON_THE_TURN} --dead 3h --bets 1.50,4 --dead-money 2"
# The sample ends by its trials, long before the other limits.
SAMPLE = {"method": "sample", "trials": 500, "stderr": 0.0001, "seconds": 1000, "seed": 3}
AS_SAMPLE = "--method sample --trials 500 --stderr 0.0001 --seconds 1000 --seed 3"
TIED = "showdown AsKd - AdKs --board 2c7h8dJhQc"
TABLE = {"holes": ["AsKd", None, "AdKs"], "river": "2c7h8dJhQc"}
DRAWS = {"draws": 3, "keep": ["9", None], "stand": "J", "trials": 300, "seed": 1, "game": {"variant": "2-7"}}
WITH_DRAWS = "--draws 3 --keep 9, --stand J --trials 300 --seed 1 --variant 2-7"
SHORT = {"game": {"deck": "short"}}

CASES = {
    "/rank-hand": {
        "best As2d3c4h8s9dKc --variant stud8 --language zh": {
            "cards": "As2d3c4h8s9dKc", "game": {"variant": "stud8"}, "language": "zh"
        },
        "best AsKs --board Ad --partial": {"cards": "AsKs", "board": "Ad", "partial": True},
    },
    "/rank-table": {
        f"{TIED} --bets 10,5,10 --button 1 --language zh": TABLE | {"bets": [10, 5, 10], "button": 0, "language": "zh"},
        f"{TIED} --bets 10,5,10 --button 1 --odd-chips suit --dead-money 3 --rake 0.5 --chip 0.5": TABLE
        | {"bets": [10, 5, 10], "button": 0, "odd_chips": "suit", "dead_money": 3, "rake": 0.5, "chip": 0.5},
        "showdown AsKd 9s9d --board 6c7h8dJhQc --board 6d7d8sKhAc --deck short": SHORT
        | {"holes": ["AsKd", "9s9d"], "boards": ["6c7h8dJhQc", "6d7d8sKhAc"]},
    },
    "/arrange": {
        "arrange As2d3c4h9sKdW --wheel second --jokers 1 --wild bug --language zh --wild-ranks": {
            "wild_ranks": True,
            "cards": "As2d3c4h9sKdW", "wheel": "second", "game": {"jokers": 1, "wild": "bug"}, "language": "zh"
        },
    },
    "/probability": {
        "probability 3dAd --board 2s4s5s --jokers 1 --exact": {
            "hole": "3dAd", "board": "2s4s5s", "jokers": 1, "exact": True
        },
        "probability 3dW --formula texas_algorithm": {"hole": "3dW", "formula": "texas_algorithm"},
    },
    "/equity": {
        f"odds AhKh QQ+ {AS_SAMPLE} --detail --deck short": SAMPLE
        | SHORT | {"players": ["AhKh", "QQ+"], "detail": True},
        f"{WITH_MONEY} --runs 2": TURN | MONEY | {"boards": ["", ""]},
        f"odds 7c4d3h dealt {WITH_DRAWS}": DRAWS | {"players": ["7c4d3h", "dealt"]},
    },
    "/outs": {f"{WITH_MONEY} --outs --jokers 1": TURN | MONEY | {"game": {"jokers": 1}}},
    "/equity-by-card": {
        f"{WITH_MONEY} {AS_SAMPLE} --by-card --jokers 1": TURN | MONEY | SAMPLE | {"game": {"jokers": 1}}
    },
    "/range": {
        "range TT+ --board Ks7h6h --dead Td --deck short": SHORT | {"range": "TT+", "board": "Ks7h6h", "dead": "Td"},
        "range AKs --flops": {"range": "AKs", "flops": True},
    },
    "/hold": {
        "hold AsKsQs7h7d --pays bonus --line flush=9 --dead Js": {
            "hand": "AsKsQs7h7d", "pays": "bonus", "lines": {"flush": 9}, "dead": "Js"
        },
        "hold AsKsQs7h7d --against 9c9d --trials 200 --stderr 0.001 --seed 1 --deck short": SHORT
        | {"hand": "AsKsQs7h7d", "against": ["9c9d"], "trials": 200, "stderr": 0.001, "seed": 1},
        f"hold Kc7d5h3s2c {WITH_DRAWS}": DRAWS | {"hand": "Kc7d5h3s2c"},
    },
    "/icm": {"icm 5000 3000 2000 --prizes 50,30": {"stacks": [5000, 3000, 2000], "prizes": [50, 30]}},
}  # fmt: skip

# The manual gives these differences. Each field that only one side has is checked by a test of its own.
RENAMED = {"/rank-hand": {"score": "strength", "hand": "cards"}}
ONLY_SERVED = {"/rank-table": {"winner", "hand", "score"}, "/range": {"grid"}}
EQUITY = {"players", "exact", "deals", "seed"}
ONLY_PRINTED = {"/range": {"hands"}, "/outs": EQUITY, "/equity-by-card": EQUITY}
# Painting is for the calculator's grid, and the other fields change nothing of an answer.
NO_OPTION = {"/range": {"paint"}, "/probability": {"game"}, "/icm": {"game"}}


def served(route, body):
    text, status = answer_json(route, json.dumps(body), Defaults(max_seconds=600))
    assert status == 200, text
    return json.loads(text)


@pytest.mark.parametrize(("route", "arguments"), [(route, each) for route in CASES for each in CASES[route]])
def test_the_command_and_the_route_give_the_same_json(command, route, arguments):
    printed = json.loads(command(*arguments.split(), "--json")[1])
    answer = served(route, CASES[route][arguments])
    renamed = {RENAMED.get(route, {}).get(name, name): value for name, value in answer.items()}
    for document, own in (printed, ONLY_PRINTED), (renamed, ONLY_SERVED):
        for name in own.get(route, ()):
            del document[name]
    assert printed == renamed


@pytest.mark.parametrize("body", CASES["/rank-table"].values())
def test_what_only_the_route_of_a_table_gives_is_its_first_winners(body):
    table = served("/rank-table", body)
    won = next(board for board in table.get("boards", [table]) if table["winner"] in board["winners"])
    hand = won["hands"][table["winner"]]
    assert (table["winner"], table["hand"], table["score"]) == (table["winners"][0], hand["cards"], hand["strength"])


@pytest.mark.parametrize("route", ["/outs", "/equity-by-card"])
def test_what_only_the_command_prints_beside_next_cards_is_the_equity(command, route):
    ((arguments, body),) = CASES[route].items()
    printed = json.loads(command(*arguments.split(), "--json")[1])
    assert {name: printed[name] for name in EQUITY} == served("/equity", body)


def test_the_hands_that_only_the_command_lists_fill_the_grid_of_the_route(command):
    hands = json.loads(command("range", "AKs:0.5,TT", "--json")[1])["hands"]
    assert sorted(hand["weight"] for hand in hands) == [0.5] * 4 + [1] * 6
    grid = served("/range", {"range": "AKs:0.5,TT"})["grid"]
    assert {name: weight for name, weight in grid.items() if weight} == {"AKs": 0.5, "TT": 1}


@pytest.mark.parametrize("route", sorted(ROUTES.keys() - {"/read", "/games", "/batch"}))
def test_the_cases_cover_every_field(route):
    given = {name for body in CASES[route].values() for name in body}
    options = {option.name for option in wildhand_group.commands[next(iter(CASES[route])).split()[0]].params}
    missing = {field.name for field in ROUTES[route].fields if not given & set(field.json_names)}
    assert missing == NO_OPTION.get(route, set()) | ({"language"} - options)


def test_the_operations_import_no_front_end():
    script = "import sys, wildhand.operations.routing.exchange; print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in run_python("-c", script).stdout.split()}
    assert "wildhand" in loaded
    assert not loaded & {"click", "rich", "fastapi", "starlette", "pydantic", "uvicorn", "numpy"}
