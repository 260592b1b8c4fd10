"""Several draws, `own_wild`, the draws of a hand, what a range flops, and which setting is best."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from benchmarks.ranking import random_hands
from benchmarks.timing import Row, as_long, one_core, race, require
from wildhand import Game, Range, arrange, categories, equity, evaluate, evaluate_batch, format_cards, holds

TRIALS, HANDS, SPOTS = 500_000, 200_000, 200


def draws() -> Iterator[Row]:
    game = Game("2-7")
    sample = partial(equity, ["7c 4d 2h", "8s 5c 3d"], game=game, trials=TRIALS, threads=1)
    three, one = race(partial(sample, draws=3), sample)
    yield as_long("a trial of 2-7 with three draws", three / TRIALS, "with one", one / TRIALS, 30)
    advise = partial(holds, "Kc 7d 5h 3s 2c", game=game, threads=1)
    require(len(advise()[0].keep) == 4, "the best hold")
    dealt, random = race(advise, partial(advise, against=["random"]), rounds=3)
    yield as_long("`holds` in 2-7, against a hand that draws", dealt, "against a random hand", random, 1)


def own_wild() -> Iterator[Row]:
    for variant in "teen-patti", "draw", "stud":
        games = Game(variant, own_wild="lowest"), Game(variant)
        hands = random_hands(HANDS, games[0].hole_size, 52)
        require(evaluate_batch(hands[:1], game=games[0])[0] == evaluate(hands[0], game=games[0]), variant)
        own, plain = race(*(partial(evaluate_batch, hands, game=game, threads=1) for game in games))
        yield as_long(f"a row of {variant} with `own_wild`", own / HANDS, "without", plain / HANDS, 4)
        own, plain = race(*(partial(equity, ["Ks 9d", "7h"], game=game, trials=TRIALS, threads=1) for game in games))
        yield as_long(f"a trial of {variant} with `own_wild`", own / TRIALS, "without", plain / TRIALS, 4)


def omaha_draws() -> Iterator[Row]:
    game = Game("omaha")
    for street, size in ("flop", 7), ("turn", 8):
        spots = [(cards[:4], cards[4:]) for cards in random_hands(10 * SPOTS, size, 52).tolist()]
        named, ranked = race(
            *(
                lambda call=call, spots=spots: [call(*spot, game=game) for spot in spots]
                for call in (categories, evaluate)
            )
        )
        yield as_long(f"`categories` in Omaha, {street}", named / len(spots), "`evaluate`", ranked / len(spots), 20)


def flops() -> Iterator[Row]:
    count = partial(equity, ["random", "random"], "Ks 7h 2d", method="exact", threads=1)
    uneven = ",".join(
        f"{format_cards(hand).replace(' ', '')}:{(1 + sum(hand) % 9) / 10}" for hand in combinations(range(52), 2)
    )
    for name, text, most in ("`20%`", "20%", 5), ("every hand, with weights that differ by suit", uneven, 60):
        own, other = race(Range(text).flops, count)
        yield as_long(f"`flops` of {name}", own, "two random ranges counted on a flop", other, most)


def settings() -> Iterator[Row]:
    hands = random_hands(SPOTS, 13, 52).tolist()
    valued, plain = race(
        lambda: [each.value for hand in hands for each in arrange(hand)],
        lambda: [len(arrange(hand)) for hand in hands],
        rounds=7,
    )
    yield as_long("`arrange` with every `.value`", valued / SPOTS, "without", plain / SPOTS, 2)


def rows() -> Iterator[Row]:
    with one_core():
        for section in draws, own_wild, omaha_draws, flops, settings:
            yield from section()
