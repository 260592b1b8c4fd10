/* Ranks badugis by the weights of lookup/badugi.pxd: the heaviest subset without a clash is the hand. */

#define BADUGI_WEIGHT(r, byte) (((r) == 13 ? 0 : 8192 - (1 << ((r) + 1) % 13)) >> 8 * (byte) & 255)

/* The low or the high bytes of every 16 lanes, as `widen` has them. */
INLINE Lanes half_words(int half, Lanes low, Lanes high) {
    return half ? ZIP_HIGH(8, low, high) : ZIP_LOW(8, low, high);
}

/* -1 where two cards differ in rank and in suit. A joker weighs nothing, so it makes no difference where it fits. */
INLINE Lanes fit_together(Lanes one, Lanes other) {
    Lanes differ = XOR(one, other);
    return AND(LOW_BITS_SET(differ), GREATER(differ, EVERY(3)));
}

/* The ranks that count in one half of a block, with the ace as bit 0. */
INLINE Lanes natural_badugis(const Lanes *cards, int half) {
#define WEIGHT(i) \
    half_words(half, LOOK_UP(BY_RANK(BADUGI_WEIGHT, 0), QUARTER(cards[i])), \
               LOOK_UP(BY_RANK(BADUGI_WEIGHT, 1), QUARTER(cards[i])))
#define FIT(i, j) half_words(half, fit_together(cards[i], cards[j]), fit_together(cards[i], cards[j]))
    Lanes a = WEIGHT(0), b = WEIGHT(1), c = WEIGHT(2), d = WEIGHT(3);
    Lanes ab = FIT(0, 1), ac = FIT(0, 2), ad = FIT(0, 3), bc = FIT(1, 2), bd = FIT(1, 3), cd = FIT(2, 3);
#undef WEIGHT
#undef FIT
    Lanes from_c = GREATEST_WORDS(ADD_WORDS(c, AND(d, cd)), d);
    Lanes after_b = GREATEST_WORDS(AND(bc, ADD_WORDS(c, AND(d, AND(bd, cd)))), AND(d, bd));
    Lanes after_a = GREATEST_WORDS(AND(ac, ADD_WORDS(c, AND(d, AND(ad, cd)))), AND(d, ad));
    Lanes d_after_ab = AND(d, AND(ad, bd));
    Lanes after_ab = GREATEST_WORDS(AND(AND(ac, bc), ADD_WORDS(c, AND(d_after_ab, cd))), d_after_ab);
    Lanes with_a = ADD_WORDS(a, GREATEST_WORDS(after_a, AND(ab, ADD_WORDS(b, after_ab))));
    Lanes best = GREATEST_WORDS(with_a, GREATEST_WORDS(ADD_WORDS(b, after_b), from_c));
    return AND(ADD_WORDS(XOR(best, EVERY(-1)), EVERY_WORD(1)), EVERY_WORD(8191));
}

/* The cards must be valid, with their wild cards as jokers. */
INLINE void rank_badugi_block(const Lanes *cards, const uint16_t *table, int16_t *out) {
    uint16_t slots[LANES];
    Words ranks = {natural_badugis(cards, 0), natural_badugis(cards, 1)};
    UNROLLED for (int i = 0; i < 4; i++) { /* each joker becomes the lowest rank that is free */
        Lanes one = AND(GREATER(cards[i], EVERY(51)), EVERY(1));
        Words next = add_words(ranks, widen(one, EVERY(0)));
        ranks.first = OR(ranks.first, next.first);
        ranks.second = OR(ranks.second, next.second);
    }
#define ACE_HIGH(words) OR(SHIFT_WORDS_DOWN(words, 1), AND(SHIFT_WORDS_UP(words, 12), EVERY_WORD(4096)))
    Words ace_high = {ACE_HIGH(ranks.first), ACE_HIGH(ranks.second)};
#undef ACE_HIGH
    store_words(slots, ace_high);
    for (int lane = 0; lane < LANES; lane++) out[lane] = (int16_t)table[slots[lane]];
}

/* Each natural card becomes one rank lower, and a deuce an ace. */
INLINE void lower_ranks(Lanes *cards) {
    UNROLLED for (int i = 0; i < 4; i++) {
        Lanes step = ADD(EVERY(-4), AND(GREATER(EVERY(4), cards[i]), EVERY(52)));
        cards[i] = ADD(cards[i], AND_NOT(step, GREATER(cards[i], EVERY(51))));
    }
}

KERNEL void rank_badugi_columns(const HandFormat *format, const int8_t **columns, int count, int16_t *out) {
    for (int first = 0; first < count; first += LANES) {
        Lanes cards[4];
        UNROLLED for (int i = 0; i < 4; i++) cards[i] = LOAD(columns[i] + first);
        if (format->has_wild_cards) make_wild(cards, 4, format);
        if (format->ace_is_high) lower_ranks(cards);
        rank_badugi_block(cards, format->flush, out + first);
    }
}
