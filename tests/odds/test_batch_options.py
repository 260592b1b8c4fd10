"""The `ranges`, `dead` and `bets` of `equity_batch`, against `equity`."""

import numpy as np
import pytest

from helpers import random_rows
from wildhand import CardError, Game, GameError, Range, RangeError, equity, equity_batch, parse_cards

HIDDEN = [[[51, 47], [-1, -1]]] * 3
FLOP = [0, 21, 30]


def one_spot(hands, board, dead, bets, ranges, **options):
    seats = [own or ["*" if card < 0 else card for card in hand] for hand, own in zip(hands, ranges, strict=True)]
    found = equity(seats, board[board >= 0], dead=dead[dead >= 0], bets=bets, **options)
    return found.equities if bets is None else [player.chips for player in found.players]


@pytest.mark.parametrize("with_bets", [False, True])
@pytest.mark.parametrize(
    ("game", "ranges"),
    [
        (Game(), [None, "22+,A2s+,KTs+,ATo+"]),
        (Game(), [None, None]),
        (Game(), ["QQ+,AK:0.5", None, "77-TT,A5s:0.25"]),
        (Game(jokers=2), [None, "99+,AsW:0.5,WW"]),
        (Game(jokers=2), [None] * 5),
        (Game(deck="short", wild_cards="6"), ["TT+,AQ", "JTs,99,88,76s"]),
        (Game("omaha"), [None, "AA$ds,KK$ds"]),
        (Game("omaha-hi-lo"), [None] * 4),
        (Game("stud-hi-lo"), [None] * 3),
    ],
)
def test_each_spot_is_that_of_equity(game, ranges, with_bets):
    count, players, shared, generator = 30, len(ranges), game.board_size, np.random.default_rng(1)
    cards = random_rows(2, count, shared + 3 + players * game.hole_size, game.deck, game.jokers, True).astype(np.int8)
    boards, dead, holes = cards[:, :shared], cards[:, shared : shared + 3], cards[:, shared + 3 :]
    holes = holes.reshape(count, players, -1).copy()
    holes[:, [own is not None for own in ranges]] = -1
    streets = [0, 3, 4, 5] if game == Game() and players == 2 else [3, 4, 5]
    boards[np.arange(shared) >= generator.choice(streets, (count, 1))] = -1
    dead[generator.random(dead.shape) < 0.6] = -1
    bets = generator.integers(0, 4, (count, players)) * 50 if with_bets else [None] * count
    expected = [
        one_spot(*spot, ranges, game=game, method="exact")
        for spot in zip(holes.tolist(), boards, dead, bets, strict=True)
    ]
    options = {"game": game, "ranges": ranges, "dead": dead, "bets": bets if with_bets else None}
    np.testing.assert_allclose(equity_batch(holes, boards, **options), expected, atol=1e-9)
    sampled = equity_batch(holes, boards, **options, trials=5000, seed=1, threads=1)
    np.testing.assert_allclose(sampled, expected, atol=0.04 * (bets.sum(axis=1).max() if with_bets else 1))
    np.testing.assert_array_equal(sampled, equity_batch(holes, boards, **options, trials=5000, seed=1, threads=2))


def test_ranges_before_the_flop():
    ranges = [Range("22+,A2+,K2+"), "random"]
    assert equity_batch([[-1, -1]] * 2, ranges=ranges).tolist() == pytest.approx(equity(ranges).equities)


