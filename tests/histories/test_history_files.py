"""Where hands are found, and what is said of those that cannot be read."""

import gzip
import io
import pickle
import random
import re
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from helpers.histories import ALL_IN, BLINDS, PHH, SAMPLES, ohh, read_text, stars
from wildhand import GameError, HistoryError, read_hands

HAND_LINES = stars().count("\n")


def test_folders_and_archives(tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "a" / "b" / "one").write_text(stars(number=1))
    (tmp_path / "a" / ".DS_Store").write_bytes(b"\0\1")
    with zipfile.ZipFile(tmp_path / "a" / "c.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("x/two.json", ohh(game_number="2"))
        archive.writestr("__MACOSX/x/._two.json", b"\0\1")
    (tmp_path / "three.gz").write_bytes(gzip.compress(stars(number=3).encode()))
    assert [hand.id for hand in read_hands(tmp_path / "a", str(tmp_path / "three.gz"))] == ["1", "2", "3"]


def zipped(**members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def test_archives_inside_an_archive(tmp_path):
    too_deep = zipped(x=zipped(y=zipped(z=stars())))
    packed = zipped(a=gzip.compress(stars().encode()), b=too_deep, c=zipped(two=stars(number=2)))
    hands, (error,) = read_text(tmp_path, packed)
    assert ([hand.id for hand in hands], error.describe()) == (
        ["1", "2"],
        "it cannot be read: it has over 3 archives inside one another",
    )


def test_a_link_to_a_folder_is_followed_once(tmp_path):
    for name in "top", "elsewhere":
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere/one").write_text(stars())
    with suppress(OSError):
        for link, target in ("top/a", "elsewhere"), ("top/b", "elsewhere"), ("elsewhere/up", "top"), ("top/c", "gone"):
            (tmp_path / link).symlink_to(tmp_path / target, target_is_directory=True)
    if not (tmp_path / "top/a").is_symlink():  # Wine makes none, and does not say so.
        pytest.skip("needs symbolic links")
    errors = []
    assert len(list(read_hands(tmp_path / "top", on_error=errors.append))) == 1
    assert [error.path for error in errors] == [str(tmp_path / "top/c")]


@pytest.mark.parametrize("text", [stars(), PHH, ohh()], ids=["stars", "phh", "ohh"])
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_encodings_and_line_ends(tmp_path, text, encoding, ending):
    text = text.replace("Bob", "Zoë")
    saved = read_text(tmp_path, text.replace("\n", ending).encode(encoding))
    assert saved == read_text(tmp_path, text)
    assert saved[0][0].players[1] == "Zoë"


def test_a_legacy_encoding_is_guessed_or_named(tmp_path):
    read_text(tmp_path, stars().replace("Bob", "Иван Петров").encode("cp1251"))
    for encoding in None, "cp1251":
        assert next(read_hands(tmp_path, encoding=encoding)).players[1] == "Иван Петров"
    with pytest.raises(HistoryError, match="no text in utf-8"):
        next(read_hands(tmp_path, encoding="utf-8"))
    with pytest.raises(GameError, match="no text encoding"):
        read_hands(tmp_path, encoding="rot13")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (stars().partition("*** SUMMARY")[0], "cut off: it has no summary"),
        (stars(summary=""), "cut off"),
        (stars(BLINDS + "Hand cancelled\n"), "cancelled"),
        (stars(BLINDS + ALL_IN.replace("$88", "$80")), "88 went into the pot, and 80 came out"),
        (stars(BLINDS + ALL_IN.replace("Bob collected", "Cy collected")), "has folded wins"),
        (stars(BLINDS + ALL_IN.replace("Ks Kh", "As Kh")), "As is given twice"),
        (stars(game="Fusion Pot Limit ($1/$2)"), "we lack its game"),
        (stars(names=["Ann", "Bob", "Bob"]), "same name"),
        (stars(BLINDS + "x" * 1_000_000 + "\n" + ALL_IN), "over 1 MB"),
    ],
    ids=range(9),
)
def test_a_bad_hand_is_reported_and_the_rest_are_read(tmp_path, bad, cause):
    hands, (error,) = read_text(tmp_path, stars(number=5) + bad + stars(number=6))
    assert [hand.id for hand in hands] == ["5", "6"]
    error = pickle.loads(pickle.dumps(error))
    assert (error.path, error.line) == (str(tmp_path / "hands.txt"), HAND_LINES + 1)
    assert re.search(rf"hands.txt: line {error.line}: .*{cause}", str(error))
    with pytest.raises(HistoryError, match=cause):
        list(read_hands(tmp_path))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PHH.replace("'p2 cc', 'p1 sm AsAh', 'p2 sm KsKh', 'd db Kd'", ""), "cut off"),
        (PHH.replace("cbr 42", "cbr 43"), "more than its stack"),
        (PHH.replace("'NT'", "'XX'"), "we lack its game"),
        (ohh()[:900], "cut off"),
        (ohh(pots=[]), "does not add up"),
        ("Full Tilt Poker Game #1: Table\n" * 9, "a history of Full Tilt Poker.*Open Hand History"),
        ("PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1\n", "a tournament summary"),
        ("Hand #12-34 - 2026-01-02 03:04:05\n", "a history of Poker Mavens"),
        ("***** Betfair Poker Hand History for Game 1 *****\n", "a history of Betfair"),
        (PHH + "a" + ".a" * 20_000 + " = 1\n", "over 1,000 full stops"),
        (stars(BLINDS + "Ann" + " collected 1 from" * 20_000 + "\n"), "a line of over 2,000 characters"),
        (stars(BLINDS + ALL_IN.replace("calls $42", "matches $42")), "cannot read the action 'matches"),
        (ohh().replace('"Call"', '"Match"'), "cannot read the action 'match'"),
        (PHH.replace("AsAh", "????").replace("KsKh", "????"), "name no winner"),
        ("Dear diary\n", "no hand history"),
        (b"PK\x03\x04 cut short", "cannot be read"),
    ],
    ids=range(16),
)
def test_a_file_without_a_good_hand_is_named_once(tmp_path, text, cause):
    hands, (error,) = read_text(tmp_path, text)
    assert not hands
    assert re.search(cause, str(error))


