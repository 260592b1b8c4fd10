"""The generator's compiled loops."""

include "plain_ranking.pxi"
include "every_hand.pxi"
include "completions.pxi"
include "matchups.pxi"
