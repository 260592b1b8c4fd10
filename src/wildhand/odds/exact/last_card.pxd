# Known hands of a FLOP_GAME on the turn or the river, where listing classes of boards would cost more than it saves.

from wildhand.cards.cardset cimport SINGLE, CardSet, IdMask, count_bits, joined, long_suits, lowest_bit
from wildhand.lookup.boards cimport Hole, row_of, set_hole_from_mask, strength_on
from wildhand.lookup.strength cimport strength_of_few
from wildhand.odds.model.counts cimport Counts, record_duel
from wildhand.odds.model.parsed_spot cimport record_strengths
from wildhand.odds.model.spot cimport Spot
from wildhand.rules.game cimport MOST_PLAYERS


cdef inline void rank_seats(const Spot* spot, const Hole* holes, CardSet board, int* strengths) noexcept nogil:
    """`holes` are for Omaha. Hold'em reads the rank table itself, which is far smaller than its rows."""
    cdef int seat
    for seat in range(spot.players):
        if spot.ranker.two_play:
            strengths[seat] = strength_on(&spot.ranker, &holes[seat], board, row_of(&spot.ranker, board))
        else:
            strengths[seat] = strength_of_few(spot.ranker.table, joined(board, spot.seats[seat].cards))


cdef inline IdMask cards_whose_suit_counts(const Spot* spot) noexcept nogil:
    """On the turn: the suits in which one more card may give a flush, or better one."""
    cdef IdMask cards = 0
    cdef int seat, suit
    cdef int suits = <int>long_suits(spot.board.cards, 2) if spot.ranker.two_play else 0
    for seat in range(0 if spot.ranker.two_play else spot.players):
        suits |= long_suits(joined(spot.board.cards, spot.seats[seat].cards), 4)
    for suit in range(4):
        cards |= (<IdMask>0x1111111111111 << suit) * (suits >> (4 * suit + 3) & 1)
    return cards


cdef inline void count_last_card(const Spot* spot, Counts* counts) noexcept nogil:
    """The cards of a rank whose suits do not count are dealt as one."""
    cdef Hole holes[MOST_PLAYERS]
    cdef int strengths[MOST_PLAYERS]
    cdef IdMask alike, apart, free = spot.free
    cdef bint duel = spot.players == 2 and counts.details == NULL
    cdef int seat, card, copies, wins = 0, losses = 0
    for seat in range(spot.players if spot.ranker.two_play else 0):
        set_hole_from_mask(&holes[seat], spot.seats[seat].known)
    if not spot.board.unknown:
        rank_seats(spot, holes, spot.board.cards, strengths)
        counts.deals += 1
        if duel:
            wins, losses = strengths[0] > strengths[1], strengths[0] < strengths[1]
            record_duel(counts, 0, wins, 1 - wins - losses, losses)
        else:
            record_strengths(counts, strengths, 1)
        return
    apart = cards_whose_suit_counts(spot)
    while free:
        card = lowest_bit(free)
        alike = <IdMask>1 << card if apart >> card & 1 else free & ~apart & <IdMask>15 << (card & ~3)
        copies = (<IdMask>0x4332322132212110 >> 4 * (alike >> (card & ~3))) & 7  # the bits of a number below 16
        free ^= alike
        rank_seats(spot, holes, joined(spot.board.cards, SINGLE[card]), strengths)
        if duel:  # without a branch on who wins
            wins += copies * (strengths[0] > strengths[1])
            losses += copies * (strengths[0] < strengths[1])
        else:
            record_strengths(counts, strengths, copies)
    copies = count_bits(spot.free)
    counts.deals += copies
    if duel:
        record_duel(counts, 0, wins, copies - wins - losses, losses)
