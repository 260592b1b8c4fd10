"""Pickles name the module of each class, so the modules that those have left must still import."""

import sys

from wildhand.support.late_imports import LATE_IMPORTS

# Each old module, and the one that has its names now.
_MOVED = {
    "wildhand.odds.ranges": "wildhand.ranges",
    "wildhand.odds.ranges.range": "wildhand.ranges.range",
    "wildhand.odds.result": "wildhand.odds.model.result",
}


def _stand_in(old: str) -> None:
    """It imports the new module only when a name is asked for, so that importing the package stays quick."""

    def find(name: str) -> object:
        if name.startswith("__"):  # tools ask every loaded module for names such as __file__
            raise AttributeError(name)
        with LATE_IMPORTS:
            return getattr(__import__(_MOVED[old], fromlist=[name]), name)

    sys.modules[old] = type(sys)(old)
    vars(sys.modules[old])["__getattr__"] = find


def keep_old_paths() -> None:
    for name in _MOVED:
        _stand_in(name)
