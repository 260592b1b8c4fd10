"""The counter for three hold'em seats, on ranges that are too wide for the second evaluator."""

import numpy as np
import pytest

from helpers import golden
from helpers.counting import parsed_spot
from wildhand import Game, Range, equity, format_cards
from wildhand.odds.exact.counters import every_plan
from wildhand.odds.exact.run import run_plan


def counted(name, players, board, game=None, bets=None):
    plan = every_plan(parsed_spot(players, board, None, game or Game(), bets), True)[name]
    return run_plan(plan, 2).result(1, None)


def figures(result):
    return [[each.win, each.tie, each.equity, each.chips or 0, *each.hand_types.values()] for each in result.players]


def assert_as_by_series(*spot, **options):
    swept, listed = (counted(name, *spot, **options) for name in ("three seats", "series"))
    assert swept.deals == listed.deals
    assert swept.outcomes == pytest.approx(listed.outcomes, abs=1e-11)
    assert figures(swept) == [pytest.approx(each, abs=1e-10) for each in figures(listed)]


@pytest.mark.parametrize("seed", range(12))
def test_ranges_with_a_weight_for_each_hand(seed):
    generator, size = np.random.default_rng(seed), 3 + seed % 3
    game = [Game(), Game(jokers=2), Game(wild_cards="2 Jh"), Game(jokers=1, wild="bug")][seed % 4]
    vectors = generator.uniform(0.01, 1, (3, 1326)) * (generator.random((3, 1326)) < (0.03, 0.08, 0.12)[size - 3])
    players = [Range(dict(Range.from_vector(vector)), game) for vector in vectors]
    board = format_cards(generator.permutation(52)[:size])
    assert_as_by_series(players, board, game=game, bets=generator.permutation([10, 30, 30]).tolist())


def test_a_board_that_takes_all_the_cards_of_a_rank():
    assert_as_by_series(["88+,A8s", "77-99,AK", "88,98s,KQ"], "8s 8h 3d")


def test_what_never_happens_is_exactly_zero():
    players = ["AA:0.3,KK:0.7", "AA:0.1,KK:0.9,AQs:0.3", "22-44:0.7,A4s:0.1"]
    result = counted("three seats", players, "Kc 7d 8s Jh Qd")
    assert (result.players[2].equity, set(result.outcomes)) == (0, {(0,), (1,), (0, 1)})


@pytest.mark.parametrize("weight", [1e-3, 1e-5, 1e-9, 1e-30])
def test_light_hands_are_right_where_the_heavy_ones_clash(weight):
    players = [f"AA,KK:{weight}", f"AA,QQ:{weight},AKs:{weight}", f"AA,JJ:{weight},KQ:{weight}"]
    expected = counted("series", players, "Ad 7h 2c 9s").equities
    assert equity(players, "Ad 7h 2c 9s").equities == pytest.approx(expected, abs=1e-10)


def test_three_random_hands_share_the_pot_equally():
    result = equity(["random"] * 3, "Ks 7h 2d 2c")
    assert (result.exact, result.deals) == (True, 1128 * 1035 * 946 * 42)
    assert result.equities == pytest.approx([1 / 3] * 3, abs=1e-13)


@pytest.mark.parametrize("row", golden("three_ranges"), ids=lambda row: row["board"])
def test_answers_that_were_worked_out_from_the_rules(row):
    result = counted("three seats", row["ranges"].split("|"), row["board"])
    for name in "win", "tie", "equity":
        expected = [*map(float, row[name].split("|"))]
        assert [getattr(player, name) for player in result.players] == pytest.approx(expected, abs=1e-9)
