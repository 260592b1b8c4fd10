/* The tests' own evaluator for the low orders, and for any number of wild cards. It tries every card for each wild one
   and every subset, and remembers only the results of five cards (four, in badugi). */
#include "oracle.c"

enum { HIGH_ORDER, ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI, ACE_HIGH_BADUGI, WILD = 52, SCORES = 1 << 24 };

typedef struct {
    Oracle *high;
    int order, size;
    uint16_t strength_of_score[SCORES];
    uint16_t memo[4187106]; /* by the number of a multiset of five of 53 cards; one more than the strength */
} Judge;

/* Less is better. Ranks count from 1, with the ace below or above the others. */
static int low_score(const Judge *judge, const int *cards) {
    int best = SCORES, ace_is_low = judge->order == ACE_TO_FIVE || judge->order == BADUGI;
    for (int kept = judge->order >= BADUGI ? 1 : 31; kept < 1 << judge->size; kept++) {
        int count[15] = {0}, suits = 0, size = 0, digits = 0, kinds = 0, most = 0, top = 0, bottom = 15;
        for (int i = 0; i < judge->size; i++)
            if (kept >> i & 1) {
                int value = cards[i] / 4 == 12 && ace_is_low ? 1 : cards[i] / 4 + 2;
                kinds += count[value]++ == 0, size++, suits |= 1 << cards[i] % 4;
                top = value > top ? value : top, bottom = value < bottom ? value : bottom;
            }
        for (int times = 5; times >= 1; times--)
            for (int value = 14; value >= 1; value--)
                if (count[value] == times) digits = digits * 16 + value, most = most ? most : times;
        int type = most == 5 ? FIVE : most == 4 ? QUADS : most == 3 ? (kinds == 2 ? HOUSE : TRIPS)
                 : most == 2 ? (kinds == 3 ? TWO_PAIR : PAIR) : HIGH;
        if (judge->order >= BADUGI) {
            if (kinds < size || __builtin_popcount(suits) < size) continue;
            type = 4 - size;
        } else if (judge->order == DEUCE_TO_SEVEN && kinds == 5) {
            int run = top - bottom == 4, suited = __builtin_popcount(suits) == 1;
            type = run && suited ? STRAIGHT_FLUSH : suited ? FLUSH : run ? STRAIGHT : HIGH;
        }
        if (type != FIVE && (type << 20 | digits) < best) best = type << 20 | digits;
    }
    return best;
}

/* Sorted cards, with each wild one as WILD. Under `any` they may repeat; no low gains by that. */
static int judged(Judge *judge, const int *cards) {
    int number = 0, last = judge->size - 1, best = 0, type;
    for (int i = 0; i <= last; i++) number += choose[cards[i] + i][i + 1];
    if (judge->memo[number]) return judge->memo[number] - 1;
    if (cards[last] != WILD && judge->order == HIGH_ORDER) {
        best = judge->high->strength_of_score[score(judge->high, cards, &type)];
    } else if (cards[last] != WILD) {
        best = judge->strength_of_score[low_score(judge, cards) % SCORES];
    }
    for (int card = judge->high->first_card; cards[last] == WILD && card < 52; card++) {
        int tried[5], place = last, repeats = 0;
        memcpy(tried, cards, sizeof(int) * (size_t)judge->size);
        for (int i = 0; i < last; i++) repeats |= cards[i] == card;
        for (; place > 0 && tried[place - 1] > card; place--) tried[place] = tried[place - 1];
        tried[place] = card;
        int strength = repeats && (judge->order || judge->high->wild != ANY) ? 0 : judged(judge, tried);
        best = strength > best ? strength : best;
    }
    judge->memo[number] = (uint16_t)(best + 1);
    return best;
}

Judge *judge_new(Oracle *high, int order) {
    Judge *judge = calloc(1, sizeof *judge);
    judge->high = high, judge->order = order, judge->size = order >= BADUGI ? 4 : 5;
    for (int code = 0; order && code < 13 * 13 * 13 * 13 * 13 * 5; code++) { /* in one to four suits */
        int cards[5], rest = code / 5;
        for (int i = 0; i < 5; i++, rest /= 13) cards[i] = 4 * (rest % 13) + (i < code % 5 ? i : 0);
        int found = low_score(judge, cards);
        if (found < SCORES) judge->strength_of_score[found] = 1;
    }
    for (int found = SCORES - 1, strength = 0; found > 0; found--)
        if (judge->strength_of_score[found]) judge->strength_of_score[found] = (uint16_t)++strength;
    return judge;
}

/* Sorted rows, with each wild card as WILD. */
void judge_rank(Judge *judge, const uint8_t *rows, long count, int size, int16_t *out) {
    int subsets[792][5], subset_count = 0; /* of up to twelve cards */
    for (int kept = 0; kept < 1 << size; kept++) {
        if (__builtin_popcount(kept) != judge->size) continue;
        for (int i = 0, length = 0; i < size; i++)
            if (kept >> i & 1) subsets[subset_count][length++] = i;
        subset_count++;
    }
    for (long row = 0; row < count; row++) {
        int best = 0;
        for (int subset = 0; subset < subset_count; subset++) {
            int cards[5], number = 0;
            for (int i = 0; i < judge->size; i++) {
                cards[i] = rows[row * size + subsets[subset][i]];
                number += choose[cards[i] + i][i + 1];
            }
            int strength = judge->memo[number] ? judge->memo[number] - 1 : judged(judge, cards);
            best = strength > best ? strength : best;
        }
        out[row] = (int16_t)best;
    }
}
