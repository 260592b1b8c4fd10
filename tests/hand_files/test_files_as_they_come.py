"""Gaps among the seats, empty cells, and lists of hands."""

import pytest

from wildhand import Game, equity

ODDS, SHOWDOWN = ("odds", "--file"), ("showdown", "--file")
DRAWS = ["7c5d4h2s", "8s6s3d2c"]


def equities(through, contents, *options):
    status, rows, errors = through(contents, *options, "--json", start=ODDS)
    assert status == 0, errors
    return [[player["equity"] for player in row["players"]] for row in rows], errors


@pytest.mark.parametrize("gap", ["-", "", "NA", "nan", "None", "Fold"])
@pytest.mark.parametrize(
    ("variant", "hands"), [("2-7", DRAWS), ("holdem", ["AhKh", "QQ"]), ("plo", ["AsAhKsKh", "2c3c4d5d"])]
)
def test_a_gap_among_the_seats_is_never_dealt_in(through, gap, variant, hands):
    first, second = equity(hands, game=Game(variant)).equities
    rows = f"player1,player2,player3\n{hands[0]},{gap},{hands[1]}\n{gap},{hands[0]},{hands[1]}\n{hands[0]},{hands[1]},-"
    expected = [[first, 0, second], [0, first, second], [first, second, 0]]
    assert equities(through, rows, "--variant", variant) == (expected, "")


def test_na_is_an_empty_cell(through):
    assert equities(through, "player1,player2,board,dead\nAhKh,QsQc,NA,NA")[0] == [[*equity(["AhKh", "QsQc"]).equities]]
    assert through("cards,board\nAs Ks Qs Js Ts,NA")[1][1][2] == "7462"
    assert through("player1,player2,player3,board\nAhKh,NA,QsQc,2h7h9c", start=SHOWDOWN)[1][1][4] == "3"


def test_a_row_without_a_hand_gets_empty_results(through):
    contents = "id,showdown,board\n1,,2c3c4c5c7d\n2,AsKs,QsJsTs\n3,NA,\n"
    status, rows, errors = through(contents, "--cards-column", "showdown")
    assert (status, errors, [row[3] for row in rows[1:]], rows[1][3:]) == (0, "", ["", "7462", ""], [""] * 4)
    assert through(contents, "--cards-column", "showdown", "--json")[1][0]["strength"] is None


@pytest.mark.parametrize("header", ["", "Hand\n", "My list\n\nrange\n"])
def test_a_player_on_each_line_meets_a_random_hand(through, header):
    expected = [[*equity([hand, "random"]).equities] for hand in ("J5o", "AA", "As Kd")]
    assert equities(through, header + "J5o\nAA\n\nAs Kd\n") == (expected, "")
    once = through(header + "J5o\n", start=ODDS)[1]
    assert through("\n".join(map(",".join, once)), start=ODDS)[1] == once
    assert len(equities(through, header + "J5o\n", "--opponents", 3, "--trials", 100)[0][0]) == 4


@pytest.mark.parametrize("line", ["AsKd QhQc", "AsKdQhQc", "AA KK", "AA;KK"])
def test_a_line_that_may_be_two_players_needs_a_header(through, line):
    status, _, errors = through(line, start=ODDS)
    assert (status, "needs a header" in errors) == (2, True)
