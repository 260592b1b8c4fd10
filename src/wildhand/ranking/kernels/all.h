/* Every kernel, over the `Lanes` that the including file has defined. */
#include <string.h>

#include "wildhand/cards/bits.h"

#include "wildhand/ranking/kernels/lanes.h"

#include "wildhand/ranking/kernels/badugi.h"
#include "wildhand/ranking/kernels/columns.h"
#include "wildhand/ranking/kernels/keep.h"
#include "wildhand/ranking/kernels/narrow.h"
#include "wildhand/ranking/kernels/omaha.h"
#include "wildhand/ranking/kernels/rows.h"

#include "wildhand/ranking/kernels/row_columns.h"
#include "wildhand/ranking/kernels/three_cards.h"

static const Kernels *prepared_kernels(void) {
    static const Kernels kernels = {
        BACKEND, LANES == 32, rank_rows, rank_badugi_rows, rank_three_card_rows, rank_omaha_rows, rank_columns,
        rank_badugi_columns, rank_three_card_columns, rank_omaha_columns, narrow, keep,
    };
    fill_keep_tables();
    return &kernels;
}
