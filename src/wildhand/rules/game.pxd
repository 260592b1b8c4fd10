cimport cython

from wildhand.cards.cardset cimport (
    JOKER, CardBits, IdMask, highest_bit, jokers_in, lowest_bit, naturals_in, rank_cards, suit_ranks,
)


cdef enum:
    MOST_HOLE = 7
    MOST_BOARD = 5
    MOST_SIDES = 2
    MOST_PLAYERS = 24  # times the sides

# The shapes of game that fast paths serve. Each is also all those above it, and the plain paths serve every game.
cdef enum Family:
    ANY_GAME
    FLOP_GAME   # one high order, in which the best two hole cards and a board of five decide
    HOLDEM      # with only those two hole cards
    DEFAULT_HOLDEM  # with the default rank table, for which the matchups are stored

cdef enum OrderKind:
    HIGH
    ACE_TO_FIVE
    DEUCE_TO_SEVEN
    BADUGI
    ACE_HIGH_BADUGI  # Once each card is lowered by a rank, and a deuce is an ace, it ranks as BADUGI does.
    THREE_CARDS

# Which of a hand's own ranks is wild for it alone.
cdef enum OwnWild:
    NO_OWN_WILD
    LOWEST_IS_WILD
    HIGHEST_IS_WILD

# An order, as one game uses it. A split game has two.
cdef struct Side:
    int table   # an index into RANK_TABLES
    int least   # the weakest strength that qualifies
    OrderKind kind
    int size    # the cards in its hand
    int least_own, most_own  # the hole cards among those
    bint direct  # a strength is the greater of its table's two entries, as the fast kernels read them
    bint is_low

# A variant and a deck, as the kernels see them.
cdef struct Rules:
    # If it is off, the game has a rule that the shortcuts do not know. Hands are then ranked only by `plain_strength`
    # and by the vector kernels, and counted only by the counters that rank each whole hand with those.
    bint fast_paths
    Family family
    int hole
    int board
    bint has_plays    # the number of hole cards that play is limited; if not, the hole and the board are one heap
    bint has_flop     # a high, and maybe an ace-to-five low, of the best two hole cards and a board of five
    bint two_play     # with a flop: both of those two must play, as in Omaha
    bint takes_ranks_alone  # a lowball game, in which a hand may be written without suits
    int least_board   # with which a hand can be ranked
    int fewest, most  # cards that are ranked, board included
    int side_count
    Side sides[MOST_SIDES]
    int deck          # an index into LOWEST_RANKS
    int lowest_id
    int jokers
    bint unique       # a joker may not repeat a card that plays
    bint bug
    IdMask deck_ids
    IdMask wild_ids   # the natural cards that are wild. They keep their ids when dealt, and are jokers when ranked
    CardBits wild_bits
    OwnWild own_wild
    bint has_wild_cards  # beside the jokers, of either kind
    CardBits missing  # the natural cards that the deck lacks


@cython.final
cdef class Game:
    cdef readonly object variant
    cdef readonly str deck, wild, own_wild
    cdef readonly int jokers
    cdef readonly tuple wild_cards
    cdef object structure
    cdef Rules rules

    cdef tuple fields(self)


cdef Rules DEFAULT_RULES

cdef int refuse_game(object game) except -1
cdef int refuse_cards(const Rules* rules, CardBits bits, str where) except -1
cdef int refuse_counts(const Rules* rules, Py_ssize_t own, Py_ssize_t board, str where) except -1
cdef int refuse_jokers(int held, int deck_jokers, str where, bint takes_game) except -1
cdef list suited_hands(const Rules* rules, object hands, CardBits shared, str where)
cdef int side_of(const Rules* rules, object low) except -1
cdef int read_joker_count(object jokers) except -1


cdef inline const Rules* rules_of(object game) except NULL:
    """Valid for as long as `game` lives. None is hold'em with up to two jokers."""
    if game is None:
        return &DEFAULT_RULES
    if not isinstance(game, Game):
        refuse_game(game)
    return &(<Game>game).rules


cdef inline int own_wild_rank(const Rules* rules, CardBits hand) noexcept nogil:
    """Of a whole hand; or -1 if it has none."""
    cdef CardBits tame = naturals_in(hand) & ~rules.wild_bits
    cdef int ranks = suit_ranks(tame | tame >> 16 | tame >> 32 | tame >> 48, 0)
    if rules.own_wild == NO_OWN_WILD or not ranks:
        return -1
    return lowest_bit(ranks) if rules.own_wild == LOWEST_IS_WILD else highest_bit(ranks)


cdef inline CardBits wild_bits_for(const Rules* rules, CardBits hand) noexcept nogil:
    """The natural cards that are wild for a whole hand."""
    cdef int rank = -1 if rules.own_wild == NO_OWN_WILD else own_wild_rank(rules, hand)
    return rules.wild_bits if rank < 0 else rules.wild_bits | rank_cards(~<CardBits>0, rank)


cdef inline bint is_badugi(OrderKind kind) noexcept nogil:
    return kind == BADUGI or kind == ACE_HIGH_BADUGI


cdef inline object suited_hand(const Rules* rules, object hand, CardBits shared, str where):
    return suited_hands(rules, [hand], shared, where)[0] if rules.takes_ranks_alone and isinstance(hand, str) else hand


cdef inline bint deck_holds(const Rules* rules, CardBits bits) noexcept nogil:
    return not bits & rules.missing and jokers_in(bits) <= rules.jokers


cdef inline int check_jokers(CardBits bits, int deck_jokers) except -1:
    """For the calls that take `jokers` in place of a game."""
    return refuse_jokers(jokers_in(bits), deck_jokers, "", False) if jokers_in(bits) > deck_jokers else 0


cdef inline int seats_for(const Rules* rules, int dead) noexcept nogil:
    cdef int cards = JOKER + rules.jokers - rules.lowest_id - rules.board - dead
    return max(0, min(cards // rules.hole, MOST_PLAYERS // rules.side_count))


cdef inline bint is_slow_to_rank(const Rules* rules) noexcept nogil:
    """Whether a hand is the best of many choices of cards, with no table to spare trying each."""
    return not rules.has_flop and (rules.has_plays or rules.hole + rules.board > 7)
