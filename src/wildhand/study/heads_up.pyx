"""`HeadsUp`: what a solver needs at a leaf of its tree."""

cimport cython
from cpython.buffer cimport PyBUF_FORMAT, PyBUF_STRIDES, PyBuffer_IsContiguous, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport NAN

from wildhand.cards.cardset cimport JOKER, IdMask, count_bits
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.store cimport Matchup
from wildhand.odds.exact.matchups cimport Duel, matchup_counts, matchup_table
from wildhand.odds.exact.wide.series_table cimport (
    SeriesTable, make_series, series_of_pair, series_table_size, start_series_table,
)
from wildhand.odds.exact.wide.sweep cimport Sweep, SweptHand
from wildhand.odds.model.counts cimport BOTH_WIN, FIRST_WINS, Counts, start_counts
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.series cimport SeriesSet, record_series
from wildhand.odds.model.spot cimport Spot, boards_per_deal
from wildhand.pots.settle cimport Portions, settle, share_of
from wildhand.rules.game cimport DEFAULT_HOLDEM
from wildhand.study.hand_values cimport (
    EveryHand, HandValues, Vectors, answer_vectors, answer_vectors_avx2, start_every_hand,
)
from wildhand.support.buffers cimport data_of

import numpy as np

from wildhand.cards.reader import format_cards, optional_cards
from wildhand.errors import CardError, GameError, RangeError
from wildhand.messages.message import Message, Quoted
from wildhand.odds.model.players import read_spot
from wildhand.ranges.vectors import check_weights, numbered_hands, weight_array
from wildhand.rules.game import PLAIN_GAME, strict_game, structure_of


cdef enum:
    BOARDS_WITH_THE_GIL = 8   # more take long enough to repay releasing it
    BOARDS_IN_A_CHUNK = 5000  # between looks for Ctrl-C

cdef object ARRAY = np.ndarray, empty_like = np.empty_like


cdef bint is_plain_array(object weights, int hands) except -1:
    """Whether the kernel can read it as it is."""
    cdef Py_buffer view
    if type(weights) is not ARRAY:
        return False
    try:
        PyObject_GetBuffer(weights, &view, PyBUF_STRIDES | PyBUF_FORMAT)
    except ValueError:  # of a type that no buffer can have
        return False
    cdef bint is_plain = (
        view.format[0] in b"fd" and view.format[1] == 0 and view.ndim > 0 and view.shape[view.ndim - 1] == hands
        and PyBuffer_IsContiguous(&view, c"C") and <size_t>view.buf % view.itemsize == 0
    )
    PyBuffer_Release(&view)
    return is_plain


