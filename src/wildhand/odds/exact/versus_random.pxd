# One known hold'em hand against one random hand.
#
# On each class of board, the opponent's hands are counted by their pair of ranks, and those that make a flush are then
# corrected. No hand has a flush in two suits, so the corrections add up.

from libc.stdint cimport int16_t, int32_t, int64_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport (
    RANKS, SINGLE, CardSet, count_bits, joined, jokers_in, long_suits, lowest_bit, naturals_in, rank_cards, suit_length,
)
from wildhand.lookup.boards cimport Hole, Ranker, row_at, strength_on
from wildhand.lookup.slots cimport BOARD_SLOTS, CHOOSE, RANK_PAIRS, pair_number, rank_slot, suit_slot
from wildhand.odds.exact.board_classes cimport (
    MOST_RANK_CLASSES, Draw, FlushClasses, RankClass, draw_with_jokers, list_rank_classes, next_flush_classes,
    start_flush_classes,
)


# The first hand's side of a heads-up count.
cdef struct Duel:
    int64_t wins
    int64_t ties
    int64_t deals

# How many of the opponent's hands on one board lose to ours, and tie with it.
cdef struct Standing:
    int32_t below
    int32_t level

# The counts of all parts add up to the whole. The first has the deals and the rank classes; all share the corrections.
cdef struct Part:
    int number
    int count

cdef struct VersusScratch:
    RankClass ranks[MOST_RANK_CLASSES]
    FlushClasses flushes
    Standing unsuited[BOARD_SLOTS]


cdef enum:
    PADDED_RANKS = 16  # 14 ranks, padded so that compilers vectorize

# What the opponent can hold: `free` by rank, plus what the known board has of that rank.
cdef struct Stock:
    int16_t by_rank[PADDED_RANKS]


cdef inline void stock_left(const Stock* stock, uint64_t board_tally, int16_t* left) noexcept nogil:
    cdef uint64_t counts = board_tally - (board_tally << 3)  # from running totals to each rank's own
    cdef int rank
    for rank in range(RANKS + 1):
        left[rank] = stock.by_rank[rank] - (counts >> 3 * rank & 7)
    left[14] = left[15] = 0


cdef inline Standing stand_by_ranks(
    const Stock* stock, uint64_t board_tally, const uint16_t* row, int own
) noexcept nogil:
    """As if the opponent could make no flush."""
    cdef int16_t left[PADDED_RANKS]
    cdef int16_t hands[RANK_PAIRS + PADDED_RANKS]
    cdef int16_t below = 0, level = 0, strength = own
    cdef int high, low, pair = 0
    stock_left(stock, board_tally, left)
    for high in range(RANKS + 1):
        for low in range(PADDED_RANKS):  # the next rank overwrites what is written past this one's pairs
            hands[pair + low] = left[high] * left[low]
        hands[pair + high] = left[high] * (left[high] - 1) >> 1
        pair += high + 1
    for pair in range(RANK_PAIRS):
        below += hands[pair] * (<int16_t>row[pair] < strength)
        level += hands[pair] * (<int16_t>row[pair] == strength)
    return Standing(below, level)


cdef inline void correct(Standing* standing, int own, int unsuited, int flush, int hands) noexcept nogil:
    cdef int strength = max(unsuited, flush)
    standing.below += hands * ((strength < own) - (unsuited < own))
    standing.level += hands * ((strength == own) - (unsuited == own))


