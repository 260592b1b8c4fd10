"""Questions on a terminal. They go to standard error, so the output can still be piped."""

import io
import sys
from typing import Any

import click


class PlayerCount(click.ParamType):  # type: ignore[type-arg]  # click 8.2's is not generic
    """A number of players, or a word for as many as possible, which reads as 0."""

    name = "N|max"

    def __init__(self, most: int | None = None) -> None:
        self.most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if str(value).strip().lower() in ("m", "mx", "max", "maximum"):
            return 0
        try:
            return int(click.IntRange(1, self.most).convert(value, param, ctx))
        except click.BadParameter:
            span = "of 1 or more" if self.most is None else f"from 1 to {self.most}"
            self.fail(f"{value!r} is not a number {span}, or max.", param, ctx)


def given_or_asked(given: Any, question: str, wanted: str, kind: Any, default: str) -> Any:
    """An option's value. If it was left out, a terminal is asked until the answer is good; others get the default."""
    if given is not None:
        return given
    if not has_keyboard():
        return kind.convert(default, None, None)

    def checked(answer: str) -> Any:
        try:
            return kind.convert(answer, None, None)
        except click.BadParameter:
            raise click.UsageError(f"{answer!r} will not do; answer {wanted}.") from None

    return click.prompt(question, default, value_proc=checked, err=True)


def has_keyboard() -> bool:
    """On Windows `isatty` is also true of NUL, which is the input of a scheduled task."""
    if sys.platform == "win32":
        return sys.stdin.isatty() and isinstance(sys.stdin.buffer.raw, io._WindowsConsoleIO)
    return sys.stdin.isatty()
