"""What the package promises about its own shape."""

import re

import wildhand
from support import ROOT

LAYERS = """buffers old_paths errors options workers atomic_files tables cards rules lookup ranking
odds dealing generate json_forms hand_files server cli"""


def test_imports_run_one_way():
    order = LAYERS.split()
    package = ROOT / "src/wildhand"
    sources = [
        path for path in package.rglob("*") if path.suffix in (".py", ".pyx", ".pxd", ".pxi", ".c", ".pyi", ".h")
    ]
    assert len(sources) > 100
    for path in sources:
        layer = path.relative_to(package).parts[0].partition(".")[0]
        if layer in ("__init__", "__main__"):
            continue
        for used in re.findall(r'(?:from |import |#include ")wildhand[./ ](\w+)', path.read_text(encoding="utf-8")):
            used = "dealing" if used == "import" else used  # the package itself ends there
            assert order.index(used) <= order.index(layer), path


def test_the_api_page_lists_exactly_the_public_names():
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.MULTILINE)
    listed = re.findall(r"`(\w+)", " ".join(cells))
    assert sorted(set(listed) - {"TypeError"}) == sorted(wildhand.__all__)
