"""`EquitySums`: what the seats took, in one chunk of work or in all so far; and the `Equity` that this gives."""

cimport cython
from cpython.object cimport PyObject_GenericSetAttr as set_field
from cpython.object cimport PyTypeObject
from libc.math cimport sqrt
from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport IDS, JOKER, IdMask
from wildhand.cards.suits cimport renamed
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number, next_hand
from wildhand.odds.model.counts cimport DUEL_KEYS, SeatAcrossBoards, start_counts
from wildhand.odds.model.histogram cimport Bar, add_weight, bar_at, bar_count, free_histogram, start_histogram
from wildhand.odds.model.payouts cimport POT, SeatPayouts, pots_taken, start_payouts, total_weight
from wildhand.odds.model.spot cimport Spot, range_count, run_outs_per_deal, unknown_ways
from wildhand.odds.model.spread cimport effective_deals, weighted_error
from wildhand.odds.model.symmetry cimport Symmetries, find_symmetries
from wildhand.pots.settle cimport Portions, settle, share_of
from wildhand.ranges.hand_lists cimport HandList
from wildhand.rules.shape cimport HAND_TYPE_LIMIT

from wildhand.cards.card import CARDS
from wildhand.errors import RangeError
from wildhand.messages.message import Message
from wildhand.odds.model.result import SIDE_FIELDS, Equity, PlayerEquity, Shares, type_shares


cdef extern from "Python.h":
    object PyType_GenericAlloc(PyTypeObject* kind, Py_ssize_t items)

# The least weight of all deals together. Near it, what the products of weights lose to underflow begins to count.
cdef double LEAST_WEIGHT = 1e-280
cdef tuple SIDE_NAMES = SIDE_FIELDS
cdef tuple ALL_CARDS = tuple(CARDS)


cdef inline object new_object(object kind):
    """With its slots empty, for `set_field`. A result's __init__ would take longer than counting a turn does."""
    return PyType_GenericAlloc(<PyTypeObject*>kind, 0)


cpdef EquitySums empty_sums(ParsedSpot parsed, bint detail=False, bint by_hand=False):
    cdef EquitySums sums = EquitySums.__new__(EquitySums)
    sums.parsed = parsed
    start_payouts(&sums.payouts, parsed.spot.players)
    if detail:
        sums.details = <Details*>calloc(1, sizeof(Details))
        if sums.details == NULL:
            raise MemoryError
        sums.payouts.outcomes = &sums.details.outcomes
        start_histogram(sums.payouts.outcomes, 1 << parsed.spot.players)
    if by_hand:
        sums.by_hand = <DuelWeights*>calloc(HAND_NUMBERS, sizeof(DuelWeights))
        if sums.by_hand == NULL:
            raise MemoryError
    if parsed.spot.board_count > 1:
        sums.across = <AcrossBoards*>calloc(1, sizeof(AcrossBoards))
        if sums.across == NULL:
            raise MemoryError
        sums.across.outcomes, sums.payouts.outcomes = sums.payouts.outcomes, NULL
    return sums


