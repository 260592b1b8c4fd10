"""Amounts of chips or money, as people type them in an option or a cell."""

import re
from decimal import Decimal

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.pots.amounts import Amount
from wildhand.support.options import shown

_CURRENCY_SIGNS = "$€£¥￥"
_FROM_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，；", "0123456789.,;")
# No number starts with a needless zero, so 1,000 is never read as the amounts 1 and 000.
_AMOUNT = re.compile(r"(?:0|[1-9][0-9]{0,39}|(?=\.))(?:\.[0-9]{1,30})?")
_WITH_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,30})?[eE][-+]?[0-9]{1,2}")  # R writes 100000 as 1e+05.
_THOUSANDS_BY_A_POINT = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")


def typed_amount(text: str, field: str | None = None) -> Amount:
    """It is a `Decimal` if it has a currency's sign or a point, even before zeros, since that makes the chip a cent."""
    digits = text.translate(_FROM_FULL_WIDTH).strip().strip(_CURRENCY_SIGNS).strip()
    if _WITH_EXPONENT.fullmatch(digits):
        amount = Decimal(digits)
        return int(amount) if amount == int(amount) and not has_currency_sign(text) else amount
    if not digits or not _AMOUNT.fullmatch(digits):
        raise GameError(Message("amount_mistyped", field, given=shown(text)))
    if _THOUSANDS_BY_A_POINT.fullmatch(digits):
        whole, fraction = digits.replace(".", ""), digits[:-1]
        raise GameError(Message("amount_ambiguous", field, given=shown(text), whole=whole, fraction=fraction))
    return Decimal(digits) if "." in digits or has_currency_sign(text) else int(digits)


def has_currency_sign(text: str) -> bool:
    return any(sign in text for sign in _CURRENCY_SIGNS)


def shows_cents(text: str) -> bool:
    """Whether one of the amounts in it makes the chip a cent. Text that has other things does not."""
    if text.isdigit():
        return False
    try:
        return any(isinstance(amount, Decimal) for amount in typed_amounts(text))
    except GameError:
        return False


def typed_amounts(text: str, field: str | None = None) -> list[Amount]:
    """A list, which may stand in brackets."""
    listed = text.translate(_FROM_FULL_WIDTH).strip().strip("[]()").strip()
    if re.search("[0-9],[0-9]", listed) and re.search(r"[;|/\s]", listed):  # That comma may be within a number.
        raise GameError(Message("amounts_with_inner_commas", field, given=shown(text)))
    return [typed_amount(word, field) for word in re.split(r"\s*[,;|/]\s*|\s+", listed)]