def test_a_huge_member_of_an_archive_is_refused_in_little_memory(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("big.txt", stars().partition("***")[0] + "x\n" * 30_000_000)
    tracemalloc.start()
    with pytest.raises(HistoryError, match=r"big\.txt: line 1: a hand of over 1 MB"):
        next(read_hands(tmp_path / "big.zip"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8_000_000


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_a_damaged_hand_adds_up_or_is_a_history_error(tmp_path, text):
    source, words = random.Random(1), re.findall(r"\w+|\W", text)
    strays = ["", "-1", "1e999", "nan", "null", "[]", "{}", "true", "W", "9" * 30, "\n", *words]
    outcomes = set()
    for _ in range(400):
        damaged = words[:]
        for _ in range(source.randint(1, 3)):
            damaged[source.randrange(len(words))] = source.choice(source.choice([strays[:11], strays]))
        hands, errors = read_text(tmp_path, "".join(damaged))
        outcomes.add(bool(errors))
        for hand in hands:
            assert sum(hand.won) + hand.rake == sum(hand.paid) == sum(hand.showdown().payouts) + hand.rake
            assert sum(hand.expected) == pytest.approx(float(sum(hand.won)))
    assert outcomes == {False, True}


def test_a_cause_has_both_languages_and_survives_a_pickle(tmp_path):
    (tmp_path / "cut.txt").write_text(stars().partition("*** SUMMARY")[0])
    with pytest.raises(HistoryError) as refused:
        list(read_hands(tmp_path))
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.describe(), error.describe("zh")) == ("it is cut off: it has no summary", "记录不完整：没有总结部分")


def test_a_program_is_told_the_keyword_for_the_encoding(tmp_path):
    (tmp_path / "hand.txt").write_bytes(stars().encode() + b"\xff")
    with pytest.raises(HistoryError, match=r"no text in utf-8; name the file's with encoding=$"):
        list(read_hands(tmp_path, encoding="utf-8"))
