"""`equity_batch` against `equity`, which test_exact.py checks."""

import itertools

import numpy as np
import pytest

from helpers import EVERY_GAME, assert_interruptible, game_name, random_rows
from wildhand import CardError, Game, GameError, equity, equity_batch, parse_batch


def spots(game, count, players, seed=1):
    size = game.hole_size
    rows = random_rows(seed, count, 5 + players * size, game.deck, game.jokers, crowded=True).astype(np.int8)
    return rows[:, 5:].reshape(count, players, size).copy(), rows[:, :5].copy()


def one_by_one(holes, boards, game):
    def seat(hole):
        return ["*" if card < 0 else card for card in hole]

    return np.array(
        [
            equity([*map(seat, hands)], board[board >= 0], game=game, method="exact").equities
            for hands, board in zip(holes, boards, strict=True)
        ]
    )


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("game", [Game(), Game(jokers=1), *EVERY_GAME[::4]], ids=game_name)
def test_mixed_streets_and_hidden_cards(game, players):
    holes, boards = spots(game, 140, players)
    generator = np.random.default_rng(players)
    missing = generator.choice(6, 140, p=[0.3, 0.3, 0.2, 0.1, 0.05, 0.05])
    boards[generator.permuted(np.arange(5) < missing[:, None], axis=1)] = -1
    holes[(np.arange(140) % 7 == 0) & (missing <= 2), 1, 0] = -1
    if game.hole_size == 2 == players:
        holes[1::10, 0] = holes[2::10, 1] = -1
        holes[(np.arange(140) % 7 == 0) & (missing == 1)] = -1
    assert np.array_equal(equity_batch(holes, boards, game=game), one_by_one(holes, boards, game))


def test_shapes_and_forms():
    holes, boards = spots(Game(), 24, 2)
    expected = equity_batch(holes, boards[:, :4])
    assert (expected.dtype, expected.shape) == (np.float64, (24, 2))
    for form in (np.ndarray.tolist, np.asfortranarray, *(np.dtype(name).type for name in ("u1", "i2", "u4", "i8"))):
        assert np.array_equal(equity_batch(form(holes), form(boards[:, :4])), expected)
    assert np.array_equal(
        equity_batch(holes.reshape(4, 6, 2, 2), boards[:, :4].reshape(4, 6, 4)).reshape(24, 2), expected
    )
    assert np.array_equal(equity_batch(holes[0], boards[0, :4]), expected[0])
    assert np.array_equal(equity_batch(holes), equity_batch(holes, boards[:, :0]))
    assert equity_batch(holes[:0], boards[:0]).shape == (0, 2)


def test_broadcasting_and_text():
    hands, streets = [["AhKh", "QsQc"], ["7d6d", None]], ["", "2h 7h 9c", "2h 7h 9c Td Js"]
    expected = [[equity([first, second or "random"], board).equities for board in streets] for first, second in hands]
    holes = parse_batch([*hands[0], *hands[1]], pad=True).reshape(2, 1, 2, 2)
    assert np.array_equal(equity_batch(holes, parse_batch(streets, pad=True)), expected)
    assert np.array_equal(equity_batch([[each] for each in hands], streets), expected)
    assert np.array_equal(equity_batch(hands, streets[1]), np.array(expected)[:, 1])
    for no_boards in [None, None], ["", ""], np.full(2, np.nan):
        assert np.array_equal(equity_batch(hands, no_boards), np.array(expected)[:, 0])
    assert np.array_equal(equity_batch(["As", "QdQc"], streets[1]), equity(["As*", "QdQc"], streets[1]).equities)


@pytest.mark.usefixtures("many_cores")
@pytest.mark.parametrize("game", [Game(), Game("omaha", jokers=2)], ids=game_name)
def test_samples_are_independent_and_decided_by_the_seed(game, each_backend):
    holes, boards = (np.repeat(ids, 2000, axis=0) for ids in spots(game, 1, 2, seed=3))
    holes[:, 1, :2] = boards[:, 3:] = -1
    truth = equity_batch(holes[0], boards[0], game=game)[0]
    found = equity_batch(holes, boards, game=game, trials=500, seed=1, threads=1)
    assert found.sum(axis=1) == pytest.approx(1)
    one = equity([holes[0, 0], [*holes[0, 1, 2:], "*", "*"]], boards[0, :3], game=game, trials=10**5, seed=1)
    scores = (found[:, 0] - truth) / (one.stderr * (10**5 / 500) ** 0.5)
    assert (scores.mean(), scores.std()) == pytest.approx((0, 1), abs=0.08)
    assert abs(np.corrcoef(scores[1:], scores[:-1])[0, 1]) < 0.08
    for _ in each_backend():
        assert np.array_equal(equity_batch(holes, boards, game=game, trials=500, seed=1, threads=3), found)
    for seed in (2, None):
        assert not np.array_equal(equity_batch(holes, boards, game=game, trials=500, seed=seed), found)


