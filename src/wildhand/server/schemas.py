"""The bodies of requests and answers. They check only shapes: values are the library's to refuse, in its own words."""

from math import inf
from typing import Annotated, Any, Self

from pydantic import AfterValidator, AliasChoices, BaseModel, ConfigDict, Field, model_validator

from wildhand import Game, GameError
from wildhand.cards.boards import MOST_BOARDS
from wildhand.messages.message import LANGUAGES, Message
from wildhand.operations.forms.game_fields import variant_from_fields
from wildhand.server.bodies import MOST_VALUES, TOO_MANY_VALUES
from wildhand.support.options import one_of

Cards = str | list[str | int]
Amount = int | float
Boards = Annotated[
    list[Cards] | None, Field(description=f"1 to {MOST_BOARDS}, which share each pot. Each follows any board.")
]
VariantFields = Annotated[
    str | dict[str, Any], Field(description="A name; or an object of name, hole, board, plays, orders and streets.")
]
DeadMoney = Annotated[Amount, Field(description="With bets: what is in the main pot and is nobody's bet.")]
_EXACT_CENTS_BELOW = 1e13  # A float holds any 15 digits.
KNOWN_LANGUAGE = AfterValidator(lambda language: one_of("language", language, LANGUAGES))


def _example(**body: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [body]})


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _is_small(cls, body: object) -> object:
        """Pydantic describes every wrong item, which for a megabyte of them takes seconds."""
        values = [body]
        for value in values:
            if isinstance(value, list | dict):
                values += value.values() if isinstance(value, dict) else value
            if len(values) > MOST_VALUES:
                raise GameError(TOO_MANY_VALUES)
        if isinstance(body, dict) and "river" in body and "board" in body:
            raise GameError(Message("river_with_board", "board"))
        return body


class GameFields(_Request):
    variant: VariantFields | None = Field(None, examples=["holdem", {"name": "Ours", "hole": 3, "board": 5}])
    deck: str | None = Field(None, examples=["full"])
    jokers: int | None = Field(None, examples=[2])
    wild: str | None = Field(None, examples=["unique"])
    wild_cards: Cards | None = Field(None, examples=["2"])


class _GameRequest(_Request):
    game: GameFields | None = None
    language: Annotated[str, KNOWN_LANGUAGE] = Field("en", description='"en" or "zh", for errors and hands in words.')

    def game_over(self, default: Game) -> Game:
        if self.game is None:
            return default
        fields = {name: getattr(default, name) for name in GameFields.model_fields}
        fields |= self.game.model_dump(exclude_none=True)
        if isinstance(self.game.variant, dict):
            fields["variant"] = variant_from_fields(self.game.variant)
        if self.game.wild is None and not (fields["jokers"] or fields["wild_cards"]):  # No wild card is left.
            del fields["wild"]
        return Game(**fields)


class HandRequest(_GameRequest):
    model_config = _example(cards="As Kd", board="Ah 7d 7c 2d 9s")

    cards: Cards
    board: Cards | None = None
    partial: bool = False


class TableRequest(_GameRequest):
    model_config = _example(river="Ah 7d 7c 2d 9s", holes=["As Kd", "9h 9c"])

    river: Cards | None = Field(None, validation_alias=AliasChoices("river", "board"), description="Or name it board.")
    holes: list[Cards | None] = Field(description="A seat that is null or empty has folded.")
    boards: Boards = None
    bets: list[Amount] | None = Field(None, description="The chips or money that each seat has put in.")
    dead_money: DeadMoney = 0
    rake: Amount = Field(0, description="With bets: what the house takes, from the main pot first.")
    chip: Amount | None = Field(None, description="The smallest unit: 1 if all amounts are integers, or else 0.01.")
    odd_chips: str = Field("seat", description='"seat", or "suit" for the highest card that plays.')
    button: int | None = Field(None, description="Odd chips start from the seat after it.")

    @model_validator(mode="after")
    def _has_exact_amounts(self) -> Self:
        """The parser of JSON has rounded any larger float already."""
        bets = {f"bets[{seat}]": bet for seat, bet in enumerate(self.bets or ())}
        for field, amount in (bets | {"dead_money": self.dead_money, "rake": self.rake}).items():
            if isinstance(amount, float) and _EXACT_CENTS_BELOW <= amount < inf:
                raise GameError(Message("amount_inexact", field))
        return self


