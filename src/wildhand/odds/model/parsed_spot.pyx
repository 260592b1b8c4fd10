"""`ParsedSpot`: the arguments of an equity question, read into a `Spot`."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint16_t

from wildhand.cards.cardset cimport MOST_BOARDS, IdMask
from wildhand.cards.text cimport CardList
from wildhand.lookup.boards cimport Ranker
from wildhand.lookup.derived cimport derive_rows
from wildhand.lookup.store cimport RankTable
from wildhand.odds.model.range_seats cimport (
    PairSeatRoom, RangeHands, fill_pair_range, fill_range, lack_cards, list_options,
)
from wildhand.odds.model.spot cimport (
    Pot, boards_per_deal, cards_left_for_board, give_card, option_weight, range_count, seat_players, set_game,
    take_card, unknown_ways,
)
from wildhand.ranking.batch cimport current_kernels
from wildhand.rules.game cimport is_slow_to_rank, seats_for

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
            if not isinstance(seat, HandList):
                continue
            if seats.index(seat) < number:
                spot.seats[number] = spot.seats[<int>seats.index(seat)]
            elif not self.set_range(&spot.seats[number], seat):
                name = names[number] if names else f"players[{number}]"
                raise NoDealError(Message("range_is_blocked", name))

    def add_boards(self, boards):
        """Those after the first. Their known cards must be on the first board, or have been given as dead."""
        cdef Spot* spot = &self.spot
        cdef CardList cards
        cdef IdMask deck
        for board in boards[:MOST_BOARDS - spot.board_count]:
            deck = spot.rules.deck_ids
            fill_seat(&spot.later_boards[spot.board_count - 1], &deck, listed(board, &cards), spot.rules.board)
            spot.board_count += 1

    def set_stakes(self, stakes):
        """Their live seats must be the seats of this spot."""
        self.stakes, self.spot.pot_count = stakes, 0
        for seats, chips in stakes.pots:
            self.spot.pots[self.spot.pot_count] = Pot(seats, chips)
            self.spot.pot_count += 1

    cdef int start(self, Game game, int players) except -1:
        if self.game is not None or players > seats_for(&game.rules, 0):
            raise ValueError("a spot is made once, for no more players than the deck seats")
        self.game, self.labels, self.owned = game, [], ()
        return set_game(&self.spot, &game.rules, current_kernels(), players)

    cdef void* room_for(self, size_t size) except NULL:
        """Memory that lives as long as the spot does."""
        room = PyBytes_FromStringAndSize(NULL, size + 2)  # Python shares the shorter ones
        self.owned += (room,)
        return PyBytes_AS_STRING(room)

    cdef int set_range(self, Seat* seat, HandList hands) except -1:
        """Returns how many of its hands can be dealt. A wide Omaha range is large, so it is copied only if need be."""
        cdef RangeHands given = RangeHands(hands.hand_at, hands.weight_at, <int>hands.count)
        cdef IdMask free = self.spot.free
        cdef bint is_sound = True
        cdef size_t count
        if self.spot.rules.hole == 2:
            is_sound = fill_pair_range(seat, given, free, <PairSeatRoom*>self.room_for(sizeof(PairSeatRoom)))
        elif free == self.spot.rules.deck_ids and self.spot.rules.jokers < 2 and not hands.weighted:
            seat.option_count, seat.least_weight, self.owned = given.count, 1, (*self.owned, hands)
            seat.options = given.hands
        else:
            count = list_options(given, free, NULL, NULL)
            is_sound = fill_range(
                seat, given, free, <IdMask*>self.room_for(count * sizeof(IdMask)),
                <double*>self.room_for(count * sizeof(double) * hands.weighted),
            )
        if not is_sound:
            raise RangeError(Message("tiny_weights", "players"))
        return seat.option_count

    @property
    def family(self):
        """Which fast paths apply, as a `Family`."""
        return self.spot.rules.family

    @property
    def is_slow_to_rank(self):
        return is_slow_to_rank(self.spot.rules)

    @property
    def players(self):
        return self.spot.players

    @property
    def board_count(self):
        return self.spot.board_count

    @property
    def has_ranges(self):
        return range_count(&self.spot) > 0

    @property
    def range_sizes(self):
        """Each seat's number of live hands; zero if it is no range."""
        return [self.spot.seats[seat].option_count for seat in range(self.spot.players)]

    @property
    def least_weight(self):
        """Of any live hand, where the greatest of each range is 1."""
        return min([self.spot.seats[seat].least_weight or 1 for seat in range(self.spot.players)])

    @property
    def cards_to_come(self):
        """On the first board."""
        return self.spot.board.unknown

    @property
    def unknown_counts(self):
        """Each seat's number of cards to come."""
        return [self.spot.seats[seat].unknown for seat in range(self.spot.players)]

    @property
    def spare_cards(self):
        """Those that are left once every seat has its hand."""
        return cards_left_for_board(&self.spot)

    @property
    def unknown_ways(self):
        return unknown_ways(&self.spot)

    @property
    def boards_per_deal(self):
        return boards_per_deal(&self.spot)

    def needs_too_many_cards(self):
        """Whether the ranges need more cards than there are: of all that they name, of one rank, or of one suit."""
        return lack_cards(&self.spot)

    def ranges(self):
        """For each seat that is a range, its live (mask of ids, weight) pairs."""
        cdef const Seat* seats = &self.spot.seats[0]
        return [
            [(seats[seat].options[at], option_weight(&seats[seat], at)) for at in range(size)]
            for seat, size in enumerate(self.range_sizes) if size
        ]


def spot_on_ranks(Game game not None, ranks):
    """Two random hands in hold'em or Omaha, ranked by tables that the generator has made and not loaded.

    `ranks` has the payload of each side's table.
    """
    cdef ParsedSpot parsed = ParsedSpot.__new__(ParsedSpot)
    cdef Spot* spot = &parsed.spot
    cdef const RankTable* table
    cdef bytes payload, rows
    cdef int side
    cdef bint two_play = game.rules.two_play
    parsed.game, parsed.owned = game, ()
    seat_players(spot, &game.rules, current_kernels(), 2)
    for side in range(game.rules.side_count):
        payload = ranks[side]
        spot.tables[side] = table = <const RankTable*><const char*>payload
        rows = derive_rows(table.non_flush, two_play)
        spot.rankers[side] = Ranker(
            &table.non_flush[0], &table.flush[0], <const uint16_t*><const char*>rows, two_play, False
        )
        parsed.owned += payload, rows
    spot.board.unknown, spot.seats[0].unknown, spot.seats[1].unknown = 5, game.rules.hole, game.rules.hole
    return parsed


def with_first_hand(ParsedSpot blank not None, hand):
    """A copy of a `spot_on_ranks`, in which the first seat has those ids."""
    cdef ParsedSpot parsed = ParsedSpot.__new__(ParsedSpot)
    parsed.game, parsed.owned, parsed.labels = blank.game, blank.owned, ["", ""]
    parsed.spot = blank.spot
    for card in hand:
        give_card(&parsed.spot.seats[0], &parsed.spot.free, card)
    return parsed
