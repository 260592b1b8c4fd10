"""Does each main job once with the installed package, and checks known answers. It needs no compiler and no pytest."""

import importlib.metadata
import json
import os
import subprocess
import sys

import wildhand
from wildhand import Game

wildhand.load()
assert wildhand.get_max("黑2,黑3", "方2,方A,黑7,黑5,鬼").strength == 6653
assert wildhand.get_win_position("方4,方A,黑2,黑A,黑3,黑5,黑6") == 4010
assert abs(wildhand.hand_probability("7s7c", "3c Th Td 5d 5h") - 0.722) < 0.01
assert round(wildhand.hand_probability("方3,鬼", "黑2,黑4,黑5,黑K", formula="texas_algorithm"), 4) == 0.8912
assert round(wildhand.equity(["AA,22", "AA"]).equities[0], 6) == 0.223857
assert abs(wildhand.equity(["AA,22", "AA"], trials=10**6, seed=1).equities[0] - 0.223857) < 0.002
for game, cards in (Game(jokers=2), 2), (Game("omaha", "short", 2, "bug"), 4):
    rows = wildhand.deal(1, cards + 5, size=20_000, game=game, seed=1)[:, 0]
    one_by_one = [wildhand.evaluate(row[:cards], row[cards:], game=game) for row in rows]
    assert wildhand.evaluate_batch(rows[:, :cards], rows[:, cards:], game=game).tolist() == one_by_one
holes = wildhand.parse_batch(["AhKh", "QsQc"])
assert wildhand.equity_batch(holes, ["", "2h 7h 9h"]).round(4)[:, 0].tolist() == [0.4621, 0.9717]
assert wildhand.get_max("6s 5h 4d 3c W", game=Game("2-7", jokers=1)).description == "8-6-5-4-3 low"
assert round(wildhand.equity(["AA", "KsQsJdTd"], "9s 8s 2c", game=Game("omaha")).equities[0], 3) == 0.398
assert len(wildhand.Range("15%", Game("omaha"))) // 100 == 406
assert round(wildhand.PayTable("jacks-or-better").analyze().expected_return, 6) == 0.995439
assert len(wildhand.SuitClasses(2, 3)) == 1_286_792
assert wildhand.showdown(["AsKd", "QdQs"], boards=["Ah2h4cKc8c", "2s7s3cQh9c"], bets=[100, 100]).payouts == (100, 100)
assert wildhand.get_max("As Ks W", game=Game("teen-patti", jokers=1)).type == wildhand.HandType.STRAIGHT_FLUSH
assert wildhand.arrange("As Ad Kh Kc 9s 5d 2h")[-1].rows[0] == wildhand.parse_cards("Kh Kc")
assert round(wildhand.icm([50, 30, 20], [50, 30, 20])[0], 2) == 38.39
assert len(wildhand.Range("(2345)", Game("omaha"), syntax="monker")) == 4
assert wildhand.__version__ == importlib.metadata.version("wildhand")
assert {"wildhand.h", "wildhand.pxd"} <= set(os.listdir(wildhand.get_include()))
assert "preact.js" in os.listdir(os.path.join(wildhand.__path__[0], "server", "page", "vendor"))
if sys.platform == "emscripten":  # It has no processes.
    assert wildhand.backend() == "simd128"
else:
    command = [sys.executable, "-m", "wildhand", "rank", "-", "--json"]
    assert json.loads(subprocess.check_output(command, input=b"As Ks Qs Js W"))["type"] == "royal_flush"
print(f"wildhand works, on the {wildhand.backend()} back end")
