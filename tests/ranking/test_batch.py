import itertools
import sys

import numpy as np
import pytest

import oracle
from helpers import EVERY_GAME, HOLE_SIZES, assert_interruptible, game_name, random_rows
from wildhand import CardError, Game, GameError, backend, evaluate, evaluate_batch, hand_types

ROWS = random_rows(1, 1000, 7, crowded=True)
STRENGTHS = oracle.rank(ROWS)
ENDLESSLY_NESTED = []
ENDLESSLY_NESTED += [ENDLESSLY_NESTED] * 2


@pytest.mark.usefixtures("backend")
class TestOnEachBackend:
    @pytest.mark.parametrize("size", [5, 6, 7, 8])
    def test_every_length(self, size):
        rows = random_rows(size, 600, size, crowded=True)
        expected = oracle.rank(rows)
        for length in [*range(71), 255, 256, 257, 289, 600]:
            found = evaluate_batch(rows[:length])
            assert found.dtype == np.int16
            assert np.array_equal(found, expected[:length])

    @pytest.mark.parametrize("game", EVERY_GAME, ids=game_name)
    def test_every_game(self, game):
        size = HOLE_SIZES[game.variant]
        for shared, crowded in itertools.product((3, 4, 5), (False, True)):
            rows = random_rows(shared, 1500, size + shared, game.deck, crowded=crowded)
            holes, boards = rows[:, :size], rows[:, size:]
            assert np.array_equal(evaluate_batch(holes, boards, game=game), oracle.rank_in_game(holes, boards, game))

    @pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", object])
    def test_dtypes_and_strides(self, dtype):
        rows = ROWS.astype(dtype)
        for view in (rows, np.asfortranarray(rows), rows[:, ::-1], np.repeat(rows, 2, axis=1)[:, ::2]):
            assert np.array_equal(evaluate_batch(view), STRENGTHS)
        assert np.array_equal(evaluate_batch(rows[::-3]), STRENGTHS[::-3])

    def test_either_id_is_either_joker(self):
        for joker in (52, 53):
            assert np.array_equal(evaluate_batch(np.where(ROWS >= 52, joker, ROWS).astype(np.uint8)), STRENGTHS)

    def test_leading_axes_broadcast(self):
        deals = random_rows(2, 200, 11)
        holes, boards = deals[:, :6].reshape(200, 3, 2), deals[:, None, 6:]
        expected = [[evaluate(hole, board[0]) for hole in seats] for seats, board in zip(holes, boards, strict=True)]
        assert evaluate_batch(holes, boards).tolist() == expected
        assert evaluate_batch(boards, holes).tolist() == expected

    @pytest.mark.parametrize("dtype", ["u1", "i2", "i8"])
    @pytest.mark.parametrize(("variant", "shared"), [("holdem", 3), ("holdem", 5), ("holdem", 17), ("omaha", 4)])
    def test_any_broadcast_is_as_its_rows_written_out(self, variant, shared, dtype):
        """Holes and boards come from different cards, so that any pair of them is a hand."""
        generator, game, own = np.random.default_rng(shared), Game(variant, jokers=2), HOLE_SIZES[variant]

        def part(shape, ids, size):
            shape = [length if generator.random() < 0.6 else 1 for length in shape[generator.integers(2) :]]
            rows = generator.permuted(np.tile(ids, (*shape, 1)), axis=-1).astype(dtype)[..., :size]
            return [rows, rows.copy(), rows.copy("F"), rows.copy()[::-1]][generator.integers(4)]

        for shape in [(700, 6), (3, 1100), (5, 7, 33), (2, 3, 2, 50)] * 4:
            holes, boards = part(shape, np.arange(0, 54, 2), own), part(shape, np.arange(1, 54, 2), shared)
            found = evaluate_batch(holes, boards, game=game)
            rows = [np.broadcast_to(ids, found.shape + ids.shape[-1:]) for ids in (holes, boards)]
            assert found.shape == np.broadcast_shapes(holes.shape[:-1], boards.shape[:-1])
            if shared > 5:
                rows = [ids.reshape(-1, ids.shape[-1]) for ids in rows]
                assert found.ravel().tolist() == list(map(evaluate, *rows))
            else:
                assert np.array_equal(found, oracle.rank_in_game(*rows, game))

    @pytest.mark.parametrize("dtype", ["i2", "u2", "i4", "u4", "i8", "u8"])
    def test_no_bit_of_a_wide_id_is_dropped(self, dtype):
        for bit in range(6, 8 * np.dtype(dtype).itemsize):
            rows = ROWS[:100].astype(dtype)
            rows.view(dtype.replace("i", "u"))[bit, bit % 7] |= np.uint64(1 << bit)
            with pytest.raises(CardError, match=f"row {bit}, cards: .* is no card id"):
                evaluate_batch(rows)

    @pytest.mark.parametrize("variant", ["holdem", "omaha"])
    def test_an_error_names_the_seat_that_clashes_with_its_board(self, variant):
        deals = random_rows(3, 300, 5 + 6 * HOLE_SIZES[variant], jokers=0)
        holes, boards = deals[:, 5:].reshape(300, 6, -1).copy(), deals[:, None, :5].copy()
        holes[[171, 290], 4, 0] = boards[[171, 290], 0, 2]
        with pytest.raises(CardError, match=r"row \(171, 4\), .* is given twice"):
            evaluate_batch(holes, boards, game=Game(variant))

    @pytest.mark.parametrize("size", [5, 6, 7])
    @pytest.mark.parametrize("bad_row", [0, 31, 32, 255, 300, 999])
    def test_an_error_names_the_first_bad_row(self, size, bad_row):
        good = random_rows(4, 1000, size, "short", jokers=0)
        faults = [
            ([54], None, "54 is no card id"),
            ([255], None, "255 is no card id"),
            ([0, 0], None, "2c is given twice"),
            ([51, 51], None, "As is given twice"),
            ([51, 51, 52], None, "As is given twice"),
            ([51, 51, 51], None, "As is given twice"),
            ([52, 53, 52], None, "third joker"),
            ([53], Game(), "deck has none"),
            ([52, 52], Game(jokers=1), "deck has 1"),
            ([15], Game(deck="short"), "5s is not in the short deck"),
        ]
        for shift, (ids, game, message) in enumerate(faults):
            rows = good.copy()
            rows[-1, 0] = 99
            rows[bad_row] = np.roll([*ids, *range(20, 20 + size - len(ids))], shift)
            with pytest.raises(CardError, match=f"row {bad_row}, .*{message}"):
                evaluate_batch(rows, game=game)

    @pytest.mark.usefixtures("many_cores")
    def test_threads_agree_and_report_the_first_bad_row(self):
        rows = np.tile(ROWS, (2000, 1))
        for threads in (1, 2, 5, None):
            assert np.array_equal(evaluate_batch(rows, threads=threads), np.tile(STRENGTHS, 2000))
        rows[[999_999, 1_000_001], 0] = 77
        with pytest.raises(CardError, match="row 999999,"):
            evaluate_batch(rows, threads=2)