cdef inline Standing correct_flushes(
    Standing standing, const uint16_t* flush, const Stock* stock, CardSet board, int suit, int spare, int own,
    const uint16_t* row,
) noexcept nogil:
    """`spare` is the suit slot of the cards that the opponent can hold, and `flush` starts at the board's."""
    cdef int ranks[RANKS + 2]
    cdef int16_t others[PADDED_RANKS]
    cdef int _, high, low, count = 0, length = suit_length(board, suit), rest = spare & 8191
    cdef const uint16_t* pairs
    cdef const uint16_t* flushes
    while rest:
        ranks[count] = lowest_bit(rest)
        count += 1
        rest &= rest - 1
    for _ in range(spare >> 13):
        ranks[count] = RANKS
        count += 1
    for high in range(count):
        pairs, flushes = row + pair_number(0, ranks[high]), flush + (1 << ranks[high])
        for low in range(high):
            correct(&standing, own, pairs[ranks[low]], flushes[1 << ranks[low]], 1)
    if length == 3:
        return standing
    stock_left(stock, board.tally, others)
    for high in range(count):
        others[ranks[high]] -= 1
    for high in range(count):
        for low in range(RANKS):
            correct(&standing, own, row[pair_number(ranks[high], low)], flush[1 << ranks[high]], others[low])
    if length == 5:
        for high in range(RANKS):
            correct(&standing, own, row[pair_number(high, high)], flush[0], CHOOSE[others[high]][2])
            for low in range(high):
                correct(&standing, own, row[pair_number(high, low)], flush[0], others[high] * others[low])
    return standing


cdef inline void add_flush_classes(
    Duel* duel, const Ranker* ranker, const Hole* hole, const Stock* stock, uint64_t cards, int ways, Part part,
    const VersusScratch* scratch,
) noexcept nogil:
    """Replace what these boards added as part of their rank classes. `cards` is `free` plus the known board."""
    cdef const FlushClasses* classes = &scratch.flushes
    cdef const uint16_t* row
    cdef CardSet board
    cdef Standing standing
    cdef uint64_t suits
    cdef int at, rest, slot, own, suit
    cdef int64_t boards
    for at in range(classes.suited_count):
        if at % part.count != part.number:
            continue
        for rest in range(classes.rest_count):
            board = joined(classes.suited[at], classes.rests[rest].cards)
            slot = rank_slot(board.tally)
            row = row_at(ranker, slot)
            own = strength_on(ranker, hole, board, row)
            standing = scratch.unsuited[slot]
            if own != row[hole.pairs[0]]:
                standing = stand_by_ranks(stock, board.tally, row, own)
            suits = long_suits(board, 3)
            while suits:
                suit = lowest_bit(suits) >> 2
                suits &= suits - 1
                standing = correct_flushes(
                    standing, &ranker.table.flush[suit_slot(board.bits, suit)], stock, board, suit,
                    suit_slot(cards - board.bits, suit), own, row,
                )
            boards = ways * classes.rests[rest].boards
            duel.wins += boards * (standing.below - scratch.unsuited[slot].below)
            duel.ties += boards * (standing.level - scratch.unsuited[slot].level)


cdef inline Duel count_versus_random(
    const Ranker* ranker, const Hole* hole, CardSet board, int board_count, uint64_t free, Part part,
    VersusScratch* scratch,
) noexcept nogil:
    """`free` is the CardSet bits from which the board is completed and the opponent is dealt."""
    cdef uint64_t cards = free + board.bits
    cdef int rank, jokers, ways, at, missing = 5 - board_count, size = count_bits(naturals_in(free)) + jokers_in(free)
    cdef int64_t first = part.number == 0
    cdef Duel duel = Duel(0, 0, first * CHOOSE[size][missing] * CHOOSE[size - missing][2])
    cdef const RankClass* found
    cdef const uint16_t* row
    cdef Stock stock
    cdef Draw draw
    for rank in range(RANKS):
        stock.by_rank[rank] = count_bits(rank_cards(cards, rank))
    stock.by_rank[RANKS] = jokers_in(cards)
    draw.demands = 0x5555  # three of any suit
    for jokers in range(3):
        ways = draw_with_jokers(&draw, board, board_count, free, jokers)
        if not ways:
            break
        for at in range(list_rank_classes(&draw, scratch.ranks)):
            found = &scratch.ranks[at]
            row = row_at(ranker, found.slot)
            scratch.unsuited[found.slot] = stand_by_ranks(&stock, found.tally, row, row[hole.pairs[0]])
            duel.wins += first * ways * found.boards * scratch.unsuited[found.slot].below
            duel.ties += first * ways * found.boards * scratch.unsuited[found.slot].level
        start_flush_classes(&scratch.flushes)
        while next_flush_classes(&draw, &scratch.flushes):
            add_flush_classes(&duel, ranker, hole, &stock, cards, ways, part, scratch)
    return duel
