"""Text from a file or an argument, made safe to show."""

import re

# All but the tab and the line feed, and the marks that reorder a line.
_CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def without_controls(text: str) -> str:
    """With each character that a terminal would obey written out, as in \\x1b."""
    return re.sub(_CONTROLS, lambda found: ascii(found[0])[1:-1], text)
