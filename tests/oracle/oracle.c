/* The tests' own evaluator. It shares nothing with src/: it scores five cards by counting, tries every substitution
   for each joker and every five-card subset, and remembers only five-card results. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FULL, SHORT, SHORT_TRIPS };
enum { UNIQUE, ANY, BUG };
enum { HIGH = 1, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL, FIVE };

typedef struct {
    int deck, wild, first_card;
    uint16_t strength_of_score[12 << 20];
    uint8_t type_of_strength[8000];
    uint16_t memo[3162510]; /* by the number of five of the 54 cards */
} Oracle;

static int choose[57][8];

/* Orders hands: the type's place in this deck, then the ranks that break ties. */
static int score(const Oracle *oracle, const int *five, int *type_out) {
    int count[13] = {0}, suited = 1, kinds = 0, most = 0, ranks = 0, run_top = -1;
    for (int i = 0; i < 5; i++) {
        kinds += count[five[i] / 4]++ == 0;
        suited &= five[i] % 4 == five[0] % 4;
    }
    for (int times = 5; times >= 1; times--)
        for (int rank = 12; rank >= 0; rank--)
            if (count[rank] == times) {
                ranks = ranks * 16 + rank;
                if (!most) most = times;
            }
    int lowest = oracle->first_card / 4;
    for (int top = lowest + 3; top <= 12 && kinds == 5; top++)
        if (count[top] && count[top - 1] && count[top - 2] && count[top - 3] && count[top - 4 < lowest ? 12 : top - 4])
            run_top = top;
    int type = most == 5 ? FIVE : most == 4 ? QUADS : most == 3 ? (kinds == 2 ? HOUSE : TRIPS)
             : most == 2 ? (kinds == 3 ? TWO_PAIR : PAIR)
             : run_top < 0 ? (suited ? FLUSH : HIGH) : !suited ? STRAIGHT : run_top == 12 ? ROYAL : STRAIGHT_FLUSH;
    int place = type;
    if (oracle->deck != FULL && (type == FLUSH || type == HOUSE)) place = FLUSH + HOUSE - type;
    if (oracle->deck == SHORT_TRIPS && (type == TRIPS || type == STRAIGHT)) place = TRIPS + STRAIGHT - type;
    *type_out = type;
    return place << 20 | (run_top < 0 ? ranks : run_top);
}

/* Five sorted cards, so the jokers are last. */
static int best_substitution(const Oracle *oracle, const int *five) {
    int best = 0, type, jokers = (five[3] >= 52) + (five[4] >= 52);
    for (int a = oracle->first_card; a < (jokers > 0 ? 52 : oracle->first_card + 1); a++)
        for (int b = oracle->first_card; b < (jokers > 1 ? 52 : oracle->first_card + 1); b++) {
            int cards[5] = {five[0], five[1], five[2], jokers > 1 ? b : five[3], jokers > 0 ? a : five[4]};
            int repeats = 0, only_aces = (jokers < 1 || a >= 48) && (jokers < 2 || b >= 48);
            for (int i = 0; i < 5; i++)
                for (int j = 0; j < i; j++) repeats |= cards[i] == cards[j];
            if (repeats && oracle->wild == UNIQUE) continue;
            int strength = oracle->strength_of_score[score(oracle, cards, &type)];
            int completes = type == STRAIGHT || type == FLUSH || type == STRAIGHT_FLUSH || type == ROYAL;
            if ((oracle->wild != BUG || only_aces || completes) && strength > best) best = strength;
        }
    return best;
}

static inline int five_strength(Oracle *oracle, int a, int b, int c, int d, int e) {
    uint16_t *known = &oracle->memo[a + choose[b][2] + choose[c][3] + choose[d][4] + choose[e][5]];
    if (!*known) *known = (uint16_t)best_substitution(oracle, (int[]){a, b, c, d, e});
    return *known;
}

/* Numbers the scores that any five ranks can make, suited or not. */
Oracle *oracle_new(int deck, int wild) {
    Oracle *oracle = calloc(1, sizeof *oracle);
    for (int n = 0; n < 57; n++)
        for (int k = 0; k < 8; k++) choose[n][k] = k == 0 ? 1 : n == 0 ? 0 : choose[n - 1][k - 1] + choose[n - 1][k];
    oracle->deck = deck, oracle->wild = wild, oracle->first_card = deck == FULL ? 0 : 16;
    for (int code = 0; code < 13 * 13 * 13 * 13 * 13 * 2; code++) {
        int five[5], rest = code / 2, in_deck = 1, type;
        for (int i = 0; i < 5; i++, rest /= 13) {
            five[i] = 4 * (rest % 13) + (i == 0 ? code % 2 : 0);
            in_deck &= five[i] >= oracle->first_card;
        }
        if (in_deck) {
            int found = score(oracle, five, &type);
            oracle->strength_of_score[found] = (uint16_t)type;
        }
    }
    for (int found = 0, strength = 0; found < 12 << 20; found++)
        if (oracle->strength_of_score[found]) {
            oracle->type_of_strength[++strength] = (uint8_t)oracle->strength_of_score[found];
            oracle->strength_of_score[found] = (uint16_t)strength;
        }
    return oracle;
}

const uint8_t *oracle_types(const Oracle *oracle) { return oracle->type_of_strength; }

/* Rows of different ids, each sorted. */
void oracle_rank(Oracle *oracle, const uint8_t *rows, long count, int size, int16_t *out) {
    for (long row = 0; row < count; row++) {
        const uint8_t *card = rows + row * size;
        int best = 0;
        for (int e = 4; e < size; e++)
            for (int d = 3; d < e; d++)
                for (int c = 2; c < d; c++)
                    for (int b = 1; b < c; b++)
                        for (int a = 0; a < b; a++) {
                            int strength = five_strength(oracle, card[a], card[b], card[c], card[d], card[e]);
                            best = strength > best ? strength : best;
                        }
        out[row] = (int16_t)best;
    }
}

/* Writes up to `room` combinations of ids below `stop`, from `next` on, which it advances. Returns how many. */
long oracle_combinations(uint8_t *next, int size, int stop, uint8_t *rows, long room) {
    long count = 0;
    while (count < room && next[0] + size <= stop) {
        memcpy(rows + count++ * size, next, (size_t)size);
        int place = size - 1;
        while (place > 0 && next[place] + size - place == stop) place--;
        for (next[place]++; ++place < size;) next[place] = (uint8_t)(next[place - 1] + 1);
    }
    return count;
}