cdef void add_doubles(void* sums, const void* more, size_t size) noexcept:
    """For arrays and structs of doubles."""
    cdef size_t at
    for at in range(size // sizeof(double)):
        (<double*>sums)[at] += (<const double*>more)[at]


cdef object seat_type_shares(const double* weights):
    cdef double total = 0
    cdef int kind
    for kind in range(HAND_TYPE_LIMIT):
        total += weights[kind]
    return type_shares([weights[kind] for kind in range(HAND_TYPE_LIMIT)], total)


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class EquitySums:
    def __dealloc__(self):
        if self.details != NULL:
            free_histogram(&self.details.outcomes)
        free(self.details)
        free(self.by_hand)
        free(self.across)
        free(self.spread)

    cdef void open_counts(self, Counts* counts) noexcept nogil:
        """Counts that are to be paid into `payouts`."""
        start_counts(counts, &self.parsed.spot)
        counts.by_hand, counts.across = self.by_hand, self.across
        if self.details != NULL:
            counts.types = &self.details.types

    cdef Spread* open_spread(self) except NULL:
        if self.spread == NULL:
            self.spread = <Spread*>calloc(1, sizeof(Spread))
        if self.spread == NULL:
            raise MemoryError
        return self.spread

    @property
    def deals(self):
        return self.payouts.deals

    @property
    def effective_deals(self):
        """Of a sample: how many deals of equal weight it is worth."""
        return self.payouts.deals if self.spread == NULL else effective_deals(self.spread)

    @property
    def has_weight(self):
        """Whether the deals so far weigh enough for a result."""
        return total_weight(&self.payouts) >= LEAST_WEIGHT

    def add(self, EquitySums other not None):
        """`other` must have been made alike."""
        cdef int players = self.payouts.players
        cdef uint32_t place
        cdef Bar bar
        self.payouts.deals += other.payouts.deals
        self.payouts.out_of_memory |= other.payouts.out_of_memory
        add_doubles(self.payouts.seats, other.payouts.seats, players * sizeof(SeatPayouts))
        if self.by_hand != NULL:
            add_doubles(self.by_hand, other.by_hand, HAND_NUMBERS * sizeof(DuelWeights))
        if other.spread != NULL:
            add_doubles(self.open_spread(), other.spread, sizeof(Spread))
        if self.across != NULL:
            add_doubles(self.across.seats, other.across.seats, players * sizeof(SeatAcrossBoards))
        if self.details != NULL:
            add_doubles(self.details.types.weights, other.details.types.weights, sizeof(self.details.types.weights))
            for place in range(bar_count(&other.details.outcomes)):
                bar = bar_at(&other.details.outcomes, place)
                add_weight(&self.details.outcomes, bar.key, bar.weight)
            self.payouts.out_of_memory |= other.details.outcomes.out_of_memory

    cdef double standard_error(self, int seat, double total) noexcept:
        """Of a seat's equity. It is at least 1 / deals, since an outcome about that rare may not have come up yet."""
        cdef const Spot* spot = &self.parsed.spot
        if not range_count(spot) and unknown_ways(spot) * run_outs_per_deal(spot) == 1:
            return 0
        if self.spread != NULL:
            return weighted_error(self.spread, seat)
        cdef const SeatPayouts* own = &self.payouts.seats[seat]
        cdef double mean = pots_taken(own) / total, square = (own.scoops + own.split_squares / POT / POT) / total
        if self.across != NULL:
            mean, square = self.across.seats[seat].parts / total, self.across.seats[seat].squares / total
        return max(1.0 / self.payouts.deals, sqrt(max(0.0, square - mean * mean) / max(1, self.payouts.deals - 1)))

    def greatest_error(self):
        """The greatest standard error among the seats of a sample."""
        cdef int seat
        cdef double total = total_weight(&self.payouts)
        return max([self.standard_error(seat, total) for seat in range(self.payouts.players)])

    cdef list chips(self):
        """Each seat's mean payout from all pots."""
        cdef int seat
        cdef double total = total_weight(&self.payouts)
        return [self.payouts.seats[seat].chips / POT / total for seat in range(self.payouts.players)]

    cdef object player_equity(self, int seat, double total, object equity, object stderr):
        cdef const SeatPayouts* own = &self.payouts.seats[seat]
        cdef bint is_split = self.parsed.spot.rules.side_count > 1
        cdef int part
        player = new_object(PlayerEquity)
        set_field(player, "win", (own.scoops if self.across == NULL else self.across.seats[seat].scoops) / total)
        set_field(player, "tie", (own.splits if self.across == NULL else self.across.seats[seat].splits) / total)
        set_field(player, "equity", equity)
        set_field(player, "stderr", stderr)
        types = None if self.details == NULL else seat_type_shares(self.details.types.weights[seat])
        set_field(player, "hand_types", types)
        for part in range(4):
            set_field(player, SIDE_NAMES[part], own.sides[part] / total if is_split else None)
        set_field(player, "chips", None)
        return player

    cdef object outcome_shares(self, double total):
        """The likeliest comes first."""
        cdef list found = []
        cdef uint32_t place, seats
        cdef int seat
        cdef Bar bar
        for place in range(bar_count(&self.details.outcomes)):
            bar = bar_at(&self.details.outcomes, place)
            if bar.weight:
                found.append((-bar.weight, bar.key))
        found.sort()
        shares = Shares()
        shares._seats = self.payouts.players
        for negated, seats in found:
            winners = tuple([seat for seat in range(self.payouts.players) if seats >> seat & 1])
            shares[winners] = -<double>negated / total
        return shares

    cpdef object result(self, double done, object seed):
        """The `Equity` of a sample, or of a count if there is no seed."""
        cdef double total = total_weight(&self.payouts)
        cdef bint exact = seed is None and done == 1
        cdef list players = [], equities = []
        cdef int seat
        if self.payouts.out_of_memory or (self.details != NULL and self.details.outcomes.out_of_memory):
            raise MemoryError
        if total < LEAST_WEIGHT:
            raise RangeError(Message("tiny_weights", "players"))
        for seat in range(self.payouts.players):
            stderr = self.standard_error(seat, total) if seed is not None else 0.0 if exact else None
            equity = <object>(pots_taken(&self.payouts.seats[seat]) / total)
            players.append(self.player_equity(seat, total, equity, stderr))
            equities.append(equity)
        result = new_object(Equity)
        set_field(result, "players", tuple(players))
        set_field(result, "equities", tuple(equities))
        set_field(result, "exact", exact)
        set_field(result, "deals", self.payouts.deals)
        set_field(result, "done", done)
        set_field(result, "seed", seed)
        set_field(result, "outcomes", None if self.details == NULL else self.outcome_shares(total))
        set_field(result, "_seats", tuple(self.parsed.labels))
        return result if self.parsed.stakes is None else self.parsed.stakes.for_all_seats(result, self.chips())

    cdef void pool_hands(self, double* pots, double* deals) noexcept:
        """By hand number, with a lone joker as id 52: the pots that the first seat takes, and the weight of its deals.

        A count may have dealt only one of the hands that a symmetry of the spot makes alike, so those are pooled.
        """
        cdef Symmetries symmetries
        cdef double shares[DUEL_KEYS]
        cdef const double* own
        cdef Portions portions
        cdef int _, order, key, number
        cdef IdMask hand = 3
        find_symmetries(&self.parsed.spot, &symmetries)
        for key in range(1, DUEL_KEYS):
            portions = settle(key, 0)
            shares[key] = share_of(&portions, 0, 1)
        for _ in range(HAND_NUMBERS):
            number = hand_number(hand - (<IdMask>1 << JOKER) if hand >> JOKER == 2 else hand)
            for order in range(symmetries.count):
                own = self.by_hand[hand_number(renamed(hand, symmetries.orders[order]))]
                for key in range(1, DUEL_KEYS):
                    pots[number] += own[key] * shares[key]
                    deals[number] += own[key]
            hand = next_hand(hand)

    def hand_equities(self, HandList own_hands=None):
        """Two dicts by the first seat's pair of cards, from the highest: its equity, and its deals' relative weight.

        That is times the weights of `own_hands`.
        """
        cdef double pots[HAND_NUMBERS]
        cdef double deals[HAND_NUMBERS]
        cdef double own[HAND_NUMBERS]
        cdef double most = 0, most_own = 0
        cdef int at, high, low, number
        cdef dict equities = {}, weights = {}
        for number in range(HAND_NUMBERS):
            pots[number], deals[number], own[number] = 0, 0, own_hands is None
        self.pool_hands(pots, deals)
        if own_hands is not None:
            for at in range(own_hands.count):
                own[hand_number(own_hands.hand_at[at])] = own_hands.weight(at)
        for number in range(HAND_NUMBERS):
            most, most_own = max(most, deals[number]), max(most_own, own[number] * (deals[number] > 0))
        for high in range(IDS - 1, 0, -1):
            for low in range(high - 1, -1, -1):
                number = (high * (high - 1) >> 1) + low
                if deals[number] > 0:
                    cards = ALL_CARDS[high], ALL_CARDS[low]
                    equities[cards] = min(1.0, pots[number] / deals[number])
                    weights[cards] = deals[number] / most * (own[number] / most_own)
        return equities, weights