class ProbabilityRequest(_GameRequest):
    model_config = _example(hole="Ad 3d", board="2s 4s 5s Ks", exact=True)

    hole: Cards
    board: Cards | None = None
    jokers: int | None = None
    exact: bool = False
    formula: str = Field("tables", description='Or "texas_algorithm", for the score of that Java library.')


class EquityRequest(_GameRequest):
    model_config = _example(players=["AhKh", "QQ+,AKs"], board="2h 7h 9c")

    players: list[Cards | None] = Field(description="With bets, a player that is null has folded.")
    bets: list[Amount] | None = None
    dead_money: DeadMoney = 0
    board: Cards | None = None
    boards: Boards = None
    dead: Cards | None = None
    method: str = "auto"
    trials: int | float | None = None
    stderr: float | None = None
    seconds: float | None = None
    seed: int | None = None
    detail: bool = False


class HoldRequest(_GameRequest):
    model_config = _example(hand="As Ks Qs 7h 7d", pays="jacks-or-better")

    hand: Cards
    pays: str | None = Field(None, description="The name of a video poker table, which has its own game.")
    lines: dict[str, int | float] = Field({}, description="Changes to the table's lines.")
    against: list[Cards] | None = Field(None, description="What each opponent keeps. One random hand by default.")
    dead: Cards | None = None
    trials: int | float | None = None
    stderr: float | None = None
    seed: int | None = None


class ArrangeRequest(_GameRequest):
    model_config = _example(cards="As Ad Kh Kc 9s 5d W", wheel="second", game={"jokers": 1, "wild": "bug"})

    cards: Cards = Field(description="13 for Chinese poker, or 7 for pai gow poker.")
    wheel: str = Field("low", description='Or "second", if A-2-3-4-5 is second only to the ace-high straight.')


class OutsRequest(_GameRequest):
    model_config = _example(players=["AhKh", "QsQc"], board="2h 7h 9c")

    players: list[Cards | None] = Field(description="Exact hands. One that is null has folded.")
    board: Cards
    dead: Cards | None = None
    bets: list[Amount] | None = Field(None, description="They make the side pots, and give each pot its amount.")


class ByCardRequest(_GameRequest):
    model_config = _example(players=["AhKh", "QQ+"], board="2h 7h 9c Td")

    players: list[Cards]
    board: Cards | None = None
    dead: Cards | None = None
    seconds: float | None = Field(None, description="For all cards together. What cannot be counted in it is sampled.")
    seed: int | None = None


class RangeRequest(_GameRequest):
    model_config = _example(range="QQ+", paint={"AKs": 0.5}, board="Ks 7h 2h")

    range: str = Field(description="It may be empty.")
    paint: dict[str, int | float] = Field({}, description="In hold'em: new weights for classes such as AKs.")
    board: Cards | None = None
    dead: Cards | None = None


class ReadRequest(_GameRequest):
    model_config = _example(players=["黑A", "QQ+", "K9z"], board="2h 7h")

    players: list[str] = []
    board: str = ""
    more_boards: list[str] = Field([], max_length=MOST_BOARDS, description="Further cards of boards, none repeated.")
    dead: str = ""
    bets: list[str] = Field([], description="As typed, one for each player. A player that is - has folded.")
    dead_money: str = ""


class SeatHand(BaseModel):
    cards: list[str]
    substitutes: list[str]
    strength: int | None
    type: str
    description: str


class HandAnswer(BaseModel):
    score: int | None = Field(description="The strength. A partial hand has none.")
    type: str
    hand: list[str]
    substitutes: list[str]
    description: str
    low: SeatHand | None = Field(None, description="In a split game.")


class PotAnswer(BaseModel):
    amount: Amount
    seats: list[int]
    payouts: list[Amount]


class BoardAnswer(BaseModel):
    winners: list[int] = Field(description="Seats, from 0.")
    hands: list[SeatHand | None]
    descriptions: list[str | None]
    shares: list[float]
    lows: list[SeatHand | None] | None = None
    low_winners: list[int] | None = None


