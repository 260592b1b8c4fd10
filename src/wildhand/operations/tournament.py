"""What the stacks of a tournament are worth."""

from dataclasses import dataclass
from typing import Annotated

from typing_extensions import TypedDict

from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.fields import About, Amount
from wildhand.operations.forms.request import UNLIMITED, Allowance, Request
from wildhand.pots.icm import icm


@dataclass(kw_only=True)
class IcmRequest(Request):
    stacks: list[Amount]
    prizes: Annotated[list[Amount], About("From the first place down.")]


class IcmAnswer(TypedDict):
    values: list[float]


def value_stacks(request: IcmRequest, allowance: Allowance = UNLIMITED) -> Answer[tuple[float, ...], IcmAnswer]:
    """Each stack's expected prize in a tournament, by the Independent Chip Model."""
    values = icm(request.stacks, request.prizes)
    return Answer(values, lambda: {"values": list(values)})
