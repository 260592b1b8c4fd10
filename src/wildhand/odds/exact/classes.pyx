"""Lists the classes of classes.pxd."""

from wildhand.cards.cardset cimport (
    RANKS, SINGLE, SUIT_MASK, SUIT_TALLY_SHIFT, count_bits, id_of_bit, joined, lowest_bit, no_cards, rank_cards,
    suit_ranks,
)
from wildhand.lookup.slots cimport CHOOSE, pair_number, rank_slot


cdef RankClass* add_rank_classes(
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


cdef int list_rank_classes(const Draw* draw, RankClass* classes) noexcept nogil:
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


cdef void add_suited(FlushClasses* classes, int ranks, int count, CardSet cards) noexcept nogil:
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


cdef void list_rests(const Draw* draw, FlushClasses* classes) noexcept nogil:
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


cdef bint next_flush_classes(const Draw* draw, FlushClasses* classes) noexcept nogil:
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
