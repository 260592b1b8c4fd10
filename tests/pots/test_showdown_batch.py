"""`showdown_batch` against a loop of `showdown`."""

import tracemalloc

import numpy as np
import pytest

from helpers import game_name, random_rows
from wildhand import CardError, Game, GameError, showdown, showdown_batch
from wildhand.rules.variants import VARIANTS

GAMES = [
    Game(),
    *(Game(variant, jokers=2) for variant in VARIANTS),
    Game(deck="short"),
    Game("omaha", "short-trips", 2, "any"),
    Game("stud-hi-lo", wild_cards="2"),
    Game("draw", jokers=1, wild="bug"),
]


def random_tables(count, seats=4, game=GAMES[0], board_size=None):
    """Holes, boards and bets. About a quarter of the seats have folded, but never all of a table."""
    generator, own = np.random.default_rng(count), seats * game.hole_size
    size = own + (game.board_size if board_size is None else board_size)
    rows = random_rows(count, count, size, game.deck, game.jokers, crowded=True).astype(np.int8)
    holes, folded = rows[:, :own].reshape(count, seats, -1).copy(), generator.random((count, seats)) < 0.3
    folded[np.arange(count), generator.integers(seats, size=count)] = False
    holes[folded] = -1
    return holes, rows[:, own:].copy(), generator.choice([0, 1, 7, 25, 41, 41, 41, 103], (count, seats))


def in_a_loop(holes, boards, bets, game=None, dead_money=0, button=None):
    money = zip(bets, np.broadcast_to(dead_money, len(bets)), np.broadcast_to(button, len(bets)), strict=True)
    tables = ([None if hole[0] < 0 else hole for hole in table] for table in holes.tolist())
    return [
        list(showdown(hands, board, game=game, bets=chips, dead_money=dead, button=seat).payouts)
        for hands, board, (chips, dead, seat) in zip(tables, boards.tolist(), money, strict=True)
    ]


@pytest.mark.parametrize("game", GAMES, ids=game_name)
@pytest.mark.parametrize("seats", [2, 6])
def test_it_pays_as_showdown_does(game, seats, each_backend):
    holes, boards, bets = random_tables(150, seats, game)
    for money in {}, {"dead_money": np.arange(150) % 7, "button": np.arange(150) % seats}:
        expected = in_a_loop(holes, boards, bets, game, **money)
        for _ in each_backend():
            found = showdown_batch(holes, boards if game.board_size else None, bets, game=game, **money)
            assert (found.dtype, found.tolist()) == (np.int64, expected)


@pytest.mark.parametrize(
    ("game", "seats", "board_size"), [(Game(), 23, 5), (Game(), 1, 5), (Game(), 3, 3), (Game("omaha8"), 12, 4)]
)
def test_full_tables_and_short_boards(game, seats, board_size):
    tables = random_tables(70, seats, game, board_size)
    assert showdown_batch(*tables, game=game).tolist() == in_a_loop(*tables, game)


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i4"])
def test_any_integer_type_and_any_strides(dtype):
    holes, boards, bets = random_tables(200)
    kept = (holes >= 0).all(axis=(1, 2)) | (np.dtype(dtype).kind == "i")
    arrays = [array[kept].astype(dtype) for array in (holes, boards, bets, np.arange(200) % 9, np.arange(200) % 4)]
    expected = in_a_loop(*arrays[:3], None, *arrays[3:])
    for laid_out in np.asarray, np.asfortranarray, lambda array: np.flip(np.flip(array).repeat(2, -1))[..., ::2]:
        *tables, dead_money, button = map(laid_out, arrays)
        assert showdown_batch(*tables, dead_money=dead_money, button=button).tolist() == expected


def test_every_argument_broadcasts():
    holes = np.array([[[0, 4], [1, 5], [2, 6]], [[48, 49], [-1, -1], [3, 7]]]).reshape(2, 1, 1, 1, 3, 2)
    boards = np.array([[51, 47, 43, 39, 35], [8, 13, 18, 30, 41], [12, 16, 20, 33, 38]]).reshape(3, 1, 1, 5)
    bets, dead_money, button = np.array([[[5, 5, 5]], [[2, 9, 30]]]), np.array([0, 1, 2, 7]), np.array([[0], [1]])
    found = showdown_batch(holes, boards, bets, dead_money=dead_money, button=button)
    assert found.shape == (2, 3, 2, 4, 3)
    for at in np.ndindex(2, 3, 2, 4):
        table = holes[at[0], 0, 0], boards[at[1], 0], bets[at[2]]
        assert [found[at].tolist()] == in_a_loop(*table, None, dead_money[at[3]], button[at[2]])


