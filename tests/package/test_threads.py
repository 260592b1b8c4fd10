"""Eight threads calling at once, from a cold start. On a free-threaded Python they truly run together."""

import sysconfig

import pytest

from helpers import run_python

SCRIPT = """
import importlib.util, pkgutil, sys, threading
from concurrent.futures import ThreadPoolExecutor
import wildhand as w

together = threading.Barrier(8)
shared_hand, shared_table = list(w.parse_cards("As Kd W 7h 2c 9s Ts")), w.PokerTable(8, seed=1)
games = [w.Game(jokers=2), w.Game("omaha", "short", 1, "bug")]

def jobs(number):
    for game, own in zip(games, (2, 4)):
        rows = w.deal(1, own + 5, size=3000, game=game, seed=number)[:, 0]
        yield w.evaluate_batch(rows[:, :own], rows[:, own:], game=game).tolist()
        yield [repr(w.get_max(row[:own], row[own:], game=game)) for row in rows.tolist()]
        yield w.equity([rows[0, :own], "random"], game=game, trials=100_000, seed=number)
    yield {(w.evaluate(shared_hand), w.hand_probability(shared_hand[:2], shared_hand[2:])) for _ in range(20_000)}
    yield w.equity(["15%", "QQ+"]), w.equity(["AhKh", "JJ+", "7d6d"], "2c 7h 9h", detail=True)
    yield w.load()

def in_step(number):
    together.wait()
    shared_table.add_to_hand(number, [2 * number, 2 * number + 1])
    return list(jobs(number))

with ThreadPoolExecutor(8) as pool:
    found = list(pool.map(in_step, range(8)))
assert found == [list(jobs(number)) for number in range(8)]
assert shared_table.deck == tuple(range(16, 52))
left_out = {"__main__", "server"} | (set() if importlib.util.find_spec("numba") else {"jit"})
for module in pkgutil.walk_packages(w.__path__, "wildhand."):
    if module.name.split(".")[1] not in left_out:
        __import__(module.name)
print(getattr(sys, "_is_gil_enabled", lambda: True)())
"""


@pytest.mark.slow
def test_eight_threads_agree_with_one_and_no_module_turns_the_gil_on():
    result = run_python("-c", SCRIPT)
    assert (result.stderr, result.stdout) == ("", f"{not sysconfig.get_config_var('Py_GIL_DISABLED')}\n")
