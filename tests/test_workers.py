"""The threads of one call: order, errors, and ends at awkward moments."""

import sys

import pytest

from support import run_python
from wildhand.workers import run_chunks

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and timer signals")
PRELUDE = "import faulthandler, itertools, os, random, signal, sys; faulthandler.dump_traceback_later(200, exit=True)\n"


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_results_and_errors_come_in_order(threads):
    for chunks in range(-50, 50), (number + 0 // number for number in range(-50, 50)):
        seen = []
        with pytest.raises(ZeroDivisionError):
            run_chunks(lambda number: 1 / number, chunks, threads, seen.append)
        assert seen == [1 / number for number in range(-50, 0)]


@on_posix
def test_ctrl_c_at_any_moment_ends_the_call():
    script = """
from wildhand.workers import run_chunks
run_chunks(abs, range(9), 2, str)
signal.signal(signal.SIGALRM, signal.default_int_handler)
random.seed(1)
for count in range(1, 1501):
    try:
        signal.setitimer(signal.ITIMER_REAL, random.uniform(0.0001, 0.002))
        run_chunks(abs, itertools.count(), 3, str)
    except KeyboardInterrupt:
        pass
print(count)
"""
    assert run_python("-c", PRELUDE + script).stdout == "1500\n"


def test_a_call_while_the_interpreter_exits():
    script = """
import gc, wildhand
class Late:
    def __del__(self):
        os.write(1, b"%d" % wildhand.equity(["AsKs", "QhQd"], trials=10**6, threads=2).deals)
wildhand.equity(["AsKs", "QhQd"], trials=10**6)
gc.collect()
late = Late()
late.cycle = late  # so that the last collection runs it
del late
"""
    assert run_python("-c", PRELUDE + script).stdout == "1000000"


@on_posix
def test_a_child_forked_by_the_callback_does_not_wait_for_its_parents_threads():
    script = """
from wildhand.workers import run_chunks
def collect(number):
    if number == 5 and os.fork():
        print(os.waitstatus_to_exitcode(os.wait()[1]))
        return False
try:
    run_chunks(abs, itertools.count(), 3, collect)
except RuntimeError:
    os._exit(7)
"""
    assert run_python("-c", PRELUDE + script).stdout == "7\n"
