# Counts the spots that need no plan.

from wildhand.odds.exact.last_card cimport count_last_card
from wildhand.odds.model.parsed_spot cimport new_sums
from wildhand.odds.model.spot cimport has_one_winner
from wildhand.rules.game cimport DEFAULT_HOLDEM, FLOP_GAME, HOLDEM

SHORTCUT_SCRATCH = max(sizeof(KnownScratch), sizeof(VersusScratch))


cdef Shortcut shortcut_for(const Spot* spot, bint detail) noexcept nogil:
    cdef int seat, unknown = 0
    if spot.rules.family < FLOP_GAME or not has_one_winner(spot):
        return NO_SHORTCUT
    for seat in range(spot.players):
        if spot.seats[seat].option_count:
            return NO_SHORTCUT
        unknown += spot.seats[seat].unknown
    if unknown == 0 and spot.board.unknown <= 1:
        return LAST_CARD
    cdef bint duel = spot.rules.family >= HOLDEM and spot.players == 2 and not detail
    cdef bint stored = duel and spot.rules.family == DEFAULT_HOLDEM and not spot.board.known | spot.dead
    if unknown == 0:
        return MATCHUP if stored else BOARD_CLASSES
    if not duel or unknown != 2 or spot.seats[0].unknown == 1:
        return NO_SHORTCUT
    return ALL_MATCHUPS if stored else VERSUS_RANDOM if spot.board.unknown <= 3 else NO_SHORTCUT


cdef void take_shortcut(
    const Spot* spot, Shortcut shortcut, const Matchup* matchups, Counts* counts, void* scratch
) noexcept nogil:
    cdef IdMask hands[MOST_PLAYERS]
    cdef Duel duel
    cdef int seat
    if shortcut == LAST_CARD:
        count_last_card(spot, counts)
        return
    for seat in range(spot.players):
        hands[seat] = spot.seats[seat].known
    if shortcut == BOARD_CLASSES:
        count_by_classes(spot, hands, counts, 1, scratch)
        counts.deals += boards_per_deal(spot)
        return
    seat = hands[0] == 0
    if shortcut == MATCHUP:
        duel = matchup_counts(matchups, hands[0], hands[1], spot.rules.jokers)
    elif shortcut == ALL_MATCHUPS:
        duel = all_matchups(matchups, hands[seat], spot.rules.jokers)
    else:
        duel = count_one_hand(spot, hands[seat], Part(0, 1), scratch)
    counts.deals += record_counts(counts, seat, duel, 1)


cdef int count_by_shortcut(const Spot* spot, Shortcut shortcut, Counts* counts) except -1:
    """A count of a few microseconds keeps the GIL, since another thread might hold it for milliseconds."""
    cdef const Matchup* matchups = matchup_table() if shortcut in (MATCHUP, ALL_MATCHUPS) else NULL
    if shortcut not in (BOARD_CLASSES, VERSUS_RANDOM):
        take_shortcut(spot, shortcut, matchups, counts, NULL)
        return 0
    scratch = PyBytes_FromStringAndSize(NULL, SHORTCUT_SCRATCH)
    cdef void* space = PyBytes_AS_STRING(scratch)
    if spot.board.unknown <= (2 if shortcut == BOARD_CLASSES else 1):
        take_shortcut(spot, shortcut, matchups, counts, space)
    else:
        with nogil:
            take_shortcut(spot, shortcut, matchups, counts, space)
    return 0


def count_at_once(ParsedSpot parsed not None, bint detail):
    """The `EquitySums` of all deals, or None if the spot needs a plan."""
    cdef Shortcut shortcut = shortcut_for(&parsed.spot, detail)
    if shortcut == NO_SHORTCUT:
        return None
    cdef EquitySums sums = new_sums(parsed, detail)
    count_by_shortcut(&parsed.spot, shortcut, &sums.counts)
    return sums
