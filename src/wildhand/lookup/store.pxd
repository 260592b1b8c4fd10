# The tables in use. The structs are the payloads of the files, byte for byte (see tables/README.md).
# A pointer from here stays valid for the life of the process, whatever is loaded later.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t

from wildhand.lookup.slots cimport BOARD_SLOTS, FIRST_KNOWN, RANK_PAIRS, RANK_SLOTS, SUIT_SLOTS


cdef enum:
    STRENGTH_SLOTS = 7477  # 0, each strength, and one past the strongest

    # Indexes into LOADED.
    POSITION_TABLE = 0
    FIRST_PROBABILITY_TABLE = 1
    MATCHUP_TABLE = 4
    HAND_ORDER_TABLE = 5
    OMAHA_ORDER_TABLE = 6
    FIRST_CHANCE_TABLE = 7
    OPPONENT_TABLE = 10
    FIRST_RANK_TABLE = 11  # then one for each of RANK_TABLES
    MOST_TABLES = 64

    MATCHUP_COUNT = 52507  # of the numbering in odds/exact/matchups.pyx, which checks it
    OPPONENT_BYTES = 3 * 5 * 4096  # for three sets of rules, as arranging/usual_opponents.py reads them
    OMAHA_CLASSES = 16432
    END_PLACES = 88000     # at which the search for a key may start
    SPARE_END_PLACES = 64  # after those. The last is always empty.

cdef struct RankTable:
    uint16_t non_flush[RANK_SLOTS]
    uint16_t flush[SUIT_SLOTS]
    uint32_t shapes[STRENGTH_SLOTS]

cdef struct PositionTable:
    uint32_t positions[3][STRENGTH_SLOTS]  # [cards - 5][strength]
    uint32_t weaker[3][3][STRENGTH_SLOTS]  # [cards - 5][jokers in the deck][strength]; the last is all hands

# A probability table is one mean (a fraction of 2 ** 32) for each known slot, then Bounds for those of up to 5 cards.
cdef struct Bounds:
    uint16_t weakest
    uint16_t strongest

# The chances of the spots with one key, where ranks alone give 0 and where they give 1. chances.pxd reads these.
cdef struct Ends:
    uint32_t key  # zero in an empty place
    int16_t low
    int16_t high

cdef struct ChanceTable:
    Ends ends[END_PLACES + SPARE_END_PLACES]
    uint16_t straight_outs[SUIT_SLOTS]  # by jokers and ranks: a bit for each rank that completes a straight
    uint8_t by_ranks[BOARD_SLOTS * RANK_PAIRS]

# Two hands before the flop. Each count is by the jokers on the board, over its natural cards.
cdef struct Matchup:
    uint32_t wins[3]
    uint32_t ties[3]

cdef const void* LOADED[MOST_TABLES]

cdef const void* load_one(int index) except NULL


cdef inline const void* table_at(int index) except NULL:
    return LOADED[index] if LOADED[index] != NULL else load_one(index)


cdef inline const RankTable* rank_table(int number) except NULL:
    return <const RankTable*>table_at(FIRST_RANK_TABLE + number)


cdef inline const PositionTable* position_table() except NULL:
    return <const PositionTable*>table_at(POSITION_TABLE)


cdef inline const ChanceTable* chance_table(int deck_jokers) except NULL:
    return <const ChanceTable*>table_at(FIRST_CHANCE_TABLE + deck_jokers)


cdef inline const uint32_t* probability_means(int deck_jokers) except NULL:
    return <const uint32_t*>table_at(FIRST_PROBABILITY_TABLE + deck_jokers)


cdef inline const Bounds* probability_bounds(const uint32_t* means, int deck_jokers) noexcept nogil:
    return <const Bounds*>(means + FIRST_KNOWN[deck_jokers][7][0])


cdef inline double share_weaker(const PositionTable* table, int count, int deck_jokers, int strength) noexcept nogil:
    cdef const uint32_t* weaker = table.weaker[count - 5][deck_jokers]
    return <double>weaker[strength] / weaker[STRENGTH_SLOTS - 1]
