"""The equity calls. Their machinery is imported by the first call, which keeps the package's import quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping

from wildhand.cards.card import Card
from wildhand.odds.ranges.range import Range
from wildhand.odds.result import Equity
from wildhand.rules.game import PLAIN_GAME, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent.futures import Executor
    from typing import Any

    from wildhand.cards.card import Cards


def equity(
    players: Iterable[Cards | Range],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: Game = PLAIN_GAME,
    method: str = "auto",
    trials: int | None = None,
    stderr: float | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    detail: bool = False,
    threads: int | None = None,
    progress: Callable[[Equity], object] | None = None,
) -> Equity:
    """How often each player wins and ties. The default deck has no jokers; pass `game=Game(jokers=2)` for them.

    A player is exact cards, cards with `*` for each unknown one, "random", or in hold'em a range.

    method: "exact" counts every deal. "sample" draws deals until the first of `trials`, `stderr` (0.0002 if there is
        no limit) or `seconds`. "auto" samples if one of those is given, or if counting would take over about 0.25 s.
    seed: gives the same sample on any number of threads and any processor, unless `seconds` ends it.
    detail: adds each player's `.hand_types`, and the result's `.outcomes`.
    progress: is called about ten times a second with the result so far. If it returns False, that is returned.
    """
    from wildhand.odds import limits, solve

    ends = limits.read_limits(method, trials, stderr, seconds, seed)
    return solve.solve(players, board, dead, game, method, ends, bool(detail), threads, progress)


def equity_by_hand(
    hero: Cards | Range,
    villain: Cards | Range = "random",
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: Game = PLAIN_GAME,
) -> dict[tuple[Card, Card], float]:
    """The exact heads-up hold'em equity of each live combination of `hero`, higher id first."""
    from wildhand.odds import solve

    return solve.solve_by_hand(hero, villain, board, dead, game)


def equity_many(
    spots: Iterable[Mapping[str, Any]], *, executor: Executor | None = None, seed: int | None = None, **options: Any
) -> Iterator[Equity]:
    """The `equity` of each spot, in order and in bounded memory. A spot is a dict of arguments, over `options`.

    `executor` is any `concurrent.futures.Executor`, such as Dask's `client.get_executor()`. One `seed` gives the same
    results on any of them. A bad spot's error gives its index, and comes after the results before it.
    """
    from wildhand.odds import many

    return many.results(many.outcomes(spots, executor, seed, options))
