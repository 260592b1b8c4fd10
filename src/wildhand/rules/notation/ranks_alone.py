"""Gives suits to lowball hands that are written without them, such as A23 or 7-5-4-3-2."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from wildhand.cards.names import ASCII_NAMES, JOKER, RANK_LETTERS, with_stars
from wildhand.cards.reader import named_cards
from wildhand.cards.text import spells_cards
from wildhand.errors import CardError
from wildhand.messages.message import Message

_RANKS_ALONE = r"(?i)[\s,\[(]*+(?:(?:10|[2-9TJQKAW*]|\?\?)[\s,\])-]*+){1,54}+"
_FLUSH_SIZE = 5


def is_ranks_alone(hand: object) -> bool:
    """Text that reads as cards keeps that meaning, so JK is a joker."""
    if not isinstance(hand, str) or not re.fullmatch(_RANKS_ALONE, hand):
        return False
    return not spells_cards(with_stars(hand).replace("*", " "))


def with_free_suits(
    hands: list[object], board: list[int], wild_ids: int, flushes_count: bool, where: str
) -> list[object]:
    """The hands of one deal. Each that is ranks alone becomes the text of cards that no other has, in mixed suits."""
    texts = {seat: with_stars(str(hand)).upper() for seat, hand in enumerate(hands) if is_ranks_alone(hand)}
    if not texts:
        return hands
    taken = {*board, *(card for seat, hand in enumerate(hands) if seat not in texts for card in _known_cards(hand))}
    dealt = {seat: _deal(text.replace("10", "T"), board, taken, wild_ids, where) for seat, text in texts.items()}
    for seat, cards in dealt.items():
        if flushes_count and _is_suited(cards + board):
            has_changed = any(_trade_a_card(cards, others, board) for others in dealt.values())
            if not has_changed and len(cards + board) >= _FLUSH_SIZE:
                raise CardError(Message("ranks_make_a_flush", where, ranks=texts[seat].strip()))
    for seat, cards in dealt.items():
        text = texts[seat]
        hands[seat] = " ".join([*(ASCII_NAMES[card] for card in cards), *"W" * text.count("W"), *"*" * text.count("*")])
    return hands


def _known_cards(hand: object) -> Iterable[int]:
    """A hand that cannot be read has none here. The call that it was given to says what is wrong with it."""
    with suppress(CardError, TypeError):
        if isinstance(hand, str):
            return named_cards(with_stars(hand).replace("*", " "), "")
        if isinstance(hand, Sequence) or hasattr(hand, "ndim"):
            return named_cards([card for card in hand if str(card) not in ("*", "-1")], "")  # type: ignore[attr-defined]
    return ()


def _deal(text: str, board: list[int], taken: set[int], wild_ids: int, where: str) -> list[int]:
    """Each rank gets the free suit of which the hand has fewest. A card that is wild by its suit comes last."""
    cards: list[int] = []
    for letter in filter(RANK_LETTERS.__contains__, text):
        first, held = 4 * RANK_LETTERS.index(letter), _suit_counts(cards + board)
        free = [(wild_ids >> card & 1, held[card % 4], card) for card in range(first, first + 4) if card not in taken]
        if not free:
            raise CardError(Message("rank_is_used_up", where, rank=letter))
        cards.append(min(free)[-1])
        taken.add(cards[-1])
    return cards


def _suit_counts(cards: list[int]) -> Counter[int]:
    return Counter(card % 4 for card in cards if card < JOKER)


def _is_suited(cards: list[int]) -> bool:
    """Whether they are a flush, or a draw to one."""
    return len(cards) > 1 and max(_suit_counts(cards).values(), default=0) >= min(len(cards), _FLUSH_SIZE)


def _trade_a_card(cards: list[int], others: list[int], board: list[int]) -> bool:
    """Swap two cards of one rank, if neither hand is then suited."""
    for own_place, own in enumerate(cards):
        for place, other in enumerate(others):
            if own // 4 == other // 4:
                cards[own_place], others[place] = other, own
                if not _is_suited(cards + board) and not _is_suited(others + board):
                    return True
                cards[own_place], others[place] = own, other
    return False
