"""MonkerSolver's names and files, and ProPokerTools' variables and spans."""

import json
import pickle
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from wildhand import Game, GameError, Range, RangeError

OMAHA = Game("omaha")


def monker_name(hand):
    suits = ["".join(str(card)[0] for card in hand if card.suit == suit) for suit in range(4)]
    return "".join(sorted(f"({ranks})" if len(ranks) > 1 else ranks for ranks in suits))


@pytest.mark.parametrize(
    ("name", "pattern", "count"),
    [("(2345)", "2x3x4x5x", 4), ("2345", "2x3y4z5w", 24), ("(ak)(AK)", "AxKxAyKy", 6), ("AA(2A)", "AAAx2x", 12)],
)
def test_monkers_names(name, pattern, count):
    hands = Range(name, OMAHA, syntax="monker")
    assert (len(hands), hands) == (count, Range(pattern, OMAHA))
    assert pickle.loads(pickle.dumps(hands)) == hands == Range(str(hands), OMAHA)


def test_monkers_names_take_weights_and_other_sizes():
    assert Range("AAAA:0.5, (2345)@25 KKKK KKKK:0", OMAHA, syntax="monker") == Range("AAAA@50,2x3x4x5x@25", OMAHA)
    assert Range("AA,AKs,KQo,(JT)", syntax="monker") == Range("AA,AKs,KQo,JTs")
    assert len(Range("(AK)(QJ)2", Game("omaha5"), syntax="monker")) == 24


@pytest.mark.parametrize(
    ("text", "game", "message"),
    [
        ("(AK)Q", OMAHA, "names have 4 ranks"),
        ("(AK)(QJ", OMAHA, "names have 4 ranks"),
        ("(AA)KQ", OMAHA, "cannot share a rank"),
        ("AKQJT", Game("omaha5"), "only four"),
        ("AAAA:2", OMAHA, "between 0 and 1"),
        ("AAA2", Game("omaha", "short"), "short deck"),
        ("", OMAHA, "is empty"),
    ],
)
def test_bad_names(text, game, message):
    with pytest.raises(RangeError, match=message):
        Range(text, game, syntax="monker")


def test_monkers_names_without_the_syntax_are_noticed():
    with pytest.raises(RangeError, match="write 2x3x4x5x"):
        Range("(2345)", OMAHA)
    with pytest.raises(RangeError, match='pass syntax="monker"'):
        Range("(AK)(QJ)", OMAHA)
    with pytest.raises(GameError, match="syntax"):
        Range("AA", syntax="pio")


def test_a_whole_file_of_monkers(tmp_path, command):
    every_hand = [hand for hand, _ in Range("*", OMAHA)]
    weights = {name: number % 5 / 4 for number, name in enumerate(dict.fromkeys(map(monker_name, every_hand)))}
    assert len(weights) == 16_432
    path = tmp_path / "0.rng"
    path.write_text("".join(f"{name}\r\n{weight};-1250.5\r\n" for name, weight in weights.items()), newline="")
    hands = Range.read(path, OMAHA)
    assert dict(hands) == {hand: weight for hand in every_hand if (weight := weights[monker_name(hand)])}
    assert json.loads(command("range", "--file", path, "--variant", "plo", "--json")[1])["combinations"] == len(hands)
    assert f"Range: {len(hands):,} hands" in command("range", "--file", path, "--variant", "plo")[1]


@pytest.mark.parametrize(
    ("contents", "encoding", "game", "text"),
    [
        ("QQ+,\n\nAKs:0.5\n", "utf-8-sig", Game(), "QQ+,AKs:0.5"),
        ("AA\n75;65\n", "utf-16", Game(), "AA,75,65"),
        ("\nAA\n1.0;3\n\nAKs\n5.0E-1;0\nKK\n0,25;1", "ascii", Game(), "AA,AKs:0.5,KK:0.25"),
        ("AsAh\nKsKh,\nQQ\n:xxyy\n", "ascii", OMAHA, "AsAh,KsKh,QQ:xxyy"),
    ],
)
def test_files_as_people_save_them(tmp_path, contents, encoding, game, text):
    (path := tmp_path / "range.txt").write_text(contents, encoding)
    assert Range.read(str(path), game) == Range(text, game)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("AA\n1;0\nKK\n", "line 3: 'KK' must be followed"),
        ("AA\n1.5;0\n", "line 1: cannot read 'AA': a weight lies"),
        ("AAAA\n1;0\n", "names have 2 ranks"),
        ("", "is empty"),
    ],
)
def test_a_bad_file_is_named(tmp_path, contents, message):
    (path := tmp_path / "bad.rng").write_text(contents)
    with pytest.raises(RangeError, match=f"bad.rng: .*{message}"):
        Range.read(path)


@pytest.mark.parametrize(
    ("text", "shapes"),
    [("PP", [[2, 1, 1], [2, 2], [3, 1], [4]]), ("BEFG", [[1] * 4]), ("UUVV", [[2, 2]]), ("LMMI", [[2, 1, 1]])],
)
def test_every_unused_letter_is_a_rank_variable(text, shapes):
    game = Game("omaha", "short")
    every_hand = combinations(range(16, 52), 4)
    expected = {hand for hand in every_hand if sorted(Counter(card // 4 for card in hand).values())[::-1] in shapes}
    assert {hand[::-1] for hand, _ in Range(text, game)} == expected


def test_variables_with_suits_and_in_six_cards():
    assert len(Range("BxExFyGy", OMAHA)) == comb(13, 4) * 6 * 6
    assert Range("BxEyByP", OMAHA) == Range("RxOyRyN", OMAHA)
    assert len(Range("BEFGIL", Game("omaha6"))) == comb(13, 6) * 4**6


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("[AK-QJ][22-33]", "AK22,KQ22,QJ22,AK33,KQ33,QJ33"),
        ("A[KK+]", "AKK,AAA"),
        ("[AxKx-KxQx][43-]ds", "(AxKx43,KxQx43,AxKx32,KxQx32)$ds"),
        ("As[AsKs-KsQs]", "AsKsQs"),
    ],
)
def test_several_spans_in_one_hand(text, same):
    assert Range(text, OMAHA) == Range(same, OMAHA)


def test_spans_may_not_overfill_a_hand():
    with pytest.raises(RangeError, match="it has 6 cards"):
        Range("[AK-JT][22-44][55+]", OMAHA)


def test_monkers_names_keep_the_greatest_weight_after_an_at():
    assert Range("AAAA@50,AAAA@20", OMAHA, syntax="monker") == Range("AAAA:0.5", OMAHA)
    assert Range("AAAA:0.5,AAAA:0.2", OMAHA, syntax="monker") == Range("AAAA:0.2", OMAHA)


@pytest.mark.parametrize("text", ["AA:0.5,KK", "AA@50,KK", "50%(AA,AKs),KK", "[50]AA[/50],KK", "50%"])
def test_the_signs_of_a_chinese_keyboard(text):
    typed = text.translate(str.maketrans(":@()[],%", "：＠（）【】，％"))
    assert Range(typed) == Range(text)
