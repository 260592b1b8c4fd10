"""`Answer`: what every operation returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from wildhand.operations.json_forms import Document

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Answer(Generic[_Result]):
    """The library's result, and a call that gives its JSON form. A report in text need not wait for that form."""

    result: _Result
    document: Callable[[], Document]
