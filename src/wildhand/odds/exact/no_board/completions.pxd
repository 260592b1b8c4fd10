# In a game without a board, a hand's strength depends on its own cards alone. So each is ranked only once.

from libc.stdint cimport int16_t, uint16_t

from wildhand.cards.cardset cimport IDS, SINGLE, CardSet, IdMask, count_bits, joined, no_cards
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.model.spot cimport Spot, list_free_cards, side_strength
from wildhand.rules.game cimport MOST_HOLE, MOST_SIDES


cdef enum:
    WORDS = 4  # of 16 bits, in a mask of the free cards
    MOST_COMPLETIONS = 400_000  # which are all ranked before Ctrl-C can be seen

# Every way to complete a seat's hand from the free cards, which are numbered from 0, in colexicographic order.
# The columns follow it in memory.
cdef struct Completions:
    int count
    int size                        # of the cards drawn
    int16_t* strengths[MOST_SIDES]  # the second is zeros if there is no such side
    int16_t* words[WORDS]           # of the mask of the cards drawn


cdef inline int completion_count(const Spot* spot, int seat) noexcept nogil:
    return CHOOSE[count_bits(spot.free)][spot.seats[seat].unknown]


cdef inline size_t completions_size(const Spot* spot, int seat) noexcept nogil:
    """It keeps what follows aligned."""
    return sizeof(Completions) + (<int>MOST_SIDES + WORDS) * ((completion_count(spot, seat) + 3) & -4) * sizeof(int16_t)


cdef inline void list_completions(Completions* hands, const Spot* spot, int seat) noexcept nogil:
    cdef int free[IDS]
    cdef int members[MOST_HOLE + 1]
    cdef int at, place
    cdef IdMask mask
    cdef CardSet cards
    list_free_cards(spot, free)
    hands.count, hands.size = completion_count(spot, seat), spot.seats[seat].unknown
    for at in range(MOST_SIDES):
        hands.strengths[at] = <int16_t*>(hands + 1) + at * hands.count
    for at in range(WORDS):
        hands.words[at] = <int16_t*>(hands + 1) + (MOST_SIDES + at) * hands.count
    members[0] = 0
    combination_at(0, hands.size, members)
    for at in range(hands.count):
        cards, mask = spot.seats[seat].cards, 0
        for place in range(hands.size):
            cards, mask = joined(cards, SINGLE[free[members[place]]]), mask | <IdMask>1 << members[place]
        hands.strengths[1][at] = 0
        for place in range(spot.rules.side_count):
            hands.strengths[place][at] = side_strength(spot, place, cards, no_cards())
        for place in range(WORDS):
            hands.words[place][at] = <int16_t>(mask >> 16 * place)
        next_combination(hands.size, members)


cdef inline IdMask completion_mask(const Completions* hands, int at) noexcept nogil:
    cdef IdMask mask = 0
    cdef int place
    for place in range(WORDS):
        mask |= <IdMask><uint16_t>hands.words[place][at] << 16 * place
    return mask
