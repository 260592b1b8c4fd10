"""Memory safety. `make sanitize` runs these, and all other tests, with every access checked."""

import contextlib
import ctypes
import gc
import json
import mmap
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import oracle
from helpers import HOLE_SIZES, ROOT, random_rows, run_python
from wildhand import (
    CardError,
    Game,
    Variant,
    arrange,
    deal,
    equity,
    equity_many,
    evaluate,
    evaluate_batch,
    icm,
    showdown_batch,
    strength_histograms,
)
from wildhand.support.cores import usable_cores


def fenced_page():
    """A page of bytes between two that fault when touched."""
    pages = np.frombuffer(mmap.mmap(-1, 3 * mmap.PAGESIZE), np.uint8).reshape(3, -1)
    for fence in pages[::2]:
        assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(fence.ctypes.data), ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    return pages[1]


def placed(page, array, at_end):
    space = page[len(page) - array.nbytes :] if at_end else page[: array.nbytes]
    view = space.view(array.dtype).reshape(array.shape)
    view[...] = array
    return view


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("at_end", [False, True])
@pytest.mark.parametrize(
    ("variant", "size"), [*(("holdem", size) for size in (5, 6, 7, 8)), ("omaha", 9), ("teen-patti", 3)]
)
def test_every_length_at_a_page_boundary(variant, size, at_end):
    game, own = Game(variant, jokers=2), Game(variant).hole_size
    rows = random_rows(size, 260, size, crowded=True)
    expected = oracle.rank_in_any_game(rows[:, :own], rows[:, own:], game)
    source, target = fenced_page(), fenced_page()
    for length in [*range(71), 95, 96, 97, 128, 255, 256, 257]:
        for dtype in "u1", "i8" if length < 50 else "u1":
            cards = placed(source, rows[:length].astype(dtype), at_end)
            cards.flags.writeable = False
            forms = [(cards[:, :own], cards[:, own:]), (cards[:, own - 1 :: -1], cards[:, : own - 1 : -1])]
            for arguments in forms + [(cards,)] * (variant == "holdem"):
                out = placed(target, np.zeros(length, np.int16), at_end)
                assert np.array_equal(evaluate_batch(*arguments, game=game, out=out), expected[:length])


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("at_end", [False, True])
@pytest.mark.parametrize("variant", ["holdem", "omaha"])
def test_tables_at_a_page_boundary(variant, at_end):
    game, own = Game(variant), 2 * HOLE_SIZES[variant]
    rows = random_rows(1, 70, own + 5, jokers=0).astype(np.int8)
    arrays = rows[:, :own].reshape(70, 2, -1), rows[:, own:], np.arange(140).reshape(70, 2)
    expected, pages = showdown_batch(*arrays, game=game), [fenced_page() for _ in arrays]
    for length in range(71):
        fenced = [placed(page, array[:length], at_end) for page, array in zip(pages, arrays, strict=True)]
        assert np.array_equal(showdown_batch(*fenced, game=game), expected[:length])


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("offset", [0, 1, 2, 64, 700, 6998])
def test_out_may_overlap_the_input_and_be_unaligned(offset):
    rows = random_rows(1, 1000, 7)
    for split in (False, True):
        memory = np.concatenate([rows.ravel(), np.zeros(2000, np.uint8)])
        cards, out = memory[:7000].reshape(1000, 7), memory[offset : offset + 2000].view(np.int16)
        evaluate_batch(*((rows[:, :2], cards[:, 2:]) if split else (cards,)), out=out)
        assert np.array_equal(out, oracle.rank(rows))


CHANGER = """
import sys, numpy
rows, states = numpy.load(sys.argv[1], "r+"), numpy.load(sys.argv[2])
first = numpy.asarray(rows)[:, 0]
print(flush=True)
while True:
    for state in list(states) * 1000:
        first[:] = state
"""


