"""When `showdown` warns of hands of the wrong size. Any warning that a test does not expect is an error."""

import pytest

from wildhand import CardWarning, Game, evaluate, showdown

BOARD = "2c 7d 9h Js 3s"
SEVENS = ["As Ks Qs Jd Ts 4h 5h", "Ad Kd Qd Jh 8d 4c 5c"]


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["As Ks", "Qd Qc"], f"{BOARD} Qs", None),
        (["As Ks", "Qd Qc"], f"{BOARD} Qs", Game()),
        (["As Ks Ah", "Qd Qc 4h"], BOARD, None),
        (SEVENS, None, Game()),
        (SEVENS, None, Game("2-7")),
        (["As", "Qd Qc"], BOARD, None),
        ([None, "Qd Qc", "As"], BOARD, Game()),
    ],
)
def test_it_warns_at_the_callers_line_and_ranks_as_ever(hands, board, game):
    with pytest.warns(CardWarning) as warned:
        result = showdown(hands, board, game=game)
    assert {warning.filename for warning in warned} == {__file__}
    strengths = [hand and evaluate(hand, board, game=game) for hand in hands]
    assert [hand and hand.strength for hand in result.hands] == strengths


def test_it_warns_on_several_boards():
    for hands, start in (["As Ks", "Qd Qc"], BOARD), (["As", "Qd Qc"], BOARD[:-3]):
        with pytest.warns(CardWarning):
            showdown(hands, boards=[f"{start} 4c", f"{start} 4d"])


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["As Ks", None, "Qd Qc", ""], BOARD, None),
        (["As Ks", "Qd Qc"], "2c 7d 9h", Game()),
        (["As", "Qd"], BOARD, Game()),
        ([None, "As"], BOARD, Game()),
        (SEVENS, None, None),
        (SEVENS, "", None),
        ([SEVENS[0], "2c 3c 4d 5d 7h"], None, None),
        ([SEVENS[0], "2c 3c 4d 5d 7h"], None, Game("stud")),
        ([hand[:-3] for hand in SEVENS], "9c", Game("stud")),
        ([SEVENS[0][:-3], SEVENS[1]], "9c", Game("stud")),
    ],
)
def test_it_stays_silent(hands, board, game, recwarn):
    assert showdown(hands, board, game=game).winners
    assert not recwarn
