"""What `equity` takes, returns and refuses."""

import itertools
import pickle
import threading

import numpy as np
import pytest

from helpers import assert_interruptible, running_threads
from wildhand import Card, CardError, Game, GameError, HandType, Range, RangeError, equity
from wildhand.odds.model.parsed_spot import read_plain_spot
from wildhand.support.cores import usable_cores

FLOP = "2c 7d 9h"
LONG_COUNT = {"players": ["22+,A2+", "22+,K2+", "AhKh"], "method": "exact"}
LONG_SAMPLE = {"players": ["AhKh", "random"], "trials": 10**15}


@pytest.mark.parametrize(
    "forms",
    [
        ["AsKs", "as ks", "黑A,黑K", [51, 47], np.array([47, 51]), ("As", Card("Ks")), Range("AsKs"), "AsKs:0.5"],
        ["As*", "* As", "As??", "SA ？？", ["As", "??"], Range("As??"), ["As", "*"], Range("As*")],
        ["random", " Random ", "**", "100%", Range("random"), "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32"],
        ["JK", "KJ", "kjs kjo"],
    ],
)
def test_forms_of_a_player(forms):
    first, *others = [equity([form, "QQ"], FLOP) for form in forms]
    assert all(other == first for other in others)


@pytest.mark.parametrize(
    "players",
    [["Ah Kh", "黑Q,梅Q"], [[50, 46], ("Qs", Card("Qc"))], ["W*", "random", "2c W"], [np.array([50, 46]), "**"]],
)
def test_the_quick_reader_reads_as_the_general_one(players):
    spot = "7h 8h 9c 2s", [5], Game(jokers=2)
    assert read_plain_spot(players, *spot) is not None
    quick, general = (equity(each, spot[0], dead=spot[1], game=spot[2]) for each in (players, iter(players)))
    assert (quick, str(quick)) == (general, str(general))


def test_the_result():
    result = equity(["AhKh", "QsQc"], detail=True)
    assert str(result).splitlines() == [
        "Seat  Hand      Win    Tie  Equity",
        "   1  Ah Kh  46.02%  0.39%  46.21%",
        "   2  Qs Qc  53.59%  0.39%  53.79%",
        "Exact: 1,712,304 deals",
    ]
    clone = pickle.loads(pickle.dumps(result))
    assert (clone, str(clone)) == (result, str(result))
    assert list(result.outcomes) == [(1,), (0,), (0, 1)]
    assert result.players[1].hand_types[HandType.HIGH_CARD] == 0
    assert equity(["AhKh", "QsQc"]).outcomes is None
    with pytest.raises(AttributeError):
        result.exact = False
    with pytest.raises(AttributeError):
        del result.exact


def test_a_key_that_could_never_be_there_is_an_error():
    result = equity(["AsKs", "2c2d"], "Qs Js Ts", detail=True)
    for result in result, pickle.loads(pickle.dumps(result)):  # noqa: B020
        types, outcomes = result.players[0].hand_types, result.outcomes
        assert types[HandType.FLUSH] == types[6] == outcomes[1,] == outcomes[0, 1] == 0
        wrong = [(types, key) for key in ("flush", 0, 99, True, None, (0,))]
        for shares, key in wrong + [(outcomes, key) for key in (0, (), (1, 0), (0, 0), (2,), (-1,), ("0",), "0")]:
            with pytest.raises(KeyError):
                shares[key]


def test_auto_counts_what_is_quick_and_samples_the_rest():
    assert equity(["random", "random"]).exact
    assert equity(["AhKh", "QQ", "JTs"], seed=1).exact
    assert not equity(["AhKh", "random", "random"]).exact
    assert not equity(["AhKh", "QsQc"], trials=10).exact


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("spot", [LONG_COUNT, LONG_SAMPLE], ids=["count", "sample"])
def test_progress_can_stop_a_run(spot, threads):
    seen = []

    def progress(so_far):
        assert threading.current_thread() is threading.main_thread()
        seen.append(so_far)
        return False if len(seen) == 2 else None

    result = equity(**spot, threads=threads, progress=progress)
    assert result is seen[1]
    assert 0 < seen[0].done < result.done < 1
    assert 0 < seen[0].deals < result.deals
    assert not result.exact
    assert (result.players[0].stderr is None) == (result.stderr is None) == (spot is LONG_COUNT)
    assert ("Unfinished" in str(result)) == (spot is LONG_COUNT)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("spot", [LONG_COUNT, LONG_SAMPLE], ids=["count", "sample"])
