"""How each card is written, by id."""

ACE = 12  # a rank
JOKER = 52  # an id
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"

ASCII_NAMES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "W", "W")
UNICODE_NAMES = (*(rank + suit for rank in RANK_LETTERS for suit in "♣♦♥♠"), "🃏", "🃏")
CHINESE_NAMES = (*(suit + rank.replace("T", "10") for rank in RANK_LETTERS for suit in "梅方红黑"), "鬼", "鬼")

# A style's names, and what stands between two cards.
STYLES = {"ascii": (ASCII_NAMES, " "), "unicode": (UNICODE_NAMES, " "), "chinese": (CHINESE_NAMES, ",")}


def with_stars(text: str) -> str:
    """With `*` for each way to write an unknown card."""
    return text.replace("＊", "*").replace("？", "?").replace("??", "*")
