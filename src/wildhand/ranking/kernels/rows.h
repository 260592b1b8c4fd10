/* The kernel of evaluate_batch: turns rows into lanes, checks them and ranks them. */

/* Rows 2i and 2i + 1 of every 16, of which word c is card c of both. */
INLINE Lanes load_row_pairs(const uint8_t *rows, int stride, int i) {
    int back = i == 7 ? 16 - 2 * stride : 0; /* the last load ends where the block ends */
#define PAIRED(n) \
    n, n + stride, n + 1, n + 1 + stride, n + 2, n + 2 + stride, n + 3, n + 3 + stride, n + 4, n + 4 + stride, n + 5, \
    n + 5 + stride, n + 6, n + 6 + stride, 0, 0
    Lanes pairs = LOAD_HALVES(rows + 2 * i * stride, rows + (LANES - 16 + 2 * i) * stride - back);
    return LOOK_UP(pairs, ROW_TABLES(PAIRED(0), PAIRED(back)));
#undef PAIRED
}

/* Transposes eight by eight words, and does steps 0 and 1 of `reads`, if there are any. */
INLINE void load_lanes(const uint8_t *rows, int stride, int count, Lanes *cards, const Reads *reads) {
    Lanes quads[2][4];
    UNROLLED for (int half = 0; half < 2; half++) {
        Lanes a = load_row_pairs(rows, stride, 4 * half), b = load_row_pairs(rows, stride, 4 * half + 1);
        Lanes c = load_row_pairs(rows, stride, 4 * half + 2), d = load_row_pairs(rows, stride, 4 * half + 3);
        Lanes ab_low = ZIP_LOW(16, a, b), ab_high = ZIP_HIGH(16, a, b);
        Lanes cd_low = ZIP_LOW(16, c, d), cd_high = ZIP_HIGH(16, c, d);
        quads[half][0] = ZIP_LOW(32, ab_low, cd_low);
        quads[half][1] = ZIP_HIGH(32, ab_low, cd_low);
        quads[half][2] = ZIP_LOW(32, ab_high, cd_high);
        quads[half][3] = ZIP_HIGH(32, ab_high, cd_high);
        if (reads) read_step(*reads, half);
    }
    for (int i = 0; i < count; i++)
        cards[i] = i & 1 ? ZIP_HIGH(64, quads[0][i / 2], quads[1][i / 2])
                         : ZIP_LOW(64, quads[0][i / 2], quads[1][i / 2]);
}

/* What the deck allows of sorted cards. */
typedef struct {
    Lanes lowest, highest;
    Lanes cap; /* 51 if the last two cards may both be jokers, or else no limit */
} Bounds;

INLINE Bounds deck_bounds(const HandFormat *format) {
    const int jokers = format->jokers;
    Bounds bounds = {EVERY(format->lowest_id), EVERY(jokers > 0 ? 53 : 51), EVERY(jokers > 1 ? 51 : 255)};
    return bounds;
}

/* Whether every lane of sorted cards is a hand. Its ids must rise, where both jokers count as 52. A byte that is
   negative to GREATER is above the highest id. */
INLINE int all_valid(const Lanes *cards, int count, const Bounds *bounds) {
    Lanes last = cards[count - 1], before = cards[count - 2];
    Lanes rising = GREATER(LEAST(last, EVERY(52)), LEAST(before, bounds->cap));
    rising = AND(rising, GREATER(LEAST(before, EVERY(52)), cards[count - 3]));
    for (int i = 0; i < count - 3; i++) rising = AND(rising, GREATER(cards[i + 1], cards[i]));
    Lanes outside = OR(EXCESS(bounds->lowest, cards[0]), EXCESS(last, bounds->highest));
    return all_zero(OR(outside, EQUAL(rising, EVERY(0))));
}

/* The table reads crowd out the processor's own prefetching. A block of bytes needs only the first loop. */
INLINE void fetch_ahead(ByteRows *rows, int stride) {
    const int bytes = LANES * rows->ahead_stride, least = (LANES * stride + 63) / 64 * 64;
    UNROLLED for (int line = 0; line < least; line += 64) prefetch((const char *)(rows->ahead + line));
    for (int line = least; line < bytes; line += 64) prefetch((const char *)(rows->ahead + line));
    rows->ahead += bytes;
}

/* Each row is read once, so a thread that changes the input cannot slip a bad id past the check. */
INLINE ptrdiff_t rank_rows_of(HandFormat format, ByteRows rows, int count, int stride, int plain, int16_t *out) {
    Group group;
    const Bounds bounds = deck_bounds(&format);
    ptrdiff_t done = 0;
    while (rows.count - done >= LANES) {
        int blocks = whole_blocks(rows.count - done, GROUP_HANDS);
        Reads reads = start_group(&group, format.non_flush);
        for (int block = 0; block < blocks; block++) {
            Lanes cards[7];
            fetch_ahead(&rows, stride);
            load_lanes(rows.ids + (done + LANES * block) * stride, stride, count, cards, &reads);
            read_step(reads, 2);
            sort_lanes(cards, count);
            read_step(reads, 3);
            if (!all_valid(cards, count, &bounds)) return done;
            if (!plain && format.has_wild_cards) {
                make_wild(cards, count, &format);
                sort_lanes(cards, count);
            }
            reads = find_slots(&group, block, cards, count, plain, reads, out + done);
        }
        finish_group(&group, blocks, reads, &format, plain, out + done);
        done += LANES * blocks;
    }
    return done;
}

/* A copy for each shape, so that the loops over cards unroll. */
KERNEL ptrdiff_t rank_rows(const HandFormat *format, const ByteRows *rows, int16_t *out) {
#define RANK(count, plain) \
    (rows->stride == 8 ? rank_rows_of(*format, *rows, count, 8, plain, out) \
                       : rank_rows_of(*format, *rows, count, count, plain, out))
    if (is_plain(format)) return RANK(7, 1);
    return format->count == 5 ? RANK(5, 0) : format->count == 6 ? RANK(6, 0) : RANK(7, 0);
#undef RANK
}
