# For a game with a flop in which at most one card is unknown, where listing classes of boards would cost more than it
# saves. The cards of a rank are dealt as one, except those whose suit may make a flush or better one.

from libc.stdint cimport int64_t, uint64_t

from wildhand.cards.cardset cimport (
    JOKER, RANKS, SINGLE, CardSet, IdMask, as_ranked, count_bits, joined, long_suits, lowest_bit, no_cards,
)
from wildhand.lookup.boards cimport Hole, Ranker, flush_strength, non_flush_strength, row_of, set_hole_from_mask
from wildhand.lookup.processor cimport flattened
from wildhand.lookup.slots cimport CHOOSE, rank_slot
from wildhand.odds.exact.planning.plan cimport NOTHING, Job, Plan, Task, is_holdem_duel
from wildhand.odds.model.counts cimport Counts, record_deal, record_duel
from wildhand.odds.model.spot cimport Spot, wild_ids
from wildhand.rules.game cimport MOST_PLAYERS


cdef struct LastCard:
    const Spot* spot
    Counts* counts
    # These three are constants in the copy that is compiled for heads-up hold'em.
    int players, sides
    bint by_pairs  # a hole plays as the best of its pairs, as in Omaha
    int wins, losses  # of the first seat, heads-up in one order
    CardSet board
    Hole holes[MOST_PLAYERS]       # in Omaha
    CardSet hands[MOST_PLAYERS]    # in hold'em, with the board. The rank table is far smaller than its rows
    uint64_t takes[MOST_PLAYERS]   # in hold'em: all ones if the last card joins this hand, and otherwise zero


