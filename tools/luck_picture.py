"""Renews docs/luck.png, from hands that it deals itself. It needs matplotlib."""

import tempfile
from pathlib import Path

from benchmarks.dealt_hands import dealt_hands
from wildhand.cli.main import main

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        path.write_text("".join(dealt_hands(5000)), encoding="utf-8")
        main(["luck", str(path), "--plot", str(Path(__file__).resolve().parent.parent / "docs/luck.png")])
