"""`wildhand serve`, as a real process on loopback."""

import asyncio
import json
import re
import socket
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest

from helpers import run_python
from helpers.serving import serving
from wildhand import Game, equity, equity_by_card, get_win_position, hand_probability
from wildhand.operations.forms.request import Defaults
from wildhand.operations.odds import equity_document
from wildhand.operations.routing import limits
from wildhand.operations.study import by_card_document

ENDLESS = {"players": ["AhKh", "random"], "trials": 10**15}
GOOD = {
    "/rank-hand": {"cards": "2s 3s", "board": ["2d", "Ad", "7s", "5s", "W"], "game": {"jokers": 2}},
    "/rank-table": {"river": "Ah 7d 7c 2d 9s", "holes": ["3c 4c", ["As", "Kd"], "Ad Kh"]},
    "/arrange": {"cards": "As Ad Kh Kc 9s 5d W", "wheel": "second"},
    "/probability": {"hole": "方3,鬼", "board": "黑2,黑4,黑5,黑K", "jokers": 2, "exact": False},
    "/equity": {"players": ["AhKh", "QQ+"], "dead": "2c", "trials": 1000, "stderr": 0.1, "seconds": 9, "seed": 1},
    "/hold": {"hand": "As Ks Qs 7h 7d", "against": ["2c 2d"], "dead": "3c", "trials": 100, "seed": 1},
    "/outs": {"players": ["AhKh", "QsQc"], "board": "2h 7h 9c", "dead": "3h"},
    "/equity-by-card": {"players": ["AhKh", "QQ+"], "board": "2h 7h 9c Td", "dead": "3h", "seconds": 9, "seed": 1},
    "/range": {"range": "QQ+", "paint": {"KK": 0, "AKs": 0.5}, "board": "Ks 7h 2h", "dead": "Qs"},
    "/batch": {"requests": [{"route": "/rank-hand", "body": {"cards": "As Ks Qs Js W"}}]},
    "/icm": {"stacks": [5000, 3000, 2000.5], "prizes": [50, 30, 20]},
    "/read": {"players": ["黑A", "54s+", "As Kd", ""], "board": "2h 7h zz", "dead": "3c"},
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
        "position": get_win_position("2s 3s 2d Ad 7s 5s W"),
    }
    table = GOOD["/rank-table"]
    expected = {"winners": [1, 2], "winner": 1, "hand": ["As", "Ah", "7d", "7c", "Kd"], "score": 4929}
    status, document = ask("/rank-table", table)
    assert (status, {key: document[key] for key in expected}, document["shares"]) == (200, expected, [0, 0.5, 0.5])
    assert ask("/rank-table", {"board": table["river"], "holes": table["holes"]}) == (200, document)
    assert ask("/rank-hand", {"cards": "As Ah Ad Ac W", "game": {"wild": "any"}})[1]["score"] == 7475


@pytest.mark.parametrize(
    ("cards", "board", "game", "position"),
    [
        ("As Ks Qs Js Ts", None, {}, 7461),
        ("As Ks", "Qs Js W 2d 2c", {}, 4823),
        ("As Ks Qs Js Ts", None, {"variant": "draw", "jokers": 0}, 7461),
        ("As Ks", None, {}, None),
        ("As Ks Qs Js Ts 2d 2c 3c", None, {}, None),
        ("As Ks Qs Js", "Ts 2d 2c", {"variant": "omaha"}, None),
        ("As Ks Qs Js Ts", None, {"variant": "2-7"}, None),
        ("As Ks Qs Js Ts", None, {"deck": "short"}, None),
        ("As Ks Qs Js 2d", None, {"wild_cards": "2"}, None),
        ("As Ah Ad Ac W", None, {"wild": "any"}, None),
    ],
)
def test_a_hand_has_a_position_only_under_the_default_ranking(ask, cards, board, game, position):
    body = {"cards": cards, "board": board, "game": game, "partial": True}
    assert ask("/rank-hand", body)[1]["position"] == position


