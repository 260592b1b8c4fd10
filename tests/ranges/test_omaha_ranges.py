"""Omaha ranges: against published counts, a plain matcher, and the equities of their hands one by one."""

import pickle
import random
import re
import tracemalloc
from itertools import permutations, product
from math import comb

import pytest

from helpers.counting import every_count
from wildhand import Game, Range, RangeError, equity, parse_cards

OMAHA = Game("omaha")
RANKS, SUITS = "23456789TJQKA", "cdhs"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("AA", 6961),
        ("AA**", 6961),
        ("AK", 17_316),
        ("*", 270_725),
        ("AxAyxy", 864),
        ("AA!AAA", 6768),
        ("AKQJ-", 2560),
        ("AA,KK,([T+][T+][T+][T+]):xxyy", 14_300),
        ("$ds", 36_504),
        ("$ss", 158_184),
        ("$np", 183_040),
        ("100%", 270_725),
    ],
)
def test_sizes(text, count):
    assert len(Range(text, OMAHA)) == count


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("QQ+", "QQ,KK,AA"),
        ("AK-JT", "AK,KQ,QJ,JT"),
        ("AAKKds", "AAKK:xxyy"),
        ("AAKQss", "AAKQ$ss"),
        ("$op,$tp", "RRON,RROO"),
        ("$nt", "*!RRR"),
        ("$1g", "AKQT-,AKJT-,AQJT-"),
        ("$B$B$W", "[A-J][A,K,Q,J][A,2-5]"),
        ("AA@50,KK:0.25", "KK:.25,AA:.5"),
        ("AA@100,*@10", "*:0.1,AA"),
        ("AA@0,*@10", "*!AA:0.1"),
        ("AsAhKsKh@20,AsAhKsKh@10,2c2d2h2s@0,22@5", "AsAhKsKh:0.2,22!2222:0.05"),
        ("AA,AsAhKsKh:0,KK:0.5", "AA,KK:0.5"),
        ("15%@10, 16%-50%@5, 51%-100%@1", "*:0.01,50%:0.05,15%:0.1"),
        ("1%-100%", "*"),
        ("0%-5%", "5%"),
        ("2.5%-5%", "5%!2.5%"),
        ("[A-J]s", "[As-Js]"),
        ("[T+,2]h[T+]x", "[Th+,2h][Tx+]"),
        ("$Bs", "[As-Js]"),
        ("*s", "s"),
        ("A*s*s", "ssA"),
        ("AAxx", "AA"),
        ("AsAhxx", "AsAh"),
        ("RRxx", "RR"),
        ("[T+][T+]xx", "[T+][T+]"),
        ("AAxxds", "AA$ds"),
        ("Axx", "Ayy"),
        ("AxKxxx", "AyKyyy"),
        ("xxxx", "yyyy"),
        ("Ass", "sAs"),
        ("AA:50%", "AA:(50%)"),
        ("(AA),(K)", "AA,K"),
        ("AA,AAK@0", "AA!K"),
        ("16%-50%", "50%!15%"),
        ("A♠ K♠ Q♦ J♦, 黑2黑3方4方5", "AsKsQdJd,2s3s4d5d"),
    ],
)
def test_dialects(text, plain):
    assert Range(text, OMAHA) == Range(plain, OMAHA)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("AKs", "AxKx", "KsA"),
        ("AKQs+", "AxKxQx", "QsAK"),
        ("AAs", "AA$ss", "AsA"),
        ("AKss", "AK$ss", "sKsA"),
        ("akHH", "AhKh", "hKhA"),
        ("AAds", "AA$ds", "sAdA"),
        ("KK,AAKds", "AAK$ds", "sKdAA"),
        ("RRds", "RR$ds", "sRdR"),
        ("Ads", "A$ds", "sAd"),
        ("[T+][T+]ds", "[T+][T+]$ds", "s[T+]d[T+]"),
        ("(2345)", "2x3x4x5x", "2345"),
        ("( 2345 )", "2x3x4x5x", "2345"),
        ("QQ:(AK)", "AxKx", "AK"),
    ],
)
def test_text_with_two_meanings_is_refused_with_a_way_to_write_each(text, first, second):
    with pytest.raises(RangeError, match="ambiguous") as refused:
        Range(text, OMAHA)
    for language in "en", "zh":
        assert {first, second} <= set(re.split(r"[\s，；]", refused.value.describe(language)))
    assert Range(first, OMAHA) != Range(second, OMAHA)


