"""The main gestures, in a second browser."""

import pytest

from helpers.firefox import ENTER, firefox
from wildhand import equity

pytestmark = pytest.mark.slow

FIGURES, FIELDS = "#answer .main .figure", "#fields input"


def figures(*spot):
    return [f"{share:.2%}" for share in equity(*spot).equities]


@pytest.mark.also_on_the_site
def test_clicks_keys_strokes_and_back(root, tmp_path):
    with firefox(tmp_path) as page:

        def pick(*cards):
            for card in cards:
                page.drag(f'#deck [aria-label="{card}"]')

        def start(address=""):
            page.open(f"{root}#lang=en{address}")
            page.expect("#answer h2", ["Odds"])

        start()
        pick("Ace of hearts", "King of hearts", "Queen of spades", "Jack of clubs")
        page.value("history.back()")
        page.expect(FIELDS, ["Ah Kh", "Qs", "", ""])
        pick("Queen of clubs")
        page.expect(FIGURES, figures(["AhKh", "QsQc"]))

        start()
        page.drag("#field-0")
        page.type(f"As Kd{ENTER}QQ+{ENTER}2h 7h 9c Td{ENTER}{ENTER}")
        page.expect(FIELDS, ["As Kd", "QQ+", "2h 7h 9c Td", ""])
        pick("7 of hearts", "3 of spades")
        page.drag("#field-1")
        page.drag("#grid [value=A5s]", "#grid [value=A3s]")
        page.expect(FIELDS, ["As Kd", "QQ+,A5s-A3s", "2h 3s 9c Td", ""])
        page.expect(FIGURES, figures(["AsKd", "QQ+,A5s-A3s"], "2h 3s 9c Td"))

        start("&seat=AhKh&seat=QsQc&bet=10&bet=10&board=2h+7h+9c")
        page.expect("#pots td", ["20", "Seats 1, 2"])
        page.drag("#tab-draw")
        page.expect("#answer", ["Pick 5 more cards."])
        pick(*(f"{rank} of spades" for rank in ("Ace", "King", "Queen", "Jack", "10", "9")))
        page.expect(f"{FIELDS}, #advice", ["As Ks Qs Js Ts", "", "Stand pat"])
