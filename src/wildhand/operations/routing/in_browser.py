"""What the static site's worker calls. The site downloads a table only when a question lacks it."""

import json
import os
from collections.abc import Callable

from wildhand.errors import TableFileError, message_of
from wildhand.operations.forms.request import Defaults
from wildhand.operations.routing.exchange import Exchange


def reply(path: str, text: str, is_wanted: Callable[[], bool]) -> str:
    """JSON: the reply's `status` and `text`, or the path of a table that it `lacks`, or null if it is not wanted.

    It plans for the server's time limit, and so gives the server's answers. A slow phone may take longer over them.
    """
    try:
        found = Exchange(path, text, Defaults()).reply(is_wanted, may_overrun=True)
    except TableFileError as error:
        table = str(message_of(error).values["path"])
        if os.path.exists(table):
            raise
        return json.dumps({"lacks": table})
    return json.dumps(found._asdict() if is_wanted() else None)
