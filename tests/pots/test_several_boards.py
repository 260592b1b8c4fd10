"""`showdown` with several boards, dead money, rake and odd chips by suit, against the second evaluator."""

import itertools
import pickle
import random

import numpy as np
import pytest

from helpers import game_name, golden
from oracle import plain_pots
from oracle.plain_pots import random_table
from wildhand import CardError, Game, GameError, PokerTable, Variant, equity, parse_batch, showdown, showdown_batch
from wildhand.rules.variants import VARIANTS

HANDS, BOARDS = ["AsKd", "QdQs"], ["Ah2h4cKc8c", "2s7s3cQh9c"]
GAMES = [*(Game(variant, jokers=2) for variant in VARIANTS), Game(deck="short"), Game("omaha8", wild_cards="2")]
BOARD_GAMES = [game for game in GAMES if game.board_size]


@pytest.mark.parametrize("row", golden("boards-pots"), ids=lambda row: row["bets"])
def test_golden_payouts(row):
    result = showdown(
        [None if hand == "-" else hand for hand in row["hands"].split("|")],
        boards=row["boards"].split("|"),
        game=Game(row["variant"], jokers=2),
        bets=map(int, row["bets"].split("|")),
        dead_money=int(row["dead_money"]),
        rake=int(row["rake"]),
    )
    assert "|".join(map(str, result.payouts)) == row["payouts"]


@pytest.mark.parametrize("game", GAMES, ids=game_name)
def test_random_tables_pay_as_the_second_evaluator_does_and_conserve_chips(game):
    source = random.Random(game_name(game))
    for _ in range(60):
        hands, boards, bets = random_table(source, game, source.randint(1, 4) if game.board_size else 1)
        dead_money = source.choice([0, 1, 9])
        most = plain_pots.most_rake(hands, bets, dead_money)
        rake, button = source.choice([0, most, source.randint(0, most)]), source.choice([None, *range(len(hands))])
        money = {"bets": bets, "dead_money": dead_money, "button": button}
        cards = {"boards": boards, "game": game} if game.board_size else {"game": game}
        result = showdown(hands, **cards, **money, rake=rake)
        assert (result.payouts, result.pots) == plain_pots.settle(hands, boards, game, **money, rake=rake)
        assert sum(result.payouts) == sum(bets) + dead_money - rake
        with pytest.raises(GameError) as refused:
            showdown(hands, **cards, **money, rake=most + 1)
        assert refused.value.field == "rake"


@pytest.mark.parametrize("game", BOARD_GAMES, ids=game_name)
def test_the_result_sums_up_its_boards(game):
    source = random.Random(game_name(game))
    for runs in [1, 2, 3, 4] * 5:
        hands, boards, bets = random_table(source, game, runs)
        result = showdown(hands, boards=boards, game=game, bets=bets)
        alone = tuple(showdown(hands, board, game=game) for board in boards)
        assert tuple(result.boards) == alone
        assert (result.hands, result.lows) == (alone[0].hands, alone[0].lows)
        assert result.winners == tuple(sorted({seat for each in alone for seat in each.winners}))
        lows = tuple(sorted({seat for each in alone for seat in each.low_winners or ()}))
        assert result.low_winners == (None if result.lows is None else lows)
        assert result.shares == pytest.approx(np.mean([each.shares for each in alone], axis=0))
        assert runs > 1 or result == showdown(hands, boards[0], game=game, bets=bets)


@pytest.mark.parametrize("game", BOARD_GAMES, ids=game_name)
def test_the_order_of_the_boards_moves_only_odd_chips(game):
    """Each board's part of a pot moves by at most a chip, and not at all if the pots divide evenly."""
    source = random.Random(game_name(game))
    for runs in [2, 3] * 8:
        hands, boards, bets = random_table(source, game, runs)
        for scale, most in (1, 1), (runs, 0):
            first, *others = (
                showdown(hands, boards=order, game=game, bets=[scale * bet for bet in bets])
                for order in itertools.permutations(boards)
            )
            for other in others:
                assert (other.winners, other.shares) == (first.winners, pytest.approx(first.shares))
                for pot, same in zip(first.pots, other.pots, strict=True):
                    assert (pot.amount, pot.seats) == (same.amount, same.seats)
                    assert abs(np.subtract(pot.payouts, same.payouts)).max() <= most


