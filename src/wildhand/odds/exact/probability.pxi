# The exact count behind `hand_probability`.

from libc.stdlib cimport free as release, malloc

from wildhand.cards.cardset cimport JOKER, SINGLE, list_ids, no_cards
from wildhand.lookup.boards cimport set_hole
from wildhand.rules.game cimport DEFAULT_RULES


cdef Duel count_preflop(const int* ids, int deck_jokers) except *:
    cdef const Matchup* table = matchup_table()
    cdef uint64_t own = (<uint64_t>1 << ids[0]) | <uint64_t>1 << (ids[1] + (ids[0] == ids[1])), other = 3
    cdef Duel one, duel = Duel(0, 0, 0)
    while not other >> (JOKER + deck_jokers):
        if not other & own:
            one = matchup_counts(table, own, other, deck_jokers)
            duel = Duel(duel.wins + one.wins, duel.ties + one.ties, duel.deals + one.deals)
        other = next_hand(other)
    return duel


def versus_random(uint64_t hole_bits, uint64_t board_bits, int deck_jokers):
    """The wins, ties and deals of checked CardSet bits, under the default rules."""
    cdef int ids[IDS]
    cdef int at, board_count = list_ids(board_bits, ids)
    cdef uint64_t free = 0x1FFF1FFF1FFF1FFF + deck_jokers * SINGLE[JOKER].bits - hole_bits - board_bits
    cdef CardSet board = no_cards()
    cdef VersusScratch* scratch
    cdef Ranker ranker
    cdef Hole hole
    cdef Duel duel
    for at in range(board_count):
        board = joined(board, SINGLE[ids[at]])
    set_hole(&hole, ids, list_ids(hole_bits, ids))
    if board_count == 0:
        duel = count_preflop(ids, deck_jokers)
        return duel.wins, duel.ties, duel.deals
    find_ranker(&ranker, &DEFAULT_RULES)
    scratch = <VersusScratch*>malloc(sizeof(VersusScratch))
    if scratch == NULL:
        raise MemoryError
    with nogil:
        duel = count_versus_random(&ranker, &hole, board, board_count, free, Part(0, 1), scratch)
    release(scratch)
    return duel.wins, duel.ties, duel.deals
