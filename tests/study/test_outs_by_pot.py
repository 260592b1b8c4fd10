"""`outs_by_pot` against the golden file and the second evaluator."""

import pickle
import random

import pytest

from helpers import game_name, golden
from oracle import plain_pots
from wildhand import Card, CardError, Game, GameError, format_cards, outs, outs_by_pot

GAMES = [Game(), Game(jokers=2), Game(deck="short"), Game(wild_cards="2"), Game("omaha"), Game("omaha8", jokers=2)]


@pytest.mark.parametrize("row", golden("outs"), ids=lambda row: row["hands"])
def test_golden_outs(row):
    bets = map(int, row["bets"].split("|"))
    pot = outs_by_pot(row["hands"].split("|"), row["board"], bets=bets, game=Game(row["variant"]))[int(row["pot"])]
    assert ["|".join(map(format_cards, cards)) for cards in (pot.wins, pot.gains)] == [row["wins"], row["gains"]]


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_random_tables(game):
    source = random.Random(game_name(game))
    for turn in range(10):
        hands, (board,), bets = plain_pots.random_table(source, game, board_size=3 + turn % 2)
        seen = {*board, *(card for hand in hands for card in hand or ())}
        dead, bets = source.sample(sorted({*range(16, 52)} - seen), turn % 3), bets if turn % 5 else None
        pots = outs_by_pot(hands, board, bets=bets, dead=dead, game=game)
        assert [
            (pot.amount, pot.seats, pytest.approx(pot.shares), pot.unseen, pot.wins, pot.gains) for pot in pots
        ] == [*plain_pots.outs_by_pot(hands, board, game, bets, dead)]
        main = pots[0]
        behind = [() if main.shares[seat] else main.wins[seat] + main.gains[seat] for seat in range(len(hands))]
        assert outs(hands, board, dead=dead, game=game) == tuple(tuple(sorted(cards)) for cards in behind)


def test_a_side_pot_has_outs_where_the_main_pot_has_none():
    pots = outs_by_pot(["7s7d", "AsAd", "KsKd"], "7h7c2d3s", bets=[10, 50, 50])
    main, side = pots
    assert (type(pots), main.amount, side.amount, side.seats, side.unseen) == (tuple, 30, 80, (1, 2), 42)
    assert (main.wins, side.wins[2], type(side.wins[2][0])) == (((), (), ()), (Card("Kc"), Card("Kh")), Card)
    assert pickle.loads(pickle.dumps(pots)) == pots
    assert "Kc" in side._repr_html_() or "K♣" in side._repr_html_()


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"board": "2c 3c"}, "board"),
        ({"board": "2c 3c 4c 5c 6c"}, "board"),
        ({"hands": ["AsAd", "Ks"]}, "hands[1]"),
        ({"hands": [None, None]}, "hands"),
        ({"dead": "As"}, "dead"),
        ({"bets": [1]}, "bets"),
        ({"game": Game("stud")}, "game"),
    ],
)
def test_bad_input_is_named(change, field):
    with pytest.raises((CardError, GameError)) as refused:
        outs_by_pot(**{"hands": ["AsAd", "KsKd"], "board": "2c 3c 4c", **change})
    assert refused.value.field == field
