"""A range: changing its classes, and what its hands have made on a board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple, NotRequired

from typing_extensions import TypedDict

from wildhand.cards.card import Card
from wildhand.cards.names import JOKER
from wildhand.cards.reader import optional_cards
from wildhand.errors import GameError, RangeError, placed_error
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Answer, Document, card_names
from wildhand.operations.forms.fields import About, Board, Cards
from wildhand.operations.forms.request import UNLIMITED, Allowance, Request
from wildhand.ranges.hand_classes import class_name, classes_in
from wildhand.ranges.range import Range, category_shares, class_shares
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.options import shown

MOST_LISTED_HANDS = 320_000  # That is more than there are of four cards.


@dataclass(kw_only=True)
class RangeRequest(Request):
    range: Annotated[str | Range, About("It may be empty.", json=str)]
    paint: Annotated[dict[str, int | float] | None, About("In hold'em: new weights for classes such as AKs.")] = None
    board: Board = None
    dead: Annotated[Cards | None, About("With a board: cards that its breakdown leaves out.")] = None
    flops: Annotated[bool, About("For hands of two cards: add how often they flop each category.")] = False


class CategoryAnswer(TypedDict):
    combinations: int
    share: float


class RangeAnswer(TypedDict):
    range: str
    combinations: int
    grid: Annotated[dict[str, float] | None, About("In hold'em: the mean weight of each class that it has.")]
    breakdown: NotRequired[dict[str, CategoryAnswer]]
    flops: NotRequired[dict[str, float]]


class DescribedRange(NamedTuple):
    hands: Range
    board: tuple[Card, ...]
    live: Range  # With a board, these hands share no card with it or with the dead cards.
    categories: dict[str, CategoryAnswer] | None  # They need a board.
    flops: dict[str, float] | None


def describe_range(request: RangeRequest, allowance: Allowance = UNLIMITED) -> Answer[DescribedRange, RangeAnswer]:
    """A range's text and grid, after any painting; and with a board, the categories of its live hands."""
    game = request.game
    live = hands = _painted(_read(request.range, game), request.paint or {}, game)
    shared = optional_cards(request.board, "board")
    known = shared + optional_cards(request.dead, "dead", shared)
    check_in_deck(shared, game, "board")
    check_in_deck(known, game, "dead")
    categories = None
    if shared:
        live = hands.without(known)
        parts = live.breakdown(shared)
        shares = category_shares(parts, game.jokers - known.count(JOKER))
        categories = {name: CategoryAnswer(combinations=len(parts[name]), share=shares[name]) for name in shares}
    if request.flops and request.dead and not shared:
        raise GameError(Message("flops_with_dead", "dead"))
    flops = hands.flops() if request.flops else None

    def document() -> RangeAnswer:
        described = range_document(hands, game)
        if categories is not None:
            described["breakdown"] = categories
        if flops is not None:
            described["flops"] = flops
        return described

    return Answer(DescribedRange(hands, shared, live, categories, flops), document)


def range_document(hands: Range, game: Game) -> RangeAnswer:
    grid = {class_name(each): share for each, share in class_shares(hands).items()} if game.hole_size == 2 else None
    return RangeAnswer(range=str(hands), combinations=len(hands), grid=grid)


def with_hands_listed(answer: Answer[DescribedRange, RangeAnswer]) -> Document:
    """The command lists the hands, in place of the grid."""
    hands, listed = answer.result.hands, None
    if len(hands) <= MOST_LISTED_HANDS:
        listed = [{"cards": card_names(hand), "weight": weight} for hand, weight in hands]
    return dict(("hands", listed) if name == "grid" else (name, value) for name, value in answer.document().items())


def _read(given: str | Range, game: Game) -> Range:
    try:
        return given if isinstance(given, Range) else Range(given if given.strip() else [], game)
    except RangeError as error:
        raise placed_error(error, None, "range") from None


def _painted(hands: Range, weights: Mapping[str, float], game: Game) -> Range:
    """With a new weight for each class of hold'em hands that is named."""
    if not weights:
        return hands
    names = {class_name(each) for each in classes_in(game)} if game.hole_size == 2 else set()
    if unknown := weights.keys() - names:
        raise GameError(Message("unknown_painted_class", "paint", given=shown(min(unknown))))
    try:
        return (hands - Range(list(weights), game)) | Range(weights, game)
    except RangeError as error:
        raise placed_error(error, None, "paint") from None
