"""Workbooks in each format, and gzip."""

import gzip
import io
import tracemalloc
import zipfile

import openpyxl
import pytest

from helpers import ROOT
from wildhand.hand_files.workbooks import cells, ods, opening

ODDS, SHOWDOWN, BETS = ("odds", "--file"), ("showdown", "--file"), ("--bets-column",)
BOARD = "2c 7d 9h Js 3c"


def saved(name):
    return (ROOT / "tests/data/workbooks" / name).read_bytes()


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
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


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_each_format_is_read_as_its_user_sees_it(through, suffix):
    """It has a hidden first sheet, a merged title and board, formulas, errors, and formats of money and percent."""
    status, (header, *rows), _ = through(
        saved(f"as-seen.{suffix}"), *BETS, "bet1", *BETS, "bet2", "--keep-going", start=SHOWDOWN
    )
    assert (status, header[5]) == (2, "Dead money ($)")
    assert [row[:9] + row[-3:] for row in rows] == [
        ["AsKd", "AhKc", BOARD, "2.00", "2.00", "1", "15%", "2026-01-02", "#N/A", "2.50", "2.50", ""],
        ["黑Q  红J", "AhKc", BOARD, "3", "3", "1", "12.5%", "", "", "7.00", "0.00", ""],
        ["#DIV/0!", "AhKc", BOARD, "2", "2", "", "", "", "", "", "", "line 6: the cell A6 has the error #DIV/0!"],
    ]


@pytest.mark.parametrize(
    ("name", "start", "options", "column", "cells"),
    [
        ("plain.ods", ODDS, (), "win1", ["0.5414141414", "0.2464646465"]),
        ("merged-board.xlsx", ODDS, (), "board", ["2h 7h 9c", "2h 7h 9c", ""]),
        ("percent.xlsx", ODDS, (), "player2", ["15%", "22"]),
        ("dollars.xlsx", SHOWDOWN, (*BETS, "b1", *BETS, "b2"), "payout2", ["2.50", "3.00"]),
        *(
            (f"{name}.xlsx", ("rank",), (), "strength", ["7462"])
            for name in ("hidden-first", "chart-first", "huge-duration")
        ),
    ],
)
def test_saved_workbooks(through, name, start, options, column, cells):
    status, (header, *rows), errors = through(saved(name), *options, start=start)
    assert (status, errors, [row[header.index(column)] for row in rows]) == (0, "", cells)


def test_a_cell_without_a_value_is_its_rows_error_if_it_is_read(through):
    assert (
        "line 2: the cell A2 has the error #N/A" in through(saved("error-cell.xlsx"), *BETS, "bets", start=SHOWDOWN)[2]
    )
    assert "line 3: the formula in the cell C3 has no" in through(saved("no-saved-value.xlsx"), start=ODDS)[2]
    assert "the cell B1 has the error #REF!" in through(workbook([["As Ks Qs Js Ts", "#REF!"]]))[2]
    assert "the cell AB2" in through(workbook([["cards", *"x" * 26, "board"], {"A": "AsKs", "AB": "=A1"}]))[2]
    assert through(workbook([["cards", "note"], ["AsKsQsJsTs", "=A1"]]))[1][1][:3] == ["AsKsQsJsTs", "'=A1", "7462"]


def test_a_long_id_keeps_its_digits(through):
    assert through(workbook([["id", "cards"], [1234567890123457, "AsKsQsJsTs"]]))[1][1][0] == "1234567890123457"


def changed(contents, member, old, new):
    with zipfile.ZipFile(io.BytesIO(contents)) as source, zipfile.ZipFile(data := io.BytesIO(), "w") as copy:
        assert old in source.read(member)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new, name == member))
    return data.getvalue()


def test_a_sheets_extent_costs_no_memory(through):
    merged = b'</sheetData><mergeCells><mergeCell ref="B5:XFD1048576"/></mergeCells>'
    empty = b'<table:table-row table:number-rows-repeated="1048000"><table:table-cell'
    empty += b' table:number-columns-repeated="16384"/></table:table-row></table:table>'
    for contents, start in [
        (changed(saved("far-cell.xlsx"), "xl/worksheets/sheet1.xml", b"</sheetData>", merged), ("rank",)),
        (changed(saved("plain.ods"), "content.xml", b"</table:table>", empty), ODDS),
    ]:
        assert through(contents, start=start)[::2] == (0, "")  # This run loads the library.
        tracemalloc.start()
        through(contents, start=start)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 10_000_000


def test_a_row_that_repeats_past_the_limits_is_refused_at_once(through):
    repeated = b'<table:table-row table:number-rows-repeated="999999999999">'
    contents = changed(saved("plain.ods"), "content.xml", b"<table:table-row>", repeated)
    assert "the worksheet has more than" in through(contents, start=ODDS)[2]


def test_packed_files_that_cannot_be_read(through, command, tmp_path, monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("hands.txt", "AsKsQsJsTs")
    packed, book = gzip.compress(b"AsKsQsJsTs\n" * 100), workbook([["AsKsQsJsTs"]])
    for contents, message in (
        (archive.getvalue(), "no workbook"),
        (book[:99], "no workbook"),
        (saved("as-seen.xls")[:999], "no workbook"),
        (packed[:-9], "damaged"),
    ):
        status, _, errors = through(contents)
        assert (status, message in errors) == (2, True)
    (path := tmp_path / "hands.xlsx").write_bytes(book)
    assert "cannot replace it" in command("rank", path, "-o", path)[2]
    assert path.read_bytes() == book
    monkeypatch.setattr(opening, "MOST_BYTES", len(book))
    assert "once unpacked" in through(book)[2]


@pytest.mark.parametrize(
    ("code", "text"), [("0.000", "2.00"), ('"₹"#,##0', "2.00"), (r"_-* #,##0\ _€_-", "2"), ("[$-409]0", "2")]
)
def test_only_shown_decimals_or_a_shown_sign_give_cents(code, text):
    assert cells.value_text(2, code) == text


def test_ods_tells_decimals_from_thousands():
    shown = [("2.000", 2), ("2.000", 2000), ("2,000.0", 2000), ("0.00", 0)]
    assert [ods._zeros_after_the_point(*each) for each in shown] == [3, 0, 1, 2]
