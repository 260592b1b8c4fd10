"""Calls that take and return arrays. NumPy is imported when the first of them runs."""

from __future__ import annotations

from itertools import repeat

from wildhand.errors import CardError, GameError
from wildhand.ranking.rows import RowRanker, types_by_strength
from wildhand.ranking.single import evaluate
from wildhand.rules.game import Game
from wildhand.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from wildhand.cards.card import Cards

_TYPES_AT_ONCE = 1 << 16


def evaluate_batch(
    cards: ArrayLike | Cards,
    board: ArrayLike | Cards | None = None,
    *,
    game: Game | None = None,
    out: NDArray[np.int16] | None = None,
    threads: int | None = None,
) -> NDArray[np.int16]:
    """The strength of every row of ids, as `evaluate` gives it.

    `cards` has shape (..., k) and `board` (..., m), and their leading axes broadcast. Any integer dtype and strides
    work; contiguous uint8 is the fastest. An error names the first bad row, and may leave `out` partly written.
    `threads=None` uses all usable cores once the job is large enough to gain.
    """
    import numpy as np

    from wildhand.ranking import arrays

    own = arrays.id_array(cards, "cards")
    shared = None
    if board is not None:
        own, shared = arrays.broadcast_rows(own, arrays.id_array(board, "board"))
    shape = own.shape[:-1]
    if out is not None:
        arrays.check_out(out, shape)
    if (
        out is not None
        and out.flags.c_contiguous
        and out.flags.aligned
        and not any(np.may_share_memory(out, ids) for ids in (own, shared) if ids is not None)
    ):
        result = out
    else:
        result = np.empty(shape, np.int16)

    ranker = RowRanker(own, shared, result, game)
    threads = thread_count(threads, result.size * ranker.row_nanoseconds)
    quota = CHUNK_NANOSECONDS // ranker.row_nanoseconds
    run_chunks(ranker.rank, repeat(quota, threads + result.size // quota), threads, lambda rows_left: rows_left)
    if ranker.first_bad_row is not None:
        place = tuple(int(index) for index in np.unravel_index(ranker.first_bad_row, shape))
        where = f"row {place[0] if len(place) == 1 else place}, " if place else ""
        try:
            evaluate(own[place], None if shared is None else shared[place], game=game)
        except CardError as error:
            raise CardError(f"{where}{error}") from None
        raise CardError(f"{where}cards: changed by another thread during the call")
    if out is None or out is result:
        return result
    out[...] = result
    return out


def hand_types(strengths: ArrayLike, *, game: Game | None = None) -> NDArray[np.uint8]:
    """The `HandType` number of each strength, in an array of the same shape."""
    import numpy as np

    from wildhand.ranking import arrays

    values = arrays.strength_array(strengths)
    flat = values.reshape(-1)
    # Clipping lands on strength 0 or on the one past the strongest, and neither has a type.
    table = np.frombuffer(types_by_strength(game), np.uint8)
    types = np.empty(values.shape, np.uint8)
    for start in range(0, values.size, _TYPES_AT_ONCE):  # NumPy widens indexes to 64 bits
        part = slice(start, start + _TYPES_AT_ONCE)
        table.take(flat[part].astype(np.int64), out=types.reshape(-1)[part], mode="clip")
    if not types.all():
        place = np.argwhere(types == 0)[0].tolist()
        raise GameError(f"strengths{place or ''}: no hand of this game has strength {values[tuple(place)]}")
    return types
