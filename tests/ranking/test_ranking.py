import itertools
import pickle

import numpy as np
import pytest

import oracle
import wildhand
from helpers import EVERY_GAME, HOLE_SIZES, RANKINGS, game_name, golden, random_rows
from wildhand import (
    CardError,
    Game,
    GameError,
    HandType,
    cards_from_key,
    compare,
    evaluate,
    format_cards,
    get_max,
    get_win_max,
    get_win_position,
    get_win_probability,
    get_win_type,
    showdown,
)


def test_the_examples_of_texas_algorithm():
    hand = get_max("黑2,黑3", "方2,方A,黑7,黑5,鬼")
    assert (str(hand), hand.type, hand.substitutes) == ("鬼,黑7,黑5,黑3,黑2", HandType.FLUSH, (51,))
    assert get_win_position("方4,方A,黑2,黑A,黑3,黑5,黑6") == 4010
    assert get_win_type("方4,方A,鬼,黑A,黑3,黑5,黑6") == 6
    assert compare("方4,方A,鬼,黑A,黑3,黑5,黑6", "黑2,红3,方7,梅9,方K,黑Q,红J") == 1


def test_golden_hands():
    for row in golden("hands"):
        cards = row["cards"]
        found = evaluate(cards), get_win_type(cards), get_win_position(cards)
        assert found == (int(row["strength"]), int(row["type"]), int(row["position"]))
        assert get_win_probability(cards) == pytest.approx(float(row["win_probability"]), abs=1e-9)


def test_golden_games():
    for row in golden("games"):
        spot, game = (row["hole"], row["board"]), Game(row["variant"], row["deck"], 2, row["wild"])
        assert evaluate(*spot, game=game) == get_max(*spot, game=game).strength == int(row["strength"])
        assert get_win_type(*spot, game=game) == int(row["type"])


@pytest.mark.parametrize(
    ("cards", "board", "five", "substitutes", "description"),
    [
        ("Qc Kd Ah 2s 3c", None, "Ah Kd Qc 3c 2s", "", "High card, ace"),
        ("W 9h 7c 8c Kc", None, "Kc W 9h 8c 7c", "Ks", "Pair of kings"),
        ("6c 6d 9h 9s 2c", None, "9s 9h 6d 6c 2c", "", "Two pair, nines and sixes"),
        ("W W Ks 8d 2c", None, "Ks W W 8d 2c", "Kh Kd", "Three of a kind, kings"),
        ("Ah 2c 3d 4s W", None, "W 4s 3d 2c Ah", "5s", "Straight, five high"),
        ("As 9s 7s 3s W", None, "As W 9s 7s 3s", "Ks", "Flush, ace high"),
        ("Kh Ks 9h 9d 4h 2h W", None, "Ks Kh W 9h 9d", "Kd", "Full house, kings over nines"),
        ("As Ah Ad Ac W", None, "As Ah Ad Ac W", "Ks", "Four of a kind, aces"),
        ("Ad 2d 3d W W", None, "W W 3d 2d Ad", "5d 4d", "Straight flush, five high"),
        ("As Ks Qs Js Ts W W", None, "As Ks Qs Js Ts", "", "Royal flush"),
        ("9s 9h", "9c 8d 7d 6h 5s", "9c 8d 7d 6h 5s", "", "Straight, nine high"),
        ("9c 9s 9h 8d 7d 6h 5s", None, "9s 8d 7d 6h 5s", "", "Straight, nine high"),
        ("Kc 2d", "As Ah Ad Ac W", "As Ah Ad Ac Kc", "", "Four of a kind, aces"),
        ("As Ks Qs Js Ts", "Ac Kc Qc Jc Tc", "Ac Kc Qc Jc Tc", "", "Royal flush"),
        (range(54), None, "As Ks Qs Js Ts", "", "Royal flush"),
    ],
)
def test_best_five(cards, board, five, substitutes, description):
    hand = get_max(cards, board)
    assert (str(hand), format_cards(hand.substitutes), hand.description) == (five, substitutes, description)


@pytest.mark.parametrize(("deck", "wild"), RANKINGS)
def test_any_number_of_cards_against_the_oracle(deck, wild):
    game = Game(deck=deck, jokers=2, wild=wild)
    for size, count in [(5, 4000), (6, 4000), (7, 4000), (8, 8000), (9, 4000), (11, 1500), (15, 300), (24, 20)]:
        for crowded in (False, True):
            rows = random_rows(size, count, size, deck, crowded=crowded)
            assert [evaluate(row, game=game) for row in rows.tolist()] == oracle.rank(rows, deck, wild).tolist()


