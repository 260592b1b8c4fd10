# One player's cards with the board, read and checked against a game.

from wildhand.cards.cardset cimport CardSet, no_cards
from wildhand.cards.reader cimport GAVE_UP, read_any, read_optional_cards, read_quickly
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.lookup.strength cimport strength_of_few
from wildhand.rules.game cimport Rules, deck_holds, refuse_cards, refuse_counts, suited_hand


cdef struct Holding:
    CardSet cards  # the board included, as in `count`
    CardSet board
    int count
    int board_count
    bint chinese


cdef inline int start_with_board(Holding* holding, object board) except -1:
    holding.board = no_cards()
    holding.chinese = False
    holding.board_count = read_optional_cards(board, &holding.board, &holding.chinese, "board")
    holding.cards = holding.board
    holding.count = holding.board_count
    return 0


cdef inline bint counts_fit(const Rules* rules, Py_ssize_t own, Py_ssize_t board) noexcept nogil:
    if rules.has_plays:
        return own == rules.hole and rules.least_board <= board <= rules.board
    return rules.fewest <= own + board <= rules.most


cdef inline int check_counts(const Rules* rules, Py_ssize_t own, Py_ssize_t board, str where) except -1:
    return 0 if counts_fit(rules, own, board) else refuse_counts(rules, own, board, where)


cdef inline bint is_partial(const Holding* holding, const Rules* rules) noexcept:
    return 0 < holding.count < rules.fewest and not rules.has_plays


cdef inline int add_own_cards(Holding* holding, object cards, const Rules* rules, str where, bint partial) except -1:
    cdef int own = read_quickly(cards, &holding.cards)
    if own == GAVE_UP:
        own = read_any(suited_hand(rules, cards, holding.board.bits, where), &holding.cards, &holding.chinese, where)
    holding.count += own
    if not deck_holds(rules, holding.cards.bits):
        refuse_cards(rules, holding.cards.bits, where if deck_holds(rules, holding.board.bits) else "board")
    if partial and is_partial(holding, rules):
        return 0
    return check_counts(rules, own, holding.board_count, where)


cdef inline int holding_strength(const Holding* holding, const Rules* rules, int side) except -1:
    cdef const RankTable* table = rank_table(rules.sides[side].table)
    if side == 0 and rules.sides[0].direct and holding.count <= 7 and not rules.has_plays:
        return strength_of_few(table, holding.cards)
    return plain_strength(rules, side, table, holding.cards, holding.board, holding.count)
