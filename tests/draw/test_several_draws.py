"""`draws`, `keep`, `stand`, and the player that is dealt."""

import json
import pickle

import pytest

from helpers import golden
from oracle import plain_draws
from wildhand import Game, GameError, PokerTable, Variant, equity, equity_many, holds, parse_cards

DEUCE = Game("2-7")


@pytest.mark.parametrize("row", golden("draws"), ids=lambda row: f"{row['players']} {row['draws']}")
def test_golden_equities(row):
    game, ranks = Game(row["variant"], jokers=int(row["jokers"])), {name: row[name] for name in ("keep", "stand")}
    options = {name: text.split("|") for name, text in ranks.items() if text}
    result = equity(row["players"].split("|"), game=game, draws=int(row["draws"]), trials=10**6, seed=1, **options)
    assert result.equities == pytest.approx([*map(float, row["equities"].split("|"))], abs=0.0025)


@pytest.mark.parametrize(
    ("game", "players", "dead", "draws", "keep", "stand"),
    [
        (DEUCE, ["3c 4c 5c", "dealt"], "", 3, "9", "7"),
        (DEUCE, ["7c", "2d 2h", *["dealt"] * 5], "Ks Kd Kh Kc", 3, "6", "8"),  # The deck runs out.
        (Game("a-5", jokers=1, wild_cards="K"), ["As 2d", "dealt", "dealt"], "", 2, "A", "T"),
        (Game("badugi", jokers=2), ["2s 3s", "dealt", "Kd"], "", 3, "7", "J"),
        (Game(Variant("ours", 4, orders=["ace-high-badugi"])), ["2s 3d 9h", "dealt"], "", 1, "9", "K"),
        (Game("draw"), ["6s 6d", "dealt"], "", 1, None, None),
        (Game("draw", "short", 1, "any", "Jh"), ["As Ad Ah", "dealt", "dealt"], "", 1, None, None),
    ],
)
def test_against_a_plain_simulation(game, players, dead, draws, keep, stand):
    given = [None if player == "dealt" else list(parse_cards(player)) for player in players]
    ranks = ("23456789TJQKA".index(rank or "A") for rank in (keep, stand))
    expected = plain_draws.equities(given, parse_cards(dead), game, draws, *ranks, trials=8000)
    result = equity(players, dead=dead, game=game, draws=draws, keep=keep, stand=stand, trials=200_000, seed=1)
    assert result.equities == pytest.approx(expected, abs=0.018)


def test_a_seed_repeats_on_any_threads_and_in_a_sweep():
    spot = {"players": ["7432", "dealt"], "game": DEUCE, "draws": 2, "trials": 300_000, "seed": 5}
    result = equity(**spot, threads=1)
    assert result == equity(**spot, threads=3) == next(equity_many([spot]))
    assert "dealt" in str(result)


def test_a_folded_seat_has_a_place_in_the_lists():
    options = {"game": DEUCE, "draws": 3, "trials": 20_000, "seed": 1}
    both = equity(["7c 4d", "8s 5c"], keep=["j", "7"], **options).equities
    three = equity(["7c 4d", None, "8s 5c"], bets=[5, 1, 5], keep=["J", None, "7"], **options).equities
    assert three == (both[0], 0, both[1])


def test_hands_that_stand_pat_are_counted():
    assert equity(["75432", "86432"], game=DEUCE, draws=3, method="exact").equities == (1, 0)


def test_nobody_stands_pat_on_a_king_against_a_hand_that_draws(command):
    assert holds("Kc 7d 5h 3s 2c", game=DEUCE, stderr=0.002, seed=1)[0].discard == parse_cards("Kc")
    arguments = ["hold", "Kc", "7d", "5h", "3s", "2c", "--variant", "2-7", "--trials", "20000", "--seed", "1"]
    assert "a seven 17%, an eight 9%, a nine 9%" in command(*arguments)[1]
    makes = json.loads(command(*arguments, "--json")[1])["holds"][0]["makes"]
    assert (makes["7"], makes["one_pair"]) == pytest.approx((8 / 47, 12 / 47))


