"""The command and the server answer one request alike, and an operation keeps to what its front end allows."""

import json

import pytest

from helpers.serving import serving

TURN = {"players": ["AhKh", "QsQc"], "board": "2h7h9cTd"}
ON_THE_TURN = "odds AhKh QsQc --board 2h7h9cTd"


@pytest.fixture(scope="module")
def ask():
    with serving() as function:
        yield function


@pytest.mark.parametrize(
    ("arguments", "route", "body", "keys"),
    [
        (
            "best As2d3c4h8s9dKc --variant stud8 --language zh",
            "/rank-hand",
            {"cards": "As2d3c4h8s9dKc", "game": {"variant": "stud8"}, "language": "zh"},
            "type description substitutes low",
        ),
        (
            "showdown AsAd - KcKd --board 2c7h8dJhQc --bets 10,25,100",
            "/rank-table",
            {"holes": ["AsAd", None, "KcKd"], "board": "2c7h8dJhQc", "bets": [10, 25, 100]},
            "winners hands descriptions shares payouts pots",
        ),
        ("probability 3dW --board 2s4s5s", "/probability", {"hole": "3dW", "board": "2s4s5s"}, "probability exact"),
        (
            "odds AhKh QQ+ --trials 500 --seed 3 --detail",
            "/equity",
            {"players": ["AhKh", "QQ+"], "trials": 500, "seed": 3, "detail": True},
            "players exact deals seed outcomes",
        ),
        (f"{ON_THE_TURN} --outs", "/outs", TURN, "outs pots"),
        (f"{ON_THE_TURN} --outs --bets 1.50,4", "/outs", {**TURN, "bets": [1.5, 4]}, "outs pots"),
        (
            f"{ON_THE_TURN} --runs 2 --bets 1.50,4 --dead-money 2",
            "/equity",
            {"players": TURN["players"], "boards": [TURN["board"]] * 2, "bets": [1.5, 4], "dead_money": 2},
            "players exact deals",
        ),
        (f"{ON_THE_TURN} --by-card", "/equity-by-card", TURN, "by_card"),
        ("range TT+ --board Ks7h2h", "/range", {"range": "TT+", "board": "Ks7h2h"}, "range combinations breakdown"),
        (
            "hold AsKsQs7h7d --pays bonus --line flush=9",
            "/hold",
            {"hand": "AsKsQs7h7d", "pays": "bonus", "lines": {"flush": 9}},
            "holds",
        ),
        ("hold AsKsQs7h7d --trials 200 --seed 1", "/hold", {"hand": "AsKsQs7h7d", "trials": 200, "seed": 1}, "holds"),
    ],
    ids=range(11),
)
def test_the_command_and_the_server_give_the_same_json(command, ask, arguments, route, body, keys):
    printed, (status, served) = json.loads(command(*arguments.split(), "--json")[1]), ask(route, body)
    assert status == 200
    assert [printed[key] for key in keys.split()] == [served[key] for key in keys.split()]
