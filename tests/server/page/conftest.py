"""A real browser and a real server."""

from urllib.parse import urlencode

import pytest

from helpers.browsing import chromium, settle
from helpers.serving import serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server():
    with serving() as ask:
        yield ask


@pytest.fixture
def visit(browser, server):
    """Opens a spot. No page may raise an error, break its policy or ask another host for anything."""
    faults, contexts = [], []

    def open_page(*seats, port=server.port, context=None, **spot):
        root = f"http://127.0.0.1:{port}/"
        contexts.append(browser.new_context(**{"locale": "en-US", **(context or {})}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Failed to load resource" in line.text or faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(root) or faults.append(request.url))
        page.goto(root + "#" + urlencode({**spot, "seat": seats}, doseq=True))
        settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
