"""The equities of arrays of spots. NumPy is imported by the first call."""

from __future__ import annotations

from collections.abc import Callable
from itertools import repeat
from math import inf, prod
from typing import TYPE_CHECKING, NoReturn

from wildhand.errors import CardError, GameError
from wildhand.odds.limits import read_limits
from wildhand.odds.model.players import read_question
from wildhand.odds.sampling.seeds import derived_seed, fresh_seed, generator_state
from wildhand.odds.single import equity
from wildhand.odds.spot_rows import MOST_DEALS, SpotRows
from wildhand.ranking.rows.row_names import row_name
from wildhand.rules.game import PLAIN_GAME, Game, most_seats, strict_game
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.workers import CHUNK_NANOSECONDS, THREAD_NANOSECONDS, run_chunks, thread_count

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from wildhand.cards.card import Cards
    from wildhand.ranking.rows.arrays import Integers

Hands = list[list[int | str]]


def equity_batch(
    holes: ArrayLike,
    boards: ArrayLike | Cards | None = None,
    *,
    game: Game = PLAIN_GAME,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """Each player's equity in each spot, as an array of shape (..., players).

    `holes` has shape (..., players, hole size) and `boards` (..., 0 to 5), and their leading axes broadcast. An id of
    -1 is an unknown card. Each spot is counted, or with `trials` is sampled that often; a `seed` gives the same
    samples on any number of threads. An error names the first bad spot, or the first with over 10^10 deals to count.
    """
    with LATE_IMPORTS:
        import numpy as np

        from wildhand.ranking.rows.arrays import id_array, row_at

    game, limits = strict_game(game), read_limits("auto", trials, None, None, seed)
    most_threads = thread_count(threads, inf)
    own, shared = id_array(holes, "holes", pad=True), id_array("" if boards is None else boards, "boards", pad=True)
    _check_sizes(own, shared, game)
    try:
        shape = np.broadcast_shapes(own.shape[:-2], shared.shape[:-1])
    except ValueError:
        raise CardError(
            f"holes of shape {own.shape} and boards of shape {shared.shape} differ in their leading axes"
        ) from None
    result = np.empty((*shape, own.shape[-2]))
    if not result.size:
        return result

    def spot_at(number: int) -> tuple[Hands, list[int]]:
        hands, board = row_at(own, number, shape, 2).tolist(), row_at(shared, number, shape).tolist()
        known = [card for card in board if card != -1]
        return [["*" if card == -1 else card for card in hand] for hand in hands], known

    trials = int(limits.trials) if limits.end_a_sample else None
    seed = 0 if trials is None else fresh_seed() if limits.seed is None else limits.seed
    key = 0 if trials is None else int.from_bytes(generator_state(seed, 0)[:8])
    rows = SpotRows(own, shared, result, game, trials or 0, key)
    for work in rows.first_pass, rows.second_pass:
        _finish(work, most_threads)
        if rows.stop < prod(shape):
            _refuse(*spot_at(rows.stop), game, trials, row_name("spot", rows.stop, shape))
        if not rows.left_over:
            return result
    by_spot = result.reshape(-1, own.shape[-2])
    for number in np.flatnonzero(by_spot[:, 0] < 0).tolist():  # the passes mark those that they leave
        method, own_seed = ("exact", None) if trials is None else ("sample", derived_seed(seed, number))
        found = equity(*spot_at(number), game=game, method=method, trials=trials, seed=own_seed, threads=threads)
        by_spot[number] = found.equities
    return result


def _check_sizes(holes: Integers, boards: Integers, game: Game) -> None:
    if holes.ndim < 2 or holes.shape[-1] != game.hole_size:
        raise CardError(
            f"holes: expected ids of shape (..., players, {game.hole_size}), with -1 for each unknown card,"
            f" not {holes.shape}"
        )
    if not 2 <= holes.shape[-2] <= most_seats(game):
        raise GameError(f"holes: equity needs 2 to {most_seats(game)} players, and {holes.shape} has {holes.shape[-2]}")
    if boards.shape[-1] > game.board_size:
        raise CardError(f"boards: expected at most {game.board_size} cards, not {boards.shape[-1]}")


def _finish(work: Callable[[float], bool], threads: int) -> None:
    """Threads start only if the work outlasts the time that starting them takes."""
    if work(THREAD_NANOSECONDS / 1e9):
        run_chunks(work, repeat(CHUNK_NANOSECONDS / 1e9), threads, bool)


def _refuse(hands: Hands, board: list[int], game: Game, trials: int | None, where: str) -> NoReturn:
    """The reader of `equity` says what is wrong."""
    try:
        question = read_question(hands, board, None, game)
    except CardError as error:
        raise CardError(f"{where}{error}") from None
    deals = question.unknown_ways * question.boards_per_deal
    if trials is None and deals > MOST_DEALS:
        raise GameError(f"{where}about {deals:.1e} deals are too many to count (the limit is 10^10); pass trials")
    raise CardError(f"{where}holes or boards: changed by another thread during the call")
