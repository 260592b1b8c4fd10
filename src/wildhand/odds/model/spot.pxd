# `Spot`: an equity question as the kernels see it. A `ParsedSpot` holds one; a batch fills one again and again.

from libc.string cimport memcpy

from wildhand.cards.cardset cimport (
    JOKER, MOST_BOARDS, SINGLE, CardSet, IdMask, as_ranked, count_bits, highest_bit, joined, list_bits, lowest_bit,
    no_cards,
)
from wildhand.lookup.boards cimport Ranker, any_five_strength, find_ranker
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.slots cimport CHOOSE, hand_number
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.pots.layers cimport next_pot
from wildhand.pots.settle cimport SeatSet
from wildhand.ranking.kernels.vector_kernels cimport Kernels
from wildhand.rules.game cimport HIGH, MOST_PLAYERS, MOST_SIDES, Rules


# Known cards and a number of unknown ones, or else a range. Seats may share a range's arrays.
cdef struct Seat:
    IdMask known
    CardSet cards                 # the same
    int unknown
    int option_count              # of the range's live hands; zero if it is no range
    const IdMask* options         # ascending
    const double* option_weights  # the greatest is 1; NULL if all are
    const double* weights         # in hold'em: the same, by hand number
    double least_weight

cdef struct Pot:
    SeatSet seats  # those that may win it
    double chips

cdef struct Spot:
    # The game:
    const Rules* rules
    const Kernels* kernels
    bint avx2
    const RankTable* tables[MOST_SIDES]
    Ranker rankers[MOST_SIDES]
    int players
    int pot_count
    Pot pots[MOST_PLAYERS]  # the main pot has every seat, and each later one some of the seats of the one before
    # The cards:
    IdMask free    # the deck less every known card
    IdMask dead
    Seat board     # it is dealt as a seat is
    Seat seats[MOST_PLAYERS]
    # Each board is complete in itself, so the cards with which they all begin are known in each.
    int board_count
    Seat later_boards[MOST_BOARDS - 1]


cdef inline void seat_players(Spot* spot, const Rules* rules, const Kernels* kernels, int players) noexcept nogil:
    """`spot` must start as zeros, and `rules` outlive it. Only sampling needs `kernels`."""
    spot.rules, spot.kernels, spot.avx2 = rules, kernels, kernels != NULL and kernels.avx2
    spot.players, spot.free, spot.board_count = players, rules.deck_ids, 1
    spot.pot_count, spot.pots[0] = 1, Pot((<SeatSet>1 << players) - 1, 0)


cdef inline int set_game(Spot* spot, const Rules* rules, const Kernels* kernels, int players) except -1:
    """As `seat_players`, with the tables that are loaded."""
    cdef int side
    seat_players(spot, rules, kernels, players)
    for side in range(rules.side_count):
        spot.tables[side] = rank_table(rules.sides[side].table)
        find_ranker(&spot.rankers[side], rules, side, spot.tables[side])
    return 0


cdef inline void set_bets(Spot* spot, const double* bets) noexcept nogil:
    """Make a pot for each distinct bet of a table at which nobody has folded."""
    cdef SeatSet contenders = (<SeatSet>1 << spot.players) - 1
    cdef double level = 0
    spot.pot_count = 0
    while contenders & (contenders - 1):
        spot.pots[spot.pot_count].seats = contenders
        spot.pots[spot.pot_count].chips = next_pot(bets, spot.players, &contenders, &level)
        spot.pot_count += 1


cdef inline double called_level(const Spot* spot, const double* bets) noexcept nogil:
    """After `set_bets`: how much of a bet is in pots. The rest goes back."""
    cdef SeatSet last = spot.pots[spot.pot_count - 1].seats
    cdef double level = bets[lowest_bit(last)]
    while last:
        level = min(level, bets[lowest_bit(last)])
        last &= last - 1
    return level


cdef inline IdMask take_card(IdMask* free, int card) noexcept nogil:
    """The card must be free. Jokers go from the top, so those that stay follow on from the aces."""
    cdef IdMask taken = <IdMask>1 << (highest_bit(free[0] | 1) if card >= JOKER else card)
    free[0] &= ~taken
    return taken


cdef inline void empty_seat(Seat* seat, int size) noexcept nogil:
    seat.known, seat.cards, seat.unknown = 0, no_cards(), size


cdef inline void give_card(Seat* seat, IdMask* free, int card) noexcept nogil:
    seat.known |= take_card(free, card)
    seat.cards = joined(seat.cards, SINGLE[card])
    seat.unknown -= 1


