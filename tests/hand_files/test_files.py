"""`wildhand rank` and `wildhand odds --file`."""

import csv
import io
import itertools
import json
import os
import random
import re
import subprocess
import sys
import time
import tracemalloc

import pytest

from helpers import random_rows, run_python
from helpers.terminal import Terminal
from wildhand import Game, equity, format_cards, get_max

ADDED = ["strength", "type", "best", "description"]
FLUSH = ["6653", "flush", "W 7s 5s 3s 2s", "Flush, ace high"]
ROYAL = ["7462", "royal_flush", "As Ks Qs Js Ts", "Royal flush"]
CHINESE = 'name,hole,board\n张三,"黑2,黑3","方2,方A,黑7,黑5,鬼"\n李四,黑A 黑K,黑Q 黑J 黑10\n'
WESTERN = "name,hole,board\nZoë,2s 3s,2d Ad 7s 5s W\nRené,As Ks,Qs Js Ts\n"
SPOTS = 'id,player1,player2,player3,board,dead\na,AhKh,QsQc,,,\nb,AhKh,"QQ+,AKs",7d6d,2c 7h 9h,3s\n'


def test_every_row_agrees_with_get_max(through):
    hands = [format_cards(row) for row in random_rows(1, 5000, 7, crowded=True)]
    _, (header, *rows), _ = through("\n".join(hands))
    assert header == ["cards", *ADDED]
    assert rows == [
        [text, str(hand.strength), hand.type.name.lower(), str(hand), hand.description]
        for text, hand in zip(hands, map(get_max, hands), strict=True)
    ]


@pytest.mark.parametrize(
    "text",
    [
        WESTERN.replace("\n", "\r\n"),
        WESTERN.replace("\n", "\r"),
        WESTERN.replace(",", ";"),
        WESTERN.replace(",", "\t"),
        WESTERN.replace(",", ", "),
        WESTERN.replace("hole,board", " Hole ,BOARD"),
        WESTERN.replace("\n", ",,\n"),
        WESTERN.replace("\n", "\n\n,,\n"),
        WESTERN.rstrip(),
        "Friday game,,\n\n" + WESTERN,
        "sep=;\n" + WESTERN.replace(",", ";"),
        "Cards\n" + WESTERN,
        "Cards, week 3\n\n" + WESTERN,
        '"Friday\n' + WESTERN,
        WESTERN.replace("hole,board", '"Hole\ncards",Board Cards'),
        WESTERN.replace("Zoë", '"Zo"ë'),
    ],
    ids=itertools.count(),
)
def test_a_file_as_people_save_it(through, text):
    assert through(text) == through(WESTERN)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("header", ["", "cards\n"])
def test_a_plain_line_with_commas_is_one_hand(through, header, encoding):
    line = "黑2,黑3,方2,方A,黑7,黑5,鬼"
    assert through(f"{header}{line}\n".encode(encoding))[1] == [["cards", *ADDED], [line, *FLUSH]]


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("As Ks Qs Js Ts\n\nAs Ks Qs Js Tx\n", "line 3: cards: .*'Tx'"),
        ('note,cards\n"two\nlines",AsKsQsJsTs\nx,AsKs\n', "line 4: "),
        ("id,cards\n1,As,Ks,Qs,Js,Ts\n", "line 2: 6 cells under 2 named columns"),
        ('id,cards\n1,"As Ks\n', "line 2: a quote"),
        ("id,mine\n1,AsKsQsJsTs\n", "no header with a cards or hole column"),
        ("cards," + "x," * 20_000, "20,001 columns; the limit is 16,384"),
        ("id,cards\n" + '"\n",' * 3_000_000, "line 2: a row of more than 2,000,000 characters"),
        ("```\nAsKsQsJsTs\n```\nAnd:\n2c 3c 4c 5c 6c\n", "line 5: more cards follow"),
        ('cards,note\nAsKsQsJsTs,"a\nAsKsQsJs9s,"b"\n', "line 2: a quote"),
        ("cards,cards\n", "2 columns named cards"),
        ("cards,hole\n", "both cards and hole"),
        (b"PK\x03\x04", "workbook"),
        (CHINESE.encode() + b"x,As Ks,Qs Js Ts\n" * 70_000 + b"\xff,,\n", "not all utf.8 text.*--encoding"),
        ("A" * 3_000_000, "line 1: longer than"),
    ],
    ids=itertools.count(),
)
def test_a_bad_file_names_the_cause(through, contents, message):
    status, _, errors = through(contents)
    assert (status, errors.count("\n")) == (2, 1)
    assert re.search(message, errors)


