"""One hand against one unknown hand."""

from libc.stdint cimport uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, CardBits, list_ids
from wildhand.cards.reader cimport read_cards
from wildhand.lookup.chances cimport KEY_LEVELS, Duel, read_chance
from wildhand.lookup.slots cimport known_slot
from wildhand.lookup.store cimport (
    Bounds, PositionTable, chance_table, position_table, probability_bounds, probability_means, rank_table,
    share_weaker,
)
from wildhand.lookup.strength cimport strength_of_few
from wildhand.odds.exact.counters cimport count_spot
from wildhand.odds.model.payouts cimport Payouts, pots_taken, start_payouts
from wildhand.odds.model.spot cimport Seat, Spot, empty_seat, give_card, set_game
from wildhand.ranking.hands.holding cimport Holding, start_with_board
from wildhand.rules.game cimport Game, check_jokers, read_joker_count

from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.support.options import one_of

FORMULAS = ("tables", "texas_algorithm")

cdef tuple GAMES = (Game(), Game(jokers=1), Game(jokers=2))
cdef double MEAN_UNIT = 2.0 ** -32


cdef double by_texas_algorithm(const Holding* holding, int deck_jokers) except -1:
    cdef const uint32_t* means = probability_means(deck_jokers)
    cdef const PositionTable* positions = position_table()
    cdef double own
    if holding.count == 7:
        own = share_weaker(positions, 7, deck_jokers, strength_of_few(rank_table(0), holding.cards))
    else:
        own = MEAN_UNIT * means[known_slot(holding.cards, holding.count, deck_jokers)]
    if holding.board_count < 2:
        return own
    cdef int slot = known_slot(holding.board, holding.board_count, deck_jokers)
    cdef Bounds bounds = probability_bounds(means, deck_jokers)[slot]
    if bounds.weakest == bounds.strongest:
        return 0.5
    cdef double mean = MEAN_UNIT * means[slot]
    cdef double extreme = share_weaker(positions, 7, deck_jokers, bounds.strongest if own > mean else bounds.weakest)
    return min(1.0, max(0.0, 0.5 + 0.5 * (own - mean) / abs(extreme - mean)))


cdef void seat_cards(Spot* spot, Seat* seat, CardBits bits, int size) noexcept:
    cdef int ids[IDS]
    cdef int at
    empty_seat(seat, size)
    for at in range(list_ids(bits, ids)):
        give_card(seat, &spot.free, ids[at])


cdef double count(const Holding* holding, int deck_jokers) except -1:
    cdef Spot spot
    cdef Payouts payouts
    memset(&spot, 0, sizeof(spot))
    set_game(&spot, &(<Game>GAMES[deck_jokers]).rules, NULL, 2)
    seat_cards(&spot, &spot.board, holding.board.bits, 5)
    seat_cards(&spot, &spot.seats[0], holding.cards.bits - holding.board.bits, 2)
    seat_cards(&spot, &spot.seats[1], 0, 2)
    start_payouts(&payouts, 2)
    count_spot(&spot, &payouts)
    return pots_taken(&payouts.seats[0]) / payouts.deals


cdef double by_tables(const Holding* holding, int deck_jokers) except -1:
    cdef Duel duel = Duel(holding.board, holding.cards, holding.board_count)
    cdef uint32_t keys[KEY_LEVELS]
    cdef double chance = read_chance(chance_table(deck_jokers), rank_table(0), &duel, keys)
    return chance if chance >= 0 else count(holding, deck_jokers)


def hand_probability(hole, board=None, *, jokers=2, bint exact=False, formula="tables"):
    """Assumes a deck of 54 cards, two of them jokers, unless told `jokers=0`.

    It returns the chance that two hole cards beat one unknown hand, on a board of 0 to 5 cards. A tie counts half.

    By default it is read from tables, and is within 0.01 of the count, and within 0.002 on average. `exact=True` counts
    every deal. `formula="texas_algorithm"` gives the score of that Java library, which is on a scale of its own.

    >>> [round(hand_probability("3d Ad", "2s 4s 5s Ks", exact=exact), 2) for exact in (False, True)]
    [0.5, 0.5]
    """
    cdef int deck_jokers = read_joker_count(jokers)
    cdef bint is_java = not (type(formula) is str and formula == "tables") and (
        one_of("formula", formula, FORMULAS) == "texas_algorithm"
    )
    if is_java and exact:
        raise GameError(Message("formula_with_exact", "formula"))
    cdef Holding holding
    start_with_board(&holding, board)
    cdef int own = read_cards(hole, &holding.cards, &holding.chinese, "hole")
    holding.count += own
    if own != 2:
        raise CardError(Message("wrong_card_count", "hole", expected=2, count=own))
    if holding.board_count > 5:
        raise CardError(Message("card_count_over", "board", most=5, count=holding.board_count))
    check_jokers(holding.cards.bits, deck_jokers)
    if is_java:
        return by_texas_algorithm(&holding, deck_jokers)
    return count(&holding, deck_jokers) if exact else by_tables(&holding, deck_jokers)