def test_one_table_as_lists_and_no_tables():
    assert showdown_batch([[0, 4], [1, 5]], [51, 47, 43, 39, 35], [5, 5], dead_money=1, button=0).tolist() == [5, 6]
    assert showdown_batch(*(array[:0] for array in random_tables(3))).shape == (0, 4)


def test_large_bets_are_exact_or_refused():
    table = [[48, 49], [0, 5]], [8, 13, 26, 30, 41]
    assert showdown_batch(*table, [2**53 + 1, 2**53 + 3]).tolist() == [2**54 + 2, 2]
    for bets in [2**62, 2**62], np.array([2**63, 1], np.uint64):
        with pytest.raises(GameError) as refused:
            showdown_batch(*table, bets)
        assert refused.value.field.startswith("bets")


@pytest.mark.usefixtures("many_cores")
def test_threads_change_nothing_and_need_no_memory_beyond_the_result():
    """A chunk has some room of its own, but a copy of any argument would take over a megabyte."""
    holes, boards, bets = (np.tile(array, (300, *[1] * (array.ndim - 1))) for array in random_tables(1000))
    expected = np.tile(showdown_batch(holes[:1000], boards[:1000], bets[:1000], threads=1), (300, 1))
    assert np.array_equal(showdown_batch(holes, boards, bets, threads=5), expected)
    holes, bets = holes.astype(np.int64), bets.astype(np.int16)
    tracemalloc.start()
    try:
        showdown_batch(holes, boards, bets, threads=1)
        assert tracemalloc.get_traced_memory()[1] < expected.nbytes + 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.usefixtures("many_cores")
@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("holes", [[0, 1], [2, 0]], CardError),
        ("holes", [[0, 1], [2, 51]], CardError),
        ("holes", [[0, 1], [2, -1]], CardError),
        ("holes", [[0, 1], [-2, -2]], CardError),
        ("holes", [[0, 1], [255, 255]], CardError),
        ("holes", [[0, 1], [2, 259]], CardError),
        ("holes", [[0, 1], [2, 52]], CardError),
        ("holes", [[-1, -1], [-1, 54]], CardError),
        ("holes", -1, GameError),
        ("boards", [51, 51, 43, 39, 35], CardError),
        ("boards", [51, 47, 43, 39, -1], CardError),
        ("bets", [1, -1], GameError),
        ("dead_money", -1, GameError),
        ("button", 2, GameError),
        ("button", -1, GameError),
    ],
)
def test_an_error_names_the_argument_and_the_first_bad_table(name, value, error):
    table = {"holes": [[0, 1], [2, 3]], "boards": [51, 47, 43, 39, 35], "bets": [1, 1], "dead_money": 0, "button": 0}
    arrays = {key: np.array([row]).repeat(40_000, axis=0) for key, row in table.items()}
    arrays[name][[19_777, 20_001, 39_999]] = value
    arrays["holes"][19_778], arrays["bets"][19_779] = 0, -1
    with pytest.raises(error, match=r"\b19,?777\b") as refused:
        showdown_batch(**arrays, game=Game(), threads=4)
    assert refused.value.field.startswith(name)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("holes", [0, 1]),
        ("holes", [[0.0, 1], [2, 3]]),
        ("boards", [51, 47]),
        ("bets", [1, 1, 1]),
        ("bets", [1.5, 1]),
        ("dead_money", 0.5),
        ("button", 0.5),
    ],
)
def test_an_array_of_the_wrong_shape_or_type(name, value):
    table = {"holes": [[0, 1, 4, 5], [2, 3, 6, 7]], "boards": [51, 47, 43, 39, 35], "bets": [1, 1]}
    with pytest.raises((CardError, GameError, TypeError), match=name):
        showdown_batch(**{**table, name: value}, game=Game("omaha"))
