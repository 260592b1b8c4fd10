"""Samples of ranges that are dealt in turns, against counts; and the work of a sample that has no limit."""

import numpy as np
import pytest

from helpers.counting import parsed_spot
from wildhand import Game, RangeError, equity, equity_by_card, holds
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.sampling import dealer_choice, run
from wildhand.odds.sampling.sampler import TurnDealer, sample
from wildhand.odds.sampling.seeds import generator_state

OMAHA = Game("omaha")
TIGHT = ["AA,KK:0.5", "QQ+,AKs", "AK,AQs", "JJ+:0.3,TT", "AQ,KQs", "99-JJ", "AJs,KJs,QJs"]
TIGHT_IN_OMAHA = ["AAKK,AAQQ$ds,KKQJ$ds@40", "AKQJ$ds,AAJJ$ds", "KKQQ$ds,AKQT$ds,JJTT$ds@20"]

# Each is small enough to count. In the second and the third, the windows are narrower than the ranges.
SPOTS = [
    (TIGHT, "8h 7h 2c", Game(), 16),
    (["30%", "22+,A2+:0.3,K9+", "15%"], "Ks Qh 2d 2c 9s", Game(), 1),
    (["AAK", "KKQ$ds,AKQ$ds@30"], "Js 9h 2d 3s", OMAHA, 32),
    (TIGHT_IN_OMAHA, "Ts 4h 2d", Game("omaha-hi-lo"), 64),
    (["AA,AW,KK:0.2", "AK,KW", "As*", "QQ+"], "Kd 7h 2c 2h", Game(jokers=2), 16),
]


def turn_dealer(parsed, runs=None):
    dealing = dealer_choice.in_turns(parsed, [seat for seat, size in enumerate(parsed.range_sizes) if size])
    dealing.dealer.runs = runs or dealing.runs
    return dealing._replace(runs=dealing.dealer.runs)


@pytest.fixture
def in_turns(monkeypatch):
    monkeypatch.setattr(run, "choose_dealer", lambda parsed, *_: turn_dealer(parsed))


@pytest.mark.parametrize(("players", "board", "game", "runs"), SPOTS, ids=range(len(SPOTS)))
def test_the_mean_is_right_and_the_errors_are_honest(players, board, game, runs):
    parsed, truth = parsed_spot(players, board, None, game), equity(players, board, game=game, method="exact")
    dealer = turn_dealer(parsed, runs).dealer
    results = [
        sample(dealer, generator_state(seed, 0), 600, 10**9, empty_sums(parsed)).result(1, 1) for seed in range(400)
    ]
    misses = np.array([result.equities for result in results]) - truth.equities
    scores = misses / [[player.stderr for player in result.players] for result in results]
    assert 0.93 < np.mean(abs(scores) < 2) < 0.975
    assert (abs(misses.mean(axis=0)) < 3.5 * misses.std(axis=0) / len(results) ** 0.5).all()


@pytest.mark.slow
def test_errors_are_honest_at_a_full_table_of_omaha():
    """It cannot be counted, but equal ranges must get equal shares, though they are dealt in a fixed order."""
    results = [equity(["20%"] * 9, game=OMAHA, trials=1000, seed=seed) for seed in range(120)]
    scores = np.array([[(player.equity - 1 / 9) / player.stderr for player in result.players] for result in results])
    assert 0.93 < np.mean(abs(scores) < 2) < 0.975
    assert abs(scores.mean(axis=0)).max() < 0.35


@pytest.mark.usefixtures("in_turns")
def test_every_figure_has_the_weights():
    spot = {"players": [*TIGHT[:4], None], "board": "8h 7h 2c", "bets": [10, 40, 40, 25, 5], "detail": True}
    sampled, exact = equity(**spot, trials=30_000, seed=1), equity(**spot, method="exact")
    assert (sampled.deals, sampled.outcomes) == (30_000, pytest.approx(exact.outcomes, abs=0.008))
    for ours, truth in zip(sampled.players, exact.players, strict=True):
        assert (ours.win, ours.tie) == pytest.approx((truth.win, truth.tie), abs=0.008)
        assert ours.chips == pytest.approx(truth.chips, abs=0.8)
        assert ours.hand_types == pytest.approx(truth.hand_types, abs=0.008)


