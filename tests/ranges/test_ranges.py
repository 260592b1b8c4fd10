import pickle
import random
import tracemalloc

import pytest

from wildhand import Card, CardError, Game, GameError, Range, RangeError, equity, equity_by_hand
from wildhand.ranges.hand_classes import class_of, classes_best_first

JOKERS = Game(jokers=2)
SHORT = Game(deck="short")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("22", 6),
        ("AKs", 4),
        ("AKo", 12),
        ("AK", 16),
        ("AhKh", 1),
        ("random", 1326),
        ("AJo+", 36),
        ("As*", 51),
        ("A*", 198),
    ],
)
def test_sizes(text, count):
    assert len(Range(text)) == count


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("kas, qq; ahKH  a10o", "AKs,QQ,ATo"),
        ("A♠K♠ 黑Q红Q", "AsKs,QsQh"),
        ("TT+", "TT,JJ,QQ,KK,AA"),
        ("ATs+", "ATs,AJs,AQs,AKs"),
        ("TK+", "KT,KJ,KQ"),
        ("Ax", "A2+,AA"),
        ("Axs, Kxo", "A2s+,K2o+,AKo"),
        ("AxKx, QxJy, TxTy", "AKs,QJo,TT"),
        ("AcT", "AcTc,AcTd,AcTh,AcTs"),
        ("KTd", "KcTd,KdTd,KhTd,KsTd"),
        ("AhKh-AhTh", "AhKh,AhQh,AhJh,AhTh"),
        ("AK-JTs", "AKs,KQs,QJs,JTs"),
        ("0.4%-1%", "KK,QQ"),
        ("TT+!QQ, AK!AKo!AsKs", "TT,JJ,KK,AA,AhKh,AdKd,AcKc"),
        ("[25%]AKs[/25%]", "AKs:0.25"),
        ("100: AA, AKs, 75: AQs, 22", "AA,AKs,AQs:0.75,22:0.75"),
        ("75:0.5", "75s:0.5,75o:0.5"),
        ("AA, ATs+; Weights: AQs:75%", "AA,ATs+,AQs:0.75"),
        ("AKs+, AA@0.5%", "AKs,AA:0.005"),
        ("55-22", "22,33,44,55"),
        ("22 - 44", "22,33,44"),
        ("A4s-A2s", "A2s,A3s,A4s"),
        ("65s-98s", "98s,87s,76s,65s"),
        ("J9o-97o", "J9o,T8o,97o"),
        ("AKs:50%", "AKs:0.5"),
        ("AKs@50", "AKs:0.5"),
        ("AhKs: 0.5,AhKd : .25", "AhKs:0.5,AhKd:0.25"),
        ("QQ,[50]AKs, KK[/50],JJ", "QQ,JJ,AKs:0.5,KK:0.5"),
        ("[50.0]AA[/50][25]KK[/25]", "AA:0.5,KK:0.25"),
        ("0.5(AA, AK) QQ", "AA:0.5,AK:0.5,QQ"),
        ("50%(AA)", "AA:0.5"),
        ("KK+,AA:0.5", "KK,AA:0.5"),
        ("AA:0.5,KK+,AA:0.25,KK+", "KK+"),
        ("QQ+,KK:0", "QQ,AA"),
        ("0.4%", "AA"),
        ("0.46%:0.5", "AA:0.5,KK:0.5"),
        ("3%", "99+,AKs:0,88"),
        ("100%", "random"),
    ],
)
def test_dialects(text, plain):
    assert Range(text) == Range(plain)


def test_a_range_is_a_value():
    hands = Range("AsKs:0.5, 2c2d")
    assert list(hands) == [((Card("As"), Card("Ks")), 0.5), ((Card("2d"), Card("2c")), 1)]
    assert ("KsAs" in hands, [0, 1] in hands, "AhKh" in hands, "As" in hands) == (True, True, False, False)
    assert pickle.loads(pickle.dumps(hands)) == eval(repr(hands)) == hands
    assert len({hands, Range("2d2c,AsKs@50"), Range("AsKs,2c2d")}) == 2
    assert Range("AA") != Range("AA", SHORT)
    with pytest.raises(AttributeError):
        hands.weights = {}


@pytest.mark.parametrize("text", ["random", "QQ+,88-66,22,AJ+,KTs+,K9o", "A5s-A2s,AsKh", "WW,AW,KsW", "AA,KK:0.25"])
def test_str_is_short(text):
    assert str(Range(text, JOKERS)) == text


