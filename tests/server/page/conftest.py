"""A real browser, with a real server or the static site."""

from urllib.parse import urlencode

import pytest

from helpers.browsing import chromium, settle
from helpers.serving import serving
from helpers.static_site import hosting, release_files, site_of


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("also_on_the_site"):
        metafunc.parametrize("root", ["server", "site"], indirect=True)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server():
    with serving() as ask:
        yield ask


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    return release_files(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(release):
    with hosting(site_of(release)) as own:
        yield own


@pytest.fixture
def root(request):
    """The address of the calculator."""
    if getattr(request, "param", "server") == "site":
        return request.getfixturevalue("host").root
    return f"http://127.0.0.1:{request.getfixturevalue('server').port}/"


@pytest.fixture
def visit(browser, root):
    """Opens a spot. No page may raise an error, break its policy or ask another host for anything."""
    faults, contexts = [], []

    def open_page(*seats, port=None, context=None, **spot):
        own = f"http://127.0.0.1:{port}/" if port else root
        contexts.append(browser.new_context(**{"locale": "en-US", **(context or {})}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Failed to load resource" in line.text or faults.append(line.text))
        page.context.on("request", lambda asked: asked.url.startswith((own, "blob:")) or faults.append(asked.url))
        page.goto(own + "#" + urlencode({**spot, "seat": seats}, doseq=True))
        settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
