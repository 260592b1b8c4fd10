"""Sampled equity against exact. Seeds are fixed, so each bound is a fact about these runs, not a gamble."""

import numpy as np
import pytest

from helpers import EVERY_GAME, game_name
from oracle.plain_equity import random_case
from wildhand import Game, RangeError, equity
from wildhand.odds import solve
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.model.players import read_spot
from wildhand.odds.sampling import dealer_choice, run
from wildhand.odds.sampling.dealers import graph
from wildhand.odds.sampling.sampler import ListDealer, sample
from wildhand.odds.sampling.seeds import generator_state


def assert_agrees(sampled, exact):
    for ours, truth in zip(sampled.players, exact.players, strict=True):
        assert abs(ours.equity - truth.equity) <= 4.5 * ours.stderr + 3 / sampled.deals
        assert ours.tie == pytest.approx(truth.tie, abs=2.5 / sampled.deals**0.5)


@pytest.mark.parametrize("game", [Game(), Game(jokers=1), *EVERY_GAME], ids=game_name)
def test_random_spots_in_both_seat_orders(game, each_backend):
    generator = np.random.default_rng(sum(map(ord, game_name(game))))
    kinds = (
        ["ku", "rp", "rkr", "kkkp", "rr", "urk"] if game.variant == "holdem" else ["kk", "kkk", "pk", "kp", "pp", "pkp"]
    )
    for board_size, seats in enumerate(kinds):
        case = random_case(generator, game, board_size, seats, 3_000_000)
        for players in (case.players, case.players[::-1]):
            spot = {"players": players, "board": case.board, "dead": case.dead, "game": game}
            first, *others = [equity(**spot, trials=40_001, seed=board_size) for _ in each_backend()]
            assert all(other == first for other in others)
            assert (first.exact, first.deals, first.done) == (False, 40_001, 1)
            assert_agrees(first, equity(**spot, method="exact"))


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("game", [Game(), *EVERY_GAME[::2]], ids=game_name)
def test_the_fast_paths_give_exactly_what_the_plain_one_does(game):
    third = "AA,KQs:0.5" if game.hole_size == 2 else "random"
    parsed = read_spot(["As" + "*" * (game.hole_size - 1), "random", third], "9h", "8c", game)
    dealer = dealer_choice.choose_dealer(parsed).dealer
    for detail in (False, True):
        fast, plain = (
            sample(dealer, generator_state(1, 0), 3000, 10**6, empty_sums(parsed, detail), plain).result(1, 1)
            for plain in (False, True)
        )
        assert fast == plain


@pytest.mark.parametrize("trials", [1, 1000, 10_000])
def test_a_short_sample_is_the_start_of_a_long_one(trials, monkeypatch):
    spot = {"players": ["AhKh", "random", "2c*"], "trials": trials, "seed": 5, "detail": True}
    at_once = equity(**spot)
    monkeypatch.setattr(solve, "sample_at_once", lambda *_: None)
    assert equity(**spot) == at_once


@pytest.mark.parametrize("players", [["AA,22", "AA"], ["AA", "AA,22"], ["AhKh", "random"], ["KK:0.2,76s", "AKs", "QQ"]])
def test_standard_errors_are_honest(players):
    truth = equity(players, method="exact").equities[0]
    runs = [equity(players, trials=4000, seed=seed).players[0] for seed in range(1000)]
    scores = np.array([(player.equity - truth) / player.stderr for player in runs])
    assert 0.93 < np.mean(abs(scores) < 2) < 0.975
    assert abs(scores.mean()) < 0.11


def test_a_long_sample_shows_no_bias():
    spot = {"players": ["As*", "22+,AW"], "board": "9c", "dead": "Kd", "game": Game(jokers=2)}
    assert_agrees(equity(**spot, trials=50_000_000, seed=1), equity(**spot, method="exact"))


@pytest.mark.parametrize("players", [["AA,22", "AA,AKs"], ["QQ+,AK", "As*", "AQs+,KK", "JJ+"], ["AA,KK,AW,WW"] * 4])
def test_a_list_of_the_ways_deals_each_as_often(players, each_backend):
    spot = {"players": players, "board": "Kd 7h 2c", "game": Game(jokers=2)}
    assert isinstance(dealer_choice.choose_dealer(read_spot(**spot, dead=None), 10**6).dealer, ListDealer)
    first, *others = [equity(**spot, trials=10**6, seed=1) for _ in each_backend()]
    assert all(other == first for other in others)
    assert_agrees(first, equity(**spot, method="exact"))


