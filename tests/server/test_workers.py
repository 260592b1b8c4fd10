"""`wildhand serve --workers`."""

import os
import signal
import sys
from pathlib import Path

import pytest

from helpers.serving import serving

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")]

HAND = {"cards": "As Ks Qs Js W"}


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(child) for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


def test_each_worker_answers_with_the_options_of_the_command():
    with serving("--workers", "2", "--deck", "short") as ask:
        assert ask("/health")[0] == 200
        workers = workers_of(ask.process)
        assert len(workers) == 2
        for resting in workers:
            os.kill(resting, signal.SIGSTOP)
            try:
                assert ask("/rank-hand", HAND)[1]["score"] == 1404
            finally:
                os.kill(resting, signal.SIGCONT)


@pytest.mark.parametrize(
    ("whom", "name", "status"), [(0, "SIGTERM", 143), (0, "SIGINT", 130), (0, "SIGKILL", -9), (1, "SIGKILL", 2)]
)
def test_no_process_outlives_another(whom, name, status):
    with serving("--workers", "2") as ask:
        assert ask("/rank-hand", HAND)[0] == 200
        os.kill([ask.process.pid, *workers_of(ask.process)][whom], getattr(signal, name))
        assert ask.process.communicate(timeout=60)[0] == ""  # The output ends only once every worker has.
        assert ask.process.returncode == status
