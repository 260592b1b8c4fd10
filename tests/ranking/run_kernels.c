/* Runs one of the 128-bit kernels on standard input, for test_neon.py to compile for another processor.

   rows|columns CARDS STRIDE LOWEST_ID JOKERS FIRST_SLOT WILD_DEUCES
                                                          a rank table and then the hands; gives strengths
   narrow ITEM_SIZE                                       integers; gives bytes
   keep                                                   256 values and 256 flags, again and again; gives the kept */
#include <stdio.h>
#include <stdlib.h>

#include "wildhand/ranking/kernels/vector128.c"

enum { RANK_SLOTS = 116280, TABLE_BYTES = 2 * (RANK_SLOTS + 3 * 8192) + 4 * 7477, ROOM = 1 << 26 };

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
    } else {
        const uint16_t *table = (uint16_t *)input;
        HandFormat format = {table + numbers[4], table + RANK_SLOTS, numbers[0], numbers[2], numbers[3]};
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
