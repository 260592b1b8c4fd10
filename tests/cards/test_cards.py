import copy
import itertools
import pickle
import random
import unicodedata

import numpy as np
import pytest

from wildhand import Card, CardError, GameError, cards_from_key, evaluate, format_cards, parse_cards


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("As Kd Th", "As Kd Th"),
        ("AsKdTh", "As Kd Th"),
        ("AS,KD,10H", "As Kd Th"),
        ("as;kd-th", "As Kd Th"),
        ("[As Kd] [Th]", "As Kd Th"),
        ("('As', \"Kd\")\t{Th}\n", "As Kd Th"),
        ("A♠ K♦", "As Kd"),
        ("♠A ♢10", "As Td"),
        ("A♠️K♥️ ♣️2", "As Kh 2c"),
        ("♠J♥K", "Js Kh"),
        ("黑2,方A,红10", "2s Ad Th"),
        ("黑2方A红10", "2s Ad Th"),
        ("黑桃A，红心K、方块2 梅花J", "As Kh 2d Jc"),
        ("红桃2 方片3 草花4 紅5 梅6", "2h 3d 4c 5h 6c"),
        ("🂡🃎🂽🃛", "As Kd Qh Jc"),
        ("W Jk", "W W"),
        ("JokerJh w", "W Jh W"),
        ("鬼王", "W W"),
        ("大王，小王", "W W"),
        ("🃏️", "W"),
        ("Ａｓ　１０Ｈ；【黑２】\u00a0“Kd”", "As Th 2s Kd"),
        ("", ""),
    ],
)
def test_notation(text, plain):
    assert " ".join(map(str, parse_cards(text))) == plain


def test_unicode_playing_cards_match_their_names():
    words = ["TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"]
    for card, (rank, suit) in enumerate(itertools.product(words, ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"])):
        assert Card(unicodedata.lookup(f"PLAYING CARD {rank} OF {suit}")) == card


def test_card_is_an_int_that_prints_as_a_card():
    assert Card("As") == 51
    assert Card("2c") == 0
    assert (str(Card(51)), f"{Card(51)}", repr(Card(51))) == ("As", "As", "Card('As')")
    assert (f"{Card(51):>4}", f"{Card(51):3s}", f"{Card(7):02d}") == ("  As", "As ", "07")
    assert Card(53) == Card("鬼") == 52
    assert str(Card(53)) == "W"
    for clone in (copy.deepcopy(Card(7)), *(pickle.loads(pickle.dumps(Card(7), protocol)) for protocol in (0, 2, 5))):
        assert (type(clone), clone) == (Card, 7)


def test_every_kind_of_argument_reads_alike():
    ids = [51, 45, 52, 0, 9]
    sources = [
        "As Kd W 2c 4d",
        np.str_("As Kd W 2c 4d"),
        ["As", "♦K", "joker", Card("2c"), np.int8(9)],
        [51, 45, 53, 0, 9],
        tuple(map(Card, ids)),
        bytes(ids),
        np.array(ids, np.uint8),
        np.array(ids, ">i8"),
        np.array(["As", "Kd", "W", "2c", "4d"]),
    ]
    for source in sources:
        assert parse_cards(source) == tuple(ids)
        assert evaluate(source) == evaluate(iter(ids)) == evaluate(set(ids))


def test_formats():
    assert format_cards([51, 34, 53]) == "As Th W"
    assert format_cards([51, 34, 53], "unicode") == "A♠ T♥ 🃏"
    assert format_cards([51, 34, 53], style="chinese") == "黑A,红10,鬼"
    for style in ("ascii", "unicode", "chinese"):
        assert parse_cards(format_cards(range(53), style)) == tuple(range(53))
    with pytest.raises(GameError, match="style"):
        format_cards("As", "latin")


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("2h 2h Jh 9h 5h", "2h is given twice"),
        ("红2,红2", r"2h \(红2\) is given twice"),
        ([3, 3], "2s is given twice"),
        ("W W W", "third joker"),
        ([52, 53, 52], "third joker"),
        ("As Xx", "'Xx' at character 4"),
        ("As 1h", "'1h'"),
        ("As K", "'K'"),
        ("As\0Kd", "character 3"),
        ("²h", "'²h'"),
        ("🂬", "cannot read"),
        ("\ud800", "cannot read"),
        (["AsKd"], "2 cards where one belongs"),
        ([""], "0 cards where one belongs"),
        ([54], "54 is no card id"),
        ([-1], "-1 is no card id"),
        ([256], "256 is no card id"),
        ([2**32], "no card id"),
        ([10**5000], "no card id"),
        (np.array([2**64 - 1], np.uint64), "no card id"),
        (" " * 4097, "4,096"),
        (itertools.repeat(1), "1,000"),
    ],
    ids=itertools.count(),
)
def test_bad_cards(cards, message):
    for call in (parse_cards, evaluate):
        with pytest.raises(CardError, match=message):
            call(cards)


