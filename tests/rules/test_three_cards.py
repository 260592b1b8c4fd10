"""Three-card poker, teen patti and zhajinhua."""

import itertools
import pickle

import numpy as np
import pytest

import oracle
from helpers import golden
from wildhand import CardError, Game, GameError, HandType, PokerTable, Range, evaluate_batch, get_max, hand_types, holds

NAMES = ["three-card", "teen-patti", "zhajinhua"]
RULES = [("unique", None), ("any", None), ("bug", None), ("unique", "2 Jh"), ("any", "3 9 A")]
(EVERY_HAND,) = oracle.every_hand(3)


@pytest.mark.parametrize("row", golden("three-cards"), ids=lambda row: " ".join([*row.values()][:4]))
def test_golden_frequencies(row):
    game = Game(row["variant"], "full", int(row["jokers"]), row["wild"], row["wild_cards"])
    found = evaluate_batch(EVERY_HAND[EVERY_HAND[:, -1] < 52 + game.jokers], game=game)
    by_type = np.bincount(hand_types(found, game=game))[[1, 2, 4, 5, 6, 9]]
    assert [len(found), len(set(found.tolist())), found.sum(), *by_type] == [*map(int, [*row.values()][4:])]


@pytest.mark.parametrize(("name", "rule"), list(itertools.product(NAMES, RULES)))
def test_every_hand_under_every_wild_rule(name, rule, each_backend):
    game, rows = Game(name, "full", 2, *rule), np.random.default_rng(3).permuted(EVERY_HAND, axis=1)
    expected = oracle.rank_in_any_game(rows, rows[:, :0], game)
    for _ in each_backend():
        assert np.array_equal(evaluate_batch(rows, game=game), expected)
        assert np.array_equal(evaluate_batch(rows[:, :1], rows[:, 1:].astype(int), game=game), expected)


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("ids", [[0, 1, 54], [7, 7, 9], [52, 3, 53], [255, 1, 2]])
def test_a_bad_row_is_named(ids):
    rows = EVERY_HAND[:2000].copy()
    rows = rows[rows[:, -1] < 52]
    rows[1234] = ids
    with pytest.raises(CardError, match="1234"):
        evaluate_batch(rows, game=Game("teen-patti", jokers=1))


@pytest.mark.parametrize(
    ("name", "cards", "english", "chinese"),
    [
        ("3-card", "As Ks Qs", "Straight flush, ace high", "同花顺，最大A"),
        ("3-card", "As 2d 3c", "Straight, three high", "顺子，最大3"),
        ("3-patti", "As Ks W", "Pure sequence, A-K-Q", "同花顺，A-K-Q"),
        ("3-patti", "As 2d 3c", "Sequence, A-3-2", "顺子，A-3-2"),
        ("3-patti", "9s 2s 5s", "Colour, nine high", "同花，最大9"),
        ("3-patti", "6s 6d W", "Trail, sixes", "三条6"),
        ("炸金花", "6s 6d 6c", "Three of a kind, sixes", "豹子，6"),
        ("炸金花", "9s 2s 5s", "Flush, nine high", "金花，最大9"),
    ],
)
def test_each_game_has_its_own_words(name, cards, english, chinese):
    hand = get_max(cards, game=Game(name, jokers=1))
    assert (hand.description, hand.describe("zh")) == (english, chinese)
    assert pickle.loads(pickle.dumps(hand)).description == english


def test_hands_compare_within_one_order():
    patti, flower = Game("teen-patti"), Game("zhajinhua")
    pair, whole, high = (get_max(cards, game=patti, partial=True) for cards in ("As Ad", "Ah Ac 2d", "As Kd Jc"))
    assert (pair.type, pair.strength, high < pair < whole) == (HandType.ONE_PAIR, None, True)
    with pytest.raises(TypeError, match="different decks or orders"):
        assert whole < get_max("As Ad 2c", game=flower)


def test_they_have_the_full_deck_no_draw_and_no_ranges():
    game, table = Game("teen-patti"), PokerTable(2, game=Game("teen-patti"))
    table.next_round()
    calls = {
        "five-card high games only": lambda: Game("teen-patti", "short"),
        "has no draw": lambda: table.draw(0, table.hands[0]),
        "for the draw games": lambda: holds("As Ks Qs", game=game),
        "board": lambda: Range("AA", game),
    }
    for words, call in calls.items():
        with pytest.raises(GameError, match=words):
            call()
