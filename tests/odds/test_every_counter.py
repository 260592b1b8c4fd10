"""Every counter and the sampler, under every option, against dealing every deal with the tests' own evaluator."""

from functools import partial
from math import inf

import numpy as np
import pytest

import oracle
from helpers import EVERY_GAME
from helpers.counting import every_count
from oracle.plain_equity import enumerate_deals, random_case
from wildhand import Game, Variant, equity, equity_batch, equity_by_hand
from wildhand.rules.variants import VARIANTS

close = partial(pytest.approx, abs=1e-11)

WILD_CARDS = [{"wild_cards": "2"}, {"wild_cards": "3 9 Jh Js As", "jokers": 2, "wild": "any"}]
HOLDEM_GAMES = [Game(), Game(jokers=1), *(game for game in EVERY_GAME if game.variant == "holdem")]
HOLDEM_GAMES += [
    Game(deck="short"),
    Game(deck="short-trips"),
    *(Game(**rule) for rule in WILD_CARDS),
    Game(deck="short", wild_cards="6 Q", jokers=1),
]
OMAHA_GAMES = [game for game in EVERY_GAME if game.variant != "holdem"]
OMAHA_GAMES += [Game(variant, **rule) for variant in ("omaha", "omaha-hi-lo", "omaha6-hi-lo") for rule in WILD_CARDS]
OMAHA_GAMES += [Game("omaha-hi-lo"), Game("omaha5-hi-lo", jokers=2, wild="bug")]
OTHER_FLOP_GAMES = [
    Game(variant, **rule)
    for variant in ("lazy-pineapple", "greek", "holdem-hi-lo", Variant("up to two of five", 5, 5, plays=(0, 2)))
    for rule in ({}, {"jokers": 2, "wild": "bug"}, WILD_CARDS[1])
]
OTHER_BOARD_GAMES = [
    Game(Variant("any of eight", 3, 5), jokers=2),
    Game(Variant("one or two", 3, 4, plays=(1, 2), orders=("2-7", "high")), **WILD_CARDS[1]),
    Game(Variant("three and four", 2, 3, orders=("teen-patti", "badugi")), jokers=1),
]
GAMES_WITHOUT_A_BOARD = [
    Game(name, **rule) for name in VARIANTS for rule in ({"jokers": 1}, *WILD_CARDS) if not Game(name).board_size
]


def assert_true_to(result, truth, where, tolerance=1e-11):
    for name, expected in truth.figures.items():
        allowed = tolerance * (1000 if name == "chips" else 1)
        assert [getattr(player, name) for player in result.players] == pytest.approx(expected, abs=allowed), where


def check_every_count(case):
    """Returns the names of the counters that could count it."""
    truth, names = enumerate_deals(case), set()
    arguments = case.players, case.board, case.dead, case.game
    for detail in False, True:
        results = {
            name: sums.result(1, None)
            for name, sums in every_count(*arguments, detail, most_plain_deals=inf, bets=case.bets)
        }
        names |= set(results)
        options = {"dead": case.dead, "game": case.game, "bets": case.bets, "detail": detail}
        results["the chosen one"] = equity(case.players, case.board, method="exact", **options)
        for name, result in results.items():
            assert result.deals == truth.deals, (name, case)
            assert_true_to(result, truth, (name, case))
            if detail:
                assert result.outcomes == close(truth.outcomes), (name, case)
                assert [player.hand_types for player in result.players] == [*map(close, truth.types)], (name, case)
    sampled = equity(case.players, case.board, trials=10_000, seed=1, **options)
    assert_true_to(sampled, truth, ("a sample", case), tolerance=0.025)
    for player, types in zip(sampled.players, truth.types, strict=True):
        assert set(player.hand_types) <= set(types), case
        assert [player.hand_types[kind] for kind in types] == pytest.approx([*types.values()], abs=0.025), case
    if case.game.variant == "holdem" and len(case.seats) == 2:
        check_by_hand(case, truth)
    return names


def check_by_hand(case, truth):
    for name, sums in every_count(case.players, case.board, case.dead, case.game, by_hand=True, most_plain_deals=inf):
        assert sums.hand_equities()[0] == close(truth.by_hand), (name, case)
    found = equity_by_hand(*case.players, case.board, dead=case.dead, game=case.game)
    assert (found, found.weights) == (close(truth.by_hand), close(truth.hand_weights)), case


