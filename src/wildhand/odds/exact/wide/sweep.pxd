# The sweep: on each board, how much of the second seat's weight each hold'em hand beats, in time linear in the hands.
#
# The hands pass from the weakest, with a running total of that weight. A total for each card takes out the hands that
# share a card with the one in question. Hands of the same two ranks are equally strong, so they pass as one group, and
# only the strays are handled one by one: those that the board blocks, or gives a better flush. It is used so:
#
#     start_boards(sweep, board, part)
#     while next_board(sweep, board):
#         ... board.group_results, except for board.blocked and board.flushes ...

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport (
    IDS, RANKS, SINGLE, CardBits, CardSet, IdMask, as_ranked, cards_of, count_bits, highest_bit, joined, jokers_in,
    long_suits, lowest_bit, ranked_id, suit_ranks,
)
from wildhand.cards.suits cimport copies_of
from wildhand.lookup.boards cimport flush_strength, row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS, hand_number, next_hand, pair_number
from wildhand.odds.exact.planning.plan cimport Part
from wildhand.odds.model.spot cimport Spot, list_free_cards, weight_of
from wildhand.odds.model.symmetry cimport Symmetries
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    STRENGTH_WORDS = (TOP_STRENGTH >> 6) + 1
    STRETCH = 16
    # The cards of a rank that are wild are a kind apart from those that are not. A group is the kind of a hand's lower
    # id with that of its higher, so two ranks make four groups at most.
    KINDS = 2 * RANKS + 1
    MOST_GROUPS = 4 * RANK_PAIRS

    # The second seat's weight that a hand beats, and that it does not lose to.
    BELOW = 0
    UP_TO = 1

cdef struct SweptHand:
    IdMask ids
    CardBits bits      # with each wild card as a joker
    double weights[2]  # by seat
    int16_t number     # its hand number
    int16_t group
    uint8_t low, high  # its ids

cdef struct HandGroup:
    int pair     # of the ranks that play
    int low_id   # the first id of the rank of its lower card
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

cdef struct HandNumbers:
    int count
    int16_t numbers[HAND_NUMBERS]  # places in `Sweep.hands`

# The hands that either seat may hold. All threads read it.
cdef struct Sweep:
    const Spot* spot
    Symmetries symmetries
    int hand_count, group_count, board_count
    int free_cards[IDS]
    int16_t holder_count[IDS]
    int16_t holders[IDS][IDS]  # the hands with each card
    HandNumbers suited[4]      # those with two cards of a suit, wild ones included
    HandNumbers every_hand
    SweptHand hands[HAND_NUMBERS]
    HandGroup groups[MOST_GROUPS]
    GroupWeights group_weights[MOST_GROUPS]

cdef struct SweptBoard:
    # The place among all boards:
    int number, stretch_end, stride
    int members[5]
    IdMask drawn
    int copies  # how many boards it stands for, by symmetry
    # The results. In them a hand's own weight is taken out twice once it has passed, so the reader adds that back.
    const uint16_t* row
    CardWeights passed  # in the end, of all hands that the board leaves
    GroupWeights group_results[MOST_GROUPS][2]
    HandNumbers blocked, flushes
    int16_t flush_strengths[HAND_NUMBERS]
    double flush_results[HAND_NUMBERS][2]
    # What passes is an item: a group, or after those a flush. The items of a strength are a list that ends with -1.
    GroupWeights group_weights[MOST_GROUPS]  # less those of the strays
    uint64_t present[STRENGTH_WORDS]
    int16_t first_item[64 * STRENGTH_WORDS]
    int16_t next_item[MOST_GROUPS + HAND_NUMBERS]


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


cdef inline void append_number(HandNumbers* hands, int number) noexcept nogil:
    hands.numbers[hands.count] = number
    hands.count += 1


cdef inline int kind_of_card(int card, IdMask wild_ids) noexcept nogil:
    return (card >> 2) + (RANKS + 1) * <int>(wild_ids >> card & 1)


