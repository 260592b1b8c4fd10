"""Works the calculator in Playwright. To import this skips a test file where Playwright is missing."""

import pytest

from wildhand import equity

expect = pytest.importorskip("playwright.sync_api", reason="the page's tests need Playwright").expect
expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def expect_texts(page, **texts):
    for key, text in texts.items():
        expect(page.locator(f"#field-{key.removeprefix('seat')}")).to_have_value(text)


def pick(page, *names):
    for name in names:
        page.locator("#deck").get_by_label(name).first.click()


def expect_equities(page, *spot, **options):
    shares = equity(*spot, **options).equities
    expect(page.locator("#answer .main .figure")).to_have_text([f"{share:.2%}" for share in shares])
