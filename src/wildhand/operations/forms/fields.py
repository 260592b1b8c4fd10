"""How a field is declared once, for Python, JSON, OpenAPI and the command line; and the usual types of fields."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any

from wildhand.cards import card
from wildhand.cards.boards import MOST_BOARDS
from wildhand.pots.amounts import AnyAmount
from wildhand.ranges.range import Range


@dataclass(frozen=True, eq=False)
class About:
    """It stands in `Annotated`, beside the type that the field has in Python."""

    text: str = ""
    json: Any = None  # This is the type in JSON, if that is another.
    names: tuple[str, ...] | None = None  # These are the names in JSON, if they are not the field's own.
    choices: Collection[str] = ()  # The library refuses any other, and the command lists them in its help.

    # Pydantic looks for these two methods when it describes a type, so they need no import of it.
    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> Any:
        return handler(source) if self.json is None else handler.generate_schema(self.json)

    def __get_pydantic_json_schema__(self, schema: object, handler: Any) -> Any:
        return {**handler(schema), "description": self.text} if self.text else handler(schema)


NOT_IN_JSON = About(names=())
AS_AMOUNT = About(json=int | float)
AS_RANKS = About(json=str | list[str | None])

Cards = Annotated[card.Cards, About(json=str | list[str | int])]
Player = Annotated[card.Cards | Range, About(json=str | list[str | int])]
Amount = Annotated[AnyAmount, AS_AMOUNT]
SeatRanks = Annotated[str | list[str | None], AS_RANKS]

Board = Annotated[Cards | None, About("The shared cards.")]
Boards = Annotated[list[Cards] | None, About(f"1 to {MOST_BOARDS}, which share each pot. Each follows any board.")]
Dead = Annotated[Cards | None, About("Cards that are out of the deck.")]
Bets = Annotated[list[Amount] | None, About("The chips or money that each seat has put in.")]
DeadMoney = Annotated[Amount, About("With bets: what is in the main pot and is nobody's bet, such as an ante.")]
