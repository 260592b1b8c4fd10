"""Exact equity with whole decks: right answers, weights, symmetry and limits."""

import pickle
from functools import partial
from math import inf

import numpy as np
import pytest

from helpers import EVERY_GAME, game_name, golden, random_rows
from helpers.counting import every_count
from oracle.plain_equity import Case, enumerate_deals
from wildhand import Card, Game, GameError, Range, RangeError, equity, equity_by_hand, hand_probability
from wildhand.odds.exact.counters import every_plan
from wildhand.odds.model.players import read_spot

close = partial(pytest.approx, abs=1e-11)


@pytest.mark.parametrize("row", golden("equity"), ids=lambda row: f"{row['variant']} {row['players']}")
@pytest.mark.parametrize("detail", [False, True])
def test_golden_equities(row, detail):
    game = Game(row["variant"], row["deck"], int(row["jokers"]), row["wild"])
    result = equity(row["players"].split("|"), row["board"], dead=row["dead"], game=game, method="exact", detail=detail)
    assert (result.exact, result.deals, result.done, result.seed, result.stderr) == (
        True,
        int(row["deals"]),
        1,
        None,
        0,
    )
    for name in ("win", "tie", "equity"):
        expected = [float(share) for share in row[name].split("|")]
        assert [getattr(player, name) for player in result.players] == pytest.approx(expected, abs=1e-9)


def test_golden_probabilities():
    for row in golden("probability"):
        jokers, wins, ties, deals = (int(row[name]) for name in ("jokers", "wins", "ties", "deals"))
        assert hand_probability(row["hole"], row["board"], jokers=jokers, exact=True) == (wins + ties / 2) / deals
        result = equity(["random", row["hole"]], row["board"], game=Game(jokers=jokers), method="exact")
        assert (result.deals, result.players[1].win, result.players[1].tie) == (deals, wins / deals, ties / deals)


def test_weights_count_in_proportion():
    assert equity(["As Ah", "KK:0.01,QQ"], "Kc 7d 2h 9s 4c").equities[0] == close(6 / 6.03)
    assert equity(["AA,22", "AA"]).equities[0] == pytest.approx(0.223857, abs=1e-6)
    assert equity(["AA:1e-300", "KK:1e-300"]).equities == close(equity(["AA", "KK"]).equities)
    lopsided = equity(["As*", "AsAh,random:1e-30,AsAh"], "2c 7d 9h")
    assert lopsided.equities == close(equity(["As*", "random"], "2c 7d 9h").equities)


def shares_of(sums):
    return np.array([(player.win, player.tie, player.equity) for player in sums.result(1, None).players])


@pytest.mark.parametrize(
    ("jokers", "first", "second"),
    [
        (0, [51, 47], [50, 2]),
        (1, [52, 20], [24, 28]),
        (2, [8, 12], [16, 17]),
        (2, [52, 3], [52, 7]),
        (2, [0, 5], [52, 52]),
    ],
)
@pytest.mark.slow
def test_whole_decks_before_the_flop(jokers, first, second):
    case = Case(Game(jokers=jokers), [first, second], [], [])
    result, truth = equity(case.players, game=case.game), enumerate_deals(case)
    assert (result.deals, result.players[0].win, result.players[0].tie) == (truth.deals, *truth.shares(0)[:2])


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_the_matchup_table_against_counting(jokers):
    for number, row in enumerate(random_rows(jokers, 400, 4, jokers=jokers, crowded=True)):
        spot = [row[:2], row[2:]], None, None, Game(jokers=jokers)
        found = {name: sums.result(1, None) for name, sums in every_count(*spot, most_plain_deals=1e7 * (number < 3))}
        assert found["matchups"] == found["classes"] == found.get("plain", found["classes"])


@pytest.mark.parametrize("game", [Game(), *EVERY_GAME[::4]], ids=game_name)
def test_known_hands_after_the_flop_with_a_whole_deck(game):
    size = game.hole_size
    for number, row in enumerate(random_rows(size, 150, 5 + 3 * size, game.deck, game.jokers, crowded=True)):
        players, board = row[5:].reshape(3, size)[: 2 + number % 2], row[: 3 + number % 3]
        found = dict(every_count(players, board, None, game, detail=number % 5 == 0, most_plain_deals=inf))
        plain = found["plain"].result(1, None)
        assert all(sums.result(1, None) == plain for sums in found.values()), (players, board)
        assert equity(players, board, game=game, detail=number % 5 == 0) == plain