def test_dead_cards_and_bets_broadcast():
    hands, dead, bets = ["Ah Kh", "Qs Qc"], ["3h", "Qh Qd", ""], [[[10, 10]], [[40, 25]]]
    found = equity_batch([parse_cards(hand) for hand in hands], "2h 7h 9c", dead=dead, bets=bets)
    assert found.shape == (2, 3, 2)
    for stake, gone in np.ndindex(2, 3):
        players = equity(hands, "2h 7h 9c", dead=dead[gone], bets=bets[stake][0]).players
        assert found[stake, gone].tolist() == pytest.approx([player.chips for player in players])


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"ranges": ["QQ", None]}, CardError, "spot 0.*seat 0 has a range"),
        ({"ranges": ["random", None]}, CardError, "spot 0.*seat 0 has a range"),
        ({"ranges": ["QQ"]}, GameError, "ranges.*2 seats, not 1"),
        ({"ranges": "QQ"}, TypeError, "ranges"),
        ({"ranges": Range("QQ")}, TypeError, "ranges"),
        ({"ranges": [None, 5]}, TypeError, r"ranges\[1\]"),
        ({"ranges": [None, "Q!"]}, RangeError, r"ranges\[1\]"),
        ({"ranges": [None, Range("QQ", Game(jokers=2))]}, RangeError, r"ranges\[1\]"),
        ({"ranges": [None, "QsQh"], "dead": [[-1], [43], [42]]}, RangeError, "spot 1.*clashes"),
        ({"dead": [[1], [2], [51]]}, CardError, "spot 2.*As"),
        ({"dead": [[1], [60], [2]]}, CardError, "spot 1"),
        ({"dead": [[1, 1]]}, CardError, "spot 0.*2d"),
        ({"dead": [[1], [2]]}, CardError, r"dead.*\(2, 1\).*\(3,\)"),
        ({"dead": np.ones((3, 1))}, TypeError, "dead.*float64"),
        ({"dead": [card for card in range(47) if card not in FLOP]}, GameError, "spot 0"),
        ({"bets": [1, 2, 3]}, GameError, r"bets.*\(3,\)"),
        ({"bets": [[1, 2], [3, -4], [-5, 6]]}, GameError, r"bets\[1, 1\].*-4"),
        ({"bets": [1, 1 << 70]}, GameError, r"bets\[1\].*limit"),
        ({"bets": np.array([1.5, np.nan])}, TypeError, "bets.*float64"),
        ({"bets": [[1, 2]] * 2}, GameError, r"bets.*\(2, 2\)"),
    ],
)
def test_bad_input(options, error, words):
    with pytest.raises(error, match=words):
        equity_batch(HIDDEN, FLOP, **options)


def test_ranges_that_clash_in_one_spot():
    with pytest.raises(RangeError, match=r"spot 1.*cannot all be dealt"):
        equity_batch([[-1, -1]] * 2, [FLOP, [0, 21, 51]], ranges=["AA", "AA"])


@pytest.mark.parametrize(("dead", "kind"), [(51, np.int8), (4, np.int8), (52, np.int8), (-2, np.int8), (255, np.uint8)])
def test_a_bad_dead_card_on_the_river(dead, kind):
    with pytest.raises(CardError, match="spot 1"):
        equity_batch([[51, 47], [43, 42]], [*FLOP, 4, 9], dead=np.array([[1], [dead]], kind))


TWO_SPOTS = [["AsAh", "KsKh"], ["QsQh", "KsKh"]], "2c 3d 4h"


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_column_has_a_row_for_each_spot(library):
    column = pytest.importorskip(library).Series
    for cards, ids in (["Kd", "Kc"], [[45], [44]]), (["Kd", None], [[45], [-1]]), (["", "Kd"], [[-1], [45]]):
        np.testing.assert_array_equal(equity_batch(*TWO_SPOTS, dead=column(cards)), equity_batch(*TWO_SPOTS, dead=ids))
    with pytest.raises(CardError, match=r"dead: .*\(2, 1\) or \(1, 2\)"):
        equity_batch(*TWO_SPOTS, dead=column([45, 44]))
    expected = equity_batch(HIDDEN, FLOP, ranges=[None, "KK"])
    np.testing.assert_array_equal(equity_batch(HIDDEN, FLOP, ranges=column([None, "KK"])), expected)


def test_a_list_of_single_dead_cards():
    np.testing.assert_array_equal(
        equity_batch(*TWO_SPOTS, dead=["Kd", ""]), equity_batch(*TWO_SPOTS, dead=[[45], [-1]])
    )
    np.testing.assert_array_equal(equity_batch(*TWO_SPOTS, dead="Kd Kc"), equity_batch(*TWO_SPOTS, dead=[45, 44]))
    with pytest.raises(CardError, match="one for each spot, or all dead"):
        equity_batch(*TWO_SPOTS, dead=["Kd", "Kc"])


@pytest.mark.parametrize("kind", [object, "U2", ">i4"])
def test_rows_of_no_cards(kind):
    nothing, holes = np.empty((2, 0), kind), TWO_SPOTS[0]
    np.testing.assert_array_equal(equity_batch(holes, nothing, dead=nothing), equity_batch(holes))
