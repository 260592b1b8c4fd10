# Finds the cards behind a strength. The table gives their ranks, so only the suits are left to choose.

from libc.stdint cimport uint32_t, uint64_t

from wildhand.cards.cardset cimport (
    IDS, JOKER, SINGLE, SUIT_MASK, CardBits, CardSet, as_ranked, count_bits, highest_bit, id_of_bit, jokers_in,
    list_ids, lowest_bit, naturals_in, rank_cards, suit_ranks,
)
from wildhand.lookup.orders cimport order_strength
from wildhand.lookup.selection cimport MOST_CHOICES, ChoiceRule, any_choice, list_choices, rule_of
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.ranking.hands.holding cimport Holding, add_own_cards, holding_strength, is_partial, start_with_board
from wildhand.rules.game cimport (
    ACE_TO_FIVE, HIGH, OrderKind, Rules, Side, is_badugi, rules_of, side_of, wild_bits_for,
)
from wildhand.rules.shape cimport ONE_CARD, is_suited, shape_rank, shape_type

from wildhand.cards.card import CARDS
from wildhand.cards.names import ASCII_NAMES
from wildhand.ranking.hand import Hand
from wildhand.ranking.hands.partial import partial_hand
from wildhand.rules.orders import TABLE_USERS

# From single.pyx: HAND_TYPES


cdef tuple NAMES = ASCII_NAMES
cdef tuple LABELS = tuple([order.label(deck) for order, deck, _ in TABLE_USERS.values()])  # by table


cdef uint64_t preference(CardBits naturals, CardBits board) noexcept nogil:
    """Greater for the better of two equal choices: the fewest jokers, the most board cards, the higher ids."""
    cdef uint64_t score = 0
    cdef int bit
    while naturals:
        bit = lowest_bit(naturals)
        score += (<uint64_t>1 << 60) + ((board >> bit & 1) << 56) + (<uint64_t>1 << id_of_bit(bit))
        naturals &= naturals - 1
    return score


cdef inline CardBits preferred(CardBits first, CardBits second, CardBits board) noexcept nogil:
    return first if preference(first, board) >= preference(second, board) else second


cdef CardBits choose_from_all(const Holding* holding, CardBits wild_bits, uint32_t shape) noexcept nogil:
    """The cards that play, where it is enough to find the shape's ranks."""
    cdef CardBits held = holding.cards.bits & ~wild_bits, board = holding.board.bits, chosen = 0, ranks = 0, free
    cdef int place, suit
    if is_suited(shape):
        for place in range(5):
            ranks |= 1 << shape_rank(shape, place)
        for suit in range(4):
            chosen = preferred(chosen, held & (ranks << 16 * suit), board)
    else:
        for place in range(5):
            free = rank_cards(held & ~chosen, shape_rank(shape, place))
            if free:
                chosen |= <uint64_t>1 << highest_bit(free & board if free & board else free)
    for place in range(count_bits(chosen), 5):
        free = holding.cards.bits & wild_bits & ~chosen
        if jokers_in(chosen) < jokers_in(board if free & board else holding.cards.bits):
            chosen += SINGLE[JOKER].bits
        elif free:
            chosen |= SINGLE[highest_id(free & board or free)].bits
    return chosen


cdef inline int highest_id(CardBits naturals) noexcept nogil:
    cdef int card = 0
    while naturals:
        card = max(card, id_of_bit(lowest_bit(naturals)))
        naturals &= naturals - 1
    return card


cdef CardBits choose_by_trying(
    const Rules* rules, OrderKind kind, const RankTable* table, ChoiceRule rule, CardBits cards, CardBits board,
    int strength,
) noexcept nogil:
    """Those of `cards` that play. `board` has those among them that are shared."""
    cdef CardSet choices[MOST_CHOICES]
    cdef CardBits bits, tame = naturals_in(~rules.wild_bits), chosen = 0
    cdef int at
    for at in range(list_choices(rule, cards - board, board, choices)):
        bits = choices[at].bits
        if order_strength(table, kind, rules.unique, as_ranked(choices[at], rules.wild_bits), rule.size) == strength:
            if not chosen or preference(bits & tame, board) > preference(chosen & tame, board):
                chosen = bits
    return chosen


cdef int substitute(int rank, CardBits held, CardBits barred) noexcept nogil:
    """The highest suit that is not held; or else, the highest that is not barred."""
    cdef CardBits free = rank_cards(~held, rank) or rank_cards(~barred, rank)
    return id_of_bit(highest_bit(free)) if free else 4 * rank + 3


cdef struct BestFive:
    int strength
    uint32_t shape
    int size      # fewer in badugi, and in the games of three cards
    int cards[5]
    int meant[5]  # the same, with each wild card's substitute
    int wild      # a bit for the place of each wild card


