"""Calls that take and return arrays. NumPy is imported when the first of them runs."""

from libc.stdint cimport uint8_t

from wildhand.lookup.store cimport STRENGTH_SLOTS, RankTable, rank_table
from wildhand.rules.game cimport rules_of
from wildhand.rules.shape cimport shape_type

from itertools import repeat

from wildhand.errors import CardError, placed_error
from wildhand.messages.message import Message
from wildhand.ranking.rows.row_names import row_place
from wildhand.ranking.strength import evaluate
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.workers import CHUNK_NANOSECONDS, THREAD_NANOSECONDS, run_chunks, thread_count

include "kernels/backend.pxi"
include "rows/scalar_rows.pxi"
include "rows/row_ranker.pxi"

cdef object arrays = None


cdef int import_arrays() except -1:
    global arrays
    if arrays is None:
        with LATE_IMPORTS:
            from wildhand.ranking.rows import arrays
    return 0


def evaluate_batch(cards, board=None, *, game=None, low=False, out=None, threads=None):
    """Return the strength of every row of card ids, as `evaluate` gives it, in an `int16` array or in `out`.

    `cards` has shape (..., k) and `board` (..., m), and their leading axes broadcast. Any integer dtype and strides
    work; contiguous uint8 is the fastest. A string of several cards is a row, as in `parse_batch`.
    An error names the first bad row, and may leave `out` partly written.
    `threads=None` uses all usable cores once the job is large enough to gain.

    >>> evaluate_batch([[51, 47, 43, 39, 35], [23, 14, 9, 4, 0]]).tolist()
    [7462, 1]
    >>> evaluate_batch(["As Ks", "2c W"], "Qs Js Ts").tolist()
    [7462, 3590]
    """
    cdef RowRanker ranker = RowRanker.__new__(RowRanker)
    cdef int axis
    import_arrays()
    if not arrays.is_id_array(cards):
        cards = arrays.hand_array(cards, game)
    if not (board is None or arrays.is_id_array(board)):
        board = arrays.board_array(board, "board", False)
    ranker.set_input(cards, board, game, low)
    shape = tuple([ranker.shape.lengths[axis] for axis in range(ranker.shape.axes)])
    result = arrays.room_for_strengths(shape, out, cards, board)
    ranker.set_output(result)
    rank_all(ranker, threads)
    if ranker.stop < ranker.out.len // 2:
        refuse_row(cards, board, game, shape, ranker.stop)
    if out is None or out is result:
        return result
    out[...] = result
    return out


cdef int rank_all(RowRanker ranker, threads) except -1:
    cdef Py_ssize_t rows = ranker.stop
    cdef double nanoseconds = <double>rows * ranker.row_nanoseconds()
    if (threads is None or type(threads) is int and threads > 0) and nanoseconds < THREAD_NANOSECONDS:
        ranker.rank(rows)
        return 0
    threads, quota = thread_count(threads, nanoseconds), CHUNK_NANOSECONDS // ranker.row_nanoseconds()
    run_chunks((<object>ranker).rank, repeat(quota, threads + rows // quota), threads, bool)
    return 0


cdef int refuse_row(cards, board, game, tuple shape, Py_ssize_t row) except -1:
    """`evaluate` says what is wrong."""
    place = row_place(row, shape)
    own, shared = [None if ids is None else arrays.row_at(ids, row, shape) for ids in (cards, board)]
    try:
        evaluate(own, shared, game=game)
    except CardError as error:
        raise placed_error(error, place) from None
    raise CardError(Message("changed_during_call", "cards").within(place))


def parse_batch(column, *, pad=False):
    """Return the ids of a column of card text, as an `int8` array of shape (rows, cards).

    `column` is a list, or a NumPy, pandas, polars or Arrow column. All rows need as many cards as the first, unless
    `pad` is set: short and missing rows then end in -1. An error names the first bad row.

    >>> parse_batch(["As Kd", "2s", None], pad=True).tolist()
    [[51, 45], [3, -1], [-1, -1]]
    """
    import_arrays()
    return arrays.column_ids(column, pad)


def hand_types(strengths, *, game=None):
    """Return the `HandType` number of each strength, in a `uint8` array of the same shape.

    Pass the same `game` as to the call that gave the strengths.

    >>> numbers = hand_types(evaluate_batch(["As Ks", "Qh Qd"], "Qs Js Ts"))
    >>> [HandType(number).name for number in numbers.tolist()]
    ['ROYAL_FLUSH', 'THREE_OF_A_KIND']
    """
    cdef const RankTable* table = rank_table(rules_of(game).sides[0].table)
    cdef uint8_t types[STRENGTH_SLOTS]
    cdef int strength
    for strength in range(STRENGTH_SLOTS):
        types[strength] = shape_type(table.shapes[strength])
    import_arrays()
    return arrays.types_of(strengths, (<char*>types)[:STRENGTH_SLOTS])
