"""The equities of arrays of spots. NumPy is imported by the first call."""

from __future__ import annotations

from collections.abc import Callable
from itertools import repeat
from math import inf, prod
from typing import TYPE_CHECKING, NoReturn

from wildhand.errors import CardError, GameError, placed_error
from wildhand.messages.message import Message
from wildhand.odds.limits import read_limits
from wildhand.odds.model.players import read_spot
from wildhand.odds.sampling.seeds import derived_seed, fresh_seed, generator_state
from wildhand.odds.single import equity
from wildhand.odds.spot_rows import MOST_DEALS, SpotRows
from wildhand.ranking.rows.row_names import spot_place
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
            Message("boards_axes_differ", "boards", holes=str(own.shape), boards=str(shared.shape))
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
            _refuse(*spot_at(rows.stop), game, trials, spot_place(rows.stop, shape))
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
        raise CardError(Message("wrong_holes_shape", "holes", size=game.hole_size, shape=str(holes.shape)))
    if not 2 <= holes.shape[-2] <= most_seats(game):
        raise GameError(
            Message(
                "wrong_players_in_shape", "holes", most=most_seats(game), shape=str(holes.shape), count=holes.shape[-2]
            )
        )
    if boards.shape[-1] > game.board_size:
        raise CardError(Message("card_count_over", "boards", most=game.board_size, count=boards.shape[-1]))


def _finish(work: Callable[[float], bool], threads: int) -> None:
    """Threads start only if the work outlasts the time that starting them takes."""
    if work(THREAD_NANOSECONDS / 1e9):
        run_chunks(work, repeat(CHUNK_NANOSECONDS / 1e9), threads, bool)


def _refuse(hands: Hands, board: list[int], game: Game, trials: int | None, place: Message | None) -> NoReturn:
    """The reader of `equity` says what is wrong."""
    try:
        parsed = read_spot(hands, board, None, game)
    except CardError as error:
        raise placed_error(error, place) from None
    deals = parsed.unknown_ways * parsed.boards_per_deal
    if trials is None and deals > MOST_DEALS:
        raise GameError(Message("too_many_deals_in_batch", deals=deals).within(place))
    raise CardError(Message("spots_changed_during_call").within(place))
