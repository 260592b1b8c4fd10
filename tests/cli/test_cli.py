import itertools
import json
import re
import subprocess
import sys

import click
import pytest

from helpers import run_python
from helpers.terminal import Terminal
from wildhand import hand_probability

FLUSH = {
    "cards": ["W", "7s", "5s", "3s", "2s"],
    "substitutes": ["As"],
    "strength": 6653,
    "type": "flush",
    "description": "Flush, ace high",
    "position": 4014,
}


@pytest.mark.parametrize(
    "arguments",
    [
        ["黑2,黑3", "--board", "方2,方A,黑7,黑5,鬼"],
        ["2s", "3s", "2d", "Ad", "7s", "5s", "W"],
        ["2s", "3s", "--board", "2d", "Ad", "7s", "5s", "W"],
        ["--board=2d", "Ad", "7s", "5s", "W", "2s3s"],
        ["--jokers", "2", "--board", "2d Ad 7s 5s W", "2s", "3s"],
        ["2s3s", "--board", "2dAd7s", "5s", "W"],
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
    assert (document["winners"], document["hands"][0]) == (
        [0],
        {name: FLUSH[name] for name in FLUSH.keys() - {"position"}},
    )
    first, second = command("showdown", *spot)[1].splitlines()[2:]
    assert (first.split()[0], first.split()[-1]) == ("1", "wins")
    assert "wins" not in second
    assert command("showdown", "2c3d", "2d3c", "--board", "AsKsQsJsTs")[1].count("ties") == 2


def test_probability(command):
    spot = ["方3,鬼", "--board", "黑2,黑4,黑5,黑K"]
    document = json.loads(command("probability", *spot, "--json")[1])
    assert document == {"probability": hand_probability("3dW", "2s4s5sKs"), "exact": False, "jokers": 2}
    assert "0.8912 (the score of texas_algorithm" in command("probability", *spot, "--formula", "texas_algorithm")[1]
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
        ("showdown --board Ah Kd 2c As Ks Qd Qc Jh Jd", "two hands or more"),
        ("best hands[3]", "'hands[3]'"),
        ("showdown AsKs --board 2c3c4c", "two hands"),
        ("showdown As Ks Qs --board 2c3c4c", "quote each hand"),
        ("probability As", "expected 2 cards"),
        ("probability W As --jokers 0", "pass --jokers 2"),
        ("tables check no-such-folder", "missing"),
        ("tables build /dev/null/tables", "cannot make the folder"),
        ("tables dump --cards 4", "--cards"),
        ("odds AA AA AA", "cannot all be dealt"),
        ("odds AsW KK", "pass --jokers 2"),
        ("odds AW KK", "pass --jokers 2"),
        ("odds AA KK,Ky", "seat 2: cannot read 'Ky'"),
        ("odds AA KK --method exact --trials 5", "cannot go with"),
        ("odds AA KK QQ --grid", "two players"),
        ("odds AA --opponents 30", "seats 23"),
        ("range AKs:2", "between 0 and 1"),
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


def test_exact_probability(command):
    document = json.loads(command("probability", "3d", "Ad", "--board", "2s4s5sKs", "--exact", "--json")[1])
    assert document == {"probability": (21918 + 7755 / 2) / 51888, "exact": True, "jokers": 2}


def test_odds(command):
    assert command("odds", "Ah", "Kh", "QsQc", "--dead", "Qd", "2h")[1].splitlines() == [
        "Dead: Qd 2h   Game: hold'em, full deck, no jokers",
        "Seat  Hand      Win    Tie  Equity",
        "   1  Ah Kh  49.85%  0.42%  50.06%",
        "   2  Qs Qc  49.73%  0.42%  49.94%",
        "Exact: 1,370,754 deals",
    ]
    document = json.loads(command("odds", "AhKh", "QsQc", "--json")[1])
    first = {"win": 0.4601788, "tie": 0.0039315449, "equity": 0.4621445725, "stderr": 0}
    assert document.pop("players")[0] == pytest.approx(first, abs=1e-9)
    assert document == {"exact": True, "deals": 1712304, "seed": None}


def test_a_range_cut_at_a_space_after_a_comma_is_one_player(command):
    assert command("odds", "As", "Kd", "QQ+,", "AKs") == command("odds", "AsKd,", "QQ+,AKs")


def test_sampled_odds(command):
    spot = ["odds", "As", "*", "JK", "--opponents", 2, "--trials", 5000, "--seed", 3]
    document = json.loads(command(*spot, "--json")[1])
    assert (len(document["players"]), document["exact"], document["deals"], document["seed"]) == (4, False, 5000, 3)
    assert command(*spot)[1].endswith("Sampled: 5,000 deals, seed 3\n")
    assert len(json.loads(command("odds", "AA", "--json")[1])["players"]) == 2


def test_detailed_odds(command):
    spot = ["odds", "AhKh", "QsQc", "--board", "2h7h9cTd", "--detail"]
    document = json.loads(command(*spot, "--json")[1])
    assert document["players"][0]["hand_types"]["flush"] == 9 / 44
    assert document["outcomes"] == [{"winners": [1], "share": 29 / 44}, {"winners": [0], "share": 15 / 44}]
    assert ["Flush", "20.45%", "0.00%"] in [line.split() for line in command(*spot)[1].splitlines()]


def test_grids(command):
    lines = command("odds", "random", "--grid")[1].splitlines()[2:]
    assert [len(line.split()) for line in lines] == [13] * 26
    assert [line.split()[:2] for line in lines[:4]] == [
        ["AA", "AKs"],
        ["85.2", "67.0"],
        ["AKo", "KK"],
        ["65.3", "82.4"],
    ]
    document = json.loads(command("odds", "AA,KK", "QQ", "--grid", "--json")[1])
    assert (list(document["grid"]), len(document["hands"])) == (["AA", "KK"], 12)

    lines = command("range", "AA,", "AKs:0.5", "AW", "--jokers", 1)[1].splitlines()
    assert lines[0].startswith("Range: AW,AA,AKs:0.5")
    assert (lines[2].split()[:3], lines[-2].split()[0]) == (["100%", "50%", "."], "100%")
    document = json.loads(command("range", "22", "--json")[1])
    assert (document["combinations"], document["hands"][0]) == (6, {"cards": ["2s", "2h"], "weight": 1})


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_on_a_terminal_and_stops_on_ctrl_c():
    with Terminal("odds", "AhKh", "--opponents", 5, "--trials", 10**13) as terminal:
        terminal.expect("Sampling, seat 1 at 3")
        terminal.type("\x03")
        assert terminal.finish() == 130
        assert "Traceback" not in terminal.seen


def test_the_grid_heeds_card_removal(command):
    spot = ["odds", "AA", "AhKh,AhQh,AhJh,AhTh,8s8d", "--board", "8h7h2c", "--json"]
    whole = json.loads(command(*spot)[1])["players"][0]["equity"]
    assert json.loads(command(*spot, "--grid")[1])["grid"] == {"AA": pytest.approx(whole)}
    assert round(whole, 4) == 0.4544


def test_what_was_probably_not_meant_is_pointed_out(command):
    status, output, errors = command("best", "As Ks 2d 3d 7c 7d Qs Js Ts", "--json")
    assert (status, json.loads(output)["strength"], errors.count("\n")) == (0, 7462, 1)
    assert errors.startswith("Hint: 9 cards are ranked as one hand")
    assert command("best", "As Ks 2d 3d", "--board", "Qs Js Ts", "--variant", "omaha")[2] == ""
    assert "No hand repeats a card" in command("deal", "--shoe", 2)[1]
    shown = f"{hand_probability('3d Ad', '2s 4s 5s Ks'):.4f} (from the tables; exactly 0.4971)"
    assert shown in command("probability", "3d Ad", "--board", "2s 4s 5s Ks")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("odds AA KK --wild any", "--wild any is a rule for jokers, so --jokers must be 1 or 2"),
        ("odds random random random --method exact", "; pass --method sample"),
        ("odds random random --grid --variant omaha", "--grid and --graph are for hold'em"),
    ],
)
def test_errors_speak_of_options(command, arguments, message):
    assert message in command(*arguments.split())[2]


