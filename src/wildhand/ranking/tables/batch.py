"""The payouts of arrays of tables. NumPy is imported by the first call."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING

from wildhand.ranking.batch import evaluate_batch
from wildhand.rules.game import Game, structure_of
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.workers import run_chunks, thread_count

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from wildhand.cards.card import Cards

_SEATS_IN_A_CHUNK = 16_384  # Its copies stay in the processor's cache.
_SEAT_NANOSECONDS = 20


def showdown_batch(
    holes: ArrayLike,
    boards: ArrayLike | Cards | None,
    bets: ArrayLike,
    *,
    game: Game | None = None,
    dead_money: ArrayLike = 0,
    button: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """Return the payouts of `showdown` at each of many tables, as an `int64` array of shape (..., players).

    `holes` has card ids in shape (..., players, hole size), `boards` has them in shape (..., board size) or is None,
    and `bets` has whole chips in shape (..., players). `dead_money` and `button` are whole numbers or arrays of them,
    and all the leading axes broadcast. A seat whose ids are all -1 has folded. Where only one seat is live, its board
    may have -1 too. An error names the first bad table.

    >>> holes = [[[51, 50], [47, 46], [-1, -1]], [[0, 5], [47, 46], [43, 42]]]
    >>> showdown_batch(holes, [8, 21, 26, 31, 36], [10, 50, 20]).tolist()
    [[30, 50, 0], [0, 80, 0]]
    """
    with LATE_IMPORTS:
        import numpy as np

        from wildhand.ranking.tables.table_arrays import TableArrays

    tables = TableArrays(holes, boards, bets, dead_money, button, game)
    seats, count = tables.seats, prod(tables.shape)
    variant, step = structure_of(game), _SEATS_IN_A_CHUNK // seats
    result = np.empty((count, seats), np.int64)

    def settle_chunk(start: int) -> None:
        stop = min(start + step, count)
        chunk, own, shared = tables.chunk(start, stop)
        if (checked := start + chunk.check()) < stop:
            tables.refuse(checked)
        highs = evaluate_batch(own, shared, game=game, threads=1)
        lows = evaluate_batch(own, shared, game=game, low=True, threads=1) if variant.is_split else None
        chunk.pay(highs, lows, result[start:stop])

    run_chunks(
        settle_chunk, range(0, count, step), thread_count(threads, result.size * _SEAT_NANOSECONDS), lambda _: True
    )
    return result.reshape(*tables.shape, seats)
