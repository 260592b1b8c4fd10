"""The best hand of some cards."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NotRequired, cast

from typing_extensions import TypedDict

from wildhand.cards.reader import count_cards, format_cards, named_cards
from wildhand.errors import CardError
from wildhand.operations.forms.answer import Answer, card_names, type_name
from wildhand.operations.forms.fields import About, Board, Cards
from wildhand.operations.forms.request import UNLIMITED, Allowance, RankingRequest
from wildhand.ranking.hand import Hand
from wildhand.ranking.misfits import oversized_hole
from wildhand.ranking.single import best_in_words, categories, get_max, get_win_position
from wildhand.rules.categories import CATEGORIES
from wildhand.rules.game import Game, structure_of
from wildhand.rules.orders import HIGH


@dataclass(kw_only=True)
class HandRequest(RankingRequest):
    cards: Cards
    board: Board = None
    partial: Annotated[bool, About("Also rank fewer cards than a hand has.")] = False


class _InWords(TypedDict):
    substitutes: list[str]
    type: str
    description: str


class SeatHand(_InWords):
    cards: list[str]
    strength: int | None


class _Extras(TypedDict):
    position: Annotated[int | None, About("That of get_win_position, for 5 to 7 cards that rank as by default.")]
    low: NotRequired[Annotated[SeatHand | None, About("In a split game.")]]


class BestAnswer(SeatHand, _Extras):
    """What the command prints."""


class HandAnswer(_InWords, _Extras):
    score: Annotated[int | None, About("The strength. A partial hand has none.")]
    hand: list[str]


def hand_document(hand: Hand, language: str) -> SeatHand:
    return {
        "cards": card_names(hand.cards),
        "substitutes": card_names(hand.substitutes),
        "strength": hand.strength,
        "type": type_name(hand.type),
        "description": hand.describe(language),
    }


def best_hand(request: HandRequest) -> Answer[list[Hand | None], BestAnswer]:
    """The result has a hand for each side of the game. A low that does not qualify is None."""
    cards, board, game = request.cards, request.board, request.game
    if board:
        _refuse_oversized_hole(game, cards, board)
    high = get_max(cards, board, game=game, partial=request.partial)
    lows = [_best_low(cards, board, game)] if structure_of(game).is_split else []

    def document() -> BestAnswer:
        best = cast(BestAnswer, hand_document(high, request.language))
        best["position"] = _position(request)
        for low in lows:
            best["low"] = hand_document(low, request.language) if low else None
        return best

    return Answer([high, *lows], document)


def rank_hand(request: HandRequest, allowance: Allowance = UNLIMITED) -> Answer[list[Hand | None], HandAnswer]:
    """The best five of the cards."""
    sides, document = best_hand(request)

    def renamed() -> HandAnswer:
        best = dict(document())
        return cast(HandAnswer, {"score": best.pop("strength"), "hand": best.pop("cards"), **best})

    return Answer(sides, renamed)


def hand_categories(request: HandRequest) -> list[str]:
    """What a hole has made and draws to, best first. There are none in a game without a high."""
    if structure_of(request.game).orders[0] != HIGH:
        return []
    found = categories(request.cards, request.board or "", game=request.game)
    return [name for name in dict.fromkeys(CATEGORIES) if name in found]


# The strength, or 0 for a partial hand; that as text, the type and the description; the best five; the low; and how
# many cards the hole and the board have.
RankedRow = tuple[int, tuple[str, str, str], str, Hand | None, tuple[int, int]]


def row_ranker(request: HandRequest) -> Callable[[str, str], RankedRow]:
    """Gives `best_hand` for other cards and boards under the request's options, in text and several times as fast."""
    game, is_split, partial = request.game, structure_of(request.game).is_split, request.partial
    hole_size = game.hole_size
    words: dict[int, tuple[str, str, str]] = {}  # These depend on the strength alone.

    def rank(cards: str, board: str) -> RankedRow:
        try:
            strength, best, sizes = best_in_words(cards, board, game, partial)
        except CardError:
            _refuse_oversized_hole(game, cards, board)
            raise
        if sizes[1] and sizes[0] > hole_size:
            _refuse_oversized_hole(game, cards, board)
        if not strength or strength not in words:
            hand = get_max(cards, board, game=game, partial=partial)
            words[strength] = str(strength or ""), type_name(hand.type), hand.describe(request.language)
            best = format_cards(hand.cards)
        return strength, words[strength], best, _best_low(cards, board, game) if is_split else None, sizes

    return rank


def _position(request: HandRequest) -> int | None:
    game, structure = request.game, structure_of(request.game)
    has_default_deck = game.deck == "full" and game.wild == "unique" and not (game.wild_cards or game.own_wild)
    if has_default_deck and structure.orders[0] == HIGH and not structure.has_plays:
        with suppress(CardError):  # There are too few cards, or too many.
            return get_win_position(request.cards, request.board)
    return None


def _refuse_oversized_hole(game: Game, cards: Cards, board: Cards) -> None:
    """Any five of its cards would play with the board, which is right in no game that deals such a hole."""
    own = count_cards(cards) if isinstance(cards, str) else len(named_cards(cards, "cards"))
    if own > game.hole_size and named_cards(board, "board"):
        raise oversized_hole(game, own, True, "cards")


def _best_low(cards: Cards, board: Cards | None, game: Game) -> Hand | None:
    """In a split game. It is None if no low qualifies."""
    return get_max(cards, board, game=game, low=True, partial=True)
