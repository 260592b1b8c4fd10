# Reads the commonest questions: hands of known and unknown cards, and simple hold'em ranges. At anything else, a fault
# included, it gives up and players.py starts again, so each message exists once.

from cpython.unicode cimport PyUnicode_DecodeASCII

from wildhand.cards.cardset cimport JOKER, CardSet, IdMask, no_cards
from wildhand.cards.reader cimport read_list
from wildhand.cards.text cimport CardList
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.model.spot cimport Seat, Spot, empty_seat, give_card, take_card
from wildhand.ranges.hand_lists cimport HandList
from wildhand.ranges.simple_text cimport read_simple_text
from wildhand.rules.game cimport MOST_HOLE, Game, deck_holds, seats_for

from wildhand.cards.names import ASCII_NAMES
from wildhand.errors import CardError
from wildhand.ranges.range import Range, short_text

# From parsed_spot.pxd: ParsedSpot

cdef bytes NAME_LETTERS = "".join([name.ljust(2) for name in ASCII_NAMES]).encode("ascii")


cdef str label_of(const CardList* cards, int size):
    """Such as "As Kd", "As *" or "random"."""
    cdef char text[3 * MOST_HOLE]
    cdef const char* letters = NAME_LETTERS
    cdef int at, length = 0
    if cards.count == 0:
        return "random"
    for at in range(size):
        text[length] = letters[2 * cards.ids[at]] if at < cards.count else c"*"
        text[length + 1] = letters[2 * cards.ids[at] + 1] if at < cards.count else c" "
        text[length + 2] = c" "
        length += 2 if text[length + 1] == c" " else 3
    return PyUnicode_DecodeASCII(text, length - 1, NULL)


cdef const CardList* listed(object source, CardList* cards) except NULL:
    cdef CardSet held = no_cards()
    read_list(source, cards, &held, "cards")
    return cards


cdef void fill_seat(Seat* seat, IdMask* free, const CardList* cards, int size) noexcept:
    cdef int at
    empty_seat(seat, size)
    for at in range(min(cards.count, size)):
        give_card(seat, free, cards.ids[at])


cdef bint read_known(object source, CardList* cards, CardSet* held, const Spot* spot) except -1:
    """Only what can be read again."""
    cards.count = 0
    if source is None or (type(source) is str and not <str>source):
        return True
    if not (type(source) is str or type(source) is list or type(source) is tuple or hasattr(source, "ndim")):
        return False
    try:
        read_list(source, cards, held, "")
    except (CardError, TypeError):
        return False
    return deck_holds(spot.rules, held.bits)


cdef bint may_be_a_range(str text) except -1:
    """In Omaha, these signs part patterns as well as cards."""
    cdef Py_UCS4 sign
    for sign in text:
        if sign in "-,;，；、":
            return True
    return False


cdef bint read_hand(object entry, CardList* cards, CardSet* held, const Spot* spot) except -1:
    cdef Py_ssize_t unknown = 0
    if type(entry) is str:
        if <str>entry == "random":
            entry, unknown = None, spot.rules.hole
        elif spot.rules.board and spot.rules.hole > 2 and may_be_a_range(<str>entry):
            return False
        elif "*" in <str>entry:
            entry, unknown = (<str>entry).replace("*", " "), (<str>entry).count("*")
    if not read_known(entry, cards, held, spot):
        return False
    cdef Py_ssize_t given = cards.count + unknown
    return given == spot.rules.hole or (0 < given < spot.rules.hole and not spot.rules.board)


cdef HandList simple_range(object entry, Game game):
    """None unless it is sure to be a range, and one that lacks some hands."""
    cdef HandList hands = None
    if type(entry) is str:
        if len(<str>entry) == 4 and (<str>entry)[3] in "cdhs":  # most likely one hand
            return None
        hands = read_simple_text(entry, game)
    elif type(entry) is Range and entry._game == game and game.rules.hole == 2:
        hands = entry._hands
    if hands is None or not 1 < hands.count < CHOOSE[JOKER - game.rules.lowest_id][2]:
        return None
    return hands


cdef str label_of_range(object entry):
    if type(entry) is not str:
        return short_text(entry)
    return " ".join((<str>entry).split()) if " " in <str>entry else entry


def read_plain_spot(players, board, dead, game):
    """The `ParsedSpot`, or None if it gives up."""
    if not isinstance(game, Game) or not (type(players) is list or type(players) is tuple):
        return None
    cdef tuple entries = tuple(players)
    if not 2 <= len(entries) <= seats_for(&(<Game>game).rules, 0):
        return None
    cdef ParsedSpot parsed = ParsedSpot.__new__(ParsedSpot)
    cdef Spot* spot = &parsed.spot
    cdef CardSet held = no_cards()
    cdef CardList cards
    cdef int at
    parsed.start(game, <int>len(entries))
    if not read_known(board, &cards, &held, spot) or cards.count > spot.rules.board:
        return None
    fill_seat(&spot.board, &spot.free, &cards, spot.rules.board)
    if not read_known(dead, &cards, &held, spot) or spot.players > seats_for(spot.rules, cards.count):
        return None
    for at in range(cards.count):
        spot.dead |= take_card(&spot.free, cards.ids[at])
    ranges = ()
    for at in range(spot.players):
        hands = simple_range(entries[at], game) if spot.rules.has_flop else None
        if hands is not None:
            ranges += ((at, hands),)
            parsed.labels.append(label_of_range(entries[at]))
            continue
        if not read_hand(entries[at], &cards, &held, spot):
            return None
        fill_seat(&spot.seats[at], &spot.free, &cards, spot.rules.hole)
        parsed.labels.append(label_of(&cards, spot.rules.hole))
    for at, hands in ranges:
        if not parsed.set_range(&spot.seats[at], hands):
            return None
    return parsed
