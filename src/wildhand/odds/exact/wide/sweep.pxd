# The sweep: on each board, how much of the second seat's weight each hold'em hand beats, in time linear in the hands.
#
# The hands pass from the weakest, with a running total of that weight. A total for each card takes out the hands that
# share a card with the one in question. Hands of the same two ranks are equally strong, so they pass as one group, and
# only the strays are handled one by one: those that the board blocks, and those that beat their group, as with a flush.
# The order of a board does not depend on the weights, so one order serves many. It is used so:
#
#     start_boards(cursor, part)
#     while next_board(sweep, cursor):
#         order_board(sweep, cursor.drawn, order)
#         weigh_board(sweep, order, weights, results)

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport (
    IDS, RANKS, SINGLE, CardBits, CardSet, IdMask, as_ranked, cards_of, count_bits, highest_bit, joined, jokers_in,
    long_suits, lowest_bit, ranked_id, suit_ranks,
)
from wildhand.cards.suits cimport copies_of
from wildhand.lookup.boards cimport flush_strength, row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS, hand_number, pair_number
from wildhand.odds.exact.planning.plan cimport Part
from wildhand.odds.model.spot cimport Spot, list_free_cards, list_pair_hands, weight_of
from wildhand.odds.model.symmetry cimport Symmetries
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    STRENGTH_WORDS = (TOP_STRENGTH >> 6) + 1
    STRETCH = 16
    ITEMS = RANK_PAIRS + HAND_NUMBERS  # what passes: the groups, and after those the loners

    # The second seat's weight that a hand beats, and that it does not lose to.
    BELOW = 0
    UP_TO = 1

cdef struct SweptHand:
    IdMask ids
    CardBits bits      # with each wild card as a joker
    int16_t number     # its hand number
    uint8_t group
    uint8_t pair       # of the ranks that play
    uint8_t low, high  # its ids

cdef struct HandGroup:
    int pair     # of the ranks that play; a rank is that of a joker only if all its cards are wild
    int low_id   # the first id of its lower rank
    int high_id

# The weight of some hands: all of it, and that of those with each card.
cdef struct CardWeights:
    double all
    double by_card[56]  # four for the jokers too

# The same for the cards of one group: by the suit of its lower card, and of its higher.
cdef struct GroupWeights:
    double all
    double low[4]
    double high[4]

cdef struct HandPlaces:
    int count
    int16_t places[HAND_NUMBERS]  # in `Sweep.hands`

# The hands that are swept. All threads read it.
cdef struct Sweep:
    const Spot* spot
    Symmetries symmetries
    int hand_count, group_count, board_count
    bint has_odd_hands  # with a wild card whose rank is not all wild
    int free_cards[IDS]
    int16_t group_of[RANK_PAIRS]  # by the ranks of the ids; -1 for none
    int16_t holder_count[IDS]
    int16_t holders[IDS][IDS]  # the live hands with each card
    HandPlaces suited[4]       # those with two cards of a suit, wild ones included
    HandPlaces live
    HandGroup groups[RANK_PAIRS]
    SweptHand hands[HAND_NUMBERS]

# One seat's weights, by place.
cdef struct SweptWeights:
    GroupWeights by_group[RANK_PAIRS]
    double by_hand[HAND_NUMBERS]

# A place among all boards.
cdef struct BoardCursor:
    int number, stretch_end, stride
    int members[5]
    IdMask drawn
    int copies  # how many boards it stands for, by symmetry

cdef struct BoardOrder:
    const uint16_t* row
    HandPlaces blocked
    HandPlaces loners  # the hands that beat their group
    int16_t loner_strengths[HAND_NUMBERS]
    int level_count
    int16_t level_ends[ITEMS]  # in `items`, of each strength from the weakest
    int16_t items[ITEMS]
    # While it is made, the items of a strength are a list that ends with -1.
    uint64_t present[STRENGTH_WORDS]
    int16_t first_item[64 * STRENGTH_WORDS]
    int16_t next_item[ITEMS]

# Once a hand has passed, its own weight is taken out twice, so the reader adds that back.
cdef struct BoardResults:
    CardWeights passed  # in the end, of all hands that the board leaves
    GroupWeights by_group[RANK_PAIRS][2]
    GroupWeights without_strays[RANK_PAIRS]
    double by_loner[HAND_NUMBERS][2]


