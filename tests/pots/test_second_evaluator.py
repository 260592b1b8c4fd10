"""The tests' own rules for pots give the golden answers, so they can judge other tables."""

import pytest

from helpers import golden
from oracle import plain_pots
from oracle.plain_equity import Case, enumerate_deals
from wildhand import Game, parse_cards


def cards_in(cell):
    return [None if text == "-" else [*map(int, parse_cards(text))] for text in cell.split("|")]


def numbers_in(cell, kind=int):
    return [*map(kind, cell.split("|"))]


def test_payouts():
    for row in golden("boards-pots"):
        table = cards_in(row["hands"]), cards_in(row["boards"]), Game(row["variant"], jokers=2)
        payouts, _ = plain_pots.settle(*table, numbers_in(row["bets"]), int(row["dead_money"]), int(row["rake"]))
        assert list(payouts) == numbers_in(row["payouts"])


@pytest.mark.parametrize("row", [row for row in golden("boards-equity") if int(row["deals"]) < 2000])
def test_equity(row):
    game, money = Game(row["variant"], jokers=int(row["jokers"])), (numbers_in(row["bets"]), int(row["dead_money"]))
    truth = enumerate_deals(Case(game, cards_in(row["players"]), [], [], *money, cards_in(row["boards"])))
    assert truth.deals == int(row["deals"])
    for name in "win", "tie", "equity", "chips":
        assert truth.figures[name] == pytest.approx(numbers_in(row[name], float), abs=1e-9)


def test_outs():
    for row in golden("outs"):
        table = cards_in(row["hands"]), cards_in(row["board"])[0], Game(row["variant"]), numbers_in(row["bets"])
        *_, wins, gains = [*plain_pots.outs_by_pot(*table, dead=[])][int(row["pot"])]
        assert [*map(list, wins + gains)] == cards_in(row["wins"]) + cards_in(row["gains"])


def test_icm():
    for row in golden("icm")[:2]:
        values = plain_pots.icm(numbers_in(row["stacks"]), numbers_in(row["prizes"]))
        assert [*map(float, values)] == pytest.approx(numbers_in(row["values"], float), abs=1e-8)