def test_each_seat_wins_a_board_and_the_first_board_has_the_odd_chip():
    assert showdown(HANDS, boards=BOARDS, bets=[100, 100]).payouts == (100, 100)
    assert showdown(HANDS, boards=BOARDS, bets=[100, 100], dead_money=1).payouts == (101, 100)
    assert showdown(HANDS, boards=iter(BOARDS[::-1]), bets=[100, 100], dead_money=1).payouts == (100, 101)


def test_an_ante_does_not_go_back_to_the_loser():
    assert showdown(HANDS, BOARDS[0], bets=[1000, 1000], dead_money=100).payouts == (2100, 0)


def test_rake_empties_the_main_pot_before_the_next():
    result = showdown(["AsAd", "KsKd", "QsQd"], "2c7h9d3s4h", bets=[1, 50, 60], rake=5)
    assert (result.payouts, [pot.amount for pot in result.pots]) == ((0, 96, 10), [0, 96, 10])


@pytest.mark.parametrize("button", [None, 0, 1])
def test_by_suit_a_card_that_does_not_play_wins_no_odd_chip(button):
    hands = ["9c 8d 7h 6s 5c As 2d", "9s 8c 7d 6h 5d 2c 2h"]
    result = showdown(hands, game=Game("stud"), bets=[5, 5], dead_money=1, button=button, odd_chips="suit")
    assert result.payouts == (5, 6)


