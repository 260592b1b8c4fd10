"""The weights of range text: how they are written, and which counts where entries overlap."""

import re
from functools import cached_property

from wildhand.messages.message import Message
from wildhand.ranges.reading import NUMBER, Unreadable


def read_weight(number: str, percent: bool = False) -> float:
    weight = float(number.rstrip("%")) / (100 if percent or number.endswith("%") else 1)
    if not 0 <= weight <= 1:
        raise Unreadable(Message("weight_out_of_range"))
    return weight


class Weights:
    """Of one range's text.

    Where entries overlap, the later one counts. In text with an @ the greatest does, as in ProPokerTools, and a weight
    of 0 removes a hand wherever it stands.
    """

    def __init__(self, text: str) -> None:
        self.text, self.greatest_counts = text, "@" in text

    def after_at(self, number: str) -> float:
        weight = read_weight(number, percent=True)
        if _may_be_a_fraction(number) and not (number == "1" and self._has_percent_after_at):
            short = number[:20]
            raise Unreadable(
                Message("weight_ambiguous", given=f"@{short}", as_fraction=f":{short}", as_percent=f"@{short}%")
            )
        return weight

    def of_heading(self, number: str) -> float:
        weight = read_weight(number, percent=True)
        if _may_be_a_fraction(number) and not (number == "1" and self._starts_with_percent):
            short = number[:20]
            fraction, percent = f"{short}(...)", f"{short}%(...)"
            raise Unreadable(Message("weight_ambiguous", given=f"{short}:", as_fraction=fraction, as_percent=percent))
        return weight

    @cached_property
    def _has_percent_after_at(self) -> bool:
        """Beside a greater weight, 1 is plainly one percent."""
        return any(float(number) > 1 for number in re.findall(rf"@\s*+({NUMBER})", self.text))

    @cached_property
    def _starts_with_percent(self) -> bool:
        first = re.search(NUMBER, self.text)
        return first is not None and float(first[0]) > 1

    def of_both(self, earlier: float | None, later: float) -> float:
        """Of a hand that two entries name."""
        if earlier is None or not self.greatest_counts:
            return later
        return max(earlier, later) if earlier and later else 0


def _may_be_a_fraction(number: str) -> bool:
    return not number.endswith("%") and 0 < float(number) <= 1
