# Two wide hold'em ranges, in time linear in their hands.
#
# On each board the hands are swept from the weakest, with a running total of the second seat's weight. A total for each
# card takes out the hands that a first-seat hand blocks. Hands of the same two ranks are equally strong, so they move
# as one group, and only the strays are handled one by one: those that the board blocks, or gives a better flush.

cimport cython
from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport IDS, CardSet, cards_of, highest_bit, joined, long_suits, lowest_bit
from wildhand.cards.suits cimport SUIT_ORDERS, copies_of
from wildhand.lookup.boards cimport Ranker, flush_strength, row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS, hand_number, next_hand, pair_number
from wildhand.odds.model.counts cimport record_duel
from wildhand.odds.exact.sweep_totals cimport (
    Entry, GroupTotals, Totals, add_four, add_hand, add_to_group, add_totals, unblocked,
)
from wildhand.odds.model.parsed_spot cimport EquitySums, ParsedSpot, list_symmetries
from wildhand.odds.model.spot cimport Spot, weight_of
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    STRENGTH_WORDS = (TOP_STRENGTH >> 6) + 1
    STRETCH = 16
    ITEMS = RANK_PAIRS + HAND_NUMBERS  # what is swept: the groups, then the flushes

    # The second seat's weight that a hand beats, and that it does not lose to.
    BELOW = 0
    UP_TO = 1

cdef struct Group:
    bint used
    int low_id  # of its lower rank, in clubs
    int high_id

# Over the boards so far. A hand's sum is that of its group, or of all hands, plus its own correction.
cdef struct Sums:
    GroupTotals by_group[RANK_PAIRS][2]
    double by_hand[HAND_NUMBERS][2]
    Totals weights, hands
    double blocked_weight[HAND_NUMBERS]
    double blocked_hands[HAND_NUMBERS]
    int64_t boards
    int64_t blocked_boards[HAND_NUMBERS]

# One board. The lists are linked, and end with -1. `first_item` and `present` are empty between boards.
cdef struct Board:
    double copies
    Totals running
    GroupTotals weights[RANK_PAIRS]  # less those of the strays
    int16_t first_stray[RANK_PAIRS]
    int16_t next_stray[HAND_NUMBERS]
    uint64_t present[STRENGTH_WORDS]
    int16_t first_item[64 * STRENGTH_WORDS]  # by strength
    int16_t next_item[ITEMS]


cdef inline void list_item(Board* board, int item, int strength) noexcept nogil:
    board.next_item[item], board.first_item[strength] = board.first_item[strength], item
    board.present[strength >> 6] |= <uint64_t>1 << (strength & 63)


