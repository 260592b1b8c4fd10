"""Reads every card notation. But for a name in words, which is tried first, it is unambiguous from left to right."""

from wildhand.cards.cardset cimport ACE, IDS, JOKER

from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.support.options import MOST_ITEMS, as_integer, shown, typed

if MOST_ITEMS != <int>MOST_CARDS:
    raise ImportError("a CardList must have room for exactly MOST_ITEMS")


cdef enum:
    NOTHING = -1
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


cdef const char* RANK_WORDS[13]
cdef const char* LOW_RANK_WORDS[2]
cdef const char* SUIT_WORDS[4]
cdef const char* LABELS[5]
RANK_WORDS[:] = [
    b"two", b"three", b"four", b"five", b"six", b"seven", b"eight", b"nine", b"ten", b"jack", b"queen", b"king", b"ace",
]
LOW_RANK_WORDS[:] = [b"deuce", b"trey"]
LABELS[:] = [b"flop", b"turn", b"river", b"board", b"community"]
SUIT_WORDS[:] = [b"club", b"diamond", b"heart", b"spade"]


cdef struct Cursor:
    int kind
    const void* data
    Py_ssize_t length
    Py_ssize_t position


cdef extern from "Python.h":
    int PyUnicode_KIND(object text)
    void* PyUnicode_DATA(object text)
    unsigned int PyUnicode_READ(int kind, const void* data, Py_ssize_t position)


cdef inline Py_UCS4 peek(const Cursor* cursor, int ahead) noexcept:
    """A character in half width and lower case; zero past the end."""
    if cursor.position + ahead >= cursor.length:
        return 0
    cdef unsigned int code = PyUnicode_READ(cursor.kind, cursor.data, cursor.position + ahead)
    if 0xFF01 <= code <= 0xFF5E:
        code -= 0xFF01 - ord("!")
    if ord("A") <= code <= ord("Z"):
        code += ord("a") - ord("A")
    return code


cdef inline int take(Cursor* cursor, int characters, int value) noexcept:
    cursor.position += characters
    return value


cdef inline int take_symbol(Cursor* cursor, int value) noexcept:
    """One symbol, and the selector that may follow it to ask for its text or emoji form."""
    return take(cursor, 2 if peek(cursor, 1) in "\ufe0e\ufe0f" else 1, value)


cdef int take_rank(Cursor* cursor) noexcept:
    cdef Py_UCS4 letter = peek(cursor, 0)
    if "2" <= letter <= "9":
        return take(cursor, 1, <int>letter - ord("2"))
    if letter == "1" and "0" <= peek(cursor, 1) <= "4":
        return take(cursor, 2, 8 + <int>peek(cursor, 1) - ord("0"))
    if letter == "0":
        return take(cursor, 1, 8)
    if letter in "tjqka":
        return take(cursor, 1, 8 + (letter == "j") + 2 * (letter == "q") + 3 * (letter == "k") + 4 * (letter == "a"))
    return NOTHING


cdef int take_suit_letter(Cursor* cursor) noexcept:
    cdef Py_UCS4 letter = peek(cursor, 0)
    if letter in "cdhs":
        return take(cursor, 1, DIAMONDS * (letter == "d") + HEARTS * (letter == "h") + SPADES * (letter == "s"))
    return NOTHING


cdef int take_suit_symbol(Cursor* cursor) noexcept:
    cdef Py_UCS4 symbol = peek(cursor, 0)
    if symbol in "♣♧":
        return take_symbol(cursor, CLUBS)
    if symbol in "♦♢":
        return take_symbol(cursor, DIAMONDS)
    if symbol in "♥♡❤":
        return take_symbol(cursor, HEARTS)
    if symbol in "♠♤":
        return take_symbol(cursor, SPADES)
    return NOTHING


cdef int take_chinese_suit(Cursor* cursor) noexcept:
    cdef Py_UCS4 first = peek(cursor, 0), second = peek(cursor, 1)
    if first == "梅" or (first == "草" and second == "花"):
        return take(cursor, 2 if second == "花" else 1, CLUBS)
    if first == "方":
        return take(cursor, 2 if second in "块塊片" else 1, DIAMONDS)
    if first in "红紅":
        return take(cursor, 2 if second in "心桃" else 1, HEARTS)
    if first == "黑":
        return take(cursor, 2 if second == "桃" else 1, SPADES)
    return NOTHING


