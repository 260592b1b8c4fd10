# The draws of a hand in any game with a board of five and a high, found by trying the cards that can come.

from wildhand.cards.cardset cimport ACE, SINGLE, CardBits, CardSet, count_bits, joined, lowest_bit, suit_ranks
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport Rules
from wildhand.rules.shape cimport FLUSH, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH, shape_type


cdef enum:
    THREE_OF_A_KIND = 4
    FULL_HOUSE = 7
    SHORT_TRIPS = 2  # as `Rules.deck`


cdef inline int ranks_of(CardBits bits) noexcept nogil:
    return suit_ranks(bits | bits >> 16 | bits >> 32 | bits >> 48, 0)


cdef inline bint is_below_a_flush(const Rules* rules, int kind) noexcept nogil:
    return kind < FLUSH or (kind == FULL_HOUSE and rules.lowest_id != 0)  # So it is in a short deck.


cdef inline bint is_below_a_straight(const Rules* rules, int kind) noexcept nogil:
    return kind < STRAIGHT and not (kind == THREE_OF_A_KIND and rules.deck == SHORT_TRIPS)


# A hand before the river.
cdef struct Trial:
    const Rules* rules
    const RankTable* table
    CardSet cards, board
    int board_size
    CardBits tame  # its cards that are not wild
    int wilds      # the others


cdef inline int type_made(const Trial* hand, CardSet cards, CardSet board, int count) noexcept nogil:
    return shape_type(hand.table.shapes[plain_strength(hand.rules, 0, hand.table, cards, board, count)])


cdef inline bint can_come(const Trial* hand, int card) noexcept nogil:
    return not SINGLE[card].bits & (hand.cards.bits | hand.rules.wild_bits)


cdef inline int type_with(const Trial* hand, int card) noexcept nogil:
    cdef int count = hand.rules.hole + hand.board_size + 1
    return type_made(hand, joined(hand.cards, SINGLE[card]), joined(hand.board, SINGLE[card]), count)


cdef inline bint is_everybodys(const Trial* hand, int card, int kind) noexcept nogil:
    """Whether the board alone would make that type, in a game in which it may play."""
    cdef CardSet board = joined(hand.board, SINGLE[card])
    return hand.board_size == 4 and not hand.rules.has_plays and type_made(hand, board, board, 5) == kind


cdef inline bint is_flush(int kind) noexcept nogil:
    return kind in (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH)


cdef inline bint draws_to_a_flush(const Trial* hand) noexcept nogil:
    """If one card of a suit leaves the hand below a flush, so do the others."""
    cdef int suit, card, kind
    for suit in range(4):
        if count_bits(suit_ranks(hand.tame, suit)) + hand.wilds < 4:
            continue
        for card in range(hand.rules.lowest_id + suit, 4 * (ACE + 1), 4):
            if can_come(hand, card):
                kind = type_with(hand, card)
                if is_flush(kind) and not is_everybodys(hand, card, kind):
                    return True
                if is_below_a_flush(hand.rules, kind):
                    break
    return False


cdef inline int ranks_near_a_run(const Trial* hand) noexcept nogil:
    """Those in a run of five that one more card could fill."""
    cdef int start, run, near = 0, lowest = hand.rules.lowest_id >> 2, ranks = ranks_of(hand.tame)
    for start in range(lowest - 1, ACE - 3):
        run = 31 << start if start >= lowest else 15 << lowest | 1 << ACE
        near |= run if count_bits(run & ranks) + hand.wilds >= 4 else 0
    return near


cdef inline int ranks_to_a_straight(const Trial* hand) noexcept nogil:
    """The cards of a rank all make the same, but for those that make a flush."""
    cdef int card, kind, count = 0, ranks = ranks_near_a_run(hand)
    while ranks:
        for card in range(4 * lowest_bit(ranks), 4 * lowest_bit(ranks) + 4):
            if can_come(hand, card):
                kind = type_with(hand, card)
                if not is_flush(kind):
                    count += kind == STRAIGHT and not is_everybodys(hand, card, kind)
                    break
        ranks &= ranks - 1
    return count