def check_random_cases(seed, game, board_sizes, all_kinds, most_deals):
    """Most cases have bets, and among three seats or more those make side pots."""
    generator, names = np.random.default_rng(seed), set()
    for board_size in board_sizes:
        for kinds in all_kinds:
            case = random_case(generator, game, board_size, kinds, most_deals)
            if generator.random() < 0.75:
                case.bets = generator.choice([0, 7, 12, 25, 40, 41, 90, 100], len(kinds)).tolist()
            names |= check_every_count(case)
    return names


@pytest.mark.parametrize("game", HOLDEM_GAMES, ids=repr)
def test_holdem(game):
    kinds = "kk", "ku", "uk", "kp", "pr", "rr", "ru", "kkk", "rkr", "pkk", "kkkk", "k" * 9
    names = check_random_cases(HOLDEM_GAMES.index(game), game, range(6), kinds, 6000)
    has_wilds = bool(game.jokers or game.wild_cards)
    expected = {"plain", "last card", "classes", "series", "versus", "sweep", "three seats"}
    assert names == (expected if has_wilds else expected | {"class pairs"})


@pytest.mark.parametrize("game", HOLDEM_GAMES[::2], ids=repr)
def test_three_seats_in_holdem(game):
    kinds = "rrr", "rpr", "pkr"
    assert "three seats" in check_random_cases(HOLDEM_GAMES.index(game), game, [3, 4, 5], kinds, 6000)


@pytest.mark.parametrize("game", OMAHA_GAMES, ids=repr)
def test_omaha(game):
    kinds = "kk", "pk", "kkk", "krk", "k" * (4 if game.deck != "full" else 5)
    names = check_random_cases(OMAHA_GAMES.index(game), game, range(6), kinds, 400)
    names |= check_random_cases(0, game, [5], ["ku", "rr"], 40)
    assert names == {"plain", "last card", "classes", "series"}


@pytest.mark.parametrize("game", OTHER_FLOP_GAMES, ids=repr)
def test_other_games_with_a_flop(game):
    names = check_random_cases(OTHER_FLOP_GAMES.index(game), game, range(6), ("kk", "pk", "kkk", "rk", "kkkkk"), 600)
    names |= check_random_cases(0, game, [4, 5], ["ku", "rr"], 100)
    assert names == {"plain", "last card", "classes", "series"}


@pytest.mark.parametrize("game", OTHER_BOARD_GAMES, ids=repr)
def test_boards_without_classes(game):
    names = check_random_cases(1, game, range(game.board_size + 1), ("kk", "pk", "kkk", "rk"), 1000)
    assert names == {"plain", "run-outs"}


@pytest.mark.parametrize("game", GAMES_WITHOUT_A_BOARD, ids=repr)
def test_games_without_a_board(game):
    kinds = "kk", "pu", "uu", "upk", "kup", "pppp", "kkkkkk"
    names = check_random_cases(GAMES_WITHOUT_A_BOARD.index(game), game, [0], kinds, 500)
    assert names == {"plain", "last seat", *["two hands"] * (len(oracle.sides_of(game)) == 1)}


def test_more_seats_than_a_vector_has_bits():
    for game, kinds in (Game(jokers=2), "p" + "k" * 17), (Game("omaha-hi-lo"), "p" + "k" * 8):
        assert "series" in check_random_cases(1, game, [3, 4], [kinds], 500)


@pytest.mark.parametrize("game", [*HOLDEM_GAMES[::4], *OMAHA_GAMES[::5], *GAMES_WITHOUT_A_BOARD[::4]], ids=repr)
def test_a_batch_counts_as_single_calls_do(game):
    generator = np.random.default_rng(1)
    for kinds in "kp", "ku", "pp", "pkk":
        for board_size in range(max(0, game.board_size - 2), game.board_size + 1):
            case = random_case(generator, game, board_size, kinds, inf)
            holes = [[*seat, *[-1] * (game.hole_size - len(seat))] for seat in case.seats]
            expected = equity(case.players, case.board, game=game, method="exact").equities
            assert tuple(equity_batch(holes, np.array(case.board, int), game=game)) == expected, case
