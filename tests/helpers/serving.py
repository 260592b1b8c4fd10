"""Runs `wildhand serve` as a real process on loopback."""

import http.client
import json
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest


@contextmanager
def serving(*options):
    """Gives a function that makes one request, and returns its status and document."""
    pytest.importorskip("fastapi")
    arguments = [sys.executable, "-m", "wildhand", "serve", "--port", "0", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(process.stdout.readline().rpartition(":")[2])

            def ask(route, body=None):
                with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                    data = json.dumps(body) if isinstance(body, dict) else body
                    connection.request(
                        "GET" if body is None else "POST", route, data, {"Content-Type": "application/json"}
                    )
                    response = connection.getresponse()
                    return response.status, json.load(response)

            ask.port, ask.process = port, process
            yield ask
        finally:
            process.kill()
