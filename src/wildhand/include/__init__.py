"""wildhand.h and wildhand.pxd, for other extensions."""

import os


def get_include() -> str:
    """The folder of wildhand.h, and of wildhand.pxd for Cython."""
    return os.path.dirname(__file__)
