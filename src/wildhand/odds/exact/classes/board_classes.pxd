# The walk over the ways to complete a board, in classes that play alike.
#
# Wild cards are all alike, so the boards go by how many they draw. For each such draw, a rank class is all the boards
# with the same ranks. It is right for those on which nobody can make a flush. Each of the others is also listed once
# in a flush class, as the cards of its lowest live suit plus a rest of at most two cards, and must be taken out of its
# rank class. A counter walks them so:
#
#     start_walk(walk, ...)
#     while next_draw(walk):
#         ... list_rank_classes(walk, ...) ...
#         while next_flush_classes(walk):
#             ... each of walk.suited with each of walk.rests ...
#
# Where any five cards play, the "board" may be a whole hand of up to seven.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport (
    JOKER, RANKS, SINGLE, SUIT_MASK, SUIT_TALLY_SHIFT, CardBits, CardSet, IdMask, cards_of, count_bits, count_of_rank,
    id_of_bit, joined, lowest_bit, no_cards, suit_length, suit_ranks,
)
from wildhand.lookup.slots cimport CHOOSE, pair_number, rank_slot
from wildhand.odds.model.spot cimport Spot, wild_ids


cdef enum:
    MOST_SUITED = 1716  # C(13, 7)
    NATURAL_PAIRS = 91  # of ranks
    MOST_RESTS = NATURAL_PAIRS + 741  # by ranks, and C(39, 2) one by one
    NEVER_LIVE = 8

cdef struct CardsLeft:
    CardBits naturals  # that are not wild
    int wilds

# The boards of a walk: `count` more of the cards that are `left`, beside the `known` ones.
cdef struct Draw:
    CardSet known     # with each wild card as a joker
    int count
    CardsLeft left
    uint64_t demands  # added to a board's suit tallies, it sets bit 4 * suit + 3 of each live suit

cdef struct RankClass:
    uint64_t tally
    int slot
    int boards

cdef struct Rest:
    CardSet cards     # one example
    int boards
    int other_suits   # the further live suits, as `long_suits` gives them; if any, `boards` is 1

cdef struct BoardWalk:
    Draw draw         # the wild cards that are drawn have joined its known cards
    int wilds_drawn
    int ways          # to choose those
    # The flush classes with so many cards drawn in this suit:
    int suit
    int suited_drawn
    int suited_count
    int rest_count
    int plain_count   # the first so many rests make no other suit live
    CardSet* suited   # the known cards included
    Rest rests[MOST_RESTS]
    # Each list of suited sets is made from the last, so two take turns.
    int suited_listed  # the cards drawn in the latest; -1 if this suit has none yet
    CardSet suited_lists[2][MOST_SUITED]

# How many of each thing a walk meets, for estimates.
cdef struct WalkSize:
    double rank_classes
    double flush_lists  # one for each suit and number of cards drawn in it
    double rests_listed
    double suited_sets
    double flush_classes


cdef inline CardsLeft cards_left(const Spot* spot, const IdMask* hands) noexcept nogil:
    """Beside the seats' `hands`, which may be NULL."""
    cdef IdMask free = spot.free, naturals = (<IdMask>1 << JOKER) - (<IdMask>1 << spot.rules.lowest_id)
    cdef CardBits deck = SUIT_MASK * <CardBits>0x0001000100010001 - spot.rules.missing
    cdef int seat
    if hands != NULL:
        for seat in range(spot.players):
            free &= ~hands[seat]
    cdef CardBits gone = spot.rules.wild_bits | cards_of(naturals & ~free).bits
    return CardsLeft(deck & ~gone, count_bits(free & wild_ids(spot)))


cdef inline uint64_t demand(int suit, int length) noexcept nogil:
    """A suit's part of `demands`: it is live with so many cards, jokers included. A rest must then fit in two cards."""
    return <uint64_t>(8 - length) << (4 * suit)


cdef inline uint64_t every_suit_demands(int length) noexcept nogil:
    return 0x1111 * demand(0, length)


