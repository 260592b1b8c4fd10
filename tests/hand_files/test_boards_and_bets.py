"""Files with several boards, and with bets."""

import re

import pytest

SHOWDOWN, ODDS = ("showdown", "--file"), ("odds", "--file")
FIRST, SECOND = "Ah 2h 4c Kc 8c", "2s 7s 3c Qh 9c"  # AsKd wins the first, and QdQs the second.
STREETS = "Ah 2h 4c,Kc,8c"
BETS = "--bets-column bets"
BY_SEAT = "--bets-column bet1 --bets-column bet2 --bets-column bet3"


def sheet(header, *rows):
    return f"player1,player2,{header}\n" + "".join(f"AsKd,QdQs,{row}\n" for row in rows)


def column(rows, name):
    return [row[rows[0].index(name)] for row in rows[1:]]


@pytest.mark.parametrize(
    ("header", "once", "twice", "options"),
    [
        ("board1,board2", f"{FIRST},", f"{FIRST},{SECOND}", ""),
        ("Board,Board 2", f"{FIRST},NA", f"{FIRST},{SECOND}", ""),
        ("flop,turn,river,board2", f"{STREETS},-", f"{STREETS},{SECOND}", ""),
        ("board1,board2,flop,turn,river", f"{FIRST},,{STREETS}", f"{FIRST},{SECOND},{STREETS}", ""),
        ("flop,turn,river,turn2,river2", f"{STREETS},,", f"{STREETS},,Qh", ""),
        ("flop1,turn1,river1,flop2,turn2,river2", f"{STREETS},,,", f"{STREETS},2s 7s 3c,Qh,9c", ""),
        ("top,bottom", f"{FIRST},NA", f"{FIRST},{SECOND}", "--board-column top --board-column bottom"),
        ("a,b", "Ah 2h 4c,Kc 8c", f"{FIRST},{SECOND}", "--board-column a --board-column b"),
    ],
    ids=range(8),
)
def test_board_columns_are_one_board_or_several(through, header, once, twice, options):
    text = sheet(header, once, twice)
    status, rows, errors = through(text, *options.split(), start=SHOWDOWN)
    assert (status, errors, column(rows, "winners_by_board")) == (0, "", ["1", "1 / 2"])
    assert [*map(float, column(through(text, *options.split(), start=ODDS)[1], "equity2"))] == [0, 0.5]


def test_a_card_in_each_numbered_column_is_one_board(through):
    rows = through(sheet("board1,board2,board3,board4,board5", FIRST.replace(" ", ",")), start=SHOWDOWN)[1]
    assert (rows[0][-1], column(rows, "winners")) == ("description2", ["1"])


def test_runs_apply_to_every_row(through):
    rows = through("player1,player2,board\nAhKh,QsQc,2h7h9cTd\n", "--runs", 2, start=ODDS)[1]
    assert float(column(rows, "win1")[0]) == pytest.approx(15 * 14 / (44 * 43))


@pytest.mark.parametrize(
    ("header", "cells", "options", "paid"),
    [
        ("bets", '"10,20,5"', BETS, [25, 10, 0]),
        ("bets", '"[10.50, 20]"', BETS, [21, 9.5, 0]),
        ("bets,Dead money", "10 20 5,3", BETS, [28, 10, 0]),
        ("bets,Dead money", "10 20 5,3", f"{BETS} --dead-money 1", [26, 10, 0]),
        ("bets,dead money ($)", "10 20 5,3", BETS, [28, 10, 0]),
        ("bet1,bet2,bet3", "$10,20,5", BY_SEAT, [25, 10, 0]),
        ("bets", "1e+01，２０，5E+00", BETS, [25, 10, 0]),
        ("bet1,bet2,bet3", "0,20,", BY_SEAT, [0, 20, 0]),
    ],
    ids=range(8),
)
@pytest.mark.parametrize(("start", "name"), [(SHOWDOWN, "payout"), (ODDS, "chips")])
def test_bets(through, header, cells, options, paid, start, name):
    status, rows, errors = through(sheet(f"player3,board,{header}", f",{FIRST},{cells}"), *options.split(), start=start)
    assert (status, errors) == (0, "")
    assert [float(column(rows, f"{name}{seat}")[0] or 0) for seat in (1, 2, 3)] == paid


def test_rake_and_a_row_without_bets(through):
    text = sheet("board,bets,rake", f"{FIRST},1 1,0.05", f"{FIRST},,")
    assert column(through(text, *BETS.split(), start=SHOWDOWN)[1], "payout1") == ["1.95", ""]
    assert [row.get("payouts") for row in through(text, *BETS.split(), "--json", start=SHOWDOWN)[1]] == [
        [1.95, 0],
        None,
    ]


@pytest.mark.parametrize("start", [SHOWDOWN, ODDS])
def test_an_earlier_output_comes_out_the_same(through, tmp_path, start):
    text, options = sheet("board1,board2,bets", f"{FIRST},{SECOND},5 5"), (*BETS.split(), "--keep-going")
    through(text, *options, "-o", tmp_path / "out", start=start)
    assert through((tmp_path / "out").read_bytes(), *options, start=start) == through(text, *options, start=start)


