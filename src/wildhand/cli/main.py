"""The command group, and how every command ends."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from wildhand.cli.commands.arrange import arrange_command
from wildhand.cli.commands.deal import deal_command
from wildhand.cli.commands.draw import hold_command, pays_command
from wildhand.cli.commands.files import rank_command
from wildhand.cli.commands.icm import icm_command
from wildhand.cli.commands.luck import luck_command
from wildhand.cli.commands.odds import odds_command
from wildhand.cli.commands.play import play_command
from wildhand.cli.commands.probability import probability_command
from wildhand.cli.commands.ranges import range_command
from wildhand.cli.commands.ranking import best_command
from wildhand.cli.commands.serve import serve_command
from wildhand.cli.commands.showdown import showdown_command
from wildhand.cli.commands.tables import tables_group
from wildhand.cli.reports.output import in_command_words, show_error
from wildhand.errors import WildhandError, message_of

CLOSED_PIPE = 1  # as in Click
BAD_INPUT = 2
INTERRUPTED = 130


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wildhand")
def wildhand_group() -> None:
    """Rank poker hands and compute their odds, with jokers and wild cards.

    Write cards as "As Kd 10h", AsKdTh, "A♠ K♦" or 黑A,方K. A joker is W or 鬼.
    """


for _command in (
    best_command,
    showdown_command,
    probability_command,
    odds_command,
    icm_command,
    range_command,
    hold_command,
    pays_command,
    arrange_command,
    deal_command,
    play_command,
    rank_command,
    luck_command,
    serve_command,
    tables_group,
):
    wildhand_group.add_command(_command)


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        if super().write(text):
            raise OSError("it is closed")
        return 0


def run(command: click.Command, arguments: Sequence[str] | None = None, name: str | None = None) -> NoReturn:
    """Run a command, turning bad input into one line and exit status 2. Click ends a closed pipe quietly."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # A closed input is an empty one.
    sys.stdout = sys.stdout or _ClosedOutput()
    # A Windows console is always UTF-8 to Python, but a pipe would get a code page that lacks the suit symbols.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    if encoding and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=encoding)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")  # A terminal need not have Chinese.
    try:
        # Click would expand As* as a pattern of files on Windows.
        sys.exit(command.main(arguments, name, standalone_mode=False, windows_expand_args=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(BAD_INPUT)
    except click.ClickException as error:
        _fail(error.format_message())
    except WildhandError as error:
        _fail(in_command_words(message_of(error)))
    except OSError as error:  # The disk under the output may be full.
        sys.stdout = io.StringIO()  # Otherwise the flush at exit fails again.
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:  # That is a closed pipe.
            sys.exit(CLOSED_PIPE)
        _fail(f"{error.filename or 'standard output'}: {error.strerror or error}")
    except MemoryError:
        _fail("not enough memory")
    except click.Abort:
        sys.exit(INTERRUPTED)


def _fail(message: str) -> NoReturn:
    show_error(message)
    sys.exit(BAD_INPUT)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    run(wildhand_group, arguments, "wildhand")
