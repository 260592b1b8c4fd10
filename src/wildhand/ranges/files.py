"""Reads a file of range text, or one of MonkerSolver's .rng files."""

import os
import re

from wildhand.errors import RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_lists import HandList
from wildhand.ranges.monker import is_weight_line, read_weighted_lines
from wildhand.ranges.sources import read_text
from wildhand.rules.game import Game
from wildhand.support.text_streams import GZIP_START, decoded, with_sample

MOST_FILE_CHARACTERS = 50_000_000  # Every class of six cards takes about half as many.

# In Omaha a line's end separates entries, unless a sign on either side of it joins the lines.
_END_OF_AN_ENTRY = re.compile(r"(?<=[^\s,;:!(])[^\S\n]*+\n(?=\s*+[^,;:!)@])")


def hands_in_file(text: str, name: str, game: Game) -> tuple[HandList, str | None]:
    """The hands, and the text that reads as them, if it is no .rng file."""
    try:
        if len(text) > MOST_FILE_CHARACTERS:
            raise RangeError(Message("range_file_too_long", most=MOST_FILE_CHARACTERS))
        lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
        if len(lines) > 1 and is_weight_line(lines[1][1], name.lower().endswith(".rng")):
            return read_weighted_lines(lines, game), None
        text = text if game.hole_size == 2 else _END_OF_AN_ENTRY.sub(",", text)
        return read_text(text, game), text
    except RangeError as error:
        raise type(error)(message_of(error).within(Message("in_file", path=name))) from None


def text_of_file(path: str | os.PathLike[str]) -> str:
    """No more of it than shows that it is too long."""
    place = Message("in_file", path=os.fspath(path))
    with open(os.fspath(path), "rb") as file, with_sample(file) as stream:
        if stream.peek().startswith(GZIP_START):
            raise RangeError(Message("range_file_is_packed").within(place))
        text = decoded(stream, None, None)
        try:
            return text.read(MOST_FILE_CHARACTERS + 1).replace("\ufeff", "")
        except UnicodeError:
            raise RangeError(Message("range_file_not_text", encoding=text.encoding).within(place)) from None
