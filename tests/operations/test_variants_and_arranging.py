"""House games and `arrange` in the commands and the routes."""

import json

import pytest

from helpers.serving import serving
from wildhand import Game, Variant, arrange, equity, format_cards

NAME = "=1+[bold]<b>\x1b[31m\n晚"
FIELDS = {"name": NAME, "hole": 3, "board": 4, "plays": [1, 2], "orders": ["high", "badugi"], "streets": None}
HOUSE = ("--variant", json.dumps(FIELDS))
HANDS, BOARD = ["As 2d Kc", "Qh Qd 9s"], "3c 4h 8s"
PAI_GOW = "As 2d 3c 4h W 9s 6d"
BAD_VARIANTS = [
    ({"name": "A"}, "needs name and hole"),
    ({"name": "A", "hole": 5, "holes": 5}, "needs name and hole"),
    ({"name": "A", "hole": 2}, "needs 5 cards"),
    ({"name": "A", "hole": 5, "orders": [["high"]]}, "orders must be one of"),
    ({"name": "A", "hole": 5, "streets": {"5": 0}}, "streets must be a list"),
]


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


def test_a_variant_is_the_same_game_everywhere(command, through, server):
    expected = equity(HANDS, BOARD, game=Game(Variant(**FIELDS))).equities[0]
    printed = json.loads(command("odds", *HANDS, "--board", BOARD, *HOUSE, "--json")[1])
    status, answer = server("/equity", {"players": HANDS, "board": BOARD, "game": {"variant": FIELDS}})
    assert (status, answer, printed["players"][0]["equity"]) == (200, printed, expected)
    rows = through(f"player1,player2,board\n{','.join(HANDS)},{BOARD}\n", *HOUSE, start=("odds", "--file"))[1]
    assert float(rows[1][rows[0].index("equity1")]) == pytest.approx(expected)
    assert Variant(**server("/read", {"game": {"variant": FIELDS}})[1]["game"]["variant"]) == Variant(**FIELDS)


def test_its_name_stays_text(command):
    assert "Game: =1+[bold]<b>\\x1b[31m 晚, full deck" in command("best", HANDS[0], "--board", BOARD, *HOUSE)[1]
    assert "\x1b" not in command("deal", *HOUSE)[2] + command("hold", HANDS[0], *HOUSE)[2]


@pytest.mark.parametrize(("fields", "words"), BAD_VARIANTS)
def test_a_bad_variant_is_refused(command, server, fields, words):
    status, _, errors = command("best", "As", "--variant", json.dumps(fields))
    assert (status, errors.startswith("Error: --variant"), words in errors) == (2, True, True)
    status, answer = server("/rank-hand", {"cards": "As", "game": {"variant": fields}})
    assert (status, answer["field"], words in answer["detail"]) == (422, "variant", True)


@pytest.mark.parametrize("text", ["{name: 1}", '{"a":' + "[" * 1900, "{" + " " * 3000 + "}"], ids=len)
def test_text_that_is_no_json_is_refused(command, text):
    assert "--variant is no JSON object" in command("best", "As", "--variant", text)[2]


def test_arranging(command, server):
    rules = "--jokers", 1, "--wild", "bug", "--wheel", "second"
    printed = json.loads(command("arrange", *PAI_GOW.split(), *rules, "--json", "--language", "zh")[1])
    body = {"cards": PAI_GOW, "wheel": "second", "game": {"jokers": 1, "wild": "bug"}, "language": "zh"}
    assert server("/arrange", body) == (200, printed)
    assert printed["arrangements"] == [
        {"rows": [format_cards(row).split() for row in each.rows], "descriptions": list(each.descriptions("zh"))}
        | {"chances": list(each.chances), "value": each.value}
        for each in arrange(PAI_GOW, game=Game(jokers=1, wild="bug"), wheel="second")
    ]
    assert "9s 6d  High card, nine" in command("arrange", PAI_GOW, *rules)[1]
    assert server("/arrange", {"cards": "As Ks"})[1]["field"] == "cards"


def test_three_cards_are_dealt_with_their_own_types(command):
    document = json.loads(command("deal", "--variant", "炸金花", "--stats", "--json")[1])
    assert (document["cards"], list(document["hand_types"])[:3]) == (3, ["three_of_a_kind", "straight_flush", "flush"])


def test_halves_that_are_not_high_and_low_go_by_their_orders(command):
    table = "As 2s 3s 4s 5s", "9c 8d 7h 6s Kd", "--variant", "badacey"
    assert [line.split()[-2:] for line in command("showdown", *table)[1].splitlines()[2:]] == [
        ["wins", "a-5"],
        ["wins", "badugi"],
    ]
    assert "Scoop      A-5  A-5 tie   Badugi" in command("odds", *table)[1]


def test_a_typo_is_the_players_fault_in_a_game_without_ranges(server):
    answer = server("/read", {"players": ["As", "Kz"], "game": {"variant": {"name": "A", "hole": 1, "board": 4}}})[1]
    assert [bool(player["error"]) for player in answer["players"]] == [False, True]
