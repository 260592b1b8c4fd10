"""Picks do not wait for the server, and nothing that can be clicked moves when it answers."""

import random
from contextlib import contextmanager, suppress

import pytest

from helpers.browsing import settle
from helpers.calculator import PHONE, expect, expect_texts, pick

pytestmark = pytest.mark.slow

PLACES = """() => Object.fromEntries([...document.querySelectorAll("button, input, select")].map((each, number) => {
    const box = each.getBoundingClientRect();
    const name = each.id || `${number} ${each.ariaLabel ?? each.value}`;
    return [name, [box.x, box.y, box.width, box.height].map(Math.round)];
}))"""
RANKS = {"A": "Ace", "K": "King", "Q": "Queen", "J": "Jack", "T": "10"}
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


@contextmanager
def server_held_back(page):
    """No request is answered until the end."""
    held = []
    page.route("**/read", lambda route: held.append(route))
    yield
    page.unroute("**/read")
    for route in held:
        with suppress(Exception):  # The page has given up most of them.
            route.continue_()
    settle(page)


def test_picks_land_at_once_and_stay(visit):
    page = visit()
    with server_held_back(page):
        page.fill("#field-0", "As Kd")
        pick(page, "Queen of spades", "Queen of clubs", "2 of hearts", "7 of hearts", "9 of clubs")
        page.click("#add-seat")
        page.select_option("#setting-variant", "omaha")
        for tab in "draw", "odds":
            page.click(f"#tab-{tab}")
        page.go_back()
        page.go_back()
        expect(page.locator("#deck [aria-pressed=true]")).to_have_count(7)
        expect(page.locator("#answer")).not_to_be_empty()
    expect_texts(page, seat0="As Kd", seat1="Qs Qc", seat2="", board="2h 7h 9c")


@pytest.mark.parametrize("context", [{}, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(
    ("spot", "field", "text"),
    [
        ({"board": "2h 7h 9c"}, "1", "QQ+"),
        ({"board": "2h 7h 9c"}, "1", "QQ+,KK@0.5"),
        ({"board": "2h 7h 9c", "bet": ["5", "5"]}, "bet-0", "1,000"),
        ({"board": "2h 7h 9c"}, "dead", "黑2 黑3 黑4 黑5 黑6 黑7 黑8 黑9 黑J"),
        ({"board": "2h 7h 9c"}, "board", "2h 7h 9c Td"),
        ({"tab": "draw", "play": "2-7"}, "hand", "Kc 7d 5h 3s 2c"),
        ({"tab": "arrange"}, "cards", "As Ad Kh Kc 9s 5d 2h 3h 4h 8c 8d Td Js"),
    ],
    ids=range(7),
)
def test_nothing_moves_when_an_answer_or_an_error_arrives(visit, context, spot, field, text):
    page = visit("AhKh", "QsQc", context=context, **spot)
    with server_held_back(page):
        page.fill(f"#field-{field}", text)
        page.evaluate("scrollTo(0, 10000)")
        page.locator("#mode-0, #clear-all").first.focus()
        before = page.evaluate(PLACES)
    after = page.evaluate(PLACES)
    assert {name: after.get(name) for name in before} == before


@pytest.mark.parametrize("context", [{}, PHONE], ids=["laptop", "phone"])
def test_a_second_click_finds_what_the_first_did(visit, context):
    page = visit("AhKh", "QsQc", board="2h 7h 9c", context=context)
    for target in "#next-5d", "#add-seat":
        page.locator(target).scroll_into_view_if_needed()
        box = page.locator(target).bounding_box()
        for _ in range(2):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            settle(page)
        assert target == "#add-seat" or page.evaluate("document.activeElement.id") == "next-5d"
    pick(page, "2 of clubs")
    expect_texts(page, board="2h 7h 9c 5d", seat3="2c", dead="")


class Table:
    """Where each card must land: in the chosen field, or else in the first that has room."""

    def __init__(self):
        self.cards, self.hole, self.chosen = {"0": [], "1": [], "board": [], "dead": []}, 2, "0"

    def has_room(self, field):
        return len(self.cards[field]) < {"board": 5, "dead": 54}.get(field, self.hole)

    def first_with_room(self):
        return next((field for field in sorted(self.cards) if field != "dead" and self.has_room(field)), None)

    def tap(self, card):
        holder = next((field for field, cards in self.cards.items() if card in cards), None)
        if holder:
            self.cards[holder].remove(card)
            self.chosen = holder
        elif target := self.chosen if self.has_room(self.chosen) else self.first_with_room():
            self.cards[target].append(card)
            self.chosen = target if self.has_room(target) else self.first_with_room() or target


def gesture(page, table, generator):
    kind = generator.choices(["tap", "choose", "clear", "type", "seat", "game", "tab"], [12, 2, 1, 1, 1, 1, 1])[0]
    field, card = generator.choice(list(table.cards)), generator.choice("AKQ98765") + generator.choice("shdc")
    if kind == "tap":
        pick(page, f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}")
        table.tap(card)
    elif kind == "choose":
        page.click(f"#slots-{field}")
        table.chosen = field
    elif kind == "clear":
        page.click(f"#clear-{field}")
        table.cards[field], table.chosen = [], field
    elif kind == "type" and not any(card in cards for cards in table.cards.values()):
        page.fill(f"#field-{field}", card)
        table.cards[field], table.chosen = [card], field
    elif kind == "seat" and len(table.cards) < 7:
        page.click("#add-seat")
        table.chosen = str(len(table.cards) - 2)
        table.cards[table.chosen] = []
    elif kind == "game":
        page.select_option("#setting-variant", "omaha")
        table.hole = 4
    elif kind == "tab":
        page.click("#tab-arrange")
        page.click("#tab-odds")


@pytest.mark.parametrize("seed", range(3))
def test_random_gestures_put_each_card_where_a_model_says(visit, seed):
    page, table, generator = visit(variant="holdem"), Table(), random.Random(seed)
    page.route("**/equity", lambda route: route.fulfill(status=422, json={"detail": "not now", "field": None}))

    def check():
        shown = page.locator("#fields input").evaluate_all("all => all.map(each => [each.id.slice(6), each.value])")
        assert {field: set(text.split()) for field, text in shown} == {
            field: set(cards) for field, cards in table.cards.items()
        }

    for _ in range(6):
        with server_held_back(page):
            for _ in range(10):
                gesture(page, table, generator)
                check()
        check()
