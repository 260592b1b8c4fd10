"""Replaces a file only with a finished one."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any


@contextmanager
def draft_of(path: str, mode: str, **options: Any) -> Iterator[IO[Any]]:
    """A new file, opened with `mode` "x" or "xb", that replaces `path` if the block ends well."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".wildhand-{uuid.uuid4().hex}.tmp")
    try:
        with open(draft, mode, **options) as file:
            if os.path.exists(target):
                shutil.copymode(target, draft)
            yield file
            if not file.closed:
                finish(file)
        os.replace(draft, target)
    except OSError as error:
        error.filename = path if error.filename == draft else error.filename
        raise
    finally:
        with suppress(OSError):
            os.remove(draft)


def finish(file: IO[Any]) -> None:
    """Close a draft once it is on the disk. It still replaces nothing until its block ends."""
    file.flush()
    os.fsync(file.fileno())
    file.close()