@pytest.mark.parametrize("text", ["[As,K]h", "[AK-JT]s"])
def test_a_suit_follows_only_a_set_of_ranks(text):
    with pytest.raises(RangeError, match="write the suit first"):
        Range(text, OMAHA)


@pytest.mark.parametrize("text", ["AsAh,KsKh", "AsKs-QsJs", "As Ah; Ks Kh", "AsAh，KsKh", "As*,Ks*"])
def test_a_hand_that_is_also_a_range_is_refused(text):
    def against(player):
        return equity([player, "3c,4c,6d,6h"], "2c 3d 7h 8h", game=OMAHA)

    with pytest.raises(RangeError, match=r"players\[0]: .* is ambiguous") as refused:
        against(text)
    hand, hands = re.search("write (.*) for one hand, or (.*) for a range", str(refused.value)).groups()
    assert against(hands) == against(Range(text, OMAHA)) != against(hand)


def test_an_old_pickle_keeps_its_hands_and_drops_text_that_now_means_others():
    for text, meant_then in [("AAA@100,AA@10", "AA:0.1"), ("AKQs", "QsAK"), ("AAAA", "AAAA")]:
        then = Range(meant_then, OMAHA)
        stored = pickle.dumps(Range._of(then._hands, OMAHA, text), 0).replace(b"_unpickled", b"_restored")
        loaded = pickle.loads(stored)
        assert loaded == then == Range(str(loaded), OMAHA)
        assert (str(loaded) == text) == (text == meant_then)


def test_longer_hands_and_jokers():
    for variant, size in ("omaha5", 5), ("omaha6-hi-lo", 6):
        assert len(Range("AA", Game(variant))) == sum(comb(4, aces) * comb(48, size - aces) for aces in (2, 3, 4))
    game = Game("omaha", jokers=2)
    assert [len(Range(text, game)) for text in ("WW", "W", "xyzw")] == [comb(52, 2), comb(52, 3) + comb(52, 2), 13**4]


