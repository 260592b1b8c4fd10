"""`Variant`: the shape of a game, as a value."""

from __future__ import annotations

from _collections_abc import Iterable, Mapping, Set
from itertools import islice, pairwise

from wildhand.errors import GameError
from wildhand.messages.message import Message, Quoted
from wildhand.rules.orders import ORDERS, Order
from wildhand.rules.structure import Street, Structure
from wildhand.support.options import as_integer, one_of, quoted, shown, whole_number

MOST_HOLE, MOST_BOARD = 7, 5  # as in game.pxd
LONGEST_NAME = 100
FIELDS = ("name", "hole", "board", "plays", "orders", "streets", "draw")


class Variant:
    """The shape of a game of your own, to pass as `Game(variant)`. It is frozen, hashable and picklable.

    name: any text, which is shown and never looked up.
    hole, board: 1 to 7 cards for each player, and 0 to 5 shared ones.
    plays: how many hole cards must be among those that play: a number, a pair (least, most), or None for any.
    orders: one or two of "high", "a-5", "eight-low", "2-7", "badugi", "ace-high-badugi", "three-card", "teen-patti",
        "zhajinhua" and "muflis". Each takes its best hand from the cards that may play. Two split the pot, and the
        second is "the low".
    streets: the (hole, board) counts that are out after each round. By default all hole cards come first, and then a
        board's three, one and one.
    draw: whether players replace cards. That needs one street, no board and no order of three cards, and by default
        every such game has a draw.

    >>> Variant("Crazy Tahoe", 3, 5, plays=(1, 2), orders=("high", "eight-low")).streets[-1]
    (3, 5)
    """

    __slots__ = ("_plays", "_structure")

    _plays: int | tuple[int, int] | None
    _structure: Structure

    def __new__(
        cls,
        name: str,
        hole: int,
        board: int = 0,
        *,
        plays: int | tuple[int, int] | None = None,
        orders: Iterable[str] = ("high",),
        streets: Iterable[tuple[int, int]] | None = None,
        draw: bool | None = None,
    ) -> Variant:
        if not isinstance(name, str) or not 0 < len(name) <= LONGEST_NAME:
            raise GameError(Message("variant_name", "name", most=LONGEST_NAME, given=quoted(name)))
        last = whole_number("hole", hole, 1, MOST_HOLE), whole_number("board", board, 0, MOST_BOARD)
        self = super().__new__(cls)
        self._plays = plays = _read_plays(plays)
        limits = (0, MOST_HOLE) if plays is None else plays if isinstance(plays, tuple) else (plays, plays)
        rounds, rankings = _read_streets(streets, last), _read_orders(orders)
        self._structure = Structure(str(name), rounds, rankings, limits, _read_draw(draw, _can_draw(rounds, rankings)))
        for order in self._structure.orders:
            spelled, size = Quoted(order.name), order.size
            if sum(last) < size:
                raise GameError(Message("variant_too_small", "hole", order=spelled, size=size, hole=hole, board=board))
            if not self._structure.own_cards(order):
                raise GameError(Message("variant_plays_unmet", "plays", order=spelled, size=size, plays=str(plays)))
        return self

    @property
    def name(self) -> str:
        """The text that the variant is shown by."""
        return self._structure.title

    @property
    def hole(self) -> int:
        """The number of cards that each player is dealt."""
        return self._structure.hole

    @property
    def board(self) -> int:
        """The number of shared cards, once all are dealt."""
        return self._structure.board

    @property
    def plays(self) -> int | tuple[int, int] | None:
        """How many hole cards must be among those that play: a number, a pair (least, most), or None for any."""
        return self._plays

    @property
    def orders(self) -> tuple[str, ...]:
        """The names of the one or two orders that rank hands. Two split the pot, and the second is "the low"."""
        return tuple(order.name for order in self._structure.orders)

    @property
    def streets(self) -> tuple[tuple[int, int], ...]:
        """The (hole, board) counts of the cards that are out after each round."""
        return self._structure.streets

    @property
    def draw(self) -> bool:
        """Whether players replace some of their cards before the showdown."""
        return self._structure.has_draw

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (fields_of(self),)

    def __eq__(self, other: object) -> bool:
        return self._structure.key == other._structure.key if isinstance(other, Variant) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._structure.key)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Variant({', '.join(f'{name}={value!r}' for name, value in fields_of(self).items())})"


def fields_of(variant: Variant) -> dict[str, object]:
    """Without `draw`, if that is the default."""
    fields = {name: getattr(variant, name) for name in FIELDS}
    if variant.draw == _can_draw(variant.streets, variant._structure.orders):
        del fields["draw"]
    return fields


def _restored(fields: dict[str, object]) -> Variant:
    return Variant(**fields)  # type: ignore[arg-type]


def _items(given: object, most: int) -> tuple[object, ...]:
    """None of what is no sequence, and one more than `most` of what is too long."""
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        return ()
    return tuple(islice(given, most + 1))


def _pair_of_counts(given: object) -> tuple[int, int] | None:
    match [as_integer(item) for item in _items(given, 2)]:
        case [int(first), int(second)] if first >= 0 and second >= 0:
            return first, second
    return None


def _read_plays(plays: object) -> int | tuple[int, int] | None:
    if plays is None:
        return None
    number = as_integer(plays)
    limits = _pair_of_counts(plays if number is None else (number, number))
    if limits is None or not limits[0] <= limits[1] <= MOST_HOLE:
        raise GameError(Message("variant_plays", "plays", most=MOST_HOLE, given=shown(plays)))
    return limits if number is None else number


def _read_orders(given: object) -> tuple[Order, ...]:
    names = (given,) if isinstance(given, str) else _items(given, 2)
    orders = tuple(ORDERS[one_of("orders", name, ORDERS)] for name in names)
    if not 1 <= len(set(orders)) == len(orders) <= 2:
        raise GameError(Message("variant_orders", "orders", given=shown(given)))
    if orders[0].least > 1:
        raise GameError(Message("variant_qualifier_first", "orders", order=Quoted(orders[0].name)))
    return orders


def _read_streets(given: object, last: Street) -> tuple[Street, ...]:
    if given is None:
        return tuple(dict.fromkeys((last[0], min(cards, last[1])) for cards in (0, 3, 4, 5)))
    pairs = [_pair_of_counts(street) for street in _items(given, MOST_HOLE + MOST_BOARD)]
    streets = tuple(pair for pair in pairs if pair)
    if not streets or len(streets) < len(pairs):
        raise GameError(Message("variant_streets", "streets", given=shown(given)))
    for before, after in pairwise(((0, 0), *streets)):
        if after == before or after[0] < before[0] or after[1] < before[1]:
            raise GameError(Message("variant_street_deals_nothing", "streets", given=shown(after)))
    if streets[-1] != last:
        raise GameError(Message("variant_streets_end", "streets", last=str(last), given=shown(streets[-1])))
    return streets


def _can_draw(streets: tuple[Street, ...], orders: tuple[Order, ...]) -> bool:
    return len(streets) == 1 and not streets[0][1] and not any(order.ladder for order in orders)


def _read_draw(given: object, can_draw: bool) -> bool:
    if given is None:
        return can_draw
    if not isinstance(given, bool):
        raise GameError(Message("field_not_boolean", "draw"))
    if given and not can_draw:
        raise GameError(Message("variant_cannot_draw", "draw"))
    return given