cdef inline double unblocked(const CardWeights* weights, const SweptHand* hand) noexcept nogil:
    return weights.all - weights.by_card[hand.low] - weights.by_card[hand.high]


cdef inline double unblocked_in_group(const GroupWeights* weights, const SweptHand* hand) noexcept nogil:
    return weights.all - weights.low[hand.low & 3] - weights.high[hand.high & 3]


cdef inline void add_hand(CardWeights* weights, const SweptHand* hand, double weight) noexcept nogil:
    weights.all += weight
    weights.by_card[hand.low] += weight
    weights.by_card[hand.high] += weight


cdef inline void add_to_group(GroupWeights* weights, const SweptHand* hand, double weight) noexcept nogil:
    weights.all += weight
    weights.low[hand.low & 3] += weight
    weights.high[hand.high & 3] += weight


cdef inline void add_four(double* sums, const double* values) noexcept nogil:
    cdef double a = values[0], b = values[1], c = values[2], d = values[3]  # read first, so that compilers vectorize
    sums[0], sums[1], sums[2], sums[3] = sums[0] + a, sums[1] + b, sums[2] + c, sums[3] + d


cdef inline void add_group(CardWeights* sums, const HandGroup* group, const GroupWeights* weights) noexcept nogil:
    sums.all += weights.all
    add_four(&sums.by_card[group.low_id], weights.low)
    add_four(&sums.by_card[group.high_id], weights.high)


cdef inline void copy_for_group(const CardWeights* weights, const HandGroup* group, GroupWeights* copy) noexcept nogil:
    copy.all = weights.all
    memcpy(copy.low, &weights.by_card[group.low_id], sizeof(copy.low))
    memcpy(copy.high, &weights.by_card[group.high_id], sizeof(copy.high))


cdef inline void append_place(HandPlaces* hands, int place) noexcept nogil:
    hands.places[hands.count] = place
    hands.count += 1


cdef inline void start_sweep(Sweep* sweep, const Spot* spot, const Symmetries* symmetries) noexcept nogil:
    """With no hands yet."""
    cdef int suit
    sweep.spot, sweep.symmetries = spot, symmetries[0]
    sweep.hand_count = sweep.group_count = sweep.live.count = sweep.has_odd_hands = 0
    sweep.board_count = CHOOSE[list_free_cards(spot, sweep.free_cards)][spot.board.unknown]
    memset(sweep.group_of, -1, sizeof(sweep.group_of))
    memset(sweep.holder_count, 0, sizeof(sweep.holder_count))
    for suit in range(4):
        sweep.suited[suit].count = 0


cdef inline int rank_of_group(int card, IdMask wild_ids) noexcept nogil:
    return RANKS if wild_ids >> (card & ~3) & 15 == 15 else card >> 2


cdef inline void add_swept_hand(Sweep* sweep, IdMask ids, bint is_live) noexcept nogil:
    """A hand that is not live only holds a place. It must have no weight."""
    cdef IdMask wild = sweep.spot.rules.wild_ids
    cdef int suit, place = sweep.hand_count, low = lowest_bit(ids), high = highest_bit(ids)
    cdef int ranks = pair_number(low >> 2, high >> 2)
    cdef SweptHand* hand = &sweep.hands[place]
    if sweep.group_of[ranks] < 0:
        sweep.group_of[ranks] = sweep.group_count
        sweep.groups[sweep.group_count] = HandGroup(
            pair_number(rank_of_group(low, wild), rank_of_group(high, wild)), low & ~3, high & ~3
        )
        sweep.group_count += 1
    hand.ids, hand.low, hand.high, hand.number, hand.group = ids, low, high, hand_number(ids), sweep.group_of[ranks]
    sweep.hand_count += 1
    if not is_live:
        return
    sweep.holders[low][sweep.holder_count[low]] = sweep.holders[high][sweep.holder_count[high]] = place
    sweep.holder_count[low] += 1
    sweep.holder_count[high] += 1
    low, high = ranked_id(low, wild), ranked_id(high, wild)
    hand.bits, hand.pair = SINGLE[low].bits + SINGLE[high].bits, pair_number(low >> 2, high >> 2)
    sweep.has_odd_hands |= hand.pair != sweep.groups[hand.group].pair
    append_place(&sweep.live, place)
    if jokers_in(hand.bits):
        for suit in range(4):
            if count_bits(suit_ranks(hand.bits, suit)) + jokers_in(hand.bits) == 2:
                append_place(&sweep.suited[suit], place)
    elif low & 3 == high & 3:
        append_place(&sweep.suited[low & 3], place)