def test_long_samples():
    found = [equity_batch([[[50, 46], [-1, -1]]] * 2, trials=10**6, seed=1, threads=threads) for threads in (1, 2)]
    assert np.array_equal(*found)
    assert found[0][0, 0] != found[0][1, 0]
    assert found[0] == pytest.approx(np.array([equity(["AhKh", "random"]).equities] * 2), abs=0.002)


@pytest.mark.usefixtures("many_cores")
@pytest.mark.parametrize("trials", [None, 10])
@pytest.mark.parametrize(
    ("hole", "message"),
    [
        ([54, 0], r"players\[1\]: 54 is no card id"),
        ([-2, 0], r"players\[1\]: -2 is no card id"),
        ([256, 0], r"players\[1\]: 256 is no card id"),
        ([50, 0], r"players\[1\]: Ah is given twice"),
        ([8, -1], r"players\[1\]: 4c is given twice"),
        ([53, 0], r"players\[1\]: a joker is given"),
    ],
)
def test_an_error_names_the_first_bad_spot(hole, message, trials):
    holes = np.tile([[50, 46], [43, 40]], (100, 1000, 1, 1))
    holes[70, [3, 999], 1] = hole
    with pytest.raises(CardError, match=rf"^spot \(70, 3\), {message}"):
        equity_batch(holes, [8, 9, 22, 30], trials=trials, threads=3)


def test_too_many_deals_are_refused_before_any_is_counted():
    holes = np.array([[[50, 46], [43, -1], [-1, 2]]] * 10_000 + [[[50, 46], [-1, -1], [-1, -1]]] * 2)
    with pytest.raises(GameError, match=r"^spot 10000, about 1.9e\+12 deals are too many"):
        equity_batch(holes)
    assert equity_batch(holes[-1], trials=100).shape == (3,)


@pytest.mark.parametrize(
    ("arguments", "options", "error", "message"),
    [
        ([[50, 46]], {}, CardError, "shape"),
        ([[[50, 46, 1], [2, 3, 4]]], {}, CardError, r"players, 2\)"),
        ([[[50, 46], [2, 3]]], {"game": Game("omaha")}, CardError, r"players, 4\)"),
        ([[[50, 46]]], {}, GameError, "2 to 23 players"),
        ([np.full((24, 2), -1)], {}, GameError, "2 to 23 players"),
        ([[[50, 46], [2, 3]], range(10, 16)], {}, CardError, "at most 5"),
        ([np.zeros((3, 2, 2), int), np.zeros((4, 3), int)], {}, CardError, "leading axes"),
        ([np.array([[50, 46], [2, 255]], np.uint8)], {}, CardError, "255 is no card id"),
        ([[[50, 46], [2, 3]], np.array([65535], np.uint16)], {}, CardError, "board: 65535 is no card id"),
        ([np.ones((2, 2))], {}, TypeError, "float64"),
        ([[[50, 46], [2, 3]]], {"trials": 0}, GameError, "trials"),
        ([[[50, 46], [2, 3]]], {"seed": -1}, GameError, "seed"),
        ([[[50, 46], [2, 3]]], {"threads": 0}, GameError, "threads"),
        ([[[50, 46], [2, 3]]], {"game": "omaha"}, GameError, "game"),
    ],
    ids=itertools.count(),
)
def test_bad_arguments(arguments, options, error, message):
    with pytest.raises(error, match=message):
        equity_batch(*arguments, **options)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("trials", [50_000, 10**15])
def test_ctrl_c(threads, trials):
    holes = np.broadcast_to(np.int8(-1), (3_000_000, 4, 4))
    assert_interruptible(lambda: equity_batch(holes, game=Game("omaha"), trials=trials, threads=threads))
