"""Pickles name the module of each class, so the modules that those have left must still import."""

import sys
from importlib import import_module
from types import ModuleType

from wildhand.support.late_imports import LATE_IMPORTS

# Each old module, and the one that has its names now.
_MOVED = {
    "wildhand.odds.ranges": "wildhand.ranges",
    "wildhand.odds.ranges.range": "wildhand.ranges.range",
    "wildhand.odds.result": "wildhand.odds.model.result",
}


class _OldModule(ModuleType):
    """Imports the new module only when a name is asked for, so that importing the package stays quick."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # tools ask every loaded module for names such as __file__
            raise AttributeError(name)
        with LATE_IMPORTS:
            return getattr(import_module(_MOVED[self.__name__]), name)


def keep_old_paths() -> None:
    for name in _MOVED:
        sys.modules[name] = _OldModule(name)