cdef int take_joker(Cursor* cursor, bint* chinese) noexcept:
    cdef Py_UCS4 first = peek(cursor, 0), second = peek(cursor, 1)
    if first in "w🃏🂿🃟":
        return take_symbol(cursor, JOKER)
    if first == "j" and second == "k":
        return take(cursor, 2, JOKER)
    if first == "j" and second == "o" and peek(cursor, 2) == "k" and peek(cursor, 3) == "e" and peek(cursor, 4) == "r":
        return take(cursor, 5, JOKER)
    if first in "鬼王":
        chinese[0] = True
        return take(cursor, 2 if second == "牌" else 1, JOKER)
    if first in "大小" and second in "王鬼" or first in "癞癩" and second == "子" or first == "百" and second == "搭":
        chinese[0] = True
        return take(cursor, 2, JOKER)
    return NOTHING


cdef int take_playing_card(Cursor* cursor) noexcept:
    """The Unicode block has a row each for spades to clubs: back, ace, 2 to 10, jack, knight, queen, king."""
    cdef int offset = <int>peek(cursor, 0) - 0x1F0A0
    cdef int face = offset & 15
    if not 0 <= offset < 64 or face in (0, 12, 15):
        return NOTHING
    cdef int rank = ACE if face == 1 else face - 2 - (face > 12)
    return take_symbol(cursor, 4 * rank + SPADES - (offset >> 4))


cdef bint take_word(Cursor* cursor, const char* word) noexcept:
    cdef int length = 0
    while word[length] and <int>peek(cursor, length) == word[length]:
        length += 1
    return word[length] == 0 and take(cursor, length, True)


cdef int take_one_of(Cursor* cursor, const char** words, int count) noexcept:
    cdef int number
    for number in range(count):
        if take_word(cursor, words[number]):
            return number
    return NOTHING


cdef inline bint take_gap(Cursor* cursor) noexcept:
    cdef Py_ssize_t start = cursor.position
    while peek(cursor, 0) in " _-\u00a0":
        cursor.position += 1
    return cursor.position > start


cdef inline void take_any_of(Cursor* cursor, str characters) noexcept:
    while peek(cursor, 0) in characters:
        cursor.position += 1


cdef bint take_label(Cursor* cursor) noexcept:
    """Such as "Flop:", "*** TURN ***" or "河牌"."""
    take_any_of(cursor, "* ")
    if peek(cursor, 0) in "翻转轉河" and peek(cursor, 1) == "牌":
        cursor.position += 2
    elif peek(cursor, 0) == "公" and peek(cursor, 1) == "共" and peek(cursor, 2) == "牌":
        cursor.position += 3
    elif take_one_of(cursor, LABELS, 5) == NOTHING or "a" <= peek(cursor, 0) <= "z":
        return False
    take_any_of(cursor, "*: ")
    return True


cdef int take_name(Cursor* cursor) noexcept:
    """Such as "Ace of Spades", "10_of_hearts", or pokerkit's "ACE OF SPADES (As)"."""
    cdef Cursor ahead = cursor[0]
    cdef int suit, rank = take_one_of(&ahead, RANK_WORDS, 13)
    if rank == NOTHING:
        rank = take_one_of(&ahead, LOW_RANK_WORDS, 2)
    if rank == NOTHING:
        rank = take_rank(&ahead)
    if rank == NOTHING or not (take_gap(&ahead) and take_word(&ahead, b"of") and take_gap(&ahead)):
        return NOTHING
    suit = take_one_of(&ahead, SUIT_WORDS, 4)
    if suit == NOTHING:
        return NOTHING
    take_word(&ahead, b"s")
    cursor[0] = ahead
    take_gap(&ahead)
    if take_word(&ahead, b"(") and take_rank(&ahead) == rank and take_suit_letter(&ahead) == suit:
        if take_word(&ahead, b")"):
            cursor[0] = ahead
    return 4 * rank + suit


cdef inline bint may_start_a_name(const Cursor* cursor) noexcept:
    """By the second letters of the ranks' names, or a gap after a short rank."""
    return peek(cursor, 0) < 128 and (peek(cursor, 1) in "whoiveanucr _-\u00a0" or peek(cursor, 2) in " _-\u00a0")


