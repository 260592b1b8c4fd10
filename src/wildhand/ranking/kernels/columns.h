/* The kernel of sampling: the deals are already in lanes. */

KERNEL void rank_columns(const HandFormat *format, const int8_t **columns, int count, int16_t *out) {
    Group group;
    Reads reads = start_group(&group, format->non_flush);
    for (int block = 0; block < count / LANES; block++) {
        Lanes cards[7];
        for (int i = 0; i < 7; i++) cards[i] = LOAD(columns[i] + LANES * block);
        read_step(reads, 0);
        read_step(reads, 1);
        sort_lanes(cards, 7);
        read_step(reads, 2);
        read_step(reads, 3);
        reads = find_slots(&group, block, cards, 7, reads, out);
    }
    finish_group(&group, count / LANES, reads, format->flush, out);
}
