import copy
import pickle
import random
import sys
from collections import Counter

import pytest

from helpers import run_python
from wildhand import CardError, Game, GameError, PokerTable, equity, get_max, parse_cards, showdown


@pytest.mark.parametrize(
    ("game", "players", "hole", "deck"),
    [(Game(), 23, 2, range(52)), (Game("omaha6", "short", 2, "any"), 5, 6, [*range(16, 52), 52, 52])],
)
def test_a_whole_hand(game, players, hole, deck):
    table = PokerTable(players, game=game)
    for board_size in (0, 3, 4, 5):
        table.next_round()
        assert ([len(hand) for hand in table.hands], len(table.board)) == ([hole] * players, board_size)
        assert Counter(sum(table.hands, table.board + table.deck)) == Counter(deck)
    assert table.best_hands() == tuple(get_max(hand, table.board, game=game) for hand in table.hands)
    assert table.showdown() == showdown(table.hands, table.board, game=game)
    assert tuple(seat for seat, share in enumerate(table.simulate().equities) if share) == table.showdown().winners
    with pytest.raises(GameError, match="river"):
        table.next_round()
    with pytest.raises(GameError, match="players"):
        PokerTable(players + 1, game=game)


def test_given_cards_are_kept_and_the_rest_are_unknown():
    game = Game(jokers=1)
    table = PokerTable(2, game=game)
    table.add_to_hand(0, "As W")
    table.add_to_hand(1, ["Kd"])
    table.add_to_board("2c 7d")
    assert str(table) == "Board: 2c 7d\nSeat 0: As W\nSeat 1: Kd"
    assert table.simulate(dead="3c", detail=True) == equity(["AsW", "Kd*"], "2c7d", dead="3c", game=game, detail=True)
    table.next_round()
    table.next_round()
    assert (table.hands[0], table.hands[1][0], len(table.board)) == (parse_cards("As W"), 45, 3)


def test_a_refused_call_changes_nothing():
    table = PokerTable(2)
    table.add_to_hand(0, "As")
    table.add_to_board("2c 3c")
    before = table.hands, table.board, table.deck
    for call, arguments, error in [
        (table.add_to_hand, (1, "Kd As"), CardError),
        (table.add_to_hand, (0, "Kd Qd"), CardError),
        (table.add_to_hand, (1, "Kd W"), CardError),
        (table.add_to_hand, (1, ["Kd", 1.5]), TypeError),
        (table.add_to_hand, (2, "Kd"), GameError),
        (table.add_to_hand, (-1, "Kd"), GameError),
        (table.add_to_board, ("4c 5c 6c 7c",), CardError),
        (table.best_hands, (), CardError),
        (table.showdown, (), CardError),
    ]:
        with pytest.raises(error):
            call(*arguments)
        assert (table.hands, table.board, table.deck) == before


def test_a_seed_repeats_a_hand_and_copies_go_on_alike():
    table = PokerTable(4, seed=9)
    table.next_round()
    tables = [table, copy.deepcopy(table), pickle.loads(pickle.dumps(table)), PokerTable(4, seed=9)]
    tables[-1].next_round()
    for each in tables:
        each.next_round()
    assert len({str(each) for each in tables}) == 1
    other = PokerTable(4, seed=10)
    other.next_round()
    assert other.hands != table.hands


def test_without_a_seed_it_uses_the_secure_generator(monkeypatch):
    monkeypatch.setattr(random.SystemRandom, "shuffle", lambda self, cards: None)
    table = PokerTable(2)
    table.next_round()
    assert table.hands == ((51, 50), (49, 48))


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_child_of_fork_does_not_wait_for_its_parents_call():
    script = """
import os, signal, wildhand
table = wildhand.PokerTable(2)
with table._lock:
    if os.fork() == 0:
        signal.alarm(20)
        table.next_round()
        os._exit(0)
    print(os.wait()[1])
"""
    assert run_python("-c", script).stdout == "0\n"
