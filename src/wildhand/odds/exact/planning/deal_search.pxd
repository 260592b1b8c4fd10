# Lists the ways to deal the cards that a plan leaves to it. `survey_ranges` estimates their number.

from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memcmp, memset

from wildhand.cards.cardset cimport IDS, IdMask, highest_bit, lowest_bit
from wildhand.cards.suits cimport renamed
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number
from wildhand.odds.exact.planning.plan cimport NOTHING, SEATS_AND_BOARD, Plan, RangeSurvey, Task
from wildhand.odds.model.spot cimport Seat, Spot
from wildhand.odds.model.symmetry cimport Symmetries
from wildhand.rules.game cimport MOST_PLAYERS


cdef extern from *:
    # A power of two, which changes no digit. It keeps products of small weights from underflowing, and sums still fit.
    const double FIRST_WEIGHT "0x1p800"

# One choice of the search: a hand of a range, or one unknown card.
cdef struct Level:
    int seat        # the board comes after the players
    const IdMask* options
    const double* weights  # NULL if all are 1
    int option_count
    bint ascending  # a later unknown card of the same seat, so that each set comes once
    int chosen
    IdMask used     # by the levels before
    double weight

cdef struct DealSearch:
    const Spot* spot
    const Symmetries* symmetries  # NULL if every way is listed
    int level_count, card_count
    int depth  # negative once all ways are listed
    int64_t steps
    IdMask cards[IDS]
    Level levels[IDS + 1]

cdef struct Way:
    double weight
    int copies  # how many ways it stands for, by symmetry


cdef inline bint is_narrower(const Seat* first, const Seat* second) noexcept nogil:
    if first.option_count != second.option_count:
        return first.option_count < second.option_count
    return memcmp(first.options, second.options, min(first.option_count, <int>HAND_NUMBERS) * sizeof(IdMask)) < 0


cdef inline int list_narrowest_first(const Spot* spot, int* seats) noexcept nogil:
    """The seats with ranges, in an order that finds clashes early, and that does not depend on where they sit."""
    cdef int seat, place, count = 0
    for seat in range(spot.players):
        if spot.seats[seat].option_count:
            place = count
            while place and is_narrower(&spot.seats[seat], &spot.seats[seats[place - 1]]):
                seats[place] = seats[place - 1]
                place -= 1
            seats[place] = seat
            count += 1
    return count


cdef inline void add_level(
    DealSearch* search, int seat, const IdMask* options, const double* weights, int option_count, bint ascending
) noexcept nogil:
    cdef Level* level = &search.levels[search.level_count]
    level.seat, level.option_count, level.ascending = seat, option_count, ascending
    level.options = options
    level.weights = weights
    search.level_count += 1


cdef inline void add_unknown_cards(DealSearch* search, int seat, int count) noexcept nogil:
    cdef IdMask free = search.spot.free
    cdef int drawn
    if count and not search.card_count:
        while free:
            search.cards[search.card_count] = <IdMask>1 << lowest_bit(free)
            search.card_count += 1
            free &= free - 1
    for drawn in range(count):
        add_level(search, seat, search.cards, NULL, search.card_count, drawn > 0)


