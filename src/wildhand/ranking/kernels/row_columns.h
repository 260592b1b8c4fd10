/* Omaha and badugi in evaluate_batch: turns rows into columns, checks those, and ranks them as a sample's. */

#define MOST_COLUMNS (MOST_OMAHA_HOLE + 5)
#define COLUMN_HANDS 512

typedef int8_t Column[COLUMN_HANDS];

INLINE void fill_columns_of(const uint8_t *rows, int stride, int width, int count, Column *columns) {
    for (int first = 0; first < count; first += LANES) {
        Lanes cards[7];
        load_lanes(rows + first * stride, stride, width, cards, NULL);
        UNROLLED for (int i = 0; i < width; i++) STORE(columns[i] + first, cards[i]);
    }
}

/* With a stride of 3 it reads four bytes past the last row. A stride of 8 fills six columns. */
KERNEL void fill_columns(const uint8_t *rows, int stride, int count, Column *columns) {
    if (stride == 3) fill_columns_of(rows, 3, 3, count, columns);
    else if (stride == 4) fill_columns_of(rows, 4, 4, count, columns);
    else if (stride == 5) fill_columns_of(rows, 5, 5, count, columns);
    else if (stride == 6) fill_columns_of(rows, 6, 6, count, columns);
    else fill_columns_of(rows, 8, 6, count, columns);
}

/* Whether every row is a hand. The cards are not sorted, so each is compared with all before it. */
INLINE int columns_valid(const HandFormat *format, Column *columns, int width, int count) {
    Lanes faults = EVERY(0), lowest = EVERY(255), highest = EVERY(0);
    for (int first = 0; first < count; first += LANES) {
        Lanes jokers_left = EVERY(format->jokers);
        for (int i = 0; i < width; i++) {
            Lanes card = LOAD(columns[i] + first), joker = GREATER(card, EVERY(51));
            Lanes natural = OR(card, joker); /* jokers may repeat, so this is no id for them */
            for (int j = 0; j < i; j++) faults = OR(faults, EQUAL(natural, LOAD(columns[j] + first)));
            jokers_left = ADD(jokers_left, joker);
            lowest = LEAST(lowest, card);
            highest = GREATEST(highest, card);
        }
        faults = OR(faults, GREATER(EVERY(0), jokers_left));
    }
    return all_zero(OR(faults, OR(EXCESS(EVERY(format->lowest_id), lowest), EXCESS(highest, EVERY(53)))));
}

/* Each row is read once, so a thread that changes the input cannot slip a bad id past the check. */
KERNEL ptrdiff_t rank_badugi_rows(const HandFormat *format, const ByteRows *rows, int16_t *out) {
    Column columns[6];
    const int8_t *places[4] = {columns[0], columns[1], columns[2], columns[3]};
    ptrdiff_t done = 0;
    while (rows->count - done >= LANES) {
        int count = LANES * whole_blocks(rows->count - done, COLUMN_HANDS);
        fill_columns(rows->ids + done * rows->stride, rows->stride, count, columns);
        if (!columns_valid(format, columns, 4, count)) break;
        rank_badugi_columns(format, places, count, out + done);
        done += count;
    }
    return done;
}

KERNEL int rank_omaha_rows(const HandFormat *format, const ByteRows *holes, const ByteRows *boards, int16_t *out) {
    Column columns[MOST_COLUMNS];
    const int8_t *places[MOST_COLUMNS];
    const int count = (int)holes->count, width = format->count;
    for (int i = 0; i < width; i++) places[i] = columns[i];
    fill_columns(boards->ids, boards->stride, count, columns);
    fill_columns(holes->ids, holes->stride, count, columns + width - format->hole);
    int valid = width == 9 ? columns_valid(format, columns, 9, count) : columns_valid(format, columns, width, count);
    if (valid) rank_omaha_columns(format, places, count, out);
    return valid;
}
