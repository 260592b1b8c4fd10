"""`HeadsUp`, against every pair of hands on every run-out by the tests' own evaluator."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import oracle
from helpers import golden, random_rows
from wildhand import CardError, Game, GameError, HeadsUp, Range, RangeError, equity, equity_by_hand, parse_cards

RIVER = "Ks 7h 2h 9c 3d"
GAMES = [
    Game(),
    Game(jokers=2),
    Game(jokers=1, wild="bug"),
    Game(jokers=2, wild="any", wild_cards="2"),
    Game(deck="short"),
    Game(deck="short-trips", jokers=2, wild_cards="Jh Js"),
]


def plain_nets(board, dead, game):
    """By own hand and the opponent's: the chance to win less that to lose, and whether they can meet."""
    known = [*board, *dead]
    jokers = list(range(52 + known.count(52), 52 + game.jokers))
    free = [card for card in range(oracle.first_card(game.deck), 52) if card not in known] + jokers
    hands = np.array([(high, low) for high in range(52 + game.jokers) for low in range(high)])
    live = np.flatnonzero(np.isin(hands, free).all(axis=1))
    masks = (1 << hands[live].astype(np.int64)).sum(axis=1)
    apart = masks[:, None] & masks == 0
    nets, boards = np.zeros((2, len(live), len(live)))
    for drawn in itertools.combinations(free, 5 - len(board)):
        dealt, strengths = masks & sum(1 << card for card in drawn) == 0, np.zeros(len(live), int)
        whole = np.tile([*board, *drawn], (dealt.sum(), 1))
        strengths[dealt] = oracle.rank_in_any_game(hands[live][dealt], whole, game)
        meet = apart & dealt & dealt[:, None]
        nets += meet * np.sign(strengths[:, None] - strengths)
        boards += meet
    found = np.zeros((2, len(hands), len(hands)))
    found[0][np.ix_(live, live)], found[1][np.ix_(live, live)] = nets / np.maximum(boards, 1), apart
    return found


@pytest.mark.parametrize("row", golden("heads_up"), ids=lambda row: f"{row['board']} {row['hand']}")
def test_golden(row):
    spot, number = HeadsUp(row["board"], game=Game(jokers=int(row["jokers"]))), int(row["index"])
    weights = np.arange(len(spot.hands)) % 7.0
    assert np.minimum(spot.hands[number], 52).tolist() == sorted(parse_cards(row["hand"]), reverse=True)
    assert spot.values(weights)[number] == pytest.approx(float(row["value"]), abs=1e-7)
    assert spot.totals(weights)[number] == pytest.approx(float(row["total"]), abs=1e-7)


@pytest.mark.parametrize(("known", "left"), [(5, 60), (4, 24), (3, 16)])
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_against_every_deal(game, known, left, each_backend):
    for seed in range(3):
        deck_size = 52 + game.jokers - oracle.first_card(game.deck)
        crowd = random_rows(seed, 1, 7, game.deck, game.jokers, crowded=True)[0].tolist()
        rest = [card for card in random_rows(seed, 1, deck_size, game.deck, game.jokers)[0] if card not in crowd]
        deck = np.minimum(crowd + rest, 52).tolist()
        board, dead = deck[:known], deck[known + left :]
        nets, meet = plain_nets(board, dead, game)
        weights = np.random.default_rng(seed).random((5, 1, len(nets))) * 5
        weights[1, :, ::3] = 0
        for _ in each_backend():
            spot = HeadsUp(board, dead=dead, game=game)
            np.testing.assert_allclose(spot.values(weights), weights @ nets.T, atol=1e-9)
            np.testing.assert_allclose(spot.totals(weights), weights @ meet.T, atol=1e-9)
            np.testing.assert_allclose(spot.values(weights.astype(np.float32)), weights @ nets.T, atol=1e-3)
            np.testing.assert_allclose(spot.matrix(), np.where(meet, (1 + nets) / 2, np.nan), atol=1e-6)


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_before_the_flop(jokers):
    game = Game(jokers=jokers)
    spot = HeadsUp(game=game)
    matrix, hands = spot.matrix(), spot.hands.tolist()
    for own, other in np.random.default_rng(1).integers(-150, 150, (200, 2)):
        if set(hands[own]) & set(hands[other]):
            assert np.isnan(matrix[own, other])
        else:
            assert matrix[own, other] == pytest.approx(equity([hands[own], hands[other]], game=game).equities[0])
    villain = Range("TT+,AQs:0.5", game)
    values, totals = spot.values(villain.vector()), spot.totals(villain.vector())
    expected = equity_by_hand("AsKs", villain, game=game)[parse_cards("As Ks")]
    assert (1 + values[hands.index([51, 47])] / totals[hands.index([51, 47])]) / 2 == pytest.approx(expected)


