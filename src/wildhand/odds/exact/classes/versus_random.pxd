# The versus counter: one listed hold'em hand against one random hand.
#
# On each class of board, the opponent's hands are counted by their pair of ranks, and those that make a flush are then
# corrected. With at most two wild cards no hand has a flush in two suits, so the corrections of the suits add up.

from libc.stdint cimport int16_t, int32_t, int64_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport (
    IDS, JOKER, RANKS, SINGLE, CardBits, CardSet, IdMask, count_bits, count_of_rank, joined, jokers_in, list_bits,
    list_ids, long_suits, lowest_bit, naturals_in, suit_length, suit_ranks,
)
from wildhand.lookup.boards cimport Hole, Ranker, flush_strength, row_at, set_hole_from_mask, strength_on
from wildhand.lookup.slots cimport BOARD_SLOTS, CHOOSE, NATURAL_FIVES, RANK_PAIRS, pair_number, rank_slot, suit_slot
from wildhand.odds.exact.classes.board_classes cimport (
    BoardWalk, Draw, RankClass, WalkSize, draw_count, list_rank_classes, next_draw, next_flush_classes, size_of_draw,
    start_walk,
)
from wildhand.odds.exact.classes.known_hands cimport board_draw
from wildhand.odds.exact.planning.plan cimport NO_SEAT, Costs, Job, Part, Plan, Task, is_holdem_duel, random_seat
from wildhand.odds.model.counts cimport record_duel


cdef enum:
    PADDED_RANKS = 16  # 14 ranks, padded so that compilers vectorize

# How many of the opponent's hands on one board lose to ours, and tie with it.
cdef struct BeatenHands:
    int32_t weaker
    int32_t equal

cdef struct Versus:
    const Ranker* ranker
    Hole hole
    int64_t wins, ties
    # What the opponent or the board can hold, the board's known cards included:
    CardBits naturals
    int16_t cards_by_rank[PADDED_RANKS]  # wild cards have the joker's rank
    BoardWalk walk
    RankClass rank_classes[NATURAL_FIVES]
    BeatenHands without_flushes[BOARD_SLOTS]

# One board, while its flushes are corrected.
cdef struct Correction:
    const Ranker* ranker
    CardSet board
    const uint16_t* row
    int own             # our strength
    CardBits naturals   # that the opponent can hold
    int16_t left[PADDED_RANKS]
    BeatenHands beaten


cdef inline bint estimate_versus(Task* task, Plan* plan) noexcept nogil:
    cdef const Costs* costs = task.costs
    cdef WalkSize size
    cdef int wilds
    if not is_holdem_duel(task.spot) or random_seat(task) == NO_SEAT:
        return False
    cdef Draw draw = board_draw(task.spot, NULL)
    plan.unlisted_seat, plan.is_divisible, plan.scratch_size = random_seat(task), True, sizeof(Versus)
    plan.is_unbeatable = task.unknown == 2 and not task.range_count
    plan.way_cost = costs.walk
    for wilds in range(draw_count(&draw)):
        size = size_of_draw(&draw, wilds)
        plan.way_cost += size.rank_classes * costs.versus_rank_class + size.flush_classes * costs.versus_flush_class
        if wilds + jokers_in(draw.known.bits) > 2:
            plan.way_cost += size.flush_classes * CHOOSE[count_bits(draw.left.naturals)][2] * costs.versus_hand
    return True


cdef inline void count_cards_left(const Versus* versus, uint64_t board_tally, int16_t* left) noexcept nogil:
    cdef uint64_t counts = board_tally - (board_tally << 3)  # from running totals to each rank's own
    cdef int rank
    for rank in range(RANKS + 1):
        left[rank] = versus.cards_by_rank[rank] - (counts >> 3 * rank & 7)
    left[14] = left[15] = 0


