/* Wide integers to bytes, by saturating packs. */

/* A 64-bit item is packed as two halves. Their two words are a small 32-bit number only if the item was small. */
INLINE Lanes load_32_bits(const char *items, int item_size, int vector) {
    if (item_size == 4) return LOAD(items + LANES * vector);
    return PACK(32, LOAD(items + 2 * LANES * vector), LOAD(items + 2 * LANES * vector + LANES));
}

INLINE Lanes load_16_bits(const char *items, int item_size, int vector) {
    if (item_size == 2) return LOAD(items + LANES * vector);
    return PACK(32, load_32_bits(items, item_size, 2 * vector), load_32_bits(items, item_size, 2 * vector + 1));
}

INLINE ptrdiff_t narrow_from(const char *items, int item_size, ptrdiff_t count, int8_t *out) {
    ptrdiff_t done = 0;
    uintptr_t ahead = (uintptr_t)items + (uintptr_t)count * item_size;
    for (; done + LANES <= count; done += LANES, items += LANES * item_size, ahead += LANES * item_size / 2) {
        UNROLLED for (int line = 0; line < LANES * item_size / 2; line += 64) prefetch((const char *)(ahead + line));
        STORE(out + done, PACK(16, load_16_bits(items, item_size, 0), load_16_bits(items, item_size, 1)));
    }
    return done;
}

KERNEL ptrdiff_t narrow(const char *items, int item_size, ptrdiff_t count, int8_t *out) {
    if (item_size == 2) return narrow_from(items, 2, count, out);
    if (item_size == 4) return narrow_from(items, 4, count, out);
    return narrow_from(items, 8, count, out);
}
