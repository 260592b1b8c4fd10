"""Amounts of money, which may have cents, and their whole chips. No result depends on the caller's decimal context."""

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, Inexact
from typing import SupportsIndex, TypeAlias

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.support.options import MOST_ITEMS, as_integer, iterate, quoted, shown

AnyAmount: TypeAlias = SupportsIndex | float | Decimal  # as a user may give it
Amount: TypeAlias = int | Decimal

MOST_AMOUNT = 10**30  # so that `equity` can weigh it in a double
CENT = Decimal("0.01")

_LEAST_CHIP = Decimal("1e-18")
_DIGITS = 80  # more than a thousand of the greatest amount have, in the least chip


def wide_context() -> Context:
    return Context(prec=_DIGITS, Emin=MIN_EMIN, Emax=MAX_EMAX, flags=[], traps=[])


def read_amount(name: str, value: object) -> Amount:
    """A float is read by its shortest text, so 0.1 is a tenth."""
    amount: Amount | None = as_integer(value)
    if isinstance(value, Decimal):
        amount = value
    elif isinstance(value, float):
        amount = Decimal(float.__repr__(value))
    elif getattr(getattr(value, "dtype", None), "kind", "") == "f" and getattr(value, "shape", None) == ():
        amount = Decimal(str(value))
    if amount is None or (isinstance(amount, Decimal) and not amount.is_finite()) or amount < 0:
        raise GameError(Message("not_an_amount", name, given=_written(value)))
    if amount > MOST_AMOUNT:
        raise GameError(Message("bet_too_large", name))
    return amount.copy_abs() if isinstance(amount, Decimal) else amount  # minus zero is zero


def read_amounts(name: str, values: object) -> list[Amount]:
    if isinstance(values, set | frozenset):
        raise TypeError(f"{name} must be in {'place' if name == 'prizes' else 'seat'} order, which a set lacks")
    return [read_amount(f"{name}[{at}]", value) for at, value in enumerate(iterate(name, values, MOST_ITEMS))]


def read_chip(chip: object) -> Amount:
    unit = read_amount("chip", chip)
    if unit < _LEAST_CHIP:
        raise GameError(Message("chip_too_small", "chip", given=_written(chip)))
    return unit


def to_chips(name: str, amount: Amount, chip: Amount) -> int:
    context = wide_context()
    chips = context.to_integral_exact(context.divide(amount, chip))
    if context.flags[Inexact]:
        raise GameError(Message("fraction_of_a_chip", name, chip=_written(chip), given=_written(amount)))
    return int(chips)


def from_chips(chips: list[int], chip: Amount) -> list[Amount]:
    """They have the type of `chip`."""
    if isinstance(chip, int):
        return [count * chip for count in chips]
    context = wide_context()
    return [context.multiply(count, chip) for count in chips]


def _written(value: object) -> object:
    if isinstance(value, Decimal):
        return shown(str(value)).strip("'")
    return quoted(value)