def test_icm(ask):
    assert ask("/icm", {"stacks": [3, 1], "prizes": [100, 20]}) == (200, {"values": [80, 40]})
    assert ask("/icm", {"stacks": [3, -1], "prizes": [100]})[1]["field"] == "stacks[1]"


def test_only_json_is_taken(ask):
    """Any page could make a browser send plain text."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    url, data = f"http://127.0.0.1:{ask.port}/rank-hand", json.dumps(GOOD["/rank-hand"]).encode()
    assert opener.open(urllib.request.Request(url, data, {"Content-Type": "Application/JSON; charset=utf-8"})).read()
    with pytest.raises(OSError, match="422"):
        opener.open(urllib.request.Request(url, data, {"Content-Type": "text/plain"}))


def test_odds(ask):
    estimate = {"probability": hand_probability("3dW", "2s4s5sKs"), "exact": False, "jokers": 2}
    assert ask("/probability", GOOD["/probability"]) == (200, estimate)
    score = ask("/probability", GOOD["/probability"] | {"formula": "texas_algorithm"})[1]
    assert score["probability"] == pytest.approx(0.8912, abs=1e-4)
    exact = ask("/probability", {"hole": "3d Ad", "board": "2s4s5sKs", "exact": True})[1]
    assert exact == {"probability": (21918 + 7755 / 2) / 51888, "exact": True, "jokers": 2}
    assert ask("/equity", GOOD["/equity"]) == (200, equity_document(equity(**GOOD["/equity"])))
    spot = {"players": [["As", "W"], "QQ"], "board": "2c 7d 9h", "detail": True}
    assert ask("/equity", {**spot, "game": {"jokers": 2}})[1] == equity_document(equity(**spot, game=Game(jokers=2)))


def test_health_and_openapi(ask):
    assert ask("/health")[1]["status"] == "ok"
    assert set(ask("/openapi.json")[1]["paths"]) == {*GOOD, "/health", "/games"}
    assert ask("/nowhere")[0] == 404


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("/rank-hand", {"cards": "2h 2h Jh 9h 5h"}, "2h is given twice"),
        ("/rank-hand", {"cards": [1, 2, None, 4, True]}, "list of strings and ids, not [1, 2, null, 4, true]"),
        ("/rank-hand", {"cards": "\ud800"}, "cards: "),
        ("/rank-hand", {}, "cards is required"),
        (
            "/rank-hand",
            {"cards": "AsKsQsJsTs", "game": {"deck": "long"}},
            'deck must be one of "full", "short", "short-trips", not "long"',
        ),
        ("/rank-hand", b"{", "JSON"),
        ("/rank-hand", b'{"cards": "\xff"}', "JSON"),
        ("/rank-hand", b"[" * 100_000, "JSON"),
        ("/equity", {"players": [[1] * 300_000]}, "more than 2,000 values"),
        ("/rank-table", {"river": "2c3c4c", "board": "2c3c4c", "holes": ["AsKs"]}, "not both"),
        ("/rank-table", {"river": "2c3c4c", "holes": []}, "holes: a showdown needs at least one hand"),
        ("/probability", {"hole": "AsKs", "game": {"deck": "short"}}, "ask /equity"),
        ("/equity", {"players": ["AsW", "KK"]}, 'the deck has none; send "game": {"jokers": 2}'),
        ("/equity", {"players": ["AA"] * 3}, "cannot all be dealt"),
        ("/equity", {"players": ["AA", "KK"], "threads": 8}, "threads is no field"),
        ("/equity", b'{"players": ["AA", "KK"], "seconds": NaN}', "seconds"),
        (
            "/equity",
            {"players": ["22+,A2+", "22+,K2+", "22+", "AhKh"], "method": "exact"},
            "longer than one request may",
        ),
    ],
    ids=range(17),
)
def test_bad_input_is_a_422_with_the_cause(ask, route, body, message):
    status, document = ask(route, body)
    assert status == 422
    assert message in document["detail"]


@pytest.mark.parametrize(
    ("route", "change", "field", "english", "chinese"),
    [
        ("/rank-hand", {"cards": "2d 3s"}, "cards", "cards: 2d is given twice", "cards: 2d 出现了两次"),
        ("/rank-hand", {"hands": 1}, "hands", "hands is no field of this request", "hands 不是此请求的字段"),
        ("/rank-table", {"holes": ["3c 4c", "Ah 5c"]}, "holes[1]", "holes[1]: Ah is given", "holes[1]: Ah 出现了两次"),
        ("/rank-table", {"bets": [1, 2, "4"]}, "bets[2]", "valid number", "bets[2] 必须是数字"),
        ("/rank-table", {"board": "2c"}, "board", "give river or board", "只能给出一个"),
        ("/probability", {"jokers": 0}, None, 'none; send "jokers": 2', '请发送 "jokers": 2'),
        ("/equity", {"players": ["AhKh", None]}, "players[1]", "null is a folded seat", "已弃牌的座位"),
        ("/equity", {"method": "exact"}, "method", 'go with "method": "exact"', '不能与 "method": "exact" 同用'),
        ("/equity", {"seconds": float("inf")}, "seconds", "number, not Infinity", "正数，而不是 Infinity"),
        ("/equity", {"game": {"wild": "bug"}}, "wild", '"wild": "bug" is a rule', '"wild": "bug" 是鬼牌的规则'),
        ("/hold", {"lines": {"flush": 1}}, "lines", "lines go with pays", "lines 必须与 pays 同用"),
        ("/outs", {"board": "2h 7h"}, "board", "need a flop or a turn", "需要翻牌或转牌"),
        ("/equity-by-card", {"game": {"variant": "razz"}}, "game", "/equity-by-card is for", '不能用于 "razz"'),
        ("/range", {"range": "AAs"}, "range", "a pair takes no s or o", "对子不能加 s 或 o"),
        ("/range", {"paint": {"AA": 2}}, "paint", "must lie between 0 and 1", "必须在 0 到 1 之间"),
        ("/read", {"game": {"wild_cards": "W"}}, "wild_cards", "a joker is always wild", "鬼牌总是百搭"),
    ],
    ids=range(16),
)
def test_a_refusal_has_its_field_and_is_in_the_language_asked_for(ask, route, change, field, english, chinese):
    for language, words in ({}, english), ({"language": "zh"}, chinese):
        status, document = ask(route, GOOD[route] | change | language)
        assert (status, document.keys(), document["field"]) == (422, {"detail", "field"}, field)
        assert words in document["detail"]


def test_every_route_takes_a_language(ask):
    unknown = (422, {"detail": 'language must be one of "en", "zh", not "fr"', "field": "language"})
    for route, good in GOOD.items():
        assert ask(route, good | {"language": "zh"})[0] == 200
        assert ask(route, good | {"language": "fr"}) == unknown
    for route in "/games", "/health":
        assert ask(f"{route}?language=zh")[0] == 200
        assert ask(f"{route}?language=fr") == unknown
    assert ask("/read", GOOD["/read"] | {"language": "zh"})[1]["players"][2]["error"] == "players[2]: As 出现了两次"
    assert ask("/nowhere") == (404, {"detail": "Not Found", "field": None})
    assert ask("/openapi.json")[1]["components"]["schemas"]["Refusal"]["required"] == ["detail", "field"]


@pytest.mark.slow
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
        busy = {"detail": f"已有 {most} 个耗时的请求在运行；请重试", "field": None}
        assert ask("/equity", GOOD["/equity"] | {"language": "zh"}) == (503, busy)
        assert ask("/rank-hand", GOOD["/rank-hand"])[1]["score"] == 6653
        assert not any(request.done() for request in running)


def post_head(port, length, route="/equity"):
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    head = f"POST {route} HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n"
    connection.sendall(head.encode())
    return connection


def wait_until_running(ask, count):
    deadline = time.monotonic() + 30
    while ask("/health")[1]["running"] != count:
        assert time.monotonic() < deadline
        time.sleep(0.02)


WILD_OMAHA = {"variant": "omaha6", "wild_cards": "2 3 4 5"}
# For each route that waits for a slot, a request that would hold it for long; or None if no request can.
LONG = {
    "/equity": ENDLESS,
    "/equity-by-card": {"players": ["AAK", "KKQ", "QQJ"], "board": "2h 7h 9c", "game": WILD_OMAHA},
    "/hold": {"hand": "As Ks Qs 7h 7d", "trials": 10**15},
    "/range": {"range": "AA,KK", "game": WILD_OMAHA, "board": "Qs 7h 2d 3c 4d"},
    "/read": {"players": ["AAAA!BEFGI!BxEyFGI!BEFG"] * 3, "game": WILD_OMAHA},
    "/batch": {"requests": [{"route": "/equity", "body": ENDLESS}] * 3},
    "/arrange": None,
    "/outs": None,
    "/icm": None,
    "/probability": None,
}


def test_every_route_that_takes_a_slot_is_listed(ask):
    paths = ask("/openapi.json")[1]["paths"]
    assert {route for route in paths if "503" in paths[route].get("post", {}).get("responses", ())} == set(LONG)


@pytest.mark.parametrize("route", [route for route in LONG if LONG[route]])
def test_a_client_that_leaves_gives_up_its_slot(route):
    with serving("--max-seconds", "600") as ask:
        body = json.dumps(LONG[route]).encode()
        with post_head(ask.port, len(body), route) as connection:
            connection.sendall(body)
            wait_until_running(ask, 1)
        wait_until_running(ask, 0)


@pytest.mark.parametrize("route", [route for route in LONG if LONG[route]])
def test_long_work_is_stopped_at_its_first_checkpoint(route, monkeypatch):
    """In the server's own process, where a client can be gone from the start, and the time can be up."""
    from wildhand.server.app import create_app

    async def answer_to(*messages):
        inbox, sent = asyncio.Queue(), []
        for message in {"type": "http.request", "body": json.dumps(LONG[route]).encode()}, *messages:
            inbox.put_nowait(message)
        headers = [(b"content-type", b"application/json")]
        scope = {"type": "http", "method": "POST", "path": route, "headers": headers, "query_string": b""}

        async def send(message):
            sent.append(message)

        await create_app(Defaults(Game(), Game(), 600))(scope, inbox.get, send)
        document = json.loads(sent[1]["body"])
        return (
            (422, document["answers"][0]["detail"])
            if "answers" in document
            else (sent[0]["status"], document["detail"])
        )

    assert asyncio.run(answer_to({"type": "http.disconnect"})) == (422, "the client has gone")
    monkeypatch.setattr(limits, "GRACE_SECONDS", -600)
    assert asyncio.run(answer_to()) == (422, "it would take longer than one request may; narrow the ranges")


