# Deals ranges that seldom fit together. The seats take turns, each from the hands that are still free, and the deal
# gets a weight that undoes the favour to the early seats.
#
# A seat looks only at a window of its hands, which starts anywhere. It takes a free one by its weight times its tilt.
# The deal's weight is then multiplied by (the window's free hands, so weighed) / (the tilt of the one taken). Each hand
# is as likely as any other to be in the window, so that is unbiased for any width.

cimport cython
from libc.stdint cimport int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Seat
from wildhand.odds.sampling.deck cimport Column
from wildhand.odds.sampling.random cimport Random, Words, random_from, take_fraction
from wildhand.odds.sampling.dealers.tilts cimport ByCard, Scattered, find_tilts, tilted_weight
from wildhand.rules.game cimport MOST_PLAYERS

from math import gcd

# From dealer.pxi: Dealer, Pool


cdef enum:
    BLOCK = 32        # hands that are tested together
    FEW_FREE = 64     # A window this many times as wide as its free hands has mostly blocks with none.
    FREE_WANTED = 24  # in a window, by weight. With fewer, luck alone would make the deals' weights differ.
    PICK_ROOM = 128

cdef struct Turn:
    Scattered range
    const double* tilts
    int window

# One seat's choice so far.
cdef struct Pick:
    int place
    double total  # of the tilted weights of the free hands
    double free   # the same without tilts
    int count     # The free hands that are not weighed yet follow.
    int places[PICK_ROOM + BLOCK]


cdef inline void weigh_free_hands(const Turn* turn, Pick* pick, double fraction) noexcept nogil:
    """One of them takes the place of the earlier choice, by their share of the weight so far."""
    cdef double running[PICK_ROOM + BLOCK]
    cdef double total = 0
    cdef int at, chosen = 0
    for at in range(pick.count):
        total += tilted_weight(&turn.range, pick.places[at], turn.tilts)
        running[at] = total
        pick.free += 1 if turn.range.weights == NULL else turn.range.weights[pick.places[at]]
    pick.total += total
    fraction *= pick.total
    if fraction < total:
        for at in range(pick.count):
            chosen += running[at] <= fraction
        pick.place = pick.places[chosen]
    pick.count = 0


cdef inline bint has_free_hand(const IdMask* hands, IdMask used) noexcept nogil:
    """In a block. Only zero has its top bit set once 1 is taken from it, and that vectorizes on every processor."""
    cdef IdMask less_one = 0
    cdef int at
    for at in range(BLOCK):
        less_one |= (hands[at] & used) - 1
    return less_one >> 63


cdef inline void pick_hand(const Turn* turn, IdMask used, Random* random, Words* words, Pick* pick) noexcept nogil:
    cdef const IdMask* hands = turn.range.hands
    cdef int at, count, size, left = turn.window
    cdef int start = min(<int>(take_fraction(random, words) * turn.range.count), turn.range.count - 1)
    cdef bint are_few = turn.window > FEW_FREE * FREE_WANTED
    pick.total = pick.free = pick.count = 0
    while left:
        size = min(<int>BLOCK, left, turn.range.count - start)
        if size < BLOCK or not are_few or has_free_hand(hands + start, used):
            count = pick.count
            for at in range(start, start + size):
                pick.places[count] = at
                count += hands[at] & used == 0
            pick.count = count
            if count >= PICK_ROOM:
                weigh_free_hands(turn, pick, take_fraction(random, words))
        left -= size
        start = 0 if start + size == turn.range.count else start + size
    weigh_free_hands(turn, pick, take_fraction(random, words))


cdef avx2_copy pick_hand_avx2(const Turn* turn, IdMask used, Random* random, Words* words, Pick* pick) noexcept nogil:
    pick_hand(turn, used, random, words, pick)


