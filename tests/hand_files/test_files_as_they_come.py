"""Gaps, columns of other names, lists of hands, workbooks and gzip."""

import gzip
import io
import zipfile

import pytest

from wildhand import Game, equity
from wildhand.hand_files import workbooks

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


@pytest.mark.parametrize("name", ["discards", "finalBoard", "muckedCards", "公共牌", "dead2"])
def test_cards_that_are_not_read_are_named(through, name):
    contents = f"result,player1,player2,dead,{name}\n" + f"W,{DRAWS[0]},{DRAWS[1]},NA,3c 3h 3s\n" * 2
    found, errors = equities(through, contents, "--variant", "2-7")
    assert (round(found[0][0], 3), errors.count("holds cards, but is not read"), name in errors) == (0.534, 1, True)
    found, errors = equities(through, contents, "--variant", "2-7", "--dead-column", name)
    assert (round(found[0][0], 3), errors) == (0.479, "")


def test_ranks_and_ids_that_are_not_read_are_named(through):
    errors = equities(through, "n,player1,player2,discards\n1,7542,8632,333\n22,7542,8632,", "--variant", "2-7")[1]
    assert ("'discards' holds cards" in errors, "'n'" in errors) == (True, False)
    assert "'seen' holds cards" in equities(through, "player1,player2,seen\n51 47,40 41,48 49", "--ids")[1]


def test_a_street_under_another_name_is_noticed_by_the_other_commands(through):
    assert "'转牌' holds cards" in through("hole,board,转牌\nAhKh,2h7h9c,3h")[2]
    assert "'转牌' holds cards" in through("player1,player2,board,转牌\nAhKh,QsQc,2h7h9c,3h", start=SHOWDOWN)[2]
    assert through("hole,board,villain\nAhKh,2h7h9c3h4d,QsQc")[2] == ""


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


def workbook(*sheets):
    book, data = pytest.importorskip("openpyxl").Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def test_a_workbook_and_gzip_read_as_the_text_does(through):
    text = 'id,hole,board,stake\n1,"黑A,黑K",Qs Js Ts,0.3\n20,2c2d,3c4c9h,\n'
    rows = [
        ["Friday"],
        [],
        ["id", "hole", "board", "stake"],
        [1, "黑A,黑K", "Qs Js Ts", 0.1 + 0.2],
        [20, "2c2d", "3c4c9h"],
    ]
    assert through(workbook(rows, [["cards"], ["x"]])) == through(gzip.compress(text.encode())) == through(text)
    assert through(workbook([["As,Ks,Qs,Js,Ts"]])) == through("As,Ks,Qs,Js,Ts")
    assert "line 4" in through(workbook([[], [], [None, "cards"], [None, "zz"]]))[2]


def test_cells_that_a_workbook_has_no_value_for(through):
    for cell in "#N/A", "=A1":
        assert "read as empty" in through(workbook([["cards", "board"], ["AsKsQsJsTs", cell]]))[2]
    assert through(workbook([["id", "cards"], [1234567890123457, "AsKsQsJsTs"]]))[1][1][0] == "1234567890123457"


def test_packed_files_that_cannot_be_read(through, command, tmp_path, monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("hands.txt", "AsKsQsJsTs")
    packed, book = gzip.compress(b"AsKsQsJsTs\n" * 100), workbook([["AsKsQsJsTs"]])
    for contents, message in (archive.getvalue(), "no workbook"), (book[:99], "no workbook"), (packed[:-9], "damaged"):
        status, _, errors = through(contents)
        assert (status, message in errors) == (2, True)
    (path := tmp_path / "hands.xlsx").write_bytes(book)
    assert "cannot replace it" in command("rank", path, "-o", path)[2]
    assert path.read_bytes() == book
    monkeypatch.setattr(workbooks, "MOST_BYTES", len(book))
    assert "once unpacked" in through(book)[2]
