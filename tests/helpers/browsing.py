"""Opens the calculator in a real Chromium: the one that CHROMIUM names, or the first on the path."""

import os
import shutil
from contextlib import contextmanager

import pytest

NAMES = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="the page's tests need Playwright")
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        pytest.skip("the page's tests need a browser: put chromium on the path, or name one in CHROMIUM")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LD_PRELOAD", raising=False)  # a sanitizer is for the server, not the browser
        driver = playwright.sync_playwright().start()
    try:
        yield driver.chromium.launch(executable_path=path, args=[*QUIET, "--no-proxy-server"])
    finally:
        driver.stop()


def settle(page):
    """Waits until every panel answers the spot as it is now."""
    page.wait_for_selector("#answer[aria-busy=false][data-more=false]")
    page.wait_for_selector("[aria-busy=true]", state="detached")
