"""Folds, side pots and odd chips: in `showdown`, `equity`, `PokerTable` and the commands."""

import itertools
import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from helpers import golden
from wildhand import Card, CardError, Game, GameError, HandType, PokerTable, RangeError, equity, equity_many, showdown
from wildhand.rules.variants import VARIANTS

ROYAL = "As Ks Qs Js Ts"
HI_LO = Game("omaha-hi-lo")


@pytest.mark.parametrize("row", golden("pots"), ids=lambda row: row["bets"])
def test_golden_payouts(row):
    hands = [None if hand == "-" else hand for hand in row["hands"].split("|")]
    result = showdown(hands, row["board"], game=Game(row["variant"]), bets=map(int, row["bets"].split("|")))
    assert "|".join(map(str, result.payouts)) == row["payouts"]
    assert pickle.loads(pickle.dumps(result)) == result != showdown(hands, row["board"], game=Game(row["variant"]))


@pytest.mark.parametrize("empty", ["", " ", None, [], np.array([], int)])
def test_an_empty_hand_has_folded(empty):
    result = showdown(["2s 3d", empty, "2c 2d"], ROYAL)
    assert (result.winners, result.hands[1], result.shares) == ((0, 2), None, (0.5, 0, 0.5))
    assert result.descriptions() == ("Royal flush", None, "Royal flush")
    assert result.payouts is result.pots is None


def test_a_lone_seat_wins_whatever_it_holds():
    for hand, board, game in ("7c 2d", "", Game()), ("7c", "", Game("stud-hi-lo")), ("Kc Kd Qs Qh", "", HI_LO):
        result = showdown([None, hand, None], board, game=game, bets=[5, 2, 1])
        assert (result.winners, result.shares, result.payouts) == ((1,), (0, 1, 0), (3, 5, 0))
    assert showdown([None, "7c 7d"]).descriptions() == (None, "Pair of sevens")
    with pytest.raises(CardError, match=r"hands\[1\]: this game deals 4 hole cards, not 5; .*omaha5-hi-lo"):
        showdown([None, "As Ks Qs Js Ts"], game=HI_LO)
    with pytest.raises(GameError, match="has not folded"):
        showdown([None, ""], ROYAL)


@pytest.mark.parametrize(
    ("button", "payouts"),
    [(None, (7, 7, 6, 0)), (0, (6, 7, 7, 0)), (1, (7, 6, 7, 0)), (2, (7, 7, 6, 0)), (3, (7, 7, 6, 0))],
)
def test_odd_chips_go_one_each_from_the_seat_after_the_button(button, payouts):
    assert showdown(["2c 3c", "2d 3d", "2h 3h", None], ROYAL, bets=[6, 6, 6, 2], button=button).payouts == payouts


def test_pots_have_their_seats_and_their_own_low():
    hands, board = ["As 2s Jd 9d", "Ks Kd Tc Td", "Qs Qd Jc Jh", None], "3c 7h 8d Kh Qc"
    result = showdown(hands, board, game=HI_LO, bets=np.array([5, 50, 50, 60]))
    assert result.pots == ((20, (0, 1, 2), (10, 10, 0, 0)), (135, (1, 2), (0, 135, 0, 0)))
    assert result.payouts == (10, 145, 0, 10)
    assert showdown(hands[:3], board, game=HI_LO, bets=[1, 1, 1]).payouts == (1, 2, 0)  # the high gets the odd chip
    assert showdown(hands[:2], board, game=HI_LO, bets=[10**29 + 1] * 2).payouts == (10**29 + 1,) * 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_chips_are_conserved_and_bounded(variant):
    source, game = random.Random(variant), Game(variant, jokers=2)
    for _ in range(300):
        deck = source.sample(range(54), 54)
        seats = source.randint(2, 6)
        hands = [[deck.pop() for _ in range(game.hole_size)] for _ in range(seats)]
        folded = source.sample(range(seats), source.randrange(seats))
        hands = [None if seat in folded else hand for seat, hand in enumerate(hands)]
        bets = source.choices([0, 1, 7, 25, 41, 100], k=seats)
        result = showdown(hands, deck[: game.board_size], game=game, bets=bets, button=source.randrange(seats))
        live = {bet for seat, bet in enumerate(bets) if seat not in folded}
        assert sum(result.payouts) == sum(bets)
        assert len(result.pots) == len(live)
        assert all(sum(pot.payouts) == pot.amount for pot in result.pots)
        for seat, paid in enumerate(result.payouts):
            assert 0 <= paid <= sum(min(bet, bets[seat]) for bet in bets)
            assert seat not in folded or paid == max(0, bets[seat] - max(live))
            assert abs(result.pots[0].payouts[seat] - result.shares[seat] * result.pots[0].amount) < 2