def test_keep_going(through):
    status, rows, errors = through("id,cards\n1,AsKs\n2,AsKsQsJsTs\n3,As,Ks\n", "--keep-going")
    assert status == 2
    assert "2 bad rows" in errors
    assert [row[:-1] for row in rows] == [
        ["id", "cards", *ADDED],
        ["1", "AsKs", *[""] * 4],
        ["2", "AsKsQsJsTs", *ROYAL],
        ["3", "As,Ks", *[""] * 4],
    ]
    assert [row[-1][:6] for row in rows] == ["error", "line 2", "", "line 4"]
    assert through(WESTERN, "--keep-going")[0] == 0


def test_output_is_replaced_only_by_a_finished_result(through, command, tmp_path):
    out = tmp_path / "out.csv"
    out.write_text("earlier")
    assert through("AsKsQsJsTs\n" * 5000 + "As\n", "-o", out)[0] == 2
    assert out.read_text() == "earlier"
    assert through("AsKsQsJsTs", "-o", out) == (0, [], "")
    assert out.read_text().splitlines()[1] == ",".join(["AsKsQsJsTs", *ROYAL])
    assert command("rank", tmp_path / "input.csv", "-o", tmp_path / "input.csv")[0] == 0
    assert (tmp_path / "input.csv").read_bytes() == out.read_bytes()
    assert "No such file" in through("AsKsQsJsTs", "-o", tmp_path / "none" / "out.csv")[2]
    assert sorted(os.listdir(tmp_path)) == ["input.csv", "out.csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout and signals")
def test_being_ended_leaves_no_draft_and_appending_loses_nothing(tmp_path):
    rank = [sys.executable, "-m", "wildhand", "rank", "-", "-o"]
    with subprocess.Popen([*rank, tmp_path / "log"], stdin=subprocess.PIPE) as process:
        while not os.listdir(tmp_path):
            assert process.poll() is None
            time.sleep(0.02)
        process.terminate()
        assert process.wait() == 143
    assert not os.listdir(tmp_path)
    (tmp_path / "log").write_text("kept\n")
    with open(tmp_path / "log", "a") as log:
        subprocess.run([*rank, "/dev/stdout"], input=b"AsKsQsJsTs", stdout=log, check=True)
    assert (tmp_path / "log").read_text().startswith("kept\ncards,")


def test_text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers(through):
    kept, guarded = ["-5", "+1.5", "-1e-3", "-12%", "a=b"], ["=1+1", "+cmd", "-2+3", "@SUM(A1)", " =1", *"＝＋－＠"]
    within = {"x;=1+1": "x;'=1+1", "x\t=1": "x\t'=1", "\t=1": "'\t'=1", "x\n @a;-5;+b": "x\n' @a;-5;'+b"}
    _, rows, _ = through("=note,cards\n" + "".join(f'"{note}",AsKsQsJsTs\n' for note in [*kept, *guarded, *within]))
    assert [row[0] for row in rows] == ["'=note", *kept, *("'" + note for note in guarded), *within.values()]


def test_any_text_comes_back_as_it_went_in(through):
    generator = random.Random(1)
    notes = ["x" + "".join(generator.choices('a ,;"\r\n\t黑', k=generator.randrange(6))) for _ in range(3000)]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([["cards", "note"], *(["AsKsQsJsTs", note] for note in notes)])
    assert [row[1] for row in through(text.getvalue() + 'AsKsQsJsTs,"Big" Al')[1]] == ["note", *notes, "Big Al"]


def test_json_lines_lose_no_column(through):
    assert through("type,cards\n=x,AsKsQsJsTs\n", "--json")[1] == [
        {
            "input_type": "=x",
            "cards": "AsKsQsJsTs",
            "strength": 7462,
            "type": "royal_flush",
            "best": ROYAL[2].split(),
            "description": "Royal flush",
        }
    ]


def test_game_options_and_standard_input():
    result = run_python("-m", "wildhand", "rank", "-", "--variant", "omaha", stdin="hole;board\nKdKhAdKs;2c7s9h\n")
    assert result.stdout.splitlines()[1].split(",")[3] == "one_pair"


@pytest.mark.slow
def test_memory_does_not_grow_with_the_file(command, tmp_path):
    peaks = []
    for rows in (100, 60_000, 180_000):  # The first run loads the tables, and the others fill the encoding's sample.
        (tmp_path / "in").write_text("As Ks Qs Js Ts 2c 3d\n" * rows)
        tracemalloc.start()
        assert command("rank", tmp_path / "in", "-o", tmp_path / "out")[0] == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_bar_shows_and_ctrl_c_leaves_no_output(tmp_path):
    (tmp_path / "in").write_text("player1,player2\n" + "AhKh,random\n" * 100_000)
    with Terminal("odds", "--file", tmp_path / "in", "-o", tmp_path / "out", "--trials", 10**6) as terminal:
        terminal.expect(" rows")
        terminal.type("\x03")
        assert terminal.finish() == 130
    assert os.listdir(tmp_path) == ["in"]


