"""`wildhand serve --workers`."""

import json
import os
import signal
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from helpers.serving import serving

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")]

HAND = {"cards": "As Ks Qs Js W"}


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(child) for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


def test_a_clients_connections_reach_both_workers(command):
    """Only the worker that has the endless sample says that it is running."""
    body = json.dumps({"players": ["AhKh", "random"], "trials": 10**15})
    with serving("--workers", "2", "--deck", "short", "--max-seconds", "600") as ask:
        with closing(HTTPConnection("127.0.0.1", ask.port)) as connection:
            connection.request("POST", "/equity", body, {"Content-Type": "application/json"})
            assert any(ask("/health")[1]["running"] for _ in range(10_000))
            assert {ask("/health")[1]["running"] for _ in range(60)} == {0, 1}
        assert {ask("/rank-hand", HAND)[1]["score"] for _ in range(20)} == {1404}
        assert "cannot listen" in command("serve", "--workers", 2, "--port", ask.port)[2]


@pytest.mark.parametrize(
    ("whom", "name", "status"), [(0, "SIGTERM", 143), (0, "SIGINT", 130), (0, "SIGKILL", -9), (1, "SIGKILL", 2)]
)
def test_no_process_outlives_another(whom, name, status):
    with serving("--workers", "2") as ask:
        assert {ask("/rank-hand", HAND)[0] for _ in range(40)} == {200}  # Both workers have started.
        os.kill([ask.process.pid, *workers_of(ask.process)][whom], getattr(signal, name))
        assert ask.process.communicate(timeout=60)[0] == ""  # The output ends only once every worker has.
        assert ask.process.returncode == status