def test_a_burst_of_short_requests_waits_its_turn(ask):
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(ask, ["/equity"] * 12, [{**ENDLESS, "seconds": 0.05}] * 12)
        assert [status for status, _ in answers] == [200] * 12


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
@pytest.mark.parametrize(("clients", "sent"), [(40, 900_000), (300, 10)])
@pytest.mark.slow
def test_stalled_bodies_are_bounded_and_do_not_delay_the_end(clients, sent):
    with serving("--max-seconds", "600") as ask, ExitStack() as stack:
        stalled = []
        for _ in range(clients):
            stalled.append(stack.enter_context(post_head(ask.port, 1_000_000)))
            stalled[-1].sendall(b" " * sent)
        stalled[0].settimeout(5)  # half of what it takes to time out
        assert stalled[0].recv(12) == b"HTTP/1.1 408"
        assert ask("/rank-hand", GOOD["/rank-hand"])[0] == 200
        ask.process.terminate()
        ask.process.wait(5)


@pytest.mark.slow
def test_a_stalled_body_times_out(ask):
    with post_head(ask.port, 100) as connection:
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_values_are_counted_and_commas_in_text_are_not(ask):
    for filler in [], "", {"a": {}}:
        assert "more than 2,000 values" in ask("/equity", {"players": [filler] * 50_000})[1]["detail"]
    assert ask("/equity", {"players": ["AA," * 100_000, "KK"]})[0] == 200