cdef int find_best_five(const Holding* holding, const Rules* rules, int side, BestFive* best) except -1:
    """Only the strength, if that is zero."""
    cdef const RankTable* table = rank_table(rules.sides[side].table)
    cdef OrderKind kind = rules.sides[side].kind
    cdef Rules own_rules
    best.strength = holding_strength(holding, rules, side)
    if rules.own_wild:
        own_rules = rules[0]
        own_rules.wild_bits = wild_bits_for(rules, holding.cards.bits)
        rules = &own_rules
    if best.strength == 0:
        return 0
    best.shape = table.shapes[best.strength]
    best.size = min(4, shape_type(best.shape) - ONE_CARD + 1) if is_badugi(kind) else rules.sides[side].size
    cdef CardBits chosen = holding.cards.bits
    if not rules.has_plays and kind in (HIGH, ACE_TO_FIVE):
        chosen = choose_from_all(holding, rules.wild_bits, best.shape)
    elif rules.has_plays or not is_badugi(kind):
        chosen = choose_by_trying(rules, kind, table, rule_of(rules, side), chosen, holding.board.bits, best.strength)
    if is_badugi(kind):  # Not all of its four cards need count.
        chosen = choose_by_trying(
            rules, kind, table, any_choice(best.size), chosen, naturals_in(chosen & holding.board.bits), best.strength
        )
    place_cards(holding, rules, &rules.sides[side], chosen, best)
    return 0


cdef void place_cards(
    const Holding* holding, const Rules* rules, const Side* order, CardBits chosen, BestFive* best
) noexcept:
    cdef CardBits wild = chosen & rules.wild_bits, tame = naturals_in(chosen) - wild, played = tame, others
    cdef CardBits held = holding.cards.bits
    cdef int place, rank, suit, jokers = jokers_in(chosen), flush_suit = lowest_bit(tame | SINGLE[JOKER].bits) >> 4
    cdef OrderKind kind = order.kind
    cdef int avoided = -1 if not order.is_low or kind == ACE_TO_FIVE else flush_suit if tame else 3
    best.wild = 0
    for place in range(best.size):
        rank = shape_rank(best.shape, place)
        if rank_cards(tame, rank):
            best.cards[place] = best.meant[place] = id_of_bit(highest_bit(rank_cards(tame, rank)))
            tame -= SINGLE[best.cards[place]].bits
            continue
        best.cards[place] = JOKER if jokers else highest_id(wild)
        wild, jokers = naturals_in(wild & ~SINGLE[best.cards[place]].bits), max(0, jokers - 1)
        best.wild |= 1 << place
        others = 0  # the suits that a low must avoid: those of a badugi, or the only one so far
        for suit in range(4):
            if suit_ranks(played, suit) and (is_badugi(kind) or suit == avoided):
                others |= <CardBits>SUIT_MASK << 16 * suit
        if is_suited(best.shape):
            best.meant[place] = 4 * rank + flush_suit
        else:
            best.meant[place] = substitute(rank, held | others, (played if rules.unique or kind else 0) | others)
        held |= SINGLE[best.meant[place]].bits
        played |= SINGLE[best.meant[place]].bits


cdef object best_hand(const Holding* holding, const Rules* rules, int side):
    """None if it does not qualify."""
    cdef BestFive best
    cdef int ids[IDS]
    cdef int place
    order, style = LABELS[rules.sides[side].table], "chinese" if holding.chinese else "ascii"
    if holding.count < rules.sides[side].size:
        cards = [CARDS[ids[place]] for place in range(list_ids(holding.cards.bits, ids))]
        wild = [card for card in cards if card == JOKER or rules.wild_ids >> <int>card & 1]
        return None if rules.sides[side].least > 1 else partial_hand(cards, wild, order, rules.bug, style)
    find_best_five(holding, rules, side, &best)
    if best.strength == 0:
        return None
    return Hand(
        tuple([CARDS[best.cards[place]] for place in range(best.size)]),
        tuple([CARDS[best.meant[place]] for place in range(best.size) if best.wild >> place & 1]),
        best.strength,
        HAND_TYPES[shape_type(best.shape)],
        order,
        style,
        best.wild if rules.has_wild_cards else None,
    )


def best_in_words(cards, board, game, bint partial):
    """What a file of hands needs, without a `Hand`: the strength, the best five as text, and the two sizes.

    A partial hand has the strength 0, and no text.
    """
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    cdef BestFive best
    cdef int place
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", partial)
    sizes = holding.count - holding.board_count, holding.board_count
    if is_partial(&holding, rules):
        return 0, "", sizes
    find_best_five(&holding, rules, 0, &best)
    return best.strength, " ".join([NAMES[best.cards[place]] for place in range(best.size)]), sizes


def get_max(cards, board=None, *, game=None, low=False, bint partial=False):
    """Return the best five of `cards` and `board`, or in some games the best four or three, as a `Hand`.

    Without a `game` the rules are hold'em's, with up to two jokers. With `low`, in a split game, the result is the low,
    or None if there is none. Among equal choices it uses the fewest wild cards, then the most board cards, then the
    higher ids. `partial` also admits fewer cards than a hand has, unless the game limits how many hole cards play.

    >>> get_max("Kh Ks", "9h 9d 4h 2h W")
    <Hand Ks Kh W 9h 9d: Full house, kings over nines>
    >>> get_max("As Ad", partial=True).description
    'Pair of aces'
    """
    cdef const Rules* rules = rules_of(game)
    cdef int side = 0 if low is False else side_of(rules, low)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", partial)
    return best_hand(&holding, rules, side)
