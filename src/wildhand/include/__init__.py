"""wildhand.h and wildhand.pxd, for other extensions."""

import os


def get_include() -> str:
    """Return the path of the folder with wildhand.h, and wildhand.pxd for Cython, for an extension's include path.

    >>> import pathlib
    >>> pathlib.Path(get_include(), "wildhand.h").is_file()
    True
    """
    return os.path.dirname(__file__)
