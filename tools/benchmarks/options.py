"""What an option costs: a call with it over the plain call, on the same random spots."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from benchmarks.ranking import text
from benchmarks.timing import Row, as_long, duration, one_core, race, require
from wildhand import Equity, Game, equity, equity_batch, equity_by_hand

Spot = tuple[list[str], str]  # the players and the board
Streets = dict[str, tuple[int, int]]  # the known cards of each seat, and of the board

DEUCES_WILD = {"wild_cards": "2"}
GAMES = {
    "hold'em": Game(),
    "hold'em with two jokers": Game(jokers=2),
    "Omaha": Game("omaha"),
    "Omaha hi-lo": Game("omaha-hi-lo"),
    "stud hi-lo": Game("stud-hi-lo"),
}
THREE_RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+", "TT+,AQs+,KQs"]
SECONDS_A_ROUND = 0.03


def streets_of(game: Game, players: int) -> Streets:
    """In stud, those on which so many seats can be counted."""
    if game.board_size:
        return {name: (game.hole_size, size) for name, size in (("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5))}
    return {f"{known}th street": (known, 0) for known in range(5 if players <= 3 else 7, 8)}


def shuffled_decks(game: Game, count: int) -> np.ndarray:
    return np.random.default_rng(1).random((count, 52 + game.jokers)).argsort(axis=1)


def random_spots(game: Game, players: int, known: int, board: int, others: Sequence[str] = ()) -> list[Spot]:
    return [
        ([*(text(deck[board + known * seat :][:known]) for seat in range(players)), *others], text(deck[:board]))
        for deck in shuffled_decks(game, 1000).tolist()
    ]


def answers(spots: Sequence[Spot], **options: Any) -> list[Equity]:
    return [equity(players, board, threads=1, **options) for players, board in spots]


def seconds_of_both(plain: Callable[..., Any], other: Callable[..., Any], spots: Sequence[Any]) -> tuple[float, float]:
    """For one spot. As many of them are taken as fill a round."""
    plain(spots[:1]), other(spots[:1])
    (first_three,) = race(partial(other, spots[:3]), rounds=1)
    spots = spots[: max(3, int(3 * SECONDS_A_ROUND / first_three))]
    first, second = race(partial(plain, spots), partial(other, spots), rounds=7)
    return first / len(spots), second / len(spots)


def option_seconds(spots: Sequence[Spot], option: dict[str, Any], **common: Any) -> tuple[float, float]:
    """An option leaves the main pot's equities as they are, and bets are all paid out."""
    plain, other = partial(answers, **common), partial(answers, **common, **option)
    for before, after in zip(plain(spots[:3]), other(spots[:3]), strict=True):
        require(np.allclose(before.equities, after.equities, rtol=0, atol=1e-12), f"equities with {option}")
        if "bets" in option:
            require(np.isclose(sum(player.chips for player in after.players), sum(option["bets"])), "chips")
        else:
            require(np.allclose([sum(player.hand_types.values()) for player in after.players], 1), "hand types")
    return seconds_of_both(plain, other, spots)


def worst(work: str, against: str, seconds: dict[str, tuple[float, float]], most: float) -> Row:
    """The case with the greatest ratio."""
    case = max(seconds, key=lambda name: seconds[name][1] / seconds[name][0])
    return as_long(f"{work}; worst: {case}", seconds[case][1], against, seconds[case][0], most)


def rising_bets(players: int) -> dict[str, Any]:
    """Every seat but the last is all in for less than the next."""
    return {"bets": [100 * min(seat + 1, players - 1) for seat in range(players)]}


def known_hands(game: Game, players: int, option: dict[str, Any]) -> dict[str, tuple[float, float]]:
    return {
        street: option_seconds(random_spots(game, players, *cards), option, game=game, method="exact")
        for street, cards in streets_of(game, players).items()
    }


def side_pots() -> Iterator[Row]:
    for players, work, most in (3, "three hands, a side pot", 4), (6, "six hands, five pots", 8):
        for name, game in GAMES.items():
            yield worst(f"{name}, {work}", "no `bets`", known_hands(game, players, rising_bets(players)), most)
    plain, other = option_seconds(random_spots(Game(), 0, 0, 3, THREE_RANGES), rising_bets(3), method="exact")
    yield as_long("three ranges on a flop, a side pot", other, "no `bets`", plain, 4)