cdef inline void start_search(DealSearch* search, const Task* task, const Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef int ranged[MOST_PLAYERS]
    cdef const Seat* hands
    cdef int at, seat
    search.spot, search.symmetries = spot, &task.symmetries if plan.is_symmetric else NULL
    search.level_count = search.card_count = search.depth = search.steps = 0
    search.levels[0].chosen, search.levels[0].used, search.levels[0].weight = -1, 0, 1
    if plan.listing == NOTHING:
        return
    for at in range(list_narrowest_first(spot, ranged)):
        hands = &spot.seats[ranged[at]]
        add_level(search, ranged[at], hands.options, hands.option_weights, hands.option_count, False)
        search.levels[0].weight = FIRST_WEIGHT
    for seat in range(spot.players):
        if seat != plan.unlisted_seat:
            add_unknown_cards(search, seat, spot.seats[seat].unknown)
    if plan.listing == SEATS_AND_BOARD:
        add_unknown_cards(search, spot.players, spot.board.unknown)


cdef inline void write_hands(const DealSearch* search, IdMask* hands) noexcept nogil:
    cdef const Spot* spot = search.spot
    cdef int seat, at
    for seat in range(spot.players):
        hands[seat] = spot.seats[seat].known
    hands[spot.players] = spot.board.known
    for at in range(search.level_count):
        hands[search.levels[at].seat] |= search.levels[at].options[search.levels[at].chosen]


cdef inline int copies_of_way(const Symmetries* symmetries, const IdMask* hands, int count) noexcept nogil:
    """Zero if another way stands for this one."""
    cdef int at, seat, unchanged = 1
    for at in range(1, symmetries.count):
        seat = 0
        while seat < count and renamed(hands[seat], symmetries.orders[at]) == hands[seat]:
            seat += 1
        if seat == count:
            unchanged += 1
        elif renamed(hands[seat], symmetries.orders[at]) < hands[seat]:
            return 0
    return symmetries.count // unchanged


cdef inline bint next_way(DealSearch* search, int64_t last_step, IdMask* hands, Way* way) noexcept nogil:
    """Write each seat's ids and then the board's. Returns False at the end, or once the search is at `last_step`."""
    cdef Level* level
    while search.depth >= 0 and search.steps < last_step:
        level = &search.levels[search.depth]
        search.steps += 1
        if search.depth == search.level_count:
            search.depth -= 1
            write_hands(search, hands)
            way.weight, way.copies = level.weight, 1
            if search.symmetries != NULL:
                way.copies = copies_of_way(search.symmetries, hands, search.spot.players)
                search.steps += search.symmetries.count
            if way.copies:
                return True
            continue
        level.chosen += 1
        if level.chosen == level.option_count:
            search.depth -= 1
        elif not level.options[level.chosen] & level.used:
            level[1].used = level.used | level.options[level.chosen]
            level[1].weight = level.weight if level.weights == NULL else level.weight * level.weights[level.chosen]
            if search.depth + 1 < search.level_count:
                level[1].chosen = level.chosen if level[1].ascending else -1
            search.depth += 1
    return False


cdef struct Prober:
    const Spot* spot
    int seats[MOST_PLAYERS]
    int range_count
    uint64_t state
    RangeSurvey found


cdef inline void probe(Prober* prober, int depth, IdMask used, int probes, double stands_for) noexcept nogil:
    """Knuth's estimate of a search tree: follow a few branches, and let each stand for its siblings."""
    cdef const Seat* seat = &prober.spot.seats[prober.seats[depth]]
    cdef int live[HAND_NUMBERS]
    cdef int at, followed, start, count = 0, looked = min(seat.option_count, <int>HAND_NUMBERS)
    cdef double stride = <double>seat.option_count / looked  # a wide Omaha range is only sampled
    for at in range(looked):
        live[count] = <int>(at * stride)
        count += not seat.options[live[count]] & used
    prober.found.steps += stands_for * seat.option_count
    prober.found.exact &= looked == seat.option_count
    stands_for *= stride
    if depth + 1 == prober.range_count or count == 0:
        prober.found.ways += stands_for * count
        return
    followed = min(count, probes)
    prober.found.exact &= followed == count
    prober.state = prober.state * 6364136223846793005ULL + 1442695040888963407ULL
    start = (prober.state >> 33) % count
    for at in range(followed):
        probe(
            prober, depth + 1, used | seat.options[live[(start + at * count // followed) % count]],
            probes // followed, stands_for * count / followed,
        )


cdef inline RangeSurvey survey_two_pair_ranges(const Seat* first, const Seat* second) noexcept nogil:
    """In hold'em, a hand meets all of the other range but those with one of its cards, and itself has both."""
    cdef int holding[IDS]
    cdef int at, ways = 0
    cdef IdMask hand
    memset(holding, 0, sizeof(holding))
    for at in range(second.option_count):
        holding[lowest_bit(second.options[at])] += 1
        holding[highest_bit(second.options[at])] += 1
    for at in range(first.option_count):
        hand = first.options[at]
        ways += second.option_count - holding[lowest_bit(hand)] - holding[highest_bit(hand)]
        ways += second.weights[hand_number(hand)] != 0
    return RangeSurvey(ways, first.option_count * (second.option_count + 1), True)


cdef inline RangeSurvey survey_three_pair_ranges(const Spot* spot, const int* seats) noexcept nogil:
    """For each hand of the first, it counts the pairs of the others as wide/triples.pxd weighs them."""
    cdef const Seat* first = &spot.seats[seats[0]]
    cdef uint8_t by_pair[2][IDS][64]  # for the second and the third range
    cdef uint8_t holding[3][64]       # for those, and for the hands that both have
    cdef int totals[3]
    cdef const Seat* seat
    cdef int number, at, low, high, card, sharing
    cdef int64_t ways = 0
    memset(by_pair, 0, sizeof(by_pair))
    memset(holding, 0, sizeof(holding))
    totals[:] = [spot.seats[seats[1]].option_count, spot.seats[seats[2]].option_count, 0]
    for number in range(2):
        seat = &spot.seats[seats[1 + number]]
        for at in range(seat.option_count):
            low, high = lowest_bit(seat.options[at]), highest_bit(seat.options[at])
            by_pair[number][low][high] = by_pair[number][high][low] = 1
            holding[number][low] += 1
            holding[number][high] += 1
            if number and by_pair[0][low][high]:
                holding[2][low] += 1
                holding[2][high] += 1
                totals[2] += 1
    cdef uint8_t left[2][64]
    cdef int sizes[2]
    for at in range(first.option_count):
        low, high, sharing = lowest_bit(first.options[at]), highest_bit(first.options[at]), 0
        for number in range(2):
            sizes[number] = totals[number] - holding[number][low] - holding[number][high] + by_pair[number][low][high]
            for card in range(64):
                left[number][card] = holding[number][card] - by_pair[number][low][card] - by_pair[number][high][card]
            left[number][low] = left[number][high] = 0
        for card in range(64):
            sharing += left[0][card] * left[1][card]
        ways += sizes[0] * sizes[1] - sharing
        ways += totals[2] - holding[2][low] - holding[2][high] + (by_pair[0][low][high] & by_pair[1][low][high])
    return RangeSurvey(ways, first.option_count * (1 + 0.8 * totals[0] * (1.0 + totals[1])), True)


cdef inline RangeSurvey survey_ranges(const Spot* spot, int probes) noexcept nogil:
    cdef Prober prober
    prober.spot, prober.state, prober.range_count = spot, 0, list_narrowest_first(spot, prober.seats)
    if prober.range_count == 0:
        return RangeSurvey(1, 0, True)
    if prober.range_count == 1:
        return RangeSurvey(spot.seats[prober.seats[0]].option_count, spot.seats[prober.seats[0]].option_count, True)
    if prober.range_count == 2 and spot.rules.hole == 2:
        return survey_two_pair_ranges(&spot.seats[prober.seats[0]], &spot.seats[prober.seats[1]])
    if prober.range_count == 3 and spot.rules.hole == 2:
        return survey_three_pair_ranges(spot, prober.seats)
    prober.found = RangeSurvey(0, 0, True)
    probe(&prober, 0, 0, probes, 1)
    return prober.found
