/* Ranks Omaha hands from columns: the board's cards, and then the hole's. The board's ranks select a row of
   lookup/boards.pxd, and the best pair of hole ranks in that row is the hand, unless it has a flush. */

#define RANK_PAIRS 105
#define MOST_OMAHA_HOLE 6
#define MOST_OMAHA_PAIRS 15

INLINE int16_t stronger(int16_t one, int16_t other) { return one > other ? one : other; }

/* The cards of a hole or a board in a block. They are sorted, and their wild cards are jokers. */
typedef struct {
    Lanes ranks[MOST_OMAHA_HOLE];
    Lanes suits[MOST_OMAHA_HOLE]; /* a bit for each suit that the card can be */
} Part;

INLINE void load_part(Part *part, const HandFormat *format, const int8_t **columns, int count, int first) {
    Lanes cards[7];
    UNROLLED for (int i = 0; i < count; i++) cards[i] = LOAD(columns[i] + first);
    if (format->has_wild_cards) make_wild(cards, count, format);
    sort_lanes(cards, count);
    UNROLLED for (int i = 0; i < count; i++) {
        part->ranks[i] = QUARTER(cards[i]);
        part->suits[i] = OR(suit_bit(cards[i]), GREATER(cards[i], EVERY(51)));
    }
}

/* The bits that at least one, two and three of some cards have. */
typedef struct {
    Lanes once, twice, thrice;
} Tally;

INLINE Tally empty_tally(void) {
    Tally tally = {EVERY(0), EVERY(0), EVERY(0)};
    return tally;
}

INLINE Tally tallied(Tally tally, Lanes bits) {
    tally.thrice = OR(tally.thrice, AND(tally.twice, bits));
    tally.twice = OR(tally.twice, AND(tally.once, bits));
    tally.once = OR(tally.once, bits);
    return tally;
}

INLINE Tally tally_suits(const Part *part, int count) {
    Tally tally = empty_tally();
    for (int i = 0; i < count; i++) tally = tallied(tally, part->suits[i]);
    return tally;
}

/* The ranks of the 11 runs of five, as in lookup/strength.pxd. RUN_BITS has a bit for each run that a rank is in, and
   a joker is in all. */
#define RUN_RANKS(run) ((run) == 0 ? 0x100F : (run) == 1 ? 0x10F0 : 0x1F << (run) >> 2)
#define RUNS_OF(r) ((r) == 13 ? 0x7FF : (0x7C << (r) >> 4 & 0x7FC) | (0x100F >> (r) & 1) | (0x10F0 >> (r) & 1) << 1)
#define RUN_BITS(r, byte) (RUNS_OF(r) >> 8 * (byte) & 255)

/* What a part gives to a flush in one suit, as low and high bytes. */
typedef struct {
    Lanes slot[2]; /* the suit slot of its highest cards, which make the best flush that is not straight */
    Lanes runs[2]; /* those for which it has enough cards */
} Suited;

INLINE Suited suited_cards(const Part *part, int count, int playing, Lanes suit) {
    Suited suited = {{EVERY(0), EVERY(0)}, {EVERY(0), EVERY(0)}};
    Tally low_runs = empty_tally(), high_runs = empty_tally();
    Lanes wanted = EVERY(playing - 1); /* negative once enough are taken */
    for (int i = count - 1; i >= 0; i--) {
        Lanes on_suit = GREATER(AND(part->suits[i], suit), EVERY(0));
        Lanes rank = OR(part->ranks[i], AND_NOT(EVERY(0x80), on_suit)); /* LOOK_UP gives zero for the other suits */
        Lanes taken = i < count - playing ? OR(rank, AND(wanted, EVERY(0x80))) : rank;
        wanted = ADD(wanted, on_suit);
        suited.slot[0] = ADD(suited.slot[0], LOOK_UP(BY_RANK(RANK_BIT, 0), taken));
        suited.slot[1] = ADD(suited.slot[1], LOOK_UP(BY_RANK(RANK_BIT, 1), taken));
        low_runs = tallied(low_runs, LOOK_UP(BY_RANK(RUN_BITS, 0), rank));
        high_runs = tallied(high_runs, LOOK_UP(BY_RANK(RUN_BITS, 1), rank));
    }
    suited.runs[0] = playing == 2 ? low_runs.twice : low_runs.thrice;
    suited.runs[1] = playing == 2 ? high_runs.twice : high_runs.thrice;
    return suited;
}

/* Raises the strengths of a block to its flushes. Only a board with a wild card can allow several suits, and then
   each takes a round. */