cdef inline int rank_class_count(int cards) noexcept nogil:
    """At most."""
    return CHOOSE[RANKS - 1 + cards][cards]


cdef inline void start_walk(BoardWalk* walk, const Draw* draw) noexcept nogil:
    walk.draw, walk.wilds_drawn = draw[0], -1


cdef inline bint next_draw(BoardWalk* walk) noexcept nogil:
    if walk.wilds_drawn >= 0:
        if walk.wilds_drawn == walk.draw.left.wilds or walk.draw.count == 0:
            return False
        walk.draw.known = joined(walk.draw.known, SINGLE[JOKER])
        walk.draw.count -= 1
    walk.wilds_drawn += 1
    walk.ways = CHOOSE[walk.draw.left.wilds][walk.wilds_drawn]
    walk.suit, walk.suited_drawn, walk.suited_listed = 0, -1, -1
    return True


cdef inline RankClass* add_rank_classes(
    const int* free, int lowest, int count, uint64_t tally, int boards, RankClass* found
) noexcept nogil:
    cdef int rank, times
    cdef uint64_t more
    if count == 1:  # most classes end here, so it has no branch
        for rank in range(lowest, RANKS):
            more = tally + SINGLE[4 * rank].tally
            found[0] = RankClass(more, rank_slot(more), boards * free[rank])
            found += free[rank] != 0
        return found
    for rank in range(lowest, RANKS):
        more = tally
        for times in range(1, min(free[rank], count) + 1):
            more += SINGLE[4 * rank].tally
            if times < count:
                found = add_rank_classes(free, rank + 1, count - times, more, boards * CHOOSE[free[rank]][times], found)
            else:
                found[0] = RankClass(more, rank_slot(more), boards * CHOOSE[free[rank]][times])
                found += 1
    return found


cdef inline int list_rank_classes(const BoardWalk* walk, RankClass* classes) noexcept nogil:
    """Those of the current draw, which need room for its `rank_class_count`. Returns their number."""
    cdef const Draw* draw = &walk.draw
    cdef int free[RANKS]
    cdef int rank
    if draw.count == 0:
        classes[0] = RankClass(draw.known.tally, rank_slot(draw.known.tally), 1)
        return 1
    for rank in range(RANKS):
        free[rank] = count_of_rank(draw.left.naturals, rank)
    return <int>(add_rank_classes(free, 0, draw.count, draw.known.tally, 1, classes) - classes)


cdef inline int live_suits(const Draw* draw, uint64_t added_tally) noexcept nogil:
    return (((draw.known.tally + added_tally) >> SUIT_TALLY_SHIFT) + draw.demands) & 0x8888


cdef inline void draw_suited_card(BoardWalk* walk) noexcept nogil:
    """From the suited sets of one card fewer. They are in colexicographic order, so those below a card come first."""
    cdef const CardSet* smaller = walk.suited
    cdef CardSet* larger = walk.suited_lists[(walk.suited_listed + 1) % 2]
    cdef int at, below = 0, count = 0, ranks = suit_ranks(walk.draw.left.naturals, walk.suit)
    cdef CardSet card
    while ranks:
        card = SINGLE[4 * lowest_bit(ranks) + walk.suit]
        ranks &= ranks - 1
        for at in range(CHOOSE[below][walk.suited_listed]):
            larger[count + at] = joined(smaller[at], card)
        count += CHOOSE[below][walk.suited_listed]
        below += 1
    walk.suited, walk.suited_count = larger, count
    walk.suited_listed += 1


cdef inline void list_suited(BoardWalk* walk) noexcept nogil:
    if walk.suited_listed < 0:
        walk.suited, walk.suited_count, walk.suited_listed = &walk.suited_lists[0][0], 1, 0
        walk.suited[0] = walk.draw.known
    while walk.suited_listed < walk.suited_drawn:
        draw_suited_card(walk)


