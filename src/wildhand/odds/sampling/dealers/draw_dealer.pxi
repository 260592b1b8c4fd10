# Plays out the draws of a draw game, one deal at a time, and fills the columns of all unknown cards.

cimport cython
from libc.stdint cimport int8_t

from wildhand.cards.cardset cimport IDS, IdMask, count_bits, lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.sampling.dealers.keeping cimport LowRule, kept_in_a_high, kept_in_a_low, low_rule
from wildhand.odds.sampling.deck cimport DEALS, Column
from wildhand.odds.sampling.random cimport Random, Words, take_below
from wildhand.rules.game cimport HIGH, MOST_PLAYERS

# From dealer.pxi: Dealer, Pool


cdef struct Stub:
    int8_t cards[IDS]
    int left
    IdMask discards


cdef inline void refill_stub(Stub* stub) noexcept nogil:
    while stub.discards:
        stub.cards[stub.left] = lowest_bit(stub.discards)
        stub.left += 1
        stub.discards &= stub.discards - 1


cdef inline IdMask take_cards(Stub* stub, Random* random, Words* words, int count) noexcept nogil:
    """The stub and its discards must have so many."""
    cdef IdMask taken = 0
    cdef int _, at
    for _ in range(count):
        if stub.left == 0:
            refill_stub(stub)
        at = take_below(random, words, stub.left)
        taken |= <IdMask>1 << stub.cards[at]
        stub.left -= 1
        stub.cards[at] = stub.cards[stub.left]
    return taken


# What every deal of a spot starts from.
cdef struct DrawPlan:
    const Spot* spot
    int rounds
    LowRule rules[MOST_PLAYERS]
    bint is_dealt[MOST_PLAYERS]
    Stub stub


cdef inline void play_draws(const DrawPlan* plan, Random* random, Words* words, IdMask* drawn) noexcept nogil:
    """Leaves each seat's cards in `drawn`, less those that it was given."""
    cdef const Spot* spot = plan.spot
    cdef Stub stub = plan.stub
    cdef IdMask thrown
    cdef int turn, seat
    for seat in range(spot.players):
        drawn[seat] = take_cards(&stub, random, words, spot.rules.hole if plan.is_dealt[seat] else 0)
    for turn in range(plan.rounds):
        for seat in range(spot.players):
            if turn == 0 and not plan.is_dealt[seat]:
                drawn[seat] = take_cards(&stub, random, words, spot.seats[seat].unknown)
                continue
            if spot.rules.sides[0].kind == HIGH:
                thrown = drawn[seat] ^ kept_in_a_high(spot, drawn[seat])
            else:
                thrown = drawn[seat] ^ kept_in_a_low(&plan.rules[seat], drawn[seat])
            drawn[seat] ^= thrown | take_cards(&stub, random, words, count_bits(thrown))
            stub.discards |= thrown


cdef inline void fill_drawn_columns(const DrawPlan* plan, Random* random, Column* columns) noexcept nogil:
    cdef IdMask drawn[DEALS][MOST_PLAYERS]
    cdef Words words
    cdef int _, deal, seat
    words.left = 0
    for deal in range(DEALS):
        play_draws(plan, random, &words, drawn[deal])
    for seat in range(plan.spot.players):
        for _ in range(plan.spot.seats[seat].unknown):
            for deal in range(DEALS):
                columns[0][deal] = lowest_bit(drawn[deal][seat])
                drawn[deal][seat] &= drawn[deal][seat] - 1
            columns += 1


cdef avx2_copy fill_drawn_columns_avx2(const DrawPlan* plan, Random* random, Column* columns) noexcept nogil:
    fill_drawn_columns(plan, random, columns)


@cython.final
cdef class DrawDealer(Dealer):
    """With every hand full, the deck must have as many cards left as any seat may throw away."""

    cdef DrawPlan plan

    def __cinit__(self, ParsedSpot parsed, range_seats, draws, dealt):
        cdef int seat
        self.deals_every_card = True
        self.plan.spot, self.plan.rounds, self.plan.stub.discards = self.spot, draws.rounds, self.spot.free
        refill_stub(&self.plan.stub)
        for seat in range(self.spot.players):
            self.plan.rules[seat] = low_rule(self.spot, seat, draws.keep[seat], draws.stand[seat])
            self.plan.is_dealt[seat] = dealt[seat]

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        """It fills every deal, since the spare ones are ranked too."""
        if self.spot.avx2:
            fill_drawn_columns_avx2(&self.plan, random, columns)
        else:
            fill_drawn_columns(&self.plan, random, columns)
        return wanted
