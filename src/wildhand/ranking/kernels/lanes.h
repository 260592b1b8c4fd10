/* Ranks a block of LANES hands at once. A hand is a byte lane; cards[i] holds the i-th card of every hand. */

/* For loops over cards, which can stay in registers only if they are unrolled. Clang needs telling. */
#ifdef __clang__
#define UNROLLED _Pragma("unroll")
#else
#define UNROLLED
#endif

/* A table to look ranks up in. */
#define BY_RANK(f, n) \
    TABLE((char)f(0, n), (char)f(1, n), (char)f(2, n), (char)f(3, n), (char)f(4, n), (char)f(5, n), (char)f(6, n), \
          (char)f(7, n), (char)f(8, n), (char)f(9, n), (char)f(10, n), (char)f(11, n), (char)f(12, n), \
          (char)f(13, n), 0, 0)

/* C(rank + i, i + 1): what the i-th lowest card adds to the rank slot. The seventh is lowered by 2^15 to fit int16. */
#define TERM_1(r) ((r) * ((r) + 1) / 2)
#define TERM_2(r) (TERM_1(r) * ((r) + 2) / 3)
#define TERM_3(r) (TERM_2(r) * ((r) + 3) / 4)
#define TERM_4(r) (TERM_3(r) * ((r) + 4) / 5)
#define TERM_5(r) (TERM_4(r) * ((r) + 5) / 6)
#define TERM_6(r) (TERM_5(r) * ((r) + 6) / 7 + 0x8000)
#define TERM_LOW(r, i) (TERM_##i(r) & 255)
#define TERM_HIGH(r, i) (TERM_##i(r) >> 8 & 255)
/* A joker's bit is 13, where jokers add up to their count in the suit slot. */
#define RANK_BIT(r, byte) (1 << (r) >> 8 * (byte) & 255)

/* A 16-bit word for each lane. Of every 16 lanes, `first` has the low eight and `second` the high. */
typedef struct {
    Lanes first, second;
} Words;

INLINE Words widen(Lanes low, Lanes high) {
    Words words = {ZIP_LOW(8, low, high), ZIP_HIGH(8, low, high)};
    return words;
}

INLINE Words add_words(Words a, Words b) {
    Words sum = {ADD_WORDS(a.first, b.first), ADD_WORDS(a.second, b.second)};
    return sum;
}

INLINE void store_words(uint16_t *out, Words words) {
    STORE(out, IN_ORDER(0, words.first, words.second));
    STORE(out + LANES / 2, IN_ORDER(1, words.first, words.second));
}

#define TERM(ranks, i) widen(LOOK_UP(BY_RANK(TERM_LOW, i), ranks[i]), LOOK_UP(BY_RANK(TERM_HIGH, i), ranks[i]))

INLINE void order(Lanes *cards, int count, int low, int high) {
    if (high < count) {
        Lanes least = LEAST(cards[low], cards[high]);
        cards[high] = GREATEST(cards[low], cards[high]);
        cards[low] = least;
    }
}

/* A 16-comparator network for seven. A missing card counts as the highest, so its comparators drop out. */
INLINE void sort_lanes(Lanes *cards, int count) {
#define ORDER(low, high) order(cards, count, low, high)
    ORDER(0, 1); ORDER(2, 3); ORDER(4, 5); ORDER(0, 2); ORDER(1, 3); ORDER(4, 6); ORDER(1, 2); ORDER(5, 6);
    ORDER(0, 4); ORDER(1, 5); ORDER(2, 6); ORDER(2, 4); ORDER(3, 5); ORDER(1, 2); ORDER(3, 4); ORDER(5, 6);
#undef ORDER
}

/* Seven cards under plain rules are the commonest by far, so their copy of each kernel leaves out what others need. */
INLINE int is_plain(const HandFormat *format) {
    return format->count == 7 && !format->has_wild_cards && !format->flush_hurts;
}