cdef inline void add_seats_hands(Sweep* sweep) noexcept nogil:
    """Those that any seat may hold."""
    cdef IdMask hands[HAND_NUMBERS]
    cdef int seat, at, earlier
    for seat in range(sweep.spot.players):
        for at in range(list_pair_hands(sweep.spot, seat, hands)):
            for earlier in range(seat):
                if weight_of(sweep.spot, earlier, hands[at]):
                    break
            else:
                add_swept_hand(sweep, hands[at], True)


cdef inline void weigh_seat(const Sweep* sweep, int seat, SweptWeights* weights) noexcept nogil:
    cdef int place
    memset(weights.by_group, 0, sweep.group_count * sizeof(GroupWeights))
    for place in range(sweep.hand_count):
        weights.by_hand[place] = weight_of(sweep.spot, seat, sweep.hands[place].ids)
        add_to_group(&weights.by_group[sweep.hands[place].group], &sweep.hands[place], weights.by_hand[place])


cdef inline void start_boards(BoardCursor* cursor, Part part) noexcept nogil:
    """The boards that stand for others bunch together, so a part takes short stretches from all over."""
    cursor.stride = (part.count - 1) * STRETCH
    cursor.number = cursor.stretch_end = part.number * STRETCH - cursor.stride
    cursor.members[0] = 0


cdef inline bint next_board(const Sweep* sweep, BoardCursor* cursor) noexcept nogil:
    """Deal the part's next board, if it has one."""
    cdef int at, missing = sweep.spot.board.unknown
    cursor.copies = 0
    while not cursor.copies:
        if cursor.number == cursor.stretch_end:
            cursor.number += cursor.stride
            cursor.stretch_end = cursor.number + STRETCH
            combination_at(min(cursor.number, sweep.board_count - 1), missing, cursor.members)
        if cursor.number >= sweep.board_count:
            return False
        cursor.drawn = 0
        for at in range(missing):
            cursor.drawn |= <IdMask>1 << sweep.free_cards[cursor.members[at]]
        cursor.copies = copies_of(cursor.drawn, sweep.symmetries.orders, sweep.symmetries.count)
        cursor.number += 1
        next_combination(missing, cursor.members)
    return True


cdef inline void list_item(BoardOrder* order, int item, int strength) noexcept nogil:
    cdef uint64_t bit = <uint64_t>1 << (strength & 63)
    order.next_item[item] = order.first_item[strength] if order.present[strength >> 6] & bit else -1
    order.first_item[strength] = item
    order.present[strength >> 6] |= bit


cdef inline void list_blocked(const Sweep* sweep, IdMask drawn, BoardOrder* order) noexcept nogil:
    cdef int at, card, count = 0
    while drawn:
        card = lowest_bit(drawn)
        drawn &= drawn - 1
        for at in range(sweep.holder_count[card]):
            order.blocked.places[count] = sweep.holders[card][at]
            count += not sweep.hands[sweep.holders[card][at]].ids & drawn  # or it comes with its other card
    order.blocked.count = count


cdef inline void list_loners(const Sweep* sweep, IdMask drawn, CardSet board, BoardOrder* order) noexcept nogil:
    """Where one suit has just three cards, only its suited hands are tried."""
    cdef uint64_t suits = long_suits(board, 3)
    cdef const HandPlaces* tried = &sweep.live
    cdef const SweptHand* hand
    cdef int at, strength, count = 0
    if not sweep.has_odd_hands and not suits & (suits - 1) and not long_suits(board, 4):
        tried = &sweep.suited[lowest_bit(suits) >> 2]
    for at in range(tried.count):
        hand = &sweep.hands[tried.places[at]]
        strength = flush_strength(&sweep.spot.rankers[0], hand.bits * (hand.ids & drawn == 0), board.bits, suits)
        strength = max(strength, <int>order.row[hand.pair])
        order.loners.places[count], order.loner_strengths[count] = tried.places[at], strength
        count += (strength != order.row[sweep.groups[hand.group].pair]) & (hand.ids & drawn == 0)
    order.loners.count = count
    for at in range(count):
        list_item(order, RANK_PAIRS + at, order.loner_strengths[at])


