"""`icm`: what stacks are worth in a tournament's prizes.

In Malmuth and Harville's model, each next place goes to one of the players left, with a chance in proportion to its
stack. That is a race of clocks which ring at exponential times, with the stacks as their rates. So a player's value is
one integral: over the time at which its clock rings, of the prize that is left by then. In the logarithm of time the
integrand is smooth and dies away at both ends, so the trapezoid rule is right to some twelve digits.
"""

from libc.math cimport exp, expm1, log, sqrt
from libc.stdlib cimport calloc, free

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.pots.amounts import read_amounts


cdef enum:
    MOST_PLAYERS = 200

# The prize of one more player, after so many others have rung. It is zero past the paid places.
ctypedef double[MOST_PLAYERS + 1] PrizesLeft

cdef struct Race:
    int players, paid
    double log_stacks[MOST_PLAYERS]
    double values[MOST_PLAYERS]
    # Row i is the mean over whether each player from i on has rung. The last row is the prizes themselves.
    PrizesLeft prizes[MOST_PLAYERS + 1]


cdef void add_moment(Race* race, double log_time, double step) noexcept nogil:
    cdef double rung[MOST_PLAYERS]
    cdef double silent[MOST_PLAYERS]
    cdef double rates[MOST_PLAYERS]
    cdef PrizesLeft ahead  # the chance that so many of the earlier players have rung
    cdef const double* later
    cdef double prize
    cdef int player, place, places
    for player in range(race.players - 1, -1, -1):
        rates[player] = exp(min(log_time + race.log_stacks[player], 6.0))  # Past that, every clock has rung.
        rung[player], silent[player], later = -expm1(-rates[player]), exp(-rates[player]), &race.prizes[player + 1][0]
        for place in range(min(player, race.paid)):
            race.prizes[player][place] = silent[player] * later[place] + rung[player] * later[place + 1]
    ahead[0] = 1
    for player in range(race.players):
        places, later, prize = min(player + 1, race.paid), &race.prizes[player + 1][0], 0
        for place in range(places):
            prize += ahead[place] * later[place]
        race.values[player] += step * rates[player] * silent[player] * prize
        ahead[places] = 0
        for place in range(places, 0, -1):
            ahead[place] = silent[player] * ahead[place] + rung[player] * ahead[place - 1]
        ahead[0] *= silent[player]


cdef list race_values(list stacks, list prizes):
    """No stack is empty, and there are no more prizes than stacks."""
    # The more players there are, the shorter the time in which one place is likely to be taken.
    cdef double step = min(0.2, 0.7 / sqrt(len(stacks)))
    # Any clock rings before `start`, or after `end`, with a chance below 10^-15.
    cdef double start = -log(sum(stacks)) - 35, end = -log(min(stacks)) + 3.6
    cdef Race* race = <Race*>calloc(1, sizeof(Race))
    cdef int at
    if race == NULL:
        raise MemoryError
    try:
        race.players, race.paid = len(stacks), len(prizes)
        for at in range(race.players):
            race.log_stacks[at] = log(stacks[at])
        for at in range(race.paid):
            race.prizes[race.players][at] = prizes[at]
        with nogil:
            for at in range(<int>((end - start) / step) + 2):
                add_moment(race, start + at * step, step)
        return [race.values[at] for at in range(race.players)]
    finally:
        free(race)


def icm(stacks, prizes):
    """Return each player's expected prize, by the Independent Chip Model of Malmuth and Harville, to nine digits.

    `stacks` has the chips of up to 200 players, and `prizes` the prize for each place, from the first. Empty stacks
    share the last places.

    >>> [round(value, 2) for value in icm([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    cdef list chips = [float(stack) for stack in read_amounts("stacks", stacks)]
    cdef list paid = [float(prize) for prize in read_amounts("prizes", prizes)]
    if not 1 <= len(chips) <= MOST_PLAYERS:
        raise GameError(Message("wrong_stack_count", "stacks", most=<int>MOST_PLAYERS, count=len(chips)))
    if len(paid) > len(chips):
        raise GameError(Message("more_prizes_than_players", "prizes", players=len(chips), count=len(paid)))
    cdef list live = [stack for stack in chips if stack]
    # Equal stacks get the very same value, where rounding would set them a little apart.
    values = dict(zip(live, race_values(live, paid[:len(live)]))) if live else {}
    if len(live) < len(chips):
        values[0.0] = sum(paid[len(live):]) / float(len(chips) - len(live))
    return tuple([float(f"{values[stack]:.13g}") for stack in chips])
