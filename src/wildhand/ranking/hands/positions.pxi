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
    """Return texas_algorithm's position of 5 to 7 cards: how many distinct weaker strengths that many can reach.

    It runs from 0 to 7461, 6074 or 4823 for 5, 6 or 7 cards, so it orders hands of one size only. `evaluate` and
    `compare` are right across sizes.

    >>> get_win_position("As Ks Qs Js Ts"), get_win_position("As Ks", "Qs Js Ts 2d 2c")
    (7461, 4823)
    """
    cdef Holding holding
    read_few(&holding, cards, board)
    return position_table().positions[holding.count - 5][holding_strength(&holding, &DEFAULT_RULES, 0)]


def get_win_probability(cards, board=None, *, jokers=2):
    """Return the share of all hands of this size (5 to 7 cards), from 52 + `jokers` cards, that are strictly weaker.

    It is texas_algorithm's number. For the chance to win a pot, use `equity`.

    >>> round(get_win_probability("2s 2h 5d 4c 3c", jokers=0), 3)
    0.501
    """
    cdef int deck_jokers = read_joker_count(jokers)
    cdef Holding holding
    read_few(&holding, cards, board)
    check_jokers(holding.cards.bits, deck_jokers)
    return share_weaker(position_table(), holding.count, deck_jokers, holding_strength(&holding, &DEFAULT_RULES, 0))


def get_win_max(cards, board=None):
    """Return the best five of 5 to 7 cards as a texas_algorithm key, with each joker as the card that it stands for.

    Each card is two decimal digits of `16 * suit + value`. Those bytes are not wildhand's ids, so read the key with
    `cards_from_key`.

    >>> get_win_max("2s 3s", "2d Ad 7s 5s W")
    6255535150
    """
    cdef Holding holding
    read_few(&holding, cards, board)
    return key_of(substituted(best_hand(&holding, &DEFAULT_RULES, 0)))