cdef inline void order_board(const Sweep* sweep, IdMask drawn, BoardOrder* order) noexcept nogil:
    cdef CardSet board = as_ranked(joined(sweep.spot.board.cards, cards_of(drawn)), sweep.spot.rules.wild_bits)
    cdef int item, word, count = 0, levels = 0
    cdef uint64_t present
    order.row = row_of(&sweep.spot.rankers[0], board)
    order.loners.count = 0
    memset(order.present, 0, sizeof(order.present))
    for item in range(sweep.group_count):
        list_item(order, item, order.row[sweep.groups[item].pair])
    list_blocked(sweep, drawn, order)
    if long_suits(board, 3) or sweep.has_odd_hands:
        list_loners(sweep, drawn, board, order)
    for word in range(STRENGTH_WORDS):
        present = order.present[word]
        while present:
            item = order.first_item[64 * word + lowest_bit(present)]
            present &= present - 1
            while item >= 0:
                order.items[count], item = item, order.next_item[item]
                count += 1
            order.level_ends[levels] = count
            levels += 1
    order.level_count = levels


cdef inline void note_item(
    const Sweep* sweep, const BoardOrder* order, int item, int kind, BoardResults* results
) noexcept nogil:
    if item < RANK_PAIRS:
        copy_for_group(&results.passed, &sweep.groups[item], &results.by_group[item][kind])
    else:
        item -= RANK_PAIRS
        results.by_loner[item][kind] = unblocked(&results.passed, &sweep.hands[order.loners.places[item]])


cdef inline void pass_item(
    const Sweep* sweep, const BoardOrder* order, int item, const SweptWeights* weights, BoardResults* results
) noexcept nogil:
    if item < RANK_PAIRS:
        add_group(&results.passed, &sweep.groups[item], &results.without_strays[item])
    else:
        item = order.loners.places[item - RANK_PAIRS]
        add_hand(&results.passed, &sweep.hands[item], weights.by_hand[item])


cdef inline void take_out_strays(
    const Sweep* sweep, const HandPlaces* strays, const SweptWeights* weights, BoardResults* results
) noexcept nogil:
    cdef const SweptHand* hand
    cdef int at
    for at in range(strays.count):
        hand = &sweep.hands[strays.places[at]]
        add_to_group(&results.without_strays[hand.group], hand, -weights.by_hand[strays.places[at]])


cdef inline void weigh_board(
    const Sweep* sweep, const BoardOrder* order, const SweptWeights* weights, BoardResults* results
) noexcept nogil:
    cdef int level, at, end, start = 0
    memcpy(results.without_strays, weights.by_group, sweep.group_count * sizeof(GroupWeights))
    memset(&results.passed, 0, sizeof(CardWeights))
    take_out_strays(sweep, &order.blocked, weights, results)
    take_out_strays(sweep, &order.loners, weights, results)
    for level in range(order.level_count):
        end = order.level_ends[level]
        for at in range(start, end):
            note_item(sweep, order, order.items[at], BELOW, results)
        for at in range(start, end):
            pass_item(sweep, order, order.items[at], weights, results)
        for at in range(start, end):
            note_item(sweep, order, order.items[at], UP_TO, results)
        start = end


cdef inline void list_strengths(const Sweep* sweep, const BoardOrder* order, int16_t* strengths) noexcept nogil:
    """Of each hand; zero if the board blocks it."""
    cdef int at
    for at in range(sweep.hand_count):
        strengths[at] = order.row[sweep.groups[sweep.hands[at].group].pair]
    for at in range(order.loners.count):
        strengths[order.loners.places[at]] = order.loner_strengths[at]
    for at in range(order.blocked.count):
        strengths[order.blocked.places[at]] = 0