@pytest.mark.parametrize(
    ("header", "cells", "options", "cause"),
    [
        ("board,board2", f"{FIRST},2s 7s 3c Qh 9x", "", "line 2: board2"),
        ("flop,board1,board2", "Ah 2h 4c,Kc 8c,Qh 9c", "", "give each whole"),
        ("board1,board2", f"{FIRST},{SECOND}", "--runs 2", "--runs repeats one board"),
        ("board,bets", f'{FIRST},"1,000"', BETS, "line 2: column bets: '000' is no amount"),
        ("board,turn2", f"{FIRST},Qx", "", "'Qx'"),
        ("board,bets,Dead money total", f"{FIRST},1 1,1", BETS, "name it dead_money"),
        ("board,bets,Rake (%)", f"{FIRST},100 100,5", BETS, "--ignore-column 'Rake (%)'"),
        ("board,bets", f"{FIRST},5", BETS, "a bet for each of the 2 seats, not 1"),
        ("board,a,b", f'{FIRST},"1,50",2', "--bets-column a --bets-column b", "a: '1,50' is no amount"),
        ("board,a,b", f"{FIRST},1,", "--bets-column a --bets-column b", "b: '' is no amount"),
        ("board,bet1,bet2,bet3", f"{FIRST},1,2,3", BY_SEAT, "one for each of the 2 players"),
        ("board", FIRST, BETS, "no column 'bets'"),
        ("board", FIRST, "--dead-money 1", "needs --bets-column"),
    ],
    ids=range(13),
)
@pytest.mark.parametrize("start", [SHOWDOWN, ODDS])
def test_what_cannot_be_read_says_why(through, header, cells, options, cause, start):
    status, _, errors = through(sheet(header, cells), *options.split(), start=start)
    assert status == 2
    assert cause in errors


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("turn1,turn2", "bet,call"),
        ("river1,river2", "50,50"),
        ("flop1,flop2", "bet,call"),
        ("board3,board4,board5", f"Ah 2h 4c,Ah 2h 4c Kc,{FIRST}"),
    ],
)
def test_numbered_columns_beside_a_whole_board_need_not_be_boards(through, header, cells):
    status, rows, _ = through(sheet(f"board,{header}", f"{FIRST},{cells}"), start=SHOWDOWN)
    assert (status, column(rows, "winners")) == (0, ["1"])


@pytest.mark.parametrize("bets", ["1,500 1,500", "10,50; 10,50"])
def test_commas_within_listed_bets_are_refused(through, bets):
    text = f'player1,player2,player3,player4,board,bets\nAsKd,QdQs,,,{FIRST},"{bets}"\n'
    status, _, errors = through(text, *BETS.split(), start=SHOWDOWN)
    assert (status, "is ambiguous" in errors) == (2, True)


def test_bets_are_not_taken_for_ids_and_rake_is_not_dropped_in_silence(through):
    errors = through(sheet("board1,board2,bets", f"{FIRST},Qh Qc,100 100"), *BETS.split(), start=SHOWDOWN)[2]
    assert ("less than a flop" in errors, "--ids" in errors) == (True, False)
    assert (
        "before any rake; pass --ignore-column"
        in through(sheet("board,bets,rake", f"{FIRST},100 100,5"), *BETS.split(), start=ODDS)[2]
    )


def payouts(through, rows, *options, header="bets,dead_money"):
    """Of a tie."""
    text = f"player1,player2,board,{header}\n" + "".join(f"AsKd,AhKc,2c 7d 9h Js 3c,{row}\n" for row in rows)
    status, found, errors = through(text, *BETS.split(), *options, start=SHOWDOWN)
    return [" ".join(row[-2:]) for row in found[1:]] if status == 0 else errors


def test_a_file_has_one_chip(through):
    assert payouts(through, ["2 2,1", "3 3,1"]) == ["3 2", "4 3"]
    for cents in "$2 $2,$1", "2 2,1€", "2.00 2,1", "2 2,1.0":
        assert payouts(through, ["2 2,1", cents]) == ["2.50 2.50"] * 2
    assert payouts(through, ["2 2,1"], "--rake", "0.00") == ["2.50 2.50"]
    assert payouts(through, ["$2 $2,$1"], "--chip", 1) == ["3 2"]
    assert payouts(through, ["20 20,2"], header="bets,Rake ($)") == ["19 19"]


def test_cents_after_the_first_rows_need_the_option(through):
    rows = ["2 2,1"] * 10_000 + ["2.50 2.50,0"]
    assert payouts(through, rows[1:])[0] == "2.50 2.50"
    assert re.search("line 10002: .* not 2.50; pass --chip", payouts(through, rows))


def test_a_currency_sign_in_the_option_means_cents(command):
    tie = "showdown AsKd AhKc --board 2c7d9hJs3c --dead-money 1 --json --bets"
    assert '"payouts": [2.50, 2.50]' in command(*tie.split(), "$2,$2")[1]
