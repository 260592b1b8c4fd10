"""`read_hands`: cuts files into hands, and reports those that cannot be read."""

import os
from collections.abc import Callable, Iterable, Iterator
from decimal import Context, localcontext
from functools import partial
from itertools import chain
from typing import Any

from wildhand.errors import CardError, GameError, HistoryError, message_of
from wildhand.histories.cutting import Reading
from wildhand.histories.faults import BadHand
from wildhand.histories.files import FILE_FAULTS, files_in, sources_in
from wildhand.histories.formats import Format, format_of
from wildhand.histories.hand import PlayedHand
from wildhand.messages.message import Message
from wildhand.support.options import shown
from wildhand.support.text_streams import decoded, with_sample

_BLOCK = 1 << 16
_EXACT_SUMS = Context(prec=40)

OnError = Callable[[HistoryError], object]


def read_hands(
    *paths: str | os.PathLike[str], encoding: str | None = None, on_error: OnError | None = None
) -> Iterator[PlayedHand]:
    """Yield a `PlayedHand` for each hand history in some files, folders or archives, as it reads them.

    It reads the English text of PokerStars, GGPoker, CoinPoker, 888poker, partypoker, Winamax and Ignition, iPoker's
    XML, PokerNow's logs, PHH and Open Hand History. A hand that cannot be read, is cut off, does not add up or is of a
    game that we lack raises `HistoryError`. If `on_error` is given, it gets the error instead, and reading goes on.
    Without an `encoding`, each file's is guessed.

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


def loses_hands(error: HistoryError) -> bool:
    """A file that is no history, such as a tournament's summary, has none to lose."""
    return message_of(error).kind != "file_without_hands"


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
                if form and form.kind != "tournament_summary":
                    yield 1, Message("format_that_we_lack", form=form)
                elif start.strip():
                    yield 1, Message("file_without_hands", form=form or Message("no_history"))
                return
            for line, reading in form.hands_of(chain([start], blocks)):
                if outcome := _read_one(reading):
                    yield line, outcome
    except UnicodeError:
        tried, advice = encoding or Message("usual_encodings"), Message("advice_encoding")
        if line:
            yield line, Message("rest_is_no_text", encoding=tried, advice=advice)
        else:
            yield line, Message("history_is_no_text", encoding=tried, advice=advice)
    except FILE_FAULTS as error:
        reason = getattr(error, "strerror", None) or message_of(error)
        yield line, Message("unreadable_end", reason=reason) if line else Message("unreadable_history", reason=reason)


def _read_one(reading: Reading) -> PlayedHand | Message | None:
    """The last clause is for JSON, TOML and XML, in which any field may be of any type."""
    try:
        with localcontext(_EXACT_SUMS):
            return reading()
    except (BadHand, CardError, GameError) as error:
        return message_of(error).at(None)
    except KeyError as error:
        return Message("hand_lacks_a_field", name=str(error)[:60])
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError, RecursionError) as error:
        return Message("hand_against_its_format", reason=str(error)[:200])
