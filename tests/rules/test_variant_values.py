"""`Variant` as a value, and what it refuses."""

import copy
import itertools
import pickle

import numpy as np
import pytest

from wildhand import (
    CardError,
    Game,
    GameError,
    HeadsUp,
    Range,
    Variant,
    categories,
    equity,
    equity_by_hand,
    evaluate,
    get_max,
    holds,
    outs,
)

HOME = Variant("Home", 3, 4, plays=[1, 2], orders=iter(["high", "eight-low"]), streets=np.array([[2, 0], [3, 4]]))


def test_it_is_a_frozen_value():
    fields = HOME.name, HOME.hole, HOME.board, HOME.plays, HOME.orders, HOME.streets
    assert fields == ("Home", 3, 4, (1, 2), ("high", "eight-low"), ((2, 0), (3, 4)))
    game = Game(HOME, jokers=1)
    assert (game.variant, game.hole_size, game.board_size) == (HOME, 3, 4)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert {pickle.loads(pickle.dumps(game, protocol)), eval(repr(game)), copy.deepcopy(game)} == {game}
    assert len({Variant("A", 2, 5), Variant("B", 2, 5), Variant("A", 2, 5, plays=2), Variant("A", 2, 5)}) == 3
    with pytest.raises(AttributeError):
        HOME.hole = 2


@pytest.mark.parametrize(("board", "counts"), [(0, [0]), (2, [0, 2]), (4, [0, 3, 4]), (5, [0, 3, 4, 5])])
def test_the_default_streets(board, counts):
    assert Variant("A", 5, board).streets == tuple((5, count) for count in counts)


def test_a_name_is_never_looked_up():
    game = Game(Variant("holdem", 2, 5, plays=2))
    assert evaluate("2c 3d", "As Ks Qs Js Ts", game=game) == evaluate("2c 3d As Ks Qs")
    with pytest.raises(GameError, match="for hold'em"):
        equity_by_hand("AA", "KK", game=game)


def test_the_shape_of_one_of_ours_gets_all_that_it_does():
    holdem, omaha, flop = Game(Variant("A", 2, 5, plays=(0, 2))), Game(Variant("B", 4, 5, plays=2)), "2c 7h 9h"
    assert equity(["10%", "AhKh"], trials=999, seed=1, game=holdem) == equity(["10%", "AhKh"], trials=999, seed=1)
    assert equity_by_hand("AKs", "QQ", flop, game=holdem) == equity_by_hand("AKs", "QQ", flop)
    assert np.array_equal(HeadsUp(flop, game=holdem).values(np.ones(1326)), HeadsUp(flop).values(np.ones(1326)))
    assert categories("AhKh", flop, game=holdem) == categories("AhKh", flop)
    assert list(Range("1%", omaha)) == list(Range("1%", Game("omaha")))


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"name": ""}, "name", "1 to 100 characters"),
        ({"name": None}, "name", "must be text"),
        ({"hole": 8}, "hole", "1 to 7"),
        ({"board": True}, "board", "0 to 5"),
        ({"hole": 2, "board": 2}, "hole", "needs 5 cards"),
        ({"hole": 4, "board": 0, "orders": ["badugi", "a-5"]}, "hole", "'a-5' needs 5 cards"),
        ({"plays": 3}, "plays", "no hand has the 5 cards"),
        ({"hole": 4, "board": 3, "plays": (0, 1)}, "plays", "no hand has the 5 cards"),
        ({"hole": 5, "plays": 4, "orders": ["high", "teen-patti"]}, "plays", "the 3 cards"),
        *(({"plays": bad}, "plays", "a pair") for bad in (-1, (2, 1), (1, 2, 3), "2", 1.0, itertools.count())),
        ({"orders": ["low"]}, "orders", "must be one of"),
        ({"orders": ["eight-low"]}, "orders", "only be second"),
        *(({"orders": bad}, "orders", "or two") for bad in ([], ["high"] * 2, {"high"}, itertools.repeat("high"))),
        *(({"streets": bad}, "streets", "a list of") for bad in ([], [2, 5], [(2, -1), (2, 5)], "25")),
        ({"streets": [(2, 3), (1, 5), (2, 5)]}, "streets", "more than the one before"),
        ({"streets": itertools.repeat((2, 5))}, "streets", "more than the one before"),
        ({"streets": [(2, 0), (2, 4)]}, "streets", "the whole deal"),
    ],
)
def test_what_cannot_be_played_is_refused_when_it_is_made(fields, field, words):
    with pytest.raises(GameError, match=words) as refused:
        Variant(**{"name": "A", "hole": 2, "board": 5} | fields)
    assert refused.value.field == field
    assert refused.value.describe("zh") != refused.value.describe()


def test_calls_that_need_more_of_a_board_say_so():
    one_card = Game(Variant("A", 1, 5))
    for call in categories, lambda hole, board, game: outs([hole], board, game=game):
        with pytest.raises(CardError) as refused:
            call("As", "2c 3c 4c", game=one_card)
        assert refused.value.field == "board"
    assert categories("As", "2c 3c 4c 5d", game=one_card) == {"straight"}
    with pytest.raises(GameError, match="has no outs"):
        outs(["As Ks"], "2c 3c", game=Game(Variant("B", 2, 3)))
    with pytest.raises(GameError, match="no categories"):
        categories("As Ks", "2c 3c 4c", game=Game(Variant("B", 2, 3, orders="badugi")))


def test_a_draw_of_six_cards_has_every_hold():
    found = holds("As Ks Qs Js Ts 2c", game=Game(Variant("Six", 6)), against=["9h 9d 9c 4h 4d 3s"], trials=100, seed=1)
    assert len({hold.keep for hold in found}) == 64
    assert found[0].value == 1


def test_a_partial_hand_has_each_side_that_needs_no_qualifier():
    assert get_max("As 2d 3c", game=Game("badacey"), low=True, partial=True).description == "Three cards, 3-2-A"
    assert get_max("As 2d 3c 4h", game=Game("badacey"), low=True, partial=True).strength == 1092


def test_a_variant_states_its_draw():
    dealt_once = Variant("showdown poker", 5, draw=False)
    assert (Variant("ours", 5).draw, dealt_once.draw, Variant("three", 3, orders=["muflis"]).draw) == (
        True,
        False,
        False,
    )
    assert (
        pickle.loads(pickle.dumps(dealt_once)) == eval(repr(dealt_once)) == dealt_once != Variant("showdown poker", 5)
    )
    with pytest.raises(GameError, match="for the draw games"):
        holds("As Ks Qs Js 2d", game=Game(dealt_once))
    with pytest.raises(GameError, match="draw needs one street, no board"):
        Variant("ours", 2, 5, draw=True)
