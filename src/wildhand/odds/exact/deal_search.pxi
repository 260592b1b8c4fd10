# Lists the ways to give every seat its hole cards, and maybe the board its own, a batch at a time.
# `survey_ranges` estimates their number.

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, malloc

from wildhand.cards.cardset cimport IDS, IdMask
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.slots cimport HAND_NUMBERS
from wildhand.odds.model.parsed_spot cimport ParsedSpot, list_symmetries
from wildhand.odds.model.spot cimport Option, Seat, Spot
from wildhand.rules.game cimport MOST_PLAYERS


cdef enum:
    STEPS_PER_BATCH = 2_000_000

# A power of two, which changes no digit. It keeps products of small weights from underflowing, and sums still fit.
cdef double FIRST_WEIGHT = 2.0 ** 800

# One choice of the search: a hand of a range, or one unknown card.
cdef struct Level:
    int seat        # the board comes after the players
    const Option* options
    int option_count
    bint ascending  # a later unknown card of the same seat, so that each set comes once
    int chosen
    IdMask used     # by the levels before
    double weight


cdef list narrowest_first(ParsedSpot parsed):
    """The seats with ranges, in an order that finds clashes early, and that does not depend on where they sit."""
    cdef const Seat* seat
    cdef int number
    found = []
    for number in range(parsed.spot.players):
        seat = &parsed.spot.seats[number]
        if seat.option_count:
            first_hands = (<const char*>seat.options)[:min(seat.option_count, <int>HAND_NUMBERS) * sizeof(Option)]
            found.append((seat.option_count, first_hands, number))
    return [entry[2] for entry in sorted(found)]


@cython.final
cdef class DealBatch:
    cdef int count
    cdef IdMask* hands    # [count][players + 1], the last being the board
    cdef double* weights
    cdef int* copies      # how many ways each stands for, by symmetry

    def __cinit__(self, int room, int places):
        self.hands = <IdMask*>malloc(room * places * sizeof(IdMask))
        self.weights = <double*>malloc(room * sizeof(double))
        self.copies = <int*>malloc(room * sizeof(int))
        if self.hands == NULL or self.weights == NULL or self.copies == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.hands)
        free(self.weights)
        free(self.copies)


