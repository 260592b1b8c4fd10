from wildhand.ranges.hand_lists cimport HandList
from wildhand.rules.game cimport Game


cpdef HandList read_simple_text(str text, Game game)
