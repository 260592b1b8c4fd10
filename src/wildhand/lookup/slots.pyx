"""Fills the small arrays behind the numberings of slots.pxd."""

from wildhand.cards.cardset cimport RANKS

NON_FLUSH_SLOTS = RANK_SLOTS


cdef void fill_binomials() noexcept:
    cdef int total, chosen
    for total in range(55):
        CHOOSE[total][0] = 1
        for chosen in range(1, min(total, 7) + 1):
            CHOOSE[total][chosen] = CHOOSE[total - 1][chosen - 1] + CHOOSE[total - 1][chosen]
    for chosen in range(8):
        FIRST_RANK_SLOT[chosen + 1] = FIRST_RANK_SLOT[chosen] + CHOOSE[RANKS + chosen][chosen]


cdef void fill_parts(int32_t* parts, int first_rank, int fields) noexcept:
    # Write a multiset as stars and bars. Counting by the bars runs backwards through the same order as counting by
    # the stars, and the bar after rank r stands at r + (cards up to r), which is a tally field.
    cdef int value, rank, cards
    for value in range(1 << 3 * fields):
        for rank in range(first_rank, first_rank + fields):
            cards = value >> 3 * (rank - first_rank) & 7
            if rank == RANKS:
                parts[value] += FIRST_RANK_SLOT[cards + 1] - 1
            elif cards:
                parts[value] -= CHOOSE[cards + rank][cards - 1]


cdef void fill_subset_numbers() noexcept:
    cdef int seen[RANKS + 1]
    cdef char lengths[8192]
    cdef int ranks
    for ranks in range(RANKS + 1):
        seen[ranks] = 0
    lengths[0] = 0
    for ranks in range(1, 8192):
        lengths[ranks] = lengths[ranks >> 1] + (ranks & 1)
        SUBSET_NUMBER[ranks] = seen[<int>lengths[ranks]]
        seen[<int>lengths[ranks]] += 1


cdef int multisets(int cards) noexcept:
    return CHOOSE[RANKS - 1 + cards][cards]


cdef void fill_classes() noexcept:
    cdef int count, length, classes, deck_jokers, jokers, slot
    for count in range(7):
        for length in range(7):
            classes = 0
            if length == 0:
                classes = multisets(count)
            elif length == 1 and count == 4:
                classes = pair_number(0, CHOOSE[RANKS][2])
            elif max(2, count - 2) <= length <= count:
                classes = CHOOSE[RANKS][length] * multisets(count - length)
            FIRST_CLASS[count][length + 1] = FIRST_CLASS[count][length] + classes
    for deck_jokers in range(3):
        slot = 0
        for count in range(2, 7):
            for jokers in range(deck_jokers + 1):
                FIRST_KNOWN[deck_jokers][count][jokers] = slot
                slot += FIRST_CLASS[count - jokers][7]
        FIRST_KNOWN[deck_jokers][7][0] = slot


fill_binomials()
fill_parts(LOW_PARTS[0], 0, 4)
fill_parts(LOW_PARTS[1], 4, 4)
fill_parts(HIGH_PARTS[0], 8, 3)
fill_parts(HIGH_PARTS[1], 11, 3)
fill_subset_numbers()
fill_classes()