@pytest.mark.parametrize(
    ("bets", "message"),
    [
        ([5, -1], r"bets\[1\] must be a finite number of 0 or more, not -1"),
        (["2", 1], r"bets\[0\] must be a finite number"),
        ([True, 1], r"bets\[0\] must be a finite number"),
        ([1, 10**31], "over the limit"),
        ([1, 2, 3], "one for each of the 2 seats, folded ones too, not 3"),
        (itertools.count(), "more than"),
        ("12", "must be a list"),
        ({1, 2}, "seat order"),
        ({0: 1, 1: 2}, "labels"),
    ],
)
def test_bad_bets(bets, message):
    for call in showdown, equity:
        with pytest.raises((GameError, TypeError), match=message):
            call(["2c 3c", "2d 3d"], ROYAL, bets=bets)


def test_a_bad_button():
    with pytest.raises(GameError, match="button must be a whole number from 0 to 1, not 2"):
        showdown(["2c 3c", "2d 3d"], ROYAL, button=2)


@pytest.mark.parametrize("bets", [[12, 48, 96, 240], [48, 12, 48, 48], [96, 240, 12, 96], [0, 24, 24, 24]])
def test_expected_chips_are_the_mean_payout(bets):
    """The bets divide evenly, so no odd chip rounds."""
    hands, board = ["As 2s Jd 9d", None, "Ah 2h Tc Td", "Qs Qd 4c 5h"], "3c 7h Kh Qc"
    rivers = set(range(52)) - {Card(name) for name in " ".join([*filter(None, hands), board]).split()}
    tables = [showdown(hands, f"{board} {Card(river)}", game=HI_LO, bets=bets) for river in rivers]
    result = equity(hands, board, game=HI_LO, bets=bets, detail=True)
    assert [player.chips for player in result.players] == pytest.approx(np.mean([t.payouts for t in tables], axis=0))
    assert result.equities == pytest.approx(np.mean([table.shares for table in tables], axis=0))
    outcomes = Counter(tuple(seat for seat in range(4) if table.shares[seat]) for table in tables)
    assert result.outcomes == pytest.approx({seats: count / len(tables) for seats, count in outcomes.items()})
    assert (result.players[1].high_win, result.players[1].hand_types[HandType.FLUSH]) == (0, 0)
    assert pickle.loads(pickle.dumps(result)) == result


def test_equity_with_folds_keeps_the_seats_numbers():
    lone = equity([None, "AsAh", None], bets=[9, 4, 1])
    assert (lone.equities, [player.chips for player in lone.players]) == ((0, 1, 0), [5, 9, 0])
    assert equity(["AsAh", "KsKh"]).players[0].chips is None
    assert next(equity_many([{"players": [None, "AsAh", None], "bets": iter([9, 4, 1])}])) == lone
    with pytest.raises(CardError, match=r"players\[2\]: As is given twice"):
        equity([None, "AsAh", "AsKh"], bets=[1, 1, 1])
    with pytest.raises(RangeError, match=r"players\[2\]: every hand"):
        equity([None, "AsAh", "AA"], "Ad 2c 3c", bets=[1, 1, 1])
    with pytest.raises(TypeError, match="needs bets"):
        equity([None, "AsAh", "KsKh"])


