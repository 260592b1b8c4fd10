# Hold'em hands and run-outs by classes, in a deck with nothing wild, on a board that lacks at most two cards.
#
# A pass is for one suit, or for none. In it, a seat's hands of the same ranks and the same cards of that suit are one
# class. A block is the run-outs with so many cards of the suit, and has an entry for each rank of the first card drawn
# and of the second, the suited ones first. A turn has only the second card, and a river a single entry.

from libc.stdint cimport int16_t, uint16_t
from libc.string cimport memset

from wildhand.cards.cardset cimport RANKS, SINGLE, IdMask, count_bits, highest_bit, lowest_bit, suit_ranks
from wildhand.lookup.slots cimport HAND_NUMBERS, RANK_PAIRS, pair_number, rank_slot
from wildhand.odds.exact.classes.board_classes cimport NATURAL_PAIRS
from wildhand.odds.model.spot cimport Spot, list_pair_hands, weight_of


cdef enum:
    ROW = 16  # the ranks, padded so that compilers vectorize
    MOST_ENTRIES = RANKS * ROW
    MOST_CLASSES = 4 * NATURAL_PAIRS
    NO_SUIT = 4

# How many cards of each rank: outside the suit, and in it.
cdef struct RankCounts:
    int16_t cards[2][ROW]

cdef struct HandClass:
    RankCounts taken  # of the free cards
    double weight
    int first_hand    # of a list that ends with -1
    int pair
    int ranks         # a bit for each
    int suited_ranks
    int first_flush_block  # the fewest suited cards drawn that give it a flush
    const int16_t* unsuited
    const int16_t* strengths[3]  # by block

cdef struct ClassedSeat:
    int hand_count, class_count
    IdMask hands[HAND_NUMBERS]
    double weights[HAND_NUMBERS]
    int16_t next_hand[HAND_NUMBERS]
    HandClass classes[MOST_CLASSES]

# The strengths of the entries follow it in memory.
cdef struct ClassedDuel:
    const Spot* spot
    int rows  # of a block
    int suit
    RankCounts free
    int16_t* spare  # where the next strengths go
    int16_t* by_pair[NATURAL_PAIRS]  # the unsuited strengths; NULL until a class needs them
    int row_starts[MOST_ENTRIES]     # in the ranker's rows
    int16_t diagonal[MOST_ENTRIES]   # 1 where both cards have the same rank
    ClassedSeat seats[2]


cdef inline size_t classed_duel_size(int hands) noexcept nogil:
    """For so many hands of both seats together."""
    cdef int arrays = min(hands, <int>NATURAL_PAIRS) + 4 * 3 * min(hands, 2 * <int>MOST_CLASSES)
    return sizeof(ClassedDuel) + arrays * MOST_ENTRIES * sizeof(int16_t)


cdef inline void start_classed_duel(ClassedDuel* duel, const Spot* spot) noexcept nogil:
    cdef ClassedSeat* seat
    cdef int number, at, first, second, missing = spot.board.unknown
    duel.spot, duel.rows, duel.spare = spot, RANKS if missing == 2 else 1, <int16_t*>(duel + 1)
    memset(duel.by_pair, 0, sizeof(duel.by_pair))
    for first in range(duel.rows):
        for second in range(ROW):
            duel.diagonal[first * ROW + second] = first == second
            duel.row_starts[first * ROW + second] = RANK_PAIRS * rank_slot(
                spot.board.cards.tally + (missing == 2) * SINGLE[4 * first].tally
                + (missing > 0) * SINGLE[4 * min(second, RANKS - 1)].tally
            )
    for number in range(2):
        seat = &duel.seats[number]
        seat.hand_count = list_pair_hands(spot, number, seat.hands)
        for at in range(seat.hand_count):
            seat.weights[at] = weight_of(spot, number, seat.hands[at])


cdef inline int16_t* new_entries(ClassedDuel* duel) noexcept nogil:
    duel.spare += duel.rows * ROW
    return duel.spare - duel.rows * ROW


cdef inline const int16_t* unsuited_strengths(ClassedDuel* duel, int pair) noexcept nogil:
    cdef const uint16_t* column = duel.spot.rankers[0].rows + pair
    cdef int16_t* strengths = duel.by_pair[pair]
    cdef int entry
    if strengths == NULL:
        strengths = duel.by_pair[pair] = new_entries(duel)
        for entry in range(duel.rows * ROW):
            strengths[entry] = column[duel.row_starts[entry]]
    return strengths


cdef inline const int16_t* suited_strengths(ClassedDuel* duel, const HandClass* hands, int block) noexcept nogil:
    """An entry whose suited card is not free has a strength too, but no run-outs."""
    cdef const uint16_t* flushes = duel.spot.rankers[0].flush
    cdef int16_t* strengths = new_entries(duel)
    cdef const int16_t* unsuited = hands.unsuited
    cdef int16_t row[ROW]
    cdef int first, second, ranks, held = suit_ranks(duel.spot.board.cards.bits, duel.suit) | hands.suited_ranks
    cdef bint second_is_suited = 0 < block == duel.spot.board.unknown
    for first in range(duel.rows):
        ranks = held | (block > 0 and duel.rows > 1) << first
        for second in range(ROW):
            row[second] = flushes[ranks]
        if second_is_suited:
            for second in range(RANKS):
                row[second] = flushes[ranks | 1 << second]
        for second in range(ROW):
            strengths[first * ROW + second] = max(row[second], unsuited[first * ROW + second])
    return strengths