def test_a_long_range_fits_in_a_cell(through):
    _, (_, document), _ = through(f"player1,player2\nAA,KK\n{'AA ' * 100_000},KK\n", "--json", start=("odds", "--file"))
    assert document["players"][0]["equity"] == equity(["AA", "KK"]).equities[0]


def test_odds_of_a_file(through):
    _, (header, *rows), _ = through(SPOTS, "--jokers", 1, start=("odds", "--file"))
    assert header[6:] == [f"{share}{seat}" for seat in "123" for share in ("win", "tie", "equity")]
    spots = [(["AhKh", "QsQc"], None, None), (["AhKh", "QQ+,AKs", "7d6d"], "2c7h9h", "3s")]
    for row, (players, board, dead) in zip(rows, spots, strict=True):
        result = equity(players, board, dead=dead, game=Game(jokers=1))
        expected = [share for player in result.players for share in (player.win, player.tie, player.equity)]
        assert [float(cell) for cell in row[6:] if cell] == pytest.approx(expected, abs=1e-10)
    documents = through(SPOTS, "--json", "--trials", 1000, "--seed", 1, start=("odds", "--file"))[1]
    assert [(each["id"], len(each["players"]), each["deals"]) for each in documents] == [("a", 2, 1000), ("b", 3, 1000)]


@pytest.mark.parametrize(
    ("contents", "options", "message"),
    [
        ("Player 1;Player 2\nAA;KK\nAsKs;AsQs\n", [], "line 3: seat 2: As is given twice"),
        ("player1,player2\nAA,QQ+,AK\n", [], "line 2: 3 cells under 2 named columns"),
        ("player1,player2,player3\nAA,,\n", [], "line 2: "),
        ("player1,player3\n", [], "without a gap"),
        ("player1,player2,Flop seen\n", [], "'Flop seen' would not be read; name it board"),
        ("player1,player2\n51 47,0 1\n", [], "only with --ids"),
        ("player1,player2\n51 47,0 99\n", ["--ids"], "line 2: 99 is no card id"),
        ("player1,player2,Player 3 range\n", [], "name it player3"),
        ("AhKh\nplayer1,player2,player 1 name\nAA,Ky,Al\n", [], "line 3: seat 2"),
        (SPOTS, ["-o", "folder/"], "no file name"),
        ("AA,KK\n", [], "needs a header"),
        (SPOTS, ["AA"], "--file gives the players"),
        (SPOTS, ["--method", "exact", "--trials", 5], "end a sample, so they cannot go with --method exact"),
    ],
    ids=itertools.count(),
)
def test_bad_spots(through, contents, options, message):
    status, _, errors = through(contents, *options, start=("odds", "--file"))
    assert status == 2
    assert message in errors


def test_rows_before_a_fault_are_written_and_a_pipe_is_answered_at_once(through):
    assert len(through("id,cards\n" + "1,AsKsQsJsTs\n" * 10 + '2,"As\n')[1]) == 11
    arguments = [sys.executable, "-m", "wildhand", "rank", "-", "--json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"As Ks Qs Js Ts\n")
        assert json.loads(process.stdout.readline())["strength"] == 7462


def test_many_empty_names_stay_short_in_json(through):
    (document,) = through("," * 2000 + "cards\n" + "," * 2000 + "AsKsQsJsTs\n", "--json")[1]
    assert len(document) == 2005
    assert max(map(len, document)) < 50


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("f.csv --keep-going >> f.csv", "the output goes to the input file"),
        ("- --keep-going < f.csv >> f.csv", "the output goes to the input file"),
        ("f.csv >&-", "standard output: it is closed"),
        ("f.csv >/dev/full", "standard output: No space left"),
        ("f.csv -o /dev/full", "/dev/full: No space left"),
    ],
)
def test_an_output_that_cannot_be_used(tmp_path, ending, message):
    (tmp_path / "f.csv").write_text("AsKsQsJsTs\n")
    script = f'"{sys.executable}" -m wildhand rank {ending}'
    result = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (result.returncode, (tmp_path / "f.csv").read_text()) == (2, "AsKsQsJsTs\n")
    assert re.fullmatch(f"Error: {message}.*\n", result.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_escape_codes_are_shown_on_a_terminal_and_kept_in_a_file(through, command, tmp_path):
    note = "\x1b]0;title\x07\x9b2J"
    assert through(f"note,cards\n{note},AsKsQsJsTs\n")[1][1][0] == note
    with Terminal("rank", tmp_path / "input.csv") as terminal:
        assert terminal.finish() == 0
    assert r"\x1b]0;title\x07\x9b2J,AsKsQsJsTs" in terminal.seen
    assert "\\x1b[2J/x" in command("rank", tmp_path / "input.csv", "-o", tmp_path / "\x1b[2J" / "x")[2]