def test_a_folded_seat_of_a_table_gets_no_cards_and_its_own_are_dead():
    table = PokerTable(3, game=Game("stud"), seed=1)
    table.next_round()
    table.fold(1)
    for _ in range(3):
        table.next_round()
    table = pickle.loads(pickle.dumps(table))
    first, folded, last = table.hands
    assert (len(first), len(folded), len(table.deck)) == (6, 3, 37)
    own, other = equity([first, last], dead=folded, game=Game("stud")).equities
    assert table.simulate().equities == (own, 0, other)
    assert table.simulate(bets=[5, 2, 5]).players[0].chips == pytest.approx(12 * own)
    assert table.best_hands()[1] is None
    for refused in lambda: table.fold(1), lambda: table.add_to_hand(1, [table.deck[0]]):
        with pytest.raises(GameError, match="seat 1 has folded"):
            refused()
    table.fold(0)
    assert table.showdown([5, 2, 5], button=0).payouts == (0, 0, 12)
    with pytest.raises(GameError, match="last one"):
        table.fold(2)


def test_a_draw_replaces_cards_once():
    table = PokerTable(2, game=Game("draw", jokers=2), seed=1)
    table.add_to_hand(0, "As Ah W W 2c")
    with pytest.raises(CardError, match="seat 1 has 0 of its 5"):
        table.draw(0, "2c")
    table.next_round()
    with pytest.raises(CardError, match="does not hold 3c"):
        table.draw(0, "2c 3c")
    fresh = table.draw(0, "2c W")
    assert table.hands[0] == (Card("As"), Card("Ah"), Card("W"), *fresh)
    assert len(table.deck) == 42
    assert not {Card("2c"), Card("W"), *fresh} & set(table.deck)
    assert table.draw(1, "") == ()
    with pytest.raises(GameError, match="has drawn already"):
        table.draw(0, "As")
    with pytest.raises(GameError, match="has no draw"):
        PokerTable(2).draw(0, "")


def test_an_empty_deck_goes_on_with_the_discards_of_others():
    table = PokerTable(10, game=Game("2-7"), seed=2)
    table.next_round()
    with pytest.raises(GameError, match="only 2 are left"):
        table.draw(0, table.hands[0][:3])
    for seat in range(10):
        thrown = table.hands[seat][:2]
        assert not set(table.draw(seat, thrown)) & set(thrown)
    assert len(set(sum(table.hands, ()))) == 50
    assert table.simulate().equities == table.showdown().shares


def test_the_commands_take_bets_and_folds(command):
    table = ["showdown", "2c 3c", "2d 3d", "2h 3h", "-", "--board", ROYAL, "--button", 1]
    for bets in ["6,6,6,2"], ["6", "6", "6", "2"]:
        document = json.loads(command(*table, "--bets", *bets, "--json")[1])
        assert (document["payouts"], document["hands"][3]) == ([6, 7, 7, 0], None)
        assert document["pots"] == [{"amount": 20, "seats": [0, 1, 2], "payouts": [6, 7, 7, 0]}]
    assert "6 to seat 1; 7 to seat 2" in command(*table, "--bets", "6,6,6,2")[1]
    for bets, words in ("6,6,6,1.5x", "'1.5x' is no"), ("6,6,1,000", "'000' is no"), ("6,6", "--bets: expected"):
        status, _, errors = command(*table, "--bets", bets)
        assert (status, words in errors) == (2, True)
    odds = ["odds", "As Ah", "Ks Kh", "Ad Qd", "-", "--bets", "10,100,100,0"]
    assert json.loads(command(*odds, "--json")[1])["players"][0]["chips"] == pytest.approx(21.6163221118)
    assert "148.99" in command(*odds)[1]
    assert "needs --bets" in command(*odds[:5])[2]