def choices_of_five(hole, board, game):
    if game.variant == "holdem":
        return list(itertools.combinations(hole + board, 5))
    return [two + three for two in itertools.combinations(hole, 2) for three in itertools.combinations(board, 3)]


@pytest.mark.parametrize("game", EVERY_GAME, ids=game_name)
def test_the_best_five_are_the_preferred_choice_and_have_the_stated_strength(game):
    size = HOLE_SIZES[game.variant]
    for number, row in enumerate(np.minimum(random_rows(7, 300, size + 5, game.deck, crowded=True), 52).tolist()):
        hole, board = row[:size], row[size : size + 3 + number % 3]
        hand = get_max(hole, board, game=game)
        choices = choices_of_five(hole, board, game)
        strengths = oracle.rank(choices, game.deck, game.wild)
        assert hand.strength == strengths.max()
        assert hand.type == oracle.types(game.deck)[hand.strength]

        def preference(five, board=board):
            naturals = sorted((card for card in five if card < 52), reverse=True)
            return len(naturals), len(set(naturals) & set(board)), naturals

        best = max(
            (five for five, value in zip(choices, strengths, strict=True) if value == hand.strength), key=preference
        )
        assert sorted(hand.cards) == sorted(best)
        played = [card for card in hand.cards if card < 52] + list(hand.substitutes)
        assert len(played) == 5
        if hand.type == HandType.FIVE_OF_A_KIND:
            assert len({card // 4 for card in played}) == 1
        elif len(set(played)) == 5:
            assert oracle.rank([played], game.deck)[0] == hand.strength
        else:  # every suit of the rank is held, and the rule lets a joker repeat the spade
            assert game.variant != "holdem"
            assert game.wild != "unique"


def test_exactly_two_hole_cards_play_in_omaha():
    omaha = Game("omaha")
    assert get_max("Kd Kh Ad Ks", "2d 5c Qh Js", game=omaha).description == "Pair of kings"
    assert get_win_type("Ah 2c 7d 8s", "Kh Qh 4h 5h 9c", game=omaha) == HandType.HIGH_CARD
    assert get_win_type("Ah W 7d 8s", "Kh Qh 4h 5h 9c", game=Game("omaha", jokers=1)) == HandType.FLUSH


def test_a_unique_joker_never_repeats_a_card_that_plays():
    spot = "Ah Ad Ac Th", "As W Js"
    assert format_cards(get_max(*spot, game=Game("omaha", jokers=2)).substitutes) == "Ac"
    assert format_cards(get_max(*spot, game=Game("omaha", jokers=2, wild="any")).substitutes) == "As"


def test_the_three_joker_rules():
    def best(cards, wild):
        hand = get_max(cards, game=Game(jokers=2, wild=wild))
        return hand.description, hand.strength, format_cards(hand.substitutes)

    assert best("As Ah Ad Ks Qs W W", "unique") == ("Royal flush", 7462, "Js Ts")
    assert best("As Ah Ad Ks Qs W W", "any") == ("Five of a kind, aces", 7475, "Ac As")
    assert best("Ks Kh 9d 5c W", "bug")[::2] == ("Pair of kings", "As")
    assert best("Ks Qh Jd 9c W", "bug")[::2] == ("Straight, king high", "Ts")


def test_order_and_suits_do_not_matter():
    generator = np.random.default_rng(2)
    for row in random_rows(2, 3000, 7, crowded=True):
        resuited = np.where(row < 52, row // 4 * 4 + generator.permutation(4)[row % 4], row)
        split = generator.integers(8)
        assert evaluate(row) == evaluate(generator.permutation(resuited)) == evaluate(row[:split], row[split:])


def test_a_joker_is_never_worse_than_the_card_it_replaces():
    for size in (5, 6, 7, 9):
        for row in random_rows(size, 2000, size, jokers=0, crowded=True).tolist():
            assert evaluate(row) <= evaluate([52, *row[1:]]) <= evaluate([52, 52, *row[2:]])


def test_no_argument_is_changed():
    cards, board = [53, 9, 3], np.array([40, 2, 17])
    get_max(cards, board)
    assert (cards, board.tolist()) == ([53, 9, 3], [40, 2, 17])


def test_compare():
    assert compare("As Ks", "Ah Kh", "2c 7d 9c Jd 3h") == 0
    assert compare("As Ks", "As Ah", "2c 7d 9c") == -1
    assert compare("2c 2d 3h 4s 7c", "As Ks Qd Jd 9c 8c 2h") == 1
    assert compare("W W", "W W", "2c 7d 9c") == 0
    with pytest.raises(CardError, match="b: 2c is given twice"):
        compare("As Ks", "2c Kh", "2c 7d 9c")


def test_showdown():
    result = showdown(["As Kd", "2c 2d", "Ah Kc"], "Ad Ks 7h 8c W")
    assert result.winners == (0, 2)
    assert [hand.type for hand in result.hands] == [7, 4, 7]
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(CardError, match=r"hands\[1\]: As is given twice"):
        showdown(["As Kd", "As 2d"], "3c 4c 9h")
    with pytest.raises(CardError, match="third joker"):
        showdown(["W Kd", "W 2d"], "3c 4c W")
    with pytest.raises(CardError, match="deck has 1"):
        showdown(["W Kd", "W 2d"], "3c 4c 9h", game=Game(jokers=1))
    for hands in ([], itertools.repeat("")):
        with pytest.raises(GameError):
            showdown(hands, "3c 4c 9h Ts Js")
    with pytest.raises(TypeError):
        showdown("As Kd", "3c 4c 9h")


def test_hands_compare_and_hash_by_strength():
    pair, same, trips = get_max("As Ah 2c 3c 9d"), get_max("W Ad 2h 3s 9h"), get_max("2s 2h 2c 3c 9d")
    assert pair == same
    assert len({pair, same, trips}) == 2
    assert pair < trips
    assert trips > pair
    assert pair <= same
    assert pair >= same
    assert pickle.loads(pickle.dumps(same)).substitutes == same.substitutes
    short = get_max("As Ah 6c 7c Td", game=Game(deck="short"))
    assert short != pair
    for other in (short, 5):
        with pytest.raises(TypeError):
            sorted([pair, other])
    with pytest.raises(AttributeError):
        pair.strength = 1


def test_win_max():
    assert get_win_max("黑2,黑3", "方2,方A,黑7,黑5,鬼") == 62_55_53_51_50
    assert get_win_max("Ac Ad 2h 3s 9d") == 30_14_09_51_34
    assert get_win_max("9d 5c 4c 3c 2c") == 9_21_20_19_18
    for row in random_rows(3, 500, 7, crowded=True):
        assert evaluate(cards_from_key(get_win_max(row))) == evaluate(row)


@pytest.mark.parametrize("call", [get_win_position, get_win_probability, get_win_max])
@pytest.mark.parametrize("count", [0, 4, 8])
def test_the_java_calls_take_five_to_seven_cards(call, count):
    with pytest.raises(CardError, match=f"5 to 7 cards, board included, not {count}"):
        call(range(count))


@pytest.mark.parametrize("call", [evaluate, get_max, get_win_type, wildhand.evaluate_batch])
@pytest.mark.parametrize(
    ("cards", "board", "game", "message"),
    [
        ("As Ks", "Qs Js", None, "at least 5 cards, board included, not 4"),
        ("As Ks", "Qs Js As", None, "As is given twice"),
        ("As W", "Qs Js 2c", Game(), r"deck has none; pass game=Game\(jokers=2\)"),
        ("As W", "Qs Js W", Game(jokers=1), "deck has 1"),
        ("As Ks", "Qs Js 5c", Game(deck="short"), "board: 5c is not in the short deck"),
        ("As Ks", "Qs Js 5c", Game("omaha"), "4 hole cards, not 2"),
        ("As Ks 2c 2d", "Qs Js", Game("omaha"), "3 to 5 board cards, not 2"),
        ("As Ks 2c 2d", "Qs Js 3c 4c 5c 6c", Game("omaha"), "3 to 5 board cards, not 6"),
    ],
)
def test_cards_that_do_not_fit_the_game(call, cards, board, game, message):
    with pytest.raises(CardError, match=message):
        call(cards, board, game=game)


def test_win_probability_checks_the_deck():
    with pytest.raises(CardError, match="pass jokers=2"):
        get_win_probability("W 2c 3c 4c 9d", jokers=0)
    for jokers in (3, -1, True, 2.0, None):
        with pytest.raises(GameError, match="jokers"):
            get_win_probability("As 2c 3c 4c 9d", jokers=jokers)
