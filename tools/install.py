"""Installs the clone's ready wheel into this Python, with any extras: `python tools/install.py server plot`.

pip is given the wheel's path, never its name. Given the name it would also ask the index, where another package of that
name could win.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

WHEELS = Path(__file__).resolve().parent.parent / "wheels"
EXTRAS = ("server", "plot", "cluster", "numba")
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]


def fitting_wheel() -> Path:
    """pip knows which wheel fits. It copies that one, with no regard for the user's own sources of packages."""
    with tempfile.TemporaryDirectory() as folder:
        only_ours = "--isolated", "--no-index", "--no-deps", "--find-links", WHEELS.as_uri()
        choice = subprocess.run([*PIP, "download", *only_ours, "--dest", folder, "wildhand"], capture_output=True)
        for copy in Path(folder).glob("*.whl"):
            return WHEELS / copy.name
    sys.stderr.buffer.write(choice.stderr)
    sys.exit("pip found no wheel in wheels/ for this Python and system. With a C compiler, run: pip install .")


def main(extras: list[str]) -> int:
    if not set(extras) <= set(EXTRAS):
        sys.exit(f"Usage: python tools/install.py [{'] ['.join(EXTRAS)}]")
    wheel = fitting_wheel()
    return subprocess.call([*PIP, "install", f"{wheel}[{','.join(extras)}]" if extras else wheel])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