class TableAnswer(BoardAnswer):
    winner: int
    hand: list[str] | None
    score: int | None
    boards: list[BoardAnswer] | None = Field(None, description="With boards: the showdown on each.")
    payouts: list[Amount] | None = None
    pots: list[PotAnswer] | None = None


class ProbabilityAnswer(BaseModel):
    probability: float
    exact: bool
    jokers: int


class PlayerAnswer(BaseModel):
    win: float
    tie: float
    equity: float
    stderr: float
    high_win: float | None = None
    high_tie: float | None = None
    low_win: float | None = None
    low_tie: float | None = None
    chips: float | None = None
    hand_types: dict[str, float] | None = None


class OutcomeAnswer(BaseModel):
    winners: list[int]
    share: float


class EquityAnswer(BaseModel):
    players: list[PlayerAnswer]
    exact: bool
    deals: int
    seed: int | None
    outcomes: list[OutcomeAnswer] | None = None


class PotOutsAnswer(BaseModel):
    amount: Amount | None = Field(description="It is null without bets.")
    seats: list[int]
    shares: list[float] = Field(description="Each seat's, if no more cards came.")
    unseen: int = Field(description="How many cards can come.")
    wins: list[list[str]] = Field(description="For each seat, the cards that newly give it the whole pot.")
    gains: list[list[str]] = Field(description="For each seat, the cards that give it more than now, but not all.")


class OutsAnswer(BaseModel):
    outs: list[list[str]]
    pots: list[PotOutsAnswer] = Field(description="The main pot first.")


class ByCardAnswer(BaseModel):
    by_card: dict[str, EquityAnswer]


class CategoryAnswer(BaseModel):
    combinations: int
    share: float


class RangeAnswer(BaseModel):
    range: str
    combinations: int
    grid: dict[str, float] | None = Field(description="In hold'em: the mean weight of each class that it has.")
    breakdown: dict[str, CategoryAnswer] | None = None


class GameAnswer(BaseModel):
    variant: VariantFields
    deck: str
    jokers: int
    wild: str
    wild_cards: list[str]


class VariantAnswer(BaseModel):
    hole_size: int
    board_size: int
    has_draw: bool


class GamesAnswer(BaseModel):
    default: GameAnswer
    variants: dict[str, VariantAnswer] = Field(description="A default that is an object is listed too, as house.")
    decks: list[str]
    wild: list[str]
    pays: dict[str, GameAnswer]
    pay_lines: dict[str, dict[str, Amount]] = Field(description="What each line of each pay table pays for a coin.")
    spellings: dict[str, str] = Field(description="Other names for variants.")
    max_seconds: float


class FieldAnswer(BaseModel):
    cards: list[str] = Field(description="Those that are known.")
    error: str | None
    player: str | None = Field(None, description="Of a player: the text for /equity.")
    range: RangeAnswer | None = None
    folded: bool | None = None
    pieces: list[str] | None = Field(None, description="With an error: the text's cards, and its other words.")
    amount: Amount | None = Field(None, description="Of a bet or dead money that is not empty.")


class OpenPotAnswer(BaseModel):
    amount: Amount
    seats: list[int] = Field(description="Those that may win it.")


class ReadAnswer(BaseModel):
    game: GameAnswer
    deck: list[str]
    grid: list[list[str]] | None = Field(description="In hold'em: the classes of hands, row by row.")
    seats: int = Field(description="The most that the deck can deal to.")
    players: list[FieldAnswer]
    board: FieldAnswer
    more_boards: list[FieldAnswer]
    dead: FieldAnswer
    bets: list[FieldAnswer]
    dead_money: FieldAnswer
    pots: list[OpenPotAnswer] | None = Field(description="Once each live seat has a bet. The main pot is first.")


class HoldAnswer(BaseModel):
    keep: list[str]
    discard: list[str]
    value: float
    stderr: float


class HoldsAnswer(BaseModel):
    holds: list[HoldAnswer]


class ArrangementAnswer(BaseModel):
    rows: list[list[str]] = Field(description="The front first.")
    descriptions: list[str]


class ArrangementsAnswer(BaseModel):
    arrangements: list[ArrangementAnswer] = Field(description="The best back row first.")


class Refusal(BaseModel):
    detail: str = Field(description="One line, in the request's language.")
    field: str | None = Field(description="The field at fault, such as board or players[1], if one is.")
