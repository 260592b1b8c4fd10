# Ranks exactly five cards by trying everything that each joker may be. Slow and plain: it feeds the generator.

cimport cython
from libc.stdint cimport uint16_t, uint32_t

from wildhand.cards.cardset cimport ACE, JOKER, RANKS
from wildhand.rules.shape cimport STRAIGHT, TOP_STRENGTH, is_suited, shape_type

from itertools import permutations

from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.high_hands import shapes_by_strength


@cython.final
cdef class PlainRanking:
    cdef int lowest_id
    cdef bint unique, bug
    cdef uint32_t shapes[TOP_STRENGTH + 1]
    cdef uint16_t strengths[13 * 13 * 13 * 13 * 13][2]  # [the ranks in any order, in base 13][all of one suit]

    def __cinit__(self, deck, wild):
        cdef int strength, index, rank
        self.lowest_id = 4 * LOWEST_RANKS[deck]
        self.unique = wild == "unique"
        self.bug = wild == "bug"
        # Weakest first, so a flush overwrites the suited entry of its ranks. Ranks that repeat keep their unsuited
        # strength there: a flush has five different ranks.
        for strength, (hand_type, ranks) in enumerate(shapes_by_strength(deck), 1):
            self.shapes[strength] = hand_type
            for rank in ranks:
                self.shapes[strength] = self.shapes[strength] << 4 | rank
            for order in permutations(ranks):
                index = 0
                for rank in order:
                    index = RANKS * index + rank
                self.strengths[index][True] = strength
                if not is_suited(self.shapes[strength]):
                    self.strengths[index][False] = strength

    def packed_shapes(self):
        """The shape of each strength, from 0, as shape.pxd lays it out; zero where there is none."""
        return self.shapes

    cdef int natural_strength(self, const int* five) noexcept nogil:
        cdef int place, index = 0
        cdef bint suited = True
        for place in range(5):
            index = RANKS * index + (five[place] >> 2)
            suited &= five[place] & 3 == five[0] & 3
        return self.strengths[index][suited]

    cdef int best_from(self, int* five, int place, bint needs_run_or_suit) noexcept nogil:
        """The best strength over the substitutes for the jokers at `place` and after."""
        cdef int card, strength, best = 0
        while place < 5 and five[place] < JOKER:
            place += 1
        if place == 5:
            strength = self.natural_strength(five)
            if needs_run_or_suit and not is_suited(self.shapes[strength]):
                return strength if shape_type(self.shapes[strength]) == STRAIGHT else 0
            return strength
        for card in range(self.lowest_id, JOKER):
            if self.unique and card in (five[0], five[1], five[2], five[3], five[4]):
                continue
            five[place] = card
            best = max(best, self.best_from(five, place + 1, needs_run_or_suit or (self.bug and card >> 2 != ACE)))
            five[place] = JOKER
        return best

    cdef int strength(self, const int* five) noexcept nogil:
        cdef int cards[5]
        cdef int place
        for place in range(5):
            cards[place] = five[place]
        return self.best_from(cards, 0, False)
