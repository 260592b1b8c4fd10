"""Categories, outs, next cards and histograms."""

import pickle
import random
from collections import Counter
from itertools import combinations, groupby

import numpy as np
import pytest

import oracle
from helpers import assert_interruptible, golden
from wildhand import (
    CardError,
    Game,
    GameError,
    Range,
    RangeError,
    categories,
    equity,
    equity_by_card,
    equity_by_hand,
    format_cards,
    get_max,
    outs,
    parse_cards,
    showdown,
    strength_histograms,
)


@pytest.mark.parametrize(
    ("board", "rows"), [(board, list(rows)) for board, rows in groupby(golden("categories"), lambda row: row["board"])]
)
def test_golden_categories(board, rows):
    parts = Range("random").breakdown(board)
    assert {name: len(hands) for name, hands in parts.items()} == {
        row["category"]: int(row["combinations"]) for row in rows
    }
    for hand, _ in Range("random").without(board):
        assert categories(hand, board) == {name for name in parts if hand in parts[name]}


@pytest.mark.parametrize(
    ("hole", "board", "game", "expected"),
    [
        ("Ac 2c", "As 3c 4c", Game(), "top_pair flush_draw gutshot"),
        ("Ac 2c", "As 3c 4c 9d Kh", Game(), "top_pair"),
        ("As Ks", "Qs Js Ts", Game(), "straight_flush"),
        ("Ah 6d", "7s 8c Kh", Game(deck="short"), "ace_high gutshot"),
        ("Kh Qh", "Ks 7h 2h", Game(jokers=1), "one_pair flush_draw"),
        ("Kh Qh 3c 4d", "Jh 7h 2h", Game("omaha"), "flush"),
    ],
)
def test_categories(hole, board, game, expected):
    assert categories(hole, board, game=game) == set(expected.split())


def test_a_breakdown_keeps_weights():
    assert Range("KK:0.5,AhQh").breakdown("Ks 7h 2h") == {
        "set": Range("KK:0.5").without("Ks"),
        "ace_high": Range("AhQh"),
        "flush_draw": Range("AhQh"),
        "backdoor_flush_draw": Range("KhK:0.5").without("Ks"),
    }


def test_outs():
    first, second = outs(["Ah Kh", "Qs Qc"], "2h 7h 9c", dead="3h")
    assert (format_cards(first), second) == ("4h 5h 6h 8h 9h Th Jh Qh Kc Kd Ks Ac Ad As", ())
    assert outs(["Ah Kh", None, "Ad Kd"], "2c 7s 9c 3s") == ((), (), ())
    assert format_cards(outs(["Ah Kh", "Qs Qc"], "2h 7h 9c 3d", game=Game(jokers=2))[0][-2:]) == "W W"
    low_draw, _ = outs(["Ac 2d Jh Th", "Ks Kd 9c 9d"], "Kh 7s 6s 9h", game=Game("omaha-hi-lo"))
    assert Counter(card.rank + 2 for card in low_draw if card % 4 != 2) == {3: 3, 4: 3, 5: 3, 8: 3, 12: 3}


def test_the_equities_by_card_average_to_the_equity():
    players, options = ["Ah Kh", "QQ+:0.5,76s", "Td *"], {"dead": "3c", "game": Game(jokers=1)}
    found = equity_by_card(iter(players), "2h 7h 9c Js", **options)
    assert list(found) == sorted(set(range(53)) - set(parse_cards("Ah Kh Td 3c 2h 7h 9c Js")))
    assert all(result == equity(players, f"2h 7h 9c Js {card}", **options) for card, result in found.items())
    known = equity_by_card(["Ah Kh", "Qs Qc"], "2h 7h 9c", bets=iter([5, 9]))
    assert np.mean([each.equities[0] for each in known.values()]) == pytest.approx(
        equity(["Ah Kh", "Qs Qc"], "2h 7h 9c").equities[0]
    )


