"""`wildhand serve`, as a real process on loopback."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from serving import serving
from support import run_python
from wildhand import Game, equity
from wildhand.json_forms import equity_document

ENDLESS = {"players": ["AhKh", "random"], "trials": 10**15}
GOOD = {
    "/rank-hand": {"cards": "2s 3s", "board": ["2d", "Ad", "7s", "5s", "W"], "game": {"jokers": 2}},
    "/rank-table": {"river": "Ah 7d 7c 2d 9s", "holes": ["3c 4c", ["As", "Kd"], "Ad Kh"]},
    "/probability": {"hole": "方3,鬼", "board": "黑2,黑4,黑5,黑K", "jokers": 2, "exact": False},
    "/equity": {"players": ["AhKh", "QQ+"], "dead": "2c", "trials": 1000, "stderr": 0.1, "seconds": 9, "seed": 1},
}


@pytest.fixture(scope="module")
def ask():
    with serving() as function:
        yield function


def test_ranking(ask):
    assert ask("/rank-hand", GOOD["/rank-hand"])[1] == {
        "score": 6653,
        "type": "flush",
        "hand": ["W", "7s", "5s", "3s", "2s"],
        "substitutes": ["As"],
        "description": "Flush, ace high",
    }
    table = GOOD["/rank-table"]
    expected = {"winners": [1, 2], "winner": 1, "hand": ["As", "Ah", "7d", "7c", "Kd"], "score": 4929}
    assert ask("/rank-table", table) == (200, expected)
    assert ask("/rank-table", {"board": table["river"], "holes": table["holes"]}) == (200, expected)
    assert ask("/rank-hand", {"cards": "As Ah Ad Ac W", "game": {"wild": "any"}})[1]["score"] == 7475


def test_odds(ask):
    estimate = {"probability": pytest.approx(0.8912, abs=1e-4), "exact": False, "jokers": 2}
    assert ask("/probability", GOOD["/probability"]) == (200, estimate)
    exact = ask("/probability", {"hole": "3d Ad", "board": "2s4s5sKs", "exact": True})[1]
    assert exact == {"probability": (21918 + 7755 / 2) / 51888, "exact": True, "jokers": 2}
    assert ask("/equity", GOOD["/equity"]) == (200, equity_document(equity(**GOOD["/equity"])))
    spot = {"players": [["As", "W"], "QQ"], "board": "2c 7d 9h", "detail": True}
    assert ask("/equity", {**spot, "game": {"jokers": 2}})[1] == equity_document(equity(**spot, game=Game(jokers=2)))


def test_health_and_openapi(ask):
    assert ask("/health")[1]["status"] == "ok"
    assert set(ask("/openapi.json")[1]["paths"]) == {*GOOD, "/health"}
    assert ask("/nowhere")[0] == 404


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("/rank-hand", {"cards": "2h 2h Jh 9h 5h"}, "2h is given twice"),
        ("/rank-hand", {"cards": [1, 2, 3, 4, 5]}, "cards must be a string or a list of strings"),
        ("/rank-hand", {"cards": "\ud800"}, "cards: "),
        ("/rank-hand", {}, "cards is required"),
        ("/rank-hand", {"cards": "AsKsQsJsTs", "game": {"deck": "long"}}, "deck must be one of"),
        ("/rank-hand", b"{", "JSON"),
        ("/rank-hand", b'{"cards": "\xff"}', "JSON"),
        ("/rank-hand", b"[" * 100_000, "JSON"),
        ("/equity", {"players": [[1] * 300_000]}, "more than 2,000 values"),
        ("/rank-table", {"river": "2c3c4c", "board": "2c3c4c", "holes": ["AsKs"]}, "not both"),
        ("/rank-table", {"river": "2c3c4c", "holes": []}, "at least one hand"),
        ("/probability", {"hole": "AsKs", "game": {"deck": "short"}}, "ask /equity"),
        ("/equity", {"players": ["AsW", "KK"]}, "the deck has none"),
        ("/equity", {"players": ["AA"] * 3}, "cannot all be dealt"),
        ("/equity", {"players": ["AA", "KK"], "threads": 8}, "threads is no field"),
        ("/equity", b'{"players": ["AA", "KK"], "seconds": NaN}', "seconds"),
        ("/equity", {"players": ["22+,A2+", "22+,K2+", "22+"], "method": "exact"}, "longer than one request may"),
    ],
    ids=range(17),
)
def test_bad_input_is_a_422_with_the_cause(ask, route, body, message):
    status, document = ask(route, body)
    assert status == 422
    assert message in document["detail"]


def test_no_value_in_any_field_is_a_500(ask):
    values = [None, True, -1, 0, 10**400, 1e308, 1e-320, "", "W", "\0", "A" * 5000, [], [[]], ["As"] * 2000, {}]
    values += [{"jokers": 10**30}, {"variant": "omaha6"}, {"\ud800": 1}]
    statuses = {
        ask(route, {**good, name: value})[0] for route, good in GOOD.items() for name in good for value in values
    }
    assert statuses == {200, 422}


def test_a_large_body_is_a_413(ask):
    padded = json.dumps(GOOD["/rank-hand"]).encode().ljust(1_000_000)
    for chunked in (lambda data: data, lambda data: iter(map(bytes, np.array_split(np.frombuffer(data, "u1"), 9)))):
        assert ask("/rank-hand", chunked(padded))[0] == 200
        assert ask("/rank-hand", chunked(padded + b" "))[0] == 413


def test_a_full_server_refuses_equity_and_still_ranks():
    with ThreadPoolExecutor(32) as pool, serving("--max-seconds", "600") as ask:
        most = ask("/health")[1]["max_running"]
        running = [pool.submit(ask, "/equity", ENDLESS) for _ in range(most)]
        while ask("/health")[1]["running"] < most:
            assert not any(request.done() for request in running)
            time.sleep(0.02)
        assert ask("/equity", GOOD["/equity"])[0] == 503
        assert ask("/rank-hand", GOOD["/rank-hand"])[1]["score"] == 6653
        assert not any(request.done() for request in running)


def test_options_of_the_command(command):
    with serving("--max-seconds", "0.2", "--deck", "short") as ask:
        status, document = ask("/equity", {**ENDLESS, "seconds": 10**6})
        assert (status, document["exact"]) == (200, False)
        assert ask("/health")[1]["running"] == 0
        assert ask("/rank-hand", {"cards": "As Ks Qs Js W"})[1]["score"] == 1404
        assert "cannot listen" in command("serve", "--port", ask.port)[2]


@pytest.mark.parametrize(
    ("missing", "arguments", "extra"),
    [("fastapi", ["serve"], "server"), ("distributed", ["odds", "--file", "-", "--scheduler", "unused"], "cluster")],
)
def test_a_missing_extra_says_how_to_install_it(missing, arguments, extra):
    script = f"import sys; sys.modules[{missing!r}] = None; from wildhand.cli.main import main; main({arguments})"
    result = run_python("-c", script, stdin="")
    assert result.returncode == 2
    assert f"pip install '.[{extra}]'" in result.stderr
