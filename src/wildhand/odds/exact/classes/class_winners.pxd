# Gives classes of boards to the known hands that win them, in one pot.
#
# A class's key is its winning places, as in counts.pxd. A low depends on ranks alone, so a flush changes only the high.
# To count one seat's hand types, that seat plays alone, and a class's key is the type of its hand.

from libc.stdint cimport int16_t, int32_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport SUIT_MASK, CardBits, CardSet, count_bits, suit_length
from wildhand.lookup.boards cimport (
    Hole, Ranker, flush_of_up_to_two, flush_strength, non_flush_strength, row_at, series_of_hole, two_card_flush,
)
from wildhand.lookup.slots cimport BOARD_SLOTS, NATURAL_FIVES, RANK_PAIRS, rank_slot, suit_slot
from wildhand.odds.exact.classes.board_classes cimport MOST_RESTS, BoardWalk, RankClass, Rest
from wildhand.odds.exact.classes.board_counts cimport BoardCounts
from wildhand.odds.model.counts cimport Counts, record_winners, type_of
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport Lead, SeatSet, challenged, no_lead
from wildhand.rules.game cimport MOST_PLAYERS


cdef enum:
    FEW_KEY_BITS = 8
    MOST_LISTED = 1820  # the rank classes of four cards

# The seats that hold the same cards of the walk's suit, and can make a flush with them.
cdef struct SuitHolders:
    SeatSet seats
    int slot
    bint all_play  # the flush is the best five of these cards and the board's

cdef struct ClassWinners:
    const Spot* spot
    Counts* counts
    double* types        # NULL, or else the one seat's weights by type, which are filled in place of `counts`
    int pot
    int key_bits
    uint32_t low_places  # none unless lows are counted
    double weight        # of each board of the current draw
    # The seats that contest the pot:
    int players
    SeatSet seats[MOST_PLAYERS]
    Hole holes[MOST_PLAYERS]
    int holder_count
    SuitHolders holders[MOST_PLAYERS]
    # Among few keys, whole numbers of boards spare a conversion for each class.
    int32_t boards_by_key[1 << FEW_KEY_BITS]
    BoardWalk walk
    Lead rest_leads[MOST_RESTS]
    # The rank classes, by rank slot:
    int16_t best[BOARD_SLOTS]  # of the highs
    int16_t boards[BOARD_SLOTS]
    uint32_t keys[BOARD_SLOTS]
    # Those that are listed, which they are unless five cards are drawn:
    RankClass rank_classes[MOST_LISTED]
    int16_t listed_best[MOST_LISTED]
    uint32_t listed_keys[MOST_LISTED]
    BoardCounts board_counts[3]


cdef inline void start_awards(ClassWinners* known, double weight) noexcept nogil:
    cdef int key
    known.weight = weight
    if known.key_bits <= FEW_KEY_BITS:
        for key in range(1 << known.key_bits):
            known.boards_by_key[key] = 0


cdef inline void award(ClassWinners* known, int key_bits, uint32_t key, int boards) noexcept nogil:
    """The caller reads `key_bits` once for a whole loop."""
    if key_bits <= FEW_KEY_BITS:
        known.boards_by_key[key] += boards
    elif boards:
        record_winners(known.counts, known.pot, key, known.weight * boards)


cdef inline void record_awards(const ClassWinners* known) noexcept nogil:
    cdef int key
    if known.key_bits > FEW_KEY_BITS:
        return
    for key in range(1, 1 << known.key_bits):
        if known.types != NULL:
            known.types[key] += known.weight * known.boards_by_key[key]
        elif known.boards_by_key[key]:
            record_winners(known.counts, known.pot, key, known.weight * known.boards_by_key[key])


cdef inline Lead keyed(const ClassWinners* known, Lead lead) noexcept nogil:
    """With its key in place of its seats."""
    return lead if known.types == NULL else Lead(lead.strength, type_of(known.spot, lead.strength))


cdef inline const int16_t* rank_classes_series(ClassWinners* known, int side, int seat, int count) noexcept nogil:
    """A seat's strength on each listed rank class, or on all NATURAL_FIVES in the order of their slots."""
    cdef const Ranker* ranker = &known.spot.rankers[side]
    cdef const Hole* hole = &known.holes[seat]
    cdef int16_t* own = known.board_counts[0]
    cdef const uint16_t* column = ranker.rows + hole.pairs[0]
    cdef int at
    if count == NATURAL_FIVES:
        return series_of_hole(ranker, hole, own)
    if hole.pair_count == 1:
        for at in range(count):
            own[at] = column[known.rank_classes[at].slot * RANK_PAIRS]
    else:
        for at in range(count):
            own[at] = non_flush_strength(hole, row_at(ranker, known.rank_classes[at].slot))
    return own


