# The ways to complete a board, in classes that play alike.
#
# A rank class is all the boards with the same ranks. It is right for those on which nobody can make a flush. Each of
# the others is also listed once in a flush class, as the cards of its lowest live suit plus a rest of at most two
# cards, and is then taken out of its rank class.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport (
    JOKER, RANKS, SINGLE, SUIT_MASK, SUIT_TALLY_SHIFT, CardSet, count_bits, id_of_bit, joined, jokers_in, lowest_bit,
    naturals_in, no_cards, rank_cards, suit_ranks,
)
from wildhand.lookup.slots cimport CHOOSE, pair_number, rank_slot


cdef enum:
    MOST_RANK_CLASSES = 6188  # C(17, 5)
    MOST_SUITED = 1287        # C(13, 5)
    MOST_RESTS = 91 + 741     # by ranks, and C(39, 2) one by one

cdef struct Draw:
    CardSet board     # the known cards, and the jokers drawn
    int count         # the natural cards still to draw
    uint64_t free     # the CardSet bits to draw them from
    uint64_t demands  # added to the board's suit tallies, it sets bit 4 * suit + 3 of each live suit

cdef struct RankClass:
    uint64_t tally
    int slot
    int boards

cdef struct Rest:
    CardSet cards     # one example
    int boards
    int other_suits   # the further live suits, as `long_suits` gives them; if any, `boards` is 1

# The flush classes with a given number of cards drawn in a given suit: each of `suited` with each of `rests`.
cdef struct FlushClasses:
    int suit
    int drawn
    int suited_count
    int rest_count
    int plain_count   # the first so many rests make no other suit live
    CardSet suited[MOST_SUITED]  # the board included
    Rest rests[MOST_RESTS]


cdef inline void start_flush_classes(FlushClasses* classes) noexcept nogil:
    classes.suit, classes.drawn = 0, -1


cdef inline uint64_t demand(int suit, int length) noexcept nogil:
    """A suit's part of `demands`: it is live with `length` (3 to 6) board cards, jokers included."""
    return <uint64_t>(8 - length) << (4 * suit)


cdef inline int draw_with_jokers(Draw* draw, CardSet board, int board_count, uint64_t free, int jokers) noexcept nogil:
    """Set up the boards that take `jokers` of the jokers in `free`. Returns the ways to choose those, maybe zero."""
    cdef int ways = CHOOSE[jokers_in(free)][jokers] if board_count + jokers <= 5 else 0
    draw.board = CardSet(board.bits + jokers * SINGLE[JOKER].bits, board.tally + jokers * SINGLE[JOKER].tally)
    draw.count, draw.free = 5 - board_count - jokers, naturals_in(free)
    return ways


cdef inline RankClass* add_rank_classes(
    const int* free, int lowest, int count, uint64_t tally, int boards, RankClass* found
) noexcept nogil:
    cdef int rank, times
    cdef uint64_t more
    for rank in range(lowest, RANKS):
        more = tally
        for times in range(1, min(free[rank], count) + 1):
            more += SINGLE[4 * rank].tally
            if times < count:
                found = add_rank_classes(free, rank + 1, count - times, more, boards * CHOOSE[free[rank]][times], found)
            else:
                found[0] = RankClass(more, rank_slot(more), boards * CHOOSE[free[rank]][times])
                found += 1
    return found


cdef inline int list_rank_classes(const Draw* draw, RankClass* classes) noexcept nogil:
    cdef int free[RANKS]
    cdef int rank
    if draw.count == 0:
        classes[0] = RankClass(draw.board.tally, rank_slot(draw.board.tally), 1)
        return 1
    for rank in range(RANKS):
        free[rank] = count_bits(rank_cards(draw.free, rank))
    return <int>(add_rank_classes(free, 0, draw.count, draw.board.tally, 1, classes) - classes)


cdef inline int live_suits(const Draw* draw, uint64_t added_tally) noexcept nogil:
    return (((draw.board.tally + added_tally) >> SUIT_TALLY_SHIFT) + draw.demands) & 0x8888


cdef inline void add_suited(FlushClasses* classes, int ranks, int count, CardSet cards) noexcept nogil:
    cdef int rank
    if count == 0:
        classes.suited[classes.suited_count] = cards
        classes.suited_count += 1
        return
    while ranks:
        rank = lowest_bit(ranks)
        ranks &= ranks - 1
        add_suited(classes, ranks, count - 1, joined(cards, SINGLE[4 * rank + classes.suit]))


cdef inline void add_rest(const Draw* draw, FlushClasses* classes, CardSet cards, int ranks_number) noexcept nogil:
    """Rests that make no other suit live gather at their ranks' number, and the others follow from 91."""
    cdef int others = live_suits(draw, cards.tally) & ~(8 << 4 * classes.suit)
    cdef Rest* rest
    if not others:
        classes.rests[ranks_number].cards = cards
        classes.rests[ranks_number].boards += 1
    elif lowest_bit(others) >> 2 > classes.suit:
        rest = &classes.rests[classes.rest_count]
        rest.cards, rest.boards, rest.other_suits = cards, 1, others
        classes.rest_count += 1


cdef inline void list_rests(const Draw* draw, FlushClasses* classes) noexcept nogil:
    cdef int count = draw.count - classes.drawn, first, second, at, kept = 0
    cdef int numbers = 1 if count == 0 else RANKS if count == 1 else 91
    cdef uint64_t later, free = draw.free & ~(<uint64_t>SUIT_MASK << 16 * classes.suit)
    for at in range(numbers):
        classes.rests[at].boards = classes.rests[at].other_suits = 0
    classes.rest_count = numbers
    if count == 0:
        add_rest(draw, classes, no_cards(), 0)
    while count and free:
        first = id_of_bit(lowest_bit(free))
        later = free = free & (free - 1)
        if count == 1:
            add_rest(draw, classes, SINGLE[first], first >> 2)
        while count == 2 and later:
            second = id_of_bit(lowest_bit(later))
            later &= later - 1
            add_rest(draw, classes, joined(SINGLE[first], SINGLE[second]), pair_number(first >> 2, second >> 2))
    for at in range(classes.rest_count):
        if classes.rests[at].boards:
            classes.rests[kept] = classes.rests[at]
            kept += 1
    classes.plain_count = kept - (classes.rest_count - numbers)
    classes.rest_count = kept


cdef inline bint next_flush_classes(const Draw* draw, FlushClasses* classes) noexcept nogil:
    while classes.suit < 4:
        classes.drawn += 1
        if classes.drawn > draw.count:
            classes.suit, classes.drawn = classes.suit + 1, -1
        elif live_suits(draw, classes.drawn * SINGLE[classes.suit].tally) & (8 << 4 * classes.suit):
            classes.suited_count = 0
            add_suited(classes, suit_ranks(draw.free, classes.suit), classes.drawn, draw.board)
            list_rests(draw, classes)
            return True
    return False
