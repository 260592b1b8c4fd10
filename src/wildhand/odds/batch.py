"""The equities of arrays of spots. NumPy is imported by the first call."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import repeat
from math import inf, prod
from typing import TYPE_CHECKING, NoReturn

from wildhand.errors import CardError, GameError, WildhandError, placed_error
from wildhand.messages.message import Message
from wildhand.odds.limits import read_limits
from wildhand.odds.model.players import read_spot
from wildhand.odds.sampling.seeds import derived_seed, fresh_seed, generator_state
from wildhand.odds.single import equity
from wildhand.odds.spot_rows import MOST_DEALS, SpotRows
from wildhand.ranges.range import Range, as_seat
from wildhand.ranking.rows.row_names import spot_place
from wildhand.rules.game import PLAIN_GAME, Game, strict_game
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.workers import CHUNK_NANOSECONDS, THREAD_NANOSECONDS, run_chunks, thread_count

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from wildhand.cards.card import Cards
    from wildhand.odds.spot_arrays import SpotArrays


def equity_batch(
    holes: ArrayLike,
    boards: ArrayLike | Cards | None = None,
    *,
    game: Game = PLAIN_GAME,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    ranges: Iterable[Range | str | None] | None = None,
    dead: ArrayLike | Cards | None = None,
    bets: ArrayLike | None = None,
) -> NDArray[np.float64]:
    """Return each player's equity in each spot of an array of card ids, as an array of shape (..., players).

    `holes` has shape (..., players, hole size) and `boards` (..., 0 to 5), and their leading axes broadcast. An id of
    -1 is an unknown card. Each spot is counted, or with `trials` is sampled that often; a `seed` gives the same
    samples on any number of threads. An error names the first bad spot, or the first with over 3 * 10^10 deals.

    ranges: None or a range for each seat, the same in all spots. Such a seat's ids must all be -1.
    dead: ids of shape (..., k), padded with -1.
    bets: whole chips of shape (..., players). With them, the result is the chips that each player expects.

    >>> holes = [[[50, 46], [43, 40]], [[50, 46], [-1, -1]]]  # Ah Kh against Qs Qc, and against any hand
    >>> equity_batch(holes, "2h 7h 9c").round(3).tolist()
    [[0.541, 0.459], [0.707, 0.293]]
    """
    with LATE_IMPORTS:
        import numpy as np

        from wildhand.odds.spot_arrays import SpotArrays

    game, limits = strict_game(game), read_limits("auto", trials, None, None, seed)
    most_threads = thread_count(threads, inf)
    spots = SpotArrays(holes, boards, dead, bets, ranges, game)
    seats = {seat: as_seat(hands, game, f"ranges[{seat}]") for seat, hands in spots.ranges.items()}
    result = np.empty((*spots.shape, spots.players))
    if not result.size:
        return result
    trials = int(limits.trials) if limits.end_a_sample else None
    seed = 0 if trials is None else fresh_seed() if limits.seed is None else limits.seed
    key = 0 if trials is None else int.from_bytes(generator_state(seed, 0)[:8])
    rows = SpotRows(spots.holes, spots.boards, spots.dead, spots.chips(), seats, result, game, trials or 0, key)
    for work in rows.first_pass, rows.second_pass:
        _finish(work, most_threads)
        if rows.stop < prod(spots.shape):
            _refuse(spots, rows.stop, game, trials)
        if not rows.left_over:
            return result
    by_spot = result.reshape(-1, spots.players)
    for number in np.flatnonzero(by_spot[:, 0] < 0).tolist():  # the passes mark those that they leave
        method, own_seed = ("exact", None) if trials is None else ("sample", derived_seed(seed, number))
        with _naming_the_spot(spots, number):
            players, board, removed, chips = spots.spot(number)
            found = equity(
                players, board, dead=removed, bets=chips, game=game, method=method, trials=trials, seed=own_seed,
                threads=threads,
            )  # fmt: skip
        by_spot[number] = found.equities if chips is None else [player.chips for player in found.players]
    return result


@contextmanager
def _naming_the_spot(spots: SpotArrays, number: int) -> Iterator[None]:
    try:
        yield
    except WildhandError as error:
        raise placed_error(error, spot_place(number, spots.shape)) from None


def _finish(work: Callable[[float], bool], threads: int) -> None:
    """Threads start only if the work outlasts the time that starting them takes."""
    if work(THREAD_NANOSECONDS / 1e9):
        run_chunks(work, repeat(CHUNK_NANOSECONDS / 1e9), threads, bool)


def _refuse(spots: SpotArrays, number: int, game: Game, trials: int | None) -> NoReturn:
    """The reader of `equity` says what is wrong."""
    with _naming_the_spot(spots, number):
        players, board, dead, _ = spots.spot(number)
        parsed = read_spot(players, board, dead, game, labelled=False)
        deals = parsed.unknown_ways * parsed.boards_per_deal
        if trials is None and deals > MOST_DEALS:
            raise GameError(Message("too_many_deals_in_batch", deals=deals))
        raise CardError(Message("spots_changed_during_call"))