@pytest.mark.parametrize(("dtype", "value"), [("i1", -1), ("i2", 256), ("i4", -256), ("i8", 2**32), ("u8", 2**63)])
def test_ids_are_never_wrapped(dtype, value):
    rows = np.tile(np.arange(1, 8), (4, 10, 1)).astype(dtype)
    rows[2, 3, 0] = value
    with pytest.raises(CardError, match=rf"row \(2, 3\), cards: {value} is no card id"):
        evaluate_batch(rows)


@pytest.mark.parametrize(("column", "card", "message"), [(0, 54, "no card id"), (8, 54, "no card id"), (0, 28, "9c")])
def test_bad_omaha_rows(column, card, message):
    rows = np.tile(np.arange(20, 29), (600, 1))
    rows[[300, 500], column] = card
    with pytest.raises(CardError, match=f"row 300, .*{message}"):
        evaluate_batch(rows[:, :4], rows[:, 4:], game=Game("omaha"))


def test_lists_text_and_single_hands():
    for rows in (ROWS.tolist(), list(ROWS), list(map(bytes, ROWS)), [set(row) for row in ROWS.tolist()]):
        assert np.array_equal(evaluate_batch(rows), STRENGTHS)
    assert evaluate_batch([["As", "Ks"], [0, "W"]], "Qs Js Ts").tolist() == [7462, evaluate("2c W Qs Js Ts")]
    assert evaluate_batch(ROWS[0]).shape == ()
    assert evaluate_batch(iter(ROWS[0])) == STRENGTHS[0]
    assert np.array_equal(evaluate_batch(ROWS, []), STRENGTHS)
    assert np.array_equal(evaluate_batch([], ROWS), STRENGTHS)
    assert evaluate_batch(ROWS[:0, None, :2], ROWS[:3, 2:]).shape == (0, 3)


