# Counts the ways to take one set of cards from each of a few families, so that no card is taken twice.
#
# The cards are numbered from 0, and a family is a table with a count for each set of one size, in colexicographic
# order. Two families join into one, whose sets are their disjoint unions. The last two are never joined. By inclusion
# and exclusion, their disjoint pairs are the sum, over each set S, of (-1)^|S| times the pairs that both contain S.
# A partial sum may wrap around, and the whole is right all the same.

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, MOST_BOARDS, lowest_bit
from wildhand.lookup.combinations cimport next_combination
from wildhand.lookup.subsets cimport next_subset
from wildhand.rules.game cimport MOST_BOARD


cdef enum:
    LARGEST_SET = 2 * MOST_BOARD  # since the two smallest families are joined first

cdef struct Family:
    int size
    uint64_t* counts

# All tables have room for the sets of any size that comes up.
cdef struct Families:
    int cards
    int count
    Family each[MOST_BOARDS]  # the smallest size first
    uint64_t* spare
    int64_t choose[IDS + 1][LARGEST_SET + 1]

# What one count takes, for planning.
cdef struct DisjointWork:
    double pairs_tried
    double sets_lowered
    double table_length


cdef inline double sets_of(int cards, int size) noexcept nogil:
    cdef double count = 1
    cdef int taken
    for taken in range(size):
        count = count * (cards - taken) / (taken + 1)
    return count


cdef inline void sort_families(Family* each, int count) noexcept nogil:
    cdef int done, at
    for done in range(1, count):
        for at in range(done, 0, -1):
            if each[at].size < each[at - 1].size:
                each[at], each[at - 1] = each[at - 1], each[at]


cdef inline void replace_two_smallest(Family* each, int count, uint64_t* counts) noexcept nogil:
    """With the family of their unions, which leaves one family fewer."""
    each[0], each[1] = Family(each[0].size + each[1].size, counts), each[count - 1]
    sort_families(each, count - 1)


cdef inline DisjointWork disjoint_work(int cards, Family* each, int count) noexcept nogil:
    """It reads only the families' sizes, and changes them."""
    cdef DisjointWork work = DisjointWork(0, 0, 0)
    cdef int at, size
    sort_families(each, count)
    while count > 2:
        work.pairs_tried += sets_of(cards, each[0].size) * sets_of(cards, each[1].size)
        replace_two_smallest(each, count, NULL)
        count -= 1
    for at in range(2):
        for size in range(each[at].size + 1):
            work.sets_lowered += sets_of(cards, size)
            work.table_length = max(work.table_length, sets_of(cards, size))
    return work


cdef inline void start_families(Families* families, int cards) noexcept nogil:
    cdef int among, size
    families.cards = cards
    for among in range(cards + 1):
        families.choose[among][0] = 1
        for size in range(1, LARGEST_SET + 1):
            families.choose[among][size] = (
                families.choose[among - 1][size - 1] + families.choose[among - 1][size] if among else 0
            )


cdef inline int64_t set_number(const Families* families, uint64_t members) noexcept nogil:
    cdef int64_t number = 0
    cdef int size = 0
    while members:
        size += 1
        number += families.choose[lowest_bit(members)][size]
        members &= members - 1
    return number


cdef inline uint64_t following(uint64_t members) noexcept nogil:
    return next_subset(members) if members else 0


cdef inline void join_two_smallest(Families* families) noexcept nogil:
    cdef Family first = families.each[0], second = families.each[1]
    cdef const int64_t* sets = &families.choose[families.cards][0]
    cdef uint64_t* unions = families.spare
    cdef uint64_t other, one = (<uint64_t>1 << first.size) - 1
    cdef int64_t at, other_at
    memset(unions, 0, sets[first.size + second.size] * sizeof(uint64_t))
    for at in range(sets[first.size]):
        if first.counts[at]:
            other = (<uint64_t>1 << second.size) - 1
            for other_at in range(sets[second.size]):
                if second.counts[other_at] and not one & other:
                    unions[set_number(families, one | other)] += first.counts[at] * second.counts[other_at]
                other = following(other)
        one = following(one)
    replace_two_smallest(families.each, families.count, unions)
    families.count, families.spare = families.count - 1, first.counts


cdef inline void add_to_smaller_sets(const Families* families, Family family, uint64_t* sums) noexcept nogil:
    """Adds each set's count to each set that lacks one of its cards.

    The sets that differ only in their lowest card are a run of the table, and stay one without any other card.
    """
    cdef const uint64_t* run = family.counts
    cdef int upper[LARGEST_SET]
    cdef int place, card, length, size = family.size - 1
    cdef int64_t number, start
    cdef uint64_t total
    for place in range(size):
        upper[place] = place
    for number in range(families.choose[families.cards][size]):
        length, total, start = upper[0] if size else families.cards, 0, number
        for card in range(length):
            total += run[card]
        sums[number] += total
        if total:
            for place in range(size):
                start -= families.choose[upper[place]][place + 1]
                for card in range(length):
                    sums[start + card] += run[card]
                start += families.choose[upper[place]][place + 2]
        run += length
        if size:
            next_combination(size, upper)


cdef inline void lower_family(Families* families, Family* family, int full_size) noexcept nogil:
    """Its table says how many sets of `full_size` contain each set. Makes it say that of sets one card smaller."""
    cdef int64_t at, length = families.choose[families.cards][family.size - 1]
    cdef uint64_t* sums = families.spare
    cdef uint64_t repeats = full_size - family.size + 1
    memset(sums, 0, length * sizeof(uint64_t))
    add_to_smaller_sets(families, family[0], sums)
    if repeats > 1:
        for at in range(length):
            sums[at] //= repeats
    families.spare, family[0] = family.counts, Family(family.size - 1, sums)


cdef inline int64_t count_disjoint(Families* families) noexcept nogil:
    """There are two families or more. It uses their tables up."""
    sort_families(families.each, families.count)
    while families.count > 2:
        join_two_smallest(families)
    cdef Family* small = &families.each[0]
    cdef Family* large = &families.each[1]
    cdef int small_size = small.size, large_size = large.size
    cdef uint64_t both, total = 0
    cdef int64_t at
    while True:
        while large.size > small.size:
            lower_family(families, large, large_size)
        both = 0
        for at in range(families.choose[families.cards][small.size]):
            both += small.counts[at] * large.counts[at]
        total = total - both if small.size & 1 else total + both
        if not small.size:
            return <int64_t>total
        lower_family(families, small, small_size)