INLINE Lanes suit_bit(Lanes cards) {
    return LOOK_UP(TABLE(1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8), AND(cards, EVERY(3)));
}

/* Wild cards become jokers. The lanes must be sorted after this. */
INLINE void make_wild(Lanes *cards, int count, const HandFormat *format) {
    Lanes by_rank = LOAD_HALVES(format->wild_suits, format->wild_suits);
    UNROLLED for (int i = 0; i < count; i++) {
        Lanes suit = suit_bit(cards[i]);
        Lanes wild = EQUAL(AND(LOOK_UP(by_rank, QUARTER(cards[i])), suit), suit);
        cards[i] = GREATEST(cards[i], AND(wild, EVERY(52)));
    }
    if (!format->own_wild) return;
    Lanes lowest = EVERY(52), highest = EVERY(0);
    UNROLLED for (int i = 0; i < count; i++) {
        lowest = LEAST(lowest, cards[i]);
        highest = GREATEST(highest, AND_NOT(cards[i], GREATER(cards[i], EVERY(51))));
    }
    Lanes rank = QUARTER(format->own_wild == 1 ? lowest : highest);
    UNROLLED for (int i = 0; i < count; i++)
        cards[i] = GREATEST(cards[i], AND(EQUAL(QUARTER(cards[i]), rank), EVERY(52)));
}

/* The table reads of a block miss the first-level cache, and use no vector unit. So they are done a block
   late, in eight steps between those of the next block's arithmetic. Flushes are patched a group at a time. */
#define GROUP_HANDS 2048

INLINE int whole_blocks(ptrdiff_t hands, int most) { return (int)(hands < most ? hands : most) / LANES; }

typedef struct {
    int32_t rank_slots[2][LANES]; /* of this block and the last */
    uint16_t suit_slots[GROUP_HANDS];
    uint8_t flushes[GROUP_HANDS / 8 + 8]; /* a bit for each hand */
    int16_t unused[LANES];
} Group;

/* The reads that the last block still needs. */
typedef struct {
    const uint16_t *middle; /* 2^15 past the first slot of this many cards */
    const int32_t *slots;
    int16_t *out;
} Reads;

/* Plain loads are as fast as a gather. Slots come in runs of four, which take turns between a vector's halves. */
INLINE void read_step(Reads reads, int step) {
    const int halves = LANES / 16, run = step * halves / 2;
    if (step * halves % 2) return;
    const int32_t *four = reads.slots + 4 * run;
    uint64_t packed = reads.middle[four[0]] | (uint64_t)reads.middle[four[1]] << 16 |
                      (uint64_t)reads.middle[four[2]] << 32 | (uint64_t)reads.middle[four[3]] << 48;
    memcpy(reads.out + 16 * (run % halves) + 4 * (run / halves), &packed, sizeof packed);
}

/* Sorted cards to their rank slots, counted from the first slot of that many cards. A slot needs 17 bits, so it is
   summed last, from `low` and the seventh card's term `top`, which is signed and 2^15 too small. */
INLINE void rank_slots(const Lanes *ranks, int count, int32_t *slots) {
    Lanes smallest = ADD(ranks[0], LOOK_UP(BY_RANK(TERM_LOW, 1), ranks[1]));
    Words low = add_words(widen(smallest, EVERY(0)), TERM(ranks, 2));
    low = add_words(low, add_words(TERM(ranks, 3), TERM(ranks, 4)));
    if (count > 5) low = add_words(low, TERM(ranks, 5));
    Words top = count > 6 ? TERM(ranks, 6) : widen(EVERY(0), EVERY(0x80));
    STORE(slots, PAIR_SUMS(ZIP_LOW(16, low.first, top.first)));
    STORE(slots + LANES / 4, PAIR_SUMS(ZIP_HIGH(16, low.first, top.first)));
    STORE(slots + LANES / 2, PAIR_SUMS(ZIP_LOW(16, low.second, top.second)));
    STORE(slots + 3 * LANES / 4, PAIR_SUMS(ZIP_HIGH(16, low.second, top.second)));
}

