"""`showdown` refuses hands and boards of the wrong size, and names the variant that would fit."""

import pytest

from wildhand import CardError, Game, equity, evaluate, showdown

BOARD = "2c 7d 9h Js 3s"
SEVENS = ["As Ks Qs Jd Ts 4h 5h", "Ad Kd Qd Jh 8d 4c 5c"]


@pytest.mark.parametrize(
    ("hands", "board", "game", "fault"),
    [
        (["As Ks", "Qd Qc"], f"{BOARD} Qs", None, "board: this game has 5 board cards, not 6"),
        (["As Ks", "Qd Qc"], f"{BOARD} Qs", Game(), "board: this game has 5 board cards, not 6"),
        (["As Ks Ah", "Qd Qc 4h"], BOARD, None, "hands[0]: this game deals 2 hole cards, not 3; for 3, pass game="),
        (["As Ks", "Qd Qc 4h 5h"], BOARD, None, "hands[1]: this game deals 2 hole cards, not 4; for 4, pass game="),
        (["As Ks Ah Kh", "Qd Qc 4h 5h"], BOARD, None, "game=Game('omaha')"),
        (["As Ks Ah Kh", "Qd Qc 4h 5h"], BOARD, Game("holdem-hi-lo"), "game=Game('omaha-hi-lo')"),
        (SEVENS, None, Game(), "game=Game('stud')"),
        (SEVENS, None, Game("a-5"), "game=Game('razz')"),
        (SEVENS, None, Game("2-7"), "deals 5 hole cards, not 7"),
        (["As", "Qd Qc"], BOARD, None, "hands[1]: it has 2 of the hole cards and an earlier seat 1"),
        ([None, "Qd Qc", "As"], BOARD, Game(), "hands[2]: it has 1 of the hole cards and an earlier seat 2"),
    ],
)
def test_it_refuses_what_evaluate_still_ranks(hands, board, game, fault):
    with pytest.raises(CardError) as refused:
        showdown(hands, board, game=game, bets=[10] * len(hands))
    assert fault in str(refused.value)
    assert all(evaluate(hand, board) for hand in hands if hand)


def test_it_refuses_on_several_boards():
    for hands, start, field in (["As Ks", "Qd Qc"], BOARD, "boards"), (["As", "Qd Qc"], BOARD[:-3], "hands[1]"):
        with pytest.raises(CardError) as refused:
            showdown(hands, start, boards=["4c", "4d"])
        assert refused.value.field == field


def test_equity_names_the_variant_too():
    with pytest.raises(CardError, match=r"not 5; for 5, pass game=Game\('omaha5'\)"):
        equity(["AsKsAhKh4d", "random"], BOARD)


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
def test_it_settles_what_a_game_can_deal(hands, board, game):
    assert showdown(hands, board, game=game).winners
