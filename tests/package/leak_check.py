"""Makes ten million calls, failing ones among them, and prints as JSON how much more is held after than before."""

import ctypes
import gc
import json
import sys

import numpy as np

import wildhand as w

TEXT, IDS, GAME = "As Kd W 7h 2c 9s Ts", [51, 45, 52, 22, 0, 31, 35], w.Game("omaha", jokers=2)
ROWS, BAD_ROWS = np.tile(np.array(IDS, np.uint8), (70, 1)), np.zeros((70, 7), np.int32)
CLASHING = ["AA,22:0.001", "AA,KK:0.002", "AA,99:0.001"]
HOLES, BOARDS = np.array([[[51, 45], [-1, -1], [22, 0]]] * 70), ["2c 7h 9h Td 3s", "2c 7h 9h Jd 4s"]

# How often in a round, the call, and whether it fails.
CALLS = [
    (1200, lambda: w.evaluate(TEXT), False),
    (1200, lambda: w.evaluate(IDS), False),
    (600, lambda: w.compare(TEXT, IDS), False),
    (600, lambda: w.hand_probability("3d W", "2s 4s 5s Ks"), False),
    (300, lambda: w.get_win_type(TEXT), False),
    (300, lambda: w.get_win_position(IDS), False),
    (300, lambda: w.get_win_probability(IDS), False),
    (100, lambda: w.evaluate("黑2,黑3,方2,方A,鬼"), False),
    (50, lambda: w.get_max("As Ks W 2d", "2c 3c 9h", game=GAME), False),
    (50, lambda: w.get_win_max(iter(IDS)), False),
    (20, lambda: w.showdown(["As Kd", "W 2c"], "Ah 7d 7c"), False),
    (20, lambda: w.format_cards(ROWS[0], "chinese"), False),
    (80, lambda: w.evaluate(TEXT, IDS), True),
    (60, lambda: w.evaluate("As Kx"), True),
    (60, lambda: w.evaluate([1, 2, 3, 4, None]), True),
    (40, lambda: w.evaluate(IDS, game=GAME), True),
    (10, lambda: w.Game(jokers=3), True),
    (1, lambda: w.hand_types(w.evaluate_batch(ROWS)), False),
    (1, lambda: w.evaluate_batch(ROWS[:, :2], BAD_ROWS), True),
    (1, lambda: w.parse_batch([TEXT, None, "黑2"], pad=True), False),
    (1, lambda: w.evaluate_batch([TEXT, "As"]), True),
    (1, lambda: w.hand_probability("3d W", "2s 4s 5s Ks", exact=True), False),
    (1, lambda: w.equity(["AA,KK:0.5", "As*", "7d6d"], "2c 7h 9h Td", detail=True), False),
    (1, lambda: w.equity(["AA,KK:0.5", "random"], trials=300, detail=True), False),
    (1, lambda: w.equity(CLASHING, trials=10), False),
    (1, lambda: w.equity_by_hand("TT+", "22+,A2+", "2c 7h 9h Td 3s"), False),
    (1, lambda: w.equity(["KK", "AA"], "As Ah Ad"), True),
    (1, lambda: w.equity(["AA"] * 3), True),
    (10, lambda: w.equity(["AhKh", "QsQc"], "2c 7h 9h Td", detail=True), False),
    (1, lambda: w.equity(["AhKh", "random"], trials=10), False),
    (1, lambda: w.equity_batch(ROWS[:2, :4].reshape(2, 2, 2), ROWS[:2, 4:], game=w.Game(jokers=1)), False),
    (1, lambda: w.equity_batch(BAD_ROWS[:2, :2]), True),
    (1, lambda: w.equity(["As2d3c7hJs5c", "KhKd9s9c4d6d"], game=w.Game("stud8", wild_cards="2")), False),
    (1, lambda: w.equity(["7h5c2d", "8s6d3c"], game=w.Game("2-7")), False),
    (1, lambda: w.get_max("Kh W", partial=True), False),
    (1, lambda: w.deal(3, 7), False),
    (1, lambda: w.equity(["AAKQ:0.5,AAKJ", "9988"], game=w.Game("omaha"), trials=9), False),
    (1, lambda: (w.Range("AA,KQs") * 0.5).breakdown("Ks 7h 2h"), False),
    (1, lambda: w.strength_histograms("Ks 7h 2h 9c 9d", "AA", bins=2), False),
    (1, lambda: w.SuitClasses(2).cards([0, 168]), False),
    (1, lambda: w.holds("As Ks Qs 7h 7d", pays="bonus"), False),
    (1, lambda: w.showdown(["AhKh", "QsQc"], boards=BOARDS, bets=[1.5, 2], rake=0.25, odd_chips="suit"), False),
    (1, lambda: w.showdown(["AhKh", "QsQc"], boards=BOARDS, bets=[1, 2], rake=3), True),
    (1, lambda: w.showdown_batch(HOLES, [1, 6, 11, 30, 40], [5, 7, 9], dead_money=1, button=2), False),
    (1, lambda: w.showdown_batch(HOLES, BAD_ROWS[:, :5], [5, 7, 9]), True),
    (1, lambda: w.equity(["AhKh", "QQ"], boards=["2c 7h 9h Td", BOARDS[1]], bets=[1, 2], detail=True), False),
    (1, lambda: w.equity(["AhKh", "QsQc"], boards=["2c 7h 9h Td"] * 2), False),
    (1, lambda: w.equity(["AA,KK:0.5", "random"], boards=["", ""], trials=10), False),
    (1, lambda: w.equity(["AhKh", "QsQc"], boards=["2c 3c", "3c 2c"]), True),
    (1, lambda: w.outs_by_pot(["AhKh", "QsQc"], "2c 7h 9h Td", bets=[1, 2]), False),
    (1, lambda: w.arrange(IDS)[0].descriptions(), False),
    (1, lambda: w.Game(w.Variant("Ours", 3, 4, plays=(1, 2))), False),
    (1, lambda: w.icm([5, 3, 0, 2], [7, 3]), False),
]


class MallocInfo(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def held():
    """Bytes from malloc, Python's own blocks, and references to objects that the calls touch."""
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()  # it fills slowly, with names
    gc.collect()
    process = ctypes.CDLL(None)
    if sanitized := getattr(process, "__sanitizer_get_current_allocated_bytes", None):
        sanitized.restype = ctypes.c_size_t
        size = sanitized()
    else:
        process.mallinfo2.restype = MallocInfo
        counts = process.mallinfo2().counts
        size = counts[4] + counts[7]  # mapped, and in the heap
    references = sum(map(sys.getrefcount, (TEXT, IDS, GAME, ROWS, BAD_ROWS, HOLES, BOARDS, w.Card(52), w.CardError)))
    return np.array([size, sys.getallocatedblocks(), references])


def run(rounds):
    for times, call, fails in CALLS:
        for _ in range(rounds * times):
            try:
                call()
            except (w.WildhandError, TypeError):
                assert fails
            else:
                assert not fails
    return rounds * sum(times for times, _, _ in CALLS)


if __name__ == "__main__":
    run(100)
    held()
    before = held()
    calls = run(2000)
    print(
        json.dumps(
            {"calls": calls, **dict(zip(("bytes", "blocks", "references"), (held() - before).tolist(), strict=True))}
        )
    )
