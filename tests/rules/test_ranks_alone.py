"""Lowball hands without suits."""

import json
import random
from collections import Counter

import pytest

from wildhand import (
    CardError,
    Game,
    HandType,
    compare,
    equity,
    equity_batch,
    evaluate,
    evaluate_batch,
    get_max,
    holds,
    parse_cards,
    showdown,
    showdown_batch,
)
from wildhand.rules.game import suit_hands

RAZZ, DEUCE = Game("razz"), Game("2-7")


@pytest.mark.parametrize("text", ["75432", "7-5-4-3-2", "7 5 4 3 2", "[2, 3, 4, 5, 7]"])
@pytest.mark.parametrize("variant", ["razz", "a-5", "2-7"])
def test_they_rank_as_mixed_suits_do(text, variant):
    game = Game(variant)
    best = evaluate("7c 5d 4h 3s 2c", game=game)
    assert (
        evaluate(text, game=game) == get_max(text, game=game).strength == evaluate_batch([text], game=game)[0] == best
    )
    assert compare(text, "86432", game=game) == 1


def test_what_reads_as_cards_keeps_its_meaning():
    game = Game("a-5", jokers=2)
    assert suit_hands(["JK", "A2JK", "A2W", "a 10 *"], game) == ["JK", "Ac 2d Jh Ks", "Ad 2c W", "Ah Tc *"]
    for other in Game(), Game("badugi"), Game("draw"):
        with pytest.raises(CardError, match="cannot read"):
            evaluate("A2345", game=other)


def test_they_take_no_card_that_is_named_and_make_no_flush():
    generator = random.Random(1)
    for _ in range(500):
        ranks = generator.sample("234578" * 4, 20)
        hands = [parse_cards(hand) for hand in suit_hands(["".join(ranks[at::4]) for at in range(4)], DEUCE)]
        assert len({card for hand in hands for card in hand}) == 20
        assert all(max(Counter(card.suit for card in hand).values()) < 5 for hand in hands)
    assert showdown(["75432"] * 4, game=DEUCE).winners == (0, 1, 2, 3)
    assert showdown(["75432", "7c 5c 4c 3c 2c"], game=DEUCE).winners == (0,)
    assert get_max("75", "4c 3c 2c", game=DEUCE).type == HandType.HIGH_CARD
    assert not get_max("J5432", game=Game("2-7", wild_cards="Jc Jd")).substitutes


def test_the_odds_are_those_of_any_suits_in_razz():
    expected = equity(["As 2s 3s 4s 9s Ks", "Ah 2h 5h 6h 7h Qh"], dead="8c 8d", game=RAZZ).equities
    assert equity(["A2349K", "Ac 2d 5h 6h 7h Qh"], dead="88", game=RAZZ).equities == pytest.approx(expected)
    assert equity_batch([["A2349K", "A2567Q"]], dead="8c 8d", game=RAZZ)[0] == pytest.approx(expected)
    assert equity_batch([["A2349K", "A2567Q"]], dead="Ac 2d", game=RAZZ).shape == (1, 2)
    assert showdown_batch([["75432", "86432"]], None, bets=[1, 1], game=DEUCE).tolist() == [[2, 0]]
    assert [card.rank for card in holds("K5432", against="97654", game=DEUCE)[0].discard] == [11]


def test_what_the_deck_cannot_give_is_refused():
    with pytest.raises(CardError, match="more than four cards have the rank A"):
        equity(["AAA", "AA2"], game=RAZZ)
    with pytest.raises(CardError, match="only suits left for 75432 make a flush"):
        showdown(["75432", *(" ".join(rank + suit for rank in "75432") for suit in "cdh")], game=DEUCE)


def test_the_commands_take_them(command, through):
    def printed(line):
        return json.loads(command(*line.split(), "--json")[1])

    assert printed("best 7 5 4 3 2 --variant 2-7")["strength"] == evaluate("75432", game=DEUCE)
    assert printed("showdown 8 6 4 3 2 75432 --variant 2-7")["winners"] == [1]
    expected = equity(["A2349K", "A2567Q"], dead="88", game=RAZZ).equities
    players = printed("odds A2349K A2567Q --dead 8 8 --variant razz")["players"]
    assert [player["equity"] for player in players] == pytest.approx(expected)
    for line in "hold K5432 --against 98765 --variant 2-7", "odds 7542 98765 --variant 2-7", "best A2345 --variant a-5":
        assert command(*line.split())[0] == 0
    assert through("75432\n", "--variant", "2-7")[1][1][1] == str(evaluate("75432", game=DEUCE))
    for contents in "86432 75432\n", "player1,player2\n86432,75432\n":
        assert through(contents, "--variant", "2-7", "--json", start=("showdown", "--file"))[1][0]["winners"] == [1]
