# Ranks columns of cards in any game, with the vector kernels.
#
# A group is some of a seat's cards, no more than a kernel takes, of which any may play. The best hand is that of the
# best group. Hold'em has one group of seven cards, lazy pineapple three, and badacey's badugi five groups of four.

from libc.stdint cimport int8_t, int16_t, uint8_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport (
    JOKER, SINGLE, CardSet, IdMask, as_ranked, count_bits, joined, list_bits, lowest_bit, no_cards,
)
from wildhand.lookup.boards cimport Ranker, any_five_strength
from wildhand.lookup.selection cimport ChoiceRule, any_choice, choice_count, rule_of
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.subsets cimport next_subset
from wildhand.ranking.kernels.vector_kernels cimport (
    ColumnKernel, HandFormat, Kernels, column_kernel_of, hand_format, lane_width, next_unranked,
)
from wildhand.rules.game cimport HIGH, LOWEST_IS_WILD, MOST_BOARD, MOST_HOLE, NO_OWN_WILD, Rules


cdef enum:
    MOST_COLUMN_HANDS = 512
    FEW_GROUPS = 40  # With more, a scalar path that need not try each choice is quicker.

cdef struct GroupRanker:
    const Rules* rules
    const Ranker* many_wilds  # NULL unless the kernel may leave hands unranked
    ColumnKernel kernel
    HandFormat format
    ChoiceRule rule  # for the groups
    int hole, board


cdef inline ChoiceRule group_rule(const Rules* rules, int side, int hole, int board) noexcept nogil:
    cdef ChoiceRule rule = rule_of(rules, side)
    cdef int widest = lane_width(rules.sides[side].kind)
    if not rules.has_plays:
        return any_choice(min(hole + board, widest))
    if rule.least_own <= max(0, rule.size - board) and rule.most_own + board <= widest:
        return ChoiceRule(rule.most_own + board, rule.most_own, rule.most_own)
    return rule


cdef inline int group_count(const Rules* rules, int side, int hole, int board) noexcept nogil:
    """Zero if groups do not pay."""
    if hole + board > <int>MOST_HOLE + MOST_BOARD:
        return 0
    cdef int count = choice_count(group_rule(rules, side, hole, board), hole, board)
    if count > FEW_GROUPS and (rules.has_flop or rules.sides[side].kind == HIGH and not rules.has_plays):
        return 0
    return count


cdef inline bint start_groups(
    GroupRanker* groups, const Kernels* kernels, const Rules* rules, int side, const RankTable* table,
    const Ranker* ranker, int hole, int board,
) noexcept nogil:
    """False if the back end has no kernel, or groups do not pay."""
    groups.rules, groups.hole, groups.board, groups.many_wilds = rules, hole, board, NULL
    groups.kernel = column_kernel_of(kernels, rules.sides[side].kind)
    groups.rule = group_rule(rules, side, hole, board)
    groups.format = hand_format(table, rules, side, groups.rule.size)
    groups.format.own_wild = NO_OWN_WILD  # A group may be only a part of a hand, so `rank_groups` sees to that.
    if rules.has_wild_cards and rules.sides[side].kind == HIGH:
        groups.many_wilds = ranker
    return groups.kernel != NULL and group_count(rules, side, hole, board) > 0


cdef inline CardSet cards_in(const int8_t* const* columns, int count, int hand) noexcept nogil:
    cdef CardSet cards = no_cards()
    cdef int at
    for at in range(count):
        cards = joined(cards, SINGLE[columns[at][hand]])
    return cards


cdef inline void rank_group(
    const GroupRanker* groups, const int8_t** columns, IdMask members, int count, int16_t* out
) noexcept nogil:
    cdef const int8_t* chosen[7]
    cdef int places[7]
    cdef int at
    for at in range(list_bits(members, places)):
        chosen[at] = columns[places[at]]
    groups.kernel(&groups.format, chosen, count, out)
    if groups.many_wilds == NULL:
        return
    at = <int>next_unranked(out, 0, count)
    while at < count:
        out[at] = any_five_strength(
            groups.many_wilds, as_ranked(cards_in(chosen, groups.rule.size, at), groups.rules.wild_bits)
        )
        at = <int>next_unranked(out, at + 1, count)


cdef inline void turn_own_wild_into_jokers(
    const Rules* rules, const int8_t** columns, int width, int count, int8_t (*turned)[MOST_COLUMN_HANDS]
) noexcept nogil:
    """The other wild cards too, since they do not count. The loops are over bytes, for compilers to vectorize."""
    cdef uint8_t chosen[MOST_COLUMN_HANDS]
    cdef uint8_t flip = 0xFF if rules.own_wild == LOWEST_IS_WILD else 0
    cdef uint8_t card, wild
    cdef uint8_t* column
    cdef IdMask wild_ids
    cdef int at, hand
    memset(chosen, 0, count)
    for at in range(width):
        column, wild_ids = <uint8_t*>memcpy(turned[at], columns[at], count), rules.wild_ids
        while wild_ids:
            wild, wild_ids = lowest_bit(wild_ids), wild_ids & (wild_ids - 1)
            for hand in range(count):
                column[hand] = JOKER if column[hand] == wild else column[hand]
        for hand in range(count):
            card = column[hand]
            chosen[hand] = max(chosen[hand], <uint8_t>(((card | 3) ^ flip) & -<uint8_t>(card < JOKER)))
    for at in range(width):
        column = <uint8_t*>turned[at]
        for hand in range(count):
            card = column[hand]
            column[hand] = JOKER if <uint8_t>((card | 3) ^ flip) == chosen[hand] else card


cdef inline void rank_groups(const GroupRanker* groups, const int8_t** columns, int count, int16_t* out) noexcept nogil:
    """Valid hands, a multiple of 32 and at most MOST_COLUMN_HANDS. The board's columns come first."""
    cdef int8_t turned[<int>MOST_HOLE + MOST_BOARD][MOST_COLUMN_HANDS]
    cdef const int8_t* turned_columns[<int>MOST_HOLE + MOST_BOARD]
    cdef int16_t strengths[MOST_COLUMN_HANDS]
    cdef IdMask members = (<IdMask>1 << groups.rule.size) - 1
    cdef bint is_first = True
    cdef int at
    if groups.rules.own_wild:
        turn_own_wild_into_jokers(groups.rules, columns, groups.hole + groups.board, count, turned)
        for at in range(groups.hole + groups.board):
            turned_columns[at] = turned[at]
        columns = turned_columns
    while not members >> (groups.hole + groups.board):
        if groups.rule.least_own <= count_bits(members >> groups.board) <= groups.rule.most_own:
            if is_first:
                rank_group(groups, columns, members, count, out)
                is_first = False
            else:
                rank_group(groups, columns, members, count, strengths)
                for at in range(count):
                    out[at] = max(out[at], strengths[at])
        members = next_subset(members)