cdef inline void count_ranks_of(IdMask cards, int suit, RankCounts* counts) noexcept nogil:
    memset(counts, 0, sizeof(RankCounts))
    while cards:
        counts.cards[lowest_bit(cards) & 3 == suit][lowest_bit(cards) >> 2] += 1
        cards &= cards - 1


cdef inline void start_class(ClassedDuel* duel, IdMask hand, HandClass* hands) noexcept nogil:
    cdef int block, low = lowest_bit(hand), high = highest_bit(hand), missing = duel.spot.board.unknown
    count_ranks_of(hand & duel.spot.free, duel.suit, &hands.taken)
    hands.weight, hands.first_hand, hands.pair = 0, -1, pair_number(low >> 2, high >> 2)
    hands.ranks = 1 << (low >> 2) | 1 << (high >> 2)
    hands.suited_ranks = (low & 3 == duel.suit) << (low >> 2) | (high & 3 == duel.suit) << (high >> 2)
    hands.first_flush_block = 3
    if duel.suit != NO_SUIT:
        hands.first_flush_block = 5 - count_bits(suit_ranks(duel.spot.board.cards.bits, duel.suit) | hands.suited_ranks)
    hands.unsuited = unsuited_strengths(duel, hands.pair)
    for block in range(missing + 1):
        hands.strengths[block] = hands.unsuited
        if block >= hands.first_flush_block:
            hands.strengths[block] = suited_strengths(duel, hands, block)


cdef inline void start_pass(ClassedDuel* duel, int suit) noexcept nogil:
    cdef int16_t places[MOST_CLASSES]
    cdef ClassedSeat* seat
    cdef HandClass* hands
    cdef int number, at, low, high, key
    duel.suit = suit
    count_ranks_of(duel.spot.free, suit, &duel.free)
    for number in range(2):
        seat = &duel.seats[number]
        seat.class_count = 0
        memset(places, -1, sizeof(places))
        for at in range(seat.hand_count):
            low, high = lowest_bit(seat.hands[at]), highest_bit(seat.hands[at])
            key = 4 * pair_number(low >> 2, high >> 2) + (low & 3 == suit) + 2 * (high & 3 == suit)
            if places[key] < 0:
                places[key] = seat.class_count
                start_class(duel, seat.hands[at], &seat.classes[seat.class_count])
                seat.class_count += 1
            hands = &seat.classes[places[key]]
            hands.weight += seat.weights[at]
            seat.next_hand[at], hands.first_hand = hands.first_hand, at


cdef inline double meeting_weight(
    const ClassedSeat* own_seat, const HandClass* own, const ClassedSeat* other_seat, const HandClass* other
) noexcept nogil:
    """The weight of the pairs of hands of two classes that share no card."""
    cdef int first = own.first_hand, second
    cdef double beside, weight = 0
    if not own.ranks & other.ranks:
        return own.weight * other.weight
    while first >= 0:
        second, beside = other.first_hand, 0
        while second >= 0:
            beside += other_seat.weights[second] * (own_seat.hands[first] & other_seat.hands[second] == 0)
            second = other_seat.next_hand[second]
        weight += own_seat.weights[first] * beside
        first = own_seat.next_hand[first]
    return weight


cdef inline void count_run_outs(
    const ClassedDuel* duel, const HandClass* own, const HandClass* other, int block, int16_t* run_outs
) noexcept nogil:
    """Those of each entry, beside a hand of each class. Two cards count once in each order."""
    cdef int16_t firsts[ROW]
    cdef int16_t seconds[ROW]
    cdef int first, second, missing = duel.spot.board.unknown
    cdef bint first_kind = block > 0, second_kind = block == missing
    if missing == 0:
        memset(run_outs, 0, ROW * sizeof(int16_t))
        run_outs[0] = 1
        return
    for second in range(ROW):
        seconds[second] = (
            duel.free.cards[second_kind][second] - own.taken.cards[second_kind][second]
            - other.taken.cards[second_kind][second]
        )
    if missing == 1:
        for second in range(ROW):
            run_outs[second] = seconds[second]
        return
    cdef int16_t times = 1 + (block == 1), alike = -(block != 1)
    for first in range(ROW):
        firsts[first] = times * (
            duel.free.cards[first_kind][first] - own.taken.cards[first_kind][first]
            - other.taken.cards[first_kind][first]
        )
    # A row is one vector. If GCC could count the turns of this loop, it would vectorize across rows, which is slower.
    cdef IdMask rows_left = (1 << duel.rows) - 1
    while rows_left:
        first = lowest_bit(rows_left)
        rows_left &= rows_left - 1
        for second in range(ROW):
            run_outs[first * ROW + second] = firsts[first] * (
                seconds[second] - (alike & duel.diagonal[first * ROW + second])
            )
