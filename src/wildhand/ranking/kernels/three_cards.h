/* Ranks hands of three cards. As in lookup/orders.pxd, a slot is the number of the ranks, plus 1024 for one suit. */

#define THREE_CARD_HANDS 512

/* Sorted cards, with their wild cards as jokers. A joker is of any suit. */
INLINE void three_card_slots(const Lanes *cards, uint16_t *slots) {
    Lanes ranks[3], off_suit = EVERY(0);
    UNROLLED for (int i = 0; i < 3; i++) ranks[i] = QUARTER(cards[i]);
    UNROLLED for (int i = 1; i < 3; i++)
        off_suit = OR(off_suit, AND_NOT(LOW_BITS_SET(XOR(cards[0], cards[i])), GREATER(cards[i], EVERY(51))));
    Lanes smallest = ADD(ranks[0], LOOK_UP(BY_RANK(TERM_LOW, 1), ranks[1]));
    store_words(slots, add_words(widen(smallest, AND_NOT(EVERY(1024 >> 8), off_suit)), TERM(ranks, 2)));
}

INLINE void read_slots(const uint16_t *table, const uint16_t *slots, int count, int16_t *out) {
    for (int first = 0; first < count; first += 8)
        UNROLLED for (int i = 0; i < 8; i++) out[first + i] = (int16_t)table[slots[first + i]];
}

KERNEL void rank_three_card_columns(const HandFormat *format, const int8_t **columns, int count, int16_t *out) {
    uint16_t slots[THREE_CARD_HANDS];
    for (int first = 0; first < count; first += LANES) {
        Lanes cards[7];
        UNROLLED for (int i = 0; i < 3; i++) cards[i] = LOAD(columns[i] + first);
        if (format->has_wild_cards) make_wild(cards, 3, format);
        sort_lanes(cards, 3);
        three_card_slots(cards, slots + first);
    }
    read_slots(format->flush, slots, count, out);
}

/* Sixteen rows of three fill three vectors, and each card's lanes are picked from all of those. */
INLINE void load_threes(const uint8_t *rows, Lanes *cards) {
#define AT(lane, card, part) (char)((3 * (lane) + (card)) / 16 == (part) ? (3 * (lane) + (card)) % 16 : -128)
#define FOUR(lane, card, part) \
    AT(lane, card, part), AT(lane + 1, card, part), AT(lane + 2, card, part), AT(lane + 3, card, part)
#define PICK(card, part) \
    LOOK_UP(parts[part], TABLE(FOUR(0, card, part), FOUR(4, card, part), FOUR(8, card, part), FOUR(12, card, part)))
    Lanes parts[3];
    UNROLLED for (int i = 0; i < 3; i++) parts[i] = LOAD_HALVES(rows + 16 * i, rows + 3 * (LANES - 16) + 16 * i);
    cards[0] = OR(PICK(0, 0), OR(PICK(0, 1), PICK(0, 2)));
    cards[1] = OR(PICK(1, 0), OR(PICK(1, 1), PICK(1, 2)));
    cards[2] = OR(PICK(2, 0), OR(PICK(2, 1), PICK(2, 2)));
#undef AT
#undef FOUR
#undef PICK
}

/* Each row is read once, so a thread that changes the input cannot slip a bad id past the check. */
KERNEL ptrdiff_t rank_three_card_rows(const HandFormat *format, const ByteRows *rows, int16_t *out) {
    const Bounds bounds = deck_bounds(format);
    uint16_t slots[THREE_CARD_HANDS];
    ptrdiff_t done = 0;
    while (rows->count - done >= LANES) {
        int count = LANES * whole_blocks(rows->count - done, THREE_CARD_HANDS);
        for (int first = 0; first < count; first += LANES) {
            Lanes cards[7];
            if (rows->stride == 3) load_threes(rows->ids + 3 * (done + first), cards);
            else load_lanes(rows->ids + 8 * (done + first), 8, 3, cards, NULL);
            sort_lanes(cards, 3);
            if (!all_valid(cards, 3, &bounds)) return done;
            if (format->has_wild_cards) {
                make_wild(cards, 3, format);
                sort_lanes(cards, 3);
            }
            three_card_slots(cards, slots + first);
        }
        read_slots(format->flush, slots, count, out + done);
        done += count;
    }
    return done;
}