def test_out():
    out = np.zeros(2000, np.int16)
    for view in (out[:1000], out[::2]):
        assert evaluate_batch(ROWS, out=view) is view
        assert np.array_equal(view, STRENGTHS)
    rows = ROWS.astype(np.int16)
    assert np.array_equal(evaluate_batch(rows, out=rows.ravel()[-1000:]), STRENGTHS)
    with pytest.raises(TypeError, match="int16"):
        evaluate_batch(ROWS, out=np.zeros(1000, np.int32))
    with pytest.raises(GameError, match="shape"):
        evaluate_batch(ROWS, out=out)
    with pytest.raises(GameError, match="read-only"):
        evaluate_batch(ROWS, out=np.broadcast_to(out[:1], 1000))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ([ROWS.astype(float)], TypeError),
        ([ROWS > 20], TypeError),
        ([[[True, 2, 3, 4, 5]]], TypeError),
        ([[[None, 2, 3, 4, 5]]], TypeError),
        ([None], TypeError),
        ([np.ma.masked_equal(ROWS, 5)], TypeError),
        ([[[2**70, 2, 3, 4, 5]]], CardError),
        ([[[1, 2, 3, 4, 5], [1, 2]]], CardError),
        ([[range(10**9)]], CardError),
        ([ENDLESSLY_NESTED], CardError),
        ([[np.ma.masked_equal(ROWS[0], ROWS[0, 0])]], TypeError),
        ([[ROWS[0].astype("m8[ns]")]], TypeError),
        ([np.array(5)], CardError),
        ([ROWS[:, :4]], CardError),
        ([np.zeros((3, 55), np.uint8)], CardError),
        ([ROWS[:, :2], ROWS[:5, 2:]], CardError),
    ],
    ids=itertools.count(),
)
def test_bad_arrays(arguments, error):
    with pytest.raises(error):
        evaluate_batch(*arguments)


@pytest.mark.parametrize("threads", [0, -1, 1.5, True])
def test_bad_thread_counts(threads):
    with pytest.raises(GameError, match="threads"):
        evaluate_batch(ROWS, threads=threads)


def test_a_backend_that_is_unknown_or_that_the_processor_lacks_is_an_error(monkeypatch):
    lacking = "avx2" if backend() == "neon" else "neon"
    for name, message in ("sse", "must be one of"), (lacking, "which this processor lacks"):
        monkeypatch.setenv("WILDHAND_BACKEND", name)
        with pytest.raises(GameError, match=f"WILDHAND_BACKEND .*{message}"):
            evaluate_batch(ROWS)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c(threads):
    rows = np.broadcast_to(np.arange(30, dtype=np.uint8), (min(2 * 10**9, sys.maxsize // 30), 30))
    assert_interruptible(lambda: evaluate_batch(rows, threads=threads))


def test_hand_types():
    found = hand_types(STRENGTHS.reshape(10, 100))
    assert found.dtype == np.uint8
    assert np.array_equal(found.ravel(), oracle.types()[STRENGTHS])
    assert hand_types([1, 1404, 1413], game=Game(deck="short", jokers=1, wild="any")).tolist() == [1, 10, 11]
    assert hand_types([]).shape == (0,)
    for strengths, game in [([0], None), ([-1], None), ([7463], None), ([2**70], None), ([1405], Game(deck="short"))]:
        with pytest.raises(GameError, match="no hand"):
            hand_types(strengths, game=game)
    for strengths in ([1.0], np.ones(2), [True]):
        with pytest.raises(TypeError):
            hand_types(strengths)