@cython.final
cdef class HeadsUp:
    """HeadsUp(board=None, *, dead=None, game=None)
--

Every hold'em hand against a range of the opponent's, on one board. One object serves many calls and many threads.

    Ids `a > b` are hand `a(a-1)/2 + b`, so there are n = 1,326, or 1,378 and 1,431 with jokers. Chances are over every
    run-out. Hands that share a card with each other, the board or `dead` count for nothing. Without a `game`, the deck
    has no jokers. Before the flop it needs the default rules and no dead cards.

    >>> river, villain = HeadsUp("Ks 7h 2h 9c 3d"), Range("QQ+,AK,99:0.5").vector()
    >>> format_cards(river.hands[1325])
    'As Ah'
    >>> float(river.values(villain)[1325]), float(river.totals(villain)[1325])
    (7.5, 17.5)
    """

    cdef tuple board, dead
    cdef ParsedSpot parsed
    cdef Spot spot
    cdef EveryHand every
    cdef object nets  # before the flop: by the opponent's hand and then our own, the chance to win less that to lose

    def __cinit__(self, board=None, *, dead=None, game=None):
        game = strict_game(game)
        if not structure_of(game).is_holdem:
            raise GameError(Message("vectors_need_holdem", "game", variant=Quoted(str(game.variant))))
        self.board = optional_cards(board, "board")
        self.dead = optional_cards(dead, "dead", self.board)
        if len(self.board) in (1, 2):
            raise CardError(Message("heads_up_board_size", "board", count=len(self.board)))
        self.parsed = read_spot(["random", "random"], self.board, self.dead, game)
        self.spot = self.parsed.spot
        if not self.board and (self.dead or self.spot.rules.family != DEFAULT_HOLDEM):
            raise GameError(Message("heads_up_before_the_flop", "dead" if self.dead else "game"))
        if game.jokers == 2 and self.spot.free >> JOKER == 1:  # here the joker that is gone is id 52, and not 53
            self.spot.free += <IdMask>1 << JOKER
        start_every_hand(&self.every, &self.spot, CHOOSE[JOKER + <int>game.jokers][2], boards_per_deal(&self.spot))

    @property
    def hands(self):
        """The ids of each hand, the higher first, in shape (n, 2)."""
        return numbered_hands(self.spot.rules.jokers)

    def values(self, weights):
        """Return each hand's sum, over the opponent's hands, of weight times (chance to win less chance to lose).

        `weights` has shape (..., n), and the result has its shape. Both are `float32` or `float64`.
        """
        if self.board:
            return self.answer(weights, False)
        weights = weight_array(weights, self.every.sweep.hand_count)
        check_weights(weights)
        if self.nets is None:
            self.nets = np.nan_to_num(1 - 2 * self.equities(), copy=False)
        return (weights @ self.nets).astype(weights.dtype, copy=False)

    def totals(self, weights):
        """Return each hand's sum of the weights of the opponent's hands that it can meet. Shapes are as in `values`."""
        return self.answer(weights, True)

    def matrix(self):
        """Return the `float32` equity of each row's hand against each column's, in shape (n, n).

        It is NaN where two hands cannot meet.
        """
        return self.equities().astype(np.float32)

    def __reduce__(self):
        return _restored, (self.board, self.dead, self.parsed.game)

    def __repr__(self):
        dead = f", dead={format_cards(self.dead)!r}" if self.dead else ""
        game = "" if self.parsed.game == PLAIN_GAME else f", game={self.parsed.game!r}"
        return f"HeadsUp({format_cards(self.board)!r}{dead}{game})"

    cdef object answer(self, object weights, bint totals):
        cdef int hands = self.every.sweep.hand_count, boards = 1 if totals else self.every.sweep.board_count
        if not is_plain_array(weights, hands):
            weights = weight_array(weights, hands)
        out = empty_like(weights)
        scratch = PyBytes_FromStringAndSize(NULL, sizeof(HandValues) + 63)
        cdef HandValues* values = <HandValues*>(<size_t>PyBytes_AS_STRING(scratch) + 63 >> 6 << 6)
        cdef Vectors vectors = Vectors(<const char*>data_of(weights), <char*>data_of(out), out.itemsize, 0)
        cdef Py_ssize_t left = <Py_ssize_t>out.size // hands
        while left:
            vectors.count = min(left, BOARDS_IN_A_CHUNK // boards)
            left -= vectors.count
            if vectors.count * boards <= BOARDS_WITH_THE_GIL:
                self.run(&vectors, totals, values)
            else:
                with nogil:
                    self.run(&vectors, totals, values)
            if vectors.count:
                check_weights(weights)
                raise RangeError(Message("changed_during_call", "weights"))
            PyErr_CheckSignals()
        return out

    cdef void run(self, Vectors* vectors, bint totals, HandValues* values) noexcept nogil:
        if self.spot.avx2:
            answer_vectors_avx2(&self.every, vectors, totals, values)
        else:
            answer_vectors(&self.every, vectors, totals, values)

    cdef object equities(self):
        """As `matrix`, in `float64`."""
        cdef const Sweep* sweep = &self.every.sweep
        cdef const Matchup* matchups = <const Matchup*>NULL if self.board else matchup_table()
        storage = bytes(series_table_size(&self.spot, sweep.live.count) if self.board else 0)
        cdef SeriesTable* table = <SeriesTable*>PyBytes_AS_STRING(storage)
        found = np.full((sweep.hand_count, sweep.hand_count), NAN)
        cdef double* equities = <double*>data_of(found)
        cdef const SweptHand* own
        cdef const SweptHand* other
        cdef Portions tie = settle(BOTH_WIN, 0)
        cdef int first, second
        cdef double equity
        cdef Duel duel
        with nogil:
            if matchups == NULL:
                start_series_table(table, &self.spot)
            for first in range(sweep.live.count):
                own = &sweep.hands[sweep.live.places[first]]
                if matchups == NULL:
                    make_series(table, own.ids)
                for second in range(first):
                    other = &sweep.hands[sweep.live.places[second]]
                    if own.ids & other.ids:
                        continue
                    if matchups == NULL:
                        duel = duel_of_series(table, own.ids, other.ids, self.every.boards)
                    else:
                        duel = matchup_counts(matchups, own.ids, other.ids, self.spot.rules.jokers)
                    equity = (duel.wins + share_of(&tie, 0, duel.ties)) / duel.deals
                    equities[own.number * sweep.hand_count + other.number] = equity
                    equities[other.number * sweep.hand_count + own.number] = 1 - equity
        return found


cdef Duel duel_of_series(const SeriesTable* table, IdMask own, IdMask other, int boards) noexcept nogil:
    cdef SeriesSet series
    cdef Counts counts
    series.places[0] = series_of_pair(table, 0, own)
    series.places[1] = series_of_pair(table, 0, other)
    series.length, series.live = table.length, boards
    series.blocked_alone[0] = CHOOSE[count_bits(table.spot.free) - 2][table.spot.board.unknown] - boards
    series.blocked_alone[1] = series.blocked_alone[0]
    start_counts(&counts, table.spot)
    record_series(&counts, &series, 1)
    return Duel(<int>counts.winners.direct[<int>FIRST_WINS], <int>counts.winners.direct[<int>BOTH_WIN], boards)


def _restored(board, dead, game):
    return HeadsUp(board, dead=dead, game=game)
