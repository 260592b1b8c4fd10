/* The kernel of sampling: the deals are already in lanes. */

INLINE void rank_columns_of(const HandFormat *format, const int8_t **columns, int size, int plain, int count,
                            int16_t *out) {
    Group group;
    Reads reads = start_group(&group, format->non_flush);
    for (int block = 0; block < count / LANES; block++) {
        Lanes cards[7];
        for (int i = 0; i < size; i++) cards[i] = LOAD(columns[i] + LANES * block);
        if (!plain && format->has_wild_cards) make_wild(cards, size, format);
        read_step(reads, 0);
        read_step(reads, 1);
        sort_lanes(cards, size);
        read_step(reads, 2);
        read_step(reads, 3);
        reads = find_slots(&group, block, cards, size, plain, reads, out);
    }
    finish_group(&group, count / LANES, reads, format, plain, out);
}

KERNEL void rank_columns(const HandFormat *format, const int8_t **columns, int count, int16_t *out) {
    if (is_plain(format)) rank_columns_of(format, columns, 7, 1, count, out);
    else if (format->count == 5) rank_columns_of(format, columns, 5, 0, count, out);
    else if (format->count == 6) rank_columns_of(format, columns, 6, 0, count, out);
    else rank_columns_of(format, columns, 7, 0, count, out);
}
