"""The evaluator from C, Cython and Numba. `tools/test_build.sh` runs these on an installed wheel."""

import contextlib
import importlib
import os
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest

from helpers import ROOT, random_rows, run_python
from wildhand import Game, GameError, Variant, evaluate_batch

GAMES = [
    (None, False, 7, 0),
    (Game(deck="short", jokers=1), False, 2, 5),
    (None, False, 9, 3),
    (Game("omaha", "short", 2, "bug"), False, 4, 4),
    (Game("omaha-hi-lo", jokers=1), True, 4, 5),
    (Game("draw", wild="any", wild_cards="2"), False, 5, 0),
    (Game("badugi"), False, 4, 0),
    (Game("teen-patti", jokers=2), False, 3, 0),
    (Game("stud", jokers=1, own_wild="lowest"), False, 7, 0),
    (Game("badeucy", jokers=1), True, 5, 0),
    (Game("muflis", jokers=1), False, 3, 0),
    (Game("badacey", jokers=1), True, 5, 0),
    (Game(Variant("Ours", 3, 4, plays=(1, 2), orders=["2-7"])), False, 3, 4),
]
FAULTS = [
    ([0, 1, 2, 3, 54], -1, "outside 0 to 53"),
    ([0, 1, 2, 3, 3], -2, "given twice"),
    ([0, 1, 52, 53, 52], -2, "three jokers"),
    ([*range(54)] * 3, -2, "given twice"),
    ([0, 1, 2, 3, 52], -3, "deck lacks"),
    ([0, 1, 2, 3, 4, 5, 52], -3, "deck lacks"),
    ([0, 1, 2, 3, 4, 5, 5], -2, "given twice"),
    ([0, 1, 2, 3], -4, "wrong number"),
]


def dealt(game, low, own, shared):
    rows = random_rows(1, 2000, own + shared, *((game.deck, game.jokers) if game else ()), crowded=True)
    holes, boards = rows[:, :own], rows[:, own:]
    return holes, boards, evaluate_batch(holes, boards if shared else None, game=game, low=low).tolist()


@pytest.fixture(scope="module")
def extensions(tmp_path_factory):
    pytest.importorskip("Cython")
    folder = shutil.copytree(ROOT / "tests/include/extensions", tmp_path_factory.mktemp("user") / "extensions")
    environment = {**os.environ, "CFLAGS": "-O0"}
    subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "-i"], cwd=folder, env=environment, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        return [importlib.import_module(name) for name in ("in_c", "in_cython")]


def test_c_and_cython_extensions(extensions):
    for extension in extensions:
        for game, low, *sizes in GAMES:
            holes, boards, expected = dealt(game, low, *sizes)
            rows = zip(map(bytes, holes), map(bytes, boards), strict=True)
            assert [extension.rank(game, low, *row) for row in rows] == expected
        assert [extension.rank(Game(), False, bytes(ids), b"") for ids, _, _ in FAULTS] == [each[1] for each in FAULTS]
        with pytest.raises(GameError, match="low"):
            extension.rank(Game(), True, b"", b"")
        with pytest.raises((GameError, TypeError), match="Game"):
            extension.rank("holdem", False, b"", b"")


@pytest.fixture
def jit():
    pytest.importorskip("numba")
    return importlib.import_module("wildhand.jit")


@pytest.mark.parametrize(("game", "low", "own", "shared"), GAMES[::4], ids=str)
def test_a_parallel_numba_loop(jit, game, low, own, shared):
    """In a process of its own, since Numba's threads do not survive the forks of other tests."""
    script = """if True:
        import pickle, sys, numba, numpy as np
        evaluate, holes, boards = pickle.loads(bytes.fromhex(sys.stdin.read()))
        @numba.njit(parallel=True)
        def rank(holes, boards):
            strengths = np.empty(len(holes), np.int16)
            for row in numba.prange(len(holes)):
                strengths[row] = evaluate(holes[row], boards[row])
            return strengths
        print(rank(holes, boards).tolist())"""
    holes, boards, expected = dealt(game, low, own, shared)
    sent = pickle.dumps((jit.evaluator(game, low), holes.astype(np.int64), boards)).hex()
    assert run_python("-c", script, stdin=sent).stdout.strip() == str(expected)


def test_numba_takes_tuples_and_refuses_bad_cards(jit):
    evaluate = jit.evaluator(Game())
    assert evaluate((51, 47), (43, 39, 35)) == 7462
    for ids, _, message in [*FAULTS, ([0, 1, 2, 3, 260], -1, "outside"), ([0, 1, 2, 3, -250], -1, "outside")]:
        with pytest.raises(ValueError, match=message):
            evaluate(np.array(ids))
    with pytest.raises(importlib.import_module("numba").TypingError):
        evaluate(np.arange(5.0))
    with pytest.raises(GameError, match="low"):
        jit.evaluator(low=True)


def test_numba_takes_any_tuple_and_can_give_codes():
    numba = pytest.importorskip("numba")
    jit = importlib.import_module("wildhand.jit")
    evaluate, to_code = jit.evaluator(Game()), jit.evaluator(Game(), raises=False)
    assert evaluate((51, np.uint8(47), np.int32(43), np.uint64(39), 35), ()) == 7462
    assert [to_code(()), to_code((0, np.uint8(1), 2, 3, 300)), to_code((0, np.uint8(1), 2, 3, -1))] == [-4, -1, -1]

    @numba.njit(parallel=True)
    def rank_rows(rows):
        strengths = np.zeros(len(rows), np.int64)
        for row in numba.prange(len(rows)):
            strengths[row] = to_code(rows[row])
        return strengths

    rows = np.array([[51, 47, 43, 39, 35], [0, 1, 2, 3, 3], [0, 1, 2, 3, 52]] * 20)
    assert rank_rows(rows).tolist() == [7462, -2, -3] * 20


def test_a_parallel_loop_loses_no_rows_to_bad_cards(jit):
    numba, evaluate = importlib.import_module("numba"), jit.evaluator(Game())
    through_a_function = numba.njit(lambda cards: evaluate(cards))

    def rank_rows(rows, strength_of):
        @numba.njit(parallel=True)
        def rank(rows):
            strengths = np.zeros(len(rows), np.int64)
            for row in numba.prange(len(rows)):
                strengths[row] = strength_of(rows[row])
            return strengths

        return rank(rows).tolist()

    rows = np.array([[51, 47, 43, 39, 35]] * 60)
    rows[40, 0] = 47
    expected = [7462] * 40 + [-2] + [7462] * 19
    assert rank_rows(rows, evaluate) == expected
    with contextlib.suppress(SystemError):  # The calling thread may take that row itself.
        assert rank_rows(rows, through_a_function) == expected


def test_numba_can_be_switched_off():
    pytest.importorskip("numba")
    program = """if True:
        import wildhand.jit
        print(wildhand.jit.evaluator()((51, 47), [43, 39, 35]), wildhand.jit.evaluator(raises=False)([0, 1, 2, 3, 300]))
        wildhand.jit.evaluator()([0, 1, 2, 3, 3])"""
    ran = run_python("-c", program, NUMBA_DISABLE_JIT="1")
    assert ran.stdout.split() == ["7462", "-1"]
    assert "ValueError: a card is given twice" in ran.stderr
