"""`ParsedSpot`: the arguments of an equity question, read into a `Spot`."""

cimport cython
from libc.stdint cimport uint16_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport JOKER, IdMask
from wildhand.cards.text cimport CardList
from wildhand.lookup.boards cimport Ranker
from wildhand.lookup.derived cimport derive_rows
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number
from wildhand.lookup.store cimport RankTable
from wildhand.odds.model.spot cimport (
    Option, Pot, boards_per_deal, give_card, range_count, seat_players, set_game, take_card, unknown_ways,
)
from wildhand.ranking.batch cimport current_kernels
from wildhand.rules.game cimport seats_for

from wildhand.errors import NoDealError, RangeError
from wildhand.messages.message import Message

include "plain_reading.pxi"


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class ParsedSpot:
    """The cards must already be checked against one another and the game.

    A seat is a tuple of its known cards, or the `HandList` of a range. `labels` has the text of the seats that were
    given as ranges. Errors call the seats by their `names`.
    """

    def __init__(self, Game game not None, list seats not None, board, dead, labels=(), names=None):
        cdef Spot* spot = &self.spot
        cdef CardList cards
        cdef int number
        self.start(game, len(seats))
        fill_seat(&spot.board, &spot.free, listed(board, &cards), game.rules.board)
        for card in dead:
            spot.dead |= take_card(&spot.free, card)
        for number, seat in enumerate(seats):
            if not isinstance(seat, HandList):
                fill_seat(&spot.seats[number], &spot.free, listed(seat, &cards), game.rules.hole)
            self.labels.append(labels[number] if number in labels else label_of(&cards, game.rules.hole))
        for number, seat in enumerate(seats):
            if isinstance(seat, HandList) and not self.set_range(&spot.seats[number], seat):
                name = names[number] if names else f"players[{number}]"
                raise NoDealError(Message("range_is_blocked", name))

    def set_stakes(self, stakes):
        """Their live seats must be the seats of this spot."""
        self.stakes, self.spot.pot_count = stakes, 0
        for seats, chips in stakes.pots:
            self.spot.pots[self.spot.pot_count] = Pot(seats, chips)
            self.spot.pot_count += 1

    cdef int start(self, Game game, int players) except -1:
        if self.game is not None or players > seats_for(&game.rules, 0):
            raise ValueError("a spot is made once, for no more players than the deck seats")
        self.game, self.labels = game, []
        return set_game(&self.spot, &game.rules, current_kernels(), players)

    def __dealloc__(self):
        cdef int number
        for number in range(self.spot.players):
            free(self.spot.seats[number].options)
            free(self.spot.seats[number].weights)

    cdef int set_range(self, Seat* seat, HandList hands) except -1:
        """Returns how many of its hands can be dealt. Weights are scaled to a greatest of 1, against underflow."""
        cdef double least = 1, greatest = 0
        cdef int at
        seat.options = <Option*>calloc(list_options(hands, self.spot.free, NULL) + 1, sizeof(Option))
        seat.weights = <double*>calloc(HAND_NUMBERS, sizeof(double))
        if seat.options == NULL or seat.weights == NULL:
            raise MemoryError
        seat.option_count = list_options(hands, self.spot.free, seat.options)
        for at in range(seat.option_count):
            greatest, least = max(greatest, seat.options[at].weight), min(least, seat.options[at].weight)
        if least < greatest < 1e-300:  # such doubles have few digits
            raise RangeError(Message("tiny_weights", "players"))
        seat.least_weight = least / greatest if greatest else 1
        for at in range(seat.option_count):
            seat.options[at].weight /= greatest
            if self.spot.rules.hole == 2:
                seat.weights[hand_number(seat.options[at].ids)] = seat.options[at].weight
        return seat.option_count

    @property
    def family(self):
        """Which fast paths apply, as a `Family`."""
        return self.spot.rules.family

    @property
    def has_flop(self):
        """Whether hands can be ranked by the rows of boards."""
        return self.spot.rules.has_flop

    @property
    def players(self):
        return self.spot.players

    @property
    def has_ranges(self):
        return range_count(&self.spot) > 0

    @property
    def range_sizes(self):
        """Each seat's number of live hands; zero if it is no range."""
        return [self.spot.seats[seat].option_count for seat in range(self.spot.players)]

    @property
    def unknown_ways(self):
        return unknown_ways(&self.spot)

    @property
    def boards_per_deal(self):
        return boards_per_deal(&self.spot)

    def level_range(self, int number):
        """Give every hand of a seat's range the weight 1, and return the weights that they had, by mask of ids."""
        cdef Seat* seat = &self.spot.seats[range(self.spot.players)[number]]
        cdef int at
        weights, seat.least_weight = {}, 1
        for at in range(seat.option_count):
            weights[seat.options[at].ids] = seat.options[at].weight
            seat.options[at].weight = seat.weights[hand_number(seat.options[at].ids)] = 1
        return weights

    def ranges(self):
        """For each seat that is a range, its live (mask of ids, weight) pairs."""
        cdef const Seat* seats = &self.spot.seats[0]
        return [
            [(seats[seat].options[at].ids, seats[seat].options[at].weight) for at in range(size)]
            for seat, size in enumerate(self.range_sizes) if size
        ]


cdef int list_options(HandList hands, IdMask left, Option* options) noexcept nogil:
    """Ascending, so that a seed's result does not depend on how the range was written. With NULL it only counts.

    A hand with one joker is dealt with either, so those come again with the second.
    """
    cdef int at, top, count = 0
    cdef IdMask ids
    for top in range(4):  # the two jokers' bits
        if top and not left >> JOKER:
            break
        for at in range(<int>hands.count):
            ids = hands.hand_at[at] + (<IdMask>(top == 2) << JOKER)
            if ids >> JOKER == <IdMask>top and not ids & ~left:
                if options != NULL:
                    options[count] = Option(ids, hands.weight(at))
                count += 1
    return count


def spot_on_ranks(Game game not None, ranks):
    """Two random hands in a game with a flop, ranked by tables that the generator has made and not loaded.

    `ranks` has the payload of each side's table.
    """
    cdef ParsedSpot parsed = ParsedSpot.__new__(ParsedSpot)
    cdef Spot* spot = &parsed.spot
    cdef const RankTable* table
    cdef bytes payload, rows
    cdef int side
    cdef bint two_play = game.rules.hole_plays == 2
    parsed.game, parsed.tables = game, ()
    seat_players(spot, &game.rules, current_kernels(), 2)
    for side in range(game.rules.side_count):
        payload = ranks[side]
        spot.tables[side] = table = <const RankTable*><const char*>payload
        rows = derive_rows(table.non_flush, two_play)
        spot.rankers[side] = Ranker(&table.non_flush[0], &table.flush[0], <const uint16_t*><const char*>rows, two_play)
        parsed.tables += payload, rows
    spot.board.unknown, spot.seats[0].unknown, spot.seats[1].unknown = 5, game.rules.hole, game.rules.hole
    return parsed


def with_first_hand(ParsedSpot blank not None, hand):
    """A copy of a `spot_on_ranks`, in which the first seat has those ids."""
    cdef ParsedSpot parsed = ParsedSpot.__new__(ParsedSpot)
    parsed.game, parsed.tables, parsed.labels = blank.game, blank.tables, ["", ""]
    parsed.spot = blank.spot
    for card in hand:
        give_card(&parsed.spot.seats[0], &parsed.spot.free, card)
    return parsed
