"""Several boards, amounts, outs by pot, and `wildhand icm`."""

import itertools
import json
from decimal import Decimal

import pytest

from wildhand import equity

DOUBLE = "showdown AsKd QdQs --board Ah2h4cKc8c --board 2s7s3cQh9c"
TIE = "showdown 2c3d 2d3c --board AsKsQsJsTs"


@pytest.fixture
def document(command):
    def run(line):
        status, output, errors = command(*line.split(), "--json")
        assert (status, errors) == (0, "")
        return json.loads(output, parse_float=Decimal)

    return run


@pytest.mark.parametrize(
    ("line", "payouts"),
    [
        (f"{DOUBLE} --bets 100,100", "100 100"),
        (f"{DOUBLE} --bets 100 100 --dead-money 5 --rake $2.50", "101.25 101.25"),
        ("showdown AsKd QdQs --board Ah2h4c --board Kc --board 8c --bets 100,100", "200 0"),
        ("showdown AsKd QdQs --board Ah2h4cKc8c --bets 1000,1000 --dead-money 100", "2100 0"),
        (f"{TIE} --bets 5,5 --dead-money 5 --chip 5", "10 5"),
        (f"{TIE} --bets 5.00,5 --dead-money 1", "5.50 5.50"),
        (
            f"{TIE} --bets 12345678901234567890.01,12345678901234567890.03",
            "12345678901234567890.01 12345678901234567890.03",
        ),
        ("showdown AhKhQd9c7c AsKdQc9d7d --variant stud --bets 5,5 --dead-money 1 --odd-chips suit", "5 6"),
    ],
    ids=range(8),
)
def test_payouts(document, line, payouts):
    assert document(line)["payouts"] == [*map(Decimal, payouts.split())]


def test_every_board_is_shown_with_its_winner(command, document):
    _, first, second = command(*DOUBLE.split())[1].split("Board ")
    winners = [[line.split()[0] for line in part.splitlines() if line.endswith("wins")] for part in (first, second)]
    assert winners == [["1"], ["2"]]
    assert [board["winners"] for board in document(DOUBLE)["boards"]] == [[0], [1]]
    assert "boards" not in document(TIE)


def test_runs_are_the_same_board_again(document):
    twice = document("odds AhKh QsQc --board 2h7h9cTd --runs 2")
    assert twice == document("odds AhKh QsQc --board 2h7h9cTd --board 2h7h9cTd")
    assert float(twice["players"][0]["win"]) == pytest.approx(15 * 14 / (44 * 43))
    assert float(twice["players"][0]["equity"]) == pytest.approx(equity(["AhKh", "QsQc"], "2h7h9cTd").equities[0])


def test_outs_show_wins_and_splits_apart_and_by_pot(command, document):
    lines = command("odds", "AsKd", "AhQc", "--board", "Ad8s8h9c", "--outs")[1].splitlines()
    assert [line.split()[-6:] for line in lines[-2:]] == [
        ["win", "6.82%", "3", "Qs", "Qh", "Qd"],
        ["split", "6.82%", "3", "Ac", "8d", "8c"],
    ]
    line = "odds 7s7d AsAd KsKd --board 7h7c2d3s --bets 10,50,50 --dead-money 3 --outs"
    found = document(line)
    assert found["outs"] == [[], [], []]
    assert [(pot["amount"], pot["wins"][2]) for pot in found["pots"]] == [(33, []), (80, ["Kc", "Kh"])]
    assert "Kh Kc" in command(*line.split())[1].partition("Side pot 1 of 80")[2]


def test_icm(command, document):
    values = document("icm 5000 3000 2000 --prizes 50,30,20")["values"]
    assert [*map(float, values)] == pytest.approx([38.392857, 32.75, 28.857143])
    assert document("icm 5000 3000 2000 --prizes 50 30 20")["values"] == values
    assert document("icm --prizes 100 3 1")["values"] == document("icm 3,1 --prizes 100")["values"] == [75, 25]
    assert command("icm", 3, 1, "--prizes", 100)[1].split()[-5:] == ["2", "1", "25.00%", "25.00", "25.00%"]


@pytest.mark.parametrize("line", ["AsKsQsJs9s 2c3c4c5c7d", "AsKsQsJs9s8d7d6h 6c7c8c9cJd --deck short"])
def test_whole_hands_need_no_variant(command, line):
    status, output, errors = command("showdown", *line.split(), "--json")
    assert (status, json.loads(output)["winners"], errors) == (0, [0], "")


def test_a_board_without_a_flop_can_be_run_twice(command):
    status, output, _ = command("odds", "AsAd", "QhJh", "--board", "Ah", "--runs", 2, "--trials", 100)
    assert (status, output.count(": Ah\n")) == (0, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{TIE} --bets 1,000", "'000' is no amount"),
        (f"{TIE} --bets 1.500,2", "write 1500 or 1.50"),
        (f"{TIE} --bets nan,2", "'nan' is no amount"),
        (f"{TIE} --bets 1.005,2", "the bet of seat 1"),
        (f"{TIE} --bets 1,2 --rake 3", "--rake"),
        (f"{TIE} --rake 3", "--rake needs --bets"),
        ("odds AA KK --dead-money 3", "--dead-money needs --bets"),
        (f"{DOUBLE} --runs 2", "--runs repeats one board"),
        (f"{DOUBLE} --board 3d4d5d6dAh", "board 3"),
        ("showdown AsKdQd2c JhJd3c3d --board 7s8s9sTs2d --bets 10,10", "not 4; for 4, pass --variant omaha\n"),
        ("showdown AsKdQc QdQs --board Ah2h4cKc8c", "seat 1: this game deals 2 hole cards, not 3"),
        ("showdown AsKd QdQs --board Ah2h4cKc8c9d", "this game has 5 board cards, not 6"),
        ("showdown 2c3d4h5s7c8d9d KsKdQcJh9c --variant 2-7", "deals 5 hole cards, not 7"),
        ("showdown AsKsQsJs9s 2c3c4c5c7d --variant holdem", "for 5, pass --variant draw"),
        ("best AsKdQd2c3c --board 7s8s9s", "for 5, pass --variant omaha5"),
        ("best AsKdQd2c3c --board 7s8s9s --variant omaha-hi-lo", "for 5, pass --variant omaha5-hi-lo"),
        ("odds AsKdQd2c JhJd3c3d --board 7s8s9s", "for 4, pass --variant omaha"),
        ("odds AA KK --runs 5", "--runs"),
        ("odds AhKh QsQc --board 2h7h9c --runs 2 --outs", "for one board"),
        ("icm 1,500 2,500 --prizes 1", "'1,500' is no amount"),
        ("icm 3 1 --prizes 1,500", "no mark for thousands"),
        ("icm 3 2 1 --prizes 20,30,50", "list the first prize first"),
        ("icm 1 2 --prizes 3,2,1", "--prizes"),
    ],
    ids=itertools.count(),
)
def test_bad_input_names_its_cause(command, line, cause):
    status, output, errors = command(*line.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_words_that_may_be_misplaced_are_not_read_in_silence(command):
    streets = [word for street in ("Ah2h4c", "Kc", "8c", "Qh") for word in ("--board", street)]
    assert "'Kc' is less than a flop" in command("odds", "AsKd", "QdQs", *streets)[2]
    assert "one prize and 5 stacks" in command("icm", "--prizes", 50, 30, 20, 5000, 3000, 2000)[2]