@pytest.mark.parametrize("players", [["AA,22", "AA,AKs"], ["QQ+,AK", "22+,ATo+", "TT+,AQs+"]])
def test_the_stretches_of_a_list_keep_the_errors_honest(players):
    """On the river, where nothing but the hands is drawn."""
    parsed = read_spot(players, "Kd 7h 2c 3s 9d", None, Game())
    dealer, truth = ListDealer(parsed, range(len(players))), equity(players, "Kd 7h 2c 3s 9d").equities[0]
    runs = [sample(dealer, generator_state(seed, 0), 4000, 0, empty_sums(parsed)).result(1, 1) for seed in range(3000)]
    scores = np.array([(each.equities[0] - truth) / each.players[0].stderr for each in runs])
    assert (0.94 < np.mean(abs(scores) < 2) < 0.97, abs(scores.mean()) < 0.06) == (True, True)


def test_detail():
    players = ["AhKh", "QQ,AKs", "AdKd"]
    sampled, exact = (
        equity(players, detail=True, **how) for how in ({"trials": 300_000, "seed": 1}, {"method": "exact"})
    )
    assert sampled.outcomes == pytest.approx(exact.outcomes, abs=0.004)
    assert sampled.players[1].hand_types == pytest.approx(exact.players[1].hand_types, abs=0.004)
    assert sampled.equities == equity(players, trials=300_000, seed=1).equities


@pytest.mark.usefixtures("many_cores")
@pytest.mark.parametrize("limit", [{"trials": 3_000_000}, {"stderr": 0.0004}])
def test_a_seed_decides_the_result_on_any_number_of_threads(limit):
    players = ["QQ+,AK:0.5", "As*", "random"]
    result = equity(players, seed=10**30, threads=1, **limit)
    assert all(equity(players, seed=10**30, threads=threads, **limit) == result for threads in (2, 5))
    assert equity(players, seed=10**30 + 1, **limit).equities != result.equities
    unseeded = equity(players, **limit)
    assert equity(players, seed=unseeded.seed, **limit) == unseeded


def test_an_error_is_never_below_one_deal_in_all_unless_nothing_is_unknown():
    result = equity(["AsAh", "random"], "Ad Ac Kh", stderr=1e-5, seed=0)
    assert result.deals >= 100_000
    assert result.equities[0] == pytest.approx(0.999972, abs=4e-5)
    sure = ["AsKs", "2c2d"], "Qs Js Ts"
    assert [player.stderr for player in equity(*sure, trials=9).players] == [1 / 9, 1 / 9]
    assert "<0.001%" in str(equity(*sure, trials=10**6))
    assert equity(sure[0], "Qs Js Ts 3c 4c", trials=9).stderr == 0


def test_limits():
    players = ["AhKh", "random"]
    for trials in (1, 255, 257, 10_001, 1e5):
        assert equity(players, trials=trials).deals == trials
    assert equity(players, trials=1).stderr == 1
    assert equity(players, stderr=0.3).deals == equity(players, stderr=1e155).deals == 10_000
    assert equity(players, stderr=1e-9, trials=30_000).deals == 30_000
    assert 0.0001 < equity(players, method="sample").stderr <= 0.0002
    assert 0 < equity(players, seconds=0.01, trials=10**15).deals < 10**15
    assert equity(["AhKh", "QsQc"], "2c 3d 4h 9s 9d", method="sample").deals == 10_000


NINE_TIGHT = [
    "AA,KK:0.5",
    "QQ+,AKs",
    "AK,AQs",
    "JJ+:0.3,TT",
    "AQ,KQs",
    "99-JJ",
    "AJs,KJs,QJs",
    "TT,99,ATs",
    "KQ,JTs:0.2",
]


