"""Pickles name the module of each class and function, so the modules that public names have left must still import."""

import sys

_LEFT = ("lookup.cpu", "odds.equity", "ranking.best", "ranking.positions")


def keep_old_paths() -> None:
    """Let each of those modules be the package itself, which has every public name."""
    for name in _LEFT:
        sys.modules[f"wildhand.{name}"] = sys.modules["wildhand"]