def test_the_docs_need_no_other_host_and_their_examples_work(ask):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    root = f"http://127.0.0.1:{ask.port}"
    links = re.findall(r'(?:src|href)="(.*?)"', opener.open(root + "/docs").read().decode())
    assert len(links) == 3
    assert all(link.startswith("/") and opener.open(root + link).read() for link in links)
    description = ask("/openapi.json")[1]
    for route in GOOD:
        reference = description["paths"][route]["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        (example,) = description["components"]["schemas"][reference.rpartition("/")[2]]["examples"]
        assert ask(route, example)[0] == 200


@pytest.mark.slow
def test_schemathesis_finds_no_crash_and_no_undocumented_answer(tmp_path, monkeypatch):
    pytest.importorskip("schemathesis")
    monkeypatch.chdir(tmp_path)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    with serving("--max-seconds", "0.2") as ask:
        options = [
            "--checks",
            checks + ",negative_data_rejection,unsupported_method",
            "--seed",
            1,
            "--max-examples",
            30,
        ]
        url = f"http://127.0.0.1:{ask.port}/openapi.json"
        result = run_python(
            "-c", "from schemathesis.cli import schemathesis as s; s()", "run", url, *options, no_proxy="*"
        )
    assert result.returncode == 0, result.stdout


def test_outs_and_next_cards(ask):
    assert [len(cards) for cards in ask("/outs", GOOD["/outs"])[1]["outs"]] == [14, 0]
    expected = equity_by_card(["AhKh", "QQ+"], "2h 7h 9c Td", dead="3h")
    assert ask("/equity-by-card", GOOD["/equity-by-card"])[1] == by_card_document(expected)
    assert ask("/outs", {**GOOD["/outs"], "players": ["AhKh", "Ah2c"]})[1]["detail"] == "players[1]: Ah is given twice"


def test_a_range_is_painted_and_broken_down(ask):
    document = ask("/range", GOOD["/range"])[1]
    assert (document["range"], document["grid"]) == ("AA,QQ,AKs:0.5", {"AA": 1, "AKs": 0.5, "QQ": 1})
    assert document["breakdown"]["underpair"] == {"combinations": 3, "share": 3 / 10.5}
    assert ask("/range", {"range": "AA", "paint": {"AA": 0}})[1] == {"range": "", "combinations": 0, "grid": {}}
    assert "no class" in ask("/range", {"range": "", "paint": {"random": 1}})[1]["detail"]


def test_each_field_is_read_on_its_own(ask):
    document = ask("/read", GOOD["/read"])[1]
    short, connectors, clashing, empty = document["players"]
    assert (short["cards"], short["player"], empty["player"]) == (["As"], "As *", "* *")
    assert len(connectors["range"]["grid"]) == 10
    assert clashing == {"cards": [], "error": "players[2]: As is given twice", "pieces": ["As", "Kd"]}
    assert (document["board"]["error"][:7], document["dead"]["cards"]) == ("board: ", ["3c"])
    assert (len(document["deck"]), document["seats"], document["grid"][0][:2]) == (52, 23, ["AA", "AKs"])


def test_omaha_ranges_share_one_limit(ask):
    spot = {"players": ["AAxx", "KsQsJdTd"], "board": "9s 8s 2c", "game": {"variant": "plo"}}
    document = ask("/equity", spot)[1]
    assert round(document["players"][0]["equity"], 3) == 0.398
    assert "6,000,000 hands" in ask("/equity", {"players": ["A", "K"], "game": {"variant": "plo6"}})[1]["detail"]


def test_cards_may_be_ids(ask):
    assert ask("/rank-hand", {"cards": [51, "Qs"], "board": [47, 39, 52]})[1]["score"] == 7462
    assert ask("/equity", {"players": [[50, 46], [43, "*"]]})[1] == equity_document(equity(["AhKh", "Qs*"]))


def test_a_server_with_another_rule_for_jokers():
    with serving("--jokers", "2", "--wild", "any") as ask:
        expected = equity(["3d W", "random"], "2s 4s 5s Ks", game=Game(jokers=2, wild="any")).equities[0]
        spot = {"hole": "3d W", "board": "2s 4s 5s Ks"}
        assert ask("/probability", spot) == (200, {"probability": expected, "exact": True, "jokers": 2})
        for none in {"jokers": 0}, {"game": {"jokers": 0}}:
            assert ask("/probability", {"hole": "AsKs", **none})[1]["exact"] is False
        assert ask("/rank-hand", {"cards": "AsKsQsJsTs", "game": {"jokers": 0}})[1]["score"] == 7462
        assert "deck has none" in ask("/equity", {"players": ["AsW", "KK"], "game": {"jokers": 0}})[1]["detail"]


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
    assert f"python tools/install.py {extra} " in result.stderr


def test_other_games(ask):
    deuces = {"variant": "draw", "wild": "any", "wild_cards": "2"}
    assert ask("/rank-hand", {"cards": "2c2d2h2s9c", "game": deuces, "language": "zh"})[1]["description"] == "五条9"
    assert ask("/rank-hand", {"cards": "KhKs", "partial": True})[1]["score"] is None
    table = {"holes": ["As2d3c4h8s9dKc", "KhKdKsQc2c3d9h"], "game": {"variant": "stud8"}}
    document = ask("/rank-table", table)[1]
    assert (document["winners"], document["low_winners"], document["lows"][1]) == ([1], [0], None)
    assert ask("/equity", {"players": table["holes"], "game": table["game"]})[1]["players"][0]["low_win"] == 1


def test_a_table_is_settled_with_folds_and_side_pots(ask):
    body = {"holes": ["As Ad", None, "Kc Kd", "Kh Ks"], "board": "2c 7h 8d Jh Qc", "bets": [10, 25, 100, 100]}
    status, table = ask("/rank-table", body | {"button": 2})
    assert (status, table["payouts"], table["hands"][1], table["pots"][1]["seats"]) == (
        200,
        [40, 0, 97, 98],
        None,
        [2, 3],
    )
    lone = ask("/rank-table", {"holes": [None, "As Ks Qs Js"], "bets": [1, 2], "game": {"variant": "plo"}})[1]
    assert (lone["winner"], lone["hand"], lone["payouts"]) == (1, None, [0, 3])
    for bets in [1, 2], [1, 2, 3, -4], [1, 2, 3, 4.555]:
        status, refusal = ask("/rank-table", body | {"bets": bets})
        assert (status, refusal["detail"][:4]) == (422, "bets")
    odds = ask("/equity", {"players": body["holes"], "board": body["board"], "bets": body["bets"]})[1]
    assert [player["chips"] for player in odds["players"]] == [40, 0, 97.5, 97.5]
    assert ask("/equity", {"players": body["holes"]})[0] == 422


def test_holds_by_a_pay_table_and_against_a_hand(ask):
    found = ask("/hold", {"hand": "As Ks Qs Js Jd", "pays": "bonus", "lines": {"royal_flush": 0}})[1]["holds"]
    assert (len(found), found[0]["discard"], found[0]["value"]) == (32, ["Jd"], pytest.approx(113 / 47))
    body = {"hand": "As 2d 3h Kh", "against": ["4c 5d 6s"], "game": {"variant": "badugi"}}
    assert ask("/hold", body)[1]["holds"][0]["keep"] == ["As", "2d", "3h"]
    for more in {"pays": "bonus"}, {"lines": {"flush": 1}}, {"pays": "bonus", "lines": {"name": 1}}:
        assert ask("/hold", body | more)[0] == 422
