"""`/batch`, through the call that takes JSON to JSON."""

import json
from types import SimpleNamespace

import pytest

from wildhand.operations.forms.request import Defaults
from wildhand.operations.routing import batch
from wildhand.operations.routing.exchange import answer_json
from wildhand.operations.routing.table import SINGLE_ROUTES

HAND = {"route": "/rank-hand", "body": {"cards": "As Ks Qs Js W"}}


def ask(route, body, seconds=600):
    text, status = answer_json(route, json.dumps(body), Defaults(max_seconds=seconds))
    return status, json.loads(text)


def answers(requests, **shared):
    status, document = ask("/batch", {"requests": requests, **shared})
    assert status == 200
    return document["answers"]


def test_each_answer_and_each_refusal_is_the_routes_own():
    changes = [{}, {"nothing": 1}, {"language": "zh", "game": {"jokers": 3}}, {"board": "zz"}, {"holes": ["As", "As"]}]
    requests = [
        {"route": path, "body": {**route.example, **change}}
        for path, route in SINGLE_ROUTES.items()
        for change in changes
    ]
    alone = [ask(**request) for request in requests]
    assert [status for status, _ in alone[:: len(changes)]] == [200] * len(SINGLE_ROUTES)
    assert answers(requests) == [document for _, document in alone]


def test_a_batch_holds_neither_a_batch_nor_an_unknown_route():
    nested, unknown, hand = answers(
        [{"route": "/batch", "body": {"requests": []}}, {**HAND, "route": "/nowhere"}, HAND]
    )
    assert nested == {"detail": "route: a batch cannot contain a batch", "field": "route"}
    assert unknown["detail"].startswith("route: '/nowhere' is not one of /rank-hand, ")
    assert hand["score"] == 7462
    assert ask("/nowhere", {})[0] == 404


def test_the_game_and_the_language_of_a_batch_are_those_of_its_requests():
    own = {**HAND, "body": {**HAND["body"], "game": {"jokers": 1}}}
    refused, ranked = answers([HAND, own], game={"jokers": 0}, language="zh")
    assert ("鬼牌" in refused["detail"], ranked["description"]) == (True, "皇家同花顺")
    hold = {"route": "/hold", "body": SINGLE_ROUTES["/hold"].example}
    holds, games = answers([hold, {"route": "/games"}], game={"jokers": 2})
    assert (len(holds["holds"]), games["default"]["jokers"]) == (32, 2)


def test_the_limit_on_values_is_each_requests_own():
    large = {"route": "/equity", "body": {"players": [[1] * 2000]}}
    *found, last = answers([HAND] * 999 + [large])
    assert ([each["score"] for each in found], last["detail"]) == ([7462] * 999, "the body has more than 2,000 values")
    assert answers([]) == []


@pytest.mark.parametrize(
    ("requests", "detail"),
    [
        ([HAND] * 1001, "requests may have at most 1,000 items"),
        ([HAND, {"body": {}}], "requests[1].route is required"),
        ([{**HAND, "body": []}], "requests[0].body must be an object"),
        (HAND, "requests must be a list"),
    ],
    ids=range(4),
)
def test_a_batch_of_the_wrong_shape_is_refused_whole(requests, detail):
    status, document = ask("/batch", {"requests": requests})
    assert (status, document["detail"]) == (422, detail)


def test_what_the_time_does_not_reach_is_refused_and_the_rest_is_kept(monkeypatch):
    clock = iter([0, 1e30])
    monkeypatch.setattr(batch, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    first, second = answers([HAND, HAND])
    assert (first["score"], "used up its time" in second["detail"]) == (7462, True)


def test_one_time_limit_ends_all_samples():
    endless = {"route": "/equity", "body": {"players": ["AhKh", "random"], "trials": 10**15}}
    found = ask("/batch", {"requests": [endless] * 1000}, seconds=0.2)[1]["answers"]
    assert all("used up its time" in each["detail"] for each in found[2:])


def test_no_depth_of_lists_is_a_crash():
    for depth in range(700, 1000, 3):
        for field in '"cards": %s', '"cards": "", "game": {"variant": {"name": %s, "hole": 2}}':
            body = "{%s}" % (field % ("[" * depth + "]" * depth))
            assert answer_json("/rank-hand", body, Defaults()).status == 422