cdef inline void add_swept_hand(Sweep* sweep, IdMask ids, int16_t* group_numbers) noexcept nogil:
    """`group_numbers` has the place of each pair of kinds among the groups, or -1."""
    cdef IdMask wild = sweep.spot.rules.wild_ids
    cdef int suit, number = sweep.hand_count, low = lowest_bit(ids), high = highest_bit(ids)
    cdef int kinds = kind_of_card(low, wild) * KINDS + kind_of_card(high, wild)
    cdef SweptHand* hand = &sweep.hands[number]
    if group_numbers[kinds] < 0:
        group_numbers[kinds] = sweep.group_count
        sweep.groups[sweep.group_count] = HandGroup(
            pair_number(ranked_id(low, wild) >> 2, ranked_id(high, wild) >> 2), low & ~3, high & ~3
        )
        memset(&sweep.group_weights[sweep.group_count], 0, sizeof(GroupWeights))
        sweep.group_count += 1
    hand.ids, hand.low, hand.high, hand.number, hand.group = ids, low, high, hand_number(ids), group_numbers[kinds]
    hand.bits = SINGLE[ranked_id(low, wild)].bits + SINGLE[ranked_id(high, wild)].bits
    hand.weights[0], hand.weights[1] = weight_of(sweep.spot, 0, ids), weight_of(sweep.spot, 1, ids)
    add_to_group(&sweep.group_weights[hand.group], hand, hand.weights[1])
    sweep.holders[low][sweep.holder_count[low]] = sweep.holders[high][sweep.holder_count[high]] = number
    sweep.holder_count[low] += 1
    sweep.holder_count[high] += 1
    append_number(&sweep.every_hand, number)
    for suit in range(4):
        if count_bits(suit_ranks(hand.bits, suit)) + jokers_in(hand.bits) == 2:
            append_number(&sweep.suited[suit], number)
    sweep.hand_count += 1


cdef inline void start_sweep(Sweep* sweep, const Spot* spot, const Symmetries* symmetries) noexcept nogil:
    cdef int16_t group_numbers[KINDS * KINDS]
    cdef IdMask ids = 3
    cdef int _, at
    sweep.spot, sweep.symmetries, sweep.hand_count, sweep.group_count = spot, symmetries[0], 0, 0
    sweep.board_count = CHOOSE[list_free_cards(spot, sweep.free_cards)][spot.board.unknown]
    memset(group_numbers, -1, sizeof(group_numbers))
    memset(sweep.holder_count, 0, sizeof(sweep.holder_count))
    sweep.every_hand.count = 0
    for at in range(4):
        sweep.suited[at].count = 0
    for _ in range(HAND_NUMBERS):
        if weight_of(spot, 0, ids) or weight_of(spot, 1, ids):
            add_swept_hand(sweep, ids, group_numbers)
        ids = next_hand(ids)


cdef inline void list_item(SweptBoard* board, int item, int strength) noexcept nogil:
    cdef uint64_t bit = <uint64_t>1 << (strength & 63)
    board.next_item[item] = board.first_item[strength] if board.present[strength >> 6] & bit else -1
    board.first_item[strength] = item
    board.present[strength >> 6] |= bit


cdef inline void list_blocked(const Sweep* sweep, SweptBoard* board) noexcept nogil:
    cdef const SweptHand* hand
    cdef IdMask rest = board.drawn
    cdef int at, card
    board.blocked.count = 0
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        for at in range(sweep.holder_count[card]):
            hand = &sweep.hands[sweep.holders[card][at]]
            if not hand.ids & rest:  # or it comes with its other card
                append_number(&board.blocked, sweep.holders[card][at])
                add_to_group(&board.group_weights[hand.group], hand, -hand.weights[1])


cdef inline void list_flushes(const Sweep* sweep, SweptBoard* board, CardSet cards) noexcept nogil:
    """Each hand once, with its best flush. Where one suit has just three cards, only its suited hands are tried."""
    cdef uint64_t suits = long_suits(cards, 3)
    cdef const HandNumbers* tried = &sweep.every_hand
    cdef const SweptHand* hand
    cdef int at, strength, count = 0
    if not suits & (suits - 1) and not long_suits(cards, 4):
        tried = &sweep.suited[lowest_bit(suits) >> 2]
    for at in range(tried.count):
        hand = &sweep.hands[tried.numbers[at]]
        strength = flush_strength(&sweep.spot.rankers[0], hand.bits * (hand.ids & board.drawn == 0), cards.bits, suits)
        board.flushes.numbers[count], board.flush_strengths[count] = tried.numbers[at], strength
        count += (strength > board.row[sweep.groups[hand.group].pair]) & (hand.ids & board.drawn == 0)
    board.flushes.count = count
    for at in range(count):
        hand = &sweep.hands[board.flushes.numbers[at]]
        add_to_group(&board.group_weights[hand.group], hand, -hand.weights[1])
        list_item(board, MOST_GROUPS + at, board.flush_strengths[at])


