"""Reads the commonest hold'em ranges, such as "QQ+, AKs:0.5, A5s-A2s, AhKd", in a microsecond or two.

At anything else, a fault included, it gives up and parser.py starts again. So each message exists once.
"""

from cpython.conversion cimport PyOS_string_to_double
from cpython.unicode cimport PyUnicode_DATA
from libc.stdint cimport uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport ACE, JOKER, IdMask, lowest_bit


cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text)

cdef enum:
    LONGEST_TEXT = 30_000
    NATURAL_HANDS = 1326

    # Which suits two ranks may have: bit 4 * the higher card's suit + the lower one's.
    SUITED = 0x8421
    ANY_SUITS = 0xFFFF

# Such as AKs or AhKd.
cdef struct Hands:
    int high, low  # ranks
    int suits
    bint is_exact

cdef struct Reading:
    const char* at  # the text ends in a zero
    int lowest_rank
    bint weighted   # if not, `weights` is unset
    uint64_t lows[JOKER]  # by a hand's higher id: a bit for each lower one
    double weights[NATURAL_HANDS]

cdef signed char RANK_OF[128]
cdef signed char SUIT_OF[128]


cdef void number_letters(signed char* numbers, bytes letters):
    memset(numbers, -1, 128)
    for number, letter in enumerate(letters):
        numbers[<int>letter] = number


number_letters(RANK_OF, b"23456789TJQKA")
number_letters(SUIT_OF, b"cdhs")


cdef inline bint read_hands(Reading* reading, Hands* hands) noexcept:
    cdef const char* at = reading.at
    cdef int high_suit, low_suit, first = RANK_OF[<int>at[0]], second
    if first < 0:
        return False
    hands.is_exact = SUIT_OF[<int>at[1]] >= 0
    second = RANK_OF[<int>at[1 + hands.is_exact]]
    if min(first, second) < reading.lowest_rank:
        return False
    hands.high, hands.low = max(first, second), min(first, second)
    if hands.is_exact:
        high_suit, low_suit = SUIT_OF[<int>at[1]], SUIT_OF[<int>at[3]]
        if low_suit < 0 or (first == second and high_suit == low_suit):
            return False
        if 4 * first + high_suit < 4 * second + low_suit:
            high_suit, low_suit = low_suit, high_suit
        hands.suits, reading.at = 1 << 4 * high_suit + low_suit, at + 4
        return True
    hands.suits = SUITED if at[2] == c"s" else ANY_SUITS - SUITED if at[2] == c"o" else ANY_SUITS
    reading.at = at + 2 + (hands.suits != ANY_SUITS)
    if at[0] == c"J" and at[1] == c"K":  # it is also the name of a joker
        return False
    return first != second or hands.suits == ANY_SUITS


cdef inline double read_weight(Reading* reading) except? -1:
    """Negative if it gives up."""
    cdef const char* start = reading.at + 1
    cdef const char* end = start + 1
    cdef char* read_to
    if reading.at[0] != c":":
        return 1
    if start[0] != c"0" and start[0] != c"1":
        return -2
    if end[0] == c".":
        end += 1
        while c"0" <= end[0] <= c"9":
            end += 1
    cdef double weight = PyOS_string_to_double(start, &read_to, NULL)
    reading.at = end
    return weight if read_to == end and weight <= 1 else -2


cdef inline void set_weight(Reading* reading, int high, int low, int suits, double weight) noexcept:
    """A later entry replaces an earlier one."""
    cdef int suit, card, number
    cdef uint64_t lows
    if weight != 1 and not reading.weighted:
        reading.weighted = True
        for number in range(NATURAL_HANDS):
            reading.weights[number] = 1
    for suit in range(4):
        card = 4 * high + suit
        lows = <uint64_t>(suits >> 4 * suit & 15) << 4 * low & (<uint64_t>1 << card) - 1
        reading.lows[card] |= lows
        while reading.weighted and lows:
            reading.weights[(card * (card - 1) >> 1) + lowest_bit(lows)] = weight
            lows &= lows - 1


cdef inline bint read_entry(Reading* reading) except -1:
    cdef Hands first, last
    cdef int step
    if not read_hands(reading, &first):
        return False
    last = first
    if reading.at[0] == c"+" and not first.is_exact:
        reading.at += 1
        if first.high - first.low < 2:  # Pairs and connectors rise together.
            last.high, last.low = ACE, ACE - (first.high - first.low)
        else:
            last.low = first.high - 1
    elif reading.at[0] == c"-" and not first.is_exact:
        reading.at += 1
        if not read_hands(reading, &last) or last.is_exact or last.suits != first.suits:
            return False
        if last.low < first.low:
            first, last = last, first
    cdef bint both_rise = last.high - last.low == first.high - first.low
    if not both_rise and not last.low < last.high == first.high:
        return False
    cdef double weight = read_weight(reading)
    if weight < 0:
        return False
    for step in range(last.low - first.low + 1):
        set_weight(reading, first.high + step * both_rise, first.low + step, first.suits, weight)
    return reading.at[0] in (0, c",", c" ")


cpdef HandList read_simple_text(str text, Game game):
    """None if it gives up, as it does if the range is empty."""
    if game.rules.hole != 2 or not PyUnicode_IS_ASCII(text) or len(text) > LONGEST_TEXT:
        return None
    cdef Reading reading
    cdef const char* end = <const char*>PyUnicode_DATA(text) + len(text)
    cdef uint64_t lows
    cdef int card, low
    reading.at = <const char*>PyUnicode_DATA(text)
    reading.lowest_rank, reading.weighted = game.rules.lowest_id >> 2, False
    memset(reading.lows, 0, sizeof(reading.lows))
    while reading.at < end:
        if reading.at[0] in (c",", c" "):
            reading.at += 1
        elif not read_entry(&reading):
            return None
    cdef HandList made = HandList.__new__(HandList)
    while made.next_pass():
        for card in range(JOKER):
            lows = reading.lows[card]
            while lows:
                low = lowest_bit(lows)
                lows &= lows - 1
                made.put(
                    <IdMask>1 << card | <IdMask>1 << low,
                    reading.weights[(card * (card - 1) >> 1) + low] if reading.weighted else 1,
                )
    return made if made.count else None
