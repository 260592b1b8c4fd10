/* The constant arrays of cardset.pxd and suits.pxd, which give their meaning. */
#ifndef WILDHAND_CONSTANTS_H
#define WILDHAND_CONSTANTS_H

#include <stdint.h>

typedef struct {
    uint64_t bits, tally;
} CardSet;

#define EACH_SUIT(f, rank) f(rank, 0), f(rank, 1), f(rank, 2), f(rank, 3)
#define EACH_NATURAL(f) \
    EACH_SUIT(f, 0), EACH_SUIT(f, 1), EACH_SUIT(f, 2), EACH_SUIT(f, 3), EACH_SUIT(f, 4), EACH_SUIT(f, 5), \
    EACH_SUIT(f, 6), EACH_SUIT(f, 7), EACH_SUIT(f, 8), EACH_SUIT(f, 9), EACH_SUIT(f, 10), EACH_SUIT(f, 11), \
    EACH_SUIT(f, 12)

#define FIELDS_FROM(rank) (011111111111111ULL >> 3 * (rank) << 3 * (rank))
#define NATURAL_BIT(rank, suit) (1ULL << (16 * (suit) + (rank)))
#define NATURAL_WORDS(rank, suit) {NATURAL_BIT(rank, suit), FIELDS_FROM(rank) + (1ULL << (44 + 4 * (suit)))}
#define JOKER_WORDS {1ULL << 61, FIELDS_FROM(13) + (0x1111ULL << 44)}

static const CardSet SINGLE[54] = {EACH_NATURAL(NATURAL_WORDS), JOKER_WORDS, JOKER_WORDS};
static const uint64_t CLASH[54] = {EACH_NATURAL(NATURAL_BIT), 1ULL << 62, 1ULL << 62};

#define ORDERS_FROM(a, b, c, d) {a, b, c, d}, {a, b, d, c}, {a, c, b, d}, {a, c, d, b}, {a, d, b, c}, {a, d, c, b}

static const uint8_t SUIT_ORDER[24][4] = {
    ORDERS_FROM(0, 1, 2, 3), ORDERS_FROM(1, 0, 2, 3), ORDERS_FROM(2, 0, 1, 3), ORDERS_FROM(3, 0, 1, 2),
};

#endif
