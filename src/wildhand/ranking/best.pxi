# Finds the five cards behind a strength. The table gives their ranks, so only the suits are left to choose.

from libc.stdint cimport uint32_t, uint64_t

from wildhand.cards.cardset cimport (
    JOKER, JOKER_SHIFT, SINGLE, CardBits, CardSet, highest_bit, id_of_bit, lowest_bit, naturals_in, rank_cards,
)
from wildhand.cards.reader cimport add_cards
from wildhand.cards.text cimport MOST_CARDS
from wildhand.lookup.selection cimport MOST_FIVES, list_fives
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.lookup.strength cimport strength_of_few
from wildhand.ranking.holding cimport Holding, add_own_cards, holding_strength, start_with_board
from wildhand.rules.game cimport Rules, deck_holds, refuse_cards, rules_of
from wildhand.rules.shape cimport is_suited, shape_rank, shape_type

from wildhand.cards.card import CARDS
from wildhand.cards.names import ASCII_NAMES
from wildhand.errors import GameError
from wildhand.options import iterate
from wildhand.ranking.hand import Hand, Showdown
from wildhand.rules.decks import LOWEST_RANKS


cdef tuple NAMES = ASCII_NAMES
cdef tuple DECKS = tuple(LOWEST_RANKS)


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


cdef CardBits choose_from_all(const Holding* holding, uint32_t shape) noexcept nogil:
    """The natural cards that play."""
    cdef CardBits held = holding.cards.bits, board = holding.board.bits, chosen = 0, ranks = 0, free
    cdef int place, suit
    if is_suited(shape):
        for place in range(5):
            ranks |= 1 << shape_rank(shape, place)
        for suit in range(4):
            chosen = preferred(chosen, held & (ranks << 16 * suit), board)
        return chosen
    for place in range(5):
        free = rank_cards(held & ~chosen, shape_rank(shape, place))
        if free:
            chosen |= <uint64_t>1 << highest_bit(free & board if free & board else free)
    return chosen


cdef CardBits choose_from_fives(
    const Holding* holding, const RankTable* table, int hole_plays, int strength
) noexcept nogil:
    cdef CardSet fives[MOST_FIVES]
    cdef CardBits board = holding.board.bits, chosen = 0
    cdef int at
    for at in range(list_fives(holding.cards.bits - board, board, hole_plays, fives)):
        if strength_of_few(table, fives[at]) == strength:
            chosen = preferred(chosen, naturals_in(fives[at].bits), board)
    return chosen


cdef int substitute(int rank, CardBits held, CardBits barred) noexcept nogil:
    """The highest suit that is not held; or else, the highest that is not barred."""
    cdef CardBits free = rank_cards(~held, rank) or rank_cards(~barred, rank)
    return id_of_bit(highest_bit(free)) if free else 4 * rank + 3


cdef struct BestFive:
    int strength
    uint32_t shape
    int cards[5]
    int meant[5]  # the same, with each joker's substitute


cdef int find_best_five(const Holding* holding, const Rules* rules, BestFive* best) except -1:
    cdef const RankTable* table = rank_table(rules.sides[0].table)
    cdef int strength = holding_strength(holding, rules)
    cdef uint32_t shape = table.shapes[strength]
    cdef CardBits chosen = (
        choose_from_fives(holding, table, rules.hole_plays, strength) if rules.hole_plays
        else choose_from_all(holding, shape)
    )
    cdef CardBits held = holding.cards.bits, barred = chosen * rules.unique
    cdef int place, rank, flush_suit = lowest_bit(chosen | <uint64_t>1 << JOKER_SHIFT) >> 4
    best.strength, best.shape = strength, shape
    for place in range(5):
        rank = shape_rank(shape, place)
        if rank_cards(chosen, rank):
            best.cards[place] = best.meant[place] = id_of_bit(highest_bit(rank_cards(chosen, rank)))
            chosen -= SINGLE[best.cards[place]].bits
        else:
            best.cards[place] = JOKER
            best.meant[place] = 4 * rank + flush_suit if is_suited(shape) else substitute(rank, held, barred)
            held |= SINGLE[best.meant[place]].bits
            barred |= SINGLE[best.meant[place]].bits * rules.unique
    return 0


cdef object best_hand(const Holding* holding, const Rules* rules):
    cdef BestFive best
    cdef int place
    find_best_five(holding, rules, &best)
    return Hand(
        tuple([CARDS[best.cards[place]] for place in range(5)]),
        tuple([CARDS[best.meant[place]] for place in range(5) if best.cards[place] == JOKER]),
        best.strength,
        HAND_TYPES[shape_type(best.shape)],
        DECKS[rules.deck],
        "chinese" if holding.chinese else "ascii",
    )


def best_in_words(cards, board, game):
    """What a file of hands needs, without a `Hand`: the strength, the best five as text, and the two sizes."""
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    cdef BestFive best
    cdef int place
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards")
    find_best_five(&holding, rules, &best)
    sizes = holding.count - holding.board_count, holding.board_count
    return best.strength, " ".join([NAMES[best.cards[place]] for place in range(5)]), sizes


def get_max(cards, board=None, *, game=None):
    """The best five cards, as a `Hand`.

    Among equal choices it uses the fewest jokers, then the most board cards, then the higher ids.
    """
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards")
    return best_hand(&holding, rules)


def showdown(hands, board=None, *, game=None):
    """Every player's best hand, and the winners, as a `Showdown`. No card may appear twice on the table."""
    cdef const Rules* rules = rules_of(game)
    cdef Holding shared, holding
    cdef CardSet dealt
    cdef list best = []
    start_with_board(&shared, board)
    dealt = shared.board
    for cards in iterate("hands", hands, MOST_CARDS):
        where = f"hands[{len(best)}]"
        holding = shared
        add_own_cards(&holding, cards, rules, where)
        add_cards(&dealt, holding.cards.bits - holding.board.bits, holding.chinese, where)
        if not deck_holds(rules, dealt.bits):
            refuse_cards(rules, dealt.bits, where)
        best.append(best_hand(&holding, rules))
    if not best:
        raise GameError("hands: a showdown needs at least one hand")
    return Showdown(tuple(best))