def test_a_star_is_no_pattern_of_files_on_windows(command, monkeypatch):
    seen = {}
    monkeypatch.setattr(click.Group, "main", lambda *_, **options: seen.update(options))
    command("odds", "As*")
    assert seen["windows_expand_args"] is False


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("columns", [44, 60, 70])
def test_a_narrow_terminal_breaks_no_row(columns):
    def lines_of(*arguments):
        with Terminal(*arguments, COLUMNS=str(columns)) as terminal:
            assert terminal.finish() == 0
        lines = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", terminal.seen).splitlines()
        assert max(len(line.rstrip()) for line in lines) <= columns
        return lines

    grid = lines_of("range", "random")
    names = [(line.split(), below.split()) for line, below in itertools.pairwise(grid) if "100%" in below]
    assert all(len(row) == len(shares) for row, shares in names)
    assert len({name for row, _ in names for name in row}) == 169
    dealt = lines_of("deal", "--shoe", 1, "--cards", 7, "--players", 7, "--stats", "--seed", 1)
    assert sum(bool(re.fullmatch(r"[A-Z][a-z ]+ \d+ +[\d.]+%( +#+)? *", line)) for line in dealt) == 10


def test_the_list_of_commands_cuts_no_summary_short(command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = command("--help")[1].partition("Commands:\n")[2].splitlines()
    assert len(summaries) >= 12
    assert [line for line in summaries if line.endswith("...")] == []