cdef inline BeatenHands beaten_by_ranks(const int16_t* left, const uint16_t* row, int own) noexcept nogil:
    """As if the opponent could make no flush."""
    cdef int16_t hands[RANK_PAIRS + PADDED_RANKS]
    cdef int16_t weaker = 0, equal = 0, strength = own
    cdef int high, low, pair = 0
    for high in range(RANKS + 1):
        for low in range(PADDED_RANKS):  # the next rank overwrites what is written past this one's pairs
            hands[pair + low] = left[high] * left[low]
        hands[pair + high] = left[high] * (left[high] - 1) >> 1
        pair += high + 1
    for pair in range(RANK_PAIRS):
        weaker += hands[pair] * (<int16_t>row[pair] < strength)
        equal += hands[pair] * (<int16_t>row[pair] == strength)
    return BeatenHands(weaker, equal)


cdef inline void correct(Correction* board, int pair, int flush, int hands) noexcept nogil:
    """So many hands with this pair of ranks also make this flush, if it is not zero."""
    cdef int own = board.own, unsuited = board.row[pair], strength = max(unsuited, flush)
    board.beaten.weaker += hands * ((strength < own) - (unsuited < own))
    board.beaten.equal += hands * ((strength == own) - (unsuited == own))


cdef inline void correct_suit(Correction* board, int suit) noexcept nogil:
    """The hands of two natural cards that make a flush in this suit."""
    cdef const uint16_t* flush = board.ranker.flush + suit_slot(board.board.bits, suit)
    cdef int ranks[RANKS]
    cdef int others[RANKS]
    cdef int high, low, first, length = suit_length(board.board, suit)
    cdef int suited = suit_ranks(board.naturals, suit)
    cdef int count = list_bits(suited, ranks)
    for high in range(count):
        first = pair_number(0, ranks[high])
        for low in range(high):
            correct(board, first + ranks[low], flush[1 << ranks[high] | 1 << ranks[low]], 1)
    if length == 3:
        return
    for low in range(RANKS):
        others[low] = board.left[low] - (suited >> low & 1)
    for high in range(count):
        for low in range(RANKS):
            correct(board, pair_number(ranks[high], low), flush[1 << ranks[high]], others[low])
    if length == 5:
        for high in range(RANKS):
            correct(board, pair_number(high, high), flush[0], CHOOSE[others[high]][2])
            for low in range(high):
                correct(board, pair_number(high, low), flush[0], others[high] * others[low])


cdef inline int flush_with(const Correction* board, CardSet hand) noexcept nogil:
    cdef CardSet cards = joined(board.board, hand)
    return flush_strength(board.ranker, 0, cards.bits, long_suits(cards, 5))


cdef inline void correct_each_hand(Correction* board) noexcept nogil:
    """The hands of two natural cards, on a board with so many wild cards that one hand can have several flushes."""
    cdef int ids[IDS]
    cdef int first, second, flush
    for second in range(list_ids(board.naturals, ids)):
        for first in range(second):
            flush = flush_with(board, joined(SINGLE[ids[first]], SINGLE[ids[second]]))
            correct(board, pair_number(ids[first] >> 2, ids[second] >> 2), flush, 1)


cdef inline void correct_wild_hands(Correction* board) noexcept nogil:
    """The hands with a wild card. Beside one, a natural card adds only to the flush of its own suit."""
    cdef int rank, suit, suited, wilds = board.left[RANKS], first = pair_number(0, RANKS)
    cdef int without_second = flush_with(board, SINGLE[JOKER])
    cdef uint64_t suits = long_suits(board.board, 3)
    cdef const uint16_t* flush
    if wilds > 1:
        correct(board, first + RANKS, flush_with(board, joined(SINGLE[JOKER], SINGLE[JOKER])), CHOOSE[wilds][2])
    while suits:
        suit = lowest_bit(suits) >> 2
        suits &= suits - 1
        flush = board.ranker.flush + suit_slot(board.board.bits + SINGLE[JOKER].bits, suit)
        suited = suit_ranks(board.naturals, suit)
        while suited:
            rank = lowest_bit(suited)
            suited &= suited - 1
            correct(board, first + rank, max(without_second, <int>flush[1 << rank]), wilds)
            board.left[rank] -= 1
    if without_second:
        for rank in range(RANKS):
            correct(board, first + rank, without_second, wilds * board.left[rank])