cdef inline IdMask wild_ids(const Spot* spot) noexcept nogil:
    """The jokers too."""
    return spot.rules.wild_ids | <IdMask>3 << JOKER


cdef inline int list_free_cards(const Spot* spot, int* ids) noexcept nogil:
    return list_bits(spot.free, ids)


cdef inline int plain_side_strength(const Spot* spot, int side, CardSet hole, CardSet board) noexcept nogil:
    cdef const Rules* rules = spot.rules
    return plain_strength(rules, side, spot.tables[side], joined(board, hole), board, rules.hole + rules.board)


cdef inline int side_strength(const Spot* spot, int side, CardSet hole, CardSet board) noexcept nogil:
    """The same, but a high with wild cards is looked up where it can be."""
    cdef const Rules* rules = spot.rules
    cdef bint is_looked_up = rules.fast_paths and rules.wild_ids != 0 and rules.sides[side].kind == HIGH
    if is_looked_up and not rules.has_plays and rules.hole + rules.board <= 7:
        return any_five_strength(&spot.rankers[side], as_ranked(joined(hole, board), rules.wild_bits))
    return plain_side_strength(spot, side, hole, board)


cdef inline int range_count(const Spot* spot) noexcept nogil:
    cdef int seat, count = 0
    for seat in range(spot.players):
        count += spot.seats[seat].option_count > 0
    return count


cdef inline int cards_left_for_board(const Spot* spot) noexcept nogil:
    cdef int seat, left = count_bits(spot.free)
    for seat in range(spot.players):
        left -= spot.rules.hole if spot.seats[seat].option_count else spot.seats[seat].unknown
    return left


cdef inline int boards_per_deal(const Spot* spot) noexcept nogil:
    """The ways to complete the first board, once every seat has its cards."""
    return CHOOSE[cards_left_for_board(spot)][spot.board.unknown]


cdef inline const Seat* board_at(const Spot* spot, int number) noexcept nogil:
    if number == 0:
        return &spot.board
    return &spot.later_boards[number - 1]


cdef inline double run_outs_per_deal(const Spot* spot) noexcept nogil:
    """The ways to complete all the boards."""
    cdef int number, left = cards_left_for_board(spot)
    cdef double ways = 1
    for number in range(spot.board_count):
        ways *= CHOOSE[left][board_at(spot, number).unknown]
        left -= board_at(spot, number).unknown
    return ways


cdef inline double unknown_ways(const Spot* spot) noexcept nogil:
    """The ways to deal the seats' unknown cards, once the ranges have theirs."""
    cdef int seat, left = count_bits(spot.free) - spot.rules.hole * range_count(spot)
    cdef double ways = 1
    for seat in range(spot.players):
        ways *= CHOOSE[left][spot.seats[seat].unknown]
        left -= spot.seats[seat].unknown
    return ways


cdef inline double weight_of(const Spot* spot, int seat, IdMask hand) noexcept nogil:
    """The weight of two cards for a hold'em seat; zero if it cannot hold them."""
    if spot.seats[seat].option_count:
        return spot.seats[seat].weights[hand_number(hand)]
    return hand & ~spot.free == spot.seats[seat].known


cdef inline int list_pair_hands(const Spot* spot, int number, IdMask* hands) noexcept nogil:
    """The hands that a hold'em seat may hold. `weight_of` has their weights."""
    cdef const Seat* seat = &spot.seats[number]
    cdef IdMask first, seconds, firsts = spot.free
    cdef int count = 0
    if seat.option_count:
        memcpy(hands, seat.options, seat.option_count * sizeof(IdMask))
        return seat.option_count
    if seat.unknown == 0:
        hands[0] = seat.known
        return 1
    while firsts:
        first = firsts & (~firsts + 1)
        firsts ^= first
        seconds = seat.known or firsts
        while seconds:
            hands[count] = first | seconds & (~seconds + 1)
            seconds &= seconds - 1
            count += 1
    return count


cdef inline double option_weight(const Seat* seat, int at) noexcept nogil:
    return 1 if seat.option_weights == NULL else seat.option_weights[at]


cdef inline double weight_in(const Seat* seat, IdMask hand) noexcept nogil:
    """The weight of a hand of any size in a range."""
    cdef int half, at = 0, count = seat.option_count
    while count > 1:
        half = count >> 1
        at += half * (seat.options[at + half] <= hand)
        count -= half
    return option_weight(seat, at) if seat.options[at] == hand else 0