cdef int take_card(Cursor* cursor, bint* chinese) noexcept:
    cdef int rank, suit, card = take_name(cursor) if may_start_a_name(cursor) else NOTHING
    if card == NOTHING:
        card = take_joker(cursor, chinese)
    if card != NOTHING:
        return card
    rank = take_rank(cursor)
    if rank != NOTHING:
        suit = take_suit_letter(cursor)
        if suit == NOTHING:
            suit = take_suit_symbol(cursor)
        return NOTHING if suit == NOTHING else 4 * rank + suit
    suit = take_chinese_suit(cursor)
    if suit == NOTHING:
        suit = take_suit_symbol(cursor)
    else:
        chinese[0] = True
        take_any_of(cursor, " \u00a0\u3000")
    if suit == NOTHING:
        suit = take_suit_letter(cursor)
    if suit == NOTHING:
        return take_playing_card(cursor)
    rank = take_rank(cursor)
    return NOTHING if rank == NOTHING else 4 * rank + suit


cdef inline bint is_separator(Py_UCS4 character) noexcept:
    return (
        character in " ,;-/|()[]{}<>'\"`\u200b\u2060\ufeff"
        or character in "、､‐‑‒–—―−‘’‚“”„«»‹›「」『』【】〔〕〈〉《》〖〗｢｣〝〞‟﹐﹔﹣"
        or character.isspace()
    )


cdef object unreadable(str text, Py_ssize_t start, str where):
    cdef Py_ssize_t stop = start + 1
    while stop < min(len(text), start + 12) and not is_separator(text[stop]) and text[stop] not in "，；":
        stop += 1
    piece = repr(text[start:stop])
    return CardError(Message("unreadable_card", where, piece=piece, position=start + 1, text=shown(text)))


cdef int append_card(CardList* cards, int card, str where) except -1:
    if cards.count == MOST_CARDS:
        raise CardError(Message("too_many_cards", where, most=<int>MOST_CARDS))
    cards.ids[cards.count] = min(card, JOKER)
    cards.count += 1
    return 0


cdef int scan_text(str text, CardList* cards, str where) except -1:
    """Append the cards of a text."""
    cdef Cursor cursor = Cursor(PyUnicode_KIND(text), PyUnicode_DATA(text), len(text), 0)
    cdef Py_ssize_t start, label = NOTHING  # the start of a label that no card has followed yet
    cdef int card
    if cursor.length > MOST_CHARACTERS:
        raise CardError(Message("card_text_too_long", where, count=cursor.length, most=<int>MOST_CHARACTERS))
    while cursor.position < cursor.length:
        start = cursor.position
        if is_separator(peek(&cursor, 0)):
            cursor.position += 1
            continue
        card = take_card(&cursor, &cards.chinese)
        if card != NOTHING:
            append_card(cards, card, where)
            label = NOTHING
            continue
        cursor.position = start
        if label != NOTHING or not take_label(&cursor):
            raise unreadable(text, start, where)
        label = start
    if label != NOTHING:
        raise unreadable(text, label, where)
    return 0


cdef int scan_item(object item, CardList* cards, str where) except -1:
    """Append one card, given as an id or as the text of exactly one card."""
    cdef int before = cards.count
    if isinstance(item, str):
        scan_text(str.__str__(item), cards, where)
        if cards.count != before + 1:
            raise CardError(Message("not_one_card", where, given=shown(item), count=cards.count - before))
        return 0
    number = item if type(item) is int else as_integer(item)
    if number is None:
        advice = "; pass another library's cards as text" if type(item).__name__ == "Card" else ""
        raise TypeError(f"{placed(where)}a card is an id, a wildhand.Card or a string, not {typed(item)}{advice}")
    if not 0 <= number < <int>IDS:
        raise CardError(Message("unknown_card_id", where, given=shown(number)))
    return append_card(cards, number, where)


def card_id(item, where="card"):
    """The id of one card, given as an id or as text. Every joker is 52."""
    cdef CardList cards
    cards.count = 0
    scan_item(item, &cards, where)
    return cards.ids[0]


def spells_cards(str text not None):
    """Whether a text is all cards, repeated or not."""
    cdef CardList cards
    cards.count = 0
    try:
        scan_text(text, &cards, "")
    except CardError:
        return False
    return True