/* Sorted cards to the suit slot of their only possible flush suit. Returns a bit for each lane with five of it.
   That suit is on at least three of the five lowest cards, so it is their bitwise majority. */
INLINE uint32_t suit_slots(const Lanes *cards, const Lanes *ranks, int count, int plain, uint16_t *slots) {
    Lanes differ = XOR(cards[0], cards[1]);
    Lanes ones = XOR(differ, cards[2]), twos = OR(AND(cards[0], cards[1]), AND(differ, cards[2]));
    Lanes suit = OR(AND(twos, OR(ones, OR(cards[3], cards[4]))), AND(ones, AND(cards[3], cards[4])));
    Lanes low = EVERY(0), high = low, spare = EVERY(count - 5);
    UNROLLED for (int i = 0; i < count; i++) {
        Lanes off_suit = LOW_BITS_SET(XOR(cards[i], suit));
        if (i >= count - 2) off_suit = AND_NOT(off_suit, GREATER(cards[i], EVERY(51)));
        Lanes rank = OR(ranks[i], off_suit); /* LOOK_UP turns an index with its top bit set into zero */
        low = ADD(low, LOOK_UP(BY_RANK(RANK_BIT, 0), rank));
        high = ADD(high, LOOK_UP(BY_RANK(RANK_BIT, 1), rank));
        spare = ADD(spare, off_suit);
    }
    store_words(slots, widen(low, high));
    if (!plain) spare = OR(spare, GREATER(cards[count - 3], EVERY(51))); /* the table has no room for three jokers */
    return ~TOP_BITS(spare);
}

/* `non_flush` starts at the first slot of this many cards. The reads before the first block go nowhere. */
INLINE Reads start_group(Group *group, const uint16_t *non_flush) {
    Reads none = {non_flush + 0x8000, group->rank_slots[1], group->unused};
    for (int i = 0; i < LANES; i++) group->rank_slots[1][i] = -0x8000;
    return none;
}

/* For hands LANES * block onwards, which must be sorted and valid. Does steps 4 to 7 of `reads`, and returns its own. */
INLINE Reads find_slots(Group *group, int block, const Lanes *cards, int count, int plain, Reads reads, int16_t *out) {
    Reads own = {reads.middle, group->rank_slots[block & 1], out + LANES * block};
    Lanes ranks[7];
    read_step(reads, 4);
    for (int i = 0; i < count; i++) ranks[i] = QUARTER(cards[i]);
    read_step(reads, 5);
    rank_slots(ranks, count, group->rank_slots[block & 1]);
    read_step(reads, 6);
    uint32_t flushes = suit_slots(cards, ranks, count, plain, group->suit_slots + LANES * block);
    memcpy(group->flushes + LANES / 8 * block, &flushes, LANES / 8);
    read_step(reads, 7);
    return own;
}

INLINE void finish_group(Group *group, int blocks, Reads reads, const HandFormat *format, int plain, int16_t *out) {
    const uint16_t *flush = format->flush;
    const int16_t rival = !plain && format->flush_hurts ? 0 : -1;
    UNROLLED for (int step = 0; step < 8; step++) read_step(reads, step);
    memset(group->flushes + LANES / 8 * blocks, 0, 8);
    for (int first = 0; first < LANES * blocks; first += 64) {
        const uint16_t *slots = group->suit_slots + first;
        int16_t *strengths = out + first;
        uint64_t lanes;
        memcpy(&lanes, group->flushes + first / 8, sizeof lanes);
        for (; lanes; lanes &= lanes - 1) {
            size_t hand = (unsigned)lowest_bit(lanes);
            int16_t suited = (int16_t)flush[slots[hand]];
            strengths[hand] = suited > (strengths[hand] & rival) ? suited : strengths[hand];
        }
    }
}
