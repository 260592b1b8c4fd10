"""The threads of one call: order, errors, and ends at awkward moments."""

import math
import os
import sys
from importlib.metadata import version

import pytest

from helpers import run_python
from wildhand.support import cores
from wildhand.support.workers import run_chunks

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
from wildhand.support.workers import run_chunks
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
from wildhand.support.workers import run_chunks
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


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("wildhand.tables", "w.equity(['AhKh', 'QQ'])"),
        ("hashlib", "w.equity(['AhKh', 'QQ'], trials=9)"),
        ("numpy", "w.equity(['TT+'] * 10, stderr=1e-4, seconds=1)"),
        ("numpy", "w.deal(2, 5)"),
        ("numpy.ma", "w.parse_batch(__import__('numpy').array(['As']))"),
        ("numpy", "w.equity_batch([[1, 2], [3, 4]])"),
    ],
)
def test_a_child_forked_during_another_threads_first_call_can_make_that_call(module, call):
    if module == "numpy.ma" and version("numpy").startswith("1."):
        pytest.skip("NumPy 1 imports numpy.ma itself, which here is the caller's import")
    script = f"""
import os, signal, sys, threading, time
import wildhand as w

def pause(frame, event, _):
    if frame.f_code.co_name == "_load_unlocked" and frame.f_locals["spec"].name == {module!r}:
        importing.set()
        time.sleep(0.3)

importing = threading.Event()
threading.settrace(pause)
threading.Thread(target=lambda: {call}).start()
assert importing.wait(30)
if os.fork() == 0:
    signal.alarm(20)
    {call}
    os._exit(0)
print(os.wait()[1])
"""
    assert run_python("-c", script).stdout == "0\n"


@pytest.mark.parametrize(
    ("listing", "files", "quota"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "150000 100000"}, 1.5),
        ("0::/elsewhere", {"cpu.max": "50000 100000"}, 0.5),
        ("3:cpu,cpuacct:/a", {"cpu,cpuacct/a/cpu.cfs_quota_us": "300\n", "cpu,cpuacct/a/cpu.cfs_period_us": "100"}, 3),
        ("3:cpuacct,cpu:/a", {"cpu,cpuacct/cpu.cfs_quota_us": "200", "cpu,cpuacct/cpu.cfs_period_us": "100"}, 2),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, math.inf),
        ("2:memory:/", {}, math.inf),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, listing, files, quota):
    for name, text in {"listing": listing, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert cores._quota(str(tmp_path / "listing"), str(tmp_path)) == quota
    monkeypatch.setattr(cores, "_quota", lambda *_: quota)
    monkeypatch.setattr(os, "process_cpu_count", lambda: 7, raising=False)
    assert cores.usable_cores() == math.ceil(min(7, quota))