@pytest.mark.parametrize("variant", ["stud", "stud-hi-lo", "razz"])
def test_odd_chips_by_suit_in_tables_full_of_ties(variant):
    """Every seat holds the same five ranks, so most tie, and two ranks more of its own."""
    source, game, moved = random.Random(variant), Game(variant), 0
    for _ in range(60):
        ranks = source.sample([12, *range(7)], 5)
        rest = source.sample([card for card in range(52) if card // 4 not in ranks], 6)
        suits = [source.sample(range(4), 3) for _ in ranks]
        hands = [
            [4 * rank + suit[seat] for rank, suit in zip(ranks, suits, strict=True)] + rest[seat::3]
            for seat in range(3)
        ]
        money = {"bets": source.choices([7, 7, 20], k=3), "dead_money": source.randrange(6)}
        result = showdown(hands, game=game, odd_chips="suit", **money)
        assert (result.payouts, result.pots) == plain_pots.settle(hands, [[]], game, odd_chips="suit", **money)
        moved += result.payouts != showdown(hands, game=game, **money).payouts
    assert moved


def test_a_result_is_pickled_and_shown_with_all_its_boards():
    result = showdown(HANDS, boards=BOARDS, bets=[617.25, 617.25])
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        copy = pickle.loads(pickle.dumps(result, protocol))
        assert (copy, hash(copy), copy.boards, copy.pots) == (result, hash(result), result.boards, result.pots)
    assert showdown(HANDS, boards=BOARDS) != showdown(HANDS, BOARDS[0])
    assert showdown(HANDS, boards=BOARDS) != showdown(HANDS, boards=[BOARDS[0], "2s7s3cJh9c"])
    for words in "617.25", *(words for board in result.boards for words in board.descriptions()):
        assert words in result._repr_html_()
    assert "scoops" not in result._repr_html_()


@pytest.mark.parametrize("call", [showdown, equity])
@pytest.mark.parametrize(
    ("cards", "error", "field"),
    [
        ({"boards": ["2c3c4c5c6c", "2c3c4d5d6c"]}, CardError, "boards[1]"),
        ({"boards": ["2c3c4c5c6c", "3c2c4d5d6d"]}, CardError, "boards[1]"),
        ({"boards": ["2c3c4c5c6c", "2c3c4c5c7c", "2c3c4c5d8c"]}, CardError, "boards[1]"),
        ({"boards": ["2c3c4c5c6c", "2d2d4d5d6d"]}, CardError, "boards[1]"),
        ({"boards": ["2c3c4c5c6c", "2d3d4d5dXx"]}, CardError, "boards[1]"),
        ({"boards": ["2c3c4c5c6c", "2d3d4d5dW"], "game": Game()}, CardError, "boards"),
        ({"boards": ["2c3c4c5cW", "2d3d4d5dW"], "game": Game(jokers=1)}, CardError, "boards"),
        ({"boards": [BOARDS[0]] * 5}, ValueError, "boards"),
        ({"boards": itertools.repeat(BOARDS[0])}, ValueError, "boards"),
        ({"boards": []}, ValueError, "boards"),
        ({"board": BOARDS[0], "boards": BOARDS}, CardError, "boards[0]"),
        ({"boards": ["2c3c4c5c6c", "2c3d4d5d6d"]}, CardError, "boards[1]"),
    ],
)
def test_bad_boards_are_named(call, cards, error, field):
    with pytest.raises(error) as refused:
        call(HANDS, **cards)
    assert refused.value.field == field
    assert refused.value.describe("zh") != refused.value.describe()


@pytest.mark.parametrize("call", [showdown, equity])
def test_a_card_of_a_later_board_is_in_no_hand(call):
    with pytest.raises(CardError, match="Qs is given twice"):
        call(HANDS, boards=[BOARDS[0], "2s7s3cQs9c"])


@pytest.mark.parametrize("call", [showdown, equity])
def test_one_text_is_no_list_of_boards(call):
    with pytest.raises(TypeError, match="boards"):
        call(HANDS, boards=BOARDS[0])


def test_the_boards_of_a_showdown_have_one_length():
    with pytest.raises(CardError) as refused:
        showdown(HANDS, boards=[BOARDS[0], BOARDS[1][:-2]])
    assert refused.value.field == "boards[1]"


def test_a_table_takes_the_new_arguments():
    table = PokerTable(2)
    for seat, hand in enumerate(HANDS):
        table.add_to_hand(seat, hand)
    table.add_to_board(BOARDS[0])
    money = {"dead_money": 0.5, "rake": 0.25, "chip": 0.25, "odd_chips": "suit"}
    assert table.showdown([2, 2], 0, **money) == showdown(HANDS, BOARDS[0], bets=[2, 2], button=0, **money)
    assert table.showdown([2, 2], **money).payouts == (4.25, 0)
    assert table.showdown([2, 2], boards=BOARDS) == showdown(HANDS, boards=BOARDS, bets=[2, 2])
    assert table.simulate(boards=[BOARDS[0], "2s7s3c"]) == equity(HANDS, boards=[BOARDS[0], "2s7s3c"])
    with pytest.raises(CardError) as refused:
        table.showdown(boards=BOARDS[::-1])
    assert refused.value.field == "boards[0]"
    for second, words in ("", "needs the flop"), ("2s7s3cQs9c", "Qs is given twice"):
        with pytest.raises(CardError, match=words) as refused:
            table.showdown(boards=[BOARDS[0], second])
        assert refused.value.field == "boards"


@pytest.mark.parametrize(
    ("orders", "hands", "odd_seats"),
    [
        (["a-5", "badugi"], ["As2s3s4s5s", "6c7d8h9sKc"], [1, 0]),
        (["a-5", "badugi"], ["6c7d8h9sKc", "As2s3s4s5s"], [1, 0]),
        (["high", "a-5"], ["KcKdKhQcQd", "As2d3c4h6s"], [0, 0]),
        (["a-5", "high"], ["KcKdKhQcQd", "As2d3c4h6s"], [0, 0]),
    ],
)
def test_the_odd_chip_of_the_halving_goes_to_the_high_or_else_by_seat(orders, hands, odd_seats):
    game = Game(Variant("Ours", 5, orders=orders))
    for button, odd_seat in enumerate(odd_seats):
        expected = [10 + (seat == odd_seat) for seat in range(2)]
        money = {"game": game, "dead_money": 1, "button": button}
        assert [*showdown(hands, bets=[10, 10], **money).payouts] == expected
        assert showdown_batch(parse_batch(hands), None, [10, 10], **money).tolist() == expected


@pytest.mark.parametrize("empty", ["", []])
def test_an_empty_board_leaves_the_shared_streets_to_the_boards(empty):
    hands, boards = ["AsAd", "QhJh"], ["2h7d9cTs3c", "2h7d9c8sKc"]
    assert showdown(hands, empty, boards=boards) == showdown(hands, boards=boards)