@cython.final
cdef class TurnDealer(Dealer):
    """Seats with the same range must be next to each other. Call `rehearse` until the windows are wide enough."""

    cdef Turn turns[MOST_PLAYERS]
    cdef ByCard tilts[MOST_PLAYERS]
    cdef list owned
    cdef public double scale  # Each weight starts from it, so that their squares neither underflow nor overflow.
    cdef readonly bint has_sound_tilts

    def __cinit__(self, ParsedSpot parsed, range_seats):
        cdef Scattered ranges[MOST_PLAYERS]
        cdef const Seat* seat
        cdef int number
        self.owned, self.scale = [], 1
        for number in range(self.range_count):
            seat = &self.spot.seats[self.range_seats[number]]
            if number and seat.options == self.spot.seats[self.range_seats[number - 1]].options:
                ranges[number] = ranges[number - 1]
            else:
                self.scatter(seat, &ranges[number])
            self.turns[number] = Turn(ranges[number], &self.tilts[number][0], min(seat.option_count, 2 * FREE_WANTED))
        self.has_sound_tilts = find_tilts(ranges, self.range_count, self.tilts)

    cdef void* room_for(self, size_t size) except NULL:
        cdef bytearray room = bytearray(size)
        self.owned.append(room)
        return <char*>room

    cdef int scatter(self, const Seat* seat, Scattered* scattered) except -1:
        """Steps of the golden section spread any stretch evenly over the range."""
        cdef int at, source = 0, count = seat.option_count, step = <int>(0.618034 * count)
        while gcd(step, count) > 1:
            step += 1
        scattered[0] = Scattered(count, <IdMask*>self.room_for(count * sizeof(IdMask)), NULL)
        if seat.option_weights != NULL:
            scattered.weights = <double*>self.room_for(count * sizeof(double))
        for at in range(count):
            scattered.hands[at] = seat.options[source]
            if scattered.weights != NULL:
                scattered.weights[at] = seat.option_weights[source]
            source += step - (count if source + step >= count else 0)
        return 0

    cdef double try_deal(self, Random* random, Words* words, IdMask* hands, double* free) noexcept nogil:
        """Returns its weight, which is zero if a seat finds no hand. `free` gets what each seat saw, if it looked."""
        cdef const Turn* turn
        cdef IdMask cards, used = 0
        cdef double weight = self.scale
        cdef Pick pick
        cdef int number
        for number in range(self.range_count):
            turn = &self.turns[number]
            if self.spot.avx2:
                pick_hand_avx2(turn, used, random, words, &pick)
            else:
                pick_hand(turn, used, random, words, &pick)
            free[number] = pick.free
            if not pick.total:
                return 0
            cards = hands[number] = turn.range.hands[pick.place]
            used |= cards
            weight *= pick.total * turn.range.count / turn.window
            while cards:
                weight /= turn.tilts[lowest_bit(cards)]
                cards &= cards - 1
        return weight

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        cdef IdMask hands[MOST_PLAYERS]
        cdef double free[MOST_PLAYERS]
        cdef Words words
        cdef int number, place, count = 0, size = self.spot.rules.hole
        words.left = 0
        while count < wanted and pool.tries_left > 0:
            pool.tries_left -= 1
            pool.weights[count] = self.try_deal(random, &words, hands, free)
            if not pool.weights[count]:
                continue
            for number in range(self.range_count):
                for place in range(size):
                    memset(columns[size * number + place] + count * self.runs, lowest_bit(hands[number]), self.runs)
                    hands[number] &= hands[number] - 1
            count += 1
        return count

    def rehearse(self, bytes state not None, int64_t tries):
        """Then widen the windows that had too few free hands.

        Returns the weight of each try, the mean number of hands looked at and of those free, and whether any widened.
        """
        cdef Random random = random_from(state)
        cdef IdMask hands[MOST_PLAYERS]
        cdef double free[MOST_PLAYERS]
        cdef double all_free[MOST_PLAYERS]
        cdef double looks[MOST_PLAYERS]
        cdef double looked = 0, found = 0, wanted
        cdef Words words
        cdef Turn* turn
        cdef int number, _
        cdef bint widened = False
        words.left, weights = 0, []
        memset(all_free, 0, sizeof(all_free))
        memset(looks, 0, sizeof(looks))
        for _ in range(tries):
            for number in range(self.range_count):
                free[number] = -1
            weights.append(self.try_deal(&random, &words, hands, free))
            for number in range(self.range_count):
                looks[number] += free[number] >= 0
                all_free[number] += max(0.0, free[number])
        for number in range(self.range_count):
            turn = &self.turns[number]
            looked, found = looked + looks[number] * turn.window, found + all_free[number]
            wanted = FREE_WANTED * looks[number]
            if all_free[number] < 0.7 * wanted and turn.window < turn.range.count:
                wanted = turn.window * wanted / max(all_free[number], wanted / 32)
                turn.window, widened = <int>min(wanted, <double>turn.range.count), True
        return weights, looked / tries, found / tries, widened
