"""Several boards and amounts, over HTTP."""

import pytest

from helpers.serving import serving

DOUBLE = {"holes": ["QdQs", "AsKd"], "boards": ["Ah2h4cKc8c", "2s7s3cQh9c"], "bets": [100, 100]}


@pytest.fixture(scope="module")
def ask():
    with serving() as function:
        yield function


def test_a_double_board_with_cents(ask):
    status, table = ask("/rank-table", DOUBLE | {"dead_money": 5, "rake": 2.45})
    assert (status, table["payouts"], table["pots"][0]["amount"]) == (200, [101.27, 101.28], 202.55)
    assert [board["winners"] for board in table["boards"]] == [[1], [0]]
    assert (table["winner"], table["score"]) == (0, table["boards"][1]["hands"][0]["strength"])
    schemas = ask("/openapi.json")[1]["components"]["schemas"]
    assert table.keys() <= schemas["TableAnswer"]["properties"].keys()


def test_hands_of_the_wrong_size_are_refused_with_the_variant_that_fits(ask):
    whole = {"holes": ["AsKsQsJs9s", "2c3c4c5c7d"]}
    assert ask("/rank-table", whole)[0] == ask("/rank-table", whole | {"game": {"jokers": 0}})[0] == 200
    assert ask("/rank-table", whole | {"game": {"variant": "holdem"}})[0] == 422
    assert ask("/rank-table", {"holes": ["As", "QdQs"], "board": "Ah2h4cKc8c"})[1]["field"] == "holes[1]"
    for route, body in [
        ("/rank-table", {"holes": ["AsKdQd2c", "JhJd3c3d"]}),
        ("/rank-hand", {"cards": [51, 45, 41, 0]}),
        ("/equity", {"players": ["AsKdQd2c", "JhJd3c3d"]}),
        ("/outs", {"players": ["AsKdQd2c", "JhJd3c3d"]}),
    ]:
        status, refusal = ask(route, body | {"board": "7s8s9s"})
        assert (status, refusal["detail"].endswith('send "game": {"variant": "omaha"}')) == (422, True)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"boards": ["Ah2h4cKc8c"] * 5}, "boards"),
        ({"boards": []}, "boards"),
        ({"boards": "Ah2h4cKc8c"}, "boards"),
        ({"boards": ["Ah2h4cKc8c", "2s7s3cAh9c"]}, "boards[1]"),
        ({"board": "Ah2h4cKc8c"}, "boards[0]"),
        ({"bets": [100, -0.5]}, "bets[1]"),
        ({"bets": [100, float("nan")]}, "bets[1]"),
        ({"bets": [100, 1e13 + 0.25]}, "bets[1]"),
        ({"dead_money": "5"}, "dead_money"),
        ({"dead_money": 5, "bets": None}, "dead_money"),
        ({"rake": 201}, "rake"),
        ({"chip": 0}, "chip"),
        ({"chip": 3}, "bets[0]"),
        ({"odd_chips": "age"}, "odd_chips"),
    ],
    ids=range(14),
)
def test_a_refusal_names_the_field_and_has_chinese(ask, change, field):
    status, refusal = ask("/rank-table", DOUBLE | change | {"language": "zh"})
    assert (status, refusal["field"], refusal["detail"].isascii()) == (422, field, False)
