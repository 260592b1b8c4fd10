"""Cents and other chips, and the refusal of bad amounts."""

import decimal
import random
from decimal import Decimal

import numpy as np
import pytest

from oracle import plain_pots
from wildhand import Game, GameError, equity, outs_by_pot, showdown

TIED, ROYAL = ["2c 3c", "2d 3d"], "As Ks Qs Js Ts"
NO_AMOUNTS = [-1, -0.01, Decimal(-1), float("nan"), float("inf"), Decimal("NaN"), Decimal("sNaN"), Decimal("Inf")]


def field_of(call, **money):
    with pytest.raises(GameError) as refused:
        call(TIED, ROYAL[:-3] if call is outs_by_pot else ROYAL, **money)
    assert refused.value.describe("zh") != refused.value.describe()
    return refused.value.field


@pytest.mark.parametrize("kind", [Decimal, float])
@pytest.mark.parametrize("chip", ["0.01", "0.05", "0.25", "0.001", "25"])
def test_any_chip_pays_as_whole_chips_do(chip, kind):
    source, game, chip = random.Random(chip), Game("omaha-hi-lo"), Decimal(chip)
    for runs in [1, 2, 3] * 5:
        hands, boards, bets = plain_pots.random_table(source, game, runs)
        rake = source.randint(0, plain_pots.most_rake(hands, bets, 7))
        payouts, pots = plain_pots.settle(hands, boards, game, bets, 7, rake)
        money = {"bets": [kind(bet * chip) for bet in bets], "dead_money": kind(7 * chip), "rake": kind(rake * chip)}
        result = showdown(hands, boards=boards, game=game, chip=kind(chip), **money)
        assert result.payouts == tuple(paid * chip for paid in payouts)
        assert result.pots == tuple((all_ * chip, seats, tuple(n * chip for n in paid)) for all_, seats, paid in pots)
        assert {type(paid) for paid in (*result.payouts, *result.pots[0].payouts, result.pots[0].amount)} == {Decimal}


@pytest.mark.parametrize(
    ("money", "payouts"),
    [
        ({"bets": [5, 5], "dead_money": 1}, (6, 5)),
        ({"bets": np.array([5, 5], np.uint8), "dead_money": np.int16(255), "rake": np.int8(2)}, (132, 131)),
        ({"bets": [50, 50], "dead_money": 25, "chip": 25}, (75, 50)),
        ({"bets": [5, 5], "dead_money": 1.0}, ("5.5", "5.5")),
        ({"bets": [5, Decimal(5)], "dead_money": 1}, ("5.5", "5.5")),
        ({"bets": [5, 5], "rake": 0.01}, ("5", "4.99")),
        ({"bets": [5, 5], "dead_money": 1, "chip": 0.5}, ("5.5", "5.5")),
        ({"bets": [5.0, 5.0], "dead_money": 1, "chip": 1}, ("6", "5")),
        ({"bets": [112.05, 112.05]}, ("112.05", "112.05")),
        ({"bets": np.array([112.05, 0.07])}, ("112.05", "0.07")),
        ({"bets": np.array([112.05, 0.07], np.float32)}, ("112.05", "0.07")),
        ({"bets": [-0.0, 1e22]}, ("0", "1e22")),
    ],
)
def test_the_types_of_the_amounts_decide_the_chip_and_the_type_of_the_payouts(money, payouts):
    expected = [Decimal(paid) if isinstance(paid, str) else paid for paid in payouts]
    found = showdown(TIED, ROYAL, **money).payouts
    assert [(paid, type(paid)) for paid in found] == [(paid, type(paid)) for paid in expected]


def test_the_callers_decimal_context_changes_nothing():
    bets = [Decimal("1234567890123456789012345678.91"), Decimal("1234567890123456789012345678.91")]

    def results():
        result = showdown(TIED, ROYAL, bets=bets, dead_money=0.03, rake=Decimal("0.02"))
        chips = equity(TIED, ROYAL, bets=[Decimal("1234.56"), 1000.5], dead_money=Decimal("0.125")).players[0].chips
        amounts = [pot.amount for pot in outs_by_pot(TIED, ROYAL[:-3], bets=[Decimal("1234.56"), 1000.5])]
        return result.payouts, result.pots, result._repr_html_(), chips, amounts

    usual = results()
    assert usual[0] == (Decimal("1234567890123456789012345678.92"), bets[1])
    assert usual[3:] == (pytest.approx(1234.6225), [2001, Decimal("234.06")])
    with decimal.localcontext(prec=2, Emax=3, rounding=decimal.ROUND_UP, traps=list(decimal.getcontext().traps)):
        assert results() == usual
        assert field_of(showdown, bets=[1000.005, 1]) == "bets[0]"


def test_equity_rounds_nothing():
    result = equity(TIED, ROYAL, bets=[1 / 3, Decimal("0.0001")], dead_money=0.005)
    assert [player.chips for player in result.players] == pytest.approx([1 / 3 + 0.0025, 0.0026], abs=1e-15)


@pytest.mark.parametrize("amount", [*NO_AMOUNTS, 1e300, Decimal("1e399999999")], ids=repr)
def test_a_bad_amount_is_named(amount):
    for call in showdown, equity, outs_by_pot:
        assert field_of(call, bets=[1, amount]) == "bets[1]"
    for call, name in (showdown, "dead_money"), (equity, "dead_money"), (showdown, "rake"), (showdown, "chip"):
        assert field_of(call, bets=[1, 1], **{name: amount}) == name


@pytest.mark.parametrize(
    ("money", "field"),
    [
        ({"bets": [1, 1.005]}, "bets[1]"),
        ({"bets": [0.1 + 0.2, 1]}, "bets[0]"),
        ({"bets": [Decimal("1e-399999999"), 1]}, "bets[0]"),
        ({"bets": [25, 30], "chip": 25}, "bets[1]"),
        ({"bets": [1, 1], "dead_money": 0.5, "chip": 1}, "dead_money"),
        ({"bets": [1, 1], "rake": 0.001}, "rake"),
        ({"bets": [1, 1], "chip": 0}, "chip"),
        ({"bets": [1, 1], "chip": Decimal("1e-399999999")}, "chip"),
        ({"bets": [10, 100], "rake": 21}, "rake"),
        ({"bets": [1, 1], "odd_chips": "rank"}, "odd_chips"),
        ({"dead_money": 1}, "dead_money"),
        ({"rake": 1}, "rake"),
    ],
)
def test_money_that_cannot_be_paid_is_named(money, field):
    assert field_of(showdown, **money) == field


def test_dead_money_needs_bets_in_equity_too():
    assert field_of(equity, dead_money=1) == "dead_money"
