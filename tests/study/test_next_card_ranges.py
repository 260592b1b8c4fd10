"""`equity_by_card` of ranges that seldom fit together."""

import numpy as np
import pytest

from wildhand import Card, Game, RangeError, equity, equity_by_card
from wildhand.odds.sampling import dealer_choice
from wildhand.study import next_cards

OMAHA = Game("omaha")


def calls_of(monkeypatch, module, name):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given, **options: calls.append(1) or original(*given, **options))
    return calls


@pytest.mark.parametrize("jokers", [0, 2])
def test_each_card_has_its_own_equities(jokers):
    game, board = Game(jokers=jokers), "2c 7d 9h Js"
    players = ["AA,KK:0.5,AKs", "AA,AQs:0.3,KK", "AK,QQ:0.2", "KK,QQ,AsQh:0.1", "AA,KQs,JJ:0.05" + ",AsW:0.1" * jokers]
    players += ["AA,QQ,TT:0.01", "KK,AQo,88:0.02"]
    found = equity_by_card(players, board, game=game, trials=20_000, seed=1)
    assert len(found) == 48 + (jokers > 0)
    for card in list(found)[-18::2]:
        exact = equity(players, f"{board} {card}", game=game, method="exact")
        np.testing.assert_allclose(found[card].equities, exact.equities, atol=0.015)


def test_ranges_that_never_fit_are_refused_after_one_card(monkeypatch):
    calls = calls_of(monkeypatch, next_cards, "equity")
    with pytest.raises(RangeError, match="cannot all be dealt"):
        equity_by_card(["AA"] * 3, "2c 7d 9h", game=OMAHA)
    assert len(calls) == 1


def test_cards_that_are_shown_to_be_needed_are_left_out_without_a_word():
    found = equity_by_card(["AA", "AA"], "2c 7d 9h Js", game=OMAHA, trials=10)
    assert len(found) == 44
    assert Card("As") not in found


@pytest.mark.parametrize(("players", "board"), [(["15%"] * 8, "2h 7h 9c 3d"), (["5%"] * 6, "Ac Ad Kh 2c")])
def test_every_card_that_leaves_a_deal_is_found(players, board):
    found = equity_by_card(players, board, game=OMAHA, trials=1, seed=1)
    assert len(found) == 48
    assert all(sum(each.equities) == pytest.approx(1) for each in found.values())


def test_giving_up_on_a_card_is_an_error(monkeypatch):
    monkeypatch.setattr(dealer_choice, "MOST_FRUITLESS_TRIES", 40_000)
    monkeypatch.setattr(
        dealer_choice,
        "in_turns",
        lambda parsed, seats, deal=dealer_choice.in_turns: None if parsed.cards_to_come == 0 else deal(parsed, seats),
    )
    with pytest.raises(RangeError, match=r"players: with .. next, no deal of the ranges was found"):
        equity_by_card(["5%"] * 6, "Ac Ad Kh 2c", game=OMAHA, trials=1)