cdef inline void add_rest(BoardWalk* walk, CardSet cards, int ranks_number) noexcept nogil:
    """Rests that make no other suit live gather at their ranks' number, and the others follow those."""
    cdef int others = live_suits(&walk.draw, cards.tally) & ~(8 << 4 * walk.suit)
    cdef Rest* rest
    if not others:
        walk.rests[ranks_number].cards = cards
        walk.rests[ranks_number].boards += 1
    elif lowest_bit(others) >> 2 > walk.suit:
        rest = &walk.rests[walk.rest_count]
        rest.cards, rest.boards, rest.other_suits = cards, 1, others
        walk.rest_count += 1


cdef inline void list_rests(BoardWalk* walk) noexcept nogil:
    cdef int count = walk.draw.count - walk.suited_drawn, numbers = rank_class_count(count), first, second, at, kept = 0
    cdef uint64_t later, free = walk.draw.left.naturals & ~(<uint64_t>SUIT_MASK << 16 * walk.suit)
    for at in range(numbers):
        walk.rests[at].boards = walk.rests[at].other_suits = 0
    walk.rest_count = numbers
    if count == 0:
        add_rest(walk, no_cards(), 0)
    while count and free:
        first = id_of_bit(lowest_bit(free))
        later = free = free & (free - 1)
        if count == 1:
            add_rest(walk, SINGLE[first], first >> 2)
        while count == 2 and later:
            second = id_of_bit(lowest_bit(later))
            later &= later - 1
            add_rest(walk, joined(SINGLE[first], SINGLE[second]), pair_number(first >> 2, second >> 2))
    for at in range(walk.rest_count):
        if walk.rests[at].boards:
            walk.rests[kept] = walk.rests[at]
            kept += 1
    walk.plain_count = kept - (walk.rest_count - numbers)
    walk.rest_count = kept


cdef inline uint64_t walk_suit(const BoardWalk* walk) noexcept nogil:
    """The suit of the current flush classes, as `long_suits` gives it."""
    return 8 << 4 * walk.suit


cdef inline bint next_flush_classes(BoardWalk* walk) noexcept nogil:
    """Within a suit, the fewest cards drawn come first."""
    while walk.suit < 4:
        walk.suited_drawn += 1
        if walk.suited_drawn > walk.draw.count:
            walk.suit, walk.suited_drawn, walk.suited_listed = walk.suit + 1, -1, -1
        elif live_suits(&walk.draw, walk.suited_drawn * SINGLE[walk.suit].tally) & walk_suit(walk):
            list_suited(walk)
            list_rests(walk)
            return True
    return False


cdef inline int rests_with(int lacking, int count, int in_suit) noexcept nogil:
    """Roughly how many rests of `count` cards give another suit the cards that it lacks."""
    if lacking > count:
        return 0
    if lacking <= 0:
        return CHOOSE[3 * in_suit][count] // 3  # the three other suits share them
    return CHOOSE[in_suit][lacking] * CHOOSE[2 * in_suit][count - lacking]


cdef inline WalkSize size_of_draw(const Draw* draw, int wilds) noexcept nogil:
    """Roughly, of the boards that draw so many wild cards."""
    cdef int lacking[4]
    cdef int suit, other, drawn, rests, suited, count = draw.count - wilds
    cdef int naturals = count_bits(draw.left.naturals), in_suit = naturals >> 2
    cdef WalkSize size = WalkSize(min(rank_class_count(count), CHOOSE[naturals][count]), 0, 0, 0, 0)
    for suit in range(3, -1, -1):
        lacking[suit] = 8 - <int>(draw.demands >> 4 * suit & 15) - suit_length(draw.known, suit) - wilds
        for drawn in range(max(0, lacking[suit]), count + 1):
            suited, rests = CHOOSE[in_suit][drawn], rank_class_count(count - drawn)
            for other in range(suit + 1, 4):
                rests += rests_with(lacking[other], count - drawn, in_suit)
            size.flush_lists += 1
            size.rests_listed += CHOOSE[3 * in_suit][count - drawn]
            size.suited_sets += suited
            size.flush_classes += suited * rests
    return size


cdef inline int draw_count(const Draw* draw) noexcept nogil:
    return min(draw.left.wilds, draw.count) + 1
