"""Three-card games, `arrange`, and variants as values. Every deck has two jokers.

No peer has these games, so each is set against the nearest of our own.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.ranking import random_hands
from benchmarks.timing import Row, as_long, race, require, speedup
from wildhand import Game, Variant, arrange, equity, evaluate, evaluate_batch, format_cards

ROWS, TRIALS, SETTINGS, SPOTS = 2_000_000, 500_000, 72_072, 50
OMAHA_HI_LO = ["Ah Kh 2d 3s", "Qs Qc Jd Th"]
DUELS = {"lazy-pineapple": ["Ah Kh 2h", "Qs Qc Jd"], "greek": ["Ah Kh", "Qs Qc"], "holdem-hi-lo": ["Ah 2h", "Qs Qc"]}
COPIES = {"holdem": Variant("A", 2, 5), "omaha": Variant("B", 4, 5, plays=2)}

with_jokers = partial(Game, jokers=2)


def three_cards() -> Iterator[Row]:
    game, sevens = with_jokers("teen-patti"), random_hands(ROWS, 7, 54)
    threes = sevens[:, :3].copy()
    ours = partial(evaluate_batch, threes, game=game, threads=1)
    require(ours()[::50].tolist() == [evaluate(row, game=game) for row in threes[::50].tolist()], "three cards")
    own, other = race(ours, partial(evaluate_batch, sevens, threads=1))
    yield speedup("a row of `evaluate_batch`: three cards", own / ROWS, "our row of seven", other / ROWS, 1.5)
    six_seats = partial(equity, ["random"] * 6, trials=TRIALS, threads=1)
    require(np.allclose(six_seats(game=game).equities, 1 / 6, atol=0.003), "a sample of teen patti")
    own, other = race(partial(six_seats, game=game), partial(six_seats, game=with_jokers("2-7")), rounds=7)
    yield as_long("a trial of teen patti, six seats", own / TRIALS, "our 2-7", other / TRIALS, 1)


def arranging() -> Iterator[Row]:
    hands, fives = random_hands(SPOTS, 13, 54).tolist(), random_hands(SETTINGS, 5, 54)
    for hand in hands:
        require(evaluate(arrange(hand)[0].rows[2]) == evaluate(hand), "the back row of the first setting")
    own, other = race(
        lambda: [arrange(hand) for hand in hands], lambda: [evaluate_batch(fives, threads=1) for _ in hands]
    )
    yield as_long("`arrange` of thirteen cards", own / SPOTS, "our batch of 72,072 fives", other / SPOTS, 10)


def copies() -> Iterator[Row]:
    """The worst of ranking, of a count on each street, and of a sample."""
    for name, variant in COPIES.items():
        size, cards = variant.hole, random_hands(20_000, 2 * variant.hole + 5, 54)
        spots = [([format_cards(row[:size]), format_cards(row[size:-5])], row[-5:]) for row in cards[:SPOTS].tolist()]

        def counts(shared: int, game: Game, spots: list = spots) -> list[float]:
            return [equity(hands, board[:shared], game=game, threads=1).equities[0] for hands, board in spots]

        calls = [
            lambda game, hands=cards[:, size:]: evaluate_batch(
                hands[:, :-5], hands[:, -5:], game=game, threads=1
            ).sum(),
            lambda game: equity(["random"] * 3, game=game, trials=100_000, seed=1, threads=1).equities,
            *(partial(counts, shared) for shared in (0, 3, 4, 5)),
        ]
        games = with_jokers(variant), with_jokers(name)
        require(all(call(games[0]) == call(games[1]) for call in calls), f"a copy of {name}")
        times = [race(*(partial(call, game) for game in games)) for call in calls]
        own, other = max(times, key=lambda pair: pair[0] / pair[1])
        yield as_long(f"a `Variant` with the shape of {name}, at its worst", own, f"our {name}", other, 1.5)


def duels() -> Iterator[Row]:
    count = partial(equity, method="exact", threads=1)
    for name, hands in DUELS.items():
        ours = partial(count, hands, game=with_jokers(name))
        sampled = equity(hands, game=with_jokers(name), trials=TRIALS)
        require(np.allclose(ours().equities, sampled.equities, atol=0.004), name)
        own, other = race(ours, partial(count, OMAHA_HI_LO, game=with_jokers("omaha-hi-lo")))
        yield as_long(f"exact {name}, heads-up before the flop", own, "our Omaha hi-lo", other, 10)


def rows() -> Iterator[Row]:
    for part in three_cards, arranging, copies, duels:
        yield from part()
