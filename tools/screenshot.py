"""Renews docs/calculator.png. It needs the `test` dependency group, and Chromium."""

import sys
from pathlib import Path
from urllib.parse import urlencode

ROOT = Path(__file__).resolve().parent.parent
SPOT = {"variant": "holdem", "jokers": 1, "seat": ["Ah Kh", "QQ+, 99, 77, T9s"], "board": "2h 7h 9c"}

if __name__ == "__main__":
    sys.path.append(str(ROOT / "tests"))
    from helpers.browsing import chromium, settle
    from helpers.serving import serving

    with serving() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1160, "height": 600}, locale="en-US")
        page.goto(f"http://127.0.0.1:{server.port}/#{urlencode(SPOT, doseq=True)}")
        settle(page)
        page.click("#slots-board")
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs/calculator.png", full_page=True)