def details() -> Iterator[Row]:
    for name, game in GAMES.items():
        seconds = {
            f"{players} hands, {street}": times
            for players in (2, 3, 6)
            for street, times in known_hands(game, players, {"detail": True}).items()
        }
        if game.variant == "holdem":  # the plain call counts nothing here, so no count can come near it
            plain, other = seconds.pop("2 hands, preflop")
            work = f"{name}, two hands before the flop with `detail`"
            yield Row(
                work, duration(other), "the stored answer", duration(plain), f"{other / plain:.0f} as long", "", None
            )
        yield worst(f"{name}, known hands with `detail`", "no `detail`", seconds, 6)
    plain, other = option_seconds(random_spots(Game(), 1, 2, 3, ["random"]), {"detail": True}, method="exact")
    yield as_long("a hand against a random one on a flop, with `detail`", other, "no `detail`", plain, 6)


def samples() -> Iterator[Row]:
    for option in "bets", "detail":
        seconds = {
            f"{name}, {players} seats": option_seconds(
                random_spots(game, 1, game.hole_size if game.board_size else 3, 0, ["random"] * (players - 1)),
                rising_bets(players) if option == "bets" else {"detail": True},
                game=game,
                trials=100_000,
                seed=1,
            )
            for name, game in GAMES.items()
            for players in (2, 3, 6)
        }
        yield worst(f"100,000 trials with `{option}`", f"no `{option}`", seconds, 2)


def check_by_sample(spot: Spot, game: Game) -> None:
    (exact,), (sampled,) = answers([spot], game=game, method="exact"), answers([spot], game=game, trials=10**6, seed=1)
    require(np.allclose(exact.equities, sampled.equities, rtol=0, atol=0.003), f"{spot} in {game}")


def other_games() -> Iterator[Row]:
    omaha, split, wild = Game("omaha"), Game("omaha-hi-lo"), Game("omaha", **DEUCES_WILD)
    seconds = {}
    for players in 2, 3, 6:
        for street, cards in streets_of(omaha, players).items():
            spots = random_spots(omaha, players, *cards)
            check_by_sample(spots[0], split)
            calls = (partial(answers, game=game, method="exact") for game in (omaha, split))
            seconds[f"{players} hands, {street}"] = seconds_of_both(*calls, spots)
    yield worst("exact Omaha hi-lo", "Omaha", seconds, 10)

    seconds = {}
    for players in 2, 6:
        check_by_sample(random_spots(omaha, players, 4, 0)[0], wild)
        calls = (partial(answers, game=game, trials=100_000) for game in (omaha, wild))
        seconds[f"{players} seats"] = seconds_of_both(*calls, random_spots(omaha, 1, 4, 0, ["random"] * (players - 1)))
    yield worst("100,000 trials of Omaha, deuces wild", "none wild", seconds, 3)


def by_hand() -> Iterator[Row]:
    def found(flops: Sequence[str], game: Game) -> list[Any]:
        return [equity_by_hand("random", "random", flop, game=game) for flop in flops]

    flops, wild = [board for _, board in random_spots(Game(), 0, 0, 3)[:20]], Game(**DEUCES_WILD)
    hand, share = next(iter(found(flops[:1], wild)[0].items()))
    require(np.isclose(share, equity([hand, "random"], flops[0], game=wild).equities[0]), "equity_by_hand")
    with one_core():
        plain, other = race(partial(found, flops, Game()), partial(found, flops, wild), rounds=3)
    work = "`equity_by_hand` of two random ranges on a flop, deuces wild"
    yield as_long(work, other / len(flops), "none wild", plain / len(flops), 4)


def batches() -> Iterator[Row]:
    decks = shuffled_decks(Game(), 20_000)
    calls = []
    for unknown in 2, 1:
        holes = decks[:, 5:9].reshape(-1, 2, 2).copy()
        holes[:, 1, 2 - unknown :] = -1
        calls.append(partial(equity_batch, holes, decks[:, :5].copy(), threads=1))
        players = [[card if card >= 0 else "*" for card in hand] for hand in holes[0].tolist()]
        require(tuple(calls[-1]()[0]) == equity(players, decks[0, :5]).equities, "equity_batch")
    two, one = (seconds / len(decks) for seconds in race(*calls))
    yield as_long("a spot of `equity_batch` on the river, one unknown card", one, "two unknown", two, 2)

    holes, bets = decks[:, 5:11].reshape(-1, 3, 2).copy(), rising_bets(3)["bets"]
    plain = partial(equity_batch, holes, decks[:, :5].copy(), threads=1)
    chips = [player.chips for player in equity(holes[0], decks[0, :5], bets=bets).players]
    require(np.allclose(plain(bets=bets)[0], chips), "equity_batch with bets")
    without, staked = (seconds / len(decks) for seconds in race(plain, partial(plain, bets=bets)))
    yield as_long("a spot of `equity_batch` on the river, three hands, a side pot", staked, "no `bets`", without, 4)


def rows() -> Iterator[Row]:
    for section in side_pots, details, samples, other_games, by_hand, batches:
        yield from section()
