# The matchup table: every board for each pair of hands before the flop.

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint32_t

from wildhand.cards.cardset cimport JOKER, IdMask, count_bits
from wildhand.lookup.store cimport MATCHUP_COUNT, Matchup
from wildhand.odds.exact.classes.class_winners cimport ClassWinners
from wildhand.odds.exact.classes.known_hands cimport count_known_hands
from wildhand.odds.exact.matchups cimport MATCHUP_HANDS, number_matchups
from wildhand.odds.model.counts cimport BOTH_WIN, FIRST_WINS, Counts, start_counts
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Spot, give_card

from wildhand.odds.model.parsed_spot import spot_on_ranks
from wildhand.rules.game import PLAIN_GAME

MATCHUPS = MATCHUP_COUNT


@cython.final
cdef class MatchupMaker:
    """`ranks` is the payload of the default rank table."""

    cdef ParsedSpot blank  # its deck has no jokers, so a count draws none

    def __cinit__(self, bytes ranks not None):
        number_matchups()
        self.blank = spot_on_ranks(PLAIN_GAME, [ranks])

    def run(self, int start, int stop):
        """The part of the payload for these matchups."""
        payload = bytearray((stop - start) * sizeof(Matchup))
        scratch = PyBytes_FromStringAndSize(NULL, sizeof(ClassWinners))
        cdef Matchup* matchups = <Matchup*><char*>payload
        cdef ClassWinners* space = <ClassWinners*>PyBytes_AS_STRING(scratch)
        cdef int number
        with nogil:
            for number in range(start, stop):
                self.count(MATCHUP_HANDS[number], &matchups[number - start], space)
        return bytes(payload)

    cdef void count(self, const IdMask* hands, Matchup* matchup, ClassWinners* scratch) noexcept nogil:
        cdef IdMask spare_jokers = (<IdMask>3 << JOKER) & ~(hands[0] | hands[1])
        cdef Spot spot = self.blank.spot
        cdef Counts counts
        cdef int jokers
        for jokers in range(count_bits(spare_jokers) + 1):
            if jokers:
                give_card(&spot.board, &spare_jokers, JOKER)
            start_counts(&counts, &spot)
            count_known_hands(&counts, hands, 1, scratch)
            matchup.wins[jokers] = <uint32_t>counts.winners.direct[<int>FIRST_WINS]
            matchup.ties[jokers] = <uint32_t>counts.winners.direct[<int>BOTH_WIN]
