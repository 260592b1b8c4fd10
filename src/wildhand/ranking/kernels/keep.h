/* Packs together the 16-bit values that have not failed, eight at a time. */

/* By the failed ones among eight: the byte shuffle that moves the others to the front, and their number. */
static uint8_t KEEP_SHUFFLES[256][16], KEEP_COUNTS[256];

static void fill_keep_tables(void) {
    for (int failed = 0; failed < 256; failed++) {
        int size = 0;
        for (int byte = 0; byte < 16; byte++)
            if (!(failed >> byte / 2 & 1)) KEEP_SHUFFLES[failed][size++] = (uint8_t)byte;
        KEEP_COUNTS[failed] = (uint8_t)(size / 2);
    }
}

KERNEL int keep(const uint16_t *values, const uint8_t *failed, int count, uint16_t *kept) {
    uint16_t *end = kept;
    for (int first = 0; first < count; first += LANES) {
        uint32_t bits = TOP_BITS(GREATER(LOAD(failed + first), EVERY(0)));
        for (int part = 0; part < LANES / 8; part++, bits >>= 8) {
            SHUFFLE_16(values + first + 8 * part, KEEP_SHUFFLES[bits & 255], end);
            end += KEEP_COUNTS[bits & 255];
        }
    }
    return (int)(end - kept);
}