cdef inline void find_rank_winners(
    ClassWinners* known, int side, int count, int16_t* best, uint32_t* keys
) noexcept nogil:
    """Add one side's winners to the keys, and set `best` to their strengths."""
    cdef uint32_t place, places = known.low_places if side else ~known.low_places
    cdef int16_t least = known.spot.rules.sides[side].least
    cdef const int16_t* own
    cdef int seat, at
    for at in range(count):
        best[at] = least
    for seat in range(known.players):
        own = rank_classes_series(known, side, seat, count)
        place = <uint32_t>known.seats[seat] << side * known.spot.players
        for at in range(count):
            keys[at] &= ~(places & -<uint32_t>(own[at] > best[at]))
            keys[at] |= place & -<uint32_t>(own[at] >= best[at])
            best[at] = max(best[at], own[at])


cdef inline void key_rank_classes(ClassWinners* known, int count, int16_t* best, uint32_t* keys) noexcept nogil:
    """Write the best high and the key of each, in the order of `rank_classes_series`."""
    cdef int at
    memset(keys, 0, count * sizeof(uint32_t))
    if known.low_places:
        find_rank_winners(known, 1, count, best, keys)
    find_rank_winners(known, 0, count, best, keys)
    if known.types != NULL:
        for at in range(count):
            keys[at] = type_of(known.spot, best[at])


cdef inline void list_holders(ClassWinners* known) noexcept nogil:
    """For the walk's current flush classes."""
    cdef const BoardWalk* walk = &known.walk
    cdef bint two_play = known.spot.rankers[0].two_play
    cdef int at, other, slot, held, length = suit_length(walk.draw.known, walk.suit) + walk.suited_drawn
    known.holder_count = 0
    for at in range(known.players):
        slot = suit_slot(known.holes[at].bits, walk.suit)
        held = count_bits(slot & SUIT_MASK) + (slot >> 13)
        if held < (2 if two_play else 5 - length):
            continue
        known.holders[known.holder_count] = SuitHolders(0, slot, held + length == 5 if two_play else held <= 2)
        other = 0
        while known.holders[other].slot != slot:
            other += 1
        known.holders[other].seats |= known.seats[at]
        known.holder_count += other == known.holder_count


cdef inline Lead suited_lead(const ClassWinners* known, CardSet suited) noexcept nogil:
    """The best flush in the walk's suit."""
    cdef const Ranker* ranker = &known.spot.rankers[0]
    cdef const SuitHolders* holders
    cdef int at, flush, slot = suit_slot(suited.bits, known.walk.suit)
    cdef Lead lead = no_lead()
    for at in range(known.holder_count):
        holders = &known.holders[at]
        if holders.all_play:
            flush = ranker.flush[holders.slot + slot]
        elif ranker.two_play:
            flush = two_card_flush(ranker, holders.slot, slot)
        else:
            flush = flush_of_up_to_two(ranker, holders.slot, slot)
        lead = challenged(lead, flush, holders.seats)
    return keyed(known, lead)


cdef inline Lead flush_lead(const ClassWinners* known, CardBits board, uint64_t suits) noexcept nogil:
    """The best flush in any of those suits."""
    cdef Lead lead = no_lead()
    cdef int at
    for at in range(known.players):
        lead = challenged(
            lead, flush_strength(&known.spot.rankers[0], known.holes[at].bits, board, suits), known.seats[at]
        )
    return keyed(known, lead)


cdef inline int take_boards(ClassWinners* known, int slot, int boards, int flush) noexcept nogil:
    """Take boards out of their rank class if a flush of this strength wins them, and return how many that was."""
    boards *= flush > known.best[slot]
    known.boards[slot] -= boards
    return boards


cdef inline void award_suited(ClassWinners* known, CardSet suited, Lead lead) noexcept nogil:
    """These cards with each plain rest. Only the best flush matters, so it takes no longer with more players."""
    cdef const Rest* rest = &known.walk.rests[0]
    cdef const Rest* end = rest + known.walk.plain_count
    cdef uint32_t low_places = known.low_places
    cdef int slot, boards, won = 0, key_bits = known.key_bits
    while rest < end:
        slot = rank_slot(suited.tally + rest.cards.tally)
        boards = take_boards(known, slot, rest.boards, lead.strength)
        if low_places:
            award(known, key_bits, <uint32_t>lead.seats | known.keys[slot] & low_places, boards)
        else:
            won += boards
        rest += 1
    award(known, key_bits, <uint32_t>lead.seats, won)


cdef inline void award_flush_classes(ClassWinners* known) noexcept nogil:
    cdef const BoardWalk* walk = &known.walk
    cdef const Rest* rests = &walk.rests[0]
    cdef Lead lead, both
    cdef int at, rest, slot, boards, key_bits = known.key_bits
    list_holders(known)
    for rest in range(walk.plain_count, walk.rest_count):
        known.rest_leads[rest] = flush_lead(
            known, walk.draw.known.bits + rests[rest].cards.bits, rests[rest].other_suits
        )
    for at in range(walk.suited_count):
        lead = suited_lead(known, walk.suited[at])
        award_suited(known, walk.suited[at], lead)
        for rest in range(walk.plain_count, walk.rest_count):
            slot = rank_slot(walk.suited[at].tally + rests[rest].cards.tally)
            both = challenged(lead, known.rest_leads[rest].strength, known.rest_leads[rest].seats)
            boards = take_boards(known, slot, 1, both.strength)
            award(known, key_bits, <uint32_t>both.seats | known.keys[slot] & known.low_places, boards)
