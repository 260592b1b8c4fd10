"""Fetches compilers, headers and libraries from conda-forge, with micromamba."""

import subprocess
from pathlib import Path


def fetched(prefix: Path, *arguments: str) -> Path:
    """A folder of packages. It is filled once."""
    if not prefix.exists():
        options = "--quiet", "--yes", "--channel", "conda-forge", "--prefix", prefix
        subprocess.run(["micromamba", "create", *options, *arguments], check=True)
    return prefix
