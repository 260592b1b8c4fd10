"""`read_hands`: cuts files into hands, and reports those that cannot be read."""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from decimal import Context, localcontext
from functools import partial
from itertools import chain
from lzma import LZMAError
from typing import Any
from zipfile import BadZipFile

from wildhand.errors import CardError, GameError, HistoryError, message_of
from wildhand.histories.bookkeeper import BadHand
from wildhand.histories.files import files_in, sources_in
from wildhand.histories.formats import Format, format_of
from wildhand.histories.hand import PlayedHand
from wildhand.messages.message import Message
from wildhand.support.options import shown
from wildhand.support.text_streams import decoded, with_sample

LONGEST_HAND = 1_000_000
_MOST_SKIPPED = 32 * LONGEST_HAND  # in search of the next hand
_BLOCK = 1 << 16
_LONGEST_START = 200
_EXACT_SUMS = Context(prec=40)
# zipfile raises RuntimeError for a password or a compression that it lacks.
_FILE_FAULTS = (OSError, EOFError, ValueError, RuntimeError, BadZipFile, zlib.error, LZMAError)

OnError = Callable[[HistoryError], object]


def read_hands(
    *paths: str | os.PathLike[str], encoding: str | None = None, on_error: OnError | None = None
) -> Iterator[PlayedHand]:
    """Yield a `PlayedHand` for each hand history in some files, folders or zip archives, in constant memory.

    It reads PokerStars' English text, which GGPoker and others also write, PHH and Open Hand History. A hand that
    cannot be read, is cut off, does not add up or is of a game that we lack raises `HistoryError`. If `on_error` is
    given, it gets the error instead, and reading goes on. Without an `encoding`, each file's is guessed.

    >>> import pathlib, tempfile
    >>> text = '''
    ... variant = "NT"
    ... blinds_or_straddles = [1, 2]
    ... starting_stacks = [100, 100]
    ... actions = ["d dh p1 AsAh", "d dh p2 7c2d", "p2 f"]
    ... '''
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "hand.phh").write_text(text)
    ...     print(sum(hand.won[0] - hand.paid[0] for hand in read_hands(folder)))
    1
    """
    try:
        "".encode(encoding or "ascii")
    except (LookupError, TypeError, ValueError):
        raise GameError(Message("not_an_encoding", "encoding", given=shown(encoding))) from None
    return hands_in([*map(os.fsdecode, paths)], encoding, on_error)


def hands_in(paths: Iterable[str], encoding: str | None, on_error: OnError | None) -> Iterator[PlayedHand]:
    files = chain.from_iterable(map(files_in, paths))
    for path, opener in chain.from_iterable(map(sources_in, files)):
        for line, found in _outcomes(opener, encoding):
            if isinstance(found, PlayedHand):
                yield found
            elif on_error is None:
                raise _error_at(path, line, found)
            else:
                on_error(_error_at(path, line, found))


def _error_at(path: str, line: int | None, cause: Message) -> HistoryError:
    message = cause.within(None if line is None else Message("in_line", line=line))
    error = HistoryError(message.within(Message("in_file", path=path)))
    error.path, error.line = path, line
    return error


def _outcomes(opener: Callable[[], Any], encoding: str | None) -> Iterator[tuple[int | None, PlayedHand | Message]]:
    """Each hand of one file or why it is not read, with its line."""
    line: int | None = None
    try:
        with opener() as stream, decoded(with_sample(stream), encoding, None) as contents:
            blocks = (block.replace("\ufeff", "") for block in iter(partial(contents.read, _BLOCK), ""))
            start = ""
            while len(start) < _BLOCK and (block := next(blocks, None)) is not None:
                start += block
            form = format_of(start)
            if not isinstance(form, Format):
                if start.strip():
                    yield 1, Message("format_that_we_lack", form=form or Message("no_history"))
                return
            for line, text in _hand_texts(chain([start], blocks), form.start):
                if outcome := _read_one(text, form):
                    yield line, outcome
    except UnicodeError:
        tried, advice = encoding or Message("usual_encodings"), Message("advice_encoding")
        if line:
            yield line, Message("rest_is_no_text", encoding=tried, advice=advice)
        else:
            yield line, Message("history_is_no_text", encoding=tried, advice=advice)
    except _FILE_FAULTS as error:
        reason = getattr(error, "strerror", None) or message_of(error)
        yield line, Message("unreadable_end", reason=reason) if line else Message("unreadable_history", reason=reason)


def _hand_texts(blocks: Iterator[str], start: re.Pattern[str]) -> Iterator[tuple[int, str | None]]:
    """Each with the number of its first line. One that is too long is None, as soon as that is known."""
    rest, line, skipped = "\n", 0, 0
    for block in chain(blocks, [None]):
        rest += block or ""
        cuts = [match.start() for match in start.finditer(rest, 1)]
        if block is None:
            cuts.append(len(rest))
        at = 0
        for cut in cuts:
            if not skipped:
                yield line + rest.startswith("\n", at), rest[at:cut] if cut - at <= LONGEST_HAND else None
            line, at, skipped = line + rest.count("\n", at, cut), cut, 0
        rest = rest[at:]
        if skipped or len(rest) > LONGEST_HAND:
            if not skipped:
                yield line + rest.startswith("\n"), None
            line, skipped = line + rest.count("\n", 0, -_LONGEST_START), skipped + len(rest)
            rest = rest[-_LONGEST_START:]
        if skipped > _MOST_SKIPPED:
            raise ValueError(Message("no_hand_starts", megabytes=_MOST_SKIPPED // LONGEST_HAND))


def _read_one(text: str | None, form: Format) -> PlayedHand | Message | None:
    """The last clause is for JSON and TOML, in which any field may be of any type."""
    if text is None:
        return Message("hand_too_long")
    try:
        with localcontext(_EXACT_SUMS):
            return form.read_hand(text)
    except (BadHand, CardError, GameError) as error:
        return message_of(error).at(None)
    except KeyError as error:
        return Message("hand_lacks_a_field", name=str(error)[:60])
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError, RecursionError) as error:
        return Message("hand_against_its_format", reason=str(error)[:200])
