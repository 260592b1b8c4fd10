"""The static site: how it loads, fails, answers, stays for use offline and is renewed."""

import json

import pytest

from helpers.browsing import settle
from helpers.calculator import expect, expect_equities, expect_texts, pick
from helpers.firefox import firefox
from helpers.static_site import site_of
from wildhand import Game, equity
from wildhand.operations.forms.request import Defaults
from wildhand.operations.routing.exchange import answer_json
from wildhand.operations.routing.table import SINGLE_ROUTES
from wildhand.rules.variants import VARIANTS

pytestmark = pytest.mark.slow

SPOT = "#lang=en&seat=AhKh&seat=QsQc"
RAZZ = "#lang=en&variant=razz&seat=As2s3d4c9h8h&seat=2h3h5c6cKdKs"
RAZZ_SPOT = {"players": ["As2s3d4c9h8h", "2h3h5c6cKdKs"], "game": Game("razz")}
IS_KEPT = "navigator.serviceWorker.controller !== null"
ASKING = """async () => {
    const { ask } = await import(document.querySelector("script[src$='server.js']").src);
    window.ask = (...question) => ask(...question).catch(({ message, field }) => ({ detail: message, field }));
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(locale="en-US") as context:
        yield context.new_page()


def open_spot(page, host, address=SPOT):
    page.goto("about:blank")
    page.goto(host.root + address)
    settle(page)


def wait_until(page, condition):
    """Playwright's own wait evaluates text in a way that the page's policy forbids."""
    for _ in range(600):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(condition)


def questions():
    yield from (
        (path, route.example) for path, route in SINGLE_ROUTES.items() if path not in ("/games", "/probability")
    )
    sample = {"trials": 3000, "seed": 1, "detail": True}
    for variant in VARIANTS:
        yield "/equity", {"players": ["random"] * 3, "game": {"variant": variant, "jokers": 1}, **sample}
    for deck in "full", "short", "short-trips":
        for wild in "unique", "any", "bug":
            game = {"deck": deck, "wild": wild, "jokers": 2}
            yield "/equity", {"players": ["30%", "QQ+", "AK"], "board": "Ks 7h 9h W", "game": game, "bets": [1, 2, 3]}
    yield "/equity", {"players": ["10%"] * 6, "game": {"variant": "omaha"}, **sample}
    yield "/equity", {"players": ["5%"] * 8, **sample}
    yield "/hold", {"hand": "Kc 7d 5h 3s 2c", "game": {"variant": "2-7"}, "draws": 3, "trials": 500, "seed": 1}
    yield "/range", {"range": "20%", "flops": True}
    yield "/arrange", {"cards": "As Ad Kh Kc 9s 5d 2h 3h 4h 9h Tc Jd Qs"}
    yield "/equity", {"players": ["AsAs", "KK"], "language": "zh"}


def test_the_worker_gives_the_servers_answers_to_the_last_digit(page, host):
    open_spot(page, host)
    page.evaluate(ASKING)
    for route, body in questions():
        expected = json.loads(answer_json(route, json.dumps(body), Defaults(max_seconds=600)).text)
        found = page.evaluate("([route, body]) => ask(route, body)", [route, body])
        assert found == expected, (route, body)


def test_it_takes_picks_while_it_loads_and_fetches_only_the_tables_of_its_game(page, host):
    host.held = "python.bin", "offline.js"
    page.goto(host.root + "#lang=en")
    pick(page, "Ace of hearts", "King of hearts", "Queen of spades", "Queen of clubs")
    expect_texts(page, seat0="Ah Kh", seat1="Qs Qc")
    wait_until(page, "document.querySelector('#loading progress').value > 0.3")
    expect(page.locator("#loading")).to_contain_text("Loading the calculator")
    del host.files["offline.js"]
    host.release.set()
    expect_equities(page, ["AhKh", "QsQc"])
    expect(page.locator("#loading")).to_be_hidden()
    assert {path.rpartition("/")[2] for path in host.asked if "/tables/" in path} <= {
        "matchups.bin",
        "ranks-full-unique.bin",
    }
    assert sum(len(host.files.get(path, b"")) for path in host.asked) < 8_000_000
    page.goto(host.root + RAZZ)
    expect_equities(page, **RAZZ_SPOT)
    assert host.path_of("ranks-ace-to-five.bin") in host.asked


@pytest.mark.parametrize(
    ("name", "damage", "notice"),
    [
        ("python.bin", None, "A download failed"),
        ("wildhand.bin", slice(-100), "A download failed"),
        ("matchups.bin", None, "A download failed"),
        ("pyodide.js", None, "A download failed"),
        ("worker.js", None, "A download failed"),
        ("spot.js", None, "could not be loaded"),
    ],
)
def test_a_failed_download_is_told_and_can_be_tried_again(page, host, name, damage, notice):
    path = host.path_of(name)
    whole = host.files[path]
    host.files[path] = damage and whole[damage]
    page.goto(host.root + SPOT)
    expect(page.locator("#loading")).to_contain_text(notice)
    host.files[path] = whole
    page.get_by_role("button", name="Try again").click()
    expect_equities(page, ["AhKh", "QsQc"])


@pytest.mark.parametrize(("lang", "notice"), [("en", "needs WebAssembly with SIMD"), ("zh", "不支持 WebAssembly SIMD")])
def test_a_browser_without_simd_is_told_before_the_download(page, host, lang, notice):
    page.add_init_script("WebAssembly.validate = () => false")
    page.goto(f"{host.root}#lang={lang}")
    expect(page.locator("#deck")).to_be_visible()
    expect(page.locator("#loading")).to_contain_text(notice)
    expect(page.locator("#loading button")).to_be_visible()
    assert not any(path.endswith(".bin") for path in host.asked)


def test_a_worker_that_runs_out_of_memory_says_so_and_the_next_spot_gets_a_new_one(page, host):
    scarce = b"""const { grow } = WebAssembly.Memory.prototype;
        WebAssembly.Memory.prototype.grow = function (pages) {
            if (this.buffer.byteLength + 65536 * pages > 70e6) throw new RangeError();
            return grow.call(this, pages);
        };"""
    host.files[host.path_of("worker.js")] += scarce
    open_spot(page, host)
    page.goto(host.root + "#lang=en&variant=omaha6&seat=AA,KK&seat=QQ,JJ")
    expect(page.locator("#loading")).to_contain_text("ran out of memory")
    expect(page.locator("#loading button")).to_be_visible()
    page.goto(host.root + SPOT)
    expect_equities(page, ["AhKh", "QsQc"])
    expect(page.locator("#loading")).to_be_hidden()


def test_a_long_question_is_dropped_for_the_next(page, host):
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => "reply" in data && window.replies?.push(data.reply?.status));
        }
    }""")
    open_spot(page, host)
    page.evaluate(ASKING)
    short = page.evaluate("""() => {
        window.replies = [];
        const long = new AbortController();
        ask("/equity", { players: ["AhKh", "QsQc"], trials: 1e15 }, long.signal);
        long.abort();
        return ask("/icm", { stacks: [1, 1], prizes: [4] });
    }""")
    assert (short, page.evaluate("replies")) == ({"values": [2, 2]}, [None, 200])


