"""`Arrangement.chances` and `.value`."""

import pickle

import numpy as np
import pytest

from helpers import golden, random_rows
from wildhand import Arrangement, Game, arrange


@pytest.mark.parametrize("row", golden("settings"), ids=lambda row: row["rows"])
def test_golden_chances(row):
    rules = {"game": Game(jokers=int(row["jokers"]), wild=row["wild"]), "wheel": row["wheel"]}
    setting, chances = Arrangement(row["rows"].split("|"), **rules), [*map(float, row["chances"].split("|"))]
    assert setting.chances == pytest.approx(chances, abs=0.03)
    assert setting.value == pytest.approx(2 * sum(setting.chances) - len(chances))
    assert max(each.value for each in arrange(row["rows"].replace("|", " "), **rules)) < setting.value + 0.06


@pytest.mark.parametrize("game", [Game(), Game(deck="short", jokers=1, wild="any", wild_cards="6")], ids=str)
@pytest.mark.parametrize("size", [7, 13])
def test_the_greatest_value_wins_rows_as_often_as_it_says(game, size):
    hands = random_rows(1, 400, size, game.deck, game.jokers).tolist()
    best = [max(arrange(cards, game=game), key=lambda each: each.value) for cards in hands]
    keys = np.array([each._keys() for each in best], np.int64)
    won = (np.sign(keys[:, None] - keys[None]).mean(axis=1) + 1) / 2
    assert np.abs(won - [each.chances for each in best]).mean() < 0.03


def test_the_greatest_value_beats_the_first_setting():
    gains = []
    for cards in random_rows(2, 300, 26, jokers=0).tolist():
        own, other = (
            arrange(cards[:13], game=Game()),
            max(arrange(cards[13:], game=Game()), key=lambda each: each.value),
        )
        best, first = (
            np.sign(np.subtract(each._keys(), other._keys())).sum()
            for each in (max(own, key=lambda each: each.value), own[0])
        )
        gains.append(best - first)
    assert np.mean(gains) > 0.6


def test_a_fouled_setting_loses_every_row():
    fouled = Arrangement(["As Ad", "2c 3d 5h 7s 9c"])
    assert (fouled.chances, fouled.value) == ((0, 0), -2)


def test_a_pickle_has_the_same_chances():
    setting = arrange("As Ad Kc 9h 7s 4d 2c")[0]
    assert pickle.loads(pickle.dumps(setting)).chances == setting.chances


def test_the_command_shows_the_best_five_first(command):
    cards = ["Kd", "Kc", "9s", "Ah", "Ad", "5c", "4c", "2s", "Qs", "Qh", "Qd", "Js", "Jd"]
    few, every = (command("arrange", *cards, *more)[1].splitlines() for more in ([], ["--all"]))
    values = [float(line.split()[-1]) for line in every if line.split()[-1][0] in "+-"]
    assert values == sorted(values, reverse=True)
    assert few[-1] == f"--all shows {len(values) - 5} more"