def fits(card, place, values):
    rank, suit = place
    return (card < 52 or place == ("", "")) and all(
        not part or value == values[part] for part, value in ((rank, card // 4), (suit, card % 4))
    )


def plainly_matches(hand, places):
    """Tries every way to put cards in places, and reads the variables off them."""
    written = {part for place in places for part in place}
    for cards in permutations(hand, len(places)):
        values = {letter: number for letters in (RANKS, SUITS) for number, letter in enumerate(letters)}
        for card, (rank, suit) in zip(cards, places, strict=True):
            values.setdefault(rank, card // 4)
            values.setdefault(suit, card % 4)
        kinds = [[values[part] for part in written & set(letters)] for letters in (RANKS + "RON", SUITS + "xyzw")]
        if all(len(set(kind)) == len(kind) for kind in kinds) and all(map(fits, cards, places, [values] * 6)):
            return True
    return False


def random_expression(generator, size, depth=0):
    """Its text, and a test of a hand."""
    if depth < 2 and generator.random() < 0.4:
        (first, one), (second, other) = (random_expression(generator, size, depth + 1) for _ in range(2))
        sign = generator.choice(",:!")
        rule = {",": lambda a, b: a or b, ":": lambda a, b: a and b, "!": lambda a, b: a and not b}[sign]
        return f"(({first}){sign}({second}))", lambda hand: rule(one(hand), other(hand))
    choices = list(product(["", "", "A", "K", "Q", *"RON"], ["", "", "", *"shxyz"]))
    places = sorted(generator.sample(choices, generator.randint(1, size)), key=lambda place: (bool(place[0]), place))
    # Lone suits come first, or they would join a rank. A closing * keeps the last suit from reading as shorthand.
    text = "".join("".join(place) for place in places) + "*" * places.count(("", ""))
    text = text.replace("x", "w") + "*" * (len(places) < size) + ":*"
    return text, lambda hand: plainly_matches(hand, places)


@pytest.mark.parametrize("game", [OMAHA, Game("omaha5", jokers=2), Game("omaha6", "short", 1)], ids=str)
@pytest.mark.slow
def test_against_a_plain_matcher(game):
    generator, outcomes = random.Random(game.hole_size), []
    deck = [*range(32, 52), *[52] * game.jokers]
    for _ in range(400 // game.hole_size):
        text, matches = random_expression(generator, game.hole_size)
        hands = Range(f"{text},{'6c6d6h6s7c7d'[: 2 * game.hole_size]}", game)
        for hand in (generator.sample(deck, game.hole_size) for _ in range(160 // game.hole_size**2 * 2)):
            outcomes.append(hand in hands)
            assert outcomes[-1] == matches(hand), (text, parse_cards(hand))
    assert 0.1 < sum(outcomes) / len(outcomes) < 0.9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AAKKQ", "it has 5 cards"),
        ("AsAs", "given twice"),
        ("(AA", "never closed"),
        ("AA)", "closes no bracket"),
        ("AA,KK:%", "character 7"),
        ("AK-J9", "same gaps"),
        ("xx+", "needs a rank"),
        ("[A-]]", "must come before"),
        ("[1]", "a set is written"),
        ("(AA@50)", "outside any brackets"),
        ("AA@101", "between 0 and 1"),
        ("AW", "joker"),
        ("AKo", "'o'"),
        ("nan", "patterns are written"),
        ("AA!A", "empty"),
        ("(" * 5000 + "AA" + ")" * 5000, "nest at most 20"),
        ("RxOyNz," * 100_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.slow
def test_bad_text(text, message):
    with pytest.raises(RangeError, match=message):
        Range(text, OMAHA)


@pytest.mark.slow
def test_fuzzed_text_is_refused_or_reads_back():
    generator, game, read = random.Random(5), Game("omaha", "short", 1), 0
    pieces = [*"AAKKT9sshxyRW*,,::!()[]+-@%$ 05.\0♠\udc80", "$ds", "$B", "[T+]", "10", "ds", "@50", "AsKsQdJd"]
    for _ in range(5000):
        try:
            hands = Range("".join(generator.choices(pieces, k=generator.randint(1, 6))), game)
        except RangeError:
            continue
        read += 1
        assert Range(str(hands), game) == hands
    assert read > 400


def test_a_computed_range_is_a_value():
    hands = (Range("AAKK", OMAHA) | Range("QQ:xxyy", OMAHA) * 0.5).without("2c")
    assert pickle.loads(pickle.dumps(hands)) == Range(str(hands), OMAHA) == Range(dict(hands), OMAHA) == hands
    assert (hands.weight("As Ah Ks Kd"), hands.weight("Qs Qh 3s 3h"), hands.weight("Qc Qh 2c 3h")) == (1, 0.5, 0)
    assert repr(hands) == f"<Range of {len(hands):,} hands>"


@pytest.mark.parametrize("variant", ["omaha", "omaha-hi-lo"])
def test_shares_go_by_equity_against_a_random_hand(variant):
    game, generator, bands = Game(variant), random.Random(1), []
    for text in "1%", "10%-12%", "50%-55%", "95%-100%":
        hands = generator.sample([hand for hand, _ in Range(text, game)], 8)
        bands.append([equity([hand, "random"], game=game, trials=50_000, seed=1).equities[0] for hand in hands])
    assert all(min(bands[at]) > max(bands[at + 1]) for at in range(3))
    assert 0.15 <= len(Range("15%", game)) / comb(52, 4) < 0.1501
    with pytest.raises(RangeError, match="known only for Omaha and Omaha hi-lo"):
        Range("15%", Game("omaha5"))


def test_known_equities():
    for text, share in ("AA", 0.398), ("AsAh**", 0.449):
        assert round(equity([text, "KsQsJdTd"], "9s 8s 2c", game=OMAHA, method="exact").equities[0], 3) == share


@pytest.mark.parametrize(
    ("game", "players", "board"),
    [
        (OMAHA, 2, "2s 7s Td"),
        (OMAHA, 3, "2s 7s Td 3h"),
        (Game("omaha-hi-lo"), 3, "2s 7s 4d"),
        (Game("omaha", jokers=2, wild="any"), 2, "2s 7s Td"),
        (Game("omaha5", wild_cards="3"), 2, "2s 7s Td 8s"),
        (Game("omaha6", "short"), 2, "6s 7s Td"),
    ],
    ids=str,
)
def test_every_count_and_a_sample_are_the_mean_over_the_hands(game, players, board):
    generator = random.Random(players)
    deck = [card for card in range(52 + game.jokers) if card not in parse_cards(board)][-8 * players - 14 :]
    drawn = [[generator.sample(deck, game.hole_size) for _ in range(9)] for _ in range(players)]
    ranges = [Range([(hand, generator.choice([1, 0.5, 0.1])) for hand in hands], game) for hands in drawn]
    total, pots = 0, [0] * players
    for deal in product(*ranges):
        cards = [card for hand, _ in deal for card in hand]
        jokers = [hand.count(52) for hand, _ in deal]
        if len(set(cards) - {52}) + sum(jokers) == len(cards) and sum(jokers) <= game.jokers:
            weight = 2 if 1 in jokers else 1  # the ways to choose the jokers
            for _, own in deal:
                weight *= own
            shares = equity([hand for hand, _ in deal], board, game=game).equities
            total, pots = total + weight, [pot + weight * share for pot, share in zip(pots, shares, strict=True)]
    expected = [pot / total for pot in pots]
    for detail in False, True:
        for name, sums in every_count(ranges, board, None, game, detail, most_plain_deals=1e9):
            assert sums.result(1, None).equities == pytest.approx(expected, abs=1e-11), name
    sampled = equity(ranges, board, game=game, trials=200_000, seed=1)
    assert sampled.equities == pytest.approx(expected, abs=4.5 * sampled.stderr)


def test_wide_ranges_at_a_full_table_are_sampled_without_bias():
    """Equal ranges have equal equities, and a wide one is dealt from what is left."""
    result = equity(["*!AA,KK@50"] * 6, game=OMAHA, trials=100_000, seed=1)
    assert result.equities == pytest.approx([1 / 6] * 6, abs=4.5 * result.stderr)
    dead = [card for card in range(52) if card % 4 < 2 or card < 16]
    spot = {"players": ["*!AA,KK@50", "*!QQ,ss@30"], "board": "6s 7h 8s 9h", "dead": dead, "game": OMAHA}
    sampled = equity(**spot, trials=400_000, seed=2)
    assert sampled.equities == pytest.approx(equity(**spot, method="exact").equities, abs=4.5 * sampled.stderr)


def test_ranges_that_cannot_be_dealt():
    with pytest.raises(RangeError, match="clash"):
        equity(["AAA", "AA"], game=OMAHA)


@pytest.mark.parametrize("board", [None, "As Kd 2c"])
def test_seats_with_the_same_range_share_its_memory(board):
    def peak(seats):
        tracemalloc.start()
        equity(["$nt"] * seats, board, game=Game("omaha5"), trials=100)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    four = peak(4)
    assert four > 10**7
    assert peak(8) < 1.2 * four
