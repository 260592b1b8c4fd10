import json
import subprocess
import sys

import pytest

from support import run_python

FLUSH = {
    "cards": ["W", "7s", "5s", "3s", "2s"],
    "substitutes": ["As"],
    "strength": 6653,
    "type": "flush",
    "description": "Flush, ace high",
}


@pytest.mark.parametrize(
    "arguments",
    [
        ["黑2,黑3", "--board", "方2,方A,黑7,黑5,鬼"],
        ["2s", "3s", "2d", "Ad", "7s", "5s", "W"],
        ["2s", "3s", "--board", "2d", "Ad", "7s", "5s", "W"],
        ["--board=2d", "Ad", "7s", "5s", "W", "2s", "3s"],
        ["--board", "2d Ad 7s", "2s3s", "--board", "5s W"],
    ],
)
def test_best_as_json(command, arguments):
    status, output, _ = command("best", *arguments, "--json")
    assert (status, json.loads(output)) == (0, FLUSH)


def test_best_starts_with_the_spot(command):
    assert command("best", "2s3s", "--board", "2d Ad 7s 5s W")[1].splitlines() == [
        "Cards: 2s 3s   Board: 2d Ad 7s 5s W   Game: hold'em, full deck, 2 jokers (unique)",
        "Flush, ace high: W 7s 5s 3s 2s (W = As)   strength 6653",
    ]


def test_showdown(command):
    spot = ["2s", "3s", "KcQc", "--board", "2d", "Ad", "7s", "5s", "W"]
    document = json.loads(command("showdown", *spot, "--json")[1])
    assert (document["winners"], document["hands"][0]) == ([0], FLUSH)
    first, second = command("showdown", *spot)[1].splitlines()[2:]
    assert (first.split()[0], first.split()[-1]) == ("1", "wins")
    assert "wins" not in second
    assert command("showdown", "2c3d", "2d3c", "--board", "AsKsQsJsTs")[1].count("ties") == 2


def test_probability(command):
    spot = ["方3,鬼", "--board", "黑2,黑4,黑5,黑K"]
    document = json.loads(command("probability", *spot, "--json")[1])
    assert document == {"probability": pytest.approx(0.8912, abs=1e-4), "exact": False, "jokers": 2}
    assert "0.8912" in command("probability", *spot)[1]
    assert "no jokers" in command("probability", "As", "Ah", "--jokers", "0")[1]


def test_dump(command):
    lines = command("tables", "dump", "--cards", 5)[1].splitlines()
    assert lines[:2] == ["cards\tposition\ttype\tbest", "7c 5s 4h 3d 2c\t0\thigh_card\t7c 5s 4h 3d 2c"]
    assert lines[-1].split("\t")[1:3] == ["7461", "royal_flush"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("best 2h 2h Jh 9h 5h", "2h is given twice"),
        ("best As Ks", "at least 5 cards"),
        ("best [/bold]", "cannot read"),
        ("best", "Missing argument"),
        ("best As Ks Qs Js W --jokers 0", "pass --jokers 2"),
        ("best As Ks Qs Js Ts --jokers 3", "--jokers"),
        ("showdown AsKs AsQs --board 2c3c4c", "seat 2: As is given twice"),
        ("showdown AsKs --board 2c3c4c", "two hands"),
        ("showdown As Ks Qs --board 2c3c4c", "quote each hand"),
        ("probability As", "expected 2 cards"),
        ("probability W As --jokers 0", "pass --jokers 2"),
        ("tables check no-such-folder", "missing"),
        ("tables build /dev/null/tables", "cannot make the folder"),
        ("tables dump --cards 4", "--cards"),
        ("worst", "No such command"),
    ],
)
def test_bad_input_is_one_line_and_status_2(command, arguments, message):
    status, output, errors = command(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_python_dash_m():
    assert json.loads(run_python("-m", "wildhand", "best", "2s3s2dAd7s5sW", "--json").stdout) == FLUSH


def test_a_closed_pipe_ends_quietly():
    arguments = [sys.executable, "-m", "wildhand", "tables", "dump", "--cards", "5"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