@cython.final
cdef class Sweep:
    cdef ParsedSpot parsed
    cdef const Spot* spot
    cdef Entry entries[HAND_NUMBERS]
    cdef Group groups[RANK_PAIRS]
    cdef GroupTotals weights[RANK_PAIRS]
    cdef int pairs[RANK_PAIRS]  # of the groups in use
    cdef Totals hands
    cdef double least_weight
    cdef int cards[IDS]
    cdef int orders[SUIT_ORDERS]
    cdef int entry_count, pair_count, order_count, boards

    def __cinit__(self, ParsedSpot parsed not None):
        cdef const Spot* spot = &parsed.spot
        cdef uint64_t hand = 3
        cdef int _, at, count = 0
        self.parsed, self.spot, self.least_weight = parsed, spot, 1
        self.order_count = list_symmetries(spot, self.orders)
        for _ in range(HAND_NUMBERS):
            if weight_of(spot, 0, hand) or weight_of(spot, 1, hand):
                self.add_entry(hand)
            hand = next_hand(hand)
        for at in range(IDS):
            self.cards[count] = at
            count += spot.free >> at & 1
        self.boards = CHOOSE[count][spot.board.unknown]

    cdef void add_entry(self, uint64_t hand) noexcept:
        cdef Entry* entry = &self.entries[self.entry_count]
        self.entry_count += 1
        entry.ids, entry.bits = hand, cards_of(hand).bits
        entry.low, entry.high = lowest_bit(hand), highest_bit(hand)
        entry.weights[0], entry.weights[1] = weight_of(self.spot, 0, hand), weight_of(self.spot, 1, hand)
        entry.pair = pair_number(entry.low >> 2, entry.high >> 2)
        cdef Group* group = &self.groups[entry.pair]
        if not group.used:
            group.used, group.low_id, group.high_id = True, entry.low & ~3, entry.high & ~3
            self.pairs[self.pair_count] = entry.pair
            self.pair_count += 1
        self.least_weight = min(self.least_weight, entry.weights[1] or 1)
        add_to_group(&self.weights[entry.pair], entry, entry.weights[1])
        add_hand(&self.hands, entry, entry.weights[1] != 0)

    def run(self, int part, int parts, EquitySums totals not None):
        """Add one of `parts` parts of the boards to `totals`, and return that.

        The boards that stand for others bunch together, so a part takes short stretches from all over.
        """
        scratch = bytearray(sizeof(Sums) + sizeof(Board))  # too large for a small thread's stack
        cdef Sums* sums = <Sums*><char*>scratch
        cdef Board* board = <Board*>(sums + 1)
        cdef int members[5]
        cdef int _, place, copies, start = part * STRETCH, missing = self.spot.board.unknown
        cdef uint64_t ids
        with nogil:
            memset(board.first_item, -1, sizeof(board.first_item))
            members[0] = 0
            while start < self.boards:
                combination_at(start, missing, members)
                for _ in range(min(<int>STRETCH, self.boards - start)):
                    ids = 0
                    for place in range(missing):
                        ids |= <uint64_t>1 << self.cards[members[place]]
                    copies = copies_of(ids, self.orders, self.order_count)
                    if copies:
                        self.count_board(ids, copies, board, sums)
                    next_combination(missing, members)
                start += parts * STRETCH
            self.record(sums, totals)
        return totals

    cdef void count_board(self, uint64_t drawn, int copies, Board* board, Sums* sums) noexcept nogil:
        cdef CardSet cards = joined(self.spot.board.cards, cards_of(drawn))
        cdef const Ranker* ranker = &self.spot.ranker
        cdef const uint16_t* row = row_of(ranker, cards)
        cdef uint64_t suits = long_suits(cards, 3)
        cdef int16_t blocked[HAND_NUMBERS]
        cdef Totals hands = self.hands
        cdef const Entry* entry
        cdef int at, place, strength, count = 0
        board.copies = copies
        memcpy(board.weights, self.weights, sizeof(board.weights))
        memset(board.first_stray, -1, sizeof(board.first_stray))
        for at in range(self.pair_count):
            list_item(board, self.pairs[at], row[self.pairs[at]])
        for at in range(self.entry_count):
            blocked[count] = at
            count += self.entries[at].ids & drawn != 0
        for place in range(count):
            entry = self.mark_stray(blocked[place], board)
            add_hand(&hands, entry, -(entry.weights[1] != 0))
        for at in range(self.entry_count if suits else 0):
            entry = &self.entries[at]
            strength = 0 if entry.ids & drawn else flush_strength(ranker, entry.bits, cards.bits, suits)
            if strength > row[entry.pair]:
                self.mark_stray(at, board)
                list_item(board, RANK_PAIRS + at, strength)

        self.sweep(board, sums)
        sums.boards += copies
        add_totals(&sums.weights, &board.running, copies)
        add_totals(&sums.hands, &hands, copies)
        for place in range(count):
            at = blocked[place]
            sums.blocked_boards[at] += copies
            sums.blocked_weight[at] += copies * unblocked(&board.running, &self.entries[at])
            sums.blocked_hands[at] += copies * unblocked(&hands, &self.entries[at])

    cdef inline const Entry* mark_stray(self, int at, Board* board) noexcept nogil:
        cdef const Entry* entry = &self.entries[at]
        add_to_group(&board.weights[entry.pair], entry, -entry.weights[1])
        board.next_stray[at], board.first_stray[entry.pair] = board.first_stray[entry.pair], at
        return entry

    cdef inline void sweep(self, Board* board, Sums* sums) noexcept nogil:
        cdef int block, strength, first, item
        cdef uint64_t word
        memset(&board.running, 0, sizeof(Totals))
        for block in range(STRENGTH_WORDS):
            word, board.present[block] = board.present[block], 0
            while word:
                strength = 64 * block + lowest_bit(word)
                word &= word - 1
                first, board.first_item[strength] = board.first_item[strength], -1
                self.credit(first, BELOW, board, sums)
                item = first
                while item >= 0:
                    self.pass_item(item, board)
                    item = board.next_item[item]
                self.credit(first, UP_TO, board, sums)

    cdef inline void pass_item(self, int item, Board* board) noexcept nogil:
        if item >= RANK_PAIRS:
            add_hand(&board.running, &self.entries[item - RANK_PAIRS], self.entries[item - RANK_PAIRS].weights[1])
            return
        board.running.all += board.weights[item].all
        add_four(&board.running.by_card[self.groups[item].low_id], board.weights[item].low, 1)
        add_four(&board.running.by_card[self.groups[item].high_id], board.weights[item].high, 1)

    cdef inline void credit(self, int item, int kind, const Board* board, Sums* sums) noexcept nogil:
        """Add the running totals to the sums of a list of items. A group's strays give their part back."""
        cdef GroupTotals* group
        cdef int at
        while item >= 0:
            if item >= RANK_PAIRS:
                at = item - RANK_PAIRS
                sums.by_hand[at][kind] += board.copies * unblocked(&board.running, &self.entries[at])
            else:
                group = &sums.by_group[item][kind]
                group.all += board.copies * board.running.all
                add_four(group.low, &board.running.by_card[self.groups[item].low_id], board.copies)
                add_four(group.high, &board.running.by_card[self.groups[item].high_id], board.copies)
                at = board.first_stray[item]
                while at >= 0:
                    sums.by_hand[at][kind] -= board.copies * unblocked(&board.running, &self.entries[at])
                    at = board.next_stray[at]
            item = board.next_item[item]

    cdef inline double sum_of(self, const Sums* sums, int at, int kind) noexcept nogil:
        cdef const Entry* entry = &self.entries[at]
        cdef const GroupTotals* group = &sums.by_group[entry.pair][kind]
        return group.all - group.low[entry.low & 3] - group.high[entry.high & 3] + sums.by_hand[at][kind]

    cdef inline double without_trace(self, double weight) noexcept nogil:
        """Less than any one hand weighs is only what rounding left of a subtraction."""
        return weight if 2 * weight > self.least_weight else 0

    cdef void record(self, const Sums* sums, EquitySums totals) noexcept nogil:
        cdef double below, up_to, met, wins, ties, losses
        cdef const Entry* entry
        cdef int64_t boards, deals
        cdef int at, number
        for at in range(self.entry_count):
            entry, boards = &self.entries[at], sums.boards - sums.blocked_boards[at]
            deals = <int64_t>(unblocked(&sums.hands, entry) - sums.blocked_hands[at]) + boards * (entry.weights[1] != 0)
            if not entry.weights[0] or not deals:
                continue
            below = self.sum_of(sums, at, BELOW)
            up_to = self.sum_of(sums, at, UP_TO) + boards * entry.weights[1]
            met = unblocked(&sums.weights, entry) - sums.blocked_weight[at] + boards * entry.weights[1]
            wins = entry.weights[0] * self.without_trace(below)
            ties = entry.weights[0] * self.without_trace(up_to - below)
            losses = entry.weights[0] * self.without_trace(met - up_to)
            totals.counts.deals += deals
            record_duel(&totals.counts, 0, wins, ties, losses)
            if totals.by_hand != NULL:
                number = hand_number(entry.ids)
                totals.by_hand[number].pots += wins + ties / 2
                totals.by_hand[number].weight += wins + ties + losses
