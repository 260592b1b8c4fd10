import csv
import io
import json
import re
import sys
from itertools import groupby, islice

import pytest

import wildhand
from wildhand.cli.main import main
from wildhand.support import workers

QUICK_CASES = 3
FASTEST = wildhand.backend()
BACKENDS = {"avx2": ["avx2", "ssse3", "scalar"], "scalar": ["scalar"]}.get(FASTEST, [FASTEST, "scalar"])
LACKED_IN_PYODIDE = re.compile(
    r"does not support processes|can't start new thread|lacks multiprocessing|Function not implemented"
    r"|has no attribute '(openpty|mkfifo)'|hardlink_to\(\) is unsupported|No module named '(odfdo|pandas|resource)'"
)


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="check every hand under every rule, not a sample")
    parser.addoption("--quick", action="store_true", help="run the first few cases of each test that is not slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--exhaustive"):
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]
    if config.getoption("--quick"):
        quick = (item for item in items if not item.get_closest_marker("slow"))
        tests = groupby(quick, lambda item: item.nodeid.partition("[")[0])
        items[:] = [item for _, cases in tests for item in islice(cases, QUICK_CASES)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Pyodide has no threads, processes or terminals. A test that fails for want of one is skipped there."""
    report = yield
    if sys.platform == "emscripten" and report.failed and (lacks := LACKED_IN_PYODIDE.search(str(call.excinfo.value))):
        report.outcome, report.longrepr = "skipped", (__file__, 0, lacks[0])
    return report


@pytest.fixture(params=BACKENDS)
def backend(request, monkeypatch):
    monkeypatch.setenv("WILDHAND_BACKEND", request.param)
    assert wildhand.backend() == request.param
    return request.param


@pytest.fixture
def each_backend(monkeypatch):
    """Iterating over `each_backend()` switches to each back end in turn."""

    def switch():
        for name in BACKENDS:
            monkeypatch.setenv("WILDHAND_BACKEND", name)
            yield name

    return switch


@pytest.fixture
def many_cores(monkeypatch):
    """Lets a call start more threads than this machine has cores."""
    monkeypatch.setattr(workers, "usable_cores", lambda: 8)


@pytest.fixture
def command(capsys):
    """Runs `wildhand`, and returns its status, output and errors."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return (ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def through(command, tmp_path):
    """Runs a command on a file of these contents, and returns its status, rows and errors."""

    def run(contents, *options, start=("rank",)):
        path = tmp_path / "input.csv"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        status, output, errors = command(*start, path, *options)
        rows = map(json.loads, output.splitlines()) if "--json" in options else csv.reader(io.StringIO(output, ""))
        return status, list(rows), errors

    return run