def test_ctrl_c_and_errors_in_progress_end_a_run(spot, threads):
    assert_interruptible(lambda: equity(**spot, threads=threads))
    with pytest.raises(ZeroDivisionError):
        equity(**spot, threads=threads, progress=lambda _: 1 / 0)


def test_calls_from_many_threads_do_not_disturb_one_another():
    from concurrent.futures import ThreadPoolExecutor

    def ask(number):
        return equity(["QQ+,AK", "random"], FLOP, **({"trials": 50_000, "seed": 1} if number % 2 else {}))

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(ask, range(24))) == [ask(0), ask(1)] * 12


@pytest.mark.parametrize(
    ("players", "options", "error", "message"),
    [
        (["AsW", "KK"], {}, CardError, r"pass game=Game\(jokers=2\)"),
        (["AW", "KK"], {}, CardError, r"pass game=Game\(jokers=2\)"),
        (["AA", "KK"], {"dead": "W"}, CardError, r"pass game=Game\(jokers=2\)"),
        (["WW", "W*"], {"game": Game(jokers=2)}, CardError, "third joker"),
        (["AsKs", "AsQs"], {}, CardError, r"players\[1\]: As is given twice"),
        (["AsAs", "KK"], {}, CardError, "As is given twice"),
        (["AA", "KK"], {"board": "2c", "dead": "2c"}, CardError, "dead: 2c is given twice"),
        (["AA", "KK"], {"board": range(6)}, CardError, "at most 5"),
        (["As", "KK"], {}, CardError, "expected 2 cards"),
        ([[1, 2, 3], "KK"], {}, CardError, "expected 2 cards"),
        ([itertools.repeat(1), "KK"], {}, CardError, "1,000"),
        (["2c2d", "KK"], {"game": Game(deck="short")}, CardError, "short deck"),
        (["As Ks Qs Js Ts", "random"], {"game": Game("omaha")}, CardError, "expected 4 cards"),
        (["AA", "random"], {"game": Game("stud")}, RangeError, "hold'em and Omaha only"),
        ([Range("AA"), "random"], {"game": Game("omaha")}, RangeError, "made for 2 cards"),
        ([Range("AA"), "KK"], {"game": Game(deck="short")}, RangeError, "made for 2 cards of the full deck"),
        (["AA", "KK,Ky"], {}, RangeError, r"players\[1\]: cannot read 'Ky'"),
        (["As Kz", "KK"], {}, RangeError, "cannot read 'Kz'"),
        (["AA", ""], {}, RangeError, r"players\[1\]"),
        (["AA", "KK"], {"board": "As Ah Ad"}, RangeError, r"players\[0\]: every hand"),
        ([None, "KK"], {}, TypeError, "None is a folded seat"),
        ([[1.0, 2.0], "KK"], {}, TypeError, "float"),
        ("AA KK", {}, TypeError, "list"),
        (["AA"], {}, GameError, "at least 2"),
        (["random"] * 24, {}, GameError, "seats 23"),
        (["AA", "KK"], {"dead": range(44)}, GameError, "seats 1"),
        (itertools.repeat("random"), {}, GameError, "more than"),
        (["random"] * 3, {"method": "exact"}, GameError, "too many to count"),
        (["22+,A2+"] * 6, {"method": "exact"}, GameError, "too many to count"),
        (["AA", "KK"], {"method": "exact", "seconds": 1}, GameError, "cannot go with"),
    ],
    ids=itertools.count(),
)
def test_bad_spots(players, options, error, message):
    with pytest.raises(error, match=message):
        equity(players, **options)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("trials", [0, -1, 1.5, True, float("inf"), float("nan"), "5"]),
        ("stderr", [0, -1, True, float("inf"), float("nan"), "5", 10**400]),
        ("seconds", [0, -1, float("inf"), float("nan")]),
        ("seed", [-1, 1.0, True, "1"]),
        ("threads", [0, 1.5]),
        ("method", ["quick", None]),
        ("game", ["holdem"]),
        ("progress", [5]),
    ],
)
def test_bad_options(name, values):
    for value in values:
        with pytest.raises(GameError, match=name):
            equity(["AhKh", "QsQc"], **{name: value})


def test_no_call_takes_more_threads_than_there_are_cores():
    counts = []
    before = running_threads()
    equity(**LONG_SAMPLE, threads=200, progress=lambda _: counts.append(running_threads()) or False)
    assert counts == [before + usable_cores() - 1]
