"""The calculator behind a stand-in server that hangs, or answers with a failure."""

import http.client
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from helpers.calculator import expect, expect_equities

pytestmark = pytest.mark.slow


class StandIn(BaseHTTPRequestHandler):
    """Passes each request on to the real server, unless there is a `trouble`: a status, or "hang"."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.trouble == "hang":
            self.server.ending.wait()
        elif self.server.trouble:
            self.send_error(self.server.trouble)
        else:
            with (
                closing(http.client.HTTPConnection("127.0.0.1", self.server.real_port)) as real,
                suppress(ConnectionError),
            ):
                real.request(self.command, self.path, body, {"Content-Type": "application/json"})
                response = real.getresponse()
                self.send_response(response.status)
                self.send_header("Content-Type", response.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(response.read())

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in(server):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as own:
        own.trouble, own.real_port, own.ending = None, server.port, threading.Event()
        own.socket.listen(64)  # The page asks for its modules all at once.
        threading.Thread(target=own.serve_forever).start()
        yield own
        own.ending.set()
        own.shutdown()


@pytest.mark.parametrize(
    ("trouble", "notices"),
    [(429, ["is busy"]), (503, ["is busy"]), (502, ["status 502"]), ("hang", ["Still waiting", "does not answer"])],
)
def test_a_trouble_is_told_and_the_answer_comes_after_it(visit, stand_in, trouble, notices):
    page = visit("AhKh", "QsQc", port=stand_in.server_port)
    stand_in.trouble = trouble
    page.fill("#field-1", "As Ad")
    for notice in notices:
        expect(page.locator("#away")).to_contain_text(notice)
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "true")
    stand_in.trouble = None
    expect_equities(page, ["AhKh", "AsAd"])
    expect(page.locator("#away")).to_be_hidden()