def test_jokers():
    sizes = {
        text: len(Range(text, JOKERS)) for text in ("AW", "wa", "AsW", "WW", "random", "As*", "22+", "A2+", "100%")
    }
    assert list(sizes.values()) == [4, 4, 1, 1, 1379, 52, 78, 192, 1326]
    assert len(Range("random", Game(jokers=1))) == 1378
    assert list(Range("WW,AsW", JOKERS)) == [((52, 52), 1), ((52, 51), 1)]
    assert [53, 51] in Range("AW", JOKERS)


def test_spans_cover_what_the_deck_holds():
    assert Range("22+,A2s+", SHORT) == Range("66+,A6s+", SHORT)
    assert len(Range("random", SHORT)) == 630


@pytest.mark.parametrize("game", [Game(), Game(jokers=1), Game(deck="short-trips", jokers=2, wild="bug")], ids=str)
def test_a_share_is_the_fewest_best_classes_that_cover_it(game):
    equities = {hand: share for hand, share in equity_by_hand("random", game=game).items() if hand[0] < 52}
    for percent in (1, 15, 50):
        chosen = dict(Range(f"{percent}%", game))
        weakest = min(equities[hand] for hand in chosen)
        assert all(share < weakest for hand, share in equities.items() if hand not in chosen)
        without_the_last = sum(equities[hand] > weakest + 1e-12 for hand in chosen)
        assert without_the_last < percent / 100 * len(equities) <= len(chosen)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("AA:0", "empty"),
        ("0%", "empty"),
        ("AA,XX,KK", "'XX' at character 4"),
        ("AA A", "'A' at character 4"),
        ("AAs", "a pair takes no"),
        ("AKsQQ", "AKsQQ"),
        ("AhKh+", "AhKh"),
        ("Ah-Kh", "Ah-Kh"),
        ("AhAh", "Ah is given twice"),
        ("AKs-QJo", "both ends"),
        ("AKs-T8s", "must share"),
        ("AA-A5", "must share"),
        ("AA-", "'AA-'"),
        ("AA:", "'AA:'"),
        ("AA:1.5", "between 0 and 1"),
        ("AA:-0.5", "between 0 and 1"),
        ("AA:1e999", "between 0 and 1"),
        ("AA:nan", "AA:nan"),
        ("AA:0.5KK", "AA:0.5KK"),
        ("AA@101", "between 0 and 1"),
        ("101%", "at most 100%"),
        ("[50]AA", "never closed"),
        ("[50]AA[/25]", "closes no group"),
        ("15%:Ax", "weights are written"),
        ("AA)", "closes no group"),
        ("0.5(0.5(AA))", "do not nest"),
        ("0.5(AA:0.5)", "so has its group"),
        ("A" * 1_000_000, "cannot read"),
        ("AA" + " " * 999_990 + "x", "'x'"),
        (" " * 1_000_001, "1,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text(text, message):
    with pytest.raises(RangeError, match=message):
        Range(text)


@pytest.mark.parametrize(
    ("text", "game"), [("AW", Game()), ("WW", Game(jokers=1)), ("55", SHORT), ("As2s", SHORT), ("A5s-A2s", SHORT)]
)
def test_cards_that_the_deck_lacks(text, game):
    with pytest.raises(CardError, match="deck") as raised:
        Range("AA," + text, game)
    assert isinstance(raised.value, RangeError)


def test_other_bad_arguments():
    with pytest.raises(TypeError):
        Range(5)
    with pytest.raises(GameError):
        Range("AA", Game("stud"))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("54s+", "54s-AKs"),
        ("t9o+", "T9o,JTo,QJo,KQo,AKo"),
        ("KQ+", "KQ,AK"),
        ("AKs+", "AKs"),
        ("Q9s+", "Q9s,QTs,QJs"),
        ("AA@100,random@10", "random:0.1,AA"),
        ("KK@50,QQ+@20,KK@30", "QQ+:0.2,KK:0.5"),
        ("KK@0,QQ+@20,AA@0,AA", "QQ:0.2"),
        ("AA@2,22@1", "AA:0.02,22:0.01"),
        ("AA@0.5%", "AA:0.005"),
        ("100: AA, 1: KK", "AA,KK:0.01"),
    ],
)
def test_text_reads_as_players_mean_it(text, plain):
    assert Range(text) == Range(plain)
    assert equity([text, "7h7d"], "2c 3d 8h 9c").equities == equity([plain, "7h7d"], "2c 3d 8h 9c").equities


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("AA@0.5", "write :0.5 for that fraction, or @0.5% for"),
        ("AA@1,KK", "write :1 for"),
        ("AA@50,KK@1.0", "write :1.0 for"),
        ("0.5: AA", "write 0.5(...) for that fraction, or 0.5%(...) for"),
        ("1: AA", "write 1(...) for"),
    ],
)
def test_a_weight_that_may_be_a_fraction_or_a_percent_is_refused(text, advice):
    for read in Range, lambda text: equity([text, "KK"]):
        with pytest.raises(RangeError) as refused:
            read(text)
        assert advice in str(refused.value)