@pytest.mark.skipif(usable_cores() < 2, reason="the two processes must run at once")
@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize(("variant", "dtype"), [("holdem", "u1"), ("holdem", "i4"), ("omaha", "u1")])
def test_an_array_changed_during_a_call_gets_a_true_answer_or_an_error(variant, dtype, tmp_path):
    """Another process, which no GIL holds back, flips each row's first card between two good ids and bad ones."""
    game, own = Game(variant, jokers=2), HOLE_SIZES[variant]
    dealt = random_rows(1, 70, own + 6, jokers=0)
    states = [np.delete(dealt, dropped, axis=1).astype(dtype, order="C") for dropped in (0, 1)]
    truths = [oracle.rank_in_game(state[:, :own], state[:, own:], game) for state in states]
    good = [state[:, 0] for state in states] * 2
    np.save(tmp_path / "rows.npy", states[0])
    np.save(tmp_path / "states.npy", [*good, np.full(70, 255, dtype), *good, states[0][:, 1]])
    rows = np.asarray(np.load(tmp_path / "rows.npy", "r"))
    arguments = (rows,) if variant == "holdem" else (rows[:, :own], rows[:, own:])

    torn = refused = 0
    command = [sys.executable, "-c", CHANGER, tmp_path / "rows.npy", tmp_path / "states.npy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as changer:
        try:
            changer.stdout.readline()
            for _ in range(3_000_000):
                try:
                    found = evaluate_batch(*arguments, game=game)
                except CardError:
                    refused += 1
                    continue
                matches = [found == truth for truth in truths]
                assert (matches[0] | matches[1]).all()
                torn += not (matches[0].all() or matches[1].all())
                if min(torn, refused) >= 30:
                    return
        finally:
            changer.kill()
    pytest.fail(f"the calls hardly met the changes: {torn} saw both states, and {refused} a bad one")


@pytest.mark.parametrize(("kept", "strength"), [(5, 7462), (4, None)])
def test_a_list_that_an_item_shortens(kept, strength):
    class Shortening:
        def __index__(self):
            del cards[kept:]
            return 51

    cards = [47, Shortening(), 43, 39, 35, *range(1000, 1030)]
    if strength:
        assert evaluate(cards) == strength
    else:
        with pytest.raises(CardError, match="at least 5"):
            evaluate(cards)


@pytest.mark.skipif(getattr(sys, "_is_gil_enabled", lambda: True)(), reason="with a GIL, no thread can get between")
def test_a_list_resized_by_another_thread():
    cards, done = [51, 47, 43, 39, 35], threading.Event()

    def keep_changing():
        while not done.is_set():
            cards.extend(range(30))
            del cards[5:]

    thread = threading.Thread(target=keep_changing)
    thread.start()
    try:
        for _ in range(100_000):
            with contextlib.suppress(CardError):
                assert evaluate(cards) == 7462
    finally:
        done.set()
        thread.join()


def many_on_a_thread():
    with ThreadPoolExecutor(1) as executor:
        return list(equity_many([{"players": ["AhKh", "QsQc"]}], executor=executor))


@pytest.mark.parametrize(
    "call",
    [
        lambda: evaluate_batch(deal(1, 7, size=1_000_000), threads=2),
        lambda: equity(["AhKh", "random"], trials=3_000_000, threads=2),
        lambda: equity(["QQ+", "AKs"], "2c 7d 9h"),
        lambda: strength_histograms("Ks 7h 2h", threads=2),
        lambda: showdown_batch([[0, 1], [2, 3]], [8, 13, 26, 30, 41], np.ones((200_000, 2), int), threads=2),
        lambda: equity(["AhKh", "QQ"], boards=["2c 7d 9h", "Ks 8d 3c"], method="exact", threads=2),
        lambda: equity(["AhKh", "random"], boards=["", ""], trials=1_000_000, threads=2),
        lambda: arrange(range(0, 52, 4)),
        lambda: equity(["AsKsQs", "2c2d7h"], "Js 9d", game=Game(Variant("Ours", 3, 5, plays=(1, 3))), threads=2),
        lambda: evaluate_batch(random_rows(1, 999, 12), game=Game(Variant("Ours", 7, 5, orders=["2-7"]), jokers=2)),
        lambda: icm(range(1, 30), [5, 3, 2]),
        many_on_a_thread,
    ],
)
def test_a_call_frees_all_without_the_garbage_collector(call):
    call()
    while gc.collect():  # what earlier tests left, such as a Dask cluster, may take several passes
        pass
    gc.disable()
    try:
        call()
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.skipif(sys.platform != "linux" or not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc 2.33")
@pytest.mark.slow
def test_ten_million_calls_leak_nothing():
    """The rarest call runs 2,000 times, so the least leak would be 2,000 blocks or 32,000 bytes."""
    # What glibc keeps in a thread's cache counts as in use, and that fills slowly.
    result = run_python(ROOT / "tests/package/leak_check.py", GLIBC_TUNABLES="glibc.malloc.tcache_count=0")
    assert result.returncode == 0, result.stderr
    growth = json.loads(result.stdout)
    assert growth["calls"] >= 10**7
    assert growth["bytes"] < 30_000
    assert growth["blocks"] < 500
    assert abs(growth["references"]) < 10
