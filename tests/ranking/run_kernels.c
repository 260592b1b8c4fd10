/* Runs one of the 128-bit kernels on standard input, for test_neon.py to compile for another processor.

   rows|columns CARDS STRIDE LOWEST_ID JOKERS FIRST_SLOT WILD_DEUCES
                                                          a rank table and then the hands; gives strengths
   badugi|three JOKERS WILD_DEUCES                        a rank table and then rows of four or three; gives strengths
   omaha HOLE BOARD LOWEST_ID JOKERS HAS_FLUSHES          a rank table, the rows of boards of that size, and then groups
                                                          of 512 holes and their 512 boards; gives strengths
   narrow ITEM_SIZE                                       integers; gives bytes
   keep                                                   256 values and 256 flags, again and again; gives the kept */
#include <stdio.h>
#include <stdlib.h>

#include "wildhand/ranking/kernels/vector128.c"

enum { RANK_SLOTS = 116280, TABLE_BYTES = 2 * (RANK_SLOTS + 3 * 8192) + 4 * 7477, ROOM = 1 << 26 };

static ptrdiff_t run_small(RowKernel kernel, int cards, const int *numbers, char *input, ptrdiff_t size, int16_t *out) {
    HandFormat format = {.flush = (uint16_t *)input + RANK_SLOTS, .count = cards, .jokers = numbers[0]};
    ByteRows rows = {(uint8_t *)input + TABLE_BYTES, cards, (size - TABLE_BYTES) / cards, 0, 0};
    format.has_wild_cards = format.wild_suits[0] = (uint8_t)numbers[1];
    return kernel(&format, &rows, out);
}

static ptrdiff_t run_omaha(const Kernels *kernels, const int *numbers, char *input, ptrdiff_t size, int16_t *out) {
    const int hole = numbers[0], board = numbers[1], board_slots = board == 3 ? 560 : board == 4 ? 2380 : 8568;
    HandFormat format = {.non_flush = (uint16_t *)(input + TABLE_BYTES), .count = hole + board, .hole = hole,
                         .lowest_id = numbers[2], .jokers = numbers[3]};
    const uint8_t *ids = (const uint8_t *)(format.non_flush + RANK_PAIRS * board_slots);
    ptrdiff_t done = 0;
    if (numbers[4]) format.flush = (uint16_t *)input + RANK_SLOTS;
    for (; ids < (uint8_t *)input + size; ids += 512 * format.count, done += 512) {
        ByteRows holes = {ids, hole, 512, 0, 0}, boards = {ids + 512 * hole, board, 512, 0, 0};
        if (!kernels->rank_omaha_rows(&format, &holes, &boards, out + done)) break;
    }
    return done;
}

int main(int count, char **arguments) {
    const Kernels *kernels = wildhand_128_bit_kernels();
    char *input = malloc(ROOM), *output = malloc(ROOM), job = arguments[1][0];
    ptrdiff_t size = fread(input, 1, ROOM, stdin), written = 0;
    int numbers[6] = {0};
    for (int i = 2; i < count; i++) numbers[i - 2] = atoi(arguments[i]);
    if (job == 'n') {
        written = kernels->narrow(input, numbers[0], size / numbers[0], (int8_t *)output);
    } else if (job == 'k') {
        for (char *part = input; part < input + size; part += 768)
            written += 2 * kernels->keep((uint16_t *)part, (uint8_t *)part + 512, 256, (uint16_t *)(output + written));
    } else if (job == 'b') {
        written = 2 * run_small(kernels->rank_badugi_rows, 4, numbers, input, size, (int16_t *)output);
    } else if (job == 't') {
        written = 2 * run_small(kernels->rank_three_card_rows, 3, numbers, input, size, (int16_t *)output);
    } else if (job == 'o') {
        written = 2 * run_omaha(kernels, numbers, input, size, (int16_t *)output);
    } else {
        const uint16_t *table = (uint16_t *)input;
        HandFormat format = {.non_flush = table + numbers[4], .flush = table + RANK_SLOTS, .count = numbers[0],
                             .lowest_id = numbers[2], .jokers = numbers[3]};
        format.has_wild_cards = format.wild_suits[0] = (uint8_t)numbers[5];
        ByteRows rows = {(uint8_t *)input + TABLE_BYTES, numbers[1], (size - TABLE_BYTES) / numbers[1], 0, 0};
        if (job == 'r') written = 2 * kernels->rank_rows(&format, &rows, (int16_t *)output);
        for (; job == 'c' && written < 2 * rows.count; written += 512) {
            const int8_t *columns[7];
            for (int i = 0; i < 7; i++) columns[i] = (int8_t *)rows.ids + i * rows.count + written / 2;
            kernels->rank_columns(&format, columns, 256, (int16_t *)(output + written));
        }
    }
    fputs(kernels->name, stderr);
    return fwrite(output, 1, written, stdout) != (size_t)written;
}
