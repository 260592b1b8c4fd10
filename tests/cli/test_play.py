"""`wildhand play`, from a pipe and in a real pseudo-terminal."""

import re
import sys

import pytest

from helpers import run_python
from helpers.terminal import Terminal
from wildhand import equity

on_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def piped(script, *options):
    result = run_python("-m", "wildhand", "play", *options, stdin=script)
    assert result.returncode == 0
    return result.stdout.splitlines()[1:], result.stderr.splitlines()


def exact_line(hole, board):
    own = equity([hole, "random"], board, method="exact").players[0]
    return f"Against 1: equity {own.equity:.2%} (exact), win {own.win:.2%}, tie {own.tie:.2%}."


def test_a_hand_from_start_to_river():
    lines, errors = piped("Ah Kh\nadd Qh Jh 2c\nTh\nADD 3d\nquit\n2c 2d\n")
    assert not errors
    assert [line for line in lines if line.startswith("Against")] == [
        exact_line("AhKh", board) for board in ("", "QhJh2c", "QhJh2cTh", "QhJh2cTh3d")
    ]
    assert lines[-3:-1] == ["Royal flush: Ah Kh Qh Jh Th", "You have: straight flush"]
    assert "You have: ace high, flush draw, gutshot, overcards" in lines


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("add Qh Jx 2c", "Jx"),
        ("Qh Ah 2c", "Ah is given twice"),
        ("add W", "pass --jokers 2"),
        ("add 2c 3c 4c 5c 6c 7c", "room for 5"),
        ("add", "0 cards"),
        ("new As", "expected 2 cards"),
        ("players 1", "from 2 to 23"),
        ("players many", "'many'"),
        ("fold", "neither a command nor cards"),
    ],
)
def test_a_mistake_loses_nothing(mistake, message):
    lines, errors = piped(f"AhKh\n{mistake}\nadd Qh Jh 2c\n")
    assert len(errors) == 1
    assert message in errors[0]
    assert lines[-1] == exact_line("AhKh", "QhJh2c")


def test_the_hand_is_named_before_the_flop_and_stud_grows():
    assert piped("Kh Ks\n")[0][1] == "Pair of kings: Ks Kh"
    lines, errors = piped("As 2d 3c\n4h 8s\n", "--variant", "stud8")
    assert (lines[-2], errors) == ("8-4-3-2-A low: 8s 4h 3c 2d As", [])


def test_pasted_lines():
    history = "Dealt to [x]Hero [9s 4s]\n*** FLOP *** [Kc 4c 3h]\n*** TURN *** [Kc 4c 3h] [2d]\nAda: shows [Ah Ad]\n"
    lines, errors = piped(history + "** Dealing River ** [ 9d ]\nDealt to Hero [As Ks]\n")
    spots = [("9s4s", board) for board in ("", "Kc4c3h", "Kc4c3h2d", "Kc4c3h2d9d")] + [("AsKs", "")]
    assert [line for line in lines if line.startswith("Against")] == [exact_line(*spot) for spot in spots]
    assert not errors


def test_a_hand_without_suits_is_all_of_them():
    lines, errors = piped("AKs\nQh Jh Th\nnew KK\nKs Kh Kd\nKs 7d 2c\nnew\nAce of Spades, King of Spades\n")
    spots = [("AKs", ""), ("AKs", "QhJhTh"), ("KK", ""), ("KK", "Ks7d2c"), ("AsKs", "")]
    assert [line for line in lines if line.startswith("Against")] == [exact_line(*spot) for spot in spots]
    assert "Straight, ace high; or Royal flush" in lines
    assert errors == ["Error: board: that leaves no KK for you to hold"]


@on_a_terminal
def test_chinese_cards_in_the_c_locale():
    with Terminal("play", LC_ALL="C") as terminal:
        terminal.expect("Your hole cards: ")
        terminal.type("黑A 红K\r")
        terminal.expect("Against 1")
        assert "Error" not in terminal.seen


@on_a_terminal
def test_the_live_figure_fits_a_narrow_terminal():
    with Terminal("play", "--players", 9, COLUMNS="40") as terminal:
        terminal.type("As Ah\rsmlt\r")
        for _ in range(4):
            terminal.expect("\r\x1b[KAgainst 8")
        assert {len(line) for line in re.findall(r"\x1b\[K(Against[^\r]*)\r\x1b", terminal.seen)} == {39}


def test_undo_new_and_help():
    lines, errors = piped("\ufeffundo\nsmlt\nAhKh\nQh Jh 2c\nnew 7c 2d\nundo\nundo\nhelp")
    assert errors == ["Error: there is nothing to undo", "Error: give your hole cards first"]
    spots = [("AhKh", ""), ("AhKh", "QhJh2c"), ("7c2d", ""), ("AhKh", "QhJh2c"), ("AhKh", "")]
    assert [line for line in lines if line.startswith("Against")] == [exact_line(*spot) for spot in spots]
    assert lines[-1].startswith("quit")


def test_players_simulate_and_other_games():
    lines, _ = piped("As Ah\nplayers 6\nsimulate\n", "--seed", 1)
    first, second = (re.fullmatch(r"Against 5: equity (.*)% \(\+/-(.*)%\).*", line) for line in lines[-2:])
    assert float(second[1]) == pytest.approx(49.2, abs=0.1)
    assert float(second[2]) < float(first[2])
    lines, _ = piped("Kd Kh Ad W\n2c 7s 9h\n", "--variant", "omaha", "--jokers", 1)
    assert lines[-3].startswith("Pair of aces")


@on_a_terminal
def test_ctrl_c_keeps_the_figure_and_returns_to_the_prompt():
    with Terminal("play", "--players", 9) as terminal:
        terminal.expect("Your hole cards: ")
        terminal.type("As Ah\r")
        terminal.expect("\n> ")
        terminal.type("smlt\r")
        for _ in range(3):  # the figure is rewritten in place
            terminal.expect("\r\x1b[KAgainst 8: equity 34.")
        terminal.type("\x03")
        terminal.expect("Stopped.")
        assert re.search(r"Against 8: equity 34\.[^\r]*Stopped", terminal.seen)
        terminal.expect("> ")
        terminal.type("Ad Ac Kd\r")
        terminal.expect("Four of a kind")
        terminal.expect("\n> ")
        terminal.type("\x04")
        assert terminal.finish() == 0
        assert "Traceback" not in terminal.seen


@on_a_terminal
def test_line_editing_and_history():
    pytest.importorskip("readline")
    with Terminal("play") as terminal:
        terminal.expect("Your hole cards: ")
        terminal.type("Kh\x01Ah\r")  # Ctrl-A goes to the start of the line
        terminal.expect(exact_line("AhKh", ""))
        terminal.expect("> ")
        terminal.type("\x1b[A\r")
        terminal.expect("Ah is given twice")
        terminal.expect("> ")
        terminal.type("quit\r")
        assert terminal.finish() == 0