cdef inline BeatenHands beaten_on(const Versus* versus, CardSet cards, int slot) noexcept nogil:
    cdef uint64_t suits = long_suits(cards, 3)
    cdef Correction board
    board.ranker, board.board, board.row = versus.ranker, cards, row_at(versus.ranker, slot)
    board.own = strength_on(versus.ranker, &versus.hole, cards, board.row)
    board.naturals, board.beaten = versus.naturals & ~cards.bits, versus.without_flushes[slot]
    count_cards_left(versus, cards.tally, board.left)
    if board.own != board.row[versus.hole.pairs[0]]:
        board.beaten = beaten_by_ranks(board.left, board.row, board.own)
    if jokers_in(cards.bits) > 2:
        correct_each_hand(&board)
    else:
        while suits:
            correct_suit(&board, lowest_bit(suits) >> 2)
            suits &= suits - 1
    if board.left[RANKS]:
        correct_wild_hands(&board)
    return board.beaten


cdef inline void add_rank_classes_of_versus(Versus* versus, bint are_counted) noexcept nogil:
    cdef int16_t left[PADDED_RANKS]
    cdef const RankClass* found
    cdef const uint16_t* row
    cdef BeatenHands beaten
    cdef int64_t ways = versus.walk.ways * are_counted
    cdef int at
    for at in range(list_rank_classes(&versus.walk, versus.rank_classes)):
        found = &versus.rank_classes[at]
        row = row_at(versus.ranker, found.slot)
        count_cards_left(versus, found.tally, left)
        beaten = versus.without_flushes[found.slot] = beaten_by_ranks(left, row, row[versus.hole.pairs[0]])
        versus.wins += ways * found.boards * beaten.weaker
        versus.ties += ways * found.boards * beaten.equal


cdef inline void add_flush_classes_of_versus(Versus* versus, Part part) noexcept nogil:
    """Replace what these boards added as part of their rank classes."""
    cdef const BoardWalk* walk = &versus.walk
    cdef BeatenHands beaten
    cdef CardSet board
    cdef int64_t boards
    cdef int rest, slot, at = part.number
    while at < walk.suited_count:
        for rest in range(walk.rest_count):
            board, boards = joined(walk.suited[at], walk.rests[rest].cards), walk.ways * walk.rests[rest].boards
            slot = rank_slot(board.tally)
            beaten = beaten_on(versus, board, slot)
            versus.wins += boards * (beaten.weaker - versus.without_flushes[slot].weaker)
            versus.ties += boards * (beaten.equal - versus.without_flushes[slot].equal)
        at += part.count


cdef inline int64_t count_versus_random(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """The first part has the deals and the rank classes. All parts share the corrections."""
    cdef Versus* versus = <Versus*>job.scratch
    cdef Draw draw = board_draw(job.spot, hands)
    cdef int rank, seat = 1 - job.plan.unlisted_seat, left = count_bits(draw.left.naturals) + draw.left.wilds
    cdef int64_t deals = <int64_t>CHOOSE[left][2] * job.task.boards if job.part.number == 0 else 0
    versus.ranker = &job.spot.rankers[0]
    versus.wins = versus.ties = 0
    set_hole_from_mask(&versus.hole, hands[seat], job.spot.rules.wild_ids)
    versus.naturals = draw.left.naturals + naturals_in(draw.known.bits)
    for rank in range(RANKS):
        versus.cards_by_rank[rank] = count_of_rank(versus.naturals, rank)
    versus.cards_by_rank[RANKS] = draw.left.wilds + jokers_in(draw.known.bits)
    start_walk(&versus.walk, &draw)
    while next_draw(&versus.walk):
        add_rank_classes_of_versus(versus, job.part.number == 0)
        while next_flush_classes(&versus.walk):
            add_flush_classes_of_versus(versus, job.part)
    cdef int64_t losses = deals - versus.wins - versus.ties
    record_duel(job.counts, seat, weight * versus.wins, weight * versus.ties, weight * losses)
    return deals
