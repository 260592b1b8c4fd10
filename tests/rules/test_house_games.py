"""The engine takes any row of rules/variants.py: the real ones, and these, most of which have no fast path."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest

import oracle
from helpers import random_rows
from helpers.counting import every_count, parsed_spot
from wildhand import Game, GameError, equity, evaluate, evaluate_batch, get_max
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import generator_state
from wildhand.rules.orders import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH
from wildhand.rules.variants import VARIANTS, Street, Variant

MADE_UP = {
    "three and five": Variant("A", (Street(3, 5),), (HIGH,)),
    "three of four play": Variant("B", (Street(4, 4),), (HIGH,), hole_plays=3),
    "both play": Variant("C", (Street(2, 5),), (HIGH,), hole_plays=2),
    "one of five plays, low": Variant("D", (Street(5, 5),), (DEUCE_TO_SEVEN,), hole_plays=1),
    "two of three play": Variant("E", (Street(3, 5),), (HIGH, EIGHT_OR_BETTER), hole_plays=2),
    "hold'em hi-lo": Variant("F", (Street(2, 5),), (HIGH, EIGHT_OR_BETTER)),
    "high and deuce to seven": Variant("G", (Street(2, 0), Street(6, 0)), (HIGH, DEUCE_TO_SEVEN)),
    "badugi with a board": Variant("H", (Street(2, 2),), (BADUGI,)),
}
BETS, POTS = [10, 35, 42], [((0, 1, 2), 30), ((1, 2), 50), ((2,), 7)]


@pytest.fixture(params=[*MADE_UP, *VARIANTS])
def game(request, monkeypatch):
    monkeypatch.setitem(VARIANTS, request.param, (MADE_UP | VARIANTS)[request.param])
    return Game(request.param, jokers=2)


def sides_of(game):
    return (False, True)[: len(VARIANTS[game.variant].orders)]


def parts_of_pot(sides, seats):
    """The second side counts only where somebody qualifies."""
    halves = [[seat for seat in seats if side[seat] == max(side[other] for other in seats) > 0] for side in sides]
    halves = [half for half in halves if half]
    return [sum(Fraction(seat in half, len(half) * len(halves)) for half in halves) for seat in range(3)]


def small_spot(game, seed):
    """Three seats, of which two lack a card, as does any board. Five cards are free. Also each deal's strengths."""
    size = game.hole_size
    cards = [min(card, 52) for card in random_rows(seed, 1, 54, crowded=True)[0].tolist()]
    cards.sort(key=lambda card: card < 20 and card % 3 != seed % 3)  # few ranks, so that hands tie
    if cards.index(52) > 15:
        cards.insert(seed, cards.pop(cards.index(52)))
    free, seats = cards[:5], [tuple(cards[5 + size * seat :][: size - (seat < 2)]) for seat in range(3)]
    board = cards[5 + 3 * size :][: max(0, game.board_size - 1)]
    dead = list(cards)
    for card in itertools.chain(free, board, *seats):
        dead.remove(card)
    deals = []
    for drawn in itertools.permutations(free, 2 + bool(game.board_size)):
        holes = [(*seats[0], drawn[0]), (*seats[1], drawn[1]), seats[2]]
        boards = np.array([(*board, *drawn[2:])] * 3, int)
        deals.append([oracle.rank_in_any_game(holes, boards, game, low).tolist() for low in sides_of(game)])
    return seats, board, dead, deals


@pytest.mark.parametrize("seed", range(4))
def test_counting_and_sampling(game, seed):
    seats, board, dead, deals = small_spot(game, seed)
    parts = np.array([parts_of_pot(sides, range(3)) for sides in deals], float)
    spot = [[*seat, *"*" * (game.hole_size - len(seat))] for seat in seats], board
    exact = equity(*spot, dead=dead, game=game)
    assert (exact.exact, exact.deals) == (True, len(deals))
    assert exact.equities == pytest.approx(parts.mean(axis=0))
    assert [player.win for player in exact.players] == pytest.approx((parts == 1).mean(axis=0))
    assert [player.tie for player in exact.players] == pytest.approx(((parts > 0) & (parts < 1)).mean(axis=0))
    sampled = equity(*spot, dead=dead, game=game, trials=40_000, seed=seed)
    assert sampled.equities == pytest.approx(exact.equities, abs=0.01)
    errors = [player.stderr for player in sampled.players]
    assert errors == pytest.approx(parts.std(axis=0) / math.sqrt(40_000), rel=0.1, abs=1.01 / 40_000)


@pytest.mark.parametrize("seed", range(2))
def test_side_pots(game, seed):
    seats, board, dead, deals = small_spot(game, seed)
    chips = sum(amount * np.array([parts_of_pot(sides, sharers) for sides in deals], float) for sharers, amount in POTS)
    spot = [[*seat, *"*" * (game.hole_size - len(seat))] for seat in seats], board, dead, game
    for _, sums in every_count(*spot, most_plain_deals=math.inf, bets=BETS):
        counted = sums.result(1, None)
        assert [player.chips for player in counted.players] == pytest.approx(chips.mean(axis=0))
        assert counted.equities == pytest.approx(np.mean([parts_of_pot(sides, range(3)) for sides in deals], 0))
    parsed = parsed_spot(*spot, BETS)
    fast, plain = (sample(None, generator_state(1, 0), 20_000, 0, empty_sums(parsed), way) for way in (False, True))
    assert fast.result(1, 1) == plain.result(1, 1)
    assert [player.chips for player in fast.result(1, 1).players] == pytest.approx(chips.mean(axis=0), abs=1.2)


def test_ranking(game):
    rows = np.minimum(random_rows(1, 200, game.hole_size + game.board_size, crowded=True), 52)
    holes, boards = rows[:, : game.hole_size], rows[:, game.hole_size :]
    for low in sides_of(game):
        expected = oracle.rank_in_any_game(holes, boards, game, low).tolist()
        assert evaluate_batch(holes, boards, game=game, low=low).tolist() == expected
        for hole, board, strength in zip(holes, boards, expected, strict=True):
            hand = get_max(hole, board, game=game, low=low)
            assert evaluate(hole, board, game=game, low=low) == (hand.strength if hand else 0) == strength


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (Variant("X", (), (HIGH,)), "one or more"),
        (Variant("X", (Street(9, 0), Street(5, 0)), (HIGH,)), "may fall"),
        (Variant("X", (Street(5, 0),), (ACE_TO_FIVE, HIGH)), "a high and then a low"),
        (Variant("X", (Street(8, 0),), (HIGH,)), "1 to 7 hole cards"),
        (Variant("X", (Street(5, 0),), (EIGHT_OR_BETTER,)), "only the second"),
        (Variant("X", (Street(2, 2),), (HIGH,), hole_plays=2), "cannot make five"),
        (Variant("X", (Street(3, 5),), (HIGH, EIGHT_OR_BETTER)), "have 8 cards"),
        (Variant("X", (Street(5, 0),), (HIGH, BADUGI)), "have 5 cards"),
    ],
)
def test_a_row_that_cannot_be_played(monkeypatch, row, message):
    monkeypatch.setitem(VARIANTS, "x", row)
    with pytest.raises(GameError, match=message):
        Game("x")