def test_a_browser_whose_workers_cannot_read_blobs_still_gets_long_answers(page, host):
    host.files[host.path_of("worker.js")] += b"XMLHttpRequest = null;"
    open_spot(page, host)
    page.evaluate(ASKING)
    assert page.evaluate("ask('/equity', { players: ['AhKh', 'QQ+'], trials: 1e15, seconds: 0.5 })")["deals"] > 0


def test_after_one_visit_every_game_works_with_the_host_gone(page, host):
    open_spot(page, host)
    wait_until(page, IS_KEPT)
    host.stop()
    open_spot(page, host, RAZZ)
    expect_equities(page, **RAZZ_SPOT)


def test_firefox_too_works_with_the_host_gone(host, tmp_path):
    with firefox(tmp_path) as page:
        page.open(host.root + SPOT)
        page.expect("#answer h2", ["Odds"])
        page.until(IS_KEPT, True)
        host.stop()
        page.open(host.root + RAZZ)
        page.expect("#answer .main .figure", [f"{share:.2%}" for share in equity(**RAZZ_SPOT).equities])


def test_a_new_release_takes_the_place_of_the_old_one_whole_or_not_at_all(page, host, release):
    def publish(title, lost=None):
        english = release["page/english.js"].replace(b'title: "', f'title: "{title} '.encode())
        host.files = site_of(release | {"page/english.js": english})
        if lost:
            host.files[host.path_of(lost)] = b"<h1>No such file</h1>"
        return page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!["activated", "redundant"].includes(installing.state))
                await new Promise((resume) => { installing.onstatechange = resume; });
            return [installing.state, (await caches.keys()).length];
        }""")

    open_spot(page, host)
    wait_until(page, IS_KEPT)
    first = page.title()
    assert publish("Second", lost="ranks-badugi.bin") == ["redundant", 1]
    open_spot(page, host)
    assert page.title() == first
    assert publish("Second") == ["activated", 2]
    page.goto(host.root + RAZZ)  # The open page still finds its own release's tables.
    expect_equities(page, **RAZZ_SPOT)
    assert publish("Third") == ["activated", 2]
    host.stop()
    open_spot(page, host)
    assert page.title() == f"Third {first}"
