"""After any clicks, keys and Backs, the fields, the address and the last request describe one spot."""

import random
from urllib.parse import parse_qs

import pytest

from helpers.browsing import settle
from helpers.calculator import expect
from wildhand import Game

pytestmark = pytest.mark.slow

TEXTS = ["As Kd", "QQ+", "2h 7h 9c", "Td", "zz", "", "Ah Ah", "-", "25", "WW"]
KEYS = ["Enter", "Tab", "ArrowDown", "Backspace", "Space", "K", "s"]
BUTTONS = "#fields button:enabled, #picker .switch button"
MENUS = {
    "variant": ["holdem", "omaha", "razz", "teen-patti"],
    "jokers": ["0", "2"],
    "boards": ["one", "twice", "double"],
}
MIDDLE_OF_CELL = """(cells, number) => {
    const cell = cells[number % cells.length];
    cell.scrollIntoView({block: "center", behavior: "instant"});
    const box = cell.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def act(page, generator):
    def any_of(selector):
        found = page.locator(selector)
        return found.nth(generator.randrange(found.count()))

    kind = generator.choices(["cell", "text", "key", "button", "menu", "back"], [6, 3, 4, 2, 1, 2])[0]
    if kind == "cell":
        # An answer may redraw the grid at any moment, so the click goes to a place, not to an element.
        cells = page.locator("#picker .button-grid button")
        page.mouse.click(*cells.evaluate_all(MIDDLE_OF_CELL, generator.randrange(cells.count())))
    elif kind == "text":
        any_of("#fields input").fill(generator.choice(TEXTS))
    elif kind == "key" and page.evaluate("document.activeElement.matches('#fields input, #picker button')"):
        page.keyboard.press(generator.choice(KEYS))
    elif kind == "button":
        any_of(BUTTONS).click()
    elif kind == "menu" and page.locator(f"#setting-{(name := generator.choice(list(MENUS)))}").count():
        page.select_option(f"#setting-{name}", generator.choice(MENUS[name]))
    elif kind == "back" and page.evaluate("navigation.canGoBack"):
        page.go_back()


@pytest.mark.parametrize("seed", range(3))
def test_the_fields_the_address_and_the_last_request_agree(visit, seed):
    page, generator, asked = visit(variant="holdem"), random.Random(seed), []
    page.on("request", lambda request: request.url.endswith("/read") and asked.append(request.post_data_json))
    # A refusal is quick, and the odds are not what is tested here.
    page.route("**/equity", lambda route: route.fulfill(status=422, json={"detail": "not now", "field": None}))
    page.fill("#field-0", "Ah")
    for _ in range(40):
        for _ in range(generator.choice([1, 1, 3])):  # Some come before the server has answered.
            act(page, generator)
        settle(page)
        address = parse_qs(page.evaluate("location.hash")[1:], keep_blank_values=True)
        spot = {"boards": "one", "jokers": "0"} | {name: values[0] for name, values in address.items()}
        has_board = Game(spot["variant"]).board_size > 0
        more = {"one": [], "twice": ["run1", "run2"], "double": ["board2"]}[spot["boards"]] * has_board
        singles = ["board"] * has_board + ["dead"] + ["dead_money"] * ("bet" in address)
        texts = {name: spot.get(name, "") for name in singles + more}
        texts |= {str(seat): text for seat, text in enumerate(address["seat"])}
        texts |= {f"bet-{seat}": text for seat, text in enumerate(address.get("bet", []))}
        shown = page.locator("#fields input").evaluate_all("all => all.map(each => [each.id.slice(6), each.value])")
        assert dict(shown) == texts
        expect(page.locator("#setting-variant")).to_have_value(spot["variant"])
        request = asked[-1]
        assert (request["game"]["variant"], request["game"]["jokers"]) == (spot["variant"], int(spot["jokers"]))
        assert (request["players"], request["bets"]) == (address["seat"], address.get("bet", []))
        assert [*map(request.get, singles), *request["more_boards"]] == [texts[name] for name in singles + more]
