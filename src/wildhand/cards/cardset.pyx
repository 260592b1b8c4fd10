"""The words that each card adds to a set. cardset.pxd gives their layout."""


cdef void fill_words() noexcept:
    cdef int card, field
    cdef uint64_t one = 1
    for card in range(IDS):
        if card < JOKER:
            SINGLE[card].bits = CLASH[card] = one << (16 * (card & 3) + (card >> 2))
            SINGLE[card].tally = one << (SUIT_TALLY_SHIFT + 4 * (card & 3))
        else:
            SINGLE[card].bits = one << JOKER_SHIFT
            SINGLE[card].tally = <uint64_t>0x1111 << SUIT_TALLY_SHIFT
            CLASH[card] = one << (JOKER_SHIFT + 1)
        for field in range(card >> 2, RANKS + 1):
            SINGLE[card].tally += one << (3 * field)


fill_words()