cdef inline bint estimate_last_card(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef CardSet board
    cdef int missing = task.unknown + spot.board.unknown
    if not spot.rules.has_flop or task.range_count or missing > 1 or task.by_hand:
        return False
    if task.unknown and spot.rules.has_plays:
        return False
    plan.listing, plan.is_unbeatable = NOTHING, True
    cdef double place = task.costs.last_card_lookup * (1 + CHOOSE[spot.rules.hole][2] / 3.0)
    place += (spot.pot_count - 1) * task.costs.pot_place
    if spot.rules.has_plays:
        board = as_ranked(spot.board.cards, spot.rules.wild_bits)
        place += count_bits(long_suits(board, 2)) * task.costs.last_card_flush
    plan.way_cost = (1 + RANKS * missing) * spot.players * spot.rules.side_count * place
    return True


cdef inline CardSet hand_with(const LastCard* last, int seat, CardSet card) noexcept nogil:
    return joined(last.hands[seat], CardSet(card.bits & last.takes[seat], card.tally & last.takes[seat]))


cdef inline void rank_without_flushes(const LastCard* last, CardSet card, int* strengths) noexcept nogil:
    cdef const Ranker* ranker
    cdef int side, seat, strength
    for side in range(last.sides):
        ranker = &last.spot.rankers[side]
        for seat in range(last.players):
            if last.by_pairs:
                strength = non_flush_strength(&last.holes[seat], row_of(ranker, joined(last.board, card)))
            else:
                strength = ranker.non_flush[rank_slot(hand_with(last, seat, card).tally)]
            if side and strength < last.spot.rules.sides[side].least:
                strength = 0
            strengths[side * last.players + seat] = strength


cdef inline void rank_flushes(const LastCard* last, CardSet card, int* flushes) noexcept nogil:
    cdef const Ranker* ranker = &last.spot.rankers[0]
    cdef CardSet cards
    cdef int seat
    for seat in range(last.players):
        if last.by_pairs:
            cards = joined(last.board, card)
            flushes[seat] = flush_strength(ranker, last.holes[seat].bits, cards.bits, long_suits(cards, 3))
        else:
            cards = hand_with(last, seat, card)
            flushes[seat] = flush_strength(ranker, 0, cards.bits, long_suits(cards, 5))


cdef inline void record_cards(LastCard* last, const int* unsuited, const int* flushes, int copies) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int place
    strengths[0] = strengths[1] = 0  # or compilers warn
    for place in range(last.players * last.sides):
        strengths[place] = max(unsuited[place], flushes[place]) if place < last.players else unsuited[place]
    if last.players * last.sides == 2:
        last.wins += copies * (strengths[0] > strengths[1])
        last.losses += copies * (strengths[0] < strengths[1])
    else:
        record_deal(last.counts, strengths, copies)


cdef inline void record_card(LastCard* last, CardSet card, int copies) noexcept nogil:
    cdef int unsuited[MOST_PLAYERS]
    cdef int flushes[MOST_PLAYERS]
    rank_without_flushes(last, card, unsuited)
    rank_flushes(last, card, flushes)
    record_cards(last, unsuited, flushes, copies)


cdef inline IdMask cards_whose_suit_counts(const LastCard* last) noexcept nogil:
    cdef uint64_t suits = 0
    cdef int seat
    if last.by_pairs:
        suits = long_suits(last.board, 2)
    else:
        for seat in range(last.players):
            suits |= long_suits(last.hands[seat], 4) & last.takes[seat]
    return <IdMask>0x1111111111111 * (suits >> 3 & 1 | suits >> 6 & 2 | suits >> 9 & 4 | suits >> 12 & 8)


cdef inline int bits_of_nibble(uint64_t nibble) noexcept nogil:
    return <uint64_t>0x4332322132212110 >> 4 * nibble & 7


cdef inline void record_naturals(LastCard* last, IdMask free) noexcept nogil:
    cdef int unsuited[RANKS][MOST_PLAYERS]
    cdef int flushes[MOST_PLAYERS]
    cdef IdMask apart = free & cards_whose_suit_counts(last)
    cdef int rank, copies
    rank_flushes(last, no_cards(), flushes)
    for rank in range(last.spot.rules.lowest_id >> 2, RANKS):
        copies = bits_of_nibble((free ^ apart) >> 4 * rank & 15)
        rank_without_flushes(last, SINGLE[4 * rank], unsuited[rank])
        record_cards(last, unsuited[rank], flushes, copies)
    while apart:
        rank_flushes(last, SINGLE[lowest_bit(apart)], flushes)
        record_cards(last, unsuited[lowest_bit(apart) >> 2], flushes, 1)
        apart &= apart - 1


cdef inline void deal_last_card(const Job* job, int players, int sides, bint by_pairs, int* deals) noexcept nogil:
    cdef const Spot* spot = job.spot
    cdef IdMask wilds = spot.free & wild_ids(spot)
    cdef LastCard last
    cdef int seat
    last.spot, last.counts, last.players, last.sides, last.by_pairs = spot, job.counts, players, sides, by_pairs
    last.wins, last.losses, last.board = 0, 0, as_ranked(spot.board.cards, spot.rules.wild_bits)
    for seat in range(players):
        if by_pairs:
            set_hole_from_mask(&last.holes[seat], spot.seats[seat].known, spot.rules.wild_ids)
        else:
            last.hands[seat] = joined(last.board, as_ranked(spot.seats[seat].cards, spot.rules.wild_bits))
            last.takes[seat] = -<uint64_t>(spot.board.unknown + spot.seats[seat].unknown)
    if job.task.unknown + spot.board.unknown == 0:
        deals[0] = 1
        record_card(&last, no_cards(), 1)
    else:
        deals[0] = count_bits(spot.free)
        record_naturals(&last, spot.free ^ wilds)
        if wilds:
            record_card(&last, SINGLE[JOKER], count_bits(wilds))
    if players * sides == 2:
        record_duel(job.counts, 0, last.wins, deals[0] - last.wins - last.losses, last.losses)


cdef inline flattened deal_last_card_of_duel(const Job* job, int* deals) noexcept nogil:
    deal_last_card(job, 2, 1, False, deals)


cdef inline int64_t count_last_card(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1."""
    cdef int deals
    if is_holdem_duel(job.spot):
        deal_last_card_of_duel(job, &deals)
    else:
        deal_last_card(job, job.spot.players, job.spot.rules.side_count, job.spot.rules.has_plays, &deals)
    return deals
