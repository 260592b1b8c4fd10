"""Our own variants and seeded random ones, through ranking, counts and samples, against the second evaluator."""

import contextlib
import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest

import oracle
from helpers import random_rows
from helpers.best_cards import check_cards_that_play
from helpers.counting import every_count, parsed_spot
from oracle import sides_of
from wildhand import (
    Game,
    GameError,
    PokerTable,
    Variant,
    equity,
    equity_batch,
    evaluate,
    evaluate_batch,
    get_max,
    showdown_batch,
)
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import generator_state
from wildhand.rules.game import structure_of
from wildhand.rules.orders import ORDERS
from wildhand.rules.variants import VARIANTS

WILD_RULES = {}, {}, {"wild": "bug"}, {"wild_cards": "2 3 Jh"}, {"wild": "any", "wild_cards": "2 3 4 5"}
OWN_WILD_GAMES = {
    "lowest joker": Game("teen-patti", jokers=2, own_wild="lowest"),
    "best of four": Game(Variant("four", 4, orders=["zhajinhua"]), jokers=2, wild_cards="Jh 2", own_wild="highest"),
    "own draw": Game("draw", jokers=2, wild="any", wild_cards="2 3", own_wild="lowest"),
    "own stud": Game("stud", jokers=2, own_wild="highest"),
}
BETS, POTS = [10, 35, 42], [((0, 1, 2), 30), ((1, 2), 50), ((2,), 7)]


def random_game(seed):
    source = random.Random(seed)
    while True:
        plays = source.choice([None, None, source.randint(0, 5), tuple(sorted(source.choices(range(6), k=2)))])
        orders = source.sample([*ORDERS], source.randint(1, 2)) if seed % 4 else ["high"]
        with contextlib.suppress(GameError):
            variant = Variant(f"game {seed}", source.randint(1, 7), source.randint(0, 5), plays=plays, orders=orders)
            return Game(variant, jokers=2, **source.choice(WILD_RULES))


@pytest.fixture(params=[*VARIANTS, *range(40), *OWN_WILD_GAMES])
def game(request):
    if request.param in OWN_WILD_GAMES:
        return OWN_WILD_GAMES[request.param]
    return Game(request.param, jokers=2) if request.param in VARIANTS else random_game(request.param)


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


@pytest.mark.parametrize("seed", range(2))
def test_counting_and_sampling(game, seed):
    seats, board, dead, deals = small_spot(game, seed)
    parts = np.array([parts_of_pot(sides, range(3)) for sides in deals], float)
    spot = [[*seat, *"*" * (game.hole_size - len(seat))] for seat in seats], board
    exact = equity(*spot, dead=dead, game=game)
    holes = [[*seat, *[-1] * (game.hole_size - len(seat))] for seat in seats]
    assert equity_batch(holes, np.array(board, int), dead=dead, game=game) == pytest.approx(exact.equities)
    assert (exact.exact, exact.deals) == (True, len(deals))
    assert exact.equities == pytest.approx(parts.mean(axis=0))
    assert [player.win for player in exact.players] == pytest.approx((parts == 1).mean(axis=0))
    assert [player.tie for player in exact.players] == pytest.approx(((parts > 0) & (parts < 1)).mean(axis=0))
    sampled = equity(*spot, dead=dead, game=game, trials=40_000, seed=seed)
    assert sampled.equities == pytest.approx(exact.equities, abs=0.01)
    errors = [player.stderr for player in sampled.players]
    assert errors == pytest.approx(parts.std(axis=0) / math.sqrt(40_000), rel=0.1, abs=1.01 / 40_000)


@pytest.mark.parametrize("seed", [2])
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


def test_ranking(game, each_backend):
    for shared, low in itertools.product({structure_of(game).least_board, game.board_size}, sides_of(game)):
        rows = np.minimum(random_rows(1, 600, game.hole_size + shared, crowded=True), 52)
        holes, boards = rows[:, : game.hole_size], rows[:, game.hole_size :]
        expected = oracle.rank_in_any_game(holes, boards, game, low).tolist()
        for _ in each_backend():
            assert evaluate_batch(holes, boards, game=game, low=low).tolist() == expected
        for hole, board, strength in zip(holes[:100].tolist(), boards.tolist(), expected, strict=False):
            hand = get_max(hole, board, game=game, low=low)
            assert evaluate(hole, board, game=game, low=low) == (hand.strength if hand else 0) == strength
            if hand:
                check_cards_that_play(hand, hole, board, game, low)


def test_a_table_deals_the_streets_and_pays_as_the_batch_does(game):
    table = PokerTable(3, game=game, seed=1)
    for street in oracle.variant_of(game).streets:
        table.next_round()
        assert (len(table.hands[2]), len(table.board)) == street
    paid = showdown_batch(np.array(table.hands), np.array(table.board, int), BETS, game=game)
    assert table.showdown(BETS).payouts == tuple(paid)
    assert table.simulate().equities == pytest.approx(table.showdown().shares)
