# Marks the sets of cards that fill a pattern's places, for every way to choose its variables.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport RANKS, IdMask, count_bits

# From hand_bits.pxi: HandBits


cdef enum:
    SUIT_VARIABLES = 4
    VARIABLES = 10  # then those of ranks, of which a hand has at most six

cdef IdMask CLUBS = 0x1111111111111

cdef struct Place:
    IdMask anyway                   # the cards that fit, whatever the suit variables are
    IdMask by_suit[SUIT_VARIABLES]  # those that fit if they have that variable's suit
    int rank_variable               # or -1

cdef struct Pattern:
    Place places[6]
    int size
    int variables       # a bit for each that it has
    int like_the_last   # a bit for each rank variable that could swap places with the one before it
    IdMask values[VARIABLES]  # the cards of each one's suit or rank
    IdMask fitting[6]   # for each place, under those values
    int64_t steps


cdef void fill_places(HandBits found, Pattern* pattern, int place, IdMask hand, IdMask left) noexcept nogil:
    """`left` are the cards to try here. Places in a row that take the same cards take them in rising order."""
    cdef IdMask card
    pattern.steps += count_bits(left) + 1
    while left:
        card = left & (~left + 1)
        left ^= card
        if place + 1 == pattern.size:
            found.mark(hand | card)
        elif pattern.fitting[place + 1] == pattern.fitting[place]:
            fill_places(found, pattern, place + 1, hand | card, left)
        else:
            fill_places(found, pattern, place + 1, hand | card, pattern.fitting[place + 1] & ~(hand | card))


cdef void choose_values(HandBits found, Pattern* pattern, int variable, int suits, int ranks) noexcept nogil:
    """`suits` and `ranks` have a bit for each value that is still free."""
    cdef const Place* place
    cdef int at, value
    if variable == VARIABLES:
        for at in range(pattern.size):
            place = &pattern.places[at]
            pattern.fitting[at] = place.anyway
            for value in range(SUIT_VARIABLES):
                pattern.fitting[at] |= place.by_suit[value] & pattern.values[value]
            if place.rank_variable >= 0:
                pattern.fitting[at] &= pattern.values[place.rank_variable]
        pattern.steps += 10
        fill_places(found, pattern, 0, 0, pattern.fitting[0])
    elif not pattern.variables >> variable & 1:
        pattern.values[variable] = 0
        choose_values(found, pattern, variable + 1, suits, ranks)
    elif variable < SUIT_VARIABLES:
        for value in range(4):
            if suits >> value & 1:
                pattern.values[variable] = CLUBS << value
                choose_values(found, pattern, variable + 1, suits ^ 1 << value, ranks)
    else:
        for value in range(RANKS):
            pattern.values[variable] = <IdMask>15 << 4 * value
            if pattern.like_the_last >> variable & 1 and pattern.values[variable] > pattern.values[variable - 1]:
                break  # The other order gives the same hands.
            if ranks >> value & 1:
                choose_values(found, pattern, variable + 1, suits, ranks ^ 1 << value)


def mark_pattern(HandBits found not None, places, int variables, int like_the_last, int free_suits, int free_ranks):
    """There is a place for each card of `found`'s hands. Returns the steps that it took."""
    cdef Pattern pattern
    cdef int at, variable
    pattern.size, pattern.variables, pattern.steps = found.size, variables, 0
    pattern.like_the_last = like_the_last
    for at in range(pattern.size):
        pattern.places[at].anyway, by_suit, pattern.places[at].rank_variable = places[at]
        for variable in range(SUIT_VARIABLES):
            pattern.places[at].by_suit[variable] = by_suit[variable]
    if pattern.size == 0:
        found.mark(0)
        return 0
    with nogil:
        choose_values(found, &pattern, 0, free_suits, free_ranks)
    return pattern.steps