@pytest.mark.parametrize(
    ("players", "board", "game"),
    [
        (["AKs,QQ:0.5,AW", "JTs,WW,AKo:0.1"], None, Game(jokers=2)),
        (["TT+,AQs+", "random"], "2c 2d 2h", Game(jokers=1)),
        (["A*", "K*,22:0.3"], "9s 8s W 7s", Game(jokers=2, wild="bug")),
        (["AA,KQs", "KK,AJs", "QQ,T9s"], "Ah Ad Kh Kd", Game(deck="short")),
    ],
)
def test_the_ways_of_counting_agree_where_suits_are_symmetric(players, board, game):
    (_, first), *others = every_count(players, board, None, game, most_plain_deals=1e7)
    assert every_plan(read_spot(players, board, None, game), False)["classes"].symmetries > 1
    assert others
    for name, sums in others:
        assert sums.deals == first.deals, name
        assert shares_of(sums) == close(shares_of(first)), name


@pytest.mark.usefixtures("many_cores")
def test_seat_order_and_threads_change_nothing():
    players = ["QQ+:0.3,AKs", "JJ,AQo:0.7", "8h*"]
    result = equity(players, "Ah 7d 2c", method="exact", threads=1)
    assert equity(players, "Ah 7d 2c", method="exact", threads=3) == result
    assert equity(players[::-1], "Ah 7d 2c", method="exact").equities[::-1] == close(result.equities)
    assert sum(result.equities) == close(1)


def test_a_full_table():
    result = equity([[card, card + 24] for card in range(24)], [48, 49], game=Game(jokers=2), detail=True)
    assert (result.exact, result.deals, sum(result.equities), sum(result.outcomes.values())) == (True, 4, close(1), 1)


def test_equity_by_hand():
    game = Game(jokers=2)
    found = equity_by_hand("AKs,AW,WW,77", "QQ+,KW:0.5", "Ks 7d 2c", dead="7h", game=game)
    assert len(found) == 3 + 4 + 1 + 1
    assert all(type(high) is Card and high >= low for high, low in found)
    for hand, share in found.items():
        assert share == close(equity([hand, "QQ+,KW:0.5"], "Ks 7d 2c", dead="7h", game=game).equities[0])
    assert equity_by_hand(Range("AA"))[Card("As"), Card("Ah")] == close((1781508418 + 11402312 / 2) / 2097572400)
    assert list(equity_by_hand("AA", "AsAh")) == [(Card("Ad"), Card("Ac"))]
    with pytest.raises(GameError, match="hold'em"):
        equity_by_hand("random", game=Game("omaha"))


def test_weights_of_hands_heed_card_removal_and_symmetry():
    for spot in ("AA", "AhKh,AhQh,AhJh,AhTh,8s8d", "8h7h2c"), ("22+,A2s+:0.3,AW", "QQ+,AK", "2c 2d"):
        found = pickle.loads(pickle.dumps(equity_by_hand(*spot, game=Game(jokers=2))))
        mean = sum(found[hand] * weight for hand, weight in found.weights.items())
        assert mean == close(equity(spot[:2], spot[2], game=Game(jokers=2)).equities[0])


@pytest.mark.parametrize("tiny", [1e-150, 1e-160, 1e-162, 1e-170, 1e-250])
def test_tiny_weights_count_as_small_ones_do(tiny):
    def players(weight):
        return [f"AsKs,QQ:{weight},JJ:{3 * weight}", f"AsKd,TT:{weight}", f"AsKh,99:{weight},22:{weight}"]

    assert equity(players(tiny), "2c7d9h").equities == close(equity(players(1e-30), "2c7d9h").equities)
    assert equity_by_hand(*players(tiny)[:2], "2c7d9h") == close(equity_by_hand(*players(1e-30)[:2], "2c7d9h"))


@pytest.mark.parametrize(
    "players", [["AsKs,QQ:1e-200", "AsKd,JJ:1e-200", "AsKh,TT:1e-200", "AsKc,99:1e-200"], ["AA:1e-320,KK:3e-320", "QQ"]]
)
def test_weights_that_doubles_cannot_hold_are_refused(players):
    with pytest.raises(RangeError, match="too small to compute with"):
        equity(players, "2c7d9h")


def test_the_limit_does_not_depend_on_seat_order():
    players = ["A*,K*,22-77"] * 5 + ["AA", "AA", "KK", "KK"]
    for order in players, players[::-1], players[3:] + players[:3]:
        with pytest.raises(GameError, match=r"about 1.1e\+14 deals"):
            equity(order, method="exact", progress=lambda _: False)


def test_rounding_leaves_no_trace_on_a_sure_winner():
    found = equity_by_hand("random", "22+:0.3,A2+:0.7,K2+", "As Ks Qs 2d")
    assert found[39, 35] == 1
