# `EquitySums`: who took how much, in one chunk of work or in all so far; and the result that this gives.

from libc.math cimport sqrt

from wildhand.cards.cardset cimport highest_bit
from wildhand.odds.model.counts cimport Takings, pots_taken, start_counts, total_weight
from wildhand.rules.shape cimport HAND_TYPE_LIMIT

from wildhand.odds.model.result import Equity, PlayerEquity, outcome_shares, type_shares

cdef object new_object = object.__new__  # a result's __init__ would take longer than counting a turn does


cdef EquitySums new_sums(ParsedSpot parsed, bint detail):
    cdef EquitySums sums = EquitySums.__new__(EquitySums)
    sums.parsed = parsed
    start_counts(&sums.counts, parsed.spot.players, parsed.spot.kernels.avx2)
    if detail:
        sums.counts.details = <Details*>calloc(1, sizeof(Details))
        if sums.counts.details == NULL:
            raise MemoryError
        sums.counts.details.shapes = &parsed.spot.tables[0].shapes[0]
    return sums


def empty_sums(ParsedSpot parsed not None, bint detail=False, bint by_hand=False):
    """Empty `EquitySums`."""
    cdef EquitySums sums = new_sums(parsed, detail)
    if by_hand:
        sums.by_hand = <HandCounts*>calloc(HAND_NUMBERS, sizeof(HandCounts))
        if sums.by_hand == NULL:
            raise MemoryError
    return sums


cdef void add_takings(Takings* sums, const Takings* more) noexcept:
    cdef int at
    for at in range(4):
        sums.sides[at] += more.sides[at]
    sums.scoops += more.scoops
    sums.splits += more.splits
    sums.split_parts += more.split_parts
    sums.split_squares += more.split_squares
    sums.chips += more.chips


cdef int add_details(Details* sums, const Details* more, int players) except -1:
    cdef int seat, place
    for seat in range(players):
        for place in range(HAND_TYPE_LIMIT):
            sums.types[seat][place] += more.types[seat][place]
    for place in range(<int>more.capacity):
        if more.outcomes[place].winners:
            add_outcome(sums, more.outcomes[place].winners, more.outcomes[place].weight)
    sums.out_of_memory |= more.out_of_memory
    return 0


@cython.final
cdef class EquitySums:
    def __dealloc__(self):
        if self.counts.details != NULL:
            free(self.counts.details.outcomes)
        free(self.counts.details)
        free(self.by_hand)

    @property
    def deals(self):
        return self.counts.deals

    @property
    def weight(self):
        """Of all deals."""
        return total_weight(&self.counts)

    def add(self, EquitySums other not None):
        """`other` must have been opened alike."""
        cdef int at
        self.counts.deals += other.counts.deals
        for at in range(self.counts.players):
            add_takings(&self.counts.seats[at], &other.counts.seats[at])
        if self.counts.details != NULL:
            add_details(self.counts.details, other.counts.details, self.counts.players)
        for at in range(0 if self.by_hand == NULL else <int>HAND_NUMBERS):
            self.by_hand[at].pots += other.by_hand[at].pots
            self.by_hand[at].weight += other.by_hand[at].weight

    cdef double standard_error(self, int seat, double total) noexcept:
        """Of a seat's equity. It is at least 1 / deals, since an outcome about that rare may not have come up yet."""
        cdef const Spot* spot = &self.parsed.spot
        if not range_count(spot) and unknown_ways(spot) * boards_per_deal(spot) == 1:
            return 0
        cdef const Takings* own = &self.counts.seats[seat]
        cdef double mean = pots_taken(own) / total, square = (own.scoops + own.split_squares / POT / POT) / total
        return max(1.0 / self.counts.deals, sqrt(max(0.0, square - mean * mean) / max(1, self.counts.deals - 1)))

    def greatest_error(self):
        """Of a sample."""
        cdef int seat
        cdef double total = total_weight(&self.counts)
        return max([self.standard_error(seat, total) for seat in range(self.counts.players)])

    def chips(self):
        """Each seat's mean payout from all pots."""
        cdef int seat
        cdef double total = total_weight(&self.counts)
        return [self.counts.seats[seat].chips / POT / total for seat in range(self.counts.players)]

    def result(self, double done, seed):
        """The `Equity` of a sample, or of a count if there is no seed. The weight must not be zero."""
        cdef Details* details = self.counts.details
        cdef double total = total_weight(&self.counts)
        cdef bint exact = seed is None and done == 1
        cdef const Takings* own
        cdef list players = [], equities = []
        cdef int at
        for at in range(self.counts.players):
            own = &self.counts.seats[at]
            player, equity = new_object(PlayerEquity), <object>(pots_taken(own) / total)
            player._win, player._tie, player._equity = own.scoops / total, own.splits / total, equity
            player._stderr = self.standard_error(at, total) if seed is not None else 0.0 if exact else None
            player._hand_types = None if details == NULL else type_shares(details.types[at], total)
            player._sides = player._chips = None
            if self.parsed.spot.rules.side_count > 1:
                player._sides = own.sides[0] / total, own.sides[1] / total, own.sides[2] / total, own.sides[3] / total
            players.append(player)
            equities.append(equity)
        outcomes = None
        if details != NULL:
            if details.out_of_memory:
                raise MemoryError
            weights = {details.outcomes[at].winners: details.outcomes[at].weight for at in range(<int>details.capacity)}
            outcomes = outcome_shares(weights, total, self.counts.players)
        result = new_object(Equity)
        result._players, result._equities, result._seats = tuple(players), tuple(equities), tuple(self.parsed.labels)
        result._exact, result._deals, result._done = exact, self.counts.deals, done
        result._seed, result._outcomes = seed, outcomes
        return result if self.parsed.stakes is None else self.parsed.stakes.for_all_seats(result, self.chips())

    def hand_equities(self):
        """The first seat's equity and weight for each pair of ids that it can hold, higher first, with jokers as 52.

        A count may have dealt only one of the hands that a symmetry of the spot makes alike, so those are pooled.
        """
        cdef int orders[SUIT_ORDERS]
        cdef int _, order, number, order_count = list_symmetries(&self.parsed.spot, orders)
        cdef IdMask hand = 3
        cdef double pots, deals
        found = {}
        for _ in range(HAND_NUMBERS):
            pots = deals = 0
            for order in range(order_count):
                number = hand_number(renamed(hand, orders[order]))
                pots += self.by_hand[number].pots
                deals += self.by_hand[number].weight
            if deals > 0:
                ids = min(highest_bit(hand), <int>JOKER), lowest_bit(hand)
                found[ids] = min(1.0, pots / deals), deals / order_count + found.get(ids, (0, 0))[1]
            hand = next_hand(hand)
        return found
