"""The table of functions that include/wildhand.h describes."""

cimport cython
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport uint8_t

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardBits, CardSet, joined, no_cards
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.lookup.strength cimport strength_of_few
from wildhand.ranking.hands.holding cimport counts_fit
from wildhand.rules.game cimport Rules, deck_holds, rules_of, side_of


cdef extern from "wildhand/include/wildhand.h":
    const char* WILDHAND_CAPSULE
    enum:
        WILDHAND_API_VERSION, WILDHAND_BAD_ID, WILDHAND_REPEATED, WILDHAND_NOT_IN_DECK, WILDHAND_BAD_COUNT
    ctypedef struct wildhand_game
    ctypedef struct wildhand_api:
        int version
        const wildhand_game* (*game)(object, int) except NULL
        int (*evaluate)(const wildhand_game*, const uint8_t*, size_t, const uint8_t*, size_t) noexcept nogil

cdef struct Ranking:
    Rules rules
    const RankTable* table
    int side
    bint quick  # up to seven cards need only `strength_of_few`


@cython.final
@cython.internal
cdef class Handle:
    cdef Ranking ranking


cdef dict handles = {}  # by game and side. None is ever freed
cdef wildhand_api api


cdef const wildhand_game* handle_of(object game, int low) except NULL:
    cdef Handle made = Handle.__new__(Handle)
    cdef Ranking* ranking = &made.ranking
    ranking.rules = rules_of(game)[0]
    ranking.side = side_of(&ranking.rules, True) if low else 0
    ranking.table = rank_table(ranking.rules.sides[ranking.side].table)
    ranking.quick = not low and ranking.rules.sides[0].direct and not ranking.rules.has_plays
    ranking.quick &= ranking.rules.most >= 7
    made = handles.setdefault((game, ranking.side), made)
    return <const wildhand_game*>&made.ranking


cdef inline int add_ids(CardSet* held, const uint8_t* ids, size_t count) noexcept nogil:
    cdef CardBits clash = 0
    cdef size_t at
    for at in range(count):
        if ids[at] >= IDS:
            return WILDHAND_BAD_ID
        clash |= held.bits & CLASH[ids[at]]
        held[0] = joined(held[0], SINGLE[ids[at]])
    return WILDHAND_REPEATED if clash else 0


cdef int evaluate(
    const wildhand_game* game, const uint8_t* cards, size_t count, const uint8_t* board, size_t board_count
) noexcept nogil:
    """The two usual shapes have loops of a fixed length, which compilers unroll."""
    cdef const Ranking* ranking = <const Ranking*>game
    cdef CardSet held = no_cards()
    cdef bint good = False
    if ranking.quick and count == 7 and board_count == 0:
        good = not add_ids(&held, cards, 7)
    elif ranking.quick and count == 2 and board_count == 5:
        good = not add_ids(&held, cards, 2) and not add_ids(&held, board, 5)
    if good and deck_holds(&ranking.rules, held.bits):
        return strength_of_few(ranking.table, held)
    return evaluate_any(ranking, cards, count, board, board_count)


cdef int evaluate_any(
    const Ranking* ranking, const uint8_t* cards, size_t count, const uint8_t* board, size_t board_count
) noexcept nogil:
    cdef CardSet held = no_cards()
    cdef int fault = add_ids(&held, board, board_count)
    cdef CardSet shared = held
    fault = fault or add_ids(&held, cards, count)
    if fault:
        return fault
    if not deck_holds(&ranking.rules, held.bits):
        return WILDHAND_NOT_IN_DECK
    if not counts_fit(&ranking.rules, count, board_count):
        return WILDHAND_BAD_COUNT
    if ranking.quick and count + board_count <= 7:
        return strength_of_few(ranking.table, held)
    return plain_strength(&ranking.rules, ranking.side, ranking.table, held, shared, <int>(count + board_count))


api.version, api.game, api.evaluate = WILDHAND_API_VERSION, handle_of, evaluate
TABLE = PyCapsule_New(&api, WILDHAND_CAPSULE, NULL)


def addresses(game, bint low):
    """Of `evaluate`, and of the game's handle."""
    return <size_t>evaluate, <size_t>handle_of(game, low)
