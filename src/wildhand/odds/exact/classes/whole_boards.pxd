# Known hands on every board of five natural cards, in long runs of memory that compilers vectorize.
#
# With three or four cards of a suit, nearly every board gives the best flush to the same seat, and that wins unless the
# ranks give somebody a hand above all plain flushes. So those boards are awarded in bulk, and the others one by one.

from libc.stdint cimport int16_t, uint16_t, uint32_t
from libc.string cimport memcpy

from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport FIRST_RANK_SLOT, NATURAL_FIVES, rank_slot
from wildhand.odds.exact.classes.board_classes cimport BoardWalk, next_flush_classes
from wildhand.odds.exact.classes.board_counts cimport FIRST_OF_FIVE, count_boards, count_suited_boards
from wildhand.odds.exact.classes.class_winners cimport (
    ClassWinners, award, award_flush_classes, award_suited, key_rank_classes, list_holders, suited_lead,
)
from wildhand.pots.settle cimport Lead


cdef enum:
    # Suit slots that are the worst and the best plain flush of the full deck. In a short deck the worst is J-9-8-7-6.
    WORST_FLUSH = 0b0000000101111
    WORST_SHORT_FLUSH = 0b0001011110000
    BEST_FLUSH = 0b1111010000000


cdef inline void award_in_bulk(
    ClassWinners* known, int16_t* suited_boards, int16_t flush, uint32_t high
) noexcept nogil:
    """Take the `suited_boards` out of the rank classes that any flush wins, and give their high to those seats."""
    cdef const int16_t* best = &known.best[FIRST_RANK_SLOT[5]]
    cdef const uint32_t* winners = &known.keys[FIRST_RANK_SLOT[5]]
    cdef int16_t* boards = &known.boards[FIRST_RANK_SLOT[5]]
    cdef uint32_t low_places = known.low_places
    cdef int at, total = 0, key_bits = known.key_bits
    for at in range(NATURAL_FIVES):
        suited_boards[at] &= -<int16_t>(best[at] < flush)
        boards[at] -= suited_boards[at]
        total += suited_boards[at]
    if not low_places:
        award(known, key_bits, high, total)
        return
    for at in range(NATURAL_FIVES):
        award(known, key_bits, high | winners[at] & low_places, suited_boards[at])


cdef inline void award_flushes_in_bulk(ClassWinners* known, int16_t* suited_boards) noexcept nogil:
    """`suited_boards` has the boards of the current flush classes, by rank class. It is used up."""
    cdef const BoardWalk* walk = &known.walk
    cdef const uint16_t* flushes = known.spot.rankers[0].flush
    cdef int at, rest, slot, worst = flushes[WORST_FLUSH] or flushes[WORST_SHORT_FLUSH]
    cdef uint32_t usual = 0
    cdef Lead lead
    list_holders(known)
    for at in range(walk.suited_count):
        lead = suited_lead(known, walk.suited[at])
        if worst <= lead.strength <= flushes[BEST_FLUSH]:
            usual = usual or <uint32_t>lead.seats
            if lead.seats == usual:
                continue
        award_suited(known, walk.suited[at], lead)
        for rest in range(walk.rest_count):
            slot = rank_slot(walk.suited[at].tally + walk.rests[rest].cards.tally)
            suited_boards[slot - FIRST_RANK_SLOT[5]] -= walk.rests[rest].boards
    award_in_bulk(known, suited_boards, worst, usual)


cdef inline void award_rank_classes(ClassWinners* known) noexcept nogil:
    """With very few keys, a pass for each is quicker than adding to the same few sums in turn."""
    cdef const uint32_t* keys = &known.keys[FIRST_RANK_SLOT[5]]
    cdef const int16_t* boards = &known.boards[FIRST_RANK_SLOT[5]]
    cdef int at, total, key_bits = known.key_bits
    cdef uint32_t key
    if key_bits > 4:
        for at in range(NATURAL_FIVES):
            award(known, key_bits, keys[at], boards[at])
        return
    for key in range(1, 1U << key_bits):
        total = 0
        for at in range(NATURAL_FIVES):
            total += boards[at] & -<int>(keys[at] == key)
        award(known, key_bits, key, total)


cdef inline void award_natural_boards(ClassWinners* known) noexcept nogil:
    """No such board has three cards in each of two suits."""
    cdef BoardWalk* walk = &known.walk
    cdef int outside, first = FIRST_RANK_SLOT[5], counted_suit = -1
    key_rank_classes(known, NATURAL_FIVES, &known.best[first], &known.keys[first])
    count_boards(walk.draw.left.naturals, known.board_counts[0])
    memcpy(&known.boards[first], &known.board_counts[0][FIRST_OF_FIVE], NATURAL_FIVES * sizeof(int16_t))
    while next_flush_classes(walk):
        if walk.suited_drawn == 5:
            award_flush_classes(known)
            continue
        if counted_suit != walk.suit:
            counted_suit = walk.suit
            for outside in range(6 - walk.suited_drawn):
                count_suited_boards(walk.draw.left.naturals, walk.suit, outside, known.board_counts)
        award_flushes_in_bulk(known, &known.board_counts[5 - walk.suited_drawn][FIRST_OF_FIVE])
    award_rank_classes(known)


cdef inline avx2_copy award_natural_boards_avx2(ClassWinners* known) noexcept nogil:
    award_natural_boards(known)


cdef inline void award_whole_boards(ClassWinners* known) noexcept nogil:
    if known.spot.avx2:
        award_natural_boards_avx2(known)
    else:
        award_natural_boards(known)