def test_several_boards_have_the_weights(monkeypatch):
    spot = {"players": TIGHT[:4], "boards": ["8h 7h 2c", "Qs Jd 3c"], "detail": True, "seed": 1}
    plain = equity(**spot, trials=400_000)
    monkeypatch.setattr(run, "choose_dealer", lambda parsed, *_: turn_dealer(parsed))
    weighted = equity(**spot, trials=40_000)
    assert weighted.outcomes == pytest.approx(plain.outcomes, abs=0.008)
    for ours, other in zip(weighted.players, plain.players, strict=True):
        assert (ours.win, ours.tie, ours.equity) == pytest.approx((other.win, other.tie, other.equity), abs=0.008)


@pytest.mark.usefixtures("many_cores")
def test_a_seed_decides_it_on_any_threads_and_back_end(each_backend):
    spot = {"players": ["10%", "15%", "AA", "10%", "20%", "random"], "game": OMAHA, "stderr": 0.001, "seed": 7}
    assert isinstance(dealer_choice.choose_dealer(parsed_spot(spot["players"], None, None, OMAHA)).dealer, TurnDealer)
    first, *others = [equity(**spot, threads=threads) for _ in each_backend() for threads in (1, 3)]
    assert all(other == first for other in others)


def test_the_fast_paths_give_what_the_plain_one_does():
    parsed = parsed_spot(TIGHT, "8h", None, Game(wild_cards="2"))
    dealer = turn_dealer(parsed).dealer
    fast, plain = (
        sample(dealer, generator_state(1, 0), 300, 10**6, empty_sums(parsed), plain).result(1, 1)
        for plain in (False, True)
    )
    assert fast.equities == pytest.approx(plain.equities, abs=1e-12)


@pytest.mark.parametrize(("players", "game"), [(["10%"] * 8, OMAHA), (["20%"] * 9, OMAHA), (["30%"] * 14, Game())])
def test_full_tables_of_tight_ranges(players, game):
    result = equity(players, game=game, stderr=0.004, seed=1)
    assert result.equities == pytest.approx([1 / len(players)] * len(players), abs=0.014)


def test_light_hands_that_every_deal_needs_are_not_left_to_luck():
    """Dealt in turns, the first two seats would always take the aces."""
    players = ["AA,KK:1e-30,QQ:1e-30"] * 4
    assert dealer_choice.in_turns(parsed_spot(players, None, None, Game()), [0, 1, 2, 3]) is None
    assert equity(players, trials=20_000, seed=1).equities == pytest.approx([0.25] * 4, abs=0.012)


@pytest.mark.usefixtures("many_cores")
def test_the_default_work_is_counted_and_not_timed(monkeypatch):
    monkeypatch.setattr(run, "DEFAULT_NANOSECONDS", 5e7)
    first, second = (equity(["20%"] * 9, game=OMAHA, seed=1, threads=threads) for threads in (1, 3))
    assert first == second
    assert (first.done, 0.001 < first.stderr < 0.01) == (1, True)
    assert equity(["20%"] * 9, game=OMAHA, seed=1, trials=2 * first.deals).deals == 2 * first.deals


def test_the_questions_of_one_answer_share_the_default_work(monkeypatch):
    monkeypatch.setattr(run, "DEFAULT_NANOSECONDS", 3e7)
    players, draws = ["30%"] * 4, ["random", "random"]
    alone = equity(players, "Ks 7h 2d 2c", method="sample").deals
    assert max(each.deals for each in equity_by_card(players, "Ks 7h 2d", method="sample").values()) < alone / 5
    least = min(hold.stderr for hold in holds("As Kd 9h 5c 2d", against=draws, seed=1)[:-1] if hold.value > 0.1)
    assert least > 1.5 * equity(["random", *draws], game=Game("draw"), seed=1).stderr


def test_no_time_is_too_short_for_a_result_that_means_something():
    result = equity(["20%"] * 9, game=OMAHA, seconds=1e-6)
    assert (min(result.equities) > 0, result.stderr < 0.1) == (True, True)


def test_a_sample_that_is_worth_too_few_deals_is_an_error(monkeypatch):
    monkeypatch.setattr(run, "DEFAULT_NANOSECONDS", 1)
    monkeypatch.setattr(run, "CHUNK_NANOSECONDS", 50_000)
    with pytest.raises(RangeError, match=r"players: these ranges so seldom fit together that .* only \d+ deals"):
        equity(["20%"] * 9, game=OMAHA)
