# What each seat takes on several boards together, in DEALS deals. That tells a scoop from a smaller part, and gives a
# sample its standard error, as it does for one whose deals have weights.
#
# Equities and chips are not taken from here: they are settled board by board.
#
# The loops over deals have no branches, so that compilers vectorize them.

from libc.stdint cimport int16_t, int32_t, uint32_t
from libc.string cimport memset

from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.counts cimport AcrossBoards, SeatAcrossBoards
from wildhand.odds.model.histogram cimport add_weight
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.model.spread cimport Spread
from wildhand.odds.sampling.deck cimport DEALS
from wildhand.rules.game cimport MOST_PLAYERS, MOST_SIDES


cdef enum:
    # One board's pot. Its rarer shares are rounded down, and the squares of DEALS deals on four boards fit 31 bits.
    BOARD_POT = 720

# Deals in a row, of one weight.
cdef struct Stretch:
    int start, count
    double weight

cdef struct Parts:
    int16_t seats[MOST_PLAYERS][DEALS]


cdef inline void clear_parts(Parts* parts, int players) noexcept nogil:
    memset(parts.seats, 0, players * sizeof(parts.seats[0]))


cdef inline void add_parts_in_vectors(Parts* parts, const Spot* spot, const int16_t* series) noexcept nogil:
    cdef int16_t best[MOST_SIDES][DEALS]
    cdef int16_t winners[MOST_SIDES][DEALS]
    cdef int16_t part[DEALS]
    cdef const int16_t* own
    cdef int side, seat, deal
    memset(winners, 0, sizeof(winners))
    for side in range(spot.rules.side_count):
        for deal in range(DEALS):
            best[side][deal] = 1
        for seat in range(spot.players):
            own = series + (side * spot.players + seat) * DEALS
            for deal in range(DEALS):
                best[side][deal] = max(best[side][deal], own[deal])
        for seat in range(spot.players):
            own = series + (side * spot.players + seat) * DEALS
            for deal in range(DEALS):
                winners[side][deal] += own[deal] == best[side][deal]
    for side in range(spot.rules.side_count):
        for deal in range(DEALS):
            part[deal] = winners[side][deal] + (winners[side][deal] & -<int16_t>(winners[1][deal] != 0))
            part[deal] = <int16_t>(<float>BOARD_POT / <float>max(part[deal], <int16_t>1))
        for seat in range(spot.players):
            own = series + (side * spot.players + seat) * DEALS
            for deal in range(DEALS):
                parts.seats[seat][deal] += part[deal] & -<int16_t>(own[deal] == best[side][deal])


cdef inline avx2_copy add_parts_avx2(Parts* parts, const Spot* spot, const int16_t* series) noexcept nogil:
    add_parts_in_vectors(parts, spot, series)


cdef inline void add_parts(Parts* parts, const Spot* spot, const int16_t* series) noexcept nogil:
    """From one board's series, as `rank_deals` writes them. What it adds for spare deals means nothing."""
    if spot.avx2:
        add_parts_avx2(parts, spot, series)
    else:
        add_parts_in_vectors(parts, spot, series)


cdef inline void list_paid_seats(const Parts* parts, int players, Stretch deals, uint32_t* paid) noexcept nogil:
    """For each deal, a bit for each seat that has a part."""
    cdef int seat, deal
    memset(paid, 0, deals.count * sizeof(uint32_t))
    for seat in range(players):
        for deal in range(deals.count):
            paid[deal] |= <uint32_t>(parts.seats[seat][deals.start + deal] != 0) << seat


cdef inline void record_seat_parts(
    SeatAcrossBoards* own, const int16_t* parts, Stretch deals, int boards
) noexcept nogil:
    cdef int16_t scoops = 0, paid = 0, whole = boards * BOARD_POT
    cdef int32_t total = 0, squares = 0
    cdef int deal
    parts += deals.start
    for deal in range(deals.count):
        scoops += parts[deal] == whole
        paid += parts[deal] != 0
        total += parts[deal]
        squares += <int32_t>parts[deal] * parts[deal]
    own.scoops += deals.weight * boards * scoops
    own.splits += deals.weight * boards * (paid - scoops)
    own.parts += deals.weight * total / <int>BOARD_POT
    own.squares += deals.weight * squares / <int>BOARD_POT / whole


cdef inline avx2_copy record_seat_parts_avx2(
    SeatAcrossBoards* own, const int16_t* parts, Stretch deals, int boards
) noexcept nogil:
    record_seat_parts(own, parts, deals, boards)


cdef inline void record_parts(AcrossBoards* across, const Spot* spot, const Parts* parts, Stretch deals) noexcept nogil:
    """Once every board of those deals is added."""
    cdef uint32_t paid[DEALS]
    cdef int seat, deal
    for seat in range(spot.players):
        if spot.avx2:
            record_seat_parts_avx2(&across.seats[seat], &parts.seats[seat][0], deals, spot.board_count)
        else:
            record_seat_parts(&across.seats[seat], &parts.seats[seat][0], deals, spot.board_count)
    if across.outcomes != NULL:
        list_paid_seats(parts, spot.players, deals, paid)
        for deal in range(deals.count):
            add_weight(across.outcomes, paid[deal], deals.weight * spot.board_count)


cdef inline void record_spread(Spread* spread, const Spot* spot, const Parts* parts, Stretch runs) noexcept nogil:
    """The runs of one deal of the ranges are not independent, so only their mean counts."""
    cdef double share
    cdef int seat, run, total
    spread.weights += runs.weight
    spread.squares += runs.weight * runs.weight
    for seat in range(spot.players):
        total = 0
        for run in range(runs.start, runs.start + runs.count):
            total += parts.seats[seat][run]
        share = runs.weight * total / (BOARD_POT * spot.board_count * runs.count)
        spread.seats[seat].shares += share
        spread.seats[seat].crossed += share * runs.weight
        spread.seats[seat].squares += share * share