def test_ranges_come_from_collections():
    expected = Range("AsKs:0.5,QQ")
    assert Range({"AsKs": 0.5, "QQ": 1, "JJ": 0}) == Range([("As Ks", 0.5), "QQ"]) == Range(iter(expected)) == expected
    assert Range([("As", "Ks"), (0, 1), [Card("Ah"), 52]], JOKERS) == Range("AsKs,2c2d,AhW", JOKERS)
    ids, weights = expected.arrays()
    assert Range(zip(ids, weights, strict=True)) == expected
    assert [(tuple(hand), weight) for hand, weight in zip(ids.tolist(), weights, strict=True)] == list(expected)
    for bad in {"AA": 2}, {"AA": float("nan")}, {"AA": "1"}, [(0, 0)], [(0, 1, 2)], ["AW"]:
        with pytest.raises(RangeError):
            Range(bad)


def test_arithmetic_is_that_of_dicts():
    generator = random.Random(1)
    hands = [hand for hand, _ in Range("random", JOKERS)][:80]
    for _ in range(50):
        a, b = ({hand: generator.choice([1, 0.5, 0.1]) for hand in generator.sample(hands, 30)} for _ in range(2))
        first, second = Range(a, JOKERS), Range(b, JOKERS)
        assert dict(first | second) == {hand: max(a.get(hand, 0), b.get(hand, 0)) for hand in a | b}
        assert dict(first & second) == {hand: min(a[hand], b[hand]) for hand in a if hand in b}
        assert dict(first - second) == {hand: a[hand] for hand in a if hand not in b}
        assert dict(first * 0.5) == dict(0.5 * first) == {hand: a[hand] / 2 for hand in a}
        assert dict(first.without("As W")) == {hand: a[hand] for hand in a if 51 not in hand and hand != (52, 52)}
        assert dict(first.filter(lambda hand: hand[1] % 2)) == {hand: a[hand] for hand in a if hand[1] % 2}
        assert [first.weight(hand[::-1]) for hand in hands] == [a.get(hand, 0) for hand in hands]


def test_an_empty_range_is_false_and_has_no_equity():
    empty = Range("AA") & Range("KK")
    assert not empty
    assert pickle.loads(pickle.dumps(empty)) == eval(repr(empty)) == Range("AA") * 0
    assert empty.arrays()[0].shape == (0, 2)
    for call in lambda: equity([empty, "KK"]), lambda: Range("AA") * 2, lambda: Range("AA") | Range("AA", SHORT):
        with pytest.raises(RangeError):
            call()


def test_the_longest_text_is_read():
    assert len(Range("random," * 142_857)) == 1326


def test_fuzzed_text_is_refused_or_reads_back():
    generator = random.Random(3)
    words = [
        "AA",
        "77+",
        "AKs",
        "Q9o+",
        "A5s-A2s",
        "T9-54",
        "AhKd",
        "KW",
        "9sW",
        "WW",
        "K*",
        "random",
        "AA:0.3",
        "J9@25",
    ]
    noise = [*"AK2sohxy!W+-:@%.,()[]/* 05e\0♠\udc80", "[50]", "[/50]", "0.5(", ":1e-9"]
    read = 0
    for _ in range(6000):
        pieces = [word + "," for word in generator.choices(words, k=generator.randrange(5))]
        pieces += generator.choices(noise, k=generator.randrange(4))
        generator.shuffle(pieces)
        try:
            hands = Range("".join(pieces).replace("%", "%("), JOKERS)
        except RangeError:
            continue
        read += 1
        assert all(0 < weight <= 1 for _, weight in hands)
        assert Range(str(hands), JOKERS) == hands
    assert read > 1000


def test_full_width_letters_and_both_short_decks_read_alike():
    assert Range("ＴＴ＋，ＡＫｓ") == Range("TT+,AKs")
    assert Range("TT+", Game(deck="short")) == Range("TT+", Game(deck="short-trips"))


@pytest.mark.parametrize("game", [Game(), Game("holdem", "short", 2, "any"), Game("holdem", "short-trips", 1, "bug")])
def test_the_stored_order_is_that_of_exact_equity(game):
    equities = {class_of(*hand): share for hand, share in equity_by_hand("random", game=game).items()}
    ordered = [equities[each] for each in classes_best_first(game)]
    assert ordered == sorted(ordered, reverse=True)


@pytest.mark.slow
def test_many_spellings_of_a_share_keep_little_memory():
    text = ",".join(f"50.{number:05}%" for number in range(20_000))
    tracemalloc.start()
    assert Range(text) == Range("50.2%")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200 * 20_000
