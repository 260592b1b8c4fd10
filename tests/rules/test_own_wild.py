"""`own_wild`. test_house_games.py has it in counts, samples, pots and tables."""

import pickle

import numpy as np
import pytest

import oracle
from helpers import golden
from wildhand import Game, GameError, arrange, equity, evaluate, evaluate_batch, get_max


def test_golden_hands():
    rows = [row for row in golden("own-wild-and-lows") if row["own_wild"]]
    assert len(rows) == 80
    for row in rows:
        game = Game(row["variant"], jokers=2, wild=row["wild"], own_wild=row["own_wild"])
        assert evaluate(row["cards"], game=game) == get_max(row["cards"], game=game).strength == int(row["strength"])


@pytest.mark.parametrize("own_wild", ["lowest", "highest"])
@pytest.mark.parametrize("rule", [("unique", None), ("any", "2 Jh")], ids=str)
@pytest.mark.parametrize(
    "variant", ["three-card", "teen-patti", "zhajinhua", pytest.param("draw", marks=pytest.mark.slow)]
)
def test_every_hand(variant, rule, own_wild, each_backend):
    game = Game(variant, "full", 2, *rule, own_wild=own_wild)
    for rows in oracle.every_hand(game.hole_size):
        expected, shuffled = oracle.rank_in_any_game(rows, rows[:, :0], game), np.ascontiguousarray(rows[:, ::-1])
        for _ in each_backend():
            assert np.array_equal(evaluate_batch(shuffled, game=game), expected)


@pytest.mark.parametrize(
    ("variant", "players"), [("teen-patti", ["Ks 9d", "7h"]), ("draw", ["Ks Kd 9d", "7h 8h 9h Th"])]
)
def test_a_count_and_a_sample_agree_when_a_card_to_come_changes_the_wild_rank(variant, players):
    game = Game(variant, own_wild="lowest")
    exact = equity(players, game=game, method="exact").equities
    assert equity(players, game=game, trials=200_000, seed=1).equities == pytest.approx(exact, abs=0.005)
    assert exact != pytest.approx(equity(players, game=Game(variant)).equities, abs=0.005)


def test_it_is_part_of_the_value_of_a_game():
    game = Game("teen-patti", own_wild="lowest")
    assert pickle.loads(pickle.dumps(game)) == eval(repr(game)) == game
    assert len({game, Game("teen-patti"), Game("teen-patti", own_wild="highest")}) == 3


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Game(own_wild="lowest"), "needs a game with no board"),
        (lambda: Game("razz", own_wild="lowest"), "best high hand alone"),
        (lambda: Game("muflis", own_wild="lowest"), "best high hand alone"),
        (lambda: Game("stud-hi-lo", own_wild="lowest"), "best high hand alone"),
        (lambda: Game("draw", jokers=1, wild="bug", own_wild="lowest"), "bug"),
        (lambda: Game("draw", own_wild="middle"), "'lowest', 'highest'"),
        (lambda: arrange("As Ks Qs Js Ts 2d 3d", game=Game("stud", own_wild="lowest")), "set in rows"),
    ],
)
def test_where_it_makes_no_sense(call, words):
    with pytest.raises(GameError, match=words):
        call()
