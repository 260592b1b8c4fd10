"""The static site in Chromium, on loopback. `tools/test_build.sh wasm` must have built the wheel."""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import build_site
import webassembly
from benchmarks.timing import Row, as_long, duration, require

sys.path.append(str(webassembly.TOOLS.parent / "tests"))

ROUNDS = 7
PAUSES = 20, 50, 90, 150, 230, 330, 450  # Milliseconds from a long question to the short one.
MOST_BYTES = 8_000_000
MOST_WAIT_SECONDS = 0.5
# Both pages note the time since they were opened. Pyodide starts in a worker on each.
FIRST_ANSWER = """window.done = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector("#answer .figure")) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }))"""
BARE_FILES = {
    "bare.html": b"""<script>window.done = new Promise((resolve) => {
        new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now());
    })</script>""",
    "bare.js": b'import { loadPyodide } from "./bare/pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}
SHORT_AFTER_LONG = """async ([route, body, pause]) => {
    const { ask } = await import(document.querySelector("script[src$='server.js']").src);
    const long = new AbortController();
    let isRunning = true;
    ask(route, body, long.signal).catch(() => {}).finally(() => { isRunning = false; });
    await new Promise((resume) => setTimeout(resume, pause));
    const [start, wasRunning] = [performance.now(), isRunning];
    long.abort();
    const { players } = await ask("/equity", { players: ["AhKh", "QsQc"], board: "2h 7h 9c" });
    return [(performance.now() - start) / 1000, players[0].equity, wasRunning];
}"""
OMAHA_RANGES = ["AA:xx,KK:xx", "QQ:xx,JJ:xx", "TT:xx,99:xx", "88:xx,77:xx"]
LONG_QUESTIONS = {
    "a sample": ("/equity", {"players": ["AhKh", "QQ+", "random"], "trials": 10**15}),
    "a count": ("/equity", {"players": ["10%", "10%", "AK"], "method": "exact"}),
    "the holds of three draws": (
        "/hold",
        {"hand": "Kc7d5h3s2c", "game": {"variant": "2-7"}, "draws": 3, "trials": 1e9},
    ),
    "the reading of Omaha ranges": ("/read", {"players": OMAHA_RANGES, "game": {"variant": "omaha6"}}),
}


def rows() -> Iterator[Row]:
    from helpers import static_site
    from helpers.browsing import chromium

    wheel = next(webassembly.BUILD.glob("wasm/dist/*.whl"), None) or build_site.committed_wheel()
    with tempfile.TemporaryDirectory() as scratch:
        files = build_site.site_files(build_site.release_files(wheel, Path(scratch)))
    del files["offline.js"]  # Its downloads come after the first answer.
    files |= BARE_FILES | {f"bare/{path.name}": path.read_bytes() for path in webassembly.runtime().glob("p*")}
    with static_site.hosting(files) as host, chromium() as browser:
        yield from _start_rows(host, browser)
        yield from _waiting_rows(host, browser)


def _start_rows(host: Any, browser: Any) -> Iterator[Row]:
    def seconds_to_start(address: str) -> float:
        host.asked.clear()
        with browser.new_context() as context:  # It has no cache.
            page = context.new_page()
            page.add_init_script(FIRST_ANSWER)
            page.goto(host.root + address)
            seconds = page.evaluate("done") / 1000
            require(address == "bare.html" or "46.21%" in page.inner_text("#answer"), "the site's first answer")
            return seconds

    turns = [(seconds_to_start("bare.html"), seconds_to_start("#seat=AhKh&seat=QsQc")) for _ in range(ROUNDS)]
    bare, ours = map(statistics.median, zip(*turns, strict=True))
    yield as_long("from opening the page to its first answer", ours, "Pyodide's own start", bare, 1.5)
    size = sum(len(host.files.get(path, b"")) for path in host.asked)
    work = "downloaded by then, from a host that compresses nothing"
    yield Row(work, f"{size / 1e6:.2f} MB", "", "", "", f"{MOST_BYTES / 1e6:.0f} MB", size <= MOST_BYTES)


def _waiting_rows(host: Any, browser: Any) -> Iterator[Row]:
    page = browser.new_page()
    page.goto(host.root + "#seat=AhKh&seat=QsQc&board=2h7h9c")
    page.wait_for_selector("#answer[aria-busy=false][data-more=false]")
    for name, question in LONG_QUESTIONS.items():
        waits, shares, were_running = zip(
            *(page.evaluate(SHORT_AFTER_LONG, [*question, pause]) for pause in PAUSES), strict=True
        )
        require({round(share, 4) for share in shares} == {0.5414} and any(were_running), f"a question during {name}")
        work, longest = f"the longest wait for a short answer during {name}", max(waits)
        yield Row(work, duration(longest), "", "", "", duration(MOST_WAIT_SECONDS), longest <= MOST_WAIT_SECONDS)
