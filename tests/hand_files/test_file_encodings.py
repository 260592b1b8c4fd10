"""Bytes to text, for every command that reads a file."""

import random
import re

import pytest

from wildhand import format_cards

CHINESE = 'name,hole,board\n张三,"黑2,黑3","方2,方A,黑7,黑5,鬼"\n李四,黑A 黑K,黑Q 黑J 黑10\n'
WARNING = "Warning: .*--encoding\n"


def named(names):
    return "name,cards\n" + "".join(f"{name},As Ks Qs Js Ts\n" for name in names.split())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("text", [CHINESE, named("Zoë René"), named("Al")], ids=["chinese", "western", "ascii"])
def test_unicode_needs_no_warning(through, text, encoding):
    status, rows, errors = through(text.encode(encoding))
    assert (status, rows, errors) == through(text)
    assert (status, errors, rows[1][0]) == (0, "", text.splitlines()[1].split(",")[0])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gb18030"),
        (named("x " * 6000 + "张三 李四 王五 赵六 周末牌局"), "gbk"),
        ('cards\n"黑桃A,紅心A,方塊A,梅花A,黑桃K"\n', "big5"),
        (named("陳大文 林志玲 王小明 週末牌局 備註"), "big5"),
        (named("Иван Петров Сергей Иванов Ольга Смирнова"), "cp1251"),
        (named("Müller Jürgen Größe José"), "cp1252"),
    ],
    ids=range(6),
)
def test_a_legacy_encoding_is_read_with_one_warning(through, text, encoding):
    status, rows, errors = through(text.encode(encoding))
    assert (status, rows, "") == through(text) == through(text.encode(encoding), "--encoding", encoding)
    assert re.fullmatch(WARNING, errors)


@pytest.mark.parametrize(("name", "encoding"), [("Γιώργος", "cp1253"), ("אברהם", "cp1255"), ("김철수", "cp949")])
def test_any_other_encoding_is_never_taken_as_sure(through, name, encoding):
    assert "--encoding" in through(named(name).encode(encoding))[2]
    assert through(named(name).encode(encoding), "--encoding", encoding) == through(named(name))


def test_random_files_of_chinese_cards_in_gb18030(through):
    source = random.Random(1)
    for lines in range(5, 45):
        text = "".join(format_cards(source.sample(range(53), 7), "chinese") + "\n" for _ in range(lines))
        assert through(text.encode("gb18030"))[:2] == through(text)[:2]


@pytest.mark.parametrize(
    ("line", "count", "encoding"),
    [
        ("♦Q ♠3 ♠Q ♥5 ♠7\r\n", 200, "utf-16-le"),
        ("♦Q ♠3 ♠Q ♥5 ♠7\r\n", 200, "utf-16-be"),
        *((f"{' ' * shift}🂡🂮🂭🂫🂪\n", 9000, name) for shift in range(3) for name in ("utf-16", "utf-32-le")),
        ("黑A 红K 方2 梅3 黑9\r", 90_000, "utf-8"),
    ],
)
def test_unicode_needs_no_mark_and_may_be_cut_anywhere(through, line, count, encoding):
    status, rows, errors = through((line * count).encode(encoding))
    assert (status, errors, len(rows), rows[-1][0]) == (0, "", count + 1, line.strip())


def test_one_zero_byte_does_not_make_a_file_wide(through):
    status, rows, _ = through("name,cards\nA\0da,AsKsQsJsTs\nRené,AsKsQsJsTs\n")
    assert (status, rows[2][:3]) == (0, ["René", "AsKsQsJsTs", "7462"])