def test_nine_unequal_tight_ranges_converge_with_honest_errors():
    """Equal ranges would get a ninth each from any dealer, however biased."""
    spot = {"players": NINE_TIGHT, "board": "8h 7h 2c 3d", "dead": "Jc Qd Tc"}
    parsed = read_spot(**spot, game=Game())
    dealing = dealer_choice.by_graph(parsed)
    exact = equity(**spot, method="exact")
    assert max(exact.equities) > 4 * min(exact.equities)
    assert_agrees(equity(**spot, trials=3_000_000, seed=1), exact)
    all_sums = (
        sample(dealing.dealer, generator_state(seed, 0), 3000, 10**9, empty_sums(parsed)) for seed in range(600)
    )
    runs = [sums.result(1, 1).players[0] for sums in all_sums]
    scores = np.array([(player.equity - exact.equities[0]) / player.stderr for player in runs])
    assert 0.93 < np.mean(abs(scores) < 2) < 0.975
    assert abs(scores.mean()) < 0.14


def test_ranges_that_take_every_card_that_they_name():
    assert equity(["TT+"] * 10, trials=50_000, seed=1).equities == pytest.approx([0.1] * 10, abs=0.005)


@pytest.mark.parametrize("players", [["TT+,AQ+"] * 9, ["88+,AT+"] * 9, ["TT+,AQs+,AKo"] * 8, ["15%"] * 9])
def test_tables_of_tight_ranges_take_few_tries(players):
    dealing = dealer_choice.choose_dealer(read_spot(players, None, None, Game()))
    assert dealing.dealer.walker is not None
    assert dealing.tries_per_deal < 10


@pytest.mark.parametrize("tracked", [0, 1, 3, 54])
@pytest.mark.parametrize("width", [1, 4])
def test_a_graph_is_unbiased_whatever_it_tracks(monkeypatch, width, tracked):
    monkeypatch.setattr(run, "choose_dealer", lambda parsed, *_: dealer_choice.by_graph(parsed))
    monkeypatch.setattr(graph, "build_graph", lambda ranges: graph._Grouping(ranges, width).graph(tracked))
    players = ["AA,22:0.1,76s:0.3,AW", "AhKh,KK:0.2,WW,AsQd", "AA,AKs,AQo:0.5,99:0.1", "KK,AA,A7s"]
    for order in (players, players[::-1]):
        spot = {"players": order, "board": "Kd 7h 2c", "game": Game(jokers=2)}
        assert_agrees(equity(**spot, trials=100_000, seed=2), equity(**spot, method="exact"))


def test_ranges_that_nearly_always_clash_are_unbiased():
    players = ["AA,22:0.001,76s:0.003", "AA,KK:0.002", "AA,AKs,99:0.001", "KK,AA"]
    for order in (players, players[::-1]):
        assert_agrees(equity(order, "Kd 7h 2c", trials=30_000, seed=2), equity(order, "Kd 7h 2c", method="exact"))


def test_tiny_weights_give_a_fair_answer_or_none():
    fair = equity(["AA,KK:1e-60,QQ:1e-60"] * 4, trials=100_000, seed=1)
    assert fair.equities == pytest.approx([0.25] * 4, abs=0.006)
    with pytest.raises(RangeError, match="too small to compute with"):
        equity(["AA,KK:1e-200,QQ:1e-200"] * 4, trials=1000)


@pytest.mark.usefixtures("many_cores")
def test_chunks_that_run_out_of_tries_are_made_up_for(monkeypatch):
    monkeypatch.setattr(run, "CHUNK_NANOSECONDS", 300)
    results = [equity(["AA,KK"] * 3, trials=2000, seed=1, threads=threads) for threads in (1, 3)]
    assert results[0].deals == 2000
    assert results[0] == results[1]


@pytest.mark.parametrize("method", ["auto", "exact", "sample"])
def test_ranges_that_cannot_be_dealt(method, monkeypatch):
    for players in (
        ["AA"] * 3,
        ["TT+"] * 11,
        ["A*"] * 5,
        ["A*,K*,Q*"] * 13,
        ["AK,AQ,KQ", "AA", "AA", "KK", "KK", "random"],
    ):
        with pytest.raises(RangeError, match="cannot all be dealt"):
            equity(players, method=method)
    monkeypatch.setattr(dealer_choice, "MOST_FRUITLESS_TRIES", 200_000)
    with pytest.raises(RangeError, match="found no deal in 200,000 tries"):
        equity(["ATs+,KTs+,QTs+,JTs"] * 9, method=method)
