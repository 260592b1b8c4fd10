"""NaN and pandas' NA mean what None means, and a frame's row is one board."""

import numpy as np
import pytest

import wildhand
from wildhand import CardError, Game, equity, equity_batch, evaluate, evaluate_batch, showdown, showdown_batch

pd = pytest.importorskip("pandas")

FLOP = "2h 7h 9c"
CALLS = {
    "evaluate": lambda gap: evaluate("As Ks Qs Js 2d", gap),
    "a street": lambda gap: evaluate("As Ks", ["Qs", "Js", "Ts", gap, gap]),
    "a frame's row": lambda gap: equity(["AhKh", "QsQc"], pd.Series(["2h", "7h", "9c", gap], dtype=object)).equities,
    "showdown": lambda gap: showdown(["AhKh", gap, "QsQc"], FLOP, bets=[5, 1, 5], boards=gap, button=gap).payouts,
    "folded": lambda gap: equity(["AhKh", gap, "QsQc"], FLOP, bets=[5, 1, 5], dead=gap, boards=gap).equities,
    "preflop": lambda gap: equity(["AhKh", "QsQc"], gap, dead=["2c", gap], bets=gap).equities,
    "boards": lambda gap: equity(["AhKh", "QsQc"], gap, boards=[FLOP, gap], trials=100, seed=1).equities,
    "outs": lambda gap: wildhand.outs(["AhKh", gap, "QsQc"], FLOP, dead=gap),
    "by hand": lambda gap: wildhand.equity_by_hand("AhKh", "QQ", FLOP, dead=gap),
    "holds": lambda gap: wildhand.holds("AsKsQs7h7d", pays="jacks-or-better", against=gap, dead=gap)[0].value,
    "deal": lambda gap: wildhand.deal(2, 5, dead=gap, seed=1).tolist(),
    "batch": lambda gap: equity_batch([["AhKh", gap]], [FLOP], dead=gap).tolist(),
    "batch of ids": lambda gap: equity_batch([[[50, 46], [43, 40]]], [[2, 22, 28, gap]]).tolist(),
}


@pytest.mark.parametrize("name", CALLS)
def test_nan_and_na_are_none(name):
    expected = CALLS[name](None)
    assert [CALLS[name](gap) for gap in (float("nan"), np.float32("nan"), pd.NA)] == [expected] * 3


def test_a_dash_is_never_dealt_a_hand():
    for call, players in (equity, ["7c5d4h2s", "-"]), (equity_batch, [["7c5d4h2s", "-"]]):
        with pytest.raises(CardError, match="- is no hand"):
            call(players, game=Game("2-7"))


def test_a_missing_player_without_bets_is_named():
    with pytest.raises(TypeError, match=r"players\[1\]: nan is a folded seat"):
        equity(["AhKh", np.nan])


def padded(boards):
    return pd.DataFrame([[*board, None, None][:5] for board in boards])


@pytest.mark.parametrize("rows", [2, 3])  # With three, a row of cells has the length of a column.
@pytest.mark.parametrize("form", ["frame", "array", "cards", "ids", "polars"])
def test_a_frames_row_is_one_board(rows, form):
    streets = {"flop": [FLOP] * 3, "turn": ["3s", None, "Qd"], "river": ["4h", None, None]}
    boards = [f"{FLOP} 3s 4h", FLOP, f"{FLOP} Qd"][:rows]
    frame = {
        "frame": lambda: pd.DataFrame(streets),
        "array": lambda: pd.DataFrame(streets).to_numpy(),
        "cards": lambda: padded(board.split() for board in boards),
        "ids": lambda: padded(map(int, wildhand.parse_cards(board)) for board in boards),
        "polars": lambda: pytest.importorskip("polars").DataFrame(streets),
    }[form]()[:rows]
    expected = [equity(["AhKh", "QsQc"], board).equities for board in boards]
    assert equity_batch([["AhKh", "QsQc"]] * rows, frame) == pytest.approx(np.array(expected))


def test_the_other_batch_calls_join_streets_too():
    frame = pd.DataFrame({"flop": [FLOP] * 2, "turn": ["3s", "Qd"], "river": ["4h", "4c"]})
    assert evaluate_batch(["AhKh"] * 2, frame).tolist() == [evaluate("AhKh", " ".join(row)) for row in frame.to_numpy()]
    assert showdown_batch([["AhKh", "QsQc"]] * 2, frame, bets=[5, 5]).tolist() == [[10, 0], [0, 10]]
    dead = pd.DataFrame({"mine": ["3h 4h", None], "theirs": ["5h", "Qd"]})
    expected = [equity(["AhKh", "QsQc"], FLOP, dead=cards).equities for cards in ("3h 4h 5h", "Qd")]
    assert equity_batch([["AhKh", "QsQc"]] * 2, FLOP, dead=dead) == pytest.approx(np.array(expected))
    frame.loc[1, "river"] = None
    with pytest.raises(CardError, match="row 1"):
        evaluate_batch(["AhKh"] * 2, frame)


def test_text_is_padded_to_the_size_of_a_hole():
    hands, razz = ["As 2s 3s 4d 9c 9d", "Kd Kh Qc 5c 6c 7h"], Game("razz")
    assert equity_batch([hands], game=razz)[0] == pytest.approx(equity(hands, game=razz).equities)
    assert equity_batch([["As 2s 3s", "Kd Kh Qc"]], game=razz)[0, 0] > 0.8
    nobody_known = pd.DataFrame({"hero": ["AhKh"], "villain": [np.nan]})
    assert equity_batch(nobody_known, FLOP)[0] == pytest.approx(equity(["AhKh", "random"], FLOP).equities)
