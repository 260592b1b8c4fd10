"""Builds the static site, and hosts it under a path, as a file server that knows nothing about it would."""

import os
import shutil
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from helpers import ROOT

sys.path.append(str(ROOT / "tools"))
PREFIX = "/some/path/"
MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
MEDIA_TYPES |= {"mjs": "text/javascript", "wasm": "application/wasm"}  # Pyodide as it comes needs these, and we do not.


def release_files(scratch):
    """From the wheel that WASM_WHEEL names, or from the committed one while that has today's source."""
    import build_site
    import build_wheels

    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("the site's tests need Node.js and npm")
    wheel = os.environ.get("WASM_WHEEL") or build_wheels.current_wheel(build_site.webassembly.PLATFORM)
    if not wheel:
        pytest.skip("the source is newer than the committed wheel: build one, and name it in WASM_WHEEL")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LD_PRELOAD", raising=False)
        return build_site.release_files(Path(wheel), scratch)


def site_of(release):
    import build_site

    return build_site.site_files(release)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.removeprefix(PREFIX).partition("?")[0] or "index.html"
        self.server.asked.append(path)
        if path.endswith(self.server.held):
            self.server.release.wait()
        with suppress(ConnectionError):
            if (contents := self.server.files.get(path)) is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", MEDIA_TYPES.get(path.rpartition(".")[2], "application/octet-stream"))
            self.end_headers()
            self.wfile.write(contents)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """It has the `files` by their paths, and lists those `asked` for. Those that are `held` wait for `release`."""

    request_queue_size = 128

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked, self.held, self.release = dict(files), [], (), threading.Event()
        self.root = f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def path_of(self, name):
        (path,) = (path for path in self.files if path.endswith(f"/{name}"))
        return path

    def stop(self):
        self.release.set()
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(files):
    host = Host(files)
    threading.Thread(target=host.serve_forever, args=[0.05]).start()
    try:
        yield host
    finally:
        host.stop()
