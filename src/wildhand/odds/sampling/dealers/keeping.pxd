# What a seat keeps of the cards that it has drawn. docs/drawing.md gives the rules.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport ACE, CardSet, IdMask, cards_of, count_bits, highest_bit, lowest_bit
from wildhand.lookup.selection cimport plain_strength
from wildhand.odds.model.spot cimport Spot, wild_ids
from wildhand.rules.game cimport ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, is_badugi, own_wild_rank
from wildhand.rules.shape cimport STRAIGHT, shape_type


# A seat's rule in a low. Its masks are of natural cards that are not wild.
cdef struct LowRule:
    IdMask given      # never thrown away. It has the wild cards too.
    IdMask wild
    IdMask keepable   # not above `keep`, and in no clash with a given card
    IdMask standable  # the same for `stand`
    bint ace_is_low, suits_clash, five_may_hurt


cdef inline IdMask of_suit(IdMask cards, int suit) noexcept nogil:
    """Moved to the places of the clubs."""
    return cards >> suit & <IdMask>0x1111111111111


cdef inline IdMask ranks_held(IdMask cards) noexcept nogil:
    """As their clubs."""
    return of_suit(cards | cards >> 1 | cards >> 2 | cards >> 3, 0)


cdef inline IdMask ranks_repeated(IdMask cards) noexcept nogil:
    cdef IdMask a = of_suit(cards, 0), b = of_suit(cards, 1), c = of_suit(cards, 2), d = of_suit(cards, 3)
    return a & b | c & d | (a | b) & (c | d)


cdef inline int suits_held(IdMask cards) noexcept nogil:
    return (of_suit(cards, 0) != 0) + (of_suit(cards, 1) != 0) + (of_suit(cards, 2) != 0) + (of_suit(cards, 3) != 0)


cdef inline bint repeats_a_suit(IdMask cards) noexcept nogil:
    cdef IdMask a = of_suit(cards, 0), b = of_suit(cards, 1), c = of_suit(cards, 2), d = of_suit(cards, 3)
    return a & (a - 1) | b & (b - 1) | c & (c - 1) | d & (d - 1) != 0


cdef inline IdMask cards_up_to(int rank, bint ace_is_low) noexcept nogil:
    cdef IdMask aces = <IdMask>15 << 4 * ACE, cards = (<IdMask>16 << 4 * rank) - 1
    if not ace_is_low:
        return cards
    return aces if rank == ACE else aces | cards


cdef inline LowRule low_rule(const Spot* spot, int seat, int keep, int stand) noexcept nogil:
    cdef LowRule rule
    cdef int suit
    rule.given, rule.wild = spot.seats[seat].known, wild_ids(spot)
    rule.ace_is_low = spot.rules.sides[0].kind in (ACE_TO_FIVE, BADUGI)
    rule.suits_clash = is_badugi(spot.rules.sides[0].kind)
    rule.five_may_hurt = spot.rules.sides[0].kind == DEUCE_TO_SEVEN
    cdef IdMask tame = rule.given & ~rule.wild, barred = rule.wild | 15 * ranks_held(tame)
    for suit in range(4 if rule.suits_clash else 0):
        barred |= of_suit(~<IdMask>0, 0) << suit if of_suit(tame, suit) else 0
    rule.keepable = cards_up_to(keep, rule.ace_is_low) & ~barred
    rule.standable = cards_up_to(stand, rule.ace_is_low) & ~barred
    return rule


cdef inline bint is_straight_or_flush(IdMask five) noexcept nogil:
    cdef IdMask ranks = ranks_held(five)
    return (ranks >> lowest_bit(ranks) == 0x11111 or suits_held(five) == 1) and count_bits(five) == 5


cdef inline bint may_keep(const LowRule* rule, IdMask wild, IdMask tame) noexcept nogil:
    """Those drawn cards, of which none clashes with a given one."""
    if ranks_repeated(tame) or (rule.suits_clash and repeats_a_suit(tame)):
        return False
    if not rule.five_may_hurt or not tame or wild | rule.given & rule.wild:
        return True
    return not is_straight_or_flush(tame | rule.given)


cdef inline uint64_t merit_of(const LowRule* rule, IdMask tame) noexcept nogil:
    """Greater for more cards, then for lower ones, and then for more suits."""
    cdef IdMask ranks = ranks_held(tame)
    if rule.ace_is_low:
        ranks = of_suit(ranks << 4 | ranks >> 4 * ACE, 0)
    return <uint64_t>count_bits(tame) << 56 | of_suit(~ranks, 0) << 4 | suits_held((tame | rule.given) & ~rule.wild)


cdef inline IdMask kept_in_a_low(const LowRule* rule, IdMask drawn) noexcept nogil:
    cdef IdMask wild = drawn & rule.wild, tame = drawn ^ wild, low = tame & rule.keepable, choice = low, best = 0
    cdef uint64_t merit, best_merit = 0
    if not tame & ~rule.standable and may_keep(rule, wild, tame):
        return drawn
    if may_keep(rule, wild, low):
        return wild | low
    while choice:  # The ids fall, so of equal choices the last has the lowest.
        if may_keep(rule, wild, choice):
            merit = merit_of(rule, choice)
            if merit >= best_merit:
                best, best_merit = choice, merit
        choice = (choice - 1) & low
    return wild | best


cdef inline IdMask kept_in_a_high(const Spot* spot, IdMask hand) noexcept nogil:
    cdef CardSet cards = cards_of(hand)
    cdef int suit, rank, strength = plain_strength(spot.rules, 0, spot.tables[0], cards, CardSet(0, 0), spot.rules.hole)
    if shape_type(spot.tables[0].shapes[strength]) >= STRAIGHT:
        return hand
    rank = own_wild_rank(spot.rules, cards.bits)
    cdef IdMask wild = hand & (wild_ids(spot) | (<IdMask>15 << 4 * rank if rank >= 0 else 0))
    cdef IdMask kept = wild | hand & 15 * ranks_repeated(hand ^ wild), ranks = ranks_held(hand)
    if kept:
        return kept
    for suit in range(4):
        if count_bits(of_suit(hand, suit)) == 4:
            return of_suit(hand, suit) << suit
    cdef IdMask runs = ranks & ranks >> 4 & ranks >> 8 & (ranks & ~(<IdMask>1 << 4 * ACE)) >> 12
    return hand & <IdMask>0xFFFF << highest_bit(runs) if runs else <IdMask>1 << highest_bit(hand)
