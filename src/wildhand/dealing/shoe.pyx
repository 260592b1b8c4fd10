"""Deals hands without a repeated id from a shoe of several decks, in constant memory.

A card comes with a chance in proportion to its copies left, as from a real shoe. Nothing here tells one id from
another, so each hand alone is uniform.

With p players to go, only min(copies, p) of an id are usable. `slack` is the usable cards less the needed ones, and
dealing can finish exactly if it is not negative. An id with p copies or more loses a usable one whether this hand takes
it or not, so a hand first takes as many of those as keep the slack from going below zero.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport IDS
from wildhand.odds.sampling.random cimport STREAMS, Random, fill_words, random_from
from wildhand.support.buffers cimport data_of


@cython.final
cdef class Shoe:
    """The arguments must be checked: the shoe has cards for all players, and a hand is at most a deck."""

    cdef Random random
    cdef uint64_t words[STREAMS]
    cdef int words_left
    cdef int64_t decks, players, players_left
    cdef uint8_t deck[IDS]
    cdef int cards, deck_size
    # The first `count` places hold the ids that are left, in any order, and their copies.
    cdef uint8_t ids[IDS]
    cdef int64_t copies[IDS]
    cdef int count
    cdef int64_t most  # at least the greatest number of copies

    def __cinit__(self, bytes state not None, deck, int64_t decks, int64_t players, int cards):
        self.random = random_from(state)
        for card in deck[:IDS]:
            self.deck[self.deck_size] = card
            self.deck_size += 1
        self.decks, self.players, self.cards = decks, players, cards

    def deal_into(self, hands):
        """Fill each row with the next hand. After the last player, the next deal starts from a full shoe."""
        cdef uint8_t* first = <uint8_t*>data_of(hands)
        cdef Py_ssize_t row, rows = len(hands)
        with nogil:
            for row in range(rows):
                if self.players_left == 0:
                    self.refill()
                self.deal_hand(first + row * self.cards)

    cdef void refill(self) noexcept nogil:
        cdef int place
        for place in range(self.deck_size):
            self.ids[place], self.copies[place] = self.deck[place], self.decks
        self.count, self.most, self.players_left = self.deck_size, self.decks, self.players

    cdef void deal_hand(self, uint8_t* hand) noexcept nogil:
        cdef int place, plentiful = 0, forced = 0
        if self.decks > 1 and (self.players_left <= self.most or self.players_left % 32 == 0):
            forced = self.survey(&plentiful)
        for place in range(self.cards):
            self.swap(place, self.draw(place, plentiful if place < forced else self.count))
            hand[place] = self.ids[place]
        for place in range(self.cards - 1, -1, -1):
            self.copies[place] -= 1
            if self.copies[place] == 0:
                self.count -= 1
                self.swap(place, self.count)
        self.players_left -= 1

    cdef int survey(self, int* plentiful) noexcept nogil:
        """Move the ids with a copy for every player left to the front, and return how many this hand must take."""
        cdef int64_t slack = -self.players_left * self.cards
        cdef int place
        self.most = 0
        for place in range(self.count):
            self.most = max(self.most, self.copies[place])
            slack += min(self.copies[place], self.players_left)
            if self.copies[place] >= self.players_left:
                self.swap(place, plentiful[0])
                plentiful[0] += 1
        return <int>max(0, plentiful[0] - slack)

    cdef inline int draw(self, int first, int stop) noexcept nogil:
        """A place in the range, in proportion to its copies: a uniform one, kept with chance copies / most."""
        cdef uint32_t bound = stop - first
        cdef uint64_t word, scaled
        cdef int place
        while True:
            if self.words_left == 0:
                fill_words(&self.random, self.words, STREAMS)
                self.words_left = STREAMS
            self.words_left -= 1
            word = self.words[self.words_left]
            scaled = (word >> 32) * bound
            if <uint32_t>scaled < bound and <uint32_t>scaled < (<uint32_t>0 - bound) % bound:
                continue  # Lemire's rejection, which makes the place exactly uniform
            place = first + <int>(scaled >> 32)
            if <double><uint32_t>word * self.most < 4294967296.0 * self.copies[place]:
                return place

    cdef inline void swap(self, int first, int second) noexcept nogil:
        self.ids[first], self.ids[second] = self.ids[second], self.ids[first]
        self.copies[first], self.copies[second] = self.copies[second], self.copies[first]