@pytest.mark.parametrize("board", [None, RIVER])
def test_the_result_has_the_shape_and_the_type_of_the_weights(board):
    spot, weights = HeadsUp(board), np.random.default_rng(1).integers(0, 9, (3, 2, 1326)).astype(float)
    for call in spot.values, spot.totals:
        expected = call(weights)
        assert expected.dtype == np.float64
        assert call(weights.astype(np.float32)).dtype == np.float32
        assert call(weights[:0]).shape == (0, 2, 1326)
        for same in np.asfortranarray(weights), weights.astype(">f8"), weights.astype(int), weights.tolist():
            np.testing.assert_allclose(call(same), expected, atol=1e-9)
        np.testing.assert_allclose(call(weights[::2, 1]), expected[::2, 1], atol=1e-9)


def test_a_hand_that_meets_none_has_a_total_of_zero():
    weights = Range("AsAh:0.1,AsKd:0.7,AsQd:0.3").vector()
    spot = HeadsUp(RIVER)
    assert not spot.totals(weights)[(spot.hands == 51).any(axis=1)].any()


@pytest.mark.parametrize("board", [None, "Ks 7h 2h 9c", RIVER])
@pytest.mark.parametrize("bad", [-1, np.nan, np.inf])
@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_the_first_bad_weight_is_named(board, bad, kind):
    weights = np.ones((5, 1326), kind)
    weights[1, 1082] = weights[2, 5] = bad  # the board blocks the first
    for call in HeadsUp(board).values, HeadsUp(board).totals:
        with pytest.raises(RangeError, match=r"weights\[1, 1082\] must be a finite number"):
            call(weights)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: HeadsUp(RIVER).values(np.ones(1325)), RangeError, r"\(1325,\)"),
        (lambda: HeadsUp(RIVER).values(1.0), RangeError, r"\(\)"),
        (lambda: HeadsUp(RIVER).totals(np.ones(1326, complex)), TypeError, "complex128"),
        (lambda: HeadsUp(RIVER).values(["1"] * 1326), TypeError, "real numbers"),
        (lambda: HeadsUp("Ks 7h"), CardError, "board"),
        (lambda: HeadsUp(RIVER, dead="Ks"), CardError, "Ks"),
        (lambda: HeadsUp("Ks 7h W"), CardError, "joker"),
        (lambda: HeadsUp(RIVER, game=Game("omaha")), GameError, "omaha"),
        (lambda: HeadsUp(dead="Ks"), GameError, "before the flop"),
        (lambda: HeadsUp(game=Game(deck="short")), GameError, "before the flop"),
        (lambda: HeadsUp(RIVER).hands.fill(0), ValueError, "read-only"),
    ],
)
def test_bad_input(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_one_object_serves_many_threads_and_pickles():
    spot = HeadsUp("Ks 7h W 9c", dead="2d", game=Game(jokers=2))
    weights = np.random.default_rng(1).random((40, 1431))
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(spot.values, weights))
    np.testing.assert_array_equal(found, pickle.loads(pickle.dumps(spot)).values(weights))
