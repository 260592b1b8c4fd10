"""`Spot`: an equity question as the kernels see it."""

cimport cython
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport JOKER, cards_of, count_bits, highest_bit
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.ranking.batch cimport current_kernels
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number, next_hand
from wildhand.rules.game cimport rules_of

from wildhand.errors import RangeError

cdef uint64_t ONE = 1


@cython.final
cdef class Spot:
    """The cards must already be checked against one another and the game.

    A seat is a tuple of its known cards, or a dict of weights by mask of ids, in which a lone joker is 52.
    """

    def __cinit__(self, game, list seats not None, board, dead):
        cdef int number
        self.game, self.rules, self.kernels = game, rules_of(game)[0], current_kernels()
        self.players, self.board_count = len(seats), len(board)
        self.free = (ONE << (JOKER + self.rules.jokers)) - (ONE << self.rules.lowest_id)
        self.board_ids, self.dead = self.take(board), self.take(dead)
        self.board = cards_of(self.board_ids)
        for number, seat in enumerate(seats):
            if not isinstance(seat, dict):
                self.seats[number].known = self.take(seat)
                self.seats[number].unknown = self.rules.hole - len(seat)
        for number, seat in enumerate(seats):
            if isinstance(seat, dict) and not self.set_range(&self.seats[number], seat):
                raise RangeError(f"players[{number}]: every hand of the range clashes with a known card")

    def __dealloc__(self):
        cdef int number
        for number in range(MOST_PLAYERS):
            free(self.seats[number].options)
            free(self.seats[number].weights)

    cdef uint64_t take(self, cards) except? 0:
        """Remove cards from `free`. Jokers go from the top, so those that stay follow on from the aces."""
        cdef uint64_t before = self.free
        cdef int card
        for card in cards:
            self.free ^= ONE << (highest_bit(self.free) if card >= JOKER else card)
        return before ^ self.free

    cdef int set_range(self, Seat* seat, dict weights) except -1:
        """Returns how many of its hands can be dealt. Weights are scaled to a greatest of 1, against underflow."""
        cdef uint64_t hand, ids
        cdef double weight, greatest = 0
        cdef int joker, number
        seat.options = <Option*>calloc(2 * len(weights) + 1, sizeof(Option))
        seat.weights = <double*>calloc(HAND_NUMBERS, sizeof(double))
        if seat.options == NULL or seat.weights == NULL:
            raise MemoryError
        for hand, weight in weights.items():
            for joker in range(2 if hand >> JOKER == 1 else 1):
                ids = hand + joker * (ONE << JOKER)
                if not ids & ~self.free:
                    seat.weights[hand_number(ids)] = weight
                    greatest = max(greatest, weight)
        # In the order of the numbers, so that a seed's result does not depend on how the range was written.
        ids = 3
        for number in range(HAND_NUMBERS):
            if seat.weights[number]:
                seat.weights[number] /= greatest
                seat.options[seat.option_count] = Option(ids, seat.weights[number])
                seat.option_count += 1
            ids = next_hand(ids)
        return seat.option_count

    cdef double weight_of(self, int seat, uint64_t hand) noexcept nogil:
        """The weight of two cards for a hold'em seat; zero if it cannot hold them."""
        cdef uint64_t known = self.seats[seat].known
        if self.seats[seat].option_count:
            return self.seats[seat].weights[hand_number(hand)]
        return hand & ~self.free == known

    cdef int list_symmetries(self, int* orders) noexcept nogil:
        """The orders of the suits that leave the spot as it is. Deals that differ by one of them count alike."""
        cdef int order, count = 0
        for order in range(SUIT_ORDERS):
            if renamed(self.board_ids, order) == self.board_ids and renamed(self.dead, order) == self.dead:
                if seats_unchanged(self.seats, self.players, order):
                    orders[count] = order
                    count += 1
        return count

    def symmetry_count(self):
        cdef int orders[SUIT_ORDERS]
        return self.list_symmetries(orders)

    @property
    def unknown_counts(self):
        """Each seat's number of unknown cards; zero for a range."""
        return [self.seats[seat].unknown for seat in range(self.players)]

    @property
    def range_sizes(self):
        """Each seat's number of live hands; zero if it is no range."""
        return [self.seats[seat].option_count for seat in range(self.players)]

    @property
    def boards_per_deal(self):
        """The ways to complete the board, once every seat has its cards."""
        cdef int seat, drawn, left = count_bits(self.free)
        cdef uint64_t ways = 1
        for seat in range(self.players):
            left -= self.rules.hole - count_bits(self.seats[seat].known)
        for drawn in range(5 - self.board_count):
            ways = ways * (left - drawn) // (drawn + 1)
        return ways

    def ranges(self):
        """For each seat that is a range, its live (mask of ids, weight) pairs."""
        return [
            [(self.seats[seat].options[at].ids, self.seats[seat].options[at].weight) for at in range(size)]
            for seat, size in enumerate(self.range_sizes) if size
        ]


cdef bint seats_unchanged(const Seat* seats, int players, int order) noexcept nogil:
    cdef int seat, at
    for seat in range(players):
        if renamed(seats[seat].known, order) != seats[seat].known:
            return False
        for at in range(seats[seat].option_count):
            if seats[seat].weights[hand_number(renamed(seats[seat].options[at].ids, order))] != (
                seats[seat].options[at].weight
            ):
                return False
    return True
