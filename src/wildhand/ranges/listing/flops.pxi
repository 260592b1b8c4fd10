# How often hands of two cards have each category on the flop.
#
# Hands that a renaming of suits makes alike are counted once. So are the flops that one makes alike for a hand.

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, JOKER, CardSet, IdMask, cards_of, list_bits, lowest_bit
from wildhand.cards.suits cimport SUIT_ORDERS, copies_of, renamed
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.ranking.hands.category_bits cimport CATEGORY_COUNT, category_bits
from wildhand.rules.game cimport Game, Rules

from wildhand.support.checkpoints import checkpoint

# From hand_lists.pxd: HandList


cdef struct Flop:
    IdMask ids
    CardSet cards
    int copies


cdef tuple orders_keeping(IdMask first, IdMask second):
    return tuple([
        order for order in range(SUIT_ORDERS) if renamed(first, order) == first and renamed(second, order) == second
    ])


cdef bytes list_flops(IdMask deck, tuple orders):
    """One `Flop` for all that those orders make alike."""
    cdef int ids[IDS]
    cdef int members[SUIT_ORDERS]
    cdef int low, middle, high, copies, count = 0, order_count = <int>len(orders), size = list_bits(deck, ids)
    cdef bytes room = PyBytes_FromStringAndSize(NULL, CHOOSE[size][3] * sizeof(Flop))
    cdef Flop* flops = <Flop*>PyBytes_AS_STRING(room)
    cdef IdMask flop
    for low in range(order_count):
        members[low] = orders[low]
    for high in range(size):
        for middle in range(high):
            for low in range(middle):
                flop = <IdMask>1 << ids[low] | <IdMask>1 << ids[middle] | <IdMask>1 << ids[high]
                copies = copies_of(flop, members, order_count)
                if copies:
                    flops[count] = Flop(flop, cards_of(flop), copies)
                    count += 1
    return room[:count * sizeof(Flop)]


cdef list flop_shares(const Rules* rules, IdMask hand, bytes listed):
    cdef const RankTable* table = rank_table(rules.sides[0].table)
    cdef const Flop* flops = <const Flop*>PyBytes_AS_STRING(listed)
    cdef Py_ssize_t at, count = len(listed) // sizeof(Flop)
    cdef int64_t counts[CATEGORY_COUNT]
    cdef int64_t total = 0
    cdef CardSet hole = cards_of(hand)
    cdef uint32_t bits
    memset(counts, 0, sizeof(counts))
    with nogil:
        for at in range(count):
            if not flops[at].ids & hand:
                bits, total = category_bits(rules, table, hole, flops[at].cards, 3), total + flops[at].copies
                while bits:
                    counts[lowest_bit(bits)] += flops[at].copies
                    bits &= bits - 1
    return [<double>counts[at] / total for at in range(CATEGORY_COUNT)]


def weights_on_flops(HandList hands not None, Game game not None):
    """By the bit of each category, and then for all hands: the weight that has it, on the mean flop."""
    cdef const Rules* rules = &game.rules
    cdef tuple alike = orders_keeping(rules.wild_ids, 0)
    cdef dict classes = {}, flops_by_orders = {}
    cdef Py_ssize_t at
    cdef IdMask hand, least
    cdef int order
    for at in range(hands.count):
        hand = least = hands.hand_at[at]
        for order in alike:
            least = min(least, renamed(hand, order))
        ways = 2 if rules.jokers == 2 and hand >> JOKER == 1 else 1  # A lone joker is either of two.
        classes[least] = classes.get(least, 0) + ways * hands.weight(at)
    weights, greatest = [0.0] * (CATEGORY_COUNT + 1), max(classes.values())
    for hand, weight in classes.items():
        checkpoint()
        orders = orders_keeping(rules.wild_ids, hand)
        if orders not in flops_by_orders:
            flops_by_orders[orders] = list_flops(rules.deck_ids, orders)
        for at, share in enumerate([*flop_shares(rules, hand, flops_by_orders[orders]), 1]):
            weights[at] += weight / greatest * share
    return weights
