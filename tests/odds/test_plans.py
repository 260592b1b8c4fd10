"""Which counter the common spots get. No option may send one to a slower counter, or to a sample."""

import json

import pytest

from helpers.counting import parsed_spot
from wildhand import Game, equity
from wildhand.odds.exact.counters import cheapest_plan

OMAHA, HI_LO, STUD = Game("omaha"), Game("omaha-hi-lo"), Game("stud")
THREE_HANDS = ["KsKh", "AdQd", "9d9s"]
THREE_OMAHA_HANDS = ["KsKhQs2h", "AdQdJc3c", "9d9s8h7h"]
NARROW, WIDE = "QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+"
FLOP, TURN, RIVER = "Ah 7c 2d", "Ah 7c 2d 5s", "Ah 7c 2d 5s Tc"

SPOTS = [
    (THREE_HANDS[:2], None, Game(), "matchups"),
    (["KsKh", "random"], None, Game(jokers=2), "matchups"),
    (THREE_HANDS[:2], None, Game(wild_cards="2"), "classes"),
    (THREE_HANDS, None, Game(), "classes"),
    (THREE_HANDS, FLOP, Game(jokers=2), "classes"),
    (THREE_HANDS, TURN, Game(wild_cards="2"), "last card"),
    (THREE_HANDS, RIVER, Game(), "last card"),
    (["KsKh", "Ad*"], RIVER, Game(), "last card"),
    (THREE_OMAHA_HANDS, None, OMAHA, "classes"),
    (THREE_OMAHA_HANDS, None, HI_LO, "classes"),
    (THREE_OMAHA_HANDS, FLOP, Game("omaha-hi-lo", wild_cards="2"), "classes"),
    (THREE_OMAHA_HANDS, TURN, HI_LO, "last card"),
    (["KsKh", "random"], FLOP, Game(), "versus"),
    (["KsKh", "random"], FLOP, Game(wild_cards="2"), "versus"),
    (["KsKh", WIDE], FLOP, Game(jokers=2), "series"),
    ([NARROW, WIDE], FLOP, Game(), "class pairs"),
    ([NARROW, WIDE, "TT+,AQs+,KQs"], FLOP, Game(), "three seats"),
    (["KsKh", "random", "random"], TURN, Game(jokers=2), "three seats"),
    (["30%", "20%", WIDE], RIVER, Game(), "three seats"),
    (["AA", "9d9s8h7h"], FLOP, OMAHA, "series"),
    (["AA", "9d9s8h7h"], FLOP, HI_LO, "series"),
    (["random", "random"], FLOP, Game(), "sweep"),
    (["random", "random"], FLOP, Game(wild_cards="2"), "sweep"),
    (["As Ad Kc", "9h 8h 7h"], None, STUD, "two hands"),
    (["As 2d 3c 7h Js", "Kh Kd 9s 9c 4d", "Qh Qd 8s 8c 6d 6h"], None, Game("stud-hi-lo"), "last seat"),
]


@pytest.mark.parametrize(("players", "board", "game", "name"), SPOTS)
def test_options_keep_the_plan(players, board, game, name):
    plain = cheapest_plan(parsed_spot(players, board, None, game), False)
    staked = cheapest_plan(parsed_spot(players, board, None, game, [5, 9, 9][: len(players)]), False)
    detailed = cheapest_plan(parsed_spot(players, board, None, game), True)
    assert (plain.name, staked.name, detailed.name) == (name, name, name)
    assert staked.cost < 4 * plain.cost


def test_ranges_before_the_flop_are_looked_up():
    assert cheapest_plan(parsed_spot([NARROW, WIDE], None, None, Game()), False).name == "matchups"


@pytest.mark.parametrize(("hands", "variant"), [(THREE_HANDS, "holdem"), (THREE_OMAHA_HANDS, "omaha")])
def test_an_all_in_with_a_side_pot_is_exact(command, hands, variant):
    """Each pot is the plain question among its seats, to which the other hand is dead."""
    found = json.loads(command("odds", *hands, "--variant", variant, "--bets", "1000,1000,400", "--json")[1])
    main, side = equity(hands, game=Game(variant)), equity(hands[:2], dead=hands[2], game=Game(variant))
    expected = [1200 * (one + other) for one, other in zip(main.equities, (*side.equities, 0), strict=True)]
    assert found["exact"]
    assert [player["chips"] for player in found["players"]] == pytest.approx(expected, abs=1e-9)


def test_a_tiny_weight_keeps_its_hand_types():
    tiny, whole = (equity(["TcQc", f"KhQd:{weight},97o"], "7d 7h 8d", detail=True) for weight in (1e-16, 1))
    assert [set(player.hand_types) for player in tiny.players] == [set(player.hand_types) for player in whole.players]
