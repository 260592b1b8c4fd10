"""`wildhand showdown --file`."""

import csv
import io

import pytest

from helpers import run_python

START = {"start": ("showdown", "--file")}
TWO_HANDS = "8C TS KC 9H 4S 7D 2S 5D 3S AC\n"


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def test_lines_are_cut_into_hands(through):
    status, rows, _ = through(TWO_HANDS + "2c 3c 4c 5c 7d 2d 3d 4d 5d 7h 2h 3h 4h 5h 7s", "--variant", "draw", **START)
    assert status == 0
    assert rows[0][:4] == ["cards", "winners", "strength1", "description1"]
    assert rows[1][1::2] == ["2", "High card, king", "High card, ace", ""]
    assert rows[2][1:3] == ["1 2 3", "1"]
    assert through(as_csv(rows), "--variant", "draw", **START)[1] == rows


def test_the_board_comes_last(through):
    _, (document,), _ = through("As Kd 9h 9c Ah 7d 7c 2d 9s", "--json", **START)
    assert (document["winners"], document["descriptions"][1]) == ([1], "Full house, nines over sevens")
    status, _, errors = through(TWO_HANDS, **START)
    assert status == 2
    assert "line 1: 10 cards are not two or more hands of 2 and a board of 5; for hands of five, pass" in errors


def test_columns_with_folds_and_lows(through):
    text = (
        "id,player1,player2,player3,flop,turn,river\n7,As 2s Jd 9d,-,Ks Kd Tc Td,3c 7h 8d,Kh,Qc\n8,,,As Ks Qs Js,,,\n"
    )
    _, rows, _ = through(text, "--variant", "plo8", **START)
    first, second = (dict(zip(rows[0], row, strict=True)) for row in rows[1:])
    assert (first["winners"], first["low_winners"], first["low_description1"]) == ("3", "1", "8-7-3-2-A low")
    assert (first["strength2"], first["low_strength2"], first["low_strength3"], second["winners"]) == ("", "", "0", "3")
    assert through(as_csv(rows), "--variant", "plo8", **START)[1] == rows


def test_bad_rows_are_named_and_kept(through):
    text = "player1,player2,board\nAs Ks,As Qd,2c 3c 4d\n,,2c 3c 4d\nAs Ks,Ah Qd,2c 3c 4d\n"
    status, rows, _ = through(text, "--keep-going", **START)
    assert status == 2
    assert [row[-1][:33] for row in rows[1:]] == [
        "line 2: seat 2: As is given twice",
        "line 3: hands: a showdown needs a",
        "",
    ]
    assert "would not be read" in through("player1,player2,the board\nAs Ks,Ah Qd,2c 3c 4d\n", **START)[2]


def test_a_pipe_takes_its_columns_from_the_first_line():
    lines = TWO_HANDS + TWO_HANDS.strip() + " 2c 2d 2h 3c 3d\n"
    done = run_python("-m", "wildhand", "showdown", "--file", "-", "--variant", "draw", stdin=lines)
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 2)
    assert "line 2: 3 hands" in done.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Kd Kc - As Ah 2c 3d 7h 8s 9s", "a folded seat"),
        ("As Ah | Kd Kc | Qd Qc | 2c 3d 7h", "its groups are not hands of 2"),
        ("id,player2,board", "a header needs player1"),
    ],
)
def test_a_line_is_not_cut_against_its_own_marks(through, line, message):
    status, _, errors = through(line, start=("showdown", "--file"))
    assert (status, message in errors) == (2, True)
    assert through("Kd Kc | As Ah | 2c 3d 7h | 8s | 9s", start=("showdown", "--file"))[1][1][1] == "2"