INLINE void add_flushes(const Part *hole, int own, const Part *board, int shared, const uint16_t *flush, int16_t *out) {
    Lanes suits = AND(AND(tally_suits(hole, own).twice, tally_suits(board, shared).thrice), EVERY(15));
    while (!all_zero(suits)) {
        uint16_t slots[LANES], runs[LANES];
        Lanes others = AND(suits, ADD(suits, EVERY(-1))), suit = XOR(suits, others);
        Suited two = suited_cards(hole, own, 2, suit), three = suited_cards(board, shared, 3, suit);
        Lanes low_runs = AND(two.runs[0], three.runs[0]), high_runs = AND(two.runs[1], three.runs[1]);
        store_words(slots, widen(ADD(two.slot[0], three.slot[0]), ADD(two.slot[1], three.slot[1])));
        store_words(runs, widen(low_runs, high_runs));
        for (uint32_t lanes = TOP_BITS(GREATER(suit, EVERY(0))); lanes; lanes &= lanes - 1) {
            int lane = lowest_bit(lanes);
            out[lane] = stronger(out[lane], (int16_t)flush[slots[lane]]);
        }
        Lanes straight = LEAST(OR(low_runs, high_runs), EVERY(1));
        for (uint32_t lanes = TOP_BITS(GREATER(straight, EVERY(0))); lanes; lanes &= lanes - 1) {
            int lane = lowest_bit(lanes);
            for (unsigned left = runs[lane]; left; left &= left - 1)
                out[lane] = stronger(out[lane], (int16_t)flush[RUN_RANKS(lowest_bit(left))]);
        }
        suits = others;
    }
}

/* A block whose rows are still to be read. */
typedef struct {
    Part hole, board;
    uint16_t board_slots[LANES]; /* from the first slot of that many cards */
    const int16_t *rows[LANES];
    uint8_t pairs[MOST_OMAHA_PAIRS][LANES]; /* the `pair_number` of each two hole ranks */
} OmahaBlock;

INLINE void find_board_slots(OmahaBlock *block, const HandFormat *format, const int8_t **columns, int size, int first) {
    const Lanes *ranks = block->board.ranks;
    load_part(&block->board, format, columns, size, first);
    Words slots = add_words(widen(ADD(ranks[0], LOOK_UP(BY_RANK(TERM_LOW, 1), ranks[1])), EVERY(0)), TERM(ranks, 2));
    if (size > 3) slots = add_words(slots, TERM(ranks, 3));
    if (size > 4) slots = add_words(slots, TERM(ranks, 4));
    store_words(block->board_slots, slots);
}

INLINE void find_pairs(OmahaBlock *block, const HandFormat *format, const int8_t **columns, int count, int first) {
    const Lanes *ranks = block->hole.ranks;
    load_part(&block->hole, format, columns, count, first);
    UNROLLED for (int high = 1; high < count; high++) {
        Lanes lower_pairs = LOOK_UP(BY_RANK(TERM_LOW, 1), ranks[high]);
        UNROLLED for (int low = 0; low < high; low++)
            STORE(block->pairs[high * (high - 1) / 2 + low], ADD(lower_pairs, ranks[low]));
    }
}

/* The rows outgrow the second-level cache, so they are found and fetched a block before they are read. */
INLINE void fetch_row(OmahaBlock *block, const uint16_t *rows, int lane) {
    const int16_t *row = block->rows[lane] = (const int16_t *)rows + RANK_PAIRS * (size_t)block->board_slots[lane];
    UNROLLED for (int line = 0; line < 3; line++) prefetch(row + 32 * line + 8);
}

/* The best pair of each hand. The rows of the next block are fetched meanwhile. */
INLINE void read_rows(const uint16_t *rows, int hole, const OmahaBlock *block, OmahaBlock *next, int16_t *out) {
    for (int lane = 0; lane < LANES; lane++) {
        const int16_t *row = block->rows[lane];
        int16_t best = row[block->pairs[0][lane]];
        fetch_row(next, rows, lane);
        UNROLLED for (int pair = 1; pair < hole * (hole - 1) / 2; pair++)
            best = stronger(best, row[block->pairs[pair][lane]]);
        out[lane] = best;
    }
}

/* A copy for each size, so that the loops over cards unroll. */
KERNEL void start_block(OmahaBlock *block, const HandFormat *format, const int8_t **columns, int first) {
    const int own = format->hole, shared = format->count - own;
    if (shared == 3) find_board_slots(block, format, columns, 3, first);
    else if (shared == 4) find_board_slots(block, format, columns, 4, first);
    else find_board_slots(block, format, columns, 5, first);
    if (own == 4) find_pairs(block, format, columns + shared, 4, first);
    else if (own == 5) find_pairs(block, format, columns + shared, 5, first);
    else find_pairs(block, format, columns + shared, 6, first);
}

KERNEL void rank_omaha_columns(const HandFormat *format, const int8_t **columns, int count, int16_t *out) {
    OmahaBlock blocks[2];
    const int own = format->hole, shared = format->count - own;
    start_block(&blocks[0], format, columns, 0);
    for (int lane = 0; lane < LANES; lane++) fetch_row(&blocks[0], format->non_flush, lane);
    for (int first = 0; first < count; first += LANES) {
        OmahaBlock *block = &blocks[first / LANES & 1], *next = block; /* the last block fetches its own again */
        if (first + LANES < count) {
            next = &blocks[~(first / LANES) & 1];
            start_block(next, format, columns, first + LANES);
        }
        if (own == 4) read_rows(format->non_flush, 4, block, next, out + first);
        else if (own == 5) read_rows(format->non_flush, 5, block, next, out + first);
        else read_rows(format->non_flush, 6, block, next, out + first);
        if (!format->flush) continue;
        if (own == 4 && shared == 5) add_flushes(&block->hole, 4, &block->board, 5, format->flush, out + first);
        else add_flushes(&block->hole, own, &block->board, shared, format->flush, out + first);
    }
}