@cython.final
cdef class DealBatches:
    """An iterator of batches of at most `room` ways. The seat `skipped` gets no cards, nor the board
    without `with_board`.

    With `symmetric`, only the first of the ways that differ by a symmetry of the spot is listed.
    """

    cdef ParsedSpot parsed
    cdef const Spot* spot
    cdef Option cards[IDS]
    cdef Level levels[IDS + 1]
    cdef int orders[SUIT_ORDERS]
    cdef int room, level_count, depth, order_count

    def __cinit__(self, ParsedSpot parsed not None, int room, bint symmetric, int skipped, bint with_board):
        cdef const Spot* spot = &parsed.spot
        cdef int card, seat, drawn, card_count = 0
        self.parsed, self.spot, self.room = parsed, spot, room
        self.order_count = list_symmetries(spot, self.orders) if symmetric else 1
        for card in range(IDS):
            if spot.free >> card & 1:
                self.cards[card_count] = Option(<IdMask>1 << card, 1)
                card_count += 1
        for seat in narrowest_first(parsed):
            self.add_level(seat, spot.seats[seat].options, spot.seats[seat].option_count, False)
        for seat in range(spot.players):
            for drawn in range(0 if seat == skipped else spot.seats[seat].unknown):
                self.add_level(seat, self.cards, card_count, drawn > 0)
        for drawn in range(spot.board.unknown if with_board else 0):
            self.add_level(spot.players, self.cards, card_count, drawn > 0)
        self.levels[0].chosen, self.levels[0].weight = -1, FIRST_WEIGHT

    cdef void add_level(self, int seat, const Option* options, int option_count, bint ascending) noexcept:
        cdef Level* level = &self.levels[self.level_count]
        level.seat, level.options, level.option_count, level.ascending = seat, options, option_count, ascending
        self.level_count += 1

    def __iter__(self):
        return self

    def __next__(self):
        if self.depth < 0:
            raise StopIteration
        cdef DealBatch batch = DealBatch(self.room, self.spot.players + 1)
        with nogil:
            self.fill(batch)
        return batch

    cdef void fill(self, DealBatch batch) noexcept nogil:
        cdef Level* level
        cdef int steps = 0
        while self.depth >= 0 and batch.count < self.room and steps < STEPS_PER_BATCH:
            level = &self.levels[self.depth]
            steps += 1
            if self.depth == self.level_count:
                self.append(batch, level.weight)
                steps += self.order_count
                self.depth -= 1
                continue
            level.chosen += 1
            if level.chosen == level.option_count:
                self.depth -= 1
            elif not level.options[level.chosen].ids & level.used:
                level[1].used = level.used | level.options[level.chosen].ids
                level[1].weight = level.weight * level.options[level.chosen].weight
                level[1].chosen = level.chosen if level[1].ascending else -1
                self.depth += 1

    cdef inline void append(self, DealBatch batch, double weight) noexcept nogil:
        cdef int seat, at, places = self.spot.players + 1, unchanged = 1
        cdef IdMask* hands = batch.hands + batch.count * places
        for seat in range(places - 1):
            hands[seat] = self.spot.seats[seat].known
        hands[places - 1] = self.spot.board.known
        for at in range(self.level_count):
            hands[self.levels[at].seat] |= self.levels[at].options[self.levels[at].chosen].ids
        for at in range(1, self.order_count):
            seat = 0
            while seat < places and renamed(hands[seat], self.orders[at]) == hands[seat]:
                seat += 1
            if seat == places:
                unchanged += 1
            elif renamed(hands[seat], self.orders[at]) < hands[seat]:
                return
        batch.weights[batch.count], batch.copies[batch.count] = weight, self.order_count // unchanged
        batch.count += 1


cdef struct Survey:
    const Seat* ranges[MOST_PLAYERS]
    int range_count
    uint64_t state
    double ways
    double steps
    bint complete


cdef void probe(Survey* survey, int depth, IdMask used, int probes, double stands_for) noexcept nogil:
    """Knuth's estimate of a search tree: follow a few branches, and let each stand for its siblings."""
    cdef const Seat* seat = survey.ranges[depth]
    cdef int live[HAND_NUMBERS]
    cdef int at, followed, start, count = 0, looked = min(seat.option_count, <int>HAND_NUMBERS)
    cdef double stride = <double>seat.option_count / looked  # a wide Omaha range is only sampled
    for at in range(looked):
        live[count] = <int>(at * stride)
        count += not seat.options[live[count]].ids & used
    survey.steps += stands_for * seat.option_count
    survey.complete &= looked == seat.option_count
    stands_for *= stride
    if depth + 1 == survey.range_count or count == 0:
        survey.ways += stands_for * count
        return
    followed = min(count, probes)
    survey.complete &= followed == count
    survey.state = survey.state * 6364136223846793005ULL + 1442695040888963407ULL
    start = (survey.state >> 33) % count
    for at in range(followed):
        probe(
            survey, depth + 1, used | seat.options[live[(start + at * count // followed) % count]].ids,
            probes // followed, stands_for * count / followed,
        )


def survey_ranges(ParsedSpot parsed not None, int probes):
    """Estimate the ways to deal the ranges, and the steps of listing them; and say whether that is exact."""
    cdef const Spot* spot = &parsed.spot
    cdef Survey survey
    cdef int seat
    survey.range_count = survey.state = 0
    survey.ways = survey.steps = 0
    survey.complete = True
    for seat in narrowest_first(parsed):
        survey.ranges[survey.range_count] = &spot.seats[seat]
        survey.range_count += 1
    if survey.range_count == 0:
        return 1.0, 0.0, True
    probe(&survey, 0, 0, probes, 1)
    return survey.ways, survey.steps, survey.complete
