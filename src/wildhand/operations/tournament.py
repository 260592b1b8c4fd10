"""What the stacks of a tournament are worth."""

from collections.abc import Sequence

from wildhand import icm
from wildhand.operations.forms.answer import Answer
from wildhand.pots.amounts import Amount


def value_stacks(stacks: Sequence[Amount], prizes: Sequence[Amount]) -> Answer[tuple[float, ...]]:
    values = icm(stacks, prizes)
    return Answer(values, lambda: {"values": values})
