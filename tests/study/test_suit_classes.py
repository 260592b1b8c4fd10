import pickle
from itertools import accumulate, combinations, pairwise, permutations
from math import comb, prod

import numpy as np
import pytest

from helpers import random_rows
from wildhand import CardError, Game, GameError, SuitClasses, format_cards

JOKERS, SHORT = Game(jokers=2), Game(deck="short", jokers=1)
SHAPES = [(2,), (4,), (2, 3), (2, 5), (2, 3, 1, 1), (1,) * 8, (6, 3, 1), (13,)]


def test_published_sizes():
    groups = [(2,), (3,), (4,), (5,), (2, 3), (2, 4), (2, 5), (2, 3, 1), (2, 3, 1, 1)]
    sizes = [169, 1755, 16_432, 134_459, 1_286_792, 13_960_050, 123_156_254, 55_190_538, 2_428_287_420]
    # With pointers of 32 bits, `len` cannot return the last.
    assert [SuitClasses(*each).__len__() for each in groups] == sizes


@pytest.mark.parametrize("game", [Game(), JOKERS, SHORT], ids=str)
@pytest.mark.parametrize("groups", [(2,), (5,), (2, 3), (1, 1, 1, 1)], ids=str)
def test_every_class_comes_back_and_the_sizes_sum_to_the_deals(groups, game):
    classes = SuitClasses(*groups, game=game)
    numbers, deck = np.arange(len(classes)), (52 if game.deck == "full" else 36) + game.jokers
    assert np.array_equal(classes.index(classes.cards(numbers)), numbers)
    assert classes.sizes(numbers).sum() == prod(comb(deck - sum(groups[:at]), size) for at, size in enumerate(groups))


def test_each_size_is_the_number_of_members():
    classes = SuitClasses(1, 2, game=JOKERS)
    deals = [(first, *rest) for first in range(54) for rest in combinations(set(range(54)) - {first}, 2)]
    assert np.array_equal(np.bincount(classes.index(deals)), classes.sizes(np.arange(len(classes))))


def plain_form(row, groups):
    def renamed(suits):
        cards = [52 if card >= 52 else card - card % 4 + suits[card % 4] for card in row]
        return [sorted(cards[start:stop]) for start, stop in pairwise(accumulate(groups, initial=0))]

    return min(map(renamed, permutations(range(4))))


@pytest.mark.parametrize("game", [JOKERS, SHORT], ids=str)
@pytest.mark.parametrize("groups", SHAPES, ids=str)
def test_renaming_suits_and_ordering_a_group_change_nothing(groups, game):
    classes, rows = SuitClasses(*groups, game=game), random_rows(1, 200, sum(groups), game.deck, game.jokers, True)
    numbers = classes.index(rows)
    for suits in permutations(range(4)):
        renamed = np.where(rows < 52, rows // 4 * 4 + np.array(suits)[rows % 4], 52)
        renamed[:, : groups[0]] = renamed[:, groups[0] - 1 :: -1]
        assert np.array_equal(classes.index(renamed), numbers)
    for row, member in zip(rows.tolist(), classes.cards(numbers).tolist(), strict=True):
        assert plain_form(row, groups) == plain_form(member, groups)
    count = classes.__len__()  # `len` itself stops at 2^31 under Pyodide.
    anywhere = [0, count - 1, *np.random.default_rng(1).integers(count, size=5000).tolist()]
    assert classes.index(classes.cards(anywhere)).tolist() == anywhere


@pytest.mark.parametrize(
    ("groups", "game", "cards", "number", "member"),
    [
        ((2,), Game(), "As Kd", 89, "As Kh"),
        ((3,), Game(), "Ks 7h 2h", 596, "Kh 7s 2s"),
        ((4,), Game(), "As Ah Ks Kh", 11_998, "As Ah Ks Kh"),
        ((2, 3), Game(), "Ac 2c As 3c 4c", 1_265_354, "As 2s Ah 4s 3s"),
        ((2, 5), Game(), "9d 8d Ts 7h 2h 2c Kd", 102_717_456, "9s 8s Ks Td 7h 2h 2c"),
        ((2, 3, 1, 1), Game(), "9d 8d Ts 7h 2h 2c Kd", 2_005_608_618, "9s 8s Td 7h 2h 2c Ks"),
        ((2, 3), JOKERS, "W 8d Ts W 2h", 2_337, "W 8s W Th 2d"),
        ((2, 4), SHORT, "Ah 8d Ts W 6h 6s", 207_762, "As 8h W Td 6s 6d"),
    ],
)
def test_stored_numbers_keep_their_meaning(groups, game, cards, number, member):
    classes = SuitClasses(*groups, game=game)
    assert (classes.index(cards), format_cards(classes.cards(number))) == (number, member)


def test_shapes_and_values():
    classes = SuitClasses(2, 3, game=SHORT)
    assert classes.index(np.zeros((0, 4, 5), int)).shape == classes.sizes(np.zeros((0, 4), int)).shape == (0, 4)
    assert classes.cards([[1, 2]]).shape == (1, 2, 5)
    assert classes.index(["As Ks 7h 8h W", "Ad Kd W 8c 7c"]).tolist() == [classes.index("As Ks 7h 8h W")] * 2
    assert {pickle.loads(pickle.dumps(classes)), eval(repr(classes))} == {classes} != {SuitClasses(2, 3)}


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: SuitClasses(), GameError, "1 to 8"),
        (lambda: SuitClasses(2, 0), GameError, "size of a group"),
        (lambda: SuitClasses(30, 30), GameError, "the deck 52"),
        (lambda: SuitClasses(12, 12), GameError, "2\\^60"),
        (lambda: SuitClasses(*[6] * 8), GameError, "50,000"),
        (lambda: SuitClasses(2, game=Game(wild_cards="Jh")), GameError, "only some suits"),
        (lambda: SuitClasses(2).index([[0, 1], [2, 2]]), CardError, "row 1, ids: 2h is given twice"),
        (lambda: SuitClasses(1, 1).index(np.array([0, 257])), CardError, "257"),
        (lambda: SuitClasses(2).index(np.array([0, -1], np.int8)), CardError, "-1"),
        (lambda: SuitClasses(2).index(np.array([0, 2**63], np.uint64)), CardError, "ids"),
        (lambda: SuitClasses(2).index([0, 52]), CardError, "joker"),
        (lambda: SuitClasses(2, game=SHORT).index([0, 50]), CardError, "short deck"),
        (lambda: SuitClasses(2).index([0, 1, 2]), CardError, "rows of 2"),
        (lambda: SuitClasses(2).cards([0, 169]), GameError, r"indexes\[1\]: .* 0 to 168, not 169"),
        (lambda: SuitClasses(2).cards(-1), GameError, "not -1"),
        (lambda: SuitClasses(2).sizes([2**70]), GameError, "0 to 168"),
        (lambda: SuitClasses(2).sizes([1.0]), TypeError, "integer"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()
