"""Amounts and currencies, as histories write them."""

import re
from decimal import Decimal
from functools import lru_cache

from wildhand.histories.faults import BadHand
from wildhand.messages.message import Message
from wildhand.support.options import shown

ZERO = Decimal(0)
CHIPS, PLAY_MONEY = "chips", "play"
SIGNS = {"R$": "BRL", "C$": "CAD", "A$": "AUD", "$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "₮": "USDT", "₽": "RUB"}
SIGNS |= {"¥": "CNY", "￥": "CNY", "₩": "KRW", "₱": "PHP", "₴": "UAH", "₺": "TRY", "฿": "THB"}
SIGN = "|".join(map(re.escape, SIGNS))

# Each has the number as its one group. The second is for the sites that write as the player's locale does.
ENGLISH_AMOUNT = rf"(?:{SIGN})?([0-9][0-9,]{{0,24}}+(?:\.[0-9]{{1,24}}+)?+)(?!\w)"
LOCAL_AMOUNT = rf"(?:(?:{SIGN})\s?)?([0-9](?:[.,'’\s]?[0-9]){{0,24}}+)(?!\w)(?:\s?(?:{SIGN}))?"

_MOST_AMOUNT = 10**15
_FINEST = Decimal("1e-8")
_ENGLISH = re.compile(r"([0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{2,3}){0,3},[0-9]{3})(\.[0-9]{1,8})?")
_LOCAL = re.compile(r"([0-9]{1,15}|[1-9][0-9]{0,2}([.,'’\s])(?:[0-9]{2,3}\2){0,3}[0-9]{3})(?:(?!\2)[.,]([0-9]{1,2}))?")
_SIGN = re.compile(SIGN)
_CODE = re.compile(r"[0-9-] +(USD|EUR|GBP|CAD|AUD|INR|CNY|BRL|USDT)\b")


@lru_cache(1024)
def english_amount(text: str) -> Decimal:
    if not _ENGLISH.fullmatch(text):
        raise BadHand(Message("no_amount_in_history", given=shown(text)))
    return Decimal(text.replace(",", ""))


@lru_cache(1024)
def local_amount(text: str) -> Decimal:
    """These sites have at most two decimals, so a sign before three digits parts the thousands."""
    match = _LOCAL.fullmatch(text)
    if not match:
        raise BadHand(Message("no_amount_in_history", given=shown(text)))
    whole, between, cents = match.groups()
    digits = whole.replace(between, "") if between else whole
    return Decimal(f"{digits}.{cents}" if cents else digits)


def checked_amount(number: object) -> Decimal:
    """From JSON or TOML. The noise of a sum of floats is rounded away."""
    if type(number) not in (int, Decimal) or number != number or not 0 <= number < _MOST_AMOUNT:  # type: ignore[operator]
        raise BadHand(Message("no_amount_in_history", given=str(number)[:40]))
    amount = Decimal(number)  # type: ignore[arg-type]
    return amount if amount == (rounded := amount.quantize(_FINEST)) else rounded.normalize()


def currency_in(text: str) -> str | None:
    """By a code after an amount, or else by a sign."""
    if code := _CODE.search(text):
        return code[1]
    return SIGNS[sign[0]] if (sign := _SIGN.search(text)) else None
