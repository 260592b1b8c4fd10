# The numbers of texas_algorithm, for hands of 5 to 7 cards under the default rules.

from wildhand.cards.reader cimport read_cards
from wildhand.lookup.store cimport position_table, share_weaker
from wildhand.ranking.hands.holding cimport Holding, holding_strength, start_with_board
from wildhand.rules.game cimport DEFAULT_RULES, check_jokers, read_joker_count

from wildhand.cards.java_keys import key_of
from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.ranking.hand import substituted

# From best.pxi: best_hand


cdef inline int read_few(Holding* holding, object cards, object board) except -1:
    start_with_board(holding, board)
    holding.count += read_cards(cards, &holding.cards, &holding.chinese, "cards")
    if not 5 <= holding.count <= 7:
        raise CardError(Message("not_five_to_seven", "cards", count=holding.count))
    return 0


def get_win_position(cards, board=None):
    """How many distinct weaker strengths hands of this size can reach: 0 to 7461, 6074 or 4823 for 5, 6 or 7 cards.

    It orders hands of one size only. `evaluate` and `compare` are right across sizes.
    """
    cdef Holding holding
    read_few(&holding, cards, board)
    return position_table().positions[holding.count - 5][holding_strength(&holding, &DEFAULT_RULES, 0)]


def get_win_probability(cards, board=None, *, jokers=2):
    """The share of all hands of this size (5 to 7 cards), from 52 + `jokers` cards, that are strictly weaker."""
    cdef int deck_jokers = read_joker_count(jokers)
    cdef Holding holding
    read_few(&holding, cards, board)
    check_jokers(holding.cards.bits, deck_jokers)
    return share_weaker(position_table(), holding.count, deck_jokers, holding_strength(&holding, &DEFAULT_RULES, 0))


def get_win_max(cards, board=None):
    """The best five of 5 to 7 cards, after substitution, as a texas_algorithm key. `cards_from_key` reads it.

    Each card is two decimal digits of `16 * suit + value`. Those bytes are not wildhand's ids.
    """
    cdef Holding holding
    read_few(&holding, cards, board)
    return key_of(substituted(best_hand(&holding, &DEFAULT_RULES, 0)))