def test_a_card_that_the_ranges_need_cannot_come():
    assert not set(parse_cards("Ac Ad Ah As")) & set(equity_by_card(["AA", "AA"], "2h 7h 9c"))
    with pytest.raises(RangeError, match="clash"):
        equity_by_card(["AA", "AA"], "2h 7h Ac")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: categories("As Ks", "2c 3c"), CardError, "3 to 5"),
        (lambda: categories("As", "2c 3c 4c"), CardError, "expected 2"),
        (lambda: categories("As W", "2c 3c 4c"), CardError, "joker"),
        (lambda: Range("AA").breakdown(""), CardError, "3 to 5"),
        (lambda: outs(["As Ks", "Qd Qh"], "2c 3c 4c 5c 6c"), CardError, "a flop or a turn"),
        (lambda: outs(["As", "Qd Qh"], "2c 3c 4c"), CardError, r"hands\[0\]: outs need all 2"),
        (lambda: outs(["As Ks", "Qd Qh"], "2c 3c 4c", dead="As"), CardError, "dead: As is given twice"),
        (lambda: outs(["As Ks", "Qd Qh"], "", game=Game("stud")), GameError, "with a board"),
        (lambda: equity_by_card(["AA", "KK"], "2c 3c 4c 5c 6c"), CardError, "none is to come"),
        (lambda: equity_by_card(["AA"], "2c 3c 4c"), GameError, "at least 2"),
        (lambda: equity_by_card(["AA", "KK"], "2c 3c 4c", trails=5), TypeError, "trails"),
        (lambda: strength_histograms("2c 3c 4c", bins=0), GameError, "bins"),
        (lambda: strength_histograms("2c 3c 4c", "2c 2d"), CardError, "villain: 2c is given twice"),
        (lambda: strength_histograms(game=Game("omaha")), GameError, "hold'em"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()


def plain_equities(hand, board, villain, game):
    """On each complete board, by the tests' own evaluator."""
    left = [min(card, 52) for card in range(oracle.first_card(game.deck), 52 + game.jokers)]
    for card in (*hand, *board):
        left.remove(card)
    weights = dict(villain)
    for drawn in combinations(range(len(left)), 5 - len(board)):
        whole = [*board, *(left[at] for at in drawn)]
        rest = [card for at, card in enumerate(left) if at not in drawn]
        if others := [pair[::-1] for pair in combinations(rest, 2) if pair[::-1] in weights]:
            holes = np.array([hand, *others], np.uint8)
            own, *strengths = oracle.rank_in_any_game(holes, np.tile(np.uint8(whole), (len(holes), 1)), game)
            yield np.average(np.sign(own - np.array(strengths)) / 2 + 0.5, weights=[weights[pair] for pair in others])


@pytest.mark.parametrize(
    ("board", "villain", "game"),
    [
        ("Ks 7s 2s", "TT+,AKs:0.5,76s", Game()),
        ("Ks Kh 2s 2h", "random", Game()),
        ("Ks 7h 2h 9c 9d", "AhKh,QQ:1e-20,98:1e-25", Game()),
        ("Ks 7h 2h 9c", "AsAh", Game()),
        ("Ks 7h W 9h", "random", Game(jokers=2, wild="any")),
        ("Ks 7h 6h", "AW,WW,99", Game(deck="short", jokers=2)),
        ("Ks 7h 2h 3d", "22+,A2s+", Game(wild="any", wild_cards="2 Jh")),
    ],
)
@pytest.mark.slow
def test_histograms_against_every_deal(board, villain, game):
    found = strength_histograms(board, villain, bins=7, game=game)
    assert found.hands.tolist() == Range("random", game).without(board).arrays()[0].tolist()
    for row in [0, 1, 2, *random.Random(1).sample(range(len(found.hands)), 8)]:
        shares = np.array([*plain_equities(found.hands[row].tolist(), parse_cards(board), Range(villain, game), game)])
        assert found.counts[row].tolist() == np.bincount(np.minimum(shares * 7 + 1e-9, 6).astype(int), None, 7).tolist()
        expected = [shares.mean(), (shares**2).mean()] if len(shares) else [np.nan] * 2
        assert [found.mean[row], found.mean_square[row]] == pytest.approx(expected, abs=1e-11, nan_ok=True)


def test_histograms_before_the_flop_and_on_any_threads(many_cores):
    game = Game(deck="short")
    found = strength_histograms(game=game)
    assert found.mean == pytest.approx(list(equity_by_hand("random", game=game).values()), abs=1e-11)
    assert set(found.counts.sum(axis=1)) == {278_256}
    one, many = (strength_histograms("Ks 7h 2d", "22+:0.3,A2+", threads=threads) for threads in (1, 3))
    assert all(map(np.array_equal, one, pickle.loads(pickle.dumps(many))))
    assert_interruptible(lambda: strength_histograms(None, "AsKh,Qd2c", threads=2))


def test_notebooks_get_tables_with_the_text_escaped():
    grid = Range("AA,AKs:0.5")._repr_html_()
    assert (grid.count("<td"), grid.count('title="100%"'), grid.count('title="50%"')) == (169, 1, 1)
    assert "As Ah Ad Ac" in Range("AA", Game("omaha"))._repr_html_()
    assert "Royal flush" in get_max("As Ks Qs Js W")._repr_html_()
    assert "folded" in showdown(["As Ks", None, "2c 2d"], "Qs Js Ts 3c 4d", bets=[5, 1, 5])._repr_html_()
    result = equity(["AA", "KK"])
    object.__setattr__(result, "_seats", ("<script>", "KK"))
    assert "&lt;script&gt;" in result._repr_html_()