cdef inline void note_results(const Sweep* sweep, SweptBoard* board, int item, int kind) noexcept nogil:
    """For a list of items."""
    cdef GroupWeights* result
    while item >= 0:
        if item >= MOST_GROUPS:
            board.flush_results[item - MOST_GROUPS][kind] = unblocked(
                &board.passed, &sweep.hands[board.flushes.numbers[item - MOST_GROUPS]]
            )
        else:
            result = &board.group_results[item][kind]
            result.all = board.passed.all
            memcpy(result.low, &board.passed.by_card[sweep.groups[item].low_id], sizeof(result.low))
            memcpy(result.high, &board.passed.by_card[sweep.groups[item].high_id], sizeof(result.high))
        item = board.next_item[item]


cdef inline void pass_items(const Sweep* sweep, SweptBoard* board, int item) noexcept nogil:
    cdef const SweptHand* hand
    while item >= 0:
        if item >= MOST_GROUPS:
            hand = &sweep.hands[board.flushes.numbers[item - MOST_GROUPS]]
            add_hand(&board.passed, hand, hand.weights[1])
        else:
            board.passed.all += board.group_weights[item].all
            add_four(&board.passed.by_card[sweep.groups[item].low_id], board.group_weights[item].low)
            add_four(&board.passed.by_card[sweep.groups[item].high_id], board.group_weights[item].high)
        item = board.next_item[item]


cdef inline void sweep_board(const Sweep* sweep, SweptBoard* board, CardSet cards) noexcept nogil:
    cdef int group, word, first
    cdef uint64_t present
    board.row, board.flushes.count = row_of(&sweep.spot.rankers[0], cards), 0
    memcpy(board.group_weights, sweep.group_weights, sweep.group_count * sizeof(GroupWeights))
    memset(board.present, 0, sizeof(board.present))
    memset(&board.passed, 0, sizeof(CardWeights))
    for group in range(sweep.group_count):
        list_item(board, group, board.row[sweep.groups[group].pair])
    list_blocked(sweep, board)
    if long_suits(cards, 3):
        list_flushes(sweep, board, cards)
    for word in range(STRENGTH_WORDS):
        present = board.present[word]
        while present:
            first = board.first_item[64 * word + lowest_bit(present)]
            present &= present - 1
            note_results(sweep, board, first, BELOW)
            pass_items(sweep, board, first)
            note_results(sweep, board, first, UP_TO)


cdef inline void start_boards(const Sweep* sweep, SweptBoard* board, Part part) noexcept nogil:
    """The boards that stand for others bunch together, so a part takes short stretches from all over."""
    board.stride = (part.count - 1) * STRETCH
    board.number = board.stretch_end = part.number * STRETCH - board.stride
    board.members[0] = 0


cdef inline bint next_board(const Sweep* sweep, SweptBoard* board) noexcept nogil:
    """Deal and sweep the part's next board, if it has one."""
    cdef const Spot* spot = sweep.spot
    cdef int at
    board.copies = 0
    while not board.copies:
        if board.number == board.stretch_end:
            board.number += board.stride
            board.stretch_end = board.number + STRETCH
            combination_at(min(board.number, sweep.board_count - 1), spot.board.unknown, board.members)
        if board.number >= sweep.board_count:
            return False
        board.drawn = 0
        for at in range(spot.board.unknown):
            board.drawn |= <IdMask>1 << sweep.free_cards[board.members[at]]
        board.copies = copies_of(board.drawn, sweep.symmetries.orders, sweep.symmetries.count)
        board.number += 1
        next_combination(spot.board.unknown, board.members)
    sweep_board(sweep, board, as_ranked(joined(spot.board.cards, cards_of(board.drawn)), spot.rules.wild_bits))
    return True


cdef inline void list_strengths(const Sweep* sweep, const SweptBoard* board, int16_t* strengths) noexcept nogil:
    """Of each hand; zero if the board blocks it."""
    cdef int at
    for at in range(sweep.hand_count):
        strengths[at] = board.row[sweep.groups[sweep.hands[at].group].pair]
    for at in range(board.flushes.count):
        strengths[board.flushes.numbers[at]] = board.flush_strengths[at]
    for at in range(board.blocked.count):
        strengths[board.blocked.numbers[at]] = 0