@pytest.mark.parametrize(
    ("game", "hand", "against"),
    [
        (DEUCE, "Kc 7d 5h 3s 2c", ["dealt"]),
        (Game("badeucy", jokers=1, wild_cards="Jh 9"), "Jh W 5h 3s 3c", ["4d 2d", "dealt"]),
        (Game("draw", own_wild="lowest"), "Kc Kd 5h 3s 2c", ["dealt"]),
        (Game("badugi"), "Kc 2d 5h 3h", ["dealt"] * 6),  # The deck may run out, so each hold has its own deals.
    ],
    ids=str,
)
def test_a_hold_is_worth_its_equity(game, hand, against):
    for hold in holds(hand, game=game, against=against, trials=40_000, seed=1):
        alone = equity([hold.keep, *against], dead=hold.discard, game=game, trials=40_000, seed=2).players[0]
        assert hold.value == pytest.approx(alone.equity, abs=6 * alone.stderr + 1e-4)
        assert hold.stderr == pytest.approx(alone.stderr, rel=0.2, abs=1e-4)


def test_holds_have_the_later_draws():
    options = {"game": DEUCE, "against": ["J9753"], "trials": 20_000, "seed": 1}
    best = holds("7c 4d 3h 2s 2c", draws=3, keep=iter("JJ"), stand="J", **options)[0]
    assert best.value == pytest.approx(0.88, abs=0.02)


def test_a_table_has_its_draws():
    table = PokerTable(6, game=DEUCE, seed=1, draws=3)
    table.next_round()
    for seat in [*range(6)] * 3:
        table = pickle.loads(pickle.dumps(table))
        thrown = table.hands[seat][:4]
        assert not set(table.draw(seat, thrown)) & set(thrown)
        assert len({card for hand in table.hands for card in hand}) == 30
    with pytest.raises(GameError, match="no draw left"):
        table.draw(0, [])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"draws": 4}, "draws .* 1 to 3"),
        ({"draws": True}, "draws"),
        ({"draws": 2, "game": Game("draw")}, "first order is 2-7, a-5 or badugi, not 5-card draw"),
        ({"draws": 2, "game": Game("razz")}, "not razz"),
        ({"keep": "8", "game": Game("draw")}, "keep is for draw games"),
        ({"keep": "8s"}, "keep must be a rank"),
        ({"stand": 8}, "stand must be a rank as text"),
        ({"stand": ["8"]}, "each of the 2 seats, not 1"),
        ({"draws": 2, "method": "exact"}, "only be sampled"),
        ({"draws": 2, "players": ["random"] * 10}, "replace 5 cards.*only 2"),
        ({"players": ["AsKs", "dealt"], "game": Game()}, "dealt is a player of draw games"),
    ],
)
def test_errors_say_why(options, words):
    with pytest.raises(GameError, match=words):
        equity(**{"players": ["7c 4d", "8s 5c"], "game": DEUCE} | options)


def test_a_file_takes_them(command, tmp_path):
    (tmp_path / "spots.csv").write_text("player1,player2\n7532,Dealt\n")
    printed = command(
        "odds", "--file", tmp_path / "spots.csv", *["--variant", "2-7", "--trials", "100000", "--seed", "1", "--json"]
    )
    assert json.loads(printed[1])["players"][0]["equity"] == pytest.approx(0.7087, abs=0.01)


def test_a_file_and_a_table_have_draws_of_their_own(command, tmp_path):
    (tmp_path / "spots.csv").write_text("player1,player2,Draws,keep,stand\n7432,J9753,3,J,J\n7432,J9753,,,\n")
    printed = command(
        "odds", "--file", tmp_path / "spots.csv", *["--variant", "2-7", "--trials", "50000", "--seed", "1", "--json"]
    )
    shares = [json.loads(line)["players"][0]["equity"] for line in printed[1].splitlines()]
    assert shares == pytest.approx([0.875, 0.488], abs=0.01)
    table = PokerTable(2, game=DEUCE, draws=3)
    table.add_to_hand(0, "7c 4d 3h 2s")
    table.add_to_hand(1, "Js 9c 7d 5h 3s")
    assert table.simulate(keep="J", stand="J", trials=50_000, seed=1).equities[0] == pytest.approx(0.875, abs=0.01)


def test_the_opponent_that_the_command_adds_has_every_draw(command):
    assert "dealt" in command("odds", "J9753", "--variant", "2-7", "--draws", "3", "--trials", "100")[1]


def test_a_hold_whose_result_is_certain_is_not_sampled():
    best = holds("75432", game=DEUCE, against=["86432"], draws=2, trials=100, seed=1)[0]
    assert (best.value, best.stderr) == (1, 0)
