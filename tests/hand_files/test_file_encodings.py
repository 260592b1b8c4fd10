"""Bytes to text, for every command that reads a file."""

import io
import random

import pytest

from wildhand import format_cards
from wildhand.support.text_streams import decoded, with_sample

CHINESE = 'name,hole,board\n张三,"黑2,黑3","方2,方A,黑7,黑5,鬼"\n李四,黑A 黑K,黑Q 黑J 黑10\n'


def named(names):
    return "name,cards\n" + "".join(f"{name},As Ks Qs Js Ts\n" for name in names.split())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("text", [CHINESE, named("Zoë René"), named("Al")], ids=["chinese", "western", "ascii"])
def test_unicode_is_read(through, text, encoding):
    status, rows, errors = through(text.encode(encoding))
    assert (status, rows, errors) == through(text)
    assert (status, errors, rows[1][0]) == (0, "", text.splitlines()[1].split(",")[0])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gb18030"),
        (named("张三 李四 王五 赵六 周末牌局"), "gbk"),
        ('cards\n"黑桃A,紅心A,方塊A,梅花A,黑桃K"\n', "big5"),
        (named("陳大文 林志玲 王小明 週末牌局 備註"), "big5"),
        (named("Иван Петров Сергей Иванов Ольга Смирнова"), "cp1251"),
        (named("Müller Jürgen Größe José"), "cp1252"),
        (named("Hélène Müller Niño"), "cp1252"),
    ],
    ids=range(7),
)
def test_a_legacy_encoding_is_guessed(through, text, encoding):
    assert through(text.encode(encoding)) == through(text) == through(text.encode(encoding), "--encoding", encoding)


def test_any_other_encoding_can_be_named(through):
    assert through(named("김철수").encode("cp949"), "--encoding", "cp949") == through(named("김철수"))


@pytest.mark.parametrize("text", ["♠A ♠K ♠Q ♠J ♠10", "🂡🂮🂭🂫🂪", "As Ks Qs Js 鬼", "As\u00a0Ks Qs Js Ts"])
def test_the_shortest_utf_8_passes_for_nothing_else(through, text):
    assert through(text)[1][1][:2] == [text, "7462"]


def test_chinese_cards_in_gb18030_are_read_or_the_error_names_the_option(through):
    source, read = random.Random(1), 0
    for lines in range(5, 45):
        text = "".join(format_cards(source.sample(range(53), 7), "chinese") + "\n" for _ in range(lines))
        status, rows, errors = through(text.encode("gb18030"))
        assert (rows == through(text)[1]) if status == 0 else "pass --encoding" in errors
        assert through(text.encode("gb18030"), "--encoding", "gb18030") == through(text)
        read += status == 0
    assert read >= 35


def test_only_a_guess_is_blamed_for_unreadable_text(through):
    text = "姓名,手牌\n" + "Müller,As Ks Qs Js Tx\n"
    assert "pass --encoding" in through(named("Müller").replace("Ts", "Tx").encode("cp1252"))[2]
    assert "pass --encoding" in through(text.encode("gb18030"), "--cards-column", "底牌")[2]
    assert "--encoding" not in through(text.encode("gb18030"), "--cards-column", "手牌", "--encoding", "gbk")[2]
    assert "--encoding" not in through(text, "--cards-column", "手牌")[2]


@pytest.mark.parametrize(
    ("line", "count", "encoding"),
    [
        ("Qd 3s Qs 5h ♠7\r\n", 200, "utf-16-le"),
        ("Qd 3s Qs 5h ♠7\r\n", 200, "utf-16-be"),
        *((f"{' ' * shift}🂡🂮🂭🂫🂪\n", 55_000, name) for shift in range(2) for name in ("utf-16", "utf-8")),
        ("黑A 红K 方2 梅3 黑9\r", 90_000, "utf-8"),
    ],
)
def test_unicode_needs_no_mark_and_may_be_cut_anywhere(through, line, count, encoding):
    status, rows, errors = through((line * count).encode(encoding))
    assert (status, errors, len(rows), rows[-1][0]) == (0, "", count + 1, line.strip())


def test_one_zero_byte_does_not_make_a_file_wide(through):
    status, rows, _ = through("name,cards\nA\0da,AsKsQsJsTs\nRené,AsKsQsJsTs\n")
    assert (status, rows[2][:3]) == (0, ["René", "AsKsQsJsTs", "7462"])


@pytest.mark.parametrize(
    "start", ["name,hand,board\n", "hand,board\n", "Seat 1: Hero ($10 in chips)\n" * 50, named("Bob")]
)
def test_what_follows_a_sample_of_ascii_is_utf8(start):
    assert decoded(with_sample(io.BytesIO(start.encode())), None, None).encoding == "utf-8"
