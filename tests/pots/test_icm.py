"""`icm` against its plain recursion, and against what is known of large fields."""

import itertools
import random
from decimal import Decimal

import numpy as np
import pytest

from helpers import golden
from oracle import plain_pots
from wildhand import GameError, icm


@pytest.mark.parametrize("row", golden("icm"), ids=lambda row: row["prizes"])
def test_golden_values(row):
    stacks, prizes, values = ([*map(float, row[name].split("|"))] for name in ("stacks", "prizes", "values"))
    assert icm(stacks, prizes) == pytest.approx(values, abs=1e-8)


@pytest.mark.parametrize("players", range(1, 7))
def test_small_fields_to_nine_digits(players):
    source = random.Random(players)
    for _ in range(12):
        stacks = [source.choice([0, 1, 50, source.randint(1, 9999), 10**6, 10**12]) for _ in range(players)]
        stacks[source.randrange(players)] += 1
        prizes = [source.randint(0, 100) for _ in range(source.randint(1, players))]
        expected = [*map(float, plain_pots.icm(stacks, prizes))]
        assert icm(stacks, prizes) == pytest.approx(expected, rel=1e-9, abs=1e-13)


def test_two_hundred_players_of_two_sizes():
    """With only two sizes of stack, the recursion needs no more than how many of each are left."""
    prizes, sizes = [1000 / place for place in range(1, 201)], (30, 7000)
    chances, totals = {(150, 50): 1.0}, np.zeros(2)
    for prize in prizes:
        earlier, chances = chances, {}
        for (small, large), chance in earlier.items():
            for kind, (count, left) in enumerate([(small, (small - 1, large)), (large, (small, large - 1))]):
                if count:
                    step = chance * count * sizes[kind] / (small * sizes[0] + large * sizes[1])
                    chances[left] = chances.get(left, 0) + step
                    totals[kind] += step * prize
    expected = [totals[0] / 150] * 150 + [totals[1] / 50] * 50
    assert icm([sizes[0]] * 150 + [sizes[1]] * 50, prizes) == pytest.approx(expected, rel=1e-9)


def test_a_large_field_gets_all_prizes_and_more_chips_are_worth_more():
    stacks, prizes = np.geomspace(1, 1e7, 200), np.linspace(500, 1, 120)
    values = icm(stacks, prizes)
    assert sum(values) == pytest.approx(prizes.sum(), rel=1e-9)
    assert (np.diff(values) > 0).all()
    assert icm(stacks, [1]) == pytest.approx(stacks / stacks.sum(), rel=1e-9, abs=0)


def test_empty_stacks_share_the_last_places():
    assert icm([0, 10, 0], [50, 30, 20]) == pytest.approx((25, 50, 25))
    assert icm([0, 10, 0], [50, 30]) == pytest.approx((15, 50, 15))


def test_any_numbers_give_a_tuple_of_floats():
    values = icm(iter([Decimal("0.9"), np.float32(0.1)]), np.array([7, 3], np.uint8))
    assert (type(values), {*map(type, values)}, values) == (tuple, {float}, pytest.approx((6.6, 3.4)))


@pytest.mark.parametrize(
    ("stacks", "prizes", "field"),
    [
        ([1, 2], [3, 2, 1], "prizes"),
        ([1, 2], itertools.count(), "prizes"),
        ([1] * 201, [1], "stacks"),
        (itertools.count(), [1], "stacks"),
        ([], [], "stacks"),
        *(([1, bad], [1], "stacks[1]") for bad in (-1, float("nan"), float("inf"), 10**400)),
        *(([1, 2], [1, bad], "prizes[1]") for bad in (-1, float("nan"), float("inf"))),
    ],
)
def test_bad_input_is_named(stacks, prizes, field):
    with pytest.raises(GameError) as refused:
        icm(stacks, prizes)
    assert refused.value.field == field
