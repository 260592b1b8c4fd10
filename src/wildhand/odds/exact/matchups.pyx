"""The matchups counter: two hold'em hands before the flop, under the default rules, are looked up in a table.

It numbers the pairs of hands that differ by more than the names of their suits. The hand of the higher class is renamed
to the first hand of its class, and the other hand with it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t

from wildhand.cards.cardset cimport IDS, JOKER
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, hand_number, next_hand
from wildhand.lookup.store cimport MATCHUP_TABLE, table_at
from wildhand.odds.exact.planning.plan cimport NO_SEAT, random_seat
from wildhand.odds.model.counts cimport record_duel
from wildhand.odds.model.spot cimport Spot
from wildhand.rules.game cimport DEFAULT_HOLDEM


cdef enum:
    CLASSES = 169 + 2 * 13 + 1  # the two jokers count as different cards here

cdef IdMask HANDS[HAND_NUMBERS]
cdef uint8_t CLASS_OF[HAND_NUMBERS]
cdef uint8_t ORDER_TO_FIRST[HAND_NUMBERS]
cdef uint16_t NUMBERS[CLASSES][HAND_NUMBERS]  # from 1; zero is none


cdef inline IdMask plain_joker(IdMask hand) noexcept nogil:
    """A lone joker as id 52."""
    return hand - (<IdMask>1 << JOKER) if hand >> JOKER == 2 else hand


cdef int number_class(IdMask first, int count) noexcept:
    """Number the matchups of a class with itself and the lower ones, from `count` on."""
    cdef int other, order, own_class = CLASS_OF[hand_number(first)]
    cdef IdMask second
    for other in range(HAND_NUMBERS):
        second = HANDS[other]
        if CLASS_OF[other] > own_class or NUMBERS[own_class][other] or second != plain_joker(second):
            continue
        if first >> JOKER == 1 and second >> JOKER == 1:
            second += <IdMask>1 << JOKER
        if first & second:
            continue
        if count < MATCHUP_COUNT:
            MATCHUP_HANDS[count][0], MATCHUP_HANDS[count][1] = first, second
        count += 1
        for order in range(SUIT_ORDERS):
            if renamed(first, order) == first:
                NUMBERS[own_class][hand_number(renamed(HANDS[other], order))] = count
    return count


cdef int fill_numbers() except -1:
    cdef IdMask firsts[CLASSES]
    cdef IdMask hand, least
    cdef int high, low, order, number, classes = 0, count = 0
    for high in range(IDS):
        for low in range(high):
            hand = least = <IdMask>1 << high | <IdMask>1 << low
            number = hand_number(hand)
            HANDS[number] = hand
            for order in range(SUIT_ORDERS):
                if renamed(hand, order) < least:
                    least, ORDER_TO_FIRST[number] = renamed(hand, order), order
            if least == hand:
                firsts[classes], CLASS_OF[number] = hand, classes
                classes += 1
            CLASS_OF[number] = CLASS_OF[hand_number(least)]
    for number in range(classes):
        if firsts[number] == plain_joker(firsts[number]):
            count = number_class(firsts[number], count)
    if count != MATCHUP_COUNT:
        raise ImportError(f"{count} matchups are numbered, which is not the size of their table")
    return 0


cdef bint numbered = False
cdef object numbering = object()


cdef int number_matchups() except -1:
    """On first use, since it takes some milliseconds."""
    global numbered
    with cython.critical_section(numbering):
        if not numbered:
            fill_numbers()
            numbered = True
    return 0


cdef const Matchup* matchup_table() except NULL:
    number_matchups()
    return <const Matchup*>table_at(MATCHUP_TABLE)


cdef Duel matchup_counts(const Matchup* table, IdMask first, IdMask second, int deck_jokers) noexcept nogil:
    """Every board for two hands, as masks of ids that share no card, under the default rules."""
    cdef int held = ((first | second) >> JOKER & 1) + ((first | second) >> (JOKER + 1))
    cdef int jokers, spare = deck_jokers - held
    cdef Duel duel = Duel(0, 0, CHOOSE[JOKER + deck_jokers - 4][5])
    first, second = plain_joker(first), plain_joker(second)
    cdef bint swapped = CLASS_OF[hand_number(first)] < CLASS_OF[hand_number(second)]
    if swapped:
        first, second = second, first
    cdef int own = hand_number(first)
    cdef const Matchup* found = table + NUMBERS[CLASS_OF[own]][hand_number(renamed(second, ORDER_TO_FIRST[own]))] - 1
    for jokers in range(spare + 1):
        duel.wins += CHOOSE[spare][jokers] * found.wins[jokers]
        duel.ties += CHOOSE[spare][jokers] * found.ties[jokers]
    if swapped:
        duel.wins = duel.deals - duel.wins - duel.ties
    return duel


cdef Duel all_matchups(const Matchup* table, IdMask own, int deck_jokers) noexcept nogil:
    """One hand against every other."""
    cdef Duel one, duel = Duel(0, 0, 0)
    cdef IdMask other = 3
    while not other >> (JOKER + deck_jokers):
        if not other & own:
            one = matchup_counts(table, own, other, deck_jokers)
            duel = Duel(duel.wins + one.wins, duel.ties + one.ties, duel.deals + one.deals)
        other = next_hand(other)
    return duel


cdef bint estimate_matchups(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    if spot.rules.family != DEFAULT_HOLDEM or spot.players != 2 or spot.board.known | spot.dead:
        return False
    plan.unlisted_seat, plan.is_unbeatable = random_seat(task), not (task.detail and task.range_count)
    plan.way_cost = task.costs.matchup if plan.unlisted_seat == NO_SEAT else CHOOSE[50][2] * task.costs.next_matchup
    plan.needs_matchups = True
    return True


cdef int64_t count_by_matchups(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    cdef int seat = job.plan.unlisted_seat == 0
    cdef Duel duel
    if job.plan.unlisted_seat == NO_SEAT:
        duel = matchup_counts(job.task.matchups, hands[0], hands[1], job.spot.rules.jokers)
    else:
        duel = all_matchups(job.task.matchups, hands[seat], job.spot.rules.jokers)
    record_duel(job.counts, seat, weight * duel.wins, weight * duel.ties, weight * (duel.deals - duel.wins - duel.ties))
    return duel.deals
