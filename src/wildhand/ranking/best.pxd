from wildhand.ranking.holding cimport Holding
from wildhand.rules.game cimport Rules


cdef object best_hand(const Holding* holding, const Rules* rules)