@pytest.mark.parametrize(
    "cards",
    [None, 5, 1.5, [1.0], [True], [None], [[1]], [np.True_], [np.float32(1)], np.ones(5), np.eye(5, dtype=int)],
    ids=repr,
)
def test_other_types_are_no_cards(cards):
    for call in (parse_cards, evaluate, Card):
        if call is not Card or cards.__class__ is not int:
            with pytest.raises(TypeError):
                call(cards)


def test_keys():
    assert format_cards(cards_from_key(6246302088)) == "As Ah Ac 4c W"
    assert format_cards(cards_from_key(902)) == "9d 2d"
    assert format_cards(cards_from_key([2, 18, 34, 50, 88])) == "2d 2c 2h 2s W"
    for key in (0, -62, 15, 6262, [1], itertools.repeat(2), 10**200):
        with pytest.raises(CardError):
            cards_from_key(key)
    for key in (62.0, "62", [True], None, True):
        with pytest.raises(TypeError):
            cards_from_key(key)


def outcome(call, cards):
    try:
        return call(cards)
    except CardError as error:
        return str(error)


def test_fuzzed_text_reads_the_same_on_the_fast_and_the_general_path():
    generator = random.Random(1)
    names = [str(Card(card)) for card in range(53)]
    noise = [*"2TJKAkWw10scdh ,;-[♠♡️黑红桃方鬼大王🂡🃏Ａ\0\x7f\xff\udfff", "joker", "10"]
    ranked = 0
    for _ in range(30_000):
        pieces = generator.sample(names, generator.randrange(9)) + generator.choices(noise, k=generator.randrange(3))
        generator.shuffle(pieces)
        text = generator.choice(["", " ", ","]).join(pieces)
        cards = outcome(parse_cards, text)
        if isinstance(cards, str):
            assert outcome(evaluate, text) == cards
        else:
            assert parse_cards(format_cards(cards)) == cards
            assert outcome(evaluate, text) == outcome(evaluate, cards) == outcome(evaluate, iter(cards))
            ranked += len(cards) >= 5
    assert ranked > 3000


def test_no_other_character_is_silently_dropped():
    for code in range(0x20000):
        character = chr(code)
        if outcome(parse_cards, character) == ():
            assert character.isspace() or unicodedata.category(character)[0] in "PSC", hex(code)


def test_suit_first_words_and_numbered_ranks():
    words = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
    for card in range(52):
        letter, number, suit = (
            "23456789TJQKA"[card // 4],
            card // 4 + 2,
            ["Clubs", "Diamonds", "Hearts", "Spades"][card % 4],
        )
        forms = [
            suit[0] + letter,
            f"{suit[0].lower()}{number}",
            f"{number}{suit[0]}",
            f"{'梅方红黑'[card % 4]}{number}",
        ]
        forms += [f"{words[card // 4].title()} of {suit}", f"{letter} OF {suit[:-1]}", f"{number}_of_{suit}"]
        assert [parse_cards(form) for form in forms] == [(card,)] * len(forms)
    assert parse_cards("SAHTD5/0C|Ace of Hearts,Ac") == parse_cards("As Th 5d Tc Ah Ac")
    assert parse_cards("大鬼 小鬼") == parse_cards("癞子百搭") == (52, 52)
    for text in "1c", "15c", "S1", "Ace of", "Ace of Cups", "Ace Spades", "S", "51 47":
        with pytest.raises(CardError):
            parse_cards(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("黑桃 A 红心\u300010，鬼牌", "As Th W"),
        ("ACE OF SPADES (As), DEUCE OF CLUBS (2c) TREY OF HEARTS (3h)", "As 2c 3h"),
        ("Ace of spades (Kd)", "As Kd"),
        ("Flop: [3♦, Q♠, 7♥]", "3d Qs 7h"),
        ("*** TURN *** [Kc 4c 3h] [2d]", "Kc 4c 3h 2d"),
        ("flop 2c3c4c turn 5c river: 6c", "2c 3c 4c 5c 6c"),
        ("翻牌：黑2 红3 方4", "2s 3h 4d"),
    ],
)
def test_cards_as_other_programs_print_them(text, cards):
    assert format_cards(text) == cards


@pytest.mark.parametrize("text", ["Flop", "2c 3c 4c Turn:", "Flop Turn 2c", "flopped 2c", "Flop2c x", "* As"])
def test_a_label_needs_cards_after_it(text):
    with pytest.raises(CardError, match="cannot read"):
        parse_cards(text)
