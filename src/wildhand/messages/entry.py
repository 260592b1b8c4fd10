"""`Words`: the entry of one kind in the catalogue."""

from enum import Enum
from string import Formatter
from typing import NamedTuple


class Lead(Enum):
    """How the name of the field at fault stands before the cause."""

    LABEL = "{field}: {cause}"  # This gives "board: As is given twice".
    SUBJECT = "{field} {cause}"  # This gives "jokers must be a whole number".
    NONE = "{cause}"  # The cause makes plain which argument it is about.


class Words(NamedTuple):
    """The cause, as a template for `str.format` in each language. Without Chinese words, the English ones serve."""

    english: str
    chinese: str | None = None
    lead: Lead = Lead.LABEL

    def template(self, language: str) -> str:
        return self.chinese if language == "zh" and self.chinese is not None else self.english

    def placeholders(self, language: str = "en") -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(self.template(language)) if name}
