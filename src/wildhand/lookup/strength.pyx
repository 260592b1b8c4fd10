"""The best five of more than seven cards: look up the few choices of five that can be the best."""

from wildhand.cards.cardset cimport JOKER, SINGLE, highest_bit, jokers_in, suit_ranks


# Ranks that a straight can use: the two with a low ace (full and short deck), then the others.
cdef int[11] RUNS = [0x100F, 0x10F0, 0x1F, 0x3E, 0x7C, 0xF8, 0x1F0, 0x3E0, 0x7C0, 0xF80, 0x1F00]


cdef inline uint64_t tally_of(int rank, int count) noexcept nogil:
    return count * SINGLE[4 * rank].tally


cdef int best_run(const RankTable* table, int held, int jokers) noexcept nogil:
    cdef int run, ranks, count, best = 0
    cdef uint64_t tally
    for run in range(11):
        ranks = held & RUNS[run]
        tally = count = 0
        while ranks:
            tally += tally_of(lowest_bit(ranks), 1)
            count += 1
            ranks &= ranks - 1
        if count + jokers >= 5:
            best = max(best, <int>table.non_flush[rank_slot(tally + (5 - count) * SINGLE[JOKER].tally)])
    return best


cdef int with_kickers(const RankTable* table, uint64_t tally, int wanted, int ranks) noexcept nogil:
    cdef int rank, _
    for _ in range(wanted):
        if not ranks:
            return 0
        rank = highest_bit(ranks)
        tally += tally_of(rank, 1)
        ranks ^= 1 << rank
    return table.non_flush[rank_slot(tally)]


cdef int best_groups(const RankTable* table, const int* at_least, int jokers) noexcept nogil:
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


cdef int strength_of_many(const RankTable* table, uint64_t bits) noexcept nogil:
    cdef int at_least[5]  # the ranks held at least so many times
    cdef int suit, times, best = 0
    at_least[:] = [-1, 0, 0, 0, 0]
    for suit in range(4):
        best = max(best, <int>table.flush[suit_slot(bits, suit)])
        for times in range(4, 0, -1):
            at_least[times] |= at_least[times - 1] & suit_ranks(bits, suit)
    return max(best, best_run(table, at_least[1], jokers_in(bits)), best_groups(table, at_least, jokers_in(bits)))
