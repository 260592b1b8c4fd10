# The strength of checked cards.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport (
    JOKER, SINGLE, SUIT_MASK, CardSet, highest_bit, jokers_in, long_suits, lowest_bit, suit_ranks,
)
from wildhand.lookup.slots cimport rank_slot, suit_slot
from wildhand.lookup.store cimport RankTable


cdef inline int strength_of_few(const RankTable* table, CardSet cards) noexcept nogil:
    """The best five of 5 to 7 cards. With jokers a flush can stand beside a better hand, so both are looked up."""
    cdef int strength = table.non_flush[rank_slot(cards.tally)]
    cdef uint64_t suits = long_suits(cards, 5)
    if suits:
        return max(strength, <int>table.flush[suit_slot(cards.bits, lowest_bit(suits) >> 2)])
    return strength


cdef inline uint64_t tally_of(int rank, int count) noexcept nogil:
    return count * SINGLE[4 * rank].tally


cdef inline int run_ranks(int run) noexcept nogil:
    """Of 11: the two runs with a low ace (full and short deck), then the others."""
    return 0x100F if run == 0 else 0x10F0 if run == 1 else 0x1F << (run - 2)


cdef inline int best_run(const RankTable* table, int held, int jokers) noexcept nogil:
    cdef int run, ranks, count, best = 0
    cdef uint64_t tally
    for run in range(11):
        ranks = held & run_ranks(run)
        tally = count = 0
        while ranks:
            tally += tally_of(lowest_bit(ranks), 1)
            count += 1
            ranks &= ranks - 1
        if count + jokers >= 5:
            best = max(best, <int>table.non_flush[rank_slot(tally + (5 - count) * SINGLE[JOKER].tally)])
    return best


cdef inline int with_kickers(const RankTable* table, uint64_t tally, int wanted, int ranks) noexcept nogil:
    cdef int rank, _
    for _ in range(wanted):
        if not ranks:
            return 0
        rank = highest_bit(ranks)
        tally += tally_of(rank, 1)
        ranks ^= 1 << rank
    return table.non_flush[rank_slot(tally)]


cdef inline int best_groups(const RankTable* table, const int* at_least, int jokers) noexcept nogil:
    """For each size of a first and a second group of equal ranks, only the highest ranks can be the best."""
    cdef int first_size, second_size, used, first, second, others, wanted, best = 0
    cdef uint64_t tally
    for first_size in range(1, 5):
        if not at_least[first_size]:
            break
        first = highest_bit(at_least[first_size])
        others = ~(1 << first)
        for used in range(min(jokers, 5 - first_size) + 1):
            tally = tally_of(first, first_size) + used * SINGLE[JOKER].tally
            wanted = 5 - first_size - used
            best = max(best, with_kickers(table, tally, wanted, at_least[1] & others))
            for second_size in range(2, min(wanted, 3) + 1):
                if at_least[second_size] & others:
                    second = highest_bit(at_least[second_size] & others)
                    best = max(best, with_kickers(
                        table, tally + tally_of(second, second_size), wanted - second_size,
                        at_least[1] & others & ~(1 << second),
                    ))
    return best


cdef inline void count_ranks(uint64_t bits, int* at_least) noexcept nogil:
    """For 0 to 5: the ranks that are held at least so many times."""
    cdef int suit, times
    for times in range(6):
        at_least[times] = 0 if times else SUIT_MASK
    for suit in range(4):
        for times in range(4, 0, -1):
            at_least[times] |= at_least[times - 1] & suit_ranks(bits, suit)


cdef inline int strength_of_many(const RankTable* table, uint64_t bits) noexcept nogil:
    """The best five of more than seven cards: look up the few choices of five that can be the best."""
    cdef int at_least[6]
    cdef int suit, best = 0
    count_ranks(bits, at_least)
    for suit in range(4):
        best = max(best, <int>table.flush[suit_slot(bits, suit)])
    return max(best, best_run(table, at_least[1], jokers_in(bits)), best_groups(table, at_least, jokers_in(bits)))


cdef inline int best_strength(const RankTable* table, CardSet cards, int count) noexcept nogil:
    """The best five of 5 to 54 cards."""
    return strength_of_few(table, cards) if count <= 7 else strength_of_many(table, cards.bits)
