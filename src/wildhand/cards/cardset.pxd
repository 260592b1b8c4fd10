# A set of cards is the sum of one pair of words for each card, so a board is summed once for all players.
#
#   bits    bit 16 * suit + rank for each natural card; bits 61 to 63 count the jokers
#   tally   3 bits for each rank r from 0 to 13 (the joker): how many cards have rank r or lower
#           from bit 44, 4 bits for each suit: its cards plus the jokers
#
# `tally` overflows past seven cards. `bits` holds a whole deck.
#
# Dealing works on another mask, IdMask, which has bit `id` for each card and so tells the two jokers apart.

from libc.stdint cimport uint64_t

ctypedef uint64_t CardBits  # as `CardSet.bits`
ctypedef uint64_t IdMask


cdef extern from "wildhand/cards/bits.h" nogil:
    int lowest_bit(uint64_t word)
    int highest_bit(uint64_t word)
    int count_bits(uint64_t word)

cdef enum:
    ACE = 12
    RANKS = 13
    JOKER = 52
    IDS = 54
    MOST_BOARDS = 4  # in one hand
    SUIT_MASK = 0x1FFF
    JOKER_SHIFT = 61
    SUIT_TALLY_SHIFT = 44

cdef extern from "wildhand/cards/constants.h" nogil:
    ctypedef struct CardSet:
        CardBits bits
        uint64_t tally

    # By id. CLASH is what `bits` must lack for the card to be added: the card itself, or a second joker.
    CardSet SINGLE[IDS]
    CardBits CLASH[IDS]


cdef inline CardSet no_cards() noexcept nogil:
    return CardSet(0, 0)


cdef inline CardSet joined(CardSet first, CardSet second) noexcept nogil:
    return CardSet(first.bits + second.bits, first.tally + second.tally)


cdef inline CardSet without(CardSet whole, CardSet part) noexcept nogil:
    return CardSet(whole.bits - part.bits, whole.tally - part.tally)


cdef inline int jokers_in(CardBits bits) noexcept nogil:
    return <int>(bits >> JOKER_SHIFT)


cdef inline CardBits naturals_in(CardBits bits) noexcept nogil:
    return bits & ((<uint64_t>1 << JOKER_SHIFT) - 1)


cdef inline int suit_ranks(CardBits bits, int suit) noexcept nogil:
    return <int>(bits >> (16 * suit)) & SUIT_MASK


cdef inline CardBits rank_cards(CardBits bits, int rank) noexcept nogil:
    return bits & (<uint64_t>0x0001000100010001 << rank)


cdef inline int count_of_rank(CardBits bits, int rank) noexcept nogil:
    """The product sums the four suits in its top bits."""
    return <int>(rank_cards(bits >> rank, 0) * <uint64_t>0x0001000100010001 >> 48)


cdef inline int suit_length(CardSet cards, int suit) noexcept nogil:
    """Jokers included."""
    return <int>(cards.tally >> (SUIT_TALLY_SHIFT + 4 * suit)) & 15


cdef inline uint64_t long_suits(CardSet cards, int length) noexcept nogil:
    """Bit 4 * suit + 3 for each suit that, with the jokers, has `length` cards or more."""
    return ((cards.tally >> SUIT_TALLY_SHIFT) + 0x1111 * (8 - length)) & 0x8888


cdef inline int id_of_bit(int bit) noexcept nogil:
    return 4 * (bit & 15) + (bit >> 4)


cdef inline CardSet cards_of(IdMask ids) noexcept nogil:
    cdef CardSet cards = no_cards()
    while ids:
        cards = joined(cards, SINGLE[lowest_bit(ids)])
        ids &= ids - 1
    return cards


cdef inline int ranked_id(int card, IdMask wild_ids) noexcept nogil:
    """A wild card is ranked as a joker."""
    return JOKER if wild_ids >> card & 1 else card


cdef inline CardSet as_ranked(CardSet cards, CardBits wild_bits) noexcept nogil:
    """With each wild card as a joker. Jokers past the seventh, which `bits` cannot count, are dropped."""
    cdef CardBits wild = cards.bits & wild_bits
    while wild:
        cards = without(cards, SINGLE[id_of_bit(lowest_bit(wild))])
        if jokers_in(cards.bits) < 7:
            cards = joined(cards, SINGLE[JOKER])
        wild &= wild - 1
    return cards


cdef inline int list_ids(CardBits bits, int* ids) noexcept nogil:
    """Write the set's ids, jokers last, and return their number."""
    cdef int count = 0, _
    cdef CardBits rest = naturals_in(bits)
    while rest:
        ids[count] = id_of_bit(lowest_bit(rest))
        count += 1
        rest &= rest - 1
    for _ in range(jokers_in(bits)):
        ids[count] = JOKER
        count += 1
    return count


cdef inline int list_bits(uint64_t mask, int* places) noexcept nogil:
    """From the lowest. Returns how many there are."""
    cdef int count = 0
    while mask:
        places[count] = lowest_bit(mask)
        count += 1
        mask &= mask - 1
    return count
