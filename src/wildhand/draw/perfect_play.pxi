# Plays one deal of each suit class with its best hold, and sums how often each line is paid.

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport JOKER, RANKS, SUIT_MASK, IdMask, cards_of, count_bits, highest_bit, lowest_bit
from wildhand.cards.suits cimport SUIT_ORDERS
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.subsets cimport next_subset

# From lines.pxi: LINE_COUNT
# From pay_counts.pxi: ROW, ByLine, PayCounts, mean_square

cdef uint32_t ODD_SIZES = 0x96696996  # a bit for each hold of one, three or five cards


cdef struct Play:
    double ways[32]           # to draw, for each hold
    double scales[32]         # a common multiple of those, over each: whole pays stay exact, and so do ties
    int64_t paid[6][ROW]      # by the number of cards kept, then by line: deals times draws


cdef void count_draws(PayCounts table, const int* rows, int line, int hold, int32_t* draws) noexcept nogil:
    """From the rows of a deal's subsets, and the line of the deal itself."""
    cdef ByLine total
    cdef const int32_t* counts
    cdef int at, larger = hold
    cdef int32_t odd  # -1 to subtract, and 0 to add
    memset(total, 0, sizeof(ByLine))
    while larger != 31:
        odd, counts = -(ODD_SIZES >> (larger ^ hold) & 1), &table.counts[rows[larger]][0]
        for at in range(ROW):
            total[at] += (counts[at] ^ odd) - odd
        larger = (larger + 1) | hold
    memcpy(draws, total, sizeof(ByLine))
    draws[line] += -1 if ODD_SIZES >> (31 ^ hold) & 1 else 1


cdef inline void take_out_last_card(double* values) noexcept nogil:
    """From each hold without the last card, subtract the same with it. That card then becomes the first, so five
    calls treat every card and restore the order."""
    cdef double moved[32]
    cdef int hold
    for hold in range(16):
        moved[2 * hold] = values[hold] - values[hold + 16]
        moved[2 * hold + 1] = values[hold + 16]
    memcpy(values, moved, sizeof(moved))


cdef inline uint32_t best_holds(const double* values) noexcept nogil:
    """A bit for each hold of the greatest value."""
    cdef double greatest[8]
    cdef uint32_t best = 0
    cdef int at
    for at in range(8):
        greatest[at] = max(max(values[at], values[at + 8]), max(values[at + 16], values[at + 24]))
    for at in range(1, 8):
        greatest[0] = max(greatest[0], greatest[at])
    for at in range(32):
        best |= <uint32_t>(values[at] >= greatest[0]) << at
    return best


cdef void play_deal(PayCounts table, IdMask deal, int copies, Play* play) noexcept nogil:
    cdef int numbers[32]
    cdef int sizes[32]
    cdef int rows[32]
    cdef double values[32]
    cdef ByLine draws, rival
    cdef uint32_t best
    cdef int hold, place, chosen, line = table.paid_line(cards_of(deal))
    cdef const int32_t* choose
    numbers[0] = sizes[0] = 0
    for place in range(5):
        choose = CHOOSE[lowest_bit(deal)]
        deal &= deal - 1
        for hold in range(1 << place):
            sizes[hold + (1 << place)] = sizes[hold] + 1
            numbers[hold + (1 << place)] = numbers[hold] + choose[sizes[hold] + 1]
    for hold in range(31):
        rows[hold] = table.rows[table.first_set[sizes[hold]] + numbers[hold]]
        values[hold] = table.sums[rows[hold]]
    values[31] = table.pays[line]
    for place in range(5):
        take_out_last_card(values)
    for hold in range(32):
        values[hold] *= play.scales[hold]
    best = best_holds(values)
    chosen = highest_bit(best)
    count_draws(table, rows, line, chosen, draws)
    best ^= <uint32_t>1 << chosen
    while best:
        hold = highest_bit(best)
        best ^= <uint32_t>1 << hold
        count_draws(table, rows, line, hold, rival)
        if mean_square(rival, table.pays, play.ways[hold]) < mean_square(draws, table.pays, play.ways[chosen]):
            chosen = hold
            memcpy(draws, rival, sizeof(ByLine))
    for line in range(ROW):
        play.paid[sizes[chosen]][line] += <int64_t>copies * draws[line]


cdef void play_classes(
    PayCounts table, Play* play, IdMask deal, int left, int suit, IdMask last, int run, int copies
) noexcept nogil:
    """Give the suits from `suit` on `left` more cards. Their sets of ranks fall by size and then as numbers, which
    picks one deal of each class. `run` suits so far have the set `last`, and renaming among those changes nothing."""
    cdef IdMask ranks, ids, rest
    cdef int size, equal, fewest
    if suit == 4:
        if left == 0:
            play_deal(table, deal, copies, play)
        return
    fewest = (left + 3 - suit) // (4 - suit)  # No later suit gets more, so this one needs its share, rounded up.
    for size in range(min(left, count_bits(last)), fewest - 1, -1):
        ranks = (1 << size) - 1
        while ranks < 1 << RANKS and (size < count_bits(last) or ranks <= last):
            ids, rest = deal, ranks
            while rest:
                ids |= <IdMask>1 << 4 * lowest_bit(rest) + suit
                rest &= rest - 1
            equal = run + 1 if ranks == last else 1
            play_classes(table, play, ids, left - size, suit + 1, ranks, equal, copies // equal)
            ranks = next_subset(ranks) if size else 1 << RANKS


def line_frequencies(PayCounts table not None):
    """How often each of LINES is paid under perfect play."""
    cdef Play play
    cdef int hold, size, line, jokers, copies, left = table.deck_size - 5
    memset(&play, 0, sizeof(play))
    for hold in range(32):
        play.ways[hold] = CHOOSE[left][5 - count_bits(hold)]
        play.scales[hold] = 5 * CHOOSE[left][5] / play.ways[hold]
    with nogil:
        for jokers in range(table.rules.jokers + 1):
            copies = SUIT_ORDERS * CHOOSE[table.rules.jokers][jokers]
            play_classes(table, &play, <IdMask>((1 << jokers) - 1) << JOKER, 5 - jokers, 0, SUIT_MASK, 0, copies)
    return [
        sum([<double>play.paid[size][line] / CHOOSE[left][5 - size] for size in range(6)]) / CHOOSE[left + 5][5]
        for line in range(LINE_COUNT)
    ]
