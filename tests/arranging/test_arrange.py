"""`arrange` and `Arrangement`, against a search of every setting."""

import functools
import itertools
import pickle

import numpy as np
import pytest

import oracle
from helpers import golden, random_rows
from wildhand import Arrangement, Card, CardError, Game, GameError, arrange, get_max, parse_cards

PAI_GOW = {"game": Game(jokers=1, wild="bug"), "wheel": "second"}
GAMES = [Game(jokers=2), Game(jokers=2, wild="bug"), Game("razz", "full", 2, "any", "2 9"), Game(deck="short-trips")]


def worths(rows, game, wheel):
    """For each row a number that orders them all, whatever their sizes. Fives are the second evaluator's."""
    high, lowest = Game("draw", game.deck, game.jokers, game.wild, game.wild_cards), oracle.first_card(game.deck) // 4
    plain = Game(deck=game.deck)
    strength = functools.partial(oracle.rank_in_any_game, boards=np.zeros(0), game=high)

    def key_of(row):
        hand = get_max(row, game=high, partial=True)
        if len(row) < 5:
            return hand._key()
        assert hand.strength == strength(np.array(row))
        tame = [card for card in row if card < 52 and card not in game.wild_cards]
        ranks = {card // 4 for card in tame}
        if wheel == "low" or len(ranks) < len(tame) or not ranks <= {12, *range(lowest, lowest + 4)}:
            return hand._key()
        suits = [3] * 5 if len({card % 4 for card in tame}) < 2 else [0, 3, 3, 3, 3]
        king_high = get_max([4 * rank + suit for rank, suit in zip(range(7, 12), suits, strict=True)], game=plain)
        return max(hand._key(), (*king_high._key(), 1))

    keys = [key_of(row) for row in rows]
    numbers = {key: number for number, key in enumerate(sorted(set(keys)))}
    return [numbers[key] for key in keys]


def search(cards, game, wheel):
    """The worth of each row by its cards, and the worths of the settings that no other beats, in order."""
    places = range(len(cards))
    rows = [row for size in (len(cards) % 5, 5) for row in itertools.combinations(places, size)]
    held = [tuple(sorted(cards[place] for place in row)) for row in rows]
    worth = dict(zip(rows, worths(held, game, wheel), strict=True))
    settings = []
    for front in itertools.combinations(places, len(cards) % 5):
        rest = [place for place in places if place not in front]
        for middle in itertools.combinations(rest, 5):
            back = tuple(place for place in rest if place not in middle)
            settings.append(tuple(worth[row] for row in (front, middle, back) if row))
    assert len(settings) in (21, 72_072)
    best = []
    for setting in sorted({each for each in settings if list(each) == sorted(each)}, key=lambda each: each[::-1])[::-1]:
        if not best or not (np.array(best) >= setting).all(axis=1).any():
            best.append(setting)
    return dict(zip(held, worth.values(), strict=True)), best


@pytest.mark.parametrize("wheel", ["low", "second"])
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_it_finds_what_a_search_of_every_setting_does(game, wheel):
    for size, count in (13, 2), (7, 60):
        for cards in np.minimum(
            random_rows(len(wheel), count, size, game.deck, game.jokers, crowded=True), 52
        ).tolist():
            worth, best = search(cards, game, wheel)
            found = arrange(cards, game=game, wheel=wheel)
            assert [tuple(worth[tuple(sorted(row))] for row in each.rows) for each in found] == best
            assert all(sorted(sum(each.rows, ())) == sorted(cards) and not each.fouled for each in found)
            assert found[0].compare(found[-1]) == tuple(np.sign(np.subtract(best[0], best[-1])))


def in_golden_form(arrangement):
    forms = [
        f"{kind:d}:" + "".join(dict.fromkeys("23456789TJQKA"[rank] for rank in ranks))
        for _, kind, ranks in arrangement._ranked_rows()
    ]
    return " / ".join(forms).replace(":5432A", ":wheel")


@pytest.mark.parametrize("row", golden("arrangements"), ids=lambda row: row["cards"])
def test_golden_settings(row):
    found = arrange(row["cards"], game=Game(jokers=2, wild=row["wild"]), wheel=row["wheel"])
    assert [str(len(found)), in_golden_form(found[0]), in_golden_form(found[-1])] == [*row.values()][3:]


def test_a_joker_makes_the_wheel_where_that_is_second():
    rows = ["9c 8d", "2c 3d 4h 5s W"]
    assert Arrangement(rows).descriptions() == ("High card, nine", "Straight, six high")
    wheel = Arrangement(rows, **PAI_GOW)
    assert wheel.descriptions("zh") == ("高牌，9", "顺子，最大5")
    others = [Arrangement(["9s 8s", back], **PAI_GOW) for back in ("Kc Qd Jh Ts 9d", "Ac Kc Qd Jh Ts")]
    assert [wheel.compare(other) for other in others] == [(0, 1), (0, -1)]


def test_a_fouled_setting_loses_every_row_or_ties_another():
    fouled, weak = Arrangement(["As Ad 2c", "Kc Kd 3c 4d 5h", "Qs Qd Qh 7c 8c"]), arrange(range(0, 52, 4))[0]
    assert (fouled.fouled, weak.fouled) == (True, False)
    assert (fouled.compare(weak), weak.compare(fouled), fouled.compare(fouled)) == ((-1,) * 3, (1,) * 3, (0,) * 3)
    assert not Arrangement(["Qc Qd 9c", "Qh Qs 9d 3c 2c", "Ac Ad 4c 5d 7h"]).fouled
    assert not Arrangement(["2c 3c 4d", "Ac Kd 9h 8s 6c", "Ad Kh 9s 8c 6d"]).fouled


def test_it_is_a_value_that_keeps_the_given_cards():
    own = Arrangement(iter(["2c Kd", [4, "As", 52, "9h", "9d"]]), **PAI_GOW)
    assert own.rows == (parse_cards("2c Kd"), parse_cards("3c As W 9h 9d"))
    assert {type(card) for row in own.rows for card in row} == {Card}
    assert {pickle.loads(pickle.dumps(own)), Arrangement(["Kd 2c", own.rows[1]], **PAI_GOW)} == {own}
    assert own != Arrangement(own.rows)
    assert "Two pair, aces and nines" in own._repr_html_()


@pytest.mark.parametrize(
    ("call", "error", "field"),
    [
        (lambda: arrange("As Ks"), CardError, "cards"),
        (lambda: arrange("As Ks Qs Js Ts W W", **PAI_GOW), CardError, "cards"),
        (lambda: arrange(range(7), wheel="high"), GameError, "wheel"),
        (lambda: Arrangement([range(5), range(5, 7)]), CardError, "rows"),
        (lambda: Arrangement(itertools.repeat([])), CardError, "rows"),
        (lambda: Arrangement([range(2), range(1, 6)]), CardError, "rows[1]"),
        (lambda: arrange(range(7))[0].compare(arrange(range(13))[0]), GameError, "other"),
    ],
)
def test_bad_input_is_named(call, error, field):
    with pytest.raises(error) as refused:
        call()
    assert refused.value.field == field
    assert refused.value.describe("zh") != refused.value.describe()
